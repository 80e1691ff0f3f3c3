"""The methods of lists, dicts, sets, queues and futures."""

from __future__ import annotations

import ast

from regraft.flow.reading.containers import copy_mapping, iterate, new_box, new_list
from regraft.flow.reading.keys import key_of, key_slot, read_key
from regraft.flow.solver.graph import Cell
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import ANY_KEY, FOREIGN, Box, Call

_ADD = {"append": 0, "appendleft": 0, "add": 0, "put": 0, "put_nowait": 0, "set": 0, "insert": 1}
_TAKE = frozenset(("pop", "popleft", "get", "get_nowait", "result", "__next__", "__anext__"))
_CHANGE = frozenset(("clear", "remove", "discard", "sort", "reverse", "move_to_end", "reset"))
_LOOK = frozenset(
    ("index", "count", "close", "aclose", "empty", "done", "cancel", "cancelled", "exception")
)
GIVE_ITEMS = _TAKE.union(
    ("popitem", "setdefault", "values", "items", "copy", "union", "intersection", "difference"),
    ("__getitem__", "__iter__", "__aiter__", "send", "asend", "_asdict", "_replace"),
)


def call_on_box(flow: Flow, call: Call, box: Box, name: str) -> bool:
    """Apply `box.name(...)`. False if it is no method that we know."""
    if box.form in ("dict", "namespace") and _on_mapping(flow, call, box, name):
        return True
    if box.form == "namespace":
        return False
    if box.form == "dict" and name in (*_ADD, "extend"):
        return True  # It would fail, so the call is meant for another container.
    first = call.argument(0)
    if name in _ADD and (added := call.argument(_ADD[name])):
        flow.link(added.cell, box.slot(flow, ANY_KEY))
    elif name in ("extend", "extendleft", "update") and first:
        items = Cell(first.node)
        iterate(flow, first.node, first.cell, items, name)
        flow.link(items, box.slot(flow, ANY_KEY))
    elif name in _TAKE:
        flow.link(box.every, call.out)
        if name == "get" and first:  # The default of a context variable.
            flow.link(first.cell, call.out)
        if not name.startswith("pop"):
            return True
    elif name == "copy" or (name == "_replace" and box.fields):
        box.copy_to(flow, copy := new_box(flow, box.form, call.node, call.out))
        copy.fields = box.fields
        for given in call.arguments:
            if given.keyword in box.fields:
                flow.link(given.cell, copy.slot(flow, box.fields.index(given.keyword)))
        return all(given.keyword for given in call.arguments) or name == "copy"
    elif name in _LOOK:
        flow.emit(call.out, FOREIGN)
        return True
    elif name not in _CHANGE:
        return False
    box.changed_at(call.node)
    return True


def _on_mapping(flow: Flow, call: Call, box: Box, name: str) -> bool:
    first, second = call.argument(0), call.argument(1, "default")
    key = key_of(first.node, first.cell) if first else ANY_KEY
    if name in ("get", "pop", "setdefault") and first:
        read_key(flow, box, key, call.out)
        default = second.cell if second else Cell(ast.Constant(None))
        if name == "setdefault":
            flow.link(default, key_slot(flow, box, key))
        elif second or name == "get":
            flow.link(default, call.out)
        if name != "get":
            box.changed_at(call.node)
    elif name == "set" and second:
        flow.link(second.cell, key_slot(flow, box, key))
    elif name == "update":
        box.changed_at(call.node)
        fill(flow, call, box)
    elif name in ("keys", "values"):
        view = new_box(flow, "list", call.node, call.out)
        flow.link(box.keys if name == "keys" else box.every, view.slot(flow, ANY_KEY))
    elif name in ("items", "popitem"):
        if name == "popitem":
            box.changed_at(call.node)
        out = call.out if name == "popitem" else new_list(flow, call)
        pair = new_box(flow, "tuple", call.node, out)
        flow.link(box.keys, pair.slot(flow, 0))
        flow.link(box.every, pair.slot(flow, 1))
    else:
        return False
    return True


def fill(flow: Flow, call: Call, box: Box, skip: int = 0) -> None:
    """Put a call's arguments into a mapping, as `dict(...)` does."""
    for argument in call.arguments[skip:]:
        if argument.keyword:
            flow.link(argument.cell, box.slot(flow, argument.keyword))
            flow.emit(box.keys, FOREIGN)
        else:
            copy_mapping(flow, argument.node, argument.cell, box)
            flow.sites.note_copy(argument.node, "builtins.dict")
