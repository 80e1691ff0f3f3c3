"""What every command needs: exit codes, the two output streams, the project and its packs."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TextIO

from regraft.cli.options import JsonFlag, ProjectPath
from regraft.report.style import Style, clean
from regraft.settings import TRUSTED_HASH, RuleChoice, Settings, load_settings

if TYPE_CHECKING:
    from regraft.packs.discovery import BrokenPack
    from regraft.plan.survey import Selection, Survey

__all__ = [
    "Exit",
    "JsonFlag",
    "ProjectPath",
    "Stop",
    "command_line",
    "complain",
    "emit",
    "fail",
    "name_broken",
    "open_project",
    "output_failed",
    "pack_flags",
    "project_root",
    "say",
    "select_packs",
    "with_rules",
]


class Exit(IntEnum):
    OK = 0
    BUG = 1
    USAGE = 2
    VERIFY_FAILED = 3
    WORK_LEFT = 4
    REFUSED = 5
    NO_VERDICT = 6
    BAD_PACK = 7


class Stop(Exception):
    """Ends a command with an error message and an exit code."""

    def __init__(self, message: str, code: int) -> None:
        super().__init__(message)
        self.code = code


def fail(message: str, code: int = Exit.USAGE) -> NoReturn:
    raise Stop(message, code)


def emit(result: str | bytes) -> None:
    """Write a result to standard output exactly as given."""
    _write(sys.stdout, result)


def say(text: str) -> None:
    """Write a line of progress or advice to standard error."""
    _write(sys.stderr, text if text.endswith("\n") else text + "\n")


def complain(message: str, label: str = "error") -> None:
    """Tell of a problem whose text may quote the project."""
    style = Style.of(sys.stderr)
    paint = style.error if label == "error" else style.warning
    say(f"{paint(label)}: " + "\n".join(map(clean, message.rstrip("\n").split("\n"))))


def open_project(path: Path, *, mention_interruption: bool = True) -> tuple[Path, Settings]:
    root = project_root(path)
    if mention_interruption and os.path.lexists(root / ".regraft"):
        from regraft.runs.interruption import interruption

        if happened := interruption(root):
            complain(happened, "warning")
    settings = load_settings(root)
    vouched = os.environ.pop(TRUSTED_HASH, None)  # Removed, so that no verify command inherits it.
    if vouched and vouched == settings.project_hash:
        settings = replace(settings, project_trusted=True)
    return root, settings


def with_rules(
    settings: Settings, only: Sequence[str] | None, skip: Sequence[str] | None
) -> Settings:
    chosen = (tuple(dict.fromkeys(names or ())) for names in (only, skip))
    return replace(settings, rules=RuleChoice(*chosen))


def project_root(path: Path) -> Path:
    if not os.path.isdir(path):
        exists = os.path.exists(path)
        fail(f"{path}: " + ("is a file; give the project's folder" if exists else "no such folder"))
    if not os.access(path, os.R_OK | os.X_OK):
        fail(f"{path}: permission denied")
    return path.resolve()


def select_packs(ids: Sequence[str] | None, settings: Settings) -> Selection:
    """The named packs, or all that may apply. Broken ones are named on standard error."""
    from regraft.plan.survey import choose_packs

    selection = choose_packs(ids or (), settings)
    name_broken(selection.broken)
    return selection


def name_broken(packs: Sequence[BrokenPack]) -> None:
    for pack in packs:
        complain(f"the pack {pack.name} is broken and was left out: {pack.problem}", "warning")


def pack_flags(ids: Sequence[str] | None) -> list[str]:
    return [word for name in ids or () for word in ("--pack", name)]


def plan_exit(result: Survey) -> Exit:
    if result.unchecked:
        return Exit.BAD_PACK
    return Exit.WORK_LEFT if result.plan.work_left else Exit.OK


def triage_line(result: Survey, path: Path) -> str:
    """It names the packs that a bare `triage` would leave out."""
    is_named = any(pack.head.get("named_only") or "old" not in pack.spec for pack in result.packs)
    ids = [pack.id for pack in result.packs] if is_named else []
    return command_line("triage", path, *pack_flags(ids))


def command_line(name: str | Sequence[str], path: Path, *words: str) -> str:
    """A regraft command on this project, quoted so that it can be pasted into the shell."""
    where = f"./{path}" if str(path).startswith("-") else str(path)
    head = [name] if isinstance(name, str) else name
    parts = ["regraft", *head, *([] if where == "." else [where]), *words]
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(parts)
    import shlex

    return shlex.join(parts)


def _write(stream: TextIO, data: str | bytes) -> None:
    encoding = stream.encoding or "utf-8"
    raw = data if isinstance(data, bytes) else data.encode(encoding, "backslashreplace")
    try:
        stream.flush()
        view = memoryview(raw)
        while view:  # An unbuffered stream may take only a part.
            view = view[stream.buffer.write(view) :]
        stream.buffer.flush()
    except OSError as error:
        if stream is sys.stdout:
            output_failed(error)
        else:
            _silence(stream)


def output_failed(error: OSError) -> None:
    _silence(sys.stdout)
    # A reader such as `head` may leave early, and the exit code still means what it says.
    if not isinstance(error, BrokenPipeError):
        fail(f"cannot write to standard output: {error.strerror}")


def _silence(stream: TextIO) -> None:
    """Python flushes the stream again at exit, which would fail once more."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
