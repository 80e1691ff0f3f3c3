"""Whether one use can come after another, and whether a page is taken more than once."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from itertools import product

from regraft.api import (
    Group,
    Project,
    Site,
    ancestors,
    block_of,
    contains,
    function_of,
    is_loop,
    literal,
    module_of,
    parent,
    statement_of,
)
from regraft_pypdf.lineage import Nodes, documents, pages_of
from regraft_pypdf.memory import Index, closure, remembered


@remembered
def places(project: Project, node: ast.AST) -> Index[ast.AST]:
    """The node and each call that leads to it, by the function or module that it stands in."""
    found = closure([node], lambda at: project.callers(f) if (f := function_of(at)) else ())
    return Index(found, lambda place: [_body(place)])


def around(project: Project, node: ast.AST) -> set[ast.AST]:
    """All that is running when the node runs."""
    found = (place for group in places(project, node).values() for place in group)
    return {above for place in found for above in (place, *ancestors(place))}


def runs_in(project: Project, node: ast.AST, outer: ast.AST) -> bool:
    """Whether running `outer` can run the node."""
    return any(contains(outer, place) for place in places(project, node).get(_body(outer), ()))


def _body(node: ast.AST) -> ast.AST:
    return function_of(node) or module_of(node)


def ends_before(first: ast.AST, second: ast.AST) -> bool:
    return _end(first) < _end(second)


def _end(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0)


def loops_around(node: ast.AST) -> list[ast.AST]:
    body = _body(node)
    return [a for a in ancestors(node) if is_loop(a) and _body(a) is body]


def in_block(node: ast.AST, statement: ast.stmt) -> ast.stmt | None:
    """The statement that holds `node`, in the block where `statement` stands."""
    for above in (node, *ancestors(node)):
        if isinstance(above, ast.stmt) and parent(above) is parent(statement):
            return above if block_of(above) is block_of(statement) else None
    return None


def skips(first: ast.AST, second: ast.AST) -> bool:
    """Whether `first` is on a branch that does not go on to `second` in the same round."""
    for statement in (a for a in (first, *ancestors(first)) if isinstance(a, ast.stmt)):
        block, owner = block_of(statement), parent(statement)
        if in_block(second, statement):
            return False
        if isinstance(block[-1], (ast.Return, ast.Raise, ast.Continue)):
            return True
        if isinstance(owner, ast.If) and contains(owner, second):
            return True
    return False


def may_follow(
    project: Project, first: ast.AST, second: ast.AST, renewed: Iterable[ast.AST] | None = None
) -> bool:
    """Whether `second` can run after `first`.

    A later round of a loop counts only if `renewed` is given, and the loop runs none of its nodes.
    """
    starts, ends = places(project, first), places(project, second)
    bodies = starts.keys() & ends.keys()
    for body in bodies:
        afresh = [at for node in renewed or () for at in places(project, node).get(body, ())]
        for early, late in product(starts[body], ends[body]):
            # Two calls that each make the value anew have nothing to do with each other.
            unrelated = early in afresh and late in afresh and early is not first
            if ends_before(early, late) and not skips(early, late) and not unrelated:
                return True
            for loop in loops_around(early) if renewed is not None else ():
                if contains(loop, late) and not any(contains(loop, node) for node in afresh):
                    return True
    return not bodies


def taken_once(birth: Site, use: ast.AST) -> bool:
    """Whether each time `use` runs, `birth` has given it a page that it has not had before."""
    project, driver, made = birth.project, _driving_loop(birth), documents(birth)
    return bool(made) and all(
        isinstance(maker, ast.Call) and _runs_once(project, use, _starts(project, maker), driver)
        for maker in made
    )


@remembered
def _starts(project: Project, maker: ast.AST) -> Index[ast.AST]:
    """Where a document is opened: by its maker, or by a call of the function that returns it."""
    factory = function_of(maker)
    returned = isinstance(statement_of(maker), ast.Return)
    plain = returned and getattr(factory, "decorator_list", None) == []
    callers = project.callers(factory) if factory and plain else ()
    return Index((maker, *callers), lambda start: [_body(start)])


def _runs_once(
    project: Project, node: ast.AST, starts: Index[ast.AST], driver: ast.AST | None
) -> bool:
    seen: set[ast.AST] = set()
    while True:
        near = starts.get(_body(node), [])
        for loop in loops_around(node):
            renews = any(_in_body(s, loop) and _precedes(project, s, node) for s in near)
            if loop is not driver and not renews:
                return False
        function = function_of(node)
        if near or function is None:
            return any(_precedes(project, start, node) for start in near)
        callers = project.callers(function)
        if len(callers) != 1 or project.is_exposed(function) or function in seen:
            return False
        seen.add(function)
        node = callers[0]


def _in_body(node: ast.AST, loop: ast.AST) -> bool:
    return contains(loop, node) and not contains(getattr(loop, "iter", None) or ast.Pass(), node)


def _precedes(project: Project, start: ast.AST, node: ast.AST) -> bool:
    statement = statement_of(start)
    in_header = isinstance(statement, (ast.For, ast.With)) and contains(statement, node)
    return in_header or statement is statement_of(node) or project.runs_before(start, node)


def _driving_loop(birth: Site) -> ast.AST | None:
    """The loop in each round of which `birth` takes another page."""
    loops = [loop for loop in loops_around(birth.node) if isinstance(loop, ast.For)]
    if birth.op == "iterate":
        plain = birth.via in (None, "builtins.enumerate", "builtins.zip", "builtins.reversed")
        return next((loop for loop in loops if plain and contains(loop.iter, birth.node)), None)
    index = _index(birth)
    shifted = isinstance(index, ast.BinOp) and isinstance(index.op, (ast.Add, ast.Sub))
    if isinstance(index, ast.BinOp) and shifted and isinstance(index.right, ast.Constant):
        index = index.left
    for loop in loops if isinstance(index, ast.Name) else ():
        counts = birth.project.name(getattr(loop.iter, "func", loop)) == "builtins.range"
        if counts and getattr(loop.target, "id", None) == getattr(index, "id", ""):
            return loop
    return None


def _index(birth: Site) -> ast.expr | None:
    if isinstance(birth.node, ast.Subscript):
        return birth.node.slice
    return next(iter(birth.arguments(["number"]).named.values()), None)


def overlapping(birth: Site) -> list[Site]:
    """The sites that may take the same page. The cover and all the rest are surely apart."""
    index, span = _by_numbers(birth.group, documents(birth)), _numbers(birth)
    near = index.under([span[0], None] if span and span[0] == span[1] else index)
    return [other for other in near if not _are_apart(birth, other)]


@remembered
def _by_numbers(group: Group, readers: Nodes) -> Index[Site]:
    """The sites that take pages, under the page's number if it is fixed, and else under None."""
    spans = {site: _numbers(site) for site in pages_of(group, readers)}
    return Index(spans, lambda site: [s[0] if (s := spans[site]) and s[0] == s[1] else None])


def _are_apart(first: Site, second: Site) -> bool:
    one, other = _numbers(first), _numbers(second)
    return bool(one and other and (one[1] < other[0] or other[1] < one[0]))


@remembered
def _numbers(birth: Site) -> tuple[float, float] | None:
    """The lowest and the highest page number that `birth` can take."""
    if birth.op != "index" and birth.member not in ("getPage", "get_page"):
        return None
    project, index = birth.project, _index(birth)
    if (number := _natural(index)) is not None:
        return number, number
    loop = _driving_loop(birth)
    if not isinstance(index, ast.Name) or not isinstance(loop, ast.For):
        return None
    bounds = getattr(loop.iter, "args", [])
    start = _natural(bounds[0]) if len(bounds) == 2 else None
    rebound = any(d is not loop.target and contains(loop, d) for d in project.definitions(index))
    return None if start is None or rebound else (start, float("inf"))


def _natural(node: ast.AST | None) -> int | None:
    """A literal has no sign: `-1` is an operation on one."""
    return value if isinstance(value := literal(node), int) else None
