"""Function and class definitions, and their decorators."""

from __future__ import annotations

import ast
from functools import partial

from regraft.flow import calls
from regraft.flow.annotations import read_annotation
from regraft.flow.expressions import Expressions
from regraft.flow.graph import Cell, Value
from regraft.flow.scopes import Scope
from regraft.flow.standard import WRAPPERS
from regraft.flow.strings import PATCHERS
from regraft.flow.uses import Use
from regraft.flow.values import (
    ANY_KEY,
    FOREIGN,
    UNKNOWN,
    Argument,
    Box,
    Call,
    Class,
    External,
    Function,
    FunctionNode,
    Instance,
    Old,
    Pending,
)
from regraft.source.outline import dotted_text

Definition = ast.FunctionDef | ast.AsyncFunctionDef
_VALIDATORS = frozenset(("root_validator", "model_validator"))
_ACCESSORS = ("setter", "deleter", "getter")
_PROPERTIES = ("property", "cached_property", "getter")


def _is_test(method: ast.AST) -> bool:
    """A patch on a class applies to each of these."""
    return getattr(method, "name", "").startswith("test")


def _last_name(decorator: ast.expr) -> str:
    head = decorator.func if isinstance(decorator, ast.Call) else decorator
    return (dotted_text(head) or "").rpartition(".")[2]


