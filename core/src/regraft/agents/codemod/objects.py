"""Read commits as git stores them: no hook, filter or replacement comes between."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from regraft.source.files.git import git, git_paths

_AS_STORED = "* -text -eol -filter -ident -working-tree-encoding\n"


class Commit(NamedTuple):
    id: str
    parents: list[str]
    message: str


class Difference(NamedTuple):
    status: str  # A, D, M or T, as in `git diff --raw`.
    same_mode: bool
    blob: str
    mode: str


def git_line(root: Path, *arguments: str) -> str:
    return os.fsdecode(git(root, "--no-replace-objects", *arguments)).removesuffix("\n")


def read_commit(root: Path, name: str) -> Commit:
    raw = git(root, "--no-replace-objects", "cat-file", "commit", name).decode(errors="replace")
    header, _, message = raw.partition("\n\n")
    parents = [line[7:] for line in header.split("\n") if line.startswith("parent ")]
    return Commit(name, parents, message)


def differences(root: Path, commit: Commit) -> dict[str, Difference]:
    """Every path, from the repository's top, that is not as in the first parent."""
    options = ("-r", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=none")
    top = Path(git_line(root, "rev-parse", "--show-toplevel"))
    words = git_paths(
        top, "--no-replace-objects", "diff-tree", *options, *commit.parents, commit.id
    )
    found = {}
    for entry, path in zip(words[::2], words[1::2], strict=True):
        old_mode, new_mode, _, blob, status = entry.removeprefix(":").split()
        found[path] = Difference(status, old_mode == new_mode, blob, new_mode)
    return found


def blob_id(data: bytes, like: str) -> str:
    """The id that git gives these bytes, in a repository with ids such as `like`."""
    return hashlib.new(_algorithm(like), b"blob %d\0%b" % (len(data), data)).hexdigest()


def check_out(root: Path, commit: str, folder: Path) -> None:
    """Make the empty `folder` a repository of its own that holds the commit's files."""
    objects = root / git_line(root, "rev-parse", "--git-path", "objects")
    git(folder, "init", "-q", "--template=", f"--object-format={_algorithm(commit)}")
    (folder / ".git/objects/info/alternates").write_bytes(os.fsencode(objects.resolve()) + b"\n")
    (folder / ".git/info").mkdir(exist_ok=True)
    (folder / ".git/info/attributes").write_text(_AS_STORED, "ascii")
    git(folder, "-c", f"core.hooksPath={os.devnull}", "read-tree", "--reset", "-u", commit)


def _algorithm(name: str) -> str:
    return "sha1" if len(name) == 40 else "sha256"
