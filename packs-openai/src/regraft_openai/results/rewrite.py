"""Rewrites each use of a result for the form that the result takes."""

from __future__ import annotations

import ast

from regraft.api import Code, Edit, Refusal, Rewrite, Site, code, edit
from regraft_openai.calls.methods import method_for
from regraft_openai.calls.values import is_adapted
from regraft_openai.results import headers, shapes
from regraft_openai.results.forms import Form, Forms
from regraft_openai.results.record import awaiting_converter, converter
from regraft_openai.results.usage import Usage, has_default, key_of, reads_items

_METADATA = (
    *("response_ms", "organization", "api_key", "api_type", "api_version", "engine"),
    *("api_base", "api_base_override", "typed_api_type", "last_response"),
)
_REQUESTS = ("refresh", "request", "cancel", "delete", "auto_paging_iter", "refresh_from")
_STREAMED = (*shapes.STREAMED.values(), "Delta", "CallDelta", "ToolDelta")


def convert_call(site: Site) -> Edit | None:
    """Gives the result of an old call the form that its uses need."""
    forms = site.project.decide(Forms)
    form, method = forms.made(site), method_for(site.symbol)
    if form is Form.OBJECT or method is None or is_adapted(site):
        return None
    if method.is_async and not isinstance(site.parent, ast.Await):
        return edit.replace(site.node, awaiting_converter(site.project), "(", site.node, ")")
    node = site.parent if method.is_async and site.parent else site.node
    if form is Form.RECORD:
        return edit.replace(node, converter(site.project), "(", node, ")")
    if not forms.streams(site):
        return edit.replace(node, node, ".to_dict()")
    loop = "async for" if method.is_async else "for"
    return edit.replace(node, f"(chunk.to_dict() {loop} chunk in ", node, ")")


def rewrite(site: Site) -> Rewrite | Refusal:
    forms = site.project.decide(Forms)
    if not forms.sources(site):
        return Rewrite()
    rule = "streams" if site.kind in _STREAMED else "results"
    if shapes.is_model(site.kind) and not forms.has_rivals(site):
        if site.op == "read" and (header := headers.read(site)):
            return Rewrite(header, rule=rule)
        if site.op == "read" and site.member in _METADATA:
            return Refusal("openai_response_metadata", rule=rule)
        if site.op == "call" and site.member in _REQUESTS:
            advice = (
                "Call the method on the resource, as in `openai.fine_tuning.jobs.retrieve(id)`."
            )
            return Refusal("openai_no_equivalent", advice=advice, rule="removed")
    form, how = forms.received(site), forms.usage(site)
    warnings = ["openai_image_urls"] if (site.kind, key_of(site)) == ("Image", "url") else []
    if how is Usage.PRINT and form is not Form.RECORD:
        change = _printed(site, forms)
        warnings += [] if change else ["openai_printed_result"]
    elif form is Form.OBJECT:
        change = _on_object(site, forms)
    else:
        change = _on_dict(site, form)
    if how is Usage.UNSEEN and form is not Form.RECORD:
        warnings.append("openai_plain_dict")
    return Rewrite(change, warnings=warnings, rule=rule)


def _printed(site: Site, forms: Forms) -> Edit | None:
    node = site.node
    if not forms.is_model_or_none(site):
        return None
    if getattr(site.parent, "conversion", -1) == ord("r") or site.via == "builtins.repr":
        return None
    if forms.received(site):
        shown = code("${json}.dumps($value, indent=2)", value=node)
    else:
        shown = code("$value.to_json()", value=node)
    if forms.is_lone_model(site):
        return edit.replace(_redundant_call(site, "builtins.str") or node, shown)
    repeatable = forms.may_be_none(site) and isinstance(node, ast.Name)
    return edit.replace(node, site.project.text(node), " and ", shown) if repeatable else None


def _redundant_call(site: Site, name: str) -> ast.AST | None:
    """`str(result)` or `dict(result)`, which the conversion makes needless."""
    call = site.parent
    alone = isinstance(call, ast.Call) and call.args == [site.node] and not call.keywords
    return call if alone and site.op == "escape" and site.via == name else None


def _on_object(site: Site, forms: Forms) -> Edit | None:
    node, receiver, how = site.node, site.receiver, forms.usage(site)
    to_dict = site.makes is not None and forms.made(site) is Form.DICT
    if receiver is None:
        return None
    if how in (Usage.MAPPING, Usage.UNSEEN):
        if site.op == "call" and site.member in ("to_dict", "to_dict_recursive", "copy"):
            return edit.rename_member(node, "to_dict") if site.member != "to_dict" else None
        outer = _redundant_call(site, "builtins.dict")
        return edit.replace(outer or receiver, receiver, ".to_dict()")
    if how is Usage.ANY:
        if site.op == "call" and site.member == "aclose":
            return edit.rename_member(node, "close")
        return edit.replace(node, node, ".to_dict()") if to_dict else None
    known = shapes.field(site.kind or "", key_of(site))
    if how is Usage.ATTRIBUTE and forms.needs_absence(site):
        return _by_key(site, (receiver, ".to_dict()"))
    if known is None:
        return None
    if to_dict and (known.nullable or shapes.is_list(known.kind)):
        if how is Usage.KEY:
            return edit.replace(receiver, receiver, ".to_dict()")
        return _by_key(site, (receiver, ".to_dict()"))
    suffix = ".to_dict()" if to_dict and known.kind else ""
    if how is Usage.KEY or site.member == "openai_id":
        return edit.replace(node, receiver, f".{known.attribute}{suffix}")
    return edit.replace(node, node, suffix) if suffix else None


def _on_dict(site: Site, form: Form) -> Edit | None:
    node, receiver = site.node, site.receiver
    if receiver is None:
        return None
    if site.op == "call" and site.member in ("to_dict", "to_dict_recursive"):
        if site.rivals:
            return None
        copier = "dict" if site.member == "to_dict" else code("${copy}.deepcopy")
        return edit.replace(node, copier, "(", receiver, ")")
    if reads_items(site):
        return edit.replace(receiver, receiver, '["data"]')
    by_name = site.op in ("read", "probe", "write") and not shapes.is_list(site.kind)
    if not by_name or (form is Form.RECORD and site.member != "openai_id"):
        return None
    return None if site.member in shapes.DICT_METHODS else _by_key(site, (receiver,))


def _by_key(site: Site, mapping: tuple[Code, ...]) -> Edit:
    """An attribute read, `hasattr` or `getattr`, as the same question to a dict."""
    key = f'"{key_of(site)}"'
    arguments = site.node.args if isinstance(site.node, ast.Call) else []
    if has_default(site) and site.project.decide(Forms).may_be_none(site):
        mapping = ("(", mapping, " or {})")
    if site.op == "probe":
        negated = isinstance(site.parent, ast.UnaryOp) and isinstance(site.parent.op, ast.Not)
        if negated and site.parent is not None:
            return edit.replace(site.parent, f"{key} not in ", mapping)
        return edit.replace(site.node, f"{key} in ", mapping)
    if len(arguments) == 3:
        return edit.replace(site.node, mapping, f".get({key}, ", arguments[2], ")")
    return edit.replace(site.node, mapping, f"[{key}]")
