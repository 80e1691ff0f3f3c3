"""Moves `add_page` above the drawing, so that it is the writer's copy that is drawn on."""

from __future__ import annotations

import ast

from regraft.api import (
    Group,
    Project,
    Rewrite,
    Site,
    edit,
    function_of,
    parent,
    start_of,
    statement_of,
    statements_before,
)
from regraft_pypdf import lineage
from regraft_pypdf.lateness import writes_of
from regraft_pypdf.lineage import Change, Nodes, births, documents, same_variable
from regraft_pypdf.members import ADD_ALL, DRAW, FILL, PAGE_NUMBER, SCALE, WRITERS, calls
from regraft_pypdf.memory import remembered
from regraft_pypdf.timing import around, in_block, overlapping, runs_in, skips, taken_once

_EXITS = (ast.Return, ast.Raise, ast.Break, ast.Continue, ast.Yield, ast.YieldFrom)


def hoist(add: Site, page: ast.expr, own: list[Change]) -> tuple[ast.stmt, Rewrite] | None:
    """The statement that `add` can move above, and the edits that move it."""
    project, statement = add.project, statement_of(add.node)
    needs = [c for c in own if c.site.member in DRAW | FILL and not skips(c.site.node, add.node)]
    if not needs or not all(same_variable(project, change.page, page) for change in needs):
        return None
    found = (in_block(change.page, statement) for change in needs)
    holders = [holder for holder in found if holder and start_of(holder) < start_of(statement)]
    drawn = any(change.site.member in DRAW for change in needs)
    if len(holders) < len(needs) or add.member not in ("addPage", "add_page") or not add.receiver:
        return None
    if drawn and (project.options["draw_in_place"] or not _is_private(add, page, needs)):
        return None
    earlier = statements_before(statement)
    between = earlier[earlier.index(min(holders, key=start_of)) :]
    maker = _plain_maker(add, between)
    others = [other for other in between if other is not maker]
    if not _can_overtake(add, page, others):
        return None
    answer = Rewrite(
        edit.move_statement(maker, between[0]) if maker else None,
        edit.move_statement(statement, between[0], f"{getattr(page, 'id', '')} = "),
        rule="drawing" if drawn else "forms",
    )
    return between[0], answer


def _is_private(add: Site, page: ast.expr, needs: list[Change]) -> bool:
    """Whether nothing but this variable, this once, gets to see the reader's page."""
    birth, *more = births(add.project, page)
    if more or birth is None or lineage.owners(birth) != {"reader"}:
        return False
    if lineage.may_be_copy(add, page) or not taken_once(birth, add.node):
        return False
    readers = documents(birth)
    if _shows_pages(add.group, readers):
        return False
    resized = any(change.site.member in SCALE for change in needs)
    for other in lineage.pages_of(add.group, readers) if resized else overlapping(birth):
        for use in lineage.uses(other):
            if other is not birth:
                harmless = not resized and (use.makes == "box" or use.member == "name")
            elif use.op != "store" and _is_other_name(add.project, use.receiver or use.node, page):
                harmless = False
            elif use.op == "store" and use.member == "argument":
                harmless = not _is_other_name(add.project, use.node, page)
            elif use.op == "pass":
                harmless = use.into is add or (use.into or add).member in FILL
                harmless = harmless or skips(*sorted((use.node, page), key=add.project.span))
            elif use.op == "store":
                harmless = _is_bound_to(use, page)
            else:
                harmless = use.op != "escape" and not (use.member or "").startswith("indirect")
            if not harmless:
                return False
    return True


@remembered
def _shows_pages(group: Group, readers: Nodes) -> bool:
    """Whether a reader is handed on, or asked about its pages, as a whole."""
    return any(
        (site.op in ("pass", "escape") and site.via != "builtins.len")
        or site.member in PAGE_NUMBER | ADD_ALL
        for site in lineage.sites_on(group, readers)
    )


def _is_other_name(project: Project, node: ast.AST, page: ast.expr) -> bool:
    """Whether `node` is a second variable, which would go on holding the reader's page."""
    if not isinstance(node, ast.Name) or same_variable(project, node, page):
        return False
    passed = any(isinstance(binding, ast.arg) for binding in project.definitions(node))
    return not passed or function_of(node) is function_of(page)


def _is_bound_to(store: Site, page: ast.expr) -> bool:
    targets = getattr(store.parent, "targets", None) or [getattr(store.parent, "target", None)]
    return all(target and _leads_to(store.project, target, page) for target in targets)


def _leads_to(project: Project, target: ast.expr, page: ast.expr) -> bool:
    """Whether `target` is the page's variable, or one whose only use is to be assigned to it."""
    if same_variable(project, target, page):
        return True
    reads = project.reads(target) if isinstance(target, ast.Name) else []
    alias = parent(reads[0]) if len(reads) == 1 else None
    return (
        isinstance(alias, ast.Assign)
        and function_of(alias) is function_of(target)
        and all(same_variable(project, name, page) for name in alias.targets)
    )


def _plain_maker(add: Site, between: list[ast.stmt]) -> ast.stmt | None:
    """`writer = PdfWriter()`, where it stands between the drawing and the adding."""
    for node in documents(add):
        above = parent(node)
        if isinstance(above, ast.Assign) and above in between and isinstance(node, ast.Call):
            named = [ast.unparse(target) for target in above.targets]
            if not node.args and not node.keywords and named == [ast.unparse(add.receiver or node)]:
                return above
    return None


def _can_overtake(add: Site, page: ast.expr, statements: list[ast.stmt]) -> bool:
    """Whether adding the page before these statements changes nothing else."""
    project, writers = add.project, documents(add)
    writer = add.receiver or add.node
    if not lineage.is_repeatable(project, writer) or len(add.arguments().extra) > 1:
        return False
    parts = {ast.unparse(part) for part in ast.walk(writer) if isinstance(part, ast.expr)}
    for node in (node for statement in statements for node in ast.walk(statement)):
        stored = isinstance(getattr(node, "ctx", None), ast.Store)
        if isinstance(node, _EXITS) or (
            stored and ast.unparse(node) in (*parts, ast.unparse(page))
        ):
            return False
    if not _busy(add.group, writers).isdisjoint(statements):
        return False
    # If the drawing failed and the program went on, it left the page out.
    return all(
        runs_in(project, write.node, parent(handler.node) or handler.node)
        for handler in project.handlers(add.node)
        for write in writes_of(add.group, writers)
    )


@remembered
def _busy(group: Group, writers: Nodes) -> set[ast.AST]:
    """The statements that use these writers for more than filling a form."""
    sites = [site for site in lineage.sites_on(group, writers) if site.kind in WRITERS]
    return {
        node
        for site in sites
        if not calls(site, WRITERS, FILL) and not (site.op == "store" and site.node in writers)
        for node in around(site.project, site.node)
    }
