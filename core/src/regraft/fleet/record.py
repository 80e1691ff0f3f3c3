"""What is kept for each repository."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regraft.outdated.schema import OutdatedDocument
from regraft.report.schema import PlanDocument

FORMAT = 1

State = Literal["complete", "partial", "held"]


class Setup(TypedDict):
    """What a result depends on, besides the repository."""

    regraft: str
    packs: dict[str, str]  # Id to version.
    helpers: bool
    user_settings_sha256: str | None
    outdated: NotRequired[bool]


class FleetRecord(TypedDict):
    """One repository of `regraft fleet`. It holds no time and no worker's name."""

    format: int
    repository: str
    commit: str | None  # Of a clone.
    outcome: Literal["complete", "partial", "held", "unaffected", "failed"]
    error: str | None
    states: dict[str, State]  # By pack.
    patch: str  # The file beside this one.
    setup: Setup
    plan: PlanDocument | None
    outdated: NotRequired[OutdatedDocument]


def failure(repository: str, stem: str, setup: Setup, error: str) -> FleetRecord:
    return {
        "format": FORMAT,
        "repository": repository,
        "commit": None,
        "outcome": "failed",
        "error": error,
        "states": {},
        "patch": f"{stem}.patch",
        "setup": setup,
        "plan": None,
    }
