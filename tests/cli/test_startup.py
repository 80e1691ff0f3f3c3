import subprocess
import sys

import pytest

from regraft import __version__
from regraft.cli.app import run_with_typer
from regraft.cli.dispatch import load_command
from regraft.cli.options import parse_quickly
from tests.cli.harness import HELD, write

HEAVY = {"libcst", "pydantic", "yaml", "rich", "pytest", "cookiecutter", "typer", "distributed"}
LIST_MODULES = """
import sys
from regraft.cli import main
try:
    main()
finally:
    open(sys.argv[2] + ".modules", "w").write(" ".join(sys.modules))
"""


def test_a_dry_fix_imports_nothing_heavy(toy_packs, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    files = HELD | {
        "pdf.py": "import PyPDF2\nPyPDF2.PdfFileReader('a.pdf').getPage(0)\n",
        "chat.py": "import openai\nopenai.ChatCompletion.create(model='m', messages=[])\n",
        "ask.py": "import google.generativeai as g\ng.GenerativeModel('m').generate_content('a')\n",
        "pyproject.toml": "[tool.ruff]\nline-length = 100\n",
    }
    root = write(tmp_path / "p", files)
    for _ in ("fills the cache of validated packs", "counts"):
        done = subprocess.run(
            [sys.executable, "-c", LIST_MODULES, "fix", root], capture_output=True
        )
    assert done.returncode == 4 and b"+import pypdf" in done.stdout
    modules = set((tmp_path / "p.modules").read_text().split())
    assert not HEAVY & modules
    assert not {"regraft.cli.scan", "regraft.verify.processes", "regraft_packtools"} & modules


def test_one_file_imports_only_what_it_needs(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    files = {
        "ask.py": "import google.generativeai as g\n"
        "def ask():\n    return g.GenerativeModel('m').generate_content('a').text\n",
        "requirements.txt": "google-generativeai\n",
    }
    root = write(tmp_path / "p", files)
    for _ in ("fills the cache of validated packs", "counts"):
        done = subprocess.run(
            [sys.executable, "-c", LIST_MODULES, "fix", root], capture_output=True
        )
    assert b"+from google import genai" in done.stdout
    modules = set((tmp_path / "p.modules").read_text().split())
    assert not {"regraft.plan.sharing", "pathspec", "tomllib", "typing_extensions"} & modules


def test_python_m_never_imports_the_projects_modules(toy_packs, tmp_path):
    trap = "open('imported', 'w')\n"
    root = write(tmp_path / "p", {f"{name}.py": trap for name in ("typer", "json", "pluggy")})
    for args in (["--help"], ["scan", "--json"]):
        subprocess.run([sys.executable, "-m", "regraft", *args], cwd=root, check=True)
    assert not (root / "imported").exists()


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("scan", ""),
        ("scan", "a/b --json --pack x --pack=y --fail-on eligible --record"),
        ("scan", "--library=a=b --library c --module m ."),
        ("fix", "--verify --apply --apply p --no-helpers --partial --allow-dirty"),
        ("undo", "--run 1 --json --json"),
    ],
)
def test_the_quick_parser_agrees_with_typer(name, line):
    command, seen = load_command(name), []

    def spy(**values):
        seen.append(values)

    spy.__wrapped__, spy.__annotations__ = command, command.__annotations__
    assert run_with_typer({name: spy}, [name, *line.split()]) == 0
    names = list(command.__annotations__)
    defaults = dict(zip(names, command.__defaults__, strict=False))
    assert seen == [defaults | parse_quickly(command, line.split())]


@pytest.mark.parametrize("line", ["--help", "-h", "--json=1", "--pack", "a b", "-- -a", "--pack="])
def test_anything_unusual_is_left_to_typer(line):
    assert parse_quickly(load_command("scan"), line.split()) is None


def test_version_and_help(regraft):
    assert regraft("--version")[:2] == (0, f"regraft {__version__}\n".encode())
    result = regraft("--help")
    listed = [line.split()[0] for line in result.out.partition("Commands:\n")[2].splitlines()]
    assert result.code == 0 and {"scan", "fix", "undo", "fleet", "pack"} <= set(listed)
    assert regraft("sacn").code == regraft().code == 2


def test_a_bug_exits_1_with_its_trace(regraft, tmp_path, monkeypatch):
    monkeypatch.setattr("regraft.plan.survey.build_plan", lambda *args, **keywords: 1 / 0)
    result = regraft("fix", tmp_path)
    assert result.code == 1
    assert "a bug in regraft" in result.err and "ZeroDivisionError" in result.err
