"""Run a command and take its CPU time, wall time and peak memory. Needs POSIX."""

import contextlib
import json
import os
import platform
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from . import cache
from .corpus import GIT_ENVIRONMENT

# A child starts with its parent's peak memory on its account, so a small process starts it.
LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, used = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
wall = time.perf_counter() - start
megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
with open(sys.argv[1], "w") as out:
    print([os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime, wall, megabytes],
          file=out)
"""


class Measured(NamedTuple):
    exit: int | None  # None after a timeout.
    cpu: float
    wall: float
    megabytes: float
    stdout: str
    stderr: str


def tool_environment(cache_home=None):
    """The caller's variables, without their settings or state, and with bytecode allowed."""
    variables = {**os.environ, **GIT_ENVIRONMENT, "NO_COLOR": "1"}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    variables.pop("PYTHONPATH", None)
    variables["XDG_CONFIG_HOME"] = str(cache.folder("no-settings"))
    variables["XDG_STATE_HOME"] = str(cache.folder("state"))
    variables["XDG_CACHE_HOME"] = str(cache_home or cache.folder("tools"))
    variables["REGRAFT_CACHE_DIR"] = os.path.join(variables["XDG_CACHE_HOME"], "regraft")
    return variables


def measure(command, cwd, *, timeout=3600, env=None):
    with tempfile.TemporaryDirectory() as scratch:
        figures = Path(scratch, "figures")
        process = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", LAUNCHER, figures, *map(str, command)],
            cwd=cwd,
            env=env or tool_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )
        try:
            stdout, stderr = process.communicate(timeout=timeout)
        except BaseException as error:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.communicate()
            if isinstance(error, subprocess.TimeoutExpired):
                return Measured(None, timeout, timeout, 0, "", f"no answer in {timeout} s")
            raise
        if process.returncode:
            return Measured(127, 0, 0, 0, stdout, stderr)
        return Measured(*json.loads(figures.read_text()), stdout, stderr)


def machine():
    processor = platform.processor() or platform.machine()
    with contextlib.suppress(OSError, IndexError):
        processor = Path("/proc/cpuinfo").read_text().split("model name")[1].split("\n")[0]
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{processor.lstrip(chr(9) + ': ')}, {os.cpu_count()} cores, {memory:.0f} GiB, "
        f"{platform.system()}; load average {os.getloadavg()[0]:.1f} at the start"
    )
