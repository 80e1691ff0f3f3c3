"""Write a run's REPORT.md. Nothing quoted from the project can become markup."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from regraft.report import digest
from regraft.report.style import clean, count, some, where

if TYPE_CHECKING:
    from regraft.findings import Notice, Place
    from regraft.plan.survey import Survey

_PLACES = 50


def render_report(survey: Survey, *, applied: bool, notes: Iterable[str] = ()) -> str:
    plan, catalogue = survey.plan, digest.catalogue_of(survey)
    summary = [*digest.summary(survey, applied=applied), *notes]
    todo = [_hold(hold) for hold in digest.holds(plan, catalogue)]
    todo += _list(
        [_notice(notice) for notice in plan.notices if notice.work_left]
        + [
            f"{code(entry.path)} was not read: {text(entry.detail or entry.reason)}"
            for entry in plan.skipped
            if entry.work_left
        ]
    )
    sections = {
        "Changed files" if applied else "Files to change": _list(
            code(change.path) + " (new)" * (change.before is None) for change in plan.changes
        ),
        "Left to do": todo,
        "Waived": _list(
            f"{_places(finding.place for finding in findings)}: {text(reason)}"
            for reason, findings in digest.waived(plan).items()
        ),
        "Warnings": _list(map(_caution, digest.cautions(plan, catalogue))),
        "Retired models and endpoints": _list(
            f"{code(entry.name)}, from {entry.date}: {_places(entry.places)}"
            for entry in plan.retired
        ),
        "Notes": _list(_notice(notice) for notice in plan.notices if not notice.work_left),
        "Skipped": _list(
            f"{code(entry.path)}: {code(entry.reason)}"
            for entry in plan.skipped
            if not entry.work_left
        ),
        "Broken packs": _list(f"{code(pack.name)}: {text(pack.problem)}" for pack in survey.broken),
    }
    blocks = ["# regraft report", *map(text, summary)]
    for title, content in sections.items():
        blocks += [f"## {title}", *content] if content else []
    return "\n\n".join(blocks) + "\n"


def text(words: str) -> str:
    """Prose with all markup escaped, except code spans that are plainly closed."""
    parts = re.split(r"((?<!`)`[^`]+`(?!`))", clean(" ".join(words.split())))
    # A colon before // and a dot after www are escaped too, or the address would become a link.
    special = r"[\\`*_\[\]<>&|~!#$@]|:(?=//)|(?<=www)\.|^[-+=]"
    escaped = "".join(
        part if index % 2 else re.sub(special, r"\\\g<0>", part) for index, part in enumerate(parts)
    )
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)


def code(words: str) -> str:
    """A code span that its content cannot close."""
    content = clean(words)
    ticks = "`" * (1 + _longest_run(content))
    pad = " " if len(ticks) > 1 else ""
    return f"{ticks}{pad}{content or ' '}{pad}{ticks}"


def fenced(lines: Iterable[str], language: str = "") -> str:
    content = "\n".join(map(clean, lines))
    fence = "`" * max(3, 1 + _longest_run(content))
    return f"{fence}{language}\n{content}\n{fence}"


def _longest_run(content: str) -> int:
    return max(map(len, re.findall("`+", content)), default=0)


def _hold(hold: digest.Hold) -> str:
    finding = hold.finding
    blocks = [f"### {code(where(finding.place))} {code(finding.reason or finding.status)}"]
    blocks.append(text(hold.why))
    if finding.source_line.strip():
        blocks.append(fenced([clean(finding.source_line.strip())[:500]]))
    if finding.caused_by:
        blocks.append(f"Cause: {code(where(finding.caused_by))}")
    if hold.advice:
        blocks.append(f"What to do: {text(hold.advice)}")
    if hold.followers:
        places = _places(follower.place for follower in hold.followers)
        blocks.append(f"This also holds {count(len(hold.followers), 'place')}: {places}")
    return "\n\n".join(blocks)


def _caution(caution: digest.Caution) -> str:
    lines = [f"{code(caution.code.name)}: {text(caution.code.meaning)}"]
    lines += [f"  - {_places(at)} {text(detail)}".rstrip() for detail, at in caution.places.items()]
    return "\n".join(lines)


def _notice(notice: Notice) -> str:
    path = f"{code(notice.path)}: " if notice.path else ""
    return path + text(notice.message) + (f" Run {code(notice.command)}." if notice.command else "")


def _places(places: Iterable[Place]) -> str:
    return some([code(where(place, column=False)) for place in places], _PLACES)


def _list(items: Iterable[str]) -> list[str]:
    lines = "\n".join(f"- {item}" for item in items)
    return [lines] if lines else []
