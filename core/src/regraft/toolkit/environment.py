"""The environment variables that a project reads, sets or names."""

from __future__ import annotations

import ast
import re
from typing import TYPE_CHECKING

from regraft.flow.models import streamlit
from regraft.source.expressions import text_of
from regraft.toolkit.memory import remembered
from regraft.toolkit.syntax import is_none

if TYPE_CHECKING:
    from regraft.api import Project

SETTING_TABLES = ("os.environ", streamlit.SECRETS)
VARIABLE_READERS = ("os.getenv", "os.environ.get")


def variable_read(project: Project, node: ast.AST) -> str | None:
    """`NAME` in `os.getenv("NAME")` or `os.environ["NAME"]`. Empty if the name is computed."""
    if isinstance(node, ast.Call) and node.args and project.name(node.func) in VARIABLE_READERS:
        return text_of(node.args[0]) or ""
    if isinstance(node, ast.Subscript) and project.name(node.value) == "os.environ":
        return text_of(node.slice) or ""
    return None


def default_of(read: ast.AST) -> ast.expr | None:
    """The second argument of `os.getenv`, unless it is None."""
    if not isinstance(read, ast.Call):
        return None
    given = [*read.args[1:], *(keyword.value for keyword in read.keywords)]
    return given[0] if given and not is_none(given[0]) else None


@remembered
def names_variable(project: Project, name: str, pattern: str = "") -> bool:
    """Whether the code, or a file that can set its environment, has this word.

    With a `pattern`, a file that holds `name` must match that regular expression instead.
    """
    search = re.compile(pattern or rf"\b{re.escape(name)}\b").search
    if any(name in text and search(text) for text in project.decide(_configuration)):
        return True
    modules = map(project.module, project.mentioning(name))
    return any(module is None or search(project.text(module)) for module in modules)


def _configuration(project: Project) -> list[str]:
    return list(project.other_files().values())
