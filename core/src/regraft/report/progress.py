"""Show progress on standard error, once a run has lasted long enough for someone to wonder."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from contextlib import suppress

from regraft.report.style import draws
from regraft.source.masking import printable


class Progress:
    """Call it with what is being done. A terminal gets one line, a log a line now and then."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._redraws = draws(sys.stderr)
        self._due = clock() + (0.5 if self._redraws else 5.0)
        self._drawn = False

    def __call__(self, line: str) -> None:
        now = self._clock()
        if now < self._due:
            return
        import shutil

        self._due = now + (0.1 if self._redraws else 5.0)
        line = printable(line)[: shutil.get_terminal_size().columns - 1]
        _show(f"\r{line}\x1b[K" if self._redraws else f"{line}\n")
        self._drawn = self._redraws

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn:
            _show("\r\x1b[K")


def _show(text: str) -> None:
    with suppress(OSError):  # A full log must not end the run.
        sys.stderr.write(text)
        sys.stderr.flush()
