"""A finding of the last check."""

from __future__ import annotations

from regraft.findings import Finding, Place
from regraft.packs.pack import Pack

_LONGEST_LINE = 4000


def leftover(
    pack: Pack, place: Place, symbol: str, line: str, reason: str, message: str | None = None
) -> Finding:
    return Finding(
        place.path,
        place.line,
        place.column,
        place.line,
        place.column + len(symbol),
        pack.id,
        "leftover",
        symbol,
        "text_search",
        "needs_review",
        reason,
        message,
        cell=place.cell,
        source_line=line[:_LONGEST_LINE],
    )


def located(path: str, text: str, offset: int) -> tuple[Place, str]:
    """The place of an offset in a text file, and its line."""
    start = text.rfind("\n", 0, offset) + 1
    end = text.find("\n", offset)
    line = text[start : end if end >= 0 else None].rstrip("\r")
    return Place(path, text.count("\n", 0, offset) + 1, offset - start + 1), line
