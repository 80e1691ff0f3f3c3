"""Keeps a helper from needing a library at import time, in a file that can do without it."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator

from regraft.edit.code import Code, Import, Part, flatten
from regraft.source.outline import body_of
from regraft.source.python.lines import Lines

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_HOLE = "_regraft_{}_"

_Splice = tuple[int, int, Code]


def deferred(parts: tuple[Part, ...], *, own_imports: bool) -> tuple[Part, ...]:
    """The helper with `Any` for the annotations that name a library.

    With `own_imports`, each of its functions also imports what it uses, when it is called.
    """
    holes = {_HOLE.format(n): part for n, part in enumerate(parts) if not isinstance(part, str)}
    text = "".join(p if isinstance(p, str) else _HOLE.format(n) for n, p in enumerate(parts))
    libraries = {
        hole: part
        for hole, part in holes.items()
        if isinstance(part, Import) and part.module.partition(".")[0] not in sys.stdlib_module_names
    }
    if not libraries:
        return parts
    lines = Lines(text)
    splices: list[_Splice] = []
    for node in _run_on_import(ast.parse(text).body):
        for annotation in _annotations(node):
            if any(name.id in libraries for name in _names([annotation])):
                splices.append((*lines.span(annotation), Import("typing", "Any")))
        if own_imports and isinstance(node, _FUNCTIONS):
            splices += _import_inside(node, libraries, lines)

    def filled(piece: str) -> list[Part]:
        return [holes.get(word, word) for word in re.split(f"({_HOLE.format('[0-9]+')})", piece)]

    pieces: list[Code] = []
    cursor = 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        pieces += [filled(text[cursor:start]), new]
        cursor = end
    return flatten(pieces, filled(text[cursor:]))


def _run_on_import(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        yield statement
        if isinstance(statement, ast.ClassDef):
            yield from _run_on_import(statement.body)


def _annotations(node: ast.stmt) -> list[ast.expr]:
    if not isinstance(node, _FUNCTIONS):
        return [node.annotation] if isinstance(node, ast.AnnAssign) else []
    found = (arg.annotation for arg in ast.walk(node.args) if isinstance(arg, ast.arg))
    return list(filter(None, (*found, node.returns)))


def _names(nodes: list[ast.expr] | list[ast.stmt]) -> list[ast.Name]:
    return [name for node in nodes for name in ast.walk(node) if isinstance(name, ast.Name)]


def _import_inside(
    function: ast.FunctionDef | ast.AsyncFunctionDef, libraries: dict[str, Import], lines: Lines
) -> Iterator[_Splice]:
    used = {name: libraries[name.id] for name in _names(function.body) if name.id in libraries}
    if not used:
        return
    first = body_of(function)[0]
    forms = {f"from {m} import {name}" if name else f"import {m}" for m, name in used.values()}
    margin = " " * first.col_offset
    block = f"\n{margin}".join(sorted(forms)) + f"\n\n{margin}"
    start = lines.span(first)[0]
    yield start, start, block
    for name, form in used.items():
        yield *lines.span(name), form.name or form.module
