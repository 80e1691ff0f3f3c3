"""Cells that hold sets of values, and the worklist that moves values along their edges.

A cell lies idle until it is *wanted* (someone asks what can arrive in it) or *followed* (it holds
a value whose way matters). Wanting spreads against the edges, following along them, and values
move only between cells that are one or the other.
"""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Callable, Iterable

from regraft.flow.budget import Budget

# How hard a cell is wanted or followed. Each level has the bits of those below it.
GLANCE = 0b00010  # No search for callers.
NEAR = 0b00110  # A side question, such as the class of a receiver. It asks the nearest callers.
SURE = 0b01110  # For old values, and for what takes them.
EXACT = 0b11110  # For a pack's questions: an annotation does not stand in for the callers.
# Unset while the way leads through a function from one of its calls, and so goes back to that call.
ANY_CALLER = 0b00001


def lower(level: int) -> int:
    """The level of the side questions that a question raises. They die out."""
    return NEAR if level >= SURE else GLANCE


class Value:
    """Something that an expression may evaluate to. Compared by identity."""

    __slots__ = ()
    is_old = False
    may_lead_to_old = True
    level = 0  # How hard it is followed from where it starts.


Watcher = Callable[[Value], None]

# Most cells have no edge on one side, no watcher or no value. They share these, which never change.
_NO_CELLS: list[Cell] = []
_NO_WATCHERS: list[Watcher] = []
_NO_VALUES: dict[Value, bool] = {}


class Cell:
    """The values of one expression, variable, field or container slot."""

    __slots__ = (
        *("base", "initial", "followed", "node", "owner", "sources", "taker", "targets", "values"),
        *("wanted", "watchers"),
    )
    # How a level changes: the bits that it gains or keeps as it arrives, and those that go on.
    gains, keeps_wanted, keeps_followed, passes_on = 0, -1, -1, -1

    def __init__(self, node: ast.AST | None = None, owner: object = None) -> None:
        self.node = node
        # What the cell belongs to, if code that is still unread may add to its edges. If that is
        # another cell, it holds a container of this one's values, and is followed with it.
        self.owner = owner
        # Dicts keep insertion order, which keeps every result deterministic.
        self.values = _NO_VALUES  # True once the watchers have seen it.
        self.targets = self.sources = _NO_CELLS
        self.initial: tuple[Value, ...] = ()  # Those that start here and came along no edge.
        self.watchers = _NO_WATCHERS
        self.base: Cell | None = None  # The receiver or callee that this is a result of.
        self.taker: Cell | None = None  # The callee or receiver that decides where it goes.
        self.wanted = self.followed = 0


class Shared(Cell):
    """A field, a global or a slot: it outlives the call that fills it."""

    __slots__ = ()
    gains = ANY_CALLER


class Aside(Cell):
    """What is followed from here on is a side question."""

    __slots__ = ()
    keeps_followed = NEAR | ANY_CALLER


class Parameter(Cell):
    __slots__ = ()
    keeps_followed = ~ANY_CALLER


class Returned(Cell):
    """Each call gets its level from its own callee and arguments, not from here."""

    __slots__ = ()
    keeps_wanted = passes_on = ~ANY_CALLER


