"""Chats, their messages and their history.

https://ai.google.dev/gemini-api/docs/migrate#chat
"""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Helper,
    Hold,
    Project,
    Site,
    Value,
    assigned_to,
    awaited,
    code,
    edit,
    known_arguments,
    last_name,
    parent,
    rule,
    statement_of,
)
from regraft_gemini.names import SENDS, STOPS, naming, signature
from regraft_gemini.rules import chat_forms, forms, streams
from regraft_gemini.rules.asked import (
    is_async,
    is_configured,
    is_streamed,
    leave_for_rivals,
    rivals,
)
from regraft_gemini.rules.classes import chat_class, converts_inside
from regraft_gemini.rules.client import client
from regraft_gemini.rules.config import Config
from regraft_gemini.rules.contents import Conversion, leave_as_it_is
from regraft_gemini.rules.models import model_of
from regraft_gemini.rules.prompts import has_other_roles
from regraft_gemini.rules.requests import (
    arguments_of_request,
    call_our_class,
    callee,
    choose_method,
    convert_prompt,
    finish_request,
    merged,
    pass_arguments,
    read_own_settings,
)
from regraft_gemini.rules.writing import (
    by_position,
    call_of,
    fill,
    free_name,
    helper,
    helper_pays,
    put_first,
)

_HISTORY = "get_history(curated=True)"
_GETTER = "@${functools}.cache\ndef $name():\n    return $chat"
_ONLY_TAKE = ("clear", "copy", "pop", "remove", "reverse", "index", "count")
_STOP_CHECK = """\
if not $reply.candidates or $reply.candidates[0].finish_reason not in (None, "STOP", "MAX_TOKENS"):
    raise RuntimeError($reply.candidates or $reply.prompt_feedback)"""


@rule("chat", call="model.start_chat")
def start_chat(site: Site) -> None:
    project, model, chat = site.project, Value.used_at(site), Value.made_by(site)
    given = known_arguments(site, *signature(site))
    history, is_native = given.get("history"), chat_forms.is_native(chat)
    if forms.is_idle_chat(site):
        site.add(edit.remove_statement(site.node))
        return
    if forms.is_silent_chat(site):
        site.wrap(site.node, "${types.SimpleNamespace}(history=$turns)", turns=history or "[]")
        return
    if forms.form(model) == "object" and not is_native:
        if converts_inside(site):
            leave_as_it_is(site, history)
        else:
            Conversion.of_call(site).give_to(site)
        if given.keys() - {"history"}:
            pass_arguments(site, {history: "history"} if history else {}, None)
        leave_for_rivals(site)
        return
    if history and is_native and has_other_roles(project, history):
        turns = call_of(helper("contents.gemini_contents"), history)
        site.add(
            edit.replace(site.node, call_of(helper("contents.with_history"), site.node, turns))
        )
        history = None
    else:
        Conversion.of_call(site).give_to(site)
    name, base = model_of(site, site)
    config, aio = merged([], base, Config([])), ".aio" * any(map(is_async, chat.calls(*SENDS)))
    function = [client(site), aio, ".chats.create"] if is_native else chat_class(site)
    if is_native and chat_forms.starts_late(site):
        values = {"model": name, "config": config, "history": history}
        _start_on_first_use(
            site, call_of(function, *([f"{k}=", v] for k, v in values.items() if v))
        )
        return
    site.add(edit.replace(callee(site), function))
    site.add(edit.add_item(site.node, "model=", name, before=history))
    site.add(edit.add_item(site.node, "config=", config, before=history) if config else None)
    pass_arguments(site, {history: "history"} if history else {}, None)


def _start_on_first_use(site: Site, chat: Code) -> None:
    """A missing key must fail the first message, and not the import of the module."""
    target = assigned_to(site.node) or site.node
    name = f"get_{last_name(target).strip('_').lower()}"
    getter = Helper(name, code(_GETTER, name=name, chat=chat), native=True, after=site.node)
    site.add(edit.remove_statement(site.node))
    site.add(edit.replace(read, getter, "()") for read in site.project.reads(target))


