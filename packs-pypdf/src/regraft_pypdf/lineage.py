"""Which document a page or an object belongs to, and where the program changes a page."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from regraft.api import Group, Project, Site, effects, function_of, is_test, last_name, parent
from regraft_pypdf.members import DOCUMENTS, DRAW, FILL, MUTATE, ROTATE, WRITERS, calls
from regraft_pypdf.memory import Index, closure, remembered

Nodes = frozenset[ast.AST]
Owner = Literal["reader", "writer", "nobody", "unknown"]


class Change(NamedTuple):
    site: Site
    page: ast.expr  # The expression through which the page is reached.


def first_argument(site: Site, name: str) -> ast.expr | None:
    return site.arguments([name]).get(name)


@remembered
def births(project: Project, node: ast.AST) -> set[Site | None]:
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
            if not sites:
                found.add(None)
            for site in sites:
                if site.member in (*ROTATE, "pagedata") and site.receiver:
                    queue += [site.receiver] if site.receiver not in queue else []
                elif site.op != "annotate":
                    found.add(site)
                elif _annotates_unseen_values(site):
                    found.add(None)
    return found or {None}


def takes_unseen_values(project: Project, node: ast.AST) -> bool:
    """Whether a variable is a parameter of a library's public function, which anyone may call."""
    bindings = project.definitions(node) if is_public(project, node) else ()
    return any(isinstance(binding, ast.arg) for binding in bindings)


def is_public(project: Project, node: ast.AST) -> bool:
    """Whether a node is in a public function of a project that is packaged for others."""
    function = function_of(node) if project.decide(_is_library) else None
    if function is None or function_of(function) or is_test(project.path(node)):
        return False
    return not re.fullmatch(r"_.*(?<!__)", getattr(function, "name", "_"))


def _is_library(project: Project) -> bool:
    texts = project.other_files("setup.py", "setup.cfg", "pyproject.toml").values()
    return any(re.search(r"\bsetup\(|\[build-system\]|\[metadata\]", text) for text in texts)


def _annotates_unseen_values(annotation: Site) -> bool:
    above = parent(annotation.node)
    if not isinstance(above, ast.arg):
        return False
    function = parent(parent(above) or above)
    return function is None or annotation.project.is_exposed(function)


def may_be_copy(site: Site, node: ast.AST) -> bool:
    """Whether `node` can be the result of `copy.copy`."""
    return node in site.group.decide(_copies)


def _copies(group: Group) -> set[ast.AST]:
    made = (s for s in group.escapes if s.via in ("copy.copy", "copy.deepcopy") and not s.nested)
    return {n for s in made if s.parent for n in (s.parent, *s.project.reaches(s.parent))}


def is_copy(site: Site, page: ast.expr) -> bool:
    """Whether `page` is a variable that only ever holds a copy."""
    if not may_be_copy(site, page):
        return False
    values = [getattr(parent(name), "value", None) for name in site.project.definitions(page)]
    callees = {site.project.name(v.func) if isinstance(v, ast.Call) else None for v in values}
    return bool(callees) and callees <= {"copy.copy", "copy.deepcopy"}


@remembered
def identities(site: Site, page: ast.expr) -> Nodes:
    """The nodes that last picked this page out: of a document, a container or a call.

    Two expressions that share one hold the same page. Otherwise they only may.
    """
    project = site.project
    before = set(site.group.decide(_picks).get(page, ()))
    after = {node: onward(project, node) for node in before}
    last = {n for n in before if all(o is n or n in after[o] for o in before & after[n])}
    return frozenset(last or (o.node for o in project.origins(page) if not o.is_none))


@remembered
def onward(project: Project, start: ast.AST) -> set[ast.AST]:
    """The nodes that a page goes on to, also through what `rotate` returns."""
    found: set[ast.AST] = set()
    queue = [start]
    for current in queue:
        fresh = {current, *project.reaches(current)} - found
        found |= fresh
        turns = project.decide(_turns).under(fresh)
        queue += [turn.node for turn in turns if turn.node not in found]
    return found - {start}


def _turns(project: Project) -> Index[Site]:
    return Index((s for s in project.sites if calls(s, "page", ROTATE)), lambda s: [s.receiver])


def _picks(group: Group) -> Index[ast.AST]:
    """For each node, those that pick out a page which goes on to it."""
    project = group.sites[0].project
    made = [site for site in group.sites if site.makes == "page" and site.op != "annotate"]
    turns = {site.node for site in made if site.member in ROTATE}
    picks = {site.node for site in made}
    # Pages that come out of a loop or a container are found from their uses.
    holders = {site.receiver for site in group.sites if site.kind == "page" and site.receiver}
    variables = {_variable(project, holder): holder for holder in holders}.values()
    held = {node for name in variables for node in project.definitions(name)} | holders
    for node in held.union(*(onward(project, pick) for pick in picks - turns)):
        taken = isinstance(getattr(node, "ctx", None), ast.Store) and isinstance(
            parent(node), (ast.For, ast.comprehension, ast.Tuple, ast.List)
        )
        indexed = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
        if taken or indexed or isinstance(node, ast.Call):
            picks.add(node)
    return Index(picks - turns, lambda pick: {pick, *onward(project, pick)})