class Graph:
    def __init__(self) -> None:
        self.budget = Budget()
        self.round = 0  # How often values have been moved.
        self.filtered: dict[Cell, dict[Cell, None]] = {}
        # Cells with an owner, whose level has risen.
        self.newly_wanted: deque[Cell] = deque()
        self.newly_followed: deque[Cell] = deque()
        self._queue: deque[tuple[Cell, Value]] = deque()
        self._passing: set[Cell] = set()  # Filtered cells that got a value worth following.
        self._more_bases: dict[Cell, dict[Cell, None]] = {}
        self._more_takers: dict[Cell, dict[Cell, None]] = {}

    def emit(self, cell: Cell, value: Value, like: Cell | None = None) -> None:
        """`like` holds the old value that this one is made from."""
        if value not in cell.initial:
            cell.initial += (value,)
            if (cell.wanted or cell.followed) and value not in cell.values:
                cell.values[value] = False
                self._queue.append((cell, value))
            if value.is_old and value.level >= SURE and like is not None and like.followed >= SURE:
                self.carry(like, cell)
            elif value.level and value.is_old:
                self.follow(cell, value.level)
            elif value.is_old:
                self.want(cell, GLANCE)

    def resume(self, cell: Cell, value: Value) -> None:
        self._queue.append((cell, value))

    def add(self, cell: Cell, value: Value) -> None:
        if value not in cell.values:
            if cell.values is _NO_VALUES:
                cell.values = {}
            cell.values[value] = False
            if cell.wanted or cell.followed:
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
        if source.followed or target.wanted:
            self._connect(source, target)
            self._copy(source, target)

    def filter(self, source: Cell, target: Cell, watcher: Watcher) -> None:
        """An edge along which only the values that `watcher` adds to `target` move."""
        self._narrow_edge(source, target)

        def on_value(value: Value) -> None:
            watcher(value)
            if value.may_lead_to_old and value in target.values:
                self._passing.add(target)
                if source.followed:
                    self._follow(target, source.followed)

        self.watch(source, on_value)

    def sieve(self, source: Cell, target: Cell) -> None:
        """An edge for all but old values. `open` opens it to those too."""
        self._narrow_edge(source, target)
        self.watch(source, lambda value: None if value.level >= SURE else self.add(target, value))

    def open(self, source: Cell, target: Cell) -> None:
        if target in self.filtered.get(source, ()):
            del self.filtered[source][target]
            target.sources = [other for other in target.sources if other is not source]
        self.link(source, target)

    def watch(self, cell: Cell, watcher: Watcher) -> None:
        """Call `watcher` once for each value that `cell` has or will have."""
        if cell.watchers is _NO_WATCHERS:
            cell.watchers = [watcher]
        else:
            cell.watchers.append(watcher)
        if cell.values:
            self.budget.work += len(cell.values)
            for value in [value for value, seen in cell.values.items() if seen]:
                watcher(value)

    def derive(self, cell: Cell, base: Cell) -> None:
        """`cell` is a result of `base`, such as its attribute."""
        if cell.base is not None:
            self.depend(cell, cell.base)
        cell.base = base
        if cell.wanted:
            self._want(base, cell.wanted)

    def depend(self, cell: Cell, other: Cell) -> None:
        """Whoever wants `cell` needs the values of `other` too."""
        self._more_bases.setdefault(cell, {})[other] = None
        if cell.wanted:
            self._want(other, cell.wanted)

    def feed(self, cell: Cell, taker: Cell) -> None:
        """Where the values of `cell` go depends on those of `taker`."""
        if cell.taker is None:
            cell.taker = taker
        else:
            self._more_takers.setdefault(cell, {})[taker] = None
        if cell.followed:
            self._want(taker, cell.followed | ANY_CALLER)

    def carry(self, cell: Cell, other: Cell) -> None:
        """Whoever follows `cell` must follow `other` too, though no value moves between them."""
        self.link(cell, Cell(None, other))

    def want(self, cell: Cell, level: int) -> None:
        self._want(cell, level | ANY_CALLER)

    def want_within_call(self, cell: Cell, level: int) -> None:
        self._want(cell, level)

    def follow_like(self, cell: Cell, other: Cell) -> None:
        self._follow(cell, other.followed)

    def follow(self, cell: Cell, level: int) -> None:
        self._follow(cell, level | ANY_CALLER)

    def _want(self, start: Cell, first: int) -> None:
        stack: list[tuple[Iterable[Cell], int]] = [((start,), first)]
        while stack:
            cells, given = stack.pop()
            for cell in cells:
                level = cell.wanted | cell.gains | (given & cell.keeps_wanted)
                if level == cell.wanted:
                    continue
                if not cell.wanted:
                    if not cell.followed:
                        self._wake(cell)
                    for source in cell.sources:
                        if source.values and cell not in self.filtered.get(source, ()):
                            self._copy(source, cell)
                cell.wanted = level
                if cell.sources:
                    stack.append((cell.sources, level))
                if cell.base is not None:
                    stack.append(((cell.base, *self._more_bases.get(cell, ())), level))
                elif cell in self._more_bases:
                    stack.append((self._more_bases[cell], level))
                if cell.owner is not None and not isinstance(cell.owner, Cell):
                    self.newly_wanted.append(cell)

    def _follow(self, start: Cell, first: int) -> None:
        stack: list[tuple[Iterable[Cell], int]] = [((start,), first)]
        fresh = []
        while stack:
            cells, given = stack.pop()
            for cell in cells:
                level = cell.followed | cell.gains | (given & cell.keeps_followed)
                if level == cell.followed:
                    continue
                if not cell.followed:
                    if cell.wanted:
                        fresh.append(cell)
                    else:
                        self._wake(cell)
                cell.followed = level
                if cell.targets:
                    stack.append((cell.targets, level & cell.passes_on))
                if cell in self.filtered:
                    passed = [t for t in self.filtered[cell] if level < SURE or t in self._passing]
                    stack.append((passed, level))
                if cell.taker is not None:
                    for taker in (cell.taker, *self._more_takers.get(cell, ())):
                        self._want(taker, level | ANY_CALLER)
                if isinstance(cell.owner, Cell):
                    stack.append(((cell.owner,), level))
                elif cell.owner is not None:
                    self.newly_followed.append(cell)
        for cell in fresh:
            for target in cell.targets:
                self._copy(cell, target)

    def leaves_out(self, cell: Cell, value: Value) -> bool:
        """Whether a value is to go no further than a cell that has many."""
        return False

    @property
    def has_work(self) -> bool:
        return bool(self._queue or self.newly_wanted or self.newly_followed)

    def solve(self) -> None:
        queue, budget = self._queue, self.budget
        self.round += 1
        while queue:
            cell, value = queue.popleft()
            if len(cell.values) > budget.crowd and self.leaves_out(cell, value):
                continue
            cell.values[value] = True
            everywhere = cell.followed
            for target in cell.targets:
                if (everywhere or target.wanted) and value not in target.values:
                    target.values[value] = False
                    queue.append((target, value))
            if cell.watchers:
                for watcher in cell.watchers[:]:
                    watcher(value)
            budget.work += 1 + len(cell.targets) + len(cell.watchers)
            if budget.work > budget.limit and not budget.tighten():
                raise budget.jam(entry.node for entry in (cell, *(c for c, _ in queue)))

    def _narrow_edge(self, source: Cell, target: Cell) -> None:
        target.sources = [*target.sources, source]
        self.filtered.setdefault(source, {})[target] = None
        if target.wanted:
            self._want(source, target.wanted)
        if 0 < source.followed < SURE:
            self._follow(target, source.followed)

    def _connect(self, source: Cell, target: Cell) -> None:
        if target.wanted:
            self._want(source, target.wanted)
        if source.followed:
            self._follow(target, source.followed & source.passes_on)

    def _wake(self, cell: Cell) -> None:
        if cell.values is _NO_VALUES:
            cell.values = {}
        for value in cell.initial:
            cell.values[value] = False
        for value in cell.values:
            self._queue.append((cell, value))

    def _copy(self, source: Cell, target: Cell) -> None:
        self.budget.work += len(source.values)
        for value, seen in source.values.items():
            if seen and value not in target.values:
                target.values[value] = False
                self._queue.append((target, value))
