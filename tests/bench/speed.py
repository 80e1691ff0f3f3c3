"""CPU time, wall time and peak memory of a dry `fix`, beside obelize and ruff in one run."""

import re
import statistics
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from . import corpus, environments, tables, workloads
from .measure import measure, tool_environment

MEDIAN, FEW, MANY = "Median corpus repository", "Large tree + 5", "Large tree + 500"
EMPTY = "regraft, empty cache"


class Figures(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def median(runs):
    columns = ([getattr(run, name) for run in runs] for name in Figures._fields)
    return Figures(*map(statistics.median, columns))


class Speed:
    """Collects figures by work and tool. A run that fails, or skips its work, is an error."""

    def __init__(self, regraft, obelize, repeat):
        self.regraft, self.obelize, self.repeat = regraft, obelize, repeat
        self.figures, self.targets, self.warm = {}, [], False

    def corpus(self, entries, mirror):
        runs = {}
        for entry in entries:
            print(f"speed: {entry.name}", file=sys.stderr)
            root = corpus.original(entry, mirror).root
            self._dry(root)
            runs.setdefault("regraft", []).append(self._dry(root))
            runs.setdefault(EMPTY, []).append(self._dry_with_empty_cache(root))
            if self.obelize:
                runs.setdefault("obelize", []).append(self._peer(root))
        work = f"{MEDIAN} (of {len(entries)})"
        self.figures |= {(work, tool): median(found) for tool, found in runs.items()}
        self._faster(work, 6)

    def few(self):
        root = workloads.large_tree(5)
        self._time(FEW, root, edits=5, empty_cache=True)
        if self.obelize:
            self.figures[FEW, "obelize"] = self._peer(root)
        self._faster(FEW, 10)

    def many(self, *, slow_peer=False):
        root = workloads.large_tree(500)
        print(f"speed: {MANY}", file=sys.stderr)
        home = environments.environment("ruff", [environments.RUFF])
        command = [environments.program(home, "ruff"), "check", "--no-cache", "--isolated"]
        # The tools take turns, so that a drift in the machine's speed falls on both.
        rounds = [
            (self._dry(root, 500), _checked(command, root, (0, 1))) for _ in range(1 + self.repeat)
        ]
        ours, ruff = map(median, zip(*rounds[1:], strict=True))
        self.figures[MANY, "regraft"] = ours
        self.figures[MANY, EMPTY] = median([self._dry_with_empty_cache(root, 500)])
        self.figures[MANY, environments.RUFF.replace("==", " ")] = ruff
        if self.obelize and slow_peer:
            self.figures[MANY, "obelize"] = self._peer(root)
        ratio = ours.cpu / ruff.cpu
        self._target(MANY, "at most 2x ruff's CPU time", f"{ratio:.2f}x", ratio <= 2)
        self._target(MANY, "under 300 MB", f"{ours.megabytes:.0f} MB", ours.megabytes < 300)

    def tenfold(self):
        if (MANY, "regraft") not in self.figures:
            self._time(MANY, workloads.large_tree(500), edits=500)
        work = "Ten times that tree"
        self.figures[work, "regraft"] = median([self._dry(workloads.large_tree(500, 10), 5000)])
        self._growth(MANY, work, 10)

    def file(self):
        for lines in (2_000, 20_000):
            self._time(f"One file of {lines:,} lines", workloads.long_file(lines), edits=1)
        self._growth("One file of 2,000 lines", "One file of 20,000 lines", 10)

    def chain(self):
        """The sizes take turns, and often: they differ by less than a machine's speed drifts."""
        sizes = {"1 module": 1, "50 modules": 50, "200 modules": 200}
        roots = {f"A value through {size}": workloads.chain(count) for size, count in sizes.items()}
        print("speed: A value through modules", file=sys.stderr)
        rounds = [
            [self._dry(root, 1) for root in roots.values()] for _ in range(1 + 5 * self.repeat)
        ]
        for work, runs in zip(roots, zip(*rounds[1:], strict=True), strict=True):
            self.figures[work, "regraft"] = median(runs)
        start, small, large = roots
        self._growth(small, large, 4, start)

    def report(self):
        rows = [
            [work, tool, f"{found.cpu:.2f} s", f"{found.wall:.2f} s", f"{found.megabytes:.0f} MB"]
            for (work, tool), found in self.figures.items()
        ]
        figures = tables.table(["Work", "Tool", "CPU", "Wall", "Peak memory"], rows)
        return f"{figures}\n\n{tables.table(['Work', 'Target', 'Measured', 'Holds'], self.targets)}"

    def _time(self, work, root, *, edits, empty_cache=False):
        print(f"speed: {work}", file=sys.stderr)
        runs = [self._dry(root, edits) for _ in range(1 + self.repeat)]
        self.figures[work, "regraft"] = median(runs[1:])
        if empty_cache:
            self.figures[work, EMPTY] = median([self._dry_with_empty_cache(root, edits)])
        return self.figures[work, "regraft"]

    def _dry(self, root, edits=None, env=None):
        patience = max(60, (edits or 0) // 15)  # Far past each target, and a full run still ends.
        run = _checked(self.regraft.fix(None), root, (0,) if edits else (0, 4), env, patience)
        found = len(re.findall(r"(?m)^\+\+\+ .*\.py$", run.stdout))
        if found < (edits or 0):
            raise environments.SetupError(f"regraft edited {found} of {edits} files in {root}")
        return run

    def _dry_with_empty_cache(self, root, edits=None):
        with tempfile.TemporaryDirectory() as empty:
            return self._dry(root, edits, tool_environment(empty))

    def _peer(self, root):
        # Even a dry run of obelize writes a folder into the project.
        with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
            copy = corpus.throwaway(root, Path(scratch, "project"))
            for _ in range(1 if self.warm else 2):
                run = _checked(self.obelize.fix(None), copy, self.obelize.normal_exits)
            self.warm = True
            return median([run])

    def _faster(self, work, factor):
        if peer := self.figures.get((work, "obelize")):
            ours, cold = self.figures[work, "regraft"], self.figures[work, EMPTY]
            cpu, wall = peer.cpu / ours.cpu, peer.wall / ours.wall
            text = f"{cpu:.1f}x CPU, {wall:.1f}x wall; {peer.cpu / cold.cpu:.1f}x CPU, empty cache"
            self._target(work, f"{factor}x faster than obelize", text, min(cpu, wall) >= factor)

    def _growth(self, small, large, factor, start="One short file"):
        """Start-up is taken off both sizes, or it would make any growth look linear."""
        if (start, "regraft") not in self.figures:
            self._time(start, workloads.long_file(1), edits=1)
        base = self.figures[start, "regraft"]
        low, high = self.figures[small, "regraft"], self.figures[large, "regraft"]
        cpu = (high.cpu - base.cpu) / max(low.cpu - base.cpu, 0.02)
        memory = (high.megabytes - base.megabytes) / max(low.megabytes - base.megabytes, 1)
        text = f"{cpu:.1f}x CPU, {memory:.1f}x memory"
        limit = 1.5 * factor
        target = f"about linear: at most {limit:.0f}x for {factor}x the work"
        self._target(large, target, text, max(cpu, memory) <= limit)

    def _target(self, work, target, measured, holds):
        self.targets.append([work, target, measured, "yes" if holds else "no"])


def _checked(command, root, exits, env=None, timeout=3600):
    run = measure(command, root, env=env, timeout=timeout)
    if run.exit not in exits:
        name = Path(command[0]).name
        how = f"took over {timeout} s" if run.exit is None else f"exited {run.exit}"
        raise environments.SetupError(f"{name} {how}\nin {root}\n{run.stderr[-1500:]}")
    return run
