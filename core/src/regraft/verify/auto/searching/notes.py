"""The parent's half of `runtime/probe.py`: what one run of a driver showed."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from regraft.verify.auto.runtime.probe import MARK

if TYPE_CHECKING:
    from regraft.verify.auto.finding.outline import Target
    from regraft.verify.replay.observation import Observation

Line = tuple[str, int]


class Error(NamedTuple):
    """An exception that passed through the project's code, caught or not."""

    type: str
    message: str
    through: list[Line]  # Innermost first.
    called: list[str]  # The module that the project had called, if it came from there.
    in_library: bool
    subject: object  # The file or name that was missing.


class Notes:
    def __init__(self, run: Observation) -> None:
        _, marked, rest = run.stderr.rpartition(f"\n{MARK}")
        try:
            self._found: dict[str, Any] = json.loads(rest.partition("\n")[0]) if marked else {}
        except ValueError:
            self._found = {}
        self.requests = run.requests
        self.finished = self._found.get("status") == 0 and not self.of("failed")
        self.lines = {(path, line) for path, line in self.of("lines")}
        self.errors = [
            Error(**{**error, "through": [tuple(line) for line in error["through"]]})
            for error in self.of("errors")
        ]
        died = [error.message or error.type for error in self.errors[-1:] if not self.finished]
        said = run.stderr.strip().splitlines()[-1:] or ["it did not finish"]
        self.last_words = (died or said)[0].partition("\n")[0]

    def of(self, kind: str) -> list[Any]:
        return list(self._found.get(kind, ()))

    def ran(self, targets: Iterable[Target]) -> set[Target]:
        return {t for t in targets if any((t.path, line) in self.lines for line in t.lines)}

    @property
    def course(self) -> object:
        """Equal for two runs that went the same way."""
        errors = [(error.type, error.message[:80], error.through[0]) for error in self.errors]
        ending = [errors, self.of("statuses"), self.finished]
        return frozenset(self.lines), frozenset(self.asked), repr(ending)

    @property
    def asked(self) -> set[Line]:
        """One line can ask several questions, so a new one is progress too."""
        return {(question[0], question[4]) for question in self.of("questions")}
