"""A made-up library whose API mostly stays: traced members, types, and requirements."""

import ast
import json
from types import SimpleNamespace

import pytest
import yaml

from regraft.api import rule
from regraft.flow.budget import Exhausted
from regraft.packs.pack import Pack
from tests.engine.toy import block, holds, migrated, outputs, plan

SPEC = """
api: 1
id: frames
title: frames 1 to 2
old: {distribution: frames, modules: [frames], versions: "<2"}
new: {distribution: frames, releases: [{version: "2.0"}, {version: "2.4"}]}
runs_on_both: true
types: {file: types.json}
warnings: {maybe: {meaning: It may be a frame.}}
kinds:
  frame: {traced: [frames.Frame]}
rules:
  - name: second
    summary: s
    source: s
    removed_in: "2.0"
    symbols:
      frames.gone: {refuse: usage_unmapped, advice: Do without.}
      frames.plot: {to: charts.plot, needs: [charts]}
      frames.join: {to: frames.merge, needs: [frames>=2]}
      frames.stack: {to: frames.pile, needs: [frames>=1.5]}
      frames.now: {call: "${frames}.today()"}
      frames.version: importlib.metadata.version
    members:
      frame:
        append: {to: extend, unsure: {refuse: receiver_unresolved}}
        dump: {to: save, unsure: {warn: maybe}}
        copy: {to: clone}
    calls:
      frames.read: {given: [squeeze], keywords: {squeeze: flatten}}
  - {name: later, summary: s, source: s, removed_in: "2.4", symbols: {frames.old: frames.new}}
"""
TYPES = {
    "frames.read": "frames.Frame",
    "frames.split": "list[frames.Frame]",
    "frames.Frame.head": "Self",
    "frames.Frame.columns": "frames.Index",
    "frames.Index.tolist": "builtins.list",
}


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "types.json").write_text(json.dumps(TYPES))
    return Pack(yaml.safe_load(SPEC), tmp_path)


@pytest.mark.parametrize(
    "receiver",
    [
        "frames.read().head()",
        "frames.Frame()",
        "frames.split()[0]",
        "typed",
        "Mine().head()",
        "Holder().frames['a']",
    ],
)
def test_a_member_of_a_traced_class_is_rewritten(pack, receiver):
    source = f"""
        import frames

        class Mine(frames.Frame): ...

        class Holder:
            frames: "dict[str, Mine]"

        def use(typed: frames.Frame | None):
            {receiver}.append(1)
    """
    assert f"{receiver}.extend(1)" in migrated(source, pack)["app.py"]


@pytest.mark.parametrize("receiver", ["frames.read().columns.tolist()", "[]", "Own()"])
def test_the_same_name_on_another_type_is_no_finding(pack, receiver):
    own = "class Own(frames.Frame):\n    def append(self, item): ...\n"
    assert plan(f"import frames\n{own}{receiver}.append(1)\n", pack).findings == ()


def test_an_unsettled_receiver_is_held_warned_of_or_left(pack):
    source = "import frames\ndef use(x):\n    x.append(1)\n    x.dump()\n    x.copy()\n"
    result = plan(source, pack)
    assert [(f.line, f.reason, f.warnings) for f in result.findings] == [
        (3, "receiver_unresolved", ()),
        (4, None, ("maybe",)),
    ]


def test_items_of_items_are_typed_once(pack):
    loops = "    for item in sorted(value): walk(item)\n" * 30
    result = plan(f"import frames\ndef walk(value):\n    value.dump()\n{loops}", pack)
    assert [found.warnings for found in result.findings] == [("maybe",)]


