"""Moves `add_page` above the drawing, so that it is the writer's copy that is drawn on."""

import ast

from regraft.api import (
    Group,
    Rewrite,
    Site,
    edit,
    order,
    parent,
    remembered,
    start_of,
    statement_of,
    statements_before,
)
from regraft_pypdf.members import ADD_ALL, DRAW, EXITS, FILL, PAGE_NUMBER, SCALE, WRITERS, calls
from regraft_pypdf.pages import sources
from regraft_pypdf.pages.changes import Change
from regraft_pypdf.pages.sources import PAGES, Nodes, documents


def add_first(add: Site, page: ast.expr, own: list[Change]) -> tuple[ast.stmt, Rewrite] | None:
    """The statement that `add` can move above, and the edits that move it."""
    project, statement = add.project, statement_of(add.node)
    on_the_way = (change for change in own if not order.skips(change.site.node, add.node))
    needs = [change for change in on_the_way if change.site.member in DRAW | FILL]
    if not needs or not all(project.same_variable(change.page, page) for change in needs):
        return None
    found = (order.in_block(change.page, statement) for change in needs)
    holders = [holder for holder in found if holder and start_of(holder) < start_of(statement)]
    drawn = any(change.site.member in DRAW for change in needs)
    if len(holders) < len(needs) or add.member not in ("addPage", "add_page") or not add.receiver:
        return None
    if drawn and (project.options["draw_in_place"] or not _is_private(add, page, needs)):
        return None
    earlier = statements_before(statement)
    between = earlier[earlier.index(min(holders, key=start_of)) :]
    maker = _plain_maker(add, between)
    if not _can_overtake(add, page, [other for other in between if other is not maker]):
        return None
    return between[0], Rewrite(
        edit.move_statement(maker, between[0]) if maker else None,
        edit.move_statement(statement, between[0], f"{ast.unparse(page)} = "),
        rule="drawing" if drawn else "forms",
    )


def _is_private(add: Site, page: ast.expr, needs: list[Change]) -> bool:
    """Whether nothing but this variable, this once, gets to see the reader's page."""
    source, *more = PAGES.sources(add.project, page)
    if more or source is None or sources.owners(source) != {"reader"}:
        return False
    if PAGES.may_be_copy(add, page) or not PAGES.taken_once(source, add.node):
        return False
    readers, resized = documents(source), any(change.site.member in SCALE for change in needs)
    others = PAGES.sources_in(add.group, readers) if resized else PAGES.overlapping(source)
    elsewhere = (use for other in others if other is not source for use in PAGES.uses(other))
    return (
        not _shows_pages(add.group, readers)
        and all(not resized and (use.makes == "box" or use.member == "name") for use in elsewhere)
        and not PAGES.has_other_name(source, page)
        and all(_keeps_private(use, add, page) for use in PAGES.uses(source))
    )


def _keeps_private(use: Site, add: Site, page: ast.expr) -> bool:
    if use.op == "pass" and use.into is not add and (use.into or add).member not in FILL:
        return order.skips(*sorted((use.node, page), key=add.project.span))
    return use.op != "escape" and not (use.member or "").startswith("indirect")


@remembered
def _shows_pages(group: Group, readers: Nodes) -> bool:
    """Whether a reader is handed on, or asked about its pages, as a whole."""
    return any(
        (site.op in ("pass", "escape") and site.via != "builtins.len")
        or site.member in PAGE_NUMBER | ADD_ALL
        for site in PAGES.sites_on(group, readers)
    )


def _plain_maker(add: Site, between: list[ast.stmt]) -> ast.stmt | None:
    """`writer = PdfWriter()`, where it stands between the drawing and the adding."""
    for statement in between:
        match statement:
            case ast.Assign([name], ast.Call(_, [], []) as call) if call in documents(add):
                if ast.unparse(name) == ast.unparse(add.receiver or call):
                    return statement
    return None


def _can_overtake(add: Site, page: ast.expr, statements: list[ast.stmt]) -> bool:
    """Whether adding the page before these statements changes nothing else."""
    project, writers, writer = add.project, documents(add), add.receiver or add.node
    if not sources.is_repeatable(project, writer) or len(add.arguments().extra) > 1:
        return False
    parts = {ast.unparse(part) for part in (*ast.walk(writer), page) if isinstance(part, ast.expr)}
    for node in (node for statement in statements for node in ast.walk(statement)):
        is_set = isinstance(getattr(node, "ctx", None), ast.Store) and ast.unparse(node) in parts
        if is_set or isinstance(node, EXITS):
            return False
    # If the drawing failed and the program went on, it left the page out.
    return _busy(add.group, writers).isdisjoint(statements) and all(
        (parent(catcher.node) or catcher.node) in order.running_at(project, write.node)
        for catcher in project.catchers(add.node)
        for write in sources.writes_of(add.group, writers)
    )


@remembered
def _busy(group: Group, writers: Nodes) -> set[ast.AST]:
    """The statements that use these writers for more than filling a form."""
    sites = (s for s in sources.writer_sites(group, writers) if not calls(s, WRITERS, FILL))
    uses = (site for site in sites if not (site.op == "store" and site.node in writers))
    return {node for use in uses for node in order.running_at(use.project, use.node)}
