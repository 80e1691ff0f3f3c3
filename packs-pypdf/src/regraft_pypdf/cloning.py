"""Cloning, which now replaces all that the writer held with the reader's file, pages included."""

from __future__ import annotations

import ast

from regraft.api import Refusal, Rewrite, Site, edit, parent
from regraft_pypdf import lineage
from regraft_pypdf.lineage import births, documents, first_argument, makers
from regraft_pypdf.members import ADD, ADD_ALL, BLANK, CLONE_ROOT, FILL, WRITERS, calls
from regraft_pypdf.release import before_3
from regraft_pypdf.timing import may_follow


def clone(site: Site) -> Rewrite | Refusal:
    project = site.project
    readers = makers(project, first_argument(site, "reader") or site.node)
    for change in lineage.changes_from(site, lineage.pages_of(site.group, readers)):
        if change.site.member not in FILL:
            return Refusal("clone_mixed_with_changes", cause=change.site.node)
    edits = []
    for other in lineage.writer_sites(site):
        if other is site:
            continue
        if calls(other, WRITERS, ADD | ADD_ALL | BLANK) and _after(site, other):
            if site.member in CLONE_ROOT and (again := _adds_again(other, readers)):
                edits.append(edit.remove_statement(again))
            elif site.member in CLONE_ROOT or before_3(site) is not False:
                return Refusal("clone_mixed_with_changes", cause=other.node)
        elif other.op in ("call", "write") and _after(other, site):
            return Refusal("clone_mixed_with_changes", cause=other.node)
    return Rewrite(edits)


def _after(first: Site, second: Site) -> bool:
    return may_follow(first.project, first.node, second.node, documents(first))


def _adds_again(add: Site, readers: lineage.Nodes) -> ast.AST | None:
    """The statement, or the loop, that does nothing but add the cloned reader's pages."""
    given = list(add.arguments(["source"]).named.values())
    if not isinstance(add.parent, ast.Expr) or len(given) != 1 or add.arguments().extra[1:]:
        return None
    if add.member in ADD_ALL:
        return add.parent if makers(add.project, given[0]) == readers else None
    loop = parent(add.parent)
    own = all(b and documents(b) == readers for b in births(add.project, given[0]))
    return loop if own and isinstance(loop, ast.For) and loop.body == [add.parent] else None
