"""A stream that is more than one loop, and the errors of a blocked reply."""

import itertools
from typing import Any

from google.genai import types

Blocked: type[Exception]
Stopped: type[Exception]
RESOLVES: bool
READS_THE_WHOLE: bool
LAST_WILL_DO: bool
MAY_NOT_STREAM: bool


class BlockedPromptException(Exception):
    """The service refused the prompt."""


class StopCandidateException(Exception):
    """The service cut the reply off."""


def require_finished(response: types.GenerateContentResponse) -> types.GenerateContentResponse:
    """A chat's reply. Raises if the prompt was blocked or the reply cut off."""
    if not response.candidates:
        raise Blocked(response.prompt_feedback)
    if response.candidates[0].finish_reason not in (None, "STOP", "MAX_TOKENS"):
        raise Stopped(response.candidates[0])
    return response


def join_chunks(chunks: list[types.GenerateContentResponse]) -> types.GenerateContentResponse:
    """The chunks of a streamed reply as one response."""
    parts: list[Any] = []
    for part in (part for chunk in chunks for part in chunk.parts or []):
        if parts and parts[-1].text is not None and part.text is not None:
            part = types.Part(text=parts.pop().text + part.text)
        parts.append(part)
    whole = chunks[-1].model_copy(deep=True)
    whole.prompt_feedback = chunks[0].prompt_feedback
    if whole.candidates:
        whole.candidates[0].content = types.Content(role="model", parts=parts)
    return whole


def start_stream(chunks: Any) -> Any:
    """Send the request now. Otherwise it would go, and fail, in the loop that reads it."""
    return itertools.chain([next(chunks)], chunks)


def stream_message(chat: Any, message: Any, **options: Any) -> Any:
    """Stream a reply, and keep it in the history as one turn, not one for each chunk."""
    history, text = chat.get_history(curated=True), ""
    turns = [*history, types.UserContent(message)]
    for chunk in chat.send_message_stream(message, **options):
        text += chunk.text or ""
        yield chunk
    if text:
        history[:] = [*turns, types.ModelContent(text)]


async def one_chunk(reply: Any) -> Any:
    yield reply


class GeminiStream:
    """A streamed reply that is requested at once, and keeps the chunks that it has read."""

    def __init__(self, chunks: Any) -> None:
        if MAY_NOT_STREAM:
            chunks = [chunks] if hasattr(chunks, "candidates") else chunks  # A whole reply.
        self.rest = iter(chunks)
        self.seen = [next(self.rest)]

    def __iter__(self) -> Any:
        if self.seen[0].prompt_feedback and not self.seen[0].candidates:
            raise Blocked(self.seen[0].prompt_feedback)
        yield from self.seen.copy()
        for chunk in self.rest:
            self.seen.append(chunk)
            yield chunk

    if RESOLVES:

        def resolve(self) -> None:
            self.seen += self.rest

    if READS_THE_WHOLE:

        def __getattr__(self, name: str) -> Any:
            return getattr(self.seen[-1] if LAST_WILL_DO else join_chunks(self.seen), name)


class AsyncGeminiStream:
    """A streamed reply that is requested when awaited, and keeps the chunks that it has read."""

    def __init__(self, request: Any) -> None:
        self.rest: Any = request
        self.seen: list[Any] = []

    async def start(self) -> Any:
        if not hasattr(self.rest, "__anext__"):
            self.rest = await self.rest
        if MAY_NOT_STREAM:
            self.rest = one_chunk(self.rest) if hasattr(self.rest, "candidates") else self.rest
        self.seen.append(await self.rest.__anext__())
        return self

    async def __aiter__(self) -> Any:
        if self.seen[0].prompt_feedback and not self.seen[0].candidates:
            raise Blocked(self.seen[0].prompt_feedback)
        for chunk in self.seen.copy():
            yield chunk
        async for chunk in self.rest:
            self.seen.append(chunk)
            yield chunk

    if RESOLVES:

        async def resolve(self) -> None:
            self.seen += [chunk async for chunk in self.rest]

    if READS_THE_WHOLE:

        def __getattr__(self, name: str) -> Any:
            return getattr(self.seen[-1] if LAST_WILL_DO else join_chunks(self.seen), name)
