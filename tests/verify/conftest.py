import json
import textwrap
from typing import NamedTuple

import pytest

from regraft.cli.dispatch import run


class Result(NamedTuple):
    exit: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def verdict(self):
        return self.json.get("verification") or self.json["verdicts"][-1]


class Project:
    """A folder, and regraft's commands on it."""

    def __init__(self, root, capfd):
        self.root = root
        self._capfd = capfd

    def write(self, files):
        for path, text in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return self

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def regraft(self, command, *flags):
        self._capfd.readouterr()
        result = Result(run([command, str(self.root), *flags]), *self._capfd.readouterr())
        assert result.exit != 1, result.err
        return result

    @property
    def run_folder(self):
        return max(path for path in (self.root / ".regraft/runs").iterdir() if path.is_dir())


@pytest.fixture
def new_project(tmp_path, capfd, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))

    def make(name, files=None):
        (tmp_path / name).mkdir()
        return Project(tmp_path / name, capfd).write(files or {})

    return make
