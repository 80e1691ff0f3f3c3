"""Marks the findings that the user's waivers speak for, and names the waivers that miss."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from regraft.findings import KNOCK_ON, Finding, Notice
from regraft.packs.pack import Pack
from regraft.source.waivers import Waivers


def reason_for(finding: Finding, waivers: Waivers) -> str | None:
    """The reason of the waiver that stands at a finding."""
    found = (w for w in waivers.in_file(finding.path) if w.covers(finding.place, finding.end_line))
    return next((waiver.reason for waiver in found), None)


def waive(findings: Sequence[Finding], waivers: Waivers, pack: Pack) -> list[Finding]:
    """A waiver also speaks for the places that wait for its own, and for nothing else."""
    marked = [
        replace(f, waiver=reason) if f.held and (reason := reason_for(f, waivers)) else f
        for f in findings
    ]
    waived = {finding.place: finding for finding in marked if finding.waiver}
    if not waived:
        return marked
    causes = [finding for finding in marked if finding.held and finding.reason not in KNOCK_ON]
    groups, files = {f.group for f in causes}, {f.path for f in causes}

    def following(finding: Finding) -> Finding:
        cause = waived.get(finding.caused_by) if finding.caused_by and finding.held else None
        waits = finding.path in files if finding.kind == "import" else finding.group in groups
        if cause is None or waits or _breaks_alone(finding, pack):
            return finding
        return replace(finding, waiver=cause.waiver)

    return [following(f) if f.reason in KNOCK_ON else f for f in marked]


def _breaks_alone(finding: Finding, pack: Pack) -> bool:
    """Where the pin moves under it, each old call or imported name needs the user's own word."""
    if pack.spec.get("coexist", True):
        return False
    named = finding.kind == "import" and finding.symbol not in pack.spec["old"]["modules"]
    return named or finding.kind == "call"


def idle_waivers(
    waivers: Waivers, paths: Iterable[str], findings: Sequence[Finding], packs: Sequence[Pack]
) -> Iterator[Notice]:
    """A notice for each waiver in these files that has no effect."""
    for path in paths:
        staying = [f for f in findings if f.path == path and f.stays]
        for waiver in waivers.in_file(path):
            cell = f"cell {waiver.place.cell}:" if waiver.place.cell else ""
            start = f"The waiver at {path}:{cell}{waiver.place.line}"
            if not waiver.reason:
                message = f"{start} gives no reason, so it waives nothing."
                yield Notice("waiver_without_reason", message, path=path)
            elif not any(waiver.covers(finding.place, finding.end_line) for finding in staying):
                tried = ", ".join(pack.id for pack in packs)
                message = f"{start} ({waiver.reason}) matches no place (tried: {tried})."
                yield Notice("waiver_unused", message, path=path)
