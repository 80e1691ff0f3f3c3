"""What the requests of a model and the messages of a chat have in common."""

from __future__ import annotations

import ast
import re

from regraft.api import Code, Project, Site, Value, edit, is_pure, method_of
from regraft_gemini.failures.wording import check_request
from regraft_gemini.mocks import written
from regraft_gemini.model import forms
from regraft_gemini.model.constructors import read_model, sibling
from regraft_gemini.model.getters import can_go_first, getters
from regraft_gemini.results import streams
from regraft_gemini.results.stream_class import joiner, starter, stream_class
from regraft_gemini.settings.config import (
    Config,
    Entry,
    as_dict,
    as_object,
    read_config,
    times_out_once,
)
from regraft_gemini.settings.safety import BY_CATEGORY
from regraft_gemini.settings.spread import read_spread
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import rivals
from regraft_gemini.work import Held, Work, fill, keep_arguments

_RETRY = '''
{define} retry_overloaded{suffix}(request: $Any) -> $Any:
    """Repeat a request that is answered 503. The client's own retry would repeat timeouts too."""
    for seconds in (1, 2):
        try:
            return {wait}request()
        except $errors.ServerError as error:
            if error.code != 503:
                raise
            {wait}{sleep}(seconds)
    return {wait}request()
'''


def callee(site: Site) -> ast.Attribute:
    """`model.generate_content`, whether it is called here or handed to an executor."""
    node = site.producers[0].node if "." in (site.kind or "") else getattr(site.node, "func", None)
    if not isinstance(node, ast.Attribute):
        raise Held("usage_unmapped", "the method is reached by its name in a string")
    return node


def model_of(work: Work, call: Site) -> tuple[Code, Config]:
    """The name and configuration of the model on which a method is called."""
    family = Value.used_at(call)
    form = family.decide(forms.model_form)
    if form == "folded":
        return read_model(work, family.makers[0])
    if not forms.constructors(family) and call.resolved:
        work.warn("unseen_callers")
    receiver = forms.model_receiver(call)
    if form == "name" and getters(call, receiver) and can_go_first(call, receiver):
        name = work.project.fresh_name("model", receiver)
        name = name if name == "model" else work.project.fresh_name("model_name", receiver)
        work.add(edit.insert_before(receiver, f"{name} = ", receiver))
        return name, Config([])
    named = family.decide(forms.name_in_place) or receiver
    if form == "name":
        return named, Config([])
    if form == "object":
        return [receiver, ".name"], Config(
            [Entry(None, [receiver, ".config"])], [receiver, ".config"]
        )
    place = sibling(family, receiver)
    return named, Config([Entry(None, place)], place)


def merged(work: Work, models: list[Value], base: Config, extra: Config) -> Code | None:
    """A request's settings go over its model's, field by field and safety category by category."""
    if not extra.entries:
        return base.whole or (as_object(base.entries) if base.entries else None)
    if not base.entries:
        return extra.whole or as_object(extra.entries)
    made = [site for family in models for site in forms.constructors(family)]
    entries = [*base.entries, *extra.entries]
    own = next((e.value for e in extra.entries if e.key == "safety_settings"), None)
    if own and any(forms.may_set(site, "safety_settings") for site in made):
        first = next((e.value for e in base.entries if e.key == "safety_settings"), None)
        inherited = [base.entries[0].value, '.get("safety_settings") or []']
        both = fill(BY_CATEGORY, first=first or ["(", inherited, ")"], second=own)
        entries.append(Entry("safety_settings", both))
    return as_dict(entries) if base.entries[0].key is None else as_object(entries)


def pass_config(
    work: Work,
    given: dict[str, ast.expr],
    config: Code | None,
    keyword: str,
    kept: dict[ast.expr, str | None],
) -> None:
    """Keep the program's own argument in its place where it is the whole configuration."""
    own = given.get("generation_config")
    if own is not None and config is own:
        kept[own] = keyword
    elif config is not None:
        work.add(edit.add_item(work.site.node, f"{keyword}=", config))


def read_overrides(work: Work, given: dict[str, ast.expr]) -> Config:
    """The settings of one request."""
    config = read_config(work, {k: v for k, v in given.items() if k in forms.OVERRIDES})
    _, more = read_spread(work, work.site, *forms.OVERRIDES[:4])
    return Config([*config.entries, *more]) if more else config


def as_mapping(work: Work, extra: Config) -> Code | None:
    """For the methods of our classes, which merge dicts."""
    whole = extra.whole
    if isinstance(whole, ast.expr) and all(o.form != "old" for o in work.project.origins(whole)):
        return whole
    if len(extra.entries) == 1 and extra.entries[0].key is None:
        return extra.entries[0].value
    return as_dict(extra.entries) if extra.entries else None


