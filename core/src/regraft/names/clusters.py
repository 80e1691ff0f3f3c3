"""Files that imports connect, and where a word or a subclass stands in them."""

from __future__ import annotations

import builtins
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from regraft.names.search import WORD, Search, contains, matches, words_in

_CLASS = re.compile(rb"class[ \t]+([\w\x80-\xff]+)[ \t]*(?:\[[^(]*)?(?:\(((?:[^:#]++|#.*)*+)|:)")
_IMPORTED_AS = re.compile(rb" as (_?[A-Z]\w*)")
_ASSIGNED_NAME = re.compile(rb"\n(_?[A-Z]\w*) = (?:\w+\.)*(_?[A-Z]\w*)(?=\r?\n)")
_LOWER_CASE_BASE = re.compile(rb"(?:\A|,)\s*(?:\w+\.)*(_*[a-z]\w*)\s*[(,)]")
_MAKE_NEW_CLASSES = ("namedtuple", "with_metaclass", "declarative_base")
_STAR = re.compile(rb"import\s*\*")
_FEW_WORDS = 150  # Up to here, searching every file for each word beats indexing every file.


class Header(NamedTuple):
    """A `class` line, or another name for a class."""

    path: str
    name: bytes
    bases: tuple[bytes, ...]


class Cluster(Search):
    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(files)
        self._passing: dict[tuple[object, bytes, str], bool] = {}
        self._descendants: dict[bytes, list[Header]] = {}
        self._computed: dict[str, list[Header]] = {}
        self._ancestors: dict[Header, list[Header]] = {}

    def holding(self, needle: bytes) -> list[str]:
        """The files in which a word stands, and maybe some that have it in a longer word."""
        if len(self._found) >= _FEW_WORDS and needle not in self._found and len(self.files) > 1:
            return self._index.get(needle, [])
        return super().holding(needle)

    def passes(self, test: Callable[[bytes, bytes], object], word: bytes, path: str) -> bool:
        key = (test, word, path)
        if key not in self._passing:
            data = self.files[path]
            self._passing[key] = bool(contains(data, word) and test(data, word))
        return self._passing[key]

    @cached_property
    def _index(self) -> dict[bytes, list[str]]:
        index: dict[bytes, list[str]] = defaultdict(list)
        for path, data in self.files.items():
            for word in set(words_in(data)):
                index[word].append(path)
        return index

    @cached_property
    def star_importers(self) -> list[str]:
        return [path for path, data in self.files.items() if any(stars(data))]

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

    def with_computed_base(self, word: bytes) -> Iterator[Header]:
        """The classes whose base is a call's result or a variable, in files with `self.word`."""
        for path in self.holding(word):
            if path not in self._computed:
                found = _classes(self.files[path])
                self._computed[path] = [Header(path, n, ()) for n, b in found if _is_computed(b)]
            if self._computed[path] and contains(self.files[path], b"self." + word):
                yield from self._computed[path]

    def ancestors(self, header: Header) -> list[Header]:
        if header in self._ancestors:
            return self._ancestors[header]
        queue, seen = [header], set()
        for current in queue:
            for base in current.bases:
                if base not in seen:
                    seen.add(base)
                    queue += self._headers[0].get(base, ())
        return self._ancestors.setdefault(header, [h for h in dict.fromkeys(queue) if h != header])

    @cached_property
    def _headers(self) -> tuple[dict[bytes, list[Header]], dict[bytes, list[Header]]]:
        """By their own name, and by each word among their bases."""
        named: dict[bytes, list[Header]] = {}
        based: dict[bytes, list[Header]] = {}
        for path, data in self.files.items():
            for name, bases in (*_classes(data), *_other_names(data)):
                header = Header(path, name, tuple(words_in(bases)))
                named.setdefault(name, []).append(header)
                for base in header.bases:
                    based.setdefault(base, []).append(header)
        return named, based


def stars(data: bytes) -> Iterator[re.Match[bytes]]:
    return matches(_STAR, b"import", data)


def _classes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    return ((found[1], found[2] or b"") for found in matches(_CLASS, b"class", data))


def _is_computed(bases: bytes) -> bool:
    """Going by custom, in which a name in lower case is no class's own."""
    names = (name.decode() for name in _LOWER_CASE_BASE.findall(bases))
    return any(not hasattr(builtins, name) and name not in _MAKE_NEW_CLASSES for name in names)


def _other_names(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """`import Name as Other`, and `Other = Name`."""
    for found in matches(_IMPORTED_AS, b" as ", data):
        for name in WORD.findall(data, max(0, found.start() - 80), found.start())[-1:]:
            yield found[1], name
    yield from _ASSIGNED_NAME.findall(data)
