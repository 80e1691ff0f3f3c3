"""`getargspec` gave four things, and `getfullargspec` gives seven."""

from __future__ import annotations

import ast

from regraft.api import Hold, Site, assigned_to, edit, final_uses, literal, parent, rule
from regraft_stdlib.branches import is_for_older_pythons

_ADVICE = "Use `getfullargspec`, whose first four items are the same."


@rule("earlier", call="inspect.getargspec", also=True)
def first_four(site: Site) -> None:
    for use in () if is_for_older_pythons(site) else final_uses(site.project, site.node):
        above = parent(use)
        if isinstance(above, ast.Attribute) and above.attr == "keywords":
            site.add(edit.rename_member(above, "varkw"))
        elif isinstance(assigned_to(use), ast.Tuple):
            site.wrap(use, "$x[:4]")
        elif not _reads_a_part(above):
            raise Hold("removed_from_python", advice=_ADVICE, cause=use)


def _reads_a_part(node: ast.AST | None) -> bool:
    if isinstance(node, ast.Subscript):
        return literal(getattr(node.slice, "upper", node.slice)) in range(5)
    return isinstance(node, ast.Attribute) and node.attr in ("args", "varargs", "defaults")
