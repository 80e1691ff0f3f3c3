"""What a driver says when the program asks: at a prompt, in a form field or of a fake."""

from __future__ import annotations

import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from . import probe, showing

MOST_REPEATS = 25
TEXT = "Tell me about the moon"
FILE_WORDS = "file|filename|filepath|path|fname|infile|upload"
# By a word in the name of a field, a parameter or a prompt. The first that fits wins.
KINDS = {
    "pdf": "pdfs?|resumes?|cv",
    "png": "images?|imgs?|photos?|pictures?|png|jpe?g|screenshot",
    "wav": "audio|wav|mp3|voice|recording",
    "mp4": "video|mp4",
    "docx": "docx",
    "csv": "csv",
    "json": "json",
    "txt": "txt",
}
TEXTS = {
    "y n|yes no|confirm|continue": "y",
    "email|mail": "ada@example.com",
    "key|apikey|token|secret|password|pwd": "dummy-secret",
    "youtube": "https://www.youtube.com/watch?v=00000000000",
    "url|uri|link|endpoint|website|base": "https://example.invalid/page",
    "host|hostname": "example.invalid",
    "date|day": "2025-01-01",
    "phone": "+15550100",
    "role": "user",
    "lang|language": "en",
    "username|name|author": "Ada",
    "id|n|k|i|num|number|count|many|page|pages|index|idx|limit|size|length|age|days|port|year"
    "|weight|height|amount|budget|price|tokens|retries|start|end|timeout|temperature|choice": "1",
}

given: dict[str, Any] = {}
_asked: Counter[str] = Counter()
_resuming: list[bool] = []


class _Stopped(SystemExit):
    """It passes through `except Exception`, and out of an event loop."""


def words_of(name: str) -> str:
    return " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)).lower()


def has_word(pattern: str, name: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", words_of(name)))


def kind_of(name: str) -> str | None:
    """The suffix of the sample file that this name suggests."""
    words = words_of(name)
    return next((kind for kind in KINDS if re.search(rf"\b(?:{KINDS[kind]})\b", words)), None)


def text_for(name: str) -> str:
    return next((text for words, text in TEXTS.items() if has_word(words, name)), TEXT)


def times_asked(question: str) -> int:
    return _asked[question]


def ask(question: str, usual: Any) -> Any:
    """The driver's answer, or else `usual`. A tuple gives one answer after another."""
    _asked[question] += 1
    if _asked[question] > MOST_REPEATS * 20:
        stop(question)
    value = given.get(question, usual)
    if isinstance(value, tuple):
        value = value[min(_asked[question], len(value)) - 1]
    if probe.orders:
        kind = "decision" if isinstance(usual, bool) else "text" if type(usual) is str else "value"
        shown = usual if kind != "value" else None
        probe.note("questions", [question, kind, shown, *probe.position()])
    return value


def count(step: str) -> None:
    """End a program that would repeat this step for ever, at the same point on both sides."""
    _asked[f"step {step}"] += 1
    if _asked[f"step {step}"] > MOST_REPEATS:
        stop(step)


def stop(step: str) -> None:
    print(f"The driver stopped the program at {step}")
    if _resuming and _resuming.pop():  # Only once, since the program may catch it.
        raise _Stopped
    probe.note("stopped", probe.position())
    probe.leave()


@contextlib.contextmanager
def briefly() -> Iterator[None]:
    """Where the program would be stopped, go on after this block, with all that it has set up."""
    _resuming.append(True)
    try:
        yield
    except _Stopped:
        showing.abandon_tasks()
    _resuming.clear()
    _asked.clear()
