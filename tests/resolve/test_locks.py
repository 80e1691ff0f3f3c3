"""`fix --resolve --apply` with each lock format and its real tool, on a loopback index."""

import json
import os
import re
import shlex
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
import yaml

from tests.resolve.index import LOGIN
from tests.resolve.programs import LOCK_TOOLS, LOWEST_UV, installed

pytestmark = pytest.mark.slow
PACK = yaml.safe_load((files("regraft_pypdf") / "pack.yaml").read_bytes())
TESTED = [release["version"] for release in PACK["new"]["releases"]]
PYTHON = "{}.{}".format(*sys.version_info)
PROJECT = (
    f'[project]\nname = "app"\nversion = "1"\nrequires-python = "=={PYTHON}.*"\n'
    'dependencies = ["PyPDF2", "calm"]\n'
)
UV = PROJECT + '[dependency-groups]\ndev = ["lint"]\n'
POETRY = (
    f'[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = "~{PYTHON}"\n'
    'PyPDF2 = "^3"\ncalm = "*"\n[[tool.poetry.source]]\nname = "own"\nurl = "URL"\n'
)
PDM = PROJECT + '[[tool.pdm.source]]\nname = "pypi"\nurl = "URL"\n'
PIPFILE = (
    '[[source]]\nname = "own"\nurl = "URL"\nverify_ssl = false\n[packages]\nPyPDF2 = "*"\n'
    f'calm = "*"\n[requires]\npython_version = "{PYTHON}"\n'
)
LIST = "PyPDF2\ncalm\n"
# The manifest and its text, the commands that make the locks, and the tool's own check of them.
FORMATS = {
    "uv": (
        *("pyproject.toml", UV),
        ["uv lock", "uv export -o pylock.toml", "uv export --no-dev -o requirements.txt"],
        "uv lock --check",
    ),
    "uv, dynamic version": (
        "pyproject.toml",
        UV.replace('version = "1"', 'dynamic = ["version"]')
        + '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
        ["uv lock"],
        "uv lock --check",
    ),
    "uv pip compile": (
        *("requirements.in", LIST),
        [
            "uv pip compile --generate-hashes requirements.in -o requirements.txt",
            "uv pip compile requirements.in -o pylock.toml",
        ],
        "uv pip install --dry-run --require-hashes --index-url URL -r requirements.txt",
    ),
    "poetry": (
        *("pyproject.toml", POETRY),
        ["poetry lock", "poetry export -f requirements.txt -o requirements.txt"],
        "poetry check --lock",
    ),
    "pdm": ("pyproject.toml", PDM, ["pdm lock"], "pdm lock --check"),
    "pipenv": ("Pipfile", PIPFILE, ["pipenv lock"], "pipenv verify"),
    "pip-compile": (
        *("src/requirements.in", LIST),
        [
            "pip-compile --no-emit-index-url --strip-extras src/requirements.in",
            "pip-compile --generate-hashes --no-emit-index-url -o src/req.txt src/requirements.in",
        ],
        "uv pip install --dry-run --require-hashes --index-url URL -r src/req.txt",
    ),
}
BACKEND = """
import os
def prepare_metadata_for_build_editable(folder, config_settings=None):
    open("../ran", "w")
    os.mkdir(f"{folder}/app-1.dist-info")
    needs = __import__("tomllib").load(open("pyproject.toml", "rb"))["project"]["dependencies"]
    lines = ["Metadata-Version: 2.1", "Name: app", "Version: 1"]
    lines += [f"Requires-Dist: {need}" for need in needs]
    open(f"{folder}/app-1.dist-info/METADATA", "w").write("\\n".join(lines))
    return "app-1.dist-info"
"""


@pytest.fixture(scope="module")
def tools():
    """The folders of the lock tools, and of the lowest uv."""
    return [installed(*pins) for pins in LOCK_TOOLS.values()], installed(f"uv=={LOWEST_UV}")


