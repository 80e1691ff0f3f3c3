"""The bodies that the stand-in answers with. Like the service, it leaves absent keys out."""

from __future__ import annotations

import base64
import json
import struct
from typing import Any

from regraft.api import Expected, example_of
from regraft_openai.names import TABLES

Json = dict[str, Any]

_CREATED = 1700000000
_USAGE = {"completion_tokens": 5, "prompt_tokens": 7, "total_tokens": 12}
_CATEGORIES = sorted(k for k, v in TABLES.shapes.fields("Categories").items() if not v.optional)


def _envelope(fields: Json, kind: str, choices: list[Json]) -> Json:
    model = fields.get("model")
    return {"id": "cmpl-1", "choices": choices, "created": _CREATED, "model": model, "object": kind}


def _message(fields: Json, expected: Expected) -> Json:
    messages = fields.get("messages") or [{}]
    if messages[-1].get("role") not in ("function", "tool"):
        if call := _call(fields.get("functions"), fields.get("function_call"), expected):
            return {"content": None, "role": "assistant", "function_call": call}
        tools = [tool.get("function", {}) for tool in fields.get("tools") or ()]
        if call := _call(tools, fields.get("tool_choice"), expected):
            calls = [{"id": "call-1", "function": call, "type": "function"}]
            return {"content": None, "role": "assistant", "tool_calls": calls}
    text = expected.reply(" ".join(str(message.get("content")) for message in messages))
    form = fields.get("response_format")
    if text is None and isinstance(form, dict) and form.get("type") != "text":
        schema = form.get("json_schema", {}).get("schema")
        text = json.dumps(example_of(schema) if schema else {"answer": 42})
    echo = f"You said: {str(messages[-1].get('content'))[:60]}"
    return {"content": echo if text is None else text, "role": "assistant"}


def _call(functions: list[Json] | None, choice: object, expected: Expected) -> Json | None:
    name = choice.get("function", choice).get("name") if isinstance(choice, dict) else expected.tool
    for function in functions if functions and choice != "none" else ():
        if name in (None, function.get("name")):
            arguments = example_of(function.get("parameters") or {})
            return {"arguments": json.dumps(arguments), "name": function.get("name")}
    return None


def _finish_reason(message: Json) -> str:
    return next((key for key in ("function_call", "tool_calls") if key in message), "stop")


def chat(fields: Json, blocked: bool, expected: Expected) -> Json:
    message = {"content": None, "role": "assistant"} if blocked else _message(fields, expected)
    reason = "content_filter" if blocked else _finish_reason(message)
    choices = [
        {"finish_reason": reason, "index": index, "message": _numbered(message, index)}
        for index in range(fields.get("n") or 1)
    ]
    body = {**_envelope(fields, "chat.completion", choices), "usage": _USAGE}
    if "@vendor" in str(fields):
        body["vendor"] = {"region": "north", "hops": [{"name": "edge"}]}
    return body


def _numbered(message: Json, index: int) -> Json:
    """Further choices differ from the first, so that taking the wrong one shows."""
    text = message["content"]
    prose = text and text[0] not in "[{"
    return {**message, "content": text + "!" * index} if prose else message


def chat_chunks(fields: Json, blocked: bool, expected: Expected) -> list[Json]:
    message = _message(fields, expected)
    deltas: list[Json] = [{"role": "assistant"}]
    if call := message.get("function_call"):
        deltas = [{"content": None, "function_call": {**call, "arguments": ""}, **deltas[0]}]
        deltas += [{"function_call": {"arguments": piece}} for piece in _halves(call["arguments"])]
    elif calls := message.get("tool_calls"):
        deltas += [{"tool_calls": [{"index": 0, **calls[0]}]}]
    elif not blocked:
        deltas += [{"content": piece} for piece in _halves(message["content"])]
    choices: list[Json] = [{"delta": delta, "finish_reason": None, "index": 0} for delta in deltas]
    reason = "content_filter" if blocked else _finish_reason(message)
    choices.append({"delta": {}, "finish_reason": reason, "index": 0})
    return [_envelope(fields, "chat.completion.chunk", [choice]) for choice in choices]


def _halves(text: str) -> list[str]:
    return [text[: len(text) // 2], text[len(text) // 2 :]]


def completion(fields: Json, blocked: bool, expected: Expected) -> Json:
    prompt = fields.get("prompt")
    prompts = prompt if isinstance(prompt, list) else [prompt]
    logprobs = {
        "text_offset": [0],
        "token_logprobs": [-0.5],
        "tokens": ["yes"],
        "top_logprobs": [{"yes": -0.5, "no": -1.5}],
    }
    choices = [
        {
            "finish_reason": "content_filter" if blocked else "stop",
            "index": index,
            "logprobs": logprobs if fields.get("logprobs") else None,
            "text": ""
            if blocked
            else expected.reply(str(text)) or f" After {str(text)[:60]}{'!' * index}",
        }
        for index, text in enumerate(prompts * (fields.get("n") or 1))
    ]
    return {**_envelope(fields, "text_completion", choices), "usage": _USAGE}


def embeddings(fields: Json) -> Json:
    texts = fields.get("input")
    data = []
    for index, text in enumerate(texts if isinstance(texts, list) else [texts]):
        vector = [len(str(text)) / 8, 0.5, -0.25]
        packed = base64.b64encode(struct.pack("<3f", *vector)).decode()
        # The old library needs numpy to unpack, which a project need not have.
        wanted = fields.get("encoding_format") == "base64" and "@base64" in str(text)
        data.append(
            {"embedding": packed if wanted else vector, "index": index, "object": "embedding"}
        )
    usage = {"prompt_tokens": 7, "total_tokens": 7}
    return {"data": data, "model": fields.get("model"), "object": "list", "usage": usage}


def images(fields: Json) -> Json:
    inline = fields.get("response_format") == "b64_json"
    image = {"b64_json": "aW1hZ2U="} if inline else {"url": "https://example.invalid/image.png"}
    return {"created": _CREATED, "data": [image] * int(fields.get("n") or 1)}


def transcript(fields: Json) -> Json:
    if fields.get("response_format") != "verbose_json":
        return {"text": "spoken words"}
    segments = [{"id": 0, "end": 1.5, "start": 0.25, "text": "spoken words"}]
    return {"duration": 1.5, "language": "english", "text": "spoken words", "segments": segments}


def moderation(blocked: bool) -> Json:
    result = {
        "categories": dict.fromkeys(_CATEGORIES, blocked),
        "category_scores": {name: (index + 1) / 16 for index, name in enumerate(_CATEGORIES)},
        "flagged": blocked,
    }
    return {"id": "modr-1", "model": "text-moderation-007", "results": [result]}


def stored(collection: str, identifier: str | None = None) -> Json:
    """One file, model or fine-tuning job."""
    if collection == "files":
        details = {"bytes": 12, "filename": "data.jsonl", "object": "file", "purpose": "fine-tune"}
        return {"id": identifier or "file-1", **details, "status": "processed"}
    if collection == "models":
        name = identifier or "gpt-4"
        return {"id": name, "created": _CREATED, "object": "model", "owned_by": "system"}
    return {
        "id": identifier or "ftjob-1",
        "created_at": _CREATED,
        "fine_tuned_model": "ft:gpt-4:1",
        "object": "fine_tuning.job",
        "result_files": ["file-2"],
        "status": "succeeded",
    }


def page(*items: Json) -> Json:
    return {"data": items, "has_more": False, "object": "list"}
