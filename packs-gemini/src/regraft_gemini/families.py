"""The sites that make and use one model, chat or response, wherever it goes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from regraft.api import Origin, Project, Site
from regraft_gemini.syntax import makes_a_mock

T = TypeVar("T")


class Family(NamedTuple):
    makers: list[Site]
    uses: list[Site]
    decisions: dict[object, Any]

    def decide(self, choose: Callable[[Family], T]) -> T:
        if choose not in self.decisions:
            self.decisions[choose] = choose(self)
        decision: T = self.decisions[choose]
        return decision

    def calls(self, *methods: str) -> list[Site]:
        """The calls of these methods, also those made through a bound method."""
        if methods not in self.decisions:
            bound = [call for site in self.uses if site.op == "read" for call in site.consumers]
            made = (site for site in (*self.uses, *bound) if site.op == "call")
            self.decisions[methods] = [site for site in made if method_of(site) in methods]
        found: list[Site] = self.decisions[methods]
        return found


def method_of(site: Site) -> str:
    return site.member or (site.kind or "").partition(".")[2]


def _families(_: Project) -> dict[Site, Family]:
    return {}


def _order(project: Project) -> dict[Site, int]:
    return {site: index for index, site in enumerate(project.sites)}


def made_by(maker: Site) -> Family:
    known = maker.project.decide(_families)
    if maker not in known:
        family = Family([maker], [], {})
        seen: set[Site] = set()
        known[maker] = family
        for site in family.makers:
            uses = [use for use in dict.fromkeys(site.consumers) if use not in seen]
            seen.update(uses)
            family.uses.extend(uses)
            for producer in (p for use in uses for p in use.producers if p not in known):
                known[producer] = family
                family.makers.append(producer)
        order = maker.project.decide(_order)
        family.makers.sort(key=order.__getitem__)
        family.uses.sort(key=order.__getitem__)
    return known[maker]


def used_at(site: Site) -> Family:
    """The family of the receiver. For the call of a bound method, that of the method's owner."""
    if not site.producers:
        return Family([], [site], {})
    if "." in (site.kind or ""):
        return used_at(site.producers[0])
    return made_by(site.producers[0])


def result_of(call: Site) -> Family:
    """The family of what a call gives, once it is awaited."""
    awaits = [site for site in call.consumers if site.op == "await"]
    return made_by(awaits[0] if awaits else call)


def requests_behind(family: Family) -> list[Site]:
    """The makers of a result, with each `await` traced back to its call."""
    return [
        call
        for maker in family.makers
        for call in (maker.producers if maker.op == "await" else [maker])
    ]


def is_mock(origin: Origin) -> bool:
    return makes_a_mock(origin.node)


def rivals(site: Site) -> list[Origin]:
    """Other objects that a use can be meant for.

    Where `sdk` is one of several libraries, `sdk.GenerativeModel()` can still only be ours.
    """
    ours = {maker.node for maker in site.producers}
    return [origin for origin in site.rivals if origin.node not in ours and not is_mock(origin)]
