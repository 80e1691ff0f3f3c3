"""The dataclass for a chat that the new SDK's own cannot stand in for.

That one needs a key when it starts, keeps one turn for each chunk of a stream, is either
synchronous or asynchronous, and forgets its last reply.
"""

from __future__ import annotations

import ast

from regraft.api import Code, Helper, Project, Site, Value, joined, method_of, remembered
from regraft_gemini import mocking
from regraft_gemini.chat import chat_forms
from regraft_gemini.mocks import written
from regraft_gemini.model import forms
from regraft_gemini.names import STOPS
from regraft_gemini.prompts.contents import is_always_converted
from regraft_gemini.results.stream_class import joiner, stop_error
from regraft_gemini.rules.keys import keys_of

_CLASS = '''
@${dataclasses.dataclass}(eq=False)
class GeminiChat:
    """A conversation that keeps one turn for each message and each reply."""

    model: str
    config: dict[str, $Any] = ${dataclasses.field}(default_factory=dict)
    history: list[$Any] = ${dataclasses.field}(default_factory=list)
'''
_OWN_TURNS = """
    def __post_init__(self) -> None:
        self.history = [$types.Content.model_validate(turn) for turn in self.history]
"""
PINNED = '''
    @${functools}.cached_property
    def client(self) -> $genai.Client:
        """The client of the first request, whatever key is set later."""
        return $client
'''
_SEND = """
    {define} {name}(self, content: $Any{parameter}) -> $Any:
{opening}        turn = {turn}
{merge}        response = {wait}{client}{aio}.models.generate_content(
            model=self.model, contents=[*self.history, turn], config={config}
        )
        self._record(turn, response)
        return response
"""
_STREAM = """
    {define} {name}(self, content: $Any{parameter}) -> $Any:
        turns, chunks = [*self.history, {turn}], []
{merge}        {each} chunk in {wait}{client}{aio}.models.generate_content_stream(
            model=self.model, contents=turns, config={config}
        ):
            if not chunks and chunk.prompt_feedback and not chunk.candidates:
                raise $blocked(chunk.prompt_feedback)
            chunks.append(chunk)
            {reply} = $join(chunks)
            self.history[:] = [*turns, $types.Content(role="model", parts={reply}.parts)]
            yield chunk
"""
_REWIND = """
    def rewind(self) -> tuple[$types.Content, $types.Content]:
        return self.history.pop(-2), self.history.pop()
"""
_RECORD = """
    def _record(self, turn: $types.Content, response: $types.GenerateContentResponse) -> None:
        if not response.candidates:
            raise $blocked(response.prompt_feedback)
        reply = response.candidates[0]
        if reply.finish_reason not in (None, "STOP", "MAX_TOKENS"):
            raise $stopped(reply)
        self.history += [turn, $types.Content(role="model", parts=response.parts)]
"""


_BY_CATEGORY = """\
        safety = [s for given in (self.config, config) for s in given.get("safety_settings") or []]
        config["safety_settings"] = list({dict(s)["category"]: s for s in safety}.values())
"""


def method_start(
    requests: list[Site],
    method: str,
    streamed: bool,
    overridden: bool,
    merges_safety: bool,
    as_written: bool,
) -> dict[str, str]:
    """The parts of a request's template that depend on what its calls pass."""
    flag, opening = "", ""
    parameter, extra = ", generation_config: $Any = None", "(generation_config or {})"
    if as_written:
        parameter, extra = ", **settings: $Any", "$settings(**settings)"
        flag, opening = ("", "") if streamed else written.opening(requests, method, overridden)
    merge = f"        config = {{**self.config, **{extra}}}\n" + _BY_CATEGORY * merges_safety
    return {
        "parameter": flag + parameter * overridden,
        "opening": opening,
        "merge": merge * overridden,
        "config": "config" if overridden else "self.config",
    }


@remembered
def _helper_chats(project: Project) -> list[Value]:
    starts = (s for s in project.sites if s.op == "call" and method_of(s) == "start_chat")
    return [Value.made_by(start) for start in starts if not chat_forms.starts_natively(start)]


def _shares_history(start: Site) -> bool:
    """Whether a chat can be given the program's own list, or turns that are still dicts."""
    if any(use.op == "escape" for use in Value.used_at(start).uses):
        return True
    history = written.first_argument(start)
    if history is None or ast.unparse(history) == "[]":
        return False
    return not is_always_converted(start.project, history)


def chat_class(project: Project, client: Code) -> Helper:
    return _chat_class(project, tuple(joined([client])))


@remembered
def _chat_class(project: Project, client: Code) -> Helper:
    """The same for every file, so that the core can write it once."""
    families = _helper_chats(project)
    uses = [site for family in families for site in family.uses]
    sends = [send for family in families for send in family.calls(*forms.SENDS)]
    used = {(method_of(send), forms.is_streamed(send)) for send in sends}
    used |= {(method_of(send), False) for send in sends if forms.may_not_stream(send)}
    used |= {(s.member or "", False) for s in uses if s.op == "read" and s.member in forms.SENDS}
    unseen = any(site.op == "escape" for site in uses)
    used |= {("send_message", False)} if unseen else set()
    overridden = unseen or any(map(forms.has_overrides, sends))
    merges_safety = any(forms.may_set(send, "safety_settings") for send in sends)
    keeps_last = any(site.member == "last" for site in uses)
    pinned = any(keys_of(project).changes(send.path) for send in sends)

    as_written = project.decide(mocking.is_mocked)
    starts = [start for family in families for start in chat_forms.chat_starts(family)]
    copies = as_written or any(map(_shares_history, starts))
    source = _CLASS + "    last: $Any = None\n" * keeps_last + _OWN_TURNS * copies + PINNED * pinned
    used |= {(method, False) for method, _ in used if as_written}
    for method, streamed in sorted(used):
        is_async = method.endswith("_async")
        converts = as_written and written.converts(sends, method)
        source += (_STREAM if streamed else _SEND).format(
            define="async def" if is_async else "def",
            name=forms.method_name(method, streamed),
            **method_start(sends, method, streamed, overridden, merges_safety, as_written),
            turn="$convert(content)[0]" if converts else "$types.UserContent(content)",
            reply="self.last" if keeps_last else "reply",
            each="async for" if is_async else "for",
            wait="await " * is_async,
            client="self.client" if pinned else "$client",
            aio=".aio" * is_async,
        )
    source += _REWIND * any(site.member == "rewind" for site in uses)
    if any(not streamed for _, streamed in used):
        source += _RECORD + "        self.last = response\n" * keeps_last
    blocked, stopped = (stop_error(project, name) for name in STOPS)
    return written.class_helper(
        project,
        source,
        client=client,
        join=joiner(),
        blocked=blocked,
        stopped=stopped,
    )
