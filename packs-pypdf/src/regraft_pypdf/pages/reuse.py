"""Whether a page of a reader can be taken more than once."""

from __future__ import annotations

import ast

from regraft.api import Group, Index, Site, contains, literal, order, remembered
from regraft_pypdf.members import first_argument
from regraft_pypdf.pages.sources import Nodes, documents, pages_of


def taken_once(source: Site, use: ast.AST) -> bool:
    """Whether each time `use` runs, `source` has given it a page that it has not had before."""
    loop, made = _loop_over_pages(source), documents(source)
    once = (isinstance(m, ast.Call) and order.runs_once(source.project, use, m, loop) for m in made)
    return bool(made) and all(once)


def _loop_over_pages(source: Site) -> ast.For | None:
    """The loop in each round of which `source` takes another page."""
    loops = [loop for loop in order.loops_around(source.node) if isinstance(loop, ast.For)]
    if source.op == "iterate":
        plain = source.via in (None, "builtins.enumerate", "builtins.zip", "builtins.reversed")
        return next((loop for loop in loops if plain and contains(loop.iter, source.node)), None)
    match _index(source):
        case ast.Name(name) | ast.BinOp(ast.Name(name), ast.Add() | ast.Sub(), ast.Constant()):
            for loop in loops:
                counts = source.project.name(getattr(loop.iter, "func", loop)) == "builtins.range"
                if counts and getattr(loop.target, "id", None) == name:
                    return loop
    return None


def _index(source: Site) -> ast.expr | None:
    if isinstance(source.node, ast.Subscript):
        return source.node.slice
    return first_argument(source, "pageNumber") or first_argument(source, "page_number")


def overlapping(source: Site) -> list[Site]:
    """The sites that may take the same page. The cover and all the rest are surely apart."""
    index, (low, high) = _by_number(source.group, documents(source)), _numbers(source)
    near = index.under([low, None] if low == high else index)
    return [other for other in near if _numbers(other)[0] <= high and low <= _numbers(other)[1]]


@remembered
def _by_number(group: Group, readers: Nodes) -> Index[Site]:
    """The sites that take pages, under the page's number if it is fixed, and else under None."""
    spans = {site: _numbers(site) for site in pages_of(group, readers)}
    return Index(spans, lambda site: [spans[site][0] if len({*spans[site]}) == 1 else None])


@remembered
def _numbers(source: Site) -> tuple[float, float]:
    """The lowest and the highest page number that `source` can take."""
    is_indexed = source.op == "index" or source.member in ("getPage", "get_page")
    index, loop = _index(source) if is_indexed else None, _loop_over_pages(source)
    if isinstance(number := literal(index), int):  # A literal has no sign: `-1` is an operation.
        return number, number
    match loop:
        case ast.For(target, ast.Call(args=[ast.Constant(int(start)), _])) if isinstance(
            index, ast.Name
        ):
            if not any(
                d is not target and contains(loop, d) for d in source.project.definitions(index)
            ):
                return start, float("inf")
    return 0, float("inf")
