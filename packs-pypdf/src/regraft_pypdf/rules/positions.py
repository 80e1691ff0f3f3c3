"""Positions and page numbers, which PyPDF2 took as a list does.

pypdf's `merge` counts on from a negative position, so the second page of `merge(-1, file)` lands
at 0. Its `insert_page` raises where the position lies before the first page.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence

from regraft.api import Hold, Project, Site, edit, last_name, parent, reachable, rule
from regraft_pypdf.members import BLANK, of_writer, spelt
from regraft_pypdf.pages.sources import is_repeatable, takes_unseen_values

_COUNTS = ("len", "abs", "index", "getNumPages", "getPageNumber", "get_page_number", "numPages")


@rule(call=["merger.merge", *of_writer(spelt("insertPage", "insertBlankPage"))], also=True)
def count_from_start(site: Site) -> None:
    project, member = site.project, site.member or ""
    first = [] if member == "merge" else ["width", "height"] if member in BLANK else ["page"]
    given = site.arguments([*first, "index"])
    position = given.get("index") or given.get("position") or given.get("page_number")
    if position is None or site.receiver is None:
        return
    terms = _terms(project, position)
    signs = {type(getattr(term, "op", None)) for term in terms}
    unknown = ast.Sub in signs or any(_parts(project, term) is None for term in terms)
    if ast.USub in signs or (unknown and member == "merge"):
        if not is_repeatable(project, site.receiver):
            raise Hold("argument_not_movable", cause=site.receiver)
        site.wrap(position, "len($writer.pages[:$x])", writer=site.receiver)


@rule("readers", call="{reader,writer}.getPage")
def numpy_index(site: Site) -> None:
    """`pages[n]` rejects numpy's integers. `get_page(n)` takes them, as `getPage` did."""
    project, call, numeric = site.project, site.node, site.project.decide(_numeric_files)
    if not numeric or not isinstance(call, ast.Call) or len(call.args) != 1 or site.via:
        site.decline()
    unknown = (term for term in _terms(project, call.args[0]) if _parts(project, term) is None)
    made = (term for term in unknown if last_name(getattr(term, "func", term)) != "int")
    if numeric.isdisjoint(map(project.path, made)):
        site.decline()
    site.add(edit.rename_member(call, "get_page"))


def _numeric_files(project: Project) -> set[str]:
    return {*project.mentioning("numpy"), *project.mentioning("pandas")}


def _terms(project: Project, number: ast.AST) -> list[ast.AST]:
    return reachable([number], lambda term: _parts(project, term) or ())


def _parts(project: Project, term: ast.AST) -> Sequence[ast.AST] | None:
    """What a number is worked out from. None if that can't be seen."""
    if isinstance(term, (ast.BinOp, ast.UnaryOp, ast.AugAssign, ast.Constant)):
        return [part for part in ast.iter_child_nodes(term) if isinstance(part, ast.expr)]
    if not isinstance(term, ast.Name) and last_name(getattr(term, "func", term)) in _COUNTS:
        return []
    counters = [_counter(target) for target in project.definitions(term)]
    if counters and all(counters):
        # A count starts at 0 unless the call has a second argument.
        starting = (call for call in counters if call and call.args[1:])
        return [call.args[0 if last_name(call.func) == "range" else 1] for call in starting]
    made = [origin.node for origin in project.origins(term)]
    return None if term in made or takes_unseen_values(project, term) else made


def _counter(target: ast.AST) -> ast.Call | None:
    """The `range` or `enumerate` whose count a loop gives to this name."""
    above = parent(target)
    first = isinstance(above, ast.Tuple) and above.elts[0] is target
    source = getattr(parent(above) if first and above else above, "iter", None)
    wanted = "enumerate" if first else "range"
    return source if isinstance(source, ast.Call) and last_name(source.func) == wanted else None
