"""`regraft fleet`."""

import math
import os
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from regraft import __version__
from regraft.cli.common import Exit, emit, fail, say, select_packs
from regraft.cli.options import Argument, NoHelpersFlag, Option, PackIds
from regraft.fleet.executors import WorkersRefused, dask_workers, local_workers
from regraft.fleet.page import OUTCOMES, render_page
from regraft.fleet.record import FleetRecord, Setup
from regraft.fleet.runner import earlier_record, run_jobs, write_whole
from regraft.fleet.targets import FleetError, read_targets
from regraft.fleet.task import Job
from regraft.plan.survey import Selection
from regraft.report.style import clean, count
from regraft.settings import load_settings, user_settings_path


def command(
    list_file: Annotated[Path, Argument("LIST", "A file with one folder or git URL per line.")],
    out: Annotated[Path, Option("--out", "The folder for patches, records and the page.", "DIR")],
    scheduler: Annotated[
        str | None, Option("--scheduler", "Plan on this Dask cluster.", "ADDRESS")
    ] = None,
    workers: Annotated[
        int | None, Option("--workers", "Local processes. Default: one for each CPU.", "N")
    ] = None,
    pack: PackIds = None,
    no_helpers: NoHelpersFlag = False,
    timeout: Annotated[
        float, Option("--timeout", "Give up on a repository after this long.", "SECONDS")
    ] = 300,
    memory: Annotated[
        int, Option("--memory", "Give up on a repository that needs more.", "MB")
    ] = 4096,
    fresh: Annotated[bool, Option("--fresh", "Plan again what DIR already holds.")] = False,
    outdated: Annotated[
        bool, Option("--outdated", "Also run `outdated` on each, which asks the package index.")
    ] = False,
) -> int:
    """Plan the migration of many repositories. Nothing is written to any of them."""
    for flag, value in (("--workers", workers), ("--timeout", timeout), ("--memory", memory)):
        if value is not None and not 0 < value < math.inf:
            fail(f"{flag} must be a number above 0")
    if scheduler and workers:
        fail("--workers is for local runs; with --scheduler the cluster decides")
    # With no project, this reads and checks the user's settings alone.
    selection = select_packs(pack, load_settings(Path(os.devnull)))
    setup, user_settings = _setup(selection, helpers=not no_helpers)
    if outdated:
        setup["outdated"] = True
    try:
        jobs = [Job(t, setup, user_settings, timeout, memory) for t in read_targets(list_file)]
        records = _plan_all(jobs, out, scheduler, workers or os.cpu_count() or 1, fresh)
        write_whole(out / "index.html", render_page(records, out))
    except FleetError as error:
        fail(str(error), Exit.REFUSED if isinstance(error, WorkersRefused) else Exit.USAGE)
    except OSError as error:
        fail(f"{error.filename or out}: {error.strerror or error}")
    except KeyboardInterrupt:
        say("Run the same command again to resume.")
        raise

    tally = Counter[str](record["outcome"] for record in records)
    outcomes = ", ".join(f"{tally[name]:,} {name}" for name in OUTCOMES if tally[name])
    emit(f"{count(len(records), 'repository', 'repositories')}: {outcomes}.\n")
    say(f"Next: open {clean(str(out / 'index.html'))}")
    if selection.broken and tally["unaffected"]:
        return Exit.BAD_PACK  # Those repositories may be the ones that need it.
    left = any(not record["plan"] or record["plan"]["work_left"] for record in records)
    return Exit.WORK_LEFT if left else Exit.OK


def _setup(selection: Selection, *, helpers: bool) -> tuple[Setup, bytes]:
    if not selection.packs:
        fail("no pack is installed")
    path = user_settings_path()
    user_settings = path.read_bytes() if path.exists() else b""
    setup: Setup = {
        "regraft": __version__,
        "packs": {pack.id: pack.version for pack in selection.packs},
        "helpers": helpers,
        "user_settings_sha256": sha256(user_settings).hexdigest() if user_settings else None,
    }
    return setup, user_settings


def _plan_all(
    jobs: Sequence[Job], out: Path, scheduler: str | None, processes: int, fresh: bool
) -> list[FleetRecord]:
    kept = [] if fresh else [earlier_record(job, out) for job in jobs]
    records = {record["repository"]: record for record in kept if record}
    if records:
        say(f"Keeping {count(len(records), 'earlier result')}; --fresh plans everything again.")
    if rest := [job for job in jobs if job.target.name not in records]:
        chosen = dask_workers(scheduler, rest[0].setup) if scheduler else local_workers(processes)
        with chosen as workers:
            out.mkdir(parents=True, exist_ok=True)
            for record in run_jobs(rest, workers, out):
                records[record["repository"]] = record
                position = f"[{len(records):>{len(str(len(jobs)))}}/{len(jobs)}]"
                why = f": {record['error']}" if record["error"] else ""
                say(clean(f"{position} {record['outcome']:<10} {record['repository']}{why}"))
    return [records[job.target.name] for job in jobs]
