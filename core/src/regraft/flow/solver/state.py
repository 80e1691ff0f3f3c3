"""Everything that one pack's analysis of a project knows."""

from __future__ import annotations

import ast
from collections import Counter, deque
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from regraft.flow.solver.graph import SURE, Cell, Graph, Shared, Value
from regraft.flow.solver.modules import Finder
from regraft.flow.solver.scopes import Binding, Scope, Variable
from regraft.flow.solver.values import (
    FOREIGN,
    UNKNOWN,
    Box,
    Call,
    Class,
    External,
    Function,
    Old,
    SiteRecord,
)
from regraft.flow.uses import Kind, Oracle, Reference, Use
from regraft.names.clusters import Cluster
from regraft.names.importers import ImportGraph
from regraft.source.outline import source_of

How = Literal["import", "code", "string", "star"]
Step = Callable[[], None]


class Place(NamedTuple):
    """Somewhere that values are kept, which is known only by how it is spelt."""

    sort: str
    holder: str
    name: str
    cluster: Cluster | None = None  # For a spelling too common to mean one thing everywhere.


class Flow(Graph):
    def __init__(self, finder: Finder, imports: ImportGraph, oracle: Oracle) -> None:
        super().__init__()
        self.finder = finder
        self.imports = imports
        self.oracle = oracle
        self.cells: dict[ast.AST, Cell] = {}
        self.stored: dict[ast.AST, Cell] = {}  # What each assignment target receives.
        self.generics: dict[ast.AST, Cell] = {}  # The containers that annotations describe.
        self.scopes: dict[ast.AST, Scope] = {}
        self.names: dict[ast.AST, Variable] = {}
        self.bindings: dict[ast.AST, Binding] = {}
        self.functions: dict[ast.AST, Function] = {}
        self.classes: dict[ast.AST, Class] = {}
        self.holders: dict[str, list[Class]] = {}  # The classes in which each name was looked up.
        self.old_subclasses: dict[Class, None] = {}
        self.kept_in: dict[Cell, set[str]] = {}  # The files whose members fill a "sought" place.
        self.calls: dict[ast.AST, Call] = {}
        self.callees: dict[ast.AST, dict[ast.AST, None]] = {}
        self.relayed: dict[ast.AST, list[Call]] = {}  # Calls that a library makes for that call.
        self.sites: dict[tuple[ast.AST, Use], SiteRecord] = {}
        self.guesses: set[SiteRecord] = set()  # Stand for the makers of unknown receivers.
        self.consumed: set[ast.AST] = set()  # Expressions whose use is already accounted for.
        self.copied: dict[ast.AST, str] = {}  # Arguments that we follow, though a library has them.
        self.lost: dict[ast.AST, str] = {}  # Stores into objects that are not the project's.
        self.written: dict[ast.AST, SiteRecord] = {}
        self.places: dict[Place, Cell] = {}
        self.maybe_under: dict[tuple[Box, object], Cell] = {}  # What computed keys may put there.
        self.roots: dict[Cell, list[Cell]] = {}  # Where the values of a cell start.
        self.described: dict[tuple[ast.AST, Value], Any] = {}  # The origin of a value at a node.
        self.texts: dict[ast.AST, bool] = {}  # Whether an operator is sure to give a string.
        self.unread_importers: dict[str, str] = {}  # By the module whose old values they get.
        # Followed cells whose way on was too dear to look for, and what their query had left.
        self.cut: dict[Cell, int] = {}
        self.partly_followed: set[Cell] = set()  # Members whose name is too common to search for.
        # Set once every use is known. A query may still lead an old value into code that it reads,
        # but only by way of a call that the value never takes.
        self.closed = False
        self.asked_onward: set[Cell] = set()
        self.cut_below: dict[Cell, tuple[int, bool]] = {}  # With how many cuts there were then.
        self.bodies: deque[Step] = deque()  # Of nested functions, read once their parent is.
        # Steps that go by what is absent, so they wait until nothing more arrives. The first
        # decide how values move, and the others fill in what stayed unknown.
        self.decisions: deque[Step] = deque()
        self.defaults: deque[Step] = deque()
        self.last_defaults: deque[Step] = deque()
        self.copies: dict[tuple[Box, object], Box] = {}  # One key's share of a container.
        self.left_out: dict[Box, list[Cell]] = {}
        self.handed_over: set[Box] = set()  # Containers that code we cannot see has been given.
        self._crowds: Counter[Cell] = Counter()
        self._externals: dict[str, External] = {}

    def leaves_out(self, cell: Cell, value: Value) -> bool:
        if type(value) is not Box or value.every.followed >= SURE:
            return False
        self._crowds[cell] += 1
        if self._crowds[cell] <= self.budget.crowd // 2:
            return False
        self.emit(cell, UNKNOWN)
        self.left_out.setdefault(value, []).append(cell)
        return True

    def take_up(self) -> bool:
        """Move on the containers that were left out before they got an old value."""
        boxes = [] if self.closed else [b for b in self.left_out if b.every.followed >= SURE]
        for box in boxes:
            for cell in self.left_out.pop(box):
                self.resume(cell, box)
        return bool(boxes)

    def external(self, name: str, how: How = "code") -> External:
        found = self._externals.get(name)
        if found is None:
            symbol = self.oracle.match(Reference(name, how))
            found = self._externals[name] = External(name, symbol)
            if symbol is not None and self.oracle.only_renames(symbol):
                found.level = 0
        return found

    def place(self, sort: str, holder: str, name: str, cluster: Cluster | None = None) -> Cell:
        key = Place(sort, holder, name, cluster)
        cell = self.places.get(key)
        if cell is None:
            cell = self.places[key] = Shared(None, key)
        return cell

    def cluster(self, node: ast.AST) -> Cluster:
        return self.imports.cluster(source_of(node).path)

    def cell_with(self, node: ast.AST | None, value: Value = FOREIGN) -> Cell:
        cell = Cell(node)
        self.emit(cell, value)
        return cell

    def record(
        self,
        use: Use,
        node: ast.AST,
        subject: Cell | None,
        value: Old | None = None,
        out: Cell | None = None,
    ) -> SiteRecord:
        """Record a use. What the pack says that it produces flows into `out`."""
        site = self.sites.get((node, use))
        if site is None and self.closed:
            site = SiteRecord(use, node, subject)
        elif site is None:
            site = self.sites[node, use] = SiteRecord(use, node, subject)
            kind = self.oracle.bind(use) if out is not None else None
            site.made = Old(kind.name, site, kind.base) if isinstance(kind, Kind) else None
            site.out = out
            if use.op in ("write", "write_index"):
                self.written[node] = site
        if out is not None:
            same = None if site.made or use.op != "call" else self.oracle.bind(use)
            self.emit(out, site.made or (self.external(same.name) if same else FOREIGN), subject)
        if value is not None and not self.closed and value not in site.values:
            site.values.append(value)
            site.assumed = site.assumed or value.site.assumed
        if subject is not None and subject.node is not None:
            self.consumed.add(subject.node)
        return site
