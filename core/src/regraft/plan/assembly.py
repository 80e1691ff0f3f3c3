"""From a draft of the code to a plan: manifests, packs that must change nothing, and totals."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from regraft.api import Refusal
from regraft.findings import FileChange, Finding, Notice, first_cause
from regraft.manifests.declaration import normalise
from regraft.manifests.job import Resolver
from regraft.manifests.libraries import requirements
from regraft.packs.pack import Pack
from regraft.plan.dependencies import plan_dependencies
from regraft.plan.leftovers.check import (
    documents_naming,
    is_source_copy,
    old_names,
    old_pins,
    tool_settings,
)
from regraft.plan.relocating import relocated
from regraft.plan.result import PackResult, Plan
from regraft.plan.text.variables import ignored_variables
from regraft.plan.uses.migration import Hold
from regraft.plan.uses.reporting import held
from regraft.plan.waiving import idle_waivers, waive
from regraft.source.files.others import role_of
from regraft.source.sources import Sources
from regraft.source.waivers import MARK

_BREAKS = "waived_places_break"
_BY_A_PIN = ("wrapper_needs_old_library", "dependency_clash")
_FROM_OUTSIDE = ("dependent_needs_old", "found_by_index")  # The holds of a second opinion.


class CodeResult(NamedTuple):
    """What one pack made of the code. Nothing later needs its analysis."""

    findings: list[Finding]
    release: str | None  # The lowest release that its edits need, if any says.


class Inputs(NamedTuple):
    """What the manifests are planned with, besides the code."""

    migrated: Mapping[str, frozenset[str]]  # By pack, the files that were migrated by other means.
    resolver: Resolver | None
    # Plans a document's code samples, given as notebooks. None leaves documents alone.
    plan_samples: Callable[[Mapping[str, bytes], Pack], Plan] | None = None


class Assembly(NamedTuple):
    findings: list[Finding]
    changes: dict[str, bytes]
    notices: list[Notice]
    obstacles: dict[Pack, Finding]  # What in a manifest rules a pack out.
    releases: dict[Pack, str | None]


def assemble(
    sources: Sources,
    code: Mapping[Pack, CodeResult],
    files: Mapping[str, bytes],
    inputs: Inputs,
    force: bool,
) -> Assembly:
    """Add each pack's findings and manifest changes to the drafted `files`."""
    assembly = Assembly([], dict(files), [], {}, {})
    for pack, (in_code, lowest) in code.items():
        findings = waive(in_code, sources.waivers, pack)
        if "old" in pack.spec:
            assembly.releases[pack] = lowest
            findings = _with_other_uses(sources, pack, findings, assembly)
            findings = _with_manifests(sources, pack, findings, assembly, inputs, force)
            findings = _with_texts(sources, pack, findings, assembly, inputs)
        else:
            findings = _with_needs(sources, pack, findings, assembly)
        assembly.findings.extend(findings)
    return assembly


def _with_other_uses(
    sources: Sources, pack: Pack, findings: list[Finding], assembly: Assembly
) -> list[Finding]:
    """The old names outside analysed code. They come first, as each keeps the old pin."""
    edited = sources.tree.with_changes(assembly.changes)
    in_tools: list[Finding] = []
    if paths := tool_settings(edited, pack):
        from regraft.plan.text.tools import mend_tool_settings

        changed, in_tools = mend_tool_settings(sources, edited, pack, paths, findings)
        assembly.changes.update(changed)
        edited = edited.with_changes(changed)
    left = old_names(sources, edited, pack, [*findings, *in_tools])
    if copy := next((found for found in left if is_source_copy(found)), None):
        assembly.obstacles[pack] = copy  # The project's imports may well mean the copy.
    return waive(_added(findings, [*in_tools, *left]), sources.waivers, pack)


def _with_manifests(
    sources: Sources,
    pack: Pack,
    findings: list[Finding],
    assembly: Assembly,
    inputs: Inputs,
    force: bool,
) -> list[Finding]:
    edited = sources.tree.with_changes(assembly.changes)
    done, lowest = inputs.migrated.get(pack.id, frozenset()), assembly.releases[pack]
    result = plan_dependencies(
        sources, edited, pack, findings, done, lowest, force, inputs.resolver
    )
    waived = any(finding.waiver for finding in findings)
    pins = old_pins(sources, edited, pack, [*findings, *result.findings], result.notices)
    findings = _added(findings, _added(result.findings, waive(pins, sources.waivers, pack)))
    if any(finding.status == "eligible" for finding in findings):
        findings += ignored_variables(sources, edited, pack)
    assembly.changes.update(result.changes)
    assembly.notices.extend(result.notices)
    if waived and result.changes and not pack.spec.get("coexist", True):
        message = f"The waived places will fail on the new {pack.spec['new']['distribution']}."
        assembly.notices.append(Notice(_BREAKS, message, pack.id))
    can_land_first = pack.spec.get("runs_on_both") and not any(found.needs for found in findings)
    if result.hold is not None and not can_land_first:
        assembly.obstacles.setdefault(pack, result.hold)
    return findings


