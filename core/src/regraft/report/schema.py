"""The shape of the JSON that `scan`, `fix` and `packs` print; docs/schemas is made from it."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict


class PlaceEntry(TypedDict):
    """Lines, columns (characters) and notebook cells count from 1."""

    path: str
    line: int
    column: int
    cell: int | None


class FindingEntry(PlaceEntry):
    """One place that uses, declares or mentions an old library. Keys are masked."""

    end_line: int
    end_column: int
    pack: str
    kind: str
    symbol: str
    confidence_reason: str
    status: Literal[
        "eligible", "auto", "needs_review", "unsupported", "not_a_usage", "model_proposed"
    ]
    reason: str | None
    message: str | None
    advice: str | None
    caused_by: PlaceEntry | None
    warnings: list[str]
    rule: str | None
    group: int | None
    helper: bool
    source_line: str
    waiver: NotRequired[str]  # The reason in a `# regraft: keep` comment.


class PackEntry(TypedDict):
    """A pack that applies. It is complete if the plan leaves no old use or requirement."""

    id: str
    version: str
    complete: bool
    uses_helpers: bool


class BrokenEntry(TypedDict):
    name: str
    problem: str


class NoticeEntry(TypedDict):
    code: str
    message: str
    pack: str | None
    path: str | None
    command: str | None
    work_left: bool


class SkippedEntry(TypedDict):
    path: str
    reason: str
    detail: str
    work_left: bool


class RetiredEntry(TypedDict):
    """A model or an endpoint with a shutdown date, which may lie ahead."""

    name: str
    kind: Literal["model", "endpoint"]
    date: str
    rerouted: bool
    pack: str
    source: str
    as_of: str
    places: list[PlaceEntry]


class ChangeEntry(TypedDict):
    path: str
    before_sha256: str
    after_sha256: str
    created: NotRequired[bool]


class SymbolEntry(TypedDict):
    symbol: str
    uses: int
    files: int


class InventoryEntry(TypedDict):
    """What `scan --library` looked for, and the symbols it found, most used first."""

    distribution: str
    modules: list[str]
    symbols: list[SymbolEntry]


class PlanDocument(TypedDict):
    """What `regraft scan --json` and `regraft fix --json` print."""

    format: int
    command: Literal["scan", "fix"]
    packs: list[PackEntry]
    broken_packs: list[BrokenEntry]
    counts: dict[str, int]
    work_left: bool
    findings: list[FindingEntry]
    changes: list[ChangeEntry]
    notices: list[NoticeEntry]
    skipped: list[SkippedEntry]
    retired: NotRequired[list[RetiredEntry]]
    library: NotRequired[InventoryEntry]
    run: NotRequired[str]  # With --apply.
    commit: NotRequired[str]  # With --commit.
    verification: NotRequired[dict[str, Any]]


class InstalledEntry(TypedDict):
    id: str
    version: str
    title: str
    old: str | None
    new: str | None


class PacksDocument(TypedDict):
    """What `regraft packs --json` prints."""

    format: int
    packs: list[InstalledEntry]
    broken_packs: list[BrokenEntry]
