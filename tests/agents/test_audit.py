import sys

import pytest

from tests.cli.harness import READY, commit, conforms, git, notebook, snapshot, write


@pytest.fixture
def root(tmp_path):
    root = commit(write(tmp_path / "p", READY))
    git(root, "config", "user.name", "test")
    git(root, "config", "user.email", "test@example.invalid")
    return root


@pytest.mark.parametrize("name", ["app.py", "added.py"])
def test_audit_passes_the_commit_and_catches_one_byte(regraft, root, name):
    assert regraft("fix", root, "--apply", "--commit").code == 0
    passed = regraft("audit", root, "--json")
    assert conforms(passed.json, "audit") and passed.json["commits"][0]["result"] == "passed"
    write(root, {name: snapshot(root).get(name, b"") + b"\n"})
    git(root, "add", name)
    git(root, "commit", "--amend", "--no-edit")
    failed = regraft("audit", root)
    assert failed.code == 4 and name in failed.out


def test_only_the_named_hook_is_skipped(regraft, root, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "hooks"))
    hooks = ", ".join(f"{{id: {n}, name: {n}, entry: stop, language: fail}}" for n in "ab")
    commit(write(root, {".pre-commit-config.yaml": f"repos: [{{repo: local, hooks: [{hooks}]}}]"}))
    write(
        root, {".git/hooks/pre-commit": f'#!/bin/sh\nexec "{sys.executable}" -m pre_commit run\n'}
    )
    (root / ".git/hooks/pre-commit").chmod(0o755)
    before, line = snapshot(root), ("fix", root, "--apply", "--commit", "--skip-hook=a")
    assert regraft(*line).code == 5 and snapshot(root) == before
    assert regraft(*line, "--skip-hook=b").code == 0
    assert "Regraft-Skipped-Hook: b" in git(root, "log", "-1")


def test_real_packs_in_a_subfolder_are_audited_from_another(regraft, root):
    files = {
        "a.py": 'import openai\r\nopenai.ChatCompletion.create(model="m", messages=[])\r\n',
        "n.ipynb": notebook("import PyPDF2", 'print(PyPDF2.PdfFileReader("a").numPages)'),
        "requirements.txt": "openai==0.28.1\r\nPyPDF2==1.26.0\r\n",
        "docs/index.txt": "",
    }
    write(root / "service", files)
    commit(root)
    assert regraft("fix", root / "service", "--apply", "--commit").code == 0
    (entry,) = regraft("audit", root / "service/docs", "--json").json["commits"]
    assert (entry["result"], entry["files"], entry["notes"]) == ("passed", 3, [])
