"""Finds text in files' bytes. A run asks this hundreds of times, so the scans use SIMD."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import compress, repeat

from stringzilla import contains, find  # type: ignore[import-not-found]

__all__ = ["contains"]  # For mypy, which otherwise takes an import for private.

WORD = re.compile(rb"[\w\x80-\xff]+")
LETTERS = frozenset(bytes([code]) for code in b"".join(WORD.findall(bytes(range(256)))))
_SPACED = bytes(code if bytes([code]) in LETTERS else 32 for code in range(256))
_SHORT_WORD = 3  # A shorter one is so often part of another that a pattern is worth compiling.


class Search:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self._found: dict[bytes, list[str]] = {}

    def holding(self, needle: bytes) -> list[str]:
        """The files whose bytes hold `needle`."""
        if needle not in self._found:
            files = self.files
            # A file that lacks part of the text lacks all of it.
            known = map(self._found.__getitem__, filter(needle.__contains__, self._found))
            paths = min(known, key=len, default=files)
            hits = map(contains, map(files.__getitem__, paths), repeat(needle))
            self._found[needle] = list(compress(paths, hits) if needle else paths)
        return self._found[needle]


def words_in(data: bytes) -> list[bytes]:
    """As `WORD.findall(data)`, and several times as fast."""
    return data.translate(_SPACED).split()


def offsets(data: bytes, needle: bytes) -> Iterator[int]:
    start = find(data, needle) if needle else -1
    while start >= 0:
        yield start
        start = find(data, needle, start + len(needle))


def matches(pattern: re.Pattern[bytes], start: bytes, data: bytes) -> Iterator[re.Match[bytes]]:
    """As `pattern.finditer(data)`, for a pattern whose matches all begin with `start`."""
    at = find(data, start)
    while at >= 0:
        if found := pattern.match(data, at):
            yield found
        at = find(data, start, found.end() if found else at + 1)


def occurrences(data: bytes, word: bytes) -> Iterator[tuple[int, int]]:
    """The spans at which `word` stands as a whole word."""
    size = len(word)
    if size < _SHORT_WORD:
        yield from (found.span() for found in _whole(word).finditer(data))
        return
    start = find(data, word)
    while start >= 0:
        end = start + size
        if data[end : end + 1] not in LETTERS and data[start - 1 : start] not in LETTERS:
            yield start, end
        start = find(data, word, end)


def either(words: Iterable[str]) -> str:
    """A pattern for any of the words. Shared prefixes are factored out, which keeps it fast."""
    tails: dict[str, list[str]] = {}
    for word in sorted(set(words), reverse=True):
        tails.setdefault(word[:1], []).append(word[1:])
    options = [re.escape(head) + either(rest) if head else "" for head, rest in tails.items()]
    return options[0] if len(options) == 1 else f"(?:{'|'.join(options or ['(?!)'])})"


@cache
def _whole(word: bytes) -> re.Pattern[bytes]:
    return re.compile(rb"%b(?<!\w%b)(?!\w)" % (re.escape(word), re.escape(word)))
