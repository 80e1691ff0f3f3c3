import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from regraft_packtools.validator.library import Library

SPEC = "pack.yaml"
FAX = "      oldpost.fax: {refuse: fax_removed}\n"

# The file, what is replaced and by what, the line that is blamed, and the message.
BROKEN = {
    "unknown key": (SPEC, "    covers:", "    cover:", "cover:", "unknown key"),
    "wrong type": (SPEC, '["1.0"]', "[1.0]", "tested", "valid string"),
    "version": (SPEC, '["1.0"]', "[latest]", "tested", "Write a version"),
    "order": (SPEC, '["1.0"]', '["1.10", "1.9"]', "tested", "oldest first"),
    "range": (SPEC, ">=3.9", "3.9+", "3.9+", "Write a range"),
    "not YAML": (SPEC, "title: oldpost", "title: a: oldpost", "title", "not valid YAML"),
    "API version": (SPEC, "api: 1", "api: 2", "api: 2", "needs pack API 2"),
    "undeclared code": (SPEC, "refuse: fax_removed", "refuse: gone", "gone}", "declare gone"),
    "unused code": (SPEC, "{warn: stamp_differs}", "{}", "stamp_differs", "nothing raises"),
    "overlap": (SPEC, FAX, f"{FAX}      oldpost.stamp: a.b\n", "a.b", "also in rule rename"),
    "repeated key": (SPEC, FAX, f"{FAX}      oldpost.fax: a.b\n", "a.b", "also given on line"),
    "repeated name": (SPEC, "name: fax", "name: send", "name: send", "two rules are called"),
    "empty rule": (SPEC, "    python: true\n", "", "name: wait", "can never fire"),
    "rule name": (SPEC, "name: fax", "name: a/b", "a/b", "cannot be a folder's name"),
    "new name": (SPEC, "to: send", "to: send()", "send()", "is not a name"),
    "no source": (SPEC, "The changelog of newpost 2.0", "TODO", "TODO", "has no source"),
    "refused too": (SPEC, "{refuse: fax", "{to: a.b, refuse: fax", "a.b", "can never apply"),
    "placeholder": (SPEC, "$self.number", "$slef.number", "$slef", "did you mean self?"),
    "template": (SPEC, "$self.number", "$self..number", "$self", "is not Python"),
    "no hook module": (SPEC, "post.hooks", "post.hook", "hooks:", "there is no module"),
    "no stand-in": (SPEC, ":PostOffice", ":Office", "standin:", "there is no class"),
    "misspelt hook": ("hooks.py", "def bind", "def bnid", "bnid", "did you mean bind?"),
    "hook argument": ("hooks.py", "(site, group)", "(site, grop)", "grop", "did you mean group?"),
    "no decorator": ("hooks.py", "@hookimpl\ndef bind", "def bind", "def bind", "Add @hookimpl"),
    "code in Python": ("hooks.py", 'l("wait_not_plain"', 'l("odd"', '"odd"', "odd is not declared"),
    "syntax": ("hooks.py", "def bind(use)", "def bind(use", "def bind", "Correct the syntax"),
    "entry point": (
        "../../pyproject.toml",
        "post = ",
        "mail = ",
        "regraft.packs",
        'post = "regraft',
    ),
}


@pytest.mark.parametrize(("file", "old", "new", "blamed", "message"), BROKEN.values(), ids=BROKEN)
def test_problem_has_its_file_line_and_fix(regraft, post, file, old, new, blamed, message):
    post.edit(file, old, new)
    outcome = regraft("pack", "validate", post.project)
    place = f"{Path(file).name}:{post.line_of(file, blamed)}: "
    assert outcome.code == 7
    assert any(place in line and message in line for line in outcome.out.splitlines()), outcome.out


def test_yaml_rules_that_can_never_fire(regraft, post):
    post.edit(SPEC, "hooks: regraft_post.hooks\n", "")
    post.edit(SPEC, "    classes: [oldpost.Client]", "    open: false")
    post.edit(SPEC, "oldpost.fax:", "fax:")
    out = regraft("pack", "validate", post.project).out
    assert "rule wait can never fire" in out
    assert "the members of client can never match" in out
    assert "fax is in none of `old.modules`" in out


def test_no_code_of_the_pack_runs(regraft, post):
    post.write("__init__.py", "raise SystemExit('it ran')\n")
    assert regraft("pack", "validate", post.project)[:2] == (0, "post is valid: 4 rules.\n")


