"""The two tools, run as a user would run them."""

import importlib.metadata
import json
import os
import platform
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from . import corpus, environments
from .measure import measure

OBELIZE_PACKS = {
    "gemini": "gemini/google-generativeai-to-google-genai",
    "openai": "openai/openai-0-to-1",
    "pypdf": "py-pdf/pypdf2-to-pypdf",
}
TIME_LIMIT = 300


class Regraft:
    name = "regraft"
    normal_exits = (0, 4)

    def __init__(self, program=None):
        self.program = program or environments.program(Path(sys.prefix), "regraft")

    def describe(self):
        version = importlib.metadata.version("regraft")
        return f"regraft {version} on Python {platform.python_version()}"

    def fix(self, pack, *flags):
        return [self.program, "fix", *(["--pack", pack] if pack else []), *flags]

    def apply(self, pack):
        return self.fix(pack, "--apply", "--json")

    def holds(self, stdout):
        """The codes of the places held for a reason of their own, not because of another."""
        try:
            findings = json.loads(stdout)["findings"]
        except (ValueError, KeyError):
            return []
        held = [f for f in findings if f["status"] in ("needs_review", "unsupported")]
        return sorted({f["reason"] for f in [f for f in held if not f["caused_by"]] or held})


class Obelize:
    name = "obelize"
    normal_exits = (0, 4, 6)  # 6: written, and no test command was given.

    def __init__(self):
        pins = [environments.OBELIZE]
        self.root = environments.environment("obelize", pins, python="3.12", compiled=True)
        self.program = environments.program(self.root, "obelize")

    def describe(self):
        python = environments.run(environments.program(self.root, "python"), "-V")
        return f"{environments.OBELIZE.replace('==', ' ')} on {python}"

    def fix(self, pack, *flags):
        selected = ["--pack", OBELIZE_PACKS[pack]] if pack else []
        return [self.program, "fix", "--non-interactive", *selected, *flags]

    def apply(self, pack):
        return self.fix(pack, "--apply")

    def holds(self, stdout):
        return []


class Attempt(NamedTuple):
    """What one tool did to one project, in a form that JSON can store."""

    exit: int | None
    cpu: float
    crash: str | None
    holds: list[str]
    changes: dict[str, str | None]  # New bytes as Latin-1, or None for a deleted file.
    diff: str
    lines: list[int]  # Of Python: added and removed.
    output: str


def attempt(tool, pack, original, time_limit):
    with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
        root = corpus.throwaway(original, Path(scratch, "project"))
        return apply_in(tool, pack, root, time_limit)


def apply_in(tool, pack, root, time_limit=TIME_LIMIT):
    run = measure(tool.apply(pack), root, timeout=time_limit)
    paths = ["--", ".", ":!.regraft", ":!.obelize"]
    listed = corpus.git("ls-files", "-z", "--modified", "--others", *paths, cwd=root)
    changes = {}
    for name in sorted({os.fsdecode(name) for name in listed.split(b"\0") if name}):
        path = root / name
        changes[name] = path.read_bytes().decode("latin-1") if path.is_file() else None
    if written := [name for name, text in changes.items() if text is not None]:
        # Or the diff would leave out a new module of helpers.
        corpus.git("--literal-pathspecs", "add", "-N", "--force", "--", *written, cwd=root)
    diff = corpus.git("diff", "--text", *paths, cwd=root).decode("latin-1")
    lines = corpus.python_lines(cwd=root)
    crash = None
    if run.exit not in tool.normal_exits or "Traceback (most recent call last)" in run.stderr:
        last = (run.stderr.strip() or run.stdout.strip() or "no output").splitlines()[-1]
        crash = last if run.exit is None else f"exit {run.exit}: {last[:200]}"
    holds = tool.holds(run.stdout)
    return Attempt(run.exit, run.cpu, crash, holds, changes, diff, lines, run.stdout + run.stderr)
