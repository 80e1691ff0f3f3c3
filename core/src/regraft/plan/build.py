"""The planning loop, from a folder to a plan."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from regraft.flow.budget import Jammed
from regraft.manifests.job import Resolver
from regraft.packs.discovery import BrokenPack
from regraft.packs.pack import Pack, PackError
from regraft.plan.assembly import (
    Assembly,
    CodeResult,
    Inputs,
    as_plan,
    assemble,
    blockers,
    hold_blocked,
    moved_together,
    waits_for_another,
)
from regraft.plan.drafting.drafts import Draft, make_draft
from regraft.plan.drafting.second_run import hold_unstable
from regraft.plan.embedding import overlay_for
from regraft.plan.parts import Parts
from regraft.plan.result import Plan
from regraft.plan.retired.sightings import retired_in
from regraft.plan.second_opinion import second_opinion, with_opinion
from regraft.plan.style.tools import in_house_style
from regraft.plan.uses.migration import Migration, crash_message, set_aside
from regraft.plan.uses.reporting import findings_of
from regraft.settings import Settings
from regraft.source.document import Unreadable
from regraft.source.files.tree import Tree
from regraft.source.problem import CannotWrite
from regraft.source.sources import Sources

Progress = Callable[[str], None]


def build_plan(
    root: Path,
    packs: Sequence[Pack],
    settings: Settings,
    *,
    helpers: bool = True,
    partial: bool = False,
    progress: Progress | None = None,
    edited: Mapping[str, bytes] | None = None,
    migrated: Mapping[str, frozenset[str]] | None = None,
    resolver: Resolver | None = None,
    broken: list[BrokenPack] | None = None,
    waiting: Sequence[Pack] = (),
) -> Plan:
    """`edited` stands in for the bytes of some files, and is what their changes start from.

    `migrated` gives, by pack id, the files among them that now use the new library. A pack whose
    code fails to load is added to `broken` and left out; without that list it raises `PackError`.
    Of the `waiting` packs, which were not asked for, the plan only notes those that would apply.
    """
    tree = Tree.on_disk(root, exclude=settings.exclude, max_file_bytes=settings.max_file_bytes)
    sources = Sources(tree.with_changes(edited) if edited else tree, root)
    planner = _Planner(sources, packs, settings, helpers, partial)
    planner.inputs, planner.broken = (
        Inputs(migrated or {}, resolver, planner.inputs.plan_samples),
        broken,
    )
    planner.progress = progress or planner.progress
    planner.consults = not edited  # A lock file and an index describe the files on disk.
    with _no_collection():
        plan = planner.plan()
    would_apply = tuple(pack.id for pack in waiting if _shows_signs(tree, pack))
    return replace(plan, would_apply=would_apply, retired=retired_in(sources, planner.packs))


def _shows_signs(tree: Tree, pack: Pack) -> bool:
    signs, files = [sign.encode() for sign in pack.head.get("signs", ())], tree.python()
    paths = tree.mentioning(pack.tokens[:1]) if signs else ()
    return any(sign in files[path] for path in paths for sign in signs)


def plan_files(
    files: Mapping[str, bytes],
    packs: Sequence[Pack],
    settings: Settings,
    *,
    helpers: bool = True,
    partial: bool = False,
) -> Plan:
    """The plan for a tree in memory."""
    sources = Sources(Tree.in_memory(files), None)
    return _Planner(sources, packs, settings, helpers, partial).plan()


@contextmanager
def _no_collection() -> Iterator[None]:
    """Trees and graphs live until the plan is made, so collecting would only scan them again."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.unfreeze()
            gc.enable()


