"""`regraft upgrade` and obelize's, on programs and real projects whose library has no pack.

python -m tests.bench.upgrades [NAME...] [--no-peer] [--recall] [--mirror DIR]

An entry counts as finished if the tool leaves no work, and it then does on the requirements that
the tool wrote what it did on the old ones: a program prints the same, and a project's tests pass.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from functools import partial
from pathlib import Path

from . import cache, corpus, environments, upgrade_suites
from .suites import loopback_only
from .tools import Obelize, Regraft

PROGRAMS = tomllib.loads(Path(__file__).with_name("upgrades.toml").read_text("utf-8"))
PROJECTS = {suite.name: suite for suite in upgrade_suites.entries("upgrades.tsv")}


def printed(root):
    """What `app.py` prints on the project's requirements, or None if either fails."""
    with tempfile.TemporaryDirectory() as site:
        try:
            environments.uv(
                "pip",
                "install",
                "--python",
                sys.executable,
                "--target",
                site,
                "-r",
                root / "requirements.txt",
            )
        except environments.SetupError:
            return None
        script = f"import site, runpy; site.addsitedir({site!r}); runpy.run_path('app.py')"
        command = [*loopback_only(), sys.executable, "-I", "-S", "-c", script]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    return None if done.returncode else done.stdout


def passing(suite, root):
    """The tests that pass on the project's requirements, or None if those do not install."""
    with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
        copy, needs = Path(scratch, "project"), (root / "requirements.txt").read_text().split()
        shutil.copytree(root, copy, symlinks=True)
        log = cache.folder("upgrades-logs") / f"{suite.name.replace('/', '+')}.log"
        try:
            return sorted(upgrade_suites.passing_tests(suite, needs, copy, log, python="3.11"))
        except environments.SetupError:
            return None


def by_regraft(root, name, old, new):
    command = [Regraft().program, "upgrade", f"{name}=={new}", "--from", old, "--apply"]
    return subprocess.run(command, cwd=root, capture_output=True, text=True)


def by_obelize(root, name, old, new):
    """Its `--apply` needs a test suite, so the pack that it drafts is applied with `fix`."""
    with tempfile.TemporaryDirectory() as folder:
        synth = ["pack", "synth", name, "--from", old, "--to", new, "--used-by", root]
        done = subprocess.run(
            [Obelize().program, *synth], cwd=folder, capture_output=True, text=True
        )
        for pack in Path(folder).rglob("pack.yaml"):
            command = [*Obelize().apply(None), "--pack", pack]
            done = subprocess.run(command, cwd=root, capture_output=True, text=True)
            done.returncode = 0 if done.returncode == 6 else done.returncode  # No tests were given.
    return done


def attempt(name, tool, mirror):
    with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
        root = Path(scratch, "project")
        if case := PROGRAMS.get(name):
            root.mkdir()
            (root / "app.py").write_text(case["program"], "utf-8")
            old, new, outcome = case["old"], case["new"], partial(printed, root)
        else:
            case = PROJECTS[name]
            corpus.throwaway(upgrade_suites.original_of(case, mirror), root)
            old, new = case.requirements.split(), case.pack.partition("==")[2]
            outcome = partial(passing, case, root)
        (root / "requirements.txt").write_text("\n".join(old) + "\n", "utf-8")
        corpus.commit_all(root)
        before = cache.remembered("upgrades-before", cache.digest(case), outcome)
        assert before, f"{name} does not run on its old requirements"

        def is_kept():
            after = outcome()
            return after == before if name in PROGRAMS else set(before) <= set(after or ())

        done = tool(root, *old[0].split("=="), new)
        diff = corpus.git("diff", "-U0", cwd=root).decode()
        if done.returncode == 0 and f"=={new}" in diff:
            verdict = "finished" if is_kept() else "wrong"
        else:
            is_harmed = diff and not is_kept()
            verdict = "wrong" if is_harmed else "held" if done.returncode == 4 else "not done"
    return {"verdict": verdict, "diff": diff, "output": done.stdout + done.stderr}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[*PROGRAMS, *PROJECTS], metavar="NAME")
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--recall", action="store_true", help="show the stored results")
    parser.add_argument("--mirror", type=Path, help="read repositories from DIR/OWNER+NAME")
    options = parser.parse_args()
    tools = [by_regraft, by_obelize][: 2 - options.no_peer]
    totals = {tool: Counter() for tool in tools}
    print("| Entry | Kind | regraft | obelize |\n|---|---|---|---|")
    for name in options.names:
        kind = "structural" if PROGRAMS.get(name, {}).get("structural") else "prose"
        cells = [name, "project" if name in PROJECTS else kind]
        for tool in tools:
            key = f"{name.replace('/', '+')}-{tool.__name__}"
            work = partial(attempt, name, tool, options.mirror)
            refresh = tool is by_regraft and not options.recall
            found = cache.remembered("upgrades", key, work, refresh=refresh)
            totals[tool][cells[1], found["verdict"]] += 1
            cells.append(found["verdict"])
        print(f"| {' | '.join(cells)} |", flush=True)
    for tool, total in totals.items():
        print(tool.__name__, dict(sorted(total.items())))


if __name__ == "__main__":
    main()
