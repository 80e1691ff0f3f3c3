"""Small questions about an expression that its syntax alone answers."""

from __future__ import annotations

import ast

from regraft.source.outline import parent


def last_name(node: ast.AST | None) -> str:
    """`c` for `a.b.c` or `c`. Empty for any other expression."""
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def is_simple(node: ast.AST | None) -> bool:
    """Whether an expression can be written twice: names, constants, attributes and indexes."""
    if isinstance(node, ast.Subscript):
        return is_simple(node.value) and is_simple(node.slice)
    if isinstance(node, ast.Attribute):
        return is_simple(node.value)
    return isinstance(node, (ast.Name, ast.Constant))


def is_tested(node: ast.AST) -> bool:
    """Whether only the truth of an expression matters, or is asked first."""
    above = parent(node)
    if isinstance(above, ast.BoolOp):
        return node is not above.values[-1] or is_tested(above)
    if isinstance(above, ast.UnaryOp):
        return isinstance(above.op, ast.Not)
    return getattr(above, "test", None) is node or node in getattr(above, "ifs", ())
