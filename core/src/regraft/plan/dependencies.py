"""Hands the state of a pack's code to the manifest planner."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from regraft.findings import PIN_KEPT, Finding, first_cause
from regraft.manifests.declaration import normalise
from regraft.manifests.job import Job, ManifestResult, Resolver
from regraft.manifests.libraries import requirements
from regraft.manifests.planning.planner import plan_manifests
from regraft.manifests.policy import default_change, widened
from regraft.manifests.types import Dependency, DependencyChange, Outcome
from regraft.packs.pack import Pack
from regraft.plan.relocating import relocated
from regraft.plan.uses.reporting import with_general_warning
from regraft.plan.waiving import reason_for, waive
from regraft.source.files.tree import Tree
from regraft.source.sources import CONFIGURATION, Sources


def plan_dependencies(
    sources: Sources,
    tree: Tree,
    pack: Pack,
    findings: Sequence[Finding],
    done: frozenset[str],
    lowest: str | None,
    force: bool,
    resolver: Resolver | None,
) -> ManifestResult:
    """`done` are files migrated by other means, and `lowest` the release that the edits need."""

    def decide(dependency: Dependency, outcome: Outcome) -> DependencyChange | None:
        change = pack.hooks().manifest(dependency=dependency, outcome=outcome)
        if pack.spec.get("runs_on_both") and change == default_change(dependency, outcome):
            return widened(dependency, outcome, floors, pack.below)
        return change if isinstance(change, DependencyChange) else None

    library = normalise(pack.spec["new"]["distribution"])
    needs = {need for found in findings if found.status == "eligible" for need in found.needs}
    asked = requirements(sorted(needs - _never_imported(tree, pack, needs)))
    floors = [need.specifier for need in asked if need.name == library]
    # A name alone is declared, and one with a version bounds what is declared already.
    others = [t for n in asked if n.name != library for t in {n.name, n.name + n.specifier}]
    releases = pack.spec["new"].get("releases", [])
    first = next((n for n, found in enumerate(releases) if found["version"] == lowest), 0)
    unread = {skipped.path for skipped in tree.skipped if skipped.work_left}
    coexist = pack.spec.get("coexist", True)
    # Waived code keeps the old library installed, if the new one can be installed beside it.
    held = {finding.path for finding in findings if (finding.stays if coexist else finding.held)}
    job = Job(
        pack=pack.id,
        old=pack.spec["old"],
        new={**pack.spec["new"], "releases": releases[first:]},
        coexist=coexist,
        migrated=done | {finding.path for finding in findings if finding.status == "eligible"},
        held=frozenset(held | unread),
        force=force,
        decide=decide,
        resolver=resolver,
        runs_on_both=pack.spec.get("runs_on_both", False),
        needs=(*_needs(sources, tree, pack), *sorted(others)) if findings else (),
    )
    result = _with_waivers(sources, tree, job, pack)
    if not any(finding.status == "eligible" for finding in findings):
        result = result._replace(findings=[with_general_warning(pack, f) for f in result.findings])
    cause = first_cause(findings)
    if cause is None and not unread:
        cause = next((f for f in (*findings, *result.findings) if f.waiver), None)
    if cause is None:
        return result
    return result._replace(
        findings=[
            replace(found, caused_by=cause.place, waiver=found.waiver or cause.waiver)
            if found.reason == PIN_KEPT and found is not cause
            else found
            for found in result.findings
        ]
    )


def _never_imported(edited: Tree, pack: Pack, needs: set[str]) -> set[str]:
    """What a moved import asked for, before it went along with its last use."""
    providers = [(m, name) for m, name in pack.spec.get("provided_by", {}).items() if name in needs]
    named = {name for module, name in providers if edited.holding(module.encode())}
    return {name for _, name in providers} - named


def _with_waivers(sources: Sources, tree: Tree, job: Job, pack: Pack) -> ManifestResult:
    """A waiver keeps an old pin, or sets aside an obstacle as `--partial` would."""

    def planned(job: Job) -> ManifestResult:
        found = plan_manifests(tree, job)
        findings = relocated(found.findings, sources.tree, tree)
        hold = found.hold and relocated([found.hold], sources.tree, tree)[0]
        return found._replace(findings=findings, hold=hold)

    result, waivers = planned(job), sources.waivers
    old = normalise(job.old["distribution"])
    pins = (f for f in result.findings if f.status == "eligible" and normalise(f.symbol) == old)
    if kept := [pin for pin in pins if reason_for(pin, waivers)]:
        if not job.coexist:
            return _stopped_by(kept[0], planned(job._replace(held=job.migrated)))
        job = job._replace(held=job.held | {pin.path for pin in kept})
        result = planned(job)
    if result.hold and reason_for(result.hold, waivers):
        forced = planned(job._replace(force=True))
        left = first_cause(waive(forced.findings, waivers, pack))
        if not forced.hold and (left is None or left.reason == PIN_KEPT):
            result = forced
    return result._replace(findings=waive(result.findings, waivers, pack))


def _stopped_by(pin: Finding, frozen: ManifestResult) -> ManifestResult:
    hold = replace(
        pin,
        status="needs_review",
        reason="kept_by_comment",
        message="A comment keeps this pin, and migrated code would not run on it.",
        advice="Remove the comment. If this file is for another environment, exclude it.",
        warnings=(),
    )
    others = [finding for finding in frozen.findings if finding.place != pin.place]
    return ManifestResult([hold, *others], {}, [], hold)


def _needs(sources: Sources, edited: Tree, pack: Pack) -> tuple[str, ...]:
    """What `new.needed_for` asks for, going by the configuration and the code, old and new."""
    wanted = pack.spec["new"].get("needed_for", {})
    texts = sources.matching(CONFIGURATION).values() if wanted else ()
    return tuple(
        distribution
        for text, distribution in wanted.items()
        if any(tree.holding(text.encode()) for tree in (sources.tree, edited))
        or any(text in found for found in texts)
    )
