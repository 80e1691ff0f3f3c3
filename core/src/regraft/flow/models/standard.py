"""What builtins and the standard library do with the objects that they are given."""

from __future__ import annotations

import ast

from regraft.flow.models import pytest
from regraft.flow.reading.containers import new_box, new_list, read_item
from regraft.flow.reading.members import read_attribute, write_any_attribute, write_attribute
from regraft.flow.reading.methods import fill
from regraft.flow.reading.strings import import_by_name
from regraft.flow.solver.graph import Cell, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import (
    ANY_KEY,
    FOREIGN,
    UNKNOWN,
    Argument,
    Call,
    External,
    Model,
    Old,
    Partial,
    RecordClass,
    Relay,
    Super,
    by_name,
)
from regraft.flow.uses import Use
from regraft.source.expressions import listed_names

# Functions that import a module by its name, and the `member` of the "string" use that they make.
IMPORTERS = {
    "importlib.import_module": "import_module",
    pytest.IMPORTER: "import_module",
    "builtins.__import__": "__import__",
    "importlib.util.find_spec": "find_spec",
    "pkgutil.find_loader": "find_spec",
    "sys.modules.get": "sys.modules",
    "sys.modules.pop": "sys.modules",
    "sys.modules.setdefault": "sys.modules",
}


def _mapping(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    fill(flow, call, new_box(flow, "dict", call.node, call.out))
    return True


def _namespace(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    fill(flow, call, new_box(flow, "namespace", call.node, call.out))
    return True


def _record_class(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    given = call.argument(1, "field_names")
    if not (given and (fields := listed_names(given.node))) or call.arguments[2:]:
        return False
    flow.emit(call.out, RecordClass(tuple(fields)))
    return True


def _variable(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """It holds one value, which `set` stores and `get` takes, as a queue holds many."""
    slot = new_list(flow, call)
    if default := call.argument(None, "default"):
        flow.link(default.cell, slot)
    return True


def _nullcontext(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0, "enter_result"):
        flow.link(first.cell, new_box(flow, "generator", call.node, call.out).slot(flow, ANY_KEY))
    return first is not None


def _cache(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """A dict that forgets. Its arguments are its limits, and not its items."""
    new_box(flow, "dict", call.node, call.out)
    return True


def _defaultdict(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    box = new_box(flow, "dict", call.node, call.out)
    if factory := call.argument(0):
        relay(name, factory.cell, [], box.slot(flow, ANY_KEY))
    fill(flow, call, box, skip=1)
    return True


def _super(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    owner = call.scope.function.owner if call.scope.function else None
    if owner is not None:
        flow.emit(call.out, Super(owner))
    return owner is not None


def _globals(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    flow.emit(call.out, UNKNOWN)
    return True


def _partial(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        flow.emit(call.out, Partial(first.cell, call.arguments[1:]))
        flow.sites.note_copy(first.node, name)
        for argument in call.arguments:
            flow.carry(argument.cell, call.out)
    return first is not None


def _copy(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        flow.link(first.cell, call.out)
        flow.sites.note_copy(first.node, name)
    return first is not None


def _replace(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        flow.sites.note_copy(first.node, name)
    return first is not None and replace_fields(flow, call, first.cell, call.arguments[1:])


def replace_fields(flow: Flow, call: Call, original: Cell, changes: list[Argument]) -> bool:
    """All objects of a class share their fields, so the copy is the object itself."""
    flow.link(original, call.out)
    for given in changes:
        if given.keyword:
            write_attribute(flow, call.node, original, given.keyword, given.cell)
    return all(given.keyword for given in changes)


def _fields(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        read_attribute(flow, call.node, first.cell, "__dict__", call.out)
    return first is not None


def _field_values(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        read_attribute(flow, call.node, first.cell, "__dict__", fields := Cell())
        read_item(flow, call.node, fields, ANY_KEY, new_list(flow, call))
    return first is not None


def _cast(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if value := call.argument(0) and call.argument(1):
        flow.link(value.cell, call.out)
    return value is not None


def _import(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        import_by_name(flow, first.node, call.scope, IMPORTERS[name], call.out)
    return first is not None


def _by_name(flow: Flow, call: Call, function: str, relay: Relay) -> bool:
    builtin, target, key = function.removeprefix("builtins."), call.argument(0), call.argument(1)
    if target is None or key is None:
        return False
    name = key.node.value if isinstance(key.node, ast.Constant) else None
    third = call.argument(2)
    if not isinstance(name, str):
        if builtin == "setattr" and third:
            write_any_attribute(flow, call.node, target.cell, third.cell)
        flow.emit(call.out, UNKNOWN if builtin == "getattr" else FOREIGN)
        call.foreign = f"builtins.{builtin}"
    elif builtin == "getattr":
        read_attribute(flow, call.node, target.cell, name, call.out)
        flow.sites.consumed.add(target.node)
        if third:
            flow.link(third.cell, call.out)
    elif builtin == "setattr" and third:
        write_attribute(flow, call.node, target.cell, name, third.cell)
    else:

        def on_value(value: Value) -> None:
            if isinstance(value, Old):
                flow.record(Use("probe", None, value.kind, name), call.node, target.cell, value)
            elif isinstance(value, External) and (
                symbol := flow.external(f"{value.name}.{name}").symbol
            ):
                flow.record(Use("probe", symbol.name), call.node, target.cell)

        flow.watch(target.cell, on_value)
        flow.emit(call.out, FOREIGN)
    return True


_NAMES: dict[Model, str] = {
    _mapping: """dict collections.OrderedDict collections.ChainMap types.MappingProxyType
        weakref.WeakValueDictionary""",
    _namespace: "types.SimpleNamespace argparse.Namespace",
    _cache: """cachetools.Cache cachetools.FIFOCache cachetools.LFUCache cachetools.LRUCache
        cachetools.TTLCache expiringdict.ExpiringDict""",
    _defaultdict: "collections.defaultdict",
    _record_class: "collections.namedtuple",
    _variable: "contextvars.ContextVar",
    _nullcontext: "contextlib.nullcontext",
    _super: "super",
    _globals: "globals",
    _partial: "functools.partial",
    _copy: "copy.copy copy.deepcopy",
    _replace: "dataclasses.replace copy.replace attrs.evolve attr.evolve",
    _fields: "vars dataclasses.asdict",
    _field_values: "dataclasses.astuple",
    _cast: "typing.cast",
    _by_name: "getattr hasattr setattr",
    _import: " ".join(IMPORTERS),
}
CALLS = by_name(_NAMES)
