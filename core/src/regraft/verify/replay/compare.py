"""Find where two runs differ, setting aside what varies between runs of the old program."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from regraft.source.masking import mask_keys
from regraft.verify.replay.containers import unpack
from regraft.verify.replay.observation import Observation
from regraft.verify.replay.texts import hunks, unequal, words
from regraft.verify.replay.wording import Scrub
from regraft.verify.verdict import Aspect

# Given a file's name, its versions and the runs' notes, says what each means, or None.
Describe = Callable[[str, Sequence[bytes], dict[str, list[str]]], list[Any]]
# What alone differs. "unsteady" is a file whose bytes vary too much to be compared.
Only = Literal["wording", "spacing", "order", "unsteady"]
ABSENT = "(nothing)"
WIDTH = 160
_DEEPEST = 4  # Archives within archives.


class Difference(NamedTuple):
    aspect: Aspect
    where: str
    old: str
    new: str
    position: int | str = 0  # On the new side: a request's index, an output line's, or a path.
    only: Only | None = None
    gist: str = ""  # What changed, whole, and without what is the same on both sides.

    def __str__(self) -> str:
        return f"{self.where} differs\n  old: {self.old}\n  new: {self.new}"

    @property
    def id(self) -> str:
        """The same for the same change, in whichever request, line or replay it shows."""
        identity = [self.aspect, re.sub(r"\d+", "", self.where), self.gist or self[2:4]]
        return sha256(json.dumps(identity).encode()).hexdigest()[:8]


class _Change(NamedTuple):
    path: str  # Within the request or the file.
    old: str
    new: str
    only: Only | None = None
    line: int = 0

    def seen(self, aspect: Aspect, where: str, position: int | str) -> Difference:
        one, other = words(self.old), words(self.new)
        changed = [[one[a:b], other[c:d]] for a, b, c, d in unequal(one, other)]
        gist = json.dumps([re.sub(r"\d+", "", self.old), changed])
        return Difference(aspect, where, *_excerpts(self.old, self.new), position, self.only, gist)


class _Absent:
    """Stands for a key or an item that one side lacks."""


def compare(
    old: Observation,
    new: Observation,
    describe: Describe,
    again: Observation | None = None,
    scrubs: tuple[Scrub, Scrub] | None = None,
    default_limits: Collection[float] = (),
) -> list[Difference]:
    """Every difference, causes first. `again` is a second run of the old program."""
    return list(_Comparison(old, again or old, new, describe, scrubs).differences(default_limits))


def is_chosen(limit: float, defaults: Collection[float]) -> bool:
    """Whether the program set this time limit, and not its library."""
    return limit < math.inf and not any(_close(limit, usual) for usual in defaults)


def ending(run: Observation) -> str:
    if run.exit is None:
        return "did not finish"
    # Where the program's own messages are known, a library's warning is not its last word.
    said = "".join(run.notes.get("said", ())) if "draws" in run.notes else run.stderr
    last_words = said.strip().splitlines()[-1:] if run.exit else []
    errors = re.findall(r"^[\w.]+(?:Error|Exception)\b.*", run.stderr, re.M) if run.crashed else []
    cause = [str(run.died)] if run.died else errors[-1:] or last_words
    return mask_keys(", ".join([str(run.exit), *cause]))[: 2 * WIDTH]


@dataclass
class _Comparison:
    old: Observation
    again: Observation
    new: Observation
    describe: Describe
    scrubs: tuple[Scrub, Scrub] | None

    def __post_init__(self) -> None:
        self.runs = (self.old, self.again, self.new)
        self.concurrent = any("concurrent" in run.notes for run in self.runs)

    def differences(self, default_limits: Collection[float]) -> Iterator[Difference]:
        old, again, new = self.runs
        ends_differ = new.exit not in (old.exit, again.exit) or bool(new.died) != bool(old.died)
        end = Difference("exit", "the exit status", ending(old), ending(new))
        if ends_differ and new.died:
            yield end  # All else follows from it.
        yield from self._requests()
        yield from self._limits(default_limits)
        always, ever = set(old.refused) & set(again.refused), {*old.refused, *again.refused}
        if not always <= set(new.refused) <= ever:
            before, after = (", ".join(run.refused) or ABSENT for run in (old, new))
            yield Difference("connection", "what it tried to connect to", before, after)
        for change in self._text(old.stdout, again.stdout, new.stdout):
            yield change.seen("output", f"output line {change.line + 1}", change.line)
        yield from self._files()
        for change in self._text(*("".join(run.notes.get("said", ())) for run in self.runs)):
            yield change.seen("message", "a message on standard error", 0)
        first, second, third = (set(run.notes.get("pause", ())) for run in self.runs)
        if first == second != third:
            before, after = (", ".join(sorted(s, key=float)) or ABSENT for s in (first, third))
            yield Difference("time", "how many seconds it waits", before, after)
        if ends_differ and not new.died:
            yield end

    def _requests(self) -> Iterator[Difference]:
        old, again, new = (list(run.requests) for run in self.runs)
        found = list(self._requests_in_order(old, again, new, range(len(new))))
        if not found:
            return
        first, second, third = (sorted(requests, key=_dumped) for requests in (old, again, new))
        positions = sorted(range(len(new)), key=lambda index: _dumped(new[index]))
        unordered = list(self._requests_in_order(first, second, third, positions))
        if old != again and first == second:
            yield from unordered  # Only their order varies, which must not excuse their contents.
        elif not unordered:
            yield found[0]._replace(aspect="order", only="order" if self.concurrent else None)
        else:
            yield from unordered if self.concurrent and len(unordered) < len(found) else found

    def _requests_in_order(
        self, old: list[Any], again: list[Any], new: list[Any], positions: Sequence[int]
    ) -> Iterator[Difference]:
        for index, triple in _aligned(old, again, new):
            position = positions[index] if index < len(positions) else index
            for change in self._data(*triple):
                at = f" at {change.path.lstrip('.')}" if change.path else ""
                yield change.seen("request", f"request {position + 1}{at}", position)

    def _limits(self, defaults: Collection[float]) -> Iterator[Difference]:
        old, again, new = (
            sorted(enumerate(run.limits), key=lambda sent: _dumped(run.requests[sent[0]]))
            if self.concurrent
            else list(enumerate(run.limits))
            for run in self.runs
        )
        for (_, first), (_, second), (index, third) in zip(old, again, new, strict=False):
            if first is None or second is None or third is None or len(old) != len(new):
                continue
            if (
                _close(first, second)
                and not _close(first, third)
                and any(is_chosen(n, defaults) for n in (first, third))
            ):
                shown = [f"{n:.3g} seconds" if n < math.inf else "none" for n in (first, third)]
                where = f"the time limit of request {index + 1}"
                yield Difference("time", where, shown[0], shown[1], index)

    def _files(self) -> Iterator[Difference]:
        stable = self.old.files.keys() & self.again.files.keys()
        triples = [(path, path, path) for path in sorted(stable)]
        # Names with a time or a random part are paired in the order in which they were written.
        rest = [
            sorted(run.files.keys() - stable, key=lambda path: (run.file_times.get(path, 0), path))
            for run in self.runs
        ]
        triples += zip_longest(rest[0], rest[1], rest[2], fillvalue="")
        for first, second, third in triples:
            path = third or first
            if first and second and third and hunks(first, second, third):
                yield Difference("file", "the name of a file", first, third, path)
            names = zip(self.runs, (first, second, third), strict=True)
            old, again, new = (run.files.get(name, _Absent) for run, name in names)
            if new in (old, again):
                continue
            if not all(isinstance(version, bytes) for version in (old, again, new)):
                yield Difference("file", f"the file {path}", _state(old), _state(new), path)
                continue
            for change in self._data(old, again, new, name=path):
                within = (
                    f" at {change.path.lstrip('.')}" if change.path[:1] in ".[" else change.path
                )
                yield change.seen("file", f"the file {path}{within if change.path else ''}", path)

    def _data(
        self, old: Any, again: Any, new: Any, path: str = "", name: str = "", depth: int = 0
    ) -> Iterator[_Change]:
        """The differences in JSON data, in which bytes stand for a file."""
        values = (old, again, new)
        if all(isinstance(value, dict) for value in values):
            for key in {**old, **new}:
                a, b, c = (value.get(key, _Absent) for value in values)
                yield from self._data(a, b, c, f"{path}.{key}", str(key), depth)
        elif all(isinstance(value, list) and value for value in values):
            if old != again and sorted(map(_dumped, old)) == sorted(map(_dumped, again)):
                old, again, new = (sorted(value, key=_dumped) for value in values)
            for index, (a, b, c) in _aligned(old, again, new):
                yield from self._data(a, b, c, f"{path}[{index}]", name, depth)
        elif all(isinstance(value, bytes) for value in values):
            yield from self._bytes(old, again, new, path, name, depth)
        elif all(isinstance(value, str) for value in values):
            for change in self._text(old, again, new):
                whole = "\n" not in old + new
                shown = (_show(old), _show(new)) if whole else (change.old, change.new)
                yield _Change(path, *shown, change.only)
        elif not _agrees(old, again, new):
            yield _Change(path, _show(old), _show(new))

    def _bytes(
        self, old: bytes, again: bytes, new: bytes, path: str, name: str, depth: int
    ) -> Iterator[_Change]:
        if new in (old, again):
            return
        versions = [old, again, new]
        notes = {topic: [*texts] for topic, texts in self.old.notes.items()}
        for topic, texts in (*self.again.notes.items(), *self.new.notes.items()):
            notes.setdefault(topic, []).extend(texts)
        meanings = self.describe(name, versions, notes)
        if None in meanings and depth < _DEEPEST:
            meanings = [unpack(version) for version in versions]
        if None not in meanings:
            yield from self._data(meanings[0], meanings[1], meanings[2], path, name, depth + 1)
            return
        try:
            decoded = [version.decode() for version in versions]
        except UnicodeDecodeError:
            if len(old) != len(again):
                yield _Change(path, _state(old), _state(new), "unsteady")
            elif len(old) != len(new) or any(
                a == b != c for a, b, c in zip(*versions, strict=True)
            ):
                yield _Change(path, _state(old), _state(new), None if old == again else "unsteady")
            return
        for change in self._text(*decoded):
            yield change._replace(path=f"{path}, line {change.line + 1}")

    def _text(self, old: str, again: str, new: str) -> list[_Change]:
        only: Only | None = None
        found = hunks(old, again, new)
        if found and self.scrubs:
            old, again, new = self.scrubs[0](old), self.scrubs[0](again), self.scrubs[1](new)
            rest = hunks(old, again, new)
            found, only = (rest, None) if rest else (found, "wording")
        if found and self.concurrent and not only:
            rest = hunks(old, again, new, any_order=True)
            found, only = (min(found, rest, key=len), None) if rest else (found, "order")
        return [
            _Change("", *_lines(h.old, h.new), only or ("spacing" if h.spacing else None), h.line)
            for h in found
        ]


def _aligned(old: list[Any], again: list[Any], new: list[Any]) -> Iterator[tuple[int, list[Any]]]:
    """Each new item's index, with what stands for it in the three lists."""
    if old != again or len(old) == len(new):
        yield from enumerate(map(list, zip_longest(old, again, new, fillvalue=_Absent)))
        return
    for start, end, other, other_end in unequal([*map(_dumped, old)], [*map(_dumped, new)]):
        pairs = zip_longest(old[start:end], new[other:other_end], fillvalue=_Absent)
        yield from ((index, [a, a, b]) for index, (a, b) in enumerate(pairs, other))


