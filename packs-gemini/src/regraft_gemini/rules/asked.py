"""What a call of the old SDK asks for, going by its arguments."""

from __future__ import annotations

import ast

from regraft.api import (
    Hold,
    Origin,
    Project,
    Site,
    call_taking,
    is_none,
    is_public,
    is_shown,
    is_simple,
    last_name,
    literal,
    method_of,
    parent,
    passes_keywords,
    statement_of,
    string_keys,
)
from regraft_gemini.names import (
    CONSTRUCTORS,
    DATA,
    EMBEDS,
    GENERATES,
    SENDS,
    calls,
    short,
    signature,
)

REPLACEABLE: dict[str, list[str]] = DATA["replaceable"]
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
    return setting in given_to(call) or setting in spread_names(call)


def is_on(call: Site, flag: str) -> bool:
    given = call.arguments().get(flag)
    return given is not None and (not isinstance(given, ast.Constant) or bool(given.value))


def is_streamed(call: Site) -> bool:
    """Where the flag may come in a dict, that shows in how the reply is read."""
    return call.op == "call" and (
        is_on(call, "stream") or ("stream" in spread_names(call) and is_read_as_chunks(call))
    )


def is_read_as_chunks(call: Site) -> bool:
    uses = (use for maker in (call, *call.consumers) for use in maker.consumers)
    return any(u.kind == "response" and (u.op == "iterate" or u.member == "resolve") for u in uses)


def is_opaque(call: Site) -> bool:
    """Whether a dict gives a request what only our classes can sort out, as it is sent."""
    if method_of(call) not in (*GENERATES, *SENDS):
        return False
    if is_forwarded(call):
        return True
    is_named = all(map(is_simple, call.arguments().mappings))
    readable = SETTINGS[:4] if is_named else (SETTINGS[0], *SETTINGS[2:4])
    return bool(
        spread_names(call).intersection(signature(call)).difference(readable, given_to(call))
    )


def is_forwarded(call: Site) -> bool:
    """`function(*args)`, as a project's own retry makes the request."""
    is_starred = [isinstance(node, ast.Starred) for node in getattr(call.node, "args", ())]
    return is_starred == [True] and not (call.via or call.arguments().named)


def spread_names(call: Site) -> set[str]:
    """The arguments that a call can be given in a dict."""
    dicts = [o for mapping in call.arguments().mappings for o in call.project.origins(mapping)]
    if not all(is_closed(call.project, origin) for origin in dicts):
        return {*signature(call)}
    return {str(key) for origin in dicts for key in call.project.entries(origin)}


def is_closed(project: Project, origin: Origin) -> bool:
    """Whether all keys of a dict are in sight. A library's users can add to its `**kwargs`."""
    spec = parent(origin.node)
    is_offered = isinstance(spec, ast.arguments) and is_public(project, parent(spec))
    is_seen = origin.form == "dict" and ... not in project.entries(origin)
    return origin.is_none or (is_seen and not is_offered)


def may_not_stream(call: Site) -> bool:
    """`stream=flag`, which is decided at run time."""
    is_sure = isinstance(call.arguments().get("stream"), ast.Constant) or _is_built_to_stream(call)
    return is_streamed(call) and not is_sure


def _is_built_to_stream(call: Site) -> bool:
    """`**request(prompt, stream=True)`, whose dict has that very parameter as its flag."""
    project = call.project
    for mapping in call.arguments().mappings:
        given = [k.value for k in getattr(mapping, "keywords", ()) if literal(k.value) is True]
        passed = {place for value in given for place in project.reaches(value)}
        dicts = [(o, (string_keys(o.node) or {}).get("stream")) for o in project.origins(mapping)]
        if given and all(
            flag
            and flag in passed
            and len(project.definitions(flag)) == 1
            and not project.changes(found)
            for found, flag in dicts
        ):
            return True
    return False


def is_async(call: Site) -> bool:
    return (short(call.symbol) or method_of(call)).endswith("_async")


def is_relayed(read: Site) -> bool:
    """The method in `to_thread(model.generate_content, prompt)`, which passes keywords on."""
    return any(
        passes_keywords(call.node) and all(maker.parent is call.node for maker in call.producers)
        for call in read.consumers
    )


def is_a_mock(origin: Origin) -> bool:
    return origin.maker.endswith("Mock")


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
    return any(origin.form in ("constant", "text") and not origin.is_none for origin in found)


def is_deferred(site: Site) -> bool:
    """A function that other code calls with arguments that cannot be changed where they are.

    As in `run(partial(genai.get_model, name))`, where the call is followed or its result dropped.
    """
    function = site.node if site.op == "read" else site.receiver if site.op == "call" else None
    call = call_taking(function) if function else None
    if call is None or short(site.symbol) not in (*REPLACEABLE, *EMBEDS) or passes_keywords(call):
        return False
    made = (other for other in site.project.sites_for(call=site.symbol or "") if other.via)
    is_dropped = isinstance(statement_of(call), ast.Expr) and not call.keywords
    is_partial = site.project.name(call.func) == "functools.partial"
    return any(other.receiver is function for other in made) or (is_partial and is_dropped)


def is_only_shown(site: Site) -> bool:
    """Whether an escaping value is only printed, logged or put into a message."""
    call = call_taking(site.node) if site.member == "argument" else None
    name = last_name(call.func) if call else ""
    is_text = name in ("str", "repr", "type", "dir") or name.endswith(("Error", "Exception"))
    return site.member == "format" or (call is not None and (is_text or is_shown(site.node)))
