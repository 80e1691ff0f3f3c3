import sys

import pytest

from tests.cli.harness import READY, TOY_PACKS, conforms, write


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs one more distribution, `extra`."""

    def add(entry_points, files):
        info = {
            "extra-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: extra\nVersion: 1\n",
            "extra-1.dist-info/entry_points.txt": entry_points,
            "extra/__init__.py": "",
        }
        monkeypatch.syspath_prepend(write(tmp_path / "site", info | files))

    yield add
    for name in ("extra", "extra.hooks"):
        sys.modules.pop(name, None)


def test_packs_are_listed(regraft):
    result = regraft("packs", "--json")
    assert result.code == 0 and conforms(result.json, "packs")
    assert {"gemini", "openai", "pypdf", "acme"} <= {pack["id"] for pack in result.json["packs"]}
    rows = [line.split()[:4] for line in regraft("packs").out.splitlines()]
    assert ["solo", "1.0", "solo<2", "solo"] in rows


def test_a_broken_pack_is_named_and_the_others_run(regraft, install, tmp_path):
    install("[regraft.packs]\nextra = extra\n", {"extra/pack.yaml": "api: [unclosed"})
    root = write(tmp_path / "p", READY)
    result = regraft("fix", root)
    assert result.code == 0 and "+import acme_new" in result.out
    assert "the pack extra is broken" in result.err
    assert [p["name"] for p in regraft("scan", root, "--json").json["broken_packs"]] == ["extra"]
    assert regraft("fix", root, "--pack", "acme").err.count("extra") == 0
    assert regraft("scan", root, "--pack", "extra").code == 7
    listing = regraft("packs")
    assert listing.code == 7 and "acme" in listing.out and "pack.yaml" in listing.err

    unknown = write(tmp_path / "q", {"a.py": "import extra_old\n"})
    assert regraft("scan", unknown).code == 0
    assert regraft("scan", unknown, "--fail-on", "eligible").code == 7
    assert regraft("fix", unknown).code == 7


@pytest.mark.parametrize(
    "hooks",
    ["1 / 0", "from regraft.api import hookimpl\n@hookimpl\ndef match(ref):\n    1 / 0"],
    ids=["on import", "in a hook"],
)
def test_a_pack_whose_code_fails_stops_no_other(regraft, install, tmp_path, hooks):
    spec = (TOY_PACKS / "regraft_acme" / "pack.yaml").read_text().replace("acme", "extra")
    files = {"extra/pack.yaml": spec + "hooks: extra.hooks\n", "extra/hooks.py": hooks}
    install("[regraft.packs]\nextra = extra\n", files)
    result = regraft("fix", write(tmp_path / "p", READY | {"b.py": "import extra_old\n"}))
    assert result.code == 7 and "+import acme_new" in result.out
    assert "the pack extra is broken" in result.err


def test_commands_come_from_entry_points(regraft, install):
    code = "def hello(name: str) -> int:\n    print('hello', name)\n    return 4\n"
    points = "[regraft.commands]\nhello = extra:hello\nlost = extra:absent\nscan = extra:hello\n"
    install(points, {"extra/__init__.py": code})
    assert regraft("hello", "you") == (4, b"hello you\n", "")
    assert regraft("lost").code == 2
    result = regraft("--help")
    assert result.code == 0 and "hello" in result.out and "`lost`" in result.err
    assert "--sarif" in regraft("scan", "--help").out


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("tree_dirty", "--allow-dirty"),
        ("Telnet-Removed", "telnet_removed (hold of the acme pack)"),
        ("wider_margins", "Pages get wider margins."),
        ("eligible", "eligible (status)"),
        ("renames", "https://example.invalid/solo/upgrading"),
    ],
)
def test_explain(regraft, code, words):
    result = regraft("explain", code)
    assert result.code == 0 and words in result.out


def test_explain_suggests_the_nearest_code(regraft):
    result = regraft("explain", "tree_drity")
    assert result.code == 2 and "did you mean tree_dirty?" in result.err
