"""Compare what the packs find with and without proposals. Lines move, so text names a place."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from regraft.agents.linking import Linked
from regraft.agents.proposals.guards import Splice
from regraft.agents.proposals.reply import Rejected
from regraft.agents.windows import Pages
from regraft.findings import Finding, Place
from regraft.report.style import where

# These are held or not according to the rest of the project, whatever a proposal does.
_KNOCK_ON = ("still_in_use", "repo_not_fully_migrated", "old_library_still_used")


def check_rescan(
    before: Sequence[Finding],
    after: Sequence[Finding],
    groups: Iterable[Linked],
    splices: Sequence[Splice],
    pages: Pages,
) -> None:
    """`groups` must be settled, nothing else newly held, and no use lost from sight."""
    settled = {id(finding) for group in groups for finding in group.places}
    others = Counter((f.path, f.symbol) for f in before if _stuck(f) and id(f) not in settled)
    if left := Counter((f.path, f.symbol) for f in after if _stuck(f)) - others:
        path, symbol = min(left)
        raise Rejected("proposal_fails_rescan", f"{symbol} would be held in {path}")
    # A use of a value that now comes from the new library is found by no pack, and still old.
    seen = Counter((f.path, f.symbol) for f in after if _is_use(f))
    for finding in before:
        if _is_use(finding) and not _rewritten(finding, splices, pages):
            seen[finding.path, finding.symbol] -= 1
            if seen[finding.path, finding.symbol] < 0:
                at = where(finding.place, column=False)
                raise Rejected("proposal_fails_rescan", f"{finding.symbol} at {at} is left behind")
    # What a setting does for other places shows in no finding, so it is the pack's to move.
    uses = [finding for finding in before if _is_use(finding)]
    remaining = {f.pack for f in uses if not _rewritten(f, splices, pages)}
    for finding in uses:
        shared = id(finding) not in settled and finding.pack in remaining
        if shared and _rewritten(finding, splices, pages) and _sets_state(finding, pages):
            at = where(finding.place, column=False)
            raise Rejected("proposal_fails_rescan", f"other code may need {finding.symbol} at {at}")


def restated(
    before: Sequence[Finding], after: Sequence[Finding], groups: Iterable[Linked]
) -> list[Finding]:
    """The outcome of `after`, at the places of `before`, which are those of the files on disk."""
    places = {id(finding) for group in groups for finding in group.places}
    heads = {id(hold.finding) for group in groups for hold in group.holds}
    unmatched = list(after)
    pairs: dict[int, Finding] = {}
    for key in (_exact, _loose):
        waiting: dict[object, list[Finding]] = {}
        for finding in unmatched:
            waiting.setdefault(key(finding), []).append(finding)
        for finding in before:
            free = id(finding) not in pairs and id(finding) not in heads
            if free and (key is _exact or id(finding) not in places) and waiting.get(key(finding)):
                pairs[id(finding)] = waiting[key(finding)].pop(0)
        unmatched = [finding for rest in waiting.values() for finding in rest]

    moved = {pairs[id(f)].place: f.place for f in before if id(f) in pairs}
    # A model edits no manifest: a pin's finding that is gone was only about the held code.
    kept = (finding for finding in before if id(finding) in pairs or finding.kind != "manifest")
    found = [_outcome(finding, pairs.get(id(finding)), moved) for finding in kept]
    return found + [finding for finding in unmatched if finding.held or finding.warnings]


def as_proposed(finding: Finding) -> Finding:
    return replace(finding, status="model_proposed", caused_by=None, warnings=(), helper=False)


def _outcome(old: Finding, new: Finding | None, moved: dict[Place, Place]) -> Finding:
    if new is None:
        return old if old.status == "not_a_usage" else as_proposed(old)
    return replace(
        new,
        line=old.line,
        column=old.column,
        end_line=old.end_line,
        end_column=old.end_column,
        group=old.group,
        source_line=old.source_line,
        caused_by=new.caused_by and moved.get(new.caused_by, new.caused_by),
    )


def _exact(finding: Finding) -> object:
    return _loose(finding), finding.source_line


def _loose(finding: Finding) -> object:
    return finding.pack, finding.path, finding.cell, finding.kind, finding.symbol


def _stuck(finding: Finding) -> bool:
    return finding.held and finding.reason not in _KNOCK_ON and finding.kind != "manifest"


def _is_use(finding: Finding) -> bool:
    return finding.status != "not_a_usage" and finding.kind not in ("manifest", "import")


def _sets_state(finding: Finding, pages: Pages) -> bool:
    """Whether it starts its statement: an assignment to it, or a call made for its effect."""
    page = pages[finding.path]
    statements = [node for node in page.enclosing(finding) if isinstance(node, ast.stmt)]
    if page.source is None or not statements:
        return False
    return page.source.place(page.source.span(statements[-1])[0]) == finding.place


def _rewritten(finding: Finding, splices: Collection[Splice], pages: Pages) -> bool:
    """Whether a splice covers the place, and its text is gone from the new lines."""
    page = pages[finding.path]
    top = page.bounds(finding.cell)[0]
    start, stop = top + finding.line - 1, top + finding.end_line
    own = [s for s in splices if s.path == finding.path and s.start < stop and start < s.stop]
    if not own:
        return False
    low = page.starts[start] + finding.column - 1
    text = page.text[low : page.starts[stop - 1] + finding.end_column - 1].replace("\r\n", "\n")
    # A bare name, such as a value that is passed on, may well stay.
    return text.isidentifier() or not any(text in "\n".join(s.lines) for s in own)
