"""Plan one repository in a process of its own, so that whatever goes wrong costs only its entry.

This is the function that an executor runs, here or on a Dask worker.
"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from regraft import __version__
from regraft.fleet.record import FleetRecord, Setup, failure
from regraft.fleet.targets import Target

JOB, RECORD, PATCH, USER_SETTINGS = "job.json", "record.json", "patch", "config.toml"

_running: set[subprocess.Popen[bytes]] = set()


class Job(NamedTuple):
    target: Target
    setup: Setup
    user_settings: bytes  # The caller's, so that a worker's own make no difference.
    timeout: float
    memory_mb: int


def installed_versions() -> dict[str, str]:
    from regraft.packs.discovery import discover

    return {"regraft": __version__} | {pack.id: pack.version for pack in discover()[0]}


def mismatch(setup: Setup, installed: dict[str, str]) -> str | None:
    """How an installation differs from the one that the results must come from."""
    differences = [
        f"{name} {installed.get(name, 'missing')}, not {version}"
        for name, version in ({"regraft": setup["regraft"]} | setup["packs"]).items()
        if installed.get(name) != version
    ]
    return "; ".join(differences) or None


def plan_repository(job: Job) -> tuple[FleetRecord, bytes]:
    """The repository's record and its patch."""
    scratch = Path(tempfile.mkdtemp(prefix="regraft-fleet-"))
    try:
        (scratch / JOB).write_text(json.dumps([job.target, job.setup, job.memory_mb]))
        (scratch / USER_SETTINGS).write_bytes(job.user_settings)
        problem = _supervise(scratch, job.timeout)
        if problem:
            return failure(job.target.name, job.target.stem, job.setup, problem), b""
        return json.loads((scratch / RECORD).read_bytes()), (scratch / PATCH).read_bytes()
    finally:
        remove_tree(scratch)


def stop_running() -> None:
    """End every process that this one started for a repository."""
    for child in list(_running):
        kill_tree(child.pid)


def kill_tree(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def remove_tree(folder: Path) -> None:
    if sys.platform == "win32":  # git makes its objects read-only, which stops their removal.
        for path in folder.glob("*/.git/objects/*/*"):
            path.chmod(stat.S_IWRITE)
    shutil.rmtree(folder, ignore_errors=True)


def _supervise(scratch: Path, timeout: float) -> str | None:
    # The child watches its standard input, and ends itself if this process dies.
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "regraft.fleet.child", str(scratch)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as child:
        _running.add(child)
        try:
            status = child.wait(timeout)
        except subprocess.TimeoutExpired:
            kill_tree(child.pid)
            return f"it took longer than {timeout:g} seconds (--timeout)"
        finally:
            _running.discard(child)
    return f"the process that planned it ended with status {status}" if status else None
