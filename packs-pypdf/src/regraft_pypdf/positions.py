"""Positions and page numbers, which PyPDF2 took as a list does.

pypdf's `merge` counts on from one, so the second page of `merge(-1, file)` lands at 0. Its
`insert_page` raises where the position lies before the first page.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.api import Project, Refusal, Rewrite, Site, code, edit, last_name, parent
from regraft_pypdf.lineage import is_repeatable, takes_unseen_values
from regraft_pypdf.memory import closure

_SIGNATURES = {
    "merge": ["index"],
    "insertPage": ["page", "index"],
    "insert_page": ["page", "index"],
}
_COUNTS = ("len", "abs", "index", "getNumPages", "getPageNumber", "get_page_number")


def count_from_start(site: Site) -> Rewrite | Refusal | None:
    project = site.project
    given = site.arguments(_SIGNATURES.get(site.member or "", ["width", "height", "index"]))
    position = given.get("index") or given.get("position") or given.get("page_number")
    if position is None or site.receiver is None:
        return None
    start: list[ast.AST] = [position]
    terms = closure(start, lambda node: _terms(project, node))
    negative = any(isinstance(getattr(term, "op", None), ast.USub) for term in terms)
    if not negative and (site.member != "merge" or all(_counts(project, t) for t in terms)):
        return None
    if not is_repeatable(project, site.receiver):
        return Refusal("argument_not_movable", cause=site.receiver)
    before = code("len($writer.pages[:$position])", writer=site.receiver, position=position)
    return Rewrite(edit.replace(position, before))


def any_integer(site: Site) -> Rewrite | None:
    """`pages[n]` rejects numpy's integers. `get_page(n)` takes them, as `getPage` did."""
    project, given = site.project, site.arguments(["pageNumber"]).get("pageNumber")
    if (
        given is None
        or site.arguments(["n"]).extra
        or site.via
        or not project.decide(_numeric_files)
    ):
        return None
    start: list[ast.AST] = [given]
    terms = closure(start, lambda node: _terms(project, node))
    numeric = (term for term in terms if project.path(term) in project.decide(_numeric_files))
    if all(_is_plain_integer(project, term) for term in numeric):
        return None
    named = isinstance(parent(given), ast.keyword) and edit.set_keyword(given, "page_number")
    return Rewrite(edit.rename_member(site.node, "get_page"), named or None, rule="readers")


def _numeric_files(project: Project) -> set[str]:
    return {*project.mentioning("numpy"), *project.mentioning("pandas")}


def _is_plain_integer(project: Project, term: ast.AST) -> bool:
    operation = isinstance(term, (ast.BinOp, ast.AugAssign, ast.UnaryOp))
    return operation or _loops_over(project, term, 3) or _counts(project, term) or _is_cast(term)


def _is_cast(term: ast.AST) -> bool:
    return isinstance(term, ast.Call) and last_name(term.func) == "int"


def _terms(project: Project, node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    elif isinstance(node, ast.AugAssign):
        yield node.value
    elif not isinstance(node, (ast.Call, ast.Constant)) and not _loops_over(project, node, 3):
        yield from (origin.node for origin in project.origins(node))


def _counts(project: Project, term: ast.AST) -> bool:
    """Whether a term can't be negative unless one of its own terms is."""
    if isinstance(term, (ast.BinOp, ast.AugAssign)):
        return isinstance(term.op, (ast.Add, ast.Mult, ast.FloorDiv))
    if isinstance(term, ast.Call):
        return last_name(term.func) in _COUNTS
    if isinstance(term, ast.Constant) or _loops_over(project, term, 3):
        return isinstance(term, ast.Constant) or _loops_over(project, term, 1)
    if any(site.member == "numPages" for site in project.sites_at(term)):
        return True
    own = any(origin.node is term for origin in project.origins(term))
    return not own and not takes_unseen_values(project, term)


def _loops_over(project: Project, node: ast.AST, arguments: int) -> bool:
    """The counter of a `range` or an `enumerate` that has at most so many arguments."""

    def counts(target: ast.AST) -> bool:
        above = parent(target)
        first = isinstance(above, ast.Tuple) and above.elts[0] is target
        source = getattr(parent(above) if first and above else above, "iter", None)
        if not isinstance(source, ast.Call) or len([*source.args, *source.keywords]) > arguments:
            return False
        return last_name(source.func) == ("enumerate" if first else "range")

    targets = project.definitions(node) if isinstance(node, ast.Name) else []
    return bool(targets) and all(map(counts, targets))
