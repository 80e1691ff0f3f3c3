"""The `except` clauses that an exception raised at some node would meet."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from regraft.flow.analysis import Analysis
from regraft.flow.models import concurrency
from regraft.flow.queries.origins import external_name
from regraft.flow.search.unknowns import is_cut
from regraft.flow.solver.graph import GLANCE, NEAR, Cell
from regraft.flow.solver.tracing import downstream, starts
from regraft.flow.solver.values import Box, Call, Class, External, Function
from regraft.source.expressions import call_taking, last_name
from regraft.source.outline import COMPREHENSIONS, FUNCTIONS, ancestors, parent, statement_of

_GATHER_CATCHES = concurrency.GATHER_CATCHES.encode()
_READS = (ast.Name, ast.Attribute, ast.Subscript, ast.Call)
_ANYTHING = ("builtins.BaseException",)


class Handler(NamedTuple):
    """One `except` clause. `names` has "builtins.BaseException" for a bare one, and "" for a
    class that is the project's own or unknown. `distance` counts the calls in between."""

    node: ast.ExceptHandler
    names: tuple[str, ...]
    distance: int


class Handlers:
    """Remembers what lies around each call, as many sites share their callers."""

    def __init__(self, flow: Analysis) -> None:
        self.flow = flow
        self._local: dict[ast.AST, tuple[list[Handler], ast.AST | None]] = {}
        self._places: dict[ast.AST, list[ast.AST]] = {}
        self._above: dict[ast.AST, list[Handler]] = {}
        self._gathers: dict[ast.AST, ast.ExceptHandler] = {}

    def around(self, node: ast.AST) -> list[Handler]:
        """Innermost first, then those around each visible caller, and so on."""
        own, function = self._in_function(node)
        found: dict[ast.AST, Handler] = {}
        for handler in (*own, *(self._around_callers(function) if function else ())):
            found.setdefault(handler.node, handler)
        return list(found.values())

    def _around_callers(self, start: ast.AST) -> list[Handler]:
        if start not in self._above:
            found: dict[ast.AST, Handler] = {}
            queue, visited = [(start, 1)], {start}
            for function, distance in queue:
                for place in self._raising_places(function):
                    own, above = self._in_function(place)
                    for node, names, further in own:
                        found.setdefault(node, Handler(node, names, distance + further))
                    if above is not None and above not in visited:
                        visited.add(above)
                        queue.append((above, distance + 1))
            # Callers that were too dear to find may catch anything.
            for function, distance in queue:
                if (known := self.flow.functions.get(function)) and is_cut(self.flow, known.home):
                    clause = _clause_for(function)
                    found[clause] = Handler(clause, _ANYTHING, max(distance, queue[-1][1]))
                    break
            self._above[start] = list(found.values())
        return self._above[start]

    def _raising_places(self, node: ast.AST) -> list[ast.AST]:
        if node not in self._places:
            flow, function = self.flow, self.flow.function(node)
            calls = list(function.callers) if function else []
            places = [p for c in calls if function for p in _raises_at(flow, function, c)]
            self._places[node] = [*places, *(_handed_over_at(flow, function) if function else ())]
        return self._places[node]

    def _in_function(self, start: ast.AST) -> tuple[list[Handler], ast.AST | None]:
        """The handlers around a node as far as its function goes, and that function."""
        if start not in self._local:
            flow, node = self.flow, start
            found: list[Handler] = []
            function = None
            for above in ancestors(node):
                if isinstance(above, (ast.Try, ast.TryStar)) and node in above.body:
                    found += [Handler(c, caught(flow, c), 0) for c in above.handlers]
                elif isinstance(above, (ast.With, ast.AsyncWith)) and node in above.body:
                    found += [Handler(c, caught(flow, c), 1) for c in _in_managers(flow, above)]
                elif isinstance(above, FUNCTIONS) and (
                    isinstance(node, ast.stmt) or node is above.body
                ):
                    function = above
                    break
                node = above
            self._local[start] = [*self._gathered(start), *found], function
        return self._local[start]

    def _gathered(self, node: ast.AST) -> Iterator[Handler]:
        """`gather(..., return_exceptions=True)` catches, and so does `future.exception()`."""
        flow = self.flow
        if asked := concurrency.asks_for_error(node):
            yield Handler(self._gathers.setdefault(asked, _clause_for(asked)), _ANYTHING, 0)
        if not flow.sources.tree.holding(_GATHER_CATCHES) or not _is_awaitable(node):
            return
        flow.read_around(node)
        cell = flow.cells.get(node)
        cells = [flow.onward(cell)] if cell else []
        for current in cells:
            for reached in downstream(flow, current):
                if isinstance(reached.owner, Cell) and reached.owner not in cells:
                    cells.append(reached.owner)  # A list of tasks.
                above = parent(reached.node) if reached.node else None
                call = parent(above) if isinstance(above, ast.Starred) else above
                if call is None or not concurrency.returns_exceptions(call):
                    continue
                if external_name(flow, getattr(call, "func", call)) == concurrency.GATHER:
                    clause = self._gathers.setdefault(call, _clause_for(call))
                    yield Handler(clause, _ANYTHING, 0)


