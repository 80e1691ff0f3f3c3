"""Find where two runs differ, setting aside what varies between runs of the old program."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from hashlib import sha256
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from regraft.source.masking import mask_keys
from regraft.verify.replay.observation import Observation

Describe = Callable[[str, Sequence[bytes]], list[Any]]
Aspect = Literal["request", "order", "connection", "output", "file", "exit"]
ABSENT = "(nothing)"
WIDTH = 160


class Difference(NamedTuple):
    aspect: Aspect
    where: str
    old: str
    new: str
    position: int | str = 0  # On the new side: a request's index, an output line's, or a path.

    def __str__(self) -> str:
        return f"{self.where} differs\n  old: {self.old}\n  new: {self.new}"


class _Absent:
    """Stands for a key or an item that one side lacks."""


def compare(
    old: Observation, new: Observation, describe: Describe, again: Observation | None = None
) -> list[Difference]:
    """The first difference in each aspect, causes first. `again` is a second run of the old."""
    again = again or old
    found = list(_requests(old.requests, again.requests, new.requests))
    if old.refused == again.refused != new.refused:
        before, after = (", ".join(run.refused) or ABSENT for run in (old, new))
        found.append(Difference("connection", "what it tried to connect to", before, after))
    if line := _lines(old.stdout, again.stdout, new.stdout):
        found.append(Difference("output", f"output line {line[0] + 1}", *line[1:], line[0]))
    found += _files(old, again, new, describe)
    if old.exit == again.exit != new.exit:
        found.append(Difference("exit", "the exit status", ending(old), ending(new)))
    return found


def ending(run: Observation) -> str:
    if run.exit is None:
        return "did not finish"
    last_words = run.stderr.strip().splitlines()[-1:] if run.exit else []
    errors = re.findall(r"^[\w.]+(?:Error|Exception)\b.*", run.stderr, re.M) if run.crashed else []
    return ", ".join([str(run.exit), *(errors[-1:] or last_words)])[: 2 * WIDTH]


def _requests(old: Sequence[Any], again: Sequence[Any], new: Sequence[Any]) -> Iterator[Difference]:
    def unordered(requests: Sequence[Any]) -> list[str]:
        return sorted(json.dumps(request, sort_keys=True) for request in requests)

    reordered = unordered(old) == unordered(new)
    if old != again and unordered(old) == unordered(again):
        if reordered:
            return
        again = old  # Only their order varies, which must not excuse their contents.
    for index, (a, b, c) in enumerate(zip_longest(old, again, new, fillvalue=_Absent)):
        if found := _data(a, b, c):
            where = f"request {index + 1}" + (f" at {found[0].lstrip('.')}" if found[0] else "")
            yield Difference("order" if reordered else "request", where, *found[1:], index)
            return


def _data(old: Any, again: Any, new: Any, path: str = "") -> tuple[str, str, str] | None:
    """The path to the first difference in JSON data, and the two values there."""
    children: list[tuple[str, Any, Any, Any]]
    if all(isinstance(value, dict) for value in (old, again, new)):
        children = [
            (f".{key}", old.get(key, _Absent), again.get(key, _Absent), new.get(key, _Absent))
            for key in {**old, **new}
        ]
    elif all(isinstance(value, list) for value in (old, again, new)):
        rows = zip_longest(old, again, new, fillvalue=_Absent)
        children = [(f"[{index}]", a, b, c) for index, (a, b, c) in enumerate(rows)]
    else:
        if all(isinstance(value, str) for value in (old, again, new)):
            same = _lines(old, again, new) is None
        elif old != again:
            same = new is not _Absent or _Absent in (old, again)
        else:
            same = old == new and isinstance(old, bool) == isinstance(new, bool)
        return None if same else (path, *_excerpts(_show(old), _show(new)))
    return next(filter(None, (_data(a, b, c, path + step) for step, a, b, c in children)), None)


def _lines(old: str, again: str, new: str) -> tuple[int, str, str] | None:
    """The index of the first line of `new` that the old runs don't account for, and both texts."""
    if new in (old, again):
        return None
    first, second, lines = (text.splitlines(keepends=True) for text in (old, again, new))
    if first != second and sorted(first) == sorted(second):
        first, second, lines = sorted(first), sorted(second), sorted(lines)
    position, skipping = 0, False
    for pair in _expected_lines(first, second):
        if pair is None:
            skipping = True
            continue
        candidates = range(position, len(lines) if skipping else min(position + 1, len(lines)))
        match = next((index for index in candidates if _fits(*pair, lines[index])), None)
        if match is None:
            return position, *_line_excerpts(pair[0], "".join(lines[position : position + 1]))
        position, skipping = match + 1, False
    if position < len(lines) and not skipping:
        return position, *_line_excerpts("", lines[position])
    return None


