"""Enums and classes belong to no group, yet must move with the calls that they are given to."""

from __future__ import annotations

import ast

from regraft.api import Project, Site, call_taking, parent
from regraft_gemini.names import calls, short
from regraft_gemini.work import Held, Work

_HOLDERS = (ast.Dict, ast.List, ast.Tuple, ast.Set, ast.ListComp, ast.DictComp, ast.IfExp)


def _has_held_code(project: Project) -> bool:
    return any(
        site.held and site.op != "import" and short(site.symbol) != "configure"
        for site in project.sites
    )


def _takers(project: Project, start: ast.AST) -> list[Site]:
    """The old calls and comparisons that a value reaches, also inside containers."""
    found: list[Site] = []
    places, seen = [start], {start}
    for place in places:
        above, call = parent(place), call_taking(place)
        further = [*project.reaches(place), *([above] if isinstance(above, _HOLDERS) else [])]
        if call is not None and isinstance(call.func, ast.Attribute) and call.func.attr == "append":
            further += [origin.node for origin in project.origins(call.func.value)]
        places += [node for node in further if node not in seen]
        seen.update(further)
        beside = [above.left, *above.comparators] if isinstance(above, ast.Compare) else []
        nodes = [*beside, *([call] if call else [])]
        found += [site for node in nodes if node is not start for site in project.sites_at(node)]
    return [site for site in found if not calls(site, "configure")]


def tie(work: Work) -> None:
    """Join the calls that take this name. If none can be seen, it stays while old code does."""
    site, project = work.site, work.project
    if not project.decide(_has_held_code):
        return
    takers = [other for other in _takers(project, site.node) if other is not site]
    work.joins += takers
    if not takers and not any(other.makes == "model" for other in site.group.sites):
        raise Held("still_in_use")
