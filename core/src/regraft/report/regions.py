"""Positions and edits as other tools want them: by line and column of the file on disk."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from regraft.findings import FileChange, Place
from regraft.source.differences import changed_blocks
from regraft.source.masking import mask_keys

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_WRITTEN_CHARACTER = r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|."


class Regions:
    """A finding in a notebook counts from its cell, while a viewer shows the notebook's JSON."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._notebooks: dict[str, _NotebookJson] = {}

    def of(self, place: Place, end_line: int, end_column: int) -> dict[str, int]:
        start = max(place.line, 1), max(place.column, 1)
        end = max(start, (end_line, end_column))
        if place.cell:
            if place.path not in self._notebooks:
                self._notebooks[place.path] = _NotebookJson(self._root / place.path)
            start, end = (
                self._notebooks[place.path].locate(place.cell, *at) for at in (start, end)
            )
        return {
            "startLine": start[0],
            "startColumn": start[1],
            "endLine": end[0],
            "endColumn": end[1],
        }


def replacements(change: FileChange) -> list[dict[str, Any]]:
    """A change as SARIF replacements, or none where that would garble the file or show a key."""
    if change.before is None:
        return []
    try:
        before, after = change.before.decode("utf-8-sig"), change.after.decode("utf-8-sig")
    except UnicodeDecodeError:
        return []
    if re.search("\r(?!\n)|\0", before):
        return []
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))

    def start_of(index: int) -> tuple[int, int]:
        unended = index == len(old) and index > 0 and not before.endswith("\n")
        return (index, len(old[-1]) + 1) if unended else (index + 1, 1)

    edits = []
    for block in changed_blocks(old, new):
        text = "".join(new[block.new_start : block.new_end])
        if mask_keys(text) != text:
            return []
        names = ("startLine", "startColumn", "endLine", "endColumn")
        region = dict(zip(names, (*start_of(block.start), *start_of(block.end)), strict=True))
        edits.append({"deletedRegion": region, "insertedContent": {"text": text}})
    return edits


class _NotebookJson:
    def __init__(self, path: Path) -> None:
        self._text = ""
        self._sources: dict[int, tuple[int, int]] = {}
        self._cells: dict[int, list[list[int]]] = {}
        try:
            self._text = path.read_bytes().decode("utf-8-sig")
            self._find_sources()
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            self._sources = {}  # An older format, or changed since the scan: point at line 1.
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", self._text))]

    def locate(self, cell: int, line: int, column: int) -> tuple[int, int]:
        if cell not in self._sources:
            return 1, 1
        if cell not in self._cells:
            self._cells[cell] = list(self._offsets(*self._sources[cell]))
        offsets = self._cells[cell][min(line, len(self._cells[cell])) - 1]
        offset = offsets[min(column, len(offsets)) - 1]
        number = bisect_right(self._line_starts, offset)
        return number, offset - self._line_starts[number - 1] + 1

    def _find_sources(self) -> None:
        decoder = json.JSONDecoder(strict=False)
        keys = re.finditer(r'(?<!\\)"source"\s*:\s*', self._text)
        for number, cell in enumerate(decoder.decode(self._text)["cells"], 1):
            # Metadata and outputs can have a key of that name too, so the value must match.
            for key in keys if "source" in cell else ():
                value, end = decoder.raw_decode(self._text, key.end())
                if value == cell["source"]:
                    self._sources[number] = key.end(), end
                    break

    def _offsets(self, start: int, end: int) -> Iterator[list[int]]:
        """For each line of a cell, where each of its characters is written, and its end."""
        line: list[int] = []
        last = start
        for string in re.compile(_STRING).finditer(self._text, start, end):
            last = string.end() - 1
            for character in re.compile(_WRITTEN_CHARACTER).finditer(
                self._text, string.start() + 1, last
            ):
                line.append(character.start())
                if character[0] == "\\n":
                    yield line
                    line = []
        yield [*line, last]
