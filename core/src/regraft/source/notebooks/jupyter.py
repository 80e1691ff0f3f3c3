"""A notebook's code cells as one text, and edits to that text put back into the JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from regraft.source.decoding import decode
from regraft.source.notebooks.magics import cell_magic
from regraft.source.problem import SourceError
from regraft.source.python.lines import usual_newline

_MARKER = "# ---- next cell ----"
_CELL_TYPES = ("code", "markdown", "raw", "heading")
_SPACE = re.compile(r"[ \t\r\n]*")
_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|.", re.DOTALL)
_DECODER = json.JSONDecoder(strict=False)


class _Value(NamedTuple):
    """A JSON value and where it is written."""

    start: int
    end: int
    value: object


class Notebook:
    """`text` is the code cells, each given one more line end, with a comment line between them."""

    def __init__(self, raw: bytes) -> None:
        self._file = decode(raw, cookie=False)
        self._json = self._file.text
        self._sources: list[_Value] = []
        self.cell_numbers: list[int] = []
        try:
            self._find_sources()
        except json.JSONDecodeError as error:
            message = f"it is not valid JSON ({error.msg})"
            raise SourceError("notebook_invalid", message, error.lineno, error.colno) from error
        except (RecursionError, ValueError) as error:
            message = "its JSON is nested too deeply or holds too long a number"
            raise SourceError("notebook_invalid", message) from error
        codes = [self._code_of(source) for source in self._sources]
        self._newline = "\r\n" if usual_newline("".join(codes)) == "\r\n" else "\n"
        self._marker = _MARKER
        while any(self._marker in code for code in codes):
            self._marker += "-" * len(self._marker)
        self.separator = self._marker + self._newline
        self.cell_texts = [code + self._newline for code in codes]
        self.text = self.separator.join(self.cell_texts)

    def encode(self, new_text: str) -> bytes:
        if new_text == self.text:
            return self._file.encode(self._json)
        texts = re.split(rf"{self._marker}\r?\n", new_text)
        if len(texts) != len(self.cell_texts):
            raise ValueError("the edit would add or remove a cell")
        pieces, at = [], 0
        for source, old, new in zip(self._sources, self.cell_texts, texts, strict=True):
            if new == old:
                continue
            if cell_magic(old) != cell_magic(new):
                raise ValueError("the edit would displace the magic on a cell's first line")
            code = new.removesuffix(self._newline if new.endswith(self._newline) else "\n")
            pieces += [self._json[at : source.start], self._write(source, code)]
            at = source.end
        return self._file.encode("".join(pieces) + self._json[at:])

    def _find_sources(self) -> None:
        top = _Value(self._skip(0), len(self._json), _DECODER.decode(self._json))
        members = self._members(top)
        sheets = [members] if "cells" in members else []
        if not sheets and "worksheets" in members:  # Format 3.
            sheets = [self._members(sheet) for sheet in self._items(members["worksheets"])]
        if not sheets or not all("cells" in sheet for sheet in sheets):
            raise self._invalid(top, "it has no list of cells")
        cells = (cell for sheet in sheets for cell in self._items(sheet["cells"]))
        for number, cell in enumerate(cells, 1):
            members = self._members(cell)
            kind = members["cell_type"].value if "cell_type" in members else None
            if kind not in _CELL_TYPES:  # It might be code, so it can't just be passed over.
                raise self._invalid(cell, f"cell {number} is neither code, markdown nor raw")
            source = members.get("source") or members.get("input")
            if source and kind == "code":
                self._sources.append(source)
                self.cell_numbers.append(number)

    def _code_of(self, source: _Value) -> str:
        parts = source.value if isinstance(source.value, list) else [source.value]
        if not all(isinstance(part, str) for part in parts):
            raise self._invalid(source, "a cell's source is not text")
        return "".join(map(str, parts))

    def _invalid(self, at: _Value, message: str) -> SourceError:
        return SourceError("notebook_invalid", message, self._json.count("\n", 0, at.start) + 1)

    def _skip(self, at: int) -> int:
        space = _SPACE.match(self._json, at)
        return space.end() if space else at

    def _children(self, parent: _Value) -> Iterator[_Value]:
        """An array's items, or an object's keys and values in turn. The JSON is known valid."""
        at = self._skip(parent.start + 1)
        while self._json[at] not in "]}":
            value, end = _DECODER.raw_decode(self._json, at)
            yield _Value(at, end, value)
            at = self._skip(end)
            if self._json[at] in ",:":
                at = self._skip(at + 1)

    def _items(self, array: _Value) -> list[_Value]:
        if not isinstance(array.value, list):
            raise self._invalid(array, "it has no list of cells")
        return list(self._children(array))

    def _members(self, mapping: _Value) -> dict[object, _Value]:
        if not isinstance(mapping.value, dict):
            raise self._invalid(mapping, "it is JSON, but not a notebook")
        children = self._children(mapping)
        return {key.value: next(children) for key in children}

    def _write(self, source: _Value, code: str) -> str:
        """The JSON for `code`, laid out and escaped as `source` is."""
        items = [source] if isinstance(source.value, str) else self._items(source)
        spelling = _Spelling(self._json.isascii())
        for item in items:
            spelling.learn(self._json[item.start + 1 : item.end - 1])
        lines = [spelling.write(line) for line in re.findall(r"[^\n]*\n|[^\n]+", code)]
        if isinstance(source.value, str):
            return f'"{"".join(lines)}"'
        if not lines:
            return "[]"
        if not items:
            return "[" + ", ".join(f'"{line}"' for line in lines) + "]"
        if items[-1].value == "" and code.endswith("\n"):
            lines.append("")
        opening = self._json[source.start : items[0].start]
        closing = self._json[items[-1].end : source.end]
        between = self._json[items[0].end : items[1].start] if items[1:] else "," + opening[1:]
        return opening + between.join(f'"{line}"' for line in lines) + closing


class _Spelling:
    """How a cell escapes its text. Tools differ on `<`, `/` and everything outside ASCII."""

    def __init__(self, ascii_only: bool) -> None:
        self._ascii_only = ascii_only
        self._lines: dict[str, str] = {}
        self._characters: dict[str, str] = {}

    def learn(self, written: str) -> None:
        line, spelt = "", ""
        for piece in _CHARACTER.findall(written):
            character = _DECODER.decode(f'"{piece}"') if piece[0] == "\\" else piece
            self._characters.setdefault(character, piece)
            line, spelt = line + character, spelt + piece
            if character == "\n":
                self._lines.setdefault(line, spelt)
                line, spelt = "", ""
        self._lines.setdefault(line, spelt)

    def write(self, line: str) -> str:
        return self._lines.get(line) or "".join(
            self._characters.get(character)
            or json.dumps(character, ensure_ascii=self._ascii_only)[1:-1]
            for character in line
        )
