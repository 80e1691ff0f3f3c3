"""Puts `GeminiModel` and `GeminiChat` together from the methods that a project needs.

Each is the same for every file, so that the core can write it once.
"""

from __future__ import annotations

import ast
from contextlib import suppress
from typing import Any

from regraft.api import Code, Helper, Hold, Project, Site, Value, joined, method_of, remembered
from regraft_gemini.names import CONSTRUCTORS, COUNTS, GENERATES, SENDS, calls_of
from regraft_gemini.rules import chat_forms, forms, mocking, streams
from regraft_gemini.rules.asked import SETTINGS, is_configured, is_streamed, may_set, rivals
from regraft_gemini.rules.client import client
from regraft_gemini.rules.contents import Conversion, empty_error, first_argument
from regraft_gemini.rules.keys import keys_of
from regraft_gemini.rules.prompts import items, origins, shapes
from regraft_gemini.rules.writing import call_of, helper


def model_class(site: Site) -> Helper:
    return _model_class(site.project, joined([client(site)]))


def chat_class(site: Site) -> Helper:
    return _chat_class(site.project, joined([client(site)]))


def converts_inside(call: Site) -> bool:
    """Whether a test or another library needs the contents as they are, so our class converts."""
    return call.project.decide(mocking.is_mocked) or bool(rivals(call))


@remembered
def _model_class(project: Project, own_client: Code) -> Helper:
    every = dict.fromkeys(map(Value.made_by, calls_of(project, *CONSTRUCTORS)))
    models = [model for model in every if forms.form(model) == "object"]
    made = [site for model in models for site in forms.constructors(model)]
    uses = [site for model in models for site in model.uses]
    requests = [call for model in models for call in forms.requests_of(model)]
    requests += project.decide(forms.untraced_calls)
    is_mocked, pinned = project.decide(mocking.is_mocked), any(map(forms.keeps_its_key, models))
    starts = [call for call in requests if method_of(call) == "start_chat"]
    has_config = bool(is_mocked or starts or any(map(is_configured, made)))
    is_offered = any((site.op, site.member) == ("escape", "return") for site in uses)
    used = {method_of(call) for call in requests if call not in starts}
    used |= {site.member or "" for site in uses if site.op in ("read", "write")}
    used |= {"generate_content"} if is_offered else set()

    methods = [_method("client", own_client=own_client)] * pinned
    if is_mocked and _name_is_read(project, used):
        methods.append(_method("model_name"))
    for name in sorted(used.intersection((*GENERATES, *COUNTS))):
        own = [call for call in requests if method_of(call) == name]
        values = _request_values(project, name, own, "self.client" if pinned else own_client)
        values |= _config_values(own, made, has_config, is_offered, is_mocked)
        methods.append(_method(name.removesuffix("_async"), **values))
    inside = [s for s in starts if not (s.producers and chat_forms.starts_natively(s))]
    if inside or "start_chat" in used:
        chat = _chat_class(project, own_client)
        methods.append(_method("start_chat", Chat=chat, CONVERTS=_converts(inside)))

    takes_keywords = is_mocked and any(getattr(site.node, "keywords", ()) for site in made)
    name = mocking.own_name(project, mocking.MODEL) if is_mocked else "GeminiModel"
    start = "MockableModel" if takes_keywords else "GeminiModel"
    return _class(start, methods, called=name, HAS_CONFIG=has_config)


@remembered
def _chat_class(project: Project, own_client: Code) -> Helper:
    starts = [
        s for s in project.sites_for(call="model.start_chat") if not chat_forms.starts_natively(s)
    ]
    chats = list(dict.fromkeys(map(Value.made_by, starts)))
    uses = [site for chat in chats for site in chat.uses]
    sends = [send for chat in chats for send in chat.calls(*SENDS)]
    is_offered = any(site.op == "escape" for site in uses)
    used = {*map(method_of, (*uses, *sends)), *SENDS[:1] * is_offered}
    is_mocked = project.decide(mocking.is_mocked)
    pinned = any(keys_of(project).changes(send.path) for send in sends)

    methods = [_method("__post_init__")] * (is_mocked or any(map(_shares_history, starts)))
    methods += [_method("client", own_client=own_client)] * pinned
    for name in sorted(used.intersection(SENDS)):
        own = [call for call in sends if method_of(call) == name]
        values = _request_values(project, name, own, "self.client" if pinned else own_client)
        values |= _config_values(own, sends, True, is_offered, is_mocked)
        values |= streams.stop_errors(project) | {"KEEPS_LAST": "last" in used}
        stream = name.replace("send_message", "_stream")
        methods.append(_method(SENDS[0], stream_turn=f"self.{stream}", **values))
        if values["STREAMS"]:
            methods.append(_method("_stream", **values | {"called": stream}))
    methods += [_method("rewind")] * ("rewind" in used)
    return _class("GeminiChat", methods, KEEPS_LAST="last" in used)


