"""`setattr(openai, name, value)`, in a loop over a dict whose keys are all written out."""

from __future__ import annotations

import ast

from regraft.api import (
    Helper,
    Project,
    Rewrite,
    Site,
    ancestors,
    call_taking,
    code,
    edit,
    last_name,
)
from regraft_openai import names
from regraft_openai.settings.client import Clients
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import text_of

_SETTER = Helper(
    "set_openai",
    code(
        '''\
def set_openai(name: str, value: ${typing.Any}) -> None:
    """Set an option that may be named as openai 0.x named it."""
    if name == "api_base":
        name, value = "base_url", f"{value}/"
    setattr(${openai}, name, value or "EMPTY" if name == "api_key" else value)
'''
    ),
)


def rewrite(site: Site) -> Rewrite | None:
    project, call = site.project, call_taking(site.node)
    if site.via != "builtins.setattr" or call is None or len(call.args) != 3:
        return None
    given = _names(project, call.args[1])
    if given is None or call.args[0] is not site.node:
        return None
    settings = {name for name in given if names.area(f"openai.{name}") != "new"}
    if not settings <= {"api_key", "api_base", "organization"}:
        return None
    # Only the module's own client finds them, and a read would not know that they are set.
    survey = project.decide(Survey)
    if project.decide(Clients).builds_any or survey.mode != "plain" or survey.reads("api_base"):
        return None
    if "api_base" not in settings:
        return Rewrite()
    if survey.reads("api_key"):
        return None
    return Rewrite(edit.replace(call.func, _SETTER), edit.remove_item(site.node), rule="endpoint")


def _names(project: Project, node: ast.AST) -> set[str] | None:
    """Every text that `key`, or `f"prefix{key}"`, can be."""
    if isinstance(node, ast.JoinedStr) and len(node.values) == 2:
        prefix, rest = (
            text_of(node.values[0]),
            _names(project, getattr(node.values[1], "value", node.values[1])),
        )
        return {prefix + name for name in rest} if prefix and rest else None
    loop = next((above for above in ancestors(node) if isinstance(above, ast.For)), None)
    if loop is None or project.definitions(node) != getattr(loop.target, "elts", [None])[:1]:
        return None
    method = getattr(loop.iter, "func", None)
    if not isinstance(method, ast.Attribute) or last_name(method) != "items":
        return None
    origins = project.origins(method.value)
    if not all(isinstance(o.node, ast.Dict) and not project.changes(o) for o in origins):
        return None
    keys = [text_of(key) for origin in origins for key in getattr(origin.node, "keys", ())]
    return None if None in keys else set(filter(None, keys))
