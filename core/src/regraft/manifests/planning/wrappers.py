"""Pinned packages that need the old library themselves."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from regraft.findings import Place
from regraft.manifests.planning.project import Project
from regraft.manifests.planning.releases import Pin
from regraft.manifests.versions import version_range


class PinnedWrapper(NamedTuple):
    pin: Pin
    label: str  # Its name and the pin, for messages.
    blocks: bool  # The project can't do without the old library while this pin stands.
    use: Place | None = None  # Where the project reaches the old library through it.


def pinned_wrappers(project: Project, pins: list[Pin]) -> Iterator[PinnedWrapper]:
    for pin in pins:
        manifest, declaration = pin
        wrapper = project.libraries.wrappers.get(declaration.name)
        if wrapper is None or manifest.kind == "lock" or declaration.role == "reference":
            continue
        old = version_range(wrapper["versions"])
        pinned = declaration
        if not pinned.range.within(old) and not project.job.coexist:
            # A loose requirement stays where the lock file has it.
            locked = (d for m, d in pins if m.kind == "lock" and d.name == declaration.name)
            pinned = next(locked, declaration)
        if not pinned.range.within(old):
            continue
        label = wrapper["distribution"] + pinned.specifier
        if project.job.coexist:
            yield PinnedWrapper(pin, label, blocks=True)
        elif declaration.optional:
            yield PinnedWrapper(pin, label, blocks=False)
        else:
            within, calls = project.within([manifest]), wrapper.get("calls", ["*"])
            uses = (project.imports.first_use(m, calls, within) for m in wrapper["modules"])
            use = next(filter(None, uses), None)
            refuses = "conflicts" in wrapper and pinned.range.within(
                version_range(wrapper["conflicts"])
            )
            yield PinnedWrapper(pin, label, refuses or use is not None, use)