@remembered
def trail(site: Site) -> list[Site]:
    """The site and those that its value was taken from, up to a reader or a writer."""
    return closure([site], lambda found: () if found.kind in DOCUMENTS else found.producers)


@remembered
def documents(site: Site) -> Nodes:
    """The nodes that make the readers or writers which a site's value belongs to."""
    holders = (s.receiver for s in trail(site) if s.kind in DOCUMENTS and s.receiver)
    return frozenset(node for holder in holders for node in makers(site.project, holder))


def makers(project: Project, document: ast.AST) -> Nodes:
    origins = (o for o in project.origins(document) if o.form == "old" and o.name in DOCUMENTS)
    nodes = {origin.node for origin in origins}
    return frozenset({node for node in nodes if isinstance(node, ast.Call)} or nodes)


def owners(birth: Site | None) -> set[Owner]:
    if birth is None:
        return {"unknown"}
    found: set[Owner] = set()
    for site in trail(birth):
        if site.kind in DOCUMENTS:
            known: Owner = "writer" if site.kind in WRITERS else "reader"
            found.add(known if site.resolved else "unknown")
    return found or {"nobody" if birth.resolved else "unknown"}


@remembered
def sites_on(group: Group, made: Nodes) -> list[Site]:
    """The uses of these readers or writers, and of their lists of pages."""
    return group.decide(_by_document).under(made)


def _by_document(group: Group) -> Index[Site]:
    return Index((s for s in group.sites if s.kind in (*DOCUMENTS, "pages")), documents)


def writer_sites(site: Site) -> list[Site]:
    """The uses of the writers that this site may use."""
    return [other for other in sites_on(site.group, documents(site)) if other.kind in WRITERS]


@remembered
def pages_of(group: Group, readers: Nodes) -> list[Site]:
    """The sites that take a page from one of these readers."""
    return [site for site in sites_on(group, readers) if site.makes == "page"]


@remembered
def uses(birth: Site) -> list[Site]:
    """Every use of the page, also through what `rotate` returns."""
    return closure(birth.consumers, lambda use: use.consumers if use.makes == "page" else ())


def changes_to(site: Site, page: ast.expr) -> list[Change]:
    """The changes that are made to this very page."""
    return site.group.decide(_by_identity).under(identities(site, page))


def changes_from(site: Site, born: Iterable[Site]) -> list[Change]:
    """The changes to any page that these sites hand out."""
    return site.group.decide(_by_birth).under(born)


def changes(group: Group) -> list[Change]:
    return [Change(site, page) for site in group.sites for page in _changed_pages(site)]


def _by_identity(group: Group) -> Index[Change]:
    return Index(group.decide(changes), lambda change: identities(*change))


def _by_birth(group: Group) -> Index[Change]:
    return Index(group.decide(changes), lambda change: births(change.site.project, change.page))


def _changed_pages(site: Site) -> Iterator[ast.expr]:
    if calls(site, WRITERS, FILL) and (page := first_argument(site, "page")):
        yield page
    mutates = site.op in ("write", "write_index") or (site.op == "call" and site.member in MUTATE)
    if site.kind == "page" and site.receiver and (mutates or calls(site, "page", DRAW | ROTATE)):
        yield unrotated(site.project, site.receiver)
    elif mutates and site.receiver and not may_be_copy(site, site.receiver):
        parts = closure([site], lambda s: s.producers if s.kind in ("box", "object") else ())
        yield from (part.receiver for part in parts if part.kind == "page" and part.receiver)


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
        and _variable(project, first) is _variable(project, second)
    )


def _variable(project: Project, name: ast.AST) -> ast.AST:
    """One node that stands for all the reads and bindings of a variable."""
    known = project.decide(_variables)
    if name not in known:
        known.update(dict.fromkeys((name, *project.reads(name), *project.definitions(name)), name))
    return known[name]


def _variables(_: Project) -> dict[ast.AST, ast.AST]:
    return {}


def is_repeatable(project: Project, node: ast.AST) -> bool:
    """Whether writing an expression twice gives the same object and does nothing else."""
    return all(_only_reads(project, part) for part in effects(node))


def _only_reads(project: Project, call: ast.AST) -> bool:
    if isinstance(call, ast.Call) and last_name(call.func) in ("float", "int", "len", "abs"):
        return (project.name(call.func) or "").startswith("builtins.")
    return any(
        site.member in ("getPage", "get_page", "getNumPages")
        or (site.kind == "box" and (site.member or "").startswith("get"))
        for site in project.sites_at(call)
    )
