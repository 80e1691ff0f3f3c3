"""How much of real migrations `verify --auto` runs, with no driver supplied.

Unlike the rest of the benchmark this runs the projects' code, so it starts only where regraft can
put each run in namespaces of its own. Their packages are installed from wheels alone.

A project is migrated by regraft. If its row names a `migration`, that commit of its maintainers is
compared with the one before by `verify --against --auto`.
"""

import argparse
import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from regraft.packs.discovery import discover
from regraft.runs.folder import open_run
from regraft.verify.auto.confinement import find_confinement
from regraft.verify.auto.driving import first_drivers
from regraft.verify.auto.running import Runner
from regraft.verify.errors import CannotRun
from regraft.verify.migration import Migration
from regraft.verify.replay.sides import Sides
from regraft.verify.revision import since_revision

from . import cache, corpus

PLACES, VERDICTS, SECONDS = 0.85, 0.8, 30
LINE = (
    "{kind:10} {name:44.44} {status:12} {run:3}/{places:<3} {drivers:2} drivers "
    "{seconds:4.0f} s {cpu:4.0f} s of CPU"
)
# `uv pip` has no variable for this. The file takes the place of the user's own uv settings.
ONLY_WHEELS = {
    "UV_CONFIG_FILE": str(Path(__file__).with_name("only_wheels.toml")),
    "PIP_ONLY_BINARY": ":all:",
}


def old_wheels(rows):
    """A folder with a wheel of each old release that a pack names. Some were published without."""
    olds = [pack.spec["old"] for pack in discover()[0] if pack.id in {row["pack"] for row in rows}]
    pins = [f"{old['distribution']}=={version}" for old in olds for version in old["tested"]]

    def build(folder):
        pip = [sys.executable, "-m", "uv", "tool", "run", "-q", "pip"]
        for pin in pins:
            subprocess.run([*pip, "wheel", "-q", "--no-deps", "-w", folder, pin], check=True)

    return cache.built("old-wheels", cache.digest(pins), build)


def regraft(*arguments):
    """The finished process, and the seconds that it took on the clock and on the processor."""
    began, used = time.perf_counter(), sum(os.times()[2:4])
    command = [sys.executable, "-m", "regraft", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True)
    return done, time.perf_counter() - began, sum(os.times()[2:4]) - used


def migrated(row, options):
    """A fresh copy of the project, migrated."""
    entry = corpus.Entry(row["pack"], "repository", row["name"], row["version"])
    root = options.out / f"{entry.slug}@{entry.version[:7]}"
    shutil.rmtree(root, ignore_errors=True)
    corpus.throwaway(corpus.original(entry, options.mirror).root, root)
    if row.get("migration"):
        after = corpus.original(entry._replace(version=row["migration"]), options.mirror).root
        corpus.git("fetch", "-q", after, cwd=root)
        corpus.git("read-tree", "--reset", "-u", "FETCH_HEAD", cwd=root)
    else:
        regraft("fix", root, "--pack", entry.pack, "--apply")
    return root


def prepare(row, root, python):
    """Build the environments that the drivers start in, and run none of the project's code."""
    if row.get("migration"):
        migration = since_revision(root, "HEAD", discover()[0])
    else:
        packs = [pack for pack in discover()[0] if pack.id == row["pack"]]
        migration = Migration(root, open_run(root, None).originals(), packs)
    request = {"command": "", "variables": [], "include": [], "requirements": []}
    request |= {"python": python, "old_python": None, "new_python": None}
    with Sides(migration, request, None, lambda step: None) as sides:
        runner = Runner(sides, None)
        for driver in first_drivers(runner.outline):
            for side in ("old", "new"):
                with suppress(CannotRun):  # The run reports it.
                    sides.environment(side, runner.trial(driver.title, driver.text))


