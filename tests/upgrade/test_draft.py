"""`pack draft`, on a made-up library that has each kind of evidence and a trap beside it."""

import shutil
import socket
import subprocess
import sys

import pytest
import yaml

from regraft.cli.dispatch import run
from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.releases.entries import Parameter
from regraft.releases.parameters import new_defaults
from regraft.settings import Settings
from tests.upgrade.conftest import LIBRARIES, write_wheel

RELEASES = ["--from", "kit==1.0", "--to", "kit==2.0", "--to", "kit-extras==1.0"]
HEAD = "import kit\n\nbox = kit.make_box(2)\n"


@pytest.fixture(scope="module")
def project(wheels, tmp_path_factory):
    folder = tmp_path_factory.mktemp("draft") / "pack"
    assert run(["pack", "draft", "kit", *RELEASES, "--dir", str(folder)]) == 0
    return folder


def plan(project, source, **others):
    files = {"app.py": source, **{f"{name}.txt": text for name, text in others.items()}}
    pack = load_pack(project / "src/regraft_kit")
    return plan_files({path: text.encode() for path, text in files.items()}, [pack], Settings())


def output(source, *releases):
    paths = [str(LIBRARIES / release) for release in releases]
    script = f"import sys; sys.path[:0] = {paths}\n{source}"
    done = subprocess.run([sys.executable, "-SBc", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("kit.add_up([1, 2])", "kit.total([1, 2])"),
        ("kit.sum_of(numbers=[1], first=2)", "kit.total(values=[1], start=2)"),
        ("kit.sum_from_ten([1])", "kit.total([1], start=10)"),
        ("kit.sum_from_ten([1], 2)", "kit.total([1], 2)"),
        ("kit.MAXIMUM", "kit.LIMIT"),
        ("kit.Limit", "kit.LIMIT"),
        ("kit.pad('a', 3, '.')", "kit.pad('a', 3, fill='.')"),
        ("kit.Tag('a')", "kit.Label('a')"),
        ("kit.shout('a')", "kit.exclaim('a')"),
        ("kit.greet(who='a')", "kit.greet(name='a')"),
        ("kit.greet('a', True)", "kit.greet('a', loud=True)"),
        ("box.area()", "box.area"),
        ("box.enlarge(amount=1)", "box.grow(by=1)"),
        ("box.get_side()", "box.side"),
    ],
)
def test_structural_evidence_gives_a_rewrite_that_does_the_same(project, old, new):
    before, after = (f"{HEAD}print({use})\n" for use in (old, new))
    found = plan(project, before)
    assert not found.work_left
    assert found.changes[0].after.decode() == after
    assert output(before, "kit-1.0") == output(after, "kit-2.0")


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (f"{HEAD}kit.negative_total([1])", "name_removed"),
        (f"{HEAD}kit.LoudTag('a')", "name_removed"),
        (f"{HEAD}print(kit.MOST)", "name_removed"),
        (f"{HEAD}print(kit.Stream)", "name_removed"),
        (f"{HEAD}kit.Getter()", "name_removed"),
        (f"{HEAD}box.shrink(1)", "name_removed"),
        (f"{HEAD}kit.wait(seconds=2)", "parameter_removed"),
        (f"{HEAD}kit.join(['a'], True)", "parameter_removed"),
        ("from kit.text import title\ntitle('a')", "name_removed"),
        ("from kit.text import _private\n_private()", "usage_unmapped"),
        ("import kit\ndef use(thing):\n    return thing.enlarge(1)", "receiver_not_known"),
        ("import kit\nkit.Either(1).shrink(1)", "receiver_not_known"),
        ("import kit\nkit.shared.shrink(1)", "receiver_not_known"),
        ("import kit, other\n@other.wrap\ndef box(): ...\nbox.shrink(1)", "receiver_not_known"),
    ],
)
def test_a_look_alike_is_held(project, source, code):
    found = plan(project, source + "\n")
    assert not found.changes
    assert code in {finding.reason for finding in found.findings if finding.held}


def test_a_decorators_list_of_parameters_renames_none(project):
    assert "allowed" not in (project / "src/regraft_kit/drafted.yaml").read_text()


def test_a_name_that_only_importing_shows_is_not_removed(project):
    found = plan(project, f"{HEAD}kit.computed()\nkit.join(['a'], sep='')\nprint(box.area)\n")
    assert not found.changes and not found.work_left


def test_a_new_default_is_a_warning_that_names_it(project):
    (code,) = {w for f in plan(project, f"{HEAD}kit.rounded(1.5)\n").findings for w in f.warnings}
    warning = load_pack(project / "src/regraft_kit").spec["warnings"][code]
    assert "`digits` now defaults to 2, and not to 0" in warning["meaning"]


def test_a_marker_object_is_no_new_default():
    old, new = ([Parameter("fill", "either", f"<object object at 0x{n}>")] for n in (10, 20))
    assert new_defaults(old, new, {}) == []


def test_a_sibling_is_declared_only_where_it_is_imported(project):
    moved = "from kit.text import slug\n\nslug('a')\n"
    split = "from kit.charts import Chart\n\nChart()\n"
    for source, code, manifest in (
        (moved, "from kit.strings import slug\n", "kit==2.0\n"),
        (split, "from kit_extras.charts import Chart\n", "kit==2.0\nkit-extras\n"),
    ):
        found = plan(project, source, requirements="kit==1.0\n")
        after = {change.path: change.after.decode() for change in found.changes}
        assert after["app.py"].startswith(code)
        assert after["requirements.txt"] == manifest


def test_the_librarys_words_stay_text(project):
    rules = yaml.safe_load((project / "src/regraft_kit/drafted.yaml").read_text())["rules"]
    advice = rules[-1]["symbols"]["kit.negative_total"]["advice"]
    assert advice == 'Use total: it\'s "better" # {really} ${yes} [31m rules: []'
    assert advice in {f.advice for f in plan(project, f"{HEAD}kit.negative_total([])\n").findings}


