"""Exclusion patterns, written as in a .gitignore file."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

_PIECE = r"(?:^|(?<=/))\*\*/|\*\*|\[!?[^\]/]+\]|."
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


def excluder(patterns: Sequence[str]) -> Callable[[str], bool]:
    """A test for paths that a pattern names or that lie in a folder it names.

    A pattern with a `/` before its end starts at the root; any other matches at every depth.
    A later pattern that starts with `!` takes paths back.
    """
    rules = [
        (pattern.startswith("!"), re.compile(_translate(pattern.removeprefix("!")), re.DOTALL))
        for pattern in reversed(patterns)
        if pattern.strip("!/")
    ]

    def excluded(path: str) -> bool:
        for taken_back, rule in rules:
            if rule.match(path):
                return not taken_back
        return False

    return excluded


def _translate(pattern: str) -> str:
    pattern = pattern.replace("\\", "/").rstrip("/")
    start = "" if "/" in pattern else "(?:.*/)?"
    pieces = re.findall(_PIECE, pattern.removeprefix("./").lstrip("/"), re.DOTALL)
    return start + "".join(map(_translate_piece, pieces)) + r"(?:/|\Z)"


def _translate_piece(piece: str) -> str:
    if piece in _WILDCARDS:
        return _WILDCARDS[piece]
    if len(piece) == 1:
        return re.escape(piece)
    from fnmatch import translate  # It knows what to do with a class such as [z-a].

    return "(?!/)" + translate(piece).removesuffix(r"\Z").removesuffix(r"\z")
