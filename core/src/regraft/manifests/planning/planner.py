"""Bring a project's manifests in line with what became of its code."""

from __future__ import annotations

from dataclasses import replace

from regraft.findings import Finding
from regraft.manifests.inventory import Inventory
from regraft.manifests.job import Job, ManifestResult
from regraft.manifests.libraries import Libraries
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
    from regraft.manifests.planning.rewriter import edited

    inventory.load_beside()
    project = Project(job, inventory)
    environments = [Environment(project, members) for members in inventory.environments()]
    hold = next((found.hold for found in environments if found.hold), None)
    hold = hold or project.undeclared_hold()
    for environment in environments:
        environment.plan(hold)
    changes = {}
    for manifest, edits in project.edits.items():
        if after := edited(manifest, edits, libraries):
            changes[manifest.path] = after.raw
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
