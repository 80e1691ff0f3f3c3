"""Where the program's own lists and dicts go, and who looks inside them."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from regraft.source.expressions import call_taking, is_tested
from regraft.source.outline import function_of, parent
from regraft.toolkit.memory import reachable, remembered

if TYPE_CHECKING:
    from regraft.api import Project

_GROWS = ("append", "extend", "insert", "clear", "copy")
_HOLDERS = (ast.Dict, ast.List, ast.Tuple, ast.Set, ast.ListComp, ast.DictComp, ast.IfExp)


@remembered
def places_reached(project: Project, node: ast.AST) -> list[ast.AST]:
    """The expressions that a value reaches, also inside containers."""

    def onward(place: ast.AST) -> Iterator[ast.AST]:
        above, method = parent(place), getattr(call_taking(place), "func", None)
        yield from project.reaches(place)
        yield from [above] if isinstance(above, _HOLDERS) else []
        if isinstance(method, ast.Attribute) and method.attr == "append":
            yield from (origin.node for origin in project.origins(method.value))
        if isinstance(above, ast.Subscript) and isinstance(above.ctx, ast.Store):
            yield from (origin.node for origin in project.origins(above.value))

    return reachable([node], onward)


def is_only_sent(project: Project, node: ast.AST) -> bool:
    """Whether only the old library looks inside a display, so that it can change its form."""
    return _is_only_sent(project, node, set())


def _is_only_sent(project: Project, node: ast.AST, seen: set[ast.AST]) -> bool:
    for place in (node, *project.reaches(node)):
        if place in seen or not isinstance(getattr(place, "ctx", ast.Load()), ast.Load):
            continue
        seen.add(place)
        if isinstance(place, ast.expr) and not _is_handed_on(project, place, seen):
            return False
    return True


def _is_handed_on(project: Project, place: ast.expr, seen: set[ast.AST]) -> bool:
    above = parent(place)
    if is_tested(place) or isinstance(above, (ast.Assign, ast.AnnAssign, ast.IfExp, ast.BoolOp)):
        return True
    if isinstance(above, ast.Return):
        function = function_of(above)
        return function is not None and not project.is_exposed(function)
    if isinstance(above, (ast.List, ast.Tuple, ast.ListComp, ast.Dict, ast.BinOp)):
        return _is_only_sent(project, above, seen)
    if isinstance(above, ast.Starred):
        return isinstance(outer := parent(above), ast.List) and _is_only_sent(project, outer, seen)
    if isinstance(above, ast.AugAssign):
        return _holders_only_send(project, above.target, seen)
    if isinstance(above, ast.Attribute):
        return above.attr in _GROWS
    if isinstance(above, ast.Subscript):
        # An item of a list is followed in its own right. A key of a dict is a look inside.
        return not any(origin.form == "dict" for origin in project.origins(place))
    if isinstance(above, ast.Compare):
        return isinstance(above.ops[0], (ast.Is, ast.IsNot))
    call = call_taking(place)
    if call is None:
        return False
    if isinstance(call.func, ast.Attribute) and call.func.attr in _GROWS:
        return _holders_only_send(project, call.func.value, seen)
    is_old = any(site.op == "call" for site in project.sites_at(call))
    return is_old or bool(project.callees(call)) or project.name(call.func) == "builtins.len"


def _holders_only_send(project: Project, holder: ast.AST, seen: set[ast.AST]) -> bool:
    found = [origin for origin in project.origins(holder) if not origin.is_none]
    return bool(found) and all(
        origin.form == "old"
        or (origin.form == "list" and _is_only_sent(project, origin.node, seen))
        for origin in found
    )
