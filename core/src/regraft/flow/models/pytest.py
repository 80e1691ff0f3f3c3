"""pytest fills the parameters of tests, from fixtures of the same name and from `parametrize`."""

from __future__ import annotations

import ast

from regraft.flow.reading.containers import iterate, new_box, unpack
from regraft.flow.solver.graph import Cell
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import FOREIGN, Call, Function, Model, Relay
from regraft.names import spellings
from regraft.source.expressions import last_name, listed_names, text_of
from regraft.source.outline import parent

PREFIX = "pytest."  # Of decorators that call nothing themselves.
PARAMETRIZE = "pytest.mark.parametrize"
IMPORTER = "pytest.importorskip"


def is_test(name: str) -> bool:
    return name.startswith("test")


def shares_fixtures(path: str) -> bool:
    """Whether the tests in and below a file's folder get its fixtures with no import."""
    return path.rpartition("/")[2] == "conftest.py"


def offer_fixture(flow: Flow, function: Function, name: str, decorators: list[str]) -> None:
    if "fixture" in decorators:
        function.injected += ("return",)
        given = function.yields.every if function.yields else function.returns
        flow.link(given, flow.place("fixture", "", name))


def take_fixtures(flow: Flow, function: Function, name: str, decorators: list[str]) -> None:
    if is_test(name) or "fixture" in decorators:
        for parameter in function.positional[bool(function.receiver) :]:
            if parameter not in function.injected:
                flow.link(flow.place("fixture", "", parameter), function.declare(flow)[parameter])


def _parameter_names(decorator: ast.AST) -> list[str]:
    """Those that `@parametrize(names, rows)` fills in the function below it."""
    match decorator, parent(decorator):
        case ast.Call(func, [names, _], keywords), ast.FunctionDef() | ast.AsyncFunctionDef():
            if last_name(func) == "parametrize" and all(k.arg == "ids" for k in keywords):
                return listed_names(names)
    return []


def take_rows(flow: Flow, function: Function, decorator: ast.expr) -> None:
    names, parameters = _parameter_names(decorator), function.declare(flow)
    if not names or not isinstance(decorator, ast.Call):
        return
    written, rows = decorator.args[1], Cell(decorator)
    iterate(flow, written, flow.cells[written], rows, PARAMETRIZE)
    cells = [rows]
    if names[1:] or not text_of(decorator.args[0]):
        unpack(flow, written, rows, cells := [Cell(written) for _ in names], exact=True)
    for name, cell in zip(names, cells, strict=True):
        if name in parameters:
            function.injected += (name,)
            flow.link(cell, parameters[name])


def _parametrize(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """`take_rows` has passed the rows on."""
    if is_known := bool(_parameter_names(call.node)):
        flow.emit(call.out, FOREIGN)
    return is_known


def _row(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """`pytest.param` of one value stands for that value, and of several for their tuple."""
    given = call.positional
    if any(argument.star for argument in given):
        return False
    if len(given) == 1:
        flow.link(given[0].cell, call.out)
        return True
    row = new_box(flow, "tuple", call.node, call.out)
    for position, argument in enumerate(given):
        flow.link(argument.cell, row.slot(flow, position))
    return True


CALLS: dict[str, Model] = {PARAMETRIZE: _parametrize, "pytest.param": _row}


def gets_fixture(flow: Flow, name: str, parameter: Cell) -> bool:
    """Whether one of the project's own fixtures fills a parameter."""
    fixture = flow.known_place("fixture", "", name)
    return fixture is not None and fixture in parameter.sources and bool(fixture.sources)


def may_take_fixtures(scope: ast.AST) -> bool:
    return isinstance(scope, (ast.FunctionDef, ast.AsyncFunctionDef)) and (
        is_test(scope.name) or bool(scope.decorator_list)
    )


def may_use_fixture(data: bytes, name: bytes) -> bool:
    return (b"def test" in data or b"fixture" in data) and spellings.has_word(data, name)


def may_define_fixture(data: bytes, name: bytes) -> bool:
    return b"fixture" in data and spellings.defines(data, name)
