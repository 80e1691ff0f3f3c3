"""From a draft of the code to a plan: manifests, packs that must change nothing, and totals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from regraft.api import Refusal
from regraft.findings import FileChange, Finding, Notice
from regraft.packs.pack import Pack
from regraft.plan.dependencies import first_cause, plan_dependencies
from regraft.plan.drafting.drafts import Draft
from regraft.plan.result import PackResult, Plan
from regraft.plan.text.variables import ignored_variables
from regraft.plan.uses.migration import Hold, Migration
from regraft.plan.uses.reporting import findings_of, held
from regraft.source.sources import Sources


class Assembly(NamedTuple):
    findings: list[Finding]
    changes: dict[str, bytes]
    notices: list[Notice]
    obstacles: dict[Pack, Finding]  # What in a manifest rules a pack out.
    releases: dict[Pack, str | None]


def finish(
    sources: Sources,
    packs: Sequence[tuple[Pack, Migration | None]],
    draft: Draft,
    migrated: Mapping[str, frozenset[str]],
    force: bool,
) -> Assembly:
    """Add each pack's findings and manifest changes to a draft."""
    assembly = Assembly([], dict(draft.files), [], {}, {})
    for pack, migration in packs:
        findings = findings_of(migration, draft.kept_imports) if migration else []
        if "old" in pack.spec:
            lowest = assembly.releases[pack] = migration.release() if migration else None
            edited = sources.tree.with_changes(assembly.changes)
            done = migrated.get(pack.id, frozenset())
            result = plan_dependencies(sources, edited, pack, findings, done, lowest, force)
            lines = {(f.path, f.cell, f.line) for f in result.findings}
            findings = [
                f
                for f in findings
                if f.kind != "text_mention" or (f.path, f.cell, f.line) not in lines
            ] + result.findings
            if any(finding.status == "eligible" for finding in findings):
                findings += ignored_variables(sources, edited, pack)
            assembly.changes.update(result.changes)
            assembly.notices.extend(result.notices)
            kept = any(notice.code == "old_pin_kept_for_wrapper" for notice in result.notices)
            if migration and not (kept or any(finding.held for finding in findings)):
                findings = _with_hints(sources, pack, findings, assembly.changes)
            if result.hold is not None:
                assembly.obstacles[pack] = result.hold
        assembly.findings.extend(findings)
    return assembly


def _with_hints(
    sources: Sources, pack: Pack, findings: list[Finding], changes: dict[str, bytes]
) -> list[Finding]:
    """Mend the install hints in `changes`. Their findings replace those that only mention them."""
    paths = {finding.path for finding in findings} & set(sources.tree.holding(b"install "))
    if not paths:
        return findings
    from regraft.plan.text.install_hints import mend_hints

    changed, hints = mend_hints(sources, sources.tree.with_changes(changes), pack, paths)
    changes.update(changed)
    lines = {(hint.path, hint.source_line.strip()) for hint in hints}
    others = (
        f
        for f in findings
        if f.kind != "text_mention" or (f.path, f.source_line.strip()) not in lines
    )
    return [*others, *hints]


def blockers(packs: Sequence[Pack], assembly: Assembly) -> dict[Pack, Finding]:
    """The packs that must change nothing, with the finding that stops each."""
    found = dict(assembly.obstacles)
    for pack in packs:
        cause = first_cause([f for f in assembly.findings if f.pack == pack.id])
        if cause and not pack.spec.get("coexist", True):
            found.setdefault(pack, cause)
    return found


def hold_blocked(whole: Assembly, blocked: dict[Pack, Finding], rest: Assembly) -> Assembly:
    """`rest`, which leaves the blocked packs out, with all that they would have changed held."""
    for pack, cause in blocked.items():
        hold = Hold(Refusal("repo_not_fully_migrated"), cause.place)
        own = (finding for finding in whole.findings if finding.pack == pack.id)
        rest.findings.extend(held(pack, f, hold) if f.status == "eligible" else f for f in own)
        rest.notices.extend(n for n in whole.notices if n.pack == pack.id and not n.command)
    return rest


def as_plan(
    sources: Sources, packs: Sequence[Pack], assembly: Assembly, withheld: dict[str, bytes]
) -> Plan:
    tree, findings = sources.tree, _in_order(assembly.findings)
    results, unread = [], any(skipped.work_left for skipped in tree.skipped)
    for pack in packs:
        own = [f for f in findings if f.pack == pack.id and f.status != "not_a_usage"]
        if own or any(notice.pack == pack.id for notice in assembly.notices):
            complete = not (unread or any(f.held for f in own))
            helped, release = any(f.helper for f in own), assembly.releases.get(pack)
            results.append(PackResult(pack.id, pack.version, complete, helped, release))

    def as_changes(files: dict[str, bytes]) -> tuple[FileChange, ...]:
        changes = (FileChange(path, tree.read(path), files[path]) for path in sorted(files))
        return tuple(change for change in changes if change.before != change.after)

    return Plan(
        sources.root or Path(),
        tuple(results),
        findings,
        as_changes(assembly.changes),
        as_changes(withheld) if withheld != assembly.changes else (),
        tuple(assembly.notices),
        tuple(tree.skipped),
    )


def _in_order(findings: list[Finding]) -> tuple[Finding, ...]:
    """Sorted by place, with the groups of all packs numbered as they first appear."""
    findings = sorted(
        findings,
        key=lambda f: (f.path, f.cell or 0, f.line, f.column, f.end_line, f.end_column, f.pack),
    )
    numbers: dict[tuple[str, int], int] = {}
    for index, finding in enumerate(findings):
        if finding.group is not None:
            number = numbers.setdefault((finding.pack, finding.group), len(numbers) + 1)
            findings[index] = replace(finding, group=number)
    return tuple(findings)
