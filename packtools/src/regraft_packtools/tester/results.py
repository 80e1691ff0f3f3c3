"""What testing a fixture comes to."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Failure(NamedTuple):
    check: str
    message: str
    detail: str = ""

    def __str__(self) -> str:
        return "\n".join(filter(None, (f"{self.check}: {self.message}", self.detail)))


@dataclass
class Result:
    name: str
    path: Path
    failures: list[Failure] = field(default_factory=list)
    todo: bool = False
    updated: str = ""  # How its answer keys were rewritten, as a diff.
    after: dict[str, bytes] | None = None  # The migrated project.
    release: str | None = None  # The lowest new release that its edits need, if any says.
    needs: tuple[str, ...] = ()  # The other requirements that its edits have.
    transcript: str | None = None
    compared: int = 0  # How many pairs of releases it ran on.