def measure(row, root, flags, timed):
    flags = [*flags, *(["--against", "HEAD"] if row.get("migration") else [])]
    done, seconds, cpu = regraft("verify", root, "--auto", "--json", *flags)
    root.with_name(f"{root.name}.txt").write_bytes(done.stderr)
    result = {**row, "status": f"exit {done.returncode}", "places": 0, "run": 0, "drivers": 0}
    if done.returncode in (0, 3, 6):
        verdict = json.loads(done.stdout)["verdicts"][-1]
        places = verdict["evidence"]["places"]
        result |= {"status": verdict["status"], "drivers": len(verdict["replays"])}
        result |= {"places": len(places), "run": sum(bool(place["run_by"]) for place in places)}
        result["agreed"] = sum(place["shown"] == "same" for place in places)
    if timed:  # Now that the environments exist. The floor is a replay of a program that is empty.
        _, seconds, cpu = regraft("verify", root, "--auto", *flags)
        (root / "empty").mkdir()
        (root / "empty/driver.py").touch()
        result["floor"] = regraft("verify", root, "--drivers", root / "empty")[1]
    return {**result, "seconds": seconds, "cpu": cpu}


def report(results, timed):
    """Print the totals, and return the targets that they miss."""
    verdicts = sum(result["status"] in ("passed", "failed") for result in results)
    run, agreed, places = (
        sum(r.get(key, 0) for r in results) for key in ("run", "agreed", "places")
    )
    seconds, cpu = (statistics.median(r[key] for r in results) for key in ("seconds", "cpu"))
    print(f"\n{run} of {places} edited places ran ({run / max(places, 1):.0%}); {agreed} agreed.")
    print(f"{verdicts} of {len(results)} projects reached a verdict.")
    print(f"The median took {seconds:.1f} s, and {cpu:.1f} s of CPU.")
    if timed:
        ratio = statistics.median(result["seconds"] / result["floor"] for result in results)
        print(f"That is {ratio:.1f} times a replay of an empty driver.")
    held = {
        f"{PLACES:.0%} of the places run": run >= PLACES * places,
        f"{VERDICTS:.0%} of the projects reach a verdict": verdicts >= VERDICTS * len(results),
        f"the median is under {SECONDS} s": seconds < SECONDS or not timed,
    }
    return [target for target in held if not held[target]]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.auto", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="keeps each project and its log")
    parser.add_argument("--list", type=Path, default=Path(__file__).with_name("auto.tsv"))
    parser.add_argument("--mirror", help="a folder of git directories, instead of GitHub")
    parser.add_argument("--only", action="append", help="just the names that hold this text")
    parser.add_argument("--prepare", action="store_true", help="only build the environments")
    parser.add_argument("--untimed", action="store_true", help="run each project once")
    parser.add_argument("--auto-time", help="passed on, for a machine that is busy")
    parser.add_argument("--python", help="passed on")
    options = parser.parse_args()
    if not find_confinement(["namespaces"]):
        parser.error("this runs other people's code, and needs Linux namespaces for that")
    with options.list.open(newline="") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t"))
    wheels = old_wheels(rows)
    rows = [row for row in rows if any(part in row["name"] for part in options.only or [""])]
    if not rows:
        parser.error("no project is selected")
    os.environ.update(ONLY_WHEELS, UV_FIND_LINKS=str(wheels))
    options.out = options.out.resolve()
    options.out.mkdir(parents=True, exist_ok=True)
    flags = ["--auto-time", options.auto_time] if options.auto_time else []
    flags += ["--python", options.python] if options.python else []
    results = []
    for row in rows:
        root = migrated(row, options)
        if options.prepare:
            prepare(row, root, options.python)
            print(f"Prepared {row['name']}", flush=True)
            continue
        results.append(measure(row, root, flags, not options.untimed))
        print(LINE.format(**results[-1]), flush=True)
    if options.prepare:
        return 0
    (options.out / "auto.json").write_text(json.dumps(results, indent=1))
    missed = report(results, not options.untimed)
    for target in missed:
        print(f"Missed: {target}.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
