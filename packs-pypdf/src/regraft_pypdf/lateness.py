"""The changes that a page undergoes between being added and being written."""

from __future__ import annotations

import ast

from regraft.api import Group, Site
from regraft_pypdf import lineage
from regraft_pypdf.lineage import Change, births, documents, identities
from regraft_pypdf.members import ADD, FILL, WRITERS, calls
from regraft_pypdf.timing import may_follow


def kin_of(site: Site, page: ast.expr) -> set[Site]:
    """The sites that may hand out this page: its own, and the others of its reader."""
    born = {b for b in births(site.project, page) if b and lineage.owners(b) != {"writer"}}
    return {*born, *lineage.pages_of(site.group, {n for birth in born for n in documents(birth)})}


def writes_of(add: Site) -> list[Site]:
    writers = documents(add)
    return [
        site
        for site in add.group.sites
        if site.kind in WRITERS
        and (site.member == "write" or site.op == "escape")
        and documents(site) & writers
    ]


def is_late(add: Site, change: Change, mine: set[ast.AST]) -> bool:
    """Whether the change comes after the page is added, and before the writer is written."""
    project, renewed = add.project, mine | documents(add)
    if not may_follow(project, add.node, change.site.node, renewed):
        return False
    writes = writes_of(add)
    return not writes or any(
        may_follow(project, change.site.node, write.node, documents(add)) for write in writes
    )


def read_late(add: Site, change: Change) -> bool:
    """False for a box that was taken from the page before it was added."""
    return may_follow(add.project, add.node, change.page, identities(change.site, change.page))


def is_idle(change: Change) -> bool:
    """Whether no page of this document is handed on after the change."""
    site, project = change.site, change.site.project
    renewed = identities(site, change.page)
    return not any(
        use.op in ("pass", "escape")
        and not (use.into and use.into.member in FILL)
        and may_follow(project, site.node, use.parent or use.node, renewed)
        for birth in kin_of(site, change.page)
        for use in lineage.uses(birth)
    )


def lost_changes(add: Site, kin: set[Site], mine: set[ast.AST]) -> list[Change]:
    """Later changes that may reach the added page by picking it out again.

    One that has another purpose, because its page is added too, is taken to be of another page.
    """
    lost = []
    for change in lineage.changes(add.group):
        if change.site.member in FILL or not births(add.project, change.page) & kin:
            continue
        theirs = identities(change.site, change.page)
        if theirs & mine or lineage.copies(add.group, change.page):
            continue
        purposeless = not theirs & add.group.decide(_added) and is_idle(change)
        if (purposeless or _same_index(mine, theirs)) and is_late(add, change, mine | theirs):
            lost.append(change)
    return lost


def _added(group: Group) -> set[ast.AST]:
    adds = (site for site in group.sites if calls(site, WRITERS, ADD))
    pages = ((add, lineage.first_argument(add, "page")) for add in adds)
    return {node for add, page in pages if page for node in identities(add, page)}


def _same_index(mine: set[ast.AST], theirs: set[ast.AST]) -> bool:
    def fixed(nodes: set[ast.AST]) -> set[str]:
        indexes = {n: [getattr(n, "slice", None), *getattr(n, "args", ())][-1] for n in nodes}
        return {ast.unparse(n) for n, i in indexes.items() if isinstance(i, ast.Constant)}

    return bool(fixed(mine) & fixed(theirs))
