"""Outline items, destinations and links, whose fit was a string followed by numbers."""

from __future__ import annotations

import ast

from regraft.api import Code, Edit, Refusal, Rewrite, Site, code, edit, joined, parent
from regraft_pypdf.lineage import is_repeatable
from regraft_pypdf.release import RECENT, before_3, may_be_1

_STYLE = ["color", "bold", "italic", "fit"]
_LOOKUPS = ("IndexError", "LookupError", "Exception", "BaseException")
_NEW_KEYWORDS = {"pagenum": "page_number"}


def outline_item(site: Site) -> Rewrite | Refusal:
    """pypdf takes keywords here, and has put `before` in fourth place."""
    has_before = _has_before(site)
    if has_before is None:
        return Refusal("fit_not_known", "PyPDF2 2 and 3 read the fourth argument differently")
    arguments = site.arguments(
        ["title", "page_number", "parent", *(["before"] if has_before else []), *_STYLE]
    )
    fit = arguments.get("fit")
    if arguments.mappings or (arguments.extra and fit is None):
        return Refusal("arguments_not_static")
    edits = [
        edit.set_keyword(value, _NEW_KEYWORDS.get(name, name))
        for name, value in arguments.named.items()
        if name in _NEW_KEYWORDS or not isinstance(parent(value), ast.keyword)
    ]
    number = arguments.get("page_number") or arguments.get("pagenum")
    if number and site.receiver and _missing_page_is_caught(site):
        edits.append(edit.replace(number, code("$w.pages[$n]", w=site.receiver, n=number)))
    packed = _pack_fit(site, fit, arguments.extra) if fit else []
    if isinstance(packed, Refusal):
        return packed
    return Rewrite(
        edits, packed, warnings=["merger_outline_differs"] if site.kind == "merger" else []
    )


def _missing_page_is_caught(site: Site) -> bool:
    """1.x raised IndexError for a page that is not there, where pypdf writes a dead item."""
    if (site.kind, site.member) != ("writer", "addBookmark") or not may_be_1(site):
        return False
    handlers = site.project.handlers(site.node)
    caught = any(name.rpartition(".")[2] in _LOOKUPS for h in handlers for name in h.names)
    return caught and is_repeatable(site.project, site.receiver or site.node)


def _has_before(site: Site) -> bool | None:
    fourth = site.arguments(["title", "page", "parent", "fourth"]).get("fourth")
    if site.kind == "merger" or site.member != "add_outline_item" or fourth is None:
        return False
    forms = {origin.form for origin in site.project.origins(fourth) if not origin.is_none}
    if forms and (forms <= {"tuple", "list"} or forms == {"old"}):
        return forms == {"old"}
    earlier = before_3(site)
    return None if earlier is None else not earlier


def destination(site: Site) -> Rewrite | Refusal | None:
    arguments = site.arguments(["title", "page", "fit"])
    fit = arguments.get("fit") or arguments.get("typ")
    if fit is None:
        return Refusal("arguments_not_static")
    packed = _pack_fit(site, fit, arguments.extra)
    renamed = edit.set_keyword(fit, "fit") if arguments.get("typ") else None
    return packed if isinstance(packed, Refusal) else Rewrite(packed, renamed, rule="bookmarks")


def built_link(site: Site) -> Rewrite | Refusal | None:
    arguments = site.arguments(["rect", "border", "url", "target_page_index", "fit", "fit_args"])
    fit, numbers = arguments.get("fit"), arguments.get("fit_args")
    if fit is None or (is_text := _is_text(site, fit)) is False:
        return None
    if is_text is None:
        return Refusal("fit_not_known", cause=fit)
    made = code("${pypdf.generic.Fit}($fit$rest)", fit=fit, rest=(", ", numbers) if numbers else "")
    return Rewrite(edit.replace(fit, made), edit.remove_item(numbers) if numbers else None)


def link(site: Site) -> Rewrite | Refusal:
    arguments = site.arguments(["pagenum", "pagedest", "rect", "border", "fit"])
    given, project = arguments.named, site.project
    target = given.get("pagedest") or given.get("page_destination")
    complete = given.keys() >= {"pagenum", "rect"} and ("fit" in given or not arguments.extra)
    if not (complete and target and site.receiver) or arguments.mappings or site.via:
        return Refusal("arguments_not_static", rule="annotations")
    rect: Code = given["rect"]
    forms = {_form(origin.form, origin.node) for origin in project.origins(given["rect"])}
    if forms == {"text"}:
        rect = code('[float(n) for n in $rect.strip("[] ").split()]', rect=rect)
    options: list[Code] = [("rect=", rect), ("target_page_index=", target)]
    if "border" in given:
        options.append(("border=", given["border"]))
    if "fit" in given:
        options.append(("fit=", _fit(given["fit"], arguments.extra)))
    call = code(
        "$writer.add_annotation($page, ${pypdf.annotations.Link}($options))",
        writer=site.receiver,
        page=given["pagenum"],
        options=joined(options),
    )
    return Rewrite(edit.replace(site.node, call), release=RECENT, rule="annotations")


def script(site: Site) -> Rewrite | Refusal:
    source = site.arguments(["javascript"]).get("javascript")
    if source is None or site.receiver is None or site.via:
        return Refusal("arguments_not_static", rule="annotations")
    template = "$writer.add_open_action(${pypdf.actions.JavaScript}($source))"
    call = edit.replace(site.node, code(template, writer=site.receiver, source=source))
    return Rewrite(call, release=RECENT, rule="annotations")


def _fit(name: ast.expr, numbers: list[ast.expr]) -> Code:
    items = [("*", n) if isinstance(parent(n), ast.Starred) else n for n in numbers]
    rest = (", [", joined(items), "]") if numbers else ""
    return code("${pypdf.generic.Fit}($name$rest)", name=name, rest=rest)


def _pack_fit(site: Site, fit: ast.expr, numbers: list[ast.expr]) -> list[Edit] | Refusal:
    is_text = bool(numbers) or _is_text(site, fit)
    if is_text is None:
        return Refusal("fit_not_known", cause=fit)
    if not is_text:
        return []
    return [edit.replace(fit, _fit(fit, numbers)), *map(edit.remove_item, numbers)]


def _is_text(site: Site, fit: ast.expr) -> bool | None:
    forms = {
        "fit" if "Fit" in (origin.name or "").title() else _form(origin.form, origin.node)
        for origin in site.project.origins(fit)
    }
    if forms in ({"fit"}, {"text"}, {"old"}):
        return forms != {"fit"}
    return True if "ookmark" in (site.member or site.symbol or "") else before_3(site)


def _form(form: str, node: ast.AST) -> str:
    return "text" if form == "constant" and isinstance(getattr(node, "value", 0), str) else form
