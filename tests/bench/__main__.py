"""Measure regraft on real projects. Prints Markdown; see docs/benchmark.md."""

import argparse
import os
import sys
from pathlib import Path

from . import cache, corpus, environments, measure, rates, tables, tools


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
    add("--pack", action="append", choices=list(environments.NEW_LIBRARY))
    add("--tier", choices=["repository", "release"])
    add("--entry", action="append", metavar="TEXT", help="only names that contain TEXT")
    add("--out", type=Path, metavar="DIR", help="for diffs and logs (default: in the cache)")
    add("--regraft-only", action="store_true", help="leave obelize out")

    root = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    commands = root.add_subparsers(required=True)

    def command(name, function):
        found = commands.add_parser(name, parents=[common], help=function.__doc__)
        found.set_defaults(function=function)
        return found.add_argument

    add = command("corpus", run_corpus)
    add("--list", type=Path, metavar="TSV", help="another list in the form of corpus.tsv")
    add("--no-pyright", action="store_true")
    add("--refresh", action="store_true", help="run obelize again instead of using stored results")
    add("--jobs", type=int, default=1)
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
    )
    packs = sorted({entry.pack for entry in entries})
    pins = [environments.PYRIGHT, *(environments.NEW_LIBRARY[pack] for pack in packs)]
    print("Type check:", "skipped." if options.no_pyright else ", ".join(pins) + ".")
    print(f"\n{tables.rates(results)}\n\n{tables.holds(results)}\n")
    print(f"Remarks:\n\n{tables.remarks(results)}")
    print(f"\nDiffs, verdicts and logs are in {out}", file=sys.stderr)
    return any(r.unavailable or (r.faults and r.tool == "regraft") for r in results)


def main(arguments):
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["corpus", *arguments]
    options = parser().parse_args(arguments)
    try:
        if os.name != "posix":
            raise environments.SetupError("The benchmark needs POSIX. On Windows, use WSL.")
        selected = [tools.Regraft()] + ([] if options.regraft_only else [tools.Obelize()])
        print("; ".join(tool.describe() for tool in selected) + ".")
        print(f"{measure.machine()}.")
        out = (options.out or cache.folder("out")).resolve()
        return int(options.function(options, selected, out))
    except (environments.SetupError, corpus.Unavailable, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
