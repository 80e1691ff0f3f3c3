"""The sites that make and use one value of the old library, wherever it goes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from regraft.api import Project, Site

T = TypeVar("T")


class Value:
    """Values that meet in one variable count as one, since they must all take the same form."""

    def __init__(self, project: Project, makers: list[Site], uses: list[Site]) -> None:
        self.project = project
        self.makers = makers
        self.uses = uses
        self._decisions: dict[object, Any] = {}

    @staticmethod
    def made_by(maker: Site) -> Value:
        known = maker.project.decide(_values)
        if maker not in known:
            value = known[maker] = Value(maker.project, [maker], [])
            seen: set[Site] = set()
            for site in value.makers:
                uses = [use for use in dict.fromkeys(site.consumers) if use not in seen]
                seen.update(uses)
                value.uses += uses
                for producer in (p for use in uses for p in use.producers if p not in known):
                    known[producer] = value
                    value.makers.append(producer)
            order = maker.project.decide(_order)
            value.makers.sort(key=order.__getitem__)
            value.uses.sort(key=order.__getitem__)
        return known[maker]

    @staticmethod
    def used_at(site: Site) -> Value:
        """The receiver. For the call of a method that was passed as a value, the method's owner."""
        if not site.producers:
            return Value(site.project, [], [site])
        if "." in (site.kind or ""):
            return Value.used_at(site.producers[0])
        return Value.made_by(site.producers[0])

    @staticmethod
    def result_of(call: Site) -> Value:
        """What a call gives, once it is awaited."""
        return Value.made_by(next((use for use in call.consumers if use.op == "await"), call))

    @property
    def sources(self) -> list[Site]:
        """The makers, with each `await` traced back to its call."""
        return [s for m in self.makers for s in (m.producers if m.op == "await" else [m])]

    def decide(self, choose: Callable[[Value], T]) -> T:
        """Call `choose` once, and again whenever more has been held."""
        if choose not in self._decisions:
            self._decisions[choose] = choose(self)
        decision: T = self._decisions[choose]
        return decision

    def calls(self, *methods: str) -> list[Site]:
        """The calls of these methods, also where one was passed as a value first."""
        if methods not in self._decisions:
            later = [call for site in self.uses if site.op == "read" for call in site.consumers]
            made = (site for site in (*self.uses, *later) if site.op == "call")
            self._decisions[methods] = [site for site in made if method_of(site) in methods]
        found: list[Site] = self._decisions[methods]
        return found


def method_of(site: Site) -> str:
    """The member that a site uses. A method that is passed as a value has the kind `KIND.NAME`."""
    return site.member or (site.kind or "").partition(".")[2]


def _values(_: Project) -> dict[Site, Value]:
    return {}


def _order(project: Project) -> dict[Site, int]:
    return {site: index for index, site in enumerate(project.sites)}
