"""Where a page comes from: the site that hands it out, and the document that it belongs to."""

from __future__ import annotations

import ast
import re
from typing import Literal

from regraft.api import (
    Group,
    Index,
    Project,
    Site,
    effects,
    function_of,
    is_test,
    parent,
    reachable,
    remembered,
)
from regraft_pypdf.members import DOCUMENTS, ROTATE, WRITERS, calls

Nodes = frozenset[ast.AST]
Owner = Literal["reader", "writer", "nobody", "unknown"]

_COPIERS = ("copy.copy", "copy.deepcopy")
_ARITHMETIC = ("builtins.float", "builtins.int", "builtins.len", "builtins.abs")


@remembered
def sources(project: Project, node: ast.AST) -> set[Site | None]:
    """The sites that hand out the pages which `node` can be. None stands for an unseen one."""
    found: set[Site | None] = set()
    queue = [node]
    for current in queue:
        if takes_unseen_values(project, current):
            found.add(None)
        for origin in project.origins(current):
            if origin.is_none or (origin.form == "old" and origin.name != "page"):
                continue
            sites = [site for site in project.sites_at(origin.node) if site.makes == "page"]
            if not sites or any(map(_annotates_unseen_values, sites)):
                found.add(None)
            for site in sites:
                if site.member in (*ROTATE, "pagedata") and site.receiver:
                    queue += [site.receiver] if site.receiver not in queue else []
                elif site.op != "annotate":
                    found.add(site)
    return found or {None}


def _annotates_unseen_values(site: Site) -> bool:
    if site.op != "annotate" or not isinstance(site.parent, ast.arg):
        return False
    function = parent(parent(site.parent) or site.parent)
    return function is None or site.project.is_exposed(function)


def takes_unseen_values(project: Project, node: ast.AST) -> bool:
    """Whether a variable is a parameter of a library's public function, which anyone may call."""
    bindings = project.definitions(node) if is_in_public_function(project, node) else ()
    return any(isinstance(binding, ast.arg) for binding in bindings)


def is_in_public_function(project: Project, node: ast.AST) -> bool:
    function = function_of(node) if project.decide(_is_library) else None
    if function is None or function_of(function) or is_test(project.path(node)):
        return False
    return not re.fullmatch(r"_.*(?<!__)", getattr(function, "name", "_"))


def _is_library(project: Project) -> bool:
    texts = project.other_files("setup.py", "setup.cfg", "pyproject.toml").values()
    return any(re.search(r"\bsetup\(|\[build-system\]|\[metadata\]", text) for text in texts)


def may_be_copy(site: Site, node: ast.AST) -> bool:
    """Whether `node` can be the result of `copy.copy`."""
    return node in site.group.decide(_copies)


def _copies(group: Group) -> set[ast.AST]:
    made = (site for site in group.escapes if site.via in _COPIERS and not site.nested)
    return {n for s in made if s.parent for n in (s.parent, *s.project.reaches(s.parent))}


def is_copy(site: Site, page: ast.expr) -> bool:
    """Whether `page` is a variable that only ever holds a copy."""
    names = site.project.definitions(page) if may_be_copy(site, page) else []
    values = [getattr(parent(name), "value", None) for name in names]
    copied = (isinstance(v, ast.Call) and site.project.name(v.func) in _COPIERS for v in values)
    return bool(values) and all(copied)


@remembered
def taken_from(site: Site) -> list[Site]:
    """The site and those that its value was taken from, up to a reader or a writer."""
    return reachable([site], lambda found: () if found.kind in DOCUMENTS else found.producers)


@remembered
def documents(site: Site) -> Nodes:
    """The nodes that make the readers or writers which a site's value belongs to."""
    holders = (s.receiver for s in taken_from(site) if s.kind in DOCUMENTS and s.receiver)
    return frozenset(node for holder in holders for node in makers(site.project, holder))


def makers(project: Project, document: ast.AST) -> Nodes:
    nodes = {o.node for o in project.origins(document) if o.form == "old" and o.name in DOCUMENTS}
    return frozenset({node for node in nodes if isinstance(node, ast.Call)} or nodes)


def owners(source: Site | None) -> set[Owner]:
    if source is None:
        return {"unknown"}
    found: set[Owner] = {
        "unknown" if not site.resolved else "writer" if site.kind in WRITERS else "reader"
        for site in taken_from(source)
        if site.kind in DOCUMENTS
    }
    return found or {"nobody" if source.resolved else "unknown"}


@remembered
def sites_on(group: Group, made: Nodes) -> list[Site]:
    """The uses of these readers or writers, and of their lists of pages."""
    return group.decide(_by_document).under(made)


def _by_document(group: Group) -> Index[Site]:
    return Index((s for s in group.sites if s.kind in (*DOCUMENTS, "pages")), documents)


def writer_sites(group: Group, writers: Nodes) -> list[Site]:
    return [site for site in sites_on(group, writers) if site.kind in WRITERS]


@remembered
def writes_of(group: Group, writers: Nodes) -> list[Site]:
    return [s for s in writer_sites(group, writers) if s.member == "write" or s.op == "escape"]


@remembered
def pages_of(group: Group, readers: Nodes) -> list[Site]:
    """The sites that take a page from one of these readers."""
    return [site for site in sites_on(group, readers) if site.makes == "page"]


@remembered
def uses(source: Site) -> list[Site]:
    """Every use of the page, also through what `rotate` returns."""
    return reachable(source.consumers, lambda use: use.consumers if use.makes == "page" else ())


def uses_in_document(site: Site, page: ast.expr) -> list[Site]:
    """Every use of this page and of the other pages of its reader."""
    return [use for source in siblings(site.group, openers(site, page)) for use in uses(source)]


def openers(site: Site, page: ast.expr) -> Nodes:
    """The nodes that open the page's readers, or make the page itself if it has none."""
    found = (s for s in sources(site.project, page) if s and owners(s) != {"writer"})
    return frozenset(node for source in found for node in documents(source) or [source.node])


def siblings(group: Group, opened: Nodes) -> list[Site]:
    """The sites that hand out the pages of these `openers`."""
    own = (site for node in opened for site in group.sites[0].project.sites_at(node))
    return [*(site for site in own if site.makes == "page"), *pages_of(group, opened)]


def unrotated(project: Project, page: ast.expr) -> ast.expr:
    """`page` for `page.rotate(90)`, which returns the page itself."""
    for site in project.sites_at(page):
        if calls(site, "page", ROTATE) and site.receiver:
            return unrotated(project, site.receiver)
    return page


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
