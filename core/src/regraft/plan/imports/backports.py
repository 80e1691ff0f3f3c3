"""Takes `Annotated` from typing_extensions for a file that must still run on Python 3.8."""

from __future__ import annotations

from collections.abc import Iterator

from regraft.edit.changes import Edit
from regraft.edit.code import Helper, Import, Part
from regraft.plan.uses.migration import Migration
from regraft.source.outline import source_of

_NEW, _BACKPORT = Import("typing", "Annotated"), Import("typing_extensions", "Annotated")
_SINCE = (3, 9)


def with_backports(migration: Migration, edits: list[Edit]) -> Iterator[Edit]:
    """Only where the new library brings typing_extensions with it."""
    releases = migration.pack.spec.get("new", {}).get("releases", ())
    needs = (need for release in releases[:1] for need in release.get("requires", ()))
    is_installed = any(need.startswith("typing-extensions") for need in needs)
    for edit in edits:
        parts = _replaced(edit.parts) if is_installed else edit.parts
        lowest = parts != edit.parts and migration.project.lowest_python(source_of(edit.node).path)
        yield edit._replace(parts=parts) if lowest and lowest < _SINCE else edit


def _replaced(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    return tuple(map(_part, parts))


def _part(part: Part) -> Part:
    if isinstance(part, Helper) and not isinstance(part.source, str):
        return part._replace(source=_replaced(part.source))
    return _BACKPORT if part == _NEW else part
