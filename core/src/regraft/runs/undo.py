"""Put back the files that a run changed: all of them, or none."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from regraft.runs import durable
from regraft.runs.folder import Run, current_bytes, digest, holds, list_runs, open_run, save
from regraft.runs.interruption import interrupted_run
from regraft.runs.lock import locked
from regraft.runs.paths import JOURNAL, RUNS, staged
from regraft.runs.refusal import RunRefused, cause, listed
from regraft.runs.staging import clear_staged
from regraft.runs.swap import Write, remove_temporaries, swap


class Undone(NamedTuple):
    run_id: str
    restored: tuple[str, ...]  # Without the files that already held their original bytes.
    was_interrupted: bool


def undo(root: Path, run_id: str | None = None) -> Undone:
    """Undo the named run, or else an interrupted one, or else the latest. Raises RunRefused."""
    with locked(root):
        try:
            return _undo(root, run_id)
        except OSError as error:
            raise RunRefused("write_failed", f"{RUNS} cannot be written: {cause(error)}") from error


def _undo(root: Path, run_id: str | None) -> Undone:
    never_started = [name for name, applying in staged(root) if applying]
    clear_staged(root)
    run = None if run_id else interrupted_run(root)
    if run is None and never_started and run_id in (None, *never_started):
        # The user means the apply that just died, not the good one before it.
        return Undone(run_id or never_started[0], (), was_interrupted=True)
    run = run or open_run(root, run_id)
    interrupted = run.interrupted
    if not interrupted and run.record["state"] != "applied":
        why = "is already undone" if run.record["state"] == "undone" else "changed no file"
        raise RunRefused("run_not_found", f"run {run.id} {why}")
    remove_temporaries(run)
    changes = _changes_back(run)
    if not interrupted:
        _check_later_runs(run, [path for path, _, original in changes if original is None])
    journal = run.folder / JOURNAL

    def abandon() -> None:
        if open_run(root, run.id).record != run.record:  # Ctrl-C came just after the last step.
            save(run, {})
        if not interrupted:
            durable.remove(journal)

    if not interrupted:
        try:
            durable.create(journal, b"")
        except OSError:
            abandon()
            raise
        durable.sync_folder(run.folder)
    swap(run, changes, finish=lambda: save(run, {"state": "undone"}), abandon=abandon)
    with suppress(OSError):  # The files are back. A journal that stays goes with the next undo.
        durable.remove(journal)
    return Undone(run.id, tuple(path for path, _, _ in changes), interrupted)


def _changes_back(run: Run) -> list[Write]:
    originals = run.originals()
    changes: list[Write] = []
    edited = []
    for file in run.record["files"]:
        path = file["path"]
        if holds(run.root, path, originals[path]):
            continue
        now = current_bytes(run.root, path)
        if now is None or digest(now) != file["after"]:
            edited.append(path)
        else:
            changes.append((path, now, originals[path]))
    if edited:
        message = f"edited or removed since run {run.id}: {listed(edited, most=50)}"
        raise RunRefused("file_changed_since_run", message, edited)
    return changes


def _check_later_runs(run: Run, created: list[str]) -> None:
    """A later run may have made other files import a module that this one created."""
    names = b"|".join(re.escape(os.fsencode(PurePosixPath(path).stem)) for path in created)
    newer = takewhile(lambda other: other.id != run.id, list_runs(run.root)) if created else ()
    for later in (other for other in newer if other.record["state"] == "applied"):
        paths = (file["path"] for file in later.record["files"])
        texts = ((path, current_bytes(run.root, path) or b"") for path in paths)
        if users := [path for path, text in texts if re.search(rb"\b(?:%b)\b" % names, text)]:
            message = f"{listed(created)} is needed by {listed(users)} since run {later.id}"
            raise RunRefused("needed_by_later_run", message, users)
