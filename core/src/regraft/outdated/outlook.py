"""From a project's folder to the ranked rows."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from regraft.findings import Finding
from regraft.manifests.declared import manifests_of
from regraft.manifests.libraries import Libraries
from regraft.manifests.versions import version_range
from regraft.outdated.dependencies import Dependency, dependencies_of
from regraft.outdated.index.client import Index
from regraft.outdated.rows import Command, dependency_row, ranked, retired_row
from regraft.outdated.schema import OutdatedDocument
from regraft.outdated.standing import Progress, Standing, compare, look_up
from regraft.outdated.uses import uses_in
from regraft.packs.pack import Pack
from regraft.plan.retired.sightings import retired_in
from regraft.plan.survey import Selection, choose_packs, survey
from regraft.resolve.errors import CannotResolve
from regraft.resolve.indexes import index_settings
from regraft.settings import Settings
from regraft.source.files.tree import Tree
from regraft.source.sources import Sources

FORMAT = 1


def outlook(
    root: Path,
    settings: Settings,
    command: Command,
    *,
    offline: bool = False,
    trusted: bool = False,
    progress: Progress = lambda _: None,
) -> OutdatedDocument:
    """With `trusted`, the project's index addresses may name environment variables."""
    tree = Tree.on_disk(root, exclude=settings.exclude, max_file_bytes=settings.max_file_bytes)
    sources, manifests = Sources(tree, root), manifests_of(tree)
    standings = [Standing(dependency) for dependency in dependencies_of(root, manifests)]
    selection = choose_packs((), settings)
    packs = [*selection.packs, *selection.waiting]
    problems = [f"{m.path} was not read: {m.problem}" for m in manifests.values() if m.problem]
    problems += [f"the pack {pack.name} is broken: {pack.problem}" for pack in selection.broken]
    if standings and not offline:
        try:
            readable = [manifest for manifest in manifests.values() if not manifest.problem]
            index = Index(index_settings(root, tree, readable, trusted=trusted))
        except CannotResolve as error:
            problems.append(f"no index was asked: {error}")
        else:
            look_up(index, standings, progress)
            compare(index, standings, uses_in(sources), progress)

    serving = {s.dependency.name: _pack_for(s.dependency, packs) for s in standings}
    findings: Sequence[Finding] = ()
    if needed := list(filter(None, serving.values())):
        # With `partial`, one held place does not hide which of the others can be rewritten.
        result = survey(root, Selection(needed, []), settings, partial=True, progress=progress)
        findings = result.plan.findings
        problems += [f"the pack {pack.name} is broken: {pack.problem}" for pack in result.broken]
    today = date.today().isoformat()
    rows = [retired_row(entry, today, command) for entry in retired_in(sources, packs)]
    for standing in standings:
        pack = serving[standing.dependency.name]
        own = [f for f in findings if pack and f.pack == pack.id and f.status != "not_a_usage"]
        rows.append(dependency_row(standing, pack, own, command))
    return {
        "format": FORMAT,
        "today": today,
        "offline": offline,
        "rows": ranked(rows),
        "problems": problems,
    }


def _pack_for(dependency: Dependency, packs: Sequence[Pack]) -> Pack | None:
    """The one that moves projects off a release that this project may have."""
    has = version_range(f"=={dependency.version}" if dependency.version else dependency.specifier)
    # Drafted rules are slow to load, so such a pack is asked only if it has the library's name.
    likely = (pack for pack in packs if "old" in pack.head or pack.id == dependency.name)
    for pack in (pack for pack in likely if "old" in pack.spec):
        libraries = Libraries(pack.spec["old"], pack.spec["new"])
        if libraries.old == dependency.name and has.overlaps(libraries.old_range):
            return pack
    return None
