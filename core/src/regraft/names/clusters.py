"""Files that imports connect, and where a word or a subclass stands in them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from stringzilla import contains  # type: ignore[import-not-found]

_WORD = re.compile(rb"[\w\x80-\xff]+")
_CLASS = re.compile(rb"class[ \t]+([\w\x80-\xff]+)[ \t]*(?:\[[^(]*)?(?:\(([^:]*)|:)")
_NEW_NAME = re.compile(rb" as ([\w\x80-\xff]+)")
_ASSIGNED_NAME = re.compile(rb"[ \t\"]*([\w\x80-\xff]+) = [\w.]*")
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
        self._children: dict[bytes, list[Header]] = {}

    def holding(self, word: bytes) -> list[str]:
        """The files in which `word` stands, and maybe some that have it in a longer word."""
        if word not in self._holding:
            if len(self._holding) >= _FEW_WORDS and len(self.files) > 1:
                return self._index.get(word, [])
            self._holding[word] = [p for p, data in self.files.items() if contains(data, word)]
        return self._holding[word]

    @cached_property
    def _index(self) -> dict[bytes, list[str]]:
        index: dict[bytes, list[str]] = {}
        for path, data in self.files.items():
            for word in set(_WORD.findall(data)):
                index.setdefault(word, []).append(path)
        return index

    @cached_property
    def star_importers(self) -> list[str]:
        return [path for path, data in self.files.items() if contains(data, b"import *")]

    def descendants(self, name: bytes) -> list[Header]:
        """The classes that may derive from one of this name."""
        found: dict[Header, None] = {}
        names = [name]
        for current in names:
            for header in self._derived(current):
                if header not in found:
                    found[header] = None
                    names.append(header.name)
        return list(found)

    def ancestors(self, header: Header) -> list[Header]:
        found = dict.fromkeys([header])
        queue = [header]
        for current in queue:
            for base in current.bases:
                fresh = [h for h in self._headers[0].get(base, ()) if h not in found]
                found.update(dict.fromkeys(fresh))
                queue += fresh
        return queue[1:]

    def _derived(self, name: bytes) -> list[Header]:
        if name not in self._children:
            others = [
                Header(path, other, (name,))
                for path in self.holding(name)
                for other in _other_names(self.files[path], name)
            ]
            self._children[name] = [*self._headers[1].get(name, ()), *others]
        return self._children[name]

    @cached_property
    def _headers(self) -> tuple[dict[bytes, list[Header]], dict[bytes, list[Header]]]:
        """By their own name, and by each word among their bases."""
        named: dict[bytes, list[Header]] = {}
        based: dict[bytes, list[Header]] = {}
        for path, data in self.files.items():
            for name, bases in _CLASS.findall(data):
                header = Header(path, name, tuple(_WORD.findall(bases)))
                named.setdefault(name, []).append(header)
                for base in header.bases:
                    based.setdefault(base, []).append(header)
        return named, based


def occurrences(data: bytes, word: bytes) -> Iterator[tuple[int, int]]:
    """The spans at which `word` stands as a whole word."""
    start = data.find(word)
    while start >= 0:
        end = start + len(word)
        if not (_WORD.match(data, end, end + 1) or (start and _WORD.match(data, start - 1, start))):
            yield start, end
        start = data.find(word, end)


def _other_names(data: bytes, name: bytes) -> Iterator[bytes]:
    """`import Name as Other`, and `Other = Name`."""
    for start, end in occurrences(data, name):
        if renamed := _NEW_NAME.match(data, end):
            yield renamed[1]
        elif data[end : end + 1] in b"\r\n\\":
            line = data.rfind(b"\n", 0, start) + 1
            if assigned := _ASSIGNED_NAME.fullmatch(data, line, start):
                yield assigned[1]
