"""Pinned packages that need the old library themselves."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from regraft.findings import Place
from regraft.manifests.planning.project import Project
from regraft.manifests.planning.releases import Pin
from regraft.manifests.versions import version_range


class PinnedWrapper(NamedTuple):
    pin: Pin
    label: str  # Its name and the pin, for messages.
    versions: str  # Those that need the old library.
    blocks: bool  # The project can't do without the old library while this pin stands.
    use: Place | None = None  # Where the project reaches the old library through it.


def pinned_wrappers(project: Project, pins: list[Pin]) -> Iterator[PinnedWrapper]:
    wrappers = project.libraries.wrappers
    for pin, wrapper in ((p, w) for p in pins for w in wrappers.get(p.declaration.name, ())):
        manifest, declaration = pin
        if manifest.kind == "lock" or declaration.role == "reference":
            continue
        old = version_range(wrapper["versions"])
        pinned = declaration
        if not pinned.range.within(old) and not project.job.coexist:
            # A loose requirement stays where the lock file has it.
            locked = (d for m, d in pins if m.kind == "lock" and d.name == declaration.name)
            pinned = next(locked, declaration)
        if not pinned.range.within(old):
            continue
        within, calls = project.within([manifest]), wrapper.get("calls", ["*"])
        uses = (project.imports.first_use(m, calls, within) for m in wrapper["modules"])
        # Such a wrapper serves the new library too, unless it is given those keywords.
        by_keyword = bool(calls) and all(call.endswith("=)") for call in calls)
        use_matters = not project.job.coexist and (by_keyword or not declaration.optional)
        use = next(filter(None, uses), None) if use_matters else None
        label = wrapper["distribution"] + pinned.specifier
        found = partial(PinnedWrapper, pin, label, wrapper["versions"])
        if project.job.coexist:
            yield found(blocks=True)
        elif by_keyword and use is None:
            continue
        elif declaration.optional:
            yield found(blocks=False)
        else:
            refuses = "conflicts" in wrapper and pinned.range.within(
                version_range(wrapper["conflicts"])
            )
            yield found(refuses or use is not None, use)