def test_only_a_call_with_the_changed_keyword_is_a_use(pack):
    result = plan("import frames\nframes.read(1)\nframes.read(1, squeeze=True)\n", pack)
    assert [found.line for found in result.findings] == [3]
    assert "frames.read(1, flatten=True)" in outputs(result)["app.py"]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("old", "frames>=1.2,<2", "frames>=1.2"),
        ("old", "frames~=1.2", "frames>=1.2"),
        ("old", "frames==1.2", "frames==2.4"),
        ("old", "frames", "frames"),
        ("stack", "frames>=1.2,!=1.7", "frames>=1.5,!=1.7"),
        ("stack", "frames>=1.6", "frames>=1.6"),
        ("join", "frames<2", "frames>=2"),
        ("plot", "frames", "frames\ncharts"),
    ],
)
def test_the_requirement_follows_the_rules_that_fired(pack, name, before, after):
    files = {"app.py": f"import frames\nframes.{name}()\n", "requirements.txt": f"{before}\n"}
    assert migrated(files, pack).get("requirements.txt", f"{before}\n") == f"{after}\n"


def test_held_code_keeps_the_pin_and_the_edits_that_need_it_moved(pack):
    source = "import frames\nframes.gone()\nframes.join()\nframes.old()\n"
    result = plan({"app.py": source, "requirements.txt": "frames==1.2\n"}, pack)
    assert [held[1:] for held in holds(result)[:2]] == [
        (2, "usage_unmapped"),
        (3, "needs_new_release"),
    ]
    assert outputs(result) == {"app.py": source.replace("old", "new")}
    assert result.findings[0].advice == "Do without."


@pytest.mark.parametrize(("name", "written"), [("stack", set()), ("old", {"app.py"})])
def test_a_clashing_pin_holds_only_edits_that_need_another_release(pack, name, written):
    for release in pack.spec["new"]["releases"]:
        release["conflicts"] = {"charts<2": "2.0"}
    files = {
        "app.py": f"import charts, frames\n\nframes.{name}()\n",
        "requirements.txt": "frames==1.2\ncharts==1.0\n",
    }
    result = plan(files, pack)
    assert {change.path for change in result.changes} == written
    assert "dependency_clash" in {finding.reason for finding in result.findings}


def test_a_capped_package_that_clashes_keeps_a_cap(pack):
    for release in pack.spec["new"]["releases"]:
        release["conflicts"] = {"charts<2.2": "2.2"}
    files = {
        "app.py": "import frames\nframes.old()\n",
        "requirements.txt": "frames<2\ncharts<=2.1\n",
    }
    assert "charts>=2.2,<3\n" in outputs(plan(files, pack))["requirements.txt"]


def test_code_that_cannot_be_read_keeps_those_edits_too(pack):
    files = {
        "app.py": "import frames\nframes.join()\n",
        "old.py": "import frames\nprint frames.old\n",
    }
    result = plan(files, pack)
    assert ("app.py", 2, "needs_new_release") in holds(result) and not outputs(result)


DOCTEST = block('''
    import frames as fr


    def total():
        """
        >>> for _ in range(2):
        ...     fr.{}()
        >>> print(1)
        1
        """
        return fr.old()
    ''')


@pytest.fixture
def named(pack):
    return Pack({**pack.spec, "named_only": True}, pack.folder)


def test_a_doctest_is_rewritten_with_its_requirement(named):
    files = {"app.py": DOCTEST.format("join"), "requirements.txt": "frames>=1,<2\n"}
    assert migrated(files, named) == {
        "app.py": DOCTEST.format("merge").replace("old", "new"),
        "requirements.txt": "frames>=2\n",
    }


@pytest.mark.parametrize("name", ["gone", "plot"], ids=["held", "needs an import"])
def test_a_doctest_that_cannot_be_rewritten_in_place_is_held(named, name):
    assert ("app.py", 6, "code_in_text") in holds(plan({"app.py": DOCTEST.format(name)}, named))


def test_a_doctest_waits_for_the_new_release_as_code_does(named):
    files = {"app.py": DOCTEST.format("join"), "other.py": "import frames\nframes.gone()\n"}
    result = plan(files, named)
    assert ("app.py", 6, "code_in_text") in holds(result)
    assert "fr.join()" in outputs(result)["app.py"]


@pytest.mark.parametrize(
    ("text", "is_old"),
    [
        ("fr.gone()", True),
        ("import frames; frames.gone()", True),
        ("from frames import gone", True),
        ("import frames as f\nf.gone()", True),
        ("from frames import *\ngone()", True),
        ("from frames import (\ngone)", True),
        ("print(old, gone)", False),
        ("from other.frames_extra import gone", False),
    ],
)
def test_code_run_from_a_string_is_held_only_for_the_librarys_own_names(pack, text, is_old):
    result = plan({"app.py": f"import frames as fr\nfr.old()\nexec({text!r})\n"}, pack)
    assert holds(result).count(("app.py", 3, "code_in_text")) == is_old


