"""What the names in a `case` pattern are given."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.flow.reading.containers import new_box, read_item, unpack
from regraft.flow.reading.imports import BUILTINS
from regraft.flow.reading.members import read_attribute
from regraft.flow.solver.graph import Cell
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import ANY_KEY, UNKNOWN, UNSURE, Box, Instance
from regraft.source.expressions import last_name, text_of

Capture = tuple[str, ast.AST, Cell]


def captures(flow: Flow, pattern: ast.pattern, subject: Cell) -> Iterator[Capture]:
    for part, cell in _parts(flow, pattern, subject):
        yield from captures(flow, part, cell)
    if not (name := getattr(pattern, "name", None) or getattr(pattern, "rest", None)):
        return
    taken = Cell(pattern)
    if isinstance(pattern, ast.MatchStar):
        flow.link(subject, new_box(flow, "list", pattern, taken).slot(flow, ANY_KEY))
    elif _is_plain(pattern):
        flow.emit(taken, UNKNOWN)
    else:
        flow.link(subject, taken)
    yield name, pattern, taken


def _is_plain(pattern: ast.pattern) -> bool:
    """As in `str() as text`, which takes only some of the subject's values."""
    inner = getattr(pattern, "pattern", None)
    options = getattr(inner, "patterns", ()) if isinstance(inner, ast.MatchOr) else [inner]
    return any(last_name(getattr(option, "cls", None)) in BUILTINS for option in options)


def _parts(flow: Flow, pattern: ast.pattern, subject: Cell) -> list[tuple[ast.pattern, Cell]]:
    """The patterns inside this one, each with the values that it is tried on."""
    match pattern:
        case ast.MatchAs(inner) if inner:
            return [(inner, subject)]
        case ast.MatchOr(options):
            return [(option, subject) for option in options]
        case ast.MatchSequence(items):
            cells = [Cell(item) for item in items]
            exact = not any(isinstance(item, ast.MatchStar) for item in items)
            unpack(flow, pattern, _openable(flow, subject), cells, exact)
            return list(zip(items, cells, strict=True))
        case ast.MatchMapping(keys, items):
            cells, whole = [Cell(item) for item in items], _openable(flow, subject)
            for key, cell in zip(keys, cells, strict=True):
                read_item(flow, pattern, whole, text_of(key) or ANY_KEY, cell)
            return list(zip(items, cells, strict=True))
        case ast.MatchClass(_, unnamed, names, items):
            cells, whole = [Cell(item) for item in items], _openable(flow, subject)
            for name, cell in zip(names, cells, strict=True):
                read_attribute(flow, pattern, whole, name, cell)
            unknown = [(item, flow.cell_with(item, UNKNOWN)) for item in unnamed]
            return [*unknown, *zip(items, cells, strict=True)]
    return []


def _openable(flow: Flow, subject: Cell) -> Cell:
    """No pack can edit a pattern, so the parts of an old value are unknown. It has escaped."""
    own = Cell()
    flow.filter(
        subject,
        own,
        lambda value: (
            flow.add(own, value)
            if isinstance(value, (Box, Instance)) or value is UNSURE
            else flow.emit(own, UNKNOWN)
        ),
    )
    return own
