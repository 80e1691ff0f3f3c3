"""The methods of a model: `generate_content`, `count_tokens` and `start_chat`."""

from __future__ import annotations

import ast

from regraft.api import Code, Value, edit, method_of, start_of
from regraft_gemini.chat import chat_forms
from regraft_gemini.chat.chat_class import chat_class
from regraft_gemini.mocking import is_mocked
from regraft_gemini.mocks import written
from regraft_gemini.model import forms
from regraft_gemini.model.requests import (
    call_as_written,
    call_our_class,
    callee,
    choose_method,
    finish_request,
    leave_for_rivals,
    merged,
    model_of,
    pass_config,
    read_overrides,
)
from regraft_gemini.prompts import contents, empty_prompts
from regraft_gemini.prompts.shapes import has_other_roles
from regraft_gemini.rules.client import client
from regraft_gemini.settings.config import Config, as_dict, http_options
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import rivals
from regraft_gemini.work import Held, Work, fill, keep_arguments, known_arguments

_WITH_HISTORY = '''
def with_history(chat: $Any, turns: list[$types.Content]) -> $Any:
    """`chats.create` refuses a turn whose role is neither "user" nor "model"."""
    chat.get_history(curated=True).extend(turns)
    return chat
'''


def rewrite_generate(work: Work) -> None:
    site, family = work.site, Value.used_at(work.site)
    signature = ("contents", *forms.OVERRIDES, "stream")
    if site.via and site.arguments(signature).extra and family.decide(forms.model_form) == "object":
        return  # `pool.map(model.generate_content, prompts)`: our class takes the same call.
    given = known_arguments(site, *signature, spread=True)
    if "contents" not in given:
        raise Held("arguments_not_static")
    prompt, method = given["contents"], method_of(site)
    if work.project.decide(is_mocked) and family.decide(forms.model_form) == "object":
        call_as_written(work, given)
        return
    if not rivals(site):
        empty_prompts.guard_empty(work, prompt, "TypeError")
    if rivals(site) and family.decide(forms.model_form) == "object":
        written.check_first(work)  # The other library needs the contents as they are.
    else:
        contents.convert_contents(work, prompt)
    extra = read_overrides(work, given)
    if family.decide(forms.model_form) == "object":
        call_our_class(work, given, extra, "contents", signature)
        return
    name, base = model_of(work, site)
    owner = [client(work.site), ".aio" * method.endswith("_async"), ".models"]
    choose_method(work, owner, "generate_content", "generate_content_stream")
    kept: dict[ast.expr, str | None] = {prompt: "contents"}
    work.add(edit.add_item(site.node, "model=", name, before=min(given.values(), key=start_of)))
    pass_config(work, given, merged(work, [family], base, extra), "config", kept)
    keep_arguments(work, kept, *signature)
    finish_request(work, given)


def rewrite_count(work: Work) -> None:
    site, family = work.site, Value.used_at(work.site)
    signature = ("contents", *forms.OVERRIDES)
    given = known_arguments(site, *signature)
    counted = ("system_instruction", "tools", "cached_content")
    sources = (site, *forms.constructors(family))
    if "contents" not in given or any(forms.may_set(s, name) for s in sources for name in counted):
        raise Held("count_includes_configuration")
    prompt = given["contents"]
    if not (rivals(site) or forms.may_be_a_mock(family)):
        empty_prompts.guard_empty(work, prompt, "TypeError")
    contents.convert_contents(work, prompt)
    if family.decide(forms.model_form) == "object":
        if "request_options" in given:
            raise Held("request_options_unsupported")
        if len(given) > 1:
            keep_arguments(work, {prompt: "contents"}, *signature)
        leave_for_rivals(work)
        return
    name, _ = model_of(work, site)
    aio = ".aio" * method_of(site).endswith("_async")
    work.add(edit.replace(callee(site), client(work.site), f"{aio}.models.count_tokens"))
    work.add(edit.add_item(site.node, "model=", name, before=min(given.values(), key=start_of)))
    if "request_options" in given and (options := http_options(work, given["request_options"])):
        work.add(edit.add_item(site.node, 'config={"http_options": ', options, "}"))
    keep_arguments(work, {prompt: "contents"}, *signature)


def rewrite_start_chat(work: Work) -> None:
    site, family = work.site, Value.used_at(work.site)
    signature = ("history", "enable_automatic_function_calling")
    given = known_arguments(site, *signature)
    if forms.is_idle_chat(site):
        work.add(edit.remove_statement(site.node))
        return
    kept: dict[ast.expr, str | None] = {}
    in_class = family.decide(forms.model_form) == "object" and not chat_forms.starts_natively(site)
    history = given.get("history")
    if history and chat_forms.starts_natively(site) and has_other_roles(work.project, history):
        turns: Code = [contents.contents_helper(), "(", history, ")"]
        work.add(edit.replace(site.node, helper(_WITH_HISTORY), "(", site.node, ", ", turns, ")"))
        history = None
    elif history:
        kept[history] = "history"
        if in_class and work.project.decide(is_mocked):
            written.check_first(work)
        else:
            contents.convert_contents(work, history, history=True)
    if in_class:
        if signature[1] in given:
            keep_arguments(work, kept, *signature)
        leave_for_rivals(work)
        return
    name, base = model_of(work, site)
    chat = Value.made_by(site)
    config: Code | None
    if chat.decide(chat_forms.chat_is_native):
        is_async = any(method_of(send).endswith("_async") for send in chat.calls(*forms.SENDS))
        work.add(edit.replace(callee(site), client(work.site), ".aio" * is_async, ".chats.create"))
        config = merged(work, [family], base, Config([]))
    else:
        work.add(edit.replace(callee(site), chat_class(work.project, client(work.site))))
        is_sibling = family.decide(forms.model_form) == "sibling"
        config = base.whole if is_sibling else as_dict(base.entries) if base.entries else None
        if history and any(origin.is_none for origin in work.project.origins(history)):
            work.wrap(history, "$x or []")
    work.add(edit.add_item(site.node, "model=", name, before=history))
    if config is not None:
        work.add(edit.add_item(site.node, "config=", config, before=history))
    keep_arguments(work, kept, *signature)


def rewrite_model_name(work: Work) -> None:
    site, family = work.site, Value.used_at(work.site)
    is_object = family.decide(forms.model_form) == "object"
    if is_object and site.member == "model_name" and work.project.decide(is_mocked):
        return
    if rivals(site) or site.receiver is None:
        raise Held("receiver_ambiguous")
    name = "$x.name" if is_object else "$x"
    work.add(
        edit.replace(
            site.node, fill(f'"models/" + {name}.removeprefix("models/")', x=site.receiver)
        )
    )