def _with_needs(
    sources: Sources, pack: Pack, findings: list[Finding], assembly: Assembly
) -> list[Finding]:
    """A pack with no library moves no requirement, but its rules may ask for some."""
    needing = [finding for finding in findings if finding.needs and not finding.stays]
    texts = sorted({need for finding in needing for need in finding.needs})
    # One with a marker is written above those that came before it, and yields to one with none.
    for text in [t for t in texts if ";" not in t] + [t for t in reversed(texts) if ";" in t]:
        from regraft.manifests.planning.additions import plan_addition

        code = frozenset(finding.path for finding in needing if text in finding.needs)
        for need in requirements([text]):
            edited = sources.tree.with_changes(assembly.changes)
            result = plan_addition(edited, pack.id, need, code)
            findings = [*findings, *relocated(result.findings, sources.tree, edited)]
            assembly.changes.update(result.changes)
            told = {(notice.code, notice.command) for notice in assembly.notices}
            assembly.notices.extend(n for n in result.notices if (n.code, n.command) not in told)
    return findings


def _with_texts(
    sources: Sources, pack: Pack, findings: list[Finding], assembly: Assembly, inputs: Inputs
) -> list[Finding]:
    """What tells people about the library changes only once the project is done with it."""
    kept = any((n.pack, n.code) == (pack.id, "old_pin_kept_for_wrapper") for n in assembly.notices)
    if kept or any(finding.stays for finding in findings):
        return findings
    if any(finding.kind != "manifest" for finding in findings):
        findings = _with_hints(sources, pack, findings, assembly.changes)
    edited = sources.tree.with_changes(assembly.changes)
    moved = any(finding.status == "eligible" for finding in findings)
    if moved and inputs.plan_samples and (paths := documents_naming(edited, pack)):
        from regraft.plan.text.documents import mend_documents

        changed, found = mend_documents(edited, paths, pack, findings, inputs.plan_samples)
        assembly.changes.update(changed)
        findings = _added(findings, relocated(found, sources.tree, edited))
    return findings


def _added(findings: list[Finding], more: list[Finding]) -> list[Finding]:
    """A finding that only mentions the library gives way to another on its line."""
    lines = {(f.path, f.cell, f.line) for f in more}
    mention = ("text_mention", "not_a_usage")
    return [
        *(
            f
            for f in findings
            if (f.kind, f.status) != mention or (f.path, f.cell, f.line) not in lines
        ),
        *more,
    ]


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


def waits_for_another(finding: Finding, packs: Iterable[Pack]) -> bool:
    """Whether all that holds it is the old pin of a library that another of these packs moves."""
    others = (pack.spec["old"] for pack in packs if pack.id != finding.pack and "old" in pack.spec)
    moved = (normalise(old["distribution"]) for old in others)
    return finding.reason in _BY_A_PIN and normalise(finding.symbol) in moved


def moved_together(packs: Sequence[Pack], forced: Assembly) -> Assembly | None:
    """A forced assembly, if its packs were held by nothing but each other."""
    findings = [found for found in forced.findings if not waits_for_another(found, packs)]
    obstacles = {p: f for p, f in forced.obstacles.items() if not waits_for_another(f, packs)}
    freed = forced._replace(findings=findings, obstacles=obstacles)
    # Forcing passes over the other obstacles in a manifest, and moves pins under held code.
    return None if obstacles or first_cause(findings) else freed


def hold_blocked(whole: Assembly, blocked: dict[Pack, Finding], into: Assembly) -> None:
    """Report the blocked packs `into` another assembly, with all that they would change held."""
    for pack, cause in blocked.items():
        code = cause.reason if cause.reason in _FROM_OUTSIDE else "repo_not_fully_migrated"
        hold = Hold(Refusal(code), cause.place)
        own = (finding for finding in whole.findings if finding.pack == pack.id)
        into.findings.extend(held(pack, f, hold) if f.status == "eligible" else f for f in own)
        into.notices.extend(
            notice
            for notice in whole.notices
            if notice.pack is None
            or (notice.pack == pack.id and not (notice.command or notice.code == _BREAKS))
        )


def as_plan(
    sources: Sources, packs: Sequence[Pack], assembly: Assembly, withheld: dict[str, bytes]
) -> Plan:
    tree, findings = sources.tree, _in_order(assembly.findings)
    others = (path for path in tree.naming(MARK.decode()) if role_of(path) != "prose")
    marked = sorted({*sources.waivers.python_files(), *others})
    idle = idle_waivers(sources.waivers, marked, findings, packs)
    results, unread = [], any(skipped.work_left for skipped in tree.skipped)
    for pack in packs:
        own = [f for f in findings if f.pack == pack.id and f.status != "not_a_usage"]
        if own or any(notice.pack == pack.id for notice in assembly.notices):
            complete = not (unread or any(f.stays for f in own))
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
        tuple(dict.fromkeys([*assembly.notices, *idle])),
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
