"""Each check of `pack test`, seen to fail on a pack that is broken in just that way."""

import json
import re
import subprocess
import sys

import pytest

from regraft.findings import FileChange
from regraft.packs.pack import load_pack
from regraft.plan.result import Plan
from regraft_packtools.tester.checks import check_output

WAIT = '"$library.wait($seconds * 1000)"'


def failed_checks(outcome):
    assert outcome.code == 7, outcome
    assert "Traceback" not in outcome.out + outcome.err
    return set(re.findall(r"^  (\w+): ", outcome.out, re.MULTILINE))


def test_wrong_key(regraft, post):
    post.edit("fixtures/send/letter.after.py", "urgent=True", "urgent=False")
    outcome = regraft("pack", "test", post.project)
    assert failed_checks(outcome) == {"key"}
    assert '+receipt = Sender().send("hello", urgent=True)' in outcome.out
    assert "7 fixtures passed, 1 failed" in outcome.out


def test_update_rewrites_creates_and_deletes_keys(regraft, post):
    fixtures = post.package / "fixtures"
    right = {path: path.read_bytes() for path in fixtures.rglob("*.*")}
    post.edit("fixtures/send/letter.after.py", "urgent=True", "urgent=False")
    (fixtures / "rename/project/requirements.after.txt").unlink()
    post.write("fixtures/send/own_method.after.py", "stale = 1\n")
    outcome = regraft("pack", "test", post.project, "--update")
    assert outcome.code == 0
    assert "+newpost~=2.0" in outcome.out and "3 updated" in outcome.out
    assert {path: path.read_bytes() for path in fixtures.rglob("*.*")} == right


def test_update_keeps_the_key_when_the_pack_crashes(regraft, post):
    post.edit("hooks.py", "seconds = site", "seconds = 1 / 0 or site")
    outcome = regraft("pack", "test", post.project, "--update", "--only", "wait/sum")
    assert failed_checks(outcome) == {"crash"}
    assert "ZeroDivisionError at hooks.py" in outcome.out
    assert (post.package / "fixtures/wait/sum.after.py").exists()


def test_rule_that_is_not_stable(regraft, post):
    post.edit("hooks.py", 'ref.name == "oldpost.pause"', 'ref.name == "newpost.wait"')
    post.edit("pack.yaml", "coexist: true", "coexist: true\ntokens: [newpost]")
    outcome = regraft("pack", "test", post.project, "--only", "wait/sum")
    assert failed_checks(outcome) == {"stable"}


def test_import_that_moves_on_every_run(regraft, post):
    post.edit("pack.yaml", "oldpost: newpost", "oldpost: oldpost.next")
    post.write("fixtures/rename/again.py", "from oldpost import thing as thing\n")
    outcome = regraft("pack", "test", post.project, "--only", "rename/again", "--update")
    assert failed_checks(outcome) == {"stable"}
    assert "+from oldpost.next.next import" in outcome.out


@pytest.mark.parametrize("value", ['hash("seed")', "next(COUNTER)"], ids=["hash", "state"])
def test_rule_that_is_not_repeatable(regraft, post, value):
    post.edit("hooks.py", "\n\n@hookimpl", "\nCOUNTER = iter(range(999))\n\n@hookimpl")
    post.edit("hooks.py", WAIT, f"'$library.wait($seconds * %d)' % {value}")
    outcome = regraft("pack", "test", post.project, "--only", "wait/sum", "--update")
    assert failed_checks(outcome) == {"repeatable"}


def test_fixture_that_the_prefilter_misses(regraft, post):
    post.edit(
        "pack.yaml",
        "      oldpost.fax:",
        "      faxlib.send: {refuse: fax_removed}\n      oldpost.fax:",
    )
    post.write("fixtures/fax/plugin.py", "import faxlib\n\nfaxlib.send()\n")
    outcome = regraft("pack", "test", post.project, "--only", "fax/plugin")
    assert failed_checks(outcome) == {"prefilter"}


@pytest.mark.parametrize(
    ("after", "check"),
    [(b"f(a=1, a=2)  # Why.\n", "parses"), (b"f(  # Why.\n", "parses"), (b"f()\n", "comments")],
)
def test_output_is_checked_apart_from_the_gates(post, after, check):
    plan = Plan(post.project, changes=(FileChange("app.py", b"g()  # Why.\n", after),))
    assert [failure.check for failure in check_output(load_pack(post.package), plan)] == [check]


def test_rewrite_that_does_not_parse(regraft, post):
    post.edit("hooks.py", WAIT, '"$library.wait(a=$seconds, a=1)"')
    assert failed_checks(regraft("pack", "test", post.project, "--only", "wait/sum")) == {"parses"}


def test_misspelt_hook(regraft, post):
    post.edit("hooks.py", "def rewrite_call", "def rewrite_cal")
    outcome = regraft("pack", "test", post.project)
    assert outcome.code == 7
    assert "rewrite_cal'" in outcome.err


def test_holds_and_warnings_must_match_their_directives(regraft, post):
    post.edit("fixtures/fax/sent.py", "# fixture: held fax_removed\n", "")
    for name in ("app.py", "app.after.py"):
        post.edit(f"fixtures/rename/project/{name}", "# fixture: warns stamp_differs\n", "")
    post.write("fixtures/general/quiet.py", "# fixture: held a\n# fixture: warns b\n")
    outcome = regraft("pack", "test", post.project)
    assert failed_checks(outcome) == {"held", "warns", "coverage"}
    assert "add `# fixture: held fax_removed`" in outcome.out
    assert "add `# fixture: warns stamp_differs`" in outcome.out
    assert "nothing is held as a" in outcome.out and "nothing warns of b" in outcome.out


