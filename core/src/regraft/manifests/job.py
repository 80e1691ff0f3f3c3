"""What the planner is asked, and what it answers."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from regraft.findings import Finding, Notice, Place, Status
from regraft.manifests.declaration import Span
from regraft.manifests.manifest import Manifest
from regraft.manifests.types import Dependency, DependencyChange, Outcome

if TYPE_CHECKING:
    from regraft.manifests.planning.environment import Environment
    from regraft.manifests.planning.obstacles import Target
    from regraft.manifests.spec import NewLibrary, OldLibrary

# Asks a package index what an environment should get. None leaves it to what the pack knows.
Resolver = Callable[["Environment"], "Target | None"]


class Job(NamedTuple):
    pack: str
    old: OldLibrary
    new: NewLibrary
    coexist: bool
    migrated: frozenset[str]  # Files with rewritten uses.
    held: frozenset[str]  # Files with old uses left.
    force: bool  # `--partial`: move the pin although something stands in the way.
    decide: Callable[[Dependency, Outcome], DependencyChange | None]
    needs: tuple[str, ...] = ()  # Those of `new.needed_for` that this project calls for.
    resolver: Resolver | None = None
    runs_on_both: bool = False  # The migrated code does not need the new releases.

    def finding(
        self,
        manifest: Manifest,
        at: Span,
        symbol: str,
        status: Status = "eligible",
        *,
        reason: str | None = None,
        message: str | None = None,
        advice: str | None = None,
        warnings: tuple[str, ...] = (),
        caused_by: Place | None = None,
    ) -> Finding:
        place = manifest.place(at[0])
        return Finding(
            path=place.path,
            line=place.line,
            column=place.column,
            end_line=place.line,
            end_column=place.column + at[1] - at[0],
            pack=self.pack,
            kind="manifest",
            symbol=symbol,
            confidence_reason="manifest_dependency",
            status=status,
            reason=reason,
            message=message,
            advice=advice,
            caused_by=caused_by,
            warnings=warnings,
            cell=place.cell,
            source_line=manifest.line_text(at[0]),
        )


class ManifestResult(NamedTuple):
    findings: list[Finding]
    changes: dict[str, bytes]
    notices: list[Notice]
    hold: Finding | None = None  # Why no code may be migrated. It is among `findings` too.
