"""Sends each use of the old SDK to its rule."""

from __future__ import annotations

import ast
from collections.abc import Callable

from regraft.api import (
    Hold,
    Kind,
    Mocks,
    Reference,
    Refusal,
    Rewrite,
    Site,
    Symbol,
    Use,
    hookimpl,
    method_of,
)
from regraft_gemini import (
    embeddings,
    loose,
    mocking,
    module_values,
    resources,
    symbols,
    unresolved,
    values,
)
from regraft_gemini.chat import chats
from regraft_gemini.enums import ENUMS
from regraft_gemini.failures import errors
from regraft_gemini.index import calls_of
from regraft_gemini.kinds import FIELDS, ITEM_KINDS, base_of, kind_of
from regraft_gemini.mocks import rules as mock_rules
from regraft_gemini.mocks import seams
from regraft_gemini.model import constructors, forms, generation
from regraft_gemini.names import CLASSES, CONSTRUCTORS, PROTOS, STOPS, short
from regraft_gemini.results import comparisons, fields, streams
from regraft_gemini.results.as_dict import rewrite_to_dict
from regraft_gemini.rules.client import client, configure, is_deferred
from regraft_gemini.settings.config import GENERATION_FIELDS
from regraft_gemini.work import Held, Work

Rule = tuple[str, Callable[[Work], None]]

RULES = (errors,)
_FUNCTIONS: dict[str, Rule] = {
    "configure": ("client", lambda work: configure(work.site)),
    **dict.fromkeys(CONSTRUCTORS, ("model", constructors.rewrite_constructor)),
    **dict.fromkeys(
        ("embed_content", "embed_content_async"), ("embeddings", embeddings.rewrite_embed)
    ),
    **dict.fromkeys(("get_model", "get_base_model"), ("catalogue", resources.rewrite_lookup)),
    "list_models": ("catalogue", resources.rewrite_listing),
    "upload_file": ("files", resources.rewrite_upload),
    **dict.fromkeys(("get_file", "delete_file"), ("files", resources.rewrite_lookup)),
    "list_files": ("files", resources.rewrite_listing),
    **dict.fromkeys(("CachedContent", "CachedContent.get"), ("caches", resources.rewrite_lookup)),
    "CachedContent.create": ("caches", resources.rewrite_cache_create),
    "CachedContent.list": ("caches", resources.rewrite_listing),
}
_METHODS: dict[tuple[str, str], Rule] = {
    **{("model", name): ("generate", generation.rewrite_generate) for name in forms.GENERATES},
    **{("model", name): ("tokens", generation.rewrite_count) for name in forms.COUNTS},
    **{("chat", name): ("chat", chats.rewrite_send) for name in forms.SENDS},
    ("model", "start_chat"): ("chat", generation.rewrite_start_chat),
    **{(kind, "to_dict"): ("responses", rewrite_to_dict) for kind in ("response", "chunk")},
    ("response", "resolve"): ("streams", fields.rewrite_resolve),
}


@hookimpl
def match(ref: Reference) -> Symbol | None:
    if ref.how == "star":
        name = short(ref.name)
        known = name in (*_FUNCTIONS, "ChatSession", "protos", *STOPS) or symbols.new_type(
            name or ""
        )
        is_module = name == "" and ref.name.endswith((".types", ".caching"))
        return Symbol(ref.name) if known or is_module else None
    if ref.name.startswith((PROTOS, errors.EXCEPTIONS)) or ref.name in errors.RETRIES:
        return Symbol(ref.name)
    return None


@hookimpl
def bind(use: Use) -> Kind | None:
    kind = kind_of(use)
    return Kind(kind, base_of(kind)) if kind else None


@hookimpl
def rewrite_call(site: Site) -> Rewrite | Refusal | None:
    if site.symbol and short(site.symbol) is None:
        return None
    name, rule = _for_symbol(site) if site.symbol else _for_value(site)
    work = Work(site)
    try:
        if site.group.decide(unresolved.is_foreign):
            return Rewrite()
        unresolved.check(work)
        rule(work)
        if site.op == "call" and site.symbol:
            mock_rules.check_call(site)
        if work.edits:
            mock_rules.check_edited(site)
        is_request = site.op == "call" and site.makes in ("response", "token_count")
        if is_request and isinstance(site.parent, ast.Await) and not site.via:
            work.warn("awaits_synchronous_call")
        if rule in (symbols.rewrite_name, symbols.rewrite_class_call) and work.edits:
            loose.tie(work)
    except (Held, Hold) as held:
        member = (short(site.symbol) or "").partition(".")[0]
        if site.op in ("read", "write") and mocking.OWN_NAMES.get(member):
            # Whatever is done to the old function or class must go on reaching its calls.
            work.joins += calls_of(site.project, member)
        gone = held.refusal.code == "palm_api" or (
            held.refusal.code == "no_counterpart" and site.symbol
        )
        return held.refusal._replace(
            rule="no-counterpart" if gone else name, joins=tuple(work.joins)
        )
    return work.rewrite(name)


