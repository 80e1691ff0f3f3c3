"""The shape of `regraft audit --json`; docs/schemas is made from it."""

from typing import Literal

from typing_extensions import TypedDict

Result = Literal["passed", "failed", "inconclusive"]


class ProblemEntry(TypedDict):
    """`path` starts at the top of the repository."""

    path: str | None
    message: str


class CommitEntry(TypedDict):
    """A marked commit. It passed if it holds the packs' whole output and nothing else."""

    commit: str
    subject: str
    result: Result
    packs: dict[str, str]
    files: int
    skipped_hooks: list[str]
    problems: list[ProblemEntry]
    notes: list[str]


class AuditDocument(TypedDict):
    """What `regraft audit --json` prints. `unmarked` commits were not checked."""

    format: int
    commits: list[CommitEntry]
    unmarked: int
