"""Run each command before and after the migration, and decide what the two runs say."""

from __future__ import annotations

import re
import shlex
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from regraft.api.standin import Side
from regraft.manifests.declaration import normalise
from regraft.manifests.versions import version_range
from regraft.verify.commands.running import CommandResult, run_command
from regraft.verify.copies import as_before, project_files, write_copy
from regraft.verify.environments import Environment
from regraft.verify.errors import CannotRun
from regraft.verify.evidence.places import watched_lines
from regraft.verify.instruments import Events, Watched
from regraft.verify.libraries import new_modules, new_requirement
from regraft.verify.logs import mask_secrets
from regraft.verify.migration import Migration
from regraft.verify.processes import NOT_STARTED
from regraft.verify.verdict import Attempt, CommandEntry, Ruling

if TYPE_CHECKING:
    from regraft.packs.schema import PackSpec

Environments = Callable[[Side, str], Environment]  # That of a side, for a command.
TIMEOUT = 600.0
_NOT_SHARED = (".git", ".regraft", ".coverage", ".pytest_cache", "__pycache__")
# A test runner, after steps that must have passed for it to start.
_ONLY_TESTS = re.compile(
    r"(?:[^;|&\n]*&&)*[^;|&\n]*\b(?:pytest|py\.test|unittest|nose2|xmlrunner|manage\.py test)\b"
    r"(?![./_-])(?:[^;|&\n]|>&)*"
)
NO_TESTS_RAN = 5  # From pytest.
_IMPORT_FAILURE = re.compile(
    r"No module named '(?P<module>[\w.]+)'"
    r"|cannot import name '(?P<name>\w+)' from '(?P<package>[\w.]+)'"
    r"|module '(?P<owner>[\w.]+)' has no attribute"
)


class Checks:
    """`store` keeps a log under a name, and says where. `events` are those of the later runs."""

    def __init__(
        self,
        root: Path,
        commands: Sequence[str],
        specs: Sequence[PackSpec],
        timeout: float | None,
        tell: Callable[[str], None],
        store: Callable[[str, str], str],
    ) -> None:
        self._root = root
        self._commands = commands
        self._specs = specs
        self._timeout = timeout or TIMEOUT
        self._tell = tell
        self._store = store
        self._baselines: dict[str, Attempt] = {}
        self.events: list[Events] = []
        self.environments: Environments | None = None  # Else, whatever the user has installed.

    def run_before(self) -> None:
        """Run the commands on the tree as it is, before the migration is written."""
        for command in self._commands:
            # The recorder runs here too, so that both runs are slowed alike.
            outcome = self._run(command, self._root, {}, "before")
            self._baselines[command] = self._keep(command, outcome, "before")

    def recall(self, earlier: Iterable[CommandEntry]) -> None:
        for entry in earlier:
            before = entry["before"]
            if before and before["exit"] not in (None, *NOT_STARTED):
                self._baselines.setdefault(entry["command"], before)

    def run_after(self, migration: Migration, *, current: bool) -> list[CommandEntry]:
        if environments := self.environments:
            return [self._compare(command, migration, environments) for command in self._commands]
        return [self._check(command, migration, current) for command in self._commands]

    def _compare(
        self, command: str, migration: Migration, environments: Environments
    ) -> CommandEntry:
        before = None
        failures: list[str]
        try:
            old, new = environments("old", command), environments("new", command)
        except CannotRun as error:
            after = CommandResult(NOT_STARTED[0], str(error), None, Events())
            ruling, failures = Ruling("inconclusive", "cannot_run", f"regraft {error}"), []
        else:
            before = self._run_on_old_copy(command, migration, old)
            after = self._run(command, self._root, watched_lines(migration.places), "after", new)
            self.events.append(after.events)
            ruling, failures = judge(command, before, after)
        return self._entry(command, ruling, before, after, failures)

    def _check(self, command: str, migration: Migration, current: bool) -> CommandEntry:
        after = self._run(command, self._root, watched_lines(migration.places), "after")
        self.events.append(after.events)
        missing = missing_libraries(after, self._specs)
        before = self._baselines.get(command) or self._baselines.get(mask_secrets(command))
        if before is None and after.exit not in (0, None, *NOT_STARTED) and not missing:
            before = self._run_on_old_copy(command, migration)
        # Someone who finished the work by hand asks whether it holds now, not what it was before.
        ruling, failures = judge(command, None if current and after.exit == 0 else before, after)
        if missing and (ruling.status != "passed" or (before is None and after.exit)):
            message = f"It fails because {missing[0]} is not installed."
            ruling = Ruling("inconclusive", "library_missing", message)
            return {**self._entry(command, ruling, before, after, []), "install": missing[1]}
        return self._entry(command, ruling, before, after, failures)

    def _entry(
        self,
        command: str,
        ruling: Ruling,
        before: Attempt | None,
        after: CommandResult,
        failures: list[str],
    ) -> CommandEntry:
        return {
            **ruling.entry(),
            "command": mask_secrets(command),
            "before": before,
            "after": self._keep(command, after, "after"),
            "new_failures": failures,
            "install": None,
        }

    def _run_on_old_copy(
        self, command: str, migration: Migration, environment: Environment | None = None
    ) -> Attempt:
        with tempfile.TemporaryDirectory(prefix="regraft-", ignore_cleanup_errors=True) as name:
            copy = Path(name).resolve() / (self._root.name or "project")
            copy.mkdir()
            try:
                write_copy(as_before(project_files(self._root), migration.originals), copy)
                # The command may need what git ignores, such as `.venv/bin/pytest`.
                for entry in self._root.iterdir():
                    apart = entry.name in _NOT_SHARED or entry.name in migration.originals
                    if not (apart or (copy / entry.name).exists()):
                        (copy / entry.name).symlink_to(entry, entry.is_dir())
            except (CannotRun, OSError) as error:
                outcome = CommandResult(NOT_STARTED[0], str(error), None, Events())
            else:
                outcome = self._run(command, copy, {}, "on a copy of the old files", environment)
        return self._keep(command, outcome, "before")

    def _run(
        self,
        command: str,
        folder: Path,
        watched: Watched,
        when: str,
        environment: Environment | None = None,
    ) -> CommandResult:
        self._tell(f"Running {when}: {mask_secrets(command)}")
        libraries = [
            normalise(spec["new"]["distribution"]) for spec in self._specs if "new" in spec
        ]
        copy = folder != self._root
        return run_command(
            command, folder, self._timeout, watched, libraries, copy=copy, environment=environment
        )

    def _keep(self, command: str, outcome: CommandResult, when: str) -> Attempt:
        log = self._store(f"{self._commands.index(command) + 1}-{when}.log", outcome.log)
        return {
            "exit": outcome.exit,
            "log": log,
            "tests": outcome.tests,
            "failed_steps": _failed_steps(outcome),
        }


