"""What a run found and what it would change: the values that every later stage reads."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Status = Literal["eligible", "needs_review", "unsupported", "not_a_usage", "model_proposed"]
PIN_KEPT = "old_library_still_used"
# The holds of places that only wait for another.
KNOCK_ON = ("group_held", "still_in_use", "needs_new_release", "repo_not_fully_migrated", PIN_KEPT)


class Place(NamedTuple):
    """A position in a file. Lines, columns (characters) and notebook cells count from 1."""

    path: str
    line: int
    column: int
    cell: int | None = None


@dataclass(frozen=True)
class Finding:
    """One place that uses, declares or mentions an old library."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int  # One past the last character.
    pack: str
    kind: str
    symbol: str
    confidence_reason: str
    status: Status
    reason: str | None = None  # The hold code.
    message: str | None = None  # Why it is held, in plain words.
    advice: str | None = None  # What to write instead.
    caused_by: Place | None = None
    warnings: tuple[str, ...] = ()
    cell: int | None = None
    rule: str | None = None
    group: int | None = None  # Findings of one group are rewritten together or not at all.
    helper: bool = False  # The rewrite calls a helper written into the project.
    source_line: str = ""  # Exact text, which may hold a key: mask it before showing it.
    needs: tuple[str, ...] = ()  # The requirements that the rewrite adds to the manifests.
    waiver: str | None = None  # The user's reason for keeping a place that would be held.

    @property
    def stays(self) -> bool:
        """The old use is still there after the plan."""
        return self.status in ("needs_review", "unsupported")

    @property
    def held(self) -> bool:
        """It stays, and a person has yet to decide about it."""
        return self.stays and self.waiver is None

    @property
    def place(self) -> Place:
        return Place(self.path, self.line, self.column, self.cell)


def first_cause(findings: Iterable[Finding]) -> Finding | None:
    """The first held finding, preferring one that is not a knock-on of another."""
    held = [finding for finding in findings if finding.held]
    return min(held, key=lambda finding: finding.reason in KNOCK_ON, default=None)


class Notice(NamedTuple):
    """Something to tell the user that belongs to no line, such as a lock file to refresh."""

    code: str
    message: str
    pack: str | None = None
    path: str | None = None
    command: str | None = None
    work_left: bool = False


@dataclass(frozen=True)
class Retired:
    """A model or an endpoint that its service has shut down, or will."""

    name: str
    kind: Literal["model", "endpoint"]
    date: str
    rerouted: bool  # From that date another model answers for it.
    pack: str
    source: str
    as_of: str  # The date of the source as it was read.
    places: tuple[Place, ...] = ()


class Skipped(NamedTuple):
    """A path that was not read. It is work left if it might hold a use of an old library."""

    path: str
    reason: str
    detail: str = ""
    work_left: bool = False


class FileChange(NamedTuple):
    path: str
    before: bytes | None  # None for a file that the run creates.
    after: bytes
