"""Replay one command on both sides, under each fault, and rule on what differs."""

from __future__ import annotations

import re
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from regraft.api.standin import Side
from regraft.verify.errors import CannotRun
from regraft.verify.evidence.gathering import place_entry
from regraft.verify.evidence.places import EditedPlace
from regraft.verify.instruments import Hit
from regraft.verify.logs import LOG_TAIL, bounded, mask_secrets
from regraft.verify.processes import NOT_STARTED
from regraft.verify.replay.blame import place_behind
from regraft.verify.replay.compare import ABSENT, Difference, compare, ending, is_chosen
from regraft.verify.replay.observation import Observation
from regraft.verify.replay.server import Condition
from regraft.verify.replay.sides import Sides, Trial
from regraft.verify.replay.wording import both_from_a_withheld_reply, same_failure, scrubbers
from regraft.verify.verdict import ACCEPTED, DifferenceEntry, ReplayEntry, Ruling

MOST_DIFFERENCES = 50  # Of those that count, and of the warnings.
FURTHER_RUNS = 2  # Of an old program that varies, before a difference is believed.
LEAST_PATIENCE = 15.0
_RARE = ("400", "401", "drop")
_ABOUT_ERRORS = re.compile(r"Error|Exception|Timeout|\berrors?\.|\.(?:code|status)")
_ADVICE = (
    ("ModuleNotFoundError", "Name a package that no manifest declares with --with."),
    ("FileNotFoundError", "Name a file that git ignores with --include."),
    ("KeyError", "If that is an environment variable, name it with --env."),
    ("Authentication", "If the key comes from an environment variable, name it with --env."),
    ("EOFError", "Pipe the program's input to it in the command."),
)


class Replayed(NamedTuple):
    entry: ReplayEntry
    hits: list[Hit]  # The edited lines that ran.
    log: str  # What both sides printed.
    # For each place that ran to its end, the faults under which it ran. None stands for no fault.
    completed: Mapping[EditedPlace, list[str | None]] = MappingProxyType({})
    silent: bool = False  # The library is a service's, and no request was sent.


def replay(sides: Sides, trial: Trial) -> Replayed:
    return _Replay(sides, trial).run()


