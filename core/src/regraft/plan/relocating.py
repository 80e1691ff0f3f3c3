"""A finding that was made on edited text gets its place in the file as the user has it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from regraft.findings import Finding
from regraft.source.decoding import rough_text
from regraft.source.differences import changed_blocks
from regraft.source.files.tree import Tree

_NEAR = 20  # How many lines on either side may be the one that an edit rewrote.


def relocated(findings: Iterable[Finding], before: Tree, after: Tree) -> list[Finding]:
    @cache
    def lines_of(path: str) -> _Lines | None:
        old, new = before.read(path), after.read(path)
        return _Lines(old, new) if old and new and old != new else None

    def moved(finding: Finding) -> Finding:
        lines = lines_of(finding.path) if finding.cell is None else None
        return lines.relocate(finding) if lines else finding

    pairs = [(finding.place, moved(finding)) for finding in findings]
    places = {place: new.place for place, new in pairs if new.place != place}
    return [
        replace(new, caused_by=places[new.caused_by]) if new.caused_by in places else new
        for _, new in pairs
    ]


class _Lines:
    def __init__(self, old: bytes, new: bytes) -> None:
        self._old, self._new = rough_text(old).split("\n"), rough_text(new).split("\n")
        self._blocks = changed_blocks(self._old, self._new)

    def relocate(self, finding: Finding) -> Finding:
        number = self._before(min(finding.line, len(self._new)) - 1)
        shift, text = number + 1 - finding.line, self._old[number].rstrip("\r")
        moved = replace(finding, line=number + 1, end_line=finding.end_line + shift)
        if text == finding.source_line:
            return moved
        marked = finding.source_line[finding.column - 1 : finding.end_column - 1]
        marked = marked if marked in text else text.strip()
        start = text.index(marked) + 1
        return replace(moved, source_line=text, column=start, end_column=start + len(marked))

    def _before(self, number: int) -> int:
        """A line that an edit wrote stands for the one most like it among those it replaced."""
        index = bisect_right(self._blocks, number, key=lambda block: block.new_start)
        if not index:
            return number
        start, end, new_start, new_end = self._blocks[index - 1]
        if number >= new_end:
            return end + number - new_end
        from difflib import SequenceMatcher

        def likeness(line: int) -> float:
            return SequenceMatcher(None, self._old[line], self._new[number]).ratio()

        middle = min(start + number - new_start, end)
        near = range(max(start, middle - _NEAR), min(end, middle + _NEAR))
        return max(near, key=likeness, default=max(start - 1, 0))
