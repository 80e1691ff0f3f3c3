"""The reply that a model is asked for, and the error that leaves its group held."""

from __future__ import annotations

import re

from pydantic import BaseModel, ConfigDict, ValidationError


class Rejected(Exception):
    """`code` is a notice code."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Edit(BaseModel):
    model_config = ConfigDict(strict=True)

    path: str
    cell: int | None = None
    line: int
    old: str
    new: str
    imports: list[str] = []


class _Reply(BaseModel):
    edits: list[Edit]


def _is_json(text: str) -> bool:
    return re.match(r'(?:```(?:json)?\s*)?\{\s*"edits"', text) is not None


def read_edits(content: str) -> list[Edit]:
    """Models often think aloud first, or fence their JSON, whatever they are told."""
    text = content.strip()
    if "</think>" in text and not _is_json(text):  # The prompt's template may hold the opening tag.
        text = text.partition("</think>")[2].strip()
    if not text.startswith("{") and (fenced := re.search(r"(?s)```(?:json)?\n(.*)```", text)):
        text = fenced[1]
    try:
        return _Reply.model_validate_json(text).edits
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{'.'.join(map(str, first['loc'])) or 'the reply'}: {first['msg']}"
        raise Rejected("proposal_malformed", problem) from error
