"""Measure regraft on real projects. Prints Markdown; see docs/benchmark.md."""

import argparse
import os
import signal
import sys
from pathlib import Path

from . import (
    cache,
    corpus,
    environments,
    fleet,
    imports,
    measure,
    outdated,
    rates,
    resolving,
    speed,
    suites,
    tables,
    targets,
    tools,
    upgrade_suites,
    workloads,
)

ROWS = ["one", "corpus", "maintained", "renames", "few", "many", "tenfold", "file", "chain", "idle"]


def parser():
    common = argparse.ArgumentParser(add_help=False)
    add = common.add_argument
    add(
        "--mirror",
        type=lambda text: Path(text).resolve(),
        default=os.environ.get("REGRAFT_BENCH_MIRROR"),
        help="read repositories from DIR/OWNER+NAME instead of GitHub (or REGRAFT_BENCH_MIRROR)",
        metavar="DIR",
    )
    packs = [*environments.NEW_LIBRARY, *upgrade_suites.LIBRARIES, *imports.LIBRARIES]
    add("--pack", action="append", choices=packs)
    add("--tier", choices=corpus.TIERS)
    add("--entry", action="append", metavar="TEXT", help="only names that contain TEXT")
    add("--out", type=Path, metavar="DIR", help="for diffs and logs (default: in the cache)")

    root = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    commands = root.add_subparsers(required=True)

    def command(name, function, *, peer=False):
        found = commands.add_parser(name, parents=[common], help=function.__doc__)
        found.set_defaults(function=function, regraft_only=not peer)
        if peer:
            found.add_argument("--regraft-only", action="store_true", help="leave obelize out")
        return found.add_argument

    add = command("corpus", run_corpus, peer=True)
    add("--list", type=Path, metavar="TSV", help="another list in the form of corpus.tsv")
    add("--no-pyright", action="store_true")
    add("--refresh", action="store_true", help="run obelize again instead of using stored results")
    add("--jobs", type=int, default=1)
    add("--time-limit", type=int, default=tools.TIME_LIMIT, help="seconds until a run is a crash")
    add = command("resolve", run_resolve)
    add("--list", type=Path, metavar="TSV", help="another list in the form of corpus.tsv")
    add("--jobs", type=int, default=1)
    add("--offline", action="store_true", help="judge a run without --resolve instead")
    add = command("outdated", run_outdated, peer=True)
    add("--row", action="append", choices=["places", "speed"], help="only this measure")
    command("suites", run_suites)
    add = command("upgrade-suites", run_upgrade_suites)
    add("--no-peers", action="store_true", help="leave out ruff and bump-pydantic")
    command("imports", run_imports)
    add = command("speed", run_speed, peer=True)
    add("--row", action="append", choices=ROWS, help="only this row of the table")
    add("--sample", type=int, default=15, help="repositories for the median; 0 takes all")
    add("--repeat", type=int, default=3, help="timed runs of each project")
    add("--time-limit", type=int, default=60, help="seconds until a run counts as unfinished")
    add(
        "--baseline",
        type=lambda text: Path(text).absolute(),
        metavar="REGRAFT",
        help="another regraft executable, to time in turn with this one",
    )
    add("--slow-peer", action="store_true", help="also run obelize on 500 legacy files (minutes)")
    add = command("folders", run_folders)
    add("--row", action="append", choices=ROWS, help="only those of this row")
    add = command("fleet", run_fleet)
    add("--dask", action="store_true", help="also on a Dask scheduler on loopback")
    return root


def select(entries, options):
    texts = [text.lower().replace("+", "/") for text in options.entry or [""]]
    chosen = [
        entry
        for entry in entries
        if entry.pack in (options.pack or [entry.pack])
        and options.tier in (None, entry.tier)
        and any(text in entry.name.lower() for text in texts)
    ]
    if not chosen:
        raise environments.SetupError("No entry matches these filters.")
    return chosen


def run_corpus(options, selected, out):
    """completion rates, wrong edits and hold codes (the default)"""
    entries = select(corpus.entries(options.list), options)
    results = rates.run(
        entries,
        selected,
        mirror=options.mirror,
        out=out,
        pyright=not options.no_pyright,
        refresh=options.refresh,
        jobs=options.jobs,
        limit=options.time_limit,
    )
    packs = sorted({entry.pack for entry in entries})
    pins = [environments.PYRIGHT, *(environments.NEW_LIBRARY[pack] for pack in packs)]
    print("Type check:", "skipped." if options.no_pyright else ", ".join(pins) + ".")
    parts = [tables.rates(results), tables.holds(results), tables.budget(results)]
    parts += [tables.growth(results), tables.beside_maintainers(results, options.mirror)]
    print("\n" + "\n\n".join(filter(None, parts)) + "\n")
    print(f"Remarks:\n\n{tables.remarks(results)}")
    print(f"\nDiffs, verdicts and logs are in {out}", file=sys.stderr)
    ours = [result for result in results if result.tool == "regraft"]
    return any(result.unavailable or result.faults or result.held_by_budget for result in ours)


def run_resolve(options, selected, out):
    """whether each project still resolves after fix --resolve, on the same Pythons"""
    entries = select(corpus.entries(options.list), options)
    flags = [] if options.offline else ["--resolve"]
    results = resolving.run(
        entries, selected[0], mirror=options.mirror, out=out, jobs=options.jobs, flags=flags
    )
    print(f"\n{resolving.report(results)}")
    print(f"\nDiffs and logs are in {out / 'resolve'}", file=sys.stderr)
    return any(result.outcome in ("silent", "crashed", "unavailable") for result in results)