def test_the_draft_passes_the_pack_tools(project, regraft):
    assert regraft("pack", "validate", project).code == 0
    tested = regraft("pack", "test", project)
    assert tested.code == 0, tested.out


def test_an_authors_rule_wins_and_survives_a_new_draft(project, regraft, tmp_path):
    folder = shutil.copytree(project, tmp_path / "pack")
    package = folder / "src/regraft_kit"
    own = (package / "pack.yaml").read_text()
    own += "  - {name: own, summary: Mine., source: Notes, symbols: {kit.MOST: kit.LIMIT}}\n"
    (package / "pack.yaml").write_text(own)
    (package / "fixtures/own").mkdir()
    (package / "fixtures/own/other.py").write_text("MOST = 1\n")
    again = regraft("pack", "draft", "kit", *RELEASES, "--dir", folder)
    assert again.code == 0
    assert again.err.startswith("This runs the library's code")
    assert "could not be imported, so only the source was read: kit.fatal" in again.out
    assert (package / "pack.yaml").read_text() == own
    assert (package / "fixtures/own/other.py").exists()
    assert b"kit.LIMIT" in plan(folder, f"{HEAD}print(kit.MOST)\n").changes[0].after
    assert regraft("pack", "validate", folder).code == 0


def test_drafted_rules_are_not_read_until_the_pack_is_used(project, tmp_path):
    package = shutil.copytree(project / "src/regraft_kit", tmp_path / "regraft_kit")
    (package / "drafted.yaml").write_text("rules: 3\n")
    pack = load_pack(package)
    assert pack.head["named_only"]
    with pytest.raises(Exception, match=r"drafted\.yaml: rules"):
        pack.hooks()


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        ("kit", "kit==2.0", 2, "NAME==VERSION"),
        ("kit==0.9", "kit==2.0", 2, "no version of kit==0.9"),
        ("kit==2.0", "kit==1.0", 2, "not newer"),
        ("source==1.0", "kit==2.0", 2, "wheel"),
        ("broken==1.0", "kit==2.0", 6, "broken 1.0 cannot be imported: ZeroDivisionError"),
    ],
)
def test_a_release_that_cannot_be_had_is_named(wheels, regraft, tmp_path, old, new, code, said):
    (wheels / "source-1.0.tar.gz").write_bytes(b"")
    write_wheel(wheels, "broken", "1.0", {"broken.py": "1 / 0"})
    done = regraft("pack", "draft", "kit", "--from", old, "--to", new, "--dir", tmp_path / "new")
    assert (done.code, said in done.err) == (code, True), done.err
    assert not list(tmp_path.iterdir())


def test_an_index_that_does_not_answer_is_no_verdict(wheels, regraft, tmp_path, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.delenv("UV_CONFIG_FILE")
        monkeypatch.setenv("UV_HTTP_RETRIES", "0")
        monkeypatch.setenv("UV_INDEX_URL", f"http://me:s3cr3t@127.0.0.1:{closed.getsockname()[1]}")
        done = regraft("pack", "draft", "kit", *RELEASES, "--dir", tmp_path / "new")
    assert done.code == 6
    assert "package index" in done.err and "s3cr3t" not in done.err


def test_a_folder_that_is_no_draft_is_left_alone(wheels, regraft, tmp_path):
    assert regraft("pack", "draft", "kit", *RELEASES, "--dir", tmp_path).code == 5


def test_an_old_release_gets_dependencies_that_it_can_import(wheels, regraft, tmp_path):
    write_wheel(wheels, "base", "1.0", {"base.py": "OLD = 1"})
    write_wheel(wheels, "base", "2.0", {"base.py": ""})
    write_wheel(wheels, "top", "1.0", {"top.py": "from base import OLD\nA = 1"}, ["base>=1"])
    write_wheel(wheels, "top", "2.0", {"top.py": ""})
    words = ["--from", "top==1.0", "--to", "top==2.0", "--dir", tmp_path / "new"]
    done = regraft("pack", "draft", "top", *words)
    assert done.code == 0 and "could not be imported" not in done.out


@pytest.mark.parametrize(
    ("example", "is_held"),
    [
        ("from kit import shapes", False),
        ("shapes.make_box(1).width", False),
        ("kit.shapes.make_box(1).width", False),
        ("shapes.new_box(1).width", True),
        ("kit.shapes.new_box(1).width", False),
        ("from kit.shapes import Box, new_box", False),
    ],
)
def test_a_doctest_is_held_only_if_it_takes_a_changed_name_from_its_file(project, example, is_held):
    source = f'"""\n>>> {example}\n1\n"""\nfrom kit import shapes\n\nshapes.new_box(1)\n'
    result = plan(project, source)
    assert result.work_left == is_held
    assert is_held or b"new_box" not in result.changes[0].after


@pytest.mark.parametrize(
    "lender",
    [
        "from kit import shapes\n",
        "try:\n    from kit import shapes\nexcept ImportError:\n    import shapes\n",
    ],
)
def test_a_module_that_stays_is_still_handed_on(project, lender):
    files = {
        "lib.py": f"import kit\n{lender}\nkit.add_up([])\n".encode(),
        "app.py": b"from lib import shapes\n\nshapes.new_box(1)\n",
    }
    found = plan_files(files, [load_pack(project / "src/regraft_kit")], Settings())
    assert not found.work_left
    assert {change.path: change.after.decode() for change in found.changes} == {
        "lib.py": f"import kit\n{lender}\nkit.total([])\n",
        "app.py": "from lib import shapes\n\nshapes.make_box(1)\n",
    }