class Definitions(Expressions):
    def block(self, statements: list[ast.stmt]) -> None:
        raise NotImplementedError

    def function(self, node: FunctionNode) -> Function:
        flow, outer, spec = self.flow, self.scope, node.args
        scope = flow.scopes[node] = Scope(node, outer, outer.module, outer.outline)
        function = flow.functions[node] = scope.function = Function(node, scope, outer.cls)
        positional = [*spec.posonlyargs, *spec.args]
        function.positional = [arg.arg for arg in positional]
        inner = type(self)(flow, scope)
        for arg in (*positional, *spec.kwonlyargs):
            cell = function.parameters[arg.arg] = flow.stored[arg] = Cell(arg)
            inner.define(arg.arg, arg, cell)
            if arg.annotation is not None:
                read_annotation(flow, arg.annotation, self.evaluate, cell)
        for rest, form in ((spec.vararg, "tuple"), (spec.kwarg, "dict")):
            if rest is not None:
                box = Box(form, rest)
                setattr(function, "extra" if form == "tuple" else "extra_keywords", box)
                inner.define(rest.arg, rest, flow.stored.setdefault(rest, flow.born(rest, box)))
                if rest.annotation is not None:
                    read_annotation(flow, rest.annotation, self.evaluate, Cell())
        defaults = [
            *zip(reversed(positional), reversed(spec.defaults), strict=False),
            *zip(spec.kwonlyargs, spec.kw_defaults, strict=True),
        ]
        for arg, default in defaults:
            if default is not None:
                flow.link(self.evaluate(default), function.parameters[arg.arg])
        if node in outer.outline.generators:
            function.yields = Box("generator", node)
            flow.link(flow.born(node, function.yields), function.returns)
        if isinstance(node, ast.Lambda):
            flow.deferred.append(lambda: flow.link(inner.evaluate(node.body), function.returns))
        elif node in flow.sleepers.words:
            flow.sleepers.bodies[node] = lambda: inner.block(node.body)
        else:
            flow.deferred.append(lambda: inner.block(node.body))
        return function

    def define_function(self, node: Definition) -> None:
        flow, cls = self.flow, self.scope.cls
        function = self.function(node)
        if node.returns is not None:
            read_annotation(flow, node.returns, self.evaluate, function.returns)
        marks = [_last_name(decorator) for decorator in node.decorator_list]
        value = flow.born(node, function)
        if cls is not None and function.positional and "staticmethod" not in marks:
            on_class = "classmethod" in marks or function.positional[0] == "cls"
            function.receiver = "cls" if on_class else "self"
            first = function.parameters[function.positional[0]]
            flow.link(cls.classes if on_class else cls.selves, first)
            if _VALIDATORS.intersection(marks) and len(function.positional) == 2:
                self._validate_fields(function, cls)
        for decorator in reversed(node.decorator_list):
            self._decorate(function, decorator, value)
        if cls is not None and "setter" in marks and len(function.positional) > 1:
            function.injected.add(function.positional[1])
            flow.link(cls.field(flow, node.name), function.parameters[function.positional[1]])
            return
        if cls is not None and any(mark in _PROPERTIES for mark in marks):
            function.injected.add("return")
            value = function.returns
        if cls is not None:
            flow.link(value, flow.place("method", node.name))
        if "fixture" in marks:
            function.injected.add("return")
            given = function.yields.every if function.yields else function.returns
            flow.link(given, flow.place("fixture", node.name))
        if "fixture" in marks or node.name.startswith("test"):
            for name in function.positional[bool(function.receiver) :]:
                if name not in function.injected:
                    flow.link(flow.place("fixture", name), function.parameters[name])
        self.define(node.name, node, value)

    def _validate_fields(self, function: Function, cls: Class) -> None:
        """pydantic hands a validator the fields as a dict, and keeps what it puts there."""
        flow, name = self.flow, function.positional[1]
        values = Box("dict", function.node)
        function.injected |= {name, "return"}
        flow.emit(function.parameters[name], values)
        flow.emit(values.slot(flow, ANY_KEY), FOREIGN)
        flow.deferred.append(lambda: flow.deferred.append(keep))

        def keep() -> None:
            flow.solve()
            for key, slot in list(values.slots.items()):
                if isinstance(key, str):
                    flow.watch(cls.selves, partial(into_field, key, slot))

        def into_field(key: str, slot: Cell, holder: Value) -> None:
            if isinstance(holder, Instance):
                flow.link(slot, holder.cls.field(flow, key))

    def _decorate(self, function: Function, node: ast.expr, value: Cell) -> None:
        """A decorated name still means its function; the decorator only gets to see it."""
        flow = self.flow
        cell = self.evaluate(node)
        head = flow.cells[node.func] if isinstance(node, ast.Call) else cell
        if isinstance(node, ast.Call) and _last_name(node) in ("patch", "object"):
            self._inject_mock(function, node, cell)

        def on_head(found: Value) -> None:
            if isinstance(found, External):
                function.decorators.append(found.name)
                harmless = found.name in WRAPPERS or found.name.startswith((*PATCHERS, "pytest."))
                if not harmless and found.symbol is None:
                    function.exposed = found.name
            elif isinstance(found, Pending):
                flow.wanted[found.module] = None
            elif found in (FOREIGN, UNKNOWN) and _last_name(node) not in _ACCESSORS:
                function.exposed = dotted_text(head.node or node) or ""

        def on_decorator(found: Value) -> None:
            if isinstance(found, Function):
                call = Call(node, self.scope, [Argument(None, 0, node, value)], Cell())
                calls.call_function(flow, call, found)
                flow.watch(found.returns, on_wrapper)

        def on_wrapper(found: Value) -> None:
            if isinstance(found, Function) and found is not function:
                found.wrapper = found.wrapper or found.scope.parent is not found.scope.top()

        flow.watch(head, on_head)
        flow.watch(cell, on_decorator)

    def _inject_mock(self, function: Function, node: ast.Call, mock: Cell) -> None:
        given = len(node.args) > (2 if _last_name(node) == "object" else 1)
        if given or any(keyword.arg == "new" for keyword in node.keywords):
            return
        names = function.positional[bool(function.receiver) :]
        name = next((name for name in names if name not in function.injected), None)
        spelling = "." + (dotted_text(node.func) or "").removesuffix(".object")
        if name is not None and (spelling == ".patch" or spelling.endswith(".mock.patch")):
            function.injected.add(name)
            self.flow.link(mock, function.parameters[name])

    def define_class(self, node: ast.ClassDef) -> None:
        flow, outer = self.flow, self.scope
        scope = flow.scopes[node] = Scope(node, outer, outer.module, outer.outline)
        cls = scope.cls = Class(node, scope)
        flow.classes.append(cls)
        flow.emit(cls.made, cls.instance)
        flow.emit(cls.classes, cls)
        flow.link(cls.made, cls.selves)
        decorators = [(decorator, self.evaluate(decorator)) for decorator in node.decorator_list]
        for keyword in node.keywords:
            self.evaluate(keyword.value)
        for base in node.bases:
            self._derive(cls, base)
        type(self)(flow, scope).block(node.body)
        tests = [flow.functions[m] for m in node.body if m in flow.functions and _is_test(m)]
        for decorator, cell in reversed(decorators):
            if isinstance(decorator, ast.Call) and _last_name(decorator) in ("patch", "object"):
                for test in tests:
                    self._inject_mock(test, decorator, cell)
        self.define(node.name, node, flow.born(node, cls))

    def _derive(self, cls: Class, node: ast.expr) -> None:
        flow = self.flow
        cell = self.evaluate(node)
        if isinstance(node, ast.Subscript):
            cell = flow.cells[node.value]
        flow.link(cell, cls.bases)

        def on_inherited(value: Value) -> None:
            if not isinstance(value, Instance):
                flow.emit(cls.made, value)

        def on_base(base: Value) -> None:
            if isinstance(base, Class) and base is not cls:
                cls.parents.append(base)
                flow.link(cls.selves, base.selves)
                flow.link(cls.classes, base.classes)
                flow.watch(base.made, on_inherited)
            elif isinstance(base, External) and base.symbol is not None:
                made = Cell(node)
                flow.touch(Use("subclass", symbol=base.symbol.name), node, cell, out=made)
                for value in made.born:
                    if isinstance(value, Old):
                        flow.emit(cls.made, value)
            elif not isinstance(base, Pending):
                cls.open = True

        flow.watch(cell, on_base)
