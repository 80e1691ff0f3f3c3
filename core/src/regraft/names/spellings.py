"""Whether a file's bytes spell a word in some role, so that parsing it may be worth while."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator

from regraft.names.clusters import occurrences

_OWNER = re.compile(rb"(?<![\w.])(\w+|super\(\))\.\Z")
_BY_NAME = re.compile(rb"(?:attr|object|spy)\([^\n]*['\"]\Z")
_ASSIGNED = re.compile(rb"[ \t]*(?:[-+|*]?=(?!=)|:[^=\n]* = |,[\w., ]* = )")
_INDEX = re.compile(rb"\[[^\n\]]*\]+|\.get\([^\n,)]*")
_KEY_END = re.compile(rb"""\\?['"][\],)]""")
_IMPORTED = re.compile(rb" +import\b[ \t]*(?:\([^)]*|(?:\\\r?\n|[^\r\n])*)")
_OWN = (b"self", b"cls", b"super()")
_NOT_OURS = frozenset(name.encode() for name in sys.stdlib_module_names)


def members(data: bytes, name: bytes, stores: bool) -> int:
    """How often `x.name` or `getattr(x, "name")` stands, where `x` is not `self` or `os`."""
    return sum(
        not stores or data[start - 1] != ord(".") or bool(_ASSIGNED.match(data, end))
        for start, end in _members(data, name)
    )


def defines(data: bytes, name: bytes) -> bool:
    return any(data.endswith(b"def ", 0, start) for start, _ in occurrences(data, name))


def binds(data: bytes, name: bytes) -> bool:
    """`def name`, or an assignment or a declaration of `name` or of `x.name`."""
    return any(
        data.endswith((b"def ", b"class ", b'"', b"'"), 0, start)
        or data.startswith(b":", end)
        or _ASSIGNED.match(data, end)
        for start, end in occurrences(data, name)
    )


def calls(data: bytes, name: bytes) -> bool:
    return any(data.startswith(b"(", end) for _, end in occurrences(data, name))


def indexes(data: bytes, holder: str, key: str, stores: bool) -> bool:
    """`holder[key]` or `holder.get(key)`. An empty holder or key stands for any."""
    for _, end in occurrences(data, (holder or key).encode()):
        found = _INDEX.match(data, end) if holder else _KEY_END.match(data, end)
        matches = found and (not (holder and key) or key.encode() in found[0])
        if found and matches and (not stores or _ASSIGNED.match(data, found.end())):
            return True
    return False


def takes(data: bytes, module: bytes, name: bytes) -> bool:
    """`from module import name`, or `x.name` or `"name"` in a file that imports the module."""
    whole = False
    for _, end in occurrences(data, module):
        if names := _IMPORTED.match(data, end):
            if has_word(names[0], name):
                return True
        else:
            whole = True
    return whole and any(
        data.endswith((b".", b"'", b'"'), 0, start) and not data.endswith(b" self.", 0, start)
        for start, _ in occurrences(data, name)
    )


def takes_from_package(data: bytes, name: bytes) -> bool:
    lines = (_IMPORTED.match(data, found.start() + 1) for found in re.finditer(rb"\. import", data))
    return any(line and has_word(line[0], name) for line in lines)


def takes_all(data: bytes, module: bytes) -> bool:
    return module + b" import *" in data or b". import *" in data


def has_word(data: bytes, word: bytes) -> bool:
    return any(True for _ in occurrences(data, word))


def _members(data: bytes, name: bytes) -> Iterator[tuple[int, int]]:
    for start, end in occurrences(data, name):
        if data.endswith(b".", 0, start):
            if data.endswith((b" self.", b"(self."), 0, start):  # By far the most common.
                continue
            owner = _OWNER.search(data, max(0, start - 30), start)
            if not (owner and (owner[1] in _OWN or _is_standard(data, owner[1]))):
                yield start, end
        elif data.endswith((b"'", b'"'), 0, start) and _BY_NAME.search(
            data, max(0, start - 80), start
        ):
            yield start, end


def _is_standard(data: bytes, name: bytes) -> bool:
    return name in _NOT_OURS and b"import " + name + b"\n" in data
