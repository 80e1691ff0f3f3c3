"""Projects, two small packs and a way to run commands, for the tests of the command line."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import jsonschema
import pytest

from regraft.cli.dispatch import run

REPOSITORY = Path(__file__).parents[2]
TOY_PACKS = Path(__file__).parent / "fixtures" / "site"
KEY = "sk-" + "Dummy0Key1For2Tests3Only4567"

READY = {
    "app.py": "import acme_old\n\nprint(acme_old.fetch('a'))\n",
    "requirements.txt": "acme-old==1.0\n",
}
HELD = READY | {"wire.py": "import acme_old\n\nacme_old.telnet('host')\n"}


class Result(NamedTuple):
    code: int
    raw: bytes
    err: str

    @property
    def out(self):
        return self.raw.decode()

    @property
    def json(self):
        return json.loads(self.raw)


@pytest.fixture
def toy_packs(monkeypatch, tmp_path, tmp_path_factory):
    """Installs the packs `acme` and `solo`, for this process and its children."""
    monkeypatch.syspath_prepend(TOY_PACKS)
    monkeypatch.setenv("PYTHONPATH", str(TOY_PACKS))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    # Children start several times faster from bytecode, which is kept out of the checkout.
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))
    for name in ("FORCE_COLOR", "NO_COLOR", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def regraft(toy_packs, capfdbinary):
    def invoke(*args):
        capfdbinary.readouterr()
        code = run([str(arg) for arg in args])
        out, err = capfdbinary.readouterr()
        return Result(code, out, err.decode())

    return invoke


def outside_tool(name, purpose):
    """A program that PyPI does not supply. Only `.ci/run` insists on it."""
    if found := shutil.which(name):
        return found
    stop = pytest.fail if os.environ.get("REGRAFT_ALL_CHECKS") else pytest.skip
    return stop(f"needs {name} {purpose}")


def write(root, files):
    root.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def snapshot(root):
    """Every file but git's and regraft's own."""
    paths = (path.relative_to(root) for path in root.rglob("*") if path.is_file())
    kept = (path for path in paths if not {".git", ".regraft"} & set(path.parts))
    return {path.as_posix(): (root / path).read_bytes() for path in kept}


def git(root, *args, input=None):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
    done = subprocess.run(
        ["git", *identity, *args], cwd=root, input=input, capture_output=True, env=environment
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def commit(root):
    git(root, "init", "-q")
    git(root, "add", "-A")
    git(root, "commit", "-qm", "Start")
    return root


def conforms(document, schema):
    published = json.loads((REPOSITORY / "docs" / "schemas" / f"{schema}.json").read_bytes())
    jsonschema.validate(document, published)
    return True


def notebook(*cells):
    listed = [
        {"cell_type": "code", "metadata": {}, "outputs": [], "source": cell.splitlines(True)}
        for cell in cells
    ]
    title = {"cell_type": "markdown", "metadata": {"source": "elsewhere"}, "source": ["# Title"]}
    return json.dumps({"cells": [title, *listed], "metadata": {}, "nbformat": 4}, indent=1)
