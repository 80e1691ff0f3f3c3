"""What each tool takes and returns. No argument can spell a path, a flag or a command."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, field_validator
from typing_extensions import TypedDict

from regraft.agents.triage.schema import RuleEntry, TaskEntry, WaivedEntry
from regraft.outdated.schema import Row
from regraft.report.schema import BrokenEntry, FindingEntry, NoticeEntry, PackEntry, SkippedEntry
from regraft.runs.paths import RUN_ID
from regraft.verify.verdict import DifferenceEntry, EvidencePlace

_PackId = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,63}$")]
_Rule = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_/-]{0,127}$")]
_Distribution = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$")]
_Module = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_.]{0,199}$")]
_Revision = Annotated[str, Field(pattern=r"^[A-Za-z0-9_@][A-Za-z0-9_@/.~^{}-]{0,199}$")]
_RunId = Annotated[str, Field(pattern=f"^{RUN_ID}$")]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Paged(Arguments):
    offset: int = Field(0, ge=0, description="The `next_offset` of the page before.")
    limit: int = Field(1000, ge=1, le=1000, description="The most entries or lines on this page.")

    @field_validator("offset", "limit", mode="before")
    @classmethod
    def _whole(cls, value: object) -> object:
        """JSON Schema counts `0.0` as an integer."""
        return int(value) if isinstance(value, float) and value.is_integer() else value


class _WithPacks(Arguments):
    packs: list[_PackId] = Field([], max_length=50, description="Default: all that apply.")
    only: list[_Rule] = Field([], max_length=100, description="Rewrite with these rules alone.")
    skip: list[_Rule] = Field([], max_length=100, description="Hold what these would rewrite.")


class Search(_WithPacks, Paged):
    library: _Distribution | None = Field(None, description="A library with no pack, to list.")
    modules: list[_Module] = Field([], max_length=50, description="That library's import names.")


class Migrate(_WithPacks):
    no_helpers: bool = Field(False, description="Hold a place rather than write a helper.")
    partial: bool = Field(
        False, description="Move the pin although the held places are then broken until edited."
    )


class Preview(Migrate, Paged):
    pass


class Outdated(Paged):
    offline: bool = Field(False, description="Ask no index, and give what the packs know.")


class OneRun(Arguments):
    run: _RunId | None = Field(None, description="Default: the latest that this server applied.")


class Verify(OneRun):
    current: bool = Field(True, description="Judge the files as they stand, with your edits.")
    against: _Revision | None = Field(
        None, description="A git revision. Judge all that changed since, in place of a run."
    )


class Report(OneRun, Paged):
    pass


class Page(TypedDict):
    """`next_offset` is null on the last page."""

    format: int
    total: int
    next_offset: int | None


class Totals(TypedDict):
    packs: list[PackEntry]
    broken_packs: list[BrokenEntry]
    counts: dict[str, int]
    work_left: bool
    notices: list[NoticeEntry]


class Scanned(Page, Totals):
    """`unread` holds the first skipped paths that may hide a use; `residue` has them all."""

    findings: list[FindingEntry]
    unread: list[SkippedEntry]


class Ranked(Page):
    """The most urgent rows come first. Each lists only its first places."""

    rows: list[Row]
    problems: list[str]


class Planned(Page):
    """`diff` has keys masked, so it is for reading. If `partial`, apply needs that argument."""

    work_left: bool
    partial: bool
    diff: str


class Residue(Page):
    """Pages run through the rules, then the tasks. A rule lists only its first places."""

    ready: int
    rules: list[RuleEntry]
    tasks: list[TaskEntry]
    waived: list[WaivedEntry]


class VerdictSummary(TypedDict):
    """A verification's verdict. `logs` holds the end of each failed command's output.

    `differences` are a replay's, and `unproven` the edited places of which nothing was shown.
    """

    status: str
    reason: str
    message: str
    edited: list[str]
    skipped_commands: list[str]
    new_failures: list[str]
    logs: list[str]
    differences: list[DifferenceEntry]
    unproven: list[EvidencePlace]


class Written(TypedDict):
    """`files` names the first of the `file_count` files."""

    format: int
    run: str
    file_count: int
    files: list[str]


class Applied(Written, Totals):
    exit_code: int
    verification: VerdictSummary | None


class Verified(VerdictSummary):
    """`run` is null for a comparison with a revision."""

    format: int
    run: str | None
    exit_code: int


class Reported(Page):
    run: str
    markdown: str


Document = dict[str, Any]
