"""While held code keeps both libraries in use, a name must stay with the values it speaks of."""

from __future__ import annotations

import ast

from regraft.api import Project, Rewrite, Site, parent


def stay_with_values(site: Site) -> Rewrite | None:
    """A PyPDF2 object is no instance of pypdf's class, and pypdf's version is not PyPDF2's."""
    project = site.project
    if (held := project.decide(_first_held)) is None:
        return None
    if site.symbol == "PyPDF2.__version__":
        return Rewrite(joins=[held])
    if (tested := _tested(site)) is None:
        return None
    origins = project.origins(tested)
    makers = [made for o in origins if o.form == "old" for made in project.sites_at(o.node)]
    unseen = not makers or any(origin.form == "unknown" for origin in origins)
    return Rewrite(joins=makers + [held] * unseen)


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
