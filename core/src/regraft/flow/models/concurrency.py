"""Tasks, threads and executors: they call a function for the project, or wait for its result."""

from __future__ import annotations

import ast

from regraft.flow.models.iterables import collect
from regraft.flow.reading.containers import enter, items_of, new_box, new_list, wait_for
from regraft.flow.solver.graph import Cell
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import (
    ANY_KEY,
    ERROR,
    FOREIGN,
    Argument,
    Box,
    Call,
    Model,
    Relay,
    by_name,
)
from regraft.source.expressions import last_name
from regraft.source.outline import parent

TO_THREAD = "asyncio.to_thread"
LOOP_GETTERS = ("get_running_loop", "get_event_loop")
GATHER = "asyncio.gather"
GATHER_CATCHES = "return_exceptions"
# The methods that give a future, and the position of the function that they run.
EXECUTORS = {"submit": 0, "run_in_executor": 1}
# What gives a coroutine back in another form, which raises its errors in turn.
HAND_ON = ("create_task", "ensure_future", "wait_for", "shield")
_WITH_KEYWORDS = ("to_thread", "submit", "run_in_threadpool", "add_task")
_MAPS = ("map", "imap", "imap_unordered")
_CODE = (ast.Name, ast.Attribute, ast.Lambda, ast.Call)


def passes_keywords(call: ast.AST) -> bool:
    """Whether a call that runs a function elsewhere also hands its own keywords on to it."""
    return last_name(getattr(call, "func", None)) in _WITH_KEYWORDS


def takes_no_keywords(call: ast.AST) -> bool:
    return last_name(getattr(call, "func", None)) in ("run_in_executor", "run_sync", *_MAPS)


def returns_exceptions(call: ast.AST) -> bool:
    """Whether a call of `gather` may hand the errors of its tasks on as results."""
    return any(
        keyword.arg in (GATHER_CATCHES, None) and getattr(keyword.value, "value", True) is not False
        for keyword in getattr(call, "keywords", ())
    )


def asks_for_error(future: ast.AST) -> ast.AST | None:
    """The call in `future.exception()`, which gives the error and does not raise it."""
    method = parent(future)
    asks = isinstance(method, ast.Attribute) and method.attr == "exception"
    return parent(method) if method and asks else None


def new_future(flow: Flow, call: Call) -> Cell:
    """Makes a call give a future. Gives the cell for its result."""
    future, results = new_box(flow, "future", call.node, call.out), Cell()
    flow.link(results, future.slot(flow, ANY_KEY))
    future.every.owner = None  # Nothing comes in later, so it goes only where its result may.
    flow.carry(results, call.out)
    return results


def _submit(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if target := call.argument(EXECUTORS[name]):
        rest = call.arguments[call.arguments.index(target) + 1 :]
        relay(name, target.cell, rest, new_future(flow, call))
    return target is not None


def _map(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    first = call.argument(0)
    if first is None or not (call.argument(1) and isinstance(first.node, _CODE)):
        return False
    items = [Argument(None, 0, call.node, items_of(flow, name, a)) for a in call.arguments[1:]]
    relay(name, first.cell, items, new_list(flow, call))
    return True


def _wait(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        wait_for(flow, first.node, first.cell, call.out, name)
    return first is not None


def _task(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        wait_for(flow, first.node, first.cell, new_future(flow, call), name)
    return first is not None


def _wait_for_some(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """It gives the futures back, in a set of those that are done and one of the rest."""
    if first := call.argument(0, "fs"):
        pair = new_box(flow, "tuple", call.node, call.out)
        futures = new_box(flow, "set", call.node, pair.slot(flow, ANY_KEY))
        flow.link(items_of(flow, name, first), futures.slot(flow, ANY_KEY))
    return first is not None


def call_back(call: Call, future: Box, name: str, relay: Relay) -> bool:
    """`future.add_done_callback(function)` calls the function with the future."""
    function = call.argument(0)
    if name != "add_done_callback" or future.form != "future" or not (function and call.receiver):
        return False
    relay(name, function.cell, [Argument(None, 0, call.node, call.receiver)], Cell())
    return True


def _run_first(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        relay(name, first.cell, call.arguments[1:], call.out)
    return first is not None


def _background(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """Starlette's `add_task`. That of a progress bar takes a text."""
    first = call.argument(0)
    if first is None or not (call.arguments[1:] and isinstance(first.node, _CODE)):
        return False
    relay(name, first.cell, call.arguments[1:], Cell())
    flow.emit(call.out, FOREIGN)
    return True


def _enter(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        enter(flow, first.node, first.cell, call.out)
    return first is not None


def _thread(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if target := call.argument(1, "target"):
        spread = [(1, call.argument(3, "args")), (2, call.argument(4, "kwargs"))]
        arguments = [Argument(None, star, a.node, a.cell) for star, a in spread if a]
        relay(name, target.cell, arguments, Cell())
        flow.emit(call.out, FOREIGN)
    return target is not None


def _gather(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    slot = new_list(flow, call)
    for argument in call.positional:
        cell = items_of(flow, name, argument) if argument.star else argument.cell
        wait_for(flow, argument.node, cell, slot, name)
    if returns_exceptions(call.node):
        flow.link(flow.cell_with(call.node, ERROR), slot)
    return True


_NAMES: dict[Model, str] = {
    _wait: "asyncio.run asyncio.wait_for asyncio.shield",
    _task: "asyncio.create_task asyncio.ensure_future asyncio.run_coroutine_threadsafe",
    _run_first: """asyncio.to_thread anyio.to_thread.run_sync fastapi.Depends fastapi.Security
        starlette.concurrency.run_in_threadpool fastapi.concurrency.run_in_threadpool""",
    _thread: "threading.Thread multiprocessing.Process",
    _gather: GATHER,
    _wait_for_some: "asyncio.wait concurrent.futures.wait",
    collect: "concurrent.futures.as_completed asyncio.as_completed asyncio.Queue",
}
CALLS = by_name(_NAMES)
# Of executors, event loops and the like, which are known by these names alone.
METHODS: dict[str, Model] = {
    **dict.fromkeys(EXECUTORS, _submit),
    **dict.fromkeys(_MAPS, _map),
    "run_until_complete": _wait,
    "create_task": _task,
    "add_task": _background,
    **dict.fromkeys(("enter_context", "enter_async_context"), _enter),
}
