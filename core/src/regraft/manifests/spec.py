"""What a pack says about its two libraries: the `old` and `new` sections of `pack.yaml`."""

from typing import NotRequired

from typing_extensions import TypedDict


class Wrapper(TypedDict):
    """A third-party package whose older releases need the old library themselves."""

    distribution: str
    versions: str
    modules: list[str]


class OldLibrary(TypedDict):
    """The library that a project moves off."""

    distribution: str
    modules: list[str]
    versions: NotRequired[str]  # Which releases are old, where both share one distribution.
    tested: NotRequired[list[str]]  # Oldest first; behaviour fixtures default to the last.
    brings: NotRequired[dict[str, str]]  # Module to distribution, for what only it installed.
    companions: NotRequired[list[str]]  # Distributions that go when it goes.
    wrappers: NotRequired[list[Wrapper]]


class Release(TypedDict):
    """A tested release of the new library, and what it needs."""

    version: str
    python: NotRequired[str]
    requires: NotRequired[list[str]]


class NewLibrary(TypedDict):
    """The library that a project moves to."""

    distribution: str
    releases: NotRequired[list[Release]]  # Oldest first.
