"""Bring a project's manifests in line with what became of its code."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from regraft.findings import Finding
from regraft.manifests.editing import Edit, apply_edits
from regraft.manifests.inventory import Inventory
from regraft.manifests.job import Job, ManifestResult
from regraft.manifests.libraries import Libraries
from regraft.manifests.manifest import Manifest
from regraft.source.files.tree import Tree

__all__ = ["Job", "ManifestResult", "plan_manifests"]


def plan_manifests(tree: Tree, job: Job) -> ManifestResult:
    libraries = Libraries(job.old, job.new)
    inventory = Inventory(tree, libraries, job.migrated | job.held)
    inventory.load_declaring()
    named = (m.problem or m.declaring(libraries.old) for m in inventory.manifests.values())
    if not inventory.code and not any(named):
        return ManifestResult([], {}, [])
    # Most runs end above for all packs but one.
    from regraft.manifests.planning.environment import Environment
    from regraft.manifests.planning.mentions import mentions
    from regraft.manifests.planning.notices import lock_notices, undeclared_notices
    from regraft.manifests.planning.project import Project

    inventory.load_beside()
    project = Project(job, inventory)
    environments = [Environment(project, members) for members in inventory.environments()]
    hold = next((found.hold for found in environments if found.hold), None)
    hold = hold or project.undeclared_hold()
    for environment in environments:
        environment.plan(hold)
    changes = {}
    for manifest, edits in project.edits.items():
        if (data := _edited(manifest, edits, libraries)) is not None:
            changes[manifest.path] = data
        else:
            project.findings = [_withdrawn(found, manifest.path) for found in project.findings]
    notices = project.notices
    if hold is None:
        notices += lock_notices(project, set(changes)) + undeclared_notices(project)
    findings = project.findings + project.unreadable()
    if findings or inventory.code:
        findings += mentions(job, inventory)
    findings = sorted(set(findings), key=lambda f: (f.path, f.cell or 0, f.line, f.column, repr(f)))
    return ManifestResult(findings, changes, list(dict.fromkeys(notices)), hold)


def _edited(manifest: Manifest, edits: list[Edit], libraries: Libraries) -> bytes | None:
    """The new bytes, if reading them again gives the declarations that were meant."""
    try:
        data = manifest.encode(apply_edits(manifest.text, edits))
    except ValueError:
        return None
    after = Manifest(manifest.path, manifest.kind, data, libraries)
    expected = Counter(found.name for found in manifest.declarations)
    for edit in edits:
        expected[edit.declaration.name] -= not edit.keep
        expected.update(wanted.name for wanted in edit.write)
    same = +expected == Counter(found.name for found in after.declarations)
    return data if same and not after.problem else None


def _withdrawn(finding: Finding, path: str) -> Finding:
    if finding.status != "eligible" or finding.path != path:
        return finding
    return replace(
        finding,
        status="needs_review",
        reason="manifest_not_editable",
        advice=finding.message,
        message="The file would not read back correctly after this edit, so it was left alone.",
        warnings=(),
    )