def run_outdated(options, selected, out):
    """whether the places that `outdated` names do break, and how fast it is"""
    missed = False
    if "places" in (options.row or ["places"]):
        projects = select(outdated.PROJECTS, options)
        table, missed = outdated.places(projects, selected[0], mirror=options.mirror, out=out)
        print(f"\n{table}")
    if "speed" in (options.row or ["speed"]):
        print(f"\n{outdated.speed(selected)}")
    return missed


def run_suites(options, selected, out):
    """four projects' own tests, before and after regraft"""
    wanted = select([suite.entry for suite in suites.SUITES], options)
    chosen = [suite for suite in suites.SUITES if suite.entry in wanted]
    table, reached = suites.run(chosen, selected[0], mirror=options.mirror, out=out)
    packs = sorted({suite.pack for suite in chosen})
    moves = [f"{suites.OLD_LIBRARY[pack]} to {environments.NEW_LIBRARY[pack]}" for pack in packs]
    print(f"Suites on Python 3.11: {', '.join(moves)}.\n\n{table}")
    print(f"\nDiffs and logs are in {out / 'suites'}", file=sys.stderr)
    return not reached


def run_upgrade_suites(options, selected, out):
    """projects' own tests on the new numpy or pydantic, beside ruff and bump-pydantic"""
    chosen, peers = select(upgrade_suites.entries(), options), not options.no_peers
    text, reached = upgrade_suites.run(
        chosen, selected[0], peers=peers, mirror=options.mirror, out=out
    )
    print(f"\n{text}")
    print(f"\nDiffs and logs are in {out / 'upgrades'}", file=sys.stderr)
    return not reached


def run_imports(options, selected, out):
    """whether every import resolves after the langchain, mcp or stdlib pack"""
    chosen = select(imports.entries(), options)
    text, reached = imports.run(chosen, selected[0], mirror=options.mirror, out=out)
    print(f"\n{text}")
    print(f"\nDiffs and logs are in {out / 'imports'}", file=sys.stderr)
    return not reached


def run_speed(options, selected, out):
    """time and memory of a dry fix, beside obelize and ruff"""
    obelize, repeat = next(iter(selected[1:]), None), max(1, options.repeat)
    if options.baseline:
        version = environments.run(options.baseline, "--version")
        print(f"The baseline is {version}.")
    timer = speed.Speed(
        selected[0],
        obelize=obelize,
        baseline=options.baseline and tools.Regraft(options.baseline),
        repeat=repeat,
        limit=options.time_limit,
        mirror=options.mirror,
    )
    rows = {
        "corpus": lambda: timer.corpus(sample(row_entries("corpus", options), options.sample)),
        "maintained": lambda: timer.maintained(row_entries("maintained", options)),
        "renames": lambda: timer.renames(row_entries("renames", options)),
        "many": lambda: timer.many(slow_peer=options.slow_peer),
    }
    for row in options.row or ROWS:
        try:
            (rows.get(row) or getattr(timer, row))()
        except (environments.SetupError, corpus.Unavailable) as error:
            print(f"error: {error}", file=sys.stderr)
            failed = targets.Verdict("", f"failed: {str(error).splitlines()[0]}", False)
            timer.verdicts.append((f"`{row}`", failed))
    print(f"\n{timer.report()}")
    return not all(verdict.holds for _, verdict in timer.verdicts)


def row_entries(row, options):
    """The real projects that a row of the speed benchmark runs on."""
    if row == "renames":
        return select(workloads.RENAMED, options)
    tier = "maintained" if row == "maintained" else options.tier or "repository"
    return select([entry for entry in corpus.entries() if entry.tier == tier], options)


def sample(entries, count):
    count = min(count or len(entries), len(entries))
    return [entries[(2 * index + 1) * len(entries) // (2 * count)] for index in range(count)]


def run_folders(options, selected, out):
    """the folders that the speed benchmark runs on, for profiling"""
    for row in options.row or ROWS:
        real = row_entries(row, options) if row in ("corpus", "maintained", "renames") else []
        roots = [corpus.original(entry, options.mirror).root for entry in real]
        for root in [*roots, *workloads.folders(row)]:
            print(root)
    return False


def run_fleet(options, selected, out):
    """throughput of regraft fleet with one and two workers"""
    entries = select(corpus.entries(), options)
    if not options.tier:  # A few very large projects would hide the throughput.
        entries = [entry for entry in entries if entry.tier != "maintained"]
    print(f"\n{fleet.run(entries, selected[0], mirror=options.mirror, dask=options.dask)}")
    return False


def main(arguments):
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["corpus", *arguments]
    options = parser().parse_args(arguments)
    try:
        if os.name != "posix":
            raise environments.SetupError("The benchmark needs POSIX. On Windows, use WSL.")
        selected = [tools.Regraft()] + ([] if options.regraft_only else [tools.Obelize()])
        if options.function is not run_folders:
            print("; ".join(tool.describe() for tool in selected) + ".")
            print(f"{measure.machine()}.")
        out = (options.out or cache.folder("out")).resolve()
        return int(options.function(options, selected, out))
    except (environments.SetupError, corpus.Unavailable, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    # Unwind, so that the tool being measured, which has its own session, is stopped too.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    sys.exit(main(sys.argv[1:]))
