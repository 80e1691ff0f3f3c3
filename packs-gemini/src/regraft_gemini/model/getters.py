"""`get_model().generate_content(...)`: the getter may set the key, so it must run before the client
is asked for. In the new call it would be an argument, and run after."""

from __future__ import annotations

import ast

from regraft.api import (
    Project,
    Site,
    contains,
    effects,
    function_of,
    last_name,
    start_of,
    statement_of,
)
from regraft_gemini.families import used_at
from regraft_gemini.names import calls
from regraft_gemini.syntax import conditions, functions_run_by


def getters(call: Site, receiver: ast.expr) -> list[ast.AST]:
    """The project's functions and properties that evaluating the receiver runs."""
    project, nodes = call.project, list(ast.walk(receiver))
    found = [f for node in nodes if isinstance(node, ast.Call) for f in project.callees(node)]
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    for use in used_at(call).uses:
        function = function_of(use.node) if (use.op, use.member) == ("store", "return") else None
        if isinstance(function, ast.FunctionDef) and function.name in attributes:
            is_property = any("property" in last_name(d) for d in function.decorator_list)
            found += [function] if is_property else []
    return found


def can_go_first(call: Site, receiver: ast.expr) -> bool:
    """Whether the receiver can be given a name just before its statement."""
    earlier = (e for e in effects(statement_of(receiver)) if start_of(e) < start_of(receiver))
    return (
        contains(call.node, receiver)
        and conditions(receiver) == []
        and all(contains(effect, receiver) for effect in earlier)
    )


def sets_the_key(project: Project, functions: list[ast.AST]) -> bool:
    setting = {function_of(site.node) for site in project.sites if calls(site, "configure")}
    return not setting.isdisjoint(functions_run_by(project, functions))
