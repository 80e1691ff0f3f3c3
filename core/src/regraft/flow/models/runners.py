"""The project's own functions that do nothing but call their first argument, now or in a thread.

Such a function has many callers that are strangers to each other. Each call of it is therefore
taken as a call of the argument, as one of `asyncio.to_thread` is, so that their values never meet.
"""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.flow.models import concurrency
from regraft.flow.solver.graph import Cell
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import Call, Function, Relay
from regraft.source.expressions import last_name
from regraft.source.outline import FUNCTIONS, body_of


class Runner(NamedTuple):
    via: str
    gives_future: bool


def call_runner(flow: Flow, call: Call, function: Function, relay: Relay) -> bool:
    """Make the call that `function` would make. False if it does more than that."""
    first = call.argument(0)
    if first is None or call.via or (runner := _as_runner(function)) is None:
        return False
    out: Cell = concurrency.new_future(flow, call) if runner.gives_future else call.out
    relay(runner.via, first.cell, call.arguments[1:], out)
    return True


def may_be_runner(function: Function) -> bool:
    spec = function.node.args
    return bool(spec.vararg and len(function.positional) == 1 + bool(function.receiver)) and not (
        spec.kwonlyargs or spec.defaults
    )


def _as_runner(function: Function) -> Runner | None:
    node = function.node
    if isinstance(node, ast.Lambda) or function.yields:
        return None
    if not all(_returns_its_argument(function, stage.node) for stage in function.stages):
        return None
    result = _only_result(body_of(node))
    awaited = isinstance(result, ast.Await)
    inner = result.value if isinstance(result, ast.Await) else result
    if not isinstance(inner, ast.Call):
        return None
    how = last_name(inner.func)
    if _forwards(function, [inner.func, *inner.args], inner.keywords):
        return Runner(node.name, gives_future=False)
    position = 0 if how == "to_thread" else concurrency.EXECUTORS.get(how)
    if position is None or _mentions(function, [inner.func, *inner.args[:position]]):
        return None
    items, keywords = inner.args[position:], inner.keywords
    match items:
        case [ast.Call(func) as partial] if last_name(func) == "partial" and not keywords:
            items, keywords = partial.args, partial.keywords
    if not _forwards(function, items, keywords):
        return None
    if how == "to_thread":
        return Runner(concurrency.TO_THREAD, gives_future=False)
    return Runner(how, gives_future=not awaited)


def _only_result(body: list[ast.stmt]) -> ast.expr | None:
    """What a body returns, if all else that it does is to get a loop and keep a task alive."""
    while body and _gets_loop(body[0]):
        body = body[1:]
    match body:
        case [ast.Return(value)]:
            return value
        case [ast.Assign([ast.Name(task)], value), *rest, ast.Return(ast.Name(name))]:
            return value if name == task and (not rest or _keeps_alive(rest, task)) else None
    return None


def _gets_loop(statement: ast.stmt) -> bool:
    value = statement.value if isinstance(statement, ast.Assign) else None
    return isinstance(value, ast.Call) and last_name(value.func) in concurrency.LOOP_GETTERS


def _keeps_alive(statements: list[ast.stmt], task: str) -> bool:
    """asyncio's idiom: the set lets go of a task once it is done, so no result is read there."""
    match statements:
        case [ast.Expr(ast.Call(ast.Attribute(tasks, "add"))) as first, second]:
            held = ast.unparse(tasks)
            return ast.unparse(first) == f"{held}.add({task})" and ast.unparse(second) in (
                f"{task}.add_done_callback({held}.{method})" for method in ("remove", "discard")
            )
    return False


def _forwards(function: Function, items: list[ast.expr], keywords: list[ast.keyword]) -> bool:
    """Whether these are the function's first argument, its `*args` and its `**kwargs`."""
    spec = function.node.args
    assert spec.vararg is not None
    own = [function.positional[-1], f"*{spec.vararg.arg}"]
    own += [f"**{spec.kwarg.arg}"] if spec.kwarg else []
    count = len(items) + len(keywords)
    return count == len(own) and own == [ast.unparse(item) for item in (*items, *keywords)]


def _mentions(function: Function, nodes: list[ast.expr]) -> bool:
    name = function.positional[-1]
    return any(getattr(part, "id", None) == name for node in nodes for part in ast.walk(node))


def _returns_its_argument(function: Function, decorator: ast.expr) -> bool:
    """Whether a decorator of the same file only marks a function, and so wraps it in no handler."""
    match function.outer.outline.definitions.get(getattr(decorator, "id", ""), ()):
        case [ast.FunctionDef(args=ast.arguments(args=[given]), body=body)]:
            parts = [part for statement in body for part in ast.walk(statement)]
            returned = {ast.unparse(part) for part in parts if isinstance(part, ast.Return)}
            rebound = any(
                isinstance(part, ast.Name) and part.id == given.arg and type(part.ctx) is ast.Store
                for part in parts
            )
            nests = any(isinstance(part, FUNCTIONS) for part in parts)
            return returned == {f"return {given.arg}"} and not (rebound or nests)
    return False
