"""The pipeline, from a folder to a plan."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from regraft.flow.budget import Jammed
from regraft.packs.pack import Pack, PackError
from regraft.plan.assembly import Assembly, as_plan, blockers, finish, hold_blocked
from regraft.plan.drafting.drafts import Draft, make_draft
from regraft.plan.drafting.second_run import hold_unstable
from regraft.plan.result import Plan
from regraft.plan.uses.migration import Migration, crash_message, set_aside
from regraft.plan.uses.seeds import find_seeds
from regraft.settings import Settings
from regraft.source.document import Unreadable
from regraft.source.files.tree import Tree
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
) -> Plan:
    """`edited` stands in for the bytes of some files, and is what their changes start from.

    `migrated` gives, by pack id, the files among them that now use the new library.
    """
    tree = Tree.on_disk(root, exclude=settings.exclude, max_file_bytes=settings.max_file_bytes)
    if edited:
        tree = tree.with_changes(edited)
    with _no_collection():
        planner = _Planner(Sources(tree, root), packs, settings, helpers, progress)
        planner.migrated = migrated or {}
        return planner.plan(partial)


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
    return _Planner(sources, packs, settings, helpers, None).plan(partial)


@contextmanager
def _no_collection() -> Iterator[None]:
    """Trees and graphs live until the plan is made, so collecting would only scan them again."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@contextmanager
def _collected() -> Iterator[None]:
    """Free the cycles that a step leaves behind, without scanning all that was there before it."""
    if gc.isenabled():  # Then the collector does it by itself.
        yield
        return
    gc.freeze()
    try:
        yield
        gc.collect()
    finally:
        gc.unfreeze()


class _Planner:
    def __init__(
        self,
        sources: Sources,
        packs: Sequence[Pack],
        settings: Settings,
        helpers: bool,
        progress: Progress | None,
    ) -> None:
        self.sources = sources
        self.packs = packs
        self.settings = settings
        self.helpers = helpers
        self.progress = progress or (lambda *_: None)
        self.migrated: Mapping[str, frozenset[str]] = {}
        self.migrations: dict[Pack, Migration] = {}

    def plan(self, partial: bool) -> Plan:
        """A file that the analysis fails or jams on is set aside, and the rest is planned again."""
        while True:
            try:
                return self._plan(partial)
            except PackError:
                raise
            except Jammed as error:
                set_aside(self.sources, error)
            except Exception as error:
                path = getattr(error, "path", None)
                if path is None or os.environ.get("REGRAFT_DEBUG"):
                    raise
                self.sources.loaded[path] = Unreadable(path, "internal_error", crash_message(error))
            self.migrations.clear()

    def _plan(self, partial: bool) -> Plan:
        for pack in self.packs:
            if seeds := find_seeds(self.sources, pack):
                self.migrations[pack] = Migration(
                    pack, self.sources, seeds, self.settings, self.helpers, self._reporter(pack)
                )
        draft = self._draft(self.packs)
        assembly = self._finish(self.packs, draft, force=partial)
        withheld: dict[str, bytes] = {}
        if not partial and (blocked := blockers(self.packs, assembly)):
            withheld = self._finish(self.packs, draft, force=True).changes
            free = [pack for pack in self.packs if pack not in blocked]
            rest = self._finish(free, self._draft(free), force=False)
            assembly = hold_blocked(assembly, blocked, rest)
        return as_plan(self.sources, self.packs, assembly, withheld)

    def _reporter(self, pack: Pack) -> Progress:
        return lambda path: self.progress(f"{pack.id}: reading {path}")

    def _draft(self, packs: Sequence[Pack]) -> Draft:
        """Each failure holds something more, so this ends."""
        migrations = [self.migrations[pack] for pack in packs if pack in self.migrations]
        while True:
            for migration in migrations:
                migration.settle()
            with _collected():
                draft = make_draft(migrations, self.settings, self.progress)
            with _collected():
                if draft and not hold_unstable(migrations, draft, self.sources, self.settings):
                    return draft

    def _finish(self, packs: Sequence[Pack], draft: Draft, force: bool) -> Assembly:
        pairs = [(pack, self.migrations.get(pack)) for pack in packs]
        return finish(self.sources, pairs, draft, self.migrated, force)
