"""Start a process so that it, and all that it starts, can be ended."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from regraft.verify.errors import CannotRun

# What a shell exits with for a program that it can't execute or find; the last is cmd.exe's.
NOT_STARTED = (126, 127, 9009)


def start(
    command: str | Sequence[str],
    folder: Path,
    environment: Mapping[str, str],
    stdout: int | IO[bytes],
    stderr: int | IO[bytes],
    stdin: int = subprocess.DEVNULL,
) -> subprocess.Popen[bytes]:
    """A string is given to the shell."""
    try:
        return subprocess.Popen(
            command,
            shell=isinstance(command, str),
            cwd=folder,
            env=environment,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        raise CannotRun(f"could not start {command}: {error}") from error


def finish(
    process: subprocess.Popen[bytes], timeout: float, runaway: Callable[[], bool] = lambda: False
) -> int | None:
    """The exit status, or None if it had to be ended. Either way, nothing of its group is left."""
    deadline = time.monotonic() + timeout
    try:
        while (left := deadline - time.monotonic()) > 0 and not runaway():
            with suppress(subprocess.TimeoutExpired):
                return process.wait(min(left, 0.1))
        return None
    finally:
        end_group(process.pid)
        process.wait()


def end_group(leader: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(leader)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
