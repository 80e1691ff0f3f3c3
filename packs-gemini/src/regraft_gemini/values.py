"""Uses that hand a value of the old SDK on without looking inside it."""

from __future__ import annotations

import ast

from regraft.api import Site, Value, call_taking, edit, is_asserted, is_pure, last_name
from regraft_gemini.chat import chat_forms
from regraft_gemini.index import naming
from regraft_gemini.kinds import FIELDS
from regraft_gemini.model import forms
from regraft_gemini.module_values import meant_for_another
from regraft_gemini.names import short
from regraft_gemini.results import fields
from regraft_gemini.symbols import refuse_unknown
from regraft_gemini.syntax import is_only_shown, makes_a_mock
from regraft_gemini.work import Held, Work

_REPLY = (*FIELDS["response"], "resolve", "to_dict")
_OLD_MEMBERS = {
    "model": (*forms.MODEL_METHODS, "model_name", "cached_content", "from_cached_content"),
    "chat": (*forms.SENDS, *FIELDS["chat"], "rewind", "model", "enable_automatic_function_calling"),
    "response": _REPLY,
    "chunk": _REPLY,
}
_STORES = ("pickle.", "joblib.", "dill.", "shelve.")


def leave(work: Work) -> None:
    """The use is right as it stands."""


def rewrite_printing(work: Work) -> None:
    work.warn("printed_form_differs")


def is_for_another_object(site: Site) -> bool:
    """One variable holds each provider's client or reply in turn, and this use is not for ours."""
    kind = site.kind or ""
    if kind not in _OLD_MEMBERS or not site.others:
        return False
    if site.op == "escape":
        return kind == "model" and getattr(site.parent, "arg", None) == "model"
    if site.op == "index":
        return True
    member = site.member or "_"
    return site.op in ("read", "call") and member[0] != "_" and member not in _OLD_MEMBERS[kind]


def refuse_member(work: Work) -> None:
    site = work.site
    if site.member and site.op in ("read", "call", "write", "probe"):
        raise Held("no_counterpart", f"`{site.member}` has no counterpart in google-genai")
    raise Held("usage_unmapped")


def refuse_symbol(work: Work) -> None:
    site, name = work.site, short(work.site.symbol) or ""
    if site.op == "write" and name == "api_key" and isinstance(site.parent, ast.Assign):
        # Copied from openai. The old SDK never read it.
        is_read = any(use.op != "write" for use in naming(work.project, name))
        if (
            not is_read
            and is_pure(work.project, site.parent.value)
            and len(site.parent.targets) == 1
        ):
            work.add(edit.remove_statement(site.node))
            return
    if site.op == "subclass":
        raise Held("no_counterpart", f"`{name}` cannot be extended in google-genai")
    if not meant_for_another(site):
        raise refuse_unknown(site)


def rewrite_bound_method(work: Work) -> None:
    if work.site.op == "probe" and Value.used_at(work.site).decide(forms.model_form) != "object":
        raise Held("usage_unmapped", "a model becomes its name, which has no methods to probe for")


def rewrite_passage(work: Work) -> None:
    site = work.site
    if site.op == "compare":
        if site.member == "None":
            fields.rewrite_none_test(work)
        elif site.kind in fields.LISTS:
            fields.rewrite_list_use(work)
    elif site.op == "escape":
        _escape(work)
    elif site.op == "pass" and site.member == "unpack":
        raise Held("arguments_not_static")


def _escape(work: Work) -> None:
    site, kind, via = work.site, work.site.kind or "", work.site.via or ""
    call = call_taking(site.node)
    if via == "builtins.len" or (via in ("builtins.bool", "builtins.any", "builtins.all")):
        if kind in fields.LISTS:
            fields.rewrite_list_use(work)
    elif via.startswith(_STORES):
        if not _has_no_replies(work):
            raise Held("saved_objects")
    elif (
        via == "builtins.isinstance"
        or (via == "builtins.id" and kind != "model")
        or (via == "builtins.hash" and kind == "chat")
        or (kind in _OLD_MEMBERS and is_asserted(site.node))
    ):
        return
    elif makes_a_mock(call):
        return  # A mock only hands it back.
    elif kind == "config" and call is not None and last_name(call.func).startswith("assert_"):
        return  # Where calls are checked, the program gives its configuration as an object too.
    elif is_only_shown(site):
        work.warn("printed_form_differs")
    elif site.member == "return":
        work.warn("unseen_callers")
    elif (site.member == "store" and _is_followed(work)) or (
        "." in kind
        and isinstance(call, ast.Call)
        and last_name(call.func) in ("run_in_executor", "map")
    ):
        return
    else:
        raise Held(
            "model_escapes"
            if kind.startswith(("model", "chat")) and kind != "model_info"
            else "value_escapes"
        )


def _is_followed(work: Work) -> bool:
    """A value that is put on another library's object, and is seen to be taken off it again."""
    return any(site.op in ("call", "read", "iterate") for site in Value.used_at(work.site).uses)


def _has_no_replies(work: Work) -> bool:
    """The history of a chat that gets no message holds only what the program loaded into it."""
    reads = work.site.producers
    if work.site.kind != "history" or any(read.op != "read" for read in reads):
        return False
    for chat in map(Value.used_at, reads):
        given = [start.arguments().get("history") for start in chat_forms.chat_starts(chat)]
        found = [o for node in given if node for o in work.project.origins(node)]
        written = any(work.project.items(origin) for origin in found if origin.form == "list")
        if written or any(site.op in ("call", "write", "escape") for site in chat.uses):
            return False
    return True
