"""Gives each import, shared name and helper its spelling, and adds the lines that define them."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, count, takewhile
from posixpath import dirname, relpath
from typing import TYPE_CHECKING

from regraft.edit import changes
from regraft.edit.blocks import blank_lines_after
from regraft.edit.changes import Edit, EditError
from regraft.edit.code import Helper, Import, Need, Part, Renamed, SharedName, flatten
from regraft.edit.layout import Layout
from regraft.plan.imports.backports import with_backports
from regraft.plan.imports.borrowed import keep_borrowing
from regraft.plan.imports.builtin_names import safe_edit, safe_helper
from regraft.plan.imports.isolated import Function, below_imports, isolated_function
from regraft.plan.imports.lines import at_top, import_edits, import_lines, own_import
from regraft.plan.imports.moves import Line, Old
from regraft.plan.imports.rings import closes_a_ring
from regraft.plan.imports.spelling import FileImports, plain_statement
from regraft.plan.uses.liveness import Liveness
from regraft.plan.uses.migration import Migration
from regraft.settings import Settings
from regraft.source.document import Source
from regraft.source.files.paths import folders_above, module_stem
from regraft.source.outline import ancestors, contains, function_of, outline, parent, source_of

if TYPE_CHECKING:
    from regraft.plan.sharing.homes import Imported
    from regraft.plan.sharing.module import HelperModule

_NEEDS = (Import, SharedName, Helper, Renamed)
_IMPORT_ACTIONS = ("move_import", "drop_import")


class Needs:
    """For one pack. `edits` are then plain edits, whose needs `spellings` can all spell."""

    def __init__(
        self,
        migration: Migration,
        asked: list[Edit],
        taken: dict[str, set[str]],
        settings: Settings,
    ) -> None:
        self.flow = migration.flow
        self.taken = taken
        self._not_loaded = migration.pack.spec.get("new", {}).get("not_loaded", [])
        self._closes_a_ring = cache(partial(closes_a_ring, migration.project, self.flow.imports))
        self.spellings: dict[tuple[Need, Edit], str] = {}
        self.files: dict[Source, FileImports] = {}
        self._olds: dict[ast.AST, Old] = {}
        self._names: dict[tuple[str, Source | None], str] = {}
        self._imported: dict[tuple[str, Source, Source], str] = {}
        self._tops: dict[Source, dict[object, tuple[ast.AST, Edit]]] = {}
        self._locals: dict[tuple[Function, str], Edit] = {}
        live = Liveness(asked)
        self._decide_imports(migration, asked, live)
        self.edits = [e for e in asked if e.action not in _IMPORT_ACTIONS and live.is_made(e)]
        self.edits = [safe_edit(edit) for edit in with_backports(migration, self.edits)]
        self.modules: list[HelperModule] = []
        self._homes: dict[tuple[Helper, Source], ast.AST | Imported] = {}
        helpers = (part for edit in self.edits for part in edit.parts if isinstance(part, Helper))
        if len(migration.sources.tree.python()) > 1 and any(helpers):
            from regraft.plan.sharing.homes import Homes

            sharing = [edit for edit in self.edits if not isolated_function(self.flow, edit.node)]
            homes = Homes(migration, settings, sharing, self._is_optional)
            self.modules, self._homes = homes.modules, homes.found
        self._from_modules: dict[Source, tuple[Imported, dict[str, Line]]] = {}
        for edit in self.edits:
            try:
                self._resolve(edit, edit.node)
            except EditError as error:
                raise EditError(str(error), edit) from error
            if edit.action == "top":
                self._queue(source_of(edit.node), edit.parts, edit.node, edit)
        self.edits = [edit for edit in self.edits if edit.action != "top"]
        tops = [edit for source in self._tops for edit in self._place_tops(source)]
        lines = [e for s, found in self.files.items() for e in import_edits(found, Layout(s))]
        own = [self._import_helpers(source) for source in self._from_modules]
        self.edits = [*lines, *own, *tops, *self._locals.values(), *self.edits]

    def imports(self, source: Source) -> FileImports:
        if source not in self.files:
            self.flow.read_around(source.tree)
            if source.tree not in self.flow.scopes:
                raise EditError(f"{source.path} was not analysed, so it cannot be given imports")
            scope = self.flow.scopes[source.tree]
            self.files[source] = FileImports(
                self.flow,
                scope,
                scope.module.bindings,
                self._taken(source),
                self._olds,
                self._not_loaded,
            )
        return self.files[source]

    def _is_optional(self, source: Source) -> bool:
        return source.tree in self.flow.scopes and self.imports(source).is_optional

    def _taken(self, source: Source) -> set[str]:
        if source.path not in self.taken:
            self.taken[source.path] = set(outline(source).identifiers)
        return self.taken[source.path]

    def _decide_imports(self, migration: Migration, asked: list[Edit], live: Liveness) -> None:
        needed = {through.node for site in migration.holds for through in site.imports}
        stars: dict[ast.AST, list[ast.AST]] = {}
        for site in migration.project.sites:
            for through in site.imports[:1]:
                if getattr(through.node, "name", "") == "*" and through.path == site.path:
                    node = site.receiver if site.op == "call" else site.node
                    names = (n for n in ast.walk(node or site.node) if isinstance(n, ast.Name))
                    stars.setdefault(through.node, []).extend(names)
        by_file: dict[Source, list[Edit]] = {}
        for edit in asked:
            if edit.action in _IMPORT_ACTIONS and live.survives(edit.node):
                by_file.setdefault(source_of(edit.node), []).append(edit)
        for source, edits in by_file.items():
            self.imports(source).decide(edits, needed, live, stars)
            self._olds |= self.files[source].olds
        keep_borrowing(self.flow, self._olds)

    def _resolve(self, edit: Edit, at: ast.AST) -> None:
        source = source_of(at)
        for part in edit.parts:
            if isinstance(part, (Import, Renamed)):
                self.spellings[part, edit] = self.imports(source).spell(part, at)
            elif isinstance(part, (SharedName, Helper)):
                self.spellings[part, edit] = self._shared(part, at)

    def _shared(self, need: SharedName | Helper, at: ast.AST) -> str:
        here = source_of(at)
        if isinstance(need, SharedName) and need.attribute:
            if (need.name, None) in self._names:
                return self._names[need.name, None]
            used = {
                name
                for scope in self.flow.scopes.values()
                if scope.parent is None
                for name in scope.outline.attributes
            }
            return self._name(need, None, used)
        if function := isolated_function(self.flow, at):
            return self._define_inside(need, function)
        found = self._homes.get((need, here)) if isinstance(need, Helper) else None
        if found is not None and not isinstance(found, ast.AST):
            lines = self._from_modules.setdefault(here, (found, {}))[1]
            form = Import(found.written, need.name)
            return lines.setdefault(need.name, Line(form, self.imports(here).free(form))).local
        need = need if found is None else need._replace(home=found)
        home = source_of(need.home) if need.home is not None else here
        unnamed = (need.name, home) not in self._names
        if unnamed and home in self.files and self.files[home].vacates(need.name):
            self._names[need.name, home] = need.name
        name = self._name(need, home, self._taken(home))
        if isinstance(need, Helper):
            self._define(need, name, home, at if home is here else need.home or home.tree)
        return name if home is here else self._import(name, home, at)

    def _define_inside(self, need: SharedName | Helper, function: Function) -> str:
        here = source_of(function)
        name = self._name(need, here, self._taken(here))
        parts = _named(need, name) if isinstance(need, Helper) else []
        places = filter(None, (need.home, getattr(need, "after", None)))
        keeps_state = any(isinstance(p, str) and re.search(r"(?m)^ +global ", p) for p in parts)
        if keeps_state or not all(contains(function, place) for place in places):
            raise EditError(f"{function.name} is run without its module, which would have {name}")
        if parts and (function, name) not in self._locals:
            source = safe_helper(tuple(parts), here.tree)
            anchor = below_imports(function)
            stays = not any(e.node is anchor and e.action == "remove" for e in self.edits)
            gap = "\n" * (stays and _is_definition(Edit("top", function, source)))
            edit = changes.insert_before(anchor, source, gap)
            self._resolve(edit, anchor)
            self._locals[function, name] = edit
        return name

    def _import_helpers(self, source: Source) -> Edit:
        found, lines = self._from_modules[source]
        text = "\n".join(import_lines(list(lines.values())))
        anchor = self.imports(source).top_anchor(found.before)
        return own_import(source, text, found.written, found.own, found.not_above, anchor)

    def _name(self, need: SharedName | Helper, home: Source | None, taken: set[str]) -> str:
        key = need.name, home
        if key not in self._names:
            fallback = [need.fallback] if isinstance(need, SharedName) and need.fallback else []
            options = chain([need.name], fallback, (f"{need.name}_{n}" for n in count(2)))
            self._names[key] = next(name for name in options if name not in taken)
            taken.add(self._names[key])
        return self._names[key]

    def _define(self, helper: Helper, name: str, home: Source, at: ast.AST) -> None:
        known = self._tops.setdefault(home, {}).get(helper.name)
        if known is not None:
            self._queue(home, helper.name, at, known[1])
            return
        parts = _named(helper, name)
        place = helper.after or self._top_level(at, home)
        if self._is_optional(home):
            from regraft.plan.imports.optional import deferred

            late = not self.imports(home).sees_library(place)
            parts = [*deferred(tuple(parts), own_imports=late)]
        edit = Edit("top", home.tree, safe_helper(tuple(parts), home.tree), helper.after)
        self._resolve(edit, place)
        self._queue(home, helper.name, at, edit)

    def _top_level(self, node: ast.AST, source: Source) -> ast.AST:
        return next((n for n in (node, *ancestors(node)) if parent(n) is source.tree), source.tree)

    def _queue(self, source: Source, key: object, at: ast.AST, edit: Edit) -> None:
        """Note a top-level statement, and the earliest top-level code that needs it."""
        tops, top = self._tops.setdefault(source, {}), self._top_level(at, source)
        if key not in tops or getattr(top, "lineno", 1 << 30) < getattr(
            tops[key][0], "lineno", 1 << 30
        ):
            tops[key] = top, tops[key][1] if key in tops else edit

    def _place_tops(self, source: Source) -> Iterator[Edit]:
        layout = Layout(source)
        first_need = min(
            (top for top, _ in self._tops[source].values()),
            key=lambda n: getattr(n, "lineno", 1 << 30),
        )
        usual = self._after_imports(source, first_need)
        anchors: dict[ast.AST, list[Edit]] = {}
        for _, edit in self._tops[source].values():
            anchor = (
                self._top_level(edit.detail, source) if isinstance(edit.detail, ast.AST) else usual
            )
            anchors.setdefault(anchor, []).append(edit)
        for anchor, edits in anchors.items():
            edits.sort(key=_may_need_others)
            parts: list[Part] = []
            spaced = [_is_definition(edit) for edit in edits]
            for index, edit in enumerate(edits):
                wide = spaced[index] or (index and spaced[index - 1])
                parts += ["\n\n\n" if wide else "\n"] if index else []
                parts += [
                    self.spellings[p, edit] if isinstance(p, _NEEDS) else p for p in edit.parts
                ]
            if isinstance(anchor, ast.stmt):
                missing = max(0, (2 if spaced[-1] else 1) - blank_lines_after(layout, anchor))
                last = anchor is source.tree.body[-1] or source.is_notebook
                before = "\n\n" if spaced[0] else "\n"
                yield changes.insert_after(anchor, before, parts, "" if last else "\n" * missing)
            else:
                yield at_top(
                    source.tree,
                    layout,
                    "\n" * 2 * (source.tree in self.imports(source).added),
                    parts,
                    spaced=spaced[-1],
                )

    def _after_imports(self, source: Source, first_need: ast.AST) -> ast.AST:
        """The last top-level statement before `first_need` that is, or guards, an import."""
        body = source.tree.body
        earlier = body[: body.index(first_need)] if isinstance(first_need, ast.stmt) else body
        importing = {
            self._top_level(binding.statement, source)
            for binding in self.imports(source).bindings
            if binding.scope.parent is None
        }
        return next((s for s in reversed(earlier) if s in importing), source.tree)

    def _import(self, name: str, home: Source, at: ast.AST) -> str:
        here = source_of(at)
        imports = self.imports(here)
        runs = [(s, m) for s, m in imports.scope.module.imports if m.path == home.path]
        early = [
            s
            for s, _ in runs
            if parent(s) is here.tree and s.lineno < getattr(at, "lineno", 1 << 30)
        ]
        module = self._module_name(home, here, early)
        form = Import(module, name)
        key = name, home, here
        if key not in self._imported:
            self._imported[key] = imports.free(form)
        anchor = early[0] if early else imports.top_anchor(at)
        if not early and self._closes_a_ring(here.path, home.path):
            if not isinstance(function_of(at), (ast.FunctionDef, ast.AsyncFunctionDef)):
                raise EditError(f"importing {home.path} into {here.path} would make a cycle")
            anchor = plain_statement(at)
        imports.add_line(anchor, Line(form, self._imported[key]))
        return self._imported[key]

    def _module_name(self, home: Source, here: Source, statements: list[ast.stmt]) -> str:
        finder = self.flow.finder
        bindings = self.imports(here).bindings
        relative = any(getattr(binding.statement, "level", 0) for binding in bindings)
        absolute = finder.import_name(home.path, here.path)
        in_package = finder.is_package(dirname(here.path)) and finder.is_package(dirname(home.path))
        if self._is_loaded_by_the_root(here):
            relative = in_package = True
        stem = module_stem(home.path).replace("/", ".")
        for written in (name for statement in statements for name in _modules_named(statement)):
            if written.strip(".") and f".{stem}".endswith(f".{written.lstrip('.')}"):
                return written
        if absolute and not (relative and in_package):
            return self._as_others_do(absolute, home.path) or self._from_its_package(
                absolute, home.path
            )
        if not in_package:
            raise EditError(f"{here.path} has no way to import {home.path}")
        steps = relpath(home.path.removesuffix(".py"), dirname(here.path) or ".").split("/")
        names = [step for step in steps if step not in ("..", "__init__")]
        return "." * (steps.count("..") + 1) + ".".join(names)

    def _is_loaded_by_the_root(self, source: Source) -> bool:
        """A project that is itself a package, as a plug-in is, is not on `sys.path`."""
        dotted = re.escape(source.path.removesuffix(".py").replace("/", "."))
        root = self.flow.finder.files["__init__.py"] if self.flow.finder.is_package("") else b""
        pattern = rf"(?m)^\s*from +\.({dotted} +import| +import .*\b{dotted})\b"
        return re.search(pattern.encode(), root) is not None

    def _as_others_do(self, name: str, path: str) -> str | None:
        """The shorter name that all its importers use. A second one would load the module twice."""
        files, parts = self.flow.finder.files, name.split(".")
        pattern = re.compile(rf"(?m)^\s*(?:from|import) +(\w[\w.]*\.{parts[-1]})\b".encode())
        used = {
            n.decode() for p in self.flow.imports.importers(path) for n in pattern.findall(files[p])
        }
        return used.pop() if len(used) == 1 and name.endswith(f".{min(used)}") else None

    def _from_its_package(self, name: str, path: str) -> str:
        """`src.app.x` is `app.x`, unless the project spells some import with that folder."""
        finder, parts = self.flow.finder, name.split(".")
        inner = len(list(takewhile(finder.is_package, folders_above(path))))
        start = len(parts) - inner - (not path.endswith("__init__.py"))
        if not inner or start <= 0:
            return name
        spelt = re.compile(rf"(?m)^\s*(from|import) +{parts[0]}\.".encode())
        return name if any(map(spelt.search, finder.files.values())) else ".".join(parts[start:])


def _named(helper: Helper, name: str) -> list[Part]:
    word = re.compile(rf"(?<![\w.]){re.escape(helper.name)}\b")
    parts = [word.sub(name, p) if isinstance(p, str) else p for p in flatten(helper.source)]
    if isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip("\n")
    return parts


def _modules_named(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.ImportFrom):
        return ["." * statement.level + (statement.module or "")]
    return [alias.name for alias in getattr(statement, "names", ())]


def _may_need_others(edit: Edit) -> bool:
    """The rest are plain constants, which go first."""
    return _is_definition(edit) or not _is_constant(edit.parts)


def _is_constant(parts: tuple[Part, ...]) -> bool:
    return all(
        _is_constant(flatten(part.source))
        if isinstance(part, Helper)
        else isinstance(part, str) and "(" not in part
        for part in parts
    )


def _is_definition(edit: Edit) -> bool:
    text = "".join(part if isinstance(part, str) else "_" for part in edit.parts)
    return re.search(r"^(?:@|def |async def |class )", text, re.MULTILINE) is not None
