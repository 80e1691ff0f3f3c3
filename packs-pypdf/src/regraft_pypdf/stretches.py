"""Stretches of code that draw on one page, so that it is detached once for all of them."""

from __future__ import annotations

import ast
from dataclasses import dataclass

from regraft.api import Group, Project, Site, ancestors, block_of, contains, parent, statement_of
from regraft_pypdf import lineage
from regraft_pypdf.lineage import is_repeatable
from regraft_pypdf.members import COMPRESS, DOCUMENTS, DRAW, MERGE, PAGE_NUMBER, calls
from regraft_pypdf.timing import around, in_block

_EXITS = (ast.Return, ast.Raise, ast.Break, ast.Continue, ast.Yield, ast.YieldFrom, ast.Await)
_LATER = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.GeneratorExp)


@dataclass
class Stretch:
    opener: Site
    first: ast.stmt
    last: ast.stmt  # In the same block.


def stretches(group: Group) -> dict[Site, Stretch]:
    """The stretch of each drawing call that is a statement of its own."""
    project = group.sites[0].project
    needs = (s for s in group.sites if s.kind in ("page", *DOCUMENTS) and needs_reference(s))
    busy = {node for site in needs for node in around(project, site.node)}
    found: dict[Site, Stretch] = {}
    latest: dict[str, Stretch] = {}
    for site in group.sites:
        if not calls(site, "page", DRAW - COMPRESS) or site.receiver is None:
            continue
        page, statement = lineage.unrotated(project, site.receiver), statement_of(site.node)
        if _stands_alone(site, page):
            text = ast.unparse(page)
            if text not in latest or not _extend(latest[text], site, page, busy):
                latest[text] = Stretch(site, statement, statement)
            found[site] = latest[text]
    return found


def _stands_alone(site: Site, page: ast.expr) -> bool:
    project, statement = site.project, statement_of(site.node)
    plain = isinstance(statement, (ast.Expr, ast.Assign)) and statement.value is site.node
    targets = getattr(statement, "targets", ())
    if not plain or site.via or ast.unparse(page) in map(ast.unparse, targets):
        return False
    looks_up = (s.member in PAGE_NUMBER for n in ast.walk(statement) for s in project.sites_at(n))
    return is_repeatable(project, page) and not any(looks_up)


def _extend(stretch: Stretch, site: Site, page: ast.expr, busy: set[ast.AST]) -> bool:
    """Take in this call, if nothing on the way to it needs the page attached."""
    project, text = site.project, ast.unparse(page)
    holders = (a for a in (stretch.last, *ancestors(stretch.last)) if isinstance(a, ast.stmt))
    start, end = next(((s, e) for s in holders if (e := in_block(site.node, s))), (None, None))
    if start is None or end is None:
        return False
    first = stretch.first if start is stretch.last else start
    if first is not stretch.first and not _is_always_a_page(project, page, first):
        return False
    parts = {ast.unparse(part) for part in ast.walk(page) if isinstance(part, ast.expr)}

    def interrupts(node: ast.AST) -> bool:
        if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            return ast.unparse(node) in parts
        if not isinstance(node, ast.Call):
            return node in busy or isinstance(node, (*_EXITS, *_LATER))
        drawn = (s.receiver for s in project.sites_at(node) if calls(s, "page", DRAW))
        others = {ast.unparse(lineage.unrotated(project, p)) for p in drawn if p} - {text}
        # A call of the project's own may make `self.page` another page.
        return bool(others or (len(parts) > 1 and project.callees(node)))

    block = block_of(start)
    between = block[block.index(start) : block.index(end) + 1]
    if any(interrupts(node) for statement in between for node in ast.walk(statement)):
        return False
    stretch.first, stretch.last = first, end
    return True


def _is_always_a_page(project: Project, page: ast.expr, statement: ast.stmt) -> bool:
    """Whether the page can be detached above an `if` or a loop that it was drawn on in."""
    bindings = project.definitions(page)
    loops = (
        parent(b) if isinstance(parent(b), ast.For) else parent(parent(b) or b) for b in bindings
    )
    looped = any(isinstance(loop, ast.For) and contains(loop, statement) for loop in loops)
    given = any(isinstance(binding, ast.arg) for binding in bindings)
    bound = looped or given or any(project.runs_before(b, statement) for b in bindings[:1])
    known = not lineage.takes_unseen_values(project, page)
    return bound and known and all(origin.form == "old" for origin in project.origins(page))


def needs_reference(use: Site) -> bool:
    return (
        use.op == "escape"
        or (use.op == "pass" and (use.into or use).member not in MERGE)
        or (use.member or "").startswith("indirect")
        or use.member in PAGE_NUMBER
    )
