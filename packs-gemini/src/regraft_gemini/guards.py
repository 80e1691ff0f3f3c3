"""What the program has already tested, and what it catches."""

from __future__ import annotations

import ast

from regraft.api import Project, function_of, last_name, parent
from regraft_gemini.index import mentions

BROAD = ("builtins.Exception", "builtins.BaseException")


def has_unseen_handlers(project: Project, node: ast.AST) -> bool:
    """Whether a property or a method chosen at run time leads here, in a project with handlers."""
    functions = [function_of(node)] if mentions(project, "except") else []
    seen = set(functions)
    for function in filter(None, functions):
        callers = project.callers(function)
        decorators = [last_name(d) for d in getattr(function, "decorator_list", ())]
        is_method = isinstance(parent(function), ast.ClassDef)
        if is_method and not callers and all("property" in name for name in decorators):
            return True
        further = [f for f in dict.fromkeys(map(function_of, callers)) if f not in seen]
        functions += further
        seen.update(further)
    return False


def same_handlers(project: Project, first: ast.AST, second: ast.AST) -> bool:
    """Whether an error at either place meets the same handlers."""
    return {c.node for c in project.catchers(first)} == {c.node for c in project.catchers(second)}


def is_caught(project: Project, node: ast.AST, *classes: str) -> bool:
    return project.catches(node, *classes)


def is_caught_by_name(project: Project, node: ast.AST, *classes: str) -> bool:
    return project.catches(node, *classes, broadly=False)


def meet_alike(project: Project, node: ast.AST, old: str, *new: str) -> bool:
    """Whether errors of the `new` classes reach the handler that caught the `old` one, if any."""

    def first(name: str) -> int | None:
        bases = (name, "LookupError" * (name == "IndexError"), "Exception", "BaseException")
        wanted = {f"builtins.{base}" for base in bases}
        found = (n for n, c in enumerate(project.catchers(node)) if wanted & set(c.names))
        return next(found, None)

    return first(old) is None or all(first(name) == first(old) for name in new)
