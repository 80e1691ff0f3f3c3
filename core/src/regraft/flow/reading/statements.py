"""Reads statements in order, keeping track of the definitions that reach each one."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any, ClassVar

from regraft.flow.reading import containers, imports
from regraft.flow.reading.annotations import read_annotation
from regraft.flow.reading.definitions import Definitions
from regraft.flow.reading.narrowing import narrow
from regraft.flow.reading.patterns import captures
from regraft.flow.solver.graph import Cell, Value
from regraft.flow.solver.scopes import Changes, Loop
from regraft.flow.solver.values import ANY_KEY, UNKNOWN, UNSURE, Box, Class, External
from regraft.flow.uses import Use


class Statements(Definitions):
    def block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            self._STATEMENTS.get(type(statement), Statements._other)(self, statement)

    def _branch(
        self, statements: list[ast.stmt], test: ast.expr | None = None, outcome: bool = True
    ) -> list[Changes]:
        mark = len(self.scope.trail)
        self.scope.reachable = True
        if test is not None:
            narrow(self.flow, self.scope, test, outcome)
        self.block(statements)
        return self.scope.rewind(mark)

    def _other(self, node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.evaluate(child)
        if isinstance(node, ast.Raise):
            self.scope.reachable = False

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        if isinstance(node, ast.Import):
            bound = imports.read_import(self.flow, node, self.scope)
        else:
            bound = imports.read_import_from(self.flow, node, self.scope)
        for name, cell in bound:
            assert cell.node is not None
            self.define(name, cell.node, cell)

    def _assign(self, node: ast.Assign) -> None:
        value = self.evaluate(node.value)
        for target in node.targets:
            self.assign(target, value)

    def _annotated(self, node: ast.AnnAssign) -> None:
        value = Cell()
        read_annotation(self.flow, node.annotation, self.evaluate, value)
        if node.value is not None:
            self.flow.link(self.evaluate(node.value), value)
        self.assign(node.target, value)

    def _augmented(self, node: ast.AugAssign) -> None:
        flow = self.flow
        before, value, result = self.evaluate(node.target), self.evaluate(node.value), Cell(node)
        self.combine(node, node.op, before, value, result)

        def in_place(box: Value) -> None:
            if isinstance(box, Box) and box.node is not node and box.form != "tuple":
                box.changed_at(node)
                if box.form == "dict":
                    containers.copy_mapping(flow, node.value, value, box)
                else:
                    containers.iterate(flow, node.value, value, items := Cell(node.value), "+")
                    flow.link(items, box.slot(flow, ANY_KEY))

        flow.feed(value, before)
        flow.watch(before, in_place)
        self.assign(node.target, result)

    def _delete(self, node: ast.Delete) -> None:
        for target in node.targets:
            if isinstance(target, ast.Name):
                self.evaluate(target)
                self.flow.sites.consumed.add(target)
            else:
                self.assign(target, Cell())

    def _return(self, node: ast.Return) -> None:
        value = self.evaluate(node.value) if node.value else Cell(ast.Constant(None))
        if self.scope.function is not None and self.scope.function.yields is None:
            self.flow.link(value, self.scope.function.returns)
        self.scope.reachable = False

    def _if(self, node: ast.If) -> None:
        self.evaluate(node.test)
        ends = self._branch(node.body, node.test, True) + self._branch(
            node.orelse, node.test, False
        )
        self.scope.merge(self.flow, ends)

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While) -> None:
        flow, scope = self.flow, self.scope
        items = Cell()
        if not isinstance(node, ast.While):
            items.node = node.target
            containers.iterate(flow, node.iter, self.evaluate(node.iter), items)
        heads = {name: Cell() for name in sorted(scope.outline.bound[node] & scope.bound)}
        for name, head in heads.items():
            if name in scope.current:
                flow.link(scope.current[name], head)
            scope.set(name, head)
        if isinstance(node, ast.While):
            self.evaluate(node.test)
        loop = Loop(len(scope.trail), [], [])
        scope.loops.append(loop)
        if not isinstance(node, ast.While):
            self.assign(node.target, items)
        self.block(node.body)
        scope.loops.pop()
        for again in scope.rewind(loop.mark) + loop.continues:
            for name, cell in again.items():
                if cell is not None and name in heads:
                    flow.link(cell, heads[name])
        endless = isinstance(node, ast.While) and getattr(node.test, "value", None) in (True, 1)
        finished = self._branch(node.orelse)
        scope.merge(flow, loop.breaks + ([] if endless else finished))

    def _jump(self, node: ast.Break | ast.Continue) -> None:
        if self.scope.loops:
            loop = self.scope.loops[-1]
            exits = loop.breaks if isinstance(node, ast.Break) else loop.continues
            exits.append(self.scope.changes(loop.mark))
        self.scope.reachable = False

    def _with(self, node: ast.With | ast.AsyncWith) -> None:
        for item in node.items:
            entered = Cell(item.optional_vars)
            containers.enter(
                self.flow, item.context_expr, self.evaluate(item.context_expr), entered
            )
            if item.optional_vars is not None:
                self.assign(item.optional_vars, entered)
        self.block(node.body)

    def _try(self, node: ast.Try | ast.TryStar) -> None:
        scope = self.scope
        mark, start = len(scope.trail), len(scope.history)
        self.block(node.body)
        interrupted = scope.history[start:]
        self.block(node.orelse)
        ends = scope.rewind(mark)
        for handler in node.handlers:
            self._join(interrupted)
            self._handler(handler)
            ends += scope.rewind(mark)
        scope.merge(self.flow, ends or ([{}] if node.finalbody else []))
        if node.finalbody:
            after = len(scope.trail)
            self._join(scope.history[start:])
            joined = len(scope.trail)
            self.block(node.finalbody)
            own, reachable = scope.changes(joined), scope.reachable and bool(ends)
            scope.rewind(after)
            scope.merge(self.flow, [own] if reachable else [])

    def _join(self, definitions: list[tuple[str, Cell]]) -> None:
        """An exception may come after any of these assignments, or before them all."""
        joined: dict[str, Cell] = {}
        for name, cell in definitions:
            self.flow.link(cell, joined.setdefault(name, Cell()))
        for name, cell in joined.items():
            if name in self.scope.current:
                self.flow.link(self.scope.current[name], cell)
            self.scope.set(name, cell)

    def _handler(self, node: ast.ExceptHandler) -> None:
        flow = self.flow
        caught = flow.stored[node] = Cell(node)
        if node.type is not None:
            classes = Cell()
            named = self.evaluate(node.type)
            flow.link(named, classes)
            flow.depend(caught, classes)

            def on_class(value: Value) -> None:
                if isinstance(value, Box):
                    flow.link(value.every, classes)
                elif isinstance(value, External) and value.symbol is not None:
                    site = flow.record(Use("catch", value.symbol.name), node, None, out=caught)
                    site.subject = classes
                elif isinstance(value, Class):
                    flow.link(value.selves, caught)
                else:
                    flow.emit(caught, value if value is UNSURE else UNKNOWN)

            flow.watch(classes, on_class)
        if node.name:
            self.define(node.name, node, caught)
        self.block(node.body)

    def _match(self, node: ast.Match) -> None:
        subject = self.evaluate(node.subject)
        ends: list[Changes] = [{}]
        for case in node.cases:
            mark = len(self.scope.trail)
            for name, part, cell in captures(self.flow, case.pattern, subject):
                self.define(name, part, cell)
            for part in ast.walk(case.pattern):
                if isinstance(part, (ast.MatchValue, ast.MatchClass)):
                    self._other(part)
            if case.guard is not None:
                self.evaluate(case.guard)
            self.block(case.body)
            ends += self.scope.rewind(mark)
        self.scope.merge(self.flow, ends)

    _STATEMENTS: ClassVar[dict[type, Callable[[Any, Any], None]]] = {
        ast.Import: _import,
        ast.ImportFrom: _import,
        ast.Assign: _assign,
        ast.AnnAssign: _annotated,
        ast.AugAssign: _augmented,
        ast.Delete: _delete,
        ast.Return: _return,
        ast.If: _if,
        ast.For: _loop,
        ast.AsyncFor: _loop,
        ast.While: _loop,
        ast.Break: _jump,
        ast.Continue: _jump,
        ast.With: _with,
        ast.AsyncWith: _with,
        ast.Try: _try,
        ast.TryStar: _try,
        ast.Match: _match,
        ast.FunctionDef: Definitions.define_function,
        ast.AsyncFunctionDef: Definitions.define_function,
        ast.ClassDef: Definitions.define_class,
    }
