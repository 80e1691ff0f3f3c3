"""Hands the state of a pack's code to the manifest planner."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from regraft.findings import Finding
from regraft.manifests.job import Job, ManifestResult
from regraft.manifests.planning.planner import plan_manifests
from regraft.manifests.types import Dependency, DependencyChange, Outcome
from regraft.packs.pack import Pack
from regraft.source.files.tree import Tree
from regraft.source.sources import CONFIGURATION, Sources

_KEPT_FOR_CODE = "old_library_still_used"
KNOCK_ON = ("group_held", "still_in_use", "repo_not_fully_migrated", _KEPT_FOR_CODE)


def plan_dependencies(
    sources: Sources,
    tree: Tree,
    pack: Pack,
    findings: Sequence[Finding],
    done: frozenset[str],
    lowest: str | None,
    force: bool,
) -> ManifestResult:
    """`done` are files migrated by other means, and `lowest` the release that the edits need."""

    def decide(dependency: Dependency, outcome: Outcome) -> DependencyChange | None:
        change = pack.hooks().manifest(dependency=dependency, outcome=outcome)
        return change if isinstance(change, DependencyChange) else None

    releases = pack.spec["new"].get("releases", [])
    first = next((n for n, found in enumerate(releases) if found["version"] == lowest), 0)
    unread = {skipped.path for skipped in tree.skipped if skipped.work_left}
    held = {finding.path for finding in findings if finding.held}
    job = Job(
        pack=pack.id,
        old=pack.spec["old"],
        new={**pack.spec["new"], "releases": releases[first:]},
        coexist=pack.spec.get("coexist", True),
        migrated=done | {finding.path for finding in findings if finding.status == "eligible"},
        held=frozenset(held | unread),
        force=force,
        decide=decide,
        needs=_needs(sources, pack) if findings else (),
    )
    result = plan_manifests(tree, job)
    cause = first_cause(findings)
    if cause is None:
        return result
    return result._replace(
        findings=[
            replace(found, caused_by=cause.place) if found.reason == _KEPT_FOR_CODE else found
            for found in result.findings
        ]
    )


def _needs(sources: Sources, pack: Pack) -> tuple[str, ...]:
    """What `new.needed_for` asks for, going by the code and the configuration."""
    wanted = pack.spec["new"].get("needed_for", {})
    texts = sources.matching(CONFIGURATION).values() if wanted else ()
    return tuple(
        distribution
        for text, distribution in wanted.items()
        if sources.tree.holding(text.encode()) or any(text in found for found in texts)
    )


def first_cause(findings: Sequence[Finding]) -> Finding | None:
    """The first held finding, preferring one that is not a knock-on of another."""
    held = [finding for finding in findings if finding.held]
    return min(held, key=lambda finding: finding.reason in KNOCK_ON, default=None)