def test_published_schema_is_current_and_strict(regraft, post):
    published = (Path(__file__).parents[2] / "docs/schemas/pack.json").read_text("utf-8")
    advice = "Run: regraft pack schema > docs/schemas/pack.json"
    assert regraft("pack", "schema").out == published, advice
    validator = jsonschema.Draft202012Validator(json.loads(published))
    spec = yaml.safe_load((post.package / SPEC).read_text())
    assert validator.is_valid(spec)
    spec["rules"][0]["symbols"]["oldpost.stamp"] = {"wran": "x"}
    assert not validator.is_valid(spec)


@pytest.mark.slow
@pytest.mark.usefixtures("libraries")
class TestAgainstLibraries:
    def test_lists_names_that_no_rule_answers_for(self, regraft, post):
        outcome = regraft("pack", "validate", post.project, "--against-libraries")
        assert outcome.code == 0
        assert outcome.out.splitlines()[1:] == [
            "  oldpost.telegram",
            "post is valid: 4 rules, checked against oldpost 1.0, newpost 2.0, newpost 2.1.",
        ]

    def test_name_said_to_stay_must_be_in_the_new_library(self, regraft, post):
        post.edit(SPEC, "hooks: regraft_post.hooks\n", "")
        post.edit(SPEC, FAX, f"{FAX}      oldpost.telegram: {{}}\n")
        outcome = regraft("pack", "validate", post.project, "--against-libraries")
        assert "newpost.telegram is not in newpost 2.0" in outcome.out

    @pytest.mark.parametrize(
        ("old", "new", "message"),
        [
            ("newpost.Sender", "newpost.Sendr", "not in newpost 2.0; did you mean Sender?"),
            ("to: send", "to: sned", "newpost.Sender.sned is not in newpost 2.0"),
            ("newpost.Sender", "newpost.ADDED_LATER", "ADDED_LATER is not in newpost 2.0"),
            ("$self.number", '"${newpost.number}($self)"', "newpost.number is not in"),
            ("oldpost.fax:", "oldpost.fox:", "oldpost.fox is not in oldpost 1.0"),
            ("sendText:", "sendTxt:", "did you mean sendText?"),
            ("[oldpost.wait]", "[oldpost.rest]", "oldpost.rest is not in"),
        ],
    )
    def test_name_that_does_not_exist(self, regraft, post, old, new, message):
        post.edit(SPEC, old, new)
        assert regraft("pack", "validate", post.project).code == 0
        outcome = regraft("pack", "validate", post.project, "--against-libraries")
        assert outcome.code == 7 and message in outcome.out

    @pytest.mark.parametrize(
        ("action", "code"),
        [
            ("time.time", 0),
            ("{to: stamps.stamp, needs: [stamps]}", 0),
            ("stamps.stamp", 7),
            ("{to: newpost.stump, needs: [stamps]}", 7),
            ('{to: newpost.ADDED_LATER, release: "2.1"}', 0),
            ('{to: newpost.ADDED_NEVER, release: "2.1"}', 7),
        ],
    )
    def test_name_from_elsewhere_or_from_a_later_release(self, regraft, post, action, code):
        post.edit(SPEC, '">=3.9"\n', '">=3.9"\n    - version: "2.1"\n')
        post.edit(SPEC, FAX, f"{FAX}      oldpost.telegram: {action}\n")
        assert regraft("pack", "validate", post.project).code == 0
        assert regraft("pack", "validate", post.project, "--against-libraries").code == code


def test_library_is_read_through_imports_stars_and_bases(tmp_path):
    files = {
        "space/lib/__init__.py": "from ._a import *\nfrom ._b import B as C\nraise SystemExit",
        "space/lib/_a.py": "from space.lib import *\nclass A:\n def __init__(self): self.x = 1",
        "space/lib/_b.py": "from ._a import A\nclass B(A):\n def f(s): self.z = 1\n"
        "class D(dict): ...",
        "space/lib/lazy.py": "def __getattr__(name): ...",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    library = Library(tmp_path, "lib", "1")
    present = ["A", "C.x", "C.z", "lazy.anything", "_b.D.keys"]
    absent = ["B", "C.y", "Lazy", "gone.x"]
    assert [name for name in present + absent if library.has(f"space.lib.{name}")] == present
    assert sorted(library.public_names("space.lib")) == ["space.lib.A", "space.lib.C"]
