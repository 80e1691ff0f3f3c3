"""Runs programs one at a time in a scratch folder, against stand-ins, and observes them.

Every run has the same paths and ports, so that they cannot make two runs differ.
"""

from __future__ import annotations

import json
import math
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from regraft.api.standin import Side, StandIn
from regraft.verify import processes
from regraft.verify.copies import content, dummy_key, write_copy
from regraft.verify.environments import Environment
from regraft.verify.errors import CannotRun
from regraft.verify.instruments import (
    CHILD_FOLDER,
    Watched,
    instruct,
    read_events,
    write_watch_list,
)
from regraft.verify.replay.observation import Observation
from regraft.verify.replay.server import Condition, Conversation, Server, serving
from regraft.verify.replay.warm import WarmParent

# All else stays behind: any variable may hold a key or name a proxy.
INHERITED = ("LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
INHERITED_ON_WINDOWS = ("SYSTEMROOT", "COMSPEC", "PATHEXT", "WINDIR")
TOOL_CACHES = {"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis"}
MOST_OUTPUT = 16 * 1024 * 1024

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
        self._warm: dict[Environment, WarmParent] = {}

    def run(self, program: Program, condition: Condition | None = None) -> Observation:
        self._lay_out(program.files)
        before = self._snapshot()
        talks = [Conversation(standin(), program.side, condition) for standin in self._standins]
        with serving(self._servers, talks):
            status = self._execute(program, [talk.standin for talk in talks])
        events = read_events(self.scratch / "events")
        if problems := [*events.problems, *(text for talk in talks for text in talk.problems)]:
            raise CannotRun(problems[0])
        requests = sorted((sent for talk in talks for sent in talk.requests), key=lambda r: r[0])
        after = self._snapshot()
        touched = [path for path in after if after[path] != before.get(path)]
        written = {
            path: data
            for path in touched
            if (data := content(self.project / path)) != content(program.files.get(path, b""))
            or path not in before
        }
        return Observation(
            exit=status,
            stdout=self._read_output("stdout"),
            stderr=self._read_output("stderr"),
            requests=json.loads(self._placeless(json.dumps([sent for _, sent in requests]))),
            files={
                **dict.fromkeys(before.keys() - after.keys()),
                **{path: self._placeless_file(data) for path, data in written.items()},
            },
            refused=sorted(set(events.refused)),
            errors=[self._placeless(text) for text in events.errors],
            hits=events.hits,
            request_times=[time for time, _ in requests],
            file_times={path: after[path][0] / 1e9 for path in written},
            finished={
                path: events.writes.get((self.project / path, *after[path]), math.inf)
                for path in written
            },
        )

    def describer(self, environment: Environment) -> Callable[[str, Sequence[bytes]], list[Any]]:
        """A function that says what each version of a file means, or None where no pack knows."""
        scripts = [script for standin in self._standins if (script := standin().describer())]

        def describe(name: str, versions: Sequence[bytes]) -> list[Any]:
            arguments = []
            for number, data in enumerate(versions):
                (self.scratch / f"version-{number}").write_bytes(data)
                arguments += [name, f"version-{number}"]
            for script in scripts:
                meanings = self._describe(environment, [str(script), *arguments])
                if None not in meanings:
                    return meanings
            return [None] * len(versions)

        return describe

    def _describe(self, environment: Environment, arguments: list[str]) -> list[Any]:
        done = subprocess.run(
            [environment.python, CHILD_FOLDER / "_regraft_describe.py", *arguments],
            cwd=self.scratch,
            env=instruct(self._plain_variables(environment), self._guard_config()),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise CannotRun(f"{arguments[0]} failed:\n{done.stderr.strip()[-1000:]}")
        return list(json.loads(done.stdout))

    def _lay_out(self, files: Mapping[str, bytes | Path]) -> None:
        for folder in (self.project, self.scratch / "home", self.scratch / "tmp"):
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

    def _execute(self, program: Program, standins: Sequence[StandIn]) -> int | None:
        usual = {**self._plain_variables(program.environment), **self._keys}
        for standin, server in zip(standins, self._servers, strict=True):
            usual.update(standin.environment(server.url, program.side))
        variables = {
            name: value.replace("{url}", self._servers[0].url)
            for name, value in {**usual, **program.variables}.items()
            if value is not None
        }
        config = self._guard_config()
        config["preludes"] = [
            [str(prelude), server.url]
            for standin, server in zip(standins, self._servers, strict=True)
            if (prelude := standin.prelude(program.side))
        ]
        if program.watched is not None:
            watch_list = self.scratch / "watch.json"
            config["watch"] = write_watch_list(watch_list, self.project, program.watched)
        environment = instruct(variables, config)
        command = program.command
        if isinstance(command, list):
            job = {"arguments": command, "folder": str(self.project)}
            command = [str(program.environment.python), *command]
            warm = self._warm_parent(program, standins, usual)
            sources = {p: content(file) for p, file in program.files.items() if _is_small(file)}
            if warm and warm.suits(sources, environment):
                outputs = {name: str(self.scratch / name) for name in ("stdout", "stderr")}
                return warm.run({**job, **outputs, "environment": environment}, program.timeout)
        if program.wrapper:
            words = ["/bin/sh", "-c", command] if isinstance(command, str) else command
            command = program.wrapper(words, self)
        with (
            (self.scratch / "stdout").open("ab") as out,
            (self.scratch / "stderr").open("ab") as err,
        ):
            process = processes.start(command, self.project, environment, out, err)
        return processes.finish(process, program.timeout, lambda: self._printed() > MOST_OUTPUT)

    def _warm_parent(
        self, program: Program, standins: Sequence[StandIn], variables: Mapping[str, str]
    ) -> WarmParent | None:
        modules = [module for standin in standins for module in standin.preload(program.side)]
        if not modules or not hasattr(os, "fork"):
            return None
        if program.environment not in self._warm:
            environment = instruct(variables, self._guard_config())
            warm = WarmParent(program.environment.python, modules, self.scratch, environment)
            self.callback(warm.close)
            self._warm[program.environment] = warm
        return self._warm[program.environment]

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
        return text.replace(str(self.project), "{root}").replace(str(self.scratch), "{scratch}")

    def _placeless_file(self, data: bytes) -> bytes:
        try:
            return self._placeless(data.decode()).encode()
        except UnicodeDecodeError:
            return data


def _is_small(file: bytes | Path) -> bool:
    return isinstance(file, bytes) or file.stat().st_size < 1 << 20