class _Replay:
    def __init__(self, sides: Sides, trial: Trial) -> None:
        self._sides = sides
        self._trial = trial
        self._faults: list[str] = []
        self._differences: dict[object, DifferenceEntry] = {}
        self._notes: list[str] = []
        self._crash: str | None = None
        self._doubt: Ruling | None = None  # Why it cannot pass, although nothing differs.
        self._hits: list[Hit] = []
        self._entered: dict[EditedPlace, list[str | None]] = {}
        self._completed: set[EditedPlace] = set()
        self._log = ""
        self._silent = False
        self._patience = trial.timeout  # With the old side under a fault, which it may never end.

    def run(self) -> Replayed:
        try:
            ruling = self._rule()
        except CannotRun as error:
            ruling = Ruling("inconclusive", "cannot_run", f"The replay {error}")
        request = self._sides.request
        entry: ReplayEntry = {
            "status": ruling.status,
            "reason": ruling.reason,
            "message": mask_secrets(ruling.message),
            "request": {
                **request,
                "command": mask_secrets(self._trial.command),
                "variables": [mask_secrets(item) for item in request["variables"]],
                "requirements": [mask_secrets(item) for item in request["requirements"]],
            },
            "faults": self._faults,
            "differences": list(self._differences.values()),
            "notes": [mask_secrets(note) for note in dict.fromkeys(self._notes)],
            "log": None,
        }
        if self._trial.title:
            entry["title"] = mask_secrets(self._trial.title)
        completed = {place: self._entered[place] for place in self._completed}
        return Replayed(entry, self._hits, self._log, completed, self._silent)

    def _rule(self) -> Ruling:
        sides, trial = self._sides, self._trial
        sides.tell(f"Replaying {mask_secrets(trial.title or trial.command)}")
        began = time.monotonic()
        baseline = self._run("old", None)
        if trial.title:  # Its few requests cannot take much longer for failing.
            patience = max(LEAST_PATIENCE, 10 * (time.monotonic() - began))
            self._patience = min(patience, trial.timeout or sides.timeout)
        if problem := self._unfit(baseline):
            return problem
        if not sides.request["new_python"] and (left_out := sides.needs("new", trial).left_out):
            self._notes.append(f"Not installed, as a URL or path: {', '.join(left_out)}.")
        if not sides.request["old_python"] and (too_new := sides.needs("old", trial).too_new):
            self._notes.append(f"The old side got the old library, in place of {too_new[0]}.")
        if sides.overruled and (pin := sides.overruled.get(sides.environment("old", trial))):
            self._notes.append(f"The old code fails on the release that it pins, so it got {pin}.")
        self._silent = sides.has_service and not baseline.requests
        self._compare(None, baseline)
        if not self._failed() and (nothing := self._doubt or self._shows_nothing(baseline)):
            return nothing
        limits = {n for n in baseline.limits if n and is_chosen(n, sides.default_limits)}
        self._trial = trial._replace(expiring=sorted(limits))
        for fault in self._conditions() if baseline.requests else ():
            if not self._failed():
                sides.tell(f"Replaying with the fault `{fault}`")
                self._compare(fault, self._run("old", fault))
        if self._failed():
            what = f"crashes with {self._crash}" if self._crash else "behaves differently."
            return Ruling("failed", "behaviour_differs", f"The migrated program {what}")
        return self._doubt or self._agreement(baseline)

    def _conditions(self) -> list[Condition]:
        served = dict.fromkeys(
            fault for standin in self._sides.standins for fault in standin.faults
        )
        asked: list[Condition] = [*served, "slow"]
        asked = asked if self._trial.faults is None else list(self._trial.faults)
        usual = [fault for fault in asked if fault not in _RARE]
        # Only code that tells one failure from another can mistake the rarer ones.
        if asked and any(
            p.handler or _ABOUT_ERRORS.search(p.text) for p in self._sides.migration.places
        ):
            usual += [fault for fault in asked if fault in _RARE]
            usual += ["timeout"] if self._trial.expiring else []
        return usual

    def _agreement(self, baseline: Observation) -> Ruling:
        if baseline.exit:
            self._notes.append(f"The old program ends with exit status {baseline.exit}.")
        compared = (
            f"requests ({len(baseline.requests):,}), output, exit status and "
            f"written files ({len(baseline.files):,})"
        )
        also = f", also with the faults {', '.join(self._faults)}" if self._faults else ""
        if any(found["excuse"] == ACCEPTED for found in self._differences.values()):
            also += ", but for what you accepted"
        return Ruling("passed", "same_behaviour", f"Old and new agree in {compared}{also}.")

    def _failed(self) -> bool:
        return any(not difference["excuse"] for difference in self._differences.values())

    def _unfit(self, run: Observation) -> Ruling | None:
        """Why this run of the old program is nothing to compare with."""
        if run.exit is None:
            message = "The old program did not finish in time, or printed without end."
            return Ruling("inconclusive", "timed_out", message)
        if run.exit in NOT_STARTED:
            self._notes.append("Call plain `python`, and name an undeclared tool with --with.")
            message = f"The command could not be started (exit status {ending(run)})."
            return Ruling("inconclusive", "not_started", message)
        if run.exit and (
            absent := re.search(r"python[\d.]*: (can't open|No module).*", run.stderr)
        ):
            self._notes.append("Name a file that only the new side has with --include.")
            return Ruling(
                "inconclusive", "not_started", f"The old side has no such program: {absent[0]}"
            )
        if run.refused:
            self._notes.append(f"The old program was kept from {', '.join(run.refused)}.")
        if not run.crashed:
            return None
        self._notes += [advice for symptom, advice in _ADVICE if symptom in ending(run)]
        message = f"The old program fails by itself (exit status {ending(run)})."
        return Ruling("inconclusive", "old_program_failed", message)

    def _shows_nothing(self, baseline: Observation) -> Ruling | None:
        """Why it says nothing of the migration that both sides agree."""
        places = self._sides.migration.places
        if not self._hits and (places or self._has_same_packages()):
            message = "No edited line ran, so the replay says nothing about the migration."
            return Ruling("inconclusive", "no_edit_ran", message)
        lines = {(hit.path, hit.line) for hit in self._hits}
        stopped = [p for p in places if p.is_among(lines) and p not in self._completed]
        if stopped and baseline.errors and not baseline.requests and not self._got_further(stopped):
            error = baseline.errors[-1]
            self._notes += [advice for symptom, advice in _ADVICE if symptom in error.names[0]]
            message = f"Both programs stop in their own handler, the old one with {error}"
            return Ruling("inconclusive", "old_program_failed", message[:400])
        return None

    def _got_further(self, stopped: list[EditedPlace]) -> bool:
        """Whether any other edited place ran after the first that raised."""
        first = min(h.time for h in self._hits for p in stopped if p.is_among({h[:2]}))
        later = {(hit.path, hit.line) for hit in self._hits if hit.time > first}
        return any(p.is_among(later) and not (p.helper or p.handler) for p in self._completed)

    def _has_same_packages(self) -> bool:
        old, new = (self._sides.environment(side, self._trial) for side in ("old", "new"))
        return not (old.other_scripts or new.other_scripts) and old.installed() == new.installed()

    def _run(self, side: Side, fault: Condition | None, seed: int = 0) -> Observation:
        timeout = self._patience if fault and side == "old" else self._trial.timeout
        runs = self._sides.attempts(side, self._trial._replace(timeout=timeout), fault, seed)
        for run in runs:
            self._keep(side, fault, run)
        return runs[-1]

    def _keep(self, side: Side, fault: Condition | None, run: Observation) -> None:
        self._hits += run.hits
        title = f"== {side}" + (f", fault {fault}" if fault else "")
        for name, text in (("output", run.stdout), ("errors", run.stderr)):
            kept = LOG_TAIL // 8
            shown = bounded("", text[-kept:], max(0, len(text) - kept))
            self._log += f"{title}: {name}\n{shown}\n" if text else ""
        self._log += f"{title}: exit status {run.exit}\n"

    def _compare(self, fault: Condition | None, before: Observation) -> None:
        under = f" with the fault {fault}" if fault else ""
        if before.exit is None:
            self._notes.append(f"The old program did not finish{under}, so that was left out.")
            return
        if fault and before.died and self._trial.title and fault != "blocked":
            return  # It could only give a warning, which is not worth a run for each driver.
        after = self._run("new", fault)
        if after.exit is None:
            message = f"The new program did not finish{under}, although the old one did."
            self._doubt = Ruling("inconclusive", "timed_out", message)
            return
        self._faults += [fault] if fault else []
        found = self._settled_differences(fault, before, after)
        if after.retries != before.retries:
            old, new = (f"{run.retries:,}" for run in (before, after))
            found.append(Difference("retries", "the number of retries", old, new))
        for difference in found:
            self._record(difference, fault, self._excuse(difference, fault, before, after), after)
        if self._failed() and after.died and not before.died:
            where = f", at {after.died.place}" if after.died.place else ""
            self._crash = f"{str(after.died).splitlines()[0][:300]}{where}{under and ','}{under}"
        if not (fault and before.died):  # Else there was nothing to hold the new side against.
            places, lines = self._sides.migration.places, {hit[:2] for hit in after.hits}
            self._completed.update(_completed(places, after))
            for place in (place for place in places if place.is_among(lines)):
                self._entered.setdefault(place, []).append(fault)

    def _settled_differences(
        self, fault: Condition | None, before: Observation, after: Observation
    ) -> list[Difference]:
        """The differences that further runs of the old program don't explain."""

        def differences(again: Observation | None) -> list[Difference]:
            errors = [*before.errors, *(again.errors if again else ())]
            alike = both_from_a_withheld_reply if fault == "blocked" else same_failure
            scrubs = scrubbers(errors, after.errors, alike)
            return compare(
                before, after, self._sides.describer, again, scrubs, self._sides.default_limits
            )

        def counted(found: list[Difference]) -> int:
            return sum(not self._excuse(one, fault, before, after) for one in found)

        found = differences(None)
        # A side that looks at the clock or draws once more gets other values from then on.
        shifted = before.notes.get("draws") != after.notes.get("draws") and not after.died
        for _ in range(1 + FURTHER_RUNS):
            if not counted(found):
                break
            # After the new program, so that whatever changed with the real time differs here too.
            again = self._run("old", fault, seed=int(shifted))
            if again.exit != before.exit:
                message = "The old program ends differently from one run to the next."
                self._doubt = Ruling("inconclusive", "unsteady", message)
                return []
            found = min(differences(again), found, key=counted)
            if not compare(before, again, self._sides.describer):
                break
            self._notes.append("What differs between runs of the old program was set aside.")
        if unsteady := next((one for one in found if one.only == "unsteady"), None):
            message = f"No two runs agree on {unsteady.where}, so it cannot be compared."
            self._doubt = Ruling("inconclusive", "unsteady", message)
        return [one for one in found if one.only != "unsteady"]

    def _excuse(
        self, found: Difference, fault: Condition | None, before: Observation, after: Observation
    ) -> str | None:
        """Why the difference is only a warning."""
        if fault and before.died and not _came_before_the_end(found, before, after):
            return "the old program died of this fault"
        if found.aspect == "retries" or (fault and before.rescued != after.rescued):
            return "a library retries by itself"
        if found.only == "wording":
            if fault == "blocked" and not all(
                any(same_failure(old, new) for new in after.errors) for old in before.errors
            ):
                return "a withheld reply raises another exception into the same handler"
            return "only the wording of an error differs"
        if found.only == "order":
            what = "requests came" if found.aspect == "order" else "lines came"
            return f"the same {what} in another order"
        if found.only == "spacing" and self._spacing_may_differ(before, after):
            return "only white space differs"
        if found.aspect == "output" and self._trial.title and _only_more_tests(before, after):
            return "the tests that were added pass"
        return ACCEPTED if found.id in self._sides.accepted else None

    def _spacing_may_differ(self, before: Observation, after: Observation) -> bool:
        """A pack that notes the text which its libraries extract is held to that."""
        texts = [run.notes.get("text") for run in (before, after)]
        lenient = any(standin.spacing_may_differ for standin in self._sides.standins)
        return lenient and (texts[0] is None or texts[0] != texts[1])

    def _record(
        self, found: Difference, fault: Condition | None, excuse: str | None, after: Observation
    ) -> None:
        alike = [entry for entry in self._differences.values() if entry["excuse"] == excuse]
        if (found.id, excuse) in self._differences or len(alike) >= MOST_DIFFERENCES:
            return
        behind = place_behind(found, after, self._sides.migration.places)
        self._differences[found.id, excuse] = {
            "id": found.id,
            "fault": fault,
            "aspect": found.aspect,
            "where": mask_secrets(found.where),
            "old": mask_secrets(found.old),
            "new": mask_secrets(found.new),
            "behind": behind and place_entry(behind),
            "excuse": excuse,
        }


