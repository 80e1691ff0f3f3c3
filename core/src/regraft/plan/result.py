"""The plan: everything `scan` reports and `fix` writes."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from regraft.findings import FileChange, Finding, Notice, Retired, Skipped


class PackResult(NamedTuple):
    """How far one pack got. `complete` means that no old use or requirement is left."""

    id: str
    version: str
    complete: bool
    uses_helpers: bool
    release: str | None = None  # The lowest of `new.releases` that its edits need, if any says.


@dataclass(frozen=True)
class Plan:
    root: Path
    packs: tuple[PackResult, ...] = ()  # Only those that apply to the project.
    findings: tuple[Finding, ...] = ()
    changes: tuple[FileChange, ...] = ()
    # Where a pack migrates whole or not at all and something is held: the changes that
    # `partial=True` would give in place of `changes`. Otherwise empty.
    partial_changes: tuple[FileChange, ...] = ()
    notices: tuple[Notice, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    retired: tuple[Retired, ...] = ()  # They fail on either library, so they are no work left.
    would_apply: tuple[str, ...] = ()  # Packs that run only when named, and show signs here.

    @property
    def work_left(self) -> bool:
        return self.undecided or any(finding.stays for finding in self.findings)

    @property
    def undecided(self) -> bool:
        """Whether any work is left that the user has not waived."""
        return (
            any(finding.held for finding in self.findings)
            or any(notice.work_left for notice in self.notices)
            or any(skipped.work_left for skipped in self.skipped)
        )
