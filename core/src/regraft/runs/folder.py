"""Read and amend a run's folder. It may have come with the project, so nothing in it is trusted."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from regraft.runs import durable
from regraft.runs.lock import locked
from regraft.runs.ownership import is_signed, sign
from regraft.runs.paths import JOURNAL, RUN_ID, RUNS, project_file, read_file, run_names, unlinked
from regraft.runs.refusal import RunRefused, cause

if TYPE_CHECKING:
    from regraft.runs.schema import RunRecord

FORMAT = 1
MAX_STORED_BYTES = 1 << 30  # The most that max_file_bytes can be.
MAX_RECORD_BYTES = 128 << 20
MAX_LOG_BYTES = 1 << 20


class Run(NamedTuple):
    root: Path
    record: RunRecord
    mine: bool  # This user made it in this place, and nobody has edited its record.

    @property
    def id(self) -> str:
        return self.record["id"]

    @property
    def folder(self) -> Path:
        return self.root / RUNS / self.id

    @property
    def interrupted(self) -> bool:
        return os.path.lexists(self.folder / JOURNAL)

    def read(self, name: str) -> bytes:
        """A file of the folder, such as `REPORT.md` or `patch.diff`."""
        return _read(self.root, self.id, name, MAX_STORED_BYTES)

    def originals(self) -> dict[str, bytes | None]:
        """Each changed file as it was, checked against its hash. None for one the run created."""
        originals: dict[str, bytes | None] = {}
        stored: dict[str, bytes] = {}
        for file in self.record["files"]:
            path, before = file["path"], file["before"]
            if before not in stored:
                stored[before] = self.read(f"originals/{before}")
            if digest(stored[before]) != before:
                raise _invalid(self.id, f"the saved original of {path} is damaged")
            originals[path] = None if file.get("created") else stored[before]
        return originals

    def edited_since(self) -> list[str]:
        """The files that no longer hold what the run wrote."""
        return [
            file["path"]
            for file in self.record["files"]
            if (now := current_bytes(self.root, file["path"])) is None
            or digest(now) != file["after"]
        ]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def current_bytes(root: Path, path: str) -> bytes | None:
    try:
        return read_file(project_file(root, path), MAX_STORED_BYTES)
    except OSError:
        return None


def holds(root: Path, path: str, data: bytes | None) -> bool:
    """Whether a file has these bytes. For None, whether nothing at all has its name."""
    if data is None:
        return not os.path.lexists(project_file(root, path))
    return current_bytes(root, path) == data


def open_run(root: Path, run_id: str | None = None) -> Run:
    """The named run, or else the latest that is still applied. Raises RunRefused."""
    if run_id is not None:
        if not re.fullmatch(RUN_ID, run_id) or run_id not in run_names(root):
            raise RunRefused("run_not_found", f"there is no run {run_id!r} in {RUNS}")
        return _load(root, run_id)
    # A run that came with the project can claim any date, so the user's own go first. A damaged
    # one is not passed over, or the run before it would be taken for the latest.
    latest: Run | RunRefused | None = None
    for name in _run_ids(root):
        try:
            run = _load(root, name)
        except RunRefused as refusal:
            latest = latest or refusal
            continue
        if run.record["state"] == "applied":
            if run.mine and not isinstance(latest, RunRefused):
                return run
            latest = latest or run
    if isinstance(latest, Run):
        return latest
    raise latest or RunRefused("run_not_found", f"there is no applied run in {RUNS}")


def list_runs(root: Path) -> Iterator[Run]:
    """Every run that can be read, newest first."""
    for name in _run_ids(root):
        with suppress(RunRefused):
            yield _load(root, name)


def update_run(
    run: Run,
    *,
    exit_code: int | None = None,
    document: Mapping[str, Any] | None = None,
    commands: Sequence[str] | None = None,
    verdict: Mapping[str, Any] | None = None,
    commit: str | None = None,
    skipped_hooks: Sequence[str] | None = None,
    report: str | None = None,
    logs: Mapping[str, bytes] | None = None,
) -> Run:
    """Store what is given. `verdict` is appended; of a long log only the end is kept."""
    fields: dict[str, object] = {
        "exit_code": exit_code,
        "document": None if document is None else dict(document),
        "commands": None if commands is None else list(commands),
        "commit": commit,
        "skipped_hooks": None if skipped_hooks is None else list(skipped_hooks),
    }
    with locked(run.root):
        run = _load(run.root, run.id)
        if verdict is not None:
            fields["verdicts"] = [*run.record["verdicts"], dict(verdict)]
        try:
            for name, log in (logs or {}).items():
                if not re.fullmatch(r"\w[\w.-]*", name):
                    raise ValueError(f"{name!r} cannot name a log")
                folder = unlinked(run.root, f"{RUNS}/{run.id}/logs")
                folder.mkdir(exist_ok=True)
                durable.replace(folder / name, log[-MAX_LOG_BYTES:], durable.PRIVATE)
            if report is not None:
                durable.replace(run.folder / "REPORT.md", report.encode(errors="replace"))
            return save(run, {name: value for name, value in fields.items() if value is not None})
        except OSError as error:
            message = f"{RUNS}/{run.id} cannot be written: {cause(error)}"
            raise RunRefused("write_failed", message) from error


def save(run: Run, fields: Mapping[str, object]) -> Run:
    """Rewrite run.json, under the lock. Amending a stranger's run does not make it ours."""
    amended, data = sealed(run.root, {**run.record, **fields}, mine=run.mine)
    durable.replace(run.folder / "run.json", data)
    return amended


