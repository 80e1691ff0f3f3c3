"""The answer to the `manifest` hook for a pack that has none of its own."""

from __future__ import annotations

from regraft.manifests.declaration import normalise
from regraft.manifests.types import Dependency, DependencyChange, Outcome
from regraft.manifests.versions import at_least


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
