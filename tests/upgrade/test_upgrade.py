"""`regraft upgrade`, on a made-up library that has no pack."""

import json
import subprocess

import pytest

from tests.bench.corpus import commit_all, git
from tests.upgrade.conftest import write_wheel

OLD = "import kit\n\nbox = kit.make_box(2)\nassert kit.add_up([box.area(), 1]) == 5\n"
NEW = "import kit\n\nbox = kit.make_box(2)\nassert kit.total([box.area, 1]) == 5\n"


@pytest.fixture
def project(wheels, tmp_path):
    def make(source=OLD, requirements="kit==1.0\n"):
        (tmp_path / "app.py").write_text(source)
        (tmp_path / "requirements.txt").write_text(requirements)
        commit_all(tmp_path)
        return tmp_path

    return make


def texts(root):
    return [(root / name).read_text() for name in ("app.py", "requirements.txt")]


def test_a_dry_run_prints_a_diff_and_says_what_was_compared(project, regraft):
    root = project()
    done = regraft("upgrade", "kit", root)
    assert done.code == 0, done.err
    assert done.err.startswith("This runs the library's code")
    assert "Only names and signatures were compared" in done.err
    assert f"regraft upgrade kit {root} --apply" in done.err
    assert not git("status", "--porcelain", "--ignored", cwd=root)
    subprocess.run(["git", "apply"], input=done.out, text=True, cwd=root, check=True)
    assert texts(root) == [NEW, "kit==2.0\n"]


def test_it_is_verified_in_fresh_environments_and_undone(project, regraft):
    root = project()
    done = regraft("upgrade", "kit==2.0", root, "--apply", "--verify", "python app.py", "--json")
    assert done.code == 0, done.err
    assert json.loads(done.out)["verification"]["status"] == "passed"
    assert texts(root) == [NEW, "kit==2.0\n"]
    assert regraft("undo", root).code == 0
    assert texts(root) == [OLD, "kit==1.0\n"]


def test_verification_finds_what_names_do_not_show(project, regraft):
    root = project("import kit\n\nassert kit.wait(2) == 2\n")
    assert regraft("upgrade", "kit", root, "--apply", "--verify", "python app.py").code == 3


def test_what_is_held_keeps_the_pin_and_goes_to_triage(project, regraft):
    root = project(source := f"{OLD}kit.negative_total([1])\n")
    done = regraft("upgrade", "kit", root, "--apply")
    assert (done.code, texts(root)) == (4, [source, "kit==1.0\n"])
    assert f"regraft triage {root} --pack kit" in done.err
    assert "negative_total" in regraft("triage", root, "--pack", "kit").out
    assert regraft("explain", "name_removed").code == 0
    assert regraft("triage", root.parent, "--pack", "kit").code == 2


def test_the_lowest_of_several_pins_is_the_old_release(project, regraft):
    root = project()
    (root / "requirements-docs.txt").write_text("kit==2.0\n")
    assert "+kit==2.0" in regraft("upgrade", "kit", root).out


def test_a_pin_that_a_bot_has_moved_is_found_in_the_history(project, regraft):
    project()
    root = project(requirements="kit==2.0\n")
    done = regraft("upgrade", "kit==2.0", root, "--apply", "--verify", "python app.py")
    assert done.code == 0, done.out + done.err
    assert texts(root) == [NEW, "kit==2.0\n"]


@pytest.mark.parametrize(
    ("source", "before", "after"),
    [
        (OLD, "kit>=1.0\n", "kit>=2.0\n"),
        ("import kit\n\nkit.total([])\n", "kit>=1.0,<2\n", "kit>=2.0\n"),
    ],
)
def test_a_range_becomes_a_lower_bound(project, regraft, source, before, after):
    root = project(source, before)
    old = ["--from", "1.0"] * ("<" in before)
    assert regraft("upgrade", "kit", root, "--apply", *old).code == 0
    assert texts(root)[1] == after


@pytest.mark.parametrize(
    ("library", "requirements", "code", "said"),
    [
        ("kit", "kit==2.0\n", 0, "nothing to do"),
        ("kit", "other\n", 2, "no manifest of this project asks for kit"),
        ("kit", "kit\n", 2, "--from"),
        ("kit==1.0", "kit==2.0\n", 2, "newer than 1.0"),
        ("kit==3.0", "kit==1.0\n", 2, "no version of kit==3.0"),
        ("kit>=2", "kit==1.0\n", 2, "NAME==VERSION"),
        ("absent", "absent==1.0\n", 2, "absent"),
    ],
)
def test_what_cannot_be_upgraded_is_said(project, regraft, library, requirements, code, said):
    done = regraft("upgrade", library, project(requirements=requirements))
    assert (done.code, done.out, said in done.err) == (code, "", True), done.err


def test_an_installed_pack_is_used_and_no_library_is_imported(project, regraft):
    root = project("import numpy as np\n\nprint(np.NaN)\n", "numpy==1.26.4\n")
    done = regraft("upgrade", "numpy==2.1.3", root)
    assert "+print(np.nan)" in done.out and "+numpy==2.1.3" in done.out
    assert "library's code" not in done.err


def test_what_the_old_release_needs_can_be_named(project, regraft, wheels):
    write_wheel(wheels, "needy", "1.0", {"needy.py": "import kit\ndef new(): ...\nold = new\n"})
    write_wheel(wheels, "needy", "2.0", {"needy.py": "def new(): ...\n"})
    root = project("import needy\n\nneedy.old()\n", "needy==1.0\n")
    done = regraft("upgrade", "needy", root)
    assert done.code == 6 and "--with" in done.err
    done = regraft("upgrade", "needy", root, "--with", "kit==1.0")
    assert done.code == 0 and "+needy.new()" in done.out, done.err
