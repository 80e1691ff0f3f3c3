"""One verification of a migration, from the commands' first run to the verdict."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter, ValidationError

from regraft.runs.folder import Run
from regraft.settings import Settings
from regraft.source.files.tree import Tree
from regraft.verify.adapters.imports import ProjectImports
from regraft.verify.adapters.inventories import CoverageInventory, RecordedInventory
from regraft.verify.commands.checks import Checks
from regraft.verify.commands.selection import Selection
from regraft.verify.evidence.gathering import gather
from regraft.verify.evidence.places import watched_lines
from regraft.verify.logs import mask_secrets
from regraft.verify.migration import Migration
from regraft.verify.verdict import (
    FORMAT,
    CommandEntry,
    Evidence,
    InstallationEntry,
    ReplayRequest,
    Ruling,
    Verdict,
    worst,
)

if TYPE_CHECKING:
    from regraft.adapters.protocols import TestInventoryAdapter
    from regraft.packs.pack import Pack
    from regraft.verify.replay.sides import Sides
    from regraft.verify.replay.trial import Replayed


class Driven(NamedTuple):
    installation: InstallationEntry | None  # None if it could not be checked.
    replayed: list[Replayed]


def replay_command(sides: Sides) -> Driven:
    """Check the install, and then replay the request's command if it has one."""
    from regraft.verify.installation import check_installation
    from regraft.verify.replay.sides import Trial
    from regraft.verify.replay.trial import replay

    command = sides.request["command"]
    checked = check_installation(sides, command, project_code=True)
    runs = command and checked["status"] != "failed"
    return Driven(checked, [replay(sides, Trial(command))] if runs else [])


class Replays(NamedTuple):
    """What to replay. Without a `drive`, it is the request's command."""

    request: ReplayRequest
    drive: Callable[[Sides], Driven] | None = None


class Fresh(NamedTuple):
    """Asks for new environments, made from each side's manifests, in place of the user's."""

    python: str | None
    old: Sequence[str]  # Requirements for the old side, in place of its own for the same packages.


def earlier_verdicts(run: Run) -> list[Verdict]:
    """Those that are well-formed. A run folder may have come with the project."""
    schema, verdicts = TypeAdapter(Verdict), []
    for stored in run.record["verdicts"]:
        try:
            verdicts.append(schema.validate_python(stored))
        except ValidationError:
            continue
    return verdicts


