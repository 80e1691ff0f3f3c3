"""What the receiver of a use can be: a result, a stream of them, None, or something else."""

from __future__ import annotations

import ast
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from regraft.source.outline import function_of
from regraft.toolkit.arguments.spread import may_be_given
from regraft.toolkit.memory import reachable
from regraft.toolkit.results.usage import field_of, has_default, is_tested_for, reads_items

if TYPE_CHECKING:
    from regraft.api import Method, Origin, Project, Site

_NEVER = frozenset([False])


class Values:
    def __init__(
        self, project: Project, wrapped: Collection[Site], present: Collection[str]
    ) -> None:
        self.project = project
        self.shapes = project.tables.shapes
        self.wrapped = wrapped
        self._present = present
        self._known_origins: dict[ast.AST, list[Origin]] = {}
        self._sources: dict[Site, list[Site]] = {}
        makers = [site for site in project.sites if self.shapes.is_result(site.makes)]
        first = [site for site in makers if not self.shapes.is_result(site.kind)]
        # For each call: True if it can give chunks, or plain text, and False if anything else.
        self.streams: dict[Site, Collection[bool]] = {}
        self.texts: dict[Site, Collection[bool]] = {}
        for call in first:
            if method := self.method(call):
                self.streams[call] = self._possible(call, method.streams_when)
                self.texts[call] = self._possible(call, method.plain_when)
                if len(self.streams[call]) > 1 and _fails_as_a_stream(call):
                    self.streams[call] = _NEVER
                elif _is_ready_for_a_stream(call, method):
                    self.streams[call] = {True, *self.streams[call]}
            elif call.symbol:
                self.streams[call] = self.texts[call] = _NEVER
        real = (site for site in first if self.texts.get(site) != {True})
        self.makers = dict.fromkeys(reachable(real, self._parts))

    def method(self, site: Site) -> Method | None:
        if site.op != "call" or self.shapes.is_result(site.kind):
            return None
        return self.project.tables.method(site.symbol or f"{site.kind}.{site.member}")

    def _possible(self, call: Site, when: Mapping[str, Sequence[object]]) -> Collection[bool]:
        for keyword, wanted in when.items():
            return {True, False} if call in self.wrapped else may_be_given(call, keyword, wanted)
        return _NEVER

    def _parts(self, source: Site) -> list[Site]:
        """What is read from a result. A loop over one that is no stream gave its keys."""
        has_keys = self.streams.get(source) == _NEVER
        return [
            site
            for site in source.consumers
            if site.makes and not (has_keys and site.op == "iterate" and not reads_items(site))
        ]

    def sources(self, site: Site) -> list[Site]:
        """The sites that can have made its receiver, where that is a result."""
        if site not in self._sources:
            self._sources[site] = [source for source in site.producers if source in self.makers]
        return self._sources[site]

    def may_stream(self, site: Site) -> bool:
        return any(True in self.streams.get(source, ()) for source in site.producers)

    def may_lack(self, site: Site) -> bool:
        """Whether the field that a site names can be absent there."""
        known = field_of(site)
        if not known or not known.optional or f"{site.kind}.{site.member}" in self._present:
            return False
        return not is_tested_for(site)

    def is_one_object(self, site: Site) -> bool:
        return self.is_object_or_none(site) and not self.may_be_none(site)

    def is_object_or_none(self, site: Site) -> bool:
        if site.nested or site.kind not in self.shapes or site.others or self._is_mixed(site):
            return False
        if any(o.form == "old" and o.name not in self.shapes for o in self._origins(site)):
            return False
        return not (site.op == "escape" and self.may_stream(site))

    def may_be_none(self, site: Site) -> bool:
        if site.op in ("index", "call", "contains", "iterate"):
            return False  # None would have failed before, too.
        read = (self.shapes.field(source.kind, source.member) for source in site.producers)
        if any(known and known.nullable for known in read):
            return True
        return any(origin.is_none for origin in self._origins(site))

    def may_be_other(self, site: Site) -> bool:
        """Whether the use can be meant for something that is no result."""
        return bool(site.rivals) or self._is_mixed(site)

    def _origins(self, site: Site) -> list[Origin]:
        node = site.receiver or site.node
        if node not in self._known_origins:
            self._known_origins[node] = self.project.origins(node)
        return self._known_origins[node]

    def _is_mixed(self, site: Site) -> bool:
        if any(True in self.texts.get(source, ()) for source in site.producers):
            return site.op not in ("read", "index", "call")
        origins = self._origins(site)
        return any(o.form == "old" and not self.shapes.is_result(o.name) for o in origins)


def _is_ready_for_a_stream(call: Site, method: Method) -> bool:
    """A variable chooses, and a loop awaits the chunks, though no caller may ask for them yet."""
    given = map(call.arguments(method.signature).get, method.streams_when)
    is_chosen = any(node and not isinstance(node, ast.Constant) for node in given)
    return is_chosen and any(use.op == "iterate" and not reads_items(use) for use in call.consumers)


def _fails_as_a_stream(call: Site) -> bool:
    """Whether a field is read before anything else can use the result, so it never was a stream."""
    reads = [use for use in call.consumers if use.op in ("read", "index") and not has_default(use)]
    if not reads or function_of(reads[0].node) is not function_of(call.node):
        return False
    others = [use for use in call.consumers if use.op not in ("read", "index", "store")]
    return all(call.project.runs_before(reads[0].node, use.node) for use in others)
