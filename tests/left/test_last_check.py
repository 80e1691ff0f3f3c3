"""No place for an old use or pin gives exit 0 in silence, and prose raises no alarm."""

import pytest

from regraft.plan.build import build_plan
from regraft.settings import Settings
from tests.cli.harness import commit, git, write
from tests.left.cases import CHAT, GEMINI, PACKS, PDF, files_in, held, outputs, plan

LEFT, INNOCENT = files_in("left.txt"), files_in("innocent.txt")
PROJECT = {"app.py": PDF, "requirements.txt": "PyPDF2==2.12.1\n"}


def on_disk(root):
    return build_plan(root, PACKS, Settings())


@pytest.mark.parametrize("path", LEFT)
def test_a_place_that_is_not_migrated_is_named(tmp_path, path):
    result = on_disk(write(tmp_path, {path: LEFT[path]}))
    named = {f.path for f in result.findings if f.held}
    assert path in named | {entry.path for entry in result.skipped if entry.work_left}


def test_prose_data_and_other_tools_settings_are_no_work_left():
    result = plan(INNOCENT | {"app.py": PDF, "chat.py": CHAT, "ask.py": GEMINI})
    assert held(result) == set()
    assert set(outputs(result)) == {"app.py", "chat.py", "ask.py"}


@pytest.mark.parametrize(("count", "is_data"), [(2, False), (30, True)])
def test_many_large_files_of_one_kind_are_data(count, is_data):
    text = "import PyPDF2\n" + "x = 1\n" * 7000
    result = plan(PROJECT | {f"dumps/{n}.sample": text for n in range(count)})
    assert (held(result) == set()) == is_data


def test_a_use_that_is_left_keeps_its_pin():
    result = plan(PROJECT | {"Snakefile": LEFT["Snakefile"]})
    assert ("Snakefile", 1, "old_name_left") in held(result)
    assert outputs(result)["requirements.txt"].startswith("PyPDF2==2.12.1\npypdf")


@pytest.mark.parametrize("path", ["rules/ask.smk", "cluster.tf"])
def test_what_is_left_stops_a_pack_that_cannot_move_in_part(path):
    result = plan({"app.py": CHAT, "requirements.txt": "openai==0.28.1\n", path: LEFT[path]})
    assert result.changes == ()


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.pyx", "import PyPDF2  # regraft: keep not built\n"),
        ("a.tf", '// regraft: keep not built\npackage = "PyPDF2==1.26.0"\n'),
        ("a.xml", '<!-- regraft: keep not built -->\n<bean class="PyPDF2.PdfFileReader"/>\n'),
        ("Kraftfile", "# regraft: keep not built\nRUN pip install \\\n    PyPDF2==1.26.0\n"),
    ],
)
def test_a_waiver_stands_in_any_kind_of_comment(path, text):
    result = plan(PROJECT | {path: text})
    assert {f.waiver for f in result.findings if f.stays} == {"not built"}
    assert not result.undecided


@pytest.mark.parametrize("folder", ["PyPDF2", "vendor/PyPDF2"])
def test_a_vendored_copy_holds_the_pack_and_is_not_edited(folder):
    copy = {
        f"{folder}/__init__.py": "from .pdf import PdfFileReader, PdfFileWriter, PdfFileMerger\n",
        f"{folder}/pdf.py": "from PyPDF2.generic import NameObject\nclass PdfFileReader: ...\n",
    }
    result = plan({"app.py": PDF} | copy)
    assert (f"{folder}/__init__.py", 1, "old_library_copied") in held(result)
    assert result.changes == ()


@pytest.mark.parametrize(
    ("module", "use"),
    [
        ("PyPDF2", "PdfFileReader('a.pdf')"),
        ("openai", "ChatCompletion.create()"),
        ("google.generativeai", "GenerativeModel('m')"),
    ],
)
@pytest.mark.parametrize(
    ("loaded", "is_held"),
    [
        ("util.load({!r})", True),
        ("pydoc.locate({!r})", True),
        ("util.Proxy({!r}[:2])", True),
        ("importlib.util.module_from_spec(util.find({!r}[:2]))", True),
        ("{!r} and rival", False),
    ],
)
def test_a_telltale_on_a_module_that_cannot_be_traced_is_held(module, use, loaded, is_held):
    util = "import importlib\ndef load(name):\n    return importlib.import_module(name)\n"
    util += "class Proxy:\n    def __getattr__(self, name):\n        return load(name)\n"
    app = f"import importlib.util, pydoc, rival, util\nsdk = {loaded.format(module)}\nsdk.{use}\n"
    result = plan({"app.py": app, "util.py": util})
    assert (("app.py", 3, "receiver_unresolved") in held(result)) is is_held


def test_an_unreadable_file_that_is_handed_an_old_object_holds_its_maker():
    caller = 'import PyPDF2\nfrom pages import count\nprint(count(PyPDF2.PdfFileReader("a")))\n'
    callee = "def count(reader):\n    return reader.getNumPages()\nprint 'python 2'\n"
    result = plan({"app.py": caller, "pages.py": callee})
    assert ("pages.py", 3, "python2_source") in held(result)
    assert result.changes == ()
    assert not plan({"app.py": caller, "pages.py": callee.replace("getNumPages", "x")}).work_left


def test_a_clone_that_was_added_without_being_declared_is_work_left(tmp_path):
    commit(write(tmp_path / "backend", {"x.py": PDF}))
    commit(write(tmp_path, PROJECT))
    assert [(s.path, s.work_left) for s in on_disk(tmp_path).skipped] == [("backend", True)]
    write(tmp_path, {".gitmodules": '[submodule "b"]\n\tpath = backend\n\turl = ../b\n'})
    assert [(s.path, s.work_left) for s in on_disk(tmp_path).skipped] == [("backend", False)]


def test_what_a_sparse_checkout_leaves_out_is_named_by_its_folder(tmp_path):
    commit(write(tmp_path, PROJECT | {"svc/a/x.py": PDF, "svc/y.py": "", "art/logo.png": ""}))
    git(tmp_path, "sparse-checkout", "set", "--cone", "other")
    result = on_disk(tmp_path)
    assert [(s.path, s.reason, s.work_left) for s in result.skipped] == [
        ("art", "not_checked_out", False),
        ("svc", "not_checked_out", True),
    ]
    assert "PyPDF2" in outputs(result)["requirements.txt"]


@pytest.mark.parametrize("tracked", [True, False])
def test_the_projects_scripts_beside_an_environment_are_read(tmp_path, tracked):
    write(tmp_path, {"scripts/tool.py": PDF})
    if tracked:
        commit(write(tmp_path, {"bin/own.py": PDF}))
    write(tmp_path, {"pyvenv.cfg": "home = /usr/bin\n", "bin/activate": "", "bin/made.py": PDF})
    assert set(outputs(on_disk(tmp_path))) == {"scripts/tool.py", *["bin/own.py"] * tracked}
