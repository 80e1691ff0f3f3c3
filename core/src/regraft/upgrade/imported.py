"""A release whose names are confirmed by importing it, in a process of its own."""

from __future__ import annotations

import json
import math
import os
import subprocess
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from regraft.releases.entries import Entry, Function, Parameter, owner_of
from regraft.releases.release import Release, files_under
from regraft.upgrade.errors import CannotDraft

TIME_LIMIT = 120  # Seconds for one import.
_PROBE = Path(__file__).with_name("_probe.py")
_VARIABLES = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH")  # The library sees none of the user's keys.


class Imported(Release):
    """Where an import fails for a reason of its own, the source answers. Close it after use."""

    is_complete = True

    def __init__(self, label: str, site: Path, roots: Iterable[str], python: str) -> None:
        super().__init__(label, files_under(site), lambda path: (site / path).read_bytes(), roots)
        self.site = site
        self._command = [python, "-I", "-S", str(_PROBE), str(site)]
        self._home = site.with_name(f"{site.name}-home")
        self._process: subprocess.Popen[bytes] | None = None
        self._answers: dict[tuple[str, str], dict[str, Any]] = {}
        self._fatal: set[str] = set()
        self._deadline = math.inf

    def failure(self) -> str:
        """Why none of the top modules can be imported, or an empty text."""
        failures = [self._ask("names", root).get("failed", "") for root in self.roots]
        return str(failures[0]) if failures and all(failures) else ""

    def find(self, name: str) -> Entry | None:
        answer = self._ask("describe", name)
        if "failed" in answer:
            return super().find(name)
        if "missing" in answer:
            return super().find(name) if self._is_set_on_objects(name) else None
        found = answer["found"]
        given = found["parameters"]
        if given and given[-1][1] == "**" and found["kind"] == "function":
            written = super().find(name)  # A decorator's `**` takes only the decorator's keywords.
            if written and written.parameters and written.parameters[-1].passed != "**":
                given = given[:-1]
        return Entry(
            **found
            | {"parameters": None if given is None else tuple(Parameter(*p) for p in given)}
            | {"home": found["home"] or getattr(self.trace(name), "home", name), "imported": True}
        )

    def refusal(self, name: str) -> str:
        return str(self._ask("describe", name).get("missing", ""))

    def names(self, module: str) -> list[str]:
        found = self._ask("names", module) if self.has_module(module) else {}
        self.unconfirmed.update([module] if "failed" in found else [])
        listed = {*super().names(module), *found.get("found", ())}
        return sorted(name for name in listed if name.isidentifier())

    def members(self, cls: str) -> dict[str, str]:
        return self._ask("members", cls).get("found") or super().members(cls)

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError):
                process.communicate()

    def _is_set_on_objects(self, name: str) -> bool:
        """A class does not have what only its objects get."""
        found = None if self.has_module(owner_of(name)) else self.trace(name)
        return bool(found and found.is_member and not isinstance(found.node, Function))

    def _ask(self, question: str, name: str) -> dict[str, Any]:
        if any(f"{name}.".startswith(f"{module}.") for module in self._fatal):
            return {"failed": "importing it ends the process, or takes too long"}
        if (question, name) not in self._answers:
            if not (line := self._exchange(json.dumps([question, name]))):
                self.close()
                self._fatal.add(name)
                return self._ask(question, name)
            self._answers[question, name] = json.loads(line)
        return self._answers[question, name]

    def _exchange(self, question: str) -> bytes:
        if (process := self._process) is None:
            process = self._process = self._start()
            threading.Thread(target=self._watch, args=[process], daemon=True).start()
        assert process.stdin is not None and process.stdout is not None
        self._deadline = time.monotonic() + TIME_LIMIT
        try:
            process.stdin.write(f"{question}\n".encode())
            process.stdin.flush()
            return process.stdout.readline()
        except OSError:
            return b""
        finally:
            self._deadline = math.inf

    def _watch(self, process: subprocess.Popen[bytes]) -> None:
        while self._process is process:
            if time.monotonic() > self._deadline:
                process.kill()
            time.sleep(0.2)

    def _start(self) -> subprocess.Popen[bytes]:
        self._home.mkdir(exist_ok=True)
        variables = {name: os.environ[name] for name in _VARIABLES if name in os.environ}
        variables |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(self._home))
        try:
            return subprocess.Popen(
                self._command,
                cwd=self._home,
                env=variables,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            raise CannotDraft(f"{self._command[0]} cannot be started: {error.strerror}") from None
