"""What sort of file a call is given, since libraries differ in which they take."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING, Literal

from regraft.edit import changes as edit
from regraft.source.expressions import last_name, text_of
from regraft.source.outline import parent

if TYPE_CHECKING:
    from regraft.api import Code, Edit, Origin, Project

FileType = Literal["text file", "StringIO", "str", "binary", "other"]

_OPENERS = ("builtins.open", "io.open")
_AS_BYTES = {"text file": ".buffer", "StringIO": ".read().encode()", "str": ".encode()"}


def file_type(project: Project, file: ast.expr) -> FileType:
    """`binary` is bytes, or a file of the `io` module that gives them."""
    origins: list[Origin] = []
    for origin in project.origins(file):
        item = origin.node if isinstance(origin.node, ast.withitem) else parent(origin.node)
        origins += (
            project.origins(item.context_expr) if isinstance(item, ast.withitem) else [origin]
        )
    found = {_type_of(origin) for origin in origins if not origin.is_none} or {"binary"}
    return found.pop() if len(found) == 1 else "other"


def _type_of(origin: Origin) -> FileType:
    node = origin.node
    if origin.name in _OPENERS and isinstance(node, ast.Call):
        mode = _mode(node)
        return "text file" if mode is None or "b" not in (text_of(mode) or "b") else "binary"
    if origin.form == "text" or text_of(node) is not None:
        return "str"
    if origin.name == "io.StringIO":
        return "StringIO"
    is_opened = last_name(getattr(node, "func", None)) == "open"
    is_binary = origin.form == "constant" or origin.name in ("io.BytesIO", "io.BufferedReader")
    return "binary" if is_opened or is_binary else "other"


def _mode(call: ast.Call) -> ast.expr | None:
    return next(iter([*call.args[1:], *(k.value for k in call.keywords if k.arg == "mode")]), None)


def as_bytes(project: Project, file: ast.expr) -> tuple[Code, list[Edit]]:
    """Code that gives the bytes of a text file or a string, and the edits that it needs."""
    found = file_type(project, file)
    if (
        found != "text file"
        or not isinstance(file, ast.Call)
        or project.name(file.func) not in _OPENERS
    ):
        return (file, _AS_BYTES[found]) if found in _AS_BYTES else file, []
    mode = _mode(file)
    text_only = (k.value for k in file.keywords if k.arg in ("encoding", "errors", "newline"))
    binary = edit.replace(mode, '"rb"') if mode else edit.add_item(file, 'mode="rb"')
    return file, [binary, *map(edit.remove_item, text_only)]
