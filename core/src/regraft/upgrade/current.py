"""Which release of a library a project's code was written for."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from regraft.manifests.declaration import Declaration, normalise
from regraft.manifests.declared import manifests_of, read_manifest
from regraft.manifests.manifest import Manifest
from regraft.source.files.git import GitError, git, in_repository
from regraft.source.files.tree import Tree

_COMMITS = 20  # How far back an earlier pin is looked for.


class Declared(NamedTuple):
    """What a project's manifests say of one distribution."""

    name: str
    manifests: list[Manifest]  # All that name it, the nearest to the root first.

    @property
    def declarations(self) -> list[Declaration]:
        name = normalise(self.name)
        return [d for manifest in self.manifests for d in manifest.declarations if d.name == name]

    @property
    def specifier(self) -> str | None:
        """The lowest exact pin or locked version if there is one, or else a range with a bound."""
        pins = sorted((d for d in self.declarations if d.exact), key=lambda d: d.range.low)
        found = sorted(pins or self.declarations, key=lambda d: d.role == "locked")
        return next((declaration.specifier for declaration in found if declaration.specifier), None)

    def earlier(self, root: Path) -> Iterator[Declared]:
        """The same manifests in each commit that changed them, the latest first."""
        paths = [manifest.path for manifest in self.manifests]
        if not (paths and in_repository(root)):
            return
        try:
            log = git(
                root, "--literal-pathspecs", "log", f"-{_COMMITS}", "--format=%H", "--", *paths
            )
        except GitError:
            return
        for commit in log.decode().split():
            yield Declared(self.name, list(_in_commit(root, commit, paths)))


def declared(tree: Tree, name: str) -> Declared:
    manifests = sorted(manifests_of(tree).values(), key=lambda found: found.path.count("/"))
    return Declared(name, [found for found in manifests if Declared(name, [found]).declarations])


def _in_commit(root: Path, commit: str, paths: list[str]) -> Iterator[Manifest]:
    for path in paths:
        try:
            yield read_manifest(path, git(root, "cat-file", "blob", f"{commit}:./{path}"))
        except GitError:
            continue  # It came later.
