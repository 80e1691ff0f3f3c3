"""Methods and resource classes that are passed around as values."""

from __future__ import annotations

import ast

from regraft.api import Project, Site, call_taking, last_name, parent
from regraft_openai.calls.methods import RESOURCES, method_for
from regraft_openai.settings.client import Clients
from regraft_openai.settings.survey import Survey

# The classes that had no method but `create`, or whose others are seldom used.
WRAPPABLE = ("ChatCompletion", "Completion", "Embedding", "Moderation", "Image")


def is_adapted(site: Site) -> bool:
    """Whether a method value, or a call through one, goes to a function with the old interface."""
    return site in site.project.decide(_adapted)


def is_wrapped(resource: Site) -> bool:
    """Whether a class that is kept as a value becomes an object with the old interface."""
    return resource in resource.project.decide(_wrapped)


def is_spelt_out(call: Site) -> bool:
    """Whether a call names its method, and does not get it through a variable."""
    name = (call.symbol or "").rpartition(".")[2]
    callee = call.receiver
    return not call.via and isinstance(callee, ast.Attribute) and callee.attr == name


def is_on_a_variable(call: Site) -> bool:
    """`client.create(...)`, where `client` holds the class."""
    owner = getattr(call.receiver, "value", None)
    is_named = last_name(owner) == (call.symbol or "").split(".")[1]
    return is_spelt_out(call) and not call.direct and not is_named


def _adapted(project: Project) -> set[Site]:
    found: set[Site] = set()
    survey = project.decide(Survey)
    for value in survey.values:
        method = method_for(value.symbol)
        if method is None or is_kept_for_a_test(value):
            continue
        places = [value.node, *project.reaches(value.node)]
        given = project.decide(_by_receiver)
        calls = [call for place in places for call in given.get((value.symbol, "call", place), ())]
        escapes = any((value.symbol, "escape", place) in given for place in [*places, None])
        if (
            escapes
            or method.is_async
            or method.suffix
            or survey.mode != "plain"
            or project.decide(Clients).for_all_calls
            or not calls
            or any(call.rivals or call in survey.own_client for call in calls)
            or any(call.via and call in survey.dynamic for call in calls)
            or any(call.via and call.arguments(()).extra for call in calls)
        ):
            found.update([value, *calls])
    # Calls that one variable can make stand or fall together.
    wrapped = project.decide(_wrapped)
    found.update(call for calls in wrapped.values() for call in calls)
    calls = [site for site in found if not is_spelt_out(site) and site.op == "call"]
    beside = (other for call in calls for other in project.sites_at(call.node))
    mixed = {(o.group, o.symbol) for o in beside if o.op == "call" and o.symbol and o not in found}
    for group, symbol in mixed:
        found.update(site for site in group.sites if _is_indirect(site, symbol))
    return found


def _wrapped(project: Project) -> dict[Site, list[Site]]:
    """The classes that leave our sight or meet another one in a variable, each with its calls."""
    survey, given = project.decide(Survey), project.decide(_by_receiver)
    by_owner: dict[ast.AST | None, list[Site]] = {}
    for call in survey.calls:
        by_owner.setdefault(getattr(call.receiver, "value", None), []).append(call)
    found: dict[Site, list[Site]] = {}
    for name in WRAPPABLE if survey.holds_resources else ():
        for value in survey.uses(f"openai.{name}", "read"):
            places = [value.node, *project.reaches(value.node)]
            if is_type(value) or (len(places) == 1 and call_taking(value.node)):
                continue
            calls = [call for place in places for call in by_owner.get(place, ())]
            escapes = any((value.symbol, "escape", place) in given for place in [*places, None])
            mixed = any(
                c.rivals or not (c.symbol or "").startswith(f"{value.symbol}.") for c in calls
            )
            if escapes or mixed or not calls:
                found[value] = calls
    return found


def is_type(site: Site) -> bool:
    """Whether a class stands in `Type[...]`, `Union[...]` or the like."""
    above = parent(site.parent) if isinstance(site.parent, ast.Tuple) else site.parent
    generic = site.project.name(above.value) if isinstance(above, ast.Subscript) else None
    return (generic or "").startswith(("typing", "builtins.type"))


def _by_receiver(project: Project) -> dict[tuple[str | None, str, ast.AST | None], list[Site]]:
    """The calls and escapes of each method. One that escapes inside a container is under None."""
    found: dict[tuple[str | None, str, ast.AST | None], list[Site]] = {}
    for site in project.sites:
        if site.op == "call":
            found.setdefault((site.symbol, site.op, site.receiver), []).append(site)
        elif site.op == "escape" and site.via != "functools.partial":
            place = None if site.nested else site.node
            found.setdefault((site.symbol, site.op, place), []).append(site)
    return found


def _is_indirect(site: Site, symbol: str | None) -> bool:
    indirect = site.op == "read" or (site.op == "call" and not is_spelt_out(site))
    return site.symbol == symbol and indirect


def is_kept_for_a_test(value: Site) -> bool:
    """`original = openai.ChatCompletion.create`, in a file that then assigns to that name."""
    return value.project.decide(Survey).is_written_in(value.symbol, value.path)


def resource_path(symbol: str | None) -> str | None:
    resource = RESOURCES.get((symbol or "").removeprefix("openai."))
    return resource.path if resource else None
