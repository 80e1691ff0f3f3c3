"""Which document a page or an object belongs to, and where the program changes a page."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Literal, NamedTuple

from regraft.api import Group, Project, Site, effects, function_of, parent
from regraft_pypdf.members import DOCUMENTS, DRAW, FILL, MUTATE, ROTATE, WRITERS, calls

Owner = Literal["reader", "writer", "nobody", "unknown"]


class Change(NamedTuple):
    site: Site
    page: ast.expr  # The expression through which the page is reached.


def first_argument(site: Site, name: str) -> ast.expr | None:
    return site.arguments([name]).get(name)


def births(project: Project, node: ast.AST) -> set[Site | None]:
    """The sites that hand out the pages which `node` can be. None stands for an unseen one."""
    found: set[Site | None] = set()
    queue = [node]
    for current in queue:
        for origin in project.origins(current):
            if origin.is_none or (origin.form == "old" and origin.name != "page"):
                continue
            sites = [site for site in project.sites_at(origin.node) if site.makes == "page"]
            if not sites:
                found.add(None)
            for site in sites:
                if site.member in (*ROTATE, "pagedata") and site.receiver:
                    queue += [site.receiver] if site.receiver not in queue else []
                elif site.op != "annotate":
                    found.add(site)
                elif _takes_unseen_values(site):
                    found.add(None)
    return found or {None}


def _takes_unseen_values(annotation: Site) -> bool:
    above = parent(annotation.node)
    if not isinstance(above, ast.arg):
        return False
    function = parent(parent(above) or above)
    return function is None or annotation.project.is_exposed(function)


def copies(group: Group, node: ast.AST) -> set[ast.AST]:
    """The `copy.copy` calls whose result `node` can be."""
    return {call for call, reached in group.decide(_copies).items() if node in reached}


def _copies(group: Group) -> dict[ast.AST, set[ast.AST]]:
    made = (s for s in group.escapes if s.via in ("copy.copy", "copy.deepcopy") and not s.nested)
    return {s.parent: {s.parent, *s.project.reaches(s.parent)} for s in made if s.parent}


def is_copy(site: Site, page: ast.expr) -> bool:
    """Whether `page` is a variable that only ever holds a copy."""
    made = site.group.decide(_copies)
    bindings = site.project.definitions(page)
    return bool(bindings) and all(getattr(parent(b), "value", None) in made for b in bindings)


def identities(site: Site, page: ast.expr) -> set[ast.AST]:
    """The nodes that last picked this page out: of a document, a container or a call.

    Two expressions that share one hold the same page. Otherwise they only may.
    """
    picks = site.group.decide(_picks)
    before = {node for node, reached in picks.items() if page is node or page in reached}
    last = {n for n in before if all(o is n or n in picks[o] for o in before & picks[n])}
    return last or {origin.node for origin in site.project.origins(page) if not origin.is_none}


def _picks(group: Group) -> dict[ast.AST, set[ast.AST]]:
    """Each node that picks a page out, with the nodes that the page goes on to."""
    project = group.sites[0].project
    made = [site for site in group.sites if site.makes == "page" and site.op != "annotate"]
    turns = {site.node: site.receiver for site in made if site.member in ROTATE}

    def onward(start: ast.AST) -> set[ast.AST]:
        found = {start, *project.reaches(start)}
        for turn, page in turns.items():
            if page in found and turn not in found:
                found |= {turn, *project.reaches(turn)}
        return found - {start}

    picks = {site.node: onward(site.node) for site in made if site.node not in turns}
    # Pages that come out of a loop or a container are found from their uses.
    holders = (site.receiver for site in group.sites if site.kind == "page" and site.receiver)
    held = {node for holder in holders for node in (holder, *project.definitions(holder))}
    for node in held.union(*picks.values()):
        taken = isinstance(getattr(node, "ctx", None), ast.Store) and isinstance(
            parent(node), (ast.For, ast.comprehension, ast.Tuple, ast.List)
        )
        indexed = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
        if node not in turns and (taken or indexed or isinstance(node, ast.Call)):
            picks[node] = onward(node)
    return picks


def trail(site: Site) -> list[Site]:
    """The site and those that its value was taken from, up to a reader or a writer."""
    found = [site]
    for current in found:
        if current.kind not in DOCUMENTS:
            found += [other for other in current.producers if other not in found]
    return found


def documents(site: Site) -> set[ast.AST]:
    """The nodes that make the readers or writers which a site's value belongs to."""
    holders = (s.receiver for s in trail(site) if s.kind in DOCUMENTS and s.receiver)
    return {node for holder in holders for node in makers(site.project, holder)}


def makers(project: Project, document: ast.AST) -> set[ast.AST]:
    origins = (o for o in project.origins(document) if o.form == "old" and o.name in DOCUMENTS)
    nodes = {origin.node for origin in origins}
    return {node for node in nodes if isinstance(node, ast.Call)} or nodes


def owners(birth: Site | None) -> set[Owner]:
    if birth is None:
        return {"unknown"}
    found: set[Owner] = set()
    for site in trail(birth):
        if site.kind in DOCUMENTS:
            known: Owner = "writer" if site.kind in WRITERS else "reader"
            found.add(known if site.resolved else "unknown")
    return found or {"nobody" if birth.resolved else "unknown"}


def pages_of(group: Group, readers: set[ast.AST]) -> list[Site]:
    """The sites that take a page from one of these readers."""
    return [site for site, found in group.decide(_takers).items() if found & readers]


def _takers(group: Group) -> dict[Site, set[ast.AST]]:
    return {s: documents(s) for s in group.sites if s.makes == "page" and s.kind != "page"}


def uses(birth: Site) -> list[Site]:
    """Every use of the page, also through what `rotate` returns."""
    found = list(birth.consumers)
    for site in found:
        if site.makes == "page":
            found += [other for other in site.consumers if other not in found]
    return found


def changes(group: Group) -> list[Change]:
    return group.decide(_changes)


def _changes(group: Group) -> list[Change]:
    return [Change(site, page) for site in group.sites for page in _changed_pages(site)]


def _changed_pages(site: Site) -> Iterator[ast.expr]:
    if calls(site, WRITERS, FILL) and (page := first_argument(site, "page")):
        yield page
    mutates = site.op in ("write", "write_index") or (site.op == "call" and site.member in MUTATE)
    if site.kind == "page" and site.receiver and (mutates or calls(site, "page", DRAW | ROTATE)):
        yield unrotated(site.project, site.receiver)
    elif mutates and site.receiver and not copies(site.group, site.receiver):
        parts = [site]
        for part in parts:
            if part.kind == "page" and part.receiver:
                yield part.receiver
            elif part.kind in ("box", "object"):
                parts += [other for other in part.producers if other not in parts]


def unrotated(project: Project, page: ast.expr) -> ast.expr:
    """`page` for `page.rotate(90)`, which returns the page itself."""
    for site in project.sites_at(page):
        if calls(site, "page", ROTATE) and site.receiver:
            return unrotated(project, site.receiver)
    return page


def same_variable(project: Project, first: ast.AST | None, second: ast.AST | None) -> bool:
    return (
        isinstance(first, ast.Name)
        and isinstance(second, ast.Name)
        and function_of(first) is function_of(second)
        and first in project.reads(second)
    )


def is_repeatable(project: Project, node: ast.AST) -> bool:
    """Whether writing an expression twice gives the same object and does nothing else."""
    return all(
        any(site.member in ("getPage", "get_page") for site in project.sites_at(part))
        for part in effects(node)
    )
