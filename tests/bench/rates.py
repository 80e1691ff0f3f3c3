"""Migrate each corpus entry with each tool, and judge the result."""

import functools
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path

from . import cache, corpus, environments, tools
from .judge import sources, typecheck, verdict

WRAPPER_HOLD = "wrapper_needs_old_library"
BUDGET_HOLD = "budget_exhausted"
PYRIGHT_BATCH = 25


@dataclass
class Result:
    entry: corpus.Entry
    tool: str
    unavailable: str | None = None
    absent: list = field(default_factory=list)
    exit: int | None = None
    cpu: float | None = None
    holds: list = field(default_factory=list)
    lines: list = field(default_factory=lambda: [0, 0])  # Of Python: added and removed.
    found: int = 0
    left: list = field(default_factory=list)
    kept: list = field(default_factory=list)
    helpers: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    notes: list = field(default_factory=list)
    pins_a_wrapper: bool = False

    @property
    def complete(self):
        return self.found > 0 and not (self.left or self.faults)

    @property
    def native(self):
        return self.complete and not self.helpers

    @property
    def held_by_budget(self):
        return BUDGET_HOLD in self.holds

    @property
    def held_only_by_wrapper(self):
        return not self.complete and self.pins_a_wrapper and self.holds == [WRAPPER_HOLD]


def run(
    entries, selected, *, mirror, out, pyright=True, refresh=False, jobs=1, limit=tools.TIME_LIMIT
):
    def migrate(job):
        result, attempt = _migrate(*job, mirror, refresh, limit)
        state = result.unavailable or ("complete" if result.complete else "incomplete")
        print(f"{result.tool} {result.entry.pack} {result.entry.name}: {state}", file=sys.stderr)
        return result, attempt

    with ThreadPoolExecutor(jobs) as pool:
        done = list(pool.map(migrate, [(entry, tool) for tool in selected for entry in entries]))
    if pyright:
        for pack in sorted({entry.pack for entry in entries}):
            edited = [(r, a) for r, a in done if r.entry.pack == pack and a and a.changes]
            _typecheck(pack, edited, mirror)
    for result, attempt in done:
        _write(result, attempt, out)
    return [result for result, _ in done]


@functools.cache
def _judge_version():
    code = sorted(Path(verdict.__file__).parent.glob("*.py"))
    pins = [environments.PYRIGHT, environments.NEW_LIBRARY, sys.version]
    return cache.digest(pins, *(path.read_bytes() for path in code))


def _files(entry, attempt, mirror):
    before = sources.read_project(corpus.original(entry, mirror).root)
    after = dict(before)
    for path, text in attempt.changes.items():
        if ".ipynb_checkpoints/" in path:
            continue  # Jupyter's copies, which the judge reads on neither side.
        if text is None:
            after.pop(path, None)
        else:
            after[path] = text.encode("latin-1")
    return before, after


def _migrate(entry, tool, mirror, refresh, limit):
    try:
        original = corpus.original(entry, mirror)
    except corpus.Unavailable as error:
        return Result(entry, tool.name, unavailable=str(error)), None
    compute = functools.partial(tools.attempt, tool, entry.pack, original.root, limit)
    if tool.name == "regraft":
        attempt = compute()
    else:  # A pinned release gives the same answer each time.
        key = cache.digest(entry, environments.OBELIZE, original.absent, limit)
        attempt = tools.Attempt(*cache.remembered("obelize", key, compute, refresh=refresh))
    judged = cache.remembered(
        "verdicts",
        cache.digest(_judge_version(), entry, attempt.changes, attempt.exit),
        lambda: verdict.judge(entry.pack, *_files(entry, attempt, mirror), attempt.exit)._asdict(),
    )
    measured = (attempt.exit, attempt.cpu, attempt.holds, attempt.lines)
    result = Result(entry, tool.name, None, original.absent, *measured, **judged)
    if attempt.crash:
        result.faults.append(("crash", attempt.crash))
    return result, attempt


def _typecheck(pack, edited, mirror):
    keys = [cache.digest(_judge_version(), r.entry, a.changes) for r, a in edited]
    answers = {key: cache.recall("pyright", key) for key in keys}
    todo = [(key, *pair) for key, pair in zip(keys, edited, strict=True) if not answers[key]]
    checker = typecheck.Checker(pack) if edited else None
    for start in range(0, len(todo), PYRIGHT_BATCH):
        print(f"pyright {pack}: {len(todo) - start} to check", file=sys.stderr)
        batch = todo[start : start + PYRIGHT_BATCH]
        checked = checker.check([_files(r.entry, attempt, mirror) for _, r, attempt in batch])
        for (key, _, _), answer in zip(batch, checked, strict=True):
            answers[key] = cache.store("pyright", key, answer)
    for key, (result, _) in zip(keys, edited, strict=True):
        result.faults += [("pyright", place) for place in answers[key]["errors"]]
        result.notes = answers[key]["notes"]


def _write(result, attempt, out):
    folder = out / result.tool / result.entry.pack
    folder.mkdir(parents=True, exist_ok=True)
    record = {**asdict(result), "complete": result.complete, "native": result.native}
    (folder / f"{result.entry.slug}.json").write_text(json.dumps(record, indent=1) + "\n")
    diff, log = (attempt.diff, attempt.output) if attempt else ("", "")
    (folder / f"{result.entry.slug}.diff").write_bytes(diff.encode("latin-1"))
    (folder / f"{result.entry.slug}.log").write_text(log, "utf-8")
