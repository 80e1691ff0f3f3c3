"""One pack's analysis: it pushes the old values forward at once, and answers the rest on demand."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

from regraft.flow.budget import LEAST_LINES, Sort
from regraft.flow.reading.keys import Computed, is_constant
from regraft.flow.reading.loading import Loader, Report
from regraft.flow.search.contexts import record_contexts
from regraft.flow.search.demand import Demand
from regraft.flow.search.guesses import assume_receiver, distinctive_uses, find_namesake
from regraft.flow.search.symbols import find_borrowed_symbols, find_symbols, in_annotation
from regraft.flow.solver.graph import EXACT, GLANCE, NEAR, SURE, Cell, Value
from regraft.flow.solver.scopes import Variable
from regraft.flow.solver.tracing import onward
from regraft.flow.solver.values import ANY_KEY, Box, Class, Function, Instance
from regraft.flow.uses import Oracle
from regraft.source.outline import source_of
from regraft.source.sources import Sources


def analyse(
    sources: Sources, seeds: Sequence[str], oracle: Oracle, report: Report = lambda path: None
) -> Analysis:
    """Follow the old library's values from the files that name it."""
    flow = Analysis(sources, oracle, report)
    flow.start(seeds)
    return flow


class OriginMemory:
    """What `queries.origins` has worked out."""

    def __init__(self) -> None:
        self.roots: dict[Cell, list[Cell]] = {}  # Where the values of a cell start.
        self.described: dict[tuple[ast.AST, Value], Any] = {}  # The origin of a value at a node.
        self.texts: dict[ast.AST, bool] = {}  # Whether an operator is sure to give a string.


class Analysis(Loader):
    def __init__(self, sources: Sources, oracle: Oracle, report: Report) -> None:
        super().__init__(sources, oracle, report)
        self._demand = Demand(self)
        self.unread_importers: dict[str, str] = {}  # By the module whose old values they get.
        self.origin_memory = OriginMemory()

    def start(self, seeds: Sequence[str]) -> None:
        for path in seeds:
            find_symbols(self, path)
            self.settle()
        find_borrowed_symbols(self)
        self.settle()
        is_used = self.sites or self.sources.is_part  # Then another part uses the library.
        uses = list(distinctive_uses(self)) if is_used and self.oracle.distinctive else []
        for node in uses:
            self.values(node.value, SURE)
        namesake = cache(partial(find_namesake, self))
        for node in uses:
            if node.value in self.cells:
                assume_receiver(self, node, namesake)
                self.settle()
        for path in sorted({source_of(site.node).path for site in self.sites}.difference(seeds)):
            find_symbols(self, path)
        self.settle()
        self._account_for_unread()
        record_contexts(self)
        self.sites.closed = True

    def settle(self, sort: Sort = "back") -> None:
        """Move values, and read what that calls for, until nothing is left to do."""
        if self.budget.jammed:
            raise self.budget.jammed
        if not (
            self.has_work or self.agenda.has_steps or (self.gaps.left_out and not self.sites.closed)
        ):
            return
        demand, sort = self._demand, sort if self.sites.closed else "aside"
        given = demand.lines = self.budget.for_query(sort, len(self.sites))
        self.budget.begin_query()
        while True:
            self.solve()
            if self.newly_followed or self.newly_wanted:
                demand.serve()
            elif not (self.agenda.advance() or (not self.sites.closed and self.gaps.take_up())):
                break
        self.budget.read[sort] += given - demand.lines

    def values(self, node: ast.AST, level: int = EXACT) -> Cell | None:
        """A node's cell, with all that can arrive in it."""
        cell = self.cell(node)
        if cell is not None:
            self.complete(cell, level)
        return cell

    def complete(self, cell: Cell, level: int = EXACT) -> Cell:
        self.want(cell, level)
        self.settle()
        return cell

    def onward(self, cell: Cell) -> Cell:
        """The cell, with every edge along which its values can leave."""
        if not self.gaps.is_first_query(cell):
            return cell
        lines, cut = self.budget.for_query("on", len(self.sites)), self.gaps.cut
        if cell.followed and cut and lines > LEAST_LINES:  # An earlier query may have had less.
            gaps = (found for found in onward(self, cell, {}) if found in cut)
            self.newly_followed += [found for found in gaps if 2 * cut[found] < lines]
        self.follow(cell, NEAR)
        self.settle("on")
        return cell

    def contents(self, cell: Cell) -> Iterator[Value]:
        """What the containers in a cell hold, at any depth."""
        boxes = [value for value in cell.values if type(value) is Box]
        seen: set[Value] = set(boxes)
        for box in boxes:
            for value in (*self.complete(box.every).values, *self.complete(box.keys).values):
                if value not in seen:
                    seen.add(value)
                    yield value
                    if type(value) is Box:
                        boxes.append(value)

    def slots(self, box: Box) -> dict[object, Cell]:
        """A container's slots, with every store into them."""
        self.complete(box.every)
        return box.slots

    def under(self, box: Box, key: object) -> list[Cell]:
        """The cells whose values a read of `key` may get."""
        if not is_constant(key):
            return [box.every]
        slots = self.slots(box)
        computed = [other for other in slots if isinstance(other, Computed)]
        fitting = [
            other for other in computed if self.complete(other.cell) and other.may_be(self, key)
        ]
        return [slots[known] for known in (key, ANY_KEY, *fitting) if known in slots]

    def function(self, node: ast.AST) -> Function | None:
        """The function of a definition, with its callers."""
        if node not in self.functions:
            self.read_around(node)
        found = self.functions.get(node)
        if found is not None:
            self.read(found)
            self.onward(found.home)
            self._demand.search.expose(found)
        return found

    def variable(self, node: ast.AST) -> Variable | None:
        """The variable that a node reads or binds, with every read and binding in its file."""
        if node not in self.names:
            self.read_around(node)
        found = self.names.get(node)
        if found is not None and found.every.owner and self._demand.search.is_new(GLANCE, found):
            outline, name = found.scope.outline, found.name
            strings = filter(in_annotation, outline.quoted.get(name, ()))
            for mention in (*outline.names.get(name, ()), *strings):
                self.read_around(mention)
            self.read_declarers(outline, name)
        return found

    def _account_for_unread(self) -> None:
        """An unreadable file must not get old values."""
        for module, importer, cell in self._demand.search.unread:
            if any(value.is_old for value in _reachable(cell)):
                self.unread_importers.setdefault(module, importer)


def _reachable(start: Cell) -> Iterator[Value]:
    seen: set[Value] = set()
    stack = list(start.values)
    while stack:
        value = stack.pop()
        if value in seen:
            continue
        seen.add(value)
        yield value
        if isinstance(value, Box):
            stack += value.every.values
        elif isinstance(value, Function):
            stack += value.returns.values
        elif isinstance(value, Instance):
            stack.append(value.cls)
        elif isinstance(value, Class):
            stack += (*value.made.values, *value.state.values)
