"""Where a limit kept the analysis from following a value any further."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from regraft.flow.solver.graph import SURE, Cell, Graph
from regraft.flow.solver.tracing import onward
from regraft.flow.solver.values import UNKNOWN, Box


class Gaps:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        # Followed cells whose way on was too dear to look for, and what their query had left.
        self.cut: dict[Cell, int] = {}
        self.left_out: dict[Box, list[Cell]] = {}  # With the crowded cells that they stopped in.
        self._partly_followed: set[Cell] = set()
        self._crowds: Counter[Cell] = Counter()
        # Many questions come between two changes of the graph, and their ways overlap.
        self._stamp = (0, 0, 0)
        self._clear: set[Cell] = set()  # With no gap beyond them.
        self._one_beyond: dict[Cell, Cell] = {}  # No edge is ever removed, so these stay true.
        self._asked: set[Cell] = set()
        self._known: dict[Cell, tuple[int, bool]] = {}  # With how many gaps there were then.

    def note_partly_followed(self, member: Cell) -> None:
        """The member's name is too common to search for everywhere."""
        self._partly_followed.add(member)

    def is_first_query(self, start: Cell) -> bool:
        """Notes that a query follows this cell. False if one has done so before."""
        first = start not in self._asked
        self._asked.add(start)
        return first

    def beyond(self, start: Cell) -> Iterator[Cell]:
        """The gaps on the way that a cell's values take."""
        cut, partly, known = self.cut, self._partly_followed, self._one_beyond
        if not (cut or partly):
            return
        if self._stamp != (stamp := (self._graph.round, len(cut), len(partly))):
            self._stamp, self._clear = stamp, set()
        came_from: dict[Cell, Cell] = {}
        found: set[Cell] = set()
        for cell in onward(self._graph, start, came_from, self._clear):
            gap = cell if cell in cut or cell in partly else known.get(cell)
            if gap is not None and gap not in found and (gap in cut or gap in partly):
                while not found and cell is not start:
                    known[cell := came_from[cell]] = gap
                found.add(gap)
                yield gap
        if not found:
            self._clear.update(came_from)

    def lie_beyond(self, start: Cell, final: bool) -> bool:
        """`final` says that only queries still add to the graph, so that an answer can be kept."""
        count = len(self.cut) + len(self._partly_followed)
        if not count:
            return False
        then, found = self._known.get(start, (0, False))
        if then != count:
            found = any(self.beyond(start))
            if final and start in self._asked:
                self._known[start] = count, found
        return found

    def leave_out(self, cell: Cell, box: Box) -> bool:
        """Whether a container is to go no further than a cell that has many."""
        self._crowds[cell] += 1
        if self._crowds[cell] <= self._graph.budget.crowd // 2:
            return False
        self._graph.emit(cell, UNKNOWN)
        self.left_out.setdefault(box, []).append(cell)
        return True

    def take_up(self) -> bool:
        """Move on the containers that were left out before they got an old value."""
        boxes = [box for box in self.left_out if box.every.followed >= SURE]
        for box in boxes:
            for cell in self.left_out.pop(box):
                self._graph.resume(cell, box)
        return bool(boxes)
