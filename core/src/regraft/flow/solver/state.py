"""Everything that one pack's analysis of a project knows."""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

from regraft.flow.budget import CROWD
from regraft.flow.solver.gaps import Gaps
from regraft.flow.solver.graph import SURE, Cell, Graph, Shared, Value
from regraft.flow.solver.modules import Finder
from regraft.flow.solver.scopes import Binding, Scope, Variable
from regraft.flow.solver.sites import Sites
from regraft.flow.solver.values import (
    FOREIGN,
    UNKNOWN,
    Argument,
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


class StoresByName:
    """The stores `x.name = ...` whose receivers were too dear to find, and the fields so named."""

    def __init__(self, graph: Graph, key: Place) -> None:
        self._graph = graph
        self._key = key
        self._stores: list[tuple[Cell, Callable[[str], bool]]] = []
        self._homes: dict[str, Cell] = {}

    def add_store(self, stored: Cell, can_reach: Callable[[str], bool]) -> None:
        """`can_reach` says whether the store can be meant for a class in some file."""
        self._stores.append((stored, can_reach))
        for path, cell in list(self._homes.items()):
            if can_reach(path):
                self._graph.link(stored, cell)

    def reaching(self, path: str) -> Cell:
        """What they may put into the classes of one file."""
        if path not in self._homes:
            cell = self._homes[path] = Shared(None, self._key)
            for stored, can_reach in list(self._stores):
                if can_reach(path):
                    self._graph.link(stored, cell)
        return self._homes[path]


class Agenda:
    """Steps that have to wait."""

    def __init__(self) -> None:
        self.bodies: deque[Step] = deque()  # Of nested functions, read once their parent is.
        # These go by what is absent, so they wait until nothing more arrives. The first decide
        # how values move, and the others fill in what stayed unknown.
        self.decisions: deque[Step] = deque()
        self.defaults: deque[Step] = deque()
        self.last_defaults: deque[Step] = deque()

    @property
    def has_steps(self) -> bool:
        return bool(self.decisions or self.defaults or self.last_defaults)

    def advance(self) -> bool:
        """Take the most pressing sort of step, but not those that they add. False if none waits."""
        steps = self.decisions or self.defaults or self.last_defaults
        count = len(steps)
        for _ in range(count):
            steps.popleft()()
        return count > 0


class Flow(Graph):
    def __init__(self, finder: Finder, imports: ImportGraph, oracle: Oracle) -> None:
        super().__init__()
        self.finder = finder
        self.imports = imports
        self.oracle = oracle
        self.sites = Sites()
        self.gaps = Gaps(self)
        self.agenda = Agenda()
        # What each node of the code has become. Only `reading` writes these.
        self.cells: dict[ast.AST, Cell] = {}
        self.stored: dict[ast.AST, Cell] = {}  # What each assignment target receives.
        self.scopes: dict[ast.AST, Scope] = {}
        self.names: dict[ast.AST, Variable] = {}
        self.bindings: dict[ast.AST, Binding] = {}
        self.functions: dict[ast.AST, Function] = {}
        self.classes: dict[ast.AST, Class] = {}
        self.calls: dict[ast.AST, Call] = {}
        self.callees: dict[ast.AST, dict[ast.AST, None]] = {}
        self.relayed: dict[ast.AST, list[Call]] = {}  # Calls that a library makes for that call.
        self.bound: dict[ast.AST, list[Call]] = {}  # Those that a partial makes with that argument.
        self.spread_mappings: dict[Argument, Box] = {}  # Of each `**`, for all its callees.
        self.iterated: dict[Cell, Cell] = {}  # For the items of what we cannot see into, the whole.
        self.holders: dict[str, list[Class]] = {}  # The classes in which each name was looked up.
        self.old_subclasses: dict[Class, None] = {}
        self._places: dict[Place, Cell] = {}
        self._homes: dict[Cell, set[str]] = {}
        self._stores_by_name: dict[Place, StoresByName] = {}
        self._externals: dict[str, External] = {}

    def leaves_out(self, cell: Cell, value: Value) -> bool:
        # Once every use is known, a query that runs long gives up more.
        hurries = self.sites.closed and self.budget.is_tight
        if type(value) is Box:
            return (hurries or value.level < SURE) and self.gaps.leave_out(cell, value)
        if hurries and type(value) is External and not value.is_old and len(cell.values) > CROWD:
            self.emit(cell, UNKNOWN)
            return True
        return False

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
        cell = self._places.get(key)
        if cell is None:
            cell = self._places[key] = Shared(None, key)
        return cell

    def known_place(self, sort: str, holder: str, name: str) -> Cell | None:
        return self._places.get(Place(sort, holder, name))

    def offer_by_name(self, member: Cell, name: str, path: str) -> None:
        """A member of a class in `path` is an answer for `x.name` where `x` stays unknown."""
        self.link(member, sought := self.place("sought", "", name, self.imports.cluster(path)))
        self._homes.setdefault(sought, set()).add(path)

    def stores_by_name(self, name: str, cluster: Cluster) -> StoresByName:
        key = Place("set", "", name, cluster)
        if key not in self._stores_by_name:
            self._stores_by_name[key] = StoresByName(self, key)
        return self._stores_by_name[key]

    def homes(self, sought: Cell) -> set[str]:
        """The files whose members were offered there."""
        return self._homes[sought]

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
        sites = self.sites
        site = sites.get(node, use)
        if site is None and sites.closed:
            site = SiteRecord(use, node, subject)
        elif site is None:
            site = sites.add(node, use, subject)
            kind = self.oracle.bind(use) if out is not None else None
            site.made = Old(kind.name, site, kind.base) if isinstance(kind, Kind) else None
            site.out = out
        if out is not None:
            same = None if site.made or use.op != "call" else self.oracle.bind(use)
            self.emit(out, site.made or (self.external(same.name) if same else FOREIGN), subject)
        if value is not None and not sites.closed and value not in site.values:
            site.values.append(value)
            site.assumed = site.assumed or value.site.assumed
        if subject is not None and subject.node is not None:
            sites.consumed.add(subject.node)
        return site
