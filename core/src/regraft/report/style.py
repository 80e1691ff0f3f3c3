"""Colour, and the small pieces of wording that every view shares."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, TextIO

from regraft.source.masking import mask_keys, printable

if TYPE_CHECKING:
    from regraft.findings import Place


class Style:
    """Paints text with ANSI colours, or leaves it alone."""

    def __init__(self, colour: bool = False) -> None:
        self.colour = colour

    @classmethod
    def of(cls, stream: TextIO) -> Style:
        if os.environ.get("NO_COLOR"):
            return cls(False)
        return cls(os.environ.get("FORCE_COLOR", "0") not in ("", "0") or draws(stream))

    def error(self, text: str) -> str:
        return self.paint("1;31", text)

    def warning(self, text: str) -> str:
        return self.paint("1;33", text)

    def good(self, text: str) -> str:
        return self.paint("1;32", text)

    def frame(self, text: str) -> str:
        return self.paint("1;34", text)

    def strong(self, text: str) -> str:
        return self.paint("1", text)

    def faint(self, text: str) -> str:
        return self.paint("2", text)

    def paint(self, code: str, text: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour and text else text


def draws(stream: TextIO) -> bool:
    """Whether the stream is a terminal that understands escapes. Old Windows consoles do not."""
    capable = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return capable and stream.isatty() and os.environ.get("TERM") != "dumb"


def clean(text: str) -> str:
    """Text from the project as one line, with no key and no escape in it."""
    return printable(mask_keys(text)).replace("\n", "\\n")


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def where(place: Place, *, column: bool = True) -> str:
    cell = f":cell {place.cell}" if place.cell else ""
    return f"{clean(place.path)}{cell}:{place.line}" + (f":{place.column}" if column else "")


def some(items: Sequence[str], limit: int = 8) -> str:
    """The first few of a list that may be long."""
    distinct = list(dict.fromkeys(items))
    more = f" and {len(distinct) - limit:,} more" if len(distinct) > limit else ""
    return ", ".join(distinct[:limit]) + more