def _is_awaitable(node: ast.AST) -> bool:
    """Whether a call's result may be kept for later, and is not awaited or used on the spot."""
    keepers = (ast.Call, ast.Starred, ast.Assign, ast.List, ast.Tuple, ast.Return, *COMPREHENSIONS)
    return isinstance(node, ast.Call) and isinstance(parent(node), keepers)


def _clause_for(place: ast.AST) -> ast.ExceptHandler:
    """A bare `except` that is in no file. It stands at `place`, and does nothing."""
    clause = ast.ExceptHandler(None, None, [ast.Pass()])
    statement = ast.Try([ast.Pass()], [clause], [], [])
    for node, above in (
        (statement, parent(statement_of(place))),
        (clause, statement),
        (statement.body[0], statement),
        (clause.body[0], clause),
    ):
        ast.copy_location(node, place).__dict__["parent"] = above
    return clause


def _raises_at(flow: Analysis, function: Function, call: Call) -> list[ast.AST]:
    """A generator, a coroutine, a future or a lazy `map` raises where it is read."""
    via = (call.via or "").rpartition(" ")[2]
    is_coroutine = isinstance(function.node, ast.AsyncFunctionDef) or "thread" in via
    if function.yields or via in concurrency.EXECUTORS or via.endswith("map"):
        return _with_reads(flow, call.node)
    last: ast.AST = call.node
    while (taker := call_taking(last)) and last_name(taker.func) in concurrency.HAND_ON:
        last = taker
    is_awaited = isinstance(parent(last), ast.Await) or (taker and last_name(taker.func) == "run")
    if is_awaited or not is_coroutine:
        return [call.node]
    places = [call.node, *_with_reads(flow, last)]
    if isinstance(display := parent(last), (ast.List, ast.Tuple, ast.Set, *COMPREHENSIONS)):
        places += _with_reads(flow, display)
    elif taker and isinstance(taker.func, ast.Attribute) and taker.func.attr in ("append", "add"):
        boxes = flow.values(taker.func.value, GLANCE)
        for box in (v for v in list(boxes.values if boxes else ()) if isinstance(v, Box)):
            places += _with_reads(flow, box.node)
    return places


def _with_reads(flow: Analysis, node: ast.AST) -> list[ast.AST]:
    """An expression, and those that its value goes on to."""
    if node not in flow.cells:
        return [node]
    reads = (cell.node for cell in downstream(flow, flow.onward(flow.cells[node])))
    later = (read for read in reads if isinstance(read, _READS) and read is not node)
    return [node, *(read for read in later if read in flow.cells)]


def _handed_over_at(flow: Analysis, function: Function) -> Iterator[ast.AST]:
    """Another library calls it, most likely while it has it or when its result is asked for."""
    for cell in downstream(flow, function.home) if function.exposed is not None else ():
        taker = call_taking(cell.node) if isinstance(cell.node, ast.expr) else None
        if taker in flow.calls and taker and flow.calls[taker].foreign is not None:
            yield from _with_reads(flow, taker)


def _in_managers(
    flow: Analysis, statement: ast.With | ast.AsyncWith
) -> Iterator[ast.ExceptHandler]:
    """The clauses around the `yield` of the project's own context managers."""
    for item in statement.items:
        callee = flow.values(getattr(item.context_expr, "func", item), GLANCE)
        for value in list(callee.values) if callee else ():
            for inner in (
                ast.walk(value.node) if isinstance(value, Function) and value.yields else ()
            ):
                if isinstance(inner, ast.Try) and any(map(_yields, inner.body)):
                    yield from inner.handlers


def _yields(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Yield) for node in ast.walk(statement))


def caught(flow: Analysis, clause: ast.ExceptHandler) -> tuple[str, ...]:
    if clause.type is None:
        return _ANYTHING
    cell = flow.values(clause.type, NEAR)
    values = [value for _, value in starts(cell)] if cell else []
    for value in values:
        if isinstance(value, Box):
            inner = starts(flow.complete(value.every, NEAR))
            values += [found for _, found in inner if found not in values]
    names = [
        (value.symbol.name if value.symbol else value.name) if isinstance(value, External) else ""
        for value in values
        if isinstance(value, (External, Class))
    ]
    return tuple(dict.fromkeys(names)) or ("",)
