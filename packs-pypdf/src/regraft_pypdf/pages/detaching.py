"""Runs of statements that draw on one page, so that it is detached once for all of them."""

import ast
from dataclasses import dataclass

from regraft.api import (
    Group,
    Project,
    Site,
    ancestors,
    block_of,
    order,
    same,
    statement_of,
    takes_unseen_values,
)
from regraft_pypdf.members import COMPRESS, DOCUMENTS, DRAW, EXITS, MERGE, PAGE_NUMBER, calls
from regraft_pypdf.pages.sources import PAGES, is_repeatable

_RUNS_LATER = (ast.Await, ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.GeneratorExp)


@dataclass
class Run:
    opener: Site
    first: ast.stmt
    last: ast.stmt  # In the same block.


def runs(group: Group) -> dict[Site, Run]:
    """The run of each drawing call that is a statement of its own."""
    project = group.sites[0].project
    needs = (s for s in group.sites if s.kind in ("page", *DOCUMENTS) and needs_reference(s))
    busy = {node for site in needs for node in order.running_at(project, site.node)}
    found: dict[Site, Run] = {}
    latest: dict[str, Run] = {}
    for site in (site for site in group.sites if calls(site, "page", DRAW - COMPRESS)):
        if site.receiver and _stands_alone(site, page := PAGES.unchained(project, site.receiver)):
            text, statement = ast.unparse(page), statement_of(site.node)
            if text not in latest or not _extend(latest[text], site, page, busy):
                latest[text] = Run(site, statement, statement)
            found[site] = latest[text]
    return found


def _stands_alone(site: Site, page: ast.expr) -> bool:
    project, statement = site.project, statement_of(site.node)
    plain = isinstance(statement, (ast.Expr, ast.Assign)) and statement.value is site.node
    is_rebound = any(same(page, target) for target in getattr(statement, "targets", ()))
    looks_up = (s.member in PAGE_NUMBER for n in ast.walk(statement) for s in project.sites_at(n))
    if not plain or site.via or is_rebound or any(looks_up):
        return False
    return is_repeatable(project, page)


def _extend(run: Run, site: Site, page: ast.expr, busy: set[ast.AST]) -> bool:
    """Take in this call, if nothing on the way to it needs the page attached."""
    project, text = site.project, ast.unparse(page)
    holders = (a for a in (run.last, *ancestors(run.last)) if isinstance(a, ast.stmt))
    start = next((holder for holder in holders if order.in_block(site.node, holder)), None)
    if start is None or (end := order.in_block(site.node, start)) is None:
        return False
    first = run.first if start is run.last else start
    if first is not run.first and not _is_always_a_page(project, page, first):
        return False
    parts = {ast.unparse(part) for part in ast.walk(page) if isinstance(part, ast.expr)}

    def interrupts(node: ast.AST) -> bool:
        if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            return ast.unparse(node) in parts
        if not isinstance(node, ast.Call):
            return node in busy or isinstance(node, (*EXITS, *_RUNS_LATER))
        drawn = (s.receiver for s in project.sites_at(node) if calls(s, "page", DRAW))
        others = {ast.unparse(PAGES.unchained(project, other)) for other in drawn if other} - {text}
        # A call of the project's own may make `self.page` another page.
        return bool(others or (len(parts) > 1 and project.callees(node)))

    block = block_of(start)
    between = block[block.index(start) : block.index(end) + 1]
    if any(interrupts(node) for statement in between for node in ast.walk(statement)):
        return False
    run.first, run.last = first, end
    return True


def _is_always_a_page(project: Project, page: ast.expr, statement: ast.stmt) -> bool:
    """Whether the page can be detached above an `if` or a loop that it was drawn on in."""
    bindings = project.definitions(page)
    loops = [loop for loop in ancestors(statement) if isinstance(loop, ast.For)]
    is_given = any(isinstance(b, ast.arg) or statement_of(b) in loops for b in bindings)
    is_bound = is_given or any(project.runs_before(b, statement) for b in bindings[:1])
    is_known = not takes_unseen_values(project, page)
    return is_bound and is_known and all(origin.form == "old" for origin in project.origins(page))


def needs_reference(use: Site) -> bool:
    return (
        use.op == "escape"
        or (use.op == "pass" and (use.into or use).member not in MERGE)
        or (use.member or "").startswith("indirect")
        or use.member in PAGE_NUMBER
    )
