"""Plant faults in migrated programs, and count those that a replay catches.

    python -m tests.bench.mutations [--only WORD] [--unchanged RUNS]

The replays of one program share their imported libraries. Nothing else is shared.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from regraft.packs.discovery import discover
from regraft.verify.migration import Migration
from regraft.verify.replay.sides import Sides, Trial
from regraft.verify.replay.trial import replay
from tests.bench.mutations.programs import load

OPTIONS = dict.fromkeys(("python", "old_python", "new_python"))
OPTIONS |= {"variables": [], "include": [], "requirements": []}
GOAL = 0.98


class Bench:
    """One program, and any number of migrations of it."""

    def __init__(self, program, root):
        self.program, self.root = program, root
        wanted = program.old["requirements.txt"].lower()
        self.packs = [
            pack
            for pack in discover()[0]
            if "old" in pack.spec and wanted.startswith(pack.spec["old"]["distribution"].lower())
        ]
        self.first = self.sides(program.new)

    def write(self, files):
        shutil.rmtree(self.root, ignore_errors=True)
        for path, text in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_text(text, encoding="utf-8")

    def sides(self, files):
        self.write(files)
        old = self.program.old
        changed = [path for path in files if files[path] != old.get(path)]
        originals = {path: old[path].encode() if path in old else None for path in changed}
        request = {**OPTIONS, "command": self.program.command}
        return Sides(Migration(self.root, originals, self.packs), request, None, lambda step: None)

    def prepare(self):
        for files in (self.program.new, self.regrafted() or self.program.new):
            for side in ("old", "new"):
                self.sides(files).environment(side, Trial(self.program.command))

    def judge(self, files):
        with self.sides(files) as sides:
            sides.stage, sides.describer = self.first.stage, self.first.describer
            return replay(sides, Trial(self.program.command, warm=True)).entry

    def regrafted(self):
        """The program as regraft migrates it, or None if it holds something."""
        self.write(self.program.old)
        command = [sys.executable, "-m", "regraft", "fix", "--apply", str(self.root)]
        if subprocess.run(command, capture_output=True).returncode:
            return None
        shutil.rmtree(self.root / ".regraft")
        files = (file for file in self.root.rglob("*") if file.is_file())
        return {f.relative_to(self.root).as_posix(): f.read_text(encoding="utf-8") for f in files}


def explain(entry):
    counted = [found for found in entry["differences"] if not found["excuse"]]
    shown = [f"{d['fault']}, {d['where']}: {d['old']} -> {d['new']}" for d in counted[:3]]
    return "\n    ".join([f"{entry['status']}: {entry['message']}", *shown])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", default="", help="Just the programs or faults with this word.")
    parser.add_argument("--unchanged", type=int, default=12, help="Sound runs of each program.")
    parser.add_argument("--prepare", action="store_true", help="Only build the environments.")
    parser.add_argument("--no-faults", action="store_true", help="Only the sound runs.")
    arguments = parser.parse_args()
    planted, caught, sound, authors = Counter(), Counter(), Counter(), Counter()
    for program in load():
        faults = [f for f in program.faults if arguments.only in f"{program.name} {' '.join(f)}"]
        if not faults:
            continue
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(program, Path(folder, "project").resolve())
            if arguments.prepare:
                bench.prepare()
                continue
            with bench.first:
                # A fault counts as caught only if the program passes without it.
                faults = [] if arguments.no_faults else faults
                passes = faults and bench.judge(program.new)["status"] == "passed"
                for fault in faults:
                    entry = bench.judge(fault.plant(program.new))
                    planted[fault.kind] += 1
                    if passes and entry["status"] == "failed":
                        caught[fault.kind] += 1
                    else:
                        print(
                            f"missed in {program.name}: {' | '.join(fault)}\n    {explain(entry)}"
                        )
                own = bench.regrafted() if arguments.unchanged > 1 else None
                for number in range(arguments.unchanged):
                    by = "regraft" if own and number % 2 else "the benchmark"
                    entry = bench.judge(own if by == "regraft" else program.new)
                    sound[entry["status"]] += 1
                    authors[by] += 1
                    if entry["status"] != "passed":
                        print(f"{program.name}, migrated by {by}, {explain(entry)}", flush=True)
        print(
            f"After {program.name}: {caught.total()} of {planted.total()} caught, "
            f"{sound['passed']} runs without a fault passed.",
            flush=True,
        )
    if arguments.prepare:
        return 0
    for kind in sorted(planted):
        print(f"{caught[kind]:4} of {planted[kind]:3}  {kind}")
    runs = sound.total()
    print(
        f"Caught {caught.total()} of {planted.total()} faults of {len(planted)} kinds. "
        f"Of {runs} runs without a fault ({authors['regraft']} migrated by regraft), "
        f"{sound['failed']} failed and {sound['inconclusive']} were inconclusive."
    )
    return int(caught.total() < GOAL * planted.total() or sound["passed"] < runs)


if __name__ == "__main__":
    sys.exit(main())
