"""Reads a file's top level, or one function, when something first needs it."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from regraft.flow.budget import BODY_COST, LINE_BYTES
from regraft.flow.reading.imports import connect_export
from regraft.flow.reading.statements import Statements
from regraft.flow.solver.graph import Cell
from regraft.flow.solver.modules import Finder
from regraft.flow.solver.scopes import Module, Scope
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import Function
from regraft.flow.uses import Oracle
from regraft.source.outline import Outline, ancestors, module_of, outline, source_of
from regraft.source.sources import Sources

Report = Callable[[str], None]  # Told the path of the file in hand.


class Loader(Flow):
    def __init__(self, sources: Sources, oracle: Oracle, report: Report) -> None:
        finder = Finder(sources.tree.python(), oracle.libraries, sources.imports.mounts)
        super().__init__(finder, sources.imports, oracle)
        self.sources = sources
        self.report = report
        self.parsed: set[str] = set()  # Paid for by this pack, whatever other packs have read.

    def price(self, path: str) -> int:
        return 0 if path in self.parsed else len(self.finder.files.get(path, b"")) // LINE_BYTES

    def outline_of(self, path: str) -> Outline | None:
        """A file's index of names, at the price of parsing it. None if it is unreadable."""
        if path not in self.parsed:
            self.budget.pay(self.price(path))
            self.parsed.add(path)
            self.report(path)
        source = self.sources.get(path)
        return outline(source) if source else None

    def load(self, path: str) -> Module:
        module = self.finder.at(path)
        if module.loaded or path not in self.finder.files:
            return module
        found, module.loaded = self.outline_of(path), True
        if found:
            tree = found.source.tree
            scope = module.scope = self.scopes[tree] = Scope(tree, None, module, found)
            with self._reading(path, len(tree.body)):
                Statements(self, scope).block(tree.body)
                scope.finish()
            for name in list(module.exports):
                connect_export(self, module, name)
        return module

    def read(self, function: Function) -> None:
        if not function.is_read:
            node = function.node
            lines = (node.end_lineno or 0) - node.lineno + 1
            self.budget.pay(BODY_COST * lines)
            with self._reading(function.outer.module.path, lines):
                Statements(self, function.outer).read_function(function)

    def read_around(self, node: ast.AST) -> None:
        """Read the code that a node of any file stands in."""
        tree = module_of(node)
        if tree not in self.scopes and "outline" in tree.__dict__:
            self.load(source_of(tree).path)
        for above in ancestors(node):
            if (function := self.functions.get(above)) is not None:
                self.read(function)
                return

    def read_declarers(self, found: Outline, name: str) -> None:
        """Read the functions of a file that declare `name` as `global` or `nonlocal`."""
        for scope, names in found.declared.items():
            if name in names:
                self.read_around(getattr(scope, "body", [scope])[0])

    def cell(self, node: ast.AST) -> Cell | None:
        """The cell of an expression, an assignment target or a parameter."""
        if node not in self.cells and node not in self.stored:
            self.read_around(node)
        return self.cells.get(node) or self.stored.get(node)

    @contextmanager
    def _reading(self, path: str, lines: int) -> Iterator[None]:
        self.report(path)
        self.budget.earn(lines + 1)
        try:
            yield
            while self.agenda.bodies:
                self.agenda.bodies.popleft()()
        except Exception as error:
            error.__dict__.setdefault("while_reading", path)  # The planner sets that file aside.
            raise
