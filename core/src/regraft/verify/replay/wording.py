"""Tell one failure in the words of two libraries from two different failures."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence

from regraft.verify.instruments import Raised

Scrub = Callable[[str], str]
Alike = Callable[[Raised, Raised], bool]

# All but its last line, with the exceptions that led to it. A migration moves every line number.
_TRACEBACK = re.compile(
    r"Traceback \(most recent call last\):\n(?:[ \t].*\n|\n(?=[ \t]))+"
    r"(?:(?:.*\n){1,20}?(?:During handling of|The above exception was) .*\n\n)?"
)
_RECOGNISABLE = 16  # Characters by which a message that was cut short is still known.
_CAUSES = (r"Timeout|DeadlineExceeded", r"Connect(ion)?Error", r"(?i)api.?key|credentials")
_MISTAKES = {"NameError", "ImportError", "SyntaxError", "TypeError", "AttributeError"}


def same_failure(old: Raised, new: Raised) -> bool:
    if not (old.inside or new.inside):
        return False  # No library had a word in either.
    if old.inside and new.inside and (cause := _cause(old)) and cause == _cause(new):
        return True
    if old.status or new.status:
        return old.status == new.status
    if old.library and new.library:
        return old.names[0] in new.names or new.names[0] in old.names
    if old.names[0] != new.names[0] or _MISTAKES.intersection(old.names):
        return False
    return old.names[0] == "ValueError" or _quoted(old) == _quoted(new)


def both_from_a_withheld_reply(old: Raised, new: Raised) -> bool:
    """One library raises for a reply that is empty, where the other gives None."""

    def mistake(error: Raised) -> bool:
        return bool(_MISTAKES.intersection(error.names)) and "NoneType" not in error.message

    return same_failure(old, new) or not (mistake(old) or mistake(new))


def scrubbers(old: Sequence[Raised], new: Sequence[Raised], alike: Alike) -> tuple[Scrub, Scrub]:
    """For each side, what puts one placeholder wherever it shows an error that both sides met."""
    groups: list[tuple[list[Raised], list[Raised]]] = []
    for error in old:
        partners = [other for other in new if alike(error, other)]
        group = next((g for g in groups if any(other in g[1] for other in partners)), None)
        if group:
            group[0].append(error)
            group[1].extend(partners)
        elif partners:
            groups.append(([error], partners))
    names = [f"<{group[0][0].status or group[0][0].names[0]}>" for group in groups]
    return (
        _scrubber([(name, group[0]) for name, group in zip(names, groups, strict=True)]),
        _scrubber([(name, group[1]) for name, group in zip(names, groups, strict=True)]),
    )


def _scrubber(groups: Sequence[tuple[str, Sequence[Raised]]]) -> Scrub:
    placeholders = {
        form: name
        for name, errors in reversed(groups)
        for error in errors
        for text in error.spellings
        for form in (text, json.dumps(text)[1:-1], repr(text)[1:-1], text.replace('"', '""'))
        if len(form) > 3
    }
    spellings = sorted(placeholders, key=len, reverse=True)
    starts = re.compile("|".join(re.escape(text[:_RECOGNISABLE]) for text in spellings) or "(?!)")

    def scrub(text: str) -> str:
        text, pieces, done = _TRACEBACK.sub("", text), [], 0
        while found := starts.search(text, done):
            start = found.start()
            length, spelling = max((_shared(text, start, known), known) for known in spellings)
            pieces += [text[done:start], placeholders[spelling]]
            done = start + length
        return "".join([*pieces, text[done:]])

    return scrub


def _shared(text: str, start: int, spelling: str) -> int:
    """How much of the spelling stands at `start`, if that is enough to know it by."""
    pairs = enumerate(zip(text[start : start + len(spelling)], spelling, strict=False))
    length = next((n for n, (a, b) in pairs if a != b), min(len(spelling), len(text) - start))
    return length if length >= min(len(spelling), _RECOGNISABLE) else 0


def _cause(error: Raised) -> str | None:
    if error.status not in (None, 504):
        return None
    names = " ".join(error.names)
    subjects = (names, names, f"{names} {error.message}")
    return next((c for c, text in zip(_CAUSES, subjects, strict=True) if re.search(c, text)), None)


def _quoted(error: Raised) -> list[str]:
    return re.findall(r"'[^']*'", error.message)
