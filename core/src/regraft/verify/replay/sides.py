"""The old and the new side of a migration, prepared once for any number of commands."""

from __future__ import annotations

import os
import re
import shlex
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from regraft.adapters.dependencies import LOCKS, LockGraph, dependency_graph
from regraft.api.standin import Side, StandIn
from regraft.manifests.declaration import normalise
from regraft.manifests.versions import version_range
from regraft.verify.accepted import accepted_ids
from regraft.verify.copies import (
    as_before,
    dummy_key,
    files_under,
    project_files,
    with_dummy_keys,
    write_copy,
)
from regraft.verify.environments import Environment, make_environment, wrap_interpreter
from regraft.verify.errors import CannotRun
from regraft.verify.evidence.places import watched_lines
from regraft.verify.libraries import load_standin, new_requirement
from regraft.verify.logs import SECRET_NAME
from regraft.verify.migration import Migration
from regraft.verify.replay.compare import Describe, ending
from regraft.verify.replay.observation import Observation
from regraft.verify.replay.requirements import Needs, name_of, needs_of
from regraft.verify.replay.scripts import write_console_scripts
from regraft.verify.replay.server import Condition
from regraft.verify.replay.stage import Program, Stage, Wrapper
from regraft.verify.verdict import ReplayRequest

if TYPE_CHECKING:
    from regraft.packs.schema import PackSpec

TIMEOUT = 120.0
_REMOVED = "Deprecat|Removed"  # In the name of the error for a name that a release took away.
# What pytest would print of the libraries, and not of the tests.
_QUIET_PYTEST = "-W ignore --no-header --tb=no -p no:cacheprovider"
_PLAIN_WORD = r"""(?:[\w./=,:@+-]+|'[^']*'|"[^"$`\\]*")"""  # The shell takes it as it is.
_PLAIN_COMMAND = re.compile(
    rf"python3? +([\w./][\w./-]*\.py(?: +{_PLAIN_WORD})*)(?: +< *([\w./-]+))?"
)
Files = Mapping[str, bytes | Path]


class Trial(NamedTuple):
    """A command for both sides. Whatever it adds, it adds to both."""

    command: str  # For the shell, in the root of the copy.
    title: str | None = None  # What reports call it, if regraft made it up.
    files: Mapping[str, bytes] = MappingProxyType({})  # By path in the project.
    variables: Mapping[str, str] = MappingProxyType({})
    requirements: Sequence[str] = ()
    trim: Callable[[list[str]], list[str]] = list  # Picks which of the project's are installed.
    near: Sequence[str] = ()  # Files whose nearest manifests count, as if the command named them.
    faults: Sequence[Condition] | None = None  # None stands for all that the stand-ins have.
    timeout: float | None = None
    wrapper: Wrapper | None = None
    expiring: Sequence[float] = ()  # The time limits that the fault "timeout" lets run out.
    preload: Sequence[str] = ()  # Slow modules to import once for all runs.
    warm: bool = False  # Even the new side's first run may find its libraries already imported.


