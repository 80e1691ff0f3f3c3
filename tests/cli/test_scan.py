import json

import pytest

from tests.cli.harness import HELD, KEY, READY, conforms, snapshot, write


def test_a_scan_lists_every_place_and_writes_nothing(regraft, tmp_path):
    root = write(tmp_path / "my project", HELD)
    result = regraft("scan", root)
    assert result.code == 0
    assert "app.py:3:7" in result.out
    assert "unsupported[telnet_removed]: The new library has no telnet transport." in result.out
    assert "3 | acme_old.telnet('host')" in result.out
    assert "= help: Use acme_new.ssh()." in result.out
    assert result.err == f"Next: read the diff with `regraft fix '{root}'`\n"
    assert sorted(path.name for path in root.iterdir()) == sorted(HELD)


@pytest.mark.parametrize("command", ["scan", "fix"])
def test_json_is_the_same_wherever_the_project_lies(regraft, tmp_path, command):
    here, there = (regraft(command, write(tmp_path / p, HELD), "--json") for p in ("a", "b/c"))
    assert here.raw == there.raw
    document = here.json
    assert conforms(document, "plan")
    assert [pack["id"] for pack in document["packs"]] == ["acme"]
    assert sum(document["counts"].values()) == len(document["findings"])
    statuses = {
        finding["status"] for finding in document["findings"] if finding["path"] == "app.py"
    }
    assert statuses == {"eligible" if command == "scan" else "auto"}


@pytest.mark.parametrize(
    ("files", "statuses", "code"),
    [
        (READY, ["eligible"], 4),
        (READY, ["needs_review", "unsupported"], 0),
        (HELD, ["needs_review", "unsupported"], 4),
        ({"a.py": "import os\n"}, ["eligible", "needs_review", "unsupported"], 0),
    ],
)
def test_fail_on_and_the_recorded_exit_code(regraft, tmp_path, files, statuses, code):
    root = write(tmp_path / "p", files)
    before = snapshot(root)
    result = regraft("scan", root, "--record", *(f"--fail-on={status}" for status in statuses))
    [path] = root.glob(".regraft/runs/*/run.json")
    record = json.loads(path.read_bytes())
    assert result.code == record["exit_code"] == code
    assert conforms(record, "run") and conforms(record["document"], "plan")
    assert snapshot(root) == before


@pytest.mark.parametrize(
    ("args", "problem"),
    [
        (["--fail-on", "not_a_usage"], "--fail-on cannot be not_a_usage"),
        (["--json", "--sarif"], "cannot be combined"),
        (["--pack", "acm"], "did you mean acme?"),
        (["--library", "x", "--pack", "acme"], "cannot go with --pack"),
        (["--library", "../x"], "is not the name of a distribution"),
        (["--library", "x", "--module", "a b"], "is not the name of a module"),
        (["--module", "x"], "--library"),
        (["--jsn"], "--jsn"),
        (["--pack"], "--pack"),
        (["second"], "second"),
    ],
)
def test_wrong_usage_exits_2(regraft, tmp_path, args, problem):
    result = regraft("scan", tmp_path, *args)
    assert (result.code, result.out) == (2, "")
    assert problem in result.err


@pytest.mark.parametrize("command", ["scan", "fix", "undo"])
def test_the_path_must_be_a_folder(regraft, tmp_path, command):
    write(tmp_path, READY)
    assert regraft(command, tmp_path / "gone")[::2] == (
        2,
        f"error: {tmp_path}/gone: no such folder\n",
    )
    assert "is a file" in regraft(command, tmp_path / "app.py").err


def test_exclusions_apply(regraft, tmp_path):
    root = write(tmp_path / "p", HELD | {"regraft.toml": "exclude = ['wire.py']"})
    assert regraft("fix", root).code == 0


@pytest.mark.parametrize("flags", [[], ["--json"], ["--sarif"]])
def test_no_view_shows_a_key_or_an_escape(regraft, tmp_path, flags):
    calls = f"acme_old.telnet('{KEY}')  # \x1b[2J\n"
    files = {
        "a.py": f"import acme_old\n{calls}",
        "b.py": f"import acme_old\nacme_old.fetch('{KEY}')",
    }
    root = write(tmp_path / "p", files)
    result = regraft("scan", root, "--record", *flags)
    [run] = root.glob(".regraft/runs/*")
    for text in (result.out, (run / "REPORT.md").read_text(), (run / "run.json").read_text()):
        assert "acme_old.telnet(" in text
        assert KEY not in text and "\x1b" not in text


def test_colour_is_for_terminals_unless_forced(regraft, tmp_path, monkeypatch):
    root = write(tmp_path / "p", HELD)
    assert "\x1b" not in regraft("scan", root).out
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[" in regraft("scan", root).out
    assert "\x1b" not in regraft("fix", root).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in regraft("scan", root).out
