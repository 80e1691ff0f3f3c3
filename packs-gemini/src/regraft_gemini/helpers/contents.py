"""Contents whose shape is known only at run time."""

from typing import Any

from google.genai import types


def gemini_part(value: Any) -> types.Part:
    """One part of a request, from text, a blob, an image or an uploaded file."""
    is_blob = isinstance(value, dict) and "data" in value
    return types.UserContent([{"inline_data": value} if is_blob else value]).parts[0]


def gemini_contents(value: Any) -> list[types.Content]:
    """The turns of a request, from a list of turns, or from the parts of a single one."""
    items = list(value) if isinstance(value, (list, tuple)) else [value] if value else []
    has_turns = all(hasattr(i, "parts") or (isinstance(i, dict) and "parts" in i) for i in items)
    turns = []
    for turn in map(dict, items if has_turns else [{"parts": items}]):
        given = [turn["parts"]] if isinstance(turn["parts"], str) else turn["parts"]
        given = [{"inline_data": p} if isinstance(p, dict) and "data" in p else p for p in given]
        parts = [types.UserContent([part]).parts[0] for part in given]
        turns.append(types.Content(role=turn.get("role") or "user", parts=parts))
    return turns


def with_history(chat: Any, turns: list[types.Content]) -> Any:
    """`chats.create` refuses a turn whose role is neither "user" nor "model"."""
    chat.get_history(curated=True).extend(turns)
    return chat
