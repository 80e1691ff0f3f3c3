"""One writer in a project at a time. The system frees the lock when its process dies."""

from __future__ import annotations

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from regraft.runs.refusal import RunRefused, cause

WAIT_SECONDS = 10.0
_BUSY = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)


@contextmanager
def locked(root: Path, *, wait: bool = True) -> Iterator[None]:
    """Not reentrant."""
    deadline = time.monotonic() + (WAIT_SECONDS if wait else 0)
    try:
        while (descriptor := _acquire(root)) is None:
            if time.monotonic() >= deadline:
                raise RunRefused("project_locked", "another regraft command is writing here")
            time.sleep(0.02)
    except OSError as error:
        raise RunRefused("write_failed", f"the project cannot be locked: {cause(error)}") from error
    try:
        yield
    finally:
        os.close(descriptor)


def _acquire(root: Path) -> int | None:
    # Locking the folder itself leaves no file behind. Windows and NFS lock only files.
    if sys.platform != "win32":
        try:
            return _lock(os.open(root, os.O_RDONLY))
        except OSError as error:
            if error.errno not in (errno.EBADF, errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS):
                raise
    import hashlib

    from regraft.runs.ownership import state_folder

    name = hashlib.sha256(os.fsencode(os.path.normcase(root.resolve()))).hexdigest()
    state_folder().mkdir(parents=True, exist_ok=True)
    return _lock(os.open(state_folder() / f"{name}.lock", os.O_RDWR | os.O_CREAT, 0o600))


def _lock(descriptor: int) -> int | None:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        os.close(descriptor)
        if error.errno in _BUSY:
            return None
        raise
    return descriptor
