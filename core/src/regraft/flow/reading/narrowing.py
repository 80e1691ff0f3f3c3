"""What a test rules out. Under `if isinstance(x, str):`, `x` is no old value that is no string."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from functools import partial

from regraft.flow.solver.graph import Cell, Value
from regraft.flow.solver.scopes import Scope
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import Old
from regraft.source.outline import parent

_BUILTINS = {cls.__name__: cls for cls in (bool, bytes, dict, float, int, list, set, str, tuple)}


def narrow(flow: Flow, scope: Scope, test: ast.expr, outcome: bool) -> dict[str, Cell]:
    """Redefine the names that `test` speaks of, for this outcome. Gives what they were before."""
    wider: dict[str, Cell] = {}
    for name, classes in _instance_tests(test, outcome):
        shadowed = any(cls.__name__ in scope.owner(cls.__name__).bound for cls in classes)
        if name in scope.current and not shadowed:
            wider.setdefault(name, scope.current[name])
            scope.set(name, _keeping(flow, scope.current[name], partial(_may_be, classes)))
    if not outcome and (name := _converted_if_true(test)) in scope.current:
        scope.set(name, _keeping(flow, scope.current[name], lambda old: False))
    return wider


def _converted_if_true(test: ast.expr) -> str:
    """The `x` of `if x: x = Own(x.field)`. What follows is not written for the old value."""
    match parent(test):
        case ast.If(ast.Name(name), [ast.Assign([ast.Name(target)])], []) if name == target:
            return name
    return ""


def _may_be(classes: tuple[type, ...], old: Old) -> bool:
    return old.base is None or issubclass(old.base, classes)


def _keeping(flow: Flow, source: Cell, stays: Callable[[Old], bool]) -> Cell:
    kept = Cell()

    def on_value(value: Value) -> None:
        if not isinstance(value, Old) or stays(value):
            flow.add(kept, value)

    flow.filter(source, kept, on_value)
    return kept


def _instance_tests(test: ast.expr, outcome: bool) -> Iterator[tuple[str, tuple[type, ...]]]:
    match test:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield from _instance_tests(operand, not outcome)
        case ast.BoolOp(op=op, values=values) if isinstance(op, ast.And) == outcome:
            for value in values:
                yield from _instance_tests(value, outcome)
        case ast.Call(func=ast.Name(id="isinstance"), args=[ast.Name(id=name), given]) if outcome:
            names = [getattr(item, "id", "") for item in getattr(given, "elts", [given])]
            if all(known in _BUILTINS for known in names):
                yield name, tuple(_BUILTINS[known] for known in names)