def test_a_bare_requirement_beside_a_capped_one_is_not_raised(pack):
    files = {"requirements.txt": "frames==1.2.*\n", "requirements-tools.txt": "frames\n"}
    result = plan({"app.py": "import frames\n", **files}, pack)
    assert outputs(result) == {"requirements.txt": "frames>=1.2\n"}
    assert not any(
        "No code here" in finding.message for finding in result.findings if finding.message
    )


def test_a_cap_below_the_raised_bound_moves_too(pack):
    files = {"app.py": "import frames\nframes.gone()\nframes.stack()\n"}
    result = plan(files | {"requirements.txt": "frames>=1.1,<1.2\n"}, pack)
    assert outputs(result)["requirements.txt"] == "frames>=1.5,<2.0\n"


@pytest.mark.parametrize(("second", "is_matrix"), [("frames==1.6", True), ("six==1.6", False)])
def test_a_tox_matrix_keeps_the_releases_that_it_tests(pack, second, is_matrix):
    tox = f"[testenv]\ndeps =\n    f12: frames>=1.2,<1.3\n    f16: {second}\n"
    result = plan({"app.py": "import frames\nframes.old()\n", "tox.ini": tox}, pack)
    assert ("tox.ini" in outputs(result)) is not is_matrix
    assert (("tox.ini", 3, "manifest_not_editable") in holds(result)) is is_matrix


@pytest.mark.parametrize(("asked", "warns"), [(">=1.2,<2", False), ("==1.2", True)])
def test_an_old_python_is_no_concern_while_old_releases_are_admitted(tmp_path, asked, warns):
    spec = yaml.safe_load(SPEC)
    for release in spec["new"]["releases"]:
        release["python"] = ">=3.10"
    project = f'[project]\nrequires-python = ">=3.8"\ndependencies = ["frames{asked}"]\n'
    files = {"app.py": "import frames\nframes.old()\n", "pyproject.toml": project}
    (tmp_path / "types.json").write_text("{}")
    result = plan(files, Pack(spec, tmp_path))
    assert any("python_range_too_low" in f.warnings for f in result.findings) is warns


@pytest.mark.parametrize(
    ("python", "requires", "module"),
    [
        (">=3.8", ["typing-extensions>=4"], "typing_extensions"),
        (">=3.9", ["typing-extensions>=4"], "typing"),
        (">=3.8", [], "typing"),
    ],
)
def test_annotated_comes_from_where_every_python_has_it(tmp_path, python, requires, module):
    spec = yaml.safe_load(SPEC)
    spec["new"]["releases"][0]["requires"] = requires
    spec["rules"][0]["symbols"]["frames.tagged"] = {"call": "${typing.Annotated}[int, 1]"}
    project = f'[project]\nrequires-python = "{python}"\ndependencies = ["frames"]\n'
    files = {"app.py": "import frames\nframes.tagged()\n", "pyproject.toml": project}
    (tmp_path / "types.json").write_text("{}")
    code = outputs(plan(files, Pack(spec, tmp_path)))["app.py"]
    assert f"from {module} import Annotated\n" in code


def test_a_target_leaves_later_rules_out_and_caps_the_requirement(pack):
    files = {"app.py": "import frames\nframes.old()\n", "requirements.txt": "frames>=1.2,<2\n"}
    assert migrated(files, pack.up_to("2.2")) == {"requirements.txt": "frames>=1.2,<2.4\n"}


def test_a_function_with_only_a_template_is_held_where_it_is_a_value(pack):
    assert holds(plan("import frames\nmake = dict(factory=frames.now)\n", pack)) == [
        ("app.py", 2, "usage_unmapped")
    ]


def test_a_dotted_target_imports_its_submodule(pack):
    after = migrated("import importlib\nimport frames\nframes.version('a')\n", pack)["app.py"]
    assert "import importlib.metadata\n" in after


