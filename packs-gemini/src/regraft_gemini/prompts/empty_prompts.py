"""The old SDK refused an empty prompt without a request. The new one sends it."""

from __future__ import annotations

import ast

from regraft.api import (
    Origin,
    Project,
    conditions,
    edit,
    is_known_true,
    is_pure,
    is_simple,
    last_name,
    literal,
    passed_as,
    remembered,
    statement_of,
)
from regraft_gemini.guards import is_caught
from regraft_gemini.prompts.contents import TEXT
from regraft_gemini.prompts.shapes import shape
from regraft_gemini.work import Work, fill


def guard_empty(work: Work, node: ast.expr, error: str, test: str = "not $x") -> None:
    """The old SDK refused an empty prompt without a request, and a handler caught that."""
    project = work.project
    is_lookup = last_name(getattr(node, "func", ast.Pass())) == "get" and is_pure(project, node)
    if not (is_lookup or (isinstance(node, (ast.Name, ast.Attribute)) and is_simple(node))):
        return
    if is_caught(project, node, error) and conditions(node) == [] and _may_be_empty(project, node):
        guard = fill(f'if {test}:\n    raise {error}("The prompt is empty.")', x=project.text(node))
        work.add(edit.insert_before(statement_of(node), guard))


@remembered
def _may_be_empty(project: Project, node: ast.AST, depth: int = 0) -> bool:
    if is_known_true(node):
        return False
    if depth < 4 and (given := passed_as(project, node)):
        return any(_may_be_empty(project, argument, depth + 1) for argument in given)
    return any(_can_be_empty(project, origin) for origin in project.origins(node))


def _can_be_empty(project: Project, origin: Origin) -> bool:
    node = origin.node
    if origin.form == "constant":
        return not literal(node)
    if isinstance(node, (ast.JoinedStr, ast.BinOp, ast.AugAssign)):
        return False
    if isinstance(node, ast.Call) and last_name(node.func) in ("format", "dedent", "dumps"):
        return False
    stripped = getattr(getattr(node, "func", None), "value", None)
    if isinstance(stripped, (ast.JoinedStr, ast.Constant)):
        return last_name(getattr(node, "func", node)) == "join"
    return shape(project, origin) in (*TEXT, "loaded")
