"""A project's direct dependencies, and the release of each that it has now."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from packaging.version import InvalidVersion, Version

from regraft.manifests.manifest import Manifest
from regraft.plan.libraries.installed import installed_versions
from regraft.resolve.needs import Install, Need
from regraft.source.files.paths import folders_above

Basis = Literal["pinned", "locked", "installed", "allowed"]


class Dependency(NamedTuple):
    name: str
    paths: tuple[str, ...]  # The manifests that ask for it.
    specifier: str  # All that they ask of it together.
    version: str | None  # None if only a range is known.
    basis: Basis


def dependencies_of(root: Path, manifests: dict[str, Manifest]) -> list[Dependency]:
    """Where manifests disagree, the oldest release counts, since it has the most to lose."""
    written = [m for m in manifests.values() if m.kind != "lock" and not m.generated_by]
    homes = {manifest.folder for manifest in written if manifest.declarations}
    # What a tool compiled has the indirect dependencies too, so it is a last resort.
    alone = [m for m in manifests.values() if m.kind != "lock" and m.generated_by]
    asked: dict[str, list[tuple[Need, Manifest]]] = {}
    for manifest in (*written, *(m for m in alone if m.folder not in homes)):
        for need in Install((manifest.path,)).needs(manifests.get)[0]:
            if need.role == "install" and manifest.declaring(need.name):
                asked.setdefault(need.name, []).append((need, manifest))
    installed = installed_versions(root)
    dependencies = []
    for name, needs in sorted(asked.items()):
        paths = tuple(dict.fromkeys(manifest.path for _, manifest in needs))
        folders = {folder for path in paths for folder in folders_above(path)}
        near = (d for m in manifests.values() if m.folder in folders for d in m.declaring(name))
        known: dict[Basis, str | None] = {
            "pinned": _oldest(need.pinned for need, _ in needs),
            "locked": _oldest(found.specifier[2:] for found in near if found.exact),
            "installed": _oldest([installed.get(name)]),
        }
        basis: Basis = next((basis for basis, version in known.items() if version), "allowed")
        ranges = (need.specifier for need, _ in needs if need.specifier and not need.marker)
        specifier = ",".join(dict.fromkeys(ranges))
        dependencies.append(Dependency(name, paths, specifier, known.get(basis), basis))
    return dependencies


def _oldest(texts: Iterable[str | None]) -> str | None:
    versions = []
    for text in filter(None, texts):
        with suppress(InvalidVersion):
            versions.append(Version(text))
    return str(min(versions)) if versions else None
