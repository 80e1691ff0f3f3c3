"""Indexing, iterating, awaiting and entering."""

from __future__ import annotations

import ast

from regraft.flow.models import web
from regraft.flow.reading.inheritance import member
from regraft.flow.reading.keys import Computed, key_slot, read_key
from regraft.flow.reading.members import loose_place
from regraft.flow.solver.graph import GLANCE, Cell, Shared, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import (
    ANY_KEY,
    FOREIGN,
    UNKNOWN,
    UNSURE,
    Argument,
    Box,
    Call,
    External,
    Function,
    Instance,
    Old,
)
from regraft.flow.uses import Use

_GENERICS = ("builtins.", "collections.abc.", "typing.", "typing_extensions.")


def new_box(flow: Flow, form: str, node: ast.AST, out: Cell) -> Box:
    """The one container of this form that `node` makes."""
    for value in out.initial:
        if isinstance(value, Box) and value.form == form:
            return value
    box = Box(form, node, out)
    flow.emit(out, box)
    return box


def new_list(flow: Flow, call: Call) -> Cell:
    """Makes a call give a list. Gives the cell for its items."""
    return new_box(flow, "list", call.node, call.out).slot(flow, ANY_KEY)


def items_of(flow: Flow, via: str, argument: Argument) -> Cell:
    """The items of an argument that the function `via` iterates."""
    items = Cell(argument.node)
    iterate(flow, argument.node, argument.cell, items, via)
    return items


def pass_on(flow: Flow, value: Value, out: Cell) -> None:
    """The result of an operation on a value that we can't see into."""
    flow.emit(out, value if value is UNKNOWN or value is UNSURE else FOREIGN)


def special(flow: Flow, instance: Instance, names: tuple[str, ...], out: Cell) -> None:
    """What the special methods `names` of a project object return."""

    def on_method(method: Value) -> None:
        if isinstance(method, Function):
            method.injected += ("return",)
            flow.link(method.result, result := Shared())
            flow.link(result, out)

    for name in names:
        flow.depend(out, method := member(flow, instance.cls, name))
        flow.watch(method, on_method)


def _inherited(flow: Flow, instance: Instance, name: str, out: Cell) -> None:
    """A subclass of `dict`, or of another library's container, holds what we cannot see."""

    def decide() -> None:
        base = instance.cls.outside_base()
        if base and not base.endswith("TypedDict") and not instance.cls.defines(name):
            flow.emit(out, UNKNOWN)

    flow.want(instance.cls.bases, GLANCE)
    flow.agenda.decisions.append(decide)


def _as_tuple(value: Value) -> Value:
    """A named tuple can also be unpacked and indexed."""
    return (value.cls.row or value) if isinstance(value, Instance) else value


def read_item(flow: Flow, node: ast.AST, receiver: Cell, key: object, out: Cell) -> None:
    flow.derive(out, receiver)
    name = key if isinstance(key, str) else None
    sliced = isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice)

    def on_value(value: Value) -> None:
        value = _as_tuple(web.as_container(flow, value))
        if isinstance(value, Box):
            if sliced and value.form not in ("dict", "namespace"):
                flow.link(value.every, new_box(flow, "list", node, out).slot(flow, ANY_KEY))
            elif not sliced:
                read_key(flow, value, key, out)
        elif isinstance(value, Old):
            use = Use("index", kind=value.kind, member=":" if sliced else name)
            flow.record(use, node, receiver, value, out)
        elif isinstance(value, Instance):
            special(flow, value, ("__getitem__",), out)
            _inherited(flow, value, "__getitem__", out)
        else:
            pass_on(flow, value, out)
            if value is not UNSURE and not _is_generic(value):
                flow.link(loose_place(flow, node, receiver, name or "", keyed=True), out)

    flow.watch(receiver, on_value)


def _is_generic(value: Value) -> bool:
    """`list[str]` and `Callable[..., T]` are types, and nothing is ever stored under them."""
    return isinstance(value, External) and value.name.startswith(_GENERICS)


