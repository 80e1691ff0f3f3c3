"""Outline items, destinations and links, whose fit was a string followed by numbers."""

import ast

from regraft.api import Code, Hold, Site, code, edit, is_text, joined, parent, rule
from regraft_pypdf.members import RECENT, before_3, may_be_1, of_writer
from regraft_pypdf.pages.sources import is_repeatable


@rule("bookmarks", call=of_writer(["addBookmark", "add_bookmark", "add_outline_item"]), also=True)
def outline_item(site: Site) -> None:
    """pypdf takes keywords here, and has put `before` in fourth place."""
    first = ["title", "page_number", "parent", *(["before"] if _has_before(site) else [])]
    arguments = site.arguments([*first, "color", "bold", "italic", "fit"])
    fit = arguments.get("fit")
    if arguments.mappings or (arguments.extra and fit is None):
        raise Hold("arguments_not_static")
    for name, value in arguments.named.items():
        if name == "pagenum" or not isinstance(parent(value), ast.keyword):
            site.add(edit.set_keyword(value, "page_number" if name == "pagenum" else name))
    number = arguments.get("page_number") or arguments.get("pagenum")
    if number and site.receiver and _missing_page_is_caught(site):
        site.wrap(number, "$writer.pages[$x]", writer=site.receiver)
    if fit:
        _pack_fit(site, fit, arguments.extra)
    if site.kind == "merger":
        site.warn("merger_outline_differs")


def _missing_page_is_caught(site: Site) -> bool:
    """1.x raised IndexError for a page that is not there, where pypdf writes a dead item."""
    if (site.kind, site.member) != ("writer", "addBookmark") or not may_be_1(site):
        return False
    is_caught = site.project.catches(site.node, "IndexError", "LookupError")
    return is_caught and is_repeatable(site.project, site.receiver or site.node)


def _has_before(site: Site) -> bool:
    fourth = site.arguments(["title", "page", "parent", "fourth"]).get("fourth")
    if site.kind == "merger" or site.member != "add_outline_item" or fourth is None:
        return False
    forms = {origin.form for origin in site.project.origins(fourth) if not origin.is_none}
    if forms and (forms <= {"tuple", "list"} or forms == {"old"}):
        return forms == {"old"}
    if before_3(site) is None:
        raise Hold("fit_not_known", "PyPDF2 2 and 3 read the fourth argument differently")
    return not before_3(site)


@rule("bookmarks", call="PyPDF2.generic.{Destination,Bookmark,OutlineItem}", also=True)
def destination(site: Site) -> None:
    arguments = site.arguments(["title", "page", "fit"])
    if (fit := arguments.get("fit") or arguments.get("typ")) is None:
        raise Hold("arguments_not_static")
    site.rule = "bookmarks"
    _pack_fit(site, fit, arguments.extra)
    site.add(edit.set_keyword(fit, "fit") if arguments.get("typ") else None)


@rule("annotations", call="PyPDF2.generic.AnnotationBuilder.link", also=True)
def built_link(site: Site) -> None:
    arguments = site.arguments(["rect", "border", "url", "target_page_index", "fit", "fit_args"])
    fit, numbers = arguments.get("fit"), arguments.get("fit_args")
    if fit and _is_name_of_fit(site, fit):
        site.wrap(fit, "${pypdf.generic.Fit}($x$rest)", rest=(", ", numbers) if numbers else "")
        site.add(edit.remove_item(numbers) if numbers else None)


@rule("annotations", call=of_writer(["addLink", "add_link"]))
def link(site: Site) -> None:
    arguments = site.arguments(["pagenum", "pagedest", "rect", "border", "fit"])
    given, writer = arguments.named, site.receiver
    target = given.get("pagedest") or given.get("page_destination")
    complete = given.keys() >= {"pagenum", "rect"} and ("fit" in given or not arguments.extra)
    if not (complete and target and writer) or arguments.mappings or site.via:
        raise Hold("arguments_not_static")
    rect: Code = given["rect"]
    if is_text(site.project, given["rect"]):
        rect = code('[float(n) for n in $rect.strip("[] ").split()]', rect=rect)
    options: list[Code] = [("rect=", rect), ("target_page_index=", target)]
    options += [("border=", given["border"])] if "border" in given else []
    options += [("fit=", _fit(given["fit"], arguments.extra))] if "fit" in given else []
    template = "$writer.add_annotation($page, ${pypdf.annotations.Link}($options))"
    site.wrap(site.node, template, writer=writer, page=given["pagenum"], options=joined(options))
    site.needs_release(RECENT)


def _fit(name: ast.expr, numbers: list[ast.expr]) -> Code:
    items = [("*", n) if isinstance(parent(n), ast.Starred) else n for n in numbers]
    rest = (", [", joined(items), "]") if numbers else ""
    return code("${pypdf.generic.Fit}($name$rest)", name=name, rest=rest)


def _pack_fit(site: Site, fit: ast.expr, numbers: list[ast.expr]) -> None:
    if numbers or _is_name_of_fit(site, fit):
        site.add(edit.replace(fit, _fit(fit, numbers)), map(edit.remove_item, numbers))


def _is_name_of_fit(site: Site, fit: ast.expr) -> bool:
    """Whether it is text such as "/XYZ", and not yet a Fit object."""
    forms = {
        "fit" if "Fit" in (o.name or "").title() else o.form for o in site.project.origins(fit)
    }
    if forms in ({"fit"}, {"old"}) or is_text(site.project, fit):
        return forms != {"fit"}
    if (is_old := "ookmark" in (site.member or site.symbol or "") or before_3(site)) is None:
        raise Hold("fit_not_known", cause=fit)
    return is_old
