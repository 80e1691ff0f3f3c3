"""What a class gets from its bases: their members, and its own share of the fields they set."""

from __future__ import annotations

import ast

from regraft.flow.solver.graph import GLANCE, Cell, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import UNKNOWN, UNSURE, Call, Class, Function
from regraft.source.outline import function_of, parent


def member(flow: Flow, cls: Class, name: str) -> Cell:
    """The class-level values of `name`, the class's own or else its bases'."""
    cell = cls.members.get(name)
    if cell is None:
        cell = cls.members[name] = Cell()
        flow.holders.setdefault(name, []).append(cls)
        flow.link(cls.scope.variable(flow, name).every, cell)
        if name not in cls.scope.bound:
            inherit(flow, cls, name, cell)
    return cell


def inherit(flow: Flow, cls: Class, name: str, out: Cell) -> None:
    def on_base(base: Value) -> None:
        if isinstance(base, Class):
            flow.link(member(flow, base, name), out)

    flow.depend(out, cls.bases)
    flow.watch(cls.bases, on_base)


def store_for_subclass(flow: Flow, target: ast.AST, stored: Cell, cls: Class, name: str) -> bool:
    """`self.name = parameter` or `self.name = self.method()`, in a base of `cls`.

    Sibling classes run the same line with different values, and each gets only its own.
    False for any other store, which the caller must then connect.
    """
    method = flow.functions.get(function_of(target) or target)
    if method is None or method.owner in (None, cls) or not isinstance(target, ast.Attribute):
        return False
    statement, field = parent(target), cls.field(flow, name)
    if not isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return False
    value = statement.value
    if not _is_self(method, target.value) or value is None:
        return False
    if parameter := _parameter(flow, method, value):
        _by_caller(flow, method, parameter, stored, cls, field)
        return True
    callee = value.func if isinstance(value, ast.Call) else None
    if isinstance(callee, ast.Attribute) and _is_self(method, callee.value):
        _by_override(flow, flow.calls[value], callee.attr, stored, cls, field)
        return True
    return False


def _by_caller(
    flow: Flow, method: Function, parameter: Cell, stored: Cell, cls: Class, field: Cell
) -> None:
    given: set[Cell] = set()

    def on_call(call: Call) -> None:
        cells = [argument.cell for argument in call.arguments if parameter in argument.cell.targets]
        given.update(cells)

        def connect(value: Value = cls.instance) -> None:
            if value is cls.instance:
                for cell in cells:
                    flow.link(cell, field)
                if any(argument.star for argument in call.arguments):
                    flow.open(stored, field)

        if objects := _objects_of(flow, call):
            flow.want(objects, GLANCE)
            flow.watch(objects, connect)
        else:
            connect()

    method.watch_calls(on_call)
    _pass_the_rest(flow, parameter, given, stored, field)


def _objects_of(flow: Flow, call: Call) -> Cell | None:
    """All the objects that a call can run its method for, where its spelling shows them."""
    if call.constructs is not None:
        return call.constructs.made
    caller, callee = call.scope.function, getattr(call.node, "func", None)
    if call.via or caller is None or caller.owner is None or not isinstance(callee, ast.Attribute):
        return None
    is_super = getattr(getattr(callee.value, "func", None), "id", "") == "super"
    is_own = caller.receiver == "self" and (is_super or _is_self(caller, callee.value))
    return caller.owner.selves if is_own else None


def _by_override(flow: Flow, call: Call, name: str, stored: Cell, cls: Class, field: Cell) -> None:
    results: set[Cell] = set()

    def on_any(value: Value) -> None:
        if isinstance(value, Function):
            results.add(value.result)

    def on_own(value: Value) -> None:
        if isinstance(value, Function) and not value.stages:
            flow.link(value.result, field)
        elif value is not UNSURE:
            flow.open(stored, field)

    assert call.callee is not None
    flow.watch(call.callee, on_any)
    _pass_the_rest(flow, call.out, results, stored, field)
    flow.watch(member(flow, cls, name), on_own)
    flow.watch(cls.field(flow, name), on_own)


def _pass_the_rest(
    flow: Flow, joint: Cell, sorted_out: set[Cell], stored: Cell, field: Cell
) -> None:
    """The values that reach `joint` from anywhere but `sorted_out` go to every subclass."""

    def on_value(value: Value) -> None:
        if (
            value in (UNKNOWN, UNSURE, *joint.initial)
            or value not in joint.values
            or any(value in cell.values for cell in joint.sources if cell not in sorted_out)
        ):
            flow.add(field, value)

    flow.filter(stored, field, on_value)


def _parameter(flow: Flow, method: Function, node: ast.AST) -> Cell | None:
    """The parameter that a name stands for, if the method never gives it another value."""
    variable = flow.names.get(node)
    if variable is None or variable.scope.node is not method.node or len(variable.definitions) != 1:
        return None
    if any(type(other.ctx) is not ast.Load for other in _in_method(method, variable.name)):
        return None
    return method.declare(flow).get(variable.name)


def _in_method(method: Function, name: str) -> list[ast.Name]:
    first, last = method.node.lineno, method.node.end_lineno or 0
    return [n for n in method.outer.outline.names.get(name, ()) if first <= n.lineno <= last]


def _is_self(method: Function, node: ast.AST) -> bool:
    return method.receiver == "self" and getattr(node, "id", None) == method.positional[0]
