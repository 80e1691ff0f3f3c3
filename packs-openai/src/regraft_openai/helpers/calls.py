"""For keywords, classes and settings whose names show only when the program runs."""
# ruff: noqa: UP035, B905, C419  (A project may run on Python 3.8, and each `pop` must run.)

import inspect
from functools import lru_cache
from operator import attrgetter
from typing import Any, Callable

import openai

ENGINE: bool
TIMEOUT: bool
OTHERS: bool
IN_CLIENT: bool
as_record: Any
client: openai.OpenAI
async_client: openai.AsyncOpenAI


def call_openai(method: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
    """Call `method` with keywords that may be named as openai 0.x named them."""
    if ENGINE:
        if engine := keywords.pop("engine", keywords.pop("deployment_id", None)):
            keywords["model"] = engine
    if TIMEOUT:
        keywords.pop("timeout", None)  # It only limited how long to wait for a model to load.
        if timeout := keywords.pop("request_timeout", None):
            keywords["timeout"] = timeout
    if OTHERS:
        headers = dict(keywords.pop("headers", None) or {})
        if request_id := keywords.pop("request_id", None):
            headers["X-Request-Id"] = request_id
        if IN_CLIENT:
            for name in ("api_key", "api_base", "api_type", "api_version", "organization"):
                keywords.pop(name, None)  # The client has them.
        else:
            if key := keywords.pop("api_key", None):
                headers["Authorization"] = f"Bearer {key}"
            if organization := keywords.pop("organization", None):
                headers["OpenAI-Organization"] = organization
            if any([keywords.pop(name, None) for name in ("api_base", "api_type", "api_version")]):
                raise TypeError("another endpoint needs a client of its own")
        if headers:
            keywords["extra_headers"] = headers
        known = inspect.signature(method).parameters
        if "extra_body" in known and (unknown := [name for name in keywords if name not in known]):
            keywords["extra_body"] = {name: keywords.pop(name) for name in unknown}
    return method(*args, **keywords)


@lru_cache  # One object for each resource, so that two can be compared.
class OpenAIResource:
    """Takes and returns what a class such as `ChatCompletion` did in openai 0.x."""

    def __init__(self, method: str) -> None:
        self.method_of = attrgetter(method)

    def create(self, *args: Any, **keywords: Any) -> Any:
        keywords.update(zip(("input", "model"), args))  # Only moderation took any by position.
        return as_record(call_openai(self.method_of(client), **keywords))

    async def acreate(self, *args: Any, **keywords: Any) -> Any:
        keywords.update(zip(("input", "model"), args))
        return as_record(await call_openai(self.method_of(async_client), **keywords))


def set_openai(name: str, value: Any) -> None:
    """Set an option that may be named as openai 0.x named it."""
    if name == "api_base":
        name, value = "base_url", f"{value}/"
    setattr(openai, name, value or "EMPTY" if name == "api_key" else value)
