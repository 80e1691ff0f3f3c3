"""Run the user's command on the old tree and on the new one, against the packs' stand-ins."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from regraft.adapters.dependencies import dependency_graph
from regraft.api.standin import Side
from regraft.manifests.declaration import normalise
from regraft.verify.blame import place_behind
from regraft.verify.commands import LOG_TAIL, SECRET_NAME, bounded, mask_secrets
from regraft.verify.compare import Difference, compare, ending
from regraft.verify.copies import as_before, dummy_key, project_files, with_dummy_keys
from regraft.verify.environments import Environment, make_environment, wrap_interpreter
from regraft.verify.errors import CannotRun
from regraft.verify.evidence import place_entry
from regraft.verify.instruments import Hit
from regraft.verify.libraries import load_standin
from regraft.verify.observation import Observation
from regraft.verify.places import EditedPlace, watched_lines
from regraft.verify.processes import NOT_STARTED
from regraft.verify.requirements import needs_of
from regraft.verify.scripts import write_console_scripts
from regraft.verify.server import Condition
from regraft.verify.stage import Program, Stage
from regraft.verify.verdict import DifferenceEntry, ReplayEntry, ReplayRequest, Ruling
from regraft.verify.wording import without_spacing, without_wording

if TYPE_CHECKING:
    from regraft.packs.pack import Pack


class Replay:
    """After `run`, `hits` are the edited lines that ran and `log` is what both sides printed."""

    def __init__(
        self,
        root: Path,
        originals: Mapping[str, bytes | None],
        places: Sequence[EditedPlace],
        packs: Sequence[Pack],
        request: ReplayRequest,
        timeout: float,
        tell: Callable[[str], None],
    ) -> None:
        self._root = root
        self._originals = originals
        self._places = places
        self._packs = packs
        self._specs = [pack.spec for pack in packs]
        self._request = request
        self._timeout = timeout
        self._tell = tell
        self._faults: list[str] = []
        self._differences: list[DifferenceEntry] = []
        self._notes: list[str] = []
        self.hits: list[Hit] = []
        self.log = ""

    def run(self) -> ReplayEntry:
        behaviours = [spec.get("behaviour", {}) for spec in self._specs]
        self._keys = [name for found in behaviours for name in found.get("key_variables", ())]
        try:
            self._standins = [load_standin(pack.spec, pack.folder) for pack in self._packs]
            with Stage(self._standins, self._keys) as self._stage:
                ruling = self._rule()
        except CannotRun as error:
            ruling = Ruling("inconclusive", "cannot_run", f"The replay {error}")
        return {
            **ruling._replace(message=mask_secrets(ruling.message)).entry(),
            "request": {
                **self._request,
                "command": mask_secrets(self._request["command"]),
                "variables": [mask_secrets(item) for item in self._request["variables"]],
                "requirements": [mask_secrets(item) for item in self._request["requirements"]],
            },
            "faults": self._faults,
            "differences": self._differences,
            "notes": self._notes,
            "log": None,
        }

    def _rule(self) -> Ruling:
        self._tell("Preparing the environments")
        names = [item.partition("=")[0] for item in self._request["variables"]]
        found = project_files(self._root, [*self._request["include"], *self._named_paths()])
        files = with_dummy_keys(found, SECRET_NAME, [*self._keys, *names])
        write_console_scripts(files, self._stage.scripts)
        old, baseline = self._working_old(as_before(files, self._originals))
        if problem := self._unfit(baseline):
            return problem
        new = self._program("new", files, self._environment("new", files))
        self._tell("Replaying")
        self._compare(old, new, None, baseline)
        if not self._failed() and not self.hits:
            message = "No edited line ran, so the replay says nothing about the migration."
            return Ruling("inconclusive", "no_edit_ran", message)
        faults = dict.fromkeys(fault for standin in self._standins for fault in standin.faults)
        conditions: list[Condition] = [*faults, "slow"]
        for fault in conditions if baseline.requests else ():
            if not self._failed():
                self._tell(f"Replaying with the fault `{fault}`")
                self._faults.append(fault)
                self._compare(old, new, fault, self._run(old, fault))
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

    def _working_old(self, files: Mapping[str, bytes | Path]) -> tuple[Program, Observation]:
        """A loose requirement may select an old release that the code was not written for."""
        locked = dependency_graph(self._root).versions
        choices: list[list[str]] = [[]]
        for old in (spec["old"] for spec in self._specs if "old" in spec):
            known = sorted(locked.get(normalise(old["distribution"]), ()))
            choices[:0] = [[f"{old['distribution']}=={version}"] for version in known]
            choices += [[f"{old['distribution']}=={v}"] for v in reversed(old.get("tested", []))]
        tried: list[tuple[Program, Observation]] = []
        for pins in [[]] if self._request["old_python"] else choices:
            try:
                environment = self._environment("old", files, pins)
            except CannotRun:
                if pins or tried:
                    continue  # The manifests rule this release out.
                raise
            if any(environment.installed() == seen.environment.installed() for seen, _ in tried):
                continue
            program = self._program("old", files, environment)
            tried.append((program, run := self._run(program, None)))
            if not run.crashed:
                return tried[-1]
            if not re.search("Deprecat|Attribute|ImportError", ending(run)):
                break
        return tried[0]

    def _environment(
        self, side: Side, files: Mapping[str, bytes | Path], pins: Sequence[str] = ()
    ) -> Environment:
        given = self._request["old_python"] if side == "old" else self._request["new_python"]
        if given:
            return wrap_interpreter(Path(given), self._stage.scratch / f"{side}-python")
        needs = needs_of(files, self._originals, self._request["command"], self._specs, side)
        if needs.left_out and side == "new":
            self._notes.append(f"Not installed, as a URL or path: {', '.join(needs.left_out)}.")
        requirements = [*needs.requirements, *self._request["requirements"], *pins]
        return make_environment(requirements, self._request["python"], needs.constraints)

    def _program(
        self, side: Side, files: Mapping[str, bytes | Path], environment: Environment
    ) -> Program:
        variables = {}
        # The project is not installed, so its packages are put on the path.
        if any(name in files for name in ("pyproject.toml", "setup.py", "setup.cfg")):
            folders = (self._stage.project / "src", self._stage.project)
            variables["PYTHONPATH"] = os.pathsep.join(map(str, folders))
        for name, given, value in (item.partition("=") for item in self._request["variables"]):
            variables[name] = value if given else dummy_key(name)
        watched = (
            watched_lines(self._places) if side == "new" else dict.fromkeys(self._originals, ())
        )
        command = self._request["command"]
        return Program(side, environment, files, command, variables, self._timeout, watched)

    def _named_paths(self) -> list[str]:
        words = re.findall(r""""([^"]+)"|'([^']+)'|([^\s=<>|;&]+)""", self._request["command"])
        return [word for forms in words if os.path.exists(self._root / (word := "".join(forms)))]

    def _run(self, program: Program, fault: Condition | None) -> Observation:
        command = self._request["command"]
        # The first run is the command exactly as given. The repeats may skip the slow imports.
        if fault and re.fullmatch(r"python3? +[\w./-]+\.py( +[\w./=-]+)*", command):
            program = program._replace(command=shlex.split(command)[1:])
        run = self._stage.run(program, fault)
        self.hits += run.hits
        title = f"== {program.side}" + (f", fault {fault}" if fault else "")
        for name, text in (("output", run.stdout), ("errors", run.stderr)):
            kept = LOG_TAIL // 8
            shown = bounded("", text[-kept:], max(0, len(text) - kept))
            self.log += f"{title}: {name}\n{shown}\n" if text else ""
        self.log += f"{title}: exit status {run.exit}\n"
        return run

    def _compare(
        self, old: Program, new: Program, fault: Condition | None, before: Observation
    ) -> None:
        if fault and before.exit is None:
            self._faults.remove(fault)
            self._notes.append(f"With the fault {fault} the old program did not finish.")
            return
        after = self._run(new, fault)
        describe = self._stage.describer(new.environment)
        if not compare(before, after, describe):
            return
        # Run after the new program, so that whatever changed with the time differs here too.
        again = self._run(old, fault)
        differences = compare(before, after, describe, again)
        if not differences and fault is None:
            self._notes.append("What differs between two runs of the old program was set aside.")

        def remaining(simplify: Callable[[Observation], Observation]) -> set[str]:
            first, second, third = map(simplify, (before, again, after))
            return {_subject(found) for found in compare(first, third, describe, second)}

        beyond_wording = remaining(without_wording) if differences else set()
        lenient = any(standin.spacing_may_differ for standin in self._standins)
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
            behind = place_behind(difference, after, self._places)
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
