"""Which files are the project's: git's answer, or a walk where git has none."""

from __future__ import annotations

import os
import posixpath
import re
import stat
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from regraft.findings import Skipped
from regraft.source.files.git import GitError, git, git_paths, in_repository
from regraft.source.files.paths import folders_above
from regraft.source.files.patterns import excluder

PYTHON_SUFFIXES = (".py", ".pyw", ".pyi", ".wsgi", ".ipynb")

_SHEBANG = rb"(?:\xef\xbb\xbf)?#![^\r\n]*(?:\bpython|\bpypy|\bipython|\b(?:uv|pipx) +run\b)"
_MANIFEST_ENDINGS = (".txt", ".in", ".toml", ".cfg", ".yml", ".yaml", ".lock", "pipfile")
NEVER_THE_PROJECTS = frozenset(
    {".git", ".hg", ".svn", ".regraft", ".venv", ".tox", ".nox", ".eggs", "__pypackages__"}
    | {"site-packages", "dist-packages", "node_modules", "__pycache__"}
    | {".mypy_cache", ".pytest_cache", ".ruff_cache"}
)
_ENVIRONMENT_PARTS = frozenset({"bin", "scripts", "lib", "lib64", "include", "share", "etc"})
_UNTRACKED, _NOT_CHECKED_OUT = "?", "S"  # Tags of `git ls-files -t`.
_JUNCTION = 0xA0000003  # IO_REPARSE_TAG_MOUNT_POINT


class Listing(NamedTuple):
    paths: list[str]
    skipped: list[Skipped]


def list_files(root: Path, exclude: Sequence[str] = ()) -> Listing:
    """The project's regular files, sorted and relative with `/`, and what was passed over."""
    lister = _Lister(root, exclude)
    entries = _ask_git(root)
    if entries:
        lister.add_from_git(entries)
    else:
        lister.walk()
    return Listing(sorted(lister.paths), sorted(lister.skipped))


def is_link(status: os.stat_result) -> bool:
    """Whether an `lstat` result is that of a symbolic link or a Windows junction."""
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION


def starts_a_script(data: bytes) -> bool:
    return re.match(_SHEBANG, data[:200]) is not None


def _is_python(file: str) -> bool:
    if file.lower().endswith(PYTHON_SUFFIXES):
        return True
    if "." in os.path.basename(file) or not os.path.isfile(file) or not os.access(file, os.R_OK):
        return False
    with open(file, "rb") as stream:
        return starts_a_script(stream.read(200))


def _ask_git(root: Path) -> dict[str, str]:
    """Each path and git's tag for it. Empty also in a folder that its repository ignores."""
    if not in_repository(root):
        return {}
    try:
        entries = git_paths(root, "ls-files", "-zt", "--cached", "--others", "--exclude-standard")
    except GitError:
        return {}
    return {entry[2:].rstrip("/"): entry[0] for entry in entries if entry[2:] != "./"}


def _might_hold_a_use(path: str) -> bool:
    return path.lower().endswith(PYTHON_SUFFIXES + _MANIFEST_ENDINGS)


