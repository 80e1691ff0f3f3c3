"""Where a writer does not do what a merger did with the same arguments."""

import ast

from regraft.api import (
    Hold,
    Site,
    call_taking,
    edit,
    last_name,
    load_helper,
    order,
    parent,
    rule,
    spread_keys,
    takes_unseen_values,
)
from regraft_pypdf.members import EXITS, first_argument, pinned
from regraft_pypdf.pages import changes
from regraft_pypdf.pages.sources import PAGES, is_repeatable
from regraft_pypdf.rules import errors

_SOURCE = ["fileobj", "outline_item", "pages", "import_outline"]


@rule("mergers", call="PyPDF2.{PdfWriter,PdfFileWriter,PdfMerger}", also=True)
def output_file(site: Site) -> None:
    """The constructor's file was where `with` wrote to. pypdf loads it if it exists."""
    signature = ["fileobj"] if site.makes == "writer" else ["strict", "fileobj"]
    if (target := site.arguments(signature).get("fileobj")) is None:
        return
    site.add(edit.remove_item(target))
    block = parent(site.parent) if isinstance(site.parent, ast.withitem) else None
    name = getattr(getattr(site.parent, "optional_vars", None), "id", None)
    if not isinstance(block, ast.With) or name is None:
        entered = any(use.op in ("enter", "escape") for use in site.consumers)
        if entered or not is_repeatable(site.project, target):
            raise Hold("merger_differs", "pypdf would load this file, not write to it")
        return
    site.rule = "mergers"
    leaves = any(isinstance(n, EXITS) for statement in block.body for n in ast.walk(statement))
    is_simple = not leaves and not site.project.catchers(site.node)
    if is_simple and site.project.can_move(target, block.body[-1]):
        site.add(edit.insert_after(block.body[-1], f"{name}.write(", target, ")"))
    else:
        site.add(edit.insert_before(block.body[0], f"{name}.fileobj = ", target))


@rule("mergers", call="{writer,merger}.__init__", also=True)
def subclass_arguments(site: Site) -> None:
    given = site.arguments(["strict", "fileobj"] if site.kind == "merger" else ["fileobj"])
    strict = given.get("strict")
    is_strict = strict is not None and getattr(site.project.constant(strict), "value", True)
    if is_strict or (given.get("fileobj") and not errors.was_strict(site)):
        raise Hold("merger_differs", "PdfWriter does not take this argument as its base did")


@rule("mergers", call="merger.{append,merge}", also=True)
def take_pages(site: Site) -> None:
    arguments = site.arguments(["position", *_SOURCE] if site.member == "merge" else _SOURCE)
    spread = spread_keys(site.project, arguments.mappings).values("pages")
    for pages in filter(None, (arguments.get("pages"), *spread)):
        _convert_selection(site, pages)
    if source := arguments.get("fileobj"):
        _open_source(site, source)
    if not (source and site.project.options["drop_missing_annotations"]):
        site.warn("merging_reads_annotations")


def _convert_selection(site: Site, pages: ast.AST) -> None:
    """A list was the arguments of `range`, as a tuple is. It now lists page numbers."""
    project, origins = site.project, site.project.origins(pages)
    forms = {"none" if origin.is_none else origin.form for origin in origins}
    forms |= {"unknown"} if takes_unseen_values(project, pages) else set()
    makers = (origin.name or "" for origin in origins if origin.form == "foreign")
    foreign = (not maker.startswith("PyPDF2.") for maker in makers)
    is_literal = isinstance(pages, ast.List) and len(pages.elts) > 1
    if is_literal and not any(map(project.sites_at, ast.walk(pages))):
        site.add(edit.replace_text(pages, *project.span(pages), f"({project.text(pages)[1:-1]})"))
    elif "list" in forms and forms <= {"list", "tuple"}:
        site.wrap(pages, "tuple($x)")
    elif "list" in forms or (("unknown" in forms or any(foreign)) and _took_lists(site)):
        if not is_repeatable(project, pages):
            raise Hold("argument_not_movable", cause=pages)
        site.wrap(pages, "tuple($x) if isinstance($x, list) else $x")


def _took_lists(site: Site) -> bool:
    has_old_name = all((maker.symbol or "").endswith("PdfFileMerger") for maker in site.producers)
    return version[0] > 1 if (version := pinned(site)) else not has_old_name


def _open_source(site: Site, source: ast.expr) -> None:
    """A merger read each file afresh, and as strictly as it was told to."""
    project, template = site.project, "$x"
    readers = PAGES.makers(project, source)
    for change in changes.changes_from(site.group, PAGES.sources_in(site.group, readers)):
        if order.may_follow(project, change.site.node, site.node):
            message = "the merger read the file again, and left out changes to the reader's pages"
            raise Hold("merger_differs", message, cause=change.site.node)
    flags = [flag for maker in site.producers if (flag := _strict_flag(maker, site))]
    if flags and any(origin.form != "old" for origin in project.origins(source)):
        flag, *more = flags
        if isinstance(flag, ast.expr) and (more or not project.can_move(flag, site.node)):
            raise Hold("argument_not_movable", cause=flag)
        if readers and not is_repeatable(project, source):
            raise Hold("argument_not_movable", cause=source)
        template = "$x if isinstance($x, ${pypdf.PdfReader}) else " if readers else ""
        template += "${pypdf.PdfReader}($x, strict=$flag)"
    if project.options["drop_missing_annotations"]:
        repair = load_helper("regraft_pypdf.helpers.merging", "without_missing_annotations")
        site.wrap(source, f"$repair({template})", repair=repair, flag=flags[:1])
    elif template != "$x":
        site.wrap(source, template, flag=flags[0])


def _strict_flag(maker: Site, append: Site) -> str | ast.expr | None:
    if maker.op != "call":
        return None
    if (given := first_argument(maker, "strict")) is None:
        return "True" if errors.was_strict(maker) and errors.is_guarded(append) else None
    constant = maker.project.constant(given)
    return given if constant is None else "True" if constant.value else None


@rule("mergers", write=["pages", "merger.pages"], write_index="pages", also=True)
def pages_assigned(site: Site) -> None:
    if isinstance(getattr(site.node, "ctx", None), ast.Store):
        raise Hold("merger_differs", "a writer's pages can't be assigned to", rule="mergers")


@rule("mergers", read="PyPDF2.*Merger", also=True)
def told_from_a_writer(site: Site) -> None:
    is_tested = last_name(getattr(call_taking(site.node), "func", None)) == "isinstance"
    if is_tested and any(map(site.project.mentioning, ("PdfWriter", "PdfFileWriter"))):
        raise Hold("merger_differs", "a writer would now pass this test too")


@rule("mergers", call="merger.write", when=lambda site: not site.via, also=True)
def result_of_write(site: Site) -> None:
    if isinstance(site.parent, ast.Return):
        site.warn("write_returns_a_tuple")
    elif not isinstance(site.parent, (ast.Expr, ast.Lambda)):
        raise Hold("merger_differs", "write returned None, and now returns a tuple")
