"""Where a writer does not do what a merger did with the same arguments."""

from __future__ import annotations

import ast

from regraft.api import (
    Edit,
    Project,
    Refusal,
    Rewrite,
    Site,
    call_taking,
    code,
    edit,
    last_name,
    parent,
)
from regraft_pypdf import errors, lineage
from regraft_pypdf.lineage import first_argument, is_repeatable, makers
from regraft_pypdf.release import pinned
from regraft_pypdf.timing import may_follow

_EXITS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
_SOURCE = ["fileobj", "outline_item", "pages", "import_outline"]


def output_file(site: Site) -> Rewrite | Refusal | None:
    """The constructor's file was where `with` wrote to. pypdf loads it if it exists."""
    signature = ["fileobj"] if site.makes == "writer" else ["strict", "fileobj"]
    target = site.arguments(signature).get("fileobj")
    if target is None or (site.symbol or "").endswith("PdfFileMerger"):
        return None
    item = site.parent
    block = parent(item) if isinstance(item, ast.withitem) else None
    name = getattr(getattr(item, "optional_vars", None), "id", None)
    if not isinstance(block, ast.With) or name is None:
        entered = any(use.op in ("enter", "escape") for use in site.consumers)
        if entered or not is_repeatable(site.project, target):
            return Refusal("merger_differs", "pypdf would load this file, not write to it")
        return Rewrite(edit.remove_item(target))
    leaves = any(isinstance(n, _EXITS) for statement in block.body for n in ast.walk(statement))
    simple = not leaves and not site.project.handlers(site.node)
    if simple and site.project.can_move(target, block.body[-1]):
        written = edit.insert_after(block.body[-1], f"{name}.write(", target, ")")
    else:
        written = edit.insert_before(block.body[0], f"{name}.fileobj = ", target)
    return Rewrite(edit.remove_item(target), written, rule="mergers")


def take_pages(site: Site) -> Rewrite | Refusal:
    arguments = site.arguments(["position", *_SOURCE] if site.member == "merge" else _SOURCE)
    answers = [
        _selection(site, pages) if (pages := arguments.get("pages")) else None,
        _source(site, source) if (source := arguments.get("fileobj")) else None,
    ]
    refusal = next((answer for answer in answers if isinstance(answer, Refusal)), None)
    edits = [answer for answer in answers if isinstance(answer, Edit)]
    return refusal or Rewrite(edits, warnings=["merging_reads_annotations"])


def _selection(site: Site, pages: ast.expr) -> Edit | Refusal | None:
    """A list was the arguments of `range`, as a tuple is. It now lists page numbers."""
    origins = site.project.origins(pages)
    forms = {"none" if origin.is_none else origin.form for origin in origins}
    if lineage.takes_unseen_values(site.project, pages):
        forms.add("unknown")
    if isinstance(pages, ast.List) and len(pages.elts) > 1:
        start, end = site.project.span(pages)
        if not any(site.project.sites_at(node) for node in ast.walk(pages)):
            return edit.replace_text(pages, start, end, f"({site.project.text(pages)[1:-1]})")
    if "list" in forms and forms <= {"list", "tuple"}:
        return edit.replace(pages, "tuple(", pages, ")")
    ranges = all(
        origin.form != "foreign" or (origin.name or "").startswith("PyPDF2.") for origin in origins
    )
    if "list" not in forms and ((ranges and "unknown" not in forms) or _took_no_list(site)):
        return None
    if not is_repeatable(site.project, pages):
        return Refusal("argument_not_movable", cause=pages)
    return edit.replace(pages, code("tuple($x) if isinstance($x, list) else $x", x=pages))


def _took_no_list(site: Site) -> bool:
    version = pinned(site)
    old_name = all((p.symbol or "").endswith("PdfFileMerger") for p in site.producers)
    return version[0] == 1 if version else old_name


def _source(site: Site, source: ast.expr) -> Edit | Refusal | None:
    project = site.project
    readers = makers(project, source)
    for change in lineage.changes_from(site, lineage.pages_of(site.group, readers)):
        if may_follow(project, change.site.node, site.node):
            message = "the merger read the file again, and left out changes to the reader's pages"
            return Refusal("merger_differs", message, cause=change.site.node)
    strict = [found for maker in site.producers if (found := _strictness(maker, site))]
    forms = {origin.form for origin in project.origins(source)}
    if not strict or forms == {"old"}:
        return None
    flag = strict[0]
    if isinstance(flag, ast.expr) and (strict[1:] or not project.can_move(flag, site.node)):
        return Refusal("argument_not_movable", cause=flag)
    template = "${pypdf.PdfReader}($x, strict=$flag)"
    if readers:
        if not is_repeatable(project, source):
            return Refusal("argument_not_movable", cause=source)
        template = f"$x if isinstance($x, ${{pypdf.PdfReader}}) else {template}"
    return edit.replace(source, code(template, x=source, flag=flag))


def _strictness(maker: Site, append: Site) -> str | ast.expr | None:
    given = first_argument(maker, "strict") if maker.op == "call" else None
    if given is None:
        return "True" if errors.was_strict(maker) and errors.is_guarded(append) else None
    constant = maker.project.constant(given)
    return given if constant is None else "True" if constant.value else None


def not_a_writer(site: Site) -> Refusal | None:
    """Uses that rely on the merger's being a class of its own, with a list of pages."""
    assigned = isinstance(getattr(site.node, "ctx", None), ast.Store)
    if assigned and (site.kind == "pages" or (site.kind, site.member) == ("merger", "pages")):
        return Refusal("merger_differs", "a writer's pages can't be assigned to", rule="mergers")
    test = call_taking(site.node) if (site.symbol or "").endswith("Merger") else None
    if test and last_name(test.func) == "isinstance" and site.project.decide(_has_writer):
        return Refusal("merger_differs", "a writer would now pass this test too", rule="mergers")
    return None


def _has_writer(project: Project) -> bool:
    return bool(project.mentioning("PdfWriter") or project.mentioning("PdfFileWriter"))


def write_result(site: Site) -> Rewrite | Refusal | None:
    if isinstance(site.parent, (ast.Expr, ast.Lambda)) or site.via:
        return None
    if isinstance(site.parent, ast.Return):
        return Rewrite(warnings=["write_returns_a_tuple"])
    return Refusal("merger_differs", "write returned None, and now returns a tuple")