def _came_before_the_end(found: Difference, before: Observation, after: Observation) -> bool:
    """A request or a file of the old program's, such as a handler's, that the new one lacks."""
    if "concurrent" in before.notes or before.rescued != after.rescued:
        return False
    if found.aspect == "request":
        return found.old != ABSENT
    return found.aspect == "file" and found.position in before.files.keys() - after.files.keys()


def _only_more_tests(before: Observation, after: Observation) -> bool:
    """Whether a driver's list of results has only gained tests that passed."""
    old, new = before.stdout.splitlines(), after.stdout.splitlines()
    added = {line for line in {*new} - {*old} if re.fullmatch(r"\S+\.py::.+ passed", line)}
    return bool(added) and old == [line for line in new if line not in added]


def _completed(places: Sequence[EditedPlace], run: Observation) -> Iterator[EditedPlace]:
    """Those that were entered more often than they raised."""
    started, raised = Counter((hit.path, hit.line) for hit in run.hits), Counter(run.stumbles)
    for place in places:
        lines = [(place.place.path, line) for line in place.lines]
        # Python comes back to the first line of a long statement, so the rarest line counts.
        counts = [started[line] for line in lines if started[line]] or [0]
        entered = max(counts) if place.helper else min(counts)
        if entered > (0 if place.handler else sum(raised[line] for line in lines)):
            yield place
