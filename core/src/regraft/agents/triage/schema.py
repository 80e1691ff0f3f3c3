"""The shape of `regraft triage --json`; docs/schemas is made from it."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regraft.report.schema import BrokenEntry, PlaceEntry


class HeldEntry(PlaceEntry):
    """A place that needs a decision, why, and the pack's guidance."""

    symbol: str
    reason: str
    message: str
    advice: str


class WaivedEntry(PlaceEntry):
    """A place that a `# regraft: keep` comment keeps, and the reason that it gives."""

    symbol: str
    waiver: str


class WindowEntry(TypedDict):
    """Code from the project that starts at `line`, with keys masked."""

    path: str
    cell: int | None
    line: int
    code: str


class TaskEntry(TypedDict):
    """Places to settle together. A lock file or an unread file is a task with no places.

    `linked` places share a value with them. `waiting` counts the imports, pins and other places
    that are held only until they are settled.
    """

    id: int
    route: Literal["task"]
    pack: str | None
    path: str | None
    reason: str
    message: str
    advice: str
    places: list[HeldEntry]
    linked: list[PlaceEntry]
    waiting: int
    windows: list[WindowEntry]
    verify: list[str]


class RuleEntry(TypedDict):
    """Many places of one shape. `examples` are a few of them as modules, with keys masked."""

    route: Literal["rule"]
    pack: str
    symbol: str
    shape: str
    reason: str
    message: str
    advice: str
    count: int
    places: list[PlaceEntry]
    examples: list[str]


class ShapeEntry(TypedDict):
    """The places that need the same change. If it is not deterministic, each needs judgement."""

    pack: str
    shape: str
    reason: str
    count: int
    deterministic: bool
    route: Literal["rule", "task"]


class LibraryEntry(TypedDict):
    """What a pack moves off and to. An inventory has no new library."""

    pack: str
    distribution: str
    modules: list[str]
    new_distribution: str | None
    new_modules: list[str]


class TriageDocument(TypedDict):
    """What `regraft triage --json` prints. `ready` counts the places that `fix` rewrites now."""

    format: int
    threshold: int
    ready: int
    libraries: list[LibraryEntry]
    broken_packs: list[BrokenEntry]
    shapes: list[ShapeEntry]
    rules: list[RuleEntry]
    tasks: list[TaskEntry]
    waived: NotRequired[list[WaivedEntry]]