class _Lister:
    def __init__(self, root: Path, exclude: Sequence[str]) -> None:
        self.paths: list[str] = []
        self.skipped: list[Skipped] = []
        self._root = os.path.join(os.path.realpath(root), "")
        self._excluded = excluder(exclude)
        self._prunes = not any(pattern.startswith("!") for pattern in exclude)
        self._open: dict[tuple[str, bool], bool] = {("", False): True, ("", True): True}
        self._tags: Mapping[str, str] = {}
        self._seen: dict[str, os.stat_result | None] = {}

    def walk(self) -> None:
        folders = [""]
        while folders:
            folder = folders.pop()
            try:
                names = os.listdir(self._root + folder)
            except OSError as error:
                self._skip(folder or ".", "unreadable", error.strerror or "", work_left=True)
                continue
            if folder and ".git" in names:
                self._skip_repository(folder)
                continue
            for name in names:
                path = f"{folder}/{name}" if folder else name
                if self._add(path) and self._may_enter(path, tracked=False):
                    folders.append(path)

    def add_from_git(self, tags: Mapping[str, str]) -> None:
        self._tags = tags
        absent: dict[str, bool] = {}  # Each outermost missing path, and whether it is work left.
        for path, tag in tags.items():
            if tag == _NOT_CHECKED_OUT and not os.path.lexists(self._root + path):
                if not self._excluded(path) and NEVER_THE_PROJECTS.isdisjoint(path.split("/")):
                    top = self._outermost_missing(path)
                    absent[top] = absent.get(top) or _might_hold_a_use(path)
            elif (
                self._may_enter(path.rpartition("/")[0], tracked=tag != _UNTRACKED)
                and self._add(path)
                and os.path.lexists(f"{self._root}{path}/.git")
            ):
                self._skip_repository(path)
        for path, work_left in absent.items():
            self._skip(path, "not_checked_out", "outside the sparse checkout", work_left=work_left)

    def _outermost_missing(self, path: str) -> str:
        folders = folders_above(path)[:-1]
        return next((f for f in reversed(folders) if self._status(f) is None), path)

    def _add(self, path: str) -> bool:
        """List or report one path. True if it is a folder, which is the caller's to handle."""
        if path.rpartition("/")[2] in NEVER_THE_PROJECTS:
            return False
        status = self._status(path)
        if status is None:
            return False
        if stat.S_ISDIR(status.st_mode):
            return True
        if self._excluded(path):
            return False
        if not stat.S_ISREG(status.st_mode):
            self._skip(path, "not_a_file", "a pipe, socket or device")
        elif not path.isprintable() and re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", path):
            detail = "its name is not UTF-8 or holds a control character"
            self._skip(path, "unusable_name", detail, work_left=_might_hold_a_use(path))
        else:
            self.paths.append(path)
        return False

    def _status(self, path: str) -> os.stat_result | None:
        """None for a path that is gone, a link or hidden from us. The last two are reported."""
        if path not in self._seen:
            self._seen[path] = None
            try:
                status = os.lstat(self._root + path)
            except (FileNotFoundError, NotADirectoryError):
                return None
            except OSError as error:
                self._skip(path, "unreadable", error.strerror or "", work_left=True)
                return None
            if is_link(status):
                self._skip_link(path)
            else:
                self._seen[path] = status
        return self._seen[path]

    def _may_enter(self, folder: str, tracked: bool) -> bool:
        known = self._open.get((folder, tracked))
        if known is None:
            parent, _, name = folder.rpartition("/")
            known = self._open[folder, tracked] = (
                self._may_enter(parent, tracked)
                and name not in NEVER_THE_PROJECTS
                and not (self._prunes and self._excluded(folder))
                and self._status(folder) is not None
                and not self._is_environment(folder, tracked)
            )
        return known

    def _is_environment(self, folder: str, tracked: bool) -> bool:
        # People do run `python -m venv .`, or keep their code in the environment's folder. So in
        # the root, and for tracked files, only the folders that the environment made are left out.
        parent, _, name = folder.rpartition("/")
        if name.lower() in _ENVIRONMENT_PARTS and self._has(parent, "pyvenv.cfg"):
            if (
                tracked
                and self._tags.get(posixpath.join(parent, "pyvenv.cfg"), _UNTRACKED) == _UNTRACKED
            ):
                return False  # The environment was not committed, so this file is not of it.
            if name == "scripts":  # Windows makes `Scripts`, or fills a folder that was there.
                return self._has(folder, "activate")
            return bool(parent) or name.lower() != "lib"
        return self._has(folder, "conda-meta") or (not tracked and self._has(folder, "pyvenv.cfg"))

    def _has(self, folder: str, name: str) -> bool:
        return os.path.lexists(os.path.join(self._root, folder, name))

    def _skip_link(self, path: str) -> None:
        target = os.path.realpath(self._root + path)
        if not os.path.exists(target):
            self._skip(path, "symlink", "its target does not exist")
        elif os.path.join(target, "").startswith(self._root):
            unread = path.lower().endswith(".py") and not _is_python(target)
            self._skip(path, "symlink", "its target is in the project", work_left=unread)
        elif not self._has(target, "pyvenv.cfg"):
            unread = os.path.isdir(target) or _might_hold_a_use(path)
            self._skip(path, "symlink", "its target is outside the project", work_left=unread)

    def _skip_repository(self, path: str) -> None:
        # A declared submodule is somebody's other project. A stray clone may well be this one's.
        detail = "a repository of its own: run regraft inside it"
        declared = self._tags.get(path, _UNTRACKED) != _UNTRACKED and (
            os.path.normpath(self._root + path) in self._submodules
        )
        self._skip(path, "submodule", detail, work_left=not declared)

    @cached_property
    def _submodules(self) -> set[str]:
        """The full paths that `.gitmodules` declares. `git add` of a clone declares nothing."""
        root = Path(self._root)
        try:
            top = os.fsdecode(git(root, "rev-parse", "--show-toplevel")).rstrip("\r\n")
            rows = git_paths(root, "config", "-z", f"--file={top}/.gitmodules", "--list")
        except GitError:
            return set()
        pairs = (row.partition("\n") for row in rows)
        return {
            os.path.normpath(f"{top}/{path}") for key, _, path in pairs if key.endswith(".path")
        }

    def _skip(self, path: str, reason: str, detail: str, *, work_left: bool = False) -> None:
        if not self._excluded(path):
            shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in path)
            self.skipped.append(Skipped(shown, reason, detail, work_left))