class _Planner:
    """Each round that gives no plan holds a site, or sets aside a file or a pack. So this ends."""

    def __init__(
        self,
        sources: Sources,
        packs: Sequence[Pack],
        settings: Settings,
        helpers: bool,
        partial: bool,
    ) -> None:
        self.real = sources
        self.overlay = overlay_for(sources, packs)
        self.sources = self.overlay.sources if self.overlay else sources  # What the analysis reads.
        self.packs = list(packs)
        self.settings = settings
        self.helpers = helpers
        self.partial = partial
        self.inputs = Inputs({}, None, self._plan_samples)
        self.broken: list[BrokenPack] | None = None
        self.progress: Progress = lambda _: None
        self.consults = False  # Whether to ask for a second opinion.

    def _start_over(self) -> None:
        self.moving = list(self.packs)  # Those that may still change something.
        self.migrations: dict[Pack, Migration | None] = {}
        self.stopped = Assembly([], {}, [], {}, {})  # What there is to report of the others.
        self.withheld: dict[str, bytes] = {}  # What `--partial` would have written.
        self.parts = Parts(self.sources, self.packs)

    def plan(self) -> Plan:
        self._start_over()
        while True:
            try:
                if plan := self._round():
                    return plan
                continue
            except PackError as error:
                # A pack's code is loaded only once its library is seen, so it can first fail here.
                failed = [pack for pack in self.packs if pack.id == error.pack]
                if self.broken is None or not failed:
                    raise
                self.broken.append(BrokenPack(failed[0].id, str(error)))
                self.packs.remove(failed[0])
            except CannotWrite as error:
                path = error.notebook
                self.sources.loaded[path] = Unreadable(path, "edit_not_possible", str(error))
            except Jammed as error:
                set_aside(self.sources, error)
            except Exception as error:
                culprit = getattr(error, "while_reading", None)
                if culprit is None or os.environ.get("REGRAFT_DEBUG"):
                    raise
                self.sources.loaded[culprit] = Unreadable(
                    culprit, "internal_error", crash_message(error)
                )
            self._start_over()

    def _round(self) -> Plan | None:
        """Ask the packs, draft the edits, check them, and add the manifests."""
        if not self._draft_part():
            if self.parts.is_split and not (self.migrations or gc.isenabled()):
                gc.collect()
                gc.freeze()  # What is left lives to the end, so no later part need scan it.
            return None
        code, files = self._as_on_disk(self.parts.code, self.parts.files)
        assembly = assemble(self.real, code, files, self.inputs, force=self.partial)
        if not self.partial and any(waits_for_another(f, self.moving) for f in assembly.findings):
            forced = assemble(self.real, code, files, self.inputs, force=True)
            assembly = moved_together(self.moving, forced) or assembly
        if self.consults:
            assembly = self._with_second_opinion(assembly)
        if not self.partial and (blocked := blockers(self.moving, assembly)):
            if not self.withheld:
                self.withheld = assemble(self.real, code, files, self.inputs, force=True).changes
            hold_blocked(assembly, blocked, self.stopped)
            self.moving = [pack for pack in self.moving if pack not in blocked]
            self.parts.restart()
            return None
        assembly.findings.extend(self.stopped.findings)
        assembly.notices.extend(self.stopped.notices)
        plan = as_plan(self.real, self.packs, assembly, self.withheld)
        return in_house_style(plan, self.real.tree, self.settings)

    def _draft_part(self) -> bool:
        """One round on the code of the current part. True once the last part is finished."""
        migrations = list(filter(None, map(self._migration, self.moving)))
        for migration in migrations:
            if not migration.settled:
                migration.ask_all()
        if not all(migration.settled for migration in migrations):
            return False
        draft = make_draft(migrations, self.settings, self.progress)
        if not draft or hold_unstable(migrations, draft, self.parts.current, self.settings):
            return False
        code = {pack: _code_result(self.migrations[pack], draft) for pack in self.moving}
        if self.parts.is_split:
            self.migrations.clear()
        return not self.parts.add(code, draft.files)

    def _migration(self, pack: Pack) -> Migration | None:
        def report(path: str) -> None:
            self.progress(f"{pack.id}: reading {path}")

        if pack not in self.migrations:
            self.migrations[pack] = None
            if (seeds := self.parts.seeds(pack)) is not None:
                sources, samples = self.parts.current, self._plan_samples
                self.migrations[pack] = Migration(
                    pack, sources, seeds, self.settings, self.helpers, report, samples
                )
        return self.migrations[pack]

    def _plan_samples(self, files: Mapping[str, bytes], pack: Pack) -> Plan:
        """A helper would bury what a sample is there to show."""
        return plan_files(files, [pack], self.settings, helpers=False)

    def _as_on_disk(
        self, code: dict[Pack, CodeResult], files: dict[str, bytes]
    ) -> tuple[dict[Pack, CodeResult], dict[str, bytes]]:
        if (overlay := self.overlay) is None:
            return code, files
        return {
            pack: result._replace(findings=list(map(overlay.real_finding, result.findings)))
            for pack, result in code.items()
        }, overlay.real_files(files)

    def _with_second_opinion(self, assembly: Assembly) -> Assembly:
        """A new hold keeps its whole pack unwritten: nothing says which edits it is tied to."""
        found, notices = second_opinion(self.real, self.moving, assembly.findings)
        for pack in self.moving:
            if cause := next((f for f in found if f.held and f.pack == pack.id), None):
                assembly.obstacles.setdefault(pack, cause)
        assembly.notices.extend(notices)
        return assembly._replace(findings=with_opinion(assembly.findings, found))


def _code_result(migration: Migration | None, draft: Draft) -> CodeResult:
    if migration is None:
        return CodeResult([], None)
    return CodeResult(findings_of(migration, draft.kept_imports), migration.release())
