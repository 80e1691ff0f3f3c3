"""Put what the resolver found into sentences."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from regraft.resolve.baseline import USUAL
from regraft.resolve.choice import Failed
from regraft.resolve.needs import Need
from regraft.resolve.repair import clashing
from regraft.resolve.uv import Machine, Problem, Unsolvable, Uv, one_line


class Clash(NamedTuple):
    needs: list[Need]  # Those of the project that stand in the way.
    message: str
    advice: str


def listed(words: Iterable[object]) -> str:
    *first, last = map(str, words)
    return f"{', '.join(first)} and {last}" if first else last


def pythons(machines: Collection[Machine]) -> str:
    here = sorted({machine for machine in machines if not machine.platform})
    unbroken = len(here) > 2 and here[-1].python[1] - here[0].python[1] == len(here) - 1
    names = [f"{here[0]} to {here[-1]}"] if unbroken else list(map(str, here))
    return "Python " + listed([*names, *sorted({m for m in machines if m.platform})])


def explain(uv: Uv, name: str, machine: Machine, failed: Failed) -> Clash:
    """Why a release of the library `name` can't be had on a machine, and what would free it."""
    candidate, problem = failed.candidate, failed.problem
    library = Need(name, f"=={candidate.version}")
    if problem is None:
        start = candidate.pythons.start
        message = f"The new code needs {name} {candidate.version}, and so Python {start} or later."
        return Clash([], message, f"Move the project to Python {start} or later.")
    needs, failure = clashing(uv, problem, library) or ([], None)
    if failure is None:
        message = f"{library} needs other pins on Python {machine} than on an earlier one."
        return Clash([], message, "Give those pins a `python_version` marker.")
    # For each package, what the project wrote says more than a limit that was added to it.
    ranked = sorted(needs, key=lambda need: (bool(need.specifier), bool(need.path)))
    shown = sorted(map(str, {need.name: need for need in ranked}.values()))
    beside = f" beside {listed(shown)}" if needs else ""
    message = (
        f"{library} can't be installed{beside} on Python {machine}: {premises(failure, own=False)}"
    )
    core = problem._replace(needs=(library, *needs))
    if failed.way_out:
        moves = listed(dict.fromkeys(f"{n.name}=={v}" for n, v in failed.way_out.items()))
        advice = (
            f"It resolves with {moves}. That changes a constraint, or the major version of a "
            "package that the project imports, so make that move first, or use --partial."
        )
    elif cutoff := _cutoff(uv, core):
        message = f"{library} can't be installed{beside}, because exclude-newer is {cutoff}."
        advice = "Move that date forward, or exempt the packages with exclude-newer-package."
    elif later := _later_python(uv, core):
        advice = f"Move the project to Python {later} or later, where it resolves."
    elif needs:
        names = listed(dict.fromkeys(need.name for need in needs))
        advice = f"No release that regraft may choose helps. Replace {names}, or do without."
    else:
        advice = f"Check that the project's package index has {library} and all that it needs."
    return Clash(needs, message, advice)


def premises(failure: Unsolvable, *, own: bool = True) -> str:
    """uv's reasons, without its conclusions and its lists of versions.

    Without `own`, they leave out what the project itself asks for.
    """
    steps = re.split(r"\.(?: \(\d+\))? (?:And b|B)ecause ", failure.reason)
    facts = (
        fact
        for step in steps
        for fact in re.split(r",? we can conclude", step)[0].split(" and ")
        if not re.search(r"only .* available|we know from|^[\w.-]+[<>=!][^ ]*$", fact)
        and (own or not fact.startswith("the project needs"))
    )
    return one_line(", and ".join(dict.fromkeys(facts)), 360).removesuffix(".") + "."


def _cutoff(uv: Uv, core: Problem) -> str | None:
    keys = [key for key in ("exclude-newer", "exclude-newer-package") if key in uv.settings]
    if not keys or isinstance(uv.without(*keys).solve(core), Unsolvable):
        return None
    return str(uv.settings[keys[0]])


def _later_python(uv: Uv, core: Problem) -> Machine | None:
    """The first on which the same requirements resolve, if their pins may rise."""
    library, *others = core.needs
    raised = [n._replace(specifier=f">={n.pinned}") if n.pinned and n.path else n for n in others]
    for python in (python for python in USUAL if python > core.machine.python):
        machine = core.machine._replace(python=python)
        problem = core._replace(needs=(library, *raised), machine=machine)
        if not isinstance(uv.solve(problem), Unsolvable):
            return machine
    return None
