"""The record of one verification, as it is kept in run.json."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, NotRequired, TypeVar

from typing_extensions import TypedDict

FORMAT = 1
ACCEPTED = "you accepted it"  # The excuse of a difference named with --accept.
Status = Literal["passed", "failed", "inconclusive"]
Reason = Literal[
    "commands_passed",
    "no_new_failure",
    "same_behaviour",
    "new_failure",
    "behaviour_differs",
    "already_failing",
    "timed_out",
    "not_started",
    "library_missing",
    "tree_changed",
    "untrusted_commands",
    "no_commands",
    "old_program_failed",
    "no_edit_ran",
    "cannot_run",
    "unsteady",
    "installs",
    "does_not_install",
    "does_not_import",
]
Aspect = Literal[
    "request", "order", "connection", "output", "file", "exit", "time", "message", "retries"
]
Shown = Literal["different", "same", "tested", "ran", "nothing"]
TestResult = Literal["passed", "failed", "skipped"]


class Judged(TypedDict):
    status: Status
    reason: Reason
    message: str


class Attempt(TypedDict):
    """One run of a command. `exit` is null if it timed out; `log` is in the run's folder."""

    exit: int | None
    log: str
    tests: dict[str, TestResult] | None
    failed_steps: NotRequired[list[str]]  # Its Python programs that failed, beside the tests.


class CommandEntry(Judged):
    """`before` is null where the command passed and no earlier run of it was needed."""

    command: str
    before: Attempt | None
    after: Attempt
    new_failures: list[str]
    install: str | None


class PlaceEntry(TypedDict):
    path: str
    line: int
    cell: int | None
    text: str


class DifferenceEntry(TypedDict):
    """`behind` is the edited place that most likely caused it."""

    fault: str | None
    id: NotRequired[str]  # For --accept.
    aspect: Aspect
    where: str
    old: str
    new: str
    behind: PlaceEntry | None
    excuse: str | None  # Why it is only a warning.


class ReplayRequest(TypedDict):
    command: str
    variables: list[str]
    include: list[str]
    requirements: list[str]
    python: str | None
    old_python: str | None
    new_python: str | None


class ReplayEntry(Judged):
    request: ReplayRequest
    title: NotRequired[str]  # Only where regraft made the command up.
    faults: list[str]
    differences: list[DifferenceEntry]
    notes: list[str]
    log: str | None


class InstallationEntry(Judged):
    """The check that the new requirements install, and that what imported before still does."""

    details: list[str]


class EvidencePlace(PlaceEntry):
    """`tests` are the first few that ran it, and `replays` the first few behind `shown`.

    `faults` are those under which it ran in a replay that agreed; "none" is the run without one.
    """

    run_by: list[Literal["tests", "replay"]]
    tests: list[str]
    shown: NotRequired[Shown]
    replays: NotRequired[list[str]]
    faults: NotRequired[list[str]]
    within: NotRequired[str]  # The class and function around it.
    caveats: NotRequired[list[str]]  # What the replays that agreed did not show of it.


class Evidence(TypedDict):
    """`doubt` says why a place that counts as run by nothing may have been run by tests."""

    places: list[EvidencePlace]
    run_by_tests: int
    run_by_replay: int
    run_by_nothing: int
    doubt: str | None
    reached_modules: list[str]
    reached_tests: list[str]
    adapters: dict[str, dict[str, str]]


class Verdict(Judged):
    """`edited` lists the files that were not the run's bytes; `tree` is a digest of its files."""

    format: int
    created: str
    current: bool
    edited: list[str]
    tree: str
    commands: list[CommandEntry]
    skipped_commands: list[str]
    replay: ReplayEntry | None  # Of several, the first with the worst status.
    replays: NotRequired[list[ReplayEntry]]
    installation: NotRequired[InstallationEntry]
    evidence: Evidence


class Comparison(TypedDict):
    """What `verify --against` prints in place of run.json. `folder` has the report and logs."""

    format: int
    against: str
    commit: str
    changed: list[str]
    folder: str
    exit_code: int
    verdicts: list[Verdict]


class Ruling(NamedTuple):
    status: Status
    reason: Reason
    message: str

    @classmethod
    def of(cls, part: Judged) -> "Ruling":
        return cls(part["status"], part["reason"], part["message"])

    def entry(self) -> Judged:
        return {"status": self.status, "reason": self.reason, "message": self.message}


_Part = TypeVar("_Part", bound=Judged)


def worst(parts: Iterable[_Part]) -> _Part:
    order = ("failed", "inconclusive", "passed")
    return min(parts, key=lambda part: order.index(part["status"]))