def test_what_only_a_pattern_found_is_left_alone_when_its_rule_runs_out_of_steps(tmp_path):
    asked = []

    @rule(read="operator.shift")
    def shift(site):
        asked.append(site)
        raise Exhausted(site.node)

    spec = yaml.safe_load(SPEC)
    spec["kinds"]["operator"] = {"traced": [], "spelt": {"shift": "<<"}}
    (tmp_path / "types.json").write_text("{}")
    pack = Pack(spec, tmp_path, plugin=SimpleNamespace(RULES=[shift]))
    assert not migrated("import frames\na << 1\n", pack)
    assert asked


def test_a_pattern_makes_a_site_of_the_innermost_expression_around_it(tmp_path):
    @rule(read="operator.shift")
    def shift(site):
        if isinstance(getattr(site.node, "left", None), ast.Name):
            site.wrap(site.node.left, "int($x)")

    spec = yaml.safe_load(SPEC)
    spec["kinds"]["operator"] = {"traced": [], "spelt": {"shift": "<<"}}
    (tmp_path / "types.json").write_text("{}")
    source = "import frames\n@tag(f(a << 1), '<<')  # <<\ndef g(b=[c << 2]): ...\n"
    plugin = SimpleNamespace(RULES=[shift])
    after = migrated(
        {"app.py": source, "other.py": "d << 3\n"}, Pack(spec, tmp_path, plugin=plugin)
    )
    assert after == {"app.py": source.replace("a <<", "int(a) <<").replace("c <<", "int(c) <<")}


SAVES = block("""
    import frames

    table = frames.read("a")

    def load() -> frames.Frame:
        return frames.read("b")

    def keep(frame: frames.Frame):
        frame.dump()

    def keep_all():
        table.dump()
        loaded = load()
        loaded.dump()
    """)
STUBS = {
    "a mock that is passed": "fake = Mock()\n    fake.dump.return_value = 1\n    app.keep(fake)",
    "a mock of the class": "fake = Mock(spec=app.frames.Frame)\n    fake.dump.assert_not_called()",
    "a patched variable": "with patch('app.table') as fake:\n        fake.dump.side_effect = [1]",
    "a patched function": "with patch('app.load') as load:\n        load().dump.return_value = 1",
    "a patched method": "with patch.object(app.table, 'dump'):\n        app.keep_all()",
    "a dotted target": "with patch('app.table.dump'):\n        app.keep_all()",
}


def with_a_test(body):
    test = f"from unittest.mock import Mock, patch\nimport app\n\ndef test_it():\n    {body}\n"
    return {"app.py": SAVES, "test_app.py": test}


@pytest.mark.parametrize("body", STUBS.values(), ids=STUBS)
def test_a_stub_is_renamed_with_its_method(pack, body):
    files = with_a_test(body)
    assert migrated(files, pack)["test_app.py"] == files["test_app.py"].replace("dump", "save")


def test_a_stub_of_something_else_keeps_its_name(pack):
    files = with_a_test("with patch('yaml.Dumper') as other:\n        other.dump.return_value = 1")
    assert list(migrated(files, pack)) == ["app.py"]


def test_a_stub_holds_a_call_that_changes_in_more_than_its_name(tmp_path):
    (tmp_path / "types.json").write_text(json.dumps(TYPES))
    spec = SPEC.replace("{to: save,", "{call: str($self),")
    result = plan(with_a_test(STUBS["a dotted target"]), Pack(yaml.safe_load(spec), tmp_path))
    assert holds(result) == [("app.py", 12, "stubbed_in_a_test")]


def test_a_removed_name_in_cython_is_held(tmp_path):
    (tmp_path / "types.json").write_text(json.dumps(TYPES))
    pack = Pack({**yaml.safe_load(SPEC), "named_only": True}, tmp_path)
    code = "cimport frames as fr\n\ncdef fr.Frame kept = fr.read(1)\nfr.gone()\n"
    result = plan({"app.py": "import frames\nframes.old()\n", "fast.pyx": code}, pack)
    assert holds(result) == [("fast.pyx", 4, "old_name_left")]
