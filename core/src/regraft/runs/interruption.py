"""Notice that an earlier command died while writing. Cheap enough for every command to ask."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from regraft.runs.lock import locked
from regraft.runs.paths import JOURNAL, RUNS, run_names, staged
from regraft.runs.refusal import RunRefused

if TYPE_CHECKING:
    from regraft.runs.folder import Run


def interruption(root: Path) -> str | None:
    """What happened and what to do about it, or None if all is well. Never raises or writes."""
    try:
        if not _journalled(root) and not staged(root):
            return None
        with locked(root, wait=False):  # Whoever holds the lock is alive and still at work.
            run = interrupted_run(root)
            if run:
                return describe(run)
            for run_id, applying in staged(root):
                if applying:
                    return (
                        f"run {run_id} was interrupted before it changed any file. "
                        "`regraft undo` or the next apply clears it away"
                    )
    except RunRefused:
        pass
    return None


def interrupted_run(root: Path) -> Run | None:
    """The caller holds the lock."""
    for name in _journalled(root):
        from regraft.runs.folder import open_run

        try:
            return open_run(root, name)
        except RunRefused:
            continue  # A run's record is complete before its journal appears, so it is not ours.
    return None


def describe(run: Run) -> str:
    total = len(run.record["files"])
    said = (
        f"run {run.id} was interrupted with {total - len(run.edited_since())} of {total} files "
        "migrated. `regraft undo` restores the originals"
    )
    if not run.mine:
        said += f". If the run came with the project, delete {RUNS}/{run.id} instead"
    return said


def _journalled(root: Path) -> list[str]:
    return [
        name
        for name in run_names(root)
        if not name.startswith(".") and os.path.lexists(root / RUNS / name / JOURNAL)
    ]
