"""Replay one command on both sides, under each fault, and rule on what differs."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from regraft.api.standin import Side
from regraft.verify.errors import CannotRun
from regraft.verify.evidence.gathering import place_entry
from regraft.verify.instruments import Hit
from regraft.verify.logs import LOG_TAIL, bounded, mask_secrets
from regraft.verify.processes import NOT_STARTED
from regraft.verify.replay.blame import place_behind
from regraft.verify.replay.compare import Difference, compare, ending
from regraft.verify.replay.observation import Observation
from regraft.verify.replay.server import Condition
from regraft.verify.replay.sides import Sides, Trial
from regraft.verify.replay.wording import without_spacing, without_wording
from regraft.verify.verdict import DifferenceEntry, ReplayEntry, Ruling


class Replayed(NamedTuple):
    entry: ReplayEntry
    hits: list[Hit]  # The edited lines that ran.
    log: str  # What both sides printed.


def replay(sides: Sides, trial: Trial, baseline: Observation | None = None) -> Replayed:
    """`baseline` is the trial's run on the old side without a fault, if it was already made."""
    return _Replay(sides, trial).run(baseline)


class _Replay:
    def __init__(self, sides: Sides, trial: Trial) -> None:
        self._sides = sides
        self._trial = trial
        self._faults: list[str] = []
        self._differences: list[DifferenceEntry] = []
        self._notes: list[str] = []
        self.hits: list[Hit] = []
        self.log = ""

    def run(self, baseline: Observation | None) -> Replayed:
        try:
            ruling = self._rule(baseline)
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
            "differences": self._differences,
            "notes": self._notes,
            "log": None,
        }
        if self._trial.title:
            entry["title"] = mask_secrets(self._trial.title)
        return Replayed(entry, self.hits, self.log)

    def _rule(self, baseline: Observation | None) -> Ruling:
        self._sides.tell(f"Replaying {mask_secrets(self._trial.title or self._trial.command)}")
        if baseline:
            self._note_run("old", None, baseline)
        baseline = baseline or self._run("old", None)
        if problem := self._unfit(baseline):
            return problem
        if not self._sides.request["new_python"] and (
            left_out := self._sides.needs("new", self._trial).left_out
        ):
            self._notes.append(f"Not installed, as a URL or path: {', '.join(left_out)}.")
        self._compare(None, baseline)
        if not self._failed() and not self.hits:
            message = "No edited line ran, so the replay says nothing about the migration."
            return Ruling("inconclusive", "no_edit_ran", message)
        faults = dict.fromkeys(
            fault for standin in self._sides.standins for fault in standin.faults
        )
        usual: list[Condition] = [*faults, "slow"]
        conditions = usual if self._trial.faults is None else self._trial.faults
        for fault in conditions if baseline.requests else ():
            if not self._failed():
                self._sides.tell(f"Replaying with the fault `{fault}`")
                self._faults.append(fault)
                self._compare(fault, self._run("old", fault))
        if self._failed():
            return Ruling(
                "failed", "behaviour_differs", "The migrated program behaves differently."
            )
        if baseline.exit:
            self._notes.append(f"Both programs end with exit status {baseline.exit}.")
        compared = (
            f"requests ({len(baseline.requests):,}), output, exit status and "
            f"written files ({len(baseline.files):,})"
        )
        also = f", also with the faults {', '.join(self._faults)}" if self._faults else ""
        return Ruling("passed", "same_behaviour", f"Old and new agree in {compared}{also}.")

    def _failed(self) -> bool:
        return any(not difference["excuse"] for difference in self._differences)

    def _unfit(self, run: Observation) -> Ruling | None:
        """Why this run of the old program is nothing to compare with."""
        if run.exit is None:
            message = "The old program did not finish in time, or printed without end."
            return Ruling("inconclusive", "timed_out", message)
        if run.exit in NOT_STARTED:
            self._notes.append("Call plain `python`, and name an undeclared tool with --with.")
            message = f"The command could not be started (exit status {ending(run)})."
            return Ruling("inconclusive", "not_started", message)
        if run.refused:
            self._notes.append(f"The old program was kept from {', '.join(run.refused)}.")
        if not run.crashed:
            return None
        for symptom, advice in (
            ("ModuleNotFoundError", "Name a package that no manifest declares with --with."),
            ("FileNotFoundError", "Name a file that git ignores with --include."),
            ("KeyError", "If that is an environment variable, name it with --env."),
            ("EOFError", "Pipe the program's input to it in the command."),
        ):
            self._notes += [advice] if symptom in ending(run) else []
        message = f"The old program fails by itself (exit status {ending(run)})."
        return Ruling("inconclusive", "old_program_failed", message)

    def _run(self, side: Side, fault: Condition | None) -> Observation:
        runs = self._sides.attempts(side, self._trial, fault)
        for run in runs:
            self._note_run(side, fault, run)
        return runs[-1]

    def _note_run(self, side: Side, fault: Condition | None, run: Observation) -> None:
        self.hits += run.hits
        title = f"== {side}" + (f", fault {fault}" if fault else "")
        for name, text in (("output", run.stdout), ("errors", run.stderr)):
            kept = LOG_TAIL // 8
            shown = bounded("", text[-kept:], max(0, len(text) - kept))
            self.log += f"{title}: {name}\n{shown}\n" if text else ""
        self.log += f"{title}: exit status {run.exit}\n"

    def _compare(self, fault: Condition | None, before: Observation) -> None:
        if fault and before.exit is None:
            self._faults.remove(fault)
            self._notes.append(f"With the fault {fault} the old program did not finish.")
            return
        after = self._run("new", fault)
        describe = self._sides.stage.describer(self._sides.environment("new", self._trial))
        if not compare(before, after, describe):
            return
        # Run after the new program, so that whatever changed with the time differs here too.
        again = self._run("old", fault)
        differences = compare(before, after, describe, again)
        if not differences and fault is None:
            self._notes.append("What differs between two runs of the old program was set aside.")

        def remaining(simplify: Callable[[Observation], Observation]) -> set[str]:
            first, second, third = map(simplify, (before, again, after))
            return {_subject(found) for found in compare(first, third, describe, second)}

        beyond_wording = remaining(without_wording) if differences else set()
        lenient = any(standin.spacing_may_differ for standin in self._sides.standins)
        beyond_spacing = remaining(without_spacing) if differences and lenient else None
        for difference in differences:
            excuse = None
            if fault and before.crashed:
                excuse = "the old program died of this fault"
            elif difference.aspect == "order":
                excuse = "the same requests came in another order"
            elif _subject(difference) not in beyond_wording:
                excuse = "only the wording of an error differs"
            elif beyond_spacing is not None and _subject(difference) not in beyond_spacing:
                excuse = "only white space differs"
            behind = place_behind(difference, after, self._sides.migration.places)
            self._differences.append(
                {
                    "fault": fault,
                    "aspect": difference.aspect,
                    "where": difference.where,
                    "old": mask_secrets(difference.old),
                    "new": mask_secrets(difference.new),
                    "behind": behind and place_entry(behind),
                    "excuse": excuse,
                }
            )


def _subject(difference: Difference) -> str:
    return f"file {difference.position}" if difference.aspect == "file" else difference.aspect
