"""Bytes to text as Python itself would decode them, and back again."""

from __future__ import annotations

import codecs
import re
from typing import NamedTuple

from regraft.source.problem import SourceError

_COOKIE = (
    rb"(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n|\r|\n))??"  # It may be on line 2, below no code.
    rb"[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)"
)
_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)


class Decoded(NamedTuple):
    text: str
    encoding: str
    bom: bytes

    def encode(self, text: str) -> bytes:
        try:
            return self.bom + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            character = ascii(error.object[error.start])
            raise ValueError(f"{character} cannot be written in {self.encoding}") from error


def decode(raw: bytes, *, cookie: bool = True) -> Decoded:
    """Raises SourceError unless encoding the text gives `raw` again."""
    _refuse_wide(raw)
    bom = codecs.BOM_UTF8 if raw.startswith(codecs.BOM_UTF8) else b""
    body = raw[len(bom) :]
    declared = re.match(_COOKIE, body) if cookie else None
    encoding = _normal_name(declared[1].decode()) if declared else "utf-8"
    if bom and encoding != "utf-8":
        message = f"it starts with a UTF-8 byte order mark but declares {encoding}"
        raise SourceError("undecodable_source", message)
    try:
        text = body.decode(encoding)
        same = encoding == "utf-8" or text.encode(encoding) == body
    except UnicodeDecodeError as error:
        message = f"byte 0x{body[error.start]:02x} is not valid {encoding}"
        if cookie and not declared:
            message += ", and the file declares no other encoding"
        raise SourceError("undecodable_source", message, *_position(body, error.start)) from error
    except (LookupError, UnicodeError) as error:
        message = f"it declares {encoding}, which is not a text encoding that Python can use here"
        raise SourceError("undecodable_source", message) from error
    if not same:
        message = f"reading and writing it as {encoding} would change its bytes"
        raise SourceError("roundtrip_mismatch", message)
    return Decoded(text, encoding, bom)


def unpadded(raw: bytes) -> bytes:
    """Bytes in which ASCII can be found, though UTF-16 and UTF-32 pad it with zeros."""
    return raw.replace(b"\0", b"") if b"\0" in raw else raw


def rough_text(raw: bytes) -> str:
    """Text to search or show, whatever the encoding. It must never be written back."""
    return unpadded(raw).decode("utf-8-sig", "replace")


def _refuse_wide(raw: bytes) -> None:
    for mark, name in _WIDE_MARKS:
        if raw.startswith(mark):
            raise SourceError("undecodable_source", f"it is saved as {name}, not as UTF-8")
    zero = raw.find(b"\0")
    if zero >= 0:
        wide = raw[zero + 2 : zero + 3] == b"\0" and raw[zero + 1 : zero + 2] != b"\0"
        message = "it holds text saved as UTF-16" if wide else "it holds a null byte"
        raise SourceError("undecodable_source", message, *_position(raw, zero))


def _normal_name(name: str) -> str:
    """Python accepts an editor's suffix on these two, as in `utf-8-unix`."""
    plain = name.lower().replace("_", "-") + "-"
    if plain.startswith(("utf-8-", "utf8-")):
        return "utf-8"
    return "latin-1" if plain.startswith(("latin-1-", "iso-8859-1-", "iso-latin-1-")) else name


def _position(data: bytes, offset: int) -> tuple[int, int]:
    lines = (data[:offset] + b".").splitlines()
    return len(lines), len(lines[-1].decode(errors="replace"))
