"""Compare texts, setting aside just the words that differ between two runs of the old program."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

# A moment is one word, since its hour may be the same in two runs and another in a third.
_MOMENT = r"(?:\d{4}-\d\d-\d\d[T _])?\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?|\d{4}-\d\d-\d\d"
_UUID = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
_NUMBER = r"\d+(?:\.\d+)?(?:e-\d+)?"
_WORD = re.compile(rf"{_UUID}|{_MOMENT}|\d+\.\d+(?:e-\d+)?|[^\W_]+|\s+|.", re.DOTALL)
_PASSING = re.compile(rf"{_UUID}|{_MOMENT}|\d+\.\d+|\d{{9,}}|0x[0-9a-f]+")
_SEPARATOR = r"""\s,;|"'=(){}\[\]<>"""
_SPACE = re.compile(r"\s|\\[nrt]")
_MOST_PAIRS = 1_000_000  # Beyond this, aligning two lists takes too long.
_MOST_READINGS = 64  # Ways to split a text among the parts that vary, kept at any one time.


class Hunk(NamedTuple):
    line: int  # Its index in the new text.
    old: str
    new: str
    spacing: bool = False  # Only white space differs.


class _Part(NamedTuple):
    text: str
    varies: bool = False  # Then `text` is a pattern.


class _Line(NamedTuple):
    """A line of the old program, and what any run of it may put in its place."""

    text: str
    parts: tuple[_Part, ...]

    @property
    def key(self) -> str | tuple[_Part, ...]:
        return self.parts if any(part.varies for part in self.parts) else self.text

    def fits(self, text: str) -> bool:
        if text == self.text or isinstance(self.key, str):
            return text == self.text
        return _matches(self.parts, text)


def hunks(old: str, again: str, new: str, *, any_order: bool = False) -> list[Hunk]:
    """The stretches of `new` that the two old texts don't account for."""
    if new in (old, again):
        return []
    first, second, lines = (text.splitlines(keepends=True) for text in (old, again, new))
    numbers = list(range(len(lines)))
    if any_order or _reordered(first, second):
        first, second = sorted(first, key=_steady), sorted(second, key=_steady)
        numbers.sort(key=lambda number: _steady(lines[number]))
    expected, repeated = _expectations(first, second)
    expected = [line for line in expected if _PASSING.sub("", line.text) not in repeated]
    numbers = [number for number in numbers if _PASSING.sub("", lines[number]) not in repeated]
    given = [lines[number] for number in numbers]
    found = []
    for start, end, other, other_end in unequal([e.key for e in expected], _keys(expected, given)):
        wanted, got = expected[start:end], given[other:other_end]
        places = [*numbers[other : other_end + 1], len(lines)]
        spacing = _same_but_for_space(wanted, got)
        if len(wanted) == len(got) and not spacing:
            found += [
                Hunk(place, line.text, text, _same_but_for_space([line], [text]))
                for place, line, text in zip(places, wanted, got, strict=False)
                if not line.fits(text)
            ]
        else:
            found.append(Hunk(places[0], "".join(e.text for e in wanted), "".join(got), spacing))
    if found and _same_but_for_space(expected, given):  # Moved line ends defeat the alignment.
        return [hunk._replace(spacing=True) for hunk in found]
    return found


def unequal(old: Sequence[object], new: Sequence[object]) -> Iterator[tuple[int, int, int, int]]:
    """The start and end, in each list, of every stretch in which they differ."""
    start, most = 0, min(len(old), len(new))
    while start < most and old[start] == new[start]:
        start += 1
    tail = 0
    while tail < most - start and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    a, b = old[start : len(old) - tail], new[start : len(new) - tail]
    if len(a) * len(b) > _MOST_PAIRS:
        yield start, start + len(a), start, start + len(b)
        return
    for tag, i, i_end, j, j_end in SequenceMatcher(None, a, b, autojunk=False).get_opcodes():
        if tag != "equal":
            yield start + i, start + i_end, start + j, start + j_end


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def _steady(line: str) -> tuple[str, str]:
    return _PASSING.sub("", line), line


def _reordered(first: list[str], second: list[str]) -> bool:
    one, other = ([_PASSING.sub("", line) for line in lines] for lines in (first, second))
    return one != other and Counter(one) == Counter(other)


