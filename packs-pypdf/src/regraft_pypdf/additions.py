"""Where `page = writer.add_page(page)` must stand, now that a writer holds copies.

It moves above any drawing, which pypdf allows on a writer's page. It stays where it is for a page
that is changed afterwards, since PyPDF2 before 3.0 kept the page itself.
"""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import (
    Code,
    Group,
    Refusal,
    Rewrite,
    Site,
    block_of,
    edit,
    parent,
    statement_of,
)
from regraft_pypdf import lineage
from regraft_pypdf.lineage import Change, Owner, births, documents, identities, same_variable
from regraft_pypdf.members import ADD, ADD_ALL, DRAW, FILL, PAGE_NUMBER, SCALE, WRITERS, calls
from regraft_pypdf.release import before_3
from regraft_pypdf.timing import ends_before, may_follow, places, skips, taken_once, within

_EXITS = (ast.Return, ast.Raise, ast.Break, ast.Continue, ast.Yield, ast.YieldFrom)


class Binding(NamedTuple):
    """From `start` on, the variable `page` holds the writer's copy, which goes on to `reached`."""

    page: ast.expr
    start: ast.stmt
    reached: set[ast.AST]
    answer: Rewrite


def rewrite_add(site: Site) -> Rewrite | Refusal | None:
    found = site.group.decide(_bindings).get(site)
    return found.answer if isinstance(found, Binding) else found


def check_add_all(site: Site) -> Refusal | None:
    reader = lineage.first_argument(site, "reader")
    if reader is None or before_3(site) is False:
        return None
    taken = lineage.pages_of(site.group, lineage.makers(site.project, reader))
    lost = _lost_changes(site, set(taken), set())
    return _refuse(lost[0]) if lost else None


def owners_at(site: Site, page: ast.expr) -> set[Owner]:
    """Whose page this can be once the program is migrated."""
    project = site.project
    found = {owner for birth in births(project, page) for owner in lineage.owners(birth)}
    for add, bound in site.group.decide(_bindings).items():
        if isinstance(bound, Binding) and page in bound.reached:
            block = block_of(bound.start)
            below = any(within(page, other) for other in block[block.index(bound.start) :])
            if below and same_variable(project, page, bound.page) and _one_page(add, bound.page):
                return {"writer"}
            found.add("writer")
    return found


def _one_page(add: Site, page: ast.expr) -> bool:
    """Whether the variable is not given another page further down the block."""
    block = block_of(statement_of(add.node))
    later = (d for d in add.project.definitions(page) if ends_before(add.node, d))
    return not any(within(node, statement) for node in later for statement in block)


def _bindings(group: Group) -> dict[Site, Binding | Refusal | None]:
    found: dict[Site, Binding | Refusal | None] = {}
    for add in group.sites:
        if calls(add, WRITERS, ADD) and (given := lineage.first_argument(add, "page")):
            page = lineage.unrotated(add.project, given)
            found[add] = _binding(add, page, plain=page is given)
    return found


def _binding(add: Site, page: ast.expr, plain: bool) -> Binding | Refusal | None:
    project, mine = add.project, identities(add, page)
    own = [c for c in lineage.changes(add.group) if identities(c.site, c.page) & mine]
    late = [change for change in own if _is_late(add, change, mine)]
    bindable = isinstance(page, ast.Name) and isinstance(add.parent, ast.Expr)
    if not late and bindable and plain and (hoisted := _hoisted(add, page, own)):
        return hoisted
    lost = [] if lineage.copies(add.group, page) else _lost_changes(add, _kin(add, page), mine)
    if not (late or lost) or not isinstance(add.parent, ast.Expr):
        return None
    shared = before_3(add)
    if shared is None and not all(_is_idle(change) for change in late):
        shared = False  # The page is changed in order to be added again, as only 3.0 allows.
    if shared is False:
        return None
    reads = [r for r in project.reads(page) if may_follow(project, add.node, r, mine)]
    reached = _reached(add, reads)
    lost += [c for c in late if not bindable or c.page not in reached or not _read_late(add, c)]
    if lost:
        return _refuse(lost[0])
    name = getattr(page, "id", "")
    binding = edit.replace(add.parent, f"{name} = ", add.node)
    warnings = [] if shared else ["change_after_add_is_kept"]
    return Binding(
        page, add.parent, reached, Rewrite(binding, warnings=warnings, rule="added-pages")
    )


def _reached(add: Site, reads: list[ast.Name]) -> set[ast.AST]:
    return {node for read in reads for node in (read, *add.project.reaches(read))}


def _kin(site: Site, page: ast.expr) -> set[Site]:
    """The sites that may hand out this page: its own, and the others of its reader."""
    born = {b for b in births(site.project, page) if b and lineage.owners(b) != {"writer"}}
    return {*born, *lineage.pages_of(site.group, {n for birth in born for n in documents(birth)})}


def _refuse(change: Change) -> Refusal:
    return Refusal("page_changed_after_add", cause=change.site.node, rule="added-pages")


def _writes(add: Site) -> list[Site]:
    writers = documents(add)
    return [
        site
        for site in add.group.sites
        if site.kind in WRITERS
        and (site.member == "write" or site.op == "escape")
        and documents(site) & writers
    ]


