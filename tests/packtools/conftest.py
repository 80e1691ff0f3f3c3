import shutil
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

import pytest

from regraft.cli.dispatch import run

FIXTURES = Path(__file__).parent / "fixtures"


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def regraft(capsys):
    def call(*args):
        code = run([str(arg) for arg in args])
        return Outcome(code, *capsys.readouterr())

    return call


class PackCopy:
    """A throwaway copy of the outside pack, to be broken in one way."""

    def __init__(self, project):
        self.project = project
        self.package = project / "src" / "regraft_post"

    def edit(self, name, old, new):
        path = self.package / name
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")

    def write(self, name, text):
        path = self.package / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    def line_of(self, name, text):
        lines = (self.package / name).read_text("utf-8").splitlines()
        return max(number for number, line in enumerate(lines, 1) if text in line)


@pytest.fixture
def post(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__")
    yield PackCopy(shutil.copytree(FIXTURES / "regraft-post", tmp_path / "post", ignore=ignore))
    for name in [name for name in sys.modules if name.startswith("regraft_post")]:
        del sys.modules[name]


@pytest.fixture(scope="session")
def _wheelhouse(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    for name, version in (("oldpost", "1.0"), ("newpost", "2.0"), ("newpost", "2.1")):
        source = (FIXTURES / "libraries" / f"{name}.py").read_text("utf-8")
        info = f"{name}-{version}.dist-info"
        files = {
            f"{name}.py": source + ("\nADDED_LATER = 1\n" if version == "2.1" else ""),
            f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
            f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        }
        files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
        with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            for path, text in files.items():
                wheel.writestr(path, text)
    (folder / "uv.toml").write_text(f"no-index = true\nfind-links = ['{folder}']\n")
    return folder


@pytest.fixture
def libraries(_wheelhouse, monkeypatch):
    """The outside pack's two made-up libraries, which no index is ever asked for."""
    monkeypatch.setenv("UV_CONFIG_FILE", str(_wheelhouse / "uv.toml"))
    monkeypatch.setenv("REGRAFT_CACHE_DIR", str(_wheelhouse / "cache"))
