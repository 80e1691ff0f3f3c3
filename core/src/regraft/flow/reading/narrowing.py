"""Under `if isinstance(x, str):`, `x` is none of the old values that are known to be no string."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.flow.solver.graph import Cell, Value
from regraft.flow.solver.scopes import Scope
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import Old

_BUILTINS = {cls.__name__: cls for cls in (bool, bytes, dict, float, int, list, set, str, tuple)}


def narrow(flow: Flow, scope: Scope, test: ast.expr, outcome: bool) -> dict[str, Cell]:
    """Redefine the names that `test` speaks of, for this outcome. Gives what they were before."""
    wider: dict[str, Cell] = {}
    for name, classes in _instance_tests(test, outcome):
        shadowed = any(cls.__name__ in scope.owner(cls.__name__).bound for cls in classes)
        if name in scope.current and not shadowed:
            wider.setdefault(name, scope.current[name])
            scope.set(name, _instances(flow, scope.current[name], classes))
    return wider


def _instances(flow: Flow, source: Cell, classes: tuple[type, ...]) -> Cell:
    kept = Cell()

    def on_value(value: Value) -> None:
        if not isinstance(value, Old) or value.base is None or issubclass(value.base, classes):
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
