"""Finds the code that may use or set a name: by its bytes first, then in the files that pass."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable, Iterable, Iterator

from regraft.flow.graph import GLANCE, NEAR, Cell
from regraft.flow.imports import export, starred
from regraft.flow.loading import Loader
from regraft.flow.scopes import Variable
from regraft.flow.symbols import activate_string, in_annotation, leads_to_symbol
from regraft.flow.uses import Use
from regraft.flow.values import Class, Function
from regraft.names import spellings
from regraft.names.clusters import Cluster, Header
from regraft.names.importers import module_name
from regraft.source.expressions import last_name
from regraft.source.outline import Outline, ancestors, dotted_text, function_of, parent

_OWN = ("self", "cls")
_BY_NAME = ("getattr", "setattr", "hasattr", "object", "spy", "delattr")
_FEW_USES = 40  # A member that is spelt more often than this is common.
_ALL_FIELDS = ("vars", "asdict")


class Search:
    def __init__(self, flow: Loader, later: Callable[[Callable[[], None]], None]) -> None:
        self.flow = flow
        self.later = later
        self.begun: list[Hashable] = []
        self._spelt: dict[Hashable, list[str] | None] = {}
        self.files = flow.finder.files
        # A module, an unreadable file that names something of it, and the cell of that thing.
        self.unread: list[tuple[str, str, Cell]] = []
        self._done: dict[Hashable, int] = {}
        self._families: dict[Class, dict[str, list[Header]]] = {}
        self._near_files: dict[Class, set[str]] = {}
        self._used: dict[tuple[str, str], list[str]] = {}
        self._passed_on: dict[str, bool] = {}
        self._stars: dict[str, list[str]] = {}

    def is_new(self, level: int, *question: Hashable) -> bool:
        level |= 1
        if self._done.get(question, 0) >= level:
            return False
        self._done[question] = level
        self.begun.append(question)
        return True

    def give_up(self) -> None:
        """The searches of the step in hand did not finish."""
        for question in self.begun:
            self._done.pop(question, None)

    def outlines(self, paths: Iterable[str]) -> Iterator[Outline]:
        paths = list(paths)
        self.flow.budget.afford(sum(map(self.flow.price, paths)))
        return filter(None, map(self.flow.outline_of, paths))

    def expose(self, function: Function) -> None:
        """A file that we cannot read may call what it names."""
        if function.exposed is None and any(function in cell.values for *_, cell in self.unread):
            function.exposed = ""

    # Module variables

    def variable_uses(self, variable: Variable, level: int) -> None:
        flow, module, name = self.flow, variable.scope.module, variable.name
        self._reads_in(variable.scope.outline, variable)
        users = self._users(module.path, name)
        flow.budget.afford(sum(map(flow.price, users)))
        for path in users:
            found = flow.outline_of(path)
            if found is None:
                self.unread.append((module.path, path, variable.every))
                continue
            for alias in found.aliases:
                if alias.name == name:
                    flow.read_around(alias)
            for node in found.attributes.get(name, ()):
                if (dotted_text(node.value) or "self").partition(".")[0] not in _OWN:
                    self._want(node.value, GLANCE)
                elif last_name(node.value) == module_name(module.path):
                    self._want(node.value, level)
            for string in found.quoted.get(name, ()):
                activate_string(flow, string)
        if self._is_a_value(module.path):
            self.outside(flow.imports.cluster(module.path), name, level, stores=False)
        for path in self._star_importers(module.path):
            self._through_star(path, variable)

    def variable_stores(self, variable: Variable, level: int) -> None:
        """Assignments under `global`, and `module.name = ...` in other files."""
        found, name = variable.scope.outline, variable.name
        for scope, names in found.declared.items():
            if name in names:
                self.flow.read_around(getattr(scope, "body", [scope])[0])
        if any(not isinstance(node, ast.Name) for node in variable.definitions):
            return  # Functions, classes and imports are not set from outside, except by patches.
        path = variable.scope.module.path
        paths = (
            p
            for p in self._users(path, name)
            if spellings.member_stores(self.files[p], name.encode())
        )
        for other in self.outlines(paths):
            self._members(other.attributes.get(name, ()), level, stores=True)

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
            for value in self.flow.bindings[alias].cell.born:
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
        imports, word, module = self.flow.imports, name.encode(), module_name(path).encode()
        cluster = imports.cluster(path)
        fewest = cluster.holding(module)
        if len(fewest) > _FEW_USES:
            fewest = min(fewest, cluster.holding(word), key=len)
        found = [p for p in fewest if p != path and spellings.takes(self.files[p], p, path, word)]
        if path.endswith("__init__.py"):  # Its own modules call it `.` or `..`.
            folder = path.removesuffix("__init__.py")
            inside = (p for p in cluster.holding(word) if p.startswith(folder))
            found += [p for p in inside if spellings.takes_from_package(self.files[p], word)]
        return [other for other in found if other != path]

    def _is_a_value(self, path: str) -> bool:
        """Whether a file that imports this module may put it into a variable or a call."""
        if path not in self._passed_on:
            name = module_name(path).encode()
            self._passed_on[path] = any(
                spellings.passes_module(self.files[other], name)
                for other in self.flow.imports.cluster(path).holding(name)
            )
        return self._passed_on[path]

    def _star_importers(self, path: str) -> list[str]:
        module = module_name(path).encode()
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
                self.unread.append((origin.scope.module.path, path, origin.every))
        elif name not in module.scope.bound:
            export(flow, module, name)
            flow.link(starred(flow, module, name), module.scope.variable(flow, name).remote)

    # Members

    def member_uses(self, cls: Class, name: str, cell: Cell, level: int) -> bool:
        """What may read or call `name` on an object of this class. False if some was left out."""
        path = cls.scope.module.path
        cluster = self.flow.imports.cluster(path)
        self.in_family(cls, name, level, stores=False)
        if name == "__init__":
            spelt = f"{cls.node.name}.__init__".encode()
            paths = [p for p in cluster.holding(cls.node.name.encode()) if spelt in self.files[p]]
            self._in_files(paths, name, level, stores=False)
            return True
        whole = self.outside(cluster, name, level, stores=False)
        if whole:
            self.unread += [(path, other, cell) for other in self._unreadable(cluster, name)]
        else:
            self.flow.want(cls.bases, GLANCE)
            self.later(lambda: self._near(cls, cluster, name, level, stores=False))
        return whole

    def member_stores(self, cls: Class, name: str, level: int) -> None:
        """`x.name = ...`, where `x` is not `self`."""
        cluster = self.flow.imports.cluster(cls.scope.module.path)
        if not self.outside(cluster, name, level, stores=True):
            self._near(cls, cluster, name, level, stores=True)

    def outside(self, cluster: Cluster, name: str, level: int, stores: bool) -> bool:
        """`x.name` on anything but `self`, unless that is too common to look at."""
        paths = self._spelling(cluster, name, stores)
        if paths and self.is_new(level, cluster, name, stores):
            self._in_files(paths, name, level, stores)
        return paths is not None

    def on_holder(self, cluster: Cluster, holder: str, name: str, level: int, stores: bool) -> None:
        """`x.holder.name`, or `x.name` if there is no holder."""
        if not holder:
            self.outside(cluster, name, level, stores)
        elif self.is_new(level, cluster, holder, name, stores, "attribute"):
            spelt = f".{holder}.{name}".encode()
            paths = (p for p in cluster.holding(holder.encode()) if spelt in self.files[p])
            for found in self.outlines(paths):
                nodes = (n for n in found.attributes.get(name, ()) if last_name(n.value) == holder)
                self._members(nodes, min(level, NEAR), stores)

    def _near(self, cls: Class, cluster: Cluster, name: str, level: int, stores: bool) -> None:
        """A common name is looked for only where the class, a base or a subclass is named."""
        if cls not in self._near_files:
            names = [known.node.name.encode() for known in cls.lineage()]
            names += [header.name for header in cluster.descendants(names[0])]
            self._near_files[cls] = {
                path
                for word in names
                for path in cluster.holding(word)
                if cluster.passes(spellings.has_word, word, path)
            }
        test = spellings.member_stores if stores else spellings.member_uses
        paths = (p for p in sorted(self._near_files[cls]) if cluster.passes(test, name.encode(), p))
        self._in_files(paths, name, GLANCE, stores)

    def _spelling(self, cluster: Cluster, name: str, stores: bool) -> list[str] | None:
        """The files that have `x.name`, where `x` is not `self`. None if the name is common."""
        key = (cluster, name, stores)
        if key not in self._spelt:
            word, count = (
                name.encode(),
                spellings.member_stores if stores else spellings.member_uses,
            )
            paths, total = [], 0
            for path in cluster.holding(word):
                if total <= _FEW_USES and (uses := count(self.files[path], word)):
                    paths.append(path)
                    total += uses
            self._spelt[key] = paths if total <= _FEW_USES else None
        return self._spelt[key]

    def _unreadable(self, cluster: Cluster, name: str) -> list[str]:
        paths = self._spelling(cluster, name, stores=False)
        return [path for path in paths or () if self.flow.outline_of(path) is None]

    def _in_files(self, paths: Iterable[str], name: str, level: int, stores: bool) -> None:
        level = min(level, NEAR)  # Where that does not find a receiver's class, the name decides.
        for found in self.outlines(paths):
            if self.is_new(level, found, name, stores):
                nodes = found.attributes.get(name, ())
                self._members([node for node in nodes if not _on_self(node)], level, stores)
                if "attr(" in found.source.code or "patch" in found.source.code:
                    self._by_string(found.quoted.get(name, ()), level, stores)

    def in_family(self, cls: Class, name: str, level: int, stores: bool) -> None:
        """`self.name` in the class's bases, its subclasses, and what those mix in."""
        if not self.is_new(level, cls, name, stores):
            return
        family = [cls, *self._subclasses(cls, name, stores)]
        for known in family:
            self.flow.want(known.bases, GLANCE)

        def search() -> None:
            for known in dict.fromkeys(k for one in family for k in one.lineage()):
                if self.is_new(level, known.node, name, stores):
                    self._in_class(known, name, level, stores)

        if any(known.node.bases for known in family):
            self.later(search)
        else:
            search()

    def _in_class(self, cls: Class, name: str, level: int, stores: bool) -> None:
        found, node = cls.scope.outline, cls.node
        self._members(filter(_on_self, found.attributes_in(node, name)), level, stores)
        for string in found.quoted.get(name, ()):
            if node.lineno <= string.lineno <= (node.end_lineno or 0):
                self._by_string([string], level, stores)
                if stores and isinstance(parent(string), ast.Subscript):
                    self.flow.read_around(string)  # A validator's `values["name"] = ...`.

    def _subclasses(self, cls: Class, name: str, stores: bool) -> Iterator[Class]:
        """Those whose file, or the file of one of their other bases, has the name."""
        cluster = self.flow.imports.cluster(cls.scope.module.path)
        word, test = name.encode(), spellings.binds if stores else spellings.on_self
        by_file = self._descendants(cls, cluster)
        if stores:
            self.flow.budget.pay(len(by_file))  # A class may have hundreds.
        paths = [path for path in by_file if cluster.passes(test, word, path)]
        headers = dict.fromkeys(header for path in paths for header in by_file[path])
        self.flow.budget.afford(sum(map(self.flow.price, {header.path for header in headers})))
        for header in headers:
            yield from self._classes(header.path, header.name.decode(errors="replace"))

    def _descendants(self, cls: Class, cluster: Cluster) -> dict[str, list[Header]]:
        """By each file that can give them a member which the class itself lacks."""
        if cls not in self._families:
            found = self._families[cls] = {}
            own = Header(cls.scope.module.path, cls.node.name.encode(), ())
            own = own._replace(bases=tuple(last_name(base).encode() for base in cls.node.bases))
            headers = cluster.descendants(own.name)
            line = (
                {known.name for known in (own, *headers, *cluster.ancestors(own))}
                if headers
                else ()
            )
            for header in headers:
                mixins = cluster.ancestors(header) if len(header.bases) > 1 else ()
                for path in (header.path, *(one.path for one in mixins if one.name not in line)):
                    found.setdefault(path, []).append(header)
        return self._families[cls]

    def _classes(self, path: str, name: str) -> Iterator[Class]:
        found = self.flow.outline_of(path)
        for node in found.definitions.get(name, ()) if found else ():
            self.flow.read_around(node)
            if node in self.flow.classes:
                yield self.flow.classes[node]

    def all_fields(self, cls: Class, level: int) -> None:
        """`vars(x)`, `asdict(x)` and `x.__dict__`."""
        cluster = self.flow.imports.cluster(cls.scope.module.path)
        self.in_family(cls, "__dict__", level, stores=False)
        self.outside(cluster, "__dict__", level, stores=False)
        for name in _ALL_FIELDS if self.is_new(level, cluster, "fields") else ():
            word = name.encode()
            paths = (p for p in cluster.holding(word) if spellings.calls(self.files[p], word))
            for found in self.outlines(paths):
                for node in (*found.names.get(name, ()), *found.attributes.get(name, ())):
                    if isinstance(call := parent(node), ast.Call) and call.func is node:
                        self._want(call, level)

    def methods(self, cluster: Cluster, name: str) -> Iterator[Variable]:
        """Every method of this name."""
        word = name.encode()
        paths = (p for p in cluster.holding(word) if spellings.defines(self.files[p], word))
        for found in self.outlines(paths):
            for node in found.definitions.get(name, ()):
                if isinstance(parent(node), ast.ClassDef):
                    self.flow.read_around(node)
                    yield from filter(None, [self.flow.names.get(node)])

    # Places that are known only by their spelling

    def keyed(self, cluster: Cluster, holder: str, key: str, level: int, stores: bool) -> None:
        """`holder[key]` and `holder.get(key)`."""
        if not (holder or key) or not self.is_new(level, cluster, holder, key, stores):
            return
        words = [word.encode() for word in (holder, key) if word.isidentifier()]
        paths = cluster.holding(words[0]) if words else ()
        spelt = (p for p in paths if spellings.indexes(self.files[p], holder, key, stores))
        for found in self.outlines(spelt):
            named = (*found.names.get(holder, ()), *found.attributes.get(holder, ()))
            for node in named if holder else found.quoted.get(key, ()):
                above = parent(node)
                if isinstance(above, ast.Subscript) and not (stores and _is_load(above)):
                    self._want(above.value, level)
                elif not stores and getattr(above, "attr", None) == "get":
                    self._want(node, level)
                elif not stores and isinstance(above, ast.Call) and last_name(above.func) == "get":
                    self._want(above.func, level)

    def namespace(self, name: str, level: int) -> None:
        """Every use of another library's namespace, such as `streamlit.session_state`."""
        library, _, last = name.rpartition(".")
        word = last.encode()
        paths = self.flow.imports.everything.holding(library.encode())
        for found in self.outlines(p for p in paths if spellings.has_word(self.files[p], word)):
            for node in (*found.names.get(last, ()), *found.attributes.get(last, ())):
                self._want(node, GLANCE)
                if cell := self.flow.cells.get(node):
                    self.flow.follow(cell, level)

    def fixture_uses(self, name: str) -> None:
        word = name.encode()
        for path in self.flow.imports.everything.holding(word):
            data = self.files[path]
            if (b"def test" in data or b"fixture" in data) and spellings.has_word(data, word):
                for found in self.outlines([path]):
                    for scope, bound in found.bound.items():
                        if name in bound and _takes_fixtures(scope):
                            self.flow.read_around(getattr(scope, "args", scope))

    def fixture_definitions(self, name: str) -> None:
        word = name.encode()
        for path in self.flow.imports.everything.holding(word):
            if b"fixture" in self.files[path] and spellings.defines(self.files[path], word):
                self.flow.load(path)

    def methods_of(self, cls: Class, receiver: str | None = None) -> list[Function]:
        nodes = (node for variable in cls.scope.variables.values() for node in variable.definitions)
        found = (self.flow.functions.get(node) for node in (*nodes, *cls.node.body))
        return [one for one in found if one and receiver in (None, one.receiver)]

    def _members(self, nodes: Iterable[ast.Attribute], level: int, stores: bool) -> None:
        for node in nodes:
            changes = not _is_load(node)
            if changes == stores or isinstance(parent(node), ast.AugAssign):
                self._want(node.value, level)

    def _by_string(self, strings: Iterable[ast.Constant], level: int, stores: bool) -> None:
        for string in strings:
            call = parent(string)
            how = last_name(call.func) if isinstance(call, ast.Call) else ""
            if how in _BY_NAME and (how == "setattr" or not stores):
                assert isinstance(call, ast.Call)
                self._want(call.func, GLANCE)
                self._want(call.args[0], level)

    def _want(self, node: ast.AST, level: int) -> None:
        if cell := self.flow.cell(node):
            self.flow.want(cell, level)


def _is_load(node: ast.Attribute | ast.Subscript) -> bool:
    return isinstance(node.ctx, ast.Load)


def _on_self(node: ast.Attribute) -> bool:
    """Whether the receiver is a method's `self`, `cls` or `super()`."""
    value = node.value
    own = (
        getattr(value, "id", "") in _OWN
        or getattr(getattr(value, "func", None), "id", "") == "super"
    )
    return own and any(isinstance(above, ast.ClassDef) for above in ancestors(node))


def _takes_fixtures(node: ast.AST) -> bool:
    return isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and (
        node.name.startswith("test") or bool(node.decorator_list)
    )
