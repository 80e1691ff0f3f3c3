"""The code around a place, as it is shown to a person, an agent or a model."""

from __future__ import annotations

import ast
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from regraft.findings import Finding
from regraft.source.decoding import rough_text
from regraft.source.document import Source, load_source
from regraft.source.files.tree import Tree
from regraft.source.masking import mask_keys, printable

_WHOLE_FUNCTION = 40  # A function of up to this many lines is shown whole.
_MARGIN = 5
_LONGEST_PLACE = 80  # Lines.
_LONGEST_LINE = 500  # Characters; a generated file can be one line of megabytes.


class Window(NamedTuple):
    """Lines `start:stop` of a page, from 0. `line` is the first as a person counts it."""

    path: str
    cell: int | None
    line: int
    start: int
    stop: int
    lines: list[str]  # With keys masked.


class Page:
    """One file as lines. Those of a notebook are its code cells, joined."""

    def __init__(self, path: str, raw: bytes, *, python: bool) -> None:
        self.path = path
        loaded = load_source(path, raw) if python else None
        self.source = loaded if isinstance(loaded, Source) else None
        self.text = self.source.text if self.source else rough_text(raw)
        self.starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", self.text))]
        if self.starts[-1] < len(self.text):
            self.starts.append(len(self.text))

    @cached_property
    def masked(self) -> str:
        return mask_keys(self.text)  # As a whole: a key's name may stand on the line above it.

    def lines(self, start: int, stop: int, *, masked: bool = True) -> list[str]:
        text = self.masked if masked else self.text
        return [
            text[self.starts[n] : self.starts[n + 1]].rstrip("\r\n") for n in range(start, stop)
        ]

    def bounds(self, cell: int | None) -> tuple[int, int]:
        """The lines of a cell, or of the whole file. None at all for a cell that is not there."""
        if cell is None:
            return 0, len(self.starts) - 1
        for start, end, number in self.source.cells if self.source else ():
            if number == cell:
                return bisect_right(self.starts, start) - 1, bisect_right(self.starts, end - 1)
        return 0, 0

    def enclosing(self, finding: Finding) -> list[ast.AST]:
        """The nodes that hold the finding, outermost first."""
        top, bottom = self.bounds(finding.cell)
        if self.source is None or top + finding.end_line > bottom:
            return []
        start = self.starts[top + finding.line - 1] + finding.column - 1
        end = self.starts[top + finding.end_line - 1] + finding.end_column - 1
        source, first = self.source, top + finding.line

        def holds(node: ast.AST) -> bool:
            if getattr(node, "end_lineno", 0) < first or getattr(node, "lineno", 0) > first:
                return False
            low, high = source.span(node)
            return low <= start and end <= high

        chain: list[ast.AST] = [source.tree]
        while inner := next(filter(holds, _placed_children(chain[-1])), None):
            chain.append(inner)
        return chain[1:]

    def around(self, finding: Finding) -> tuple[int, int]:
        top, bottom = self.bounds(finding.cell)
        start = top + finding.line - 1
        stop = min(top + finding.end_line, start + _LONGEST_PLACE)
        for node in self.enclosing(finding):
            if isinstance(node, ast.stmt) and not isinstance(node, ast.ClassDef):
                first, last = node.lineno - 1, node.end_lineno or node.lineno
                if last - first <= _WHOLE_FUNCTION:
                    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
                        return first, last
                    start, stop = min(start, first), max(stop, last)
        return max(top, start - _MARGIN), min(bottom, stop + _MARGIN)

    def imports(self) -> list[ast.Import | ast.ImportFrom]:
        nodes = ast.walk(self.source.tree) if self.source else ()
        found = (node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom)))
        return sorted(found, key=lambda node: node.lineno)


class Pages:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._pages: dict[str, Page] = {}

    def __getitem__(self, path: str) -> Page:
        if path not in self._pages:
            raw = self.tree.read(path) or b""
            self._pages[path] = Page(path, raw, python=path in self.tree.python())
        return self._pages[path]

    def windows(self, findings: Iterable[Finding], lines: Iterable[Finding] = ()) -> list[Window]:
        """The code around `findings`, and just the lines of `lines`. Windows that touch merge."""
        spans = [(f.path, *self[f.path].around(f), f.cell or 0) for f in findings]
        for finding in lines:
            top = self[finding.path].bounds(finding.cell)[0]
            span = top + finding.line - 1, top + finding.end_line
            spans.append((finding.path, *span, finding.cell or 0))
        merged: list[tuple[str, int, int, int]] = []
        for path, start, stop, cell in sorted(spans):
            if merged and merged[-1][::3] == (path, cell) and start <= merged[-1][2]:
                _, start, earlier, _ = merged.pop()
                stop = max(stop, earlier)
            if start < stop:
                merged.append((path, start, stop, cell))
        return [self._window(path, start, stop, cell or None) for path, start, stop, cell in merged]

    def _window(self, path: str, start: int, stop: int, cell: int | None) -> Window:
        page = self[path]
        shown = [
            printable(line[:_LONGEST_LINE]) + " [...]" * (len(line) > _LONGEST_LINE)
            for line in page.lines(start, stop)
        ]
        return Window(path, cell, start - page.bounds(cell)[0] + 1, start, stop, shown)


def _placed_children(node: ast.AST) -> Iterator[ast.AST]:
    """The nearest nodes below that have a position; a `with` item, for one, has none."""
    for child in ast.iter_child_nodes(node):
        if hasattr(child, "lineno"):
            yield from getattr(child, "decorator_list", ())  # They stand above their definition.
            yield child
        else:
            yield from _placed_children(child)
