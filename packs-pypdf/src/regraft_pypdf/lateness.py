"""The changes that a page undergoes between being added and being written."""

from __future__ import annotations

import ast

from regraft.api import Group, Project, Site, statement_of
from regraft_pypdf import lineage
from regraft_pypdf.lineage import Change, Nodes, births, documents, identities, may_be_copy
from regraft_pypdf.members import ADD, FILL, WRITERS, calls
from regraft_pypdf.memory import Index, remembered
from regraft_pypdf.timing import loops_around, may_follow, places


def sources_of(site: Site, page: ast.expr) -> Nodes:
    """The nodes that open the page's readers, or make the page itself if it has none."""
    born = (b for b in births(site.project, page) if b and lineage.owners(b) != {"writer"})
    return frozenset(node for birth in born for node in documents(birth) or [birth.node])


def kin(group: Group, sources: Nodes) -> list[Site]:
    """The sites that hand out pages from these sources."""
    own = (site for node in sources for site in group.sites[0].project.sites_at(node))
    return [*(site for site in own if site.makes == "page"), *lineage.pages_of(group, sources)]


@remembered
def writes_of(group: Group, writers: Nodes) -> list[Site]:
    sites = (site for site in lineage.sites_on(group, writers) if site.kind in WRITERS)
    return [site for site in sites if site.member == "write" or site.op == "escape"]


def is_late(add: Site, change: Change, mine: Nodes) -> bool:
    """Whether the change comes after the page is added, and before the writer is written."""
    project, renewed = add.project, mine | documents(add) | _wrappers(add, change, mine)
    if not may_follow(project, add.node, change.site.node, renewed):
        return False
    writes = writes_of(add.group, documents(add))
    return not writes or any(
        may_follow(project, change.site.node, write.node, documents(add)) for write in writes
    )


def _wrappers(add: Site, change: Change, mine: Nodes) -> set[ast.AST]:
    """The variables of loops over objects that each keep a page, as in `for sheet in sheets`."""
    project, page = add.project, lineage.first_argument(add, "page")
    if not isinstance(page, ast.Attribute) or not isinstance(change.page, ast.Attribute):
        return set()
    if _fixed(mine) or not all(_repeats(project, pick) for pick in mine):
        return set()  # The objects may all keep the same page.
    found: set[ast.AST] = set()
    adds, changes = places(project, page), places(project, change.page)
    for body in adds.keys() & changes.keys():
        first, *rest = (_holder(place) for place in (*adds[body], *changes[body]))
        if first and all(lineage.same_variable(project, first, other) for other in rest):
            found |= {d for d in project.definitions(first) if _is_loop_target(d)}
    return found


def _is_loop_target(name: ast.AST) -> bool:
    return name in ast.walk(getattr(statement_of(name), "target", ast.Pass()))


def _repeats(project: Project, pick: ast.AST) -> bool:
    found = (place for group in places(project, pick).values() for place in group)
    return any(map(loops_around, found))


def _holder(place: ast.AST) -> ast.AST | None:
    """`sheet` in `sheet.page`, `sheet.stamp()` and `stamp(sheet)`."""
    if isinstance(place, ast.Call) and isinstance(place.func, ast.Name) and len(place.args) == 1:
        return place.args[0]
    member = place.func if isinstance(place, ast.Call) else place
    return member.value if isinstance(member, ast.Attribute) else None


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
        for birth in kin(site.group, sources_of(*change))
        for use in lineage.uses(birth)
    )


def lost_changes(add: Site, sources: Nodes, mine: Nodes) -> list[Change]:
    """Later changes that may reach the added page by picking it out again.

    One that has another purpose, because its page is added too, is taken to be of another page.
    """
    found = _picked_again(add.group, sources).under([None, *_fixed(mine)])
    theirs = {change: identities(*change) for change in found}
    return [c for c in found if not theirs[c] & mine and is_late(add, c, mine | theirs[c])]


@remembered
def _picked_again(group: Group, sources: Nodes) -> Index[Change]:
    """Changes to these sources' pages, by fixed index, and under None if they have no purpose."""

    def keys(change: Change) -> set[str | None]:
        theirs = identities(*change)
        purposeless = not theirs & group.decide(_added) and is_idle(change)
        return {None} if purposeless else {*_fixed(theirs)}

    found = lineage.changes_from(group.sites[0], kin(group, sources))
    return Index((c for c in found if c.site.member not in FILL and not may_be_copy(*c)), keys)


def _added(group: Group) -> set[ast.AST]:
    adds = (site for site in group.sites if calls(site, WRITERS, ADD))
    pages = ((add, lineage.first_argument(add, "page")) for add in adds)
    return {node for add, page in pages if page for node in identities(add, page)}


def _fixed(picks: Nodes) -> set[str]:
    """The text of those that take a page by a literal index."""
    indexes = {n: [getattr(n, "slice", None), *getattr(n, "args", ())][-1] for n in picks}
    return {ast.unparse(n) for n, index in indexes.items() if isinstance(index, ast.Constant)}
