"""Where a module's variable may be read or set, in its own file and in those that import it."""

from __future__ import annotations

import ast
from posixpath import dirname

from regraft.flow.reading.imports import export, starred
from regraft.flow.search.base import FEW_USES, OWN, Search
from regraft.flow.search.members import Members
from regraft.flow.search.symbols import activate_string, in_annotation, leads_to_symbol
from regraft.flow.solver.graph import GLANCE, NEAR
from regraft.flow.solver.scopes import Variable
from regraft.flow.uses import Use
from regraft.names import spellings
from regraft.names.mounts import mounted_paths
from regraft.source.expressions import last_name
from regraft.source.outline import Outline, dotted_text, function_of, parent


class Variables:
    def __init__(self, search: Search, members: Members) -> None:
        self.search = search
        self.members = members
        self.flow = search.flow
        self.files = search.files
        self._used: dict[tuple[str, str], list[str]] = {}
        self._passed_on: dict[str, bool] = {}
        self._stars: dict[str, list[str]] = {}

    def uses(self, variable: Variable, level: int) -> None:
        flow, module, name = self.flow, variable.scope.module, variable.name
        self._reads_in(variable.scope.outline, variable)
        users = self._users(module.path, name)
        flow.budget.afford(sum(map(flow.price, users)))
        for path in users:
            found = flow.outline_of(path)
            if found is None:
                if self._takes(path, module.path, name):
                    self.search.unread.append((module.path, path, variable.every))
                continue
            for alias in found.aliases:
                if alias.name == name:
                    flow.read_around(alias)
            for node in found.attributes.get(name, ()):
                if (dotted_text(node.value) or "self").partition(".")[0] not in OWN:
                    self.search.want(node.value, GLANCE)
                elif last_name(node.value) == flow.imports.module_name(module.path):
                    self.search.want(node.value, level)
            for string in found.quoted.get(name, ()):
                activate_string(flow, string)
        if self._is_a_value(module.path):
            self.members.outside(flow.imports.cluster(module.path), name, level, stores=False)
        for path in self._star_importers(module.path):
            self._through_star(path, variable)

    def stores(self, variable: Variable, level: int) -> None:
        """Assignments under `global`, and `module.name = ...` in other files."""
        found, name = variable.scope.outline, variable.name
        self.flow.read_declarers(found, name)
        if any(not isinstance(node, (ast.Name, ast.alias)) for node in variable.definitions):
            return  # Functions and classes are not set from outside, except by patches.
        path = variable.scope.module.path
        if level < NEAR and any(isinstance(node, ast.alias) for node in variable.definitions):
            return
        if not self.members.is_ever_set(self.flow.imports.cluster(path), name):
            return
        paths = (
            p
            for p in self._users(path, name)
            if spellings.member_stores(self.files[p], name.encode())
        )
        for other in self.search.outlines(paths):
            self.search.want_receivers(other.attributes.get(name, ()), level, stores=True)
            self.members.by_string(other.quoted.get(name, ()), level, stores=True)
        if self._is_a_value(path):
            self.members.outside(self.flow.imports.cluster(path), name, level, stores=True)

    def _reads_in(self, found: Outline, variable: Variable) -> None:
        flow = self.flow
        targets = {getattr(flow.bindings.get(n), "target", None) for n in variable.definitions}
        imported = bool(targets) and None not in targets
        for node in found.names.get(variable.name, ()):
            if node in flow.cells or (imported and not self._may_be_old(variable, node)):
                continue
            function = function_of(node)
            if function is None or variable.name not in found.bound[function]:
                flow.read_around(node)
        for string in found.quoted.get(variable.name, ()):
            if in_annotation(string):
                flow.read_around(string)

    def _may_be_old(self, variable: Variable, node: ast.Name) -> bool:
        """`np.array` is nothing old, though `np` is. Names alone show that."""
        if not isinstance(parent(node), ast.Attribute):
            return True
        for alias in variable.definitions:
            for value in self.flow.bindings[alias].cell.initial:
                name, symbol = getattr(value, "name", ""), getattr(value, "symbol", None)
                kind = symbol and self.flow.oracle.bind(Use("read", symbol.name))
                if kind or (symbol and symbol.plain) or leads_to_symbol(self.flow, name, node):
                    return True
        return False

    def _users(self, path: str, name: str) -> list[str]:
        """The other files that name both a module and something in it."""
        if (path, name) not in self._used:
            self._used[path, name] = self._find_users(path, name)
        return self._used[path, name]

    def _find_users(self, path: str, name: str) -> list[str]:
        imports, word = self.flow.imports, name.encode()
        cluster, module = imports.cluster(path), imports.module_name(path).encode()
        if (paths := self.search.few(cluster, name)) is not None:
            return [p for p in paths if p != path and cluster.passes(spellings.has_word, word, p)]
        fewest = cluster.holding(module)
        if len(fewest) > FEW_USES:
            fewest = min(fewest, cluster.holding(word), key=len)
        found = [p for p in fewest if p != path and self._takes_by_name(p, path, word)]
        if path.endswith("__init__.py"):  # Its own modules call it `.` or `..`.
            folder = path.removesuffix("__init__.py")
            inside = (p for p in cluster.holding(word) if p.startswith(folder))
            found += [p for p in inside if spellings.takes_from_package(self.files[p], word)]
        return [other for other in found if other != path]

    def _takes(self, importer: str, path: str, name: str) -> bool:
        data, word = self.files[importer], name.encode()
        inside = path.endswith("__init__.py") and importer.startswith(dirname(path))
        return self._takes_by_name(importer, path, word) or (
            inside and spellings.takes_from_package(data, word)
        )

    def _takes_by_name(self, importer: str, path: str, word: bytes) -> bool:
        paths = (path, *mounted_paths(self.flow.imports.mounts, path))
        return any(spellings.takes(self.files[importer], importer, one, word) for one in paths)

    def _is_a_value(self, path: str) -> bool:
        """Whether a file that imports this module may put it into a variable or a call."""
        if path not in self._passed_on:
            name = self.flow.imports.module_name(path).encode()
            cluster = self.flow.imports.cluster(path)
            self._passed_on[path] = any(
                cluster.passes(spellings.passes_module, name, other)
                for other in cluster.holding(name)
            )
        return self._passed_on[path]

    def _star_importers(self, path: str) -> list[str]:
        module = self.flow.imports.module_name(path).encode()
        if path not in self._stars:
            paths = self.flow.imports.cluster(path).star_importers
            self._stars[path] = [p for p in paths if spellings.takes_all(self.files[p], module)]
        return self._stars[path]

    def _through_star(self, path: str, origin: Variable) -> None:
        flow, name = self.flow, origin.name
        if not (name.encode() in self.files[path] or flow.imports.importers(path)):
            return
        module = flow.load(path)
        if module.scope is None:
            if name.encode() in self.files[path]:
                self.search.unread.append((origin.scope.module.path, path, origin.every))
        elif name not in module.scope.bound:
            export(flow, module, name)
            flow.link(starred(flow, module, name), module.scope.variable(flow, name).remote)
