"""Which files may import a module, going by their bytes alone."""

from __future__ import annotations

import re
from functools import cached_property

from regraft.source.tree import Tree

_IMPORT_LINE = rb"import\b[ \t]*(?:\([^)]*|(?:\\\r?\n|[^\r\n])*)"
_PATCH_TARGET = rb"""(?:patch|setattr|_module)\(\s*\\?['"]([\w.]+)"""
_FEW_NAMES = 30  # Up to here, searching every file for each name beats indexing every file.


class Importers:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._found: dict[str, list[str]] = {}

    def of(self, name: str, expected: int = 1) -> list[str]:
        """`name` is a module's last name. `expected` says how many will be asked for."""
        if name not in self._found:
            needle, files = name.encode(), self._tree.python()
            if expected + len(self._found) > _FEW_NAMES:
                self._found[name] = self._index.get(needle, [])
            else:
                paths = self._tree.holding(needle)
                self._found[name] = [path for path in paths if needle in _words(files[path])]
        return self._found[name]

    @cached_property
    def _index(self) -> dict[bytes, list[str]]:
        index: dict[bytes, list[str]] = {}
        for path, data in self._tree.python().items():
            for word in _words(data):
                index.setdefault(word, []).append(path)
        return index


def _words(data: bytes) -> set[bytes]:
    """The names in a file's import statements and patch targets."""
    lines = [
        data[data.rfind(b"\n", 0, found.start()) + 1 : found.end()]
        for found in re.finditer(_IMPORT_LINE, data)
    ]
    if b"patch" in data or b"import_module" in data:
        lines += re.findall(_PATCH_TARGET, data)
    return set(re.findall(rb"[\w\x80-\xff]+", b" ".join(lines)))
