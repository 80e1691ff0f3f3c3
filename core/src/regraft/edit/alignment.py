"""Moves the lines that were aligned with an opening bracket, when an edit moves the bracket."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from regraft.edit.layout import Layout, strings_and_comments
from regraft.edit.rendering import Written


def realigned(layout: Layout, text: str, written: Sequence[Written]) -> tuple[str, list[Written]]:
    """The text, and its changed ranges where they now are."""
    shifts: dict[int, int] = {}  # By the start of a line.
    for change in written:
        end = text.find("\n", change.end)
        if end < 0 or change.old_end is None or "\n" in text[change.start : change.end]:
            continue
        old = layout.code[layout.line_start(change.old_end) : layout.line_end(change.old_end)]
        was, now = _open_brackets(old), _open_brackets(text[text.rfind("\n", 0, end) + 1 : end])
        if was and len(was) == len(now) and was[-1] != now[-1]:
            lines = list(_lines_inside(text, end + 1))
            if lines and min(indent for _, indent in lines) == was[-1]:
                shifts.update({start: now[-1] - was[-1] for start, _ in lines})
    if not shifts:
        return text, list(written)
    starts, pieces, cursor = sorted(shifts), [], 0
    for start in starts:
        pieces += [text[cursor:start], " " * shifts[start]]
        cursor = start - min(shifts[start], 0)
    totals = [0, *accumulate(shifts[start] for start in starts)]

    def moved(offset: int) -> int:
        return offset + totals[bisect_right(starts, offset - 1)]

    ranges = [
        change._replace(start=moved(change.start), end=moved(change.end)) for change in written
    ]
    return "".join([*pieces, text[cursor:]]), ranges


def _bare(line: str) -> str:
    for token in strings_and_comments(line):
        filler = " " if token[0][0] == "#" else "_"
        line = line[: token.start()] + filler * len(token[0]) + line[token.end() :]
    return line


def _open_brackets(line: str) -> list[int]:
    """The column after each bracket that a line leaves open. Empty if it ends with one."""
    code, columns = _bare(line).rstrip(), []
    for bracket in re.finditer(r"[()\[\]{}]", code):
        if bracket[0] in "([{":
            columns.append(bracket.end())
        elif columns:
            columns.pop()
    return [] if columns[-1:] == [len(code)] or re.search("[\"']", code) else columns


def _lines_inside(text: str, start: int) -> Iterator[tuple[int, int]]:
    """The start and indentation of each line, up to the one that closes the bracket."""
    found, depth = [], 1
    for line in re.compile(r".+").finditer(text, start):
        code = _bare(line[0])
        if re.search("[\"']", code) or '"""' in line[0] or "'''" in line[0]:
            return  # A string that spans lines is text.
        if line[0].strip():
            found.append((line.start(), len(line[0]) - len(line[0].lstrip(" "))))
        for bracket in re.findall(r"[()\[\]{}]", code):
            depth += 1 if bracket in "([{" else -1
            if not depth:
                yield from found
                return
