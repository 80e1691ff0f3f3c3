"""pytest hands a fixture's value to each test and fixture with a parameter of its name."""

from __future__ import annotations

import ast

from regraft.flow.solver.graph import Cell
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import Function
from regraft.names import spellings

PREFIX = "pytest."  # Of decorators that call nothing themselves.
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
