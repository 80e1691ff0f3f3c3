"""Decode a manifest so that encoding it again gives the same bytes."""

from __future__ import annotations

import codecs
from typing import NamedTuple

from regraft.source.decoding import unpadded

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


class Decoded(NamedTuple):
    text: str
    mark: bytes = b""
    codec: str = "utf-8"

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec, "surrogateescape")


def decode(raw: bytes) -> Decoded | None:
    """None for a file that mixes encodings, as `>>` in PowerShell leaves it.

    Bytes that aren't UTF-8 pass through: names and versions are ASCII in any 8-bit encoding.
    """
    mark, codec = next(((m, c) for m, c in _MARKS if raw.startswith(m)), (b"", "utf-8"))
    if not mark and b"\0" in raw[:2]:
        codec = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        text = raw[len(mark) :].decode(codec, "surrogateescape" if codec == "utf-8" else "strict")
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else Decoded(text, mark, codec)


def searchable(raw: bytes) -> bytes:
    """Lower-case bytes in which ASCII words can be found, whatever the encoding."""
    return unpadded(raw).lower()


def displayable(text: str) -> str:
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
