"""Function and class definitions. A function's header and body are read only on demand."""

from __future__ import annotations

import ast

from regraft.flow.models import mock, pydantic, pytest, wrappers
from regraft.flow.reading import calls, decorators
from regraft.flow.reading.annotations import read_annotation
from regraft.flow.reading.expressions import Expressions
from regraft.flow.solver.graph import GLANCE, Cell, Value
from regraft.flow.solver.scopes import Scope
from regraft.flow.solver.values import (
    FOREIGN,
    UNKNOWN,
    Argument,
    Box,
    Call,
    Class,
    External,
    Function,
    FunctionNode,
    Old,
    Stage,
)
from regraft.flow.uses import Use
from regraft.source.outline import dotted_text

Definition = ast.FunctionDef | ast.AsyncFunctionDef
_FOR_TESTS = (*mock.PATCHERS, pytest.PREFIX)
_ACCESSORS = ("setter", "deleter", "getter")
_PROPERTIES = frozenset(("property", "cached_property", "getter"))
_PLAIN = _PROPERTIES | {"staticmethod", "classmethod", "abstractmethod", "setter", "wraps"}


def _last_name(decorator: ast.expr) -> str:
    head = decorator.func if isinstance(decorator, ast.Call) else decorator
    return (dotted_text(head) or "").rpartition(".")[2]


