"""What a call of the old SDK asks for, going by its arguments."""

from __future__ import annotations

import ast

from regraft.api import (
    Hold,
    Origin,
    Site,
    call_taking,
    is_none,
    is_shown,
    last_name,
    method_of,
    statement_of,
)
from regraft_gemini.names import CONSTRUCTORS, calls, short, signature

SETTINGS = ("generation_config", "safety_settings", "tools", "tool_config", "request_options")


def given_to(call: Site) -> dict[str, ast.expr]:
    """The arguments by name, without those given as None."""
    named = call.arguments(signature(call)).named
    return {name: node for name, node in named.items() if not is_none(node)}


def is_configured(call: Site) -> bool:
    """Whether a constructor or a request has settings of its own."""
    settings = given_to(call).keys() & {*SETTINGS, "system_instruction", "cached_content"}
    return bool(settings or call.arguments().mappings)


def may_set(call: Site, setting: str) -> bool:
    """Whether a call can be given this argument, by name or in a dict."""
    dicts = (o for mapping in call.arguments().mappings for o in call.project.origins(mapping))
    return setting in given_to(call) or any(
        origin.form != "dict" or {setting, ...} & call.project.entries(origin).keys()
        for origin in dicts
    )


def is_on(call: Site, flag: str) -> bool:
    given = call.arguments().get(flag)
    return given is not None and (not isinstance(given, ast.Constant) or bool(given.value))


def is_streamed(call: Site) -> bool:
    return call.op == "call" and is_on(call, "stream")


def may_not_stream(call: Site) -> bool:
    """`stream=flag`, which is decided at run time."""
    return is_streamed(call) and not isinstance(call.arguments().get("stream"), ast.Constant)


def is_async(call: Site) -> bool:
    return (short(call.symbol) or method_of(call)).endswith("_async")


def is_relayed(read: Site) -> bool:
    """The method in `to_thread(model.generate_content, prompt)`, which passes keywords on."""
    return any(
        last_name(getattr(call.node, "func", None)) in ("to_thread", "submit")
        and all(maker.parent is call.node for maker in call.producers)
        for call in read.consumers
    )


def is_a_mock(origin: Origin) -> bool:
    return last_name(getattr(origin.node, "func", None)).endswith("Mock")


def rivals(site: Site) -> list[Origin]:
    """Other libraries' objects that a use can be meant for.

    Where `sdk` is one of several libraries, `sdk.GenerativeModel()` can still only be ours.
    """
    ours = {maker.node for maker in site.producers}
    return [origin for origin in site.rivals if origin.node not in ours and not is_a_mock(origin)]


def leave_for_rivals(site: Site) -> None:
    """Where another library's object takes this use too, it must stay as it is written."""
    if site.edits and rivals(site):
        raise Hold("receiver_ambiguous", cause=rivals(site)[0].node)


def is_named_cache(call: Site) -> bool:
    """`from_cached_content` takes the cache, or its name."""
    given = given_to(call).get("cached_content") if calls(call, CONSTRUCTORS[1]) else None
    found = call.project.origins(given) if given else []
    return any(origin.form in ("constant", "text") for origin in found)


# The functions that a project can get its own version of: its helper, and then its parameters.
REPLACEABLE = {
    "upload_file": ("upload_file", "path", "mime_type", "name", "display_name"),
    "get_file": ("look_up", "name"),
    "delete_file": ("look_up", "name"),
    "get_model": ("get_model", "name"),
    "list_files": ("list_all",),
    "list_models": ("list_all",),
}


def is_deferred(site: Site) -> bool:
    """`run(partial(genai.get_model, name))`, where the result is followed or is dropped."""
    if site.op not in ("read", "call") or short(site.symbol) not in REPLACEABLE:
        return False
    function = site.node if site.op == "read" else site.receiver
    call = call_taking(function) if function else None
    if call is None or site.project.name(call.func) != "functools.partial" or call.keywords:
        return False
    runner = call_taking(call)
    is_followed = runner is not None and any(s.via for s in site.project.sites_at(runner))
    return len(call.args) <= 2 and (is_followed or isinstance(statement_of(call), ast.Expr))


def is_only_shown(site: Site) -> bool:
    """Whether an escaping value is only printed, logged or put into a message."""
    call = call_taking(site.node) if site.member == "argument" else None
    name = last_name(call.func) if call else ""
    is_text = name in ("str", "repr", "type", "dir") or name.endswith(("Error", "Exception"))
    return site.member == "format" or (call is not None and (is_text or is_shown(site.node)))
