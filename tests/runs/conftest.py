import os
import stat

import pytest

from regraft.findings import FileChange
from regraft.runs.apply import Contents, apply


class Project:
    """Three files, and the change that a plan would make to them."""

    contents = Contents("fix", 0, {"format": 1}, "# Report\n", b"patch\n")
    changes = (
        FileChange("app.py", b"import old\r\n", b"import new\r\n"),
        FileChange("bin/my töol", b"#!/usr/bin/python\nold", b"#!/usr/bin/python\nnew"),
        FileChange("requirements.txt", "old".encode("utf-16"), "new".encode("utf-16")),
    )

    def __init__(self, root):
        self.root = root
        (root / "bin").mkdir(parents=True)
        for change, mode in zip(self.changes, (0o640, 0o755, 0o444), strict=True):
            (root / change.path).write_bytes(change.before)
            (root / change.path).chmod(mode)
        self.before = self.files()
        self.after = {path: (after, self.before[path][1]) for path, _, after in self.changes}

    def create(self, path, data):
        """Add a new file to the plan. It gets the mode that any new file would."""
        (self.root / path).write_bytes(data)
        self.after[path] = self.files()[path]
        (self.root / path).unlink()
        self.changes = (*self.changes, FileChange(path, None, data))

    def apply(self, **options):
        return apply(self.root, self.changes, self.contents, **options)

    def files(self):
        """The bytes and mode of everything outside .git and .regraft."""
        found = {}
        for folder, folders, names in os.walk(self.root):
            folders[:] = set(folders) - {".git", ".regraft"}
            for file in (self.root / folder / name for name in names):
                path = file.relative_to(self.root).as_posix()
                found[path] = file.read_bytes(), stat.S_IMODE(file.stat().st_mode)
        return found


@pytest.fixture(autouse=True)
def own_signing_key(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture
def new_project(tmp_path):
    return lambda name: Project(tmp_path / str(name))


@pytest.fixture
def project(new_project):
    return new_project("project")
