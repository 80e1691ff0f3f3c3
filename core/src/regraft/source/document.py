"""One Python file or notebook: its text, its syntax tree, and the way back to bytes."""

from __future__ import annotations

import ast
import sys
from bisect import bisect_right
from collections.abc import Callable
from types import CodeType
from typing import NamedTuple

from regraft.findings import Place
from regraft.source.decoding import decode
from regraft.source.problem import SourceError
from regraft.source.python.lines import Lines, mask_bare_returns, usual_newline
from regraft.source.python.parsing import compiled, parse


class Unreadable(NamedTuple):
    """A file that cannot be analysed. `code` is a hold code; `message` gives the cause."""

    path: str
    code: str
    message: str
    line: int = 1
    column: int = 1
    cell: int | None = None


class UnparsedCell(NamedTuple):
    start: int
    end: int
    message: str


class Cell(NamedTuple):
    """A code cell's span in the text. `number` counts every cell of the notebook, from 1."""

    start: int
    end: int
    number: int


class NotebookCode(NamedTuple):
    """A notebook's code cells as one piece of Python, not yet parsed as a whole."""

    text: str
    code: str
    encode: Callable[[str], bytes]
    cells: list[Cell]
    unparsed: list[UnparsedCell]
    masked: list[tuple[int, int]]


class Source:
    """All offsets are character offsets, the same in `text` and in `code`.

    `text` is what the author wrote. `code` is what was parsed: in it bare carriage returns are line
    feeds, and a notebook's magics and broken cells are blanked.
    """

    def __init__(
        self, path: str, raw: bytes, text: str, code: str, encode: Callable[[str], bytes]
    ) -> None:
        self.path = path
        self.raw = raw
        self.text = text
        self.code = code
        self.newline = usual_newline(text)
        self.is_notebook = _is_notebook(path)
        self.cells: list[Cell] = []
        self.unparsed: list[UnparsedCell] = []
        self.masked: list[tuple[int, int]] = []
        self._encode = encode
        self._lines = Lines(code)
        self.tree: ast.Module = parse(self._lines)
        self.mends_strings = sys.version_info < (3, 12)  # Turn off if no span in one is needed.
        self._corrected: set[ast.AST] = set()

    def span(self, node: ast.AST) -> tuple[int, int]:
        if self.mends_strings and not isinstance(node, ast.stmt):
            self._correct(node)
        return self._lines.span(node)

    def _correct(self, node: ast.AST) -> None:
        """Python 3.11 misplaces nodes in f-strings. Only the strings asked about are mended."""
        string: ast.AST | None = None
        while not isinstance(node, (ast.stmt, ast.Module)):
            string = node if isinstance(node, ast.JoinedStr) else string
            node = node.__dict__.get("parent", self.tree)
        if node is self.tree:  # There are no parent links to go by.
            string, self.mends_strings = node, False
        if string is not None and string not in self._corrected:
            from regraft.source.python.fstrings import correct_positions

            self._corrected.add(string)
            correct_positions(string, self._lines)

    def offset(self, lineno: int, col_offset: int) -> int:
        """The offset of a position as `ast` gives it, with the column in UTF-8 bytes."""
        return self._lines.offset(lineno, col_offset)

    def place(self, offset: int) -> Place:
        """Where a person would look. In a notebook the line counts from the top of its cell."""
        line = self._lines.number(offset)
        column = offset - self._lines.starts[line - 1] + 1
        if not self.cells:
            return Place(self.path, line, column)
        cell = self.cells[bisect_right(self.cells, offset, key=lambda cell: cell.start) - 1]
        return Place(self.path, line - self._lines.number(cell.start) + 1, column, cell.number)

    def line_text(self, offset: int) -> str:
        """The line that holds `offset`, without its line end."""
        line = self._lines.number(offset)
        return self.text[self._lines.starts[line - 1] : self._lines.starts[line]].rstrip("\r\n")

    def encode(self, new_text: str) -> bytes:
        """The whole file with `new_text` in place of `text`. Raises ValueError if it can't be."""
        return self._encode(new_text)


def load_source(path: str, raw: bytes) -> Source | Unreadable:
    try:
        if _is_notebook(path):
            return _load_notebook(path, raw)
        decoded = decode(raw)
        return Source(path, raw, decoded.text, mask_bare_returns(decoded.text), decoded.encode)
    except SourceError as error:
        return Unreadable(path, error.code, error.message, error.line, error.column)


def compile_source(source: Source | NotebookCode) -> list[CodeType]:
    """Raises SourceError. Cells are compiled one by one, as each may import from `__future__`."""
    if isinstance(source, Source) and not source.is_notebook:
        return [compiled(source.code, top_level_await=False)]
    found = []
    for cell in source.cells:
        try:
            found.append(compiled(source.code[cell.start : cell.end], top_level_await=True))
        except SourceError as error:
            error.cell = cell.number
            raise
    return found


def compile_error(source: Source) -> str | None:
    """What the compiler rejects and the parser did not, such as a repeated keyword."""
    try:
        compile_source(source)
    except SourceError as error:
        return error.located()
    return None


def _is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def _load_notebook(path: str, raw: bytes) -> Source:
    found = notebook_code(raw)
    source = Source(path, raw, found.text, found.code, found.encode)
    source.cells, source.unparsed, source.masked = found.cells, found.unparsed, found.masked
    return source


def notebook_code(raw: bytes) -> NotebookCode:
    """Raises SourceError."""
    from regraft.source.notebooks.jupyter import Notebook
    from regraft.source.notebooks.magics import python_of

    notebook = Notebook(raw)
    pythons = [python_of(text) for text in notebook.cell_texts]
    code = mask_bare_returns(notebook.separator).join(python.code for python in pythons)
    found = NotebookCode(notebook.text, code, notebook.encode, [], [], [])
    start = 0
    for number, python in zip(notebook.cell_numbers, pythons, strict=True):
        end = start + len(python.code)
        found.cells.append(Cell(start, end, number))
        found.masked.extend((start + first, start + last) for first, last in python.masked)
        if python.problem:
            found.unparsed.append(UnparsedCell(start, end, python.problem))
        start = end + len(notebook.separator)
    return found
