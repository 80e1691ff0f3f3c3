"""Calls: of the project's functions and classes, of the old API, and of everything else."""

from __future__ import annotations

import ast
from collections.abc import Callable

from regraft.flow import methods, standard
from regraft.flow.containers import copy_mapping, iterate, pass_on, read_item
from regraft.flow.graph import Cell, Value
from regraft.flow.members import NAMESPACES, member, namespace, owns, read_from
from regraft.flow.state import Flow
from regraft.flow.uses import Use
from regraft.flow.values import (
    ANY_KEY,
    WRAPPER,
    Argument,
    Box,
    Call,
    Class,
    External,
    Function,
    Instance,
    Old,
    Opaque,
    Partial,
    Pending,
    Super,
)

_MAX_DETOURS = 3  # A partial that wraps itself would make calls for ever.


def call_method(flow: Flow, call: Call, receiver: Cell, name: str, callee: Cell) -> None:
    """`receiver.name(...)`. On an old value that is one use, not a read and then a call."""
    call.receiver = callee.base = receiver
    assert callee.node is not None
    attribute = callee.node

    def on_receiver(value: Value) -> None:
        if isinstance(value, External) and value.name in NAMESPACES:
            value = namespace(flow, value)
        if isinstance(value, Super):
            flow.watch(value.cls.made, on_inherited)
        if isinstance(value, Old):
            if not owns(receiver, name):
                _call_old(flow, call, Use("call", kind=value.kind, member=name), receiver, value)
        elif modelled(value):
            call.done.add("modelled")
        else:
            read_from(flow, attribute, receiver, value, name, callee)

    def modelled(value: Value) -> bool:
        if isinstance(value, Box):
            return methods.call_on_box(flow, call, value, name)
        return isinstance(value, Opaque) and standard.call_on_unseen(
            flow, call, name, _relay(flow, call)
        )

    def on_inherited(value: Value) -> None:
        owner = call.scope.function.owner if call.scope.function else None
        own = owner is not None and any(name in cls.scope.bound for cls in owner.lineage()[1:])
        if isinstance(value, Old) and not own:
            _call_old(flow, call, Use("call", kind=value.kind, member=name), receiver, value)

    flow.watch(receiver, on_receiver)
    invoke(flow, call, callee)


def invoke(flow: Flow, call: Call, callee: Cell) -> None:
    call.out.base = callee
    flow.watch(callee, lambda value: _invoke(flow, call, callee, value))


def _invoke(flow: Flow, call: Call, callee: Cell, value: Value) -> None:
    if isinstance(value, Function):
        call_function(flow, call, value)
        flow.link(value.returns, call.out)
    elif isinstance(value, External):
        if value.symbol is not None and not value.symbol.plain:
            _call_old(flow, call, Use("call", symbol=value.symbol.name), callee, None)
        elif not standard.call_external(flow, call, value.name, _relay(flow, call)):
            call.foreign = value.name
            pass_on(flow, value, call.out)
    elif isinstance(value, Old):
        _call_old(flow, call, Use("call", kind=value.kind), callee, value)
    elif isinstance(value, Class):
        _construct(flow, call, value)
    elif isinstance(value, Instance):
        if value not in call.done:
            call.done.add(value)
            method = member(flow, value.cls, "__call__")
            flow.watch(method, lambda found: _invoke(flow, call, callee, found))
    elif isinstance(value, Partial):
        merged = sorted(value.arguments + call.arguments, key=lambda a: bool(a.keyword))
        _relay(flow, call)("functools.partial", value.callee, merged, call.out)
    elif value is WRAPPER:
        if first := call.argument(0):
            flow.link(first.cell, call.out)
    else:
        if not isinstance(value, Pending) and call.foreign is None:
            call.foreign = ""
        pass_on(flow, value, call.out)


def _relay(flow: Flow, call: Call) -> Callable[[str, Cell, list[Argument], Cell], None]:
    def relay(via: str, callee: Cell, arguments: list[Argument], out: Cell) -> None:
        """Make the call that a library would make on this call's behalf."""
        if callee in call.done or (call.via or "").count(" ") >= _MAX_DETOURS:
            return
        call.done.add(callee)
        inner = Call(call.node, call.scope, arguments, out)
        inner.via = f"{call.via} {via}" if call.via else via
        flow.relayed.setdefault(call.node, []).append(inner)
        invoke(flow, inner, callee)

    return relay


