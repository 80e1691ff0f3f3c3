"""A pack with its fixtures, and the order in which they are checked."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from regraft_packtools.diffs import diff
from regraft_packtools.errors import FixtureError
from regraft_packtools.fixtures import Fixture, find_fixtures, key_path
from regraft_packtools.locate import Location, load, shown
from regraft_packtools.tester import checks
from regraft_packtools.tester.coverage import check_coverage
from regraft_packtools.tester.planning import applied, plan_fixture, transcript, unfiltered
from regraft_packtools.tester.rerun import transcripts_elsewhere
from regraft_packtools.tester.results import Failure, Result


class Suite:
    """Loads the pack's code, so it raises `PackError` for a pack that is broken."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self.pack = load(location)
        self.fixtures = find_fixtures(location.folder)
        self._unfiltered = unfiltered(self.pack)

    def check(self, fixtures: Sequence[Fixture], *, update: bool = False) -> list[Result]:
        """Every check that needs no library installed."""
        with ThreadPoolExecutor(1) as pool:
            rerun = pool.submit(transcripts_elsewhere, self.location, fixtures)
            results = [self._check(fixture, update) for fixture in fixtures]
        for result in results:
            if result.transcript is None or any(f.check == "repeatable" for f in result.failures):
                continue
            if error := rerun.exception():
                result.failures.append(Failure("repeatable", "a second process died.", str(error)))
            elif (other := rerun.result().get(str(result.path), "")) != result.transcript:
                message = (
                    "another process plans it differently. "
                    "Look for iteration over a set, or state kept between runs."
                )
                detail = diff(result.transcript.encode(), other.encode(), "here", "there")
                result.failures.append(Failure("repeatable", message, detail))
        return results

    def coverage(self) -> Result:
        failures = check_coverage(self.location, self.pack.spec, self.fixtures)
        return Result("coverage", self.location.spec_path, list(failures))

    def _check(self, fixture: Fixture, update: bool) -> Result:
        result = Result(fixture.name, fixture.path)
        try:
            result.todo = fixture.directives.todo
            if not result.todo:
                self._run_checks(fixture, result, update)
        except (FixtureError, OSError) as error:
            result.failures.append(Failure("fixture", f"{error}."))
        except Exception as error:  # Most likely the pack's own, and its author needs the trace.
            trace = "".join(traceback.format_exception(error)).rstrip()
            result.failures.append(Failure("crash", repr(error), trace))
        return result

    def _run_checks(self, fixture: Fixture, result: Result, update: bool) -> None:
        plan = plan_fixture(self.pack, fixture.before, fixture.directives)
        result.after, result.transcript = applied(fixture.before, plan), transcript(plan)
        result.release = plan.packs[0].release if plan.packs else None
        moved = (finding for finding in plan.findings if not finding.stays)
        result.needs = tuple(sorted({need for finding in moved for need in finding.needs}))
        holds = list(checks.check_holds(fixture, plan))
        result.failures += holds
        # An unexpected hold is most often a slip in the pack, which must not cost it its keys.
        if update and not holds:
            result.updated = _update(fixture, result.after)
        if plan.changes or not holds:
            result.failures += checks.check_keys(fixture, result.after)
        result.failures += checks.check_warnings(self.pack, fixture, plan)
        result.failures += checks.check_output(self.pack, plan)
        result.failures += checks.check_stable(self.pack, fixture, plan)
        result.failures += checks.check_prefilter(self.pack, self._unfiltered, fixture, plan)


def _update(fixture: Fixture, after: dict[str, bytes]) -> str:
    keys = fixture.keys()
    fixture.write_keys(after)
    diffs = []
    for name in {**after, **keys}:
        source = fixture.source(name)
        key = key_path(source)
        old_label = shown(key if name in keys else source)
        new_label = shown(key) + ("" if key.exists() else " (deleted)")
        old = keys.get(name, fixture.before.get(name, b""))
        diffs.append(diff(old, after.get(name, b""), old_label, new_label))
    return "\n".join(filter(None, diffs))
