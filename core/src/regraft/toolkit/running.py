"""What running an expression or a function does, and what leads to it."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import TYPE_CHECKING

from regraft.source.expressions import effects, is_loop, last_name
from regraft.source.outline import (
    ancestors,
    block_of,
    function_of,
    module_of,
    parent,
    start_of,
    statement_of,
)
from regraft.toolkit.memory import reachable
from regraft.toolkit.syntax import assigned_value

if TYPE_CHECKING:
    from regraft.api import Project

_LOOKUPS = ("getenv", "get", "strip", "str", "dict", "config", "time", "get_secret_value")
_ACTIVE = (ast.Await, ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.comprehension, ast.Starred)
_PURE = {f"builtins.{name}" for name in ("abs", "bool", "float", "int", "len", "round", "str")}


def is_inert(project: Project, node: ast.AST) -> bool:
    """Whether an argument only computes a value, so that it can be dropped, repeated or moved."""
    return all(
        project.name(part.func) in _PURE
        if isinstance(part, ast.Call)
        else not isinstance(part, _ACTIVE)
        for part in ast.walk(node)
    )


def is_pure(project: Project, node: ast.AST) -> bool:
    """Whether an expression does nothing but look values up."""
    return all(
        isinstance(part, ast.Call)
        and last_name(part.func) in _LOOKUPS
        and not project.callees(part)
        for part in effects(node)
    )


def functions_run_by(project: Project, functions: Iterable[ast.AST]) -> set[ast.AST]:
    """These functions, and the project's own that they call, directly or not."""

    def callees(function: ast.AST) -> Iterator[ast.AST]:
        for node in ast.walk(function):
            yield from project.callees(node) if isinstance(node, ast.Call) else ()

    return set(reachable(functions, callees))


def leading_to(project: Project, nodes: Iterable[ast.AST]) -> list[ast.AST]:
    """These nodes, and the calls of the functions that hold them, directly or not."""
    places, seen = list(nodes), set()
    for place in places:
        if (function := function_of(place)) is not None and function not in seen:
            seen.add(function)
            places += project.callers(function)
    return places


def may_repeat(node: ast.AST) -> bool:
    """Whether a node stands in a function or a loop, and so can run more than once."""
    return function_of(node) is not None or any(map(is_loop, ancestors(node)))


def runs_on_import(project: Project, node: ast.AST) -> list[ast.stmt]:
    """The statements outside any function that can lead to a node."""
    return [statement_of(n) for n in leading_to(project, [node]) if function_of(n) is None]


def keeps_its_value(project: Project, node: ast.expr, until: ast.AST) -> bool:
    """Whether an expression can be written again at `until`, further down its function."""
    parts = [part for part in ast.walk(node) if isinstance(part, (ast.Name, ast.Attribute))]
    start, scope = start_of(statement_of(node)), function_of(node) or module_of(node)
    later = [n for n in ast.walk(scope) if isinstance(n, ast.expr) and start_of(n) >= start]
    between = (n for n in later if isinstance(n, ast.Call) and start_of(n) < start_of(until))
    run = functions_run_by(project, [f for call in between for f in project.callees(call)])
    changes = [n for function in run for n in ast.walk(function) if isinstance(n, ast.Attribute)]
    declared = (n for function in run for n in ast.walk(function) if isinstance(n, ast.Global))
    changed = {(False, name) for statement in declared for name in statement.names}
    for other in (*later, *changes):
        if isinstance(getattr(other, "ctx", None), (ast.Store, ast.Del)):
            changed.add(_place(other.value if isinstance(other, ast.Subscript) else other))
    return is_pure(project, node) and changed.isdisjoint(map(_place, parts))


def _place(node: ast.AST) -> tuple[bool, str]:
    """Any attribute of one name may be the same, but no variable is."""
    return isinstance(node, ast.Attribute), last_name(node)


def attributes_given(project: Project, name: ast.AST) -> list[ast.AST]:
    """The targets of a run of `name.field = value` lines that are the first uses of a variable.

    The object could as well be built, with those values, where the run ends.
    """
    reads, block = project.reads(name), block_of(statement_of(name))
    targets = list(takewhile(assigned_value, filter(None, map(parent, reads))))
    lines = [statement_of(target) for target in targets]
    if not lines or lines[0] not in block or len(project.definitions(name)) > 1:
        return []
    fields = {target.attr for target in targets if isinstance(target, ast.Attribute)}
    inside = {part for line in lines for part in ast.walk(getattr(line, "value", line))}
    is_run = block[block.index(lines[0]) :][: len(lines)] == lines
    return targets if is_run and len(fields) == len(targets) and inside.isdisjoint(reads) else []
