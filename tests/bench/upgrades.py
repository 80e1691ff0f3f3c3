"""`regraft upgrade` and obelize's, on small programs over libraries that have no pack.

python -m tests.bench.upgrades [NAME...] [--no-peer] [--recall]

A program counts as finished if the tool leaves no work, and it then prints on the requirements that
the tool wrote what it printed on the old ones.
"""

import argparse
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from functools import partial
from pathlib import Path

from . import cache, corpus, environments
from .suites import loopback_only
from .tools import Obelize, Regraft

PROGRAMS = tomllib.loads(Path(__file__).with_name("upgrades.toml").read_text("utf-8"))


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


def by_regraft(root, name, old, new):
    command = [Regraft().program, "upgrade", f"{name}=={new}", "--apply"]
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


def attempt(name, tool):
    case = PROGRAMS[name]
    with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
        root = Path(scratch)
        (root / "app.py").write_text(case["program"], "utf-8")
        (root / "requirements.txt").write_text("\n".join(case["old"]) + "\n", "utf-8")
        corpus.commit_all(root)
        before = cache.remembered("upgrades-before", cache.digest(case), lambda: printed(root))
        assert before, f"{name} does not run on its old requirements"
        done = tool(root, *case["old"][0].split("=="), case["new"])
        diff = corpus.git("diff", "-U0", cwd=root).decode()
        if done.returncode == 0 and f"=={case['new']}" in diff:
            verdict = "finished" if printed(root) == before else "wrong"
        else:
            is_harmed = diff and printed(root) != before
            verdict = "wrong" if is_harmed else "held" if done.returncode == 4 else "not done"
    return {"verdict": verdict, "diff": diff, "output": done.stdout + done.stderr}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(PROGRAMS), metavar="NAME")
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--recall", action="store_true", help="show the stored results")
    options = parser.parse_args()
    tools = [by_regraft, by_obelize][: 2 - options.no_peer]
    totals = {tool: Counter() for tool in tools}
    print("| Program | Structural | regraft | obelize |\n|---|---|---|---|")
    for name in options.names:
        cells = [name, "yes" if PROGRAMS[name]["structural"] else "no"]
        for tool in tools:
            key, refresh = f"{name}-{tool.__name__}", tool is by_regraft and not options.recall
            found = cache.remembered("upgrades", key, partial(attempt, name, tool), refresh=refresh)
            totals[tool][cells[1], found["verdict"]] += 1
            cells.append(found["verdict"])
        print(f"| {' | '.join(cells)} |", flush=True)
    for tool, total in totals.items():
        print(tool.__name__, dict(sorted(total.items())))


if __name__ == "__main__":
    main()
