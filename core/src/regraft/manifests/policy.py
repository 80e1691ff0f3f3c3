"""The answer to the `manifest` hook for a pack that has none of its own."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from regraft.manifests.declaration import normalise, parse_requirement
from regraft.manifests.types import Dependency, DependencyChange, Outcome
from regraft.manifests.versions import at_least, version_range

if TYPE_CHECKING:
    from regraft.manifests.spec import OldLibrary


def default_change(dependency: Dependency, outcome: Outcome) -> DependencyChange:
    """An exact pin stays exact; anything else becomes a lower bound."""
    if dependency.exact and outcome.newest:
        specifier = f"=={outcome.newest}"
    else:
        same = normalise(outcome.distribution) == dependency.name
        specifier = at_least(outcome.lowest, dependency.specifier if same else "")
    renamed = (outcome.extras.get(extra.lower(), extra) for extra in dependency.extras)
    extras = tuple(dict.fromkeys(extra for extra in renamed if extra))
    return DependencyChange(outcome.distribution, specifier, extras, keep_old=outcome.old_needed)


def widened(
    dependency: Dependency, outcome: Outcome, floors: Sequence[str], below: str | None
) -> DependencyChange:
    """For code that runs on old and new releases alike: only what shuts the new ones out goes.

    `floors` are the lower bounds that some edits need, and `below` a cap on the new releases.
    """
    if dependency.exact and not outcome.old_needed:
        return default_change(dependency, outcome)
    clauses = list(filter(None, dependency.specifier.split(",")))
    if not outcome.old_needed:
        clauses = [re.sub(r"^[=~]=(.*?)(\.\*)?$", r">=\1", c) for c in clauses if c[0] != "<"]
        clauses += [f"<{below}"] if below else []
    floor = max(floors, key=lambda clause: version_range(clause).low, default="")
    if not version_range(",".join(clauses)).within(version_range(floor)):
        caps = [clause for clause in clauses if clause.startswith(("<", "!="))]
        caps = [cap for cap in caps if version_range(cap).overlaps(version_range(floor))]
        clauses = [floor, *(caps or [f"<{outcome.lowest}"] * outcome.old_needed)]
    specifier = ",".join(clauses)
    return DependencyChange(outcome.distribution, specifier, dependency.extras, outcome.old_needed)


def is_beyond(requirement: str, old: OldLibrary) -> bool:
    """Whether it asks for a release of the library that is not an old one."""
    found = parse_requirement(requirement)
    if found is None or found.name != normalise(old["distribution"]):
        return False
    return not found.range.overlaps(version_range(old.get("versions", "")))
