"""Where runs live, and the check that every path passes before it is read or written."""

from __future__ import annotations

import os
import re
import stat
from pathlib import Path

from regraft.runs.refusal import RunRefused, cause
from regraft.source.files.listing import NEVER_THE_PROJECTS, is_link
from regraft.source.files.tree import open_unlinked

RUNS = ".regraft/runs"
RUN_ID = r"[0-9A-Za-z][0-9A-Za-z_-]{0,63}"
JOURNAL = "INCOMPLETE"  # In a run's folder for as long as the project's files are being replaced.

# Spellings that Windows or macOS resolve to another name: "GIT~1", ".git.", ".g\u200cit".
_IGNORED_IN_NAMES = "[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]|[. ]+$|:.*"
_SHORT_NAME = r"(?:git|regraf)~\d+"
_WINDOWS_SPECIAL = r"(?i)[:\\]|(?:^|/)(?:con|prn|aux|nul|com\d|lpt\d)(?:[./]|$)"


def project_file(root: Path, path: str) -> Path:
    """The file that a plan or a run names, if regraft may write there."""
    for part in re.split(r"[/\\]", path):
        name = re.sub(_IGNORED_IN_NAMES, "", part).lower()
        if part in ("", ".", "..") or re.search("[\0-\x1f\ud800-\udfff]", part):
            raise _unsafe(path, "is not a plain path inside the project")
        reserved = part in NEVER_THE_PROJECTS or name in (".git", ".regraft", ".venv")
        if reserved or re.fullmatch(_SHORT_NAME, name):
            raise _unsafe(path, f"lies in {part}, where regraft changes nothing")
    if os.name == "nt" and re.search(_WINDOWS_SPECIAL, path):
        raise _unsafe(path, "names a drive, a stream or a device")
    return unlinked(root, path)


def unlinked(root: Path, path: str) -> Path:
    """`root / path`, once no part of it that exists has proved to be a link."""
    current = root
    for part in path.split("/"):
        current /= part
        try:
            status = os.lstat(current)
        except OSError:
            break  # Whatever opens it next fails for the same reason, and says so.
        if is_link(status):
            raise _unsafe(path, f"passes through the link {current.relative_to(root).as_posix()}")
    return root / path


def read_file(file: Path, most: int) -> bytes:
    """Raises OSError also for what is no regular file, or is larger than `most` bytes."""
    with open_unlinked(file) as opened:
        status = os.fstat(opened.fileno())
        if not stat.S_ISREG(status.st_mode):
            raise OSError("it is not a regular file")
        if status.st_size > most:
            raise OSError(f"it is larger than {most:,} bytes")
        return opened.read()


def run_names(root: Path) -> list[str]:
    """The entries of the runs folder, newest first."""
    try:
        return sorted(os.listdir(unlinked(root, RUNS)), reverse=True)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise RunRefused("run_invalid", f"{RUNS} cannot be read: {cause(error)}") from error


def staging_name(run_id: str, *, applying: bool) -> str:
    """What a run's folder is called until it is complete."""
    return f".{run_id}.{'applying' if applying else 'recording'}"


def staged(root: Path) -> list[tuple[str, bool]]:
    """The id of each folder that was never completed, and whether it was for an apply."""
    names = (re.fullmatch(rf"\.({RUN_ID})\.(applying|recording)", name) for name in run_names(root))
    return [(name[1], name[2] == "applying") for name in names if name]


def _unsafe(path: str, why: str) -> RunRefused:
    return RunRefused("unsafe_path", f"{path!r} {why}", [path])
