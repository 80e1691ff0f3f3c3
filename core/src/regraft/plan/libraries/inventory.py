"""List every use of a library that has no pack, with a pack made on the spot that refuses all."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from regraft import __version__
from regraft.api import API_VERSION, Refusal, Rewrite, Site, hookimpl
from regraft.findings import Finding
from regraft.packs.pack import Pack
from regraft.plan.build import Progress, build_plan
from regraft.plan.libraries.installed import modules_of
from regraft.plan.result import PackResult, Plan
from regraft.plan.survey import Library, Survey
from regraft.settings import Settings, SettingsError

if TYPE_CHECKING:
    from regraft.packs.schema import PackSpec

PACK_ID = "inventory"


class _RefuseAll:
    @hookimpl
    def rewrite_call(self, site: Site) -> Rewrite | Refusal:
        # Where a name is stored or passed on, the place that spells it is already listed.
        return (
            Rewrite() if site.op in ("store", "escape", "catch") else Refusal("no_pack_for_usage")
        )


def take_inventory(
    root: Path,
    distribution: str,
    modules: Sequence[str],
    settings: Settings,
    progress: Progress | None = None,
) -> Survey:
    """Raises `SettingsError` for a malformed name."""
    if not re.fullmatch(r"[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?", distribution):
        raise SettingsError(f"{distribution!r} is not the name of a distribution")
    for module in modules:
        if not all(part.isidentifier() for part in module.split(".")):
            raise SettingsError(f"{module!r} is not the name of a module")
    library = Library(distribution, sorted(set(modules)) or modules_of(root, distribution))
    spec: PackSpec = {
        "api": API_VERSION,
        "id": PACK_ID,
        "title": f"Uses of {distribution}",
        "rules": [],
        "old": {"distribution": distribution, "modules": list(library.modules)},
        "new": {"distribution": f"{distribution}-successor"},  # Its changes are thrown away.
    }
    pack = Pack(spec, version=__version__, plugin=_RefuseAll())
    plan = build_plan(root, [pack], settings, progress=progress)
    findings = tuple(map(_as_listed, plan.findings))
    used = [PackResult(PACK_ID, __version__, False, False)] * any(f.held for f in findings)
    return Survey(Plan(root, tuple(used), findings, skipped=plan.skipped), [pack], library=library)


def _as_listed(finding: Finding) -> Finding:
    """Nothing migrates, so no pin moves: a manifest's line is only context."""
    if finding.kind != "manifest":
        return finding
    return replace(
        finding,
        status="not_a_usage",
        reason=None,
        message=None,
        advice=None,
        caused_by=None,
        warnings=(),
    )
