import os
import subprocess
import sys

import pytest

from tests.cli.harness import HELD, KEY, READY, commit, conforms, git, notebook, snapshot, write

EXCLUSIVE = {
    "ask.py": "import solo\n\nsolo.Ask('a')\n",
    "fax.py": "import solo\n\nsolo.Fax('b')\n",
    "requirements.txt": "solo==1.0\n",
}


def test_the_diff_is_what_apply_writes_and_undo_takes_it_back(regraft, tmp_path):
    files = {
        "crlf é.py": "import acme_old\r\nacme_old.fetch(1)",
        "latin.py": "# coding: latin-1\nimport acme_old\nacme_old.fetch('é')\n".encode("latin-1"),
        "book.ipynb": notebook("import acme_old", "acme_old.fetch(2)"),
        "requirements.txt": "acme-old==1.0\r\nrich\r\n".encode("utf-16"),
    }
    patched, applied = (commit(write(tmp_path / name, files)) for name in "ab")
    before = snapshot(patched)
    dry = regraft("fix", patched)
    assert dry.code == 0 and snapshot(patched) == before
    assert not (patched / ".regraft").exists()
    git(patched, "apply", input=dry.raw)

    result = regraft("fix", applied, "--apply")
    assert result.code == 0 and "Wrote 4 files." in result.out
    assert snapshot(applied) == snapshot(patched)
    assert all(content != before[name] for name, content in snapshot(applied).items())
    [run] = applied.glob(".regraft/runs/*")
    assert (run / "patch.diff").read_bytes() == dry.raw
    assert regraft("fix", applied)[:2] == (0, b"")

    undone = regraft("undo", applied, "--json")
    assert undone.code == 0 and snapshot(applied) == before
    assert undone.raw == (run / "run.json").read_bytes()
    assert git(applied, "status", "--porcelain") == ""


def test_work_left_exits_4_and_stays_out_of_the_diff(regraft, tmp_path):
    root = write(tmp_path / "p", HELD)
    dry = regraft("fix", root)
    assert dry.code == 4
    assert "telnet_removed" in dry.err and "telnet" not in dry.out
    git(root, "apply", "--check", input=dry.raw)

    result = regraft("fix", root, "--apply", "--json")
    assert result.code == 4 and conforms(result.json, "plan")
    report = (root / ".regraft" / "runs" / result.json["run"] / "REPORT.md").read_text()
    assert "### `wire.py:3:1` `telnet_removed`" in report


def test_a_dirty_tree_is_refused_until_allowed(regraft, tmp_path):
    root = write(commit(write(tmp_path / "p", READY)), {"app.py": READY["app.py"] + "pass\n"})
    before = snapshot(root)
    result = regraft("fix", root, "--apply")
    assert (result.code, result.out, snapshot(root)) == (5, "", before)
    assert "app.py" in result.err and "--allow-dirty" in result.err
    assert regraft("fix", root, "--apply", "--allow-dirty").code == 0


def test_undo_refuses_to_lose_an_edit(regraft, tmp_path):
    root = write(tmp_path / "p", READY)
    assert regraft("undo", root).code == 5
    regraft("fix", root, "--apply")
    edited = snapshot(write(root, {"app.py": "edited = True\n"}))
    result = regraft("undo", root)
    assert result.code == 5 and "app.py" in result.err and snapshot(root) == edited


def test_undo_works_with_broken_settings(regraft, tmp_path):
    root = write(tmp_path / "p", READY)
    regraft("fix", root, "--apply")
    result = regraft("undo", write(root, {"regraft.toml": "[broken"}))
    assert result.code == 0 and "restored app.py" in result.out


def test_exclusive_libraries_need_partial_to_write(regraft, tmp_path):
    root = write(tmp_path / "p", EXCLUSIVE)
    before = snapshot(root)
    dry = regraft("fix", root)
    assert dry.code == 4 and "--apply --partial" in dry.err
    assert dry.out.startswith("# Partial") and "+solo.ask('a')" in dry.out
    git(root, "apply", "--check", input=dry.raw)

    assert regraft("fix", root, "--apply").code == 4
    assert snapshot(root) == before

    result = regraft("fix", root, "--apply", "--partial")
    assert result.code == 4 and "broken until you move" in result.out
    assert snapshot(root) == before | {
        "ask.py": b"import solo\n\nsolo.ask('a')\n",
        "requirements.txt": b"solo==2.0\n",
    }


@pytest.mark.parametrize(("text", "code"), [("acme_old", 3), ("import", 0), ("absent", 6)])
def test_verification_decides_the_exit_code(regraft, tmp_path, text, code):
    check = f"assert {text!r} in open('app.py').read()\n"
    root = write(tmp_path / "p", READY)
    script = write(tmp_path, {"check.py": check}) / "check.py"
    result = regraft("fix", root, "--apply", "--json", "--verify", f"{sys.executable} {script}")
    assert result.code == code
    assert conforms(result.json, "plan") and result.json["verification"]


def test_verify_needs_apply(regraft, tmp_path):
    assert regraft("fix", tmp_path, "--verify", "true").code == 2


def test_a_reader_that_leaves_early_changes_nothing(toy_packs, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "regraft", "fix", write(tmp_path / "p", HELD)]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert done.returncode == 4 and "Broken" not in done.stderr


def test_a_terminal_gets_colour_and_no_key(regraft, tmp_path, monkeypatch):
    root = write(tmp_path / "p", {"a.py": f"import acme_old\nacme_old.fetch('{KEY}')\n"})
    assert KEY in regraft("fix", root).out
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = regraft("fix", root).out
    assert "\x1b[32m+acme_new.get('sk-***" in shown and KEY not in shown
