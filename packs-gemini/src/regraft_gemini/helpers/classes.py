"""A model and a chat that take the old calls. Each gets only the methods that a project uses."""

import functools
from typing import Any

from google import genai
from google.genai import types

own_client: genai.Client
models: Any
request_config: Any
stream_turn: Any
Chat: Any
Stream: Any
gemini_config: Any
gemini_contents: Any
join_chunks: Any
Blocked: type[Exception]
Stopped: type[Exception]

FLATTENS: bool
KEEPS_LAST: bool
CONVERTS: bool
REFUSES_EMPTY: bool
MERGES: bool
MERGES_SAFETY: bool
STREAMS: bool
ONLY_STREAMS: bool
ONLY_TEXT: bool
WRAPS: bool
WAITS: bool


class GeminiModel:
    """A model's name, and the configuration that goes with each of its requests."""

    def __init__(self, model_name: str, **config: Any) -> None:
        self.name = model_name
        self.config = gemini_config(**config) if FLATTENS else config


class GeminiChat:
    """A conversation that keeps one turn for each message and each reply."""

    def __init__(self, model: str, config: Any = None, history: Any = None) -> None:
        self.model = model
        self.config = dict(config or {})
        self.history = [types.Content.model_validate(turn) for turn in history or []]
        if KEEPS_LAST:
            self.last: Any = None


class Methods(GeminiModel, GeminiChat):
    @functools.cached_property
    def client(self) -> genai.Client:
        """The client of the first request, whatever key is set later."""
        return own_client

    @property
    def model_name(self) -> str:
        return "models/" + self.name.removeprefix("models/")

    async def count_tokens(self, contents: Any) -> Any:
        return await models.count_tokens(model=self.name, contents=contents)

    async def generate_content(
        self, contents: Any, generation_config: Any = None, stream: bool = False, **settings: Any
    ) -> Any:
        if REFUSES_EMPTY:
            if not contents:
                raise TypeError("The prompt is empty.")
        if CONVERTS:
            contents = gemini_contents(contents)
        if MERGES:
            config = {**self.config, **gemini_config(**settings)}
        if MERGES_SAFETY:
            safety = [s for c in (self.config, config) for s in c.get("safety_settings") or []]
            config["safety_settings"] = list({dict(s)["category"]: s for s in safety}.values())
        if STREAMS:
            service = models
            send = service.generate_content_stream if stream else service.generate_content
            if WRAPS:
                reply = await send(model=self.name, contents=contents, config=request_config)
                if stream:
                    return await Stream(reply).start() if WAITS else Stream(reply)
                return reply
            else:
                return await send(model=self.name, contents=contents, config=request_config)
        else:
            return await models.generate_content(
                model=self.name, contents=contents, config=request_config
            )

    def start_chat(self, history: Any = None) -> Any:
        return Chat(self.name, self.config, gemini_contents(history) if CONVERTS else history)

    async def send_message(self, content: Any, stream: bool = False, **settings: Any) -> Any:
        if REFUSES_EMPTY:
            if not content:
                raise ValueError("The prompt is empty.")
        turn = gemini_contents(content)[0] if CONVERTS else types.UserContent(content)
        if MERGES:
            config = {**self.config, **gemini_config(**settings)}
        if MERGES_SAFETY:
            safety = [s for c in (self.config, config) for s in c.get("safety_settings") or []]
            config["safety_settings"] = list({dict(s)["category"]: s for s in safety}.values())
        if ONLY_STREAMS:
            return stream_turn(turn, request_config)
        else:
            if stream:
                if WRAPS:
                    chunks = stream_turn(turn, request_config)
                    return await Stream(chunks).start() if WAITS else Stream(chunks)
                else:
                    return stream_turn(turn, request_config)
            response = await models.generate_content(
                model=self.model, contents=[*self.history, turn], config=request_config
            )
            if not response.candidates:
                raise Blocked(response.prompt_feedback)
            if response.candidates[0].finish_reason not in (None, "STOP", "MAX_TOKENS"):
                raise Stopped(response.candidates[0])
            self.history += [turn, types.Content(role="model", parts=response.parts)]
            if KEEPS_LAST:
                self.last = response
            return response

    async def _stream(self, turn: types.Content, config: Any) -> Any:
        turns = [*self.history, turn]
        chunks: list[Any] = []
        async for chunk in await models.generate_content_stream(
            model=self.model, contents=turns, config=config
        ):
            if not chunks and chunk.prompt_feedback and not chunk.candidates:
                raise Blocked(chunk.prompt_feedback)
            chunks.append(chunk.text or "" if ONLY_TEXT else chunk)
            if ONLY_TEXT:
                self.history[:] = [*turns, types.ModelContent("".join(chunks))]
            else:
                reply = join_chunks(chunks)
                self.history[:] = [*turns, types.Content(role="model", parts=reply.parts)]
            if KEEPS_LAST:
                self.last = reply
            yield chunk

    def rewind(self) -> tuple[types.Content, types.Content]:
        return self.history.pop(-2), self.history.pop()
