"""Chooses the one file that defines a helper which several files need."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from posixpath import dirname
from typing import NamedTuple

from regraft.api import is_test
from regraft.edit.changes import Edit
from regraft.edit.code import Helper, Part, SharedName
from regraft.plan.sharing.module import HelperModule, Places
from regraft.plan.sharing.movable import parts_of, ties, with_those_inside
from regraft.plan.sharing.routes import OwnImport, Route, Routes
from regraft.plan.uses.migration import Migration
from regraft.settings import Settings
from regraft.source.document import Source
from regraft.source.files.paths import module_stem
from regraft.source.outline import ancestors, function_of, parent, source_of

_LAST = 1 << 30


class Imported(NamedTuple):
    """How one file gets helpers from a module of their own."""

    module: HelperModule
    written: str  # The module's name in that file.
    own: list[ast.stmt]  # The file's imports of the project.
    not_above: int  # The line that the new import must follow.
    before: ast.AST  # The first top-level code that needs a helper.


class Homes:
    """`found` has, for a helper and a file that needs it, a node of its home or its module."""

    def __init__(
        self,
        migration: Migration,
        settings: Settings,
        edits: Sequence[Edit],
        is_optional: Callable[[Source], bool],
    ) -> None:
        self.found: dict[tuple[Helper, Source], ast.AST | Imported] = {}
        self.modules: list[HelperModule] = []
        self._project = migration.project
        self._is_optional = is_optional
        self._ties = cache(ties)
        self._needs: dict[Source, dict[Helper, None]] = {}
        self._first: dict[Source, ast.AST] = {}
        # By file, the other files that the edits make it import, and a node that has then run.
        self._joined: dict[Source, dict[str, ast.AST]] = {}
        self._collect(edits)
        if not self._needs:
            return
        library = migration.pack.spec.get("new", {}).get("distribution", migration.pack.id)
        self._places = Places(migration.sources, settings, migration.pack.id, library)
        self._routes = Routes(self._project, migration.sources)
        self._edited = {source_of(edit.node).path for edit in edits}
        self._named = _words_in_strings(edits)
        self._apart = self._patched()
        if self._join_their_names():
            self._collect(edits)
        self._share()

    def _collect(self, edits: Sequence[Edit]) -> None:
        self._needs, self._first = {}, {}
        for edit in edits:
            self._note(edit.parts, edit.node)

    def _note(self, parts: Sequence[Part], at: ast.AST) -> None:
        for part in parts:
            named = isinstance(part, Helper) or (
                isinstance(part, SharedName) and not part.attribute
            )
            if named and (node := getattr(part, "after", None) or getattr(part, "home", None)):
                self._joined.setdefault(source_of(at), {})[source_of(node).path] = node
        for helper in (part for part in parts if isinstance(part, Helper)):
            source = source_of(at)
            top = next((n for n in (at, *ancestors(at)) if parent(n) is source.tree), source.tree)
            self._first[source] = min(top, self._first.get(source, top), key=_line)
            home = helper.home or self.found.get((helper, source))
            place = helper.after or (home if isinstance(home, ast.AST) else at)
            self._needs.setdefault(source_of(place), {})[helper] = None
            self._note(parts_of(helper), place)

    def _patched(self) -> set[str] | None:
        """The files whose names tests replace. A fake would miss a helper that lives elsewhere.

        None if they replace the library in `sys.modules`, since any file may then be reloaded.
        """
        found = set()
        for site in self._project.sites:
            if site.op == "string" and site.member == "sys.modules":
                return None
            if site.op == "string" or (site.op == "write" and is_test(site.path)):
                found |= {through.path for through in site.imports} - {site.path}
        return found

    def _movable(self, source: Source) -> Iterator[tuple[Helper, list[ast.AST]]]:
        alone = not source.path.endswith(".py") or "# /// script" in source.text
        if alone or self._apart is None or source.path in self._apart:
            return
        for helper in self._needs[source]:
            found = self._ties(helper)
            if found is not None and self._named.isdisjoint(_names(helper)):
                yield helper, found

    def _join_their_names(self) -> bool:
        """A helper that uses another file's name goes to that file, which its users import."""
        users: dict[Helper, list[Source]] = {}
        for source in self._needs:
            for helper, found in self._movable(source):
                if len({source_of(node) for node in found}) == 1:
                    users.setdefault(helper, []).append(source)
        claimed: dict[Source, dict[str, Helper]] = {}
        for helper, sources in users.items():
            node = min(self._ties(helper) or (), key=_line)
            home = source_of(node)
            if home not in claimed:
                claimed[home] = {own.name: own for own in self._needs.get(home, ())}
            for_tests = all(is_test(source.path) for source in sources) and not is_test(home.path)
            if len(sources) > 1 and not for_tests and _claim(helper, claimed[home]):
                self.found.update({(helper, source): node for source in sources})
        return bool(self.found)

    def _share(self) -> None:
        free = {s: [h for h, found in self._movable(s) if not found] for s in self._needs}
        counts = Counter(helper for helpers in free.values() for helper in helpers)
        shared = {source for source in free if any(counts[helper] > 1 for helper in free[source])}
        # One file is enough where an earlier run made a module.
        paths = self._places.earlier_folders()
        wanting = sorted((s for s in free if free[s] and (s in shared or paths)), key=_path)
        self._free = free
        imports = (site for site in self._project.sites if site.op == "import")
        tops = [site for site in imports if function_of(site.node) is None]
        self._library_lines = {site.path: _line(site.node) for site in tops}
        self._imports = {source: self._own_imports(source) for source in wanting}
        reaching: dict[str, dict[Source, Route]] = {}
        for source in wanting:
            for folder, route in self._routes.of(source, self._imports[source]).items():
                reaching.setdefault(folder, {})[source] = route

        def rank(folder: str) -> tuple[object, ...]:
            code = sum(not is_test(source.path) for source in reaching[folder])
            return folder not in paths, -code, -len(reaching[folder]), -len(folder), folder

        left = self._left = {source.path: source for source in wanting}
        for folder in sorted(reaching, key=rank):
            routes = {s: route for s, route in reaching[folder].items() if s.path in left}
            for source in self._settle(folder, routes, is_new=folder not in paths):
                del left[source.path]
        self._settle_on_users(list(left.values()), whole=False)

    def _own_imports(self, source: Source) -> list[OwnImport]:
        """Those that have surely run before the file needs a helper."""
        limit = _line(self._first.get(source, source.tree))
        found = self._project.imported_by(source.path)
        return [(s, path) for s, path in found if parent(s) is source.tree and s.lineno < limit]

    def _settle(self, folder: str, routes: dict[Source, Route], is_new: bool) -> list[Source]:
        """Find a home for the files that can import from a folder. Gives those that got one."""
        if not routes:
            return []
        inside = {s for s in routes if not folder or s.path.startswith(f"{folder}/")}
        code = {source for source in inside if not is_test(source.path)}
        for_tests = is_test(f"{folder}/")
        owners = inside if for_tests else code
        helpers = self._common(list(routes), owners, least=2 if is_new else 1)
        users = [source for source in routes if not helpers.keys().isdisjoint(self._free[source])]
        if not users:
            return []
        if is_new:
            if settled := self._settle_on_users(users, whole=True):
                return settled
            top_level = any(not routes[user].prefix for user in users)
            module = self._places.new(folder, users, top_level)
        else:
            module = self._places.earlier(folder, users[0])
        if module is None or module.path in self._edited:
            return []
        module.optional = any(map(self._is_optional, users))
        # Once there is a module, it takes its users' other helpers too, but not those of tests.
        served = {user for user in users if for_tests or not is_test(user.path)}
        takes_all = is_new and not module.optional  # There they would lose their types.
        helpers = self._common(users, served, least=1) if takes_all else helpers
        taken = {h for h in helpers if all(map(module.accepts, with_those_inside(h)))}
        taken = {h for h in taken if takes_all or helpers[h] > 1 or module.has(h)}
        # A file that imports nothing of the project takes the style of its neighbours.
        styles = (routes[user] for user in users if user in inside and routes[user].shown)
        usual = next((r.prefix for r in styles if r.prefix[:1] not in ("", ".")), None)
        for user in users:
            prefix, shown = routes[user]
            prefix = usual if usual and prefix and not shown else prefix
            first = self._first.get(user, user.tree)
            # The module loads the library, which may read variables that the lines above set.
            loads = 0 if module.optional else self._library_lines.get(user.path, _LAST)
            own = list(dict.fromkeys(statement for statement, _ in self._imports[user]))
            for helper in filter(taken.__contains__, self._free[user]):
                module.add(helper)
                module.users.append(user)
                self.found[helper, user] = Imported(module, prefix + module.name, own, loads, first)
        self.modules += [module] if module.users else []
        return list(dict.fromkeys(module.users))

    def _common(self, users: list[Source], owners: set[Source], least: int) -> dict[Helper, int]:
        """The helpers that one of `owners` needs and whose names are free, with their counts."""
        counts = Counter(helper for user in users for helper in self._free[user])
        owned = {helper for user in owners for helper in self._free[user]}
        names: dict[str, Helper] = {}
        ranked = counts.most_common()
        return {h: n for h, n in ranked if n >= least and h in owned and _claim(h, names)}

    def _settle_on_users(self, users: list[Source], whole: bool) -> list[Source]:
        """Use a user that the others import. With `whole`, only one that serves them all."""
        members = set(users)
        importers: dict[str, dict[Source, list[ast.stmt]]] = {}
        for user in users:
            for statement, path in self._imports[user]:
                importers.setdefault(path, {}).setdefault(user, []).append(statement)
            for path in self._joined.get(user, ()):
                importers.setdefault(path, {}).setdefault(user, [])
        done: dict[Source, None] = {}
        homes = [self._left[path] for path in importers if path in self._left]
        for home in sorted(homes, key=lambda home: -len(importers[home.path])):
            if home in done:
                continue
            asking = importers[home.path].items()
            places = {
                user: self._joined.get(user, {}).get(home.path) or self._ready_by(home, found)
                for user, found in asking
                if user is not home
            }
            ready = {u: node for u, node in places.items() if node is not None and u not in done}
            if not ready or (whole and len(ready) < len(users) - (home in members)):
                continue
            group = [home, *ready]
            owners = {user for user in group if is_test(home.path) or not is_test(user.path)}
            names = {own.name: own for own in self._needs[home]}
            helpers = {h for h in self._common(group, owners, 2) if _claim(h, names)}
            if helpers.isdisjoint(self._free[home]):
                continue
            node = min(ready.values(), key=_line)
            for user in group:
                self.found.update({(h, user): node for h in self._free[user] if h in helpers})
                done[user] = None
        return list(done)

    def _ready_by(self, home: Source, statements: list[ast.stmt]) -> ast.AST | None:
        """A node of `home` that has run once these imports of it have, even in an import cycle."""
        if all(_is_above(path, home.path) for _, path in self._project.imported_by(home.path)):
            return home.tree
        stem = module_stem(home.path).rpartition("/")[2]
        names = {
            alias.name
            for statement in statements
            if isinstance(statement, ast.ImportFrom)
            and (statement.module or "").rpartition(".")[2] == stem
            for alias in statement.names
        }
        return next((s for s in home.tree.body if not names.isdisjoint(_defined(s))), None)


