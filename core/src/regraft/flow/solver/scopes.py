"""Modules, scopes and variables, with the definitions that reach each point of a body."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import NamedTuple

from regraft.flow.solver.graph import Cell, Graph, Shared, Value
from regraft.flow.solver.values import Class, Function
from regraft.source.outline import COMPREHENSIONS, FUNCTIONS, Outline

Changes = dict[str, Cell | None]


class Module(Value):
    """A project file or package. It has a scope once it has been read."""

    __slots__ = ("bindings", "exports", "folder", "imports", "loaded", "path", "scope", "stars")

    def __init__(self, path: str, folder: str | None) -> None:
        self.path = path  # Of a package without `__init__.py`, the folder.
        self.folder = folder  # Set for a package.
        self.loaded = False
        self.scope: Scope | None = None
        self.exports: dict[str, Cell] = {}
        self.imports: list[tuple[ast.stmt, Module]] = []
        self.stars: list[tuple[ast.alias, Module | str]] = []
        self.bindings: list[Binding] = []

    def note_imports(self, statement: ast.stmt, modules: Iterable[Module]) -> None:
        self.imports += [(statement, module) for module in modules]


class Export(NamedTuple):
    module: Module
    name: str


class Binding(NamedTuple):
    """One name of an import statement."""

    node: ast.alias
    statement: ast.Import | ast.ImportFrom
    scope: Scope
    target: str | None  # The dotted name, unless it lies in the project.
    cell: Cell


class Variable:
    __slots__ = ("definitions", "every", "name", "reads", "remote", "scope")

    def __init__(self, name: str, scope: Scope) -> None:
        self.name = name
        self.scope = scope
        owner = self if scope.parent is None or scope.is_class else None  # Unread code may see it.
        self.every = Shared(None, owner) if owner else Cell()
        self.remote = Shared(None, owner)  # Written from another scope, so at any time.
        self.definitions: list[ast.AST] = []
        self.reads: list[ast.Name] = []


class Loop(NamedTuple):
    mark: int
    breaks: list[Changes]
    continues: list[Changes]


class Scope:
    __slots__ = (
        *("bound", "cls", "current", "declared", "function", "history", "is_class"),
        *("is_comprehension", "is_function", "loops", "module", "node", "outline", "parent"),
        *("reachable", "trail", "variables"),
    )

    def __init__(self, node: ast.AST, parent: Scope | None, module: Module, outline: Outline):
        self.node = node
        self.parent = parent
        self.module = module
        self.outline = outline
        self.bound = outline.bound[node]
        self.declared = outline.declared.get(node, {}) if parent else {}
        self.is_function = isinstance(node, FUNCTIONS)
        self.is_class = isinstance(node, ast.ClassDef)
        self.is_comprehension = isinstance(node, COMPREHENSIONS)
        self.function: Function | None = parent.function if parent else None
        self.cls: Class | None = None
        self.variables: dict[str, Variable] = {}
        # The definition that reaches the statement being read, and a log to step back through.
        # Only names that a branch changed are merged, so long bodies stay linear.
        self.current: dict[str, Cell] = {}
        self.trail: list[tuple[str, Cell | None]] = []
        self.history: list[tuple[str, Cell]] = []
        self.loops: list[Loop] = []
        self.reachable = True

    def variable(self, graph: Graph, name: str) -> Variable:
        found = self.variables.get(name)
        if found is None:
            found = self.variables[name] = Variable(name, self)
            graph.link(found.remote, found.every)
        return found

    def owner(self, name: str) -> Scope:
        """The scope whose variable `name` means here; the module's if nothing binds it."""
        scope = self
        while scope.parent is not None:
            if scope.declared.get(name):
                return scope.top()
            if name in scope.bound and (scope is self or not scope.is_class):
                break
            scope = scope.parent
        return scope

    def top(self) -> Scope:
        assert self.module.scope is not None
        return self.module.scope

    def runs_with(self, outer: Scope) -> bool:
        """Whether this body runs in line with `outer`, with no function between them."""
        scope: Scope | None = self
        while scope is not None and scope is not outer:
            if scope.is_function:
                return False
            scope = scope.parent
        return True

    def finish(self) -> None:
        """What is read later, such as a function's defaults, sees every definition."""
        self.trail.clear()
        self.history.clear()
        if not self.is_class:
            self.current.clear()

    def set(self, name: str, cell: Cell) -> None:
        self.trail.append((name, self.current.get(name)))
        self.history.append((name, cell))
        self.current[name] = cell

    def changes(self, mark: int) -> Changes:
        return {name: self.current.get(name) for name, _ in self.trail[mark:]}

    def rewind(self, mark: int) -> list[Changes]:
        """Step back to `mark`. Gives the branch's changes, or nothing if it never ends here."""
        ends = [self.changes(mark)] if self.reachable else []
        while len(self.trail) > mark:
            name, before = self.trail.pop()
            if before is None:
                self.current.pop(name, None)
            else:
                self.current[name] = before
        self.reachable = True
        return ends

    def merge(self, graph: Graph, branches: Iterable[Changes]) -> None:
        branches = list(branches)
        self.reachable = bool(branches)
        for name in {name: None for branch in branches for name in branch}:
            before = self.current.get(name)
            cells = dict.fromkeys(branch.get(name, before) for branch in branches)
            joined = Cell()
            for cell in cells:
                if cell is not None:
                    graph.link(cell, joined)
            self.set(name, joined)
