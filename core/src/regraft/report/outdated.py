"""Show what `outdated` found as one table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from regraft.findings import Place
from regraft.report.style import Style, clean, count, some, where

if TYPE_CHECKING:
    from regraft.outdated.schema import OutdatedDocument, Row

HEADINGS = ("State", "Name", "Now", "Newest", "Places", "Rewritable", "Run")
_NUMBERS = ("Places", "Rewritable")
_SHOWN = 3


def cells(row: Row) -> tuple[str, ...]:
    """The row under `HEADINGS`. A question mark follows what could not be confirmed."""
    places = row["places"] or []
    sure = sum(place["confirmed"] for place in places)
    doubtful = f"+{len(places) - sure}?" if len(places) > sure else ""
    now = (row["current"] or "") + " (yanked)" * (row["yanked"] and row["state"] != "yanked")
    return (
        f"{row['state']} {row['date'] or ''}".strip(),
        row["name"],
        now if row["kind"] == "dependency" else row["kind"],
        row["newest"] or "",
        "?" if row["places"] is None else f"{sure}{doubtful}",
        str(sum(place["rewritable"] for place in places)) if places else "",
        row["command"] or "",
    )


def worth_showing(document: OutdatedDocument) -> list[Row]:
    """Offline, a dependency that no pack knows is `unknown`, which is no news."""
    quiet = ("current", "unknown") if document["offline"] else ("current",)
    return [row for row in document["rows"] if row["state"] not in quiet or row["places"]]


def render_outdated(document: OutdatedDocument, style: Style) -> str:
    rows = worth_showing(document)
    blocks = [_table(rows, style), _details(rows, style), _notes(rows), _summary(document, style)]
    return "\n".join(filter(None, blocks))


def _table(rows: Sequence[Row], style: Style) -> str:
    lines = [HEADINGS, *(tuple(map(clean, cells(row))) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    paints = {"broken": style.error, "behind": style.faint, "unknown": style.faint}
    text = ""
    for line, row in zip(lines, [None, *rows], strict=True):
        first, *rest = (
            cell.rjust(width) if heading in _NUMBERS else cell.ljust(width)
            for cell, width, heading in zip(line, widths, HEADINGS, strict=True)
        )
        first = paints.get(row["state"], style.warning)(first) if row else first
        joined = "  ".join([first, *rest]).rstrip()
        text += (joined if row else style.strong(joined)) + "\n"
    return text if rows else ""


def _details(rows: Sequence[Row], style: Style) -> str:
    """Where the first few places of each row are. A pack's are for `scan` to list."""
    text = ""
    for row in rows:
        found: dict[str, list[str]] = {}
        for entry in (entry for entry in row["places"] or () if entry["by"] != "pack"):
            place = Place(entry["path"], entry["line"], entry["column"], entry["cell"])
            doubt = "" if entry["confirmed"] else " (not confirmed)"
            what = f"{entry['symbol']} {entry['problem']}{doubt}" if entry["by"] == "wheels" else ""
            found.setdefault(what, []).append(where(place, column=False))
        name = style.strong(clean(row["name"]))
        for what, places in list(found.items())[:_SHOWN]:
            text += f"{name}: {clean(what)}{': ' if what else ''}{some(places, _SHOWN)}\n"
        if len(found) > _SHOWN:
            text += f"{name}: --json lists {count(len(found) - _SHOWN, 'more name')}.\n"
    return text


def _notes(rows: Sequence[Row]) -> str:
    names: dict[str, list[str]] = {}
    for row in rows:
        if row["note"] and row["kind"] == "dependency":
            names.setdefault(row["note"], []).append(row["name"])
    return "".join(clean(f"note: {some(of, 5)}: {note}.") + "\n" for note, of in names.items())


def _summary(document: OutdatedDocument, style: Style) -> str:
    states = Counter(row["state"] for row in document["rows"])
    if not states:
        return "No dependency is declared, and no retired model was seen.\n"
    offline = " No index was asked." * document["offline"]
    return (
        style.strong(", ".join(f"{n} {state}" for state, n in states.items()) + ".")
        + offline
        + "\n"
    )
