"""Turn a plan into JSON. Nothing in it depends on the time, or on where the project lies."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import TYPE_CHECKING, Literal

from regraft.report import digest
from regraft.source.masking import mask_keys

if TYPE_CHECKING:
    from regraft.codes.catalogue import Catalogue
    from regraft.findings import FileChange, Finding, Place, Retired
    from regraft.packs.discovery import BrokenPack
    from regraft.plan.survey import Survey
    from regraft.report import schema

FORMAT = 1
_LINE_LIMIT = 1000  # A generated file can be one line of megabytes, with many findings on it.
_STATUSES = {
    "scan": ("eligible", "needs_review", "unsupported", "not_a_usage"),
    "fix": ("auto", "model_proposed", "needs_review", "unsupported", "not_a_usage"),
}


def to_json(document: Mapping[str, object]) -> bytes:
    """ASCII only, so that no terminal escape and no undecodable file name comes out raw."""
    return json.dumps(document, indent=2).encode() + b"\n"


def plan_document(survey: Survey, command: Literal["scan", "fix"]) -> schema.PlanDocument:
    plan, catalogue = survey.plan, digest.catalogue_of(survey)
    findings = [_finding(found, catalogue, command) for found in digest.in_order(plan.findings)]
    counts = Counter[str](finding["status"] for finding in findings)
    document: schema.PlanDocument = {
        "format": FORMAT,
        "command": command,
        "packs": [
            {
                "id": p.id,
                "version": p.version,
                "complete": p.complete,
                "uses_helpers": p.uses_helpers,
            }
            for p in plan.packs
        ],
        "broken_packs": broken_entries(survey.broken),
        "counts": {status: counts[status] for status in _STATUSES[command]},
        "work_left": plan.work_left,
        "findings": findings,
        "changes": [_change(change) for change in sorted(plan.changes)],
        "notices": [
            {
                "code": notice.code,
                "message": mask_keys(notice.message),
                "pack": notice.pack,
                "path": notice.path,
                "command": notice.command and mask_keys(notice.command),
                "work_left": notice.work_left,
            }
            for notice in plan.notices
        ],
        "skipped": [
            {
                "path": entry.path,
                "reason": entry.reason,
                "detail": mask_keys(entry.detail),
                "work_left": entry.work_left,
            }
            for entry in plan.skipped
        ],
    }
    if plan.retired:
        document["retired"] = list(map(_retired, plan.retired))
    if survey.library:
        document["library"] = {
            "distribution": survey.library.distribution,
            "modules": list(survey.library.modules),
            "symbols": [
                {"symbol": mask_keys(symbol), "uses": uses, "files": files}
                for symbol, uses, files in digest.ranking(plan)
            ],
        }
    return document


def broken_entries(broken: Iterable[BrokenPack]) -> list[schema.BrokenEntry]:
    return [{"name": pack.name, "problem": pack.problem} for pack in broken]


def _retired(entry: Retired) -> schema.RetiredEntry:
    return {
        "name": entry.name,
        "kind": entry.kind,
        "date": entry.date,
        "rerouted": entry.rerouted,
        "pack": entry.pack,
        "source": entry.source,
        "as_of": entry.as_of,
        "places": list(map(_place, entry.places)),
    }


def _change(change: FileChange) -> schema.ChangeEntry:
    entry: schema.ChangeEntry = {
        "path": change.path,
        "before_sha256": sha256(change.before or b"").hexdigest(),
        "after_sha256": sha256(change.after).hexdigest(),
    }
    if change.before is None:
        entry["created"] = True
    return entry


def _finding(finding: Finding, catalogue: Catalogue, command: str) -> schema.FindingEntry:
    why, advice = finding.message, finding.advice
    if finding.stays:
        why, advice = digest.explanation(finding, catalogue)
    rewritten = command == "fix" and finding.status == "eligible"
    entry: schema.FindingEntry = {
        "path": finding.path,
        "line": finding.line,
        "column": finding.column,
        "end_line": finding.end_line,
        "end_column": finding.end_column,
        "cell": finding.cell,
        "pack": finding.pack,
        "kind": finding.kind,
        "symbol": mask_keys(finding.symbol),
        "confidence_reason": finding.confidence_reason,
        "status": "auto" if rewritten else finding.status,
        "reason": finding.reason,
        "message": mask_keys(why) if why else None,
        "advice": mask_keys(advice) if advice else None,
        "caused_by": _place(finding.caused_by) if finding.caused_by else None,
        "warnings": list(finding.warnings),
        "rule": finding.rule,
        "group": finding.group,
        "helper": finding.helper,
        # Cut well beyond the limit first, so that a key which straddles it is still recognised.
        "source_line": mask_keys(finding.source_line[: 4 * _LINE_LIMIT])[:_LINE_LIMIT],
    }
    if finding.waiver:
        entry["waiver"] = mask_keys(finding.waiver)
    return entry


def _place(place: Place) -> schema.PlaceEntry:
    return {"path": place.path, "line": place.line, "column": place.column, "cell": place.cell}
