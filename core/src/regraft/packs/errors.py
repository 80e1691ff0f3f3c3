"""Why a pack cannot be used."""

from collections.abc import Sequence

Problem = tuple[tuple[str | int, ...], str]  # Where in pack.yaml, and what is wrong there.


class PackError(Exception):
    pack: str | None = None  # The id of the pack, where its code failed during a plan.

    def __init__(self, message: str, problems: Sequence[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = list(problems)

    def of(self, pack: str) -> "PackError":
        self.pack = pack
        return self
