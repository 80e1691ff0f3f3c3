"""Choose the packs for a run and plan with them, so that one broken pack stops no other."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from regraft.packs.discovery import BrokenPack, discover
from regraft.packs.pack import Pack, PackError
from regraft.plan.build import Progress, build_plan
from regraft.plan.result import Plan
from regraft.settings import Settings, SettingsError, check_pack_options, hint


class Selection(NamedTuple):
    packs: list[Pack]
    broken: list[BrokenPack]


class Library(NamedTuple):
    distribution: str
    modules: Sequence[str]


class Survey(NamedTuple):
    """A plan, and the packs behind it."""

    plan: Plan
    packs: Sequence[Pack] = ()
    broken: Sequence[BrokenPack] = ()
    unchecked: bool = False  # A broken pack may have been the one that this project needs.
    library: Library | None = None  # Set for an inventory, which no installed pack made.


def choose_packs(ids: Sequence[str], settings: Settings) -> Selection:
    """Raises `SettingsError` for an unknown pack or option, `PackError` for a named broken one."""
    installed, broken = discover()
    by_id = {pack.id: pack for pack in installed}
    problems = {pack.name: pack.problem for pack in broken}
    defaults = {
        pack.id: {name: option["default"] for name, option in pack.spec.get("options", {}).items()}
        for pack in installed
    }
    check_pack_options(settings, defaults, broken=problems)
    for name in ids:
        if name not in by_id and name in problems:
            raise PackError(f"the pack {name} is broken: {problems[name]}")
        if name not in by_id:
            raise SettingsError(f"no pack named {name} is installed{hint(name, by_id)}")
    if ids:
        return Selection([pack for pack in installed if pack.id in ids], [])
    return Selection([pack for pack in installed if "old" in pack.spec], broken)


def survey(
    root: Path,
    selection: Selection,
    settings: Settings,
    *,
    helpers: bool = True,
    partial: bool = False,
    progress: Progress | None = None,
) -> Survey:
    def plan_with(packs: Sequence[Pack]) -> Plan:
        return build_plan(
            root, packs, settings, helpers=helpers, partial=partial, progress=progress
        )

    def failure_of(pack: Pack) -> BrokenPack | None:
        try:
            plan_with([pack])
        except PackError as error:
            return BrokenPack(pack.id, str(error))
        return None

    try:
        plan = plan_with(selection.packs)
    except PackError:
        # A pack's code runs only once its library is seen, so it can first fail here.
        late = [found for pack in selection.packs if (found := failure_of(pack))]
        if not late:
            raise
        sound = [pack for pack in selection.packs if pack.id not in {p.name for p in late}]
        return Survey(plan_with(sound), sound, [*selection.broken, *late], unchecked=True)
    unchecked = bool(selection.broken) and not plan.packs
    return Survey(plan, selection.packs, selection.broken, unchecked)
