"""Decide what a command's two runs say about the migration."""

from __future__ import annotations

import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from regraft.manifests.declaration import normalise
from regraft.manifests.versions import version_range
from regraft.verify.commands import CommandResult
from regraft.verify.libraries import new_modules, new_requirement
from regraft.verify.processes import NOT_STARTED
from regraft.verify.verdict import Attempt, Ruling

if TYPE_CHECKING:
    from regraft.packs.schema import PackSpec

NO_TESTS_RAN = 5  # From pytest.
_IMPORT_FAILURE = re.compile(
    r"No module named '(?P<module>[\w.]+)'"
    r"|cannot import name '(?P<name>\w+)' from '(?P<package>[\w.]+)'"
    r"|module '(?P<owner>[\w.]+)' has no attribute"
)


def judge(before: Attempt | None, after: CommandResult) -> tuple[Ruling, list[str]]:
    """The ruling, and the tests that newly fail. `before` may be None if `after` passed."""
    if after.exit is None:
        return Ruling("inconclusive", "timed_out", "It timed out, and was ended."), []
    if after.exit in NOT_STARTED:
        return Ruling("inconclusive", "not_started", "It could not be started."), []
    if before is None:
        return Ruling("passed", "commands_passed", "It passes."), []
    broken = _new_failures(before, after)
    if broken:
        count = "1 test that passed" if len(broken) == 1 else f"{len(broken):,} tests that passed"
        message = f"{count} before the migration no longer {'does' if len(broken) == 1 else 'do'}."
        return Ruling("failed", "new_failure", message), broken
    if before["exit"] == 0:
        if after.exit == 0:
            return Ruling("passed", "commands_passed", "It passes, as it did before."), []
        message = f"It passed before the migration, and now exits with {after.exit}."
        named = re.findall(r"(?m)^(?:FAIL|ERROR): (\w+ \([\w.]+\))", after.log)  # From unittest.
        failing = [test for test, result in (after.tests or {}).items() if result == "failed"]
        return Ruling("failed", "new_failure", message), failing or named
    if before["exit"] is None:
        return Ruling("inconclusive", "timed_out", "It timed out before the migration."), []
    results = list((before["tests"] or {}).values())
    if "passed" in results and "failed" in results and after.tests:
        message = f"No test newly fails; {results.count('failed'):,} already failed before."
        return Ruling("passed", "no_new_failure", message), []
    now = "It passes now, but there" if after.exit == 0 else "There"
    message = f"It already failed before the migration. {now} is nothing to compare with."
    return Ruling("inconclusive", "already_failing", message), []


def _new_failures(before: Attempt, after: CommandResult) -> list[str]:
    if not before["tests"] or not after.tests:
        return []
    passed = [test for test, result in before["tests"].items() if result == "passed"]
    stopped = {test for test, result in after.tests.items() if result != "passed"}
    # A module that no longer imports, or skips itself, is reported in place of its tests.
    modules = tuple(name + end for name in stopped - before["tests"].keys() for end in ":.")
    broken = [test for test in passed if test in stopped or test.startswith(modules)]
    if broken or after.exit == 0 or before["exit"] == 0:
        return broken
    return [test for test in passed if test not in after.tests]


def missing_libraries(after: CommandResult, specs: Sequence[PackSpec]) -> tuple[str, str] | None:
    """If the command failed for want of new libraries: their names, and how to install them."""
    failed = {
        match["module"] or match["owner"] or f"{match['package']}.{match['name']}"
        for match in _IMPORT_FAILURE.finditer(after.log)
    }
    only_skips = after.exit in (0, NO_TESTS_RAN) and "skipped" in (after.tests or {}).values()
    python, missing = "", []
    for spec in (spec for spec in specs if "new" in spec):
        name = normalise(spec["new"]["distribution"])
        floor = version_range(new_requirement(spec)[0].removeprefix(spec["new"]["distribution"]))
        versions = {exe: found.get(name, "") for exe, found in after.events.versions.items()}
        if any(version and floor.admits(version) for version in versions.values()):
            continue
        modules = new_modules(spec)
        if (only_skips and versions) or any(
            f"{a}.".startswith(f"{b}.") or b.startswith(f"{a}.") for a in failed for b in modules
        ):
            missing += new_requirement(spec)
            python = next(reversed(versions), python)
    if not missing:
        return None
    has_pip = not python or any(Path(python).parent.glob("pip*"))
    tool = [python or "python", "-m", "pip", "install"]
    if not has_pip:
        tool = ["uv", "pip", "install", "--python", python]
    return " and ".join(missing), shlex.join([*tool, *missing])
