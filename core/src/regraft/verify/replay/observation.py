"""What one run of a program did."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from regraft.verify.instruments import Hit, Raised


@dataclass(frozen=True)
class Observation:
    exit: int | None  # None if time ran out.
    stdout: str
    stderr: str  # Shown but not compared: it holds tracebacks and the libraries' own warnings.
    requests: Sequence[Any]  # As the stand-ins normalised them.
    files: Mapping[str, bytes | None]  # Those written, and with None those deleted.
    refused: Sequence[str]  # Addresses that the guard kept it from.
    errors: Sequence[Raised] = ()  # Those that passed through watched files.
    died: Raised | None = None  # The exception that nothing caught.
    stumbles: Sequence[tuple[str, int]] = ()  # Watched lines that raised.
    notes: Mapping[str, Sequence[str]] = field(default_factory=dict)  # From `child/`, by topic.
    limits: Sequence[float | None] = ()  # Seconds that each request was allowed, where known.
    retries: int = 0  # Requests that a library repeated by itself. They are not in `requests`.
    rescued: bool = False  # One of them succeeded, so the program never saw the failure.
    # When things happened, to find the edit behind a difference.
    hits: Sequence[Hit] = ()
    request_times: Sequence[float] = ()
    file_times: Mapping[str, float] = field(default_factory=dict)
    finished: Mapping[str, float] = field(default_factory=dict)  # Just before the next hit.

    @property
    def crashed(self) -> bool:
        """It failed with a traceback, even if that came from a test runner or its own handler."""
        return self.exit != 0 and "Traceback (most recent call last)" in self.stderr
