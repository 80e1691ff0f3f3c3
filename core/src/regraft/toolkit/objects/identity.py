"""Where an object comes from, which container it belongs to, and whether two uses share it."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from regraft.source.outline import parent
from regraft.toolkit.exposure import takes_unseen_values
from regraft.toolkit.memory import Index, reachable, remembered
from regraft.toolkit.objects import holders, positions
from regraft.toolkit.order import runs_once

if TYPE_CHECKING:
    from regraft.api import Group, Project, Site

Nodes = frozenset[ast.AST]
Method = TypeVar("Method", bound=Callable[..., Any])

_COPIERS = ("copy.copy", "copy.deepcopy")
_UNPACKING = (ast.For, ast.comprehension, ast.Tuple, ast.List)


def _remembered(method: Method) -> Method:
    @remembered
    def ask(subject: object, self: object, *rest: object) -> Any:
        return method(self, subject, *rest)

    return cast(Method, wraps(method)(lambda self, subject, *rest: ask(subject, self, *rest)))


class Objects:
    """The objects of one `kind`, which are taken out of values of the kinds `containers`.

    `lists` are the kinds that list a container's objects, and `getters` the methods that take one
    by its position. The members in `returns_self` give back the object that they are used on.
    """

    def __init__(
        self,
        kind: str,
        *,
        containers: Collection[str],
        lists: Collection[str] = (),
        getters: Collection[str] = (),
        returns_self: Collection[str] = (),
    ) -> None:
        self._kind, self._containers, self._lists = kind, containers, lists
        self._getters, self._returns_self = getters, returns_self

    # Where an object comes from

    @_remembered
    def sources(self, project: Project, node: ast.AST) -> set[Site | None]:
        """The sites that hand out the objects which `node` can be. None is an unseen one."""
        found: set[Site | None] = set()
        queue = [node]
        for current in queue:
            if takes_unseen_values(project, current):
                found.add(None)
            for origin in project.origins(current):
                if origin.is_none or (origin.form == "old" and origin.name != self._kind):
                    continue
                sites = [site for site in project.sites_at(origin.node) if site.makes == self._kind]
                if not sites or any(map(_annotates_unseen_values, sites)):
                    found.add(None)
                for site in sites:
                    if site.member in self._returns_self and site.receiver:
                        queue += [site.receiver] if site.receiver not in queue else []
                    elif site.op != "annotate":
                        found.add(site)
        return found or {None}

    @_remembered
    def uses(self, source: Site) -> list[Site]:
        """Every use of what a source hands out."""
        return reachable(source.consumers, lambda u: u.consumers if u.makes == self._kind else ())

    def unchained(self, project: Project, node: ast.expr) -> ast.expr:
        """`item` for `item.method()`, where the method returns the object itself."""
        for site in filter(self._is_chained, project.sites_at(node)):
            return self.unchained(project, site.receiver) if site.receiver else node
        return node

    def _is_chained(self, site: Site) -> bool:
        return site.kind == site.makes == self._kind and site.member in self._returns_self

    def may_be_copy(self, site: Site, node: ast.AST) -> bool:
        """Whether `node` can be the result of `copy.copy`."""
        return node in site.group.decide(_copies)

    def is_copy(self, site: Site, node: ast.AST) -> bool:
        """Whether `node` is a variable that only ever holds a copy."""
        names = site.project.definitions(node) if self.may_be_copy(site, node) else []
        values = [getattr(parent(name), "value", None) for name in names]
        copied = (isinstance(v, ast.Call) and site.project.name(v.func) in _COPIERS for v in values)
        return bool(values) and all(copied)

    # Its container

    @_remembered
    def taken_from(self, site: Site) -> list[Site]:
        """The site and those that its value was taken from, up to a container."""
        return reachable([site], lambda s: () if s.kind in self._containers else s.producers)

    @_remembered
    def containers(self, site: Site) -> Nodes:
        """The nodes that make the containers which a site's value belongs to."""
        holders = (s.receiver for s in self.taken_from(site) if s.kind in self._containers)
        return frozenset(n for h in filter(None, holders) for n in self.makers(site.project, h))

    def makers(self, project: Project, container: ast.AST) -> Nodes:
        """The nodes that make the containers which an expression can be."""
        origins = project.origins(container)
        nodes = {o.node for o in origins if o.form == "old" and o.name in self._containers}
        return frozenset({node for node in nodes if isinstance(node, ast.Call)} or nodes)

    @_remembered
    def sites_on(self, group: Group, containers: Nodes) -> list[Site]:
        """The uses of these containers, and of their lists."""
        return group.decide(self._by_container).under(containers)

    def _by_container(self, group: Group) -> Index[Site]:
        kinds = (*self._containers, *self._lists)
        return Index((site for site in group.sites if site.kind in kinds), self.containers)

    @_remembered
    def sources_in(self, group: Group, containers: Nodes) -> list[Site]:
        """The sites that take an object out of one of these containers."""
        return [site for site in self.sites_on(group, containers) if site.makes == self._kind]

    # Whether two uses share it

    @_remembered
    def picks(self, site: Site, node: ast.AST) -> Nodes:
        """The nodes that last picked this object out: of a container, a list or a call.

        Two expressions that share one hold the same object. Otherwise they only may.
        """
        before = set(site.group.decide(self._all_picks).get(node, ()))
        after = {pick: self._onward(site.project, pick) for pick in before}
        last = {n for n in before if all(o is n or n in after[o] for o in before & after[n])}
        return frozenset(last or (o.node for o in site.project.origins(node) if not o.is_none))

    @_remembered
    def _onward(self, project: Project, start: ast.AST) -> set[ast.AST]:
        """The nodes that an object goes on to, also through a method that returns it."""
        found: set[ast.AST] = set()
        queue = [start]
        for current in queue:
            fresh = {current, *project.reaches(current)} - found
            found |= fresh
            chained = project.decide(self._chained).under(fresh)
            queue += [site.node for site in chained if site.node not in found]
        return found - {start}

    def _chained(self, project: Project) -> Index[Site]:
        return Index(filter(self._is_chained, project.sites), lambda site: [site.receiver])

    def _all_picks(self, group: Group) -> Index[ast.AST]:
        """For each node, those that pick out an object which goes on to it."""
        project = group.sites[0].project
        made = [site for site in group.sites if site.makes == self._kind and site.op != "annotate"]
        found, chained = {s.node for s in made}, {s.node for s in made if self._is_chained(s)}
        # Objects that come out of a loop or a list are found from their uses.
        holders = {s.receiver for s in group.sites if s.kind == self._kind and s.receiver}
        variables = {project._flow.variable(holder) or holder: holder for holder in holders}
        held = {node for name in variables.values() for node in project.definitions(name)} | holders
        onward = (self._onward(project, pick) for pick in found - chained)
        found.update(filter(_picks_out, held.union(*onward)))
        return Index(found - chained, lambda pick: {pick, *self._onward(project, pick)})

    def reads(self, site: Site, variable: ast.expr) -> list[ast.AST]:
        """The reads of a variable at which it can hold the object that it holds here."""
        project = site.project
        near = {node for pick in self.picks(site, variable) for node in self._onward(project, pick)}
        if variable not in near:
            return [*project.reads(variable)]
        names = (node for node in near if project.same_variable(node, variable))
        return [name for name in names if isinstance(getattr(name, "ctx", None), ast.Load)]

    def has_other_name(self, source: Site, variable: ast.expr) -> bool:
        """Whether something else would go on holding the object if this variable were rebound."""
        return any(holders.gives_another_name(use, variable) for use in self.uses(source))

    def fixed_picks(self, picks: Nodes) -> set[str]:
        """The text of those that take an object by a literal position."""
        indexes = {n: [getattr(n, "slice", None), *getattr(n, "args", ())][-1] for n in picks}
        return {ast.unparse(n) for n, index in indexes.items() if isinstance(index, ast.Constant)}

    def renewals(
        self, project: Project, picks: Nodes, first: ast.AST | None, second: ast.AST
    ) -> Nodes:
        """The nodes after which two expressions hold another object than the one from `picks`."""
        if self.fixed_picks(picks):
            return picks
        return picks | holders.loops_over_holders(project, first, second, picks)

    def taken_once(self, source: Site, use: ast.AST) -> bool:
        """Whether each time `use` runs, `source` has given it an object that it has not had."""
        loop, made = positions.loop_over(source), self.containers(source)
        once = (isinstance(m, ast.Call) and runs_once(source.project, use, m, loop) for m in made)
        return bool(made) and all(once)

    def overlapping(self, source: Site) -> list[Site]:
        """The sources that may take the same object. The first and all the rest are apart."""
        index = self._by_position(source.group, self.containers(source))
        low, high = self._span(source)
        near = (
            (site, self._span(site)) for site in index.under([low, None] if low == high else index)
        )
        return [site for site, (first, last) in near if first <= high and low <= last]

    @_remembered
    def _by_position(self, group: Group, containers: Nodes) -> Index[Site]:
        """The sources, under their position if it is fixed, and else under None."""

        def keys(source: Site) -> Iterable[float | None]:
            low, high = self._span(source)
            return [low if low == high else None]

        return Index(self.sources_in(group, containers), keys)

    def _span(self, source: Site) -> tuple[float, float]:
        is_indexed = source.op == "index" or source.member in self._getters
        return positions.span(source) if is_indexed else positions.ANY


def _annotates_unseen_values(site: Site) -> bool:
    if site.op != "annotate" or not isinstance(site.parent, ast.arg):
        return False
    function = parent(parent(site.parent) or site.parent)
    return function is None or site.project.is_exposed(function)


def _copies(group: Group) -> set[ast.AST]:
    made = (site for site in group.escapes if site.via in _COPIERS and not site.nested)
    return {n for s in made if s.parent for n in (s.parent, *s.project.reaches(s.parent))}


def _picks_out(node: ast.AST) -> bool:
    context = getattr(node, "ctx", None)
    if isinstance(context, ast.Store):
        return isinstance(parent(node), _UNPACKING)
    return isinstance(node, ast.Call) or (
        isinstance(node, ast.Subscript) and isinstance(context, ast.Load)
    )
