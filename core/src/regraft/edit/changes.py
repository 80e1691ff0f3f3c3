"""The edits that a rule can ask for. Any node of any analysed file may be edited.

Edits nest: a node that is given as part of new code is written with its own edits inside. Equal
edits are made once. Two different replacements of one node hold their groups, unless one of them
contains the node itself, and so wraps the other.
"""

from __future__ import annotations

import ast
import re
from typing import Literal, NamedTuple

from regraft.edit.code import Code, Import, Part, Renamed, flatten
from regraft.edit.layout import Layout, comments
from regraft.source.outline import ancestors, body_of, parent, source_of, statement_of

Action = Literal[
    "replace",
    "text",
    "member",
    "keyword",
    "add_item",
    "remove_item",
    "before",
    "after",
    "remove",
    "top",
    "move",
    "move_import",
    "drop_import",
]

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_HEAD = re.compile(r"(\r?\n[ \t]*)(?:@|(?:async|def|class)\b)")
_BY_NAME = ("getattr", "hasattr", "setattr")
_DEFINED = re.compile(r"\bdef[\s\\]+(\w+)")


class Edit(NamedTuple):
    """One change. Make it with the functions of `regraft.api.edit`; its fields are private."""

    action: Action
    node: ast.AST
    parts: tuple[Part, ...] = ()
    detail: object = None


class EditError(Exception):
    """Edits that cannot be made as asked. Their groups are held."""

    def __init__(self, message: str, *edits: Edit | None) -> None:
        super().__init__(message)
        self.edits = [edit for edit in edits if edit is not None]


def replace(node: ast.AST, *new: Code) -> Edit:
    """Write `new` in place of an expression or a statement. Parentheses are added as needed."""
    return Edit("replace", node, flatten(*new))


def replace_text(node: ast.AST, start: int, end: int, text: str) -> Edit:
    """Write `text`, exactly, over these character offsets of the file that holds `node`."""
    return Edit("text", node, (text,), (start, end))


def rename(node: ast.AST, target: str) -> Edit:
    """Make a dotted name mean `target`, through the import that it used where possible."""
    return Edit("replace", node, (Renamed(target, node),))


def rename_member(node: ast.AST, *new: Code) -> Edit:
    """Change the name in `x.name`, `x.name(...)`, `getattr(x, "name")`, or a method's `def`."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _BY_NAME:
        return replace(node.args[1], '"', *new, '"')
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        source = source_of(node)
        name = _DEFINED.search(source.text, source.span(node)[0])
        assert name is not None
        return Edit("text", node, flatten(*new), name.span(1))
    return Edit("member", node.func if isinstance(node, ast.Call) else node, flatten(*new))


def set_keyword(argument: ast.AST, name: str | None) -> Edit:
    """Pass an argument, given by its value, under this keyword, or by position for None."""
    return Edit("keyword", _item(argument), (), name)


def add_item(container: ast.AST, *new: Code, before: ast.AST | None = None) -> Edit:
    """Add an argument to a call or an item to a display: last, or before another."""
    return Edit("add_item", container, flatten(*new), before and _item(before))


def remove_item(item: ast.AST) -> Edit:
    """Remove an argument, an element or a dict entry, each given by its value."""
    return Edit("remove_item", _item(item))


def insert_before(node: ast.AST, *new: Code) -> Edit:
    """Put statements before the statement that is or holds `node`."""
    return Edit("before", statement_of(node), flatten(*new))


def insert_after(node: ast.AST, *new: Code) -> Edit:
    """Put statements after the statement that is or holds `node`."""
    return Edit("after", statement_of(node), flatten(*new))


def insert_first(definition: Definition, *new: Code) -> Edit:
    """Put statements first in a function or a class: below its docstring, or for its `pass`."""
    if not (body := body_of(definition)):
        return insert_after(definition.body[0], "\n", *new)
    if isinstance(body[0], ast.Pass):
        return replace(body[0], *new)
    return insert_before(body[0], *new, "\n" * isinstance(definition, ast.ClassDef))


def add_decorator(definition: Definition, name: Code, below: ast.AST | None = None) -> Edit:
    """Put `@name` below one of the other decorators, or by default below them all."""
    source, above = source_of(definition), below or next(reversed(definition.decorator_list), None)
    line = _HEAD.search(source.text, source.span(above)[1]) if above else None
    if line is None:
        return insert_before(definition, "@", name)
    return Edit("text", definition, flatten(line[1], "@", name), (line.start(), line.start()))


def remove_decorator(decorator: ast.expr) -> Edit:
    """Remove one that is not the first of its definition."""
    source, definition = source_of(decorator), parent(decorator)
    assert isinstance(definition, Definition)
    above = definition.decorator_list[definition.decorator_list.index(decorator) - 1]
    return replace_text(definition, source.span(above)[1], source.span(decorator)[1], "")


def replace_parameters(first: ast.arg, *new: Code) -> Edit:
    """Write `new` in place of a function's parameters from this one on, with their defaults.

    If each had a line of its own, so does each of `new` that starts with a comma.
    """
    layout, (arguments, function, *_) = Layout(source_of(first)), ancestors(first)
    start, pieces = layout.span(first)[0], [flatten(piece) for piece in new]
    end = max(layout.span(node)[1] for node in ast.iter_child_nodes(arguments))
    if layout.starts_line(start) and layout.ends_line(layout.span(first)[1], ","):
        gap = f",{layout.newline}{layout.indent(start)}"
        for number, (head, *rest) in ((n, piece) for n, piece in enumerate(pieces) if piece):
            pieces[number] = (re.sub("^, ", gap, head) if isinstance(head, str) else head, *rest)
    return Edit("text", function, flatten(*pieces), (start, end))


def remove_statement(node: ast.AST) -> Edit:
    """Remove the statement that is or holds `node`. Its comments stay."""
    return Edit("remove", statement_of(node))


def move_statement(node: ast.AST, before: ast.AST, *prefix: Code) -> list[Edit]:
    """Put the statement that holds `node`, with its comments and edits, before another.

    `prefix` is written in front of it, as in `"page = "`.
    """
    statement, layout = statement_of(node), Layout(source_of(node))
    start, end = layout.span(statement)
    above = [f"{text}\n" for _, text in comments(layout.code[layout.comments_above(start) : start])]
    after = layout.code[end : layout.line_end(end)].rstrip() if layout.ends_line(end) else ""
    parts = flatten(above, prefix, statement, after, "\n" * isinstance(statement, Definition))
    return [Edit("before", statement_of(before), parts, True), Edit("remove", statement, (), True)]


def move_handler(handler: ast.ExceptHandler, after: ast.ExceptHandler) -> Edit:
    """Put an `except` clause, with its comments and edits, behind another of the same `try`."""
    return Edit("move", handler, (), after)


def after_imports(node: ast.AST, *new: Code) -> Edit:
    """Put top-level statements, once, after the imports that come before `node` in its file."""
    return Edit("top", node, flatten(*new))


def move_import(alias: ast.AST, target: str | Import) -> Edit:
    """Import `target` instead, if the import is still of use. An `as` name is kept.

    A dotted string keeps the statement's form. The old import stays while held code needs it.
    """
    return Edit("move_import", alias, (), target)


def drop_import(alias: ast.AST) -> Edit:
    """Remove an import once nothing uses it."""
    return Edit("drop_import", alias)


def _item(node: ast.AST) -> ast.AST:
    above = parent(node)
    if isinstance(above, (ast.keyword, ast.Starred)):
        return above
    if isinstance(above, ast.Dict) and node in above.keys:
        return above.values[above.keys.index(node)]
    return node
