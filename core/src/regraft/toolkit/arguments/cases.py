"""Which of a keyword's cases in `pack.yaml` applies to an argument."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from regraft.api.answers import Hold
from regraft.source.expressions import is_simple
from regraft.toolkit.facts import is_text, may_be_none

if TYPE_CHECKING:
    from regraft.api import Method, Origin, Project
    from regraft.packs.schema import KeywordCase


def case_for(project: Project, method: Method, keyword: str, value: ast.AST) -> KeywordCase:
    """The first that fits. It holds the call if that one refuses, or if none fits."""
    cases = method.keywords.get(keyword, [{}])
    case = next((case for case in cases if _fits(project, case, value)), None)
    if case is None:
        message = f"this value of {keyword} has no known counterpart"
        raise Hold("unsupported_argument", message, cause=value)
    if "refuse" in case:
        raise Hold(case["refuse"], cause=value)
    return case


def _fits(project: Project, case: KeywordCase, value: ast.AST) -> bool:
    if case.get("value", "").count("$value") > 1 and not is_simple(value):
        return False
    if "equals" in case and not _is_one_of(value, case["equals"]):
        return False
    if "type" in case and not _is_of_type(project, value, case["type"]):
        return False
    if "may_be" not in case or (None in case["may_be"] and may_be_none(project, value)):
        return True
    return any(_is_one_of(origin.node, case["may_be"]) for origin in project.origins(value))


def _is_one_of(node: ast.AST, values: list[str | int | float | bool | None]) -> bool:
    return isinstance(node, ast.Constant) and node.value in values


def _is_of_type(project: Project, value: ast.AST, name: str) -> bool:
    if name == "str":
        return is_text(project, value)
    return all(_type_of(origin) == name for origin in project.origins(value))


def _type_of(origin: Origin) -> str:
    if isinstance(origin.node, ast.Constant):
        return type(origin.node.value).__name__
    return (
        (origin.name or "").removeprefix("builtins.") if origin.form == "foreign" else origin.form
    )