class Definitions(Expressions):
    def block(self, statements: list[ast.stmt]) -> None:
        raise NotImplementedError

    def function(self, node: FunctionNode, home: Cell) -> Function:
        flow = self.flow
        function = flow.functions[node] = Function(node, self.scope, home)
        flow.emit(home, function)
        if node in self.scope.outline.generators:
            function.yields = Box("generator", node, Cell(node))
            function.yields.root.base = function.returns
            flow.emit(function.yields.home, function.yields)
            flow.link(function.yields.home, function.returns)
        if isinstance(node, ast.Lambda):
            self.read_function(function)
        return function

    def define_function(self, node: Definition) -> None:
        flow, cls = self.flow, self.scope.cls
        function = self.function(node, value := Cell(node))
        marks = [_last_name(decorator) for decorator in node.decorator_list]
        first = (node.args.posonlyargs or node.args.args)[:1]
        if cls is not None and first and "staticmethod" not in marks:
            function.receiver = "cls" if "classmethod" in marks or first[0].arg == "cls" else "self"
        for decorator, mark in zip(reversed(node.decorator_list), reversed(marks), strict=True):
            if mark not in _PLAIN:
                function.stages += (Stage(function, decorator),)
                function.result = function.stages[-1].after
        if cls is not None and "setter" in marks and len(function.positional) > 1:
            function.injected += (name := function.positional[1],)
            flow.link(cls.field(flow, node.name), function.declare(flow)[name])
        else:
            if cls is not None and not _PROPERTIES.isdisjoint(marks):
                function.injected += ("return",)
                value = function.result
            pytest.offer_fixture(flow, function, node.name, marks)
            self.define(node.name, node, value)
        if self.scope.function is not None:
            self.read_function(function)

    def read_function(self, function: Function) -> None:
        """The header now, and the body once the code around it has been read."""
        flow, outer, node = self.flow, self.scope, function.node
        function.is_read = True
        scope = flow.scopes[node] = Scope(node, outer, outer.module, outer.outline)
        scope.function = function
        inner = type(self)(flow, scope)
        self._read_parameters(function, inner)

        def read_body() -> None:
            if isinstance(node, ast.Lambda):
                flow.link(inner.evaluate(node.body), function.returns)
            else:
                inner.block(node.body)
            scope.finish()

        flow.agenda.bodies.append(read_body)
        if not isinstance(node, ast.Lambda):
            self._read_header(function, node)

    def _read_parameters(self, function: Function, inner: Definitions) -> None:
        flow, spec = self.flow, function.node.args
        parameters = function.declare(flow)
        rests = [box.home for box in (function.extra, function.extra_keywords) if box]
        for cell in (*parameters.values(), *rests):
            arg = cell.node
            assert isinstance(arg, ast.arg)
            flow.stored[arg] = cell
            inner.define(arg.arg, arg, cell)
            if arg.annotation is not None:
                described = Cell() if cell in rests else cell
                read_annotation(flow, arg.annotation, self.evaluate, described)
        defaults = [
            *zip(reversed([*spec.posonlyargs, *spec.args]), reversed(spec.defaults), strict=False),
            *zip(spec.kwonlyargs, spec.kw_defaults, strict=True),
        ]
        for arg, default in defaults:
            if default is not None:
                flow.link(self.evaluate(default), parameters[arg.arg])

    def _read_header(self, function: Function, node: Definition) -> None:
        flow, cls = self.flow, self.scope.cls
        parameters, positional = function.declare(flow), function.positional
        if node.returns is not None:
            read_annotation(flow, node.returns, self.evaluate, function.returns)
        marks = [_last_name(decorator) for decorator in node.decorator_list]
        if cls is not None and function.receiver:
            receivers = cls.classes if function.receiver == "cls" else cls.selves
            flow.link(receivers, parameters[positional[0]])
            pydantic.connect_validator(flow, function, cls, marks)
        for decorator in reversed(node.decorator_list):
            self._decorate(function, decorator)
        for patch, cell in cls.patches if cls is not None and pytest.is_test(node.name) else ():
            mock.inject(flow, function, patch, cell)
        pytest.take_fixtures(flow, function, node.name, marks)

    def _decorate(self, function: Function, node: ast.expr) -> None:
        """A decorated name still means its function. `decorators.py` works out its result."""
        flow = self.flow
        cell = self.evaluate(node)
        head = flow.cells[node.func] if isinstance(node, ast.Call) else cell
        if isinstance(node, ast.Call) and mock.is_patch(node):
            mock.inject(flow, function, node, cell)
        pytest.take_rows(flow, function, node)

        def on_head(found: Value) -> None:
            if isinstance(found, External):
                harmless = found.name in wrappers.CALLS or found.name.startswith(_FOR_TESTS)
                if (not harmless and found.symbol is None) or wrappers.sees_result(node):
                    function.exposed = found.name
            elif found in (FOREIGN, UNKNOWN) and _last_name(node) not in _ACCESSORS:
                function.exposed = dotted_text(head.node or node) or ""

        def on_decorator(found: Value) -> None:
            if isinstance(found, Function):
                for stage in function.stages:
                    if stage.node is node:
                        stage.inside.append(found.node)
                        decorators.resolve(flow, stage)
                call = Call(node, self.scope, [Argument(None, 0, node, function.home)], Cell())
                calls.call_function(flow, call, found)
                flow.want(found.returns, GLANCE)
                flow.watch(found.returns, on_wrapper)

        def on_wrapper(found: Value) -> None:
            if isinstance(found, Function) and found is not function:
                found.wrapper = found.wrapper or found.outer.parent is not None

        flow.feed(function.home, cell)
        flow.watch(head, on_head)
        flow.watch(cell, on_decorator)

    def define_class(self, node: ast.ClassDef) -> None:
        flow, outer = self.flow, self.scope
        scope = flow.scopes[node] = Scope(node, outer, outer.module, outer.outline)
        cls = scope.cls = flow.classes[node] = Class(node, scope)
        flow.emit(cls.home, cls)
        flow.emit(cls.made, cls.instance)
        flow.emit(cls.classes, cls)
        flow.link(cls.made, cls.selves)
        for decorator in reversed(node.decorator_list):
            cell = self.evaluate(decorator)
            if isinstance(decorator, ast.Call) and mock.is_patch(decorator):
                cls.patches.append((decorator, cell))
                flow.link(cell, Cell(None, cls))  # Following the mock reads the tests.
        for keyword in node.keywords:
            self.evaluate(keyword.value)
        for base in node.bases:
            self._derive(cls, base)
        if any(_last_name(base) == "NamedTuple" for base in node.bases):
            cls.row = Box("tuple", node, cls.made)
            for position, name in enumerate(cls.declared):
                flow.link(cls.field(flow, name), cls.row.slot(flow, position))
        type(self)(flow, scope).block(node.body)
        scope.finish()
        self.define(node.name, node, cls.home)

    def _derive(self, cls: Class, node: ast.expr) -> None:
        flow = self.flow
        cell = self.evaluate(node)
        if isinstance(node, ast.Subscript):
            cell = flow.cells[node.value]
        flow.link(cell, cls.bases)

        def on_inherited(value: Value) -> None:
            if isinstance(value, Old):
                flow.old_subclasses[cls] = None
                flow.emit(cls.made, value)

        def on_base(base: Value) -> None:
            if isinstance(base, Class) and base is not cls:
                cls.parents.append(base)
                flow.depend(cls.bases, base.bases)
                flow.link(cls.selves, base.selves)
                flow.link(cls.classes, base.classes)
                flow.link(base.used, cls.used)
                if "__init__" not in cls.scope.bound:
                    flow.link(base.built, cls.built)
                flow.watch(base.made, on_inherited)
            elif isinstance(base, External) and base.symbol is not None:
                made = Cell(node)
                flow.record(Use("subclass", symbol=base.symbol.name), node, cell, out=made)
                for value in made.initial:
                    on_inherited(value)

        flow.watch(cell, on_base)
