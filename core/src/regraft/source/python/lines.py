"""Between the parser's positions (line, UTF-8 byte) and character offsets."""

from __future__ import annotations

import ast
import re
from array import array
from bisect import bisect_left, bisect_right
from itertools import accumulate


def mask_bare_returns(text: str) -> str:
    """The same length and lines, with every line ending in a line feed."""
    return re.sub(r"\r(?!\n)", "\n", text) if "\r" in text else text


def usual_newline(text: str) -> str:
    pairs = text.count("\r\n")
    counts = {"\n": text.count("\n") - pairs, "\r\n": pairs, "\r": text.count("\r") - pairs}
    return max(counts, key=counts.__getitem__)


class Lines:
    """The line table of code in which only a line feed ends a line."""

    def __init__(self, code: str) -> None:
        self.code = code
        # One entry more than there are lines, so that each line has an end.
        lengths = [len(line) + 1 for line in code.split("\n")]
        self.starts = array("L", accumulate(lengths, initial=0))
        self._ascii = code.isascii()
        self._tables: dict[int, list[int] | None] = {}

    def number(self, offset: int) -> int:
        return min(bisect_right(self.starts, offset), len(self.starts) - 1)

    def offset(self, lineno: int, col_offset: int) -> int:
        table = None if self._ascii else self._byte_columns(lineno)
        return self.starts[lineno - 1] + (bisect_left(table, col_offset) if table else col_offset)

    def span(self, node: ast.AST) -> tuple[int, int]:
        at = node.__dict__
        return (
            self.offset(at["lineno"], at["col_offset"]),
            self.offset(at["end_lineno"], at["end_col_offset"]),
        )

    def position(self, offset: int) -> tuple[int, int]:
        """The inverse of `offset`."""
        lineno = self.number(offset)
        column = offset - self.starts[lineno - 1]
        table = None if self._ascii else self._byte_columns(lineno)
        return lineno, table[column] if table else column

    def _byte_columns(self, lineno: int) -> list[int] | None:
        """The byte at which each character of a line starts. None if the two are the same."""
        if lineno not in self._tables:
            line = self.code[self.starts[lineno - 1] : self.starts[lineno]]
            widths = map(len, map(str.encode, line))
            self._tables[lineno] = None if line.isascii() else [0, *accumulate(widths)]
        return self._tables[lineno]


def line_range(node: ast.AST) -> tuple[int, int] | None:
    """A node's first and last line, decorators included. None if it has no position."""
    at = node.__dict__
    if "lineno" not in at:
        return None
    decorators = at.get("decorator_list")
    return (decorators[0].lineno if decorators else at["lineno"]), at["end_lineno"]
