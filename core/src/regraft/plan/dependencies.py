"""Hands the state of a pack's code to the manifest planner."""

from __future__ import annotations

from collections.abc import Sequence

from regraft.findings import Finding
from regraft.manifests.job import Job, ManifestResult
from regraft.manifests.planner import plan_manifests
from regraft.manifests.types import Dependency, DependencyChange, Outcome
from regraft.packs.pack import Pack
from regraft.source.tree import Tree


def plan_dependencies(
    tree: Tree, pack: Pack, findings: Sequence[Finding], force: bool
) -> ManifestResult:
    def decide(dependency: Dependency, outcome: Outcome) -> DependencyChange | None:
        change = pack.hooks().manifest(dependency=dependency, outcome=outcome)
        return change if isinstance(change, DependencyChange) else None

    unread = {skipped.path for skipped in tree.skipped if skipped.work_left}
    held = {finding.path for finding in findings if finding.held}
    job = Job(
        pack=pack.id,
        old=pack.spec["old"],
        new=pack.spec["new"],
        coexist=pack.spec.get("coexist", True),
        migrated=frozenset(finding.path for finding in findings if finding.status == "eligible"),
        held=frozenset(held | unread),
        force=force,
        decide=decide,
    )
    return plan_manifests(tree, job)
