"""Each command, on a run that creates a module for shared helpers."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from regraft.agents.server import messages
from regraft.agents.server.tools import Tools
from regraft.settings import Settings
from tests.cli.harness import commit, conforms, git, snapshot, write

SITE = Path(__file__).parent / "fixtures" / "helped"
USER = 'import shout_old\n\n\ndef run():\n    return shout_old.shout("a")\n'
FILES = {"pkg/__init__.py": "", "pkg/a.py": USER, "pkg/b.py": USER}
NEW = "pkg/shout_helpers.py"


@pytest.fixture
def root(regraft, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(SITE)
    monkeypatch.setenv("PYTHONPATH", str(SITE), prepend=os.pathsep)
    root = commit(write(tmp_path / "p", FILES))
    git(root, "config", "user.name", "test")
    git(root, "config", "user.email", "test@example.invalid")
    return root


def test_the_dry_diff_the_stored_patch_and_apply_agree(regraft, root):
    before = snapshot(root)
    git(root, "apply", input=regraft("fix", root).raw)
    patched = snapshot(root)
    git(root, "apply", "-R", input=git_patch(root))
    assert regraft("fix", root, "--apply").code == 0
    assert snapshot(root) == patched and NEW in patched
    assert regraft("fix", root, "--json").json["changes"] == []
    (run,) = root.glob(".regraft/runs/*")
    assert conforms(json.loads((run / "run.json").read_bytes()), "run")
    git(root, "apply", "-R", input=(run / "patch.diff").read_bytes())
    assert snapshot(root) == before


def git_patch(root):
    git(root, "add", "-A")
    patch = git(root, "diff", "--cached").encode()
    git(root, "reset", "-q")
    return patch


def test_json_marks_it_and_sarif_offers_no_fix_that_lacks_it(regraft, root):
    document = regraft("fix", root, "--json").json
    assert conforms(document, "plan")
    assert [change["path"] for change in document["changes"] if change.get("created")] == [NEW]
    results = regraft("scan", root, "--sarif").json["runs"][0]["results"]
    assert results and not any("fixes" in result for result in results)


def test_undo_removes_it_unless_it_was_changed(regraft, root):
    before = snapshot(root)
    regraft("fix", root, "--apply")
    after = snapshot(root)
    write(root, {NEW: after[NEW] + b"# mine\n"})
    changed = snapshot(root)
    refused = regraft("undo", root)
    assert (refused.code, snapshot(root)) == (5, changed) and NEW in refused.err
    write(root, after)
    assert f"removed {NEW}" in regraft("undo", root).out
    assert snapshot(root) == before


def test_undo_goes_on_if_it_is_already_gone(regraft, root):
    before = snapshot(root)
    regraft("fix", root, "--apply")
    (root / NEW).unlink()
    assert (regraft("undo", root).code, snapshot(root)) == (0, before)


@pytest.mark.parametrize("present", [{}, {NEW: "mine = 1\n"}])
def test_a_name_that_git_ignores_is_passed_over(regraft, root, present):
    commit(write(root, {".gitignore": "*_helpers.py\n", **present}))
    assert regraft("fix", root, "--apply").code == 0
    assert "?? pkg/shout_support.py" in git(root, "status", "--porcelain")
    assert snapshot(root).get(NEW, b"").decode() == present.get(NEW, "")


def test_it_is_committed_and_audited(regraft, root):
    assert regraft("fix", root, "--apply", "--commit").code == 0
    assert git(root, "status", "--porcelain") == ""
    assert regraft("audit", root).code == 0
    write(root, {NEW: snapshot(root)[NEW] + b"\n"})
    git(root, "commit", "-a", "--amend", "--no-edit")
    failed = regraft("audit", root)
    assert failed.code == 4 and NEW in failed.out


def test_a_rejected_commit_leaves_nothing_in_the_index(regraft, root):
    write(root, {".git/hooks/pre-commit": f"#!/bin/sh\necho >> {NEW}\nexit 1\n"})
    (root / ".git/hooks/pre-commit").chmod(0o755)
    assert regraft("fix", root, "--apply", "--commit").code == 5
    assert git(root, "status", "--porcelain") == ""


def test_the_old_side_of_verify_does_not_have_it(regraft, root):
    regraft("fix", root, "--apply")
    command = f"{sys.executable} -c \"import os; exit(os.path.exists('{NEW}'))\""
    result = regraft("verify", root, "--json", "--verify", command)
    (entry,) = result.json["verdicts"][-1]["commands"]
    assert (entry["before"]["exit"], entry["after"]["exit"]) == (0, 1)


def test_the_old_side_of_a_replay_does_not_have_it(regraft, root):
    program = f"import os\nprint(os.path.exists('{NEW}'))\n"
    commit(write(root, {"main.py": program}))
    regraft("fix", root, "--apply")
    pythons = ("--old-python", sys.executable, "--new-python", sys.executable)
    result = regraft("verify", root, "--json", "--replay", "python main.py", *pythons)
    (difference,) = result.json["verdicts"][-1]["replay"]["differences"]
    assert "False" in difference["old"] and "True" in difference["new"]


def test_the_mcp_tools_show_write_and_remove_it(root):
    tools, before = Tools(root, Settings(), trust=False), snapshot(root)
    assert f"+++ b/{NEW}" in tools.plan(messages.Preview())["diff"]
    assert NEW in tools.apply(messages.Migrate())["files"]
    assert NEW in tools.undo(messages.OneRun())["files"]
    assert snapshot(root) == before


def test_the_patch_of_a_fleet_has_it(regraft, root, tmp_path):
    write(tmp_path, {"list.txt": str(root)})
    regraft("fleet", tmp_path / "list.txt", "--out", tmp_path / "out", "--workers", "1")
    (patch,) = (path for path in (tmp_path / "out").iterdir() if path.suffix in (".diff", ".patch"))
    git(root, "apply", input=patch.read_bytes())
    assert NEW in snapshot(root)


def test_a_fixture_has_a_key_for_it(regraft, root, tmp_path):
    pack = shutil.copytree(SITE / "regraft_shout", tmp_path / "packs" / "regraft_shout")
    case = write(pack / "fixtures/shout/package", FILES)
    key = case / "pkg/shout_helpers.after.py"

    def tested(*flags):
        return regraft("pack", "test", pack, "--only", "shout/package", *flags)

    assert "shout_helpers.py was created" in tested().out
    assert tested("--update").code == tested().code == 0
    assert "def shout" in key.read_text()
    write(case, {"pkg/b.py": ""})
    assert "the run creates no shout_helpers.py" in tested().out
    assert tested("--update").code == 0 and not key.exists()
