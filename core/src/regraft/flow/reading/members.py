"""Attributes of every sort of value."""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable

from regraft.flow.models import web
from regraft.flow.reading.imports import export, refer
from regraft.flow.reading.inheritance import inherit, member, store_for_subclass
from regraft.flow.reading.keys import read_key
from regraft.flow.solver.graph import SURE, Cell, Value
from regraft.flow.solver.scopes import Module
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import (
    ANY_KEY,
    FOREIGN,
    UNKNOWN,
    UNSURE,
    Box,
    Class,
    External,
    Function,
    Instance,
    Old,
    Super,
)
from regraft.flow.uses import Op, Use
from regraft.names import spellings
from regraft.source.expressions import last_name
from regraft.source.outline import parent, source_of

# Too common to say anything about the class of an unknown receiver.
_COMMON = frozenset(name for cls in (str, list, dict, set) for name in dir(cls)) | {
    *("read", "write", "close", "json", "send", "put", "start", "save", "open", "load")
}
_STANDARD = sys.stdlib_module_names  # Projects keep nothing on these modules.
_OPENERS = ("get", "items", "values", "pop", "append", "extend", "copy")
_SAME_FUNCTION = ("__wrapped__", "__call__", "__func__", "__get__", "retry_with")
_MAX_NAMES = 12  # `node = node.parent` in a loop would make dotted names for ever.


def owns(flow: Flow, receiver: Cell, name: str) -> bool:
    """Whether the receiver is a project's subclass of an old class, and defines `name` itself."""
    return any(cls.instance in receiver.values and cls.defines(name) for cls in flow.old_subclasses)


def use_inherited(flow: Flow, base: Super, name: str, use: Callable[[Old], None]) -> None:
    """`super().name` is a member of the old class, unless a class of the project's comes first."""

    def on_made(value: Value) -> None:
        bases = base.cls.with_bases()[1:]
        if isinstance(value, Old) and not any(name in cls.scope.bound for cls in bases):
            use(value)

    flow.watch(base.cls.made, on_made)


def loose_place(flow: Flow, at: ast.AST, receiver: Cell, name: str, keyed: bool = False) -> Cell:
    """Where `receiver.name` lives when the receiver is not the project's, going by spelling."""
    node = receiver.node
    holder = node.attr if isinstance(node, ast.Attribute) else ""
    if keyed and isinstance(node, ast.Name):
        holder = node.id
    return flow.place("key" if keyed else "attribute", holder, name, flow.cluster(at))


def read_attribute(flow: Flow, node: ast.AST, receiver: Cell, name: str, out: Cell) -> None:
    flow.derive(out, receiver)
    flow.watch(receiver, lambda value: read_from(flow, node, receiver, value, name, out))


def read_from(
    flow: Flow, node: ast.AST, receiver: Cell, value: Value, name: str, out: Cell
) -> None:
    value = web.as_container(flow, value)
    if isinstance(value, External):
        if (value.symbol and value.symbol.plain) or len(out.initial) > _MAX_NAMES:
            flow.emit(out, FOREIGN)
        else:
            refer(flow, f"{value.name}.{name}", node, out)
            if value.symbol is None and value.name.partition(".")[0] not in _STANDARD:
                flow.link(loose_place(flow, node, receiver, name), out)
    elif isinstance(value, Instance) and name == "__dict__":
        fields = Box("dict", node, out)
        flow.emit(out, fields)
        owner = value.cls
        is_asdict = last_name(getattr(node, "func", None)) == "asdict"
        declared = owner.annotated_fields() if is_asdict else {}  # It gives no others.
        for field in declared:
            flow.link(owner.field(flow, field), fields.slot(flow, field))
        if not declared:
            flow.link(owner.state, fields.slot(flow, ANY_KEY))

        def on_slot(key: object, slot: Cell) -> None:
            if isinstance(key, str):
                flow.link(slot, owner.field(flow, key))

        fields.watch_slots(on_slot)
    elif isinstance(value, Instance):
        flow.link(value.cls.field(flow, name), out)
        flow.link(member(flow, value.cls, name), out)
    elif isinstance(value, Old):
        if not owns(flow, receiver, name):
            flow.record(Use("read", kind=value.kind, member=name), node, receiver, value, out)
    elif isinstance(value, Module):
        flow.link(export(flow, value, name), out)
    elif isinstance(value, Class):
        flow.link(member(flow, value, name), out)
        flow.agenda.decisions.append(lambda: _from_old_base(flow, node, value, name, out))
    elif isinstance(value, Super):
        inherit(flow, value.cls, name, out)
        if getattr(parent(node), "func", None) is not node:  # A call is one use, not two.
            use_inherited(
                flow, value, name, lambda old: read_from(flow, node, receiver, old, name, out)
            )
    elif isinstance(value, Box) and value.form == "namespace":
        read_key(flow, value, name, out)
    elif isinstance(value, Box) and name in value.fields:
        value.read(flow, value.fields.index(name), out)
    elif value is UNSURE:
        flow.emit(out, value)
        flow.agenda.defaults.append(lambda: _by_name(flow, node, receiver, name, out))
    else:
        if isinstance(value, Function) and name in _SAME_FUNCTION:
            value.exposed = value.exposed or name
        flow.emit(out, UNKNOWN if value is UNKNOWN else FOREIGN)
        if not isinstance(value, Box):
            flow.link(loose_place(flow, node, receiver, name), out)
        if value is UNKNOWN and name not in _COMMON:
            flow.link(flow.place("method", "", name, flow.cluster(node)), out)


