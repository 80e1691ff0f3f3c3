"""Where a place that is known only by its spelling may be read or set."""

from __future__ import annotations

import ast

from regraft.flow.models import pytest
from regraft.flow.search.base import Search, is_load
from regraft.flow.search.members import Members
from regraft.flow.solver.graph import GLANCE, NEAR
from regraft.names import spellings
from regraft.names.clusters import Cluster
from regraft.source.expressions import last_name
from regraft.source.outline import parent


class Places:
    def __init__(self, search: Search, members: Members) -> None:
        self.search = search
        self.members = members
        self.flow = search.flow
        self.files = search.files

    def on_holder(self, cluster: Cluster, holder: str, name: str, level: int, stores: bool) -> None:
        """`x.holder.name`, or `x.name` if there is no holder."""
        if not holder:
            self.members.outside(cluster, name, level, stores)
        elif self.search.is_new(level, cluster, holder, name, stores, "attribute"):
            spelt = f".{holder}.{name}".encode()
            paths = (p for p in cluster.holding(holder.encode()) if spelt in self.files[p])
            for found in self.search.outlines(paths):
                nodes = (n for n in found.attributes.get(name, ()) if last_name(n.value) == holder)
                self.search.want_receivers(nodes, min(level, NEAR), stores)

    def keyed(self, cluster: Cluster, holder: str, key: str, level: int, stores: bool) -> None:
        """`holder[key]` and `holder.get(key)`."""
        if not (holder or key) or not self.search.is_new(level, cluster, holder, key, stores):
            return
        words = [word.encode() for word in (holder, key) if word.isidentifier()]
        paths = cluster.holding(words[0]) if words else ()
        spelt = (p for p in paths if spellings.indexes(self.files[p], holder, key, stores))
        for found in self.search.outlines(spelt):
            named = (*found.names.get(holder, ()), *found.attributes.get(holder, ()))
            for node in named if holder else found.quoted.get(key, ()):
                above = parent(node)
                if isinstance(above, ast.Subscript) and not (stores and is_load(above)):
                    self.search.want(above.value, level)
                elif not stores and getattr(above, "attr", None) == "get":
                    self.search.want(node, level)
                elif not stores and isinstance(above, ast.Call) and last_name(above.func) == "get":
                    self.search.want(above.func, level)

    def namespace(self, name: str, level: int) -> None:
        """Every use of another library's namespace, such as `streamlit.session_state`."""
        library, _, last = name.rpartition(".")
        word = last.encode()
        paths = self.flow.imports.everything.holding(library.encode())
        for found in self.search.outlines(
            p for p in paths if spellings.has_word(self.files[p], word)
        ):
            for node in (*found.names.get(last, ()), *found.attributes.get(last, ())):
                self.search.want(node, GLANCE)
                if cell := self.flow.cells.get(node):
                    self.flow.follow(cell, level)

    def fixture_uses(self, name: str) -> None:
        word = name.encode()
        for path in self.flow.imports.everything.holding(word):
            if pytest.may_use_fixture(self.files[path], word):
                for found in self.search.outlines([path]):
                    for scope, bound in found.bound.items():
                        if name in bound and pytest.may_take_fixtures(scope):
                            self.flow.read_around(getattr(scope, "args", scope))

    def fixture_definitions(self, name: str) -> None:
        word = name.encode()
        for path in self.flow.imports.everything.holding(word):
            if pytest.may_define_fixture(self.files[path], word):
                self.flow.load(path)
