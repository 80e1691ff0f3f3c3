"""The result of each test, from the JUnit files that a command wrote."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

from regraft.verify.verdict import TestResult

MOST_BYTES = 64 << 20


def report_files(folder: Path, command: str) -> dict[Path, int]:
    """The XML files where a test report may be, each with the time it was written."""
    named = re.findall(r"""["']([^"']+\.xml)["']|([^\s="']+\.xml)""", command)
    candidates = [folder / (quoted or bare) for quoted, bare in named]
    found = {}
    for file in (*candidates, *folder.glob("*.xml"), *folder.glob("*/*.xml")):
        with suppress(OSError, ValueError):
            if file.is_file() and file.stat().st_size < MOST_BYTES:
                found[file] = file.stat().st_mtime_ns
    return found


def read_results(files: Iterable[Path]) -> dict[str, TestResult] | None:
    results: dict[str, TestResult] = {}
    runs: Counter[str] = Counter()
    for file in files:
        try:
            cases = list(ElementTree.parse(file).iter("testcase"))
        except (OSError, ValueError, LookupError, ElementTree.ParseError):
            continue
        found: dict[str, TestResult] = {}
        for case in cases:
            name = "::".join(filter(None, (case.get("classname"), case.get("name"))))
            marks = {child.tag for child in case}
            if marks & {"failure", "error"}:
                found[name] = "failed"
            else:
                found.setdefault(name, "skipped" if "skipped" in marks else "passed")
        for name, result in found.items():  # One run's failure must not stand in for another's.
            runs[name] += 1
            results[name if runs[name] == 1 else f"{name} (run {runs[name]})"] = result
    return results or None
