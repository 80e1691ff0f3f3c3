"""The `except` clauses that an exception raised at some node would meet."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.flow.state import Flow
from regraft.flow.tracing import inside
from regraft.flow.values import Class, External
from regraft.source.outline import FUNCTIONS, ancestors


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
            elif isinstance(above, FUNCTIONS) and (
                isinstance(node, ast.stmt) or node is above.body
            ):
                if above not in visited:
                    visited.add(above)
                    queue += [(call.node, distance + 1) for call in flow.functions[above].callers]
                break
            node = above
    return list(found.values())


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
