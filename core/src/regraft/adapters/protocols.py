"""The four kinds of evidence adapter. An empty answer means "none" only from a trusted one."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NewType, Protocol, runtime_checkable

if TYPE_CHECKING:
    from regraft.adapters.confidence import AdapterConfidence

TestId = NewType("TestId", str)


@dataclass(frozen=True, order=True, slots=True)
class Occurrence:
    """A position in a project file. Lines and columns (characters) count from 1."""

    file: str
    line: int
    col: int


@runtime_checkable
class DepGraphAdapter(Protocol):
    def dependents(self, distribution: str) -> Mapping[str, str]:
        """The other packages that require it, each with its specifier, which may be empty."""

    def confidence(self) -> AdapterConfidence: ...


@runtime_checkable
class ImportGraphAdapter(Protocol):
    def importers(self, files: Collection[str]) -> Sequence[str]:
        """The other files that import one of these, directly or not."""

    def tests(self, files: Collection[str]) -> Sequence[str]:
        """The test files among these and their importers."""

    def confidence(self) -> AdapterConfidence: ...


@runtime_checkable
class ScipAdapter(Protocol):
    def references(self, module: str) -> Mapping[Occurrence, str]:
        """Each use of something defined in this module or below it, with its dotted name.

        The name of a function or a method ends in `()`.
        """

    def confidence(self) -> AdapterConfidence: ...


@runtime_checkable
class TestInventoryAdapter(Protocol):
    def tests_at(self, file: str, line: int) -> Sequence[TestId]:
        """The tests that ran this line. An empty id stands for a run outside any known test."""

    def confidence(self) -> AdapterConfidence: ...