def judge(command: str, before: Attempt | None, after: CommandResult) -> tuple[Ruling, list[str]]:
    """The ruling, and the tests that newly fail. `before` may be None if `after` passed."""
    if after.exit is None:
        return Ruling("inconclusive", "timed_out", "It timed out, and was ended."), []
    if after.exit in NOT_STARTED:
        return Ruling("inconclusive", "not_started", "It could not be started."), []
    if before is None:
        return Ruling("passed", "commands_passed", "It passes."), []
    broken = _new_failures(before, after)
    if broken:
        count = "1 test that passed" if len(broken) == 1 else f"{len(broken):,} tests that passed"
        message = f"{count} before the migration no longer {'does' if len(broken) == 1 else 'do'}."
        return Ruling("failed", "new_failure", message), broken
    steps = Counter(_failed_steps(after)) - Counter(before.get("failed_steps", ()))
    hidden = after.exit == 0 or before["exit"] not in (0, None)  # The exit status does not tell.
    if steps and hidden and "failed_steps" in before and before["exit"] is not None:
        message = f"Its step {next(iter(steps))} fails, and did not before the migration."
        return Ruling("failed", "new_failure", message), []
    if before["exit"] == 0:
        if after.exit == 0:
            return Ruling("passed", "commands_passed", "It passes, as it did before."), []
        message = f"It passed before the migration, and now exits with {after.exit}."
        named = re.findall(r"(?m)^(?:FAIL|ERROR): (\w+ \([\w.]+\))", after.log)  # From unittest.
        failing = [test for test, result in (after.tests or {}).items() if result == "failed"]
        return Ruling("failed", "new_failure", message), failing or named
    if before["exit"] is None:
        return Ruling("inconclusive", "timed_out", "It timed out before the migration."), []
    results = list((before["tests"] or {}).values())
    if "passed" in results and "failed" in results and after.tests:
        if after.exit and not (after.exit == before["exit"] and _ONLY_TESTS.fullmatch(command)):
            message = (
                "No test newly fails, but the command failed before too, which would hide a new "
                "failure of another step. Give each step as a command of its own."
            )
            return Ruling("inconclusive", "already_failing", message), []
        message = f"No test newly fails; {results.count('failed'):,} already failed before."
        return Ruling("passed", "no_new_failure", message), []
    now = "It passes now, but there" if after.exit == 0 else "There"
    message = f"It already failed before the migration. {now} is nothing to compare with."
    return Ruling("inconclusive", "already_failing", message), []


def _failed_steps(result: CommandResult) -> list[str]:
    return sorted(map(mask_secrets, result.events.notes.get("failed step", ())))


def _new_failures(before: Attempt, after: CommandResult) -> list[str]:
    if not before["tests"] or not after.tests:
        return []
    passed = [test for test, result in before["tests"].items() if result == "passed"]
    stopped = {test for test, result in after.tests.items() if result != "passed"}
    # A module that no longer imports, or skips itself, is reported in place of its tests.
    modules = tuple(name + end for name in stopped - before["tests"].keys() for end in ":.")
    broken = [test for test in passed if test in stopped or test.startswith(modules)]
    if broken or after.exit == 0 or before["exit"] == 0:
        return broken
    return [test for test in passed if test not in after.tests]


def missing_libraries(after: CommandResult, specs: Sequence[PackSpec]) -> tuple[str, str] | None:
    """If the command failed for want of new libraries: their names, and how to install them."""
    failed = {
        match["module"] or match["owner"] or f"{match['package']}.{match['name']}"
        for match in _IMPORT_FAILURE.finditer(after.log)
    }
    only_skips = after.exit in (0, NO_TESTS_RAN) and "skipped" in (after.tests or {}).values()
    python, missing = "", []
    for spec in (spec for spec in specs if "new" in spec):
        name = normalise(spec["new"]["distribution"])
        floor = version_range(new_requirement(spec)[0].removeprefix(spec["new"]["distribution"]))
        versions = {exe: found.get(name, "") for exe, found in after.events.versions.items()}
        if any(version and floor.admits(version) for version in versions.values()):
            continue
        modules = new_modules(spec)
        if (only_skips and versions) or any(
            f"{a}.".startswith(f"{b}.") or b.startswith(f"{a}.") for a in failed for b in modules
        ):
            missing += new_requirement(spec)
            python = next(reversed(versions), python)
    if not missing:
        return None
    has_pip = not python or any(Path(python).parent.glob("pip*"))
    tool = [python or "python", "-m", "pip", "install"]
    if not has_pip:
        tool = ["uv", "pip", "install", "--python", python]
    return " and ".join(missing), shlex.join([*tool, *missing])
