"""Take all that differs from a git revision for one migration, whoever made it."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from regraft.manifests.manifest import kind_of
from regraft.runs.paths import project_file
from regraft.runs.refusal import RunRefused
from regraft.source.files.git import GitError, git, git_paths, in_repository
from regraft.source.files.listing import list_files
from regraft.source.files.paths import module_stem
from regraft.verify.copies import as_before, content, files_under
from regraft.verify.errors import CannotRun
from regraft.verify.libraries import imports_library
from regraft.verify.migration import Migration

if TYPE_CHECKING:
    from regraft.packs.pack import Pack

_AS_STORED = "--no-replace-objects"  # No filter runs either: the repository's settings name them.
_LFS_POINTER = b"version https://git-lfs"


def since_revision(
    root: Path, revision: str, packs: Sequence[Pack], shared: Collection[str] = ()
) -> Migration:
    """`shared` are paths that both sides get although the revision lacks them.

    Raises `CannotRun` if git does not know the revision.
    """
    commit = _commit(root, revision)
    files = {path: root / path for path in list_files(root).paths}
    try:
        blobs = _blobs(root, commit)
        originals: dict[str, bytes | None] = {
            path: data
            for path, blob in blobs.items()
            if (data := _if_changed(root, blob, files.get(path))) is not None
        }
        tracked = set(git_paths(root, "ls-files", "-z", "--cached"))
    except GitError as error:
        raise CannotRun(f"git cannot read {revision}: {error}") from error
    if not blobs:
        raise CannotRun(f"this folder has no file in {revision}")
    added = files.keys() - blobs.keys() - {p for name in shared for p in files_under(root, name)}
    added = set(filter(lambda path: _is_plain(root, path), added))
    originals |= dict.fromkeys(added & tracked)
    originals |= dict.fromkeys(_part_of_the_change(added - tracked, originals, files))
    trees = (files, as_before(files, originals))
    used = [
        pack
        for pack in packs
        if pack.spec.get("behaviour", {}).get("standin")
        and any(imports_library(tree, pack.spec, side) for tree in trees for side in ("old", "new"))
    ]
    return Migration(root, dict(sorted(originals.items())), used, commit)


def _commit(root: Path, revision: str) -> str:
    if not in_repository(root):
        raise CannotRun("the project is not in a git repository")
    try:
        name = git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except (GitError, ValueError) as error:
        shallow = " A shallow clone may need to fetch it first."
        raise CannotRun(f"git knows no such revision.{shallow}") from error
    return name.decode().strip()


def _blobs(root: Path, commit: str) -> dict[str, str]:
    """The id of each regular file, by its path from the project's root."""
    entries = (
        entry.split("\t", 1) for entry in git_paths(root, _AS_STORED, "ls-tree", "-rz", commit)
    )
    return {
        path: fields.split()[2]
        for fields, path in entries
        if fields.startswith("100") and _is_plain(root, path)
    }


def _is_plain(root: Path, path: str) -> bool:
    try:
        return bool(project_file(root, path))
    except RunRefused:
        return False


def _if_changed(root: Path, blob: str, file: Path | None) -> bytes | None:
    """The revision's bytes, unless a checkout of them gave the file as it is."""
    now = content(file) if file else None
    if now is not None:
        algorithm = "sha1" if len(blob) == 40 else "sha256"
        if hashlib.new(algorithm, b"blob %d\0%b" % (len(now), now)).hexdigest() == blob:
            return None
    data = git(root, _AS_STORED, "cat-file", "blob", blob)
    if now is not None and (data.startswith(_LFS_POINTER) or now.replace(b"\r\n", b"\n") == data):
        return None
    return data


def _part_of_the_change(
    untracked: Collection[str], changed: Collection[str], files: Mapping[str, Path]
) -> set[str]:
    """The manifests, and the modules that a changed file imports. The rest is input or drivers."""
    found = {path for path in untracked if kind_of(path)}
    readers = [path for path in changed if path in files]
    while readers:
        text = content(files[readers.pop()]).decode(errors="replace")
        words = set(re.findall(r"\w+", " ".join(re.findall(r"(?m)^.*\bimport\b.*$", text))))
        for path in set(untracked) - found:
            module = os.path.basename(module_stem(path))
            if path.endswith(".py") and module in words:
                found.add(path)
                readers.append(path)
    return found
