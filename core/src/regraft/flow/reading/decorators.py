"""What a call gives once the project's own decorators have wrapped its function."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.flow.solver.graph import GLANCE, NEAR, Cell
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import UNKNOWN, Call, Class, Function, Instance, Stage
from regraft.source.expressions import last_name
from regraft.source.outline import contains, parent

_PASSING = (ast.Name, ast.Await, ast.IfExp, ast.BoolOp, ast.NamedExpr)
_DESCRIBING = ("wraps", "update_wrapper", "iscoroutinefunction", "signature", "callable")


def result_for(flow: Flow, call: Call, function: Function) -> Cell:
    """A decorator's own call of the function gets the result from before that decorator."""
    for stage in function.stages:
        if any(contains(decorator, call.node) for decorator in stage.inside):
            return stage.before
    return function.result


def resolve(flow: Flow, stage: Stage) -> None:
    """Connect the stage once the decorator, and the wrapper that it returns, are known."""
    if not stage.decided:
        stage.decided = True
        flow.want(flow.cells[stage.node], NEAR)
        flow.agenda.decisions.append(lambda: _find_wrappers(flow, stage))


def _find_wrappers(flow: Flow, stage: Stage) -> None:
    values = flow.cells[stage.node].values
    decorators = [value for value in values if isinstance(value, Function)]
    if not decorators:
        flow.link(stage.before, stage.after)
    if any(isinstance(value, (Class, Instance)) for value in values):
        flow.emit(stage.after, UNKNOWN)
    for decorator in decorators:
        flow.want(decorator.returns, GLANCE)
    for decorator in decorators:
        flow.agenda.decisions.append(lambda found=decorator: _connect(flow, stage, found))  # type: ignore[misc]


def _connect(flow: Flow, stage: Stage, decorator: Function) -> None:
    """One wrapper serves many functions. Each gets its own results back, not all of theirs."""
    wrappers = [
        value
        for value in decorator.returns.values
        if isinstance(value, Function) and value.outer.function is decorator
    ]
    if decorator.node not in flow.scopes:  # It was too dear to read.
        flow.link(stage.before, stage.after)
        flow.emit(stage.after, UNKNOWN)
        return
    given = next(iter(decorator.positional[bool(decorator.receiver) :]), None)
    variable = flow.scopes[decorator.node].variables.get(given or "")
    reads = variable.reads if variable else []
    calls = {above for read in reads if getattr(above := parent(read), "func", None) is read}
    handed_on = any(parent(read) not in calls and not _only_describes(read) for read in reads)
    if handed_on or not wrappers:
        flow.link(stage.before, stage.after)
    if not wrappers and not any(isinstance(parent(read), ast.Return) for read in reads):
        flow.emit(stage.after, UNKNOWN)
    for wrapper in wrappers:
        for cell in _results(wrapper):
            flow.link(stage.before if cell.node in calls else cell, stage.after)


def _only_describes(read: ast.Name) -> bool:
    above = parent(read)
    if isinstance(above, ast.Call):
        return last_name(above.func) in _DESCRIBING
    return isinstance(above, (ast.Attribute, ast.Compare, ast.FormattedValue))


def _results(wrapper: Function) -> Iterator[Cell]:
    """The expressions whose values a wrapper returns, traced back through its own variables."""
    cells = list(wrapper.returns.sources)
    seen = set(cells)
    for cell in cells:
        passing = cell.node is None or isinstance(cell.node, _PASSING)
        if passing and cell.sources and cell.owner is None and not (cell.initial or cell.base):
            cells += [source for source in cell.sources if source not in seen]
            seen.update(cell.sources)
        else:
            yield cell
