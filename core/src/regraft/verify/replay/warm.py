"""A process that has already imported a library, and forks to run each program."""

from __future__ import annotations

import json
import re
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from regraft.verify import processes
from regraft.verify.errors import CannotRun
from regraft.verify.instruments import CHILD_FOLDER

IMPORT_TIMEOUT = 120


class WarmParent:
    def __init__(
        self, python: Path, modules: Sequence[str], folder: Path, environment: Mapping[str, str]
    ) -> None:
        command = [str(python), str(CHILD_FOLDER / "_regraft_warm.py"), *modules]
        pipe = subprocess.PIPE
        self._process = processes.start(
            command, folder, environment, pipe, subprocess.DEVNULL, pipe
        )
        greeting = self._read(self._process.pid, IMPORT_TIMEOUT)
        self._alive = greeting is not None
        variables, loaded = json.loads(greeting) if greeting else ([], [])
        self._read_at_import = {name: environment.get(name) for name in variables}
        self._loaded = set(loaded)

    def suits(self, files: Mapping[str, bytes], environment: Mapping[str, str]) -> bool:
        """Whether importing the library ahead of this program changes nothing."""
        if not self._alive:
            return False
        if any(environment.get(name) != value for name, value in self._read_at_import.items()):
            return False
        names = {name for path in files if path.endswith(".py") for name in path[:-3].split("/")}
        if names & self._loaded:
            return False
        words = set(re.findall(rb"\w+", b"\n".join(files.values())))
        return not any(name.encode() in words for name in self._read_at_import)

    def run(self, job: Mapping[str, object], timeout: float) -> int | None:
        """The exit status of the job, or None if time ran out."""
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps(job).encode() + b"\n")
            self._process.stdin.flush()
        pid = self._read(self._process.pid, IMPORT_TIMEOUT)
        if pid is None:
            self._alive = False
            raise CannotRun("the process that runs the fixtures has ended")
        try:
            status = self._read(int(pid), timeout)
        finally:
            processes.end_group(int(pid))
        return None if status is None else int(status)

    def close(self) -> None:
        with self._process:
            processes.end_group(self._process.pid)

    def _read(self, leader: int, timeout: float) -> bytes | None:
        """The next reply, or None if `leader` had to be ended to get one."""
        assert self._process.stdout
        late = threading.Event()

        def give_up() -> None:
            late.set()
            processes.end_group(leader)

        timer = threading.Timer(timeout, give_up)
        timer.start()
        try:
            line = self._process.stdout.readline()
        finally:
            timer.cancel()
        return line if line and not late.is_set() else None
