"""What builtins, the standard library and common decorators do with the values they are given."""

from __future__ import annotations

import ast
from collections.abc import Callable

from regraft.flow.reading import strings
from regraft.flow.reading.containers import iterate, new_box, wait_for
from regraft.flow.reading.members import (
    loose_place,
    read_attribute,
    write_any_attribute,
    write_attribute,
)
from regraft.flow.reading.methods import fill
from regraft.flow.solver.graph import Cell, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import (
    ANY_KEY,
    ERROR,
    FOREIGN,
    UNKNOWN,
    WRAPPER,
    Argument,
    Call,
    External,
    Old,
    Partial,
    Super,
)
from regraft.flow.uses import Use

Relay = Callable[[str, Cell, list[Argument], Cell], None]


def _names(text: str) -> frozenset[str]:
    return frozenset(name if "." in name else f"builtins.{name}" for name in text.split())


WRAPPERS = _names(
    """staticmethod classmethod property abc.abstractmethod functools.cache functools.lru_cache
    functools.cached_property functools.wraps contextlib.contextmanager
    contextlib.asynccontextmanager typing.final typing.override typing_extensions.override
    streamlit.cache streamlit.cache_data streamlit.cache_resource streamlit.experimental_memo
    streamlit.experimental_singleton tenacity.retry tenacity.Retrying backoff.on_exception
    backoff.on_predicate retry.retry retrying.retry stamina.retry ratelimit.limits
    ratelimit.sleep_and_retry cachetools.cached asgiref.sync.sync_to_async
    asgiref.sync.async_to_sync"""
)
_COLLECT = _names(
    """list tuple set frozenset sorted reversed iter aiter collections.deque tqdm.tqdm
    tqdm.auto.tqdm tqdm.notebook.tqdm rich.progress.track itertools.islice itertools.cycle
    random.sample concurrent.futures.as_completed asyncio.as_completed queue.Queue asyncio.Queue"""
)
_PICK = _names("next anext random.choice")
_EXTREMES = _names("max min")
_AWAIT = _names(
    """asyncio.run asyncio.wait_for asyncio.create_task asyncio.ensure_future asyncio.shield"""
)
_RUN_FIRST = _names(
    """asyncio.to_thread anyio.to_thread.run_sync starlette.concurrency.run_in_threadpool
    fastapi.concurrency.run_in_threadpool fastapi.Depends"""
)
_MAPPINGS = _names("dict collections.OrderedDict")
_FIELDS = _names("dataclasses.field pydantic.Field pydantic.PrivateAttr attrs.field attr.ib")
_THREADS = _names("threading.Thread multiprocessing.Process")


