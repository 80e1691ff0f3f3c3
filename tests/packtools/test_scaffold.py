import subprocess
import sys

import pytest

from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings
from regraft_packtools import scaffold
from regraft_packtools.scaffold import Blueprint, TodoRule

NEW = ("pack", "new", "demo", "--from", "old-lib", "--to", "new-lib")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "flags",
    [
        (),
        ("--python", "--source", "https://example.invalid/notes#a: b"),
        ("--module", "space.old", "--to-module", "new"),
        ("--module", "no", "--to-module", "space.new", "--python"),
    ],
)
def test_untouched_pack_is_valid_and_passes(regraft, flags):
    assert regraft(*NEW, *flags).code == 0
    assert regraft("pack", "validate", "regraft-demo").code == 0
    assert regraft("pack", "test", "regraft-demo").code == 0


def test_it_migrates_every_import_and_use(regraft, tmp_path):
    regraft(*NEW, "--dir", "a/b")
    sources = {
        "plain.py": "import old_lib\n\nold_lib.run(old_lib.x.y, key=old_lib)\n",
        "alias.py": "import os, old_lib as lib\n\nlib.setting = os.sep\n",
        "sub.py": "import old_lib.a.b\nfrom old_lib.c import d as e\n\nold_lib.a.b.f(e)\n",
        "star.py": "from old_lib import *\n\nrun()\n",
        "late.py": "def f():\n    from old_lib import A\n\n    class B(A): ...\n\n    return B\n",
        "tried.py": "try:\n    import old_lib\nexcept ImportError:\n    old_lib = None\n"
        "\nprint(old_lib)\n",
        "caught.py": "import old_lib\n\ntry:\n    pass\nexcept old_lib.Error:\n    pass\n",
        "typed.py": 'import old_lib\n\ndef f(a: "old_lib.A") -> list[old_lib.B]: ...\n',
        "patch.py": 'from unittest.mock import patch\n\npatch("old_lib.A.b")\n',
        "dynamic.py": 'import importlib\n\nimportlib.import_module("old_lib.a").b()\n',
        "unused.py": "import old_lib  # noqa: F401\n",
    }
    files = {name: text.encode() for name, text in sources.items()}
    pack = load_pack(tmp_path / "a/b/src/regraft_demo")
    plan = plan_files(files | {"requirements.txt": b"old-lib==1.0\nsix\n"}, [pack], Settings())
    after = {change.path: change.after.decode() for change in plan.changes}
    assert not plan.work_left
    assert after.pop("requirements.txt") == "new-lib\nsix\n"
    tried = after.pop("tried.py")  # Either name for the variable is right.
    assert "import new_lib" in tried and ("as old_lib" in tried or "old_lib" not in tried)
    del sources["tried.py"]
    assert after == {name: text.replace("old_lib", "new_lib") for name, text in sources.items()}


@pytest.mark.slow
def test_hook_module_is_typed(regraft):
    regraft(*NEW, "--python")
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent"]
    done = subprocess.run(command, cwd="regraft-demo", capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_existing_folder_is_refused(regraft, tmp_path):
    (tmp_path / "regraft-demo").mkdir()
    outcome = regraft(*NEW)
    assert outcome.code == 5 and "already exists" in outcome.err
    assert [path.name for path in tmp_path.rglob("*")] == ["regraft-demo"]


@pytest.mark.parametrize(
    "args",
    [
        ("pack", "new", "../Up", "--from", "a", "--to", "b"),
        ("pack", "new", "x", "--from", "a==1", "--to", "b"),
        ("pack", "new", "x", "--from", "3to2", "--to", "b"),
        (*NEW, "--module", "class"),
        (*NEW, "--to-module", "old_lib.v2"),
    ],
)
def test_bad_names_are_wrong_usage(regraft, tmp_path, args):
    assert regraft(*args).code == 2
    assert not list(tmp_path.iterdir())


def test_nothing_is_left_behind_on_failure(regraft, tmp_path, monkeypatch):
    def full_disk():
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(scaffold, "json_schema", full_disk)
    outcome = regraft(*NEW, "--dir", "deep/er/pack")
    assert outcome.code == 5 and "No space left" in outcome.err
    assert not list(tmp_path.iterdir())


def test_fixtures_still_to_do(regraft, tmp_path):
    rule = TodoRule("connect", "connect: 60 calls", "old.connect", {"first": "x = '{{ y }}'\n"})
    scaffold.scaffold(Blueprint("later", "old", "new"), tmp_path / "later", [rule])
    case = tmp_path / "later/src/regraft_later/fixtures/connect/first.py"
    assert case.read_text() == "# fixture: todo\nx = '{{ y }}'\n"
    assert regraft("pack", "validate", "later").code == 0
    outcome = regraft("pack", "test", "later")
    assert outcome.code == 0 and "todo connect/first" in outcome.out
