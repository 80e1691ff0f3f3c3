"""Where `page = writer.add_page(page)` must stand, now that a writer holds copies.

It moves above any drawing, which pypdf allows on a writer's page. It stays where it is for a page
that is changed afterwards, since PyPDF2 before 3.0 kept the page itself.
"""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import (
    Group,
    Refusal,
    Rewrite,
    Site,
    edit,
    start_of,
)
from regraft_pypdf import lineage
from regraft_pypdf.hoisting import hoist
from regraft_pypdf.lateness import is_idle, is_late, kin, lost_changes, read_late, sources_of
from regraft_pypdf.lineage import Change, Owner, births, documents, identities, same_variable
from regraft_pypdf.members import ADD, ADD_ALL, FILL, WRITERS, calls
from regraft_pypdf.memory import Index
from regraft_pypdf.release import before_3
from regraft_pypdf.timing import in_block, may_follow


class Binding(NamedTuple):
    """From `start` on, the variable `page` holds the writer's copy, which goes on to `reached`."""

    page: ast.expr
    start: ast.stmt
    reached: set[ast.AST]
    answer: Rewrite


class Redirection(NamedTuple):
    """These expressions are wrapped in `.clone(writer)`, which finds the writer's copy."""

    reached: set[ast.AST]
    answer: Rewrite


Outcome = Binding | Redirection | Refusal | None


def rewrite_add(site: Site) -> Rewrite | Refusal | None:
    found = site.group.decide(_bindings).get(site)
    return found.answer if isinstance(found, (Binding, Redirection)) else found


def check_blank(site: Site) -> Refusal | None:
    """PyPDF2 3 returned a page that it had not added, which programs draw on and add again."""
    again = [use.into for use in site.consumers if use.into and use.into.member in ADD]
    if any(documents(add) & documents(site) for add in again) and not before_3(site):
        message = "pypdf returns the page that it added, so this would be added twice"
        return Refusal("page_changed_after_add", message, "Use PageObject.create_blank_page.")
    return None


def owners_at(site: Site, page: ast.expr) -> set[Owner]:
    """Whose page this can be once the program is migrated."""
    project = site.project
    found = {owner for birth in births(project, page) for owner in lineage.owners(birth)}
    for add in adds_behind(site, page):
        bound = site.group.decide(_bindings)[add]
        if not isinstance(bound, Binding):
            return {"writer"}
        direct = same_variable(project, page, bound.page) and _is_below(page, bound.start)
        if direct and identities(site, page) == identities(add, bound.page):
            return {"writer"}
        found.add("writer")
    return found


def adds_behind(site: Site, page: ast.expr) -> list[Site]:
    """The calls whose copy `page` will hold, where it held the page that they were given."""
    return site.group.decide(_by_copy).under([page])


def _by_copy(group: Group) -> Index[Site]:
    found = group.decide(_bindings)
    return Index(found, lambda add: getattr(found[add], "reached", ()))


def _is_below(node: ast.AST, start: ast.stmt) -> bool:
    holder = in_block(node, start)
    return holder is not None and start_of(holder) >= start_of(start)


def _bindings(group: Group) -> dict[Site, Outcome]:
    found: dict[Site, Outcome] = {}
    for add in group.sites:
        if calls(add, WRITERS, ADD) and (given := lineage.first_argument(add, "page")):
            page = lineage.unrotated(add.project, given)
            found[add] = _binding(add, page, plain=page is given)
        elif calls(add, WRITERS, ADD_ALL) and (reader := lineage.first_argument(add, "reader")):
            lost = lost_changes(add, lineage.makers(add.project, reader), frozenset())
            found[add] = _redirect(add, lost) if lost and before_3(add) is not False else None
    return found


def _binding(add: Site, page: ast.expr, plain: bool) -> Outcome:
    project, mine = add.project, identities(add, page)
    own = lineage.changes_to(add, page)
    late = [change for change in own if is_late(add, change, mine)]
    bindable = isinstance(page, ast.Name) and isinstance(add.parent, ast.Expr)
    if not late and bindable and plain and (moved := hoist(add, page, own)):
        start, answer = moved
        reads = [read for read in _reads(add, page) if _is_below(read, start)]
        return Binding(page, start, _reached(add, reads), answer)
    lost = [] if lineage.may_be_copy(add, page) else lost_changes(add, sources_of(add, page), mine)
    if not (late or lost) or not isinstance(add.parent, ast.Expr):
        return None
    shared = before_3(add)
    if shared is None and not all(is_idle(change) for change in late):
        shared = False  # The page is changed in order to be added again, as only 3.0 allows.
    if shared is False:
        return None
    reads = [r for r in _reads(add, page) if may_follow(project, add.node, r, mine)]
    reached = _reached(add, reads)
    if lost or not all(bindable and c.page in reached and read_late(add, c) for c in late):
        return _redirect(add, [c for c in (*late, *lost) if c.site.member not in FILL])
    name = getattr(page, "id", "")
    binding = edit.replace(add.parent, f"{name} = ", add.node)
    warnings = [] if shared else ["change_after_add_is_kept"]
    return Binding(
        page, add.parent, reached, Rewrite(binding, warnings=warnings, rule="added-pages")
    )


def _reads(add: Site, page: ast.expr) -> list[ast.AST]:
    """The reads of the variable at which it can hold the page that is added."""
    project = add.project
    near = {node for pick in identities(add, page) for node in lineage.onward(project, pick)}
    if page not in near:
        return [*project.reads(page)]
    return [node for node in near if same_variable(project, node, page) and _is_read(node)]


def _is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def _reached(add: Site, reads: list[ast.AST]) -> set[ast.AST]:
    return {node for read in reads for node in (read, *add.project.reaches(read))}


def _redirect(add: Site, late: list[Change]) -> Outcome:
    """Make each change on the writer's copy, where no variable can be made to hold that."""
    project, writers = add.project, documents(add)
    changed = {change.page for change in add.group.decide(lineage.changes)}
    names = [s.receiver for s in lineage.writer_sites(add) if documents(s) == writers]
    edits = []
    for change in late:
        page = change.page
        writer = next((name for name in names if name and project.can_move(name, page)), None)
        read = all(lineage.owners(birth) == {"reader"} for birth in births(project, page))
        # The reader's page stays as it was, so nothing else may depend on it.
        depends = any(
            (use.into.member in ADD and documents(use.into) != writers)
            if use.into
            else use.op in ("read", "call", "index")
            and use.receiver not in changed
            and may_follow(project, change.site.node, use.node)
            for birth in kin(add.group, sources_of(*change))
            for use in lineage.uses(birth)
        )
        sure = read and read_late(add, change) and not lineage.may_be_copy(add, page)
        if writer is None or depends or not sure or len(writers) > 1 or not is_idle(change):
            return Refusal("page_changed_after_add", cause=change.site.node, rule="added-pages")
        edits.append(edit.replace(page, page, ".clone(", project.text(writer), ")"))
    warnings = [] if before_3(add) else ["change_after_add_is_kept"]
    answer = Rewrite(edits, warnings=warnings, rule="added-pages")
    return Redirection({change.page for change in late}, answer) if late else None
