"""Turn a plan into SARIF 2.1.0, within the limits of GitHub code scanning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from regraft import __version__
from regraft.codes.code import Code
from regraft.report import digest, markdown
from regraft.report.regions import Regions, replacements
from regraft.report.style import clean, count, where

if TYPE_CHECKING:
    from regraft.codes.catalogue import Catalogue
    from regraft.findings import FileChange, Finding, Place
    from regraft.plan.survey import Survey

MAX_RESULTS = 25_000  # GitHub rejects a run with more.
LEVELS = {"unsupported": "error", "needs_review": "warning", "eligible": "note"}
_MAX_DESCRIPTION = 1024
_MAX_SNIPPET = 500
_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_ELIGIBLE = Code(
    "eligible",
    "status",
    "This place uses a retired API, and regraft can rewrite it.",
    "Run `regraft fix` to read the diff, then `regraft fix --apply`.",
)

Json = dict[str, Any]


def sarif_document(survey: Survey, fixes: Sequence[FileChange] = (), prefix: str = "") -> Json:
    """`fixes` are changes that stand alone. `prefix` leads from the repository to the project."""
    plan, catalogue = survey.plan, digest.catalogue_of(survey)
    usages = digest.in_order([finding for finding in plan.findings if finding.status in LEVELS])
    severity = list(LEVELS).index
    kept = digest.in_order(sorted(usages, key=lambda found: severity(found.status))[:MAX_RESULTS])
    writer = _Results(Regions(plan.root), catalogue, {fix.path: fix for fix in fixes}, prefix)
    results = [writer.result(finding) for finding in kept]

    notes = [(n.work_left, f"{n.message} {n.command or ''}") for n in plan.notices]
    notes += [(s.work_left, f"{s.path} was not read: {s.reason}") for s in plan.skipped]
    notes += [(True, f"The pack {pack.name} is broken: {pack.problem}") for pack in survey.broken]
    if len(usages) > len(kept):
        left_out = count(len(usages) - len(kept), "result")
        notes.append((True, f"{left_out} of the lowest levels left out; --json has them all."))
    invocation = {
        "executionSuccessful": not survey.unchecked,
        "toolExecutionNotifications": [
            {"level": "warning" if serious else "note", "message": _message(text)}
            for serious, text in notes
        ],
    }
    driver = {"name": "regraft", "semanticVersion": __version__, "rules": writer.rules}
    run = {
        "tool": {"driver": driver},
        "invocations": [invocation],
        "columnKind": "unicodeCodePoints",
        "results": results,
        "properties": {"packs": {pack.id: pack.version for pack in plan.packs}},
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def describe(finding: Finding, catalogue: Catalogue) -> str:
    """What to say at a finding's place."""
    if finding.stays:
        words = [f"{finding.symbol}:", *digest.explanation(finding, catalogue)]
    else:
        words = [f"{finding.symbol}: `regraft fix --apply` migrates this.", finding.message or ""]
    if finding.waiver:
        words.append(f"(Waived: {finding.waiver})")
    if finding.caused_by:
        words.append(f"Cause: {where(finding.caused_by)}.")
    words += [catalogue.get(name, "warning", finding.pack).meaning for name in finding.warnings]
    if finding.cell:
        words.append(f"(Cell {finding.cell}, line {finding.line}.)")
    return " ".join(filter(None, words))


class _Results:
    """Writes results in order, collecting the rules that they cite."""

    def __init__(
        self, regions: Regions, catalogue: Catalogue, fixes: Mapping[str, FileChange], prefix: str
    ) -> None:
        self.rules: list[Json] = []
        self._regions = regions
        self._catalogue = catalogue
        self._fixes = dict(fixes)
        self._prefix = prefix
        self._indexes: dict[str, int] = {}
        self._repeats = Counter[str]()

    def result(self, finding: Finding) -> Json:
        index = self._rule(finding)
        location = self._location(finding.place, finding.end_line, finding.end_column)
        if finding.source_line.strip() and finding.cell is None:
            line = clean(finding.source_line[: 8 * _MAX_SNIPPET].rstrip())[:_MAX_SNIPPET]
            if finding.end_line == finding.line:
                context = {"startLine": finding.line, "snippet": {"text": line}}
                location["physicalLocation"]["contextRegion"] = context
        result = {
            "ruleId": self.rules[index]["id"],
            "ruleIndex": index,
            "level": LEVELS[finding.status],
            "message": _message(describe(finding, self._catalogue)),
            "locations": [location],
            "partialFingerprints": {"regraftFinding/v1": self._fingerprint(finding)},
            "properties": {"pack": finding.pack, "kind": finding.kind, "status": finding.status},
        }
        if finding.waiver:
            result["suppressions"] = [{"kind": "inSource", "justification": clean(finding.waiver)}]
        if cause := finding.caused_by:
            related = self._location(cause, cause.line, cause.column)
            result["relatedLocations"] = [{"id": 1, **related, "message": {"text": "The cause."}}]
        # A fix covers its whole file, so only the file's first result carries it.
        change = self._fixes.pop(finding.path, None) if finding.status == "eligible" else None
        if change and (edits := replacements(change)):
            edit = {"artifactLocation": self._artifact(change.path), "replacements": edits}
            text = "Move this file to the new library, which must be installed."
            result["fixes"] = [{"description": {"text": text}, "artifactChanges": [edit]}]
        return result

    def _rule(self, finding: Finding) -> int:
        name = (finding.reason or finding.status) if finding.stays else _ELIGIBLE.name
        if name not in self._indexes:
            code = self._catalogue.get(name, "hold", finding.pack) if finding.stays else _ELIGIBLE
            advice = f"{code.meaning} {code.advice}".strip()
            self._indexes[name] = len(self.rules)
            self.rules.append(
                {
                    "id": name,
                    "name": name.title().replace("_", "")[:255],
                    "shortDescription": {"text": code.meaning.split(". ")[0][:_MAX_DESCRIPTION]},
                    "fullDescription": {"text": code.meaning[:_MAX_DESCRIPTION]},
                    "help": {"text": advice, "markdown": markdown.text(advice)},
                    "defaultConfiguration": {"level": LEVELS[finding.status]},
                    "properties": {"tags": ["maintainability", "migration"]},
                }
            )
        return self._indexes[name]

    def _location(self, place: Place, end_line: int, end_column: int) -> Json:
        region = self._regions.of(place, end_line, end_column)
        physical = {"artifactLocation": self._artifact(place.path), "region": region}
        location: Json = {"physicalLocation": physical}
        if place.cell:
            location["logicalLocations"] = [{"name": f"cell {place.cell}", "kind": "element"}]
            location["properties"] = {"cell": place.cell, "line": place.line}
        return location

    def _artifact(self, path: str) -> Json:
        uri = quote(self._prefix + path, errors="surrogateescape")
        return {"uri": uri, "uriBaseId": "%SRCROOT%"}

    def _fingerprint(self, finding: Finding) -> str:
        """Made of what is written, not of where; equal lines of one file are numbered in order."""
        line = " ".join(clean(finding.source_line[:4000]).split())
        parts = (finding.pack, finding.path, finding.kind, clean(finding.symbol), line)
        key = sha256(ascii(parts).encode()).hexdigest()[:32]
        self._repeats[key] += 1
        return f"{key}:{self._repeats[key]}"


def _message(text: str) -> Json:
    """In a SARIF message, `[text](target)` would be a link."""
    return {"text": clean(" ".join(text.split())).replace("](", "] (")}
