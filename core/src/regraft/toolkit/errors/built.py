"""Errors of the old classes that the project makes itself."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from regraft.source.expressions import last_name, text_of
from regraft.source.outline import parent
from regraft.toolkit.mocks.syntax import test_around
from regraft.toolkit.syntax import assigned_to

if TYPE_CHECKING:
    from regraft.api import Project, Site


def builds_an_error(site: Site) -> bool:
    """A call of a class, or a bare class that `raise` or a mock will call."""
    target = last_name(assigned_to(site.node)) or getattr(site.parent, "arg", None)
    is_bare = isinstance(site.parent, ast.Raise) or target == "side_effect"
    return site.op == "call" or (site.op == "read" and is_bare)


def gives_its_base_details(project: Project, cls: ast.AST) -> bool:
    """Whether a subclass gives the constructor of its base more than a message."""
    if not isinstance(cls, ast.ClassDef):
        return False
    if any(getattr(node, "name", "") == "__init__" for node in cls.body):
        calls = _calls_of("__init__", cls)
    else:
        trees = filter(None, map(project.module, project.mentioning(cls.name)))
        named = (call for tree in trees for call in _calls_of(cls.name, tree))
        calls = [call for call in named if not _is_a_namesake(project, call.func, cls)]
    return any(len(call.args) > 1 or any(k.arg for k in call.keywords) for call in calls)


def _calls_of(name: str, tree: ast.AST) -> list[ast.Call]:
    return [n for n in ast.walk(tree) if isinstance(n, ast.Call) and last_name(n.func) == name]


def _is_a_namesake(project: Project, callee: ast.AST, cls: ast.AST) -> bool:
    nodes = (origin.node for origin in project.origins(callee))
    return all(isinstance(node, ast.ClassDef) and node is not cls for node in nodes)


def is_expected_back(project: Project, message: ast.AST, new_text: str) -> bool:
    """Whether a test repeats a message, or a part of one, that an error with `new_text` lacks."""
    text = text_of(project.constant(message))
    if not text or text in new_text:
        return False
    nodes = (node for node in ast.walk(test_around(message)) if node is not message)
    said = (text_of(node) or "" for node in nodes if not isinstance(parent(node), ast.Expr))
    return any(
        (text in other or (len(other) > 3 and other in text)) and other not in new_text
        for other in said
    )
