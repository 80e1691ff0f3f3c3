"""Enums and classes belong to no group, yet must suit the calls that they are given to."""

from __future__ import annotations

import ast
import sys

from regraft.api import (
    Hold,
    Import,
    Project,
    Site,
    call_taking,
    edit,
    last_name,
    parent,
    places_reached,
)
from regraft_gemini.names import ENUMS, calls, enum_member, short

# It offers the enums that its own classes take, whichever SDK it stands on.
_LANGCHAIN = "langchain_google_genai"
_OF_LANGCHAIN = ("HarmCategory", "HarmBlockThreshold")
_NEED_NUMBERS = ("builtins.int", "json.dump", "json.dumps")
_PICKLES = ("pickle.dump", "pickle.dumps")


def rewrite(site: Site) -> bool:
    """Give another library the enum member that it expects. False if no other gets this one."""
    member = enum_member(site.symbol)
    if member is None or not (others := _other_libraries(site)):
        return False
    (enum, name), takers = member, _takers(site)
    is_a_number = others.keys() <= set(_NEED_NUMBERS) and name in ENUMS[enum]
    if others.keys() == {_LANGCHAIN} and enum in _OF_LANGCHAIN and not takers:
        if any(map(library_for_import, site.imports[:1])):
            site.add(edit.rename(site.node, f"{_LANGCHAIN}.{enum}.{name}"))
        else:
            site.add(edit.replace(site.node, Import(_LANGCHAIN, enum), f".{name}"))
    elif is_a_number and not takers and not _is_read(site):
        site.add(edit.replace(site.node, str(ENUMS[enum][name])))
    else:
        message = "the code that gets this enum expects the old one"
        raise Hold("value_escapes", message, cause=next(iter(others.values())), joins=takers)
    return True


def library_for_import(site: Site) -> str | None:
    """LangChain, for the import of an enum whose every use goes there."""
    if short(site.symbol) not in _OF_LANGCHAIN:
        return None
    uses = [u for u in site.project.sites_in(site.path) if u.op == "read" and site in u.imports]
    is_theirs = all(_other_libraries(u).keys() == {_LANGCHAIN} and not _takers(u) for u in uses)
    return _LANGCHAIN if uses and is_theirs else None


def move_with_its_takers(site: Site) -> None:
    """A name moves with the calls that take it. If none can be seen, it stays with held code."""
    if not site.project.decide(has_held_code):
        return
    takers = [other for other in _takers(site) if other is not site]
    if not takers and not any(
        other.makes == "model" and other.op == "call" for other in site.group.sites
    ):
        raise Hold("still_in_use")


def has_held_code(project: Project) -> bool:
    held = (site for site in project.sites if site.held and site.op != "import")
    return any(short(site.symbol) != "configure" for site in held)


def _takers(site: Site) -> list[Site]:
    """The old calls and comparisons that get the value."""
    found: list[Site] = []
    for place in places_reached(site.project, site.node):
        above, call = parent(place), call_taking(place)
        beside = [above.left, *above.comparators] if isinstance(above, ast.Compare) else []
        nodes = [node for node in (*beside, call) if node and node is not site.node]
        found += [other for node in nodes for other in site.project.sites_at(node)]
    return [other for other in found if not calls(other, "configure")]


def _is_read(site: Site) -> bool:
    """Whether the program may ask the member for its name, which a number lacks."""
    places = places_reached(site.project, site.node)
    return any(last_name(parent(place)) in ("name", "value") for place in places)


def _other_libraries(site: Site) -> dict[str, ast.AST]:
    """The code that gets the value and knows the old class, each with a place where it does."""
    project, found = site.project, {}
    for place in places_reached(site.project, site.node):
        call = call_taking(place)
        if not call or project.callees(call) or any(s.op == "call" for s in project.sites_at(call)):
            continue
        name = project.name(call.func) or ""
        package = name.partition(".")[0]
        if name in (*_NEED_NUMBERS, *_PICKLES):
            found[name] = place
        elif package not in ("", "streamlit", "typing", *sys.stdlib_module_names):
            found[package] = place
        elif not name and getattr(parent(place), "arg", None) == "safety_settings":
            is_own = any(origin.form == "class" for origin in project.origins(call.func))
            found |= {} if is_own else {name: place}
    return found