@rule("chat", call=[f"chat.{name}" for name in SENDS])
def send_message(site: Site) -> None:
    chat, given = Value.used_at(site), arguments_of_request(site)
    if not chat_forms.is_native(chat):
        call_our_class(site, given)
        return
    convert_prompt(site)
    message, own, owner = given["content"], read_own_settings(site, given), callee(site).value
    if is_streamed(site) and not chat_forms.is_last_message(site):
        site.add(edit.replace(callee(site), helper("streams.stream_message")))
        put_first(site, given, owner)
    else:
        choose_method(site, owner, "send_message")
    config = None
    if own.entries:  # These replace the chat's configuration.
        made, base = chat_forms.constructors_behind(chat), Config([])
        if any(map(is_configured, made)):
            base = model_of(site, chat_forms.starts_of(chat)[0])[1]
        config = merged(made, base, own)
    if config or site.arguments().named or not by_position(site, message):
        pass_arguments(site, {message: None if by_position(site, message) else "message"}, config)
    finish_request(site)
    _keep_reply(site)
    is_caught = chat_forms.stop_is_caught(site)
    site.warn("chat_keeps_other_turns" if is_caught else "reply_may_be_cut_off")
    leave_for_rivals(site)


@rule("chat", read="chat.history")
def read_history(site: Site) -> None:
    if _is_native(site):
        site.add(edit.rename_member(site.node, _HISTORY))


@rule("chat", write="chat.history")
def set_history(site: Site) -> None:
    """The new chat accepts the assignment and ignores it, so its own list is changed."""
    if not isinstance(site.parent, ast.Assign):
        site.decline()
    value, is_native = site.parent.value, _is_native(site)
    Conversion(site.project).for_history(value, single=False).give_to(site)
    if is_native and isinstance(value, ast.List) and not value.elts:
        site.add(edit.replace(site.parent, site.receiver or "", f".{_HISTORY}.clear()"))
    elif is_native:
        site.add(edit.rename_member(site.node, f"{_HISTORY}[:]"))
    elif isinstance(value, (ast.Name, ast.Attribute)):
        site.wrap(value, "list($x)")


@rule("chat", read=[f"chat.{name}" for name in ("last", *SENDS)], call="chat.rewind")
def other_member(site: Site) -> None:
    if _is_native(site) and site.member == "last" and (send := chat_forms.send_before(site)):
        site.add(edit.replace(site.node, free_name(send, "response", "reply")))


@rule("chat", call="history", write_index="history")
def change_history(site: Site) -> None:
    """The history is a plain list in both SDKs, but only the old one converted what was put in."""
    conversion, arguments = Conversion(site.project), site.arguments().extra
    if site.op == "write_index" and isinstance(site.parent, ast.Assign):
        conversion.for_history(site.parent.value, single=site.member != ":").give_to(site)
    elif site.member in ("append", "insert", "extend") and arguments:
        conversion.for_history(arguments[-1], single=site.member != "extend").give_to(site)
    elif site.member not in _ONLY_TAKE and not isinstance(site.parent, ast.Delete):
        raise Hold("usage_unmapped")


def _is_native(site: Site) -> bool:
    is_native = chat_forms.is_native(Value.used_at(site))
    if is_native and rivals(site):
        raise Hold("receiver_ambiguous", cause=rivals(site)[0].node)
    return is_native


def _keep_reply(site: Site) -> None:
    """Raise as the old chat did where that is caught, and name a reply that `chat.last` reads."""
    project, result, is_checked = site.project, awaited(site.node), chat_forms.stop_is_caught(site)
    name, is_dropped = getattr(assigned_to(result), "id", ""), isinstance(parent(result), ast.Expr)
    is_inline = is_checked and (is_dropped or name) and not naming(project, *STOPS)
    is_inline = is_inline and not helper_pays(site, _checked_sends)
    reads = (use for use in Value.used_at(site).uses if use.member == "last")
    if is_dropped and (is_inline or site in map(chat_forms.send_before, reads)):
        name = free_name(site, "response", "reply")
        site.add(edit.replace(statement_of(result), f"{name} = ", result))
    if is_inline:
        site.add(edit.insert_after(result, fill(_STOP_CHECK, reply=name)))
    elif is_checked:
        check = helper("streams.require_finished", **streams.stop_errors(project))
        site.add(edit.replace(result, call_of(check, result)))


def _checked_sends(project: Project) -> list[Site]:
    sends = project.sites_for(call=[f"chat.{name}" for name in SENDS])
    native = (send for send in sends if chat_forms.is_native(Value.used_at(send)))
    return list(filter(chat_forms.stop_is_caught, native))
