"""The limits of the analysis. They count steps, so a result is the same on every machine."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from regraft.source.outline import parent, source_of

SOLVER_STEPS = 1_000_000  # For moving values, however little code was read.
SOLVER_STEPS_PER_LINE = 100  # And this many more for each line that is read.
QUESTION_STEPS = 200_000  # For the queries of one call of a rule, and for their answers.
QUESTION_STEPS_PER_SITE = 200  # And this many more for each site of a group or project.


# Reading, in lines parsed. These limits hold nothing: what lies beyond them counts as unknown.
LINE_BYTES = 40
BODY_COST = 4  # Reading a line of a function, against parsing one.
QUERY_LINES = 6_000  # The most that one query may read.
POOL_LINES = 15_000  # What the queries of one pack may read together.
POOL_LINES_PER_SITE = 40  # And this many more for each use of the old API.
SEARCH_LINES = 12_000  # What the searches for members that hold old values may read together.
LEAST_LINES = 300  # What a query may still read once the pool is empty.
CROWD = 32  # More containers than this in one place count as unknown, unless they hold old values.


class TooDear(Exception):
    """Reading this would take more than the query has left."""


class Exhausted(BaseException):
    """Not an `Exception`, so that a pack's own `except Exception` does not carry on."""

    def __init__(self, node: ast.AST | None) -> None:
        super().__init__()
        self.node = node  # Where the work was being done.


class Jammed(Exhausted):
    """The solver stopped half-way, so its graph can answer nothing more."""

    def __init__(self, nodes: list[ast.AST]) -> None:
        super().__init__(nodes[0] if nodes else None)
        self.nodes = nodes  # One for each file with unfinished work, the worst file first.


class Budget:
    def __init__(self) -> None:
        self.work = 0
        self.allowance = SOLVER_STEPS
        self.jammed: Jammed | None = None
        self.pool = POOL_LINES
        self.searched = 0
        self.lines: int | None = None  # What the step in hand may read. None for no limit.
        self._left: int | None = None  # Of the question in hand.

    def earn(self, lines: int) -> None:
        self.allowance += SOLVER_STEPS_PER_LINE * lines

    def for_query(self) -> int:
        return max(LEAST_LINES, min(QUERY_LINES, self.pool))

    def for_old_value(self, exact: bool) -> int | None:
        return (
            None if exact else max(2 * LEAST_LINES, min(QUERY_LINES, SEARCH_LINES - self.searched))
        )

    def afford(self, lines: int) -> None:
        if self.lines is not None and lines > self.lines:
            raise TooDear

    def pay(self, lines: int) -> None:
        self.afford(lines)
        if self.lines is not None:
            self.lines -= lines
            self.pool -= lines

    def jam(self, waiting: Iterable[ast.AST | None]) -> Jammed:
        counts = Counter(node for node in waiting if node is not None and parent(node))
        paths: Counter[str] = Counter()
        worst: dict[str, ast.AST] = {}
        for node, count in counts.most_common():
            if hasattr(node, "lineno"):
                paths[path := source_of(node).path] += count
                worst.setdefault(path, node)
        self.jammed = Jammed([worst[path] for path, _ in paths.most_common()])
        return self.jammed

    @contextmanager
    def question(self, sites: int) -> Iterator[None]:
        """A fresh budget, for a question about so many sites."""
        outer = self._left
        self._left = QUESTION_STEPS + QUESTION_STEPS_PER_SITE * sites
        try:
            yield
        except RecursionError:
            raise Exhausted(None) from None
        finally:
            self._left = outer

    def spend(self, steps: int, node: ast.AST | None) -> None:
        if self._left is not None:
            self._left -= steps
            if self._left < 0:
                raise Exhausted(node)
