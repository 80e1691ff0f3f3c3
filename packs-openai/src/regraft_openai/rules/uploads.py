"""The old library uploaded whatever had `read`; the new one wants bytes or a binary file."""

from __future__ import annotations

import ast

from regraft.api import (
    Method,
    Origin,
    Project,
    Site,
    edit,
    is_none,
    is_simple,
    last_name,
    parent,
    text_of,
)

_OPENERS = ("builtins.open", "io.open")
_ACCEPTED = (*_OPENERS, "io.BytesIO", "io.BufferedReader")


def rewrite_upload(site: Site, method: Method) -> None:
    """Edits the `file` argument. A file name that came beside it joins it in a pair."""
    given, project = site.arguments(method.signature), site.project
    if (file := given.get("file")) is None:
        return
    name = given.get("filename") or given.get("user_provided_filename")
    site.add(edit.remove_item(name) if name else None)
    origins, content = _origins(project, file), "$x"
    if origins and all(map(_is_text_file, origins)):
        if isinstance(file, ast.Call) and origins[0].node is file:
            _open_as_bytes(site, file)
        else:
            content = "$x.buffer"
    elif origins and all(origin.name == "io.StringIO" for origin in origins):
        content = "$x.read().encode()"
    elif origins and all(o.form == "text" or text_of(o.node) is not None for o in origins):
        content = "$x.encode()"
    if name is not None and not is_none(name):
        site.wrap(file, f"($name, {content})", name=name)
    elif content != "$x":
        site.wrap(file, content)
    elif all(map(_is_accepted, origins)):
        return
    # A temporary file or a web framework's upload is no `io.IOBase`, but passes inside a pair.
    elif method.to.startswith("openai.files."):
        site.wrap(file, '("file", $x)')
    elif is_simple(file):
        site.wrap(file, "($again.name, $x)", again=project.text(file))
    else:
        site.wrap(
            file, "(($upload := $x).name, $upload)", upload=project.fresh_name("upload", file)
        )


def _origins(project: Project, file: ast.expr) -> list[Origin]:
    """Where a file comes from, looking through `with open(...) as file`."""
    found = []
    for origin in project.origins(file):
        item = origin.node if isinstance(origin.node, ast.withitem) else parent(origin.node)
        found += project.origins(item.context_expr) if isinstance(item, ast.withitem) else [origin]
    return [origin for origin in found if not origin.is_none]


def _mode(call: ast.Call) -> ast.expr | None:
    return next(iter([*call.args[1:], *(k.value for k in call.keywords if k.arg == "mode")]), None)


def _is_text_file(origin: Origin) -> bool:
    if origin.name not in _OPENERS or not isinstance(origin.node, ast.Call):
        return False
    mode = _mode(origin.node)
    return mode is None or "b" not in (text_of(mode) or "b")


def _is_accepted(origin: Origin) -> bool:
    is_opened = last_name(getattr(origin.node, "func", None)) == "open"
    return is_opened or origin.form == "constant" or origin.name in _ACCEPTED


def _open_as_bytes(site: Site, call: ast.Call) -> None:
    mode = _mode(call)
    site.add(edit.replace(mode, '"rb"') if mode else edit.add_item(call, 'mode="rb"'))
    text_only = (k.value for k in call.keywords if k.arg in ("encoding", "errors", "newline"))
    site.add(map(edit.remove_item, text_only))
