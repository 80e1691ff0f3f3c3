"""Parentheses: how tightly an expression binds, and how tightly its place needs it to."""

from __future__ import annotations

import ast
from functools import lru_cache

SPLIT, BARE, LOOSE, ATOM = -1, 0, 2, 17  # SPLIT: over several lines, with no brackets of its own.
_OPERATORS: dict[type, int] = {
    ast.Or: 4,
    ast.And: 5,
    ast.Not: 6,
    ast.BitOr: 8,
    ast.BitXor: 9,
    ast.BitAnd: 10,
    ast.LShift: 11,
    ast.RShift: 11,
    ast.Add: 12,
    ast.Sub: 12,
    ast.USub: 14,
    ast.UAdd: 14,
    ast.Invert: 14,
    ast.Pow: 15,
}
_NODES: dict[type, int] = {
    ast.Tuple: BARE,
    ast.Yield: BARE,
    ast.YieldFrom: BARE,
    ast.NamedExpr: 1,
    ast.Lambda: LOOSE,
    ast.IfExp: 3,
    ast.Compare: 7,
    ast.Await: 16,
    ast.Constant: 16,  # Only a whole number gets here: `1.real` does not parse.
}


def _strength(node: ast.AST) -> int:
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.UnaryOp)):
        return _OPERATORS.get(type(node.op), 13)
    return _NODES.get(type(node), ATOM)


def _parse(text: str) -> ast.AST | None:
    try:
        return ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError):
        return None


def strength(text: str) -> int:
    """Text that is no expression, such as a keyword argument, counts as an atom."""
    if text.replace(".", "_").isidentifier() or isinstance(_parse(f"{text}.x"), ast.Attribute):
        return ATOM
    if node := _parse(text):
        return _strength(node)
    wrapped = _parse(f"({text}\n)")
    return ATOM if wrapped is None else SPLIT if "\n" in text or "\r" in text else BARE


def needed(above: ast.AST | None, node: ast.AST) -> int:
    """The least strength that can stand where `node` does."""
    if isinstance(above, (ast.Attribute, ast.Await)) or getattr(above, "func", None) is node:
        return ATOM
    if isinstance(above, ast.Subscript):
        return ATOM if above.value is node else BARE
    if isinstance(above, ast.BinOp):
        return _strength(above) + ((node is above.right) != isinstance(above.op, ast.Pow))
    if isinstance(above, (ast.BoolOp, ast.UnaryOp)):
        return _strength(above)
    if isinstance(above, (ast.Compare, ast.Starred)):
        return 8
    if isinstance(above, ast.Dict) and node in above.values:
        return 8 if above.keys[above.values.index(node)] is None else LOOSE
    if isinstance(above, ast.comprehension):
        return 4
    if isinstance(above, ast.IfExp):
        return LOOSE if node is above.orelse else 4
    if isinstance(above, ast.FormattedValue):
        return 3
    bare = (ast.Assign, ast.AnnAssign, ast.Return, ast.Expr, ast.For, ast.Expression)
    return BARE if isinstance(above, bare) else LOOSE


def slot_name(index: int) -> str:
    return f"_slot{index}_"


@lru_cache(maxsize=1024)
def slot_needs(template: str) -> dict[str, int]:
    """What each slot of a template needs. The template may be statements, or a piece of a list."""
    stripped = template.strip(", \n")
    for frame in ("%s", "f(%s\n)", "{%s\n}", "x.%s", "%s pass"):
        try:
            tree = ast.parse(frame % stripped)
        except SyntaxError:
            continue
        return {
            child.id: max(needed(node, child), LOOSE if "," in template else BARE)
            for node in ast.walk(tree)
            for child in ast.iter_child_nodes(node)
            if isinstance(child, ast.Name)
        }
    return {}
