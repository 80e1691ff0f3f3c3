"""Walks along the solved graph: back to where values start, and on to where they go."""

from __future__ import annotations

import ast
from collections.abc import Container, Iterable, Iterator

from regraft.flow.solver.graph import Cell, Graph, Value
from regraft.flow.solver.values import FOREIGN, UNSURE, Box, External, Function


def upstream(cells: Iterable[Cell]) -> Iterator[Cell]:
    found = dict.fromkeys(cells)
    stack = list(reversed(found))
    while stack:
        cell = stack.pop()
        yield cell
        for source in reversed(cell.sources):
            if source not in found:
                found[source] = None
                stack.append(source)


def downstream(graph: Graph, start: Cell) -> Iterator[Cell]:
    found, stack, filtered = {start}, [start], graph.filtered
    while stack:
        cell = stack.pop()
        yield cell
        for target in (*cell.targets, *filtered[cell]) if cell in filtered else cell.targets:
            if target not in found:
                found.add(target)
                stack.append(target)


def onward(
    graph: Graph, start: Cell, came_from: dict[Cell, Cell], skip: Container[Cell] = ()
) -> Iterator[Cell]:
    """Like `downstream`, nearest first, and on through whatever carries the values.

    `came_from` is filled with the cell from which each was reached.
    """
    cells, filtered = [start], graph.filtered
    came_from[start] = start
    for cell in cells:
        yield cell
        targets, owner = cell.targets, cell.owner
        if cell in filtered:
            targets = [*targets, *filtered[cell]]
        if owner is not None:
            if type(owner) is Function and cell is owner.returns and owner.home.followed:
                owner = owner.home
            if isinstance(owner, Cell):
                targets = [*targets, owner]
        for target in targets:
            if target not in came_from and target not in skip:
                came_from[target] = cell
                cells.append(target)


def starts(
    start: Cell, known: dict[Cell, list[Cell]] | None = None
) -> Iterator[tuple[Cell, Value]]:
    """Each value of `start`, with each cell where it comes into being.

    Once the graph is final, `known` saves walking a long chain again from each of its links.
    """
    for cell in _roots(start, {} if known is None else known):
        if not cell.initial:
            yield cell, FOREIGN  # None has no value of its own: no use can come of it.
        for value in cell.initial:
            if value in start.values and value is not UNSURE:
                yield cell, value


def _roots(start: Cell, known: dict[Cell, list[Cell]]) -> list[Cell]:
    roots: dict[Cell, None] = {}
    found, stack = {start}, [start]
    while stack:
        cell = stack.pop()
        if cell in known:
            roots.update(dict.fromkeys(known[cell]))
            continue
        is_none = type(cell.node) is ast.Constant and cell.node.value is None and not cell.sources
        if cell.initial or is_none:
            roots[cell] = None
        for source in reversed(cell.sources):
            if source not in found:
                found.add(source)
                stack.append(source)
    known[start] = list(roots)
    return known[start]


def inside(cell: Cell) -> list[Value]:
    """What the containers in `cell` hold, at any depth."""
    boxes = [value for value in cell.values if type(value) is Box]
    found: dict[Value, None] = {}
    for box in boxes:
        for value in (*box.every.values, *box.keys.values):
            if value not in found:
                found[value] = None
                if type(value) is Box:
                    boxes.append(value)
    return list(found)


def imports_behind(cell: Cell) -> list[ast.alias]:
    """The import statements that bring a name's value to it, nearest first.

    Empty if the value only arrives by assignment.
    """
    aliases: list[ast.alias] = []
    found, queue = {cell}, [cell]
    outside = False
    for current in queue:
        if isinstance(current.node, ast.alias):
            aliases.append(current.node)
            outside = outside or any(type(value) is External for value in current.initial)
        for source in current.sources:
            if source not in found and (source.node is None or type(source.node) is ast.alias):
                found.add(source)
                queue.append(source)
    return aliases if outside else []
