"""Accounts for every expression that holds an old value, by what surrounds it.

Reads, calls and indexes are recorded while values flow. This finds the rest: tests, comparisons,
stores and escapes. A context that is not known here is an escape, so no use goes unseen.
"""

from __future__ import annotations

import ast
from itertools import chain
from typing import NamedTuple

from regraft.flow.reading.methods import GIVE_ITEMS
from regraft.flow.search.unknowns import hides_callers
from regraft.flow.solver.graph import NEAR, SURE, Cell, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.tracing import imports_behind, inside
from regraft.flow.solver.values import Box, Call, External, Old, SiteRecord
from regraft.flow.uses import Op, Use
from regraft.source.expressions import is_tested
from regraft.source.outline import COMPREHENSIONS, function_of, parent

_TARGETS: dict[type, str] = {ast.Attribute: "attribute", ast.Subscript: "item"}
_WAYS: dict[type, str] = {
    ast.FormattedValue: "format",
    ast.BinOp: "format",
    ast.Raise: "raise",
    ast.UnaryOp: "operator",
}
_IGNORE_ITEMS = ("builtins.len", "builtins.isinstance", "builtins.bool", "builtins.type")


class Context(NamedTuple):
    op: Op
    member: str | None = None
    via: str | None = None
    into: SiteRecord | None = None


def record_contexts(flow: Flow) -> None:
    named = {site.node for site in flow.sites if site.use.symbol}
    held: dict[Box, list[Value]] = {}
    for node, cell in [pair for pair in flow.cells.items() if _may_be_old(pair[1])]:
        direct = [value for value in cell.values if value.is_old]
        boxes = [value for value in cell.values if type(value) is Box]
        nested = list({value: None for box in boxes for value in _old_inside(flow, box, held)})
        for value in direct:
            if isinstance(value, External) and (node not in named or isinstance(node, ast.Call)):
                _symbol(flow, node, cell, value)
        if nested and _hands_out_items(flow, node, boxes):
            _record(flow, node, cell, Context("escape", "other"), nested, nested=True)
        if (direct or nested) and (context := _context(flow, node)):
            if context.op == "store" and _kept_out_of_sight(flow, cell):
                context = Context("escape", "store")
            if node not in flow.sites.consumed:
                _record(flow, node, cell, context, direct, nested=False)
            if context.op in ("escape", "pass") and context.via not in _IGNORE_ITEMS:
                _record(flow, node, cell, context, nested, nested=True)
    for calls in flow.relayed.values():
        for call in calls:
            _items_handed_over(flow, call)
    for alias, binding in flow.bindings.items():
        if binding.target is None and binding.cell.followed and imports_behind(binding.cell):
            for value in binding.cell.values:
                if isinstance(value, External) and value.symbol is not None:
                    flow.record(Use("import", symbol=value.symbol.name), alias, None)


def _hands_out_items(flow: Flow, node: ast.AST, boxes: list[Box]) -> bool:
    """`queue.get` as a value, or a method with no model: we do not see where the items go."""
    method = parent(node)
    if not isinstance(method, ast.Attribute) or method.attr not in GIVE_ITEMS:
        return False
    call = flow.calls.get(parent(method) or method)
    is_followed = call is not None and call.callee is flow.cells.get(method) and call.modelled
    return not is_followed and any(box.form != "namespace" for box in boxes)


def _kept_out_of_sight(flow: Flow, cell: Cell) -> bool:
    """Whether it goes into a field whose readers were too dear to look for."""
    if not (cut := flow.gaps.cut):
        return False
    fields = ((*stored.targets, *flow.filtered.get(stored, ())) for stored in cell.targets)
    near = chain(cell.targets, *fields)
    return any(found in cut for found in near if found.followed >= SURE)


def _may_be_old(cell: Cell) -> bool:
    return cell.followed >= NEAR or bool(cell.wanted and any(v.is_old for v in cell.initial))


def _old_inside(flow: Flow, start: Box, known: dict[Box, list[Value]]) -> list[Value]:
    """The old values that a container holds, at any depth."""
    if start not in known:
        found: dict[Value, None] = {start: None}
        boxes = [start]
        for box in boxes:
            for cell in (box.every, box.keys):
                fresh = [v for v in cell.values if v not in found] if cell.followed >= SURE else []
                found.update(dict.fromkeys(fresh))
                boxes += [value for value in fresh if type(value) is Box]
                flow.budget.work += len(cell.values)
        known[start] = [value for value in found if value.is_old]
        if flow.budget.work > flow.budget.allowance:
            raise flow.budget.jam([start.node])
    return known[start]


def _items_handed_over(flow: Flow, call: Call) -> None:
    """`map(outside, values)`: the items escape, and the iterable stands for them."""
    for argument in call.arguments if call.foreign is not None else ():
        cell = argument.cell
        if argument.node is call.node and cell.node is not None:
            values = [value for value in (*cell.values, *inside(cell)) if isinstance(value, Old)]
            context = Context("escape", "argument", call.foreign or None)
            _record(flow, cell.node, cell, context, list(values), nested=True)


