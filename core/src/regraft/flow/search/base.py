"""What all searches share: each is made once, and none reads more than it can afford."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import accumulate

from regraft.flow.reading.loading import Loader
from regraft.flow.solver.graph import ANY_CALLER, Cell
from regraft.flow.solver.values import Function
from regraft.names.clusters import Cluster
from regraft.source.outline import Outline, parent

OWN = ("self", "cls")
FEW_USES = 40  # A name that is spelt more often than this is common.
_SHORT_FILES = 24_000  # Bytes.


class Search:
    def __init__(self, flow: Loader, later: Callable[[Callable[[], None]], None]) -> None:
        self.flow = flow
        self.files = flow.finder.files
        self.later = later  # Goes on with the step in hand once values have moved.
        self.begun: list[Hashable] = []  # By the step in hand.
        # A module, an unreadable file that names something of it, and the cell of that thing.
        self.unread: list[tuple[str, str, Cell]] = []
        self._done: dict[Hashable, int] = {}

    def is_new(self, level: int, *question: Hashable) -> bool:
        level |= ANY_CALLER
        if self._done.get(question, 0) >= level:
            return False
        self._done[question] = level
        self.begun.append(question)
        return True

    def give_up(self) -> None:
        """The searches of the step in hand did not finish."""
        for question in self.begun:
            self._done.pop(question, None)

    def few(self, cluster: Cluster, name: str) -> list[str] | None:
        """All the files that hold a name, if they are too short to be worth sorting by spelling."""
        paths = cluster.holding(name.encode())
        sizes = accumulate(len(self.files[path]) for path in paths)
        return paths if all(size <= _SHORT_FILES for size in sizes) else None

    def outlines(self, paths: Iterable[str]) -> Iterator[Outline]:
        paths = list(paths)
        self.flow.budget.afford(sum(map(self.flow.price, paths)))
        return filter(None, map(self.flow.outline_of, paths))

    def expose(self, function: Function) -> None:
        """A file that we cannot read may call what it names."""
        if function.exposed is None and any(function in cell.values for *_, cell in self.unread):
            function.exposed = ""

    def want_receivers(self, nodes: Iterable[ast.Attribute], level: int, stores: bool) -> None:
        for node in nodes:
            changes = not is_load(node)
            if changes == stores or isinstance(parent(node), ast.AugAssign):
                self.want(node.value, level)

    def want(self, node: ast.AST, level: int) -> None:
        if cell := self.flow.cell(node):
            self.flow.want(cell, level)


def is_load(node: ast.Attribute | ast.Subscript) -> bool:
    return isinstance(node.ctx, ast.Load)