def _expected_lines(first: list[str], second: list[str]) -> Iterator[tuple[str, str] | None]:
    """Each line as the two old runs printed it; None where even the number of lines varies."""
    if len(first) == len(second):
        yield from zip(first, second, strict=True)
        return
    for _, start, end, other_start, other_end in SequenceMatcher(None, first, second).get_opcodes():
        if end - start == other_end - other_start:
            yield from zip(first[start:end], second[other_start:other_end], strict=True)
        else:
            yield None


def _fits(first: str, second: str, line: str) -> bool:
    """Whether `line` has all the words on which the two old runs agree."""
    if first == second:
        return line == first
    words, others, given = first.split(), second.split(), line.split()
    if len(words) == len(others) == len(given):
        return all(a != b or a == c for a, b, c in zip(words, others, given, strict=True))
    rest = iter(given)
    blocks = SequenceMatcher(None, words, others).get_matching_blocks()
    return len(words) != len(others) and all(
        word in rest for start, _, size in blocks for word in words[start : start + size]
    )


def _files(
    old: Observation, again: Observation, new: Observation, describe: Describe
) -> Iterator[Difference]:
    stable = old.files.keys() & again.files.keys()
    triples = [(path, path, path) for path in sorted(stable)]
    # Names with a time or a random part are paired in the order in which they were written.
    rest = [
        sorted(run.files.keys() - stable, key=lambda path: (run.file_times.get(path, 0), path))
        for run in (old, again, new)
    ]
    if len(rest[0]) == len(rest[1]):
        triples += zip_longest(rest[0], rest[1], rest[2], fillvalue="")
    for first, second, third in triples:
        path = third or first
        versions = [
            run.files.get(name, _Absent)
            for run, name in ((old, first), (again, second), (new, third))
        ]
        if found := _file(path, versions, describe):
            yield Difference("file", f"the file {path}{found[0]}", *found[1:], path)


def _file(path: str, versions: list[Any], describe: Describe) -> tuple[str, str, str] | None:
    old, again, new = versions
    if new in (old, again):
        return None
    if all(isinstance(version, bytes) for version in versions):
        meanings = describe(path, [old, new] if old == again else versions)
        if None not in meanings:
            found = _data(meanings[0], meanings[-2], meanings[-1])
            return found and (f" at {found[0].lstrip('.')}" if found[0] else "", *found[1:])
        try:
            line = _lines(old.decode(), again.decode(), new.decode())
            return line and (f", line {line[0] + 1}", *line[1:])
        except UnicodeDecodeError:
            if old != again:
                return None
    return "", _state(old), _state(new)


def _state(content: object) -> str:
    if isinstance(content, bytes):
        return f"{len(content)} bytes, sha256 {sha256(content).hexdigest()[:12]}"
    return "deleted" if content is None else "not written"


def _show(value: object) -> str:
    return ABSENT if value is _Absent else json.dumps(value, ensure_ascii=False)


def _line_excerpts(old: str, new: str) -> tuple[str, str]:
    if old.strip() == new.strip() or (old + new).isspace():
        return _excerpts(repr(old), repr(new))
    return _excerpts(old.rstrip("\r\n") or ABSENT, new.rstrip("\r\n") or ABSENT)


def _excerpts(old: str, new: str) -> tuple[str, str]:
    """Both texts, cut to the stretch where they part."""
    old, new = mask_keys(old), mask_keys(new)  # Before a cut can make a key unrecognisable.
    parting = next((i for i, (a, b) in enumerate(zip_longest(old, new)) if a != b), 0)
    start = parting - WIDTH // 4 if parting > WIDTH * 3 // 4 else 0

    def cut(text: str) -> str:
        end = start + WIDTH
        return "..." * bool(start) + text[start:end] + "..." * (len(text) > end)

    return cut(old), cut(new)
