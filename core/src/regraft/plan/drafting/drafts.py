"""Makes the edits of all packs in memory, and passes each changed file through the gates."""

from __future__ import annotations

import ast
import os
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from regraft.api import Edit, Refusal, Site
from regraft.edit.alignment import realigned
from regraft.edit.changes import EditError
from regraft.edit.code import Helper, Need, SharedName
from regraft.edit.layout import Layout
from regraft.edit.rendering import Renderer, Written
from regraft.edit.wrapping import long_lines, usual_limit, wrap
from regraft.plan.drafting.gates import GateError, check, reread
from regraft.plan.imports.needs import Needs
from regraft.plan.imports.unused import UnusedImports
from regraft.plan.uses.migration import Migration, crash_message, place_of
from regraft.settings import Settings
from regraft.source.document import Source
from regraft.source.outline import contains, source_of

if TYPE_CHECKING:
    from regraft.plan.sharing.module import HelperModule

_NAMES = (Helper, SharedName)


class Draft(NamedTuple):
    files: dict[str, bytes]
    kept_imports: set[Site]  # Old imports that stay, though a rule would move or drop them.


def make_draft(
    migrations: Sequence[Migration], settings: Settings, progress: Callable[[str], None]
) -> Draft | None:
    """None if some edits could not be made. Their sites are then held, so settle and try again."""
    if not migrations:
        return Draft({}, set())
    return _Drafter(migrations, settings).run(progress)


def hold_file(migrations: Sequence[Migration], path: str, refusal: Refusal) -> bool:
    """Hold every site that lies in a file or edits it."""
    held = False
    for migration in migrations:
        sites = [
            site
            for edit, asking in migration.edits().items()
            for site in asking
            if path in (site.path, source_of(edit.node).path)
        ]
        held = migration.hold(sites, refusal) or held
    return held


def _changes_order(edit: Edit) -> bool:
    """Whether an edit can make a name be read earlier, or assigned later, than it was."""
    if isinstance(edit.node, (ast.Import, ast.ImportFrom, ast.alias)):
        return any(not isinstance(part, str) for part in edit.parts)
    return isinstance(edit.node, ast.stmt) or any(
        not contains(edit.node, part) if isinstance(part, ast.AST) else isinstance(part, _NAMES)
        for part in edit.parts
    )


class _Drafter:
    def __init__(self, migrations: Sequence[Migration], settings: Settings) -> None:
        self.migrations = migrations
        self.settings = settings
        self.asked = {migration: migration.edits() for migration in migrations}
        self.edits: dict[Source, list[Edit]] = {}
        self.spellings: dict[tuple[Need, Edit], str] = {}
        self.renderers: dict[Source, Renderer] = {}
        self.unused = UnusedImports(migrations[0].sources.tree, [m.project for m in migrations])

    def run(self, progress: Callable[[str], None]) -> Draft | None:
        draft = Draft({}, set())
        taken: dict[str, set[str]] = {}
        modules: list[HelperModule] = []
        for migration, asked in self.asked.items():
            try:
                needs = Needs(migration, list(asked), taken, self.settings)
            except Exception as error:
                self._hold(error, None, [migration])
                return None
            modules += needs.modules
            self.spellings |= needs.spellings
            for edit in needs.edits:
                self.edits.setdefault(source_of(edit.node), []).append(edit)
            olds = [old for file in needs.files.values() for old in file.olds.values() if old.stays]
            draft.kept_imports.update(site for old in olds for site in asked[old.edit])
        failed = False
        for source in self.edits:
            progress(f"rewriting {source.path}")
            try:
                self._write(source, draft)
            except Exception as error:
                self._hold(error, source.path, self.migrations)
                failed = True
        for module in modules:
            try:
                self._write_module(module, draft)
            except Exception as error:
                self._hold(error, module.users[0].path, self.migrations)
                failed = True
        return None if failed else draft

    def _renderer(self, source: Source) -> Renderer:
        if source not in self.renderers:
            edits = list(dict.fromkeys(self.edits.get(source, ())))
            renderer = Renderer(source, edits, lambda need, edit: self.spellings[need, edit])
            renderer.others = self._renderer
            self.renderers[source] = renderer
        return self.renderers[source]

    def _write(self, source: Source, draft: Draft) -> None:
        text, written = self._renderer(source).render()
        if text == source.text:
            return
        if removals := list(self.unused.removals(source, self.edits[source], text)):
            self.edits[source] += removals
            del self.renderers[source]
            text, written = self._renderer(source).render()
        text, written = realigned(self._renderer(source).layout, text, written)
        ranges = written if any(map(_changes_order, self.edits[source])) else ()
        moved = set(re.findall(r"\w+", " ".join(text[new.start : new.end] for new in ranges)))
        limit = self.settings.line_length or usual_limit(self._renderer(source).layout)
        lines = long_lines(text, written, limit)
        if lines and (after := reread(source, text)).text == text:
            text = wrap(after, lines, limit)
        draft.files[source.path] = check(source, text, moved)

    def _write_module(self, module: HelperModule, draft: Draft) -> None:
        source, text = module.before, module.text()
        if text == source.text:
            return
        limit = self.settings.line_length or usual_limit(Layout(module.style))
        if lines := long_lines(text, [Written(len(source.text), len(text), 0)], limit):
            text = wrap(reread(source, text), lines, limit)
        draft.files[source.path] = check(source, text)

    def _hold(self, error: Exception, path: str | None, migrations: Sequence[Migration]) -> None:
        if isinstance(error, GateError):
            refusal = Refusal(error.code, str(error))
        elif isinstance(error, EditError):
            refusal = Refusal("edit_not_possible", str(error))
        elif os.environ.get("REGRAFT_DEBUG"):
            raise error
        else:
            refusal = Refusal("internal_error", crash_message(error))
        held = False
        for migration in migrations:
            for edit in error.edits if isinstance(error, EditError) else ():
                sites = self.asked[migration].get(edit, ())
                elsewhere = [site for site in sites if site.path != source_of(edit.node).path]
                held |= migration.hold(elsewhere, refusal, place_of(edit.node))
                held |= migration.hold(sites, refusal)
        if not held and not (path and hold_file(migrations, path, refusal)):
            for migration in migrations:
                asking = [site for sites in self.asked[migration].values() for site in sites]
                migration.hold(asking, refusal)
