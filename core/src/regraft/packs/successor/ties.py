"""While held code keeps both libraries in use, a name must stay with the values it speaks of."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from regraft.api import Index, Project, Site, ancestors, parent, statement_of


def partners(site: Site) -> list[Site]:
    """The sites that must be rewritten with this one, or not at all."""
    project = site.project
    if (held := project.decide(_first_held)) is None:
        return []
    found = project.decide(_errors_and_uses).get(site, [])
    if "__version__" in (site.symbol or "").split("."):
        return [*found, held]
    if site.op != "read" or not site.symbol or (tested := _tested(site)) is None:
        return found
    # An old object is no instance of the new class.
    origins = project.origins(tested)
    makers = [made for o in origins if o.form == "old" for made in project.sites_at(o.node)]
    is_unseen = not makers or any(origin.form == "unknown" for origin in origins)
    return [*found, *makers, *([held] if is_unseen else [])]


def _errors_and_uses(project: Project) -> dict[Site, list[Site]]:
    """Each named error with the uses that it is caught around, and the other way about.

    Code that stays on the old library raises its errors, which a handler of the new ones misses.
    """
    found: dict[Site, list[Site]] = {}
    if named := Index((s for s in project.sites if (s.symbol or "").endswith("Error")), _catcher):
        uses = (s for s in project.sites if s.op == "call" or (s.kind and s.op != "store"))
        for use in {(s.group, statement_of(s.node)): s for s in uses}.values():
            found[use] = named.under(catcher.node for catcher in project.catchers(use.node))
            for error in found[use]:
                found.setdefault(error, []).append(use)
    return found


def _catcher(error: Site) -> Iterable[ast.AST]:
    holders = (ast.excepthandler, ast.withitem, ast.stmt)
    return [node for node in (error.node, *ancestors(error.node)) if isinstance(node, holders)][:1]


def _first_held(project: Project) -> Site | None:
    return next((site for site in project.sites if site.held and site.op != "import"), None)


def _tested(site: Site) -> ast.expr | None:
    """`value` in `isinstance(value, Class)` or `type(value) is Class`."""
    name = site.project.name
    given = site.node
    while isinstance(above := parent(given), (ast.Tuple, ast.BinOp)):
        given = above
    match above:
        case ast.Call(func, [value, _]) if value is not given:
            return value if name(func) == "builtins.isinstance" else None
        case ast.Compare(left=ast.Call(func, [value])):
            return value if name(func) == "builtins.type" else None
    return None
