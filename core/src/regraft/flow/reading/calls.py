"""Calls: of the project's functions and classes, of the old API, and of everything else."""

from __future__ import annotations

import ast

from regraft.flow.models import (
    concurrency,
    iterables,
    mock,
    pydantic,
    pytest,
    runners,
    standard,
    web,
    wrappers,
)
from regraft.flow.reading import methods
from regraft.flow.reading.arguments import is_on_class, pass_arguments
from regraft.flow.reading.containers import new_box, pass_on, read_item
from regraft.flow.reading.decorators import result_for
from regraft.flow.reading.inheritance import member
from regraft.flow.reading.members import loose_place, owns, read_from, use_inherited
from regraft.flow.solver.graph import GLANCE, SURE, Cell, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import (
    FOREIGN,
    UNKNOWN,
    UNSURE,
    WRAPPER,
    Argument,
    Box,
    Call,
    Class,
    External,
    Function,
    Instance,
    Model,
    Old,
    Opaque,
    Partial,
    RecordClass,
    Relay,
    Super,
)
from regraft.flow.uses import Use
from regraft.source.expressions import last_name, literal

_MODELS: dict[str, Model] = {
    **standard.CALLS,
    **iterables.CALLS,
    **pytest.CALLS,
    **concurrency.CALLS,
    **pydantic.CALLS,
    **wrappers.CALLS,
}
_DISPATCHER = "singledispatch"
_MAX_DETOURS = 3  # A partial that wraps itself would make calls for ever.


def call_method(flow: Flow, call: Call, receiver: Cell, name: str, callee: Cell) -> None:
    """`receiver.name(...)`. On an old value that is one use, not a read and then a call."""
    call.receiver = callee.base = receiver
    assert callee.node is not None
    attribute = callee.node

    def on_receiver(value: Value) -> None:
        value = web.as_container(flow, value)
        if isinstance(value, Super):
            use_inherited(flow, value, name, on_old)
        if isinstance(value, Old):
            if not owns(flow, receiver, name):
                on_old(value)
        elif modelled(value):
            call.modelled = True
        else:
            read_from(flow, attribute, receiver, value, name, callee)

    def modelled(value: Value) -> bool:
        if isinstance(value, Box):
            relay = _relay(flow, call, callee)
            if name == "sort":
                iterables.sort_key(flow, call, name, Argument(None, 0, attribute, receiver), relay)
            is_known = methods.call_on_box(flow, call, value, name)
            return is_known or concurrency.call_back(call, value, name, relay)
        if isinstance(value, Instance) and value.cls.row and name == "_replace":
            return standard.replace_fields(flow, call, receiver, call.arguments)
        return isinstance(value, Opaque) and _call_on_unseen(flow, call, name, callee)

    def on_old(value: Old) -> None:
        _call_old(flow, call, Use("call", kind=value.kind, member=name), receiver, value)

    flow.watch(receiver, on_receiver)
    invoke(flow, call, callee)


def _call_on_unseen(flow: Flow, call: Call, name: str, callee: Cell) -> bool:
    """A method of an object that the project did not make. True if a model stands for it."""
    first = call.argument(0)
    if first is None:
        return False
    if model := concurrency.METHODS.get(name):
        return model(flow, call, name, _relay(flow, call, callee))
    if name == "get" and isinstance(first.node, ast.Constant) and call.receiver:
        key = str(first.node.value)
        flow.link(loose_place(flow, call.node, call.receiver, key, keyed=True), call.out)
    else:
        mock.call_on_fixture(flow, call, name)
    return False


def _call_external(flow: Flow, call: Call, name: str, callee: Cell) -> bool:
    """True if a model stands for the function `name`."""
    model = mock.call_patcher if name.startswith(mock.PATCHERS) else _MODELS.get(name)
    return model is not None and model(flow, call, name, _relay(flow, call, callee))


