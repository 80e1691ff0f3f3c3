"""The positions at which a site can take an item out of a container."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from regraft.source.expressions import literal
from regraft.source.outline import contains
from regraft.toolkit.memory import remembered
from regraft.toolkit.order import loops_around

if TYPE_CHECKING:
    from regraft.api import Site

ANY = (0, float("inf"))
_ONE_PASS = (None, "builtins.enumerate", "builtins.zip", "builtins.reversed")


def loop_over(source: Site) -> ast.For | None:
    """The loop in each round of which `source` takes another item."""
    loops = [loop for loop in loops_around(source.node) if isinstance(loop, ast.For)]
    if source.op == "iterate":
        over = (loop for loop in loops if contains(loop.iter, source.node))
        return next(over, None) if source.via in _ONE_PASS else None
    match _index(source):
        case ast.Name(name) | ast.BinOp(ast.Name(name), ast.Add() | ast.Sub(), ast.Constant()):
            for loop in loops:
                counts = source.project.name(getattr(loop.iter, "func", loop)) == "builtins.range"
                if counts and getattr(loop.target, "id", None) == name:
                    return loop
    return None


@remembered
def span(source: Site) -> tuple[float, float]:
    """The lowest and the highest position."""
    index = _index(source)
    if isinstance(number := literal(index), int):  # A literal has no sign: `-1` is an operation.
        return number, number
    match loop_over(source), index:
        case ast.For(
            target, ast.Call(args=[ast.Constant(int(start)), _])
        ) as loop, ast.Name() as name:
            others = (found for found in source.project.definitions(name) if found is not target)
            if not any(contains(loop, other) for other in others):
                return start, float("inf")
    return ANY


def _index(source: Site) -> ast.expr | None:
    if isinstance(source.node, ast.Subscript):
        return source.node.slice
    return next(iter(source.arguments(["position"]).named.values()), None)