class Project:
    def __init__(self, root, index):
        self.root, self.index = root, index

    def write(self, files):
        for path, text in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_text(text.replace("URL", self.index.url))

    def shell(self, command):
        words = shlex.split(command.replace("URL", self.index.url))
        variables = os.environ | {"VIRTUAL_ENV": str(self.root.parent / "environment")}
        done = subprocess.run(words, cwd=self.root, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    def regraft(self, *words):
        command = [sys.executable, "-m", "regraft", *words, str(self.root), "--json"]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.stdout, done.stderr
        self.printed = done.stdout + done.stderr
        notices = json.loads(done.stdout).get("notices", [])
        return done.returncode, {n["path"]: n for n in notices if "_file_" in n["code"]}

    def files(self):
        found = (p for p in self.root.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
        return {
            path.relative_to(self.root).as_posix(): path.read_text()
            for path in found
            if ".regraft" not in path.parts
        }

    def lock(self, name):
        """Returns the files that the tools made."""
        manifest, text, commands, _ = FORMATS[name]
        self.write({manifest: text})
        before = self.files()
        for command in commands:
            self.shell(command)
        self.publish()
        return [path for path in self.files() if path not in before and path[0] != "."]

    def publish(self):
        """Add the release that the new library needs, and two that nothing should move to."""
        for pin in ("shared==1.2", "shared==1.9", "calm==1.1"):
            self.index.wheel(pin)
        caches = self.root.parent / "caches"
        if caches.exists():
            caches.rename(caches.with_name(f"old-{len(os.listdir(caches.parent))}"))
        (self.root.parent / "ran").unlink(missing_ok=True)


@pytest.fixture
def project(tools, index, tmp_path, monkeypatch):
    folders = [*tools[0], Path(sys.executable).parent, os.environ["PATH"]]
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, folders)))
    monkeypatch.setenv("PDM_CHECK_UPDATE", "0")
    index.wheel("PyPDF2==3.0.1", "gone", "shared")
    for version in [*TESTED, "99.0"]:
        index.wheel(f"pypdf=={version}", "brought", "shared>=1.2")
    for name in ("gone", "brought", "calm", "lint", "shared"):
        index.wheel(f"{name}==1.0")
    made = Project(tmp_path / "project", index)
    made.write({"uv.toml": 'index-url = "URL"'})  # uv leaves its index out of a header.
    made.write({".python-version": PYTHON})
    made.write({"src/main.py": "from PyPDF2 import PdfReader\n", "backend.py": BACKEND})
    made.shell(f"uv venv --no-project --python {shlex.quote(sys.executable)} ../environment")
    return made


def refreshes(project, name):
    locks = project.lock(name)
    before = project.files()
    status, notices = project.regraft("fix", "--resolve", "--apply")
    assert {path: n["code"] for path, n in notices.items()} == dict.fromkeys(
        locks, "lock_file_refreshed"
    ), notices
    assert status == 0
    assert not (project.root.parent / "ran").exists()
    after = project.files()
    assert after.keys() == before.keys()
    for path in locks:
        text = after[path].lower()
        assert "brought" in text and "gone" not in text and "pypdf2" not in text, path
        assert TESTED[-1] in text and "99.0" not in text, path
        assert "calm-1.1" not in text and "==1.1" not in text and '"1.1"' not in text, path
        assert re.search(r'(==|")1\.2\b', text) and not re.search(r'(==|")1\.9\b', text), path
        assert ("lint" in text) == ("lint" in before[path])
        assert "regraft-" not in text and "0+dynamic" not in text
        header = [line for line in before[path].splitlines() if line.startswith("#")]
        assert [line for line in after[path].splitlines() if line.startswith("#")] == header
    project.shell(FORMATS[name][3])
    assert project.regraft("undo")[0] == 0
    assert project.files() == before


@pytest.mark.parametrize("name", FORMATS)
def test_the_lock_is_refreshed_and_undone(project, name):
    refreshes(project, name)


@pytest.mark.parametrize("name", ["uv", "uv pip compile"])
def test_with_the_lowest_uv(project, tools, name, monkeypatch):
    monkeypatch.setenv("PATH", str(tools[1]), prepend=os.pathsep)
    refreshes(project, name)


