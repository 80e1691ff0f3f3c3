"""Positions and page numbers, which PyPDF2 took as a list does.

pypdf's `merge` counts on from a negative position, so the second page of `merge(-1, file)` lands
at 0. Its `insert_page` raises where the position lies before the first page.
"""

import ast

from regraft.api import Hold, Site, edit, last_name, rule, terms_of
from regraft_pypdf.members import BLANK, of_writer, spelt
from regraft_pypdf.pages.sources import is_repeatable

_COUNTS = ("getNumPages", "getPageNumber", "get_page_number", "numPages")


@rule(call=["merger.merge", *of_writer(spelt("insertPage", "insertBlankPage"))], also=True)
def count_from_start(site: Site) -> None:
    project, member = site.project, site.member or ""
    first = [] if member == "merge" else ["width", "height"] if member in BLANK else ["page"]
    given = site.arguments([*first, "index"])
    position = given.get("index") or given.get("position") or given.get("page_number")
    if position is None or site.receiver is None:
        return
    terms = terms_of(project, position, _COUNTS)
    signs = {type(getattr(term, "op", None)) for term in terms}
    unknown = ast.Sub in signs or not all(terms.values())
    if ast.USub in signs or (unknown and member == "merge"):
        if not is_repeatable(project, site.receiver):
            raise Hold("argument_not_movable", cause=site.receiver)
        site.wrap(position, "len($writer.pages[:$x])", writer=site.receiver)


@rule("readers", call="{reader,writer}.getPage")
def numpy_index(site: Site) -> None:
    """`pages[n]` rejects numpy's integers. `get_page(n)` takes them, as `getPage` did."""
    project, call = site.project, site.node
    numeric = {*project.mentioning("numpy"), *project.mentioning("pandas")}
    if not numeric or not isinstance(call, ast.Call) or len(call.args) != 1 or site.via:
        site.decline()
    terms = terms_of(project, call.args[0], _COUNTS)
    unknown = (term for term in terms if not terms[term])
    made = (term for term in unknown if last_name(getattr(term, "func", term)) != "int")
    if numeric.isdisjoint(map(project.path, made)):
        site.decline()
    site.add(edit.rename_member(call, "get_page"))
