"""Small questions about a node that its syntax alone answers."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.source.outline import COMPREHENSIONS, LOOPS, dotted_text, module_of, parent

_EFFECTS = (ast.Call, ast.Await, ast.NamedExpr, ast.Yield, ast.YieldFrom)
_ABORTS = ("quit", "abort", "os.abort", "flask.abort", "st.stop", "streamlit.stop")


def last_name(node: ast.AST | None) -> str:
    """`c` for `a.b.c` or `c`. Empty for any other expression."""
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def imported_name(node: ast.AST | None) -> str:
    """As `last_name`, but `b` for a `c` that its file gets with `from a import b as c`."""
    found = module_of(node).__dict__.get("outline") if isinstance(node, ast.Name) else None
    name = last_name(node)
    return str(found.aliased.get(name, name)) if found else name


def literal(node: ast.AST | None) -> object:
    """The value of a literal. None for any other expression."""
    return node.value if isinstance(node, ast.Constant) else None


def text_of(node: ast.AST | None) -> str | None:
    return value if isinstance(value := literal(node), str) else None


def listed_names(node: ast.AST | None) -> list[str]:
    """Those of `"a, b"` or `["a", "b"]`, and none for anything else."""
    if text := text_of(node):
        return text.replace(",", " ").split()
    names = [text_of(item) or "" for item in getattr(node, "elts", ())]
    return names if all(names) else []


def keywords_of(node: ast.AST | None) -> dict[str, ast.expr]:
    """What a call or a `class` line is given by name. It is empty for any other node."""
    return {k.arg: k.value for k in getattr(node, "keywords", ()) if k.arg}


def call_taking(node: ast.AST) -> ast.Call | None:
    """The call that has this node as an argument, by position or by keyword."""
    above = parent(node)
    call = parent(above) if isinstance(above, ast.keyword) else above
    return call if isinstance(call, ast.Call) and call.func is not node else None


def effects(node: ast.AST) -> Iterator[ast.expr]:
    """The parts of an expression that may do more than give a value."""
    return (part for part in ast.walk(node) if isinstance(part, _EFFECTS))


def aborts(statement: ast.AST) -> bool:
    """Whether a statement raises, or calls something whose name says that it never returns."""
    if isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
        return last_name(call.func) in ("exit", "_exit") or dotted_text(call.func) in _ABORTS
    return isinstance(statement, ast.Raise)


def is_loop(node: ast.AST) -> bool:
    """Whether it is a `for`, a `while` or a comprehension."""
    return isinstance(node, (*LOOPS, *COMPREHENSIONS))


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


def key_read(node: ast.AST | None) -> str | None:
    """`k` in `x["k"]` or `x.get("k")`."""
    if isinstance(node, ast.Call) and last_name(node.func) == "get" and node.args:
        return text_of(node.args[0])
    return text_of(node.slice) if isinstance(node, ast.Subscript) else None