def write_item(flow: Flow, node: ast.AST, receiver: Cell, key: object, stored: Cell) -> None:
    name = key if isinstance(key, str) else None
    given = flow.cells.get(node.slice) if isinstance(node, ast.Subscript) else None

    def on_value(value: Value) -> None:
        value = web.as_container(flow, value)
        if isinstance(value, Box):
            value.changed_at(node)
            flow.link(stored, key_slot(flow, value, key))
            if given is not None:
                flow.link(given, value.keys)
        elif isinstance(value, Old):
            flow.record(Use("write_index", kind=value.kind, member=name), node, receiver, value)
        elif isinstance(value, Instance) and "__setitem__" in value.cls.scope.bound:
            flow.depend(receiver, method := member(flow, value.cls, "__setitem__"))
            flow.watch(method, on_method)
        elif value is not UNSURE:
            flow.link(stored, loose_place(flow, node, receiver, name or "", keyed=True))
            flow.sites.note_lost(node)

    def on_method(method: Value) -> None:
        if isinstance(method, Function) and len(method.positional) == 3:
            flow.link(stored, method.declare(flow)[method.positional[2]])
        else:
            flow.sites.note_lost(node)

    flow.feed(stored, receiver)
    if isinstance(key, Computed):
        flow.feed(key.cell, receiver)
    flow.watch(receiver, on_value)


def iterate(flow: Flow, node: ast.AST, subject: Cell, out: Cell, via: str | None = None) -> None:
    """Put the items of `subject` into `out`. `node` is the iterable, or the unpacking target."""
    flow.derive(out, subject)
    inner: list[Cell] = []

    def on_value(value: Value) -> None:
        value = _as_tuple(value)
        if isinstance(value, Box):
            flow.link(value.keys if value.form == "dict" else value.every, out)
        elif isinstance(value, Old):
            flow.record(Use("iterate", kind=value.kind), node, subject, value, out).via = via
        elif isinstance(value, Instance):
            if not inner:
                inner.append(Cell())
                flow.depend(out, inner[0])
                flow.watch(inner[0], on_value)
            special(flow, value, ("__iter__", "__aiter__"), inner[0])
            special(flow, value, ("__next__", "__anext__"), out)
            _inherited(flow, value, "__iter__", out)
        else:
            flow.iterated[out] = subject
            pass_on(flow, value, out)

    flow.watch(subject, on_value)


def unpack(flow: Flow, node: ast.AST, subject: Cell, outs: list[Cell], exact: bool) -> None:
    """`a, b = subject`. Tuples keep their positions unless a target is starred."""
    rest = Cell(subject.node)
    items = Cell(node)
    iterate(flow, subject.node or node, rest, items, "unpack")
    for out in outs:
        flow.derive(out, subject)
        flow.link(items, out)

    def on_value(value: Value) -> None:
        value = _as_tuple(value)
        if exact and isinstance(value, Box) and value.form == "tuple":
            for position, out in enumerate(outs):
                value.read(flow, position, out)
        else:
            flow.add(rest, value)

    flow.filter(subject, rest, on_value)


def copy_mapping(flow: Flow, node: ast.AST, source: Cell, box: Box) -> None:
    """`{**source}`, `dict(source)` and `update(source)`. The last two also take pairs."""

    def on_value(value: Value) -> None:
        if isinstance(value, Box) and value.form in ("dict", "namespace"):
            value.copy_to(flow, box)
        elif isinstance(value, Box):
            flow.link(value.every, pairs := Cell(node))
            unpack(flow, node, pairs, [key := Cell(node), item := Cell(node)], exact=True)
            flow.link(key, box.keys)
            flow.link(item, box.slot(flow, ANY_KEY))
        else:
            pass_on(flow, value, unseen := Cell(node))
            unseen.base = source
            flow.link(unseen, box.slot(flow, ANY_KEY))
            flow.link(unseen, box.keys)

    flow.depend(box.root, source)
    flow.watch(source, on_value)


def wait_for(flow: Flow, node: ast.AST, subject: Cell, out: Cell, via: str | None = None) -> None:
    """Coroutines of the project stand for their results, so awaiting changes only old values."""

    def on_value(value: Value) -> None:
        if isinstance(value, Old) and flow.oracle.bind(use := Use("await", kind=value.kind)):
            flow.record(use, node, subject, value, out).via = via
        elif isinstance(value, Box) and value.form == "future":
            flow.link(value.every, out)
        else:
            flow.add(out, value)

    flow.filter(subject, out, on_value)


def enter(flow: Flow, node: ast.AST, subject: Cell, out: Cell) -> None:
    flow.derive(out, subject)

    def on_value(value: Value) -> None:
        if isinstance(value, Old):
            use = Use("enter", kind=value.kind)
            if flow.oracle.bind(use):
                flow.record(use, node, subject, value, out)
            else:
                flow.record(use, node, subject, value)
                flow.emit(out, value)
        elif isinstance(value, Instance):
            special(flow, value, ("__enter__", "__aenter__"), out)
        elif isinstance(value, Box) and value.form == "generator":
            flow.link(value.every, out)
        else:
            pass_on(flow, value, out)

    flow.watch(subject, on_value)