def sealed(root: Path, fields: Mapping[str, object], *, mine: bool) -> tuple[Run, bytes]:
    """The run that these fields describe, and its run.json."""
    record = json.loads(json.dumps(fields))  # Sign what a reader will see.
    record["signature"] = sign(root, record) if mine else None
    run = Run(root, record, mine=record["signature"] is not None)
    return run, json.dumps(record, indent=2).encode() + b"\n"


def _run_ids(root: Path) -> list[str]:
    names = (name for name in run_names(root) if re.fullmatch(RUN_ID, name))
    return [name for name in names if not (root / RUNS / name).is_file()]


def _load(root: Path, run_id: str) -> Run:
    from pydantic import ValidationError

    from regraft.runs.schema import RUN_RECORD

    try:
        fields = json.loads(_read(root, run_id, "run.json", MAX_RECORD_BYTES))
        number = fields.get("format") if isinstance(fields, dict) else None
        if isinstance(number, int) and number > FORMAT:
            why = f"run.json has format {number}, and this regraft reads up to {FORMAT}: upgrade it"
            raise _invalid(run_id, why)
        RUN_RECORD.validate_python(fields, strict=True)
        mine = is_signed(root, fields)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the document"
        raise _invalid(run_id, f"in run.json, {where}: {first['msg']}") from error
    except (ValueError, RecursionError) as error:
        raise _invalid(run_id, f"run.json is not valid JSON ({error})") from error
    record = cast("RunRecord", fields)
    if record["id"] != run_id:
        raise _invalid(run_id, "run.json belongs to another run")
    paths = [file["path"] for file in record["files"]]
    if len(set(paths)) != len(paths):
        raise _invalid(run_id, "run.json names a file twice")
    for path in paths:
        project_file(root, path)
    return Run(root, record, mine)


def _read(root: Path, run_id: str, name: str, most: int) -> bytes:
    try:
        return read_file(unlinked(root, f"{RUNS}/{run_id}/{name}"), most)
    except OSError as error:
        raise _invalid(run_id, f"{name} cannot be read: {cause(error)}") from error


def _invalid(run_id: str, why: str) -> RunRefused:
    return RunRefused("run_invalid", f"{RUNS}/{run_id}: {why}")
