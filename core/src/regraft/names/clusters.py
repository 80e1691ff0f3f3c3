"""Files that imports connect, and where a word or a subclass stands in them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from stringzilla import contains  # type: ignore[import-not-found]

_WORD = re.compile(rb"[\w\x80-\xff]+")
_CLASS = re.compile(rb"class[ \t]+([\w\x80-\xff]+)[ \t]*(?:\[[^(]*)?(?:\(((?:#[^\n]*|[^:])*)|:)")
_IMPORTED_AS = re.compile(rb" as (_?[A-Z]\w*)")
_ASSIGNED_NAME = re.compile(rb"\n(_?[A-Z]\w*) = (?:\w+\.)*(_?[A-Z]\w*)(?=\r?\n)")
STAR = re.compile(rb"import\s*\*")
LETTERS = frozenset(bytes([code]) for code in range(256) if _WORD.match(bytes([code])))
_SHORT_WORD = 4  # A shorter one is so often part of another that a pattern is worth compiling.
_FEW_WORDS = 400  # Up to here, searching every file for each word beats indexing every file.


class Header(NamedTuple):
    """A `class` line, or another name for a class."""

    path: str
    name: bytes
    bases: tuple[bytes, ...]


class Cluster:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self._holding: dict[bytes, list[str]] = {}
        self._passing: dict[tuple[object, bytes, str], bool] = {}
        self._descendants: dict[bytes, list[Header]] = {}
        self._ancestors: dict[Header, list[Header]] = {}

    def holding(self, word: bytes) -> list[str]:
        """The files in which `word` stands, and maybe some that have it in a longer word."""
        if word not in self._holding:
            if len(self._holding) >= _FEW_WORDS and len(self.files) > 1:
                return self._index.get(word, [])
            self._holding[word] = [p for p, data in self.files.items() if contains(data, word)]
        return self._holding[word]

    def passes(self, test: Callable[[bytes, bytes], object], word: bytes, path: str) -> bool:
        key = (test, word, path)
        if key not in self._passing:
            data = self.files[path]
            self._passing[key] = bool(contains(data, word) and test(data, word))
        return self._passing[key]

    @cached_property
    def _index(self) -> dict[bytes, list[str]]:
        index: dict[bytes, list[str]] = {}
        for path, data in self.files.items():
            for word in set(_WORD.findall(data)):
                index.setdefault(word, []).append(path)
        return index

    @cached_property
    def star_importers(self) -> list[str]:
        return [path for path, data in self.files.items() if STAR.search(data)]

    def descendants(self, name: bytes) -> list[Header]:
        """The classes that may derive from one of this name."""
        if name in self._descendants:
            return self._descendants[name]
        found: dict[Header, None] = {}
        names = [name]
        for current in names:
            for header in self._headers[1].get(current, ()):
                if header not in found:
                    found[header] = None
                    names.append(header.name)
        return self._descendants.setdefault(name, list(found))

    def ancestors(self, header: Header) -> list[Header]:
        if header in self._ancestors:
            return self._ancestors[header]
        found = dict.fromkeys([header])
        queue = [header]
        for current in queue:
            for base in current.bases:
                fresh = [h for h in self._headers[0].get(base, ()) if h not in found]
                found.update(dict.fromkeys(fresh))
                queue += fresh
        return self._ancestors.setdefault(header, queue[1:])

    @cached_property
    def _headers(self) -> tuple[dict[bytes, list[Header]], dict[bytes, list[Header]]]:
        """By their own name, and by each word among their bases."""
        named: dict[bytes, list[Header]] = {}
        based: dict[bytes, list[Header]] = {}
        for path, data in self.files.items():
            for name, bases in (*_CLASS.findall(data), *_other_names(data)):
                header = Header(path, name, tuple(_WORD.findall(bases)))
                named.setdefault(name, []).append(header)
                for base in header.bases:
                    based.setdefault(base, []).append(header)
        return named, based


def occurrences(data: bytes, word: bytes) -> Iterator[tuple[int, int]]:
    """The spans at which `word` stands as a whole word."""
    if len(word) < _SHORT_WORD:
        yield from (found.span() for found in _whole(word).finditer(data))
        return
    start = data.find(word)
    while start >= 0:
        end = start + len(word)
        if data[end : end + 1] not in LETTERS and data[start - 1 : start] not in LETTERS:
            yield start, end
        start = data.find(word, end)


@cache
def _whole(word: bytes) -> re.Pattern[bytes]:
    return re.compile(rb"%b(?<!\w%b)(?!\w)" % (re.escape(word), re.escape(word)))


def _other_names(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """`import Name as Other`, and `Other = Name`."""
    for found in _IMPORTED_AS.finditer(data):
        for name in _WORD.findall(data, max(0, found.start() - 80), found.start())[-1:]:
            yield found[1], name
    yield from _ASSIGNED_NAME.findall(data)
