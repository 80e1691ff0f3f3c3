"""Where `page = writer.add_page(page)` must stand, now that a writer holds copies.

It moves above any drawing, which pypdf allows on a writer's page. It stays where it is for a page
that is changed afterwards, since PyPDF2 before 3.0 kept the page itself.
"""

import ast
from typing import NamedTuple

from regraft.api import Group, Hold, Index, Rewrite, Site, edit, order, start_of, statement_of
from regraft_pypdf.members import ADD, ADD_ALL, FILL, WRITERS, before_3, calls, first_argument
from regraft_pypdf.pages import changes, sources
from regraft_pypdf.pages.adding_first import add_first
from regraft_pypdf.pages.changes import Change, is_last_use
from regraft_pypdf.pages.sources import PAGES, Owner, documents


class Copy(NamedTuple):
    """The edits that make the nodes in `reached` hold the writer's copy of an added page."""

    answer: Rewrite | Hold
    reached: set[ast.AST]
    page: ast.expr | None = None  # The variable that is rebound, from the statement `start` on.
    start: ast.stmt | None = None


def copies(group: Group) -> dict[Site, Copy]:
    """For the calls that add pages, where the program goes on to need the copy."""
    found: dict[Site, Copy | None] = {}
    for add in group.sites:
        if calls(add, WRITERS, ADD) and (given := first_argument(add, "page")):
            page = PAGES.unchained(add.project, given)
            found[add] = _rebind(add, page, is_plain=page is given)
        elif calls(add, WRITERS, ADD_ALL) and (reader := first_argument(add, "reader")):
            late = changes.changes_picked_again(add, PAGES.makers(add.project, reader), frozenset())
            found[add] = _look_up(add, late) if before_3(add) is not False else None
    return {add: copy for add, copy in found.items() if copy}


def owners_at(site: Site, page: ast.expr) -> set[Owner]:
    """Whose page this can be once the program is migrated."""
    found = {o for source in PAGES.sources(site.project, page) for o in sources.owners(source)}
    for add in adds_behind(site, page):
        copy = site.group.decide(copies)[add]
        if copy.page is None or copy.start is None:
            return {"writer"}
        is_rebound = site.project.same_variable(page, copy.page) and _is_below(page, copy.start)
        if is_rebound and PAGES.picks(site, page) == PAGES.picks(add, copy.page):
            return {"writer"}
        found.add("writer")
    return found


def adds_behind(site: Site, page: ast.expr) -> list[Site]:
    """The calls whose copy `page` will hold, where it held the page that they were given."""
    return site.group.decide(_by_holder).under([page])


def _by_holder(group: Group) -> Index[Site]:
    return Index(group.decide(copies), lambda add: group.decide(copies)[add].reached)


def _is_below(node: ast.AST, start: ast.stmt) -> bool:
    holder = order.in_block(node, start)
    return holder is not None and start_of(holder) >= start_of(start)


def _rebind(add: Site, page: ast.expr, is_plain: bool) -> Copy | None:
    if not isinstance(statement := add.parent, (ast.Expr, ast.Lambda, ast.ListComp)):
        return None  # The result is kept, as only 3.0 allows.
    mine, own = PAGES.picks(add, page), changes.changes_to(add, page)
    is_name = isinstance(page, ast.Name) and isinstance(statement, ast.Expr)
    late = [change for change in own if changes.is_after_add(add, change, mine)]
    if not late and is_name and is_plain and (moved := add_first(add, page, own)):
        start, answer = moved
        reads = [read for read in PAGES.reads(add, page) if _is_below(read, start)]
        return Copy(answer, _reached(add, reads), page, start)
    opened = frozenset() if PAGES.may_be_copy(add, page) else sources.openers(add, page)
    again = changes.changes_picked_again(add, opened, mine)
    if not (late or again) or (was_shared := before_3(add)) is False:
        return None
    if was_shared is None and not all(map(is_last_use, late)):
        return None  # The page is changed in order to be added again, as only 3.0 allows.
    reads = [r for r in PAGES.reads(add, page) if order.may_follow(add.project, add.node, r, mine)]
    reached = _reached(add, reads)
    if again or not all(is_name and c.page in reached and _is_read_late(add, c) for c in late):
        return _look_up(add, [c for c in (*late, *again) if c.site.member not in FILL])
    rebound = edit.replace(statement, f"{ast.unparse(page)} = ", add.node)
    answer = Rewrite(rebound, warnings=_warnings(add), rule="added-pages")
    return Copy(answer, reached, page, statement_of(statement))


def _reached(add: Site, reads: list[ast.AST]) -> set[ast.AST]:
    return {node for read in reads for node in (read, *add.project.reaches(read))}


def _is_read_late(add: Site, change: Change) -> bool:
    """False for a box that was taken from the page before it was added."""
    return order.may_follow(add.project, add.node, change.page, PAGES.picks(*change))


def _warnings(add: Site) -> list[str]:
    return [] if before_3(add) else ["change_after_add_is_kept"]


def _look_up(add: Site, late: list[Change]) -> Copy | None:
    """Make each change on `page.clone(writer)`, the writer's copy, where no variable holds it."""
    if not late:
        return None
    project, writers, edits = add.project, documents(add), []
    names = [
        s.receiver for s in sources.writer_sites(add.group, writers) if documents(s) == writers
    ]
    for change in late:
        page = change.page
        writer = next((name for name in names if name and project.can_move(name, page)), None)
        is_read = all(sources.owners(s) == {"reader"} for s in PAGES.sources(project, page))
        is_sure = is_read and _is_read_late(add, change) and not PAGES.may_be_copy(add, page)
        if writer is None or not is_sure or len(writers) > 1 or _is_needed_in_place(add, change):
            return Copy(Hold("page_changed_after_add", cause=change.site.node), set())
        edits.append(edit.replace(page, page, ".clone(", project.text(writer), ")"))
    return Copy(Rewrite(edits, warnings=_warnings(add), rule="added-pages"), {c.page for c in late})


def _is_needed_in_place(add: Site, change: Change) -> bool:
    """Whether something else depends on the change to the reader's page."""
    changed = {found.page for found in add.group.decide(changes.all_changes)}
    return not is_last_use(change) or any(
        (use.into.member in ADD and documents(use.into) != documents(add))
        if use.into
        else use.op in ("read", "call", "index")
        and use.receiver not in changed
        and order.may_follow(add.project, change.site.node, use.node)
        for use in sources.uses_in_document(*change)
    )
