"""The members of a chat.

https://ai.google.dev/gemini-api/docs/migrate#chat
"""

from __future__ import annotations

import ast

from regraft.api import (
    Programs,
    Project,
    Site,
    Value,
    assigned_to,
    awaited,
    edit,
    method_of,
    parent,
    start_of,
    statement_of,
)
from regraft_gemini.chat import chat_forms
from regraft_gemini.index import naming, uses_of
from regraft_gemini.mocking import is_mocked
from regraft_gemini.model import forms, requests
from regraft_gemini.names import STOPS
from regraft_gemini.prompts import contents, empty_prompts
from regraft_gemini.results.stream_class import stop_error
from regraft_gemini.results.streams import is_wrapped
from regraft_gemini.settings.config import Config
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import rivals
from regraft_gemini.work import Held, Work, fill, keep_arguments, known_arguments

_HISTORY = "get_history(curated=True)"
_STOP_CHECK = """\
if not $reply.candidates or $reply.candidates[0].finish_reason not in ("STOP", "MAX_TOKENS"):
    raise RuntimeError($reply.candidates or $reply.prompt_feedback)"""
_FINISHED = '''
def require_finished(response: $types.GenerateContentResponse) -> $types.GenerateContentResponse:
    """A chat's reply. Raises if the prompt was blocked or the reply cut off."""
    if not response.candidates:
        raise $blocked(response.prompt_feedback)
    if response.candidates[0].finish_reason not in (None, "STOP", "MAX_TOKENS"):
        raise $stopped(response.candidates[0])
    return response
'''
_STREAM = f'''
def stream_message(chat: $Any, message: $Any, **options: $Any) -> $Any:
    """Stream a reply, and keep it in the history as one turn, not one for each chunk."""
    history, text = chat.{_HISTORY}, ""
    turns = [*history, $types.UserContent(message)]
    for chunk in chat.send_message_stream(message, **options):
        text += chunk.text or ""
        yield chunk
    if text:
        history[:] = [*turns, $types.ModelContent(text)]
'''


def is_native(site: Site) -> bool:
    return Value.used_at(site).decide(chat_forms.chat_is_native)


def rewrite_send(work: Work) -> None:
    site, family = work.site, Value.used_at(work.site)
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
    if forms.is_streamed(site) and not family.decide(chat_forms.is_one_shot):
        first = min(given.values(), key=start_of)
        work.add(edit.replace(requests.callee(site), helper(_STREAM)))
        work.add(edit.add_item(site.node, owner, before=first))
    else:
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
            models = [Value.used_at(start) for start in starts]
            configured = any(
                map(forms.is_configured, (m for f in models for m in forms.constructors(f)))
            )
            base = requests.model_of(work, starts[0])[1] if configured else Config([])
            config = requests.merged(work, models, base, extra)
            requests.pass_config(work, given, config, "config", kept)
        keep_arguments(work, kept, *signature)
    requests.finish_request(work, given)
    _keep_reply(work)
    raises = chat_forms.needs_stop_check(site)
    work.warn("chat_keeps_other_turns" if raises else "reply_may_be_cut_off")
    requests.leave_for_rivals(work)


def _drop_await(work: Work) -> None:
    """Our class streams with an async generator, which is not awaited."""
    node = work.site.node
    if Value.result_of(work.site).decide(is_wrapped):
        return
    if awaited(node) is node:
        raise Held("usage_unmapped", "the stream is awaited elsewhere")
    work.add(edit.replace(awaited(node), node))


def reply_name(send: Site) -> str:
    name = send.project.fresh_name("response", send.node)
    return name if name == "response" else send.project.fresh_name("reply", send.node)


def _checked_sends(project: Project) -> list[Site]:
    sends = (site for site in uses_of(project, "chat", "call") if site.member in forms.SENDS)
    return [send for send in sends if is_native(send) and chat_forms.needs_stop_check(send)]


def _keep_reply(work: Work) -> None:
    """Raise as the old chat did where that is caught, and name a reply that `chat.last` reads."""
    site, project = work.site, work.project
    result, checked = awaited(site.node), chat_forms.needs_stop_check(site)
    target, is_dropped = assigned_to(result), isinstance(parent(result), ast.Expr)
    inline = checked and (is_dropped or isinstance(target, ast.Name))
    inline = (
        inline
        and not naming(project, *STOPS)
        and not (project.helpers and project.decide(Programs).has_several(site, _checked_sends))
    )
    reads = (use for use in Value.used_at(site).uses if use.member == "last")
    name = getattr(target, "id", "")
    if is_dropped and (inline or any(chat_forms.send_before(read) is site for read in reads)):
        name = reply_name(site)
        work.add(edit.replace(statement_of(result), f"{name} = ", result))
    if inline:
        work.add(edit.insert_after(result, fill(_STOP_CHECK, reply=name)))
    elif checked:
        blocked, stopped = (stop_error(project, error) for error in STOPS)
        work.wrap(result, "$check($x)", check=helper(_FINISHED, blocked=blocked, stopped=stopped))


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
    elif use != ("call", "rewind") and not (site.op == "read" and site.member in forms.SENDS):
        raise Held("no_counterpart", f"a chat has no `{site.member}` in the new SDK")


def rewrite_history_call(work: Work) -> None:
    """The history is a plain list in both SDKs, but only the old one converted what was put in."""
    site = work.site
    arguments = site.arguments().extra
    if isinstance(getattr(site.node, "ctx", None), ast.Del):
        return
    if site.op == "write_index" and isinstance(site.parent, ast.Assign):
        contents.convert_to_turns(work, site.parent.value, single=site.member != ":")
    elif site.member in ("append", "insert", "extend") and arguments:
        contents.convert_to_turns(work, arguments[-1], single=site.member != "extend")
    elif site.member not in ("clear", "copy", "pop", "remove", "reverse", "index", "count"):
        raise Held("usage_unmapped")