def _call_old(flow: Flow, call: Call, use: Use, subject: Cell, value: Old | None) -> None:
    touch = flow.touch(use, call.node, subject, value, call.out)
    touch.call, touch.via, call.old = call, call.via, touch
    if call.via and subject.node is not None and use.symbol:
        flow.consumed.discard(subject.node)  # The name is still read where it is handed over.


def call_function(flow: Flow, call: Call, function: Function) -> None:
    if call in function.callers:
        return
    function.callers[call] = None
    unbound = function.receiver == "self" and _on_class(call)
    names = function.positional[1 if function.receiver and not unbound else 0 :]
    names = [name for name in names if name not in function.injected]
    position = 0
    for argument in call.arguments:
        if argument.star == 1:
            _spread(flow, argument, [function.parameters[n] for n in names[position:]], function)
        elif argument.star == 2:
            _spread_keywords(flow, argument, names[position:], function, call)
        elif argument.keyword is None:
            if position < len(names):
                flow.link(argument.cell, function.parameters[names[position]])
            elif function.extra is not None:
                flow.link(argument.cell, function.extra.slot(flow, position - len(names)))
            position += 1
        elif argument.keyword in function.parameters:
            flow.link(argument.cell, function.parameters[argument.keyword])
        elif function.extra_keywords is not None:
            flow.link(argument.cell, function.extra_keywords.slot(flow, argument.keyword))


def _on_class(call: Call) -> bool:
    return call.receiver is not None and any(isinstance(v, Class) for v in call.receiver.values)


def _spread(flow: Flow, argument: Argument, targets: list[Cell], function: Function) -> None:
    def on_value(value: Value) -> None:
        if isinstance(value, Box) and value.form == "tuple":
            for position, target in enumerate(targets):
                value.read(flow, position, target)
            if function.extra is not None and not targets:
                value.copy_to(flow, function.extra)
            elif function.extra is not None:
                flow.link(value.every, function.extra.slot(flow, ANY_KEY))
        else:
            flow.add(rest, value)

    rest, items = Cell(argument.node), Cell(argument.node)
    iterate(flow, argument.node, rest, items, "*")
    for target in (*targets, *([function.extra.slot(flow, ANY_KEY)] if function.extra else ())):
        flow.link(items, target)
    flow.filter(argument.cell, rest, on_value)


def _spread_keywords(
    flow: Flow, argument: Argument, names: list[str], function: Function, call: Call
) -> None:
    given = {other.keyword for other in call.arguments}
    mapping = Box("dict", argument.node)
    copy_mapping(flow, argument.node, argument.cell, mapping)
    for name in (*names, *(arg.arg for arg in function.node.args.kwonlyargs)):
        if name not in given:
            read_item(
                flow, argument.node, flow.born(None, mapping), name, function.parameters[name]
            )
    if function.extra_keywords is not None:
        mapping.copy_to(flow, function.extra_keywords)


def _construct(flow: Flow, call: Call, cls: Class) -> None:
    flow.link(cls.made, call.out)

    def on_initialiser(value: Value) -> None:
        if isinstance(value, Function):
            inner = Call(call.node, call.scope, call.arguments, Cell())
            call_function(flow, inner, value)

    def on_made(value: Value) -> None:
        if isinstance(value, Old) and not cls.has_initialiser():
            use = Use("call", kind=value.kind, member="__init__")
            call.old = flow.touch(use, call.node, None, value)
            call.old.call = call

    flow.watch(member(flow, cls, "__init__"), on_initialiser)
    if cls.has_initialiser():
        return
    flow.watch(cls.made, on_made)
    flow.constructed.append((call, cls))
    fill_fields(flow, call, cls)


def fill_fields(flow: Flow, call: Call, cls: Class) -> bool:
    """With no `__init__` it is a dataclass, a named tuple or a model: arguments become fields.

    False if some argument has no field to go to.
    """
    fields = [
        statement.target.id
        for known in reversed(cls.lineage())
        for statement in known.node.body
        if isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name)
    ]
    placed = True
    for position, argument in enumerate(call.arguments):
        name = argument.keyword or (fields[position] if position < len(fields) else None)
        if name in fields and not argument.star:
            flow.link(argument.cell, cls.field(flow, name))
        elif argument.star == 2:
            for field in fields:
                read_item(flow, argument.node, argument.cell, field, cls.field(flow, field))
        else:
            placed = False
    return placed
