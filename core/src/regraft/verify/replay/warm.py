"""A process that has already imported a library, and forks to run each program."""

from __future__ import annotations

import json
import re
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from regraft.verify import processes
from regraft.verify.errors import CannotRun
from regraft.verify.instruments import CHILD_FOLDER

IMPORT_TIMEOUT = 120
# Any use of the environment but a plain read.
_SETS_VARIABLES = re.compile(
    rb"\benviron\b(?!\.get\(|\[[^][\n]*\](?!\s*[+|]?=[^=]))"
    rb"|del os\.environ|(?:put|set|del|unset)env"
)


def warm_command(python: Path, modules: Sequence[str]) -> list[str]:
    return [str(python), str(CHILD_FOLDER / "_regraft_warm.py"), *modules]


class WarmParent:
    def __init__(self, command: list[str], folder: Path, environment: Mapping[str, str]) -> None:
        pipe = subprocess.PIPE
        self._process = processes.start(
            command, folder, environment, pipe, subprocess.DEVNULL, pipe
        )
        greeting = self._read(self._process.pid, IMPORT_TIMEOUT)
        self._alive = greeting is not None
        variables, loaded = json.loads(greeting) if greeting else ([], [])
        self._read_at_import = {name: environment.get(name) for name in variables}
        self._loaded = set(loaded)

    def suits(
        self, script: str, files: Mapping[str, bytes], environment: Mapping[str, str]
    ) -> bool:
        """Whether importing the library ahead of this program changes nothing."""
        if not self._alive:
            return False
        if any(environment.get(name) != value for name, value in self._read_at_import.items()):
            return False
        # The project's modules that the program could import in place of one already loaded.
        names = {
            top.removesuffix(".py")
            for path in files
            for folder in ("", "src/", script.rpartition("/")[0] + "/")
            if path.endswith(".py") and path.startswith(folder)
            for top in path.removeprefix(folder).split("/")[:1]
        }
        if names & self._loaded:
            return False
        texts = [text for path, text in files.items() if not path.endswith((".py", ".ipynb"))]
        if any(_SETS_VARIABLES.search(text) for text in files.values()):
            texts = list(files.values())
        words = set(re.findall(rb"\w+", b"\n".join(texts)))
        return not any(name.encode() in words for name in self._read_at_import)

    def run(
        self, job: Mapping[str, object], timeout: float, runaway: Callable[[], bool]
    ) -> int | None:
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
            status = self._read(int(pid), timeout, runaway)
        finally:
            processes.end_group(int(pid))
        return None if status is None else int(status)

    def close(self) -> None:
        with self._process:
            processes.end_group(self._process.pid)

    def _read(
        self, leader: int, timeout: float, runaway: Callable[[], bool] = lambda: False
    ) -> bytes | None:
        """The next reply, or None if `leader` had to be ended to get one."""
        assert self._process.stdout
        answered, late = threading.Event(), threading.Event()
        deadline = time.monotonic() + timeout

        def watch() -> None:
            while not answered.wait(0.1):
                if time.monotonic() > deadline or runaway():
                    late.set()
                    processes.end_group(leader)
                    return

        threading.Thread(target=watch, daemon=True).start()
        try:
            line = self._process.stdout.readline()
        finally:
            answered.set()
        return line if line and not late.is_set() else None