def call_external(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """Apply a call of the external `name`. False if we don't know what it does."""
    first, out = call.argument(0), call.out
    if name in WRAPPERS:
        if first and name != "functools.wraps" and not name.startswith("backoff."):
            flow.link(first.cell, out)
        flow.emit(out, WRAPPER)
    elif name in _COLLECT:
        form = "set" if name.endswith("set") else "list"
        _collect(flow, name, first, new_box(flow, form, call.node, out).slot(flow, ANY_KEY))
        if first:
            _sort_key(flow, call, name, first, relay)
    elif name in _MAPPINGS:
        fill(flow, call, new_box(flow, "dict", call.node, out))
    elif name in ("types.SimpleNamespace", "argparse.Namespace"):
        fill(flow, call, new_box(flow, "namespace", call.node, out))
    elif name == "collections.defaultdict":
        slot = new_box(flow, "dict", call.node, out).slot(flow, ANY_KEY)
        if first:
            relay(name, first.cell, [], slot)
    elif name in _FIELDS:
        if factory := call.argument(None, "default_factory") or call.argument(None, "factory"):
            relay(name, factory.cell, [], out)
        elif default := call.argument(0, "default"):
            flow.link(default.cell, out)
    elif name == "builtins.super" and (function := call.scope.function) and function.owner:
        flow.emit(out, Super(function.owner))
    elif name == "builtins.globals":
        flow.emit(out, UNKNOWN)
    elif name in _THREADS and (target := call.argument(1, "target")):
        spread = [(1, call.argument(3, "args")), (2, call.argument(4, "kwargs"))]
        arguments = [Argument(None, star, a.node, a.cell) for star, a in spread if a]
        relay(name, target.cell, arguments, Cell())
        flow.emit(out, FOREIGN)
    elif name == "asyncio.gather":
        slot = new_box(flow, "list", call.node, out).slot(flow, ANY_KEY)
        for argument in call.arguments:
            if not argument.keyword:
                cell = _items(flow, name, argument) if argument.star else argument.cell
                wait_for(flow, argument.node, cell, slot, name)
        if returns_exceptions(call.node):
            flow.link(flow.cell_with(call.node, ERROR), slot)
    elif first is None:
        return False
    else:
        return _call_with_first(flow, call, name, first, relay)
    return True


def _call_with_first(flow: Flow, call: Call, name: str, first: Argument, relay: Relay) -> bool:
    out, second = call.out, call.argument(1)
    if name in _PICK:
        _collect(flow, name, first, out)
        if second:
            flow.link(second.cell, out)
    elif name in _EXTREMES and not second:
        _collect(flow, name, first, out)
        _sort_key(flow, call, name, first, relay)
    elif name in _AWAIT:
        wait_for(flow, first.node, first.cell, out, name)
    elif name in _RUN_FIRST:
        relay(name, first.cell, call.arguments[1:], out)
    elif name == "functools.partial":
        flow.emit(out, Partial(first.cell, call.arguments[1:]))
        flow.copied[first.node] = name
        for argument in call.arguments:
            flow.carry(argument.cell, out)
    elif name in ("copy.copy", "copy.deepcopy"):
        flow.link(first.cell, out)
        flow.copied[first.node] = name
    elif name in ("builtins.vars", "dataclasses.asdict"):
        read_attribute(flow, call.node, first.cell, "__dict__", out)
    elif name == "typing.cast" and second:
        flow.link(second.cell, out)
    elif name in ("builtins.enumerate", "builtins.zip"):
        rows = new_box(flow, "list", call.node, out).slot(flow, ANY_KEY)
        row = new_box(flow, "tuple", call.node, rows)
        columns = [None, first] if name.endswith("enumerate") else _positional(call)
        for position, column in enumerate(columns):
            slot = row.slot(flow, ANY_KEY if column and column.star else position)
            flow.link(_items(flow, name, column) if column else flow.cell_with(call.node), slot)
    elif name in ("builtins.map", "builtins.filter", "itertools.chain"):
        slot = new_box(flow, "list", call.node, out).slot(flow, ANY_KEY)
        chained = name == "itertools.chain"
        columns = list(_positional(call)[0 if chained else 1 :])
        items = [Argument(None, 0, call.node, _items(flow, name, c)) for c in columns if c]
        if not chained:
            relay(name, first.cell, items, slot if name.endswith("map") else Cell())
        for item in items if not name.endswith("map") else ():
            flow.link(item.cell, slot)
    elif name in ("builtins.getattr", "builtins.hasattr", "builtins.setattr") and second:
        return _by_name(flow, call, name.removeprefix("builtins."), first, second)
    else:
        return strings.call_with_string(flow, call, name)
    return True


def returns_exceptions(call: ast.AST) -> bool:
    """Whether a call of `gather` may hand the errors of its tasks on as results."""
    return any(
        keyword.arg == "return_exceptions" and getattr(keyword.value, "value", True) is not False
        for keyword in getattr(call, "keywords", ())
    )


def _sort_key(flow: Flow, call: Call, name: str, items: Argument, relay: Relay) -> None:
    if key := call.argument(None, "key"):
        relay(name, key.cell, [Argument(None, 0, call.node, _items(flow, name, items))], Cell())


def _positional(call: Call) -> list[Argument | None]:
    return [argument for argument in call.arguments if not argument.keyword]


def _items(flow: Flow, via: str, argument: Argument) -> Cell:
    items = Cell(argument.node)
    iterate(flow, argument.node, argument.cell, items, via)
    return items


def _collect(flow: Flow, via: str, argument: Argument | None, out: Cell) -> None:
    if argument is not None:
        flow.link(_items(flow, via, argument), out)


def _by_name(flow: Flow, call: Call, builtin: str, target: Argument, key: Argument) -> bool:
    name = key.node.value if isinstance(key.node, ast.Constant) else None
    third = call.argument(2)
    if not isinstance(name, str):
        if builtin == "setattr" and third:
            write_any_attribute(flow, call.node, target.cell, third.cell)
        flow.emit(call.out, UNKNOWN if builtin == "getattr" else FOREIGN)
        call.foreign = f"builtins.{builtin}"
    elif builtin == "getattr":
        read_attribute(flow, call.node, target.cell, name, call.out)
        flow.consumed.add(target.node)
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


def call_on_unseen(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """Methods of executors, event loops and test fixtures, known by their names alone."""
    first, second, out = call.argument(0), call.argument(1), call.out
    if first is None:
        return False
    if name in ("submit", "run_in_executor") and (target := first if name == "submit" else second):
        future, results = new_box(flow, "future", call.node, out), Cell()
        flow.link(results, future.slot(flow, ANY_KEY))
        future.every.owner = None  # Nothing comes in later, so it goes only where its result may.
        flow.carry(results, out)
        rest = call.arguments[call.arguments.index(target) + 1 :]
        relay(name, target.cell, rest, results)
    elif name in ("map", "imap", "imap_unordered") and second and _names_code(first.node):
        items = [Argument(None, 0, call.node, _items(flow, name, a)) for a in call.arguments[1:]]
        relay(name, first.cell, items, new_box(flow, "list", call.node, out).slot(flow, ANY_KEY))
    elif name in ("run_until_complete", "create_task"):
        wait_for(flow, first.node, first.cell, out, name)
    elif name == "get" and isinstance(first.node, ast.Constant) and call.receiver:
        key = str(first.node.value)
        flow.link(loose_place(flow, call.node, call.receiver, key, keyed=True), out)
        return False
    else:
        return strings.call_on_fixture(flow, call, name)
    return True


def _names_code(node: ast.AST) -> bool:
    return isinstance(node, (ast.Name, ast.Attribute, ast.Lambda, ast.Call))
