import pytest

from tests.cli.harness import KEY, conforms, write


@pytest.mark.parametrize(
    ("number", "call", "rules"),
    [(49, "get({n})", 0), (50, "get({n})", 1), (50, "get(k{n}=1)", 0), (50, "get(**a)", 0)],
)
def test_routes(regraft, tmp_path, number, call, rules):
    code = "import web\n" + "".join(f"web.{call.format(n=n)}\n" for n in range(number))
    root = write(tmp_path / "p", {"a.py": code})
    document = regraft("triage", root, "--library", "web", "--json").json
    assert conforms(document, "triage")
    assert (len(document["rules"]), len(document["tasks"])) == (rules, 0 if rules else number)
    assert (
        "## Write a rule" in regraft("triage", root, "--library=web", "--markdown").out
    ) == rules


def test_the_scaffolded_pack_loads_with_fixtures_to_do(regraft, tmp_path):
    code = "import web\n" + "".join(f"web.get({n}, '{KEY}')\n" for n in range(50))
    root, pack, file = write(tmp_path / "p", {"a.py": code}), tmp_path / "k", tmp_path / "t.json"
    file.write_bytes(regraft("triage", root, "--library", "web", "--json").raw)
    assert regraft("pack", "new", "w", "--from-triage", file, "--to=net", "--dir", pack).code == 0
    tested = regraft("pack", "test", pack)
    assert tested.code == 0 and "3 to do" in tested.out
    assert KEY not in next(pack.rglob("place-1.py")).read_text()
