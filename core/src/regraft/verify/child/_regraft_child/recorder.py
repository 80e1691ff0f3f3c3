"""Notes each run of a watched line, and the exceptions that pass through the watched files."""

from __future__ import annotations

import json
import os
import sys
import threading
import time
from types import CodeType

from . import config, describe_error, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, TracebackType
    from typing import Any

MOST_HITS = 200  # Per line: enough to place a difference, without logging a hot loop.
MOST_FILES = 20
MONITORING_TOOL = 4  # One of the ids that Python reserves for nobody.
NO_ERRORS = (StopIteration, StopAsyncIteration, GeneratorExit, SystemExit)


class Recorder:
    def __init__(self) -> None:
        with open(config["watch"], encoding="utf-8") as file:
            self._watched: dict[str, Any] = json.load(file)
        self._replaying = "stdout" in config
        self._files: dict[str, tuple[str, frozenset[int]] | None] = {}
        self._counts: dict[tuple[object, ...], int] = {}
        self._tracers: dict[str, Any] = {}
        self._errors: set[str] = set()
        self._written: dict[str, list[int]] = {}
        if self._replaying:
            sys.addaudithook(self._notice_writing)
        self._monitoring: Any = getattr(sys, "monitoring", None)
        if self._monitoring and self._monitoring.get_tool(MONITORING_TOOL) is None:
            events = self._monitoring.events
            self._monitoring.use_tool_id(MONITORING_TOOL, "regraft")
            self._monitoring.register_callback(MONITORING_TOOL, events.LINE, self._on_line)
            self._monitoring.register_callback(MONITORING_TOOL, events.RAISE, self._on_raise)
            self._monitoring.set_events(MONITORING_TOOL, events.RAISE if self._replaying else 0)
            sys.addaudithook(self._notice_module)
        else:
            threading.settrace(self._on_call)
            sys.settrace(self._on_call)
            sys.addaudithook(self._notice_other_tracers)

    def _lookup(self, filename: str) -> tuple[str, frozenset[int]] | None:
        if filename not in self._files:
            found = self._watched.get(os.path.normcase(os.path.realpath(filename)))
            self._files[filename] = (found[0], frozenset(found[1])) if found else None
        return self._files[filename]

    def _notice_module(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Line events for all code would take time quadratic in the length of each module."""
        if event != "exec" or not self._lookup(getattr(arguments[0], "co_filename", "")):
            return
        pending = [arguments[0]]
        while pending:
            code = pending.pop()
            self._monitoring.set_local_events(MONITORING_TOOL, code, self._monitoring.events.LINE)
            pending += [inner for inner in code.co_consts if isinstance(inner, CodeType)]

    def _on_line(self, code: CodeType, line: int) -> object:
        return None if self._hit(code.co_filename, line) else self._monitoring.DISABLE

    def _on_raise(self, code: CodeType, offset: int, error: BaseException) -> None:
        if self._lookup(code.co_filename):
            self._raised(sys._getframe(1), error, error.__traceback__)

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        # This runs on every call, and reading `f_code` would run the audit hooks as well.
        try:
            return self._tracers[frame.f_globals["__file__"]]
        except (KeyError, TypeError):
            filename = frame.f_globals.get("__file__")
        if not isinstance(filename, str):
            return None
        self._tracers[filename] = self._on_step if self._lookup(filename) else None
        return self._tracers[filename]

    def _on_step(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self._hit(frame.f_code.co_filename, frame.f_lineno)
        elif event == "exception" and self._replaying:
            self._raised(frame, argument[1], argument[2])
        return self._on_step

    def _raised(self, frame: FrameType, error: BaseException, trace: TracebackType | None) -> None:
        found = self._lookup(frame.f_code.co_filename)
        if not found or isinstance(error, NO_ERRORS):
            return
        if frame.f_lineno in found[1] and self._count(found[0], frame.f_lineno) <= MOST_HITS:
            record("stumbled", found[0], frame.f_lineno)
        if len(self._errors) < MOST_HITS:
            described = describe_error(error, trace)
            if (spelled := repr(described["spellings"])) not in self._errors:
                self._errors.add(spelled)
                record("error", described)

    def _count(self, *key: object) -> int:
        self._counts[key] = self._counts.get(key, 0) + 1
        return self._counts[key]

    def _hit(self, filename: str, line: int) -> bool:
        found = self._lookup(filename)
        if not found or line not in found[1]:
            return False
        test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0]
        if self._count(found[0], line, test) <= (MOST_HITS if self._replaying else 1):
            printed = os.path.getsize(config["stdout"]) if self._replaying else 0
            self._date_writes()
            record("line", found[0], line, test, time.time(), printed)
        return True

    def _notice_writing(self, event: str, arguments: tuple[Any, ...]) -> None:
        writing = event == "open" and arguments[1] and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writing and not isinstance(arguments[0], int) and len(self._written) < MOST_FILES:
            self._written.setdefault(os.path.abspath(os.fsdecode(arguments[0])), [])

    def _date_writes(self) -> None:
        """A file's own time is too coarse to say between which two lines it was written."""
        for path, known in list(self._written.items()):
            try:
                status = os.stat(path)
            except OSError:
                continue
            if known != [status.st_mtime_ns, status.st_size]:
                known[:] = status.st_mtime_ns, status.st_size
                record("wrote", path, *known, time.time())

    def _notice_other_tracers(self, event: str, arguments: object) -> None:
        if event == "sys.settrace" and sys._getframe(1).f_code.co_filename != threading.__file__:
            record("displaced")
