"""Declare what the code needs, where no old requirement shows the place for it."""

from __future__ import annotations

import re

from regraft.findings import Notice
from regraft.manifests.declaration import Declaration
from regraft.manifests.editing import Edit, Wanted
from regraft.manifests.inventory import Inventory
from regraft.manifests.job import Job, ManifestResult
from regraft.manifests.libraries import Libraries
from regraft.manifests.manifest import Manifest
from regraft.manifests.planning.notices import install_command, lock_notices
from regraft.manifests.planning.project import Project
from regraft.manifests.planning.rewriter import edited
from regraft.source.files.paths import folders_above
from regraft.source.files.tree import Tree

_MAIN = r"pyproject\.toml|setup\.(py|cfg)|Pipfile|requirements\.(txt|in)"


def plan_addition(tree: Tree, pack: str, need: Declaration, code: frozenset[str]) -> ManifestResult:
    """Add `need` to the main list of requirements that is nearest to each file of `code`."""
    libraries = Libraries.of(need.name)
    inventory = Inventory(tree, libraries, code)
    inventory.load_called(_MAIN)
    old, new = libraries.old_spec, libraries.new_spec
    project = Project(
        Job(pack, old, new, True, code, frozenset(), False, lambda *_: None), inventory
    )
    lists = [m for m in inventory.manifests.values() if not m.hashed and any(_installed(m))]
    homes = {inventory.home(manifest.path) for manifest in lists}
    nearest = {next((f for f in folders_above(path) if f in homes), None) for path in code}
    marker = need.marker.replace('"', "'")
    wanted, changes = Wanted(need.name, need.specifier, need.extras, marker), {}
    is_missing = None in nearest
    for manifest in (m for m in lists if inventory.home(m.path) in nearest):
        declared = [found for found in _installed(manifest) if found.name == need.name]
        if declared and all(found.range.within(need.range) for found in declared):
            continue
        edit = _narrowed(declared[0], need) if declared else _appended(manifest, wanted)
        if not edit or not (after := edited(manifest, [edit], libraries)):
            is_missing = True
            continue
        changes[manifest.path] = after.raw
        message = f"{'Added' if edit.keep else 'Moved to'} {edit.write[0]}, which the code needs."
        at, warnings = edit.declaration.name_at, ("dependency_added",)
        project.findings.append(
            project.job.finding(manifest, at, need.name, message=message, warnings=warnings)
        )
    notices = lock_notices(project, set(changes)) if changes else []
    if is_missing:
        message = f"No manifest declares {wanted}, which {min(code)} needs."
        command = install_command(project, f'"{wanted}"')
        has_manifest = any(re.fullmatch(_MAIN, m.name) for m in inventory.manifests.values())
        notices.append(Notice("library_not_declared", message, pack, None, command, has_manifest))
    return ManifestResult(project.findings, changes, notices)


def _installed(manifest: Manifest) -> list[Declaration]:
    """What every installation gets. A list that a main one includes counts as a part of it."""
    found = (d for d in manifest.declarations if d.role == "install" and not d.optional)
    return [d for d in found if not d.section.startswith("command ")]


def _appended(manifest: Manifest, wanted: Wanted) -> Edit | None:
    """It is written after the last plain requirement, and in its style."""
    plain = [
        found
        for found in _installed(manifest)
        if found.separator in (",", "\n") and found.style in ("pep508", "table", "poetry")
        if not (found.marker or found.obstacle or "{" in manifest.text[slice(*found.item)])
    ]
    return Edit(plain[-1], (wanted,), keep=True) if plain else None


def _narrowed(declared: Declaration, need: Declaration) -> Edit | None:
    if declared.obstacle or not declared.range.overlaps(need.range):
        return None
    specifier = ",".join(filter(None, (declared.specifier, need.specifier)))
    return Edit(declared, (Wanted(declared.name, specifier, declared.extras),))
