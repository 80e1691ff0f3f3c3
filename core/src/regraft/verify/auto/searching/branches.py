"""Changes to a driver that may send the old program down a branch that it has not taken."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from regraft.verify.auto.driver import Driver, quoted
from regraft.verify.auto.finding.outline import (
    Def,
    Outline,
    Target,
    last_name,
    names_in,
    span_of,
    texts_in,
)
from regraft.verify.auto.runtime.answers import words_of
from regraft.verify.auto.searching.notes import Notes
from regraft.verify.auto.searching.repairs import Repairs, tools_offered

# A status for a handler, by a word in the name of what it catches.
STATUSES = {
    "rate|exhausted|quota|many": 429,
    "auth|unauthenticated": 401,
    "permission": 403,
    "found": 404,
    "invalid|bad|argument": 400,
    "internal|server|api": 500,
    "deadline|timeout": 504,
}
MOST_FORKS, MOST_TEXTS, MOST_DECISIONS = 3, 3, 6


class Fork(NamedTuple):
    """A test that ran, and whose other outcome leads to a place that has not."""

    path: str
    test: ast.AST
    is_handler: bool = False


class Branches:
    def __init__(self, outline: Outline, repairs: Repairs) -> None:
        self._outline = outline
        self._repairs = repairs

    def of(self, driver: Driver, notes: Notes, wanted: Collection[Target]) -> Iterator[Driver]:
        forks = [
            fork
            for path in sorted({path for path, _ in notes.lines}.intersection(self._outline.trees))
            for fork in self._forks(path, self._outline.trees[path].body, [], notes, wanted)
        ]
        for fork in [fork for fork in forks if not fork.is_handler][:MOST_FORKS]:
            yield from self._past(fork, driver, notes)
        for fork in (fork for fork in forks if fork.is_handler):
            yield from self._into_handler(fork, driver, notes)
        if any(not fork.is_handler for fork in forks):
            decisions = [
                question for question in notes.of("questions") if question[1] == "decision"
            ]
            yield from (
                _reversed(driver, question) for question in decisions[: -MOST_DECISIONS - 1 : -1]
            )
            yield from other_options(driver, {"earlier", "session", "command"})

    def _forks(
        self,
        path: str,
        block: Sequence[ast.stmt],
        after: Sequence[ast.stmt],
        notes: Notes,
        wanted: Collection[Target],
    ) -> Iterator[Fork]:
        def has_run(nodes: Sequence[ast.AST]) -> bool:
            return any((path, line) in notes.lines for line in span_of(nodes[0]))

        def is_missed(nodes: Sequence[ast.AST]) -> bool:
            untaken = bool(nodes) and not has_run(nodes)
            return untaken and not self._outline.reach(path, nodes).isdisjoint(wanted)

        for at, node in enumerate(block):
            if not has_run([node]):
                continue
            rest = [] if isinstance(node, Def) else [*block[at + 1 :], *after]
            handlers = getattr(node, "handlers", [])
            cases = getattr(node, "cases", [])
            blocks = [getattr(node, name, []) for name in ("body", "orelse", "finalbody")]
            for inner in (*blocks, *(part.body for part in (*handlers, *cases))):
                yield from self._forks(path, inner, rest, notes, wanted)
            test = getattr(node, "test", None) or getattr(node, "iter", None)
            if test and (any(map(is_missed, blocks)) or (is_missed(rest) and _leaves(node))):
                yield Fork(path, test)
            yield from (Fork(path, case.pattern) for case in cases if is_missed(case.body))
            for handler in handlers:
                own = {t for t in wanted if t.path == path and t.lines & {*span_of(handler)}}
                if not has_run(handler.body) and (own or is_missed(handler.body)):
                    yield Fork(path, handler, is_handler=True)

    def _past(self, fork: Fork, driver: Driver, notes: Notes) -> Iterator[Driver]:
        nodes = self._behind(fork)
        texts = [text for node in nodes for text in texts_in(node) if 0 < len(text) < 60]
        texts = list(dict.fromkeys(texts))
        words = set(words_of(" ".join([*names_in(*nodes), *texts])).split())
        texts = [text for text in texts if text not in driver.text][:MOST_TEXTS]
        questions = notes.of("questions")
        here = [q for q in questions if q[3] == fork.path and q[4] in span_of(fork.test)]
        yield from (_reversed(driver, question) for question in here if question[1] == "decision")
        for name, path, line in notes.of("absent"):
            if path == fork.path and any(line in span_of(node) for node in nodes):
                yield from self._repairs.providing(driver, name, path)
        if notes.requests and re.search("call|tool|function", " ".join(words)):
            tools = dict.fromkeys(tools_offered(notes.requests))
            yield from (driver.set(tool=name) for name in (*tools, "") if tools)

        slots = [n for n in driver.live_slots() if driver.slots[n].form]
        named = [n for n in slots if words.intersection(words_of(driver.slots[n].name).split())]
        asked = [question for question in questions if question[1] == "text"]
        asked.sort(key=lambda q: (q[3] != fork.path, abs(q[4] - span_of(fork.test).start)))
        for text in texts:
            for number in (named or slots)[:2]:
                form = str(driver.slots[number].form)
                word = text if form == "{}" else text.rpartition("/")[2].lstrip(".")
                yield driver.picking(number, form.format(quoted(word)))
            for name, _, usual, *_ in asked[:2]:
                if name.startswith("upload("):
                    yield driver.set(given={name: f"sample.{re.split('[./]', text)[-1]}"})
                else:
                    yield driver.set(given={name: (text, usual) if "input(" in name[:6] else text})
        yield from other_options(driver, words)
        if "encrypted" in words:
            yield from _with_samples(driver, notes, "locked")
        if notes.requests:
            yield from (driver.set(replies={"": text}) for text in texts)
            yield from (driver.set(replies={"": t}) for t in self._repairs.replies(driver, notes))
        for name in names_in(*nodes) | set(texts):
            if name in driver.setup.get("variables", {}):
                yield from (driver.set(variables={name: text}) for text in (*texts, ""))
        yield from (driver.set(given={q[0]: ""}) for q in asked[:2] if "input(" not in q[0][:6])

    def _behind(self, fork: Fork) -> list[ast.AST]:
        """The test, what its names were assigned, and the short functions that it calls."""
        nodes = [fork.test]
        assignments = [
            n for n in ast.walk(self._outline.trees[fork.path]) if isinstance(n, ast.Assign)
        ]
        for node in nodes:
            names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
            more: list[ast.AST] = [n.value for n in assignments if names & names_in(*n.targets)]
            called = (f for name in sorted(names) for f in self._outline.called(name, fork.path))
            more += [function.node.body[-1] for function in called]
            nodes += [other for other in more if other not in nodes][: 8 - len(nodes)]
        return nodes

    def _into_handler(self, fork: Fork, driver: Driver, notes: Notes) -> Iterator[Driver]:
        assert isinstance(fork.test, ast.ExceptHandler)
        caught = words_of(" ".join(sorted(names_in(fork.test.type or ast.Pass()))))
        if notes.requests:
            fitting = [status for words, status in STATUSES.items() if re.search(words, caught)]
            yield from (driver.set(status=status) for status in [*fitting, 429, 400][:3])
        yield from _with_samples(driver, notes, "broken")


def other_options(driver: Driver, words: Collection[str] | None = None) -> Iterator[Driver]:
    """The driver with each other option in the slots that these words name, or in all."""
    for number in driver.live_slots():
        slot = driver.slots[number]
        if words is None or set(words_of(slot.name).split()).intersection(words):
            yield from (
                driver.picking(number, code) for code in slot.options if "broken." not in code
            )


def _with_samples(driver: Driver, notes: Notes, stem: str) -> Iterator[Driver]:
    for number in driver.live_slots():
        options = driver.slots[number].options
        yield from (driver.picking(number, code) for code in options if f'"{stem}.' in code[:8])
    for name, _, usual, *_ in notes.of("questions"):
        if str(usual).startswith("sample."):
            other = usual.replace("sample", stem)
            yield driver.set(given={name: other}, files={other: None})


def _reversed(driver: Driver, question: list[object]) -> Driver:
    name, _, usual, *_ = question
    return driver.set(given={name: not driver.setup.get("given", {}).get(name, usual)})


def _leaves(node: ast.AST) -> bool:
    return isinstance(node, ast.While) or any(
        isinstance(part, ast.Return | ast.Raise | ast.Continue | ast.Break)
        or (isinstance(part, ast.Call) and last_name(part) in ("exit", "quit", "stop", "abort"))
        for part in ast.walk(node)
    )
