"""Where each key and value of a TOML document lies.

tomlkit keeps the source text of every item but no offsets, so its items are found again in order.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Item, Key, String, Table

from regraft.manifests.declaration import BrokenManifest, Span

_KEY_PART = r"""(?:[\w-]+|"[^"\n]*"|'[^'\n]*')"""
_PAIR = re.compile(rf"((?:{_KEY_PART}[ \t]*\.[ \t]*)*)({_KEY_PART})[ \t]*=[ \t]*")
_PAIR_ON_ITS_LINE = re.compile(r"(?<![^\n])[ \t]*" + _PAIR.pattern)
_BETWEEN = re.compile(r"(?:[\s,]|#[^\n]*)*+")


class TomlValue(NamedTuple):
    """A value, at any depth. An array's elements have the array's path and no key."""

    path: tuple[str, ...]
    start: int  # Of the whole `key = value`.
    key_at: Span | None
    value_at: Span
    string_at: Span | None  # Inside the quotes.
    inline: bool  # In an array or an inline table.


def entries(text: str) -> list[TomlValue]:
    try:
        document = tomlkit.parse(text)
    except TOMLKitError as error:
        raise BrokenManifest(f"it is not valid TOML ({error})") from None
    found: list[TomlValue] = []
    position = 0
    claimed = set()
    for path, key, value in _pairs(document, ()):
        source = value.as_string()
        written = key.as_string().strip()
        # tomlkit moves a table that is continued later, so the search may have to start over.
        for match in (
            m for start in (position, 0) for m in _PAIR_ON_ITS_LINE.finditer(text, start)
        ):
            unclaimed = match[2] == written and match.end() not in claimed
            if unclaimed and text.startswith(source, match.end()):
                break
        else:
            raise BrokenManifest(f"the key `{'.'.join(path)}` could not be located")
        claimed.add(match.end())
        found += _value(text, path, match.start(1), match.span(2), match.end(), value, False)
        position = match.end() + len(source)
    return found


def _pairs(table: Container, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Key, Item]]:
    for key, item in table.body:
        if key is None:
            continue
        if isinstance(item, Table):
            yield from _pairs(item.value, (*path, key.key))
        elif isinstance(item, AoT):
            for element in item.body:
                yield from _pairs(element.value, (*path, key.key))
        else:
            yield (*path, key.key), key, item


def _value(
    text: str,
    path: tuple[str, ...],
    start: int,
    key_at: Span | None,
    at: int,
    value: Item,
    inline: bool,
) -> Iterator[TomlValue]:
    source = value.as_string()
    end = at + len(source)
    quotes = 3 if source.startswith(('"""', "'''")) else 1
    string_at = (at + quotes, end - quotes) if isinstance(value, String) else None
    if key_at and text[key_at[0]] in "\"'":
        key_at = (key_at[0] + 1, key_at[1] - 1)
    yield TomlValue(path, start, key_at, (at, end), string_at, inline)
    position = at + 1
    if isinstance(value, Array):
        for index in range(len(value)):
            element = value.item(index)
            position = _skip(text, position)
            yield from _value(text, path, position, None, position, element, True)
            position += len(element.as_string())
    elif isinstance(value, InlineTable):
        for inner, _, element in _pairs(value.value, path):
            match = _PAIR.match(text, _skip(text, position), end)
            if match is None:
                raise BrokenManifest(f"the key `{'.'.join(inner)}` could not be located")
            yield from _value(text, inner, match.start(), match.span(2), match.end(), element, True)
            position = match.end() + len(element.as_string())


def _skip(text: str, position: int) -> int:
    match = _BETWEEN.match(text, position)
    return match.end() if match else position
