"""Turns a pack's sites into findings."""

from __future__ import annotations

import ast
from dataclasses import replace
from functools import cache

from regraft.api import Refusal, Site
from regraft.codes import analysis, evidence, files, leftovers
from regraft.codes.code import Code
from regraft.findings import KNOCK_ON, Finding, Status, first_cause
from regraft.packs.pack import Pack
from regraft.plan.text.mentions import text_mentions
from regraft.plan.uses.choices import span_of
from regraft.plan.uses.liveness import uses_helper
from regraft.plan.uses.migration import Hold, Migration
from regraft.source.outline import parent, source_of

_KINDS = {"import": "import", "string": "dynamic", "probe": "dynamic"}


def findings_of(migration: Migration, kept_imports: set[Site]) -> list[Finding]:
    numbers = {site: n for n, unit in enumerate(migration.units, 1) for site in unit}
    users: dict[Site, list[Site]] = {}
    for site in migration.holds:
        for through in site.imports:
            users.setdefault(through, []).append(site)
    found: dict[tuple[str, ast.AST], Finding] = {}
    for site in migration.project.sites:
        hold, rewrite = migration.holds.get(site), migration.rewrites.get(site)
        if site in kept_imports:
            if site in users:
                hold = Hold(Refusal("still_in_use"), migration.blame(users[site]))
            elif site.symbol and not migration.rules.shared and _in_library(migration, site.symbol):
                hold = Hold(Refusal("still_in_use"))
            else:
                continue
        silent = rewrite is not None and not rewrite.edits
        if silent and (hold.refusal.code == "group_held" if hold else not rewrite.warnings):  # type: ignore[union-attr]
            continue
        finding = _finding(migration, site, numbers[site])
        if hold is not None:
            finding = held(migration.pack, finding, hold)
        elif rewrite is not None:
            finding = replace(
                finding,
                status="eligible" if rewrite.edits else "not_a_usage",
                warnings=rewrite.warnings,
                helper=any(map(uses_helper, rewrite.edits)),
                needs=rewrite.needs,
            )
        key = site.path, site.node
        found[key] = _merged(found[key], finding) if key in found else finding
    findings = [
        *found.values(),
        *(replace(f, group=None) for e in migration.examples.values() for f in e.findings),
        *(
            held(migration.pack, f, Hold(Refusal(f.reason or "", f.message)))
            for f in migration.unread
        ),
    ]
    first = next((n for n, f in enumerate(findings) if f.status == "eligible"), None)
    if first is not None:
        findings[first] = with_general_warning(migration.pack, findings[first])
    if cause := first_cause(findings):
        findings = [
            replace(f, caused_by=cause.place)
            if f.reason in KNOCK_ON and not f.caused_by and f is not cause
            else f
            for f in findings
        ]
    lines: dict[str, set[tuple[int, int | None]]] = {}
    for finding in findings:
        lines.setdefault(finding.path, set()).add((finding.line, finding.cell))
    for path in migration.seeds:
        if source := migration.sources.get(path):
            findings += text_mentions(migration, source, lines.get(path, set()))
    return findings


def with_general_warning(pack: Pack, finding: Finding) -> Finding:
    """The pack's warning about differences that have no place of their own."""
    general = [pack.spec["warn"]] if "warn" in pack.spec and finding.status == "eligible" else []
    return replace(finding, warnings=(*finding.warnings, *general))


def _in_library(migration: Migration, symbol: str) -> bool:
    return any(f"{symbol}.".startswith(f"{root}.") for root in migration.rules.roots)


def _merged(first: Finding, second: Finding) -> Finding:
    """One node can be several sites. The most specific outcome stands for it."""

    def rank(finding: Finding) -> tuple[bool, ...]:
        vague = finding.reason in ("group_held", "usage_unmapped", "value_escapes")
        return not finding.held, finding.reason == "group_held", vague, finding.status != "eligible"

    best = min(first, second, key=rank)
    warnings = tuple(dict.fromkeys(first.warnings + second.warnings))
    return replace(
        best,
        warnings=warnings,
        helper=first.helper or second.helper,
        needs=first.needs + second.needs,
    )


@cache
def _core_codes() -> dict[str, Code]:
    codes = (*analysis.CODES, *evidence.CODES, *files.CODES, *leftovers.CODES)
    return {code.name: code for code in codes if code.category == "hold"}


def held(pack: Pack, finding: Finding, hold: Hold) -> Finding:
    refusal = hold.refusal
    declared = pack.spec.get("holds", {}).get(refusal.code)
    status: Status = "needs_review"
    if declared is not None:
        meaning, advice = declared["meaning"], declared.get("advice")
        status = declared.get("status", status)
    elif refusal.code in _core_codes():
        meaning, advice = _core_codes()[refusal.code][2:]
    else:
        message = f"the pack gave the hold code {refusal.code}, which it does not declare"
        return held(pack, finding, Hold(Refusal("internal_error", message)))
    return replace(
        finding,
        status=status,
        reason=refusal.code,
        message=refusal.message or meaning,
        advice=refusal.advice or advice or None,
        caused_by=hold.cause if hold.cause != finding.place else None,
        rule=refusal.rule or finding.rule,
        warnings=(),
        helper=False,
    )


def _finding(migration: Migration, site: Site, group: int) -> Finding:
    source = source_of(site.node)
    start, end = span_of(site)
    first, last = source.place(start), source.place(end)
    return Finding(
        site.path,
        first.line,
        first.column,
        last.line,
        last.column,
        migration.pack.id,
        _kind(site),
        site.symbol or ".".join(filter(None, (site.kind, _member(site)))),
        _confidence(site),
        "eligible",
        cell=first.cell,
        rule=migration.rule_of(site),
        group=group,
        source_line=source.line_text(start),
    )


def _member(site: Site) -> str | None:
    return None if site.op in ("store", "escape", "pass", "compare") else site.member


def _kind(site: Site) -> str:
    if getattr(site.node, "name", None) == "*":
        return "star_import"
    if site.op == "call":
        return "call" if site.symbol else "method_call"
    named = site.symbol or site.op in ("read", "write", "declare")
    return _KINDS.get(site.op) or ("attribute" if named else "value")


def _confidence(site: Site) -> str:
    if site.op == "string":
        return "mock_patch_target" if site.via else "dynamic_access"
    if not site.resolved:
        return "receiver_unresolved"
    alias = site.node if site.op == "import" else site.imports[0].node if site.imports else None
    if not isinstance(alias, ast.alias):
        return "value_flow"
    if alias.name == "*":
        return "star_import" if site.op == "import" else "star_import_candidate"
    if isinstance(parent(alias), ast.ImportFrom):
        return "from_import_resolved"
    return "alias_resolved" if alias.asname else "direct_import_resolved"
