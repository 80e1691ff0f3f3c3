"""Each adapter on what the real tool writes, and what it changes in a plan."""

import os
import subprocess
import sys
import zipfile

import pytest
from filelock import FileLock
from uv import find_uv_bin

from regraft.adapters.confidence import Trusted
from regraft.adapters.dependencies import CompiledGraph, InstalledGraph, LockGraph
from regraft.adapters.protocols import Occurrence
from regraft.adapters.scip import ScipIndex
from regraft.packs.cache import cache_folder
from regraft.verify.adapters.imports import ProjectImports
from regraft.verify.adapters.inventories import CoverageInventory
from regraft.verify.environments import make_environment
from tests.cli.harness import outside_tool

pytestmark = pytest.mark.slow

SCIP_PYTHON = "@sourcegraph/scip-python@0.6.6"
PDF_APP = "import PyPDF2\n\nprint(PyPDF2.PdfFileReader('a.pdf').getNumPages())\n"
CHAT_APP = "import openai\n\nopenai.ChatCompletion.create(model='m', messages=[])\n"


def call(*command, cwd, **variables):
    done = subprocess.run(
        command, cwd=cwd, env={**os.environ, **variables}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(folder, name, version, *requires):
    """An empty distribution, so that the real tools can lock and install without an index."""
    folder.mkdir(exist_ok=True)
    path = folder / f"{name}-{version}-py3-none-any.whl"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    with zipfile.ZipFile(path, "w") as archive:
        info = f"{name}-{version}.dist-info"
        needs = "".join(f"Requires-Dist: {line}\n" for line in requires)
        archive.writestr(f"{info}/METADATA", metadata + needs)
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr(f"{info}/RECORD", "")
    return path


def depending(new_project, tool, library="PyPDF2", version="1.26.0", app=PDF_APP):
    """A project that needs the library, and `stamper`, which does too."""
    project = new_project("project", {"app.py": app})
    wheels = project.root.parent / "wheels"
    files = [
        wheel(wheels, library, version),
        wheel(
            wheels,
            "stamper",
            "1.0",
            f"{library}<=1.26.0" if library == "PyPDF2" else f"{library}<1",
        ),
    ]
    manifest = f"""
        [project]
        name = "demo"
        version = "1"
        requires-python = ">=3.11"
        dependencies = ["{library}=={version}", "stamper"]
    """
    project.write({"pyproject.toml": manifest})
    uv = find_uv_bin()
    if tool == "uv":
        call(uv, "lock", "--no-index", "-f", wheels, "-p", sys.executable, cwd=project.root)
    elif tool == "poetry":
        sources = f'[tool.poetry.dependencies]\n{library} = {{path = "{files[0]}"}}\n'
        sources += f'stamper = {{path = "{files[1]}"}}\n'
        project.write(
            {"pyproject.toml": f'{sources}python = "^3.11"\n[tool.poetry]\npackage-mode = false'}
        )
        poetry = make_environment(["poetry"]).scripts / "poetry"
        call(
            poetry,
            "lock",
            cwd=project.root,
            POETRY_VIRTUALENVS_CREATE="false",
            POETRY_KEYRING_ENABLED="false",
        )
        project.write({"pyproject.toml": manifest})
    else:
        call(uv, "venv", "--no-project", "-p", sys.executable, cwd=project.root)
        call(uv, "pip", "install", "--no-index", "-p", ".venv", *files, cwd=project.root)
    return project


def notices(result):
    return [notice["code"] for notice in result.json["notices"]]


@pytest.mark.parametrize(
    ("tool", "adapter", "source"),
    [
        ("uv", LockGraph, "uv.lock"),
        ("poetry", LockGraph, "poetry.lock"),
        ("venv", InstalledGraph, ".venv"),
    ],
)
def test_a_dependency_graph_in_three_states(new_project, tool, adapter, source):
    project = depending(new_project, tool)
    graph = adapter(project.root)
    assert graph.confidence().kind == "trusted"
    assert list(graph.dependents("pypdf2")) == ["stamper"]
    assert graph.dependents("stamper") == {}
    result = project.regraft("fix", "--json")
    assert result.exit == 4
    assert "old_library_has_dependents" in notices(result)
    assert "dependents_unknown" not in notices(result)

    project.write({"pyproject.toml": project.read("pyproject.toml").replace("stamper", "other")})
    assert adapter(project.root).confidence().model_dump() == {
        "kind": "degraded",
        "reason": f"{source} lacks other, which pyproject.toml asks for",
    }
    assert "dependents_unknown" in notices(project.regraft("fix", "--json"))

    (project.root / source).rename(project.root.parent / "moved")
    assert adapter(project.root).confidence().kind == "unavailable"
    assert project.regraft("fix", "--json").exit == 0


def test_a_package_that_accepts_only_old_releases_holds_the_migration(new_project):
    project = depending(new_project, "venv", "openai", "0.28.1", CHAT_APP)
    held = project.regraft("fix", "--json").json
    assert held["changes"] == []
    assert {finding["reason"] for finding in held["findings"]} == {"dependent_needs_old"}
    assert project.regraft("fix", "--json", "--partial").json["changes"]


@pytest.mark.parametrize("text", ["[[package", "package = 1", "[[package]]\nname = 1"])
def test_a_broken_lock_is_unavailable(tmp_path, text):
    (tmp_path / "uv.lock").write_text(text)
    assert LockGraph(tmp_path).confidence().kind == "unavailable"


def test_the_import_graph():
    files = {
        "src/shop/__init__.py": b"",
        "src/shop/pdf.py": b"",
        "src/shop/bills.py": b"from . import pdf",
        "src/shop/users.py": b"pdf = 1",
        "tests/test_bills.py": b"from shop.bills import send",
        "tests/test_users.py": b"import shop.users",
        "tests/deep/conftest.py": b"import importlib; importlib.import_module('shop.pdf')",
        "tests/deep/test_any.py": b"",
    }
    graph = ProjectImports(files)
    assert graph.importers(["src/shop/pdf.py"]) == [
        "src/shop/bills.py",
        "tests/deep/conftest.py",
        "tests/test_bills.py",
    ]
    assert graph.tests(["src/shop/pdf.py"]) == ["tests/deep/test_any.py", "tests/test_bills.py"]
    assert graph.confidence().kind == "trusted"
    for doubtful in (b"import shop.pdf as", b"__import__(name)"):
        graph = ProjectImports({**files, "odd.py": doubtful})
        graph.importers(["src/shop/pdf.py"])
        assert graph.confidence().kind == "degraded"


def test_coverage_data_in_three_states(new_project):
    project = new_project(
        "project",
        {
            "app.py": "def used():\n    return 1\ndef unused():\n    return 2\n",
            "check.py": "import app\ndef test_used():\n    app.used()\ntest_used()\n",
        },
    )

    def measure():
        call(sys.executable, "-m", "coverage", "run", "check.py", cwd=project.root)
        return CoverageInventory(project.root, ["app.py"])

    assert "no contexts" in measure().confidence().reason
    project.write({".coveragerc": "[run]\ndynamic_context = test_function\nrelative_files = true"})
    fresh = measure()
    assert fresh.confidence().kind == "trusted"
    assert [fresh.tests_at("app.py", line) for line in (2, 4)] == [["__main__.test_used"], []]

    os.utime(project.root / ".coverage", (1, 1))
    stale = CoverageInventory(project.root, ["app.py"])
    assert (stale.confidence().kind, stale.tests_at("app.py", 2)) == ("degraded", [])

    project.write({".coverage": "no database"})
    assert CoverageInventory(project.root, ["app.py"]).confidence().kind == "unavailable"


def write_index(root):
    tools = cache_folder() / "tools" / SCIP_PYTHON.rpartition("/")[2]
    tools.mkdir(parents=True, exist_ok=True)
    indexer = tools / "node_modules/.bin/scip-python"
    npm = outside_tool("npm", "to fetch and run scip-python")
    with FileLock(tools / "lock"):
        if not indexer.exists():
            call(npm, "install", "--no-audit", "--prefix", tools, SCIP_PYTHON, cwd=tools)
    scripts = make_environment(["PyPDF2==1.26.0", "pip"]).scripts
    path = f"{scripts}{os.pathsep}{os.environ['PATH']}"
    call(indexer, "index", ".", "--project-name=demo", "--project-version=1", cwd=root, PATH=path)


def field(number, value):
    """One field of a protocol buffer, for values below 128."""
    if isinstance(value, int):
        return bytes([number << 3, value]) if value else b""
    return bytes([number << 3 | 2, len(value)]) + value


@pytest.mark.parametrize(
    "extent",
    [
        field(1, bytes([0, 4, 8])),
        field(1, bytes([0, 4, 0, 8])),
        field(8, field(1, 0) + field(2, 4) + field(3, 8)),
        field(9, field(2, 4) + field(4, 8)),
        field(1, bytes([9, 9, 9])) + field(8, field(2, 4) + field(3, 8)),
    ],
    ids=["range", "range of four", "single line", "multi line", "the successor wins"],
)
def test_each_form_of_a_scip_range_is_read(tmp_path, extent):
    (tmp_path / "a.py").write_text("x = Book\n")
    occurrence = extent + field(2, b"scip-python python lib 1 lib/Book#")
    (tmp_path / "index.scip").write_bytes(field(2, field(1, b"a.py") + field(2, occurrence)))
    found = ScipIndex(tmp_path, {"a.py": b"x = Book\n"}).references("lib")
    assert found == {Occurrence("a.py", 1, 5): "lib.Book"}


def test_a_scip_index_in_three_states(new_project):
    # The indexer reads type comments. regraft does not, and `outlines` is too common to guess at.
    hidden = """
        from typing import TYPE_CHECKING

        from reading import Source

        def blank(registry):
            reader = registry.current  # type: Source
            return "é😀", reader.outlines
    """
    project = new_project(
        "project",
        {
            "app.py": PDF_APP,
            "reading.py": "from PyPDF2 import PdfFileReader as Source\n",
            "use.py": hidden,
        },
    )

    def index():
        return ScipIndex(project.root, {f.name: f.read_bytes() for f in project.root.glob("*.py")})

    def held():
        findings = project.regraft("scan", "--json").json["findings"]
        return [
            (f["path"], f["line"], f["reason"])
            for f in findings
            if f["reason"] and not f["caused_by"]
        ]

    assert held() == []
    write_index(project.root)
    assert index().confidence().kind == "trusted"
    assert index().references("PyPDF2")[Occurrence("use.py", 7, 25)].endswith(".outlines")
    assert held() == [("use.py", 7, "found_by_index")]
    assert project.regraft("fix", "--json").json["changes"] == []

    written = (project.root / "index.scip").stat().st_mtime
    for edited in ("\n" + PDF_APP, PDF_APP + "print(1)\n"):
        (project.root / "app.py").write_text(edited)
        os.utime(project.root / "app.py", (written, written))
        assert index().confidence().reason == "index.scip does not describe app.py as it is now"
    assert "index_unusable" in notices(project.regraft("scan", "--json"))

    (project.root / "index.scip").write_bytes((project.root / "index.scip").read_bytes()[:-9])
    assert index().confidence().kind == "unavailable"
    assert "index_unusable" in notices(project.regraft("scan", "--json"))


def test_an_indexed_call_that_may_need_no_edit_is_only_a_warning(new_project, monkeypatch):
    project = new_project("project", {"app.py": CHAT_APP + "thing.refresh()\n", "index.scip": ""})
    found = {Occurrence("app.py", 4, 7): "openai.api_resources.abstract.APIResource.refresh()"}
    monkeypatch.setattr(ScipIndex, "references", lambda self, module: found)
    monkeypatch.setattr(ScipIndex, "confidence", lambda self: Trusted())
    result = project.regraft("fix", "--json")
    (finding,) = [finding for finding in result.json["findings"] if finding["line"] == 4]
    assert (result.exit, finding["warnings"]) == (0, ["indexed_call_unchanged"])


def test_a_plain_scan_loads_no_adapter(new_project):
    project = new_project("project", {"app.py": PDF_APP, "requirements.txt": "PyPDF2\n"})
    code = (
        "import sys; from regraft.cli.dispatch import run; run(['scan']); "
        "sys.exit(' '.join(m for m in sys.modules if m.startswith('regraft.verify.ad')) or 0)"
    )
    call(sys.executable, "-c", code, cwd=project.root)


def test_a_locked_package_that_the_pack_can_raise_holds_nothing(new_project):
    manifest = """
        [tool.poetry.dependencies]
        python = "^3.11"
        fastapi = "^0.79.1"
        pydantic = "^1.9"
    """
    lock = """
        [[package]]
        name = "fastapi"
        version = "0.79.1"
        dependencies = {pydantic = "<2"}

        [[package]]
        name = "pydantic"
        version = "1.9.2"
    """
    app = "from pydantic import BaseSettings\n\nprint(BaseSettings())\n"
    files = {"pyproject.toml": manifest, "poetry.lock": lock, "app.py": app}
    result = new_project("project", files).regraft("fix", "--pack", "pydantic", "--json")
    assert {change["path"] for change in result.json["changes"]} == {"app.py", "pyproject.toml"}
    assert "lock_file_stale" in notices(result)


@pytest.mark.parametrize("style", ["split", "line"])
def test_a_compiled_list_names_the_dependents(new_project, style):
    project = depending(new_project, "uv")
    (project.root / "uv.lock").unlink()
    flags = ["--no-index", "-f", project.root.parent / "wheels", f"--annotation-style={style}"]
    compile_ = [find_uv_bin(), "pip", "compile", "pyproject.toml", "-o", "requirements.txt"]
    call(*compile_, *flags, "-p", sys.executable, cwd=project.root)
    graph = CompiledGraph(project.root)
    assert list(graph.dependents("pypdf2")) == ["stamper"]
    assert graph.dependents("stamper") == {}
    assert "old_library_has_dependents" in notices(project.regraft("fix", "--json"))
