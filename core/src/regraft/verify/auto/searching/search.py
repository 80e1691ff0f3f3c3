"""Runs drivers on the old side, changes those that fall short, and keeps the best.

The new side has no say in this, so a driver cannot be dropped for showing a difference.
"""

from __future__ import annotations

import heapq
import itertools
import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from regraft.verify.auto.driver import Driver
from regraft.verify.auto.finding.holders import library_members
from regraft.verify.auto.finding.outline import Outline, Target, names_in
from regraft.verify.auto.runtime.answers import words_of
from regraft.verify.auto.searching.branches import Branches, other_options, with_samples
from regraft.verify.auto.searching.notes import Line, Notes
from regraft.verify.auto.searching.repairs import Repairs, tools_offered

# Runs in a row that get no further, before the next driver has its turn. Then all go on.
PATIENCE = (5, 12)
LONGEST_TURN = 10


class Kept(NamedTuple):
    driver: Driver
    ran: frozenset[Target]
    notes: Notes

    @property
    def sends(self) -> bool:
        return bool(self.notes.requests)


class Search:
    """`run` runs a driver on the old side. It is told the places that are still wanted."""

    def __init__(
        self,
        outline: Outline,
        run: Callable[[Driver, set[Target]], Notes],
        seconds: float,
        tell: Callable[[str], None],
    ) -> None:
        self._outline = outline
        self._run = run
        self._seconds = seconds
        self._tell = tell
        self._deadline = math.inf  # Set after the first run, which may wait for an environment.
        self._repairs = Repairs(outline)
        self._branches = Branches(outline, self._repairs)
        self._missing: set[str] = set()
        self._unusable: set[str] = set()
        self._put_off: list[Iterator[int]] = []
        self._tried: set[str] = set()
        self._kept: list[Kept] = []
        self.unrun = set(outline.targets)
        self.failures: dict[str, str] = {}  # Of each driver that never finished, at its furthest.
        self.timed_out = False

    def best_of(self, drivers: Iterable[Driver]) -> list[Kept]:
        """Each driver has a turn with its likely changes. Then all go on, with long shots too."""
        for driver in drivers:
            shown = any((o.driver.kind, o.driver.path) == ("page", driver.path) for o in self._kept)
            if not (shown and driver.kind == "script"):
                self._begin(driver)
        for climb in self._put_off:
            next((idle for idle in climb if idle >= PATIENCE[1]), None)
        return self._needed()

    def mishaps(self, kept: Sequence[Kept]) -> Iterator[Driver]:
        """The best of these drivers again, without a key, refused, or with a bad file."""
        plain = [one for one in kept if not one.driver.provokes and one.driver.kind != "test file"]
        for one in sorted(plain, key=lambda one: -len(one.ran))[:2]:
            if one.sends:
                keys = [*self._outline.keys, *one.driver.setup.get("variables", ())]
                yield one.driver.set(variables={k: None for k in keys if "KEY" in k.upper()})
                yield one.driver.set(status=400)
            else:
                yield from itertools.islice(with_samples(one.driver, one.notes, "broken"), 1)

    def proves_something(self, driver: Driver) -> bool:
        notes = self._run(driver, set())
        return notes.finished and bool(self._proven(driver, notes))

    def _is_wanted(self, driver: Driver) -> bool:
        wanted = not driver.reach.isdisjoint(self.unrun)
        self.timed_out |= wanted and time.monotonic() > self._deadline
        return wanted and not self.timed_out

    def _begin(self, driver: Driver) -> None:
        climb = self._climb(driver)
        # Half of the time is kept for functions, which are the surest way to a place.
        reserve = 0 if driver.kind == "function" else self._seconds / 2
        for _ in range(LONGEST_TURN):
            late = time.monotonic() > self._deadline - reserve
            if late or next(climb, PATIENCE[0]) >= PATIENCE[0]:
                break
        self._put_off.append(climb)

    def _climb(self, first: Driver) -> Iterator[int]:
        """Try changes to the driver that got furthest. Yields how many runs have been idle."""
        if not self._is_wanted(first):
            return
        self._tell(f"Trying {first.title}")
        order = itertools.count(1)
        queue = [((False, 0, 0), 0, iter([first.set(fake=sorted(self._unusable))]))]
        courses: set[object] = set()
        seen: set[Line] = set()
        idle, furthest = 0, -1
        while queue and self._is_wanted(first):
            (is_long_shot, *_), _, changes = queue[0]
            if is_long_shot and idle < PATIENCE[0]:
                yield (idle := PATIENCE[0])
                continue
            if (driver := next(changes, None)) is None:
                heapq.heappop(queue)
                continue
            if driver.text in self._tried:
                continue
            self._tried.add(driver.text)
            notes = self._run(driver, self.unrun & driver.reach)
            self._deadline = min(self._deadline, time.monotonic() + self._seconds)
            idle = idle + 1 if notes.lines | notes.asked <= seen else 0
            if notes.course not in courses:
                courses.add(notes.course)
                seen |= notes.lines | notes.asked
                self._learn(driver, notes)
                if not notes.finished:
                    if len(notes.lines) > furthest:
                        furthest, self.failures[driver.title] = len(notes.lines), notes.last_words
                elif driver.follow:
                    self.failures.pop(driver.title, None)
                    for made in driver.follow(driver, notes):
                        self._begin(made)
                    if driver.kind == "route":
                        return
                else:
                    self._consider(driver, notes)
                rank = (-len(notes.ran(first.reach)), -len(notes.lines))
                # A page's scout tries the changes, since any of them may bring new steps.
                if not driver.provokes and (driver.follow or driver.kind != "page"):
                    heapq.heappush(
                        queue, ((False, *rank), -next(order), self._likely(driver, notes))
                    )
                    heapq.heappush(queue, ((True, *rank), -next(order), self._other(driver, notes)))
            yield idle

    def _likely(self, driver: Driver, notes: Notes) -> Iterator[Driver]:
        yield from self._repairs.of(driver, notes)
        if self._died_loading(driver, notes) or notes.of("stopped"):
            yield from other_options(driver, ["loading"])
        if driver.kind == "test file" or self._died_loading(driver, notes):
            return
        if notes.errors:
            lines = (line for error in notes.errors[-2:] for line in error.through)
            failing = filter(None, (self._outline.statement_at(*line) for line in lines))
            words = words_of(" ".join([*names_in(*failing), notes.errors[-1].message[-200:]]))
            yield from other_options(driver, words.split())
        yield from self._branches.of(driver, notes, self.unrun & driver.reach)

    def _other(self, driver: Driver, notes: Notes) -> Iterator[Driver]:
        refused = any(status >= 400 for status in notes.of("statuses"))
        if (notes.errors or refused or not notes.finished) and not self._died_loading(
            driver, notes
        ):
            yield from other_options(driver, ["earlier"])
            yield from other_options(driver)

    def _died_loading(self, driver: Driver, notes: Notes) -> bool:
        """Then no argument has come into play yet."""
        lines = [line for error in notes.errors[-1:] for line in error.through if line[0]]
        at_top = bool(lines) and not self._outline.function_at(*lines[-1])
        return at_top and not notes.finished and driver.kind in ("function", "route")

    def _learn(self, driver: Driver, notes: Notes) -> None:
        """What one driver had to fake, the next need not find out."""
        self._missing |= {str(e.subject) for e in notes.errors if e.type == "ModuleNotFoundError"}
        self._missing.update(notes.of("not installed"))
        faked = {name for name in driver.setup.get("fake", ()) if name != "streamlit"}
        helped = notes.ran(self._outline.targets) and driver.kind != "test file"
        self._unusable |= faked if helped else faked & self._missing

    def _consider(self, driver: Driver, notes: Notes) -> None:
        self.failures.pop(driver.title, None)
        ran = self._proven(driver, notes)
        if not ran & self.unrun:
            return
        driver = driver.set(ignore=notes.of("incomparable"))
        self._kept.append(Kept(driver, frozenset(ran), notes))
        mocked = driver.kind == "test file" and not notes.requests
        if not (mocked and names_in(self._outline.trees[driver.path]) & {"patch", "monkeypatch"}):
            self.unrun -= ran
        # Libraries differ most in what they do with a call of a tool.
        for tool in list(tools_offered(notes.requests))[: "tool" not in driver.setup]:
            calling = driver.set(tool=tool)
            seen = self._run(calling, set())
            if seen.finished and seen.requests != notes.requests and self._proven(calling, seen):
                self._kept.append(Kept(calling, frozenset(self._proven(calling, seen)), seen))
                self.unrun -= self._kept[-1].ran

    def _proven(self, driver: Driver, notes: Notes) -> set[Target]:
        """The places that ran as they would in earnest."""
        ran = notes.ran(self._outline.targets)
        for path, line, member in notes.of("faked"):
            if (line, member) in library_members(self._outline, path):
                return set()  # A fake stood in for an object of the library.
        for error in notes.errors if not driver.provokes and driver.kind != "test file" else ():
            failed = {
                t for t in ran for path, n in error.through if t.path == path and n in t.lines
            }
            if failed and error.in_library:
                return set()  # The library rejected a made-up value, as each may in its own way.
            ran -= failed if error.type != "SystemExit" else set()
        return ran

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
