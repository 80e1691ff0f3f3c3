"""Which tests ran which lines: from coverage.py's data file, or from regraft's own recorder."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

from regraft.adapters.doubts import Doubts
from regraft.adapters.protocols import TestId
from regraft.verify.instruments import Events


class _Inventory(Doubts):
    def __init__(self) -> None:
        self._tests: dict[tuple[str, int], set[str]] = {}

    def tests_at(self, file: str, line: int) -> Sequence[TestId]:
        return [TestId(test) for test in sorted(self._tests.get((file, line), ()))]


class CoverageInventory(_Inventory):
    """It says nothing of a file that changed after it was measured."""

    def __init__(self, root: Path, files: Collection[str]) -> None:
        super().__init__()
        self.complete = False  # It has measured each of the files as it is now.
        data_file = root / (os.environ.get("COVERAGE_FILE") or ".coverage")
        if not data_file.is_file():
            self.missing = f"the project has no {data_file.name}"
            return
        from coverage import CoverageException

        # coverage.py writes to a file that it finds incomplete, so it gets a copy.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try:
                self._read(root, files, data_file, shutil.copy(data_file, folder))
            except (CoverageException, OSError, ValueError, TypeError):
                self._tests.clear()
                self.missing = f"{data_file.name} is not a data file that regraft can read"

    def _read(self, root: Path, files: Collection[str], data_file: Path, copy: str) -> None:
        from coverage import CoverageData

        data = CoverageData(copy)
        try:
            data.read()
            measured = {os.path.realpath(root / name): name for name in data.measured_files()}
            for path in files:
                name = measured.get(os.path.realpath(root / path))
                if (root / path).stat().st_mtime_ns > data_file.stat().st_mtime_ns:
                    self.stale = f"{data_file.name} is older than {path}"
                elif name is None:
                    self.stale = f"{data_file.name} did not measure {path}"
                else:
                    for line, contexts in data.contexts_by_lineno(name).items():
                        # pytest-cov adds the phase, as in `test_a|run`.
                        self._tests[path, line] = {c.rpartition("|")[0] or c for c in contexts}
            self.complete = not self.stale
            if self.complete and not any(data.measured_contexts()):
                self.stale = f"{data_file.name} has no contexts, so it names no test"
        finally:
            getattr(data, "close", lambda: None)()


class RecordedInventory(_Inventory):
    """What the recorder saw while the verification commands ran."""

    def __init__(self, runs: Sequence[Events]) -> None:
        super().__init__()
        for hit in (hit for events in runs for hit in events.hits):
            self._tests.setdefault((hit.path, hit.line), set()).add(hit.test)
        if not any(events.started for events in runs):
            self.missing = "the commands started no Python process that regraft could watch"
        elif any(events.displaced for events in runs):
            self.stale = "another tracer, such as coverage.py, took the recorder's place"
