"""Replace several of the project's files: all of them, or none."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from regraft.runs import durable
from regraft.runs.folder import Run, digest, holds
from regraft.runs.paths import project_file
from regraft.runs.refusal import RunRefused, cause

# A path, with its bytes before and after. None stands for no file.
Write = tuple[str, bytes | None, bytes | None]


def swap(
    run: Run,
    changes: Sequence[Write],
    *,
    finish: Callable[[], object],
    abandon: Callable[[], object],
) -> None:
    """Write the changes, then call `finish`. The run's journal is in place and the lock held.

    On any failure the files are put back, `abandon` is called and RunRefused is raised. If they
    can't be put back, the journal stays and the code is `run_interrupted`.
    """
    try:
        _write_all(run, changes)
        finish()
    except BaseException as error:
        refusal = _as_refusal(run, error)
        try:
            remove_temporaries(run)
            back = [(path, after, before) for path, before, after in changes]
            _write_all(run, [write for write in back if holds(run.root, *write[:2])])
        except (OSError, RunRefused) as second:
            message = (
                f"{refusal or 'stopped'}. The files already written could not be put back: "
                "remove the cause and run `regraft undo`"
            )
            raise RunRefused("run_interrupted", message) from second
        with suppress(OSError):  # A journal that stays only asks for an undo with nothing to do.
            abandon()
        if refusal is None or refusal is error:
            raise
        raise refusal from error


def remove_temporaries(run: Run) -> None:
    for file in run.record["files"]:
        durable.remove(_temporary(run, file["path"]))
    durable.remove(durable.temporary_for(run.folder / "run.json"))


def _write_all(run: Run, changes: Sequence[Write]) -> None:
    # Everything is on the disk before the first rename, so a full disk stops us with nothing done.
    path = ""
    try:
        for path, before, after in changes:
            if after is not None:
                like = None if before is None else run.root / path
                durable.create(_temporary(run, path), after, like=like)
        for path, before, after in sorted(changes, key=_turn):
            if not holds(run.root, path, before):
                message = f"{path} changed while regraft was writing"
                raise RunRefused("file_changed_since_read", message, [path])
            if after is None:
                os.unlink(run.root / path)
            else:
                os.replace(_temporary(run, path), run.root / path)
    except OSError as error:
        message = f"{path} cannot be written: {cause(error)}"
        raise RunRefused("write_failed", message, [path]) from error
    _sync_folders(run.root / path for path, _, _ in changes)


def _temporary(run: Run, path: str) -> Path:
    """Beside the file, so that the rename is atomic, and under a name that undo can work out."""
    name = digest(f"{run.id}/{path}".encode())[:16]
    return project_file(run.root, path).with_name(f".regraft-{name}.tmp")


def _turn(write: Write) -> int:
    """A new module comes before the files that import it, and goes after them."""
    _, before, after = write
    return (after is None) - (before is None)


def _sync_folders(files: Iterable[Path]) -> None:
    for folder in sorted({file.parent for file in files}):
        durable.sync_folder(folder)


def _as_refusal(run: Run, error: BaseException) -> RunRefused | None:
    if isinstance(error, OSError):
        folder = run.folder.relative_to(run.root).as_posix()
        return RunRefused("write_failed", f"{folder} cannot be written: {cause(error)}")
    return error if isinstance(error, RunRefused) else None
