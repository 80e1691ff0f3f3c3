"""The rows of the speed benchmark: CPU time, wall time and peak memory of a dry `fix`."""

import sys
from functools import partial

from . import corpus, environments, tables, targets, timing, workloads
from .targets import shown

OURS, EMPTY, BASELINE, PEER = "regraft", "regraft, empty cache", "baseline", "obelize"
RUFF = environments.RUFF.replace("==", " ")
SHORT, FEW, MANY = "One short file", "Large tree + 5", "Large tree + 500"


class Speed:
    """Collects figures under their work and tool, and the verdict on each target."""

    def __init__(self, regraft, *, obelize=None, baseline=None, repeat=3, limit=60, mirror=None):
        self.regraft, self.obelize, self.baseline = regraft, obelize, baseline
        self.repeat, self.limit, self.mirror = repeat, limit, mirror
        self.figures, self.floors, self.verdicts = {}, [], []

    def one(self):
        for pack in workloads.PACKS:
            work, root = f"One-file project, {pack}", workloads.one_file(pack)
            jobs = self._fixes(work, root, edits=1) | self._peer(work, root)
            found = self._time(jobs, 5 * self.repeat)
            self._faster(work, 8)
            if self.baseline:
                theirs = found[work, BASELINE]
                if theirs == targets.UNFINISHED:
                    raise timing.Failed("the baseline did not finish a one-file project")
                ratio = found[work, OURS].cpu / theirs.cpu
                self.verdicts.append((work, targets.at_most(1, "the baseline's CPU time", ratio)))

    def corpus(self, entries):
        work, runs = f"Median corpus repository (of {len(entries)})", {}
        for entry in entries:
            print(f"speed: {entry.name}", file=sys.stderr)
            root = corpus.original(entry, self.mirror).root
            jobs = self._fixes(work, root, empty_cache=True)
            found = timing.in_turn(jobs, 1, may_fail=[(work, BASELINE)])
            found |= timing.in_turn(self._peer(work, root), 1, warm_up=not runs)
            for key, figures in found.items():
                runs.setdefault(key, []).append(figures)
        self.figures |= {key: targets.median(found) for key, found in runs.items()}
        self._faster(work, 6)

    def maintained(self, entries):
        ratios, megabytes = zip(*map(self._beside_floor, entries), strict=True)
        for which, verdict in targets.maintained(ratios, megabytes):
            self.verdicts.append((f"{which} maintained entry (of {len(entries)})", verdict))

    def renames(self, entries):
        for entry in entries:
            ratio, _ = self._beside_floor(entry, edits=1)
            rules, limit = (
                ("the numpy pack", 3) if entry.pack == "numpy" else ("numpy renames", 1.5)
            )
            work = f"{entry.name} {entry.version}, {rules}"
            self.verdicts.append((work, targets.at_most(limit, "the floor", ratio)))

    def few(self):
        root = workloads.large_tree(5)
        self._time(self._fixes(FEW, root, edits=5, empty_cache=True), self.repeat)
        self.figures |= timing.in_turn(self._peer(FEW, root), 1)
        self._faster(FEW, 10)

    def many(self, *, slow_peer=False):
        root = workloads.large_tree(500)
        jobs = self._fixes(MANY, root, edits=500, empty_cache=True)
        found = self._time(jobs | {(MANY, RUFF): partial(timing.ruff_check, root)}, self.repeat)
        if slow_peer:
            self.figures |= timing.in_turn(self._peer(MANY, root), 1, warm_up=False)
        ratio = found[MANY, OURS].cpu / found[MANY, RUFF].cpu
        self.verdicts.append((MANY, targets.at_most(1.5, "ruff's CPU time", ratio)))

    def tenfold(self):
        small, large = f"{MANY}, timed again", "Ten times that tree"
        jobs = self._fixes(SHORT, workloads.one_file("gemini"), edits=1)
        jobs |= self._fixes(small, workloads.large_tree(500), edits=500)
        self._time(jobs, 1, warm_up=False)  # The warm-up, which the large tree is spared.
        jobs |= self._fixes(large, workloads.large_tree(500, 10), edits=5000)
        found = self._time(jobs, max(1, self.repeat // 3), warm_up=False)
        self._linear(10, SHORT, small, large)
        self.verdicts.append((large, targets.under(1000, found[large, OURS].megabytes)))

    def file(self):
        for pack in workloads.PACKS:
            roots = {f"{SHORT}, {pack}": workloads.one_file(pack)}
            for copies in workloads.FILE_SIZES:
                roots[f"One file of {copies} classes, {pack}"] = workloads.long_file(pack, copies)
            self._sizes(roots, 10, self.repeat)

    def chain(self):
        roots = {f"A {size}-module chain": workloads.chain(size) for size in workloads.CHAIN_SIZES}
        # Many rounds, since the sizes differ by less than a machine's speed drifts.
        self._sizes(roots, 4, 5 * self.repeat)

    def idle(self):
        """On the shortest run, of which an unused pack is the largest share."""
        work = "One-file project, beside an unused pack of thousands of names"
        alone = self._fixes(SHORT, workloads.one_file("gemini"), edits=1)[SHORT, OURS]
        beside = partial(alone, path=workloads.idle_pack())
        found = self._time({(SHORT, OURS): alone, (work, OURS): beside}, 5 * self.repeat)
        ratio = found[work, OURS].cpu / found[SHORT, OURS].cpu
        self.verdicts.append((work, targets.at_most(1.1, "the CPU time without it", ratio)))

    def report(self):
        parts = []
        if self.figures:
            rows = [[*key, *_cells(found)] for key, found in self.figures.items()]
            parts.append(tables.table(["Work", "Tool", "CPU", "Wall", "Peak memory"], rows))
        if self.floors:
            header = ["Pack", "Entry", "Floor", "CPU", "Times the floor", "Peak memory"]
            header += ["Baseline, times the floor"] * bool(self.baseline)
            parts.append(tables.table(header, self.floors))
        rows = [[work, *found[:2], "yes" if found.holds else "no"] for work, found in self.verdicts]
        return "\n\n".join([*parts, tables.table(["Work", "Target", "Measured", "Holds"], rows)])

    def _fixes(self, work, root, pack=None, *, edits=0, empty_cache=False):
        """The runs of regraft on a project. With no pack named, `edits` also asks for exit 0."""
        exits = (0,) if edits and not pack else (0, 4)
        limit = self.limit * max(1, edits // 500)
        fix = partial(timing.dry_fix, root=root, pack=pack, limit=limit, edits=edits, exits=exits)
        jobs = {(work, OURS): partial(fix, self.regraft)}
        if empty_cache:
            jobs[work, EMPTY] = partial(fix, self.regraft, empty_cache=True)
        if self.baseline:
            jobs[work, BASELINE] = partial(fix, self.baseline)
        return jobs

    def _peer(self, work, root):
        return {(work, PEER): partial(timing.peer_fix, self.obelize, root)} if self.obelize else {}

    def _time(self, jobs, rounds, *, warm_up=True):
        print(f"speed: {list(jobs)[-1][0]}", file=sys.stderr)
        theirs = [key for key in jobs if key[1] == BASELINE]
        found = timing.in_turn(jobs, rounds, may_fail=theirs, warm_up=warm_up)
        self.figures |= found
        return found

    def _beside_floor(self, entry, edits=0):
        """Adds the entry's row, and gives its multiple of the floor and its peak memory."""
        print(f"speed: {entry.pack} {entry.name}", file=sys.stderr)
        root, short = corpus.original(entry, self.mirror).root, workloads.one_file(entry.pack)
        fixes = self._fixes(entry, root, entry.pack, edits=edits)
        start = self._fixes(SHORT, short, entry.pack, edits=1)[SHORT, OURS]
        jobs = {"start": start, "parse": partial(timing.parse_once, root), **fixes}
        found = timing.in_turn(jobs, self.repeat, may_fail=fixes)
        floor, ours = targets.floor(found["start"], found["parse"]), found[entry, OURS]
        cpu, _, memory = _cells(ours)
        ratio, *theirs = [shown(found[key].cpu / floor, "{:.2f}x") for key in fixes]
        self.floors.append([entry.pack, entry.name, f"{floor:.2f} s", cpu, ratio, memory, *theirs])
        return ours.cpu / floor, ours.megabytes

    def _sizes(self, roots, factor, rounds):
        jobs = {}
        for work, root in roots.items():
            jobs |= self._fixes(work, root, edits=1)
        self._time(jobs, rounds)
        self._linear(factor, *roots)

    def _linear(self, factor, *works):
        sizes = [self.figures[work, OURS] for work in works]
        self.verdicts.append((works[-1], targets.linear(factor, *sizes)))

    def _faster(self, work, factor):
        if self.obelize:
            verdict = targets.faster(factor, self.figures[work, OURS], self.figures[work, PEER])
            self.verdicts.append((work, verdict))


def _cells(figures):
    forms = ["{:.2f} s", "{:.2f} s", "{:.0f} MB"]
    return [shown(number, form) for number, form in zip(figures, forms, strict=True)]
