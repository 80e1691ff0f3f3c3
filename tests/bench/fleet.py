"""The throughput of `regraft fleet` on the corpus, with one worker and with two."""

import contextlib
import json
import sys
import tempfile
from pathlib import Path

from . import corpus, environments, tables
from .measure import measure


def run(entries, regraft, *, mirror, dask):
    roots = [corpus.original(entry, mirror).root for entry in entries]
    rows = []
    with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
        listing = Path(scratch, "list.txt")
        listing.write_text("".join(f"{root}\n" for root in roots))
        for root in roots:  # Or the first run alone would pay for reading the disk.
            measure([regraft.program, "scan"], root)
        for name, executor in [("Local processes", _local), *[("Dask on loopback", _dask)] * dask]:
            walls = {}
            for workers in (1, 2):
                print(f"fleet: {name}, {workers}", file=sys.stderr)
                out = Path(tempfile.mkdtemp(dir=scratch))
                with executor(workers) as flags:
                    command = [regraft.program, "fleet", listing, "--out", out, *flags]
                    done = measure(command, scratch)
                outcomes = [json.loads(p.read_bytes())["outcome"] for p in out.glob("*.json")]
                if done.exit not in (0, 4) or len(outcomes) != len(roots) or "failed" in outcomes:
                    raise environments.SetupError(
                        f"fleet exited {done.exit}: {done.stdout}{done.stderr[-1500:]}"
                    )
                wall = walls[workers] = done.wall
                rate, gain = f"{len(roots) / wall * 60:.0f}", f"{walls[1] / wall:.2f}x"
                rows.append([name, workers, len(roots), f"{wall:.1f} s", rate, gain])
    return tables.table(["Executor", "Workers", "Projects", "Wall", "Per minute", "Speed-up"], rows)


def _local(workers):
    return contextlib.nullcontext(["--workers", workers])


@contextlib.contextmanager
def _dask(workers):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        yield ["--scheduler", cluster.scheduler_address]
