"""Writes that a crash cannot leave half done."""

from __future__ import annotations

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

PRIVATE = 0o600  # For what may hold a key.
_NEW = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


def create(file: Path, data: bytes, mode: int = 0o666, *, like: Path | None = None) -> None:
    """Write a new file to the disk, with the permissions of `like`. Never opens an existing one."""
    descriptor = os.open(file, _NEW, PRIVATE if like else mode)
    try:
        rest = memoryview(data)
        while rest:
            rest = rest[os.write(descriptor, rest) :]
        if like:
            _copy_permissions(like, descriptor)
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def replace(file: Path, data: bytes, mode: int = 0o666) -> None:
    """Give a file of the run folder new contents. The caller holds the lock."""
    temporary = temporary_for(file)
    remove(temporary)
    try:
        create(temporary, data, mode)
        os.replace(temporary, file)
    except BaseException:
        with suppress(OSError):
            remove(temporary)
        raise
    sync_folder(file.parent)


def temporary_for(file: Path) -> Path:
    return file.with_name(f".{file.name}.tmp")


def remove(file: Path) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        os.unlink(file)


def sync_folder(folder: Path) -> None:
    """Make renames outlast a power cut, where the system can: Windows and some mounts can't."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _copy_permissions(original: Path, descriptor: int) -> None:
    if sys.platform != "win32":  # There a new file takes its folder's access list.
        old, new = os.lstat(original), os.fstat(descriptor)
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            with suppress(PermissionError):  # Only root may give a file away.
                os.fchown(descriptor, -1, old.st_gid)
                os.fchown(descriptor, old.st_uid, -1)
        if old.st_mode != new.st_mode:
            os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
        if sys.platform == "linux":
            with suppress(OSError):
                for name in os.listxattr(original):
                    os.setxattr(descriptor, name, os.getxattr(original, name))
