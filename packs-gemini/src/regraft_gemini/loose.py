"""Enums and classes belong to no group, yet must move with the calls that they are given to."""

from __future__ import annotations

import ast
import sys

from regraft.api import Project, Site, call_taking, parent
from regraft_gemini.names import calls, enum_member, short
from regraft_gemini.work import Held, Work

_NEED_NUMBERS = ("builtins.int", "json.dump", "json.dumps", "pickle.dump", "pickle.dumps")
_HOLDERS = (ast.Dict, ast.List, ast.Tuple, ast.Set, ast.ListComp, ast.DictComp, ast.IfExp)


def _has_held_code(project: Project) -> bool:
    return any(
        site.held and site.op != "import" and short(site.symbol) != "configure"
        for site in project.sites
    )


def _places(project: Project, start: ast.AST) -> list[ast.AST]:
    """The expressions that a value reaches, also inside containers."""
    places, seen = [start], {start}
    for place in places:
        above, call = parent(place), call_taking(place)
        further = [*project.reaches(place), *([above] if isinstance(above, _HOLDERS) else [])]
        if call is not None and isinstance(call.func, ast.Attribute) and call.func.attr == "append":
            further += [origin.node for origin in project.origins(call.func.value)]
        if isinstance(above, ast.Subscript) and isinstance(above.ctx, ast.Store):
            further += [origin.node for origin in project.origins(above.value)]
        places += [node for node in further if node not in seen]
        seen.update(further)
    return places


def _takers(project: Project, places: list[ast.AST]) -> list[Site]:
    """The old calls and comparisons among them."""
    found: list[Site] = []
    for place in places:
        above, call = parent(place), call_taking(place)
        beside = [above.left, *above.comparators] if isinstance(above, ast.Compare) else []
        nodes = [node for node in (*beside, call) if node and node is not places[0]]
        found += [site for node in nodes for site in project.sites_at(node)]
    return [site for site in found if not calls(site, "configure")]


def _is_another_library(project: Project, place: ast.AST) -> bool:
    """Whether an enum, or a container of them, is given to code that knows the old class."""
    call = call_taking(place)
    if call is None or project.callees(call) or any(s.op == "call" for s in project.sites_at(call)):
        return False
    name = project.name(call.func) or ""
    package = name.partition(".")[0]
    is_outside = package not in ("", "streamlit", "typing", *sys.stdlib_module_names)
    keyword = getattr(parent(place), "arg", None)
    return (
        is_outside
        or name in _NEED_NUMBERS
        or (not name and keyword == "safety_settings" and not _is_own_class(project, call))
    )


def _is_own_class(project: Project, call: ast.Call) -> bool:
    return any(origin.form == "class" for origin in project.origins(call.func))


def tie(work: Work) -> None:
    """Join the calls that take this name. If none can be seen, it stays while old code does."""
    site, project = work.site, work.project
    is_member, has_held = enum_member(site.symbol), project.decide(_has_held_code)
    places = _places(project, site.node) if is_member or has_held else []
    if is_member and (place := next((p for p in places if _is_another_library(project, p)), None)):
        work.joins += _takers(project, places)
        raise Held("value_escapes", "the code that gets this enum expects the old one", cause=place)
    if not has_held:
        return
    takers = [other for other in _takers(project, places) if other is not site]
    work.joins += takers
    if not takers and not any(other.makes == "model" for other in site.group.sites):
        raise Held("still_in_use")