def _request_values(project: Project, name: str, own: list[Site], owner: Code) -> dict[str, Any]:
    waits, is_mocked = name.endswith("_async"), project.decide(mocking.is_mocked)
    has_flag = any("stream" in call.arguments().named for call in own)
    replies = [Value.result_of(call) for call in own if is_streamed(call)]
    wraps = is_mocked and any(reply.decide(streams.is_wrapped) for reply in replies)
    return {
        **({} if has_flag else {"stream": False}),
        "called": name,
        "synchronous": not waits,
        "models": [owner, ".aio" * waits, ".models"],
        "require_finished": helper("streams.require_finished", **streams.stop_errors(project)),
        "Stream": streams.stream_class(project, waits) if wraps else "",
        "STREAMS": has_flag,
        "WRAPS": wraps,
        "WAITS": waits,
        "CONVERTS": _converts(own),
        "REFUSES_EMPTY": is_mocked and any(map(empty_error, own)),
    }


def _config_values(
    own: list[Site], made: list[Site], has_config: bool, is_offered: bool, is_mocked: bool
) -> dict[str, Any]:
    """A request's settings go over those of its model."""
    given = {name for call in own for name in call.arguments().named.keys() & SETTINGS}
    is_open = is_offered or any(call.arguments().mappings for call in own)
    if given == {"generation_config"} and not (has_config or is_open or is_mocked):
        values = {"settings": False, "request_config": "generation_config"}
    elif given or is_open:
        values = {"generation_config": False, "request_config": "config"}
    else:
        whole = "self.config" if has_config else "None"
        values = {"generation_config": False, "settings": False, "request_config": whole}
    merges = "settings" not in values
    if merges and not has_config:
        values["request_config"] = call_of(helper("config.gemini_config"), "**settings")
    both = all(any(may_set(call, "safety_settings") for call in calls) for calls in (own, made))
    return {**values, "MERGES": merges and has_config, "MERGES_SAFETY": merges and both}


def _converts(requests: list[Site]) -> bool:
    for call in filter(converts_inside, requests):
        with suppress(Hold):  # That call is held, and the others still need their answer.
            if Conversion.of_call(call).edits:
                return True
    return False


def _name_is_read(project: Project, used: set[str]) -> bool:
    spelt = mocking.tests_naming(project, "model_name")
    by_tests = any(not isinstance(node, (ast.keyword, ast.Name, ast.arg)) for node in spelt)
    return by_tests or not used.isdisjoint(("model_name", "_model_name"))


def _shares_history(start: Site) -> bool:
    """Whether a chat can be given the program's own list, or turns that are still dicts."""
    if any(use.op == "escape" for use in Value.used_at(start).uses):
        return True
    project, history = start.project, first_argument(start)
    if history is None or ast.unparse(history) == "[]":
        return False
    found = origins(project, history)
    turns = shapes(project, items(project, found))
    return shapes(project, found) <= {"list"} and turns <= {"turn", "turn_dict"}


def _method(name: str, **values: Any) -> Code:
    return _load(f"Methods.{name}", values).source


def _class(name: str, methods: list[Code], **values: Any) -> Helper:
    start = _load(name, values)
    return start._replace(source=joined([start.source, *methods], "\n\n"))


def _load(name: str, values: dict[str, Any]) -> Helper:
    shared = ("config.gemini_config", "contents.gemini_contents", "streams.join_chunks")
    return helper(
        f"classes.{name}", **{found.name: found for found in map(helper, shared)}, **values
    )
