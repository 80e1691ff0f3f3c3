"""Vary each runnable fixture of a pack, migrate it, and run both sides on the real libraries.

    python -m tests.bench.variations PACK [--way NAME]... [--only TEXT] [--every N] [--out DIR]

A way is one of the shapes in `shapes.py`, or `held`, which holds each place in turn and runs what
is written with both libraries installed. `--prepare` only builds the environments.
"""

import argparse
import ast
import re
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from regraft.plan.result import Plan
from regraft.verify.behaviour import BehaviourRunner
from regraft.verify.libraries import load_standin, old_requirement
from regraft_packtools.diffs import diff
from regraft_packtools.fixtures import Fixture, find_fixtures
from regraft_packtools.locate import load, locate
from regraft_packtools.tester.planning import applied, plan_fixture
from tests.bench.variations.holding import partial_plans
from tests.bench.variations.shapes import SHAPES

RESULTS = ("same", "held", "differs", "does not run")


class Variation(NamedTuple):
    fixture: Fixture
    way: str
    name: str
    files: dict
    plan: Plan


def names_in(source):
    return {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}


def variations(pack, fixture, ways):
    plain = plan_fixture(pack, fixture.before, fixture.directives)
    for way in ways:
        if way == "held":
            for place, plan in partial_plans(pack, fixture):
                yield Variation(fixture, way, f"{fixture.name} {place}", fixture.before, plan)
            continue
        source = fixture.before["app.py"].decode()
        tree = ast.parse(source)
        tree.old_members = {found.symbol.rpartition(".")[2] for found in plain.findings}
        migrated = applied(fixture.before, plain)["app.py"]
        tree.new_names = names_in(migrated) - set(re.findall(r"\w+", source))
        texts = SHAPES[way](tree)
        if texts["app.py"].strip() != ast.unparse(ast.parse(source)):
            # A directive may be the only place that names a variable, as a README would.
            texts["app.py"] = "".join(re.findall(r"(?m)^# fixture: .*\n", source)) + texts["app.py"]
            files = {**fixture.before, **{path: text.encode() for path, text in texts.items()}}
            plan = plan_fixture(pack, files, fixture.directives)
            yield Variation(fixture, way, f"{fixture.name} {way}", files, plan)


def run(runner, pack, variation, prepare):
    """One of `RESULTS`, and what there is to say of it."""
    directives, findings = variation.fixture.directives, variation.plan.findings
    version = (directives.old or [None])[-1]
    needs = sorted({need for found in findings if not found.stays for need in found.needs})
    causes = sorted((found for found in findings if found.stays), key=lambda f: bool(f.caused_by))
    if causes and variation.way != "held":
        return "held", [f"{found.reason}: {found.source_line.strip()}" for found in causes]
    needs += old_requirement(pack.spec, version) if causes else ()
    if prepare:
        runner.old_environment(version), runner.new_environment(None, needs)
        return "does not run", []
    old, new, differences = runner.compare(
        variation.files,
        applied(variation.files, variation.plan),
        variables={name: value or None for name, value in directives.env.items()},
        old_version=version,
        needs=needs,
        fault=directives.fault,
        timeout=30,
    )
    if old.exit != directives.exit:
        return "does not run", []
    told = [f"{found.where}: {found.old} | {found.new}" for found in differences]
    return "differs" if told else "same", [*told, *new.stderr.splitlines()[-8:]]


def serve_the_old_library_on_both_sides(standin):
    prelude = standin.prelude
    standin.prelude = lambda self, side: prelude(self, "old")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack")
    parser.add_argument("--way", action="append", choices=["held", *SHAPES])
    parser.add_argument("--only", default="", help="fixtures with this in their name")
    parser.add_argument("--every", type=int, default=1, help="give a fixture every Nth way")
    parser.add_argument("--out", type=Path, help="where to write what differs or is held")
    parser.add_argument("--prepare", action="store_true")
    options = parser.parse_args()
    location, ways = locate(options.pack), options.way or list(SHAPES)
    pack, counts = load(location), Counter()
    if "held" in ways:
        serve_the_old_library_on_both_sides(load_standin(pack.spec, pack.folder))
    fixtures = [f for f in find_fixtures(location.folder) if options.only in f.name]
    runnable = [f for f in fixtures if f.directives.run and not f.directives.held]
    with BehaviourRunner(pack.spec, pack.folder) as runner:
        for number, fixture in enumerate(runnable):
            for found in variations(pack, fixture, ways[number % options.every :: options.every]):
                result, lines = run(runner, pack, found, options.prepare)
                counts[found.way, result] += 1
                if result == "differs":
                    print(f"{found.name}: {lines[0][:200]}", file=sys.stderr, flush=True)
                if options.out and result in ("differs", "held"):
                    write(options.out / result, found, lines)
    print(f"| Way | {' | '.join(map(str.capitalize, RESULTS))} |", "| --- " * 5 + "|", sep="\n")
    for way in ways:
        print(f"| {way} | {' | '.join(str(counts[way, result]) for result in RESULTS)} |")
    return any(counts[way, "differs"] for way in ways)


def write(folder, variation, lines):
    folder.mkdir(parents=True, exist_ok=True)
    diffs = [diff(c.before or b"", c.after, c.path, c.path) for c in variation.plan.changes]
    text = "\n".join([*lines, *diffs, "", variation.files["app.py"].decode()])
    (folder / f"{variation.name.replace('/', '-')}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    sys.exit(main())
