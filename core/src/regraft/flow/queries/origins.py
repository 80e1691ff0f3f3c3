"""Where a value comes from, in the terms that a pack sees."""

from __future__ import annotations

import ast
from typing import Literal, NamedTuple

from regraft.flow.analysis import Analysis
from regraft.flow.solver.graph import GLANCE, Cell, Value
from regraft.flow.solver.scopes import Module
from regraft.flow.solver.tracing import starts
from regraft.flow.solver.values import ERROR, UNKNOWN, Box, Class, External, Function, Instance, Old
from regraft.flow.uses import Use
from regraft.source.expressions import imported_name

Form = Literal[
    "constant",
    "text",
    "list",
    "tuple",
    "set",
    "dict",
    "generator",
    "namespace",
    "future",
    "old",
    "name",
    "function",
    "class",
    "instance",
    "module",
    "foreign",
    "unknown",
]

_TEXT_METHODS = {
    *("format", "join", "strip", "lstrip", "rstrip", "removeprefix", "removesuffix"),
    *("lower", "upper", "title", "capitalize", "casefold"),
}
_TEXT_FUNCTIONS = ("builtins.str", "builtins.input", "builtins.repr", "json.dumps")
_BUILTIN: dict[str, type] = {"text": str, "list": list, "tuple": tuple, "set": set, "dict": dict}


class Origin(NamedTuple):
    """One place where a value comes into being.

    `name` is the kind for "old", the dotted name for "name", the class for "instance", and for
    "foreign" the dotted name of the function whose call made it, if it has one.
    """

    form: Form
    node: ast.AST
    name: str | None
    token: object  # The analysis's own value; opaque to packs.

    @property
    def is_none(self) -> bool:
        return isinstance(self.node, ast.Constant) and self.node.value is None

    @property
    def maker(self) -> str:
        """The last name of the function or method whose call made it, or an empty text."""
        return imported_name(getattr(self.node, "func", None))


def origins_of(flow: Analysis, start: Cell) -> list[Origin]:
    found: dict[tuple[ast.AST, str, str | None], Origin] = {}
    for cell, value in list(starts(flow.complete(start), flow.origin_memory.roots)):
        origin = origin_at(flow, cell.node or start.node, value)
        found.setdefault((origin.node, origin.form, origin.name), origin)
    return list(found.values())


def origin_at(flow: Analysis, node: ast.AST | None, value: Value) -> Origin:
    key = node or ast.Pass(), value
    if key not in flow.origin_memory.described:
        flow.origin_memory.described[key] = _describe(flow, *key)
    found: Origin = flow.origin_memory.described[key]
    return found


def external_name(flow: Analysis, node: ast.AST) -> str | None:
    """The one dotted name outside the project that an expression stands for."""
    cell = flow.values(node, GLANCE) if isinstance(node, ast.expr) else None
    if cell is None or node not in flow.cells:
        return None
    names = {value.name for value in cell.values if isinstance(value, External)}
    return names.pop() if len(names) == 1 else None


def _describe(flow: Analysis, node: ast.AST, value: Value) -> Origin:
    if isinstance(value, Old):
        return Origin("old", value.site.node, value.kind, value)
    if isinstance(value, Box):
        return Origin(value.form, value.node, None, value)  # type: ignore[arg-type]
    if isinstance(value, External):
        return Origin("name", node, value.name, value)
    if isinstance(value, Function):
        return Origin("function", value.node, None, value)
    if isinstance(value, Class):
        return Origin("class", value.node, value.node.name, value)
    if isinstance(value, Instance):
        return Origin("instance", value.cls.node, value.cls.node.name, value)
    if isinstance(value, Module):
        return Origin("module", node, value.path, value)
    if value is ERROR:
        return Origin("foreign", node, "builtins.Exception", value)
    if isinstance(node, ast.Constant):
        return Origin("constant", node, None, value)
    callee = external_name(flow, node.func) if isinstance(node, ast.Call) else None
    if callee is None and (call := flow.calls.get(node)) and call.old:
        callee = call.foreign or None  # One name has two imports, and this is not the old one's.
    if callee in _TEXT_FUNCTIONS or _makes_text(flow, node):
        return Origin("text", node, None, value)
    return Origin("unknown" if value is UNKNOWN else "foreign", node, callee, value)


def _makes_text(flow: Analysis, node: ast.AST) -> bool:
    if isinstance(node, ast.JoinedStr):
        return True
    if isinstance(node, ast.arg):
        return isinstance(node.annotation, ast.Name) and node.annotation.id == "str"
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Attribute) and node.func.attr in _TEXT_METHODS
    if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, (ast.Add, ast.Mod)):
        sides = (
            (node.left, node.right) if isinstance(node, ast.BinOp) else (node.target, node.value)
        )
        if node not in flow.origin_memory.texts:
            flow.origin_memory.texts[node] = False  # `x += y` in a loop leads back here.
            flow.origin_memory.texts[node] = any(_has_text(flow, side) for side in sides)
        return flow.origin_memory.texts[node]
    return False


def _has_text(flow: Analysis, node: ast.AST) -> bool:
    return any(
        origin.form == "text" or isinstance(getattr(origin.node, "value", None), str)
        for origin in origins_of(flow, flow.cells[node])
    )


def could_support(origin: Origin, use: Use, makers: set[str]) -> bool:
    """Whether a value that is not old could be what a use was written for."""
    special = {"index": "__getitem__", "write_index": "__setitem__", "iterate": "__iter__"}
    member = special.get(use.op) or (use.member if use.op in ("read", "call", "write") else None)
    if origin.is_none or origin.form == "old":
        return False
    if origin.token is ERROR:
        return hasattr(Exception, member) if member else use.op != "call"
    if member is None:
        return use.op != "call" or origin.form not in (*_BUILTIN, "constant")
    if isinstance(origin.token, Instance):
        return origin.token.cls.defines(member) or origin.token.cls.defines("__getattr__")
    if isinstance(origin.token, Box) and member in origin.token.fields:
        return True
    if origin.form == "constant" or origin.form in _BUILTIN:
        cls = _BUILTIN.get(origin.form) or type(getattr(origin.node, "value", None))
        by_name = use.op == "index" and use.member not in (None, ":")
        return cls is dict if by_name else hasattr(cls, member)
    if origin.form in ("foreign", "name") and use.op == "call":
        # Another vendor's client has other methods, unless it is a look-alike or a plain dict.
        return (origin.name or "").rpartition(".")[2] in makers or hasattr(dict, member)
    return origin.form not in ("function", "module")
