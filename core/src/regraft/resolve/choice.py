"""Choose the release of a library that a set of manifests can take with the least change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from packaging.version import Version

from regraft.manifests.declaration import Declaration
from regraft.manifests.libraries import Breakage
from regraft.manifests.versions import Range, crosses_major, series_bounds, version_range
from regraft.resolve.baseline import Baseline
from regraft.resolve.needs import Install, Need
from regraft.resolve.repair import admits, broken, nearest_to_lock, repair
from regraft.resolve.uv import Machine, Problem, Unsolvable, Uv, Versions

Moves = dict[Need, str]  # A requirement as the project has it, to the version that it moves to.


@dataclass(frozen=True, eq=False)
class Check:
    """One install on one machine, which worked before and should work afterwards."""

    install: Install
    before: Baseline

    @property
    def machine(self) -> Machine:
        return self.before.problem.machine

    def intact(self, locked: Versions) -> Versions:
        """The locked versions, less those that this machine could not have before either."""
        return {k: v for k, v in locked.items() if self.before.versions.get(k, v) == v}


class Candidate(NamedTuple):
    version: str
    pythons: Range
    limits: tuple[Declaration, ...]  # The versions of other packages that it is known to work with.


class Solved(NamedTuple):
    candidate: Candidate
    versions: Versions
    moves: Moves
    limits: tuple[Need, ...]  # What had to be added to keep other packages working.


class Failed(NamedTuple):
    candidate: Candidate
    problem: Problem | None  # None if the release does not run on this Python at all.
    way_out: Moves  # Moves that would do, but that are not regraft's to make.


@dataclass
class Trial:
    """What becomes of every check if the manifests are written for one release."""

    candidate: Candidate
    moves: Moves = field(default_factory=dict)
    solved: dict[Check, Solved] = field(default_factory=dict)
    failed: dict[Check, Failed] = field(default_factory=dict)


@dataclass
class Chooser:
    uv: Uv
    library: str
    checks: Sequence[Check]
    # An install's requirements, once the manifests are written for a release with these moves.
    needs_after: Callable[[Install, str, Moves], tuple[Need, ...]]
    is_imported: Callable[[Need, Machine], bool]
    breakages: Sequence[Breakage]
    is_acceptable: Callable[[Trial], bool]
    locked: Versions  # Those of a lock file, which count as pins.
    family: Sequence[Declaration]  # What is released along with the library.
    force: bool  # Any pin may move.

    def best(self, candidates: Sequence[Candidate], *, exact: bool) -> Trial:
        """`candidates` are oldest first. Without `exact`, each Python may get another one."""
        newest_first = candidates[::-1]
        if not exact:
            return self._trial(newest_first)
        trials: list[Trial] = []
        for candidate in sorted(newest_first, key=self._out_of_reach):
            at_best = (False, self._out_of_reach(candidate), *_cost({}), 0)
            if not trials or min(map(self._rank, trials)) > at_best:
                trials.append(self._trial([candidate]))
        best = min(trials, key=self._rank)
        # Where it does not run at all, what matters is why a release that does was passed over.
        for check, failed in best.failed.items():
            others = (trial.failed.get(check) for trial in trials if not failed.problem)
            oldest = failed if failed.problem else Failed(candidates[0], None, {})
            best.failed[check] = next((f for f in others if f and f.problem), oldest)
        return best

    def _out_of_reach(self, candidate: Candidate) -> int:
        return sum(not _runs(candidate, check.machine) for check in self.checks)

    def _rank(self, trial: Trial) -> tuple[int, ...]:
        churn = max((self._churn(*entry) for entry in trial.solved.items()), default=0)
        return not self.is_acceptable(trial), len(trial.failed), *_cost(trial.moves), churn

    def _churn(self, check: Check, solved: Solved) -> int:
        locked = check.intact(self.locked)
        others = (entry for entry in solved.versions.items() if entry[0] != self.library)
        return sum(locked.get(name, now) != now for name, now in others)

    def _trial(self, candidates: Sequence[Candidate]) -> Trial:
        """The moves add up, oldest Python first. One that would undo an earlier check is lost."""
        trial = Trial(candidates[0])
        fetched: Moves | None = None
        for check in self.checks:
            if fetched != trial.moves:
                fetched = dict(trial.moves)
                self._fetch(candidates, trial)
            outcome = self._attempt(check, candidates, trial.moves)
            if isinstance(outcome, Solved) and outcome.moves != trial.moves:
                again = {
                    earlier: self._solve(earlier, solved.candidate, outcome.moves)
                    for earlier, solved in trial.solved.items()
                }
                kept = {
                    earlier: solved
                    for earlier, solved in again.items()
                    if isinstance(solved, Solved) and solved.moves == outcome.moves
                }
                if len(kept) == len(again):
                    trial.moves, trial.solved = outcome.moves, kept
                else:
                    problem = self._problem(check, outcome.candidate, trial.moves)
                    outcome = Failed(outcome.candidate, problem, {})
            if isinstance(outcome, Solved):
                trial.solved[check] = outcome
            else:
                trial.failed[check] = outcome
        if trial.solved:
            trial.candidate = next(iter(trial.solved.values())).candidate
        return trial

    def _fetch(self, candidates: Sequence[Candidate], trial: Trial) -> None:
        """Ask at one go what the checks still to come will ask first."""
        problems = []
        for check in self.checks:
            first = next((c for c in candidates if _runs(c, check.machine)), None)
            if first and check not in trial.failed:
                problems.append(self._problem(check, first, trial.moves))
        if problems and not isinstance(self.uv.solve(problems[0]), Unsolvable):
            self.uv.solve_all(problems)

    def _attempt(
        self, check: Check, candidates: Sequence[Candidate], moves: Moves
    ) -> Solved | Failed:
        solved: list[Solved] = []
        failed: list[Failed] = []
        for candidate in (c for c in candidates if _runs(c, check.machine)):
            outcome = self._solve(check, candidate, moves)
            if isinstance(outcome, Failed):
                failed.append(outcome)
            elif outcome.moves == moves and not self._churn(check, outcome):
                return outcome
            else:
                solved.append(outcome)
        if solved:
            return min(solved, key=lambda one: (_cost(one.moves), self._churn(check, one)))
        failed.sort(key=lambda one: (not one.way_out, _cost(one.way_out)))
        return failed[0] if failed else Failed(candidates[-1], None, {})

    def _problem(self, check: Check, candidate: Candidate, moves: Moves) -> Problem:
        before = check.before.problem
        needs = self.needs_after(check.install, candidate.version, moves)
        moved = {need.name: v for need, v in moves.items() if check.machine.takes(need.marker)}
        standing = {**check.before.versions, **moved, self.library: candidate.version}
        return before._replace(
            needs=(*needs, Need(self.library, f"=={candidate.version}", "constraint")),
            unread=frozenset(need for need in before.unread if need.name != self.library),
            preferred=tuple(sorted(standing.items())),
        )

    def _solve(self, check: Check, candidate: Candidate, moves: Moves) -> Solved | Failed:
        """Each round rules out something that resolves but would not work, so this ends."""
        start = self._problem(check, candidate, moves)
        library = Need(self.library, f"=={candidate.version}")
        limits: list[Need] = []
        way_out: Moves = {}
        while True:
            problem = start.adding(limits)
            versions = repair(self.uv, problem, library)
            if isinstance(versions, Unsolvable):
                return Failed(candidate, problem, way_out)
            versions = nearest_to_lock(
                self.uv, problem, versions, check.intact(self.locked), library
            )
            wanted = dict(moves)
            for name in {need.name for need in broken(problem, versions)}:
                for need in check.before.problem.needs:
                    ours = need.name == name and need.path and check.machine.takes(need.marker)
                    if ours and (need in moves or not admits(need, versions[name])):
                        wanted[need] = versions[name]
            more = [n for n in self._floors(check, candidate, versions) if n not in limits]
            if not more and not self.force:
                new = {need: v for need, v in wanted.items() if moves.get(need) != v}
                more = [n for n in self._fences(check, new) if n not in limits]
                way_out = way_out or (new if more else {})
            if not more:
                return Solved(candidate, versions, wanted, tuple(limits))
            limits += more

    def _floors(self, check: Check, candidate: Candidate, versions: Versions) -> list[Need]:
        """Lower bounds that these versions miss, though no metadata states them."""
        before = check.before.versions
        floors = [
            Need(bad.name, f">={way_out}", "constraint")
            for cause, bad, way_out in self.breakages
            if _has(versions, cause)
            and _has(versions, bad)
            and not _has(before | self.locked, cause)
        ]
        family = {kin.name for kin in self.family} & versions.keys()
        floors += [
            Need(limit.name, limit.specifier, "constraint")
            for limit in candidate.limits
            if limit.name in family and not _has(versions, limit)
        ]
        caps = {limit.name for limit in candidate.limits}
        # An installer gets round a clash by taking some ancient release of a loose requirement.
        asked = {need.name for need in check.before.problem.needs if need.role == "install"}
        for name in sorted((asked & before.keys() & versions.keys()) - caps):
            start = series_bounds(before[name])[0]
            fell = Version(versions[name]) < min(Version(start), Version(before[name]))
            if (
                fell
                and name != self.library
                and self.is_imported(Need(name, f"=={before[name]}"), check.machine)
            ):
                floors.append(Need(name, f">={start}", "constraint"))
        return floors

    def _fences(self, check: Check, moves: Moves) -> list[Need]:
        """Bounds against the moves that are for the project's owner to make."""
        fences = []
        for need, version in moves.items():
            now = check.before.versions.get(need.name, version)
            if need.role == "constraint" and not need.pinned:
                fences.append(need._replace(path=""))
            elif any(kin.name == need.name and kin.range.admits(now) for kin in self.family):
                continue  # The pack knows its changes.
            elif crosses_major(version_range(need.specifier), version) and self.is_imported(
                Need(need.name, f"=={now}"), check.machine
            ):
                major = Version(now).major
                fences.append(Need(need.name, f">={major}.dev0,<{major + 1}", "constraint"))
        return fences


def _has(versions: Versions, releases: Declaration) -> bool:
    return releases.name in versions and releases.range.admits(versions[releases.name])


def _runs(candidate: Candidate, machine: Machine) -> bool:
    return candidate.pythons.overlaps(version_range(f"=={machine.version}.*"))


def _cost(moves: Moves) -> tuple[int, ...]:
    """How many packages move, then how many go down, then by how much in all."""
    steps = [0, 0, 0]
    lowered = 0
    for need, version in moves.items():
        was = Version(need.pinned or version_range(need.specifier).start)
        lowered += Version(version) < was
        pairs = zip((*was.release, 0, 0), (*Version(version).release, 0, 0), strict=False)
        for place, (old, new) in enumerate(list(pairs)[:3]):
            if old != new:
                steps[place] += abs(new - old)
                break
    return len({need.name for need in moves}), lowered, *steps
