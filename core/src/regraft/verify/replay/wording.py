"""Set aside how each library words its errors, to see whether a program handled them alike."""

from __future__ import annotations

import json
import re
from dataclasses import replace

from regraft.verify.replay.observation import Observation

ERROR = "<error>"
_TRACEBACK = re.compile(
    r"Traceback \(most recent call last\):\n(?:[ \t].*\n|\n(?=[ \t]))+.*\n?"
    r"(?:(?:.*\n){0,20}?(?:During handling of|The above exception was) .*\n\n)?"
)
_RECOGNISABLE = 16  # Characters by which a message that was cut short is still known.


def without_wording(run: Observation) -> Observation:
    """The run, with a placeholder wherever it printed or wrote an exception that it had met."""
    spellings = {form for text in run.errors for form in (text, json.dumps(text)[1:-1])}
    messages = sorted((text for text in spellings if len(text) > 3), key=len, reverse=True)

    def scrub(text: str) -> str:
        for message in messages:
            text = text.replace(message, ERROR)
        text = _TRACEBACK.sub(ERROR, text)
        for message in (message for message in messages if len(message) > _RECOGNISABLE):
            while (start := text.find(message[:_RECOGNISABLE])) >= 0:
                length = next(
                    size
                    for size in range(len(message), 0, -1)
                    if text.startswith(message[:size], start)
                )
                text = text[:start] + ERROR + text[start + length :]
        return re.sub(f"(?:{ERROR})+", ERROR, text)

    def scrub_file(data: bytes | None) -> bytes | None:
        text = data and scrub(data.decode(errors="surrogateescape"))
        return text.encode(errors="surrogateescape") if text else data

    files = {path: scrub_file(data) for path, data in run.files.items()}
    return replace(run, stdout=scrub(run.stdout), files=files)


def without_spacing(run: Observation) -> Observation:
    def squeeze(data: bytes | None) -> bytes | None:
        binary = data is None or b"\0" in data or not _is_text(data)
        return data if binary or data is None else re.sub(rb"\s|\\n", b"", data)

    files = {path: squeeze(data) for path, data in run.files.items()}
    return replace(run, stdout=re.sub(r"\s|\\n", "", run.stdout), files=files)


def _is_text(data: bytes) -> bool:
    return "\ufffd" not in data.decode(errors="replace")
