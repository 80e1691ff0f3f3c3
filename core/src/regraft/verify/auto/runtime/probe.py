"""Notes what a driver does on the old side, so that regraft can find it better inputs.

The notes leave as one line of standard error, which a replay does not compare.
"""

from __future__ import annotations

import contextlib
import gc
import io
import json
import os
import sys
import threading
import traceback
from importlib.util import find_spec
from types import FrameType, TracebackType
from typing import Any, NoReturn

VARIABLE = "REGRAFT_PROBE"
MARK = "regraft-probe "
MOST_NOTES = 300
MOST_REPEATS = 30
ROOT = os.getcwd() + os.sep

orders: dict[str, Any] = json.loads(os.environ.get(VARIABLE) or "{}")
lines: set[tuple[str, int]] = set()
notes: dict[str, list[Any]] = {}
_errors: list[tuple[BaseException, dict[str, Any]]] = []
_tracers: dict[str, Any] = {}


def child() -> Any:
    """The replay's instruments in this process."""
    return sys.modules["_regraft_child"].child


def in_project(file: object) -> bool:
    return isinstance(file, str) and file.startswith(ROOT) and ".regraft" not in file[len(ROOT) :]


def position(frame: FrameType | None = None) -> tuple[str, int]:
    """The innermost line of the project that is running."""
    frame = frame or sys._getframe(1)
    while frame and not in_project(frame.f_code.co_filename):
        frame = frame.f_back
    return (_relative(frame), frame.f_lineno) if frame else ("", 0)


def note(kind: str, value: Any) -> None:
    if orders and len(known := notes.setdefault(kind, [])) < MOST_NOTES and value not in known:
        known.append(value)


def is_from_library(module: str) -> bool:
    return any(f"{module}.".startswith(f"{name}.") for name in orders.get("library", ()))


def begin() -> None:
    if not orders:
        return
    threading.settrace(_on_call)
    sys.settrace(_on_call)
    sys.excepthook = _on_death
    watchdog = threading.Timer(orders["seconds"], _on_hang)
    watchdog.daemon = True
    watchdog.start()


def leave(status: int = 0) -> NoReturn:
    """End the process at once. No handler of the program's can keep it alive."""
    for found in gc.get_objects():
        if type(found) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with contextlib.suppress(OSError, ValueError):
                found.flush()
    sys.stdout.flush()
    if orders:
        sys.settrace(None)
        errors = [details for _, details in _errors]
        if any(error["type"] == "ModuleNotFoundError" for error in errors):
            unloaded = (name for name in orders["imports"] if name not in sys.modules)
            notes["not installed"] = [name for name in unloaded if not find_spec(name)]
        found = {**notes, "lines": sorted(lines.copy()), "errors": errors, "status": status}
        os.write(2, f"\n{MARK}{json.dumps(found, default=str)}\n".encode())
        # Only a name that the old library lacks is a reason to try an older release of it.
        outdated = next(filter(_is_outdated, errors), None)
        if status := int(bool(outdated)):
            os.write(2, b"Traceback (most recent call last)\nAttributeError: another release\n")
    os._exit(status)


def _is_outdated(error: dict[str, Any]) -> bool:
    if "Deprecat" in error["type"] or "Removed" in error["type"]:
        return bool(error["in_library"])
    named = any(f"'{name}" in error["message"] for name in orders["library"])
    return named and error["type"] in ("AttributeError", "ImportError", "ModuleNotFoundError")


def _relative(frame: FrameType) -> str:
    return os.path.normpath(frame.f_code.co_filename)[len(ROOT) :].replace(os.sep, "/")


def _on_call(frame: FrameType, event: str, argument: object) -> Any:
    file = frame.f_globals.get("__file__")
    if type(file) is not str:
        return None
    if file not in _tracers:
        _tracers[file] = _on_step if in_project(file) else None
    return _tracers[file]


def _on_step(frame: FrameType, event: str, argument: Any) -> Any:
    if event == "line":
        lines.add((_relative(frame), frame.f_lineno))
    elif event == "exception" and not isinstance(argument[1], (StopIteration, StopAsyncIteration)):
        record(argument[1], argument[2], (_relative(frame), frame.f_lineno))
    return _on_step


def record(error: BaseException, trace: TracebackType | None, where: tuple[str, int]) -> None:
    for known, details in _errors:
        if known is error:
            details["through"].append(where)
            return
    control = type(error).__name__ in (
        "RerunException",
        "StopException",
        "GeneratorExit",
        "_Stopped",
    )
    if control or len(_errors) >= MOST_NOTES:
        return
    modules = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(trace)][1:]
    modules = [name for name in modules if not name.startswith(("importlib", __package__))]
    details = {
        "type": type(error).__name__,
        "message": "".join(traceback.format_exception_only(type(error), error))[-2000:].strip(),
        "through": [where],
        "called": modules[:1],
        "in_library": any(map(is_from_library, modules)),
        "subject": getattr(error, "filename", None) or getattr(error, "name", None),
    }
    _errors.append((error, details))
    if sum(known["through"][0] == where for _, known in _errors) > MOST_REPEATS:
        leave(1)  # It tries again for ever, and the error is all that there is to learn.


def _on_death(kind: type[BaseException], error: BaseException, trace: Any) -> None:
    record(error, trace, ("", 0))
    sys.__excepthook__(kind, error, trace)
    leave(1)


def _on_hang() -> None:
    for frame in sys._current_frames().values():
        called: list[str] = []
        for outer, _ in traceback.walk_stack(frame):
            if in_project(outer.f_code.co_filename):
                details = {"type": "Hang", "message": "", "in_library": False, "subject": None}
                through = [position(outer)]
                _errors.append((TimeoutError(), {**details, "through": through, "called": called}))
                break
            called = [outer.f_globals.get("__name__", "")]
    leave(1)
