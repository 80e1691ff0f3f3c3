"""Everything that one pack's analysis of a project knows."""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Callable, Iterable
from typing import Literal

from regraft.flow.graph import Cell, Graph, Value
from regraft.flow.modules import Finder
from regraft.flow.scopes import Binding, Module, Scope, Variable
from regraft.flow.sleepers import Sleepers
from regraft.flow.uses import Kind, Oracle, Reference, Use
from regraft.flow.values import FOREIGN, Call, Class, External, Function, Old, Touch

How = Literal["import", "code", "string", "star"]


class Flow(Graph):
    def __init__(self, finder: Finder, oracle: Oracle) -> None:
        super().__init__()
        self.finder = finder
        self.oracle = oracle
        self.cells: dict[ast.AST, Cell] = {}
        self.stored: dict[ast.AST, Cell] = {}  # What each assignment target receives.
        self.generics: dict[ast.AST, Cell] = {}  # The containers that annotations describe.
        self.scopes: dict[ast.AST, Scope] = {}
        self.names: dict[ast.AST, Variable] = {}
        self.bindings: dict[ast.AST, Binding] = {}
        self.functions: dict[ast.AST, Function] = {}
        self.classes: list[Class] = []
        self.calls: dict[ast.AST, Call] = {}
        self.relayed: dict[ast.AST, list[Call]] = {}  # Calls that a library makes for that call.
        self.constructed: list[tuple[Call, Class]] = []  # Of classes with no `__init__` of ours.
        self.touches: dict[tuple[ast.AST, Use], Touch] = {}
        self.guesses: set[Touch] = set()  # Stand for the makers of receivers that didn't resolve.
        self.consumed: set[ast.AST] = set()  # Expressions whose use is already accounted for.
        self.copied: dict[
            ast.AST, str
        ] = {}  # Arguments that we follow, though a library gets them.
        self.lost: dict[ast.AST, str] = {}  # Stores into objects that are not the project's.
        self.written: dict[ast.AST, Touch] = {}
        self.shared: dict[tuple[str, ...], Cell] = {}  # Places that are known only by name.
        self.deferred: deque[Callable[[], None]] = deque()  # Bodies still to be read.
        self.roots: dict[Cell, list[Cell]] = {}  # Where the values of a cell start.
        self.texts: dict[ast.AST, bool] = {}  # Whether an operator is sure to give a string.
        self.sleepers = Sleepers()
        self.wanted: dict[Module, None] = {}  # Modules that must be read whatever they hold.
        self.blind: dict[str, str] = {}  # A module with old values, and an importer we cannot read.
        self.dynamic: list[tuple[ast.AST, Scope, str, Cell]] = []  # Imports of computed names.
        self._externals: dict[str, External] = {}

    def wake(self, functions: Iterable[ast.AST]) -> None:
        self.deferred += self.sleepers.wake(functions)

    def read_deferred(self) -> None:
        while self.deferred:
            self.deferred.popleft()()

    def settle(self) -> None:
        """Solve, and read the bodies that solving wakes."""
        self.solve()
        while self.deferred:
            self.read_deferred()
            self.solve()

    def external(self, name: str, how: How = "code") -> External:
        found = self._externals.get(name)
        if found is None:
            symbol = self.oracle.match(Reference(name, how))
            found = self._externals[name] = External(name, symbol)
        return found

    def place(self, *key: str) -> Cell:
        cell = self.shared.get(key)
        if cell is None:
            cell = self.shared[key] = Cell()
        return cell

    def born(self, node: ast.AST | None, value: Value = FOREIGN) -> Cell:
        cell = Cell(node)
        self.emit(cell, value)
        return cell

    def touch(
        self,
        use: Use,
        node: ast.AST,
        subject: Cell | None,
        value: Old | None = None,
        out: Cell | None = None,
    ) -> Touch:
        """Record a use. What the pack says that it produces flows into `out`."""
        touch = self.touches.get((node, use))
        if touch is None:
            touch = self.touches[node, use] = Touch(use, node, subject)
            kind = self.oracle.bind(use) if out is not None else None
            touch.made = Old(kind.name, touch, kind.base) if isinstance(kind, Kind) else None
            touch.out = out
            if use.op in ("write", "write_index"):
                self.written[node] = touch
        if out is not None:
            same = None if touch.made or use.op != "call" else self.oracle.bind(use)
            self.emit(out, touch.made or (self.external(same.name) if same else FOREIGN))
        if value is not None and value not in touch.values:
            touch.values.append(value)
            touch.assumed = touch.assumed or value.touch.assumed
        if subject is not None and subject.node is not None:
            self.consumed.add(subject.node)
        return touch
