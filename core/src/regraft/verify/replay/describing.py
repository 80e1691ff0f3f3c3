"""Ask the packs what written files mean, in a process that has their libraries."""

from __future__ import annotations

import base64
import json
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from regraft.verify import processes
from regraft.verify.errors import CannotRun
from regraft.verify.instruments import CHILD_FOLDER


class Describer(ExitStack):
    """`launch` gives the interpreter and its variables. It is called for the first file."""

    def __init__(
        self,
        scripts: Sequence[Path],
        folder: Path,
        launch: Callable[[], tuple[Path, Mapping[str, str]]],
    ) -> None:
        super().__init__()
        self._scripts = scripts
        self._folder = folder
        self._launch = launch
        self._known: dict[str, list[Any]] = {}

    def __call__(
        self, name: str, versions: Sequence[bytes], notes: dict[str, list[str]]
    ) -> list[Any]:
        """What each version means, according to the first pack that understands them all."""
        answers = [self._ask(name, data, notes) if self._scripts else [] for data in versions]
        understood = (list(found) for found in zip(*answers, strict=True) if None not in found)
        return next(understood, [None] * len(versions))

    def _ask(self, name: str, data: bytes, notes: dict[str, list[str]]) -> list[Any]:
        question = json.dumps([name, base64.b64encode(data).decode(), notes]).encode()
        key = sha256(question).hexdigest()
        if key not in self._known:
            process = self._process
            assert process.stdin and process.stdout
            with suppress(BrokenPipeError):
                process.stdin.write(question + b"\n")
                process.stdin.flush()
            if not (answer := process.stdout.readline()):
                said = self._errors.read_text(encoding="utf-8", errors="replace").strip()[-1000:]
                raise CannotRun(f"{', '.join(map(str, self._scripts))} failed:\n{said}")
            self._known[key] = json.loads(answer)
        return self._known[key]

    @cached_property
    def _process(self) -> subprocess.Popen[bytes]:
        python, variables = self._launch()
        command = [str(part) for part in (python, CHILD_FOLDER / "_regraft_describe.py")]
        command += map(str, self._scripts)
        self._errors = self._folder / f"describer-{id(self)}"
        with self._errors.open("wb") as errors:
            pipe = subprocess.PIPE
            process = processes.start(command, self._folder, variables, pipe, errors, pipe)
        self.enter_context(suppress(BrokenPipeError))
        self.enter_context(process)
        self.callback(processes.end_group, process.pid)
        return process
