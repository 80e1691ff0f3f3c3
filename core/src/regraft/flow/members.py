"""Attributes of every sort of value."""

from __future__ import annotations

import ast

from regraft.flow.graph import Cell, Value
from regraft.flow.imports import export, refer
from regraft.flow.scopes import Module
from regraft.flow.state import Flow
from regraft.flow.uses import Use
from regraft.flow.values import (
    ANY_KEY,
    FOREIGN,
    UNKNOWN,
    Box,
    Class,
    External,
    Instance,
    Old,
    Pending,
    Super,
)

# Objects of other libraries that give back what was stored in them, by attribute or by key.
NAMESPACES = frozenset(
    ("streamlit.session_state", "flask.g", "chainlit.user_session", "builtins.globals")
)
# Too common to say anything about the class of an unknown receiver.
_COMMON = frozenset(name for cls in (str, list, dict, set) for name in dir(cls)) | {
    *("read", "write", "close", "json", "send", "put", "start", "save", "open", "load")
}
_MAX_NAMES = 12  # `node = node.parent` in a loop would make dotted names for ever.


def member(flow: Flow, cls: Class, name: str) -> Cell:
    """The class-level values of `name`, the class's own or else its bases'."""
    cell = cls.members.get(name)
    if cell is None:
        cell = cls.members[name] = Cell()
        flow.link(cls.scope.variable(flow, name).every, cell)
        if name not in cls.scope.bound:
            inherit(flow, cls, name, cell)
    return cell


def inherit(flow: Flow, cls: Class, name: str, out: Cell) -> None:
    def on_base(base: Value) -> None:
        if isinstance(base, Class):
            flow.link(member(flow, base, name), out)
        elif isinstance(base, Pending):
            flow.emit(out, base)

    flow.watch(cls.bases, on_base)


def owns(receiver: Cell, name: str) -> bool:
    """Whether the receiver is a project's subclass of an old class, and defines `name` itself."""
    return any(
        isinstance(value, Instance) and value.cls.defines(name) and _extends_old(value.cls)
        for value in receiver.values
    )


def _extends_old(cls: Class) -> bool:
    return any(isinstance(value, Old) for value in cls.made.values)


def loose_place(flow: Flow, receiver: Cell, name: str, keyed: bool = False) -> Cell:
    """Where `receiver.name` lives when the receiver is not the project's, going by spelling."""
    node = receiver.node
    holder = node.attr if isinstance(node, ast.Attribute) else ""
    if keyed and isinstance(node, ast.Name):
        holder = node.id
    return flow.place("key" if keyed else "attribute", holder, name)


def namespace(flow: Flow, external: External) -> Box:
    cell = flow.place("namespace", external.name)
    if not cell.born:
        flow.emit(cell, Box("namespace", ast.Constant(external.name)))
    box = cell.born[0]
    assert isinstance(box, Box)
    return box


def read_attribute(flow: Flow, node: ast.AST, receiver: Cell, name: str, out: Cell) -> None:
    out.base = receiver
    flow.watch(receiver, lambda value: read_from(flow, node, receiver, value, name, out))


def read_from(
    flow: Flow, node: ast.AST, receiver: Cell, value: Value, name: str, out: Cell
) -> None:
    if isinstance(value, External):
        if value.name in NAMESPACES:
            namespace(flow, value).read(flow, name, out)
        elif (value.symbol and value.symbol.plain) or len(out.born) > _MAX_NAMES:
            flow.emit(out, FOREIGN)
        else:
            refer(flow, f"{value.name}.{name}", node, out)
            if value.symbol is None:
                flow.link(loose_place(flow, receiver, name), out)
    elif isinstance(value, Instance) and name == "__dict__":
        fields = Box("dict", node)
        flow.link(value.cls.state, fields.slot(flow, ANY_KEY))
        flow.emit(out, fields)
    elif isinstance(value, Instance):
        flow.link(value.cls.field(flow, name), out)
        flow.link(member(flow, value.cls, name), out)
    elif isinstance(value, Old):
        if not owns(receiver, name):
            flow.touch(Use("read", kind=value.kind, member=name), node, receiver, value, out)
    elif isinstance(value, Module):
        flow.link(export(flow, value, name), out)
    elif isinstance(value, Class):
        flow.link(member(flow, value, name), out)
    elif isinstance(value, Super):
        inherit(flow, value.cls, name, out)
    elif isinstance(value, Box) and value.form == "namespace":
        value.read(flow, name, out)
    elif isinstance(value, Pending):
        flow.emit(out, value)
    else:
        flow.emit(out, UNKNOWN if value is UNKNOWN else FOREIGN)
        flow.link(loose_place(flow, receiver, name), out)
        if value is UNKNOWN and name not in _COMMON:
            flow.link(flow.place("method", name), out)


def write_attribute(flow: Flow, node: ast.AST, receiver: Cell, name: str, stored: Cell) -> None:
    def on_value(value: Value) -> None:
        if isinstance(value, Instance):
            flow.link(stored, value.cls.field(flow, name))
        elif isinstance(value, Old):
            if not owns(receiver, name):
                flow.touch(Use("write", kind=value.kind, member=name), node, receiver, value)
                flow.lost.setdefault(node, "old")
        elif isinstance(value, Class):
            flow.link(stored, value.scope.variable(flow, name).remote)
        elif isinstance(value, Module):
            flow.wanted[value] = None
            flow.link(stored, flow.place("assigned", value.path, name))
            if value.scope is not None:
                flow.link(stored, value.scope.variable(flow, name).remote)
        elif isinstance(value, Box) and value.form == "namespace":
            flow.link(stored, value.slot(flow, name))
        elif isinstance(value, External) and value.name in NAMESPACES:
            flow.link(stored, namespace(flow, value).slot(flow, name))
        elif isinstance(value, External) and (
            symbol := flow.external(f"{value.name}.{name}").symbol
        ):
            flow.touch(Use("write", symbol=symbol.name), node, receiver)
            flow.lost.setdefault(node, "old")
        elif not isinstance(value, Pending):
            flow.link(stored, loose_place(flow, receiver, name))
            flow.lost[node] = "foreign"

    flow.watch(receiver, on_value)


def write_any_attribute(flow: Flow, node: ast.AST, receiver: Cell, stored: Cell) -> None:
    """`setattr` with a name that is not a constant."""

    def on_value(value: Value) -> None:
        if isinstance(value, Box) and value.form == "namespace":
            flow.link(stored, value.slot(flow, ANY_KEY))
        else:
            flow.lost[node] = "foreign"

    flow.watch(receiver, on_value)
