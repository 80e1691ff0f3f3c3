"""Time several commands in turn, so that a drift in the machine's speed falls on all of them."""

import re
import sys
import tempfile
from pathlib import Path

from . import cache, corpus, environments, targets, workloads
from .measure import measure, tool_environment

# Only the parser is on the clock: the one-file run has paid for starting Python.
PARSE = """
import ast, pathlib, time
spent = 0.0
for path in pathlib.Path().rglob("*.py"):
    if path.is_file():
        data = path.read_bytes()
        start = time.process_time()
        try:
            ast.parse(data)
        except (SyntaxError, ValueError, RecursionError):
            pass
        spent += time.process_time() - start
print(spent)
"""


class Failed(environments.SetupError):
    """A run broke off, passed its time limit or skipped its work."""


def in_turn(jobs, rounds, *, may_fail=(), warm_up=True):
    """Each job's median figures. A job of `may_fail` is unfinished once it fails, and sits out."""
    runs, failed = {key: [] for key in jobs}, set()
    for _ in range(rounds + warm_up):
        for key in [key for key in jobs if key not in failed]:
            try:
                runs[key].append(jobs[key]())
            except Failed as error:
                if key not in may_fail:
                    raise
                print(f"speed: {error}", file=sys.stderr)
                failed.add(key)
    return {
        key: targets.UNFINISHED if key in failed else targets.median(found[-rounds:])
        for key, found in runs.items()
    }


def dry_fix(regraft, root, pack=None, *, limit, edits=0, exits=(0, 4), empty_cache=False, path=""):
    """`path` is a folder with one more pack."""
    with tempfile.TemporaryDirectory() as empty:
        # Two builds can share a version number, so each has a cache of its own.
        home = cache.folder("tools", cache.digest(str(regraft.program)))
        variables = tool_environment(empty if empty_cache else home)
        if path := workloads.renames_pack() if pack == "renames" else path:
            variables["PYTHONPATH"] = str(path)
        run = checked(regraft.fix(pack), root, exits, variables, limit)
    found = len(re.findall(r"(?m)^\+\+\+ .*\.py$", run.stdout))
    if found < edits:
        raise Failed(f"regraft edited {found} of {edits} files in {root}")
    return run


def peer_fix(obelize, root):
    # Even a dry run of obelize writes a folder into the project.
    with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
        copy = corpus.throwaway(root, Path(scratch, "project"))
        return checked(obelize.fix(None), copy, obelize.normal_exits)


def ruff_check(root):
    home = environments.environment("ruff", [environments.RUFF])
    command = [environments.program(home, "ruff"), "check", "--no-cache", "--isolated"]
    return checked(command, root, (0, 1))


def parse_once(root):
    run = checked([sys.executable, "-I", "-S", "-W", "ignore", "-c", PARSE], root, (0,))
    return run._replace(cpu=float(run.stdout))


def checked(command, root, exits, env=None, timeout=3600):
    run = measure(command, root, env=env, timeout=timeout)
    if run.exit not in exits:
        how = f"took over {timeout} s" if run.exit is None else f"exited {run.exit}"
        raise Failed(f"{Path(command[0]).name} {how}\nin {root}\n{run.stderr[-1500:]}")
    return run
