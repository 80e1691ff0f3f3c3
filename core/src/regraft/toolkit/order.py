"""Whether one piece of code can run after another, or more than once."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from itertools import product
from typing import TYPE_CHECKING

from regraft.source.expressions import is_loop
from regraft.source.outline import (
    ancestors,
    block_of,
    contains,
    end_of,
    function_of,
    module_of,
    parent,
    statement_of,
)
from regraft.toolkit.memory import Index, remembered
from regraft.toolkit.running import leading_to

if TYPE_CHECKING:
    from regraft.api import Project

__all__ = ["in_block", "may_follow", "places", "running_at", "skips"]


@remembered
def places(project: Project, node: ast.AST) -> Index[ast.AST]:
    """The node and each call that leads to it, by the function or module that it stands in."""
    return Index(leading_to(project, [node]), lambda place: [_body(place)])


def running_at(project: Project, node: ast.AST) -> set[ast.AST]:
    """The statements and expressions that can be under way while a node runs, in callers too."""
    found = (place for group in places(project, node).values() for place in group)
    return {above for place in found for above in (place, *ancestors(place))}


def loops_around(node: ast.AST) -> list[ast.AST]:
    """Those of its own function, innermost first."""
    body = _body(node)
    return [above for above in ancestors(node) if is_loop(above) and _body(above) is body]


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

    `renewed` are the nodes that make the value which both use. If they are given, a later round
    of a loop counts too, unless the loop runs one of them.
    """
    starts, ends = places(project, first), places(project, second)
    bodies = starts.keys() & ends.keys()
    for body in bodies:
        makers = [places(project, node).get(body, []) for node in renewed or ()]
        afresh = [at for calls in makers for at in calls]
        for early, late in product(starts[body], ends[body]):
            # Two calls that each make the value anew have nothing to do with each other.
            unrelated = early is not first and any(early in m and late in m for m in makers)
            if end_of(early) < end_of(late) and not skips(early, late) and not unrelated:
                return True
            for loop in loops_around(early) if renewed is not None else ():
                if contains(loop, late) and not any(contains(loop, node) for node in afresh):
                    return True
    return not bodies


def runs_once(project: Project, node: ast.AST, maker: ast.AST, loop: ast.AST | None = None) -> bool:
    """Whether a node runs at most once for each run of `maker`, but for the rounds of `loop`."""
    starts, seen = _starts(project, maker), set()
    while True:
        near = starts.get(_body(node), [])
        for around in loops_around(node):
            renews = any(_in_body(s, around) and _precedes(project, s, node) for s in near)
            if around is not loop and not renews:
                return False
        function = function_of(node)
        if near or function is None:
            return any(_precedes(project, start, node) for start in near)
        callers = project.callers(function)
        if len(callers) != 1 or project.is_exposed(function) or function in seen:
            return False
        seen.add(function)
        node = callers[0]


@remembered
def _starts(project: Project, maker: ast.AST) -> Index[ast.AST]:
    """Where a value is made: by its maker, or by a call of the function that returns it."""
    factory = function_of(maker)
    returned = isinstance(statement_of(maker), ast.Return)
    plain = returned and getattr(factory, "decorator_list", None) == []
    callers = project.callers(factory) if factory and plain else ()
    return Index((maker, *callers), lambda start: [_body(start)])


def _in_body(node: ast.AST, loop: ast.AST) -> bool:
    return contains(loop, node) and not contains(getattr(loop, "iter", None) or ast.Pass(), node)


def _precedes(project: Project, start: ast.AST, node: ast.AST) -> bool:
    statement = statement_of(start)
    in_header = isinstance(statement, (ast.For, ast.With)) and contains(statement, node)
    return in_header or statement is statement_of(node) or project.runs_before(start, node)


def _body(node: ast.AST) -> ast.AST:
    return function_of(node) or module_of(node)