def _agrees(old: Any, again: Any, new: Any) -> bool:
    def kind(value: object) -> type:
        return float if type(value) is int else type(value)

    if any(new == value and kind(new) is kind(value) for value in (old, again)):
        return True
    return bool(old != again) and kind(old) is kind(again) is kind(new) is float


def _close(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=0.02, abs_tol=0.2)  # A deadline is a moving thing.


def _dumped(value: object) -> str:
    return json.dumps(value, sort_keys=True, default=_state)


def _state(content: object) -> str:
    if isinstance(content, bytes):
        return f"{len(content)} bytes, sha256 {sha256(content).hexdigest()[:12]}"
    return "deleted" if content is None else "not written"


def _show(value: object) -> str:
    return ABSENT if value is _Absent else json.dumps(value, ensure_ascii=False, default=_state)


def _lines(old: str, new: str) -> tuple[str, str]:
    shown = [text.rstrip("\r\n") or ABSENT for text in (old, new)]
    if old.strip() == new.strip() or "\n" in "".join(shown):
        return repr(old) if old else ABSENT, repr(new) if new else ABSENT
    return shown[0], shown[1]


def _excerpts(old: str, new: str) -> tuple[str, str]:
    """Both texts, cut to the stretch where they part."""
    old, new = mask_keys(old), mask_keys(new)  # Before a cut can make a key unrecognisable.
    parting = next((i for i, (a, b) in enumerate(zip_longest(old, new)) if a != b), 0)
    start = parting - WIDTH // 4 if parting > WIDTH * 3 // 4 else 0

    def cut(text: str) -> str:
        end = start + WIDTH
        return "..." * bool(start) + text[start:end] + "..." * (len(text) > end)

    return cut(old), cut(new)
