"""Where the program changes a page, and whether that is between its being added and written."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from regraft.api import Group, Index, Project, Site, order, reachable, remembered
from regraft_pypdf.members import ADD, DRAW, FILL, MUTATE, ROTATE, WRITERS, calls, first_argument
from regraft_pypdf.pages import sources
from regraft_pypdf.pages.sources import PAGES, Nodes, documents


class Change(NamedTuple):
    site: Site
    page: ast.expr  # The expression through which the page is reached.


def all_changes(group: Group) -> list[Change]:
    return [Change(site, page) for site in group.sites for page in _changed_pages(site)]


def are_made(project: Project) -> bool:
    return any(site.group.decide(all_changes) for site in project.sites_for(use="page"))


def _changed_pages(site: Site) -> Iterator[ast.expr]:
    if calls(site, WRITERS, FILL) and (page := first_argument(site, "page")):
        yield page
    mutates = site.op in ("write", "write_index") or (site.op == "call" and site.member in MUTATE)
    if site.kind == "page" and site.receiver and (mutates or calls(site, "page", DRAW | ROTATE)):
        yield PAGES.unchained(site.project, site.receiver)
    elif mutates and site.receiver and not PAGES.may_be_copy(site, site.receiver):
        parts = reachable([site], lambda s: s.producers if s.kind in ("box", "object") else ())
        yield from (part.receiver for part in parts if part.kind == "page" and part.receiver)


def changes_to(site: Site, page: ast.expr) -> list[Change]:
    """The changes that are made to this very page."""
    return site.group.decide(_by_pick).under(PAGES.picks(site, page))


def changes_from(group: Group, handing_out: Iterable[Site]) -> list[Change]:
    """The changes to any page that these sites hand out."""
    return group.decide(_by_source).under(handing_out)


def _by_pick(group: Group) -> Index[Change]:
    return Index(group.decide(all_changes), lambda change: PAGES.picks(*change))


def _by_source(group: Group) -> Index[Change]:
    return Index(group.decide(all_changes), lambda c: PAGES.sources(c.site.project, c.page))


def is_after_add(add: Site, change: Change, mine: Nodes) -> bool:
    """Whether the change comes after the page is added, and before the writer is written."""
    project, writers, node = add.project, documents(add), change.site.node
    renewed = PAGES.renewals(project, mine, first_argument(add, "page"), change.page)
    if not order.may_follow(project, add.node, node, renewed | writers):
        return False
    writes = sources.writes_of(add.group, writers)
    return not writes or any(order.may_follow(project, node, w.node, writers) for w in writes)


def is_last_use(change: Change) -> bool:
    """Whether no page of this document is handed on after the change."""
    site, renewed = change.site, PAGES.picks(*change)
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
    found = _by_purpose(add.group, opened).under([None, *PAGES.fixed_picks(mine)])
    others = (change for change in found if not PAGES.picks(*change) & mine)
    return [change for change in others if is_after_add(add, change, mine | PAGES.picks(*change))]


@remembered
def _by_purpose(group: Group, opened: Nodes) -> Index[Change]:
    """Changes to these readers' pages, by fixed index, and under None if they have no purpose."""

    def keys(change: Change) -> set[str | None]:
        picks = PAGES.picks(*change)
        has_purpose = picks & group.decide(_added) or not is_last_use(change)
        return {*PAGES.fixed_picks(picks)} if has_purpose else {None}

    found = changes_from(group, sources.siblings(group, opened))
    return Index(
        (c for c in found if c.site.member not in FILL and not PAGES.may_be_copy(*c)), keys
    )


def _added(group: Group) -> set[ast.AST]:
    adds = ((s, first_argument(s, "page")) for s in group.sites if calls(s, WRITERS, ADD))
    return {node for add, page in adds if page for node in PAGES.picks(add, page)}