def _is_late(add: Site, change: Change, mine: set[ast.AST]) -> bool:
    """Whether the change comes after the page is added, and before the writer is written."""
    project, renewed = add.project, mine | documents(add)
    if not may_follow(project, add.node, change.site.node, renewed):
        return False
    writes = _writes(add)
    return not writes or any(
        may_follow(project, change.site.node, write.node, documents(add)) for write in writes
    )


def _read_late(add: Site, change: Change) -> bool:
    """False for a box that was taken from the page before it was added."""
    return may_follow(add.project, add.node, change.page, identities(change.site, change.page))


def _is_idle(change: Change) -> bool:
    """Whether no page of this document is handed on after the change."""
    site, project = change.site, change.site.project
    renewed = identities(site, change.page)
    return not any(
        use.op in ("pass", "escape")
        and not (use.into and use.into.member in FILL)
        and may_follow(project, site.node, use.parent or use.node, renewed)
        for birth in _kin(site, change.page)
        for use in lineage.uses(birth)
    )


def _lost_changes(add: Site, kin: set[Site], mine: set[ast.AST]) -> list[Change]:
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
        purposeless = not theirs & add.group.decide(_added) and _is_idle(change)
        if (purposeless or _same_index(mine, theirs)) and _is_late(add, change, mine | theirs):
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


def _hoisted(add: Site, page: ast.expr, own: list[Change]) -> Binding | None:
    project, statement = add.project, statement_of(add.node)
    block = block_of(statement)
    earlier = block[: block.index(statement)]
    needs = [c for c in own if c.site.member in DRAW | FILL and not skips(c.site.node, add.node)]
    if not needs or not all(same_variable(project, change.page, page) for change in needs):
        return None
    holders = [next((s for s in earlier if within(c.page, s)), None) for c in needs]
    drawn = any(change.site.member in DRAW for change in needs)
    if None in holders or add.member not in ("addPage", "add_page") or add.receiver is None:
        return None
    if drawn and (project.options["draw_in_place"] or not _is_private(add, page, needs)):
        return None
    between = earlier[min(earlier.index(holder) for holder in holders if holder) :]
    maker = _plain_maker(add, between)
    others = [other for other in between if other is not maker]
    if not _can_overtake(add, page, others):
        return None
    lines: list[Code] = [(maker, "\n")] if maker else []
    answer = Rewrite(
        edit.insert_before(between[0], lines, f"{getattr(page, 'id', '')} = ", add.node),
        edit.remove_statement(statement),
        maker and edit.remove_statement(maker),
        rule="drawing" if drawn else "forms",
    )
    reads = [
        r
        for r in project.reads(page)
        if any(within(r, s) for s in block[block.index(between[0]) :])
    ]
    return Binding(page, between[0], _reached(add, reads), answer)


def _is_private(add: Site, page: ast.expr, needs: list[Change]) -> bool:
    """Whether nothing but this variable, this once, gets to see the reader's page."""
    birth, *more = births(add.project, page)
    if more or birth is None or lineage.owners(birth) != {"reader"}:
        return False
    if lineage.copies(add.group, page) or not taken_once(birth, add.node):
        return False
    readers = documents(birth)
    for site in add.group.sites:
        handed_on = site.op in ("pass", "escape") and site.via != "builtins.len"
        looks_up = site.member in PAGE_NUMBER or site.member in ADD_ALL
        if (
            site.kind in ("reader", "pages")
            and (handed_on or looks_up)
            and documents(site) & readers
        ):
            return False
    resized = any(change.site.member in SCALE for change in needs)
    for other in lineage.pages_of(add.group, readers):
        for use in lineage.uses(other):
            if other is not birth:
                harmless = not resized and (use.makes == "box" or use.member == "name")
            elif use.op == "pass":
                harmless = use.into is add or (use.into or add).member in FILL
                harmless = harmless or skips(*sorted((use.node, page), key=add.project.span))
            elif use.op == "store":
                harmless = use.member == "argument" or _is_bound_to(use, page)
            else:
                harmless = use.op != "escape" and not (use.member or "").startswith("indirect")
            if not harmless:
                return False
    return True


def _is_bound_to(store: Site, page: ast.expr) -> bool:
    targets = getattr(store.parent, "targets", None) or [getattr(store.parent, "target", None)]
    return all(target in store.project.definitions(page) for target in targets)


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
    if not lineage.is_repeatable(project, add.node.func) or len(add.arguments().extra) > 1:  # type: ignore[attr-defined]
        return False
    fills = {s.receiver for s in add.group.sites if calls(s, WRITERS, FILL)}
    parts = {ast.unparse(part) for part in ast.walk(writer) if isinstance(part, ast.expr)}
    for node in (node for statement in statements for node in ast.walk(statement)):
        stored = isinstance(getattr(node, "ctx", None), ast.Store)
        if isinstance(node, _EXITS) or (
            stored and ast.unparse(node) in (*parts, ast.unparse(page))
        ):
            return False
    for site in add.group.sites:
        if site.kind in WRITERS and site.receiver not in fills and documents(site) & writers:
            runs_at = places(project, site.node)
            moved = site.op == "store" and site.node in writers
            if not moved and any(within(at, other) for at in runs_at for other in statements):
                return False
    # If the drawing failed and the program went on, it left the page out.
    for handler in project.handlers(add.node):
        guarded = parent(handler.node) or handler.node
        for write in _writes(add):
            if not any(within(place, guarded) for place in places(project, write.node)):
                return False
    return True
