"""Keeps held code, which runs on the old library, from meeting the objects of the new one.

These links go beyond shared values, and are worked out only once something is held.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Iterator
from functools import cached_property

from regraft.api import Programs, Project, Site, ancestors, parent, places_reached, statement_of
from regraft.flow.analysis import Analysis
from regraft.flow.budget import Exhausted, Jammed
from regraft.source.files.paths import is_test

Pair = tuple[Site, Site]


class Mixing:
    def __init__(self, project: Project, flow: Analysis) -> None:
        self._project = project
        self._budget = flow.budget

    def pairs(self, held: Collection[Site], is_old: Callable[[Site], bool]) -> list[Pair]:
        """The sites that must stay together. `is_old` judges those whose value is not traced."""
        return [
            *self._in_one_statement,
            *self._through_imports(held),
            *self._untraced(is_old),
            *self._returned_unseen(held),
            *self._beside_patches(held),
        ]

    @cached_property
    def _in_one_statement(self) -> list[Pair]:
        """A subclass counts as one statement: its base takes what it returns and stores."""
        sites, first = self._project.sites, dict[ast.AST, Site]()
        derived = {statement_of(site.node) for site in sites if site.op == "subclass"}

        def around(place: ast.AST) -> ast.AST:
            return next((node for node in ancestors(place) if node in derived), statement_of(place))

        return [
            (site, first.setdefault(around(place), site))
            for site in sites
            if site.op != "import"
            for place in self._places(site)
            if parent(place)
        ]

    def _places(self, site: Site) -> list[ast.AST]:
        """An enum or a class makes no value that is followed, so it is asked where it goes."""
        if site.op == "subclass":  # What it inherits is also used through its own name.
            return [site.node, *self._project.reads(site.parent or site.node)]
        if not site.symbol or site.op not in ("read", "call") or site.makes:
            return [site.node]
        try:
            with self._budget.question(1):
                return places_reached(self._project, site.node)
        except Jammed:
            raise
        except Exhausted:
            return [other.node for other in self._project.sites_in(site.path)]

    def _through_imports(self, held: Collection[Site]) -> Iterator[Pair]:
        """The guard or the mock of an import that stays would not cover its moved users."""
        for path in sorted({site.path for site in held if site.op == "import"}):
            users = (site for site in self._project.sites_in(path) if site.op != "import")
            yield from ((site, found) for site in users for found in site.imports if found in held)

    def _untraced(self, is_old: Callable[[Site], bool]) -> Iterator[Pair]:
        """A value that cannot be traced may be any of its kind that its programs make."""
        sites, first = self._project.sites, dict[tuple[str | None, str], Site]()
        lost = [site for site in sites if site.kind and not site.resolved and is_old(site)]
        if not lost:
            return
        programs = self._project.decide(Programs).of
        for site in lost:
            yield from ((site, first.setdefault((site.kind, p), site)) for p in programs(site.path))
        for site in (site for site in sites if site.makes):
            takers = (first.get((site.makes, program)) for program in programs(site.path))
            yield from ((site, taker) for taker in takers if taker)

    def _returned_unseen(self, held: Collection[Site]) -> Iterator[Pair]:
        """What goes to callers that were not found may be what held code knows by an annotation."""
        declared = [site for site in held if site.op == "annotate" and site.makes]
        if not declared:
            return
        programs = self._project.decide(Programs).of
        takers = {
            (site.makes, program): site for site in declared for program in programs(site.path)
        }
        for site in self._project.sites_for(escape="*.return"):
            found = (takers.get((site.kind, program)) for program in programs(site.path))
            yield from ((site, taker) for taker in found if taker)

    def _beside_patches(self, held: Collection[Site]) -> Iterator[Pair]:
        """A test gives the mocks of held code its errors and classes, which must be old too."""
        patches = {site.path: site for site in held if site.op == "string" and is_test(site.path)}
        for path, patch in patches.items():
            names = (site for site in self._project.sites_in(path) if site.symbol)
            yield from ((site, patch) for site in names if site.op not in ("import", "string"))