def _line(node: ast.AST) -> int:
    return getattr(node, "lineno", _LAST)


def _path(source: Source) -> str:
    return source.path


def _names(helper: Helper) -> set[str]:
    return {inner.name for inner in with_those_inside(helper)}


def _claim(helper: Helper, names: dict[str, Helper]) -> bool:
    """Reserve the names of a helper in one file, unless another definition has one of them."""
    wanted = {inner.name: inner for inner in with_those_inside(helper)}
    if any(names.get(name, inner) != inner for name, inner in wanted.items()):
        return False
    names.update(wanted)
    return True


def _is_above(path: str, module: str) -> bool:
    """Whether `path` is a package that holds `module`, and so was started before it."""
    return path.endswith("/__init__.py") and module.startswith(f"{dirname(path)}/")


def _defined(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return [statement.name]
    targets = getattr(statement, "targets", [getattr(statement, "target", None)])
    return [target.id for target in targets if isinstance(target, ast.Name)]


def _words_in_strings(edits: Iterable[Edit]) -> set[str]:
    """A pack that writes a helper's name into a patch target counts on where it is defined."""
    texts = (
        part
        for edit in edits
        if is_test(source_of(edit.node).path)
        for part in edit.parts
        if isinstance(part, str) and (edit.action == "text" or '"' in part)
    )
    return {word for text in texts for word in re.findall(r"\w+", text)}
