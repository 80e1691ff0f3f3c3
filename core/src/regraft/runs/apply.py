"""Write a plan's changes into the project, or only keep a record of it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from regraft.findings import FileChange
from regraft.runs import durable
from regraft.runs.folder import Run, holds
from regraft.runs.interruption import describe, interrupted_run
from regraft.runs.lock import locked
from regraft.runs.paths import JOURNAL
from regraft.runs.refusal import RunRefused, listed
from regraft.runs.staging import Contents, create_folder, discard, new_run_id
from regraft.runs.swap import swap
from regraft.source.files.git import GitError, git, git_paths, in_repository

__all__ = ["Contents", "apply", "check_clean", "new_run_id", "record"]


def apply(
    root: Path,
    changes: Sequence[FileChange],
    contents: Contents,
    *,
    allow_dirty: bool = False,
    run_id: str | None = None,
) -> Run:
    """Write every change or raise RunRefused. With no changes the run is only recorded."""
    changes = [change for change in changes if change.before != change.after]
    with locked(root):
        if earlier := interrupted_run(root):
            raise RunRefused("run_interrupted", describe(earlier))
        stale = [path for path, before, _ in changes if not holds(root, path, before)]
        if stale:
            message = f"changed since regraft read them: {listed(stale)}"
            raise RunRefused("file_changed_since_read", message, stale)
        if changes and not allow_dirty:
            check_clean(root, [change.path for change in changes])
        run = create_folder(root, run_id or new_run_id(), contents, changes)
        if changes:
            _write(run, changes)
        return run


def record(root: Path, contents: Contents, *, run_id: str | None = None) -> Run:
    """Keep a scan or a dry run. Raises RunRefused."""
    with locked(root):
        return create_folder(root, run_id or new_run_id(), contents, ())


def check_clean(root: Path, paths: Sequence[str]) -> None:
    """Refuse unless `git diff` will show the change to `paths` and nothing else.

    Outside git there is nothing to check, and the run's originals are the way back.
    """
    if not in_repository(root):
        return
    try:
        prefix = os.fsdecode(git(root, "rev-parse", "--show-prefix")).rstrip("\n")
        status = git_paths(
            root, "status", "--porcelain", "-z", "-uno", "--no-renames", "--ignore-submodules", "."
        )
        untracked = git_paths(root, "ls-files", "-z", "--others", "--exclude-standard")
        overlooked = _overlooked(root, paths)
    except GitError as error:
        message = f"git cannot say whether the work tree is clean: {error}"
        raise RunRefused("tree_unknown", message) from error
    changed = (entry[3:].removeprefix(prefix) for entry in status)
    dirty = {path for path in changed if not path.startswith(".regraft/")}
    if uncommitted := sorted(dirty | overlooked | set(untracked).intersection(paths)):
        raise RunRefused("tree_dirty", f"not committed: {listed(uncommitted)}", uncommitted)


def _overlooked(root: Path, paths: Sequence[str]) -> set[str]:
    """Those whose edits `assume-unchanged` or `skip-worktree` hides. They are often keys."""
    marked = {entry[2:] for entry in git_paths(root, "ls-files", "-z", "-v") if entry[0] in "hsS"}
    return {
        path
        for path in marked.intersection(paths)
        if git(root, "hash-object", "--", path) != git(root, "rev-parse", f":./{path}")
    }


def _write(run: Run, changes: Sequence[FileChange]) -> None:
    swap(
        run,
        changes,
        finish=lambda: os.unlink(run.folder / JOURNAL),
        abandon=lambda: discard(run),
    )
    durable.sync_folder(run.folder)
