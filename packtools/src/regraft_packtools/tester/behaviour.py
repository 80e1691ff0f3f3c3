"""Run each behaviour fixture on the old library, and its migration on the new one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from queue import SimpleQueue

from regraft.packs.pack import Pack
from regraft.report.style import count
from regraft.verify.behaviour import BehaviourRunner, Comparison
from regraft.verify.errors import CannotRun
from regraft.verify.libraries import lowest_release
from regraft_packtools.errors import LibraryError
from regraft_packtools.fixtures import PROGRAM, Fixture
from regraft_packtools.tester.results import Failure, Result

_STDERR_LINES = 12
_RUNS_PER_WORKER = 4  # A worker first imports both libraries, which takes as long as a few runs.


def check_behaviour(
    pack: Pack,
    fixtures: Sequence[Fixture],
    results: Sequence[Result],
    *,
    lowest: bool = False,
    jobs: int = 1,
    progress: Callable[[str], None] = lambda text: None,
) -> None:
    """Add to each fixture's result. Raises `LibraryError` if a release cannot be installed."""
    runnable = [
        (fixture, result)
        for fixture, result in zip(fixtures, results, strict=True)
        if result.after is not None and fixture.directives.run
    ]
    if not runnable:
        progress("No fixture was run: mark one with `# fixture: run`.")
        return
    progress(f"Running {count(len(runnable), 'fixture')} on both libraries.")
    workers = max(1, min(jobs, len(runnable) // _RUNS_PER_WORKER))
    idle: SimpleQueue[BehaviourRunner] = SimpleQueue()

    def new_version(result: Result) -> str | None:
        return (result.release or lowest_release(pack.spec)) if lowest else None

    def run(fixture: Fixture, result: Result) -> None:
        runner = idle.get()
        try:
            result.failures += _compare(runner, fixture, result, new_version(result))
        finally:
            idle.put(runner)

    with ExitStack() as stack:
        try:
            for _ in range(workers):
                runner = stack.enter_context(BehaviourRunner(pack.spec, pack.folder))
                idle.put(runner)
        except CannotRun as error:  # The stand-in does not load.
            for _, result in runnable:
                result.failures.append(Failure("behaviour", str(error)))
            return
        try:
            for version, needs in {(new_version(result), result.needs) for _, result in runnable}:
                runner.new_environment(version, needs)
            for version in {v for fixture, _ in runnable for v in _old_versions(fixture)}:
                runner.old_environment(version)
        except CannotRun as error:
            raise LibraryError(str(error)) from None
        pool = ThreadPoolExecutor(workers)
        stack.callback(pool.shutdown, cancel_futures=True)
        for future in [pool.submit(run, *pair) for pair in runnable]:
            future.result()


def _old_versions(fixture: Fixture) -> Sequence[str | None]:
    return fixture.directives.old or (None,)


def _compare(
    runner: BehaviourRunner, fixture: Fixture, result: Result, new_version: str | None
) -> Iterator[Failure]:
    directives = fixture.directives
    if result.after is None or PROGRAM not in fixture.before:
        yield Failure("behaviour", f"it is marked `run`, but has no {PROGRAM} to run.")
        return
    for version in _old_versions(fixture):
        prefix = f"on {version}, " if version else ""
        try:
            comparison = runner.compare(
                fixture.before,
                result.after,
                script=PROGRAM,
                variables={name: value or None for name, value in directives.env.items()},
                old_version=version,
                new_version=new_version,
                needs=result.needs,
                fault=directives.fault,
            )
        except CannotRun as error:
            yield Failure("behaviour", f"{prefix}it could not be run.", str(error))
            continue
        result.compared += 1
        for message, detail in _judge(comparison, directives.exit):
            yield Failure("behaviour", prefix + message, detail)


def _judge(comparison: Comparison, status: int) -> Iterator[tuple[str, str]]:
    old, new, differences = comparison
    if old.exit is None:
        yield "the old program did not end in time.", _tail(old.stderr)
    elif old.refused:
        yield "the old program tried to leave its stand-in.", "\n".join(old.refused)
    elif old.exit != status:
        advice = f"If that is right, write `# fixture: exit {old.exit}`."
        yield f"the old program exited {old.exit}, not {status}. {advice}", _tail(old.stderr)
    else:
        for found in differences:
            yield f"{found.where} differs.", f"- {found.old}\n+ {found.new}"
        if new.exit != old.exit and new.stderr:
            yield "the migrated program ended with this.", _tail(new.stderr)


def _tail(text: str) -> str:
    return "\n".join(text.splitlines()[-_STDERR_LINES:])
