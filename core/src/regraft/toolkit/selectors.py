"""Patterns that say which uses a rule or a query is about, as in `call="chat.send"`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from regraft.api import Use

Patterns: TypeAlias = str | Iterable[str]

_ANY_OP = "use"
_OPS = frozenset(
    {
        *("annotate", "await", "call", "catch", "compare", "contains", "enter", "escape", "import"),
        *("index", "iterate", "pass", "probe", "read", "store", "string", "subclass", "test"),
        *("declare", "write", "write_index", _ANY_OP),
    }
)


class Selector(NamedTuple):
    names: frozenset[tuple[str, str]]  # Each with its op.
    wildcards: tuple[tuple[str, str], ...]

    def fits(self, use: Use) -> bool:
        names = _names_of(use)
        if not self.names.isdisjoint(names):
            return True
        return bool(self.wildcards) and any(
            op == wanted and _matches(subject, pattern)
            for wanted, pattern in self.wildcards
            for op, subject in names
        )


@lru_cache(maxsize=4096)
def _names_of(use: Use) -> list[tuple[str, str]]:
    subjects = [use.symbol or use.kind or ""]
    if use.member is not None and not use.symbol:
        subjects.append(f"{use.kind}.{use.member}")
    return [(op, subject) for op in (use.op, _ANY_OP) for subject in subjects]


def _matches(subject: str, pattern: str) -> bool:
    start, _, end = pattern.partition("*")
    if "*" in end:  # Only this needs a regular expression, which is slow to compile.
        return fnmatchcase(subject, pattern)
    return subject.startswith(start) and subject[len(start) :].endswith(end)


def selector(uses: Mapping[str, Patterns]) -> Selector:
    pairs = []
    for keyword, given in uses.items():
        op = keyword.removesuffix("_")  # `import`, `pass` and `await` cannot be keywords.
        if op not in _OPS:
            raise TypeError(f"`{keyword}` is not one of {', '.join(sorted(_OPS))}")
        patterns = [given] if isinstance(given, str) else given
        pairs += [(op, name) for pattern in patterns for name in _expand(pattern)]
    wildcards = tuple(sorted(pair for pair in pairs if "*" in pair[1]))
    return Selector(frozenset(pairs).difference(wildcards), wildcards)


def _expand(pattern: str) -> list[str]:
    """`a.{b,c}` is `a.b` and `a.c`."""
    start, brace, rest = pattern.partition("{")
    if not brace:
        return [pattern]
    options, _, end = rest.partition("}")
    return [start + option.strip() + tail for option in options.split(",") for tail in _expand(end)]
