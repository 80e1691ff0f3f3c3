"""The variables, and the project's own objects, that hold an object."""

from __future__ import annotations

import ast
from collections.abc import Collection
from typing import TYPE_CHECKING

from regraft.source.outline import function_of, parent, statement_of
from regraft.toolkit.order import loops_around, places

if TYPE_CHECKING:
    from regraft.api import Project, Site


def gives_another_name(use: Site, variable: ast.expr) -> bool:
    """Whether a use stores the object elsewhere, or finds it in a second variable."""
    project, node = use.project, use.receiver or use.node
    if use.op == "store" and use.member != "argument":
        targets = getattr(use.parent, "targets", None) or [getattr(use.parent, "target", None)]
        return not all(target and _leads_to(project, target, variable) for target in targets)
    if not isinstance(node, ast.Name) or project.same_variable(node, variable):
        return False
    passed = any(isinstance(binding, ast.arg) for binding in project.definitions(node))
    return not passed or function_of(node) is function_of(variable)


def _leads_to(project: Project, target: ast.expr, variable: ast.expr) -> bool:
    """Whether `target` is the variable, or one whose only use is to be assigned to it."""
    reads = project.reads(target) if isinstance(target, ast.Name) else []
    alias = parent(reads[0]) if len(reads) == 1 else None
    return project.same_variable(target, variable) or (
        isinstance(alias, ast.Assign)
        and function_of(alias) is function_of(target)
        and all(project.same_variable(name, variable) for name in alias.targets)
    )


def loops_over_holders(
    project: Project, first: ast.AST | None, second: ast.AST, picks: Collection[ast.AST]
) -> set[ast.AST]:
    """`box` in `for box in boxes`, where both expressions are the `item` that each box keeps."""
    if not isinstance(first, ast.Attribute) or not isinstance(second, ast.Attribute):
        return set()
    if not all(_repeats(project, pick) for pick in picks):
        return set()  # The holders may all keep the same object.
    found: set[ast.AST] = set()
    early, late = places(project, first), places(project, second)
    for body in early.keys() & late.keys():
        holder, *rest = map(_holder, (*early[body], *late[body]))
        if holder and all(project.same_variable(holder, other) for other in rest):
            found.update(filter(_is_loop_target, project.definitions(holder)))
    return found


def _is_loop_target(name: ast.AST) -> bool:
    return name in ast.walk(getattr(statement_of(name), "target", ast.Pass()))


def _repeats(project: Project, pick: ast.AST) -> bool:
    return any(loops_around(at) for found in places(project, pick).values() for at in found)


def _holder(place: ast.AST) -> ast.AST | None:
    """`box` in `box.item`, `box.change()` and `change(box)`."""
    if isinstance(place, ast.Call) and isinstance(place.func, ast.Name) and len(place.args) == 1:
        return place.args[0]
    member = place.func if isinstance(place, ast.Call) else place
    return member.value if isinstance(member, ast.Attribute) else None
