"""A finding that was made on edited text gets its place in the file as the user has it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from regraft.findings import Finding
from regraft.source.decoding import rough_text
from regraft.source.files.tree import Tree


def relocated(findings: Iterable[Finding], before: Tree, after: Tree) -> list[Finding]:
    pairs = [(finding.place, _relocated(finding, before, after)) for finding in findings]
    places = {place: new.place for place, new in pairs if new.place != place}
    return [
        replace(new, caused_by=places[new.caused_by]) if new.caused_by in places else new
        for _, new in pairs
    ]


def _relocated(finding: Finding, before: Tree, after: Tree) -> Finding:
    old, new = before.read(finding.path), after.read(finding.path)
    if old == new or not old or not new or finding.cell is not None:
        return finding
    lines = rough_text(old).split("\n")
    number = _line_before(lines, rough_text(new).split("\n"), finding.line - 1)
    shift, text = number + 1 - finding.line, lines[number].rstrip("\r")
    moved = replace(finding, line=number + 1, end_line=finding.end_line + shift)
    if text == finding.source_line:
        return moved
    marked = finding.source_line[finding.column - 1 : finding.end_column - 1]
    marked = marked if marked in text else text.strip()
    start = text.index(marked) + 1
    return replace(moved, source_line=text, column=start, end_column=start + len(marked))


def _line_before(old: list[str], new: list[str], number: int) -> int:
    """A line that an edit wrote stands for the one most like it among those that it replaced."""
    from difflib import SequenceMatcher

    for tag, first, last, start, end in SequenceMatcher(None, old, new, False).get_opcodes():
        if start <= number < end:
            if tag == "equal":
                return first + number - start
            likeness = {
                n: SequenceMatcher(None, old[n], new[number]).ratio() for n in range(first, last)
            }
            return max(likeness, key=likeness.__getitem__, default=max(first - 1, 0))
    return len(old) - 1
