"""`generate_content` and `count_tokens`, and what they have in common with a chat's messages."""

from __future__ import annotations

import ast
from collections.abc import Mapping

from regraft.api import (
    Code,
    Hold,
    Site,
    Value,
    edit,
    is_pinned,
    is_pure,
    keep_arguments,
    known_arguments,
    rule,
)
from regraft_gemini.names import COUNTS, GENERATES, signature
from regraft_gemini.rules import forms, mocking, streams
from regraft_gemini.rules.asked import (
    SETTINGS,
    given_to,
    is_async,
    is_streamed,
    leave_for_rivals,
    may_not_stream,
    may_set,
    rivals,
)
from regraft_gemini.rules.classes import converts_inside
from regraft_gemini.rules.client import models_of
from regraft_gemini.rules.config import (
    Config,
    Entry,
    as_dict,
    as_object,
    read_config,
    read_spread,
    request_options,
)
from regraft_gemini.rules.contents import (
    Conversion,
    empty_error,
    first_argument,
    forwarded_prompts,
    leave_as_it_is,
    refuse_empty,
)
from regraft_gemini.rules.errors import check_transport
from regraft_gemini.rules.models import keep_settings_in_place, model_of
from regraft_gemini.rules.wording import check_request
from regraft_gemini.rules.writing import fill, put_first

_BY_CATEGORY = 'list({dict(s)["category"]: s for s in [*$first, *$second]}.values())'


@rule("generate", call=[f"model.{name}" for name in GENERATES])
def generate(site: Site) -> None:
    model = Value.used_at(site)
    is_ours = forms.form(model) == "object"
    if is_ours and site.via and site.arguments(signature(site)).extra:
        return  # `pool.map(model.generate_content, prompts)`: our class takes the same call.
    given = arguments_of_request(site)
    if is_ours:
        call_our_class(site, given)
        return
    convert_prompt(site)
    own = read_own_settings(site, given)
    name, base = model_of(site, site)
    choose_method(site, models_of(site), "generate_content")
    put_first(site, given, "model=", name)
    config = merged(forms.constructors(model), base, own)
    pass_arguments(site, {given["contents"]: "contents"}, config)
    finish_request(site)


@rule("tokens", call=[f"model.{name}" for name in COUNTS])
def count(site: Site) -> None:
    model, given = Value.used_at(site), known_arguments(site, *signature(site))
    sources = (site, *forms.constructors(model))
    counted = ("system_instruction", "tools", "cached_content")
    if "contents" not in given or any(may_set(call, name) for call in sources for name in counted):
        raise Hold("count_includes_configuration")
    if not (rivals(site) or forms.may_be_a_mock(model)) and (error := empty_error(site)):
        refuse_empty(site, given["contents"], error)
    Conversion.of_call(site).give_to(site)
    if forms.form(model) != "object":
        name = model_of(site, site)[0]
        site.add(edit.replace(callee(site), models_of(site), ".count_tokens"))
        put_first(site, given, "model=", name)
        options = request_options(site, given)
        pass_arguments(site, {given["contents"]: "contents"}, as_dict(options) if options else None)
    elif "request_options" in given:
        raise Hold("request_options_unsupported")
    elif len(given) > 1:
        pass_arguments(site, {given["contents"]: "contents"}, None)
    leave_for_rivals(site)


@rule(call=("model*", "chat*"), also=True)
def awaited_by_mistake(site: Site) -> None:
    is_whole = site.makes in ("response", "token_count") and not site.via
    if is_whole and isinstance(site.parent, ast.Await):
        site.warn("awaits_synchronous_call")


def arguments_of_request(site: Site) -> dict[str, ast.expr]:
    if (prompts := forwarded_prompts(site)) is not None:
        for prompt in prompts:
            leave_as_it_is(site, prompt.node)
        return {}
    given = known_arguments(site, *signature(site), spread=True)
    if not may_set(site, signature(site)[0]):
        raise Hold("arguments_not_static")
    return given


def callee(site: Site) -> ast.Attribute:
    """`model.generate_content`, whether it is called here or handed to an executor."""
    node = getattr(site.node, "func", None) if site.member else site.producers[0].node
    if not isinstance(node, ast.Attribute):
        raise Hold("usage_unmapped", "the method is reached by its name in a string")
    return node


def convert_prompt(site: Site) -> None:
    if (prompt := first_argument(site)) and not rivals(site) and (error := empty_error(site)):
        refuse_empty(site, prompt, error)
    Conversion.of_call(site).give_to(site)


def call_our_class(site: Site, given: Mapping[str, ast.expr]) -> None:
    """Its methods take the old arguments, each in the form that the new SDK needs."""
    is_mocked = site.project.decide(mocking.is_mocked)
    if converts_inside(site):
        leave_as_it_is(site, first_argument(site))
    else:
        convert_prompt(site)
    keep_settings_in_place(site, given, *SETTINGS[: 2 if is_mocked else 4])
    finish_request(site, is_mocked and is_streamed(site) and not may_not_stream(site))
    leave_for_rivals(site)


def read_own_settings(site: Site, given: Mapping[str, ast.expr]) -> Config:
    config, more = read_config(site, given), read_spread(site, site, *SETTINGS[:4])[1]
    return Config([*config.entries, *more]) if more else config


def merged(constructors: list[Site], base: Config, own: Config) -> Code | None:
    """A request's settings go over its model's, field by field and safety category by category."""
    if not (base.entries and own.entries):
        entries, whole = own if own.entries else base
        return whole or (as_object(entries) if entries else None)
    entries = [*base.entries, *own.entries]
    first, second = (dict(config.entries).get("safety_settings") for config in (base, own))
    if second and any(may_set(site, "safety_settings") for site in constructors):
        first = first or ["(", base.entries[0].value, '.get("safety_settings") or [])']
        entries.append(Entry("safety_settings", fill(_BY_CATEGORY, first=first, second=second)))
    return as_dict(entries) if base.entries[0].key is None else as_object(entries)


def pass_arguments(site: Site, kept: dict[ast.expr, str | None], config: Code | None) -> None:
    """Keep the program's own argument in its place where it is the whole configuration."""
    if isinstance(config, ast.expr) and config is given_to(site).get("generation_config"):
        kept = {**kept, config: "config"}
    elif config is not None:
        site.add(edit.add_item(site.node, "config=", config))
    keep_arguments(site, kept, *signature(site))


def choose_method(site: Site, owner: Code, method: str) -> None:
    """Call the method, its twin for streams, or the one that `stream=flag` selects."""
    flag, node = site.arguments().get("stream"), callee(site)
    name = method + "_stream" * is_streamed(site)
    if flag and may_not_stream(site):
        if not is_pure(site.project, flag) or site.via:
            raise Hold("arguments_not_static", "`stream` is decided at run time", cause=flag)
        choice = f"$owner.{name} if $flag else $owner.{method}"
        site.add(edit.replace(node, fill(choice, owner=owner, flag=flag)))
    elif owner is not node.value:
        site.add(edit.replace(node, owner, f".{name}"))
    elif name != node.attr:
        site.add(edit.rename_member(node, name))


def finish_request(site: Site, is_wrapped_inside: bool = False) -> None:
    check_transport(site)
    check_request(site, timed=may_set(site, "request_options"))
    # The new SDK prefers aiohttp where it is installed, but does not ask for a version.
    if is_async(site) and is_pinned(site.project, "aiohttp", "<3.10.11"):
        raise Hold("aiohttp_too_old")
    streams.wrap_request(site, is_wrapped_inside)
