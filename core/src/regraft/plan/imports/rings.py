"""Whether a new import at the top of a file could meet a module that is only half loaded."""

from __future__ import annotations

from regraft.api import Programs, Project, function_of
from regraft.names.importers import ImportGraph
from regraft.source.files.paths import folders_above

_MOST_FILES = 40  # An import that runs more than these is taken to close a ring.


def closes_a_ring(project: Project, graph: ImportGraph, importer: str, home: str) -> bool:
    """While `importer` loads, so may any file that imports it. `home` must need none of those."""
    started = _packages(importer)
    queue = [home, *sorted(_packages(home) - started - {home})]
    if project.decide(Programs).running(importer).isdisjoint(queue):
        return False
    for path in queue:
        if len(queue) > _MOST_FILES:
            return True
        # The last file that a statement runs is the one whose names it takes.
        found = [pair for pair in project.imported_by(path) if function_of(pair[0]) is None]
        if not graph.dependents(importer).isdisjoint(dict(found).values()):
            return True
        queue += {target: None for _, target in found if target not in (*queue, *started)}
    return False


def _packages(path: str) -> set[str]:
    return {f"{folder}/__init__.py" for folder in folders_above(path) if folder}
