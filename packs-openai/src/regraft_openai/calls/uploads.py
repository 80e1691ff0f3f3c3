"""The old library uploaded whatever had `read`; the new one wants bytes or a binary file."""

from __future__ import annotations

import ast

from regraft.api import Code, Edit, Origin, Project, Site, edit, is_simple, parent
from regraft_openai.calls.methods import Method
from regraft_openai.syntax import is_none, text_of

_OPENERS = ("builtins.open", "io.open")
_BINARY = ("io.BytesIO", "io.BufferedReader")


def rewrite(site: Site, method: Method, named: dict[str, ast.expr]) -> list[Edit]:
    """Edits for the `file` argument. A file name is taken out of `named` and joins it."""
    file = named.get("file")
    if file is None:
        return []
    name = named.pop("filename", None) or named.pop("user_provided_filename", None)
    edits = [edit.remove_item(name)] if name else []
    origins = _origins(site.project, file)
    content: tuple[Code, ...] = (file,)
    if origins and all(map(_is_text_file, origins)):
        if isinstance(file, ast.Call) and origins[0].node is file:
            edits += _open_as_bytes(file)
        else:
            content = (file, ".buffer")
    elif origins and all(origin.name == "io.StringIO" for origin in origins):
        content = (file, ".read().encode()")
    elif origins and all(o.form == "text" or text_of(o.node) is not None for o in origins):
        content = (file, ".encode()")
    if name is not None and not is_none(name):
        return [*edits, edit.replace(file, "(", name, ", ", content, ")")]
    if content != (file,):
        return [*edits, edit.replace(file, content)]
    if all(map(_is_accepted, origins)):
        return edits
    # A temporary file or a web framework's upload is no `io.IOBase`, but passes inside a pair.
    if method.resource.path == "files":
        return [*edits, edit.replace(file, '("file", ', file, ")")]
    if is_simple(file):
        edits.append(edit.replace(file, f"({site.project.text(file)}.name, ", file, ")"))
    else:
        upload = site.project.fresh_name("upload", file)
        edits.append(edit.replace(file, f"(({upload} := ", file, f").name, {upload})"))
    return edits


def _origins(project: Project, file: ast.expr) -> list[Origin]:
    """Where a file comes from, looking through `with open(...) as file`."""
    found = []
    for origin in project.origins(file):
        item = origin.node if isinstance(origin.node, ast.withitem) else parent(origin.node)
        entered = project.origins(item.context_expr) if isinstance(item, ast.withitem) else []
        found += entered or [origin]
    return [origin for origin in found if not origin.is_none]


def _mode(call: ast.Call) -> ast.expr | None:
    keyword = (given.value for given in call.keywords if given.arg == "mode")
    return call.args[1] if len(call.args) > 1 else next(keyword, None)


def _is_text_file(origin: Origin) -> bool:
    if origin.name not in _OPENERS or not isinstance(origin.node, ast.Call):
        return False
    mode = _mode(origin.node)
    return mode is None or "b" not in (text_of(mode) or "b")


def _is_accepted(origin: Origin) -> bool:
    opened = isinstance(origin.node, ast.Call) and getattr(origin.node.func, "attr", "") == "open"
    return opened or origin.form == "constant" or origin.name in (*_OPENERS, *_BINARY)


def _open_as_bytes(call: ast.Call) -> list[Edit]:
    text_only = [k.value for k in call.keywords if k.arg in ("encoding", "errors", "newline")]
    mode = _mode(call)
    binary = edit.replace(mode, '"rb"') if mode else edit.add_item(call, 'mode="rb"')
    return [binary, *map(edit.remove_item, text_only)]
