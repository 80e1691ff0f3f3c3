"""Choose the packs for a run and plan with them, so that one broken pack stops no other."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from regraft.manifests.job import Resolver
from regraft.packs.discovery import BrokenPack, discover, drafts
from regraft.packs.pack import Pack, PackError
from regraft.plan.build import Progress, build_plan
from regraft.plan.result import Plan
from regraft.settings import RuleChoice, Settings, SettingsError, check_pack_options, hint


class Selection(NamedTuple):
    packs: list[Pack]
    broken: list[BrokenPack]
    waiting: Sequence[Pack] = ()  # Installed, but used only when named.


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
    resolver: Resolver | None = None  # Whoever plans again must use it too.
    waiting: Sequence[str] = ()  # Installed packs that run only when they are named.


def choose_packs(ids: Sequence[str], settings: Settings, root: Path | None = None) -> Selection:
    """Raises `SettingsError` for an unknown pack, rule or option, `PackError` for a broken pack."""
    installed, broken = discover()
    if root and (missing := set(ids) - {pack.id for pack in installed}):
        installed += [pack for pack in drafts(root) if pack.id in missing]
    by_id = {pack.id: pack for pack in installed}
    problems = {pack.name: pack.problem for pack in broken}
    defaults = {
        pack.id: {name: option["default"] for name, option in pack.head.get("options", {}).items()}
        for pack in installed
    }
    check_pack_options(settings, defaults, broken=problems)
    for name in ids:
        if name not in by_id and name in problems:
            raise PackError(f"the pack {name} is broken: {problems[name]}")
        if name not in by_id:
            raise SettingsError(f"no pack named {name} is installed{hint(name, by_id)}")
    waiting = [
        pack
        for pack in installed
        if (pack.head.get("named_only") and pack.id not in settings.packs)
        or pack.head.keys().isdisjoint(("old", "drafted"))
    ]
    if ids:
        selection = Selection([pack for pack in installed if pack.id in ids], [])
    else:
        selection = Selection([pack for pack in installed if pack not in waiting], broken, waiting)
    selection = selection._replace(packs=[_aimed(pack, settings) for pack in selection.packs])
    _check_rules(settings.rules, selection.packs)
    return selection


def _aimed(pack: Pack, settings: Settings) -> Pack:
    target = str(settings.packs.get(pack.id, {}).get("target", ""))
    if not target or not any("removed_in" in rule for rule in pack.spec["rules"]):
        return pack
    if not re.fullmatch(r"\d+(\.\d+)*", target) or not pack.up_to(target).spec["new"]["releases"]:
        raise SettingsError(f"packs.{pack.id}.target: {target} is not a release that it moves to")
    return pack.up_to(target)


def _check_rules(choice: RuleChoice, packs: Sequence[Pack]) -> None:
    rules = [(pack.id, rule["name"]) for pack in packs for rule in pack.spec["rules"]]
    known = {name for pack, rule in rules for name in (rule, f"{pack}/{rule}")}
    for name in (*choice.only, *choice.skip):
        if name not in known:
            alike = {other for other in known if ("/" in other) == ("/" in name)}
            ids = ", ".join(pack.id for pack in packs)
            raise SettingsError(f"no rule of {ids} is named {name}{hint(name, alike)}")
    if both := set(choice.only) & set(choice.skip):
        raise SettingsError(f"{min(both)} is given to both --only and --skip")


def survey(
    root: Path,
    selection: Selection,
    settings: Settings,
    *,
    helpers: bool = True,
    partial: bool = False,
    progress: Progress | None = None,
    resolver: Resolver | None = None,
) -> Survey:
    late: list[BrokenPack] = []
    plan = build_plan(
        root,
        selection.packs,
        settings,
        helpers=helpers,
        partial=partial,
        progress=progress,
        resolver=resolver,
        broken=late,
        waiting=selection.waiting,
    )
    sound = [pack for pack in selection.packs if pack.id not in {found.name for found in late}]
    unchecked = bool(late or (selection.broken and not plan.packs))
    broken, waiting = [*selection.broken, *late], [pack.id for pack in selection.waiting]
    return Survey(plan, sound, broken, unchecked, resolver=resolver, waiting=waiting)
