"""The two places where repositories are planned, behind `concurrent.futures.Executor`."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import NamedTuple

from regraft.fleet import task
from regraft.fleet.record import Setup
from regraft.fleet.targets import FleetError

_CONNECT_SECONDS = 10


class WorkersRefused(FleetError):
    """A worker would give other results than this installation."""


class Workers(NamedTuple):
    executor: Executor
    present: Callable[[], bool]  # Whether anyone is left to do the work.


@contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    """Threads suffice, as each only waits for the process that plans its repository."""
    executor = ThreadPoolExecutor(count)
    try:
        yield Workers(executor, lambda: True)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)
        task.stop_running()


@contextmanager
def dask_workers(address: str, setup: Setup) -> Iterator[Workers]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise FleetError("--scheduler needs Dask: pip install distributed") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise FleetError(f"cannot reach a Dask scheduler at {address}: {error}") from None

    def present() -> bool:
        return client.status == "running" and bool(client.nthreads())

    with client:
        # A worker that joins later is checked by each task that it is given.
        answers = client.run(task.installed_versions, on_error="return")
        refused = [
            f"the worker {worker} has {problem}"
            for worker, answer in sorted(answers.items())
            if (problem := _problem(setup, answer))
        ]
        if refused:
            raise WorkersRefused(
                "\n".join([*refused, "Install the same versions on every worker."])
            )
        yield Workers(client.get_executor(pure=False), present)


def _problem(setup: Setup, answer: object) -> str | None:
    if isinstance(answer, dict):
        return task.mismatch(setup, answer)
    # One that died while it was asked is merely lost.
    return None if isinstance(answer, OSError) else f"no working regraft ({answer})"
