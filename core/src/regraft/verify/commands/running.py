"""Run one of the user's commands, with a bounded log and a record of the edited lines it ran."""

from __future__ import annotations

import io
import os
import shlex
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

from regraft.verify import processes
from regraft.verify.commands import junit
from regraft.verify.environments import Environment
from regraft.verify.errors import CannotRun
from regraft.verify.instruments import Events, Watched, instruct, read_events, write_watch_list
from regraft.verify.logs import LOG_HEAD, LOG_TAIL, bounded, mask_secrets
from regraft.verify.verdict import TestResult


class CommandResult(NamedTuple):
    exit: int | None  # None if time ran out.
    log: str
    tests: dict[str, TestResult] | None
    events: Events


def run_command(
    command: str,
    folder: Path,
    timeout: float,
    watched: Watched,
    distributions: Sequence[str],
    *,
    copy: bool = False,
    environment: Environment | None = None,
) -> CommandResult:
    """`copy` says that `folder` is a copy of the project, to import before an editable install.

    An `environment` comes before the user's own on the path.
    """
    with tempfile.TemporaryDirectory(prefix="regraft-", ignore_cleanup_errors=True) as name:
        events, report = Path(name, "events"), Path(name, "junit.xml")
        events.touch()
        watch_list = write_watch_list(Path(name, "watch.json"), folder, watched)
        (sessions := Path(name, "sessions")).mkdir()
        config = {"events": str(events), "watch": watch_list, "distributions": distributions}
        config["reports"] = str(sessions)
        variables = instruct(os.environ, config)
        variables.pop("PYTEST_CURRENT_TEST", None)  # It would name a test that started regraft.
        if environment:
            variables["VIRTUAL_ENV"] = str(environment.folder)
            first = filter(None, (environment.scripts, environment.other_scripts))
            variables["PATH"] = os.pathsep.join([*map(str, first), *os.get_exec_path()])
        if copy or environment:
            variables["PYTHONPATH"] += os.pathsep.join(["", str(folder / "src"), str(folder)])
        # Bytecode of the old file would pass for the new if both have one size and one second.
        variables["PYTHONDONTWRITEBYTECODE"] = "1"
        if "no:junitxml" not in command + variables.get("PYTEST_ADDOPTS", ""):
            option = shlex.quote(f"--junitxml={report}")
            variables["PYTEST_ADDOPTS"] = f"{option} {variables.get('PYTEST_ADDOPTS', '')}".strip()
        earlier = junit.report_files(folder, command)
        try:
            process = processes.start(
                command, folder, variables, subprocess.PIPE, subprocess.STDOUT
            )
        except CannotRun as error:
            return CommandResult(processes.NOT_STARTED[0], str(error), None, Events())
        log = _Log(cast("io.BufferedReader", process.stdout))
        status = processes.finish(process, timeout)
        reports = junit.report_files(folder, command).items()
        written = [file for file, time in reports if time != earlier.get(file)]
        text = log.text()
        seen = read_events(events)
        others = [
            f for f in (report, *written) if str(f.resolve()) not in seen.notes.get("reported", ())
        ]
        tests = junit.read_results([*sorted(sessions.iterdir()), *others])
        masked = tests and {mask_secrets(test): result for test, result in tests.items()}
        return CommandResult(status, text, masked, seen)


class _Log:
    """Drains a pipe, and keeps only its beginning and its end."""

    def __init__(self, pipe: io.BufferedReader) -> None:
        self._kept = bytearray()
        self._dropped = 0
        self._reader = threading.Thread(target=self._drain, args=(pipe,), daemon=True)
        self._reader.start()

    def _drain(self, pipe: io.BufferedReader) -> None:
        with pipe:
            while piece := os.read(pipe.fileno(), 1 << 16):
                self._kept += piece
                excess = max(0, len(self._kept) - LOG_HEAD - LOG_TAIL)
                del self._kept[LOG_HEAD : LOG_HEAD + excess]
                self._dropped += excess

    def text(self) -> str:
        self._reader.join(2)  # A process that left the group may hold the pipe open.
        if not self._dropped:
            return bounded(self._kept.decode(errors="replace"), "", 0)
        head, tail = self._kept[:LOG_HEAD], self._kept[LOG_HEAD:]
        return bounded(head.decode(errors="replace"), tail.decode(errors="replace"), self._dropped)
