"""A marimo notebook: each cell is a function, whose signature lists the names that it shares."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from regraft.source.decoding import Decoded
from regraft.source.document import Source
from regraft.source.embedded.host import Block, Host
from regraft.source.expressions import last_name
from regraft.source.problem import CannotWrite
from regraft.source.python.lines import Lines
from regraft.source.python.parsing import parse

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_OUTSIDE_CELLS = (
    r"""import marimo$|__generated_with =|app = marimo\.App\(|app\._unparsable_cell\(|r?["']"""
    r"""|if __name__ == .__main__.:\s+app\.run\(\)$|(?:async )?def \w+\(.*\):\s+return\b.*$"""
)


class _Cell(NamedTuple):
    block: Block
    function: _Function | None  # None for the setup cell, and for a function or class of its own.
    is_setup: bool = False


class _Names(NamedTuple):
    defines: set[str]
    reads: set[str]
    shows: bool  # It ends in an expression, which is the cell's output.


class Marimo(Host):
    def __init__(self, source: Source, file: Decoded) -> None:
        """Raises SourceError for a cell that is no Python once it is out of its function."""
        self._source = source
        cells = list(_cells(source))
        names = {cell: _names(cell.block.code(source.text)) for cell in cells}
        self._cells = _in_running_order(names)
        self._before = [names[cell] for cell in self._cells]
        super().__init__(source.path, file, [[cell.block for cell in self._cells]])

    def write(self, edited: Mapping[str, Sequence[str]], own: bytes | None = None) -> bytes:
        [(notebook, codes)] = edited.items()
        after = [_names(code) for code in codes]
        if problem := self._broken_rule(after):
            raise CannotWrite(notebook, problem)
        replacements = self._replacements(edited)
        for cell, old, new in zip(self._cells, self._before, after, strict=True):
            if cell.function:
                replacements += self._signature(cell.function, old, new, after)
        return self.file.encode(self._replaced(replacements))

    def _broken_rule(self, after: Sequence[_Names]) -> str | None:
        had, has = (Counter(n for c in cells for n in c.defines) for cells in (self._before, after))
        if twice := [name for name in has - had if has[name] > 1 and name[0] != "_"]:
            return f"Two cells would define {twice[0]}, which marimo does not allow."
        for cell, old, new in zip(self._cells, self._before, after, strict=True):
            needed = (new.reads - old.reads - new.defines) & has.keys()
            visible = {n for n in needed if n[0] != "_"} if cell.function else self._of_setup(after)
            if hidden := needed - visible:
                return f"A cell would need {min(hidden)}, which marimo does not pass to it."
            standalone = not (cell.function or cell.is_setup)
            if (old.shows and not new.shows) or (standalone and old.defines != new.defines):
                return "A cell would no longer give what it gave."
        return None

    def _of_setup(self, names: Sequence[_Names]) -> set[str]:
        cells = zip(self._cells, names, strict=True)
        return {name for cell, found in cells if not cell.function for name in found.defines}

    def _signature(
        self, function: _Function, old: _Names, new: _Names, after: Sequence[_Names]
    ) -> Iterator[tuple[int, int, str]]:
        """The parameters and the `return` line, where the cell now takes or gives other names."""
        source, text = self._source, self._source.text
        shared = {name for cell in after for name in cell.defines} - self._of_setup(after)
        written = {a.arg: text[slice(*source.span(a))] for a in function.args.args}
        takes = (written.keys() - (old.reads - new.reads)) | (
            (new.reads - old.reads - new.defines) & shared
        )
        if takes != written.keys():
            start = text.index("(", source.span(function)[0]) + 1
            last = source.span(function.args.args[-1])[1] if written else start
            yield start, text.index(")", last), ", ".join(written.get(n, n) for n in sorted(takes))
        ending = function.body[-1]
        if isinstance(ending, ast.Return):
            gave = {node.id for node in ast.walk(ending) if isinstance(node, ast.Name)}
            wanted = {name for cell in after if cell is not new for name in cell.reads}
            gives = sorted((gave & new.defines) | ((new.defines - old.defines) & wanted))
            if set(gives) != gave:
                listed = f"({gives[0]},)" if len(gives) == 1 else ", ".join(gives)
                yield *source.span(ending), f"return {listed}".rstrip()


def is_only_cells(source: Source) -> bool:
    """Whether the file has cells, and outside them nothing but what marimo itself writes."""
    starts = [cell.block.start for cell in _cells(source)]
    for node in source.tree.body:
        start, end = source.span(node)
        holds_a_cell = any(start <= at <= end for at in starts)
        if not (holds_a_cell or re.match(_OUTSIDE_CELLS, source.text[start:end])):
            return False
    return bool(starts)


def _cells(source: Source) -> Iterator[_Cell]:
    def start_of(line: int) -> int:
        return source.offset(line, 0)

    def after(node: ast.stmt) -> int:
        return source.text.find("\n", source.span(node)[1]) + 1 or len(source.text)

    for node in source.tree.body:
        marks = getattr(node, "decorator_list", None) or getattr(node, "items", [])
        mark = getattr(marks[0], "context_expr", marks[0]) if marks else None
        kind = last_name(getattr(mark, "func", mark)) if mark else ""
        if kind in ("function", "class_definition"):
            yield _Cell(Block(start_of(node.lineno), after(node)), None)
        elif kind in ("cell", "setup") and isinstance(node, _Function | ast.With):
            body = node.body[:-1] if isinstance(node.body[-1], ast.Return) else node.body
            if body and body[0].lineno > node.lineno:
                first = min(n.lineno for n in (body[0], *getattr(body[0], "decorator_list", ())))
                margin = source.text[start_of(body[0].lineno) : source.span(body[0])[0]]
                block = Block(start_of(first), after(body[-1]), margin)
                yield _Cell(block, None, True) if isinstance(node, ast.With) else _Cell(block, node)


def _names(code: str) -> _Names:
    tree, defines = parse(Lines(code)), set()
    pending: list[ast.AST] = [*tree.body]
    for node in pending:
        if isinstance(node, _SCOPES):
            defines.add(node.name)
        elif isinstance(node, ast.alias):
            defines.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            defines.add(node.id)
        elif not isinstance(node, ast.comprehension | ast.Lambda):
            pending += ast.iter_child_nodes(node)
    reads = {
        n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)
    }
    return _Names(defines, reads, bool(tree.body) and isinstance(tree.body[-1], ast.Expr))


def _in_running_order(names: Mapping[_Cell, _Names]) -> list[_Cell]:
    """The order of the file, except that a cell comes after those whose names it takes."""
    owners = {name: cell for cell, found in names.items() for name in found.defines}
    takes = {cell: cell.function.args.args if cell.function else () for cell in names}
    sorter = TopologicalSorter(
        {cell: [owners[a.arg] for a in takes[cell] if a.arg in owners] for cell in names}
    )
    try:
        sorter.prepare()
    except CycleError:
        return list(names)
    ordered: list[_Cell] = []
    ready: list[_Cell] = []
    while sorter.is_active():
        ready = sorted([*ready, *sorter.get_ready()], key=lambda cell: cell.block)
        ordered.append(ready.pop(0))
        sorter.done(ordered[-1])
    return ordered
