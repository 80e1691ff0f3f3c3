"""Puts `GeminiModel` and `GeminiChat` together from the methods that a project needs.

Each is the same for every file, so that the core can write it once.
"""

from __future__ import annotations

import ast
from contextlib import suppress
from typing import Any

from regraft.api import Code, Helper, Hold, Project, Site, Value, joined, method_of, remembered
from regraft_gemini.names import CONSTRUCTORS, COUNTS, GENERATES, SENDS, naming, signature
from regraft_gemini.rules import chat_forms, forms, mocking, streams
from regraft_gemini.rules.asked import (
    SETTINGS,
    is_configured,
    is_opaque,
    is_streamed,
    may_not_stream,
    may_set,
    rivals,
    spread_names,
)
from regraft_gemini.rules.client import client
from regraft_gemini.rules.config import config_helper
from regraft_gemini.rules.contents import Conversion, empty_error, first_argument, forwarded_prompts
from regraft_gemini.rules.keys import keys_of
from regraft_gemini.rules.prompts import TEXT, shapes
from regraft_gemini.rules.writing import helper


def model_class(site: Site) -> Helper:
    return _model_class(site.project, joined([client(site)]))


def chat_class(site: Site) -> Helper:
    return _chat_class(site.project, joined([client(site)]))


def converts_inside(call: Site) -> bool:
    """Whether the contents must reach our class as they are, or cannot be seen at the call."""
    is_hidden = is_opaque(call) and first_argument(call) is None
    return is_hidden or call.project.decide(mocking.is_mocked) or bool(rivals(call))


@remembered
def _model_class(project: Project, own_client: Code) -> Helper:
    makers = (site for site in naming(project, *CONSTRUCTORS) if site.op in ("call", "subclass"))
    every = dict.fromkeys(map(Value.made_by, makers))
    models = [model for model in every if forms.form(model) == "object"]
    made = [site for model in models for site in forms.constructors(model)]
    uses = [site for model in models for site in model.uses]
    requests = [call for model in models for call in forms.requests_of(model)]
    requests += project.decide(forms.untraced_calls)
    is_mocked, pinned = project.decide(mocking.is_mocked), any(map(forms.keeps_its_key, models))
    starts = [call for call in requests if method_of(call) == "start_chat"]
    used = {method_of(call) for call in requests if call not in starts}
    used |= {site.member or "" for site in uses if site.op in ("read", "write")}
    is_offered = any((site.op, site.member) == ("escape", "return") for site in uses)
    used |= {"generate_content"} if is_offered else set()

    methods = [_method(project, "client", own_client=own_client)] * pinned
    if is_mocked and _name_is_read(project, used):
        methods.append(_method(project, "model_name"))
    for name in sorted(used.intersection((*GENERATES, *COUNTS))):
        own = [call for call in requests if method_of(call) == name]
        values = _request_values(project, name, own, "self.client" if pinned else own_client)
        values |= _config_values(own, made, is_offered)
        given = {setting for call in own for setting in SETTINGS if may_set(call, setting)}
        is_plain = not (is_offered or any(map(is_configured, made)))
        if is_plain and given == {"generation_config"}:  # There is nothing to merge it with.
            del values["generation_config"]
            values |= {"settings": False, "MERGES": False, "request_config": "generation_config"}
        methods.append(_method(project, name.removesuffix("_async"), **values))
    inside = [s for s in starts if not (s.producers and chat_forms.starts_natively(s))]
    if inside or "start_chat" in used:
        chat = _chat_class(project, own_client)
        methods.append(_method(project, "start_chat", Chat=chat, CONVERTS=_converts(inside)))

    as_written = made if is_mocked else [site for site in made if not site.symbol]
    flattens = any(map(is_configured, as_written))
    name = mocking.own_name(project, mocking.MODEL) if is_mocked else "GeminiModel"
    return _class(project, "GeminiModel", methods, called=name, FLATTENS=flattens)


