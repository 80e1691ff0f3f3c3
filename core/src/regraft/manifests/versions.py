"""Version ranges as intervals.

`packaging` can test one version against a specifier, but not whether two specifiers overlap,
and importing it takes longer than planning a small project.
"""

from __future__ import annotations

import re
from typing import NamedTuple

# The release without trailing zeros, then where a point lies around that release.
Point = tuple[tuple[int, ...], int]
_BELOW, _FIRST, _PRE, _FINAL, _ABOVE = -3, -2, -1, 0, 1

_CLAUSE = re.compile(r"(===?|~=|!=|<=?|>=?)\s*v?(\d{1,20}(?:\.\d{1,20})*)(\.\*|[\w.+!-]*)")


def _trimmed(release: tuple[int, ...]) -> tuple[int, ...]:
    while release and release[-1] == 0:
        release = release[:-1]
    return release


def _next(release: tuple[int, ...]) -> Point:
    return _trimmed((*release[:-1], release[-1] + 1)), _BELOW


class Range(NamedTuple):
    """The versions from `low` to `high`, both included. Holes made by `!=` are not kept."""

    low: Point = ((), _FIRST)
    high: Point = ((10**21,), _FINAL)

    def __and__(self, other: Range) -> Range:
        return Range(max(self.low, other.low), min(self.high, other.high))

    def overlaps(self, other: Range) -> bool:
        return max(self.low, other.low) <= min(self.high, other.high)

    def within(self, other: Range) -> bool:
        return other.low <= self.low and self.high <= other.high

    def admits(self, version: str) -> bool:
        return self.overlaps(version_range(f"=={version}"))

    @property
    def start(self) -> str:
        """The release at the lower bound, with at least two numbers."""
        return ".".join(map(str, (*self.low[0], 0, 0)[: max(2, len(self.low[0]))]))


def version_range(specifier: str) -> Range:
    """The range of a PEP 440 specifier. A clause that isn't one restricts nothing."""
    whole = Range()
    for clause in specifier.split(","):
        if match := _CLAUSE.fullmatch(clause.strip()):
            whole &= _clause_range(match[1], tuple(map(int, match[2].split("."))), match[3])
    return whole


def _clause_range(operator: str, release: tuple[int, ...], suffix: str) -> Range:
    base = _trimmed(release)
    early = suffix.lstrip("._-").lower().startswith(("a", "b", "c", "rc", "pre", "dev"))
    point = (base, _PRE if early else _FINAL)
    if operator == "!=":
        return Range()
    if operator.startswith("=="):
        return Range((base, _FIRST), _next(release)) if suffix == ".*" else Range(point, point)
    if operator == "~=":
        return Range(point, _next(release[:-1] or release))
    if operator == ">=":
        return Range(low=point)
    if operator == ">":
        return Range(low=point if early else (base, _ABOVE))
    return Range(high=point if operator == "<=" or early else (base, _BELOW))


def at_least(version: str | None, specifier: str) -> str:
    """A lower bound at `version`, with those upper bounds of `specifier` that admit it."""
    if version is None:
        return ""
    caps = [c for c in specifier.split(",") if c[:1] == "<" and version_range(c).admits(version)]
    return ",".join([f">={version}", *caps])


def crosses_major(pinned: Range, version: str) -> bool:
    """Whether `version` lies in another major series than every version in `pinned`."""
    major = int(version.partition(".")[0])
    if major >= 1000:  # A calendar version.
        return False
    return not pinned.overlaps(Range((_trimmed((major,)), _PRE), _next((major,))))


def python_minors(supported: Range) -> list[tuple[int, int]]:
    """The Python feature releases that a range touches, oldest first."""
    every = [(2, 7), *((3, minor) for minor in range(40))]
    return [v for v in every if supported.overlaps(Range((_trimmed(v), _FINAL), _next(v)))]


def from_poetry(constraint: str) -> str:
    """A Poetry constraint as a PEP 440 specifier; alternatives give the range that spans them."""
    options = [_poetry_clauses(option) for option in re.split(r"\|+", constraint)]
    if len(options) == 1:
        return ",".join(options[0])
    lowest = min(options, key=lambda clauses: version_range(",".join(clauses)).low)
    highest = max(options, key=lambda clauses: version_range(",".join(clauses)).high)
    starts = [re.sub(r"^[=~]=|\.\*$", "", c) for c in lowest if c[0] in "=~>"]
    ends = [c for c in highest if c[0] == "<"]
    ends += ["<=" + c[2:].replace("*", "999") for c in highest if c[0] == "="]
    return ",".join([c if c[0] == ">" else f">={c}" for c in starts] + ends)


def _poetry_clauses(constraint: str) -> list[str]:
    clauses = []
    for operator, version in re.findall(r"([<>=!~^]*)\s*v?(\d[\w.*+!-]*)", constraint):
        digits = re.match(r"[\d.]+", version)
        numbers = [int(n[:20]) for n in (digits[0] if digits else "0").split(".") if n]
        if operator == "^":
            keep = next((i for i, n in enumerate(numbers) if n), len(numbers) - 1)
        elif operator == "~":
            keep = min(1, len(numbers) - 1)
        else:
            clauses.append(("==" if operator in ("", "=") else operator) + version)
            continue
        end = ".".join(map(str, [*numbers[:keep], numbers[keep] + 1]))
        clauses += [f">={version}", f"<{end}"]
    return clauses
