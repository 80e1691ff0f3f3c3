"""Helpers for a stream that is more than one loop, and the errors of a blocked reply."""

from __future__ import annotations

from regraft.api import Code, Helper, Programs, Project, Site, remembered
from regraft_gemini.index import naming, uses_of
from regraft_gemini.model.forms import is_streamed, may_not_stream
from regraft_gemini.names import STOPS
from regraft_gemini.snippets import helper
from regraft_gemini.work import Held

_JOIN = '''
def join_chunks(chunks: list[$types.GenerateContentResponse]) -> $types.GenerateContentResponse:
    """The chunks of a streamed reply as one response."""
    parts: list[$Any] = []
    for part in (part for chunk in chunks for part in chunk.parts or []):
        if parts and parts[-1].text is not None and part.text is not None:
            part = $types.Part(text=parts.pop().text + part.text)
        parts.append(part)
    whole = chunks[-1].model_copy(deep=True)
    whole.prompt_feedback = chunks[0].prompt_feedback
    if whole.candidates:
        whole.candidates[0].content = $types.Content(role="model", parts=parts)
    return whole
'''
_STREAM = '''
class GeminiStream:
    """A streamed reply that is requested at once, and keeps the chunks that it has read."""

    def __init__(self, chunks: $Any) -> None:
        self.rest = iter(chunks)
        self.seen = [next(self.rest)]

    def __iter__(self) -> $Any:
        if self.seen[0].prompt_feedback and not self.seen[0].candidates:
            raise $blocked(self.seen[0].prompt_feedback)
        yield from self.seen.copy()
        for chunk in self.rest:
            self.seen.append(chunk)
            yield chunk
'''
_RESOLVE = """
    def resolve(self) -> None:
        self.seen += self.rest
"""
_WHOLE = """
    def __getattr__(self, name: str) -> $Any:
        return getattr(REPLY, name)
"""
_STARTED = '''
def start_stream(chunks: $Any) -> $Any:
    """Send the request now. Otherwise it would go, and fail, in the loop that reads it."""
    return ${itertools}.chain([next(chunks)], chunks)
'''
_ASYNC_STREAM = '''
class AsyncGeminiStream:
    """A streamed reply that is requested when awaited, and keeps the chunks that it has read."""

    def __init__(self, request: $Any) -> None:
        self.rest = request
        self.seen: list[$Any] = []

    async def start(self) -> $Any:
        if not hasattr(self.rest, "__anext__"):
            self.rest = await self.rest
        self.seen.append(await self.rest.__anext__())
        return self

    async def __aiter__(self) -> $Any:
        if self.seen[0].prompt_feedback and not self.seen[0].candidates:
            raise $blocked(self.seen[0].prompt_feedback)
        for chunk in self.seen.copy():
            yield chunk
        async for chunk in self.rest:
            self.seen.append(chunk)
            yield chunk
'''
_ASYNC_RESOLVE = """
    async def resolve(self) -> None:
        self.seen += [chunk async for chunk in self.rest]
"""
_MEANINGS = ("The service refused the prompt.", "The service cut the reply off.")


def joiner() -> Helper:
    return helper(_JOIN)


def starter() -> Helper:
    return helper(_STARTED)


@remembered
def stream_class(project: Project, is_async: bool) -> Helper:
    source = _ASYNC_STREAM if is_async else _STREAM
    if not is_async and project.decide(_some_may_not_stream):
        source = source.replace("chunks: $Any)", "chunks: $Any, streamed: bool = True)")
        source = source.replace("iter(chunks)", "iter(chunks if streamed else [chunks])")
    uses = uses_of(project, "response", "read", "call", "probe", "escape")
    members = {use.member for use in uses if any(map(_may_stream, use.producers))}
    if "resolve" in members:
        source += _ASYNC_RESOLVE if is_async else _RESOLVE
    if members := members - {"resolve"}:
        last_will_do = members <= {"usage_metadata", "model_version"}
        source += _WHOLE.replace("REPLY", "self.seen[-1]" if last_will_do else "$join(self.seen)")
    return helper(source, join=joiner(), blocked=stop_error(project, STOPS[0]))


def _may_stream(maker: Site) -> bool:
    calls = maker.producers if maker.op == "await" else [maker]
    return any(call.op == "call" and is_streamed(call) for call in calls)


def _some_may_not_stream(project: Project) -> bool:
    return any(site.op == "call" and may_not_stream(site) for site in project.sites)


def _home_of_stops(project: Project) -> str | None:
    catching = {site.path for site in naming(project, *STOPS)}
    raising = {
        site.path
        for site in project.sites
        if site.op == "call" and (site.member == "start_chat" or "stream" in site.arguments().named)
    }
    return project.decide(Programs).home(catching | raising)


def stop_error(project: Project, name: str) -> Code:
    """The class keeps its old name where the program catches it, and is defined just once."""
    if not naming(project, name):
        return "RuntimeError"
    home = project.decide(_home_of_stops)
    if home is None:
        raise Held("client_has_no_home", f"no module can define `{name}` for all that use it")
    source = f'class {name}(Exception):\n    """{_MEANINGS[STOPS.index(name)]}"""'
    return helper(source, home=project.module(home))
