"""What is verified: the tree as it stands, beside the files that it had before."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from regraft.findings import FileChange
from regraft.runs.folder import current_bytes, digest
from regraft.verify.evidence.places import EditedPlace, edited_places

if TYPE_CHECKING:
    from regraft.packs.pack import Pack


@dataclass(frozen=True)
class Migration:
    root: Path
    originals: Mapping[str, bytes | None]  # Of each file that changed; None if it is new.
    packs: Sequence[Pack]
    commit: str | None = None  # What it is compared with, if it is not a run of regraft's.

    @cached_property
    def changes(self) -> list[FileChange]:
        now = {path: current_bytes(self.root, path) for path in self.originals}
        return [
            FileChange(p, self.originals[p], data) for p, data in now.items() if data is not None
        ]

    @cached_property
    def places(self) -> list[EditedPlace]:
        return edited_places(self.changes, deletions=self.commit is not None)

    @property
    def tree(self) -> str:
        """A digest of the changed files as they stand."""
        return digest(repr([(c.path, digest(c.after)) for c in self.changes]).encode())
