"""Where a project's requirements could be installed before anything was changed."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from packaging.version import Version

from regraft.manifests.versions import Range, python_minors
from regraft.resolve.needs import Need
from regraft.resolve.uv import Machine, Problem, Unsolvable, Uv, Versions

Minor = tuple[int, int]

OLDEST: Minor = (3, 7)  # uv resolves for no older one.
# What is tried for a project that names no Python, and where an open range is taken to end.
USUAL: list[Minor] = [(3, minor) for minor in range(8, 15)]
_MOST_UNREAD = 40


class Baseline(NamedTuple):
    """A machine on which the requirements resolved, and what they resolved to."""

    problem: Problem
    versions: Versions


def minors(stated: Range) -> list[Minor]:
    known = [minor for minor in python_minors(stated) if minor >= OLDEST]
    return [minor for minor in known if minor <= USUAL[-1]] or known[:1]


def baselines(
    uv: Uv, needs: tuple[Need, ...], stated: Sequence[Range], locked: Versions, likely: Versions
) -> list[Baseline] | Unsolvable:
    """One for each Python of the project, oldest first, then for platforms that markers name.

    The versions that are `locked`, and else the `likely` ones, are taken where they fit.
    """
    ranges = [found for found in map(minors, stated) if found]
    pythons = sorted({minor for found in ranges for minor in found}) or USUAL
    start = Problem(needs, Machine(pythons[-1]), preferred=tuple(sorted((likely | locked).items())))
    problems = [start._replace(machine=Machine(python)) for python in pythons]
    found = _with_fewest_builds(uv, problems, named={found[0] for found in ranges})
    if isinstance(found, Unsolvable) and not ranges:
        last = _with_fewest_builds(uv, [start._replace(machine=Machine(OLDEST))], ())
        found = found if isinstance(last, Unsolvable) else last
    if isinstance(found, Unsolvable):
        return found
    if not ranges:  # A lock's versions are pins too, and speak for the Pythons that can have them.
        moved = [sum(locked.get(k, v) != v for k, v in b.versions.items()) for b in found]
        found = [baseline for baseline, n in zip(found, moved, strict=True) if n == min(moved)]
    here = found[0].problem.machine
    for machine in here.elsewhere():
        if any(machine.takes(need.marker) and not here.takes(need.marker) for need in needs):
            other = _with_fewest_builds(uv, [start._replace(machine=machine)], ())
            found += [] if isinstance(other, Unsolvable) else other
    return found


def with_final_release(found: list[Baseline], name: str) -> list[Baseline]:
    """Leave out a Python that gets only an early preview of a library, which no code is for."""
    return [b for b in found if not Version(b.versions.get(name, "0")).is_prerelease] or found


def _with_fewest_builds(
    uv: Uv, problems: list[Problem], named: Collection[Minor]
) -> list[Baseline] | Unsolvable:
    """Set aside one package without wheels at a time, until some Python resolves.

    A pin with wheels for 3.9 and none for 3.13 is evidence against 3.13. So the Pythons that get
    there first are the project's, along with those that it names.
    """
    solved: list[Baseline] = []
    failures: list[Unsolvable] = []
    while problems:
        retries = []
        for problem, answer in zip(problems, uv.solve_all(problems), strict=True):
            if not isinstance(answer, Unsolvable):
                solved.append(Baseline(problem, answer))
            elif unread := _unread(problem, answer):
                retries.append(problem._replace(unread=problem.unread | {unread}))
            else:
                failures.append(answer)
        problems = [p for p in retries if not solved or p.machine.python in named]
    if solved:
        return sorted(solved, key=lambda baseline: baseline.problem.machine)
    # That one Python is too old or too new says least about what is wrong.
    return min(failures, key=lambda failure: "python" in failure.names)


def _unread(problem: Problem, failure: Unsolvable) -> Need | None:
    name = failure.wheelless
    if name is None or len(problem.unread) >= _MOST_UNREAD:
        return None
    pins = (n for n in problem.needs if n.name == name and problem.machine.takes(n.marker))
    unread = Need(name, next((pin.specifier for pin in pins if pin.pinned), ""))
    return None if unread in problem.unread else unread