@pytest.mark.parametrize("name", [*LOCK_TOOLS, "uv", "uv pip compile", "lowest uv"])
def test_no_tool_builds_a_package(project, tools, name, tmp_path, monkeypatch):
    if name == "lowest uv":
        monkeypatch.setenv("PATH", str(tools[1]), prepend=os.pathsep)
    manifest, text, commands, _ = FORMATS[name.removeprefix("lowest ")]
    project.write({manifest: text})
    project.shell(commands[0])
    project.publish()
    project.index.source("raw==1.0", tmp_path / "ran")
    text = text.replace('"calm"]', '"calm", "raw"]').replace("calm\n", "calm\nraw\n")
    project.write({manifest: text.replace('calm = "*"', 'calm = "*"\nraw = "*"')})
    status, notices = project.regraft("fix", "--resolve", "--apply")
    (notice,) = notices.values()
    assert "would have to build a package" in notice["message"]
    assert status == 4 and notice["work_left"] and notice["command"]
    assert not (tmp_path / "ran").exists()


def test_a_locked_release_with_no_wheel_for_a_later_python_stays(project):
    project.index.wheel("fast==1.0", tag=f"cp{PYTHON.replace('.', '')}-none-any")
    text = PROJECT.replace(f"=={PYTHON}.*", f">={PYTHON}").replace("calm", "fast")
    project.write({"pyproject.toml": text})
    project.shell("uv lock")
    project.index.wheel("fast==1.1")
    project.publish()
    assert project.regraft("fix", "--resolve", "--apply")[0] == 0
    assert 'name = "fast"\nversion = "1.0"' in project.files()["uv.lock"]


def test_a_lock_that_an_earlier_run_left_behind(project):
    project.lock("uv pip compile")
    assert project.regraft("fix", "--apply")[0] == 4
    assert project.regraft("fix", "--resolve", "--apply")[0] == 0
    assert "pypdf2" not in project.files()["pylock.toml"]


def test_a_projects_hooks_and_settings_do_nothing(project, tmp_path):
    project.lock("pdm")
    ran = (tmp_path / "ran").as_posix()
    hooks = f'[tool.pdm.scripts]\npre_lock = "touch {ran}"\n'
    hooks += f'[tool.pdm.options]\nlock = ["-L", "{ran}"]\n'
    project.write({"pyproject.toml": PDM + hooks, "pdm.toml": f'cache_dir = "{ran}"\n'})
    assert project.regraft("fix", "--resolve", "--apply")[0] == 0
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("pip-compile --pip-args=--log=x requirements.in", "has --pip-args"),
        ("uv pip compile requirements.in -o ../out.txt", "outside the project"),
        ("uv pip compile requirements.in --python ./main.py", "has --python"),
        ("uv pip compile requirements.in; touch ../ran", "outside the project"),
    ],
)
def test_a_header_is_not_obeyed(project, command, cause, tmp_path):
    pins = f"# autogenerated by\n#    {command}\npypdf2==3.0.1\n"
    project.write({"requirements.in": LIST, "requirements.txt": pins})
    project.publish()
    status, notices = project.regraft("fix", "--resolve", "--apply")
    assert status == 4 and cause in notices["requirements.txt"]["message"]
    assert "; touch" not in notices["requirements.txt"]["command"]
    assert not {"ran", "out.txt"} & set(os.listdir(tmp_path))


def test_a_missing_tool_is_a_todo_and_a_dry_run_starts_none(project, monkeypatch, tmp_path):
    project.write({"pyproject.toml": POETRY, "poetry.lock": ""})
    project.publish()
    monkeypatch.setenv("PATH", str(tmp_path))
    for flags, said in (((), False), (("--apply",), True)):
        status, notices = project.regraft("fix", "--resolve", *flags)
        notice = notices["poetry.lock"]
        assert (status, notice["code"], notice["command"]) == (4, "lock_file_stale", "poetry lock")
        assert ("poetry is not installed" in notice["message"]) == said


def test_the_users_login_is_neither_written_nor_printed(project, monkeypatch):
    project.write({"requirements.in": LIST})
    project.shell("pip-compile --strip-extras requirements.in")
    project.publish()
    text = project.files()["requirements.txt"]
    project.write({"requirements.txt": text.replace(f"--index-url {project.index.url}\n", "")})
    monkeypatch.setenv("PIP_INDEX_URL", f"http://{LOGIN}@{project.index.host}/private/simple")
    assert project.regraft("fix", "--resolve", "--apply")[0] == 0
    assert "s3cr3t" not in project.printed + str(project.files())
