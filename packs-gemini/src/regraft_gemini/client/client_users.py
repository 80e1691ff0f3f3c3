"""Which uses need a client, and how long they need it."""

from __future__ import annotations

import ast

from regraft.api import (
    Site,
    Value,
    call_taking,
    conditions,
    function_of,
    method_of,
    parent,
    statement_of,
)
from regraft_gemini.chat import chat_forms
from regraft_gemini.guards import is_caught
from regraft_gemini.kinds import FUNCTION_KINDS
from regraft_gemini.mocks import seams
from regraft_gemini.model import forms
from regraft_gemini.names import CONSTRUCTORS, calls, short

_FUNCTIONS = (
    *(name for name in FUNCTION_KINDS if name not in CONSTRUCTORS),
    "delete_file",
    "CachedContent",
)


def is_deferred(site: Site) -> bool:
    """`run(partial(genai.get_model, name))`, where the result is followed or is dropped."""
    if site.op not in ("read", "call") or short(site.symbol) not in seams.FUNCTIONS:
        return False
    function = site.node if site.op == "read" else site.receiver
    call = call_taking(function) if function else None
    if call is None or site.project.name(call.func) != "functools.partial" or call.keywords:
        return False
    runner = call_taking(call)
    is_followed = runner is not None and any(s.via for s in site.project.sites_at(runner))
    return len(call.args) <= 2 and (is_followed or isinstance(statement_of(call), ast.Expr))


def needs_client(site: Site) -> bool:
    if site.op != "call":
        return is_deferred(site)
    if calls(site, *CONSTRUCTORS):
        by_name = calls(site, CONSTRUCTORS[1]) and not is_cache_object(site)
        return by_name or Value.made_by(site).decide(forms.model_form) == "object"
    if site.symbol:
        return calls(site, *_FUNCTIONS)
    if (site.kind or "").partition(".")[0] == "model" and method_of(site) in forms.MODEL_METHODS:
        if forms.is_idle_chat(site):
            return False
        native_chat = method_of(site) == "start_chat" and chat_forms.starts_natively(site)
        return native_chat or Value.used_at(site).decide(forms.model_form) != "object"
    return site.kind in ("file", "cache")


def is_cache_object(constructor: Site) -> bool:
    """`from_cached_content` takes the cache, or its name."""
    given = forms.constructor_arguments(constructor).get("cached_content")
    origins = constructor.project.origins(given) if given else []
    return not any(origin.form in ("constant", "text") for origin in origins)


def is_in_helper(site: Site) -> bool:
    """Whether the request is made by a helper, which needs a client for the whole module."""
    if calls(site, *CONSTRUCTORS):
        return Value.made_by(site).decide(forms.model_form) == "object"
    starts_a_chat = method_of(site) == "start_chat"
    return is_deferred(site) or (starts_a_chat and not chat_forms.starts_natively(site))


def keyed_requests(users: list[Site]) -> list[Site]:
    """The calls that fail without a key. Starting a chat and listing models did not."""
    found = []
    for site in users:
        if method_of(site) == "start_chat":
            found += Value.made_by(site).calls(*forms.SENDS)
        elif not calls(site, *CONSTRUCTORS):
            found.append(site)
    return found


def always_runs(site: Site) -> bool:
    at_the_top = isinstance(parent(statement_of(site.node)), ast.Module)
    return at_the_top and conditions(site.node) == [] and not is_caught(site.project, site.node)


def leaves_its_function(user: Site) -> bool:
    """A chat, a stream or a pager stops working once its client is collected."""
    if user.via and not isinstance(user.parent, ast.Await):
        return True  # An executor makes the request, perhaps after the function has returned.
    lazy = method_of(user) == "start_chat" or forms.is_streamed(user)
    if not (lazy or (user.makes or "").startswith("pending") or (user.makes or "").endswith("s")):
        return False
    uses = Value.made_by(user).uses + (Value.result_of(user).uses if lazy else [])
    if method_of(user) == "start_chat":
        sends = Value.made_by(user).calls(*forms.SENDS)
        uses += [
            use for send in sends if forms.is_streamed(send) for use in Value.result_of(send).uses
        ]
    return any(
        use.op == "escape" or (use.op == "store" and use.member != "name") for use in uses
    ) or any(function_of(use.node) is not function_of(user.node) for use in uses)
