"""Hand out the repositories, and keep each result as it arrives so that a run can be resumed."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from pathlib import Path

from regraft.fleet.executors import Workers
from regraft.fleet.record import FORMAT, FleetRecord, failure
from regraft.fleet.targets import FleetError
from regraft.fleet.task import Job, plan_repository
from regraft.report.document import to_json

_PATIENCE = 60  # Seconds to wait for a worker when there is none.


def earlier_record(job: Job, out: Path) -> FleetRecord | None:
    """What an earlier run found with the same versions and options. Failures are tried again."""
    path, patch = (out / f"{job.target.stem}.{suffix}" for suffix in ("json", "patch"))
    if not (path.is_file() and patch.is_file()):
        return None
    from regraft.fleet.stored import parse_record

    record = parse_record(path.read_bytes())
    if record is None or record["outcome"] == "failed":
        return None
    wanted = (FORMAT, job.setup, patch.name)
    return record if (record["format"], record["setup"], record["patch"]) == wanted else None


def run_jobs(jobs: Sequence[Job], workers: Workers, out: Path) -> Iterator[FleetRecord]:
    """Yield each record once it is on disk."""
    pending = {workers.executor.submit(plan_repository, job): job for job in jobs}
    last_seen = time.monotonic()
    while pending:
        done, _ = wait(pending, timeout=2, return_when=FIRST_COMPLETED)
        if done or workers.present():
            last_seen = time.monotonic()
        elif time.monotonic() - last_seen > _PATIENCE:
            raise FleetError("the cluster has no worker; start some, and run this again to resume")
        for future in done:
            job = pending.pop(future)
            try:
                record, patch = future.result()
            except Exception as error:
                problem = f"its worker was lost ({type(error).__name__})"
                record, patch = failure(job.target.name, job.target.stem, job.setup, problem), b""
            # The record goes last: a patch that has one beside it is whole and its own.
            path = out / f"{job.target.stem}.json"
            path.unlink(missing_ok=True)
            write_whole(out / f"{job.target.stem}.patch", patch)
            write_whole(path, to_json(record))
            yield record


def write_whole(path: Path, content: bytes) -> None:
    unfinished = path.with_name(f".{path.name}.part")
    unfinished.write_bytes(content)
    os.replace(unfinished, path)