def test_coverage(regraft, post):
    for name in ("send/own_method.py", "wait/sum.py", "rename/project/app.py"):
        (post.package / "fixtures" / name).unlink()
    (post.package / "fixtures/rename/project/requirements.txt").unlink()
    post.write("fixtures/sned/typo.py", "")
    outcome = regraft("pack", "test", post.project)
    assert failed_checks(outcome) == {"coverage"}
    assert "rule send has no fixture that it must leave alone" in outcome.out
    assert "rule rename has no fixture that changes" in outcome.out
    assert "sum.after.py is the answer key of no file" in outcome.out
    assert "fixtures/sned is named for no rule; did you mean send?" in outcome.out


def test_bad_directives(regraft, post):
    post.write("fixtures/general/a.py", "# fixture: hled x\n")
    post.write("fixtures/general/b.py", "x = 1\n# fixture: run\n")
    post.write("fixtures/general/c.py", "# fixture: option colour=1\n")
    outcome = regraft("pack", "test", post.project, "--only", "general")
    assert failed_checks(outcome) == {"fixture"}
    assert "line 1: cannot read `# fixture: hled x`" in outcome.out
    assert "line 2: move `# fixture: run` above" in outcome.out
    assert "no option colour" in outcome.out


def test_option_todo_and_notebook(regraft, post):
    post.edit("pack.yaml", "kinds:", "options:\n  scale: {default: 1000, help: x}\nkinds:")
    post.edit("hooks.py", WAIT, "'$library.wait($seconds * %d)' % site.project.options['scale']")
    source = ["# fixture: option scale=7\n", "import oldpost\n", "oldpost.wait(1)"]
    cell = {"cell_type": "code", "source": source, "metadata": {}, "outputs": []}
    post.write("fixtures/wait/cells.ipynb", json.dumps({"cells": [cell], "nbformat": 4}))
    post.write("fixtures/wait/later.py", "# fixture: todo\nimport oldpost\n")
    outcome = regraft("pack", "test", post.project, "--only", "wait/[cl]*", "--update")
    assert outcome.code == 0
    assert "todo wait/later" in outcome.out and "1 fixture passed, 1 to do" in outcome.out
    assert "wait(1 * 7)" in (post.package / "fixtures/wait/cells.after.ipynb").read_text()
    assert not (post.package / "fixtures/wait/later.after.py").exists()


def test_wrong_usage(regraft, post, tmp_path):
    assert regraft("pack", "test", post.project, "--only", "nothing").code == 2
    assert regraft("pack", "test", "no-such-pack").code == 2
    assert regraft("pack", "validate", post.package / "fixtures").code == 2


@pytest.mark.slow
@pytest.mark.usefixtures("libraries")
class TestBehaviour:
    def test_rewrite_that_matches_its_key_but_sends_another_request(self, regraft, post):
        post.edit("pack.yaml", "{isUrgent: urgent}", "{isUrgent: signed}")
        post.edit("fixtures/send/letter.after.py", "urgent=", "signed=")
        assert regraft("pack", "test", post.project).code == 0
        outcome = regraft("pack", "test", post.project, "--behaviour")
        assert failed_checks(outcome) == {"behaviour"}
        assert "FAIL send/letter" in outcome.out and "request" in outcome.out

    def test_two_crashes_are_not_agreement(self, regraft, post):
        post.write("fixtures/general/crash.py", "# fixture: run\nraise KeyError('boom')\n")
        post.write("fixtures/general/meant.py", "# fixture: run\n# fixture: exit 3\nexit(3)\n")
        outcome = regraft("pack", "test", post.project, "--behaviour", "--only", "general")
        assert outcome.code == 7
        assert "exited 1, not 0" in outcome.out and "boom" in outcome.out
        assert "1 fixture passed, 1 failed" in outcome.out

    def test_lowest_release(self, regraft, post):
        post.edit("hooks.py", WAIT, '"$library.wait($seconds * 1000 * $library.ADDED_LATER)"')
        command = ("pack", "test", post.project, "--only", "wait/sum", "--update")
        assert regraft(*command, "--behaviour").code == 0
        outcome = regraft(*command, "--lowest")
        assert outcome.code == 7 and "ADDED_LATER" in outcome.out

    def test_lowest_release_is_the_one_that_an_edit_asks_for(self, regraft, post):
        post.edit("pack.yaml", '">=3.9"', '">=3.9"\n    - version: "2.1"')
        post.edit("hooks.py", WAIT, '"$library.wait($seconds * 1000 * $library.ADDED_LATER)"')
        post.edit("hooks.py", 'call), rule="wait"', 'call), rule="wait", release="2.1"')
        outcome = regraft("pack", "test", post.project, "--only", "wait", "--update", "--lowest")
        assert outcome.code == 0 and "1 run on both" in outcome.out

    def test_release_that_cannot_be_installed_gives_no_verdict(self, regraft, post):
        post.write("fixtures/general/old.py", "# fixture: run\n# fixture: old 0.1\n")
        outcome = regraft("pack", "test", post.project, "--behaviour", "--only", "general")
        assert outcome.code == 6 and "oldpost==0.1" in outcome.err

    def test_pytest_plugin(self, post):
        post.edit("hooks.py", "1000", "100")
        post.edit("fixtures/wait/sum.after.py", "1000", "100")
        post.write("fixtures/wait/later.py", "# fixture: todo\n")
        test = post.project / "test_pack.py"
        test.write_text("from regraft_packtools.plugin import pack_tests\ntest = pack_tests('.')\n")
        command = [sys.executable, "-m", "pytest", "-q", "--regraft-behaviour", test]
        done = subprocess.run(command, cwd=post.project, capture_output=True, text=True)
        assert "1 failed, 8 passed, 1 xfailed" in done.stdout
        assert "test[wait/sum]" in done.stdout and "- 3000" in done.stdout
