"""Keeps the failures that a program handles."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from itertools import pairwise

from regraft.api import (
    Project,
    Refusal,
    Rewrite,
    Site,
    ancestors,
    code,
    edit,
    function_of,
    last_name,
    parent,
    start_of,
    statement_of,
)
from regraft_pypdf.members import WRITERS
from regraft_pypdf.memory import Index
from regraft_pypdf.release import may_be_1, pinned
from regraft_pypdf.timing import around

_READ_ERRORS = {"BaseException", "Exception", "PyPdfError", "PdfReadError", "PdfStreamError"}
_OTHER_ERRORS = {
    *("FileNotDecryptedError", "WrongPasswordError", "EmptyFileError", "DependencyError"),
    *("PageSizeNotDefinedError", "NotImplementedError"),
}
_CATCHERS = ("suppress", "raises", "assertRaises", "assertRaisesRegex")


def was_strict(maker: Site) -> bool:
    return maker.op == "call" and ".PdfFile" in (maker.symbol or "")


def catchers(site: Site) -> dict[ast.AST, set[str]]:
    """The handlers and `with` items that catch a reader's errors, with the classes they name."""
    project = site.project
    found: dict[ast.AST, Iterable[str]] = {h.node: h.names for h in project.handlers(site.node)}
    items = [i for above in around(project, site.node) for i in getattr(above, "items", ())]
    for item in sorted(items, key=lambda item: start_of(item.context_expr)):
        manager = item.context_expr
        if isinstance(manager, ast.Call) and last_name(manager.func) in _CATCHERS:
            found[item] = [project.name(argument) or "" for argument in manager.args]
    named = {node: {name.rpartition(".")[2] for name in names} for node, names in found.items()}
    return {node: names for node, names in named.items() if names & (_READ_ERRORS | _OTHER_ERRORS)}


def move_together(site: Site) -> Rewrite | None:
    """Code that stays on PyPDF2 raises its errors, which a handler of pypdf's would miss."""
    joins = site.project.decide(_partners).get(site)
    return Rewrite(joins=joins) if joins else None


def _partners(project: Project) -> dict[Site, list[Site]]:
    """Each named error with the uses that it is caught around, and the other way about."""
    found: dict[Site, list[Site]] = {}
    named = Index((s for s in project.sites if (s.symbol or "").endswith("Error")), _catcher)
    if named and any(site.held for site in project.sites):
        uses = (s for s in project.sites if s.op == "call" or (s.kind and s.op != "store"))
        for use in {(s.group, statement_of(s.node)): s for s in uses}.values():
            found[use] = named.under(catchers(use))
            for error in found[use]:
                found.setdefault(error, []).append(use)
    return found


def _catcher(error: Site) -> Iterable[ast.AST]:
    holders = (ast.excepthandler, ast.withitem, ast.stmt)
    return [node for node in (error.node, *ancestors(error.node)) if isinstance(node, holders)][:1]


def handlers_in_place(site: Site) -> list[ast.ExceptHandler]:
    """Those of its own function that catch a read error. Finding the callers' costs far more."""
    found = []
    for inner, outer in pairwise((site.node, *ancestors(site.node))):
        if outer is function_of(site.node):
            break
        if isinstance(outer, ast.Try) and inner in outer.body:
            found += outer.handlers
    return [h for h in found if not h.type or _READ_ERRORS & set(map(last_name, ast.walk(h.type)))]


def is_guarded(site: Site) -> bool:
    """Whether a read error raised here would be caught."""
    near = handlers_in_place(site)
    return bool(near) or any(names & _READ_ERRORS for names in catchers(site).values())


def strictness(maker: Site) -> set[bool]:
    """What `strict` can be for a reader or a merger whose errors are caught."""
    given = maker.arguments(["strict"] if maker.makes == "merger" else ["stream", "strict"])
    flag = given.get("strict")
    if flag is None:
        return {was_strict(maker)}
    constant = maker.project.constant(flag)
    return {bool(constant.value)} if constant else {True, False}


def open_reader(site: Site) -> Rewrite | Refusal | None:
    arguments = site.arguments(["stream", "strict", "third"])
    if False in strictness(site) and (handler := _tells_stream_errors(site)):
        message = "pypdf raises PdfStreamError for a file that is cut off or no PDF"
        return Refusal("error_tested_differs", message, cause=handler, rule="errors")
    if not was_strict(site):
        return None
    if third := arguments.get("third"):
        # It is dropped as `warndest`, but from 2.0 is the password.
        streams = (o.is_none or o.form == "name" for o in site.project.origins(third))
        if not all(streams) and (pinned(site) or (2,))[0] > 1:
            return Refusal("unsupported_argument", "it is `warndest` or `password`", cause=third)
    if arguments.get("strict") or arguments.extra or arguments.mappings:
        return None
    reads = (site, *(use for use in site.consumers if use.op in ("call", "read")))
    if site.via or not (any(map(handlers_in_place, reads)) or any(map(is_guarded, reads))):
        return Rewrite(warnings=["damaged_files_are_repaired"])
    return Rewrite(
        edit.add_item(site.node, "strict=True"), warnings=["strict_checks_differ"], rule="errors"
    )


def _tells_stream_errors(reader: Site) -> ast.AST | None:
    """A handler that would now take the errors which went to a later one."""
    if not reader.project.mentioning("PdfStreamError"):
        return None
    caught = [(node, names) for node, names in catchers(reader).items() if names & _READ_ERRORS]
    narrow = caught[1:] and caught[0][1] & _READ_ERRORS == {"PdfStreamError"}
    return caught[0][0] if narrow else None


def open_merger(site: Site) -> Rewrite | None:
    appends = (use for use in site.consumers if use.kind in WRITERS and use.op == "call")
    if site.arguments(["strict"]).get("strict") or any(map(is_guarded, appends)):
        return None
    return Rewrite(warnings=["damaged_files_are_repaired"])


def decrypt(site: Site) -> Refusal | None:
    """1.x raised NotImplementedError for AES, and KeyError for a file that is not encrypted."""
    raised = {"builtins.NotImplementedError", "builtins.KeyError"}
    for handler in site.project.handlers(site.node):
        if raised & {*handler.names} and may_be_1(site):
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
