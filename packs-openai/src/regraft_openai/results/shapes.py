"""The fields of each result, and so the kind of whatever is read from one."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

JSON = "json"  # What the new library leaves as plain data: a field that it does not declare.
DICT_METHODS = ("get", "keys", "values", "items", "copy", "to_dict", "to_dict_recursive")
CHANGING_METHODS = ("pop", "popitem", "setdefault", "update", "clear")
_PLAIN_VALUES = ("openai_id", "response_ms", "organization")
STREAMED = {"ChatCompletion": "ChatCompletionChunk", "Completion": "CompletionChunk"}

# `name:kind`; `name?` can be absent, where the new library gives None; `name!` can be null.
_ENVELOPE = "id created model object system_fingerprint?"
_CATEGORIES = """harassment harassment/threatening hate hate/threatening self-harm sexual violence
    self-harm/instructions self-harm/intent sexual/minors violence/graphic illicit?"""
_SHAPES = {
    "ChatCompletion": f"{_ENVELOPE} choices:list[Choice] usage:Usage",
    "ChatCompletionChunk": f"{_ENVELOPE} choices:list[Choice] usage?:Usage",
    "Choice": "index finish_reason message:Message delta:Delta logprobs?:TokenLogprobs",
    "TokenLogprobs": "content!:list[Token]",
    "Token": "token bytes logprob top_logprobs:list[Token]",
    "Message": "role content refusal? function_call?:FunctionCall tool_calls?:list[ToolCall]",
    "FunctionCall": "name arguments",
    "ToolCall": "id type function:FunctionCall",
    "Delta": "role? content? refusal? function_call?:CallDelta tool_calls?:list[ToolDelta]",
    "CallDelta": "name? arguments?",
    "ToolDelta": "index id? type? function?:CallDelta",
    "Usage": "prompt_tokens completion_tokens total_tokens",
    "Completion": f"{_ENVELOPE} choices:list[TextChoice] usage:Usage",
    "CompletionChunk": f"{_ENVELOPE} choices:list[TextChoice] usage?:Usage",
    "TextChoice": "index text finish_reason logprobs!:Logprobs",
    "Logprobs": "text_offset token_logprobs tokens top_logprobs",
    "Embeddings": "model object data:list[Embedding] usage:EmbeddingUsage",
    "Embedding": "embedding index object",
    "EmbeddingUsage": "prompt_tokens total_tokens",
    "Images": "created data:list[Image]",
    "Image": "url? b64_json? revised_prompt?",
    "Transcript": "text language? duration? segments?:list[Segment] words?:list[Word]",
    "Segment": """id seek start end text tokens temperature avg_logprob compression_ratio
        no_speech_prob""",
    "Word": "word start end",
    "Moderations": "id model results:list[Moderation]",
    "Moderation": "flagged categories:Categories category_scores:Categories",
    "Categories": _CATEGORIES,
    "File": "id bytes created_at filename object purpose status status_details?",
    "Deleted": "id deleted object",
    "Model": "id created object owned_by",
    "Job": """id created_at fine_tuned_model finished_at model object organization_id result_files
        status trained_tokens training_file validation_file error!:JobError
        hyperparameters:Hyperparameters""",
    "JobError": "code? message? param?",
    "Hyperparameters": "n_epochs batch_size? learning_rate_multiplier?",
    "Event": "id created_at level message object type?",
    "FilePage": "data:list[File] has_more?",
    "JobPage": "data:list[Job] has_more",
    "EventPage": "data:list[Event] has_more",
    "ModelPage": "data:list[Model] object",
}

# Wherever these are found, they hold text or a number, which needs no following.
_SCALARS = (
    *("id", "created", "model", "object", "index", "text", "content", "role", "name", "arguments"),
    *("finish_reason", "url", "b64_json", "embedding", "flagged", "status"),
    *("prompt_tokens", "completion_tokens", "total_tokens"),
)


class Field(NamedTuple):
    attribute: str
    kind: str | None
    optional: bool
    nullable: bool


@cache
def fields(kind: str) -> dict[str, Field]:
    found = {}
    for entry in _SHAPES.get(kind, "").split():
        marked, _, made = entry.partition(":")
        key = marked.rstrip("?!")
        attribute = key.replace("-", "_").replace("/", "_")
        found[key] = Field(attribute, made or None, marked.endswith("?"), marked != key)
    return found


def field(kind: str, key: str | None) -> Field | None:
    return fields(kind).get(key or "")


def is_model(kind: str | None) -> bool:
    return kind in _SHAPES


def is_list(kind: str | None) -> bool:
    return (kind or "").startswith("list[")


def is_result(kind: str | None) -> bool:
    return kind == JSON or is_model(kind) or is_list(kind)


def produced(kind: str, op: str, member: str | None) -> str | None:
    """The kind that an operation on a result gives."""
    if is_list(kind):
        if member == ":" or (op, member) == ("call", "copy"):
            return kind
        return kind[5:-1] if op in ("index", "iterate") or (op, member) == ("call", "pop") else None
    if op in ("read", "index"):
        known = field(kind, member)
        if known:
            return known.kind
        return None if member in _PLAIN_VALUES or (kind == JSON and member in _SCALARS) else JSON
    if op == "iterate" or (op == "call" and member in ("__next__", "__anext__")):
        if kind.endswith("Page"):
            return kind.removesuffix("Page")
        return JSON if kind == JSON else STREAMED.get(kind)
    if op == "call" and member in ("copy", "to_dict"):
        return kind
    return JSON if op == "call" and member in ("get", "pop", "values", "items") else None
