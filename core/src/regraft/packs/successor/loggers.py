"""Loggers and warning filters go by the package's name. Programs use that to silence it."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.api import Edit, Project, last_name, string_keys, text_of
from regraft.toolkit.mocks.writing import respell

_SIGNS = ("getLogger", "loggers", "filterwarnings")


def renamed(project: Project, old: str, new: str) -> Iterator[Edit]:
    quoted = {*project.mentioning(f'"{old}'), *project.mentioning(f"'{old}")}
    paths = sorted(quoted & {path for sign in _SIGNS for path in project.mentioning(sign)})
    modules = filter(None, map(project.module, paths))
    nodes = (node for module in modules for node in ast.walk(module))
    given = (name for node in nodes for name in _names_given(project, node))
    for origin in dict.fromkeys(origin.node for name in given for origin in project.origins(name)):
        text = text_of(origin) or ""
        if f"{text}.".startswith(f"{old}.") and not project.sites_at(origin):
            yield respell(project, origin, new + text.removeprefix(old))


def _names_given(project: Project, node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.Dict):  # As `dictConfig` takes them.
        loggers = (string_keys(node) or {}).get("loggers")
        return [key for key in getattr(loggers, "keys", ()) if key]
    if not isinstance(node, ast.Call) or last_name(node.func) not in _SIGNS:
        return []
    if project.name(node.func) == "logging.getLogger":
        return node.args
    return [keyword.value for keyword in node.keywords if keyword.arg == "module"]
