"""Run a pack on one fixture, in memory."""

from __future__ import annotations

from collections.abc import Mapping

from regraft.packs.pack import Pack
from regraft.plan.build import plan_files
from regraft.plan.result import Plan
from regraft.settings import Settings, hint
from regraft_packtools.directives import Directives
from regraft_packtools.errors import FixtureError


def plan_fixture(pack: Pack, files: Mapping[str, bytes], directives: Directives) -> Plan:
    declared = pack.spec.get("options", {})
    for name in directives.options:
        if name not in declared:
            raise FixtureError(f"the pack has no option {name}{hint(name, declared)}")
    settings = Settings(packs={pack.id: directives.options})
    return plan_files(
        files, [pack], settings, helpers=directives.helpers, partial=directives.partial
    )


def unfiltered(pack: Pack) -> Pack:
    """The pack with a token that is in every file."""
    spec = pack.spec.copy()
    spec["tokens"] = [*spec.get("tokens", []), ""]
    return Pack(spec, pack.folder, pack.version)


def applied(files: Mapping[str, bytes], plan: Plan) -> dict[str, bytes]:
    return {**files, **{change.path: change.after for change in plan.changes}}


def transcript(plan: Plan) -> str:
    """All that a plan would write and report, as lines that can be compared."""
    written = [
        f"{change.path}: {line!r}"
        for change in plan.changes
        for line in change.after.splitlines(keepends=True)
    ]
    return "\n".join([*written, *map(ascii, (*plan.findings, *plan.notices))])
