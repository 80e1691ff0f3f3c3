"""The dataclass for a model whose configuration travels. It has only the methods that are used."""

from __future__ import annotations

from regraft.api import Code, Helper, Project
from regraft_gemini import chat_forms, forms
from regraft_gemini.chat_class import PINNED, chat_class, merge_lines
from regraft_gemini.families import Family, made_by, method_of
from regraft_gemini.names import CONSTRUCTORS, calls
from regraft_gemini.snippets import helper
from regraft_gemini.work import Work

_CLASS = '''
@${dataclasses.dataclass}(eq=False)
class GeminiModel:
    """A model's name, and the configuration that goes with each of its requests."""

    name: str
    config: dict[str, $Any] = ${dataclasses.field}(default_factory=dict)
'''
_GENERATE = """
    {define} {name}(self, contents: $Any{parameter}) -> $Any:
{merge}        return {wait}{client}{aio}.models.{method}(
            model=self.name, contents=contents, config={config}
        )
"""
_COUNT = """
    {define} {name}(self, contents: $Any) -> $Any:
        return {wait}{client}{aio}.models.count_tokens(model=self.name, contents=contents)
"""
_START = """
    def start_chat(self, history: $Any = None) -> $Any:
        return $chat(self.name, self.config, history or [])
"""


def object_families(project: Project) -> list[Family]:
    made = [made_by(site) for site in project.sites if calls(site, *CONSTRUCTORS)]
    return [family for family in made if family.decide(forms.model_form) == "object"]


def method_name(method: str, streamed: bool) -> str:
    """`generate_content_async` with a stream is `generate_content_stream_async`."""
    base = method.removesuffix("_async")
    return base + "_stream" * streamed + method[len(base) :]


def model_class(work: Work, client: Code) -> Helper:
    project, near = work.project, work.site.node
    families = [
        family
        for family in project.decide(object_families)
        if any(site.path == work.site.path for site in forms.constructors(family))
    ]
    requests = [call for family in families for call in forms.requests_of(family)]
    requests = [
        c for c in requests if method_of(c) != "start_chat" or not chat_forms.starts_natively(c)
    ]
    # Receivers that cannot be traced may be objects of this class too.
    untraced = (s for s in project.sites if s.kind == "model" and s.op == "call")
    requests += [s for s in untraced if not any(maker.op == "call" for maker in s.producers)]
    used = {(method_of(call), forms.is_streamed(call)) for call in requests}
    used |= {(method_of(c), False) for c in requests if forms.may_not_stream(c)}
    used |= {(s.member or "", False) for f in families for s in f.uses if s.op == "read"}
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

    source = _CLASS + PINNED * pinned
    chat: Code = ""
    for method, streamed in sorted(used):
        is_async = method.endswith("_async")
        template = _GENERATE if method in forms.GENERATES else _COUNT
        if method == "start_chat":
            source += _START
            chat = chat_class(work, client)
        elif method in forms.MODEL_METHODS:
            source += template.format(
                define="async def" if is_async else "def",
                name=method_name(method, streamed),
                parameter=", generation_config: $Any = None" * overridden,
                merge=merge_lines(merges_safety) * overridden,
                wait="await " * is_async,
                client="self.client" if pinned else "$client",
                aio=".aio" * is_async,
                method="generate_content" + "_stream" * streamed,
                config="config" if overridden else "self.config",
            )
    return helper(project, near, source, client=client, chat=chat)
