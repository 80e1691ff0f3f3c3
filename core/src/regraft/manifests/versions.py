"""Version ranges as intervals, which say whether two requirements overlap.

Importing `packaging` adds several percent to a small run, so plain numbers such as `1.2.3` do
without it. It reads and orders every other version.
"""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from packaging.version import Version

_BEFORE, _FIRST, _PRE, _FINAL, _POST, _AFTER = range(-3, 3)


class Point(NamedTuple):
    """A version, or a place just beside one. Points sort as PEP 440 sorts versions."""

    release: tuple[int, ...]  # Without trailing zeros.
    stage: int = _FINAL
    version: tuple[Version, ...] = ()  # Orders the previews of one release, and its post-releases.
    side: int = 0


def _trimmed(release: tuple[int, ...]) -> tuple[int, ...]:
    while release and release[-1] == 0:
        release = release[:-1]
    return release


def _read(written: str) -> tuple[tuple[int, ...], Point]:
    """The numbers of a version as written, and its point. Raises ValueError."""
    if re.fullmatch(r"[0-9]{1,20}(\.[0-9]{1,20})*", written):
        release = tuple(map(int, written.split(".")))
        return release, Point(_trimmed(release))
    from packaging.version import Version

    version = Version(written.partition("+")[0])
    early = version < Version(version.base_version)
    stage = _PRE if early else _POST if version.is_postrelease else _FINAL
    return version.release, Point(_trimmed(version.release), stage, (version,) * (stage != _FINAL))


def _series(release: tuple[int, ...]) -> Range:
    """Every version that starts with these numbers, from the first preview on."""
    following = _trimmed((*release[:-1], release[-1] + 1))
    return Range(Point(_trimmed(release), _FIRST), Point(following, _BEFORE))


class Range(NamedTuple):
    """The versions from `low` to `high`, both included. Holes made by `!=` are not kept."""

    low: Point = Point((), _FIRST)
    high: Point = Point((10**21,))

    def __and__(self, other: Range) -> Range:
        return Range(max(self.low, other.low), min(self.high, other.high))

    def overlaps(self, other: Range) -> bool:
        return max(self.low, other.low) <= min(self.high, other.high)

    def within(self, other: Range) -> bool:
        return other.low <= self.low and self.high <= other.high

    def admits(self, version: str) -> bool:
        return self.overlaps(version_range(f"=={version}"))

    @property
    def above(self) -> Range:
        """The versions that are later than all of these."""
        return Range(low=self.high._replace(side=self.high.side + 1))

    @property
    def start(self) -> str:
        """The release at the lower bound, with at least two numbers."""
        return ".".join(map(str, (*self.low.release, 0, 0)[: max(2, len(self.low.release))]))


@cache
def version_range(specifier: str) -> Range:
    """The range of a PEP 440 specifier. A clause that isn't one restricts nothing."""
    whole = Range()
    for operator, written in re.findall(r"(?:^|,)\s*(===?|~=|<=?|>=?)([^,]+)", specifier):
        try:
            whole &= _clause_range(operator, written.strip())
        except ValueError:
            continue
    return whole


def _clause_range(operator: str, written: str) -> Range:
    release, point = _read(written.removesuffix(".*"))
    final = point.stage == _FINAL
    if operator.startswith("=="):
        return _series(release) if written.endswith(".*") else Range(point, point)
    if operator == "~=":
        return Range(point, _series(release[:-1] or release).high)
    # `>2` rules out the post-releases of 2 as well, and `<2` its previews.
    if operator == ">":
        return Range(low=point._replace(stage=_AFTER) if final else point._replace(side=1))
    if operator == "<":
        return Range(high=point._replace(stage=_BEFORE) if final else point._replace(side=-1))
    return Range(low=point) if operator == ">=" else Range(high=point)


def at_least(version: str | None, specifier: str) -> str:
    """A lower bound at `version`, with those upper bounds of `specifier` that admit it."""
    if version is None:
        return ""
    caps = [c for c in specifier.split(",") if c[:1] == "<" and version_range(c).admits(version)]
    return ",".join([f">={version}", *caps])


def crosses_major(pinned: Range, version: str) -> bool:
    """Whether `version` lies in another major series than every version in `pinned`."""
    major = _read(version)[0][0]
    if major >= 1000:  # A calendar version.
        return False
    return not pinned.overlaps(_series((major,)))


def python_minors(supported: Range) -> list[tuple[int, int]]:
    """The Python feature releases that a range touches, oldest first."""
    every = [(2, 7), *((3, minor) for minor in range(40))]
    return [v for v in every if supported.overlaps(Range(Point(_trimmed(v)), _series(v).high))]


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


def within_series(version: str, *, lowered: bool) -> str:
    """The range that takes the place of one that did not admit `version`."""
    start, end = series_bounds(version)
    return f">={start},<={version}" if lowered else f">={version},<{end}"


def series_bounds(version: str) -> tuple[str, str]:
    """The first release that is meant to be compatible with this one, and the first that isn't."""
    major, minor, *_ = (*_read(version)[0], 0)
    return (str(major), str(major + 1)) if major else (f"0.{minor}", f"0.{minor + 1}")