class Sides(ExitStack):
    """Use it in a `with` block. It runs one command at a time, each on a fresh copy.

    Its methods raise `CannotRun` if an environment cannot be made or a stand-in is broken.
    """

    def __init__(
        self,
        migration: Migration,
        request: ReplayRequest,
        timeout: float | None,
        tell: Callable[[str], None],
    ) -> None:
        super().__init__()
        self.migration = migration
        self.request = request
        self.timeout = timeout or TIMEOUT
        self.tell = tell
        self.accepted = accepted_ids(migration.root)
        self._specs = [pack.spec for pack in migration.packs]
        behaviours = [spec.get("behaviour", {}) for spec in self._specs]
        self._keys = [name for found in behaviours for name in found.get("key_variables", ())]
        self._environments: dict[str, Environment] = {}
        self._needs: dict[tuple[Side, str], Needs] = {}
        self._impossible: dict[str, CannotRun] = {}  # What could not be installed, and why.
        self._old_pins: dict[str, Sequence[str]] = {}  # By program, once it has run on them.
        self._too_new = False  # The old code has used a name that its library no longer has.
        self.overruled: dict[Environment, str] = {}  # With a release that no manifest allows.

    @cached_property
    def standins(self) -> list[type[StandIn]]:
        return [load_standin(pack.spec, pack.folder) for pack in self.migration.packs]

    @property
    def has_service(self) -> bool:
        """Whether the libraries work by requests, so that a run without one shows little."""
        return bool(self.standins) and all(standin.faults for standin in self.standins)

    @property
    def default_limits(self) -> list[float]:
        return [limit for standin in self.standins for limit in standin.default_time_limits]

    @cached_property
    def stage(self) -> Stage:
        stage = self.enter_context(Stage(self.standins, self._keys))
        write_console_scripts(self._project_files, stage.scripts)
        return stage

    @cached_property
    def describer(self) -> Describe:
        return self.stage.describer(self._describing_environment)

    def files(self, side: Side, trial: Trial | None = None) -> Files:
        """What a side's copy holds."""
        root = self.migration.root
        words = re.findall(
            r""""([^"]+)"|'([^']+)'|([^\s=<>|;&]+)""", trial.command if trial else ""
        )
        named = {path: root / path for word in words for path in files_under(root, "".join(word))}
        files = {**self._project_files, **named}
        if side == "old":
            files = as_before(files, self.migration.originals)
        names = [item.partition("=")[0] for item in self.request["variables"]]
        files = with_dummy_keys(files, SECRET_NAME, [*self._keys, *names])
        return {**files, **(trial.files if trial else {})}

    def needs(self, side: Side, trial: Trial) -> Needs:
        named = " ".join([trial.command, *trial.near])
        if (side, named) not in self._needs:
            self._needs[side, named] = needs_of(
                self.files(side),
                self.migration.originals,
                named,
                self._specs,
                side,
                any_revision=self.migration.commit is not None,
            )
        needs = self._needs[side, named]
        extra = [*self.request["requirements"], *trial.requirements]
        return needs._replace(requirements=[*trial.trim(needs.requirements), *extra])

    def environment(self, side: Side, trial: Trial) -> Environment:
        if side == "new" or self.request["old_python"]:
            return self._environment(side, trial, ())
        return next(self._old_environments(trial))[1]

    def run(
        self, side: Side, trial: Trial, fault: Condition | None = None, seed: int = 0
    ) -> Observation:
        """One run on one side. Only the new side has `hits`. A seed sets the clock and chance."""
        return self.attempts(side, trial, fault, seed)[-1]

    def attempts(
        self, side: Side, trial: Trial, fault: Condition | None, seed: int = 0
    ) -> list[Observation]:
        """As `run`, preceded by the runs on old releases that turned out not to suit the code.

        A loose requirement may select an old release that the code was not written for.
        """
        if side == "new" or fault or seed or self.request["old_python"]:
            return [self._run(side, trial, fault, self.environment(side, trial), seed)]
        runs: list[Observation] = []
        for pins, environment in self._old_environments(trial):
            runs.append(run := self._run(side, trial, None, environment, seed))
            caught = any(re.search(_REMOVED, error.names[0]) for error in run.errors)
            self._too_new |= caught or bool(re.search(_REMOVED, ending(run)))
            if not run.crashed and not caught:
                self._old_pins[self._program(trial)] = pins
                return runs
            if not caught and not re.search(
                f"{_REMOVED}|Attribute|ImportError|No module named '\\w+\\.", ending(run)
            ):
                break
        return [*runs[1:], runs[0]]

    def _describing_environment(self) -> Environment:
        """The packs' own, since the project's need not have what draws a page."""
        wanted = [
            requirement
            for spec, standin in zip(self._specs, self.standins, strict=True)
            if standin().describer()
            for requirement in (*new_requirement(spec), *spec["behaviour"].get("requirements", ()))
        ]
        try:
            return make_environment(wanted)
        except CannotRun:
            if not self.request["new_python"]:
                raise
            return self.environment("new", Trial(""))

    def _library(self, spec: PackSpec, side: Side, environment: Environment) -> Side:
        """Which of the pack's two libraries a side has. Any two revisions may be compared."""
        if "old" not in spec or "new" not in spec or environment.other_scripts:
            return side
        versions = {
            normalise(name): version
            for name, _, version in (entry.rpartition("-") for entry in environment.installed())
        }
        old = versions.get(normalise(spec["old"]["distribution"]))
        if not old or not version_range(spec["old"].get("versions", "")).admits(old):
            return "new"
        apart = spec["new"]["distribution"] != spec["old"]["distribution"]
        return side if apart and normalise(spec["new"]["distribution"]) in versions else "old"

    @cached_property
    def _project_files(self) -> Files:
        return project_files(self.migration.root, self.request["include"])

    def _old_environments(self, trial: Trial) -> Iterator[tuple[Sequence[str], Environment]]:
        known = self._old_pins.get(self._program(trial))
        seen: list[list[str]] = []
        asked = set(map(name_of, self.needs("old", trial).requirements))
        releases = [p for p in self._old_releases if not p or name_of(p[0]) in asked]
        for pins in releases if known is None else [known, *releases]:
            environment: Environment | None
            try:
                environment = self._environment("old", trial, pins)
            except CannotRun:
                if not (pins or seen):
                    raise
                if not (environment := self._overruling(trial, pins)):
                    continue
            if environment.installed() not in seen:
                seen.append(environment.installed())
                yield pins, environment

    def _program(self, trial: Trial) -> str:
        """One project may hold programs that were written for different releases."""
        return repr((self.needs("old", trial), trial.near))

    def _overruling(self, trial: Trial, pins: Sequence[str]) -> Environment | None:
        """With a release that the manifests rule out, if the code cannot run on theirs."""
        if not (pins and self._too_new) or self.migration.commit:
            return None

        def unpinned(lines: list[str]) -> list[str]:
            return [line for line in trial.trim(lines) if name_of(line) != name_of(pins[0])]

        with suppress(CannotRun):
            environment = self._environment("old", trial._replace(trim=unpinned), pins)
            self.overruled[environment] = pins[0]
            return environment
        return None

    @cached_property
    def _old_releases(self) -> list[Sequence[str]]:
        # What is installed or locked now says nothing of another revision.
        locked = {} if self.migration.commit else dependency_graph(self.migration.root).versions
        choices: list[Sequence[str]] = [[]]
        for old in (spec["old"] for spec in self._specs if "old" in spec):
            known = sorted(locked.get(normalise(old["distribution"]), ()))
            choices[:0] = [[f"{old['distribution']}=={version}"] for version in known]
            choices += [[f"{old['distribution']}=={v}"] for v in reversed(old.get("tested", []))]
        return choices

    def _environment(self, side: Side, trial: Trial, pins: Sequence[str]) -> Environment:
        given = self.request["old_python"] if side == "old" else self.request["new_python"]
        if not given:
            needs = self.needs(side, trial)
            requirements = [*needs.requirements, *pins]
            with suppress(CannotRun):
                if locked := self._locked[side]:
                    return self._install(requirements, [*needs.constraints, *locked])
            return self._install(requirements, needs.constraints)
        if side not in self._environments:
            folder = self.stage.scratch / f"{side}-python"
            self._environments[side] = wrap_interpreter(Path(given), folder)
        return self._environments[side]

    def _install(self, requirements: Sequence[str], constraints: Sequence[str]) -> Environment:
        key = repr((requirements, constraints))
        if key not in self._impossible:
            try:
                return make_environment(requirements, self.request["python"], constraints)
            except CannotRun as error:
                self._impossible[key] = error
        raise self._impossible[key]

    @cached_property
    def _locked(self) -> dict[Side, list[str]]:
        """The releases in each revision's own lock file, where that fits its manifest."""
        pins: dict[Side, list[str]] = {"old": [], "new": []}
        for side in pins if self.migration.commit else ():
            files = self.files(side)
            with tempfile.TemporaryDirectory(prefix="regraft-") as folder:
                wanted = files.keys() & {*LOCKS, "pyproject.toml"}
                write_copy({path: files[path] for path in wanted}, Path(folder))
                lock = LockGraph(Path(folder))
            versions = {} if lock.missing or lock.stale else lock.versions
            pins[side] = [f"{n}=={min(v)}" for n, v in versions.items() if len(v) == 1 and min(v)]
        return pins

    def _within_the_copy(self, command: str, files: Files) -> str:
        """An absolute path would give both sides the project itself, as it is now."""

        def moved(path: re.Match[str]) -> str:
            inner = path[1].strip("/")
            is_copied = not inner or inner in files or any(f.startswith(f"{inner}/") for f in files)
            return f"{self.stage.project}{path[1]}" if is_copied else path[0]

        root = re.escape(str(self.migration.root.resolve()))
        return re.sub(rf"""(?<![\w/.-]){root}((?:/[^\s"';&|<>]*)?)(?![\w.-])""", moved, command)

    def _run(
        self, side: Side, trial: Trial, fault: Condition | None, environment: Environment, seed: int
    ) -> Observation:
        files = self.files(side, trial)
        variables = {"PYTEST_ADDOPTS": _QUIET_PYTEST}
        # The project is not installed, so its packages are put on the path.
        if any(name in files for name in ("pyproject.toml", "setup.py", "setup.cfg")):
            folders = (self.stage.project / "src", self.stage.project)
            variables["PYTHONPATH"] = os.pathsep.join(map(str, folders))
        variables.update(trial.variables)
        for name, has_value, value in (item.partition("=") for item in self.request["variables"]):
            variables[name] = value if has_value else dummy_key(name)
        watched = watched_lines(self.migration.places) if side == "new" else {}
        given = self._within_the_copy(trial.command, files)
        command: str | list[str] = given
        # The new side's first run is the command exactly as given, so that it can miss an import.
        plain, stdin = _PLAIN_COMMAND.fullmatch(given), None
        if plain and (fault or trial.warm or side == "old") and plain[2] in (None, *files):
            command, stdin = shlex.split(plain[1]), plain[2]
        program = Program(
            side,
            environment,
            files,
            command,
            variables,
            trial.timeout or self.timeout,
            {**dict.fromkeys(self.migration.originals, ()), **watched},
            trial.wrapper,
            seed,
            list(trial.files),
            trial.preload,
            trial.expiring if fault == "timeout" else (),
            stdin,
            [self._library(spec, side, environment) for spec in self._specs],
        )
        return self.stage.run(program, fault)
