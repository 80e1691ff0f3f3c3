"""The pipeline, from a folder to a plan."""

from __future__ import annotations

import copy
import gc
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from regraft.api import Refusal
from regraft.findings import FileChange, Finding, Notice
from regraft.packs.pack import Pack, PackError
from regraft.plan.dependencies import plan_dependencies
from regraft.plan.drafts import Draft, make_draft
from regraft.plan.migration import Hold, Migration, crash_message
from regraft.plan.reporting import findings_of, held
from regraft.plan.result import PackResult, Plan
from regraft.plan.second_run import hold_unstable
from regraft.settings import Settings
from regraft.source.document import Unreadable
from regraft.source.sources import Sources
from regraft.source.tree import Tree

Progress = Callable[[str, int, int], None]
_KNOCK_ON = ("group_held", "still_in_use", "repo_not_fully_migrated")


def build_plan(
    root: Path,
    packs: Sequence[Pack],
    settings: Settings,
    *,
    helpers: bool = True,
    partial: bool = False,
    progress: Progress | None = None,
) -> Plan:
    tree = Tree.on_disk(root, exclude=settings.exclude, max_file_bytes=settings.max_file_bytes)
    with _no_collection():
        return _Planner(Sources(tree, root), packs, settings, helpers, progress).plan(partial)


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


class _Outcome(NamedTuple):
    findings: list[Finding]
    changes: dict[str, bytes]
    notices: list[Notice]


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
        self.migrations: list[Migration] = []

    def plan(self, partial: bool) -> Plan:
        for done, pack in enumerate(self.packs):
            self.progress("following values", done, len(self.packs))
            if seeds := self.sources.tree.mentioning(pack.tokens):
                self.migrations.append(self._analyse(pack, seeds))
        draft = self._draft()
        outcome = self._finish(draft, force=partial)
        withheld: dict[str, bytes] = {}
        if not partial and self._blocked(outcome):
            withheld = self._finish(draft, force=True).changes
            outcome = self._hold_blocked(outcome)
        return self._result(outcome, withheld)

    def _analyse(self, pack: Pack, seeds: list[str]) -> Migration:
        """A file that the analysis itself fails on is set aside, and the rest is tried again."""
        while True:
            try:
                return Migration(pack, self.sources, seeds, self.settings, self.helpers)
            except PackError:
                raise
            except Exception as error:
                path = getattr(error, "path", None)
                if path is None or os.environ.get("REGRAFT_DEBUG"):
                    raise
                self.sources.loaded[path] = Unreadable(path, "internal_error", crash_message(error))

    def _draft(self) -> Draft:
        while True:
            self.progress("rewriting", 0, 1)
            for migration in self.migrations:
                migration.settle()
            draft = make_draft(self.migrations, self.settings.line_length)
            if draft and not hold_unstable(self.migrations, draft, self.sources, self.settings):
                return draft

    def _finish(self, draft: Draft, force: bool) -> _Outcome:
        """Add the manifests to a draft."""
        changes = dict(draft.files)
        outcome = _Outcome([], changes, [])
        self.obstacles: dict[str, Finding] = {}
        for pack in self.packs:
            migration = next((m for m in self.migrations if m.pack is pack), None)
            findings = findings_of(migration, draft.kept_imports) if migration else []
            if "old" in pack.spec:
                tree = self.sources.tree.with_changes(changes)
                result = plan_dependencies(tree, pack, findings, force)
                lines = {(f.path, f.cell, f.line) for f in result.findings}
                findings = [
                    f
                    for f in findings
                    if f.kind != "text_mention" or (f.path, f.cell, f.line) not in lines
                ]
                findings += result.findings
                changes.update(result.changes)
                outcome.notices.extend(result.notices)
                if result.hold is not None:
                    self.obstacles[pack.id] = result.hold
            outcome.findings.extend(findings)
        return outcome

    def _blocked(self, outcome: _Outcome) -> bool:
        """Find the packs that must change nothing, and the finding that stops each."""
        self.blockers = dict(self.obstacles)
        for pack in self.packs:
            left = [f for f in outcome.findings if f.pack == pack.id and f.held]
            if left and not pack.spec.get("coexist", True):
                direct = (f for f in left if f.reason not in _KNOCK_ON)
                self.blockers.setdefault(pack.id, next(direct, left[0]))
        return bool(self.blockers)

    def _hold_blocked(self, before: _Outcome) -> _Outcome:
        """Plan again without the blocked packs' edits, and hold all that they would have made."""
        others = copy.copy(self)
        others.packs = [pack for pack in self.packs if pack.id not in self.blockers]
        others.migrations = [m for m in self.migrations if m.pack in others.packs]
        outcome = others._finish(others._draft(), force=False)
        refusal = Refusal("repo_not_fully_migrated")
        for finding in before.findings:
            if blocker := self.blockers.get(finding.pack):
                if finding.status == "eligible":
                    pack = next(pack for pack in self.packs if pack.id == finding.pack)
                    finding = held(pack, finding, Hold(refusal, blocker.place))
                outcome.findings.append(finding)
        outcome.notices.extend(
            n for n in before.notices if n.pack in self.blockers and not n.command
        )
        return outcome

    def _result(self, outcome: _Outcome, withheld: dict[str, bytes]) -> Plan:
        tree = self.sources.tree
        findings = sorted(
            outcome.findings,
            key=lambda f: (f.path, f.cell or 0, f.line, f.column, f.end_line, f.end_column, f.pack),
        )
        numbers: dict[tuple[str, int], int] = {}
        for index, finding in enumerate(findings):
            if finding.group is not None:
                number = numbers.setdefault((finding.pack, finding.group), len(numbers) + 1)
                findings[index] = replace(finding, group=number)
        results, unread = [], any(skipped.work_left for skipped in tree.skipped)
        for pack in self.packs:
            own = [f for f in findings if f.pack == pack.id and f.status != "not_a_usage"]
            if own or any(notice.pack == pack.id for notice in outcome.notices):
                complete = not (unread or any(f.held for f in own))
                results.append(
                    PackResult(pack.id, pack.version, complete, any(f.helper for f in own))
                )

        def as_changes(files: dict[str, bytes]) -> tuple[FileChange, ...]:
            pairs = ((path, tree.read(path) or b"", files[path]) for path in sorted(files))
            return tuple(FileChange(*pair) for pair in pairs if pair[1] != pair[2])

        return Plan(
            self.sources.root or Path(),
            tuple(results),
            tuple(findings),
            as_changes(outcome.changes),
            as_changes(withheld) if withheld != outcome.changes else (),
            tuple(outcome.notices),
            tuple(tree.skipped),
        )
