"""The calls that a function which is taken as a value ends up in."""

from __future__ import annotations

import ast

from regraft.flow.analysis import Analysis
from regraft.flow.queries.origins import external_name
from regraft.flow.solver.graph import NEAR, Cell
from regraft.flow.solver.tracing import downstream
from regraft.flow.solver.values import Call
from regraft.source.expressions import call_taking
from regraft.source.outline import parent

PARTIAL = "functools.partial"


def calls_of(flow: Analysis, function: ast.AST) -> list[Call]:
    """Those of a variable that holds it, and those that an executor, `map` or a partial makes.

    A partial that is never seen called counts as a call with the arguments that it binds.
    """
    start = flow.cell(function)
    holders = _holders(flow, start) if start else []
    found: list[Call] = []
    for holder in holders:
        made = [call for call in _calls_around(flow, holder) if call.callee is holder]
        taker = call_taking(holder.node) if holder.node else None
        if taker and taker.args[:1] == [holder.node] and external_name(flow, taker.func) == PARTIAL:
            outer = flow.calls[taker]
            later = (c for cell in _holders(flow, outer.out) for c in _calls_around(flow, cell))
            made = [call for call in later if call.callee is holder] or [_as_call(outer)]
        found += made
    return list(dict.fromkeys(found))


def _holders(flow: Analysis, start: Cell) -> list[Cell]:
    return list(downstream(flow, flow.onward(start)))


def _calls_around(flow: Analysis, cell: Cell) -> list[Call]:
    """The call that an expression is a part of, with those that are made on its behalf."""
    node = cell.node and (call_taking(cell.node) or parent(cell.node))
    if not isinstance(node, ast.Call) or node not in flow.calls:
        return []
    flow.complete(cell, NEAR)
    flow.values(node.func, NEAR)
    return [flow.calls[node], *flow.relayed.get(node, ())]


def _as_call(partial: Call) -> Call:
    call = Call(partial.node, partial.scope, partial.arguments[1:], Cell())
    call.via = PARTIAL
    return call
