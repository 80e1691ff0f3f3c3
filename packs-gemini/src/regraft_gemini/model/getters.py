"""`get_model().generate_content(...)`: the getter may set the key, so it must run before the client
is asked for. In the new call it would be an argument, and run after."""

from __future__ import annotations

import ast

from regraft.api import (
    Project,
    Site,
    Value,
    conditions,
    contains,
    effects,
    function_of,
    functions_run_by,
    last_name,
    start_of,
    statement_of,
)
from regraft_gemini.index import calls_of


def getters(call: Site, receiver: ast.expr) -> list[ast.AST]:
    """The project's functions and properties that evaluating the receiver runs."""
    project, nodes = call.project, list(ast.walk(receiver))
    found = [f for node in nodes if isinstance(node, ast.Call) for f in project.callees(node)]
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return found + [f for f in Value.used_at(call).decide(_properties) if f.name in attributes]


def _properties(family: Value) -> list[ast.FunctionDef]:
    returns = (use for use in family.uses if (use.op, use.member) == ("store", "return"))
    return [
        function
        for use in returns
        if isinstance(function := function_of(use.node), ast.FunctionDef)
        if any("property" in last_name(decorator) for decorator in function.decorator_list)
    ]


def can_go_first(call: Site, receiver: ast.expr) -> bool:
    """Whether the receiver can be given a name just before its statement."""
    earlier = (e for e in effects(statement_of(receiver)) if start_of(e) < start_of(receiver))
    return (
        contains(call.node, receiver)
        and conditions(receiver) == []
        and all(contains(effect, receiver) for effect in earlier)
    )


def sets_the_key(project: Project, functions: list[ast.AST]) -> bool:
    return bool(functions) and not project.decide(_setting).isdisjoint(
        functions_run_by(project, functions)
    )


def _setting(project: Project) -> set[ast.AST | None]:
    return {function_of(site.node) for site in calls_of(project, "configure")}