def choose_method(work: Work, owner: Code, plain: str, streaming: str) -> None:
    """Call `owner.plain`, `owner.streaming`, or the one that `stream=flag` selects."""
    site = work.site
    flag, node = site.arguments().get("stream"), callee(site)
    if not forms.may_not_stream(site) or flag is None:
        name = streaming if forms.is_streamed(site) else plain
        if owner is not node.value:
            work.add(edit.replace(node, owner, f".{name}"))
        elif name != node.attr:
            work.add(edit.rename_member(node, name))
    elif method_of(site).endswith("_async") or not is_pure(work.project, flag) or site.via:
        raise Held("arguments_not_static", "`stream` is decided at run time", cause=flag)
    else:
        choice = f"$owner.{streaming} if $flag else $owner.{plain}"
        work.add(edit.replace(node, fill(choice, owner=owner, flag=flag)))


def finish_request(work: Work, given: dict[str, ast.expr], wrapped: bool = False) -> None:
    """Wrap the call in what its stream, unless that comes `wrapped`, or its timeout needs."""
    site, project = work.site, work.project
    is_async = method_of(site).endswith("_async")
    check_request(work.site, timed="request_options" in given)
    if is_async and project.decide(_pins_old_aiohttp):
        raise Held("aiohttp_too_old")
    new = _as_stream(site, given, wrapped)
    if times_out_once(project, given.get("request_options")):
        source = _RETRY.format(
            define="async def" if is_async else "def",
            suffix="_async" * is_async,
            wait="await " * is_async,
            sleep="${asyncio}.sleep" if is_async else "${time}.sleep",
        )
        new = [helper(source), "(lambda: ", new, ")"]
    if new is not site.node:
        if site.via or "." in (site.kind or ""):
            raise Held("usage_unmapped", "other code makes this call, so it cannot be wrapped")
        work.add(edit.replace(site.node, new))


def _as_stream(site: Site, given: dict[str, ast.expr], wrapped: bool) -> Code:
    project, call, replies = site.project, site.node, Value.result_of(site)
    is_async = method_of(site).endswith("_async")
    if replies.decide(streams.is_only_resolved):
        return [joiner(), "(list(", call, "))"]
    if wrapped or not replies.decide(streams.is_wrapped):
        return call
    stream = stream_class(project, is_async)
    if not forms.is_streamed(site):
        uses = (use for maker in (site, *site.consumers) for use in maker.consumers)
        if not any(use.op == "iterate" or use.member == "resolve" for use in uses):
            return call
        if is_async:
            raise Held("usage_unmapped", "the same code reads streamed and whole replies")
        return [stream, "([", call, "])"]
    if forms.may_not_stream(site):
        return [stream, "(", call, ", streamed=", given["stream"], ")"]
    if is_async:
        return [stream, "(", call, ").start()"]
    return [stream if replies.decide(streams.is_kept) else starter(), "(", call, ")"]


def leave_for_rivals(work: Work) -> None:
    """Another library's model takes this call too, so it must stay as it is written."""
    site = work.site
    if rivals(site) and work.edits:
        raise Held("receiver_ambiguous", cause=rivals(site)[0].node)


def call_our_class(
    work: Work, given: dict[str, ast.expr], extra: Config, first: str, signature: tuple[str, ...]
) -> None:
    """The methods of the model and chat classes take the old first argument and one flat dict."""
    site, method = work.site, method_of(work.site)
    mapping = as_mapping(work, extra)
    if (
        mapping is not given.get("generation_config")
        or site.arguments().mappings
        or given.keys() - {first, "generation_config"}
        or len(given) < len(site.arguments(signature).named)
    ):
        by_keyword = isinstance(site.node, ast.Call) and given[first] not in site.node.args
        kept: dict[ast.expr, str | None] = {given[first]: first if by_keyword else None}
        pass_config(work, given, mapping, "generation_config", kept)
        keep_arguments(work, kept, *signature)
    if forms.is_streamed(site):
        if site.via or "." in (site.kind or ""):
            raise Held("usage_unmapped", "a stream is requested through a bound method")
        choose_method(work, callee(site).value, method, forms.method_name(method, True))
    finish_request(work, given)
    leave_for_rivals(work)


def call_as_written(work: Work, given: dict[str, ast.expr]) -> None:
    """In a project with mocks, our classes take the old arguments and convert the contents."""
    site = work.site
    written.check_first(work)
    written.convert_settings(work, given)
    written.check_spread(work, *forms.OVERRIDES[:2])
    always_streams = forms.is_streamed(site) and not forms.may_not_stream(site)
    finish_request(work, given, wrapped=always_streams)
    leave_for_rivals(work)


def _pins_old_aiohttp(project: Project) -> bool:
    """The new SDK prefers aiohttp where it is installed, but does not ask for a version."""
    texts = project.other_files("requirements*.txt", "pyproject.toml", "Pipfile").values()
    pins = (pin for text in texts for pin in re.findall(r'aiohttp[ ="]*==\s*([\d.]*\d)', text))
    return any(tuple(map(int, pin.split("."))) < (3, 10, 11) for pin in pins)
