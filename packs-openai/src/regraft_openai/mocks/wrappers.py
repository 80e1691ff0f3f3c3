"""The project's own functions that tests replace. What they return is then a canned result."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, is_test


def is_replaced(project: Project, function: ast.AST | None) -> bool:
    name = getattr(function, "name", None)
    if not name or not project.decide(_has_tests):
        return False
    known = project.decide(_answers)
    if name not in known:
        known[name] = _is_patched(project, name)
    return known[name]


def _answers(_: Project) -> dict[str, bool]:
    return {}


def _is_patched(project: Project, name: str) -> bool:
    patched = rf"""(patch|object|setattr)\([^)]*["'.]{name}["']"""
    pattern = re.compile(rf"{patched}|\.{name}( *=[^=]|\.return_value|\.side_effect)")
    modules = map(project.module, filter(is_test, project.mentioning(name)))
    return any(module and pattern.search(project.text(module)) for module in modules)


def _has_tests(project: Project) -> bool:
    return any(map(is_test, project.paths))
