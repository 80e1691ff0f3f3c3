"""Runs programs one at a time in a scratch folder, against stand-ins, and observes them.

Every run has the same paths and ports, so that they cannot make two runs differ.
"""

from __future__ import annotations

import json
import math
import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from regraft.api.standin import Side, StandIn
from regraft.verify import processes
from regraft.verify.copies import content, dummy_key, write_copy
from regraft.verify.environments import Environment
from regraft.verify.errors import CannotRun
from regraft.verify.instruments import (
    Raised,
    Watched,
    instruct,
    read_events,
    write_watch_list,
)
from regraft.verify.replay.containers import settle_database
from regraft.verify.replay.describing import Describer
from regraft.verify.replay.observation import Observation
from regraft.verify.replay.server import Condition, Conversation, Server, serving
from regraft.verify.replay.warm import WarmParent, warm_command

# All else stays behind: any variable may hold a key or name a proxy.
INHERITED = ("LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
INHERITED_ON_WINDOWS = ("SYSTEMROOT", "COMSPEC", "PATHEXT", "WINDIR")
TOOL_CACHES = {"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis"}
MOST_OUTPUT = 16 * 1024 * 1024
MOST_FAILURES = 300  # Beyond these, a program is taken to retry for ever.
MOST_DRIVEN = 40  # The same for the requests of a driver, which has little input, under a fault.
ANOTHER_DAY = 90_061.37  # Seconds between the clocks of two seeds: each field differs.
_ADDRESS = re.compile(r"(?<= at )0x[0-9a-fA-F]{6,}(?=>)")  # In the `repr` of an object.
OUTSIDE = {"home": "~/", "tmp": "$TMPDIR/"}  # The other folders in which it can leave a file.

# Given a command's words and the stage, returns the words that run it confined.
Wrapper = Callable[[list[str], "Stage"], list[str]]


class Program(NamedTuple):
    side: Side
    environment: Environment
    files: Mapping[str, bytes | Path]  # A path is a file to copy.
    command: str | list[str]  # A shell command, or a Python script and its arguments.
    variables: Mapping[str, str | None]  # None unsets one; `{url}` is the stand-in's address.
    timeout: float
    watched: Watched | None = None
    wrapper: Wrapper | None = None
    seed: int | None = None  # With one, time and chance are held still, and its conduct is noted.
    drivers: Collection[str] = ()  # Those of `files` that are not the program's own.
    preload: Sequence[str] = ()  # Slow modules to import once, beside the stand-ins'.
    expiring: Collection[float] = ()  # The time limits that run out at once.
    stdin: str | None = None  # One of `files`.
    libraries: Sequence[Side] = ()  # Which one it has of each stand-in's, if not that of `side`.


class Stage(ExitStack):
    def __init__(self, standins: Sequence[type[StandIn]], key_variables: Sequence[str]) -> None:
        super().__init__()
        self._standins = standins or [StandIn]
        self._keys = {name: dummy_key(name) for name in key_variables}
        scratch = tempfile.TemporaryDirectory(prefix="regraft-", ignore_cleanup_errors=True)
        self.scratch = Path(self.enter_context(scratch)).resolve()
        self.project = self.scratch / "project"
        self.scripts = self.scratch / "scripts"  # First on the path.
        self._servers = [Server() for _ in self._standins]
        for server in self._servers:
            self.callback(server.close)
        self.urls = [server.url for server in self._servers]
        self._warm: dict[object, WarmParent] = {}
        self._clock = int(time.time())

    def run(self, program: Program, condition: Condition | None = None) -> Observation:
        self._lay_out(program.files)
        before = self._snapshot()
        sides = program.libraries or [program.side] * len(self._standins)
        talks = [
            Conversation(standin(), side, condition)
            for standin, side in zip(self._standins, sides, strict=True)
        ]
        with serving(self._servers, talks):
            status = self._execute(program, talks)
        events = read_events(self.scratch / "events")
        if problems := [*events.problems, *(text for talk in talks for text in talk.problems)]:
            raise CannotRun(problems[0])
        requests = sorted((sent for talk in talks for sent in talk.requests), key=lambda r: r.time)
        for log in (path for path in self._snapshot() if path.endswith("-wal")):
            settle_database(self.project / log.removesuffix("-wal"))
        after = self._snapshot()
        touched = [path for path in after if after[path] != before.get(path)]
        written = {
            path: data
            for path in touched
            if (data := content(self.project / path)) != content(program.files.get(path, b""))
            or path not in before
        }
        outside = self._written_outside(events.notes.pop("opened", ()))
        notes = {t: [*map(self._placeless, texts)] for t, texts in events.notes.items()}
        deaths = events.deaths if status or program.drivers else []
        return Observation(
            exit=status,
            stdout=self._read_output("stdout"),
            stderr=self._read_output("stderr"),
            requests=json.loads(self._placeless(json.dumps([sent.normal for sent in requests]))),
            files={
                **dict.fromkeys(before.keys() - after.keys()),
                **{p: self._placeless_file(data) for p, data in {**written, **outside}.items()},
            },
            refused=sorted(set(events.refused)),
            errors=[*map(self._placeless_error, (*events.errors, *events.deaths))],
            died=self._placeless_error(deaths[-1]) if deaths else None,
            stumbles=events.stumbles,
            notes=notes,
            limits=[sent.limit for sent in requests],
            retries=sum(talk.retries for talk in talks),
            rescued=any(talk.rescued for talk in talks),
            hits=events.hits,
            request_times=[sent.time for sent in requests],
            file_times={path: after[path][0] / 1e9 for path in written},
            finished={
                path: events.writes.get((self.project / path, *after[path]), math.inf)
                for path in written
            },
        )

    def describer(self, environment: Callable[[], Environment]) -> Describer:
        """What says what a file means. Its environment is made for the first file."""

        def launch() -> tuple[Path, Mapping[str, str]]:
            found = environment()
            return found.python, instruct(self._plain_variables(found), self._guard_config())

        scripts = [script for standin in self._standins if (script := standin().describer())]
        return self.enter_context(Describer(scripts, self.scratch, launch))

    def _written_outside(self, opened: Collection[str]) -> dict[str, bytes]:
        return {
            name + file.relative_to(self.scratch / folder).as_posix(): content(file)
            for file in map(Path, set(opened))
            for folder, name in OUTSIDE.items()
            if file.is_relative_to(self.scratch / folder) and file.is_file()
        }

    def _lay_out(self, files: Mapping[str, bytes | Path]) -> None:
        for folder in (self.project, *(self.scratch / name for name in (*OUTSIDE, "processes"))):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(exist_ok=True)
        for name in ("events", "stdout", "stderr"):
            (self.scratch / name).write_bytes(b"")
        write_copy(files, self.project)

    def _snapshot(self) -> dict[str, tuple[int, int]]:
        found = {}
        for folder, folders, names in os.walk(self.project):
            folders[:] = set(folders) - TOOL_CACHES
            for file in (Path(folder, name) for name in names):
                if file.is_file():
                    status = file.stat()
                    path = file.relative_to(self.project).as_posix()
                    found[path] = (status.st_mtime_ns, status.st_size)
        return found

    def _execute(self, program: Program, talks: Sequence[Conversation]) -> int | None:
        usual = {**self._plain_variables(program.environment), **self._keys}
        preludes = {}
        for talk, server in zip(talks, self._servers, strict=True):
            # A tree that is half migrated uses both libraries.
            for side in (*(("old", "new") if program.libraries else ()), talk.side):
                usual.update(talk.standin.environment(server.url, side))
                if prelude := talk.standin.prelude(side):
                    preludes[str(prelude)] = server.url
        variables = {
            name: value.replace("{url}", self._servers[0].url)
            for name, value in {**usual, **program.variables}.items()
            if value is not None
        }
        config = self._guard_config()
        config["preludes"] = list(preludes.items())
        config["project"] = str(self.project)
        config["drivers"] = [str(self.project / path) for path in program.drivers]
        if program.seed is not None:
            config["seed"] = program.seed
            config["clock"] = self._clock + program.seed * ANOTHER_DAY
            config["processes"] = str(self.scratch / "processes")
            config["expiring"] = list(program.expiring)
            config["outside"] = [str(self.scratch / folder) for folder in OUTSIDE]
        if program.watched is not None:
            watch_list = self.scratch / "watch.json"
            config["watch"] = write_watch_list(watch_list, self.project, program.watched)
        environment = instruct(variables, config)

        def runaway() -> bool:
            failures = sum(talk.failures for talk in talks)
            if program.drivers and any(t.condition and t.requests[MOST_DRIVEN:] for t in talks):
                return True
            return failures > MOST_FAILURES or self._printed() > MOST_OUTPUT

        command = program.command
        source = str(self.project / program.stdin) if program.stdin else os.devnull
        if isinstance(command, list):
            job = {"arguments": command, "folder": str(self.project), "stdin": source}
            command = [str(program.environment.python), *command]
            parents, sources = self._warm_parents(program, talks, usual), _sources(program)
            if warm := next(
                (p for p in parents if p.suits(command[1], sources, environment)), None
            ):
                job |= {name: str(self.scratch / name) for name in ("stdout", "stderr")}
                return warm.run({**job, "environment": environment}, program.timeout, runaway)
        if program.wrapper:
            words = ["/bin/sh", "-c", command] if isinstance(command, str) else command
            command = program.wrapper(words, self)
        with (
            open(source, "rb") as given,
            (self.scratch / "stdout").open("ab") as out,
            (self.scratch / "stderr").open("ab") as err,
        ):
            process = processes.start(command, self.project, environment, out, err, given.fileno())
        return processes.finish(process, program.timeout, runaway)

    def _warm_parents(
        self, program: Program, talks: Sequence[Conversation], variables: Mapping[str, str]
    ) -> Iterator[WarmParent]:
        """The one that has imported most comes first. Each is started when it is asked for."""
        libraries = [module for talk in talks for module in talk.standin.preload(talk.side)]
        choices = ([*libraries, *program.preload], program.preload, libraries)
        for modules in filter(None, choices if hasattr(os, "fork") else ()):
            key = (program.environment, program.wrapper, *modules)
            if key not in self._warm:
                command = warm_command(program.environment.python, modules)
                command = program.wrapper(command, self) if program.wrapper else command
                warm = WarmParent(command, self.scratch, instruct(variables, self._guard_config()))
                self.callback(warm.close)
                self._warm[key] = warm
            yield self._warm[key]

    def _guard_config(self) -> dict[str, object]:
        return {
            "urls": self.urls,
            "scratch": str(self.scratch),
            "events": str(self.scratch / "events"),
            "stdout": str(self.scratch / "stdout"),
        }

    def _plain_variables(self, environment: Environment) -> dict[str, str]:
        inherited = (*INHERITED, *INHERITED_ON_WINDOWS)
        # A tool from the user's own environment would run on its libraries, not on this side's.
        outside = [p for p in os.get_exec_path() if not os.path.exists(f"{p}/../pyvenv.cfg")]
        search_path = [self.scripts, environment.scripts, environment.other_scripts, *outside]
        return {
            **{name: os.environ[name] for name in inherited if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE"), str(self.scratch / "home")),
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.scratch / "tmp")),
            "PATH": os.pathsep.join(str(folder) for folder in search_path if folder),
            "VIRTUAL_ENV": str(environment.folder),
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONHASHSEED": "0",
            "PYTHONIOENCODING": "utf-8",
            "PYTHONUNBUFFERED": "1",
        }

    def _printed(self) -> int:
        return sum((self.scratch / name).stat().st_size for name in ("stdout", "stderr"))

    def _read_output(self, name: str) -> str:
        with (self.scratch / name).open("rb") as file:
            return self._placeless(file.read(MOST_OUTPUT).decode(errors="backslashreplace"))

    def _placeless(self, text: str) -> str:
        """The text without what differs from one stage to the next."""
        for server in self._servers:
            text = text.replace(server.url, "{url}")
        text = _ADDRESS.sub("{address}", text)
        return text.replace(str(self.project), "{root}").replace(str(self.scratch), "{scratch}")

    def _placeless_error(self, error: Raised) -> Raised:
        spellings = [self._placeless(text) for text in error.spellings]
        return error._replace(message=self._placeless(error.message), spellings=spellings)

    def _placeless_file(self, data: bytes) -> bytes:
        try:
            return self._placeless(data.decode()).encode()
        except UnicodeDecodeError:
            return data


def _sources(program: Program) -> dict[str, bytes]:
    """The files that might set a variable before a library is imported."""
    return {
        path: content(file)
        for path, file in program.files.items()
        if path.endswith((".py", ".ipynb", ".toml")) or ".env" in path
    }
