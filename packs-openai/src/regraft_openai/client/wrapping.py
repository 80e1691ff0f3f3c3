"""Which methods and classes that are passed around need a helper with the old interface."""

from __future__ import annotations

import ast
from collections.abc import Collection

from regraft.api import Method, Project, Site, call_taking, last_name, parent, passes_keywords
from regraft_openai.client.arguments import CallSettings
from regraft_openai.client.azure import Azure
from regraft_openai.client.choice import Clients
from regraft_openai.client.settings import Settings
from regraft_openai.names import METHODS, RESOURCES, head, method_for

# The classes that had no method but `create`, or whose others are seldom used.
_WRAPPABLE = "openai.{ChatCompletion,Completion,Embedding,Moderation,Image}"


def is_spelt_out(call: Site) -> bool:
    """Whether a call names its method, and does not get it through a variable."""
    name = (call.symbol or "").rpartition(".")[2]
    return not call.via and isinstance(call.receiver, ast.Attribute) and call.receiver.attr == name


def is_on_a_variable(call: Site) -> bool:
    """`client.create(...)`, where `client` holds the class."""
    is_named = last_name(getattr(call.receiver, "value", None)) == head(call.symbol)
    return is_spelt_out(call) and not call.direct and not is_named


def is_type(site: Site) -> bool:
    """Whether a class stands in `Type[...]`, `Union[...]` or the like."""
    above = parent(site.parent) if isinstance(site.parent, ast.Tuple) else site.parent
    generic = site.project.name(above.value) if isinstance(above, ast.Subscript) else None
    return (generic or "").startswith(("typing", "builtins.type"))


def is_kept_for_a_test(value: Site) -> bool:
    """`original = openai.ChatCompletion.create`, in a file that then assigns to that name."""
    writes = value.project.sites_for(write=value.symbol or "")
    return any(write.path == value.path for write in writes)


def needing_helpers(project: Project, to_convert: Collection[Site] = ()) -> set[Site]:
    """Those methods and classes, and the calls that are made through them."""
    settings, found = project.decide(Settings), set[Site]()
    calls: dict[ast.AST | None, list[Site]] = {}  # By their callee, and by its owner.
    for call in settings.calls if settings.values or settings.holds_classes else ():
        for node in (call.receiver, getattr(call.receiver, "value", None)):
            calls.setdefault(node, []).append(call)
    escapes = {
        (site.symbol, None if site.nested else site.node)
        for site in project.sites_for(escape=[*METHODS, *RESOURCES])
        if site.via != "functools.partial"
    }
    classes = project.sites_for(read=_WRAPPABLE) if settings.holds_classes else []
    for value in (*settings.values, *classes):
        places = [value.node, *project.reaches(value.node)]
        is_lost = any((value.symbol, place) in escapes for place in (*places, None))
        made = [call for place in places for call in calls.get(place, ())]
        if method_for(value.symbol):
            made = [call for call in made if call.symbol == value.symbol]
            is_lost = is_lost or any(call in to_convert for call in made)
            needed = not is_kept_for_a_test(value) and (is_lost or not _can_be_renamed(value, made))
        elif is_type(value) or (len(places) == 1 and call_taking(value.node)):
            needed = False
        else:
            is_mixed = any(c.rivals or head(c.symbol) != head(value.symbol) for c in made)
            needed = is_lost or is_mixed or not made
        found.update([value, *made] if needed else ())
    # Calls that one variable can make stand or fall together.
    indirect = (site.node for site in found if site.op == "call" and not is_spelt_out(site))
    beside = {other for node in indirect for other in project.sites_at(node)} - found
    for group, symbol in {(o.group, o.symbol) for o in beside if o.op == "call" and o.symbol}:
        sites = (site for site in group.sites if site.symbol == symbol)
        found.update(s for s in sites if s.op == "read" or (s.op == "call" and not is_spelt_out(s)))
    return found


def _can_be_renamed(value: Site, calls: list[Site]) -> bool:
    """Whether the module client's method can stand in its place, once these calls are rewritten."""
    project, method = value.project, method_for(value.symbol)
    if not method or method.awaited or method.unwrap or project.decide(Azure).is_used:
        return False
    is_routed = project.decide(Clients).for_all_calls
    return bool(calls) and not is_routed and all(_can_be_edited(call, method) for call in calls)


def _can_be_edited(call: Site, method: Method) -> bool:
    """Whether a call that gets its method from elsewhere can be given the new arguments."""
    own, beside = call.project.decide(CallSettings), call.project.sites_at(call.node)
    is_shared = any(other.op == "call" and other.symbol != call.symbol for other in beside)
    given = call.arguments(method.signature if passes_keywords(call.node) else ())
    is_stuck = call.via and (call in own.hidden or given.extra)
    differs = is_shared and not all(map(method.takes, given.named))
    return not (call.rivals or call in own.with_own_client or is_stuck or differs)
