"""What the imitated model says. A word such as `@blocked` in the last turn picks the reply."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Any

from regraft.api import Expected, example_of

Json = dict[str, Any]

# What never varies. `endings` are the replies with no text, or cut short.
ANSWERS: Json = json.loads(Path(__file__).with_name("answers.json").read_bytes())


def last_text(body: Json) -> str:
    turns = body.get("contents") or [{}]
    return " ".join(part["text"] for part in turns[-1].get("parts", []) if "text" in part)


def count_tokens(body: Json) -> int:
    turns = [*body.get("contents", []), body.get("systemInstruction", {})]
    parts = [part for turn in turns for part in turn.get("parts", [])]
    return sum(len(part["text"].split()) if "text" in part else 258 for part in parts)


def generate(body: Json, blocked: bool, expected: Expected) -> Json:
    prompt = last_text(body)
    tokens = count_tokens(body)
    usage = {"promptTokenCount": tokens, "totalTokenCount": tokens}
    if blocked or "@blocked" in prompt:
        feedback = {"blockReason": "SAFETY", "safetyRatings": ANSWERS["ratings"]}
        return {"promptFeedback": feedback, "usageMetadata": usage}

    parts, reason = answer(body, prompt, expected)
    candidate: Json = {"finishReason": reason}
    if parts:
        candidate["content"] = {"role": "model", "parts": parts}
        usage |= {"candidatesTokenCount": 7, "totalTokenCount": tokens + 7}
    if reason == "SAFETY":
        candidate["safetyRatings"] = ANSWERS["ratings"]
    count = body.get("generationConfig", {}).get("candidateCount", 1)
    return {
        "candidates": [{**candidate, "index": index} for index in range(count)],
        "usageMetadata": usage,
        "modelVersion": "stand-in",
    }


def answer(body: Json, prompt: str, expected: Expected) -> tuple[list[Json], str]:
    for word, ending in ANSWERS["endings"].items():
        if word in prompt:
            return ending["parts"], ending["reason"]
    declared = [d for tool in body.get("tools", []) for d in tool.get("functionDeclarations", [])]
    # A turn without text hands back a tool's result.
    wanted = [function for function in declared if prompt and function["name"] == expected.tool]
    if wanted or "@call" in prompt or "@textcall" in prompt:
        function: Json = [*wanted, *declared, {"name": "lookup"}][0]
        call = {"name": function["name"], "args": example_of(function.get("parameters", {}))}
        text: list[Json] = [{"text": "Let me check."}] if "@textcall" in prompt else []
        return [*text, {"functionCall": call}], "STOP"
    config = body.get("generationConfig", {})
    turns = len(body.get("contents", []))
    if (reply := expected.reply(prompt)) is not None:
        pass
    elif "responseSchema" in config:
        value = example_of(config["responseSchema"])
        reply = value if config.get("responseMimeType") == "text/x.enum" else json.dumps(value)
    elif config.get("responseMimeType") == "application/json":
        reply = json.dumps({"ok": True})
    else:
        reply = f"Reply to turn {turns}: {' '.join(prompt.split()[:8])}"
    return [{"text": reply}], "STOP"


def chunks(reply: Json, prompt: str) -> list[Json]:
    """Cut a reply into a stream. With `@tail`, the last chunk has only the finish reason."""
    candidate = reply.get("candidates", [{}])[0]
    parts = candidate.get("content", {}).get("parts", [])
    if len(parts) != 1 or "text" not in parts[0]:
        return [reply]
    text = parts[0]["text"]
    third = -(-len(text) // 3) or 1
    pieces: list[Json] = [
        {"content": {"role": "model", "parts": [{"text": text[start : start + third]}]}}
        for start in range(0, len(text) or 1, third)
    ]
    if "@tail" in prompt:
        pieces.append({})
    pieces[-1]["finishReason"] = candidate["finishReason"]
    return [
        *({"candidates": [piece]} for piece in pieces[:-1]),
        reply | {"candidates": pieces[-1:]},
    ]


def embedding(request: Json) -> Json:
    """A vector that depends on the content, in numbers that a 32-bit float holds exactly."""
    seed = hashlib.sha256(json.dumps(request["content"], sort_keys=True).encode()).digest()
    return {"values": [byte / 256 for byte in seed[: request.get("outputDimensionality", 4)]]}
