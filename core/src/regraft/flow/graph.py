"""Cells that hold sets of values, and the worklist that moves values along their edges."""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Callable


class Value:
    """Something that an expression may evaluate to. Compared by identity."""

    __slots__ = ()


Watcher = Callable[[Value], None]

# Most cells have no edge on one side, or no watcher. They share these, which never change.
_NO_CELLS: list[Cell] = []
_NO_WATCHERS: list[Watcher] = []


class Cell:
    """The values of one expression, variable, field or container slot."""

    __slots__ = ("base", "born", "node", "sources", "targets", "values", "watchers")

    def __init__(self, node: ast.AST | None = None) -> None:
        self.node = node
        # Dicts keep insertion order, which keeps every result deterministic.
        self.values: dict[Value, bool] = {}  # True once the watchers have seen it.
        self.targets = self.sources = _NO_CELLS
        self.born: tuple[Value, ...] = ()  # Those that start here and came along no edge.
        self.watchers = _NO_WATCHERS
        self.base: Cell | None = None  # The receiver or callee that this is a result of.


class Graph:
    def __init__(self) -> None:
        self._queue: deque[tuple[Cell, Value]] = deque()
        self.filtered: dict[Cell, list[Cell]] = {}

    def filter(self, source: Cell, target: Cell, watcher: Watcher) -> None:
        """An edge along which only the values that `watcher` adds to `target` move."""
        target.sources = [*target.sources, source]
        self.filtered.setdefault(source, []).append(target)
        self.watch(source, watcher)

    def emit(self, cell: Cell, value: Value) -> None:
        if value not in cell.born:
            cell.born += (value,)
            if value not in cell.values:
                # With nobody to tell, it need not wait its turn.
                cell.values[value] = alone = not (cell.targets or cell.watchers)
                if not alone:
                    self._queue.append((cell, value))

    def add(self, cell: Cell, value: Value) -> None:
        if value not in cell.values:
            cell.values[value] = False
            self._queue.append((cell, value))

    def link(self, source: Cell, target: Cell) -> None:
        targets, sources = source.targets, target.sources
        if targets is _NO_CELLS:
            source.targets = [target]
        elif target in targets if len(targets) <= len(sources) else source in sources:
            return
        else:
            targets.append(target)
        if sources is _NO_CELLS:
            target.sources = [source]
        else:
            sources.append(source)
        for value, seen in source.values.items():
            if seen and value not in target.values:
                target.values[value] = False
                self._queue.append((target, value))

    def watch(self, cell: Cell, watcher: Watcher) -> None:
        """Call `watcher` once for each value that `cell` has or will have."""
        if cell.watchers is _NO_WATCHERS:
            cell.watchers = [watcher]
        else:
            cell.watchers.append(watcher)
        if cell.values:
            for value in [value for value, seen in cell.values.items() if seen]:
                watcher(value)

    def solve(self) -> None:
        queue = self._queue
        while queue:
            cell, value = queue.popleft()
            cell.values[value] = True
            for target in cell.targets:
                if value not in target.values:
                    target.values[value] = False
                    queue.append((target, value))
            if cell.watchers:
                for watcher in cell.watchers[:]:
                    watcher(value)
