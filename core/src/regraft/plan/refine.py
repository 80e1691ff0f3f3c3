"""Check a plan against the project's own sources: its lock file, environment and SCIP index."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regraft.plan.result import Plan
    from regraft.plan.survey import Survey
    from regraft.settings import Settings

_GRAPHS = ("uv.lock", "poetry.lock", "pdm.lock", ".venv", "venv", "env")


def refine(
    survey: Survey, settings: Settings, *, helpers: bool = True, partial: bool = False
) -> Survey:
    """The survey with what those sources add. Without one, this costs a few `stat` calls."""
    plan = survey.plan
    graph = bool(plan.changes) and any(os.path.exists(plan.root / name) for name in _GRAPHS)
    index = bool(plan.packs) and os.path.exists(plan.root / "index.scip")
    if not (graph or index):
        return survey
    from regraft.plan.build import build_plan
    from regraft.plan.second_opinion import ask_the_graph, ask_the_index, reconsider

    def replan(held: Sequence[str]) -> Plan:
        packs = [pack for pack in survey.packs if pack.id not in held]
        return build_plan(plan.root, packs, settings, helpers=helpers)

    applying = {result.id for result in plan.packs}
    specs = [pack.spec for pack in survey.packs if pack.id in applying and "old" in pack.spec]
    added = [
        *(ask_the_graph(plan, specs) if graph else ()),
        *(ask_the_index(plan, specs, settings) if index else ()),
    ]
    return survey._replace(plan=reconsider(plan, added, None if partial else replan))
