"""Whether one use can come after another, and whether a page is taken more than once."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from regraft.api import (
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
from regraft_pypdf.lineage import documents


def places(project: Project, node: ast.AST) -> list[ast.AST]:
    """The node, and each call that leads to it."""
    found = [node]
    for place in found:
        if function := function_of(place):
            found += [call for call in project.callers(function) if call not in found]
    return found


def _body(node: ast.AST) -> ast.AST:
    return function_of(node) or module_of(node)


def ends_before(first: ast.AST, second: ast.AST) -> bool:
    return _end(first) < _end(second)


def _end(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0)


def loops_around(node: ast.AST) -> list[ast.AST]:
    body = _body(node)
    return [a for a in ancestors(node) if is_loop(a) and _body(a) is body]


def skips(first: ast.AST, second: ast.AST) -> bool:
    """Whether `first` is on a branch that does not go on to `second` in the same round."""
    for statement in (a for a in (first, *ancestors(first)) if isinstance(a, ast.stmt)):
        block, owner = block_of(statement), parent(statement)
        if any(contains(other, second) for other in block):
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
    afresh = [place for node in renewed or () for place in places(project, node)]
    pairs = [
        (early, late)
        for early in places(project, first)
        for late in places(project, second)
        if _body(early) is _body(late)
    ]
    for early, late in pairs:
        # Two calls that each make the value anew have nothing to do with each other.
        unrelated = early in afresh and late in afresh and early is not first
        if ends_before(early, late) and not skips(early, late) and not unrelated:
            return True
        for loop in loops_around(early) if renewed is not None else ():
            if contains(loop, late) and not any(contains(loop, node) for node in afresh):
                return True
    return not pairs


def taken_once(birth: Site, use: ast.AST) -> bool:
    """Whether each time `use` runs, `birth` has given it a page that it has not had before."""
    project, driver = birth.project, _driving_loop(birth)
    made = documents(birth)
    for maker in made:
        statement, factory = statement_of(maker), function_of(maker)
        starts = [maker]
        if isinstance(statement, ast.Return) and getattr(factory, "decorator_list", None) == []:
            starts += project.callers(factory or maker)
        if not isinstance(maker, ast.Call) or not _runs_once(project, use, starts, driver):
            return False
    return bool(made)


def _runs_once(
    project: Project, node: ast.AST, starts: list[ast.AST], driver: ast.AST | None
) -> bool:
    seen: set[ast.AST] = set()
    while True:
        near = [start for start in starts if _body(start) is _body(node)]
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


def are_apart(first: Site, second: Site) -> bool:
    """Whether two sites surely take different pages, such as the cover and all the rest."""
    one, other = _numbers(first), _numbers(second)
    return bool(one and other and (one[1] < other[0] or other[1] < one[0]))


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
