"""The shape of `regraft fix --show-context --json`; docs/schemas is made from it."""

from typing_extensions import TypedDict


class ChatMessage(TypedDict):
    role: str
    content: str


class ChatRequest(TypedDict):
    """The whole body of one request to the model's endpoint."""

    model: str
    messages: list[ChatMessage]


class ContextDocument(TypedDict):
    """What `regraft fix --model NAME --show-context --json` prints."""

    format: int
    requests: list[ChatRequest]
