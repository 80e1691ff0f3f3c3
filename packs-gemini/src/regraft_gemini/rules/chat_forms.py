"""Chooses between the new SDK's own chat and a class of ours.

The new chat needs a key when it starts, keeps one turn for each chunk of a stream, is either
synchronous or asynchronous, and forgets its last reply.
"""

from __future__ import annotations

import ast

from regraft.api import (
    Site,
    Value,
    assigned_to,
    awaited,
    conditions,
    contains,
    earlier_statements,
    follows_at_once,
    function_of,
    is_rerun,
    is_simple,
    last_name,
    method_of,
    module_of,
    order,
    parent,
    repeats_without,
    same,
    statement_of,
)
from regraft_gemini.names import SENDS, STOPS
from regraft_gemini.rules import forms
from regraft_gemini.rules.asked import (
    given_to,
    is_async,
    is_configured,
    is_opaque,
    is_relayed,
    is_streamed,
    may_not_stream,
    may_set,
)
from regraft_gemini.rules.keys import keys_of
from regraft_gemini.rules.prompts import has_other_roles


def is_native(chat: Value) -> bool:
    return chat.decide(_is_native)


def starts_natively(start: Site) -> bool:
    return is_native(Value.made_by(start))


def starts_of(chat: Value) -> list[Site]:
    return [site for site in chat.makers if site.op == "call" and method_of(site) == "start_chat"]


def constructors_behind(chat: Value) -> list[Site]:
    return [site for start in starts_of(chat) for site in forms.constructors(Value.used_at(start))]


def _is_native(chat: Value) -> bool:
    sends = chat.calls(*SENDS)
    return (
        all(_can_start(start, sends) for start in starts_of(chat))
        and not any(map(forms.is_silent_chat, starts_of(chat)))
        and len({method_of(send) for send in sends}) <= 1
        and all(_can_send(send, chat) for send in sends)
        and all(_works_natively(use, chat) for use in chat.uses)
    )


def _can_start(start: Site, sends: list[Site]) -> bool:
    history = given_to(start).get("history")
    if start.via and history and has_other_roles(start.project, history):
        return False  # `with_history` needs the chat at once.
    if starts_late(start):
        return True
    if not _has_a_key(start, sends) or _starts_inside_the_model(start):
        return False
    # The old chat took the key of its first message, and the new one that of its start.
    keys, here = keys_of(start.project), function_of(start.node)
    sending = {function_of(send.node) for send in sends}
    setting = {function_of(setup.node) for send in sends for setup in keys.set_in(send.path)}
    is_set_again = here and sending - {here} and sending & setting - {None}
    return not (is_set_again and keys.changes(start.path))


def starts_late(start: Site) -> bool:
    """Whether a module's one chat, which may have no key, can wait for its first message."""
    project, chat, target = start.project, Value.made_by(start), assigned_to(start.node)
    sends, given = chat.calls(*SENDS), [*given_to(start).values()]
    is_global = isinstance(target, ast.Name) and parent(statement_of(target)) is module_of(target)
    if (
        not (target and is_global and sends and start.producers)
        or start.via
        or len(project.definitions(target)) > 1
    ):
        return False
    receivers = {forms.model_receiver(send) for send in sends}
    if set(project.reads(target)) != receivers or any(u.path != start.path for u in chat.uses):
        return False
    may_import_it = set(project.importers(start.path)) & set(project.mentioning(last_name(target)))
    if may_import_it or start.path in project.mentioning("__all__"):
        return False
    model = Value.used_at(start)
    if (form := forms.form(model)) == "inline":
        given += given_to(model.makers[0]).values()
    elif form == "object" or len(project.definitions(forms.model_receiver(start))) != 1:
        return False
    has_names = any(isinstance(part, ast.Name) for node in given for part in ast.walk(node))
    return not (has_names or model.makers[0].arguments().mappings or _has_a_key(start, sends))