def _by_name(flow: Flow, node: ast.AST, receiver: Cell, name: str, out: Cell) -> None:
    """The receiver's class was too dear to find, so every member of that name is the answer."""

    def on_value(value: Value) -> None:
        if isinstance(value, Function):
            if name in _COMMON or not _fits(value, node):
                return
            if value.home.followed < SURE:
                flow.add(out, value)
                return
        elif not (_suits(flow, value, node) and _can_mean(flow, node, name, flow.homes(sought))):
            return
        # An old value is at stake, which is worth a closer look at the receiver.
        flow.want(receiver, SURE)
        flow.agenda.last_defaults.append(lambda: if_unknown(value))

    def if_unknown(value: Value) -> None:
        if UNKNOWN in receiver.values:
            flow.add(out, value)
            flow.follow(out, SURE)

    if receiver.wanted < SURE:
        sought = flow.place("sought", "", name, flow.cluster(node))
        flow.filter(sought, out, on_value)


def _can_mean(flow: Flow, node: ast.AST, name: str, homes: set[str]) -> bool:
    """Whether a field's name is its class's alone, or is read at most two imports from it."""
    cluster, word, reader = flow.cluster(node), name.encode(), source_of(node).path
    others = (path for path in cluster.holding(word) if path not in homes)
    if not any(cluster.passes(spellings.declares, word, path) for path in others):
        return True
    near = homes.union(*map(flow.imports.importers, homes))
    return reader in near or any(reader in flow.imports.importers(path) for path in near)


def _fits(function: Function, node: ast.AST) -> bool:
    """Whether a method can take the arguments that `node` is called with."""
    call, spec = parent(node), function.node.args
    if not isinstance(call, ast.Call) or call.func is not node:
        return False
    names = {arg.arg for arg in (*spec.args, *spec.kwonlyargs)}
    return bool(spec.vararg or len(call.args) <= len(function.positional)) and bool(
        spec.kwarg or all(keyword.arg in (None, *names) for keyword in call.keywords)
    )


def _is_opened(node: ast.AST) -> bool:
    """Whether `node` is used as only a container can be."""
    above = parent(node)
    if isinstance(above, ast.Subscript):
        return above.value is node and not isinstance(above.slice, ast.Slice)
    return getattr(above, "iter", None) is node or getattr(above, "attr", "") in _OPENERS


def _suits(flow: Flow, value: Value, node: ast.AST) -> bool:
    """Whether what is done with `node` is something that the pack knows of such a value."""
    above = parent(node)
    if not isinstance(value, Old):
        return value.level >= SURE and isinstance(value, Box) and _is_opened(node)
    if isinstance(above, ast.Attribute):
        op: Op = "call" if getattr(parent(above), "func", None) is above else "read"
        known = flow.oracle.bind(Use(op, kind=value.kind, member=above.attr))
        return known is not None or above.attr in flow.oracle.distinctive
    key = getattr(above, "slice", None)
    name = key.value if isinstance(key, ast.Constant) and isinstance(key.value, str) else None
    return key is not None and bool(flow.oracle.bind(Use("index", None, value.kind, name)))


def _from_old_base(flow: Flow, node: ast.AST, cls: Class, name: str, out: Cell) -> None:
    """`Mine.name`, where only a base class of the old library can have the name."""
    if not name.startswith("__") and not member(flow, cls, name).values:
        with_bases = cls.with_bases()
        bases = [base for known in with_bases for base in known.bases.values]
        for base in () if any(name in known.scope.bound for known in with_bases) else bases:
            if isinstance(base, External) and base.symbol is not None:
                refer(flow, f"{base.name}.{name}", node, out)


def write_attribute(flow: Flow, node: ast.AST, receiver: Cell, name: str, stored: Cell) -> None:
    def on_value(value: Value) -> None:
        value = web.as_container(flow, value)
        if isinstance(value, Instance):
            if not store_for_subclass(flow, node, stored, value.cls, name):
                flow.link(stored, value.cls.field(flow, name))
            if "__setattr__" in value.cls.scope.bound:
                flow.sites.note_lost(node)
        elif isinstance(value, Old):
            if not owns(flow, receiver, name):
                flow.record(Use("write", kind=value.kind, member=name), node, receiver, value)
        elif isinstance(value, Class):
            flow.link(stored, value.scope.variable(flow, name).remote)
        elif isinstance(value, Module):
            flow.link(stored, flow.place("assigned", value.path, name))
            if value.scope is not None:
                flow.link(stored, value.scope.variable(flow, name).remote)
        elif isinstance(value, Box) and value.form == "namespace":
            flow.link(stored, value.slot(flow, name))
        elif isinstance(value, External) and (
            symbol := flow.external(f"{value.name}.{name}").symbol
        ):
            flow.record(Use("write", symbol=symbol.name), node, receiver)
        elif value is UNSURE:
            flow.agenda.defaults.append(by_name)
        else:
            flow.link(stored, loose_place(flow, node, receiver, name))
            flow.sites.note_lost(node)

    def by_name() -> None:
        if receiver.wanted < SURE:
            stores = flow.stores_by_name(name, flow.cluster(node))
            stores.add_store(stored, lambda home: _can_mean(flow, node, name, {home}))

    flow.feed(stored, receiver)
    flow.watch(receiver, on_value)


def write_any_attribute(flow: Flow, node: ast.AST, receiver: Cell, stored: Cell) -> None:
    """`setattr` with a name that is not a constant."""

    def on_value(value: Value) -> None:
        if isinstance(value, Box) and value.form == "namespace":
            flow.link(stored, value.slot(flow, ANY_KEY))
        elif value is not UNSURE:
            flow.sites.note_lost(node)

    flow.feed(stored, receiver)
    flow.watch(receiver, on_value)