def invoke(flow: Flow, call: Call, callee: Cell) -> None:
    call.callee = callee
    flow.derive(call.out, callee)
    for argument in call.arguments:
        flow.feed(argument.cell, callee)
    flow.watch(callee, lambda value: _invoke(flow, call, callee, value))


def _invoke(flow: Flow, call: Call, callee: Cell, value: Value) -> None:
    if isinstance(value, Function):
        if _call_runner(flow, call, callee, value):
            return
        call_function(flow, call, value)
        if any(last_name(stage.node).startswith(_DISPATCHER) for stage in value.stages):
            hand_over(flow, call, f"functools.{_DISPATCHER}")  # A variant may get the call.
        flow.sieve(result := result_for(flow, call, value), call.out)
        if value.gives_old:
            flow.open(result, call.out)
    elif isinstance(value, External):
        if value.symbol is not None and not value.symbol.plain:
            _call_old(flow, call, Use("call", symbol=value.symbol.name), callee, None)
        elif not _call_external(flow, call, value.name, callee):
            hand_over(flow, call, value.name)
            pass_on(flow, value, call.out)
    elif isinstance(value, Old):
        _call_old(flow, call, Use("call", kind=value.kind), callee, value)
    elif isinstance(value, Class):
        _construct(flow, call, callee, value)
    elif isinstance(value, RecordClass) and not any(given.star for given in call.arguments):
        _make_record(flow, call, value.fields)
    elif isinstance(value, Instance):
        if value not in call.detours:
            call.detours += (value,)
            flow.depend(callee, method := member(flow, value.cls, "__call__"))
            flow.watch(method, lambda found: _invoke(flow, call, callee, found))
    elif isinstance(value, Partial):
        merged = sorted(value.arguments + call.arguments, key=lambda a: bool(a.keyword))
        _relay(flow, call, callee)("functools.partial", value.callee, merged, call.out)
    elif value is WRAPPER:
        if first := call.argument(0):
            flow.link(first.cell, call.out)
    else:
        if value is not UNSURE:
            hand_over(flow, call, call.foreign or "")
        pass_on(flow, value, call.out)


def _call_runner(flow: Flow, call: Call, callee: Cell, function: Function) -> bool:
    if not runners.may_be_runner(function) or (function.receiver == "self" and is_on_class(call)):
        return False
    if not runners.call_runner(flow, call, function, _relay(flow, call, callee)):
        return False
    call_function(flow, Call(call.node, call.scope, [], Cell()), function)
    return True


def hand_over(flow: Flow, call: Call, callee: str) -> None:
    """Code that we can't see may call the functions that it is given, and hand back the values."""
    watched = call.foreign is not None and not call.foreign.startswith("builtins.")
    call.foreign = callee
    if watched or callee.startswith("builtins."):
        return

    def expose(value: Value) -> None:
        if isinstance(value, Function) and value.exposed is None:
            value.exposed = callee
        elif isinstance(value, Box) and not value.handed_over:
            value.handed_over = True
            flow.watch(value.every, expose)

    def on_value(value: Value) -> None:
        expose(value)
        if isinstance(value, Old) or (isinstance(value, Box) and value.every.followed >= SURE):
            flow.emit(call.out, UNKNOWN)

    for argument in call.arguments:
        if type(argument.node) is not ast.Constant:
            flow.watch(argument.cell, on_value)


def _relay(flow: Flow, call: Call, outer: Cell) -> Relay:
    def relay(via: str, callee: Cell, arguments: list[Argument], out: Cell) -> None:
        """Make the call that a library would make on this call's behalf."""
        if callee in call.detours or (call.via or "").count(" ") >= _MAX_DETOURS:
            return
        call.detours += (callee,)
        flow.depend(outer, callee)
        inner = Call(call.node, call.scope, arguments, out)
        inner.via = f"{call.via} {via}" if call.via else via
        flow.relayed.setdefault(call.node, []).append(inner)
        for argument in arguments if via == "functools.partial" else ():
            flow.bound.setdefault(argument.node, []).append(inner)
        invoke(flow, inner, callee)

    return relay


