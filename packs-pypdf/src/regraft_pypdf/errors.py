"""Keeps the failures that a program handles."""

from __future__ import annotations

import ast

from regraft.api import Refusal, Rewrite, Site, code, edit, literal, parent
from regraft_pypdf.members import WRITERS
from regraft_pypdf.release import pinned
from regraft_pypdf.timing import around

_READ_ERRORS = ("BaseException", "Exception", "PyPdfError", "PdfReadError", "PdfStreamError")
_CATCHERS = ("suppress", "raises", "assertRaises", "assertRaisesRegex")
_OLD_WORDING = ("EOF marker", "file has not been decrypted")


def was_strict(maker: Site) -> bool:
    return maker.op == "call" and ".PdfFile" in (maker.symbol or "")


def is_guarded(site: Site) -> bool:
    """Whether a read error raised here would be caught."""
    project = site.project
    names = [name for handler in project.handlers(site.node) for name in handler.names]
    for item in (i for above in around(project, site.node) for i in getattr(above, "items", ())):
        manager = item.context_expr
        if isinstance(manager, ast.Call) and ast.unparse(manager.func).endswith(_CATCHERS):
            names += [project.name(argument) or "" for argument in manager.args]
    return any(name.rpartition(".")[2] in _READ_ERRORS for name in names)


def open_reader(site: Site) -> Rewrite | Refusal | None:
    arguments = site.arguments(["stream", "strict", "third"])
    if refusal := _tests_wording(site):
        return refusal
    if not was_strict(site):
        return None
    if third := arguments.get(
        "third"
    ):  # It is dropped as `warndest`, but from 2.0 is the password.
        streams = (o.is_none or o.form == "name" for o in site.project.origins(third))
        if not all(streams) and (pinned(site) or (2,))[0] > 1:
            return Refusal("unsupported_argument", "it is `warndest` or `password`", cause=third)
    if arguments.get("strict") or arguments.extra or arguments.mappings:
        return None
    reads = (site, *(use for use in site.consumers if use.op in ("call", "read")))
    if not any(map(is_guarded, reads)) or site.via:
        return Rewrite(warnings=["damaged_files_are_repaired"])
    return Rewrite(
        edit.add_item(site.node, "strict=True"), warnings=["strict_checks_differ"], rule="errors"
    )


def open_merger(site: Site) -> Rewrite | None:
    appends = (use for use in site.consumers if use.kind in WRITERS and use.op == "call")
    if site.arguments(["strict"]).get("strict") or any(map(is_guarded, appends)):
        return None
    return Rewrite(warnings=["damaged_files_are_repaired"])


def _tests_wording(reader: Site) -> Refusal | None:
    project = reader.project
    handlers = {
        h.node: None for use in (reader, *reader.consumers) for h in project.handlers(use.node)
    }
    for node in (node for handler in handlers for node in ast.walk(handler)):
        text = literal(node)
        if isinstance(text, str) and any(old in text for old in _OLD_WORDING):
            above = parent(node)
            lowered = isinstance(above, ast.Compare) and ".lower()" in ast.unparse(above)
            prefix = getattr(getattr(above, "func", None), "attr", None) == "startswith"
            if (isinstance(above, ast.Compare) and not lowered) or prefix:
                return Refusal("error_tested_differs", cause=node, rule="errors")
    return None


def decrypt(site: Site) -> Refusal | None:
    """1.x raised NotImplementedError for AES, and programs fall back on another tool."""
    for handler in site.project.handlers(site.node):
        if "builtins.NotImplementedError" in handler.names and (pinned(site) or (1,))[0] == 1:
            return Refusal("error_tested_differs", cause=handler.node, rule="errors")
    return None


def add_metadata(site: Site) -> Refusal | None:
    """A value that was not text raised TypeError, and is now converted."""
    for handler in site.project.handlers(site.node):
        if "builtins.TypeError" in handler.names and handler.distance == 0:
            message, advice = "pypdf accepts any value here", "Check the values before the call."
            return Refusal("error_tested_differs", message, advice, handler.node, "errors")
    return None


def odd_angle(site: Site) -> Rewrite | None:
    """1.26 asserted that the angle is a multiple of 90."""
    for handler in site.project.handlers(site.node):
        caught = handler.node.type
        if "builtins.ValueError" in handler.names:
            break
        if "builtins.AssertionError" in handler.names and caught is not None:
            if isinstance(caught, ast.Tuple):
                return Rewrite(edit.add_item(caught, "ValueError"), rule="errors")
            return Rewrite(edit.replace(caught, "(", caught, ", ValueError)"), rule="errors")
    return None


def unknown_page(site: Site) -> Rewrite | None:
    """The number of a page that is not in the file was -1."""
    project = site.project
    contexts = [parent(node) for node in (site.node, *project.reaches(site.node))]
    # A program looks up its own pages, but a file's outline may well point nowhere.
    acts = (ast.Compare,) if "estination" not in (site.member or "") else (ast.Compare, ast.BinOp)
    if site.via or not any(isinstance(context, acts) for context in contexts):
        return Rewrite(warnings=["unknown_page_is_none"])
    statement = site.parent
    if isinstance(statement, ast.Assign) and isinstance(target := statement.targets[0], ast.Name):
        guard = f"if {target.id} is None:\n    {target.id} = -1"
        return Rewrite(edit.insert_after(statement, guard), rule="errors")
    name = project.fresh_name("number", site.node)
    guarded = code("-1 if ($name := $call) is None else $name", name=name, call=site.node)
    return Rewrite(edit.replace(site.node, guarded), rule="errors")
