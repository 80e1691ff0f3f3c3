"""The old library uploaded whatever had `read`; the new one wants bytes or a binary file."""

from __future__ import annotations

import ast

from regraft.api import Method, Site, as_bytes, edit, file_type, is_none, is_simple, spread_keys


def rewrite_upload(site: Site, method: Method) -> None:
    """Edits the `file` argument. A file name that came beside it joins it in a pair."""
    given, project = site.arguments(method.signature), site.project
    in_a_dict = spread_keys(project, given.mappings).values("file")
    file = given.get("file") or next(iter(in_a_dict), None)
    if not isinstance(file, ast.expr) or site.rivals:
        return
    name = given.get("filename") or given.get("user_provided_filename")
    content, edits = as_bytes(project, file)
    site.add(edits, edit.remove_item(name) if name else None)
    if name is not None and not is_none(name):
        site.add(edit.replace(file, "(", name, ", ", content, ")"))
    elif file_type(project, file) != "other":
        site.add(None if content is file else edit.replace(file, content))
    # A temporary file or a web framework's upload is no `io.IOBase`, but passes inside a pair.
    elif method.to.startswith("openai.files."):
        site.wrap(file, '("file", $x)')
    elif is_simple(file):
        site.wrap(file, "($again.name, $x)", again=project.text(file))
    else:
        site.wrap(file, "(($kept := $x).name, $kept)", kept=project.fresh_name("upload", file))
