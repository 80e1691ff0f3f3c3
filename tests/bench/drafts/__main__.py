"""Drafts nine pairs of releases, and runs a sample of the rewrites. Needs Linux and an index.

python -m tests.bench.drafts [PAIR...] [--per-pair N] [--no-peer] [--recall]
"""

import argparse
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from regraft.packs.pack import load_pack
from regraft.upgrade.changes import all_changes
from regraft.upgrade.installing import Pin
from regraft.upgrade.results import result_types
from regraft.upgrade.session import Upgrade, installed, installer
from regraft.upgrade.tables import draft_tables
from regraft_packtools.drafting.writing import write_draft
from regraft_packtools.locate import locate

from .. import cache
from ..tools import Obelize
from .fitting import Fit
from .pairs import PAIRS
from .sample import try_rewrites


def measure(name, pair, per_pair):
    new, *siblings = map(Pin.parse, pair.new)
    upgrade = Upgrade(Pin.parse(pair.old), new, siblings, pair.beside)
    folder = cache.folder("drafts") / name
    shutil.rmtree(folder, ignore_errors=True)
    with installer({}) as tool, installed(upgrade, tool, lambda line: None) as releases:
        comparison = releases.comparison
        if pair.top_level:
            comparison.old.modules = lambda: comparison.old.roots[:1]
        changes = all_changes(comparison, pair.modules, lambda line: None)
        tables, types = draft_tables(releases, changes), result_types(comparison.old, changes)
        write_draft(name, folder, upgrade, tables, types, comparison.old)
        # A definition counts once, under its shortest name.
        names = sorted(changes.symbols, key=len, reverse=True)
        symbols = {(comparison.old.find(n).home, n.rpartition(".")[2]): n for n in names}.values()
        found = [(n, changes.symbols[n], False) for n in sorted(symbols)]
        found += [(n, change, True) for n, change in changes.distinct_members().items()]
        rewrites = [(n, change.action, member) for n, change, member in found if change.rewrites]
        sample = (pair, comparison, load_pack(locate(folder).folder), rewrites, per_pair)
        rows = {
            "any": try_rewrites(*sample),
            "fitting": try_rewrites(*sample, Fit(pair, comparison)),
        }
    own = (change for _, change, _ in found if not change.inherited)
    lost = [change for change in own if change.rule not in ("parameters", "defaults")]
    targets = sum(change.rewrites for change in lost)
    return {"names": len(lost), "targets": targets, "rewrites": len(rewrites), "rows": rows}


def peer(pair):
    """How many names obelize's `pack synth` rewrites, or why it wrote no pack."""
    old, new = Pin.parse(pair.old), Pin.parse(pair.new[0])
    if old.name != new.name:
        return "one library only"
    with tempfile.TemporaryDirectory() as folder:
        words = ["pack", "synth", old.name, "--from", old.version, "--to", new.version]
        done = subprocess.run([Obelize().program, *words], cwd=folder, capture_output=True)
        for path in Path(folder).rglob("pack.yaml"):
            changes = yaml.safe_load(path.read_bytes())["changes"]
            return str(sum(change["kind"] != "flag_only" for change in changes))
    return f"exit {done.returncode}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", default=list(PAIRS), metavar="PAIR")
    parser.add_argument("--per-pair", type=int, default=80, help="the most rewrites to run")
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--recall", action="store_true", help="show the stored results")
    options = parser.parse_args()
    header = ["Pair", "Gone or deprecated", "With a target", "Rewrites"]
    header += ["Kept, any arguments", "Kept, fitting arguments", "obelize"]
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}")
    samples = {"any": [], "fitting": []}
    for name in options.pairs:
        pair = PAIRS[name]
        found = cache.recall("draft-results", name) if options.recall else None
        found = found or cache.store("draft-results", name, measure(name, pair, options.per_pair))
        theirs = options.no_peer or cache.remembered("synth", name, lambda pair=pair: peer(pair))
        for sample, rows in samples.items():
            rows += found["rows"][sample]
        cells = [
            f"{pair.old} to {pair.new[0]}".replace("==", " "),
            found["names"],
            f"{found['targets']} ({found['targets'] / found['names']:.0%})",
            found["rewrites"],
            *(kept(found["rows"][sample]) for sample in samples),
            "-" if options.no_peer else theirs,
        ]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
    for sample, rows in samples.items():
        verdicts = dict(Counter(row["verdict"] for row in rows))
        print(f"\nWith {sample} arguments, {kept(rows)} are kept: {verdicts}")
        for row in (row for row in rows if row["verdict"] == "differs"):
            old, new = row["old"], row["new"]
            print(f"\n{row['name']}: {old['program'].splitlines()[-1][:100]}")
            print(f"  old: {old['result']}"[:300])
            print(f"  new: {new.get('error') or new['result']}"[:300])


def kept(rows):
    verdicts = Counter(row["verdict"] for row in rows)
    good = verdicts["same"] + verdicts["library differs"]
    return f"{good} of {good + verdicts['differs']}"


if __name__ == "__main__":
    main()