def _for_symbol(site: Site) -> Rule:
    name = short(site.symbol)
    assert name is not None
    if site.op == "import":
        return "types", symbols.rewrite_import
    if site.op == "string":
        return "mocks", _rewrite_string
    if site.op == "call" and name in seams.FUNCTIONS and mocking.is_replaced(site):
        return "mocks", _call_own_function
    if is_deferred(site):
        return _FUNCTIONS[name][0], _call_own_function
    if site.op == "call" and name in _FUNCTIONS:
        return _FUNCTIONS[name]
    if site.op == "call" and name in STOPS:
        return "types", symbols.rewrite_stop_call
    if site.op == "call" and name in CLASSES:
        return (
            "config" if "Config" in name or "Options" in name else "types",
            symbols.rewrite_class_call,
        )
    if site.op == "annotate" and name in ("GenerativeModel", "ChatSession"):
        return "types", symbols.rewrite_annotation
    if name in ("", "protos") and site.op in ("read", "escape", "annotate"):
        return "client", module_values.rewrite_module
    if site.op in ("catch", "escape"):
        return "types", values.leave  # Judged where the name is spelt.
    if site.op in ("read", "annotate"):
        return "types", symbols.rewrite_name
    return "types", values.refuse_symbol


def _sets_up_a_mock(site: Site) -> bool:
    """`model.generate_content.return_value = ...`, or `model.generate_content = ...`."""
    if site.op == "write" and mocking.is_method(site.member):
        return True
    if site.kind == "response":
        return site.op == "write" and any(map(_sets_up_a_mock, site.producers))
    if site.path in site.project.decide(mocking.mocking_tests) and "history" in (
        site.kind,
        site.member,
    ):
        return site.op in ("write", "call")  # A mock keeps whatever it is given.
    on_mock = Mocks.is_own_member(site.member)
    if site.op == "call" and site.member in (*forms.GENERATES, *forms.SENDS):
        on_mock = not any(site.arguments())  # `model.generate_content().text = ...`
    return (
        on_mock and site.op in ("read", "write", "call") and site.project.decide(mocking.is_mocked)
    )


def _rewrite_string(work: Work) -> None:
    mock_rules.rewrite_string(work.site)


def _call_own_function(work: Work) -> None:
    seams.call_own_function(work, client(work.site))


def _for_value(site: Site) -> Rule:
    kind, op = (site.kind or "").partition(".")[0], site.op
    if op == "string":
        return "mocks", _rewrite_string
    if kind.endswith("mock"):
        return "mocks", values.leave  # The patch that makes a mock answers for its uses.
    if kind in ("model", "chat", "history", "response") and _sets_up_a_mock(site):
        return "mocks", values.leave
    if op == "call" and (kind, method_of(site)) in _METHODS:
        return _METHODS[kind, method_of(site)]
    if values.is_for_another_object(site):
        return "model", values.leave
    if op == "call" and site.member in ("__str__", "__repr__") and kind in ("response", "chunk"):
        return "responses", values.rewrite_printing
    if kind == "embedding":
        return "embeddings", embeddings.rewrite_embedding_use
    if kind in ENUMS:
        return "responses", comparisons.rewrite_enum_use
    if op in ("store", "test", "pass", "await", "escape", "compare"):
        return "model" if kind == "model" else "responses", values.rewrite_passage
    if kind == "model":
        if op == "read" and site.member in ("model_name", "_model_name"):
            return "model", generation.rewrite_model_name
        known = op in ("read", "probe") and site.member in forms.MODEL_METHODS
        return "model", values.rewrite_bound_method if known else values.refuse_member
    if kind == "chat":
        return "chat", chats.rewrite_member
    if kind == "history" and op in ("call", "write_index"):
        return "chat", chats.rewrite_history_call
    if kind == "config" and site.member in GENERATION_FIELDS:
        return "config", values.leave
    if kind == "response" and op == "iterate":
        return "streams", streams.rewrite_loop
    if kind in ITEM_KINDS and kind != "response" and op in ("index", "iterate", "contains"):
        return "responses", fields.rewrite_list_use if kind in fields.LISTS else values.leave
    if kind in ("file", "cache") and op == "call":
        return f"{kind}s", resources.rewrite_resource_method
    if kind in FIELDS and op in ("read", "probe"):
        rule = {"file": "files", "cache": "caches", "model_info": "catalogue"}.get(
            kind, "responses"
        )
        return rule, fields.rewrite_field
    if kind in FIELDS and op == "contains":
        return "responses", fields.rewrite_contains
    return "responses", values.refuse_member