def _call_old(flow: Flow, call: Call, use: Use, subject: Cell, value: Old | None) -> None:
    plain = _gets_plain_data(flow, call, use)
    site = flow.record(use, call.node, subject, value, None if plain else call.out)
    if plain:
        flow.emit(call.out, FOREIGN)
    site.call, site.via, call.old = call, call.via, site
    if call.via and subject.node is not None and use.symbol:
        flow.sites.consumed.discard(subject.node)  # The name is read where it is handed over.


def _gets_plain_data(flow: Flow, call: Call, use: Use) -> bool:
    """`v.get("k")`, where the pack follows the items of `v` but not `v["k"]`."""
    key = literal(call.arguments[0].node) if use.member == "get" and call.arguments else None
    return (
        isinstance(key, str)
        and flow.oracle.bind(Use("index", kind=use.kind)) is not None
        and flow.oracle.bind(Use("index", kind=use.kind, member=key)) is None
    )


def call_function(flow: Flow, call: Call, function: Function) -> None:
    if call in function.callers:
        return
    function.callers[call] = None
    flow.callees.setdefault(call.node, {})[function.node] = None
    pass_arguments(flow, call, function)
    for watcher in function.through:
        watcher(call)


def _make_record(flow: Flow, call: Call, fields: tuple[str, ...]) -> None:
    record = new_box(flow, "tuple", call.node, call.out)
    record.fields = fields
    for position, name in enumerate(fields):
        if given := call.argument(position, name):
            flow.link(given.cell, record.slot(flow, position))


def _construct(flow: Flow, call: Call, callee: Cell, cls: Class) -> None:
    if cls.is_typed_dict():
        methods.fill(flow, call, new_box(flow, "dict", call.node, call.out))
        return
    flow.link(cls.made, call.out)
    cls.is_called = True

    def on_initialiser(value: Value) -> None:
        if isinstance(value, Function):
            inner = Call(call.node, call.scope, call.arguments, Cell())
            inner.constructs = cls
            call_function(flow, inner, value)

    def on_made(value: Value) -> None:
        if isinstance(value, Old):
            use = Use("call", kind=value.kind, member="__init__")
            call.old = flow.record(use, call.node, None, value)
            call.old.call = call

    def without_initialiser() -> None:
        if not cls.has_initialiser():
            flow.watch(cls.made, on_made)
            placed, base = _fill_fields(flow, call, cls), cls.outside_base()
            # A model class of another library validates or stores what it is given.
            if call.old is None and (base or not placed):
                hand_over(flow, call, base or "")

    flow.depend(callee, initialiser := member(flow, cls, "__init__"))
    flow.watch(initialiser, on_initialiser)
    if "__init__" not in cls.scope.bound:
        flow.want(initialiser, GLANCE)
        flow.agenda.decisions.append(without_initialiser)


def _fill_fields(flow: Flow, call: Call, cls: Class) -> bool:
    """With no `__init__` it is a dataclass, a named tuple or a model: arguments become fields.

    False if some argument has no field to go to.
    """
    fields = list(declared := cls.annotated_fields())
    placed = True
    for position, argument in enumerate(call.arguments):
        name = argument.keyword or (fields[position] if position < len(fields) else None)
        if name in fields and not argument.star:
            flow.link(argument.cell, cls.field(flow, name))
            placed = placed and not _is_passed_on(declared[name])
        elif argument.star == 2:
            for field in fields:
                read_item(flow, argument.node, argument.cell, field, cls.field(flow, field))
        else:
            placed = False
    return placed


def _is_passed_on(field: ast.AnnAssign) -> bool:
    """An `InitVar` is an argument of `__post_init__`."""
    return last_name(getattr(field.annotation, "value", None)) == "InitVar"
