"""Make a run's folder under another name and rename it, so that it exists whole or not at all."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from regraft import __version__
from regraft.findings import FileChange
from regraft.runs import durable
from regraft.runs.folder import FORMAT, Run, digest, sealed
from regraft.runs.paths import JOURNAL, RUN_ID, RUNS, staged, staging_name, unlinked
from regraft.runs.refusal import RunRefused, cause


class Contents(NamedTuple):
    """What the caller has rendered for the run's folder. Only `patch` may hold an unmasked key."""

    command: str  # "scan" or "fix".
    exit_code: int
    document: Mapping[str, Any]
    report: str
    patch: bytes = b""


def new_run_id() -> str:
    """The time in UTC, so that ids sort by age."""
    seconds, microseconds = divmod(time.time_ns() // 1000, 1_000_000)
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(seconds))}-{microseconds:06}"


def create_folder(
    root: Path, run_id: str, contents: Contents, changes: Sequence[FileChange]
) -> Run:
    """With changes, the folder appears with the originals and the journal in it."""
    if not re.fullmatch(RUN_ID, run_id):
        raise ValueError(f"{run_id!r} cannot name a run")
    run, record = sealed(root, _first_record(run_id, contents, changes), mine=True)
    stage = unlinked(root, f"{RUNS}/{staging_name(run_id, applying=bool(changes))}")
    try:
        clear_staged(root)
        stage.mkdir(parents=True)
        durable.create(stage / ".gitignore", b"*\n")
        if changes:
            (stage / "originals").mkdir()
            for before in dict.fromkeys(change.before or b"" for change in changes):
                durable.create(stage / "originals" / digest(before), before, durable.PRIVATE)
            durable.sync_folder(stage / "originals")
            durable.create(stage / JOURNAL, b"")
        durable.create(stage / "patch.diff", contents.patch, durable.PRIVATE)
        durable.create(stage / "REPORT.md", contents.report.encode(errors="replace"))
        durable.create(stage / "run.json", record)
        durable.sync_folder(stage)
        os.rename(stage, run.folder)
    except OSError as error:
        with suppress(OSError):
            clear_staged(root)
        raise RunRefused("write_failed", f"{RUNS} cannot be written: {cause(error)}") from error
    for folder in run.folder.parents[:3]:
        durable.sync_folder(folder)
    return run


def discard(run: Run) -> None:
    """Remove the folder of an apply that changed nothing in the end."""
    os.rename(run.folder, run.folder.with_name(staging_name(run.id, applying=True)))
    clear_staged(run.root)


def clear_staged(root: Path) -> None:
    """Remove unfinished folders, and `.regraft` if that empties it. The caller holds the lock."""
    for run_id, applying in staged(root):
        import shutil

        stage = root / RUNS / staging_name(run_id, applying=applying)
        if stage.is_dir() and not stage.is_symlink():
            shutil.rmtree(stage)
        else:
            durable.remove(stage)
    with suppress(OSError):
        os.rmdir(root / RUNS)
    with suppress(OSError):
        os.rmdir((root / RUNS).parent)


def _first_record(
    run_id: str, contents: Contents, changes: Sequence[FileChange]
) -> dict[str, object]:
    return {
        "format": FORMAT,
        "id": run_id,
        "version": __version__,
        "created": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        "command": contents.command,
        "state": "applied" if changes else "recorded",
        "exit_code": int(contents.exit_code),
        "files": [
            {"path": path, "before": digest(before or b""), "after": digest(after)}
            | ({"created": True} if before is None else {})
            for path, before, after in changes
        ],
        "commands": [],
        "verdicts": [],
        "commit": None,
        "skipped_hooks": [],
        "document": dict(contents.document),
    }
