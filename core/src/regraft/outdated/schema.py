"""The shape of the JSON that `outdated` prints."""

from typing import Literal

from typing_extensions import TypedDict

State = Literal["broken", "ending", "retired", "yanked", "breaks", "behind", "unknown", "current"]


class BreakEntry(TypedDict):
    """A place that has to change. `by` says whether a pack found it, or the wheels did."""

    path: str
    line: int
    column: int
    cell: int | None
    symbol: str
    problem: str
    by: Literal["pack", "wheels", "table"]
    confirmed: bool
    rewritable: bool


class Row(TypedDict):
    """A dependency, a model or an endpoint. `places` is null if they could not be counted."""

    name: str
    kind: Literal["dependency", "model", "endpoint"]
    state: State
    date: str | None
    current: str | None
    basis: Literal["pinned", "locked", "installed", "allowed"] | None
    newest: str | None
    requires_python: str | None
    yanked: bool
    manifests: list[str]
    places: list[BreakEntry] | None
    pack: str | None
    command: str | None
    note: str | None


class OutdatedDocument(TypedDict):
    """What `regraft outdated --json` prints. The rows are ranked, the most urgent first."""

    format: int
    today: str
    offline: bool
    rows: list[Row]
    problems: list[str]
