"""The project's own functions that tests replace. What they return is then a canned result."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, is_test

_PATCH = re.compile(r"(?:patch|object|setattr)\(([^)]*)")
_LAST_NAME = re.compile(r"""["'.](\w+)(?=["'])""")
_ASSIGNED = re.compile(r"\.(\w+)(?= *=[^=]|\.return_value|\.side_effect)")


def is_replaced(project: Project, function: ast.AST | None) -> bool:
    return getattr(function, "name", None) in project.decide(_replaced_names)


def _replaced_names(project: Project) -> set[str]:
    found: set[str] = set()
    if not any(map(is_test, project.paths)):
        return found
    # The text is enough, so no test is parsed for this.
    for path, text in project.other_files("*.py").items():
        if is_test(path):
            found.update(_ASSIGNED.findall(text))
            found.update(_LAST_NAME.findall(" ".join(_PATCH.findall(text))))
    return found
