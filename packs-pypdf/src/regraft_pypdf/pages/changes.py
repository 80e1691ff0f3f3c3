"""Where the program changes a page, and whether that is between its being added and written."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from regraft.api import (
    Group,
    Index,
    Project,
    Site,
    order,
    parent,
    reachable,
    remembered,
    statement_of,
)
from regraft_pypdf.members import ADD, DRAW, FILL, MUTATE, ROTATE, WRITERS, calls, first_argument
from regraft_pypdf.pages import sources
from regraft_pypdf.pages.sources import Nodes, documents, may_be_copy

_UNPACKING = (ast.For, ast.comprehension, ast.Tuple, ast.List)


class Change(NamedTuple):
    site: Site
    page: ast.expr  # The expression through which the page is reached.


@remembered
def picks(site: Site, page: ast.expr) -> Nodes:
    """The nodes that last picked this page out: of a document, a container or a call.

    Two expressions that share one hold the same page. Otherwise they only may.
    """
    before = set(site.group.decide(_all_picks).get(page, ()))
    after = {node: onward(site.project, node) for node in before}
    last = {n for n in before if all(o is n or n in after[o] for o in before & after[n])}
    return frozenset(last or (o.node for o in site.project.origins(page) if not o.is_none))


@remembered
def onward(project: Project, start: ast.AST) -> set[ast.AST]:
    """The nodes that a page goes on to, also through what `rotate` returns."""
    found: set[ast.AST] = set()
    queue = [start]
    for current in queue:
        fresh = {current, *project.reaches(current)} - found
        found |= fresh
        queue += [
            turn.node for turn in project.decide(_turns).under(fresh) if turn.node not in found
        ]
    return found - {start}


def _turns(project: Project) -> Index[Site]:
    return Index((s for s in project.sites if calls(s, "page", ROTATE)), lambda s: [s.receiver])


def _all_picks(group: Group) -> Index[ast.AST]:
    """For each node, those that pick out a page which goes on to it."""
    project = group.sites[0].project
    made = [site for site in group.sites if site.makes == "page" and site.op != "annotate"]
    turns, found = {s.node for s in made if s.member in ROTATE}, {site.node for site in made}
    # Pages that come out of a loop or a container are found from their uses.
    holders = {site.receiver for site in group.sites if site.kind == "page" and site.receiver}
    variables = {project.variable(holder): holder for holder in holders}.values()
    held = {node for name in variables for node in project.definitions(name)} | holders
    for node in held.union(*(onward(project, pick) for pick in found - turns)):
        is_target = isinstance(getattr(node, "ctx", None), ast.Store)
        is_item = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
        if (
            is_item
            or isinstance(node, ast.Call)
            or (is_target and isinstance(parent(node), _UNPACKING))
        ):
            found.add(node)
    return Index(found - turns, lambda pick: {pick, *onward(project, pick)})


def all_changes(group: Group) -> list[Change]:
    return [Change(site, page) for site in group.sites for page in _changed_pages(site)]


def _changed_pages(site: Site) -> Iterator[ast.expr]:
    if calls(site, WRITERS, FILL) and (page := first_argument(site, "page")):
        yield page
    mutates = site.op in ("write", "write_index") or (site.op == "call" and site.member in MUTATE)
    if site.kind == "page" and site.receiver and (mutates or calls(site, "page", DRAW | ROTATE)):
        yield sources.unrotated(site.project, site.receiver)
    elif mutates and site.receiver and not may_be_copy(site, site.receiver):
        parts = reachable([site], lambda s: s.producers if s.kind in ("box", "object") else ())
        yield from (part.receiver for part in parts if part.kind == "page" and part.receiver)


def changes_to(site: Site, page: ast.expr) -> list[Change]:
    """The changes that are made to this very page."""
    return site.group.decide(_by_pick).under(picks(site, page))


def changes_from(group: Group, handing_out: Iterable[Site]) -> list[Change]:
    """The changes to any page that these sites hand out."""
    return group.decide(_by_source).under(handing_out)


def _by_pick(group: Group) -> Index[Change]:
    return Index(group.decide(all_changes), lambda change: picks(*change))


def _by_source(group: Group) -> Index[Change]:
    return Index(group.decide(all_changes), lambda c: sources.sources(c.site.project, c.page))


def is_after_add(add: Site, change: Change, mine: Nodes) -> bool:
    """Whether the change comes after the page is added, and before the writer is written."""
    project, writers, node = add.project, documents(add), change.site.node
    if not order.may_follow(project, add.node, node, mine | writers | _wrappers(add, change, mine)):
        return False
    writes = sources.writes_of(add.group, writers)
    return not writes or any(order.may_follow(project, node, w.node, writers) for w in writes)


def _wrappers(add: Site, change: Change, mine: Nodes) -> set[ast.AST]:
    """The variables of loops over objects that each keep a page, as in `for sheet in sheets`."""
    project, page = add.project, first_argument(add, "page")
    if not isinstance(page, ast.Attribute) or not isinstance(change.page, ast.Attribute):
        return set()
    if _fixed(mine) or not all(_repeats(project, pick) for pick in mine):
        return set()  # The objects may all keep the same page.
    found: set[ast.AST] = set()
    adds, changes = order.places(project, page), order.places(project, change.page)
    for body in adds.keys() & changes.keys():
        first, *rest = map(_holder, (*adds[body], *changes[body]))
        if first and all(project.same_variable(first, other) for other in rest):
            found.update(filter(_is_loop_target, project.definitions(first)))
    return found


def _is_loop_target(name: ast.AST) -> bool:
    return name in ast.walk(getattr(statement_of(name), "target", ast.Pass()))


def _repeats(project: Project, pick: ast.AST) -> bool:
    return any(
        order.loops_around(at) for found in order.places(project, pick).values() for at in found
    )


def _holder(place: ast.AST) -> ast.AST | None:
    """`sheet` in `sheet.page`, `sheet.stamp()` and `stamp(sheet)`."""
    if isinstance(place, ast.Call) and isinstance(place.func, ast.Name) and len(place.args) == 1:
        return place.args[0]
    member = place.func if isinstance(place, ast.Call) else place
    return member.value if isinstance(member, ast.Attribute) else None


def is_last_use(change: Change) -> bool:
    """Whether no page of this document is handed on after the change."""
    site, renewed = change.site, picks(*change)
    return not any(
        use.op in ("pass", "escape")
        and not (use.into and use.into.member in FILL)
        and order.may_follow(site.project, site.node, use.parent or use.node, renewed)
        for use in sources.uses_in_document(*change)
    )


def changes_picked_again(add: Site, opened: Nodes, mine: Nodes) -> list[Change]:
    """Later changes that may reach the added page by picking it out of its reader again.

    One that has another purpose, because its page is added too, is taken to be of another page.
    """
    found = _by_purpose(add.group, opened).under([None, *_fixed(mine)])
    return [c for c in found if not picks(*c) & mine and is_after_add(add, c, mine | picks(*c))]


@remembered
def _by_purpose(group: Group, opened: Nodes) -> Index[Change]:
    """Changes to these readers' pages, by fixed index, and under None if they have no purpose."""

    def keys(change: Change) -> set[str | None]:
        has_purpose = picks(*change) & group.decide(_added) or not is_last_use(change)
        return {*_fixed(picks(*change))} if has_purpose else {None}

    found = changes_from(group, sources.siblings(group, opened))
    return Index((c for c in found if c.site.member not in FILL and not may_be_copy(*c)), keys)


def _added(group: Group) -> set[ast.AST]:
    adds = ((s, first_argument(s, "page")) for s in group.sites if calls(s, WRITERS, ADD))
    return {node for add, page in adds if page for node in picks(add, page)}


def _fixed(found: Nodes) -> set[str]:
    """The text of the picks that take a page by a literal index."""
    indexes = {n: [getattr(n, "slice", None), *getattr(n, "args", ())][-1] for n in found}
    return {ast.unparse(n) for n, index in indexes.items() if isinstance(index, ast.Constant)}
