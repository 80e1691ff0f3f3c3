"""Show a plan in the terminal."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from regraft.report import digest
from regraft.report.style import Style, clean, count, some, where

if TYPE_CHECKING:
    from regraft.codes.catalogue import Catalogue
    from regraft.findings import Finding, Notice, Retired, Skipped
    from regraft.plan.result import Plan
    from regraft.plan.survey import Survey

_EXCERPT = 140  # Characters of a source line that are shown.
_MASKED = 4000  # Characters searched for keys on each side of a place; a line can be megabytes.
_TAB = "    "


def render_plan(
    survey: Survey, style: Style, *, listing: bool = False, applied: bool = False
) -> str:
    """All that needs attention, then the summary. `listing` first names every other place."""
    plan, catalogue = survey.plan, digest.catalogue_of(survey)
    if survey.library:
        blocks = [_places(plan.findings, style, status=False), _ranking(plan, style)]
    else:
        blocks = [
            _places([f for f in plan.findings if listing and not f.stays], style, status=True),
            *(_caution(caution, style) for caution in digest.cautions(plan, catalogue)),
            *(_waived(*waived, style) for waived in digest.waived(plan).items()),
            *(_hold(hold, style) for hold in digest.holds(plan, catalogue)),
        ]
    blocks += [
        *_skipped(plan.skipped, catalogue, style),
        *(_notice(notice, style) for notice in plan.notices),
        "".join(f"{style.strong(line)}\n" for line in digest.summary(survey, applied=applied)),
        _retired(plan.retired, style),
    ]
    return "\n".join(filter(None, blocks))


def _ranking(plan: Plan, style: Style) -> str:
    rows = [f"{n:>5,}  {files:>5,}  {clean(name)}\n" for name, n, files in digest.ranking(plan)]
    return style.strong(" Uses  Files  Symbol") + "\n" + "".join(rows) if rows else ""


def _places(findings: Sequence[Finding], style: Style, *, status: bool) -> str:
    """One line for each finding, with its status or else its kind."""
    findings = digest.in_order(findings)
    places = [where(finding.place) for finding in findings]
    labels = [finding.status if status else finding.kind for finding in findings]
    width = min(max(map(len, places), default=0), 60)
    label_width = max(map(len, labels), default=0)
    return "".join(
        f"{place:<{width}}  "
        + (style.good if label == "eligible" else style.faint)(f"{label:<{label_width}}")
        + f"  {clean(finding.symbol)}\n"
        for finding, place, label in zip(findings, places, labels, strict=True)
    )


def _skipped(skipped: Sequence[Skipped], catalogue: Catalogue, style: Style) -> Iterator[str]:
    groups: dict[tuple[bool, str], list[Skipped]] = {}
    for entry in skipped:
        groups.setdefault((entry.work_left, entry.reason), []).append(entry)
    for (work_left, reason), entries in sorted(groups.items()):
        code = catalogue.get(reason, "skip")
        paths = [clean(entry.path) for entry in entries]
        if not work_left:
            yield style.faint(f"skipped[{reason}]: {some(paths, 4)}") + "\n"
            continue
        lines = [_title(style.warning(f"unread[{reason}]"), code.meaning, style)]
        for path, entry in zip(paths, entries, strict=True):
            detail = f": {clean(entry.detail)}" if entry.detail else ""
            lines.append(f"  {style.frame('-->')} {path}{detail}\n")
        yield "".join(lines) + _aside("help", code.advice, style)


def _hold(hold: digest.Hold, style: Style) -> str:
    finding = hold.finding
    paint = style.error if finding.status == "unsupported" else style.warning
    margin = " " * len(str(finding.line))
    text = _title(paint(f"{finding.status}[{finding.reason}]"), hold.why, style)
    text += f"{margin}{style.frame('-->')} {where(finding.place)}\n"
    if finding.source_line.strip():
        line, indent, width = _excerpt(finding)
        bar = style.frame(f"{margin} |")
        text += f"{bar}\n{style.frame(f'{finding.line} |')} {line}\n"
        text += f"{bar} {' ' * indent}{paint('^' * width)}\n"
    if finding.caused_by:
        text += _aside("cause", where(finding.caused_by), style, margin)
    text += _aside("help", hold.advice, style, margin)
    if hold.followers:
        places = some([where(follower.place, column=False) for follower in hold.followers])
        waiting = f"this also holds {count(len(hold.followers), 'place')}: {places}"
        text += _aside("note", waiting, style, margin)
    return text


def _excerpt(finding: Finding) -> tuple[str, int, int]:
    """The source line as shown, and the indent and width of the marks beneath it."""
    source = finding.source_line.rstrip("\r\n")
    start = finding.column - 1
    end = finding.end_column - 1 if finding.end_line == finding.line else len(source.rstrip())
    skipped = max(0, start - _MASKED)
    line = clean(source[skipped : start + _MASKED])  # Of the same length, so columns still hold.
    start, end = start - skipped, end - skipped
    if len(line) > _EXCERPT:
        first = max(0, min(start - _EXCERPT // 4, len(line) - _EXCERPT))
        lead, tail = "..." * (first > 0), "..." * (first + _EXCERPT < len(line))
        line = lead + line[first : first + _EXCERPT] + tail
        start, end = start - first + len(lead), min(end - first, _EXCERPT) + len(lead)
    return line.replace("\t", _TAB), _columns(line[:start]), max(1, _columns(line[start:end]))


def _columns(text: str) -> int:
    text = text.replace("\t", _TAB)
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))


def _waived(reason: str, findings: Sequence[Finding], style: Style) -> str:
    places = some([where(finding.place, column=False) for finding in findings])
    return _title(style.frame("waived"), reason, style) + f"  {style.frame('-->')} {places}\n"


def _caution(caution: digest.Caution, style: Style) -> str:
    text = _title(style.warning(f"warning[{caution.code.name}]"), caution.code.meaning, style)
    for detail, places in caution.places.items():
        listed = some([where(place, column=False) for place in places])
        text += f"  {style.frame('-->')} {listed}{': ' if detail else ''}{clean(detail)}\n"
    return text + _aside("help", caution.code.advice, style)


def _notice(notice: Notice, style: Style) -> str:
    label = f"{'todo' if notice.work_left else 'note'}[{notice.code}]"
    text = _title(
        (style.warning if notice.work_left else style.frame)(label), notice.message, style
    )
    if notice.path and notice.path not in notice.message:
        text += f"  {style.frame('-->')} {clean(notice.path)}\n"
    return text + _aside("run", notice.command or "", style)


def _retired(entries: Sequence[Retired], style: Style) -> str:
    if not entries:
        return ""
    text = _title(style.warning("retired"), "The service ends these, on any library.", style)
    width = max(len(entry.name) for entry in entries)
    for entry in entries:
        places = some([where(place, column=False) for place in entry.places], 3)
        fate = "rerouted" if entry.rerouted else "shutdown"
        text += f"  {clean(entry.name):<{width}}  {fate} {entry.date}  {places}\n"
    model = next((entry.name for entry in entries if entry.kind == "model"), None)
    advice = f"Choose a successor, and give `fix` the flag --rename-model {model}=NEW."
    return text + _aside("help", advice if model else "", style)


def _title(label: str, message: str, style: Style) -> str:
    return f"{label}: {style.strong(clean(message.strip().replace(chr(10), ' ')))}\n"


def _aside(label: str, text: str, style: Style, margin: str = " ") -> str:
    if not text:
        return ""
    body = ("\n" + margin + " " * (len(label) + 5)).join(map(clean, text.rstrip().split("\n")))
    return f"{margin} {style.frame('=')} {style.strong(label)}: {body}\n"
