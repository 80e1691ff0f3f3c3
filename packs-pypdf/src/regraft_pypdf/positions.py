"""Negative positions, which PyPDF2 took as a list does.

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


def _terms(project: Project, node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    elif isinstance(node, ast.AugAssign):
        yield node.value
    elif isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.IfExp)):
        yield from (
            origin.node for origin in project.origins(node) if not _is_counter(node, project)
        )


def _counts(project: Project, term: ast.AST) -> bool:
    """Whether a term can't be negative unless one of its own terms is."""
    if isinstance(term, (ast.BinOp, ast.AugAssign)):
        return isinstance(term.op, (ast.Add, ast.Mult, ast.FloorDiv))
    if isinstance(term, ast.Call):
        return last_name(term.func) in _COUNTS
    if isinstance(term, ast.Constant) or _is_counter(term, project):
        return True
    own = any(origin.node is term for origin in project.origins(term))
    return not own and not takes_unseen_values(project, term)


def _is_counter(node: ast.AST, project: Project) -> bool:
    """The variable of `for n in range(count)`, or the first of `for n, x in enumerate(xs)`."""

    def counts(target: ast.AST) -> bool:
        above = parent(target)
        first = isinstance(above, ast.Tuple) and above.elts[0] is target
        source = getattr(parent(above) if first and above else above, "iter", None)
        plain = isinstance(source, ast.Call) and len(source.args) == 1 and not source.keywords
        return plain and last_name(getattr(source, "func", target)) == (
            "enumerate" if first else "range"
        )

    targets = project.definitions(node) if isinstance(node, ast.Name) else []
    return bool(targets) and all(map(counts, targets))
