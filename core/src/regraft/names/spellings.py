"""Whether a file's bytes spell a word in some role, so that parsing it may be worth while."""

from __future__ import annotations

import re
import sys
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from posixpath import splitext

from regraft.names.clusters import stars
from regraft.names.search import LETTERS, contains, matches, occurrences, offsets

_OWNER = re.compile(rb"(?<![\w.])(\w+|super\(\))\.\Z")
_BY_NAME = re.compile(rb"(?:attr|object|spy)\(\s*[^\n]*,\s*\Z")
_ASSIGNED = re.compile(rb"[ \t)\]]*(?:[-+|*%/&^]{0,2}=(?!=)|[:,][^=\n]*=(?!=)|:| in )")
_BOUND = re.compile(rb" *(?:[,):]|=(?!=))| in ")
_INDEX = re.compile(rb"\[[^\n\]]*\]+|\.get\([^\n,)]*")
_KEY_END = re.compile(rb"""\\?['"][\],)]""")
_SELF = (b" self", b"(self")
_QUOTES = (b'"', b"'", b"\\")
_ABOVE = re.compile(rb"from +([\w.]*)\Z")
_RENAMED = re.compile(rb"[ \t]+as[ \t]+([\w\x80-\xff]+)")
_VALUE_STARTS = re.compile(rb"""(?:[(\[,=:.]|return|yield|else|or|\n) *['"]?\Z""")
_VALUE_ENDS = re.compile(rb"""['"]? *(?:[,)\]}#]|\r?\n|\Z| if | else | or )""")
# The keyword, and the names after it: in brackets, where a comment may hold a `)`, or on its line.
IMPORT_NAMES = re.compile(
    rb"import\b[ \t]*(?:\((?:[^)#]++|#[^\r\n]*+)*+|(?:[^\\\r\n]++|\\(?:\r?\n)?)*+)"
)
_GAP = re.compile(rb"[ \t]+")
_NEXT_MEMBER = re.compile(rb"\.(\w+)")
_BROKEN_LINE = re.compile(rb"[\s\\]+\.")
_OWN = (b"self", b"cls", b"super()")
_NOT_OURS = frozenset(name.encode() for name in sys.stdlib_module_names)


def import_statements(data: bytes) -> Iterator[re.Match[bytes]]:
    """Each `import` with the names after it."""
    return matches(IMPORT_NAMES, b"import", data)


def imported_from(data: bytes, end: int) -> bytes:
    """`import` and its names, if they follow the module whose name ends at `end`."""
    found = (gap := _GAP.match(data, end)) and IMPORT_NAMES.match(data, gap.end())
    return found[0] if found else b""


def member_uses(data: bytes, name: bytes) -> int:
    """How often `x.name` or `getattr(x, "name")` stands, where `x` is not `self` or `os`."""
    return sum(1 for _ in _members(data, name))


def member_stores(data: bytes, name: bytes) -> int:
    return sum(1 for _ in _members(data, name, stores=True))


def after_member(data: bytes, name: bytes) -> Iterator[str]:
    """Each `other` of `x.name.other`."""
    for _, end in _members(data, name):
        if found := _NEXT_MEMBER.match(data, end):
            yield found[1].decode()


def on_self(data: bytes, name: bytes) -> bool:
    """`self.name`, `cls.name`, `super().name`, or a definition that overrides it."""
    return any(contains(data, owner + name) for owner in (b".", b"def ", b'"', b"'"))


def defines(data: bytes, name: bytes) -> bool:
    return any(data.endswith(b"def ", 0, start) for start, _ in occurrences(data, name))


def declares(data: bytes, name: bytes) -> bool:
    """`self.name = ...`, `def name` or `name: ...` at the depth of a class body."""
    forms = (b"self.%b =", b"self.%b:", b"def %b(", b"\n    %b:")
    return any(contains(data, form % name) for form in forms)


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
        fits = found and (not (holder and key) or key.encode() in found[0])
        if found and fits and (not stores or _ASSIGNED.match(data, found.end())):
            return True
    return False


def takes(data: bytes, importer: str, path: str, name: bytes) -> bool:
    """Whether the file `importer` may take `name` from the module at `path`."""
    stem = splitext(path)[0].removesuffix("/__init__")
    module = stem.rpartition("/")[2].encode()
    if not (contains(data, name) and contains(data, module)):
        return False
    if contains(data, module + b"." + name):
        return True
    imports, forms = _mentions(data, module)
    if any(has_word(names, name) and _can_mean(above, importer, stem) for above, names in imports):
        return True
    if not forms:
        return False
    if not forms.isdisjoint(("renamed", "broken")) and contains(data, b"." + name):
        return True
    is_quoted = forms != {"broken"} and _is_quoted(data, name)
    return is_quoted or ("quoted" in forms and any(_members(data, name)))


