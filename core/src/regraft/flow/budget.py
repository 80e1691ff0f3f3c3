"""The limits of the analysis. They count steps, so a result is the same on every machine."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from regraft.source.outline import parent, source_of

SOLVER_STEPS = 1_000_000  # For moving values, however little code was read.
SOLVER_STEPS_PER_LINE = 100  # And this many more for each line that is read.
QUESTION_STEPS = 200_000  # For the queries of one call of a rule, and for their answers.
QUESTION_STEPS_PER_SITE = 200  # And this many more for each site of a group or project.


# Reading, in lines parsed. These limits hold nothing: what lies beyond them counts as unknown.
LINE_BYTES = 40
BODY_COST = 4  # Reading a line of a function, against parsing one.
QUERY_LINES = 3_500  # The most that one query may read.
POOL_LINES = 4_500  # What a pack's queries of one sort may read together.
POOL_LINES_PER_SITE = 10  # And this many more for each use of the old API.
LEAST_LINES = 300  # What a query may still read once its pool is empty.
SEARCH_LINES = 6_000  # The most for the readers of one member that holds an old value.
SEARCH_POOL_LINES = 12_000  # And for those of all such members.
CROWD = 32  # More containers than this in one place count as unknown, unless they hold old values.
TYPE_STEPS = 30_000  # Once a question about a type has moved this many values, the rest is unknown.
TYPE_CROWD = 8  # An unknown type beside more than this many others stands for them all.
CROWDED_STEPS = 60_000  # A query that has moved values this often lets hardly any meet.


# Side questions about old values, and queries about where values come from and where they go.
Sort = Literal["aside", "back", "on"]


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
        self.allowance = self.limit = SOLVER_STEPS
        self.crowd = CROWD
        self.jammed: Jammed | None = None
        self.read: Counter[Sort] = Counter()
        self.searched = 0
        self.lines: int | None = None  # What the step in hand may read. None for no limit.
        self._left: int | None = None  # Of the question in hand.

    def earn(self, lines: int) -> None:
        self.allowance += SOLVER_STEPS_PER_LINE * lines

    def for_query(self, sort: Sort, sites: int) -> int:
        share = 2 if sort == "aside" else 1  # These decide what is found at all.
        pool = share * (POOL_LINES + POOL_LINES_PER_SITE * sites) - self.read[sort]
        return max(LEAST_LINES, min(share * QUERY_LINES, pool))

    def begin_query(self) -> None:
        self.crowd, self.limit = CROWD, min(self.allowance, self.work + CROWDED_STEPS)

    def tighten(self) -> bool:
        """Let hardly any containers meet for the rest of this query. False if that did not help."""
        self.crowd, self.limit = 2, self.allowance
        return self.work <= self.allowance

    @property
    def is_tight(self) -> bool:
        return self.crowd < CROWD

    def for_search(self) -> int:
        return max(2 * LEAST_LINES, min(SEARCH_LINES, SEARCH_POOL_LINES - self.searched))

    def afford(self, lines: int) -> None:
        if self.lines is not None and lines > self.lines:
            raise TooDear

    def pay(self, lines: int) -> None:
        self.afford(lines)
        if self.lines is not None:
            self.lines -= lines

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
