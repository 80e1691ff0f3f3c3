"""What builtins and the standard library do with the values that they are given."""

from __future__ import annotations

import ast

from regraft.flow.models import pytest
from regraft.flow.reading.containers import items_of, new_box, new_list, read_item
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
    Box,
    Call,
    External,
    Model,
    Old,
    Partial,
    Relay,
    Super,
)
from regraft.flow.uses import Use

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


def collect(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    calls_it = name == "builtins.iter" and call.argument(1)
    if calls_it or any(given.star == 1 for given in call.arguments):
        return False
    form = "set" if name.endswith("set") else "list"
    slot = new_box(flow, form, call.node, call.out).slot(flow, ANY_KEY)
    if first := call.argument(0, "iterable"):
        flow.link(items_of(flow, name, first), slot)
        sort_key(flow, call, name, first, relay)
    return True


def _pick(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        flow.link(items_of(flow, name, first), call.out)
        if default := call.argument(1):
            flow.link(default.cell, call.out)
    return first is not None


def _extreme(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if (first := call.argument(0)) is None or call.argument(1):
        return False
    flow.link(items_of(flow, name, first), call.out)
    sort_key(flow, call, name, first, relay)
    return True


def sort_key(flow: Flow, call: Call, name: str, items: Argument, relay: Relay) -> None:
    if key := call.argument(None, "key"):
        relay(name, key.cell, [Argument(None, 0, call.node, items_of(flow, name, items))], Cell())


def _mapping(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    form = "namespace" if name.endswith("Namespace") else "dict"
    fill(flow, call, new_box(flow, form, call.node, call.out))
    return True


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


def _rows(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if (first := call.argument(0)) is None:
        return name.endswith("zip") and _transpose(flow, call, name)
    row = new_box(flow, "tuple", call.node, new_list(flow, call))
    columns = [None, first] if name.endswith("enumerate") else call.positional
    for position, column in enumerate(columns):
        slot = row.slot(flow, ANY_KEY if column and column.star else position)
        flow.link(_column(flow, name, column) if column else flow.cell_with(call.node), slot)
    return True


def _column(flow: Flow, name: str, iterable: Argument) -> Cell:
    """Its items. After a star, it is several iterables."""
    items = items_of(flow, name, iterable)
    return items_of(flow, name, iterable._replace(cell=items)) if iterable.star else items


def _transpose(flow: Flow, call: Call, name: str) -> bool:
    """`zip(*rows)` gives a column for each position of the rows."""
    if len(call.positional) != 1:
        return False
    columns, given = new_box(flow, "tuple", call.node, call.out), call.positional[0]
    rows, others = items_of(flow, name, given), Cell(given.node)

    def column(position: object) -> Cell:
        return new_box(flow, "list", call.node, columns.slot(flow, position)).slot(flow, ANY_KEY)

    def on_row(row: Value) -> None:
        if isinstance(row, Box) and row.form == "tuple":
            row.watch_slots(lambda position, slot: flow.link(slot, column(position)))
        else:
            flow.add(others, row)

    flow.depend(columns.root, rows)
    flow.filter(rows, others, on_row)
    flow.link(items_of(flow, name, given._replace(cell=others)), column(ANY_KEY))
    return True


def _chain(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    slot = new_list(flow, call)
    for given in call.positional:
        iterable = given._replace(star=1) if name.endswith("from_iterable") else given
        flow.link(_column(flow, name, iterable), slot)
    return True


def _map(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if (first := call.argument(0)) is None or any(given.star for given in call.arguments):
        return False
    slot, columns = new_list(flow, call), call.positional[1:]
    items = [Argument(None, 0, call.node, items_of(flow, name, column)) for column in columns]
    relay(name, first.cell, items, slot if name.endswith("map") else Cell())
    for item in items if not name.endswith("map") else ():
        flow.link(item.cell, slot)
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
    collect: """list tuple set frozenset sorted reversed iter aiter collections.deque tqdm.tqdm
        tqdm.auto.tqdm tqdm.notebook.tqdm rich.progress.track itertools.islice itertools.cycle
        random.sample queue.Queue queue.SimpleQueue queue.LifoQueue queue.PriorityQueue""",
    _pick: "next anext random.choice",
    _extreme: "max min",
    _mapping: "dict collections.OrderedDict types.SimpleNamespace argparse.Namespace",
    _cache: """cachetools.Cache cachetools.FIFOCache cachetools.LFUCache cachetools.LRUCache
        cachetools.TTLCache expiringdict.ExpiringDict""",
    _defaultdict: "collections.defaultdict",
    _rows: "enumerate zip",
    _map: "map filter",
    _chain: "itertools.chain itertools.chain.from_iterable",
    _super: "super",
    _globals: "globals",
    _partial: "functools.partial",
    _copy: "copy.copy copy.deepcopy",
    _fields: "vars dataclasses.asdict",
    _field_values: "dataclasses.astuple",
    _cast: "typing.cast",
    _by_name: "getattr hasattr setattr",
    _import: " ".join(IMPORTERS),
}
CALLS = {
    name if "." in name else f"builtins.{name}": model
    for model, names in _NAMES.items()
    for name in names.split()
}
