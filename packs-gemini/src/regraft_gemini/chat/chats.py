"""The members of a chat.

https://ai.google.dev/gemini-api/docs/migrate#chat
"""

from __future__ import annotations

import ast

from regraft.api import Code, Site, edit, parent, statement_of
from regraft_gemini.chat import chat_forms
from regraft_gemini.families import method_of, result_of, rivals, used_at
from regraft_gemini.mocks.reach import is_mocked
from regraft_gemini.model import forms, requests
from regraft_gemini.prompts import contents, empty_prompts
from regraft_gemini.results.streams import is_wrapped
from regraft_gemini.settings.config import Config
from regraft_gemini.syntax import assigned_to, awaited
from regraft_gemini.work import Held, Work, fill, keep_arguments, known_arguments

_HISTORY = "get_history(curated=True)"
_STOP_CHECK = """\
if not $reply.candidates or $reply.candidates[0].finish_reason not in ("STOP", "MAX_TOKENS"):
FORGET    raise RuntimeError($reply.candidates or $reply.prompt_feedback)"""
_FORGET = f"""\
    if $reply.parts:
        del $chat.{_HISTORY}[-2:]
"""


def is_native(site: Site) -> bool:
    return used_at(site).decide(chat_forms.chat_is_native)


def rewrite_send(work: Work) -> None:
    site, family = work.site, used_at(work.site)
    signature = ("content", *forms.OVERRIDES, "stream")
    given = known_arguments(site, *signature, spread=True)
    if "content" not in given:
        raise Held("arguments_not_static")
    message = given["content"]
    if work.project.decide(is_mocked) and not is_native(site):
        requests.call_as_written(work, given)
        return
    if not rivals(site):
        empty_prompts.guard_empty(work, message, "ValueError")
    contents.convert_message(work, message)
    extra = requests.read_overrides(work, given)
    if not is_native(site):
        requests.call_our_class(work, given, extra, "content", signature)
        if method_of(site).endswith("_async") and forms.is_streamed(site):
            _drop_await(work)
        return

    owner = requests.callee(site).value
    requests.choose_method(work, owner, "send_message", "send_message_stream")
    if (
        extra.entries
        or len(site.arguments(signature).named) > 1
        or message not in getattr(site.node, "args", ())
    ):
        by_keyword = message not in getattr(site.node, "args", ())
        kept: dict[ast.expr, str | None] = {message: "message" if by_keyword else None}
        if extra.entries:
            starts = chat_forms.chat_starts(family)
            models = [used_at(start) for start in starts]
            configured = any(
                map(forms.is_configured, (m for f in models for m in forms.constructors(f)))
            )
            base = requests.model_of(work, starts[0])[1] if configured else Config([])
            config = requests.merged(work, models, base, extra)
            requests.pass_config(work, given, config, "config", kept)
        keep_arguments(work, kept, *signature)
    requests.finish_request(work, given)
    _keep_reply(work)
    if not is_checked_inline(site) and not forms.is_streamed(site):
        work.warn("reply_may_be_cut_off")
    requests.leave_for_rivals(work)


def _drop_await(work: Work) -> None:
    """Our class streams with an async generator, which is not awaited."""
    node = work.site.node
    if result_of(work.site).decide(is_wrapped):
        return
    if awaited(node) is node:
        raise Held("usage_unmapped", "the stream is awaited elsewhere")
    work.add(edit.replace(awaited(node), node))


def reply_name(send: Site) -> str:
    name = send.project.fresh_name("response", send.node)
    return name if name == "response" else send.project.fresh_name("reply", send.node)


def stop_check(send: Site, reply: Code) -> Code:
    """What the old chat did for a reply that did not end normally: raise, and forget it."""
    forget = "" if chat_forms.is_one_shot(used_at(send)) else _FORGET
    chat = send.project.text(requests.callee(send).value)
    return fill(_STOP_CHECK.replace("FORGET", forget), reply=reply, chat=chat)


def is_checked_inline(site: Site) -> bool:
    is_send = site.op == "call" and method_of(site) in forms.SENDS
    return is_send and is_native(site) and chat_forms.needs_stop_check(site)


def _keep_reply(work: Work) -> None:
    """Name a reply that was dropped, for the check that follows or a later `chat.last`."""
    site = work.site
    result, checked = awaited(site.node), is_checked_inline(site)
    reads = [use for use in used_at(site).uses if use.member == "last"]
    target = assigned_to(result)
    name = target.id if isinstance(target, ast.Name) else None
    needed = checked or any(chat_forms.send_before(read) is site for read in reads)
    if needed and isinstance(parent(result), ast.Expr):
        name = reply_name(site)
        work.add(edit.replace(statement_of(result), f"{name} = ", result))
    if checked and name is not None:
        work.add(edit.insert_after(result, stop_check(site, name)))


def rewrite_member(work: Work) -> None:
    site = work.site
    native = is_native(site)
    if rivals(site) and native:
        raise Held("receiver_ambiguous", cause=rivals(site)[0].node)
    use = site.op, site.member
    if use == ("read", "history"):
        if native:
            work.add(edit.rename_member(site.node, _HISTORY))
    elif use == ("write", "history") and isinstance(site.parent, ast.Assign):
        value = site.parent.value
        contents.convert_to_turns(work, value, single=False)
        if native and isinstance(value, ast.List) and not value.elts:
            work.add(edit.replace(site.parent, site.receiver or "", f".{_HISTORY}.clear()"))
        elif native:
            work.add(edit.rename_member(site.node, f"{_HISTORY}[:]"))
        elif isinstance(value, (ast.Name, ast.Attribute)):
            work.wrap(value, "list($x)")
    elif use == ("read", "last"):
        if native and (send := chat_forms.send_before(site)):
            work.add(edit.replace(site.node, reply_name(send)))
    elif use == ("call", "rewind"):
        if native:
            work.add(
                edit.replace(
                    statement_of(site.node), "del ", site.receiver or "", f".{_HISTORY}[-2:]"
                )
            )
    elif not (site.op == "read" and site.member in forms.SENDS):
        raise Held("no_counterpart", f"a chat has no `{site.member}` in the new SDK")


def rewrite_history_call(work: Work) -> None:
    """The history is a plain list in both SDKs, but only the old one converted what was put in."""
    site = work.site
    arguments = site.arguments().extra
    if isinstance(getattr(site.node, "ctx", None), ast.Del):
        return
    if site.member in ("append", "insert", "extend") and arguments:
        contents.convert_to_turns(work, arguments[-1], single=site.member != "extend")
    elif site.member not in ("clear", "copy", "pop", "remove", "reverse", "index", "count"):
        raise Held("usage_unmapped")