class Verification:
    """`logs` holds what is to be stored in the run's folder."""

    def __init__(
        self,
        root: Path,
        settings: Settings,
        packs: Sequence[Pack],
        selection: Selection,
        timeout: float | None,
        tell: Callable[[str], None],
    ) -> None:
        self._root = root
        self._settings = settings
        self._packs = packs
        self._selection = selection
        self._timeout = timeout
        self._tell = tell
        self._number = 1
        specs = [pack.spec for pack in packs]
        self._checks = Checks(root, selection.commands, specs, timeout, tell, self._store)
        self.logs: dict[str, bytes] = {}

    def run_baseline(self) -> None:
        self._checks.run_before()

    def conclude(
        self, run: Run, *, current: bool = False, replays: Replays | None = None
    ) -> Verdict:
        migration = Migration(self._root, run.originals(), self._packs)
        history = earlier_verdicts(run) if run.mine else []
        self._number = len(run.record["verdicts"]) + 1
        self._checks.recall(entry for verdict in history for entry in verdict["commands"])
        return self._judge(migration, replays, history, run.edited_since(), current)

    def conclude_afresh(self, run: Run, fresh: Fresh) -> Verdict:
        from regraft.verify.replay.requirements import name_of
        from regraft.verify.replay.sides import Sides, Trial

        def others(lines: list[str]) -> list[str]:
            return [line for line in lines if name_of(line) not in map(name_of, fresh.old)]

        request: ReplayRequest = {
            "command": "",
            "variables": [],
            "include": [],
            "requirements": [],
            "python": fresh.python,
            "old_python": None,
            "new_python": None,
        }
        migration = Migration(self._root, run.originals(), self._packs)
        with Sides(migration, request, self._timeout, self._tell) as sides:
            self._checks.environments = lambda side, text: sides.environment(
                side,
                Trial(text, requirements=fresh.old, trim=others) if side == "old" else Trial(text),
            )
            return self.conclude(run)

    def compare(self, migration: Migration, replays: Replays) -> Verdict:
        """Judge a migration that has no run. Its commands get each side's own libraries."""
        from regraft.verify.replay.sides import Sides, Trial

        asked = replays.request["command"] or replays.drive
        with Sides(migration, replays.request, self._timeout, self._tell) as sides:
            self._checks.environments = lambda side, text: sides.environment(side, Trial(text))
            return self._judge(migration, replays if asked else None, [], [], current=False)

    def _judge(
        self,
        migration: Migration,
        replays: Replays | None,
        history: Sequence[Verdict],
        edited: list[str],
        current: bool,
    ) -> Verdict:
        commands: list[CommandEntry] = []
        driven = Driven(None, [])
        if edited and not current:
            message = "The files are no longer what the run wrote, so nothing was run."
            ruling = Ruling("inconclusive", "tree_changed", message)
        else:
            commands = self._checks.run_after(migration, current=current)
            driven = self._replay(migration, replays) if replays else driven
            parts = [*commands, *(replay.entry for replay in driven.replayed)]
            # That it installs says nothing of behaviour, so only a failure is a verdict.
            if driven.installation and driven.installation["status"] == "failed":
                parts.append(driven.installation)
            ruling = Ruling.of(worst(parts)) if parts else self._nothing_to_run()
        entries = [replay.entry for replay in driven.replayed]
        verdict: Verdict = {
            "format": FORMAT,
            "status": ruling.status,
            "reason": ruling.reason,
            "message": ruling.message,
            "created": datetime.now(UTC).isoformat(timespec="seconds"),
            "current": current,
            "edited": edited,
            "tree": migration.tree,
            "commands": commands,
            "skipped_commands": [mask_secrets(command) for command in self._selection.skipped],
            "replay": worst(entries) if entries else None,
            "replays": entries,
            "evidence": self._evidence(migration, driven.replayed, history),
        }
        if driven.installation:
            verdict["installation"] = driven.installation
        return verdict

    def _replay(self, migration: Migration, replays: Replays) -> Driven:
        from regraft.verify.replay.sides import Sides

        with Sides(migration, replays.request, self._timeout, self._tell) as sides:
            driven = (replays.drive or replay_command)(sides)
        for position, (entry, _, log, *_) in enumerate(driven.replayed, 1):
            name = "replay.log" if position == 1 else f"replay-{position}.log"
            entry["log"] = self._store(name, log) if log else None
        return driven

    def _evidence(
        self, migration: Migration, replayed: Sequence[Replayed], history: Sequence[Verdict]
    ) -> Evidence:
        inventories: dict[str, TestInventoryAdapter] = {}
        if self._checks.events:
            inventories["recorder"] = RecordedInventory(self._checks.events)
        places = migration.places
        inventories["coverage"] = coverage = CoverageInventory(self._root, watched_lines(places))
        files = Tree.on_disk(self._root, exclude=self._settings.exclude).python()
        same_bytes = [v["evidence"] for v in history if v["tree"] == migration.tree]
        evidence = gather(places, inventories, replayed, ProjectImports(files), *same_bytes[-1:])
        if coverage.complete:  # Without contexts it names no test, but it misses no line.
            evidence["doubt"] = None
        return evidence

    def _nothing_to_run(self) -> Ruling:
        if self._selection.skipped:
            message = "The only commands came with the project, and were not run."
            return Ruling("inconclusive", "untrusted_commands", message)
        return Ruling("inconclusive", "no_commands", "There is no command to run.")

    def _store(self, name: str, text: str) -> str:
        self.logs[f"{self._number}-{name}"] = text.encode(errors="replace")
        return f"logs/{self._number}-{name}"
