"""Where a member of a project class may be read or set."""

from __future__ import annotations

import ast
from collections.abc import Hashable, Iterable, Iterator

from regraft.flow.models import mock, pydantic
from regraft.flow.search.base import FEW_USES, OWN, Search
from regraft.flow.solver.graph import GLANCE, NEAR, SURE, Cell
from regraft.flow.solver.scopes import Variable
from regraft.flow.solver.values import Class, Function, Old
from regraft.flow.uses import Use
from regraft.names import spellings
from regraft.names.clusters import Cluster, Header
from regraft.source.expressions import last_name
from regraft.source.outline import FUNCTIONS, ancestors, parent

_BY_NAME = ("getattr", "setattr", "hasattr", "delattr", *mock.MEMBER_PATCHERS)
_ALL_FIELDS = ("vars", "asdict", "astuple")


class Members:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.flow = search.flow
        self.files = search.files
        self._spelt: dict[Hashable, list[str] | None] = {}
        self._subclass_files: dict[Class, dict[str, list[Header]]] = {}
        self._near_files: dict[Class, set[str]] = {}

    def uses(self, cls: Class, name: str, cell: Cell, level: int) -> bool:
        """What may read or call `name` on an object of this class. False if some was left out."""
        if cls.is_typed_dict():
            return True  # Its objects are dicts, which have no such attribute.
        path = cls.scope.module.path
        cluster = self.flow.imports.cluster(path)
        self.in_hierarchy(cls, name, level, stores=False)
        if name == "__init__":
            spelt = f"{cls.node.name}.__init__".encode()
            paths = [p for p in cluster.holding(cls.node.name.encode()) if spelt in self.files[p]]
            self._in_files(paths, name, level, stores=False)
            return True
        whole = self.outside(cluster, name, level, stores=False)
        if whole:
            self.search.unread += [(path, other, cell) for other in self._unreadable(cluster, name)]
        else:
            self.flow.want(cls.bases, GLANCE)
            self.search.later(lambda: self._near(cls, cluster, name, stores=False))
            self.search.later(lambda: self._used_as_old(cell, cluster, name))
        if level >= SURE:
            self._in_hidden_subclasses(cluster, name)
        return whole

    def stores(self, cls: Class, name: str, level: int) -> None:
        """`x.name = ...`, where `x` is not `self`."""
        cluster = self.flow.imports.cluster(cls.scope.module.path)
        if not self.outside(cluster, name, level, stores=True):
            self._near(cls, cluster, name, stores=True)

    def outside(self, cluster: Cluster, name: str, level: int, stores: bool) -> bool:
        """`x.name` on anything but `self`, unless that is too common to look at."""
        paths = self._spelling(cluster, name, stores)
        if paths and self.search.is_new(level, cluster, name, stores):
            self._in_files(paths, name, level, stores)
        return paths is not None

    def is_ever_set(self, cluster: Cluster, name: str) -> bool:
        return self._spelling(cluster, name, stores=True) != []

    def in_hierarchy(self, cls: Class, name: str, level: int, stores: bool) -> None:
        """`self.name` in the class's bases, its subclasses, and what those mix in."""
        if not self.search.is_new(level, cls, name, stores):
            return
        hierarchy = [cls, *self._subclasses(cls, name, stores)]
        for known in hierarchy:
            self.flow.want(known.bases, GLANCE)

        def search() -> None:
            for known in dict.fromkeys(k for one in hierarchy for k in one.with_bases()):
                if self.search.is_new(level, known.node, name, stores):
                    self._in_class(known, name, level, stores)

        if any(known.node.bases for known in hierarchy):
            self.search.later(search)
        else:
            search()

    def all_fields(self, cls: Class, level: int) -> None:
        """`vars(x)`, `asdict(x)` and `x.__dict__`."""
        cluster = self.flow.imports.cluster(cls.scope.module.path)
        self.in_hierarchy(cls, "__dict__", level, stores=False)
        self.outside(cluster, "__dict__", level, stores=False)
        for name in _ALL_FIELDS if self.search.is_new(level, cluster, "fields") else ():
            word = name.encode()
            paths = (p for p in cluster.holding(word) if spellings.calls(self.files[p], word))
            for found in self.search.outlines(paths):
                for node in (*found.names.get(name, ()), *found.attributes.get(name, ())):
                    if isinstance(call := parent(node), ast.Call) and call.func is node:
                        self.search.want(call, level)

    def methods(self, cluster: Cluster, name: str) -> Iterator[Variable]:
        """Every method of this name."""
        word = name.encode()
        paths = (p for p in cluster.holding(word) if spellings.defines(self.files[p], word))
        for found in self.search.outlines(paths):
            for node in found.definitions.get(name, ()):
                if isinstance(parent(node), ast.ClassDef):
                    self.flow.read_around(node)
                    yield from filter(None, [self.flow.names.get(node)])

    def methods_of(self, cls: Class, receiver: str | None = None) -> list[Function]:
        nodes = (node for variable in cls.scope.variables.values() for node in variable.definitions)
        found = (self.flow.functions.get(node) for node in (*nodes, *cls.node.body))
        return [one for one in found if one and receiver in (None, one.receiver)]

    def _in_hidden_subclasses(self, cluster: Cluster, name: str) -> None:
        """`self.name` in a class whose own line does not show what it derives from."""
        if self.search.is_new(NEAR, cluster, name, "hidden"):
            for header in cluster.with_computed_base(name.encode()):
                for cls in self._classes(header.path, header.name.decode(errors="replace")):
                    self.flow.want(cls.bases, NEAR)
                    self._in_class(cls, name, NEAR, stores=False)

    def _near(self, cls: Class, cluster: Cluster, name: str, stores: bool) -> None:
        """A common name is looked for where the class's module or one of its hierarchy is named."""
        if cls not in self._near_files:
            names = [known.node.name.encode() for known in cls.with_bases()]
            names += [header.name for header in cluster.descendants(names[0])]
            self._near_files[cls] = {
                path
                for word in names
                for path in cluster.holding(word)
                if cluster.passes(spellings.has_word, word, path)
            }.union(self.flow.imports.importers(cls.scope.module.path))
        test = spellings.member_stores if stores else spellings.member_uses
        paths = (p for p in sorted(self._near_files[cls]) if cluster.passes(test, name.encode(), p))
        self._in_files(paths, name, GLANCE, stores)

    def _used_as_old(self, cell: Cell, cluster: Cluster, name: str) -> None:
        """`x.name.member` anywhere, if the pack knows that member of what the field holds."""
        kinds = {value.kind for value in cell.values if isinstance(value, Old)}
        if not kinds or not self.search.is_new(GLANCE, cluster, name, frozenset(kinds)):
            return
        oracle, word = self.flow.oracle, name.encode()

        def is_known(member: str) -> bool:
            uses = (Use("call", kind=kind, member=member) for kind in kinds)
            return member in oracle.distinctive or (
                member not in vars(dict) and any(map(oracle.bind, uses))
            )

        paths = cluster.holding(word)
        spelt = (
            p for p in paths if any(map(is_known, spellings.after_member(self.files[p], word)))
        )
        for found in self.search.outlines(spelt):
            for node in found.attributes.get(name, ()):
                if not _on_self(node) and is_known(getattr(parent(node), "attr", "")):
                    self.search.want(node.value, NEAR)

    def _spelling(self, cluster: Cluster, name: str, stores: bool) -> list[str] | None:
        """The files that have `x.name`, where `x` is not `self`. None if the name is common."""
        key = (cluster, name, stores)
        if not stores and (paths := self.search.few(cluster, name)) is not None:
            return paths
        if key not in self._spelt:
            word = name.encode()
            count = spellings.member_stores if stores else spellings.member_uses
            paths, total = [], 0
            for path in cluster.holding(word):
                if total <= FEW_USES and (uses := count(self.files[path], word)):
                    paths.append(path)
                    total += uses
            self._spelt[key] = paths if total <= FEW_USES else None
        return self._spelt[key]

    def _unreadable(self, cluster: Cluster, name: str) -> list[str]:
        paths = self._spelling(cluster, name, stores=False)
        unreadable = (path for path in paths or () if self.flow.outline_of(path) is None)
        return [
            path for path in unreadable if spellings.member_uses(self.files[path], name.encode())
        ]

    def _in_files(self, paths: Iterable[str], name: str, level: int, stores: bool) -> None:
        level = min(level, NEAR)  # Where that does not find a receiver's class, the name decides.
        for found in self.search.outlines(paths):
            if self.search.is_new(level, found, name, stores):
                nodes = found.attributes.get(name, ())
                self.search.want_receivers(
                    [node for node in nodes if not _on_self(node)], level, stores
                )
                if "attr(" in found.source.code or "patch" in found.source.code:
                    self.by_string(found.quoted.get(name, ()), level, stores)

    def _in_class(self, cls: Class, name: str, level: int, stores: bool) -> None:
        found, node = cls.scope.outline, cls.node
        self.search.want_receivers(filter(_on_self, found.attributes_in(node, name)), level, stores)
        for string in found.quoted.get(name, ()):
            if node.lineno <= string.lineno <= (node.end_lineno or 0):
                self.by_string([string], level, stores)
                if stores and pydantic.may_set_field(string):
                    self.flow.read_around(string)

    def _subclasses(self, cls: Class, name: str, stores: bool) -> Iterator[Class]:
        """Those whose file, or the file of one of their other bases, has the name."""
        cluster = self.flow.imports.cluster(cls.scope.module.path)
        word, test = name.encode(), spellings.binds if stores else spellings.on_self
        if stores:  # A class may have thousands.
            self.flow.budget.pay(len(cluster.descendants(cls.node.name.encode())))
        by_file = self._descendants(cls, cluster)
        paths = [path for path in by_file if cluster.passes(test, word, path)]
        headers = dict.fromkeys(header for path in paths for header in by_file[path])
        self.flow.budget.afford(sum(map(self.flow.price, {header.path for header in headers})))
        for header in headers:
            if not stores and self.flow.outline_of(header.path) is None:
                cells = (cls.field(self.flow, name), cls.scope.variable(self.flow, name).every)
                self.search.unread += [(cls.scope.module.path, header.path, c) for c in cells]
            yield from self._classes(header.path, header.name.decode(errors="replace"))

    def _descendants(self, cls: Class, cluster: Cluster) -> dict[str, list[Header]]:
        """By each file that can give them a member which the class itself lacks."""
        if cls not in self._subclass_files:
            found = self._subclass_files[cls] = {}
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
        return self._subclass_files[cls]

    def _classes(self, path: str, name: str) -> Iterator[Class]:
        found = self.flow.outline_of(path)
        for node in found.definitions.get(name, ()) if found else ():
            self.flow.read_around(node)
            if node in self.flow.classes:
                yield self.flow.classes[node]

    def by_string(self, strings: Iterable[ast.Constant], level: int, stores: bool) -> None:
        for string in strings:
            call = parent(string)
            how = last_name(call.func) if isinstance(call, ast.Call) else ""
            if how in _BY_NAME and (how == "setattr" or not stores):
                assert isinstance(call, ast.Call)
                self.search.want(call.func, GLANCE)
                self.search.want(call.args[0], level)


def _on_self(node: ast.Attribute) -> bool:
    """Whether the receiver is `super()`, or the `self` or `cls` that a method takes first."""
    name = getattr(node.value, "id", "")
    if name not in OWN:
        return getattr(getattr(node.value, "func", None), "id", "") == "super"
    for above in ancestors(node):
        if isinstance(above, FUNCTIONS) and isinstance(parent(above), ast.ClassDef):
            return any(arg.arg == name for arg in (*above.args.posonlyargs, *above.args.args)[:1])
    return False
