"""One verification of a run, from the commands' first run to the verdict."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from regraft.findings import FileChange
from regraft.manifests.declaration import normalise
from regraft.runs.folder import Run, current_bytes, digest
from regraft.settings import Settings
from regraft.source.files.tree import Tree
from regraft.verify.adapters.imports import ProjectImports
from regraft.verify.adapters.inventories import CoverageInventory, RecordedInventory
from regraft.verify.commands import CommandResult, mask_secrets, run_command
from regraft.verify.copies import as_before, project_files, write_copy
from regraft.verify.errors import CannotRun
from regraft.verify.evidence import gather
from regraft.verify.instruments import Events, Hit, Watched
from regraft.verify.judging import judge, missing_libraries
from regraft.verify.places import edited_places, watched_lines
from regraft.verify.processes import NOT_STARTED
from regraft.verify.selection import Selection
from regraft.verify.verdict import (
    FORMAT,
    Attempt,
    CommandEntry,
    ReplayEntry,
    ReplayRequest,
    Ruling,
    Verdict,
    worst,
)

if TYPE_CHECKING:
    from regraft.adapters.protocols import TestInventoryAdapter
    from regraft.packs.pack import Pack

COMMAND_TIMEOUT, REPLAY_TIMEOUT = 600.0, 120.0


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
        self._baselines: dict[str, Attempt] = {}
        self._events: list[Events] = []
        self.logs: dict[str, bytes] = {}

    def run_baseline(self) -> None:
        """Run the commands on the tree as it is, before the migration is written."""
        for command in self._selection.commands:
            # The recorder runs here too, so that both runs are slowed alike.
            outcome = self._run(command, self._root, {}, "before")
            self._baselines[command] = self._keep(command, outcome, "before")

    def conclude(
        self, run: Run, *, current: bool = False, replay: ReplayRequest | None = None
    ) -> Verdict:
        originals = run.originals()
        now = {path: current_bytes(self._root, path) for path in originals}
        changes = [FileChange(p, originals[p], data) for p, data in now.items() if data is not None]
        places = edited_places(changes)
        tree = digest(repr([(c.path, digest(c.after)) for c in changes]).encode())
        history = earlier_verdicts(run) if run.mine else []
        self._number = len(run.record["verdicts"]) + 1
        for entry in (entry for verdict in history for entry in verdict["commands"]):
            if entry["before"] and not _told_nothing(entry["before"]):
                self._baselines.setdefault(entry["command"], entry["before"])

        edited = run.edited_since()
        commands: list[CommandEntry] = []
        replayed: ReplayEntry | None = None
        hits: list[Hit] = []
        if edited and not current:
            message = "The files are no longer what the run wrote, so nothing was run."
            ruling = Ruling("inconclusive", "tree_changed", message)
        else:
            watched = watched_lines(places)
            commands = [self._check(c, run, watched, current) for c in self._selection.commands]
            if replay:
                from regraft.verify.replay import Replay

                timeout = self._timeout or REPLAY_TIMEOUT
                both = Replay(
                    self._root, originals, places, self._packs, replay, timeout, self._tell
                )
                replayed, hits = both.run(), both.hits
                if both.log:
                    replayed["log"] = self._store(f"{self._number}-replay.log", both.log)
            parts = [*commands, *([replayed] if replayed else [])]
            ruling = worst(parts) if parts else self._nothing_to_run()

        inventories: dict[str, TestInventoryAdapter] = {}
        if commands:
            inventories["recorder"] = RecordedInventory(self._events)
        inventories["coverage"] = coverage = CoverageInventory(self._root, watched_lines(places))
        files = Tree.on_disk(self._root, exclude=self._settings.exclude).python()
        same_bytes = [verdict["evidence"] for verdict in history if verdict["tree"] == tree]
        evidence = gather(places, inventories, hits, ProjectImports(files), *same_bytes[-1:])
        if coverage.complete:  # Without contexts it names no test, but it misses no line.
            evidence["doubt"] = None
        return {
            "format": FORMAT,
            **ruling.entry(),
            "created": datetime.now(UTC).isoformat(timespec="seconds"),
            "current": current,
            "edited": edited,
            "tree": tree,
            "commands": commands,
            "skipped_commands": [mask_secrets(command) for command in self._selection.skipped],
            "replay": replayed,
            "evidence": evidence,
        }

    def _nothing_to_run(self) -> Ruling:
        if self._selection.skipped:
            message = "The only commands came with the project, and were not run."
            return Ruling("inconclusive", "untrusted_commands", message)
        return Ruling("inconclusive", "no_commands", "There is no command to run.")

    def _check(self, command: str, run: Run, watched: Watched, current: bool) -> CommandEntry:
        after = self._run(command, self._root, watched, "after")
        self._events.append(after.events)
        specs = [pack.spec for pack in self._packs]
        missing = missing_libraries(after, specs)
        before = self._baselines.get(command) or self._baselines.get(mask_secrets(command))
        if before is None and after.exit not in (0, None, *NOT_STARTED) and not missing:
            before = self._run_on_old_copy(command, run)
        # Someone who finished the work by hand asks whether it holds now, not what it was before.
        ruling, failures = judge(None if current and after.exit == 0 else before, after)
        if missing and (ruling.status != "passed" or (before is None and after.exit)):
            message = f"It fails because {missing[0]} is not installed."
            ruling, failures = Ruling("inconclusive", "library_missing", message), []
        return {
            **ruling.entry(),
            "command": mask_secrets(command),
            "before": before,
            "after": self._keep(command, after, "after"),
            "new_failures": failures,
            "install": missing[1] if missing and ruling.reason == "library_missing" else None,
        }

    def _run_on_old_copy(self, command: str, run: Run) -> Attempt:
        with tempfile.TemporaryDirectory(prefix="regraft-", ignore_cleanup_errors=True) as name:
            copy = Path(name).resolve() / (self._root.name or "project")
            copy.mkdir()
            try:
                originals = run.originals()
                write_copy(as_before(project_files(self._root), originals), copy)
                # The command may need what git ignores, such as `.venv/bin/pytest`.
                for entry in self._root.iterdir():
                    apart = entry.name in _NOT_SHARED or entry.name in originals
                    if not (apart or (copy / entry.name).exists()):
                        (copy / entry.name).symlink_to(entry, entry.is_dir())
            except (CannotRun, OSError) as error:
                outcome = CommandResult(NOT_STARTED[0], str(error), None, Events())
            else:
                outcome = self._run(command, copy, {}, "on a copy of the old files")
        return self._keep(command, outcome, "before")

    def _run(self, command: str, folder: Path, watched: Watched, when: str) -> CommandResult:
        self._tell(f"Running {when}: {mask_secrets(command)}")
        specs = [pack.spec for pack in self._packs]
        libraries = [normalise(spec["new"]["distribution"]) for spec in specs if "new" in spec]
        timeout = self._timeout or COMMAND_TIMEOUT
        return run_command(command, folder, timeout, watched, libraries, copy=folder != self._root)

    def _keep(self, command: str, outcome: CommandResult, when: str) -> Attempt:
        position = self._selection.commands.index(command) + 1
        log = self._store(f"{self._number}-{position}-{when}.log", outcome.log)
        return {"exit": outcome.exit, "log": log, "tests": outcome.tests}

    def _store(self, name: str, text: str) -> str:
        self.logs[name] = text.encode(errors="replace")
        return f"logs/{name}"


_NOT_SHARED = (".git", ".regraft", ".coverage", ".pytest_cache", "__pycache__")


def _told_nothing(attempt: Attempt) -> bool:
    return attempt["exit"] is None or attempt["exit"] in NOT_STARTED
