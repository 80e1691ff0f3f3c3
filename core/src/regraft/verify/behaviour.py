"""Run a small program on a pack's old library, and its migration on the new one."""

from __future__ import annotations

import base64
import hashlib
import json
import os
import re
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from regraft.api.standin import Side
from regraft.packs.cache import cache_folder
from regraft.verify.environments import Environment, make_environment
from regraft.verify.instruments import Raised
from regraft.verify.libraries import load_standin, new_requirement, old_requirement
from regraft.verify.replay.compare import Describe, Difference, compare
from regraft.verify.replay.observation import Observation
from regraft.verify.replay.server import Condition
from regraft.verify.replay.stage import Program, Stage

if TYPE_CHECKING:
    from regraft.packs.schema import PackSpec

FORMAT = 1
_CONCURRENT = re.compile(rb"\b(gather|create_task|as_completed|Thread|\w*Pool\w*)\b")


class Comparison(NamedTuple):
    old: Observation
    new: Observation
    differences: list[Difference]


class BehaviourRunner(ExitStack):
    """Compares programs for one pack, one at a time. Use it in a `with` block.

    Its methods raise `CannotRun` if an environment can't be made or the stand-in is broken.
    """

    def __init__(self, spec: PackSpec, folder: Path) -> None:
        super().__init__()
        self._spec = spec
        self._folder = folder
        self._behaviour = spec.get("behaviour", {})
        self._standin = load_standin(spec, folder)
        self._keys = self._behaviour.get("key_variables", [])
        self._stage = self.enter_context(Stage([self._standin], self._keys))
        self._lock = threading.Lock()
        self._describers: dict[Environment, Describe] = {}

    def old_environment(self, version: str | None = None) -> Environment:
        return self._environment("old", old_requirement(self._spec, version))

    def new_environment(self, version: str | None = None, needs: Sequence[str] = ()) -> Environment:
        return self._environment("new", [*new_requirement(self._spec, version), *needs])

    def _environment(self, side: Side, wanted: Sequence[str]) -> Environment:
        own = self._behaviour.get(side, {})
        extra = [*self._behaviour.get("requirements", []), *own.get("requirements", [])]
        return make_environment([*wanted, *extra], own.get("python"))

    def compare(
        self,
        before: Mapping[str, bytes],
        after: Mapping[str, bytes],
        *,
        script: str = "app.py",
        variables: Mapping[str, str | None] | None = None,
        old_version: str | None = None,
        new_version: str | None = None,
        needs: Sequence[str] = (),
        fault: Condition | None = None,
        timeout: float = 60,
    ) -> Comparison:
        """Run `script` among the files `before` on the old library, and `after` on the new."""
        environment = self.old_environment(old_version)
        first = Program("old", environment, before, [script], variables or {}, timeout)
        environment = self.new_environment(new_version, needs)
        second = first._replace(side="new", environment=environment, files=after)
        entry = cache_folder() / "results" / self._key(first, before, fault)
        with self._lock:
            if environment not in self._describers:
                self._describers[environment] = self._stage.describer(lambda: environment)
            describe = self._describers[environment]
            new = self._stage.run(second, fault)
            old = _load(entry)
            # Only agreement is trusted to the cache, so that one bad run cannot fail later ones.
            if old is None or (differences := compare(old, new, describe)):
                old = self._stage.run(first, fault)
                differences = compare(old, new, describe)
                _store(entry, old)
        if any(_CONCURRENT.search(source) for source in before.values()):
            differences = [found for found in differences if found.aspect != "order"]
        return Comparison(old, new, differences)

    def _key(self, program: Program, files: Mapping[str, bytes], fault: Condition | None) -> str:
        inputs = [
            FORMAT,
            sys.version,
            self._machinery,
            self._keys,
            program.environment.installed(),
            {path: hashlib.sha256(data).hexdigest() for path, data in files.items()},
            program.command,
            dict(program.variables),
            fault,
        ]
        return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()

    @cached_property
    def _machinery(self) -> str:
        """A digest of the runner, and of all in the pack that its stand-in might use."""
        digest = hashlib.sha256(self._standin.__qualname__.encode())
        files = [
            *Path(__file__).parent.rglob("*.py"),
            *(self._folder.rglob("*") if "standin" in self._behaviour else ()),
        ]
        for file in sorted(files):
            data = self._folder / "fixtures" in file.parents or "__pycache__" in file.parts
            if file.is_file() and not data:
                digest.update(file.read_bytes())
        return digest.hexdigest()


def _load(entry: Path) -> Observation | None:
    try:
        stored = json.loads(entry.read_bytes())
        files = {
            path: None if text is None else base64.b64decode(text)
            for path, text in stored["files"].items()
        }
        died = stored["died"] and Raised(*stored["died"])
        return Observation(**{**stored["run"], "files": files, "died": died})
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _store(entry: Path, run: Observation) -> None:
    if run.exit is None:
        return
    kept = ("exit", "stdout", "stderr", "requests", "refused", "notes")
    files = {
        path: None if data is None else base64.b64encode(data).decode()
        for path, data in run.files.items()
    }
    stored = {"format": FORMAT, "run": {name: getattr(run, name) for name in kept}, "files": files}
    stored["died"] = run.died
    draft = entry.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    with suppress(OSError):  # A cache that can't be written only costs time.
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(stored), encoding="utf-8")
        draft.replace(entry)
