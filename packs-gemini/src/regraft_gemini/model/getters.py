"""`get_model().generate_content(...)`: the getter may set the key, so it must run before the client
is asked for. In the new call it would be an argument, and run after."""

from __future__ import annotations

import ast

from regraft.api import (
    Site,
    Value,
    conditions,
    contains,
    effects,
    function_of,
    last_name,
    start_of,
    statement_of,
)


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
