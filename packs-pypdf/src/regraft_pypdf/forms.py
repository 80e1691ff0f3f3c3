"""Form filling, which now needs the writer to have a form, and the page to be the writer's."""

from __future__ import annotations

import ast

from regraft.api import (
    Refusal,
    Rewrite,
    Site,
    code,
    edit,
    statement_of,
    statements_before,
)
from regraft_pypdf.additions import owners_at
from regraft_pypdf.lineage import documents, first_argument, is_repeatable, writer_sites
from regraft_pypdf.members import ADD, ADD_ALL, APPEND, CLONE, FILL, WRITERS, calls
from regraft_pypdf.release import RECENT, before_3
from regraft_pypdf.timing import may_follow


def fill(site: Site) -> Rewrite | Refusal:
    project, writer, page = site.project, site.receiver, first_argument(site, "page")
    if writer is None or page is None or site.via or not is_repeatable(project, writer):
        return Refusal("arguments_not_static")
    siblings = writer_sites(site)
    edits = []
    if owners_at(site, page) != {"writer"}:
        adds = (s for s in siblings if calls(s, WRITERS, ADD | ADD_ALL | CLONE))
        added = any(may_follow(project, add.node, site.node) for add in adds)
        if added and before_3(site) is False and owners_at(site, page) == {"reader"}:
            return Refusal("page_changed_after_add")  # PyPDF2 3 filled nothing here.
        # `clone` gives the writer's copy of a page, and makes one only if there is none.
        edits.append(edit.replace(page, page, ".clone(", writer, ")"))
    has_form = any(
        calls(other, WRITERS, APPEND | CLONE) and project.runs_before(other.node, site.node)
        for other in siblings
    )
    if not has_form and not _follows_a_fill(site):
        # Not `insert_before`: add_page may be moving to that very place, and must come first.
        statement = statement_of(site.node)
        edits.append(edit.replace(statement, writer, ".reattach_fields()\n", statement))
    return Rewrite(edits, release=None if has_form else RECENT)


def _follows_a_fill(site: Site) -> bool:
    earlier = statements_before(site.node)[-1:]
    calls_before = (s for e in earlier for s in site.project.sites_at(getattr(e, "value", e)))
    return any(calls(s, WRITERS, FILL) and documents(s) == documents(site) for s in calls_before)


def new_form(site: Site) -> Rewrite | None:
    """`IndirectObject(len(writer._objects), 0, writer)` made the last object serve as the form."""
    given = list(site.arguments(["idnum", "generation", "pdf"]).named.values())
    if len(given) != 3 or ast.unparse(given[0]) != f"len({ast.unparse(given[2])}._objects)":
        return None
    nodes = (n for n in ast.walk(statement_of(site.node)) if isinstance(n, ast.expr))
    if not any(getattr(site.project.constant(n), "value", None) == "/AcroForm" for n in nodes):
        return None
    form = code("$writer._add_object(${pypdf.generic.DictionaryObject}())", writer=given[2])
    return Rewrite(edit.replace(site.node, form), rule="forms")
