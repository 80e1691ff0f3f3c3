"""How much of real migrations `verify --auto` runs, with no driver supplied.

Unlike the rest of the benchmark this runs the projects' code, so it starts only where regraft can
put each run in namespaces of its own. Their packages are installed from wheels alone.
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
from pathlib import Path

from regraft.verify.auto.confinement import find_confinement

from . import corpus

TARGETS = {"share of places": 0.85, "share of verdicts": 0.8, "median seconds": 30}
LINE = "{kind:10} {name:44.44} {status:12} {run:3}/{places:<3} {drivers:2} drivers {seconds:4.0f} s"
ONLY_WHEELS = {"UV_NO_BUILD": "1", "PIP_ONLY_BINARY": ":all:"}


def regraft(*arguments):
    began = time.perf_counter()
    command = [sys.executable, "-m", "regraft", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, env={**os.environ, **ONLY_WHEELS})
    return done, time.perf_counter() - began


def measure(row, mirror, out, timed):
    entry = corpus.Entry(row["pack"], "repository", row["name"], row["version"])
    root = out / entry.slug
    shutil.rmtree(root, ignore_errors=True)
    corpus.throwaway(corpus.original(entry, mirror).root, root)
    regraft("fix", root, "--pack", entry.pack, "--apply")
    done, seconds = regraft("verify", root, "--auto", "--json")
    (out / f"{entry.slug}.txt").write_bytes(done.stderr)
    result = {**row, "status": f"exit {done.returncode}", "places": 0, "run": 0, "drivers": 0}
    if done.returncode in (0, 3, 6):
        verdict = json.loads(done.stdout)["verdicts"][-1]
        places = verdict["evidence"]["places"]
        result |= {"status": verdict["status"], "drivers": len(verdict["replays"])}
        result |= {"places": len(places), "run": sum(bool(place["run_by"]) for place in places)}
    if timed:  # Now that the environments exist. The floor is a replay of a program that is empty.
        result["seconds"] = regraft("verify", root, "--auto")[1]
        result["floor"] = regraft("verify", root, "--replay", "python -c pass")[1]
    return {"seconds": seconds, **result}


def totals(results, timed):
    verdicts = sum(result["status"] in ("passed", "failed") for result in results)
    run, places = (sum(result[key] for result in results) for key in ("run", "places"))
    found = {"share of places": run / max(places, 1), "share of verdicts": verdicts / len(results)}
    print(f"\n{run} of {places} edited places ran ({found['share of places']:.0%}).")
    print(f"{verdicts} of {len(results)} projects reached a verdict.")
    if timed:
        found["median seconds"] = statistics.median(result["seconds"] for result in results)
        ratio = statistics.median(result["seconds"] / result["floor"] for result in results)
        print(
            f"The median took {found['median seconds']:.1f} s, {ratio:.1f} times an empty replay."
        )
    return found


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.auto", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="keeps each project and its log")
    parser.add_argument("--list", type=Path, default=Path(__file__).with_name("auto.tsv"))
    parser.add_argument("--mirror", help="a folder of git directories, instead of GitHub")
    parser.add_argument("--only", action="append", help="just the names that hold this text")
    parser.add_argument("--untimed", action="store_true", help="run each project once")
    options = parser.parse_args()
    if not find_confinement(["namespaces"]):
        parser.error("this runs other people's code, and needs Linux namespaces for that")
    with options.list.open(newline="") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t"))
    rows = [row for row in rows if any(part in row["name"] for part in options.only or [""])]
    if not rows:
        parser.error("no project is selected")
    options.out.mkdir(parents=True, exist_ok=True)
    results = []
    for row in rows:
        results.append(result := measure(row, options.mirror, options.out, not options.untimed))
        print(LINE.format(**result), flush=True)
    (options.out / "auto.json").write_text(json.dumps(results, indent=1))
    found = totals(results, not options.untimed)
    missed = [
        name
        for name, value in found.items()
        if (value >= TARGETS[name] if "seconds" in name else value < TARGETS[name])
    ]
    for name in missed:
        print(f"Missed: the {name} should be {TARGETS[name]}.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
