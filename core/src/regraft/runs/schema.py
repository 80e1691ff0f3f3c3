"""The format of run.json. Imported only to read one, since pydantic is slow to load."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

Sha256 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class WrittenFile(TypedDict):
    """A file that the run changed. Its first bytes are kept in `originals/<before>`."""

    path: str
    before: Sha256
    after: Sha256
    created: NotRequired[bool]


class RunRecord(TypedDict):
    """run.json. A reader keeps the fields that it does not know."""

    format: int
    id: str
    version: str
    created: str
    command: str
    state: Literal["recorded", "applied", "undone"]
    exit_code: int
    files: list[WrittenFile]
    commands: list[str]
    verdicts: list[dict[str, Any]]
    commit: str | None
    skipped_hooks: list[str]
    document: dict[str, Any]
    signature: str | None


RUN_RECORD = TypeAdapter(RunRecord)
