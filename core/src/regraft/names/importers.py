"""The import graph, going by the files' bytes alone.

It has an edge for each import statement and each literal patch target, and may have more. It has
none for a module that is loaded by a computed name or by its path.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from regraft.names.clusters import Cluster
from regraft.names.mounts import Mounts, find_mounts, mounted_paths
from regraft.names.search import contains, matches, words_in
from regraft.names.spellings import import_statements

_PATCHERS = (b"patch(", b"setattr(", b"_module(")
_PATCH_TARGET = re.compile(rb"""\w+\(\s*\\?['"]([\w.]+)""")
_FEW_NAMES = 30  # Up to here, searching every file for each name beats indexing every file.
# Pages of these frameworks share objects through the framework, and need not import each other.
_MEETING_POINTS = frozenset((b"streamlit", b"chainlit"))


class ImportGraph:
    def __init__(
        self, files: Mapping[str, bytes], root: Sequence[str], build_files: Mapping[str, bytes]
    ) -> None:
        self._files = files
        self.everything = Cluster(files)
        self.mounts: Mounts = find_mounts(self.everything, root, build_files)
        self._words: dict[str, frozenset[bytes]] = {}
        self._importers: dict[bytes, list[str]] = {}
        self._direct: dict[str, list[str]] = {}
        self._clusters: dict[str, Cluster] = {}
        self._dependents: dict[str, set[str]] = {}

    def module_name(self, path: str) -> str:
        """The last name under which a file or a package is imported."""
        path = min(mounted_paths(self.mounts, path), default=path)
        return path.removesuffix("/__init__.py").rpartition("/")[2].partition(".")[0]

    def words(self, path: str) -> frozenset[bytes]:
        """The names in a file's import statements and patch targets."""
        if path not in self._words:
            self._words[path] = frozenset(_import_words(self._files.get(path, b"")))
        return self._words[path]

    def importers(self, path: str) -> list[str]:
        """The files that may import this module or package directly."""
        if path not in self._direct:
            name = self.module_name(path).encode()
            self._direct[path] = [
                p for p in self.cluster(path).holding(name) if name in self.words(p)
            ]
        return self._direct[path]

    def dependents(self, path: str) -> set[str]:
        """The files whose import may run this one, itself included."""
        if path not in self._dependents:
            found, queue = {path}, [path]
            for current in queue:
                fresh = set(self.importers(current)) - found
                found |= fresh
                queue += fresh
            self._dependents[path] = found
        return self._dependents[path]

    def cluster(self, path: str) -> Cluster:
        """The files that a chain of imports, in either direction, connects with this one.

        An object can pass only between those. A top-level package counts as connected in itself.
        """
        if path not in self._files:
            return self.everything
        if path not in self._clusters:
            paths = sorted(self._connected(self._unit(path)))
            found = Cluster({member: self._files[member] for member in paths})
            self._clusters.update(dict.fromkeys(paths, found))
        return self._clusters[path]

    def _connected(self, start: str) -> Iterator[str]:
        units, queue = {start}, [start]
        asked: set[bytes] = set()
        for unit in queue:
            yield from self._members[unit]
            if len(units) == len(self._members):
                continue
            names = set(_names_of(unit, self.mounts))
            for path in self._members[unit]:
                names |= self.words(path) & self._linking
            others = set(self._by_fixtures(unit))
            for name in names - asked:
                if importers := self._importing(name):
                    others.update(map(self._unit, importers), self._named.get(name, ()))
            asked |= names
            queue += others - units
            units |= others

    def _by_fixtures(self, unit: str) -> Iterator[str]:
        """pytest hands the fixtures of a `conftest.py` to the tests below it."""
        for conftest in self._conftests if "test" in unit else ():
            folder = conftest.removesuffix("conftest.py")
            if unit == conftest:
                yield from (u for u in self._members if u.startswith(folder) and "test" in u)
            elif unit.startswith(folder):
                yield conftest

    def _importing(self, name: bytes) -> list[str]:
        if len(self._importers) >= _FEW_NAMES:
            return self._index.get(name, [])
        if name not in self._importers:
            paths = self.everything.holding(name)
            self._importers[name] = [p for p in paths if name in self.words(p)]
        return self._importers[name]

    @cached_property
    def _index(self) -> dict[bytes, list[str]]:
        index: dict[bytes, list[str]] = {}
        for path, data in self._files.items():
            for word in self._linking.intersection(_import_words(data)):
                index.setdefault(word, []).append(path)
        return index

    def _unit(self, path: str) -> str:
        """The outermost package around a file, or else the file."""
        if "__init__.py" in self._files:
            return ""
        end = path.find("/")
        while end >= 0:
            if f"{path[:end]}/__init__.py" in self._files:
                return path[:end]
            end = path.find("/", end + 1)
        return path

    @cached_property
    def _members(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in self._files:
            found.setdefault(self._unit(path), []).append(path)
        return found

    @cached_property
    def _conftests(self) -> list[str]:
        return [unit for unit in self._members if unit.rpartition("/")[2] == "conftest.py"]

    @cached_property
    def _named(self) -> dict[bytes, list[str]]:
        found: dict[bytes, list[str]] = {}
        for unit in self._members:
            for name in _names_of(unit, self.mounts):
                found.setdefault(name, []).append(unit)
        return found

    @cached_property
    def _linking(self) -> frozenset[bytes]:
        return _MEETING_POINTS.union(self._named)


def _names_of(unit: str, mounts: Mounts) -> Iterable[bytes]:
    """Any folder above a script or a package can be on `sys.path`, or be a namespace package."""
    given = (stem for stem, folder in mounts.items() if folder == unit)
    names = (part.partition(".")[0] for path in (unit, *given) for part in path.split("/"))
    return [name.encode() for name in names if name and name not in sys.stdlib_module_names]


def _import_words(data: bytes) -> list[bytes]:
    lines = [
        data[data.rfind(b"\n", 0, found.start()) + 1 : found.end()]
        for found in import_statements(data)
    ]
    if any(contains(data, word) for word in (b"patch", b"import_module", b"setattr")):
        lines += [found[1] for call in _PATCHERS for found in matches(_PATCH_TARGET, call, data)]
    return words_in(b" ".join(lines))
