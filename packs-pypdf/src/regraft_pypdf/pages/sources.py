"""Where a page comes from: the site that hands it out, and the document that it belongs to."""

import ast
from typing import Literal

from regraft.api import Group, Objects, Project, Site, effects, remembered
from regraft_pypdf.members import DOCUMENTS, ROTATE, WRITERS

Nodes = frozenset[ast.AST]
Owner = Literal["reader", "writer", "nobody", "unknown"]

PAGES = Objects(
    "page",
    containers=DOCUMENTS,
    lists=["pages"],
    getters=["getPage", "get_page"],
    returns_self=[*ROTATE, "pagedata"],
)
documents = PAGES.containers  # The nodes that make the readers or writers behind a site.

_ARITHMETIC = ("builtins.float", "builtins.int", "builtins.len", "builtins.abs")


def owners(source: Site | None) -> set[Owner]:
    if source is None:
        return {"unknown"}
    found: set[Owner] = {
        "unknown" if not site.resolved else "writer" if site.kind in WRITERS else "reader"
        for site in PAGES.taken_from(source)
        if site.kind in DOCUMENTS
    }
    return found or {"nobody" if source.resolved else "unknown"}


def writer_sites(group: Group, writers: Nodes) -> list[Site]:
    return [site for site in PAGES.sites_on(group, writers) if site.kind in WRITERS]


@remembered
def writes_of(group: Group, writers: Nodes) -> list[Site]:
    return [s for s in writer_sites(group, writers) if s.member == "write" or s.op == "escape"]


def uses_in_document(site: Site, page: ast.expr) -> list[Site]:
    """Every use of this page and of the other pages of its reader."""
    handing_out = siblings(site.group, openers(site, page))
    return [use for source in handing_out for use in PAGES.uses(source)]


def openers(site: Site, page: ast.expr) -> Nodes:
    """The nodes that open the page's readers, or make the page itself if it has none."""
    found = (s for s in PAGES.sources(site.project, page) if s and owners(s) != {"writer"})
    return frozenset(node for source in found for node in documents(source) or [source.node])


def siblings(group: Group, opened: Nodes) -> list[Site]:
    """The sites that hand out the pages of these `openers`."""
    own = (site for node in opened for site in group.sites[0].project.sites_at(node))
    return [*(site for site in own if site.makes == "page"), *PAGES.sources_in(group, opened)]


def is_repeatable(project: Project, node: ast.AST) -> bool:
    """Whether writing an expression twice gives the same object and does nothing else."""
    return all(
        any(map(_only_reads, project.sites_at(part)))
        or (isinstance(part, ast.Call) and project.name(part.func) in _ARITHMETIC)
        for part in effects(node)
    )


def _only_reads(site: Site) -> bool:
    is_getter = site.kind == "box" and (site.member or "").startswith("get")
    return is_getter or site.member in ("getPage", "get_page", "getNumPages")
