"""Runs drivers on the old side, changes those that fall short, and keeps the best.

The new side has no say in this, so a driver cannot be dropped for showing a difference.
"""

from __future__ import annotations

import ast
import heapq
import itertools
import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from regraft.verify.auto.driver import Driver
from regraft.verify.auto.finding.outline import Outline, Target, names_in, span_of
from regraft.verify.auto.runtime.answers import words_of
from regraft.verify.auto.searching.branches import Branches, other_options
from regraft.verify.auto.searching.notes import Line, Notes
from regraft.verify.auto.searching.repairs import Repairs, tools_offered

# Runs in a row that get no further, before the next driver has its turn. Then all go on.
PATIENCE = (4, 12)


class Kept(NamedTuple):
    driver: Driver
    ran: frozenset[Target]
    sends: bool  # Whether it makes requests.


class Search:
    """`run` runs a driver on the old side. It is told the places that are still wanted."""

    def __init__(
        self,
        outline: Outline,
        library: Sequence[str],
        run: Callable[[Driver, set[Target]], Notes],
        seconds: float,
        tell: Callable[[str], None],
    ) -> None:
        self._outline = outline
        self._run = run
        self._seconds = seconds
        self._tell = tell
        self._deadline = math.inf  # Set after the first run, which may wait for an environment.
        self._repairs = Repairs(outline, library)
        self._branches = Branches(outline, self._repairs)
        self._learnt: dict[str, Any] = {}  # What one driver needed in order to import its file.
        self._tried: set[str] = set()
        self._kept: list[Kept] = []
        self._changed = cache(self._changed_members)
        self.unrun = set(outline.targets)
        self.failures: dict[str, str] = {}  # The last error of each driver that never finished.
        self.timed_out = False

    def best_of(self, drivers: Iterable[Driver]) -> list[Kept]:
        climbs: list[Iterator[int]] = []
        for driver in drivers:
            if self._is_wanted(driver):
                self._start(driver, climbs)
        for climb in climbs:
            self._continue(climb, PATIENCE[1])
        return self._needed()

    def _is_wanted(self, driver: Driver) -> bool:
        wanted = not driver.reach.isdisjoint(self.unrun)
        self.timed_out |= wanted and time.monotonic() > self._deadline
        return wanted and not self.timed_out

    def _start(self, driver: Driver, climbs: list[Iterator[int]]) -> None:
        self._tell(f"Trying {driver.title}")
        climbs.append(climb := self._climb(driver.set(**self._learnt), climbs))
        self._continue(climb, PATIENCE[0])

    def _continue(self, climb: Iterator[int], patience: int) -> None:
        next((idle for idle in climb if idle >= patience), None)

    def _climb(self, first: Driver, climbs: list[Iterator[int]]) -> Iterator[int]:
        """Try changes to the driver that got furthest. Yields how many runs have been idle."""
        order = itertools.count()
        queue: list[tuple[tuple[int, ...], int, Iterator[Driver]]] = [((), 0, iter([first]))]
        courses: set[object] = set()
        lines: set[Line] = set()
        idle = 0
        while queue and self._is_wanted(first):
            driver = next(queue[0][2], None)
            if driver is None:
                heapq.heappop(queue)
                continue
            if driver.text in self._tried:
                continue
            self._tried.add(driver.text)
            notes = self._run(driver, self.unrun & driver.reach)
            self._deadline = min(self._deadline, time.monotonic() + self._seconds)
            idle = idle + 1 if notes.lines <= lines else 0
            if notes.course not in courses:
                courses.add(notes.course)
                lines |= notes.lines
                self._learn(driver, notes)
                if not notes.finished:
                    self.failures.setdefault(driver.title, notes.last_words)
                elif driver.follow:
                    for made in filter(self._is_wanted, driver.follow(driver, notes)):
                        self._start(made, climbs)
                    if driver.kind == "route":
                        return
                else:
                    self._consider(driver, notes)
                rank = (-len(notes.ran(first.reach)), -len(notes.lines))
                heapq.heappush(queue, (rank, -next(order), self._changes(driver, notes)))
            yield idle

    def _changes(self, driver: Driver, notes: Notes) -> Iterator[Driver]:
        if driver.provokes:
            return
        yield from self._repairs.of(driver, notes)
        if driver.kind == "test file":
            return
        failing = [
            self._outline.statement_at(*line) for e in notes.errors[-2:] for line in e.through
        ]
        words = " ".join([*names_in(*filter(None, failing)), notes.last_words])
        yield from other_options(driver, words_of(words).split()) if notes.errors else ()
        yield from self._branches.of(driver, notes, self.unrun & driver.reach)
        refused = any(status >= 400 for status in notes.of("statuses"))
        if notes.errors or refused or notes.of("stopped") or not notes.finished:
            yield from other_options(driver, ["loading", "earlier"])
            yield from other_options(driver)

    def _learn(self, driver: Driver, notes: Notes) -> None:
        if notes.finished and driver.kind != "test file":
            fake = [name for name in driver.setup.get("fake", ()) if name != "streamlit"]
            self._learnt = Driver.merged(self._learnt, {"fake": fake})

    def _consider(self, driver: Driver, notes: Notes) -> None:
        self.failures.pop(driver.title, None)
        ran = self._proven(driver, notes)
        if not ran & self.unrun:
            return
        driver = driver.set(ignore=notes.of("incomparable"))
        self._kept.append(Kept(driver, frozenset(ran), bool(notes.requests)))
        mocked = driver.kind == "test file" and not notes.requests
        if not (mocked and names_in(self._outline.trees[driver.path]) & {"patch", "monkeypatch"}):
            self.unrun -= ran
        # Libraries differ most in what they do with a call of a tool.
        for tool in list(tools_offered(notes.requests))[: "tool" not in driver.setup]:
            calling = driver.set(tool=tool)
            seen = self._run(calling, set())
            if seen.finished and seen.requests != notes.requests and self._proven(calling, seen):
                self._kept.append(Kept(calling, frozenset(self._proven(calling, seen)), True))
                self.unrun -= self._kept[-1].ran

    def _proven(self, driver: Driver, notes: Notes) -> set[Target]:
        """The places that ran as they would in earnest."""
        ran = notes.ran(self._outline.targets)
        for path, line, member in notes.of("faked"):
            if member in self._changed(path).get(line, ()):
                return set()  # A fake stood in for an object of the library.
        for error in notes.errors if not driver.provokes and driver.kind != "test file" else ():
            failed = {
                t for t in ran for path, n in error.through if t.path == path and n in t.lines
            }
            if failed and error.in_library:
                return set()  # The library rejected a made-up value, as each may in its own way.
            ran -= failed if error.type != "SystemExit" else set()
        return ran

    def _changed_members(self, path: str) -> dict[int, set[str]]:
        """By line, the attributes and keys that the migration no longer reads in the same way."""
        if path not in self._outline.edited or path not in self._outline.new.trees:
            return {}
        kept = {chain for chain, _, _ in _members(self._outline.new.trees[path])}
        changed: dict[int, set[str]] = {}
        for chain, member, node in _members(self._outline.trees[path]):
            for line in span_of(node) if chain not in kept else ():
                changed.setdefault(line, set()).add(member)
        return changed

    def _needed(self) -> list[Kept]:
        """Without those whose places the others run too."""
        kept = list(self._kept)
        for one in sorted(kept, key=lambda one: (one.sends, len(one.ran))):
            alike = [o for o in kept if o is not one and o.driver.kind != "test file"]
            alike = [o for o in alike if not o.driver.provokes or one.driver.provokes]
            alike = [o for o in alike if o.driver.setup.get("tool") == one.driver.setup.get("tool")]
            if one.driver.kind != "test file" and one.ran <= {t for o in alike for t in o.ran}:
                kept.remove(one)
        return kept


def _members(tree: ast.AST) -> Iterator[tuple[str, str, ast.AST]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield _chain(node), node.attr, node
        elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
            yield _chain(node), repr(node.slice.value), node
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            keywords = sorted(str(word.arg) for word in node.keywords)
            yield f"{_chain(node)}{len(node.args)}{keywords}", node.func.attr, node


def _chain(node: ast.AST) -> str:
    """An expression without the arguments of its calls."""
    if isinstance(node, ast.Attribute):
        return f"{_chain(node.value)}.{node.attr}"
    if isinstance(node, ast.Subscript):
        key = ast.unparse(node.slice) if isinstance(node.slice, ast.Constant) else ""
        return f"{_chain(node.value)}[{key}]"
    if isinstance(node, ast.Call):
        return f"{_chain(node.func)}()"
    return _chain(node.value) if isinstance(node, ast.Await) else getattr(node, "id", "")
