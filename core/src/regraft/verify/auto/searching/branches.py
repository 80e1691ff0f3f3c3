"""Changes to a driver that may send the old program down a branch that it has not taken."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from regraft.source.expressions import text_of
from regraft.verify.auto.driver import Driver, quoted
from regraft.verify.auto.finding.outline import (
    Def,
    Outline,
    Target,
    is_main_guard,
    last_name,
    names_in,
    parts_of,
    span_of,
    texts_in,
)
from regraft.verify.auto.runtime.answers import has_word, kind_of, words_of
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
OF_REPLIES = "response|reply|results?|res|resp|answer|completion|text|content|output|match|loads"
OF_MATCHING = "swith|search|match|find|count|split|compile"
_VARIABLE = r"(?:getenv\(|environ\.get\(|environ\[)'(\w+)'"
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
            if is_main_guard(node):
                continue  # No input leads in there.
            chain = getattr(node, "orelse", [])
            while len(chain) == 1 and isinstance(link := chain[0], ast.If) and is_missed(chain):
                yield from [Fork(path, link.test)] if is_missed(link.body) else ()
                chain = link.orelse
            if test and (any(map(is_missed, blocks)) or (is_missed(rest) and _leaves(node))):
                yield Fork(path, test)
            yield from (Fork(path, case.pattern) for case in cases if is_missed(case.body))
            for handler in handlers:
                own = {t for t in wanted if t.path == path and t.lines & {*span_of(handler)}}
                if not has_run(handler.body) and (own or is_missed(handler.body)):
                    yield Fork(path, handler, is_handler=True)

    def _past(self, fork: Fork, driver: Driver, notes: Notes) -> Iterator[Driver]:
        """Changes to whatever the test seems to depend on."""
        nodes = self._behind(fork)
        texts = list(dict.fromkeys(t for node in nodes for t in texts_in(node) if 0 < len(t) < 60))
        words = words_of(" ".join([*names_in(*nodes), *texts])).split()
        variables = {*names_in(*nodes), *texts}.intersection(driver.setup.get("variables", ()))
        labels = {text for node in nodes[1:] for text in _labels_in(node)}
        texts = [t for t in texts if t not in driver.text and t not in labels][:MOST_TEXTS]

        def is_near(path: str, line: int) -> bool:
            return path == fork.path and any(line in span_of(node) for node in nodes)

        questions = notes.of("questions")
        yield from _selecting(driver, nodes)
        yield from (
            _reversed(driver, q) for q in questions if q[1] == "decision" and is_near(*q[3:])
        )
        for name, path, line in notes.of("absent"):
            yield from (
                self._repairs.providing(driver, name, path, line) if is_near(path, line) else ()
            )
        if tools := has_word("calls?|tools?|function", " ".join(words)) and [
            *tools_offered(notes.requests)
        ]:
            yield from (driver.set(tool=name) for name in (*tools, ""))
        yield from other_options(driver, words, switches=True)

        asked = [question for question in questions if question[1] == "text"]
        asked.sort(key=lambda q: (q[3] != fork.path, abs(q[4] - span_of(fork.test).start)))
        near = [question for question in asked if is_near(*question[3:])]
        emptied = [driver.set(given={question[0]: ""}) for question in near]
        yield from emptied if not texts else ()
        # What a fake compares is settled by reversing its decision.
        decided = any(q[1] == "decision" and q[4] in span_of(fork.test) for q in questions)
        for text in texts if not decided else ():
            yield from _saying(driver, text, words, asked[:2])
        yield from other_options(driver, words)
        if "encrypted" in words:
            yield from with_samples(driver, notes, "locked")
        yield from emptied
        if notes.requests and has_word(OF_REPLIES, " ".join(words).replace("text input", "")):
            replies = [*texts, *self._repairs.replies(driver, notes)]
            yield from (driver.set(replies={"": text}) for text in replies)
        for name in sorted(variables):
            yield from (driver.set(variables={name: text}) for text in (*texts, ""))

    def _behind(self, fork: Fork) -> list[ast.AST]:
        """The test, what its names were assigned, and the short functions that it calls."""
        nodes = [fork.test]
        assignments = [
            n for n in parts_of(self._outline.trees[fork.path]) if isinstance(n, ast.Assign)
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
            for status in list(dict.fromkeys([*fitting, 429, 400]))[:2]:
                yield driver.set(status=status)
                for served in range(len(notes.requests) - 1, 0, -1)[:2]:
                    yield driver.set(status=status, served=served)
        yield from with_samples(driver, notes, "broken")


def other_options(
    driver: Driver, words: Collection[str] | None = None, switches: bool = False
) -> Iterator[Driver]:
    """The driver with each other option in the slots that these words name, or in all.

    With `switches`, only in those that are off and could be on.
    """
    for number in driver.live_slots():
        slot = driver.slots[number]
        if switches and slot.options[0] not in ("", "False"):
            continue
        if words is None or set(words_of(slot.name).split()).intersection(words):
            yield from (
                driver.picking(number, code) for code in slot.options if "broken." not in code
            )


def with_samples(driver: Driver, notes: Notes, stem: str) -> Iterator[Driver]:
    for number in driver.live_slots():
        options = driver.slots[number].options
        yield from (driver.picking(number, code) for code in options if f'"{stem}.' in code[:8])
    for name, _, usual, *_ in notes.of("questions"):
        if str(usual).startswith("sample."):
            other = usual.replace("sample", stem)
            yield driver.set(given={name: other}, files={other: None})


def _selecting(driver: Driver, nodes: Sequence[ast.AST]) -> Iterator[Driver]:
    """For a test such as `provider == "this"`, the input or the variable of that name set so."""
    for node in ast.walk(nodes[0]):
        match node:
            case ast.Compare(tested, [ast.Eq() | ast.In()], [wanted]) | ast.Call(
                ast.Attribute(tested, "startswith"), [wanted]
            ) if text := next(filter(None, texts_in(wanted)), None):
                names = {words_of(name) for name in (*names_in(tested), *texts_in(tested))}
                # The last slots are those of the call itself.
                for number, slot in reversed(list(enumerate(driver.slots))):
                    fits = slot.form == "text" or quoted(text) in slot.options
                    if fits and words_of(slot.name) in names:
                        yield driver.insisting(number, quoted(text))
                read = re.findall(_VARIABLE, " ".join(map(ast.unparse, nodes)))
                yield from (driver.set(variables={name: text}) for name in read[:2])


def _saying(
    driver: Driver, text: str, words: Sequence[str], asked: Sequence[list[Any]]
) -> Iterator[Driver]:
    """The driver with this text in each input that may have led to a test with these words."""
    suffix = re.split("[./]", text)[-1]
    is_suffix = bool(kind_of(suffix)) and suffix.isalnum()
    slots = [number for number in driver.live_slots() if driver.slots[number].form]
    named = [n for n in slots if set(words_of(driver.slots[n].name).split()).intersection(words)]
    for number in (named or slots)[:2]:
        if driver.slots[number].form == "text":
            yield driver.picking(number, quoted(text))
        elif is_suffix:
            yield driver.picking(number, quoted(f"sample.{suffix}"))
    for part in ("files", "replies"):
        documents = {
            k: data for k, data in driver.setup.get(part, {}).items() if '"' in (data or "")
        }
        if documents:
            yield driver.set(
                **{part: {k: _all_saying(data, text) for k, data in documents.items()}}
            )
    for name, _, usual, *_ in asked:
        if not name.startswith("upload("):
            yield driver.set(given={name: (text, usual) if name.startswith("input(") else text})
        elif is_suffix:
            yield driver.set(given={name: f"sample.{suffix}"})


def _labels_in(node: ast.AST) -> Iterator[str]:
    """Texts that are only handed to a call, such as a prompt or the name of a field."""
    for call in ast.walk(node):
        if isinstance(call, ast.Call) and not re.search(OF_MATCHING, last_name(call)):
            yield from filter(None, map(text_of, [*call.args, *(w.value for w in call.keywords)]))


def _all_saying(document: str, text: str) -> str:
    """JSON with each of its string values replaced."""
    return re.sub(r'"(?:[^"\\]|\\.)*"(\s*:)?', lambda m: m[0] if m[1] else quoted(text), document)


def _reversed(driver: Driver, question: list[object]) -> Driver:
    name, _, usual, *_ = question
    return driver.set(given={name: not driver.setup.get("given", {}).get(name, usual)})


def _leaves(node: ast.AST) -> bool:
    return isinstance(node, ast.While) or any(
        isinstance(part, ast.Return | ast.Raise | ast.Continue | ast.Break)
        or (isinstance(part, ast.Call) and last_name(part) in ("exit", "quit", "stop", "abort"))
        for part in ast.walk(node)
    )
