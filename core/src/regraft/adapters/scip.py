"""References from the `index.scip` that scip-python writes.

The file is a protocol buffer of which a few fields are needed, so it is read without protobuf.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from regraft.adapters.doubts import Doubts
from regraft.adapters.protocols import Occurrence
from regraft.source.document import Unreadable, load_source
from regraft.source.files.tree import open_unlinked

INDEX = "index.scip"
_INDEX_DOCUMENT, _DOCUMENT_PATH, _DOCUMENT_OCCURRENCE = 2, 1, 2
_OCCURRENCE_RANGE, _OCCURRENCE_SYMBOL, _OCCURRENCE_ROLES = 1, 2, 3
_TYPED_RANGES = {8: 3, 9: 4}  # The successors of `range`, and how many numbers each has.
_DEFINITION = 1
_COPY_SECONDS = 2  # A checkout or a copy writes its files in any order.


class _Mention(NamedTuple):
    line: int  # From 0, as are the columns, which count UTF-16 units.
    start: int
    end: int
    symbol: str  # Without the package it was found in, which the indexer often gets wrong.
    defines: bool


class ScipIndex(Doubts):
    def __init__(self, root: Path, files: Mapping[str, bytes]) -> None:
        """`files` are the project's Python files as they are now."""
        self._files = files
        self._mentions: dict[str, list[_Mention]] = {}
        try:
            with open_unlinked(root / INDEX) as file:
                self._mentions = dict(_documents(file.read() or b""))
            written = (root / INDEX).stat().st_mtime
        except FileNotFoundError:
            self.missing = f"the project has no {INDEX}"
        except (OSError, ValueError, IndexError):
            self.missing = f"{INDEX} is not an index that regraft can read"
        else:
            if not self._mentions:
                self.missing = f"{INDEX} describes no file"
            for path in files:
                if self._outdated(path, (root / path).stat().st_mtime - written):
                    self.stale = f"{INDEX} does not describe {path} as it is now"
                    break

    def references(self, module: str) -> Mapping[Occurrence, str]:
        """A reference whose name is no longer at its position is left out."""
        found = {}
        for path in self._mentions.keys() & self._files.keys():
            named = ((m, _dotted(m.symbol)) for m in self._mentions[path] if module in m.symbol)
            if wanted := [(m, name) for m, name in named if f"{name}.".startswith(f"{module}.")]:
                lines = self._lines(path)
                for mention, name in wanted:
                    before, text = _text_at(mention, lines)
                    if text == name.removesuffix("()").rpartition(".")[2]:
                        found[Occurrence(path, mention.line + 1, len(before) + 1)] = name
        return dict(sorted(found.items()))

    def _outdated(self, path: str, newer_by: float) -> bool:
        if not path.endswith(".py") or "/." in f"/{path}":
            return False  # The indexer passes over these.
        if path not in self._mentions:
            return bool(self._files[path].strip())
        if newer_by > _COPY_SECONDS:
            return True
        lines, mentions = self._lines(path), self._mentions[path]
        for mention in mentions:
            text = _text_at(mention, lines)[1]
            if mention.end > mention.start and not re.fullmatch(r"[\w.*]+( +as +\w+)?", text):
                return True
            if mention.defines and mention.symbol and text not in mention.symbol:
                return True
        last = max((mention.line for mention in mentions), default=0) + 1
        if not "".join(lines[last:]).strip():
            return False
        source = load_source(path, self._files[path])
        return isinstance(source, Unreadable) or any(
            isinstance(node, ast.Name) and node.lineno > last for node in ast.walk(source.tree)
        )

    def _lines(self, path: str) -> list[str]:
        return re.split(r"\r\n|\r|\n", self._files[path].decode(errors="replace"))


def _text_at(mention: _Mention, lines: list[str]) -> tuple[str, str]:
    """What precedes the mention on its line, and the mention itself."""
    units = "".join(lines[mention.line : mention.line + 1]).encode("utf-16-le")
    start, end = 2 * mention.start, 2 * mention.end
    return units[:start].decode("utf-16-le", "ignore"), units[start:end].decode(
        "utf-16-le", "ignore"
    )


def _dotted(symbol: str) -> str:
    """`a.b`/C#d(). is a.b.C.d(), and a/__init__: is a."""
    return re.sub("[/#]", ".", symbol.removesuffix("/__init__:").replace("`", "")).rstrip(".")


def _documents(data: bytes) -> Iterator[tuple[str, list[_Mention]]]:
    for number, document in _fields(data):
        if number == _INDEX_DOCUMENT:
            fields = list(_fields(document))
            path = dict(fields).get(_DOCUMENT_PATH, b"").decode().replace("\\", "/")
            occurrences = (dict(_fields(v)) for n, v in fields if n == _DOCUMENT_OCCURRENCE)
            yield path, list(filter(None, map(_mention, occurrences)))


def _mention(fields: Mapping[int, bytes]) -> _Mention | None:
    extent = _extent(fields)
    if len(extent) == 4 and extent[0] == extent[2]:
        del extent[2]
    if len(extent) != 3:
        return None  # It spans lines, so it is no name.
    symbol = "".join(fields.get(_OCCURRENCE_SYMBOL, b"").decode().split(" ", 4)[4:])
    roles = _varint(fields.get(_OCCURRENCE_ROLES, b"\0"), 0)[0]
    return _Mention(extent[0], extent[1], extent[2], symbol, bool(roles & _DEFINITION))


def _extent(fields: Mapping[int, bytes]) -> list[int]:
    """Line, start and end, with an end line before the last if the index gives one."""
    for number, size in _TYPED_RANGES.items():
        if number in fields:
            parts = dict(_fields(fields[number]))  # A zero is not written.
            return [_varint(parts.get(part + 1, b"\0"), 0)[0] for part in range(size)]
    packed, position, extent = fields.get(_OCCURRENCE_RANGE, b""), 0, []
    while position < len(packed):
        value, position = _varint(packed, position)
        extent.append(value)
    return extent


def _fields(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The number and the encoded value of each field of a message."""
    position = 0
    while position < len(data):
        tag, start = _varint(data, position)
        match tag & 7:
            case 0:
                position = _varint(data, start)[1]
            case 2:
                size, start = _varint(data, start)
                position = start + size
            case 1 | 5 as fixed:
                position = start + (8 if fixed == 1 else 4)
            case _:
                raise ValueError("unknown wire type")
        if position > len(data):
            raise ValueError("the message is cut short")
        yield tag >> 3, data[start:position]


def _varint(data: bytes, position: int) -> tuple[int, int]:
    value = 0
    for offset in range(10):
        byte = data[position + offset]
        value |= (byte & 0x7F) << 7 * offset
        if byte < 0x80:
            return value, position + offset + 1
    raise ValueError("a number is too long")