def _symbol(flow: Flow, node: ast.AST, cell: Cell, value: External) -> None:
    """A symbol is read where its name is spelt out, unless the name goes on or is called."""
    assert value.symbol is not None
    above = parent(node)
    goes_on = isinstance(above, ast.Attribute) or getattr(above, "func", None) is node
    if goes_on and not value.symbol.plain and not isinstance(node, ast.Call):
        return
    by_string = isinstance(node, (ast.Call, ast.Subscript)) and cell.base is None
    imported = isinstance(node, ast.Call) and flow.cells.get(node.func) is cell.base
    if (value in cell.initial and not by_string and not imported) or imports_behind(cell):
        flow.record(Use("read", symbol=value.symbol.name), node, None).out = cell


def _record(
    flow: Flow, node: ast.AST, cell: Cell, context: Context, values: list[Value], nested: bool
) -> None:
    for value in values:
        if isinstance(value, Old):
            use = Use(context.op, kind=value.kind, member=context.member)
        elif isinstance(value, External) and value.symbol and context.op == "escape":
            use = Use("escape", symbol=value.symbol.name, member=context.member)
        else:
            continue
        fresh = flow.sites.get(node, use) is None
        site = flow.record(use, node, cell, value if isinstance(value, Old) else None)
        site.via, site.into = context.via, context.into
        site.nested = nested and (fresh or site.nested)


def _context(flow: Flow, node: ast.AST) -> Context | None:
    above = parent(node)
    if is_tested(node):
        return None if isinstance(node, ast.BoolOp) else Context("test")
    if isinstance(above, (ast.Expr, ast.Await, ast.BoolOp, ast.IfExp, ast.NamedExpr)):
        return None  # Dropped, or passed on to `above`, which is accounted for in turn.
    if isinstance(above, ast.Starred) and isinstance(call := parent(above), ast.Call):
        is_lost = call in flow.calls and flow.calls[call].foreign is not None
        return Context("escape", "argument", flow.calls[call].foreign or None) if is_lost else None
    if isinstance(above, (ast.Attribute, ast.Starred, ast.ExceptHandler, ast.ClassDef)):
        return None
    if getattr(above, "func", None) is node or _is_subject(node, above):
        return None
    if isinstance(above, (ast.Call, ast.keyword)):
        return _argument(flow, node, above if isinstance(above, ast.Call) else parent(above))
    if isinstance(above, (ast.Assign, ast.AnnAssign)):
        return _assigned(flow, node, above)
    if isinstance(above, (ast.Return, ast.Yield, ast.Lambda)):
        return _returned(flow, node)
    if isinstance(above, ast.Compare):
        return _compared(node, above)
    if copier := flow.sites.copier(node):
        return Context("escape", "unpack", copier)
    if isinstance(above, (ast.List, ast.Tuple, ast.Set, ast.Dict, *COMPREHENSIONS)):
        return Context("store", "item")
    if isinstance(above, ast.arguments):
        return Context("store", "argument")
    return Context("escape", _WAYS.get(type(above), "other"))


def _is_subject(node: ast.AST, above: ast.AST | None) -> bool:
    """Whether `above` operates on the node, which was recorded as its values arrived."""
    if isinstance(above, ast.BinOp):
        return not isinstance(above.op, ast.Mod)
    fields = ("iter", "context_expr", "annotation", "returns")
    return (
        isinstance(above, (ast.AugAssign, ast.YieldFrom, ast.Constant, ast.Delete))
        or (isinstance(above, ast.Subscript) and above.value is node)
        or any(getattr(above, field, None) is node for field in fields)
    )


def _argument(flow: Flow, node: ast.AST, call_node: ast.AST | None) -> Context:
    if call_node not in flow.calls or call_node is None:
        return Context("escape", "other")
    calls = [flow.calls[call_node], *flow.relayed.get(call_node, ()), *flow.bound.get(node, ())]
    calls = [call for call in calls if any(a.node is node for a in call.arguments)]
    spread = isinstance(above := parent(node), ast.keyword) and above.arg is None
    way = "unpack" if spread else "argument"
    for call in calls:
        if call.old is not None:
            return Context("pass", way, into=call.old)
    for call in calls:
        if call.foreign is not None:
            return Context("escape", way, call.foreign or None)
    if (copier := flow.sites.copier(node)) or spread:
        return Context("escape", way, copier)
    receiver = calls[0].receiver
    boxed = receiver is not None and any(isinstance(value, Box) for value in receiver.values)
    return Context("store", "item" if boxed else way)


def _assigned(flow: Flow, node: ast.AST, statement: ast.Assign | ast.AnnAssign) -> Context:
    targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
    if any(map(flow.sites.is_lost, targets)):
        return Context("escape", "store")
    if write := next(filter(None, map(flow.sites.write_at, targets)), None):
        return Context("pass", "store", into=write)
    return Context("store", _TARGETS.get(type(targets[0]), "name"))


def _returned(flow: Flow, node: ast.AST) -> Context:
    function = flow.functions.get(function_of(node) or node)
    if function is None:
        return Context("escape", "other")
    seen = function.callers or function.wrapper or "return" in function.injected
    if function.exposed is not None or not seen or hides_callers(flow, function):
        return Context("escape", "return", function.exposed or None)
    return Context("store", "return")


def _compared(node: ast.AST, compare: ast.Compare) -> Context:
    if node is compare.comparators[0] and isinstance(compare.ops[0], (ast.In, ast.NotIn)):
        key = compare.left.value if isinstance(compare.left, ast.Constant) else None
        return Context("contains", key if isinstance(key, str) else None)
    sides = (compare.left, *compare.comparators)
    none = any(isinstance(side, ast.Constant) and side.value is None for side in sides)
    return Context("compare", "None" if none else None)
