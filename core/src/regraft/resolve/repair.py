"""Find the least change of other pins that lets a new requirement be installed beside them."""

from __future__ import annotations

from collections.abc import Collection

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from regraft.resolve.needs import Need
from regraft.resolve.uv import Problem, Unsolvable, Uv, Versions


def admits(need: Need, version: str) -> bool:
    return SpecifierSet(need.specifier).contains(version, prereleases=True)


def broken(problem: Problem, versions: Versions) -> list[Need]:
    """The requirements that have to move for these versions."""
    overridden = {need.name for need in problem.needs if need.role == "override"}
    return [
        need
        for need in problem.needs
        if need.path
        and need.name in versions.keys() - overridden
        and problem.machine.takes(need.marker)
        and not admits(need, versions[need.name])
    ]


def repair(uv: Uv, problem: Problem, library: Need) -> Versions | Unsolvable:
    """`problem.preferred` says where each package stands, and `library` is what must fit in.

    Every pin is turned into a lower bound, and uv is asked for the lowest versions that fit.
    """
    failure = uv.solve(problem)
    if not isinstance(failure, Unsolvable):
        return failure
    freed = _lower_bounds(problem, library)
    answer = uv.solve(_freeing(problem, freed)) if freed else failure
    while isinstance(answer, Unsolvable):
        lowered = _capped_by(uv, problem, library, freed, answer.names)
        if not lowered:
            return answer
        freed |= lowered
        answer = uv.solve(_freeing(problem, freed))
    # uv settles one package after another, so an early choice can move more than it must.
    for name in sorted({need.name for need in broken(problem, answer)}):
        if len(moved := broken(problem, answer)) > 1:
            rest = {other: bound for other, bound in freed.items() if other != name}
            other = uv.solve(_freeing(problem, rest))
            if not isinstance(other, Unsolvable) and len(broken(problem, other)) < len(moved):
                answer, freed = other, rest
    return answer


def risen(versions: Versions, locked: Versions) -> list[str]:
    return [n for n in locked if n in versions and Version(versions[n]) > Version(locked[n])]


def nearest_to_lock(
    uv: Uv, problem: Problem, versions: Versions, locked: Versions, library: Need
) -> Versions:
    """The same solution, but a locked package that has to rise does not jump to its newest."""
    rising = [name for name in risen(versions, locked) if name != library.name]
    if not rising:
        return versions
    moved = {need.name: f"=={versions[need.name]}" for need in broken(problem, versions)}
    others = tuple(sorted(entry for entry in versions.items() if entry[0] not in rising))
    lowest = _freeing(problem, moved).adding(Need(name, f">={locked[name]}") for name in rising)
    answer = uv.solve(lowest._replace(preferred=others))
    return versions if isinstance(answer, Unsolvable) else answer


def _lower_bounds(problem: Problem, library: Need) -> dict[str, str]:
    """For each package that is kept from rising and could be freed, where it stands."""
    now, bounds = dict(problem.preferred), {}
    for need in problem.needs:
        capped = need.specifier and not admits(need, "9" * 20)
        if need.path and capped and need.name != library.name and need.name in now:
            version = need.pinned or now[need.name]
            if "+" not in version and problem.machine.takes(need.marker):
                bounds[need.name] = f">={version}"
    return bounds


def _freeing(problem: Problem, freed: dict[str, str]) -> Problem:
    """Only a direct requirement gets its lowest version, so a freed constraint becomes one."""
    needs = tuple(
        need._replace(specifier=freed[need.name], role="install")
        if need.path and need.name in freed and problem.machine.takes(need.marker)
        else need
        for need in problem.needs
    )
    return problem._replace(needs=needs, lowest=True)


def _capped_by(
    uv: Uv, problem: Problem, library: Need, freed: dict[str, str], suspects: Collection[str]
) -> dict[str, str]:
    """The pins that are too new for the library itself, each at the newest version it takes."""
    lowered = {}
    for name, bound in freed.items():
        if name not in suspects or not bound.startswith(">="):
            continue
        alone = problem._replace(needs=(library,), preferred=())
        if isinstance(uv.solve(alone.adding([Need(name, bound)])), Unsolvable):
            below = uv.solve(alone.adding([Need(name, f"<{bound[2:]}")]))
            if not isinstance(below, Unsolvable):
                lowered[name] = f"=={below[name]}"
    return lowered


def clashing(uv: Uv, problem: Problem, library: Need) -> tuple[list[Need], Unsolvable] | None:
    """The fewest requirements that can't be installed beside the library, and uv's reason.

    A pin that could simply rise is no cause, so each is tried as a lower bound.
    """
    freed = _freeing(problem, _lower_bounds(problem, library))
    tried = freed if isinstance(uv.solve(freed), Unsolvable) else problem
    failure = uv.solve(tried)
    if not isinstance(failure, Unsolvable):
        return None

    def only(names: Collection[str]) -> Problem:
        kept = (n for n in tried.needs if n.name in names or n.role != "install")
        return tried._replace(needs=(library, *kept))

    named = [n for n in problem.needs if n.name in failure.names and n.name != library.name]
    suspects = {need.name for need in named if need.role == "install"}
    for name in sorted(suspects):
        if isinstance(answer := uv.solve(only(suspects - {name})), Unsolvable):
            suspects, failure = suspects - {name}, answer
    limits = {need.name for need in named if need.role == "constraint"} & failure.names
    causes = [need for need in named if need.name in suspects | limits]
    return [need for need in causes if problem.machine.takes(need.marker)], failure