def _has_a_key(start: Site, sends: list[Site]) -> bool:
    """Whether a missing key may fail the start, and not only the first message."""
    project, keys = start.project, keys_of(start.project)
    if isinstance(start.parent, ast.Expr) or keys.is_set_at(start.node):
        return True
    made, setups = forms.constructors(Value.used_at(start)), keys.behind(start.path)
    if made and all(keys.is_set_at(site.node) for site in made):
        return True
    if (
        any(follows_at_once(start.node, _failing(send)) for send in sends)
        or not setups.are_optional
    ):
        return True
    # Without a key the program dies at its first message, or meets a handler at either place.
    is_caught = any(project.catches(send.node) for send in sends)
    if setups.are_tested or project.catches(start.node) != is_caught:
        return False
    together = any(function_of(send.node) is function_of(start.node) for send in sends)
    return together and not is_rerun(start.node)  # A page loads before anyone writes.


def _failing(send: Site) -> ast.AST:
    """The message, or the `try` that opens with it and let the error for a missing key through."""
    guard = parent(statement_of(send.node))
    if not isinstance(guard, ast.Try) or guard.finalbody or not contains(guard.body[0], send.node):
        return send.node
    is_caught = any(
        c.is_broad and c.node in guard.handlers for c in send.project.catchers(send.node)
    )
    return send.node if is_caught or conditions(send.node) != [] else guard


def _starts_inside_the_model(start: Site) -> bool:
    """Whether our model class must start the chat, as its fields cannot be read at the call."""
    model = Value.used_at(start)
    if forms.form(model) != "object":
        return False
    if forms.may_be_a_mock(model) or forms.must_be_an_object(model) or forms.keeps_its_key(model):
        return True
    return not is_simple(forms.model_receiver(start)) or not forms.constructors(model)


def _can_send(send: Site, chat: Value) -> bool:
    if is_opaque(send):
        return False
    is_direct = send.member and not send.via
    if is_streamed(send) and not is_last_message(send):
        # `stream_message` joins the chunks of a reply that is only text.
        has_tools = any(may_set(site, "tools") for site in (send, *constructors_behind(chat)))
        if has_tools or not is_direct or is_async(send) or may_not_stream(send):
            return False
    if is_configured(send) and any(map(is_configured, constructors_behind(chat))):
        # A message's configuration replaces the chat's, so the two must be merged at the message.
        start = chat.makers[0]
        if len(chat.makers) > 1 or forms.form(Value.used_at(start)) != "pair":
            return False
        if not send.project.can_move(forms.model_receiver(start), send.node):
            return False
    has_its_reply = is_direct or isinstance(send.parent, ast.Await)
    return has_its_reply or not stop_is_caught(send)


def _works_natively(use: Site, chat: Value) -> bool:
    if use.member == "last":
        return send_before(use) is not None
    if use.member == "rewind":
        return False  # The new chat keeps no empty reply, so the exchange before it would go.
    if (use.op, use.member) == ("read", "history"):
        return isinstance(use.node, ast.Attribute)
    if (use.op, use.member) == ("write", "history"):
        # The curated list is changed in place, so nothing else may hold it.
        reads = (site for site in chat.uses if (site.op, site.member) == ("read", "history"))
        kept = any(c.op == "store" and c.node is r.node for r in reads for c in r.consumers)
        return not kept and isinstance(use.parent, ast.Assign)
    if use.op == "read" and use.member in SENDS:
        return is_relayed(use)
    return (use.op, use.member) != ("escape", "return")


def is_last_message(send: Site) -> bool:
    """Whether the chat lives in one function, and nothing looks at it after this message."""
    project, chat = send.project, Value.used_at(send)
    starts = [maker.node for maker in chat.makers]
    return all(
        forms.is_used_once(chat.makers, [use])
        and (use is send or not order.may_follow(project, send.node, use.node, starts))
        for use in chat.uses
        if (use.op, use.member) != ("store", "name")
    )


def stop_is_caught(send: Site) -> bool:
    """The old chat raised for a blocked prompt or a reply cut off, and a handler caught that."""
    return not is_streamed(send) and send.project.catches(send.node, *STOPS)


def send_before(read: Site) -> Site | None:
    """The statement `chat.send_message(...)` whose reply `chat.last` surely is."""
    others = [site for site in Value.used_at(read).uses if site.op in ("call", "write")]
    for statement in earlier_statements(read.node):
        if found := [site for site in others if contains(statement, site.node)]:
            send = found[-1]
            bare = isinstance(statement, ast.Expr) and statement.value is awaited(send.node)
            matches = send.receiver and read.receiver and same(send.receiver, read.receiver)
            plain = bare and send.member in SENDS and not is_streamed(send)
            return send if plain and matches and not repeats_without(read.node, send.node) else None
    return None
