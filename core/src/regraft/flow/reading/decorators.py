"""What a call gives, and who gets its arguments, under the project's own decorators."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.flow.reading.arguments import is_on_class, pass_arguments
from regraft.flow.solver.graph import GLANCE, NEAR, Cell
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import UNKNOWN, Argument, Call, Class, Function, Instance, Stage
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
        _show_arguments(flow, stage.function, wrapper, reads)


def _show_arguments(
    flow: Flow, function: Function, wrapper: Function, mentions: list[ast.Name]
) -> None:
    """A call goes straight to its function, so that those which share a wrapper share no values.

    Its arguments also go to each place where the wrapper does more than hand them on as they came.
    """
    view = Function(wrapper.node, wrapper.outer, function.home)
    view.is_read = view.wrapper = True
    cells = [*view.declare(flow).values()]
    cells += [box.home for box in (view.extra, view.extra_keywords) if box]
    variables = flow.scopes[wrapper.node].variables
    uses = [
        (cell, read)
        for cell in cells
        if isinstance(cell.node, ast.arg)
        for read in variables[cell.node.arg].reads
        if not _is_handed_on(read, wrapper, mentions)
        and _can_be(flow, read, flow.stored[cell.node])
    ]
    for cell, read in uses:
        flow.link(cell, flow.cells[read])
        if function.extra_keywords and cell.node is wrapper.node.args.kwarg:
            # No value moves here, but whoever would rename a key must know that it is seen there.
            flow.filter(function.extra_keywords.home, flow.cells[read], lambda value: None)
    own = []
    if (cls := function.owner) and function.receiver:
        receivers = cls.selves if function.receiver == "self" else cls.classes
        own = [Argument(None, 0, cls.node, receivers)]

    def on_call(call: Call) -> None:
        if result_for(flow, call, function) is function.result:
            unbound = function.receiver == "self" and is_on_class(call)
            arguments = call.arguments if unbound else [*own, *call.arguments]
            pass_arguments(flow, Call(call.node, call.scope, arguments, Cell()), view)

    if uses:
        pass_arguments(flow, Call(function.node, function.outer, own, Cell()), view)
        function.watch_calls(on_call)


def _is_handed_on(read: ast.Name, wrapper: Function, mentions: list[ast.Name]) -> bool:
    """Whether a wrapper gives a parameter to its function in the place where it got it."""
    above = parent(read)
    given = above if isinstance(above, (ast.Starred, ast.keyword)) else read
    if not isinstance(call := parent(given), ast.Call):
        return False
    items: list[ast.AST] = [call.func, *call.args]
    start = next((n + 1 for n, item in enumerate(items) if item in mentions), None)
    if start is None:
        return False
    if isinstance(given, ast.keyword):
        return given.arg in (None, read.id)
    names = wrapper.positional
    place = names.index(read.id) if read.id in names else len(names)
    return items[start + place : start + place + 1] == [given]


def _can_be(flow: Flow, read: ast.Name, parameter: Cell) -> bool:
    """False once the parameter's name has been given another value."""
    cells = [flow.cells[read]]
    for cell in cells:
        if cell.node is None or cell.node is read:
            cells += [source for source in cell.sources if source not in cells]
    return parameter in cells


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