def _expectations(first: list[str], second: list[str]) -> tuple[list[_Line], set[str]]:
    """Each old line, and apart from them those that came more often in one run than the other."""
    if len(first) == len(second):
        return [_expect(a, b) for a, b in zip(first, second, strict=True)], set()
    one, other = ([_PASSING.sub("", line) for line in lines] for lines in (first, second))
    partners, repeated, done, other_done = [], set(), 0, 0
    for start, end, other_start, other_end in unequal(one, other):
        partners += second[other_done:other_start]
        if end - start == other_end - other_start:
            partners += second[other_start:other_end]
        else:
            partners += first[start:end]
            repeated |= {*one[start:end], *other[other_start:other_end]}
        done, other_done = end, other_end
    partners += second[other_done : other_done + len(first) - done]
    return [_expect(a, b) for a, b in zip(first, partners, strict=True)], repeated


def _expect(first: str, second: str) -> _Line:
    if first == second:
        return _Line(first, (_Part(first),))
    one, other = words(first), words(second)
    if len(one) == len(other):
        stretches = [(n, n + 1, n, n + 1) for n in range(len(one)) if one[n] != other[n]]
    else:
        stretches = list(unequal(one, other))
    parts, done = [], 0
    for start, end, other_start, other_end in stretches:
        shape = _shape("".join(one[start:end]), "".join(other[other_start:other_end]))
        parts += [_Part("".join(one[done:start])), _Part(shape, varies=True)]
        done = end
    return _Line(first, (*parts, _Part("".join(one[done:]))))


def _shape(first: str, second: str) -> str:
    """The narrowest kind of word that both are."""
    for shape in (_UUID, _MOMENT, _NUMBER, r"[0-9a-fA-Fx]{4,}", r"[^\W_]+", r"[ \t]*"):
        if re.fullmatch(shape, first) and re.fullmatch(shape, second):
            return f"(?:{shape})"
    return ".*" if re.search(f"[{_SEPARATOR}]", first + second) else f"[^{_SEPARATOR}]*"


def _matches(parts: Sequence[_Part], text: str) -> bool:
    """As one pattern of all the parts, which would take exponential time to fail."""
    steps: list[tuple[str, list[str]]] = [("", [])]  # A pattern, and the fixed texts after it.
    for part in (*parts, _Part("\0")):
        if part.varies:
            steps.append((part.text, []))
        else:
            steps[-1][1].append(part.text)
    text, starts = f"{text}\0", [0]
    for shape, fixed in ((shape, "".join(texts)) for shape, texts in steps):
        found = (_ends(re.compile(shape), fixed, text, start) for start in starts)
        starts = sorted({end for ends in found for end in islice(ends, _MOST_READINGS)})
        del starts[_MOST_READINGS:]
    return len(text) in starts


def _ends(shape: re.Pattern[str], fixed: str, text: str, start: int) -> Iterator[int]:
    """Each place where `shape` and then `fixed` can end."""
    if longest := shape.match(text, start):
        at = start - 1
        while (at := text.find(fixed, at + 1, longest.end() + len(fixed))) >= 0:
            if shape.fullmatch(text, start, at):
                yield at + len(fixed)


def _keys(expected: Sequence[_Line], given: Sequence[str]) -> list[object]:
    """For each new line, the key of an old line that it fits, or else its own text."""
    varying = list({line.key: line for line in expected if not isinstance(line.key, str)}.values())
    varying = varying if len(varying) * len(given) <= _MOST_PAIRS else []
    fixed = {line.text for line in expected if isinstance(line.key, str)}
    keys: list[object] = []
    for number, text in enumerate(given):
        candidates = [*expected[number : number + 1], *(() if text in fixed else varying)]
        keys.append(next((line.key for line in candidates if line.fits(text)), text))
    return keys


def _same_but_for_space(expected: Sequence[_Line], given: Sequence[str]) -> bool:
    parts = [part for line in expected for part in line.parts]
    squeezed = [
        _Part(text.replace("[T _]", "[T_]?") if varies else _SPACE.sub("", text), varies)
        for text, varies in parts
    ]
    return _matches(squeezed, _SPACE.sub("", "".join(given)))
