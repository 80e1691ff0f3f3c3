"""Chooses between the new SDK's own chat and our class."""

from __future__ import annotations

import ast

from regraft.api import (
    Site,
    Value,
    awaited,
    contains,
    earlier_statements,
    follows_at_once,
    function_of,
    is_rerun,
    is_simple,
    literal,
    method_of,
    repeats_without,
    same,
)
from regraft_gemini.guards import is_caught
from regraft_gemini.model.forms import (
    SENDS,
    constructors,
    has_overrides,
    is_configured,
    is_pinned,
    is_relayed,
    is_streamed,
    may_be_a_mock,
    may_not_stream,
    may_set,
    model_form,
    model_receiver,
    must_be_an_object,
)
from regraft_gemini.names import STOPS
from regraft_gemini.rules.keys import keys_of


def chat_starts(family: Value) -> list[Site]:
    return [site for site in family.makers if site.op == "call" and method_of(site) == "start_chat"]


def chat_is_native(family: Value) -> bool:
    """Whether the new SDK's own chat does all that the program asks of this one."""
    starts, sends = chat_starts(family), family.calls(*SENDS)
    for start in starts:
        if not _may_start(start, sends) or _starts_inside_the_model(start):
            return False
        # The old chat took the key of its first message, and the new one that of its start.
        elsewhere = any(function_of(send.node) is not function_of(start.node) for send in sends)
        if elsewhere and function_of(start.node) and _key_is_set_again(start, sends):
            return False
    if len({method_of(send) for send in sends}) > 1:
        return False
    for send in sends:
        if is_streamed(send) and not is_one_shot(family) and not _can_join_stream(send, family):
            return False
        if has_overrides(send) and not base_is_in_reach(send):
            return False
        if needs_stop_check(send) and (send.via or send.member is None):
            return False
    return all(_is_native_use(site, family) for site in family.uses)


def _can_join_stream(send: Site, family: Value) -> bool:
    """Whether a streamed reply is only text."""
    made = [site for start in chat_starts(family) for site in constructors(Value.used_at(start))]
    if any(may_set(site, "tools") for site in (send, *made)):
        return False
    return send.member == SENDS[0] and not (send.via or may_not_stream(send))


def _key_is_set_again(start: Site, sends: list[Site]) -> bool:
    project = start.project
    setting = {function_of(s.node) for send in sends for s in keys_of(project).set_in(send.path)}
    again = any(function_of(send.node) in setting - {None} for send in sends)
    return again and keys_of(project).changes(start.path)


def _starts_inside_the_model(start: Site) -> bool:
    """Whether our model class must start the chat, as its fields cannot be read at the call."""
    models = Value.used_at(start)
    if models.decide(model_form) != "object":
        return False
    fixed = may_be_a_mock(models) or must_be_an_object(models) or is_pinned(models)
    return fixed or not is_simple(model_receiver(start)) or not constructors(models)


def _is_native_use(site: Site, family: Value) -> bool:
    if site.member == "last":
        return send_before(site) is not None
    if site.member == "history" and site.op == "read":
        return isinstance(site.node, ast.Attribute)
    if site.member == "rewind":
        return False  # The new chat keeps no empty reply, so the exchange before it would go.
    if site.op == "write" and site.member == "history":
        # The curated list is changed in place, so nothing else may hold it.
        reads = [use for use in family.uses if use.op == "read" and use.member == "history"]
        kept = any(c.op == "store" and c.node is r.node for r in reads for c in r.consumers)
        return not kept and isinstance(site.parent, ast.Assign)
    if site.op == "read" and site.member in SENDS:
        return any(use.op == "call" and is_relayed(use) for use in site.consumers)
    return not (site.op == "escape" and site.member == "return")


def _may_start(start: Site, sends: list[Site]) -> bool:
    """A native chat needs its client at once, and the client needs a key."""
    if isinstance(start.parent, ast.Expr) or keys_of(start.project).is_set_at(start.node):
        return True
    made = constructors(Value.used_at(start))
    if made and all(keys_of(site.project).is_set_at(site.node) for site in made):
        return True
    if any(follows_at_once(start.node, send.node) for send in sends):
        return True
    project = start.project
    setups = keys_of(project).behind(start.path)
    optional, tested = setups.are_optional, setups.are_tested
    if not optional:
        return True
    # Without a key the program dies at its first message, or meets a handler at either place.
    if tested or is_caught(project, start.node) != any(is_caught(project, s.node) for s in sends):
        return False
    together = any(function_of(send.node) is function_of(start.node) for send in sends)
    return together and not is_rerun(start.node)  # A page loads before anyone writes.


def is_one_shot(family: Value) -> bool:
    """Whether a chat gets one message, and nothing looks at it afterwards."""
    uses = [site for site in family.uses if site.op != "store"]
    return len(uses) == 1 and all(
        function_of(start.node) is function_of(uses[0].node)
        and not repeats_without(uses[0].node, start.node)
        for start in family.makers
    )


def base_is_in_reach(send: Site) -> bool:
    """A message's configuration replaces the chat's, so the two must be merged at the message."""
    for start in chat_starts(Value.used_at(send)):
        models = Value.used_at(start)
        if not any(map(is_configured, constructors(models))):
            continue
        alone = len(Value.used_at(send).makers) == 1 and models.decide(model_form) == "sibling"
        if not alone or not send.project.can_move(model_receiver(start), send.node):
            return False
    return True


def needs_stop_check(send: Site) -> bool:
    """The old chat raised for a blocked prompt or a reply cut off, and a handler caught that."""
    return not is_streamed(send) and is_caught(send.project, send.node, *STOPS)


def send_before(read: Site) -> Site | None:
    """The statement `chat.send_message(...)` whose reply `chat.last` surely is."""
    family = Value.used_at(read)
    others = [site for site in family.uses if site.op in ("call", "write")]
    for statement in earlier_statements(read.node):
        found = [site for site in others if contains(statement, site.node)]
        if found:
            send = found[-1]
            bare = isinstance(statement, ast.Expr) and statement.value is awaited(send.node)
            matches = send.receiver and read.receiver and same(send.receiver, read.receiver)
            plain = bare and send.member in SENDS and not is_streamed(send)
            return send if plain and matches and not repeats_without(read.node, send.node) else None
    return None


def automatic_calling(start: Site) -> bool:
    flag = start.arguments().get("enable_automatic_function_calling")
    return flag is not None and (not isinstance(flag, ast.Constant) or bool(literal(flag)))


def starts_natively(start: Site) -> bool:
    return Value.made_by(start).decide(chat_is_native)