@remembered
def _chat_class(project: Project, own_client: Code) -> Helper:
    every = dict.fromkeys(map(Value.made_by, project.sites_for(call="model.start_chat")))
    chats = [chat for chat in every if not chat_forms.is_native(chat)]
    made = [site for chat in chats for site in chat_forms.constructors_behind(chat)]
    uses = [site for chat in chats for site in chat.uses]
    sends = [send for chat in chats for send in chat.calls(*SENDS)]
    is_offered = any(site.op == "escape" for site in uses)
    used = {*map(method_of, (*uses, *sends)), *SENDS[:1] * is_offered}
    pinned = any(keys_of(project).changes(send.path) for send in sends)
    only_text = "last" not in used and not any(may_set(site, "tools") for site in (*made, *sends))

    methods = [_method(project, "client", own_client=own_client)] * pinned
    for name in sorted(used.intersection(SENDS)):
        own = [call for call in sends if method_of(call) == name]
        values = _request_values(project, name, own, "self.client" if pinned else own_client)
        values |= _config_values(own, made, is_offered) | streams.stop_errors(project)
        always = all(is_streamed(call) and not may_not_stream(call) for call in own)
        values["ONLY_STREAMS"] = always and not (is_offered or values["WRAPS"] or not own)
        values |= {"KEEPS_LAST": "last" in used, "ONLY_TEXT": only_text}
        stream = name.replace("send_message", "_stream")
        methods.append(_method(project, SENDS[0], stream_turn=f"self.{stream}", **values))
        if values["STREAMS"]:
            methods.append(_method(project, "_stream", **values | {"called": stream}))
    methods += [_method(project, "rewind")] * ("rewind" in used)
    return _class(project, "GeminiChat", methods, KEEPS_LAST="last" in used)


def _request_values(project: Project, name: str, own: list[Site], owner: Code) -> dict[str, Any]:
    waits, is_mocked = name.endswith("_async"), project.decide(mocking.is_mocked)
    has_flag = any("stream" in {*call.arguments().named, *spread_names(call)} for call in own)
    replies = [Value.result_of(call) for call in own if is_streamed(call)]
    wraps = is_mocked and any(reply.decide(streams.is_wrapped) for reply in replies)
    return {
        **({} if has_flag else {"stream": False}),
        "called": name,
        "synchronous": not waits,
        "models": [owner, ".aio" * waits, ".models"],
        "Stream": streams.stream_class(project, waits) if wraps else "",
        "STREAMS": has_flag,
        "WRAPS": wraps,
        "WAITS": waits,
        "CONVERTS": _converts(own),
        "REFUSES_EMPTY": any(map(empty_error, filter(converts_inside, own))),
    }


def _config_values(own: list[Site], made: list[Site], is_offered: bool) -> dict[str, Any]:
    """A request's settings go over those of its model."""
    merges = is_offered or any(
        call.arguments().mappings or call.arguments().named.keys() & SETTINGS for call in own
    )
    both = all(any(may_set(call, "safety_settings") for call in calls) for calls in (own, made))
    return {
        **({} if merges else {"settings": False}),
        "generation_config": False,
        "request_config": "config" if merges else "self.config",
        "MERGES": merges,
        "MERGES_SAFETY": both,
    }


def _converts(requests: list[Site]) -> bool:
    for call in filter(converts_inside, requests):
        prompts = forwarded_prompts(call)
        if (
            prompts
            and shapes(call.project, prompts) <= TEXT
            and not may_set(call, signature(call)[0])
        ):
            continue
        with suppress(Hold):  # That call is held, and the others still need their answer.
            if Conversion.of_call(call).edits or (is_opaque(call) and not first_argument(call)):
                return True
    return False


def _name_is_read(project: Project, used: set[str]) -> bool:
    spelt = mocking.tests_naming(project, "model_name")
    by_tests = any(not isinstance(node, (ast.keyword, ast.Name, ast.arg)) for node in spelt)
    return by_tests or not used.isdisjoint(("model_name", "_model_name"))


def _method(project: Project, name: str, **values: Any) -> Code:
    return _load(project, f"Methods.{name}", values).source


def _class(project: Project, name: str, methods: list[Code], **values: Any) -> Helper:
    start = _load(project, name, values)
    return start._replace(source=joined([start.source, *methods], "\n\n"))


def _load(project: Project, name: str, values: dict[str, Any]) -> Helper:
    shared = (
        config_helper(project),
        *map(helper, ("contents.gemini_contents", "streams.join_chunks")),
    )
    return helper(f"classes.{name}", **{found.name: found for found in shared}, **values)
