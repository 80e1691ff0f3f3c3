"""Classes whose fields a library fills and checks: pydantic's models and their like."""

from __future__ import annotations

import ast

from regraft.flow.solver.graph import GLANCE, Cell, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import ANY_KEY, FOREIGN, Box, Call, Class, Function, Instance, Relay
from regraft.source.expressions import last_name

_LIBRARIES = ("pydantic", "sqlmodel.", "ninja.", "msgspec.")
_VALIDATORS = frozenset(("root_validator", "model_validator"))
_DATA = ("str", "int", "float", "bool", "bytes", "list", "dict")


def is_filled_from_outside(cls: Class, line: ast.AnnAssign) -> bool:
    """A request's body or the environment fills a model's fields, so a default is not all."""
    return (
        (cls.outside_base() or "").startswith(_LIBRARIES)
        and not last_name(line.target).startswith("_")
        and any(last_name(part).lower() in _DATA for part in ast.walk(line.annotation))
    )


def may_set_field(key: ast.Constant) -> bool:
    """Whether a string may be the key in a validator's `values["name"] = ...`."""
    return isinstance(key.__dict__.get("parent"), ast.Subscript)


def connect_validator(flow: Flow, method: Function, cls: Class, decorators: list[str]) -> None:
    """A validator is handed the fields as a dict, and the object keeps what it puts there."""
    if _VALIDATORS.isdisjoint(decorators) or len(method.positional) != 2:
        return
    name = method.positional[1]
    values = Box("dict", method.node, method.declare(flow)[name])
    method.injected += (name, "return")
    flow.emit(values.home, values)
    flow.emit(values.slot(flow, ANY_KEY), FOREIGN)
    flow.follow(values.home, GLANCE)

    def on_slot(key: object, slot: Cell) -> None:
        def on_holder(holder: Value) -> None:
            if isinstance(holder, Instance):
                flow.link(slot, holder.cls.field(flow, str(key)))

        if isinstance(key, str):
            flow.link(slot, cls.field(flow, key))
            flow.feed(slot, cls.selves)
            flow.watch(cls.selves, on_holder)

    values.watch_slots(on_slot)


def _field(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if factory := call.argument(None, "default_factory") or call.argument(None, "factory"):
        relay(name, factory.cell, [], call.out)
    elif default := call.argument(0, "default"):
        flow.link(default.cell, call.out)
    return True


CALLS = dict.fromkeys(
    ("dataclasses.field", "pydantic.Field", "pydantic.PrivateAttr", "attrs.field", "attr.ib"),
    _field,
)
