"""The values of the `manifest` hook."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class Dependency(NamedTuple):
    """One place where a project asks for the old library."""

    name: str  # Normalised: lower case, with hyphens.
    specifier: str  # In PEP 440 form whatever the manifest's own syntax; empty for any version.
    extras: tuple[str, ...]
    marker: str
    path: str
    optional: bool  # In an extra or a development group.

    @property
    def exact(self) -> bool:
        """Whether it pins one release."""
        return self.specifier.startswith("==") and not {",", "*"} & set(self.specifier)


class Outcome(NamedTuple):
    """What became of the code that a manifest answers for, and what the pack offers it."""

    migrated: bool  # Some of that code was rewritten.
    old_needed: bool  # Held code or a pinned wrapper still needs the old library.
    distribution: str  # The new library.
    lowest: str | None  # Its lowest tested release.
    newest: str | None  # The newest tested release that suits the project.
    extras: Mapping[str, str | None]  # Old extra to new, for those that changed.


class DependencyChange(NamedTuple):
    """What to ask for in place of a dependency. Its marker and comment stay."""

    distribution: str
    specifier: str = ""
    extras: tuple[str, ...] = ()
    keep_old: bool = False  # Write this after the old requirement, not over it.
    also: tuple[str, ...] = ()  # More requirements to declare, unless the project has them.
