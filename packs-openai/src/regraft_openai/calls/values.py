"""Methods and resource classes that are passed around as values."""

from __future__ import annotations

import ast

from regraft.api import Project, Site
from regraft_openai.calls.methods import RESOURCES, method_for
from regraft_openai.settings.survey import Survey


def is_adapted(site: Site) -> bool:
    """Whether a method value, or a call through one, goes to a function with the old interface."""
    return site in site.project.decide(_adapted)


def is_spelt_out(call: Site) -> bool:
    """Whether a call names its method, and does not get it through a variable."""
    name = (call.symbol or "").rpartition(".")[2]
    callee = call.receiver
    return not call.via and isinstance(callee, ast.Attribute) and callee.attr == name


def _adapted(project: Project) -> set[Site]:
    found: set[Site] = set()
    for value in project.sites:
        method = method_for(value.symbol) if value.op == "read" else None
        if method is None or is_kept_for_a_test(value):
            continue
        places = {value.node, *project.reaches(value.node)}
        survey = project.decide(Survey)
        calls = [call for call in survey.uses(value.symbol, "call") if call.receiver in places]
        escapes = any(
            (site.nested or site.node in places) and site.via != "functools.partial"
            for site in survey.uses(value.symbol, "escape")
        )
        if (
            escapes
            or method.is_async
            or method.suffix
            or survey.mode != "plain"
            or not calls
            or any(call.rivals or call in survey.own_client for call in calls)
            or any(call.via and call in survey.dynamic for call in calls)
            or any(call.via and call.arguments(()).extra for call in calls)
        ):
            found.update([value, *calls])
    # Calls that one variable can make stand or fall together.
    for call in [site for site in found if site.op == "call"]:
        for other in project.sites_at(call.node):
            if other.op == "call" and other.symbol and other not in found:
                found.update(s for s in other.group.sites if _is_indirect(s, other.symbol))
    return found


def _is_indirect(site: Site, symbol: str) -> bool:
    indirect = site.op == "read" or (site.op == "call" and not is_spelt_out(site))
    return site.symbol == symbol and indirect


def is_kept_for_a_test(value: Site) -> bool:
    """`original = openai.ChatCompletion.create`, in a file that then assigns to that name."""
    writes = value.project.decide(Survey).uses(value.symbol, "write")
    return any(write.path == value.path for write in writes)


def resource_path(symbol: str | None) -> str | None:
    resource = RESOURCES.get((symbol or "").removeprefix("openai."))
    return resource.path if resource else None
