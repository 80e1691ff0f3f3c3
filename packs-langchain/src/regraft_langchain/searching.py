"""For the rules that must know whether something is written anywhere in a project."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.api import Project


def nodes_near(project: Project, text: str) -> Iterator[ast.AST]:
    """Every node of each file that holds a text."""
    for module in filter(None, map(project.module, project.mentioning(text))):
        yield from ast.walk(module)
