"""The dataclass for a model whose configuration travels. It has only the methods that are used."""

from __future__ import annotations

import ast

from regraft.api import Code, Helper, Project, Site, Value, joined, method_of, remembered
from regraft_gemini import mocking
from regraft_gemini.chat import chat_forms
from regraft_gemini.chat.chat_class import PINNED, chat_class, method_start
from regraft_gemini.index import calls_of, uses_of
from regraft_gemini.mocks import written
from regraft_gemini.model import forms
from regraft_gemini.names import CONSTRUCTORS
from regraft_gemini.syntax import rivals

_CLASS = '''
@${dataclasses.dataclass}(eq=False)
class GeminiModel:
    """A model's name, and the configuration that goes with each of its requests."""

    name: str
    config: dict[str, $Any] = ${dataclasses.field}(default_factory=dict)
'''
_CLASS_WITHOUT_CONFIG = '''
@${dataclasses.dataclass}(eq=False)
class GeminiModel:
    """A model that can be passed around, and that requests go through."""

    name: str
'''
_CLASS_WITH_KEYWORDS = '''
class GeminiModel:
    """A model's name, and the configuration that goes with each of its requests."""

    def __init__(self, model_name: str, **settings: $Any) -> None:
        self.name = model_name
        self.config = $settings(**settings)
'''
_MODEL_NAME = """
    @property
    def model_name(self) -> str:
        return "models/" + self.name.removeprefix("models/")
"""
_GENERATE = """
    {define} {name}(self, contents: $Any{parameter}) -> $Any:
{opening}{merge}        return {wait}{client}{aio}.models.{method}(
            model=self.name, contents={contents}{config}
        )
"""
_COUNT = """
    {define} {name}(self, contents: $Any) -> $Any:
        return {wait}{client}{aio}.models.count_tokens(model=self.name, contents=contents)
"""
_START = """
    def start_chat(self, history: $Any = None) -> $Any:
        return $chat(self.name, self.config, {history})
"""


def _untraced_calls(project: Project) -> list[Site]:
    made = uses_of(project, "model", "call")
    return [site for site in made if not any(maker.op == "call" for maker in site.producers)]


def model_class(project: Project, client: Code) -> Helper:
    return _model_class(project, tuple(joined([client])))


@remembered
def _model_class(project: Project, client: Code) -> Helper:
    """The same for every file, so that the core can write it once."""
    every = {id(family): family for family in map(Value.made_by, calls_of(project, *CONSTRUCTORS))}
    families = [family for family in every.values() if family.decide(forms.model_form) == "object"]
    requests = [call for family in families for call in forms.requests_of(family)]
    untraced = project.decide(_untraced_calls)
    starts_chats = any(method_of(call) == "start_chat" for call in (*requests, *untraced))
    requests = [
        c for c in requests if method_of(c) != "start_chat" or not chat_forms.starts_natively(c)
    ]
    # Receivers that cannot be traced may be objects of this class too.
    requests += untraced
    used = {(method_of(call), forms.is_streamed(call)) for call in requests}
    used |= {(method_of(c), False) for c in requests if forms.may_not_stream(c)}
    used |= {(s.member or "", False) for f in families for s in f.uses if s.op in ("read", "write")}
    unseen = any(
        site.op == "escape" and site.member == "return"
        for family in families
        for site in family.uses
    )
    used |= {("generate_content", False)} if unseen else set()
    pinned = any(map(forms.is_pinned, families))
    overridden = unseen or any(map(forms.has_overrides, requests))
    merges_safety = any(forms.may_set(call, "safety_settings") for call in requests) and any(
        forms.may_set(site, "safety_settings")
        for family in families
        for site in forms.constructors(family)
    )

    made = [site for family in families for site in forms.constructors(family)]
    as_written = project.decide(mocking.is_mocked)
    keywords = as_written and any(getattr(site.node, "keywords", ()) for site in made)
    has_config = as_written or starts_chats or any(map(forms.is_configured, made))
    source = _CLASS_WITH_KEYWORDS if keywords else _CLASS if has_config else _CLASS_WITHOUT_CONFIG
    source += PINNED * pinned
    if as_written:
        is_named = any(method.endswith("model_name") for method, _ in used)
        source = source.replace("GeminiModel", mocking.own_name(project, mocking.MODEL))
        source += _MODEL_NAME * (
            is_named
            or any(
                not isinstance(node, (ast.keyword, ast.Name, ast.arg))
                for node in mocking.tests_naming(project, "model_name")
            )
        )
        used |= {(method, False) for method, _ in used}
    unconverted = [
        call
        for call in requests
        if as_written or (method_of(call) in forms.GENERATES and rivals(call))
    ]
    chat: Code = ""
    for method, streamed in sorted(used):
        is_async = method.endswith("_async")
        converts = written.converts(unconverted, method)
        if method == "start_chat":
            source += _START.format(history="$convert(history)" if converts else "history or []")
            chat = chat_class(project, client)
        elif method in forms.MODEL_METHODS:
            start = method_start(requests, method, streamed, overridden, merges_safety, as_written)
            if has_config:
                start["config"] = f", config={start['config']}"
            else:
                start |= {"merge": "", "config": ", config=generation_config" * overridden}
            source += (_GENERATE if method in forms.GENERATES else _COUNT).format(
                define="async def" if is_async else "def",
                name=forms.method_name(method, streamed),
                **start,
                wait="await " * is_async,
                client="self.client" if pinned else "$client",
                aio=".aio" * is_async,
                method="generate_content" + "_stream" * streamed,
                contents="$convert(contents)" if converts else "contents",
            )
    return written.class_helper(project, source, client=client, chat=chat)