@lru_cache(maxsize=4096)
def _mentions(data: bytes, module: bytes) -> tuple[list[tuple[str, bytes]], set[str]]:
    """Each `from ABOVE.module import NAMES`, and the other ways in which the module is spelt."""
    imports, forms = [], set()
    for start, end in occurrences(data, module):
        if names := imported_from(data, end):
            above = _ABOVE.search(data, max(0, start - 200), start)
            imports.append((above[1].decode() if above else "", names))
        elif _RENAMED.match(data, end):
            forms.add("renamed")
        elif _BROKEN_LINE.match(data, end):
            forms.add("broken")
        elif (after := data[end : end + 1]) in (*_QUOTES, b","):
            forms.add("passed" if after == b"," else "quoted")
    return imports, forms


def _can_mean(above: str, importer: str, stem: str) -> bool:
    """Whether `from ABOVE.module import` can name the module whose path is `stem`."""
    folders = [name for name in above.split(".") if name]
    actual = stem.split("/")[:-1]
    if dots := len(above) - len(above.lstrip(".")):
        return importer.split("/")[:-dots] + folders == actual
    return actual[len(actual) - len(folders) :] == folders


def _is_quoted(data: bytes, name: bytes) -> bool:
    """As in `patch("app.name")` and `patch.object(app, "name")`."""
    ends = [end for end in _QUOTES if contains(data, name + end)]
    return any(contains(data, start + name + end) for start in (b".", b'"', b"'") for end in ends)


def takes_from_package(data: bytes, name: bytes) -> bool:
    return any(has_word(imported_from(data, dot + 1), name) for dot in offsets(data, b". import"))


def takes_all(data: bytes, module: bytes) -> bool:
    return any(data[: star.start()].rstrip().endswith((module, b".")) for star in stars(data))


def hands_on(data: bytes, name: bytes) -> bool:
    """Whether a name stands alone, as an argument, an item or a value, in quotes or not."""
    return any(
        _VALUE_ENDS.match(data, end) and _VALUE_STARTS.search(data, max(0, start - 12), start)
        for start, end in occurrences(data, name)
    )


def passes_module(data: bytes, name: bytes) -> bool:
    """`import name`, and then `name` as a value."""
    statements, names = list(import_statements(data)), set()
    for statement in (found[0] for found in statements if name in found[0]):
        for _, end in occurrences(statement, name):
            renamed = _RENAMED.match(statement, end)
            names.add(renamed[1] if renamed else name)
    if not names:
        return False
    edges = [0, *(edge for found in statements for edge in found.span()), len(data)]
    rest = b"".join(data[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return any(hands_on(rest, local) for local in names)


def members_of_module(data: bytes, module: bytes) -> set[bytes]:
    """Each `x` of `module.x`, under whatever name the file imports the module."""
    names = {module, *re.findall(rb"(?<![\w.])%b[ \t]+as[ \t]+(\w+)" % module, data)}
    return set(re.findall(rb"(?<![\w./])(?:%b)\.(\w+)" % b"|".join(names), data))


def top_level_names(data: bytes) -> list[bytes]:
    """What a file defines or assigns at the start of a line."""
    return re.findall(rb"(?m)^(?:class |(?:async )?def |(?=\w+ *[:=]))(\w+)", data)


def has_word(data: bytes, word: bytes) -> bool:
    return any(True for _ in occurrences(data, word))


def _members(data: bytes, name: bytes, stores: bool = False) -> Iterator[tuple[int, int]]:
    size = len(name) + 1
    for dot in offsets(data, b"." + name):
        end = dot + size
        if data[end : end + 1] in LETTERS or (stores and not _ASSIGNED.match(data, end)):
            continue
        if not _is_own_or_standard(data, dot):
            yield dot + 1, end
    for quote in (b'"', b"'"):
        for start in offsets(data, quote + name + quote):
            before = data[max(0, start - 80) : start]
            if before.rstrip().endswith(b",") and _BY_NAME.search(before):
                yield start + 1, start + size


def _is_own_or_standard(data: bytes, dot: int) -> bool:
    """Whether a method's `self` or a standard module stands before a dot."""
    if data.endswith(_SELF, 0, dot):
        return _is_in_class(data, dot)
    owner = found[1] if (found := _OWNER.search(data, max(0, dot - 20), dot + 1)) else b""
    if owner in _OWN:
        return _is_in_class(data, dot)
    return owner in _NOT_OURS and _is_only_a_module(data, owner)


def _is_in_class(data: bytes, offset: int) -> bool:
    """A function outside any class can call its parameter `self` too, as a wrapper does."""
    edges = _function_edges(data)
    return not edges or bisect(edges, offset) % 2 == 0


@lru_cache(maxsize=256)
def _function_edges(data: bytes) -> list[int]:
    """Where each run of top-level functions starts, and where a class ends it."""
    starts = sorted((*offsets(data, b"\ndef "), *offsets(data, b"\nasync def ")))
    edges: list[int] = []
    for start in [0] * data.startswith((b"def ", b"async def ")) + starts:
        if not edges or edges[-1] < start:
            edges += start, data.find(b"\nclass ", start) % (len(data) + 1)
    return edges


@lru_cache(maxsize=256)
def _is_only_a_module(data: bytes, name: bytes) -> bool:
    """Whether the file imports `name`, and has no variable that is called the same."""
    return contains(data, b"import %b\n" % name) and not any(
        _BOUND.match(data, end) and not data.endswith((b"import ", b"."), 0, start)
        for start, end in occurrences(data, name)
    )
