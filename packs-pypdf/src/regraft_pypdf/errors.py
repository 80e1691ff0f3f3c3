"""Keeps the failures that a program handles."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from regraft.api import (
    Project,
    Refusal,
    Rewrite,
    Site,
    ancestors,
    code,
    edit,
    parent,
    statement_of,
)
from regraft_pypdf.members import WRITERS
from regraft_pypdf.memory import Index
from regraft_pypdf.release import may_be_1, pinned

READ_ERRORS = ("BaseException", "Exception", "PyPdfError", "PdfReadError", "PdfStreamError")


def was_strict(maker: Site) -> bool:
    return maker.op == "call" and ".PdfFile" in (maker.symbol or "")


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
            found[use] = named.under(catcher.node for catcher in project.catchers(use.node))
            for error in found[use]:
                found.setdefault(error, []).append(use)
    return found


def _catcher(error: Site) -> Iterable[ast.AST]:
    holders = (ast.excepthandler, ast.withitem, ast.stmt)
    return [node for node in (error.node, *ancestors(error.node)) if isinstance(node, holders)][:1]


def is_guarded(site: Site) -> bool:
    """Whether a read error raised here would be caught."""
    return site.project.catches(site.node, *READ_ERRORS)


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
    if site.via or not any(map(is_guarded, reads)):
        return Rewrite(warnings=["damaged_files_are_repaired"])
    return Rewrite(
        edit.add_item(site.node, "strict=True"), warnings=["strict_checks_differ"], rule="errors"
    )


def _tells_stream_errors(reader: Site) -> ast.AST | None:
    """A handler that would now take the errors which went to a later one."""
    if not reader.project.mentioning("PdfStreamError"):
        return None
    caught = [c for c in reader.project.catchers(reader.node) if c.takes(*READ_ERRORS)]
    return caught[0].node if caught[1:] and not caught[0].takes(*READ_ERRORS[:-1]) else None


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
