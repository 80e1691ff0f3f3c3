"""Ask git about a project without letting the surroundings change the answer."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

# A git hook sets these for the repository that it runs in, which may not be the project.
_REDIRECTS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR")
_TIMEOUT_SECONDS = 120


class GitError(Exception):
    """git is missing, failed or did not answer."""


def in_repository(root: Path) -> bool:
    folder = root.resolve()
    return any(os.path.lexists(parent / ".git") for parent in (folder, *folder.parents))


def git(root: Path, *arguments: str) -> bytes:
    """The output of a read-only git command run in `root`."""
    environment = {name: value for name, value in os.environ.items() if name not in _REDIRECTS}
    try:
        done = subprocess.run(
            ["git", "--no-optional-locks", "-c", "core.fsmonitor=false", *arguments],
            cwd=root,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise GitError(f"git could not be run: {error}") from error
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        raise GitError(said[0] if said else f"git exited with {done.returncode}")
    return done.stdout


def git_paths(root: Path, *arguments: str) -> list[str]:
    """The entries that a git command given `-z` prints."""
    return [os.fsdecode(entry) for entry in git(root, *arguments).split(b"\0") if entry]
