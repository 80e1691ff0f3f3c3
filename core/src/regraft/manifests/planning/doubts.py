"""What an offline plan can't know about the requirements that it writes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from regraft.findings import Notice
from regraft.manifests.planning.interpreters import implied, marker_range, oldest
from regraft.manifests.planning.project import Project
from regraft.manifests.planning.releases import Move, Pin, runs_on
from regraft.source.files.paths import folders_above

if TYPE_CHECKING:
    from regraft.manifests.spec import Release

_CUTOFF = rb"(?m)^[ \t]*exclude-newer[ \t]*=[ \t]*[\"']?([\w:+ -]*\w)"


def raised_pins(project: Project, moves: Sequence[Move]) -> Iterator[Notice]:
    """The pack's tables know the new library's needs, but not those of every neighbour."""
    names: dict[str, dict[str, None]] = {}
    for manifest, found in (move.pin for move in moves):
        if found.name != project.libraries.new and not found.obstacle:
            names.setdefault(manifest.path, {})[found.name] = None
    for path, moved in names.items():
        message = (
            f"{path} has new versions of {', '.join(moved)}, and nothing has checked that its "
            f"other requirements accept them.{_way_out(project)}"
        )
        yield Notice("pins_unchecked", message, project.job.pack, path, work_left=True)


def date_cutoffs(project: Project, changing: Sequence[Pin]) -> Iterator[Notice]:
    """A pack does not know when its releases came out."""
    folders = {folder for pin in changing for folder in folders_above(pin.manifest.path)}
    for folder in sorted(folders):
        for name in ("uv.toml", "pyproject.toml"):
            path = f"{folder}/{name}".lstrip("/")
            if cutoff := re.search(_CUTOFF, project.inventory.tree.read(path) or b""):
                message = (
                    f"{path} sets exclude-newer to {cutoff[1].decode()}, which may rule out the "
                    f"{project.job.new['distribution']} that is now asked for.{_way_out(project)}"
                )
                yield Notice("pins_unchecked", message, project.job.pack, path, work_left=True)


def narrowed_pythons(
    project: Project, release: Release, changing: Sequence[Pin]
) -> Iterator[Notice]:
    """For a project that names no Python, whose exact pin could have kept more of them."""
    widest = min(project.libraries.releases, key=lambda found: runs_on(found).low)
    library = project.job.new["distribution"]
    for manifest, found in changing:
        possible = runs_on(widest) & implied(manifest) & marker_range(found.marker)
        if (
            found.exact
            and found.role == "install"
            and not runs_on(release).overlaps(oldest(possible))
        ):
            message = (
                f"{library}=={release['version']} needs Python {runs_on(release).start} or later, "
                f"and the project does not say which it runs on. {library}=={widest['version']} "
                f"runs on {runs_on(widest).start}. Name the project's Python in .python-version"
                f"{'' if project.job.resolver else ', or add --resolve'}, and the pin will suit it."
            )
            yield Notice("python_narrowed", message, project.job.pack, manifest.path)
            return


def _way_out(project: Project) -> str:
    if project.job.resolver:
        return ""  # It was asked, and another notice says why it had no answer.
    return " Run `regraft fix --resolve` to check; if this is applied already, undo it first."
