"""The `except` clauses that an exception raised at some node would meet."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from regraft.flow.state import Flow
from regraft.flow.tracing import downstream, inside
from regraft.flow.values import Call, Class, External, Function
from regraft.source.expressions import last_name
from regraft.source.outline import FUNCTIONS, ancestors, parent

_EXECUTORS = ("submit", "run_in_executor")
_TASKS = ("create_task", "ensure_future")


class Handler(NamedTuple):
    """One `except` clause. `names` has "builtins.BaseException" for a bare one, and "" for a
    class that is the project's own or unknown. `distance` counts the calls in between."""

    node: ast.ExceptHandler
    names: tuple[str, ...]
    distance: int


def handlers_around(flow: Flow, start: ast.AST) -> list[Handler]:
    """Innermost first, then those around each visible caller, and so on."""
    found: dict[ast.AST, Handler] = {}
    queue = [(start, 0)]
    visited: set[ast.AST] = set()
    for node, distance in queue:
        for above in ancestors(node):
            if isinstance(above, (ast.Try, ast.TryStar)) and node in above.body:
                for clause in above.handlers:
                    found.setdefault(clause, Handler(clause, caught(flow, clause), distance))
            elif isinstance(above, (ast.With, ast.AsyncWith)) and node in above.body:
                for clause in _in_managers(flow, above):
                    found.setdefault(clause, Handler(clause, caught(flow, clause), distance + 1))
            elif isinstance(above, FUNCTIONS) and (
                isinstance(node, ast.stmt) or node is above.body
            ):
                if above not in visited:
                    visited.add(above)
                    function = flow.functions[above]
                    places = (
                        p for call in function.callers for p in _raises_at(flow, function, call)
                    )
                    queue += [(place, distance + 1) for place in places]
                break
            node = above
    return list(found.values())


def _raises_at(flow: Flow, function: Function, call: Call) -> list[ast.AST]:
    """A generator, a future or a task raises where it is read, which may be far from its call."""
    node, above = call.node, parent(call.node)
    if isinstance(function.node, ast.AsyncFunctionDef) and not function.yields:
        is_task = isinstance(above, ast.Call) and last_name(above.func) in _TASKS
        later = above if is_task else node if isinstance(above, ast.Assign) else None
    else:
        later = node if function.yields or (call.via or "").endswith(_EXECUTORS) else None
    if later not in flow.cells or later is None:
        return [node]
    reads = (cell.node for cell in downstream(flow, flow.cells[later]))
    return [
        node,
        *(
            read
            for read in reads
            if isinstance(read, (ast.Name, ast.Attribute)) and read in flow.cells
        ),
    ]


def _in_managers(flow: Flow, statement: ast.With | ast.AsyncWith) -> Iterator[ast.ExceptHandler]:
    """The clauses around the `yield` of the project's own context managers."""
    for item in statement.items:
        callee = flow.cells.get(getattr(item.context_expr, "func", item))
        for value in callee.values if callee else ():
            for inner in (
                ast.walk(value.node) if isinstance(value, Function) and value.yields else ()
            ):
                if isinstance(inner, ast.Try) and any(map(_yields, inner.body)):
                    yield from inner.handlers


def _yields(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Yield) for node in ast.walk(statement))


def caught(flow: Flow, clause: ast.ExceptHandler) -> tuple[str, ...]:
    if clause.type is None:
        return ("builtins.BaseException",)
    cell = flow.cells[clause.type]
    values = inside(cell) or cell.values
    names = [
        (value.symbol.name if value.symbol else value.name) if isinstance(value, External) else ""
        for value in values
        if isinstance(value, (External, Class))
    ]
    return tuple(dict.fromkeys(names)) or ("",)
