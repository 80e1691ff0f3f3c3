"""Reads only the files that an old value can reach, or that can give it its arguments."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from posixpath import basename, splitext
from typing import TypeVar

from regraft.flow.graph import Cell, Value
from regraft.flow.imports import connect_export
from regraft.flow.scopes import Module, Scope, Variable
from regraft.flow.state import Flow
from regraft.flow.statements import Statements
from regraft.flow.tracing import is_old
from regraft.flow.values import ANY_KEY, Box, Class, Function, Instance, Old, Pending
from regraft.source.document import Source
from regraft.source.outline import ancestors, outline, source_of
from regraft.source.sources import Sources

Key = TypeVar("Key")
Item = TypeVar("Item")

_FEW_MEMBERS = 12  # Up to here, a search for each beats one pattern for all.


class Loader:
    def __init__(self, flow: Flow, sources: Sources) -> None:
        self.flow = flow
        self.files = flow.finder.files
        self.sources = sources
        self._asked: set[tuple[str, ...]] = set()
        self._traced: set[Cell] = set()
        self._needed: set[ast.AST] = set()  # Functions whose callers matter.
        self._unread: list[tuple[str, str, Cell]] = []  # A module, an importer, what it names.
        self._hot: set[str] = set()
        self._counts = (0, 0)

    def load(self, paths: Iterable[str]) -> list[Module]:
        flow, fresh = self.flow, []
        for path in sorted(paths):
            module = flow.finder.at(path)
            if module.loaded or path not in self.files:
                continue
            module.loaded = True
            fresh.append(module)
            if source := self.sources.get(path):
                module.scope = flow.scopes[source.tree] = Scope(
                    source.tree, None, module, outline(source)
                )
                _read_module(flow, module.scope, source)
                for name, variable in module.scope.variables.items():
                    if assigned := flow.shared.get(("assigned", path, name)):
                        flow.link(assigned, variable.remote)
            for name in list(module.exports):
                connect_export(flow, module, name)
        flow.settle()
        return fresh

    def spread(self) -> None:
        """Load files until no value of interest crosses into an unread one.

        After each load only the new part is examined, so a long chain of modules stays linear.
        The last pass examines everything again.
        """
        fresh: list[Module] = []
        while True:
            everything = not fresh
            if everything:
                self._traced.clear()
                self._counts = (0, 0)
                fresh = [m for m in self.flow.finder.modules.values() if m.loaded]
            wanted = {*self._suppliers(), *self._receivers(fresh)}
            if everything:
                wanted.update(self._sharers())
            woke = bool(self.flow.deferred)
            fresh = self.load(wanted)
            if everything and not fresh and not woke:
                self._account_for_unread()
                return

    def _suppliers(self) -> Iterator[str]:
        """Files that old values go into, and files that feed the arguments of old calls."""
        flow = self.flow
        touches = _tail(flow.touches, self._counts[0])
        calls = _tail(flow.calls, self._counts[1])
        self._counts = (len(flow.touches), len(flow.calls))
        starts: list[Cell] = []
        for touch in touches:
            path = source_of(touch.node).path
            if path not in self._hot and touch.use.op != "import":
                self._hot.add(path)
                yield from (module.path for _, module in flow.finder.at(path).imports)
            starts += [touch.subject] if touch.subject else []
            starts += [argument.cell for argument in touch.call.arguments] if touch.call else []
            starts += [flow.stored[touch.node]] if touch.node in flow.stored else []
            self._needed.update(a for a in ancestors(touch.node) if a in flow.functions)
        for call in calls:
            pending = [value for value in call.out.values if isinstance(value, Pending)]
            unread = [value.module.path for value in pending if not value.module.loaded]
            if unread and any(self._carries(argument.cell) for argument in call.arguments):
                yield from unread
        yield from self._trace(starts)
        yield from (module.path for module in flow.wanted)
        flow.wanted.clear()

    def _trace(self, stack: list[Cell]) -> Iterator[str]:
        while stack:
            cell = stack.pop()
            if cell in self._traced:
                continue
            self._traced.add(cell)
            stack += cell.sources
            if cell.base is not None:
                stack.append(cell.base)
            if isinstance(cell.node, ast.arg):
                function = next(a for a in ancestors(cell.node) if a in self.flow.functions)
                self._needed.add(function)
            for value in cell.born:
                if isinstance(value, Pending):
                    yield value.module.path
                elif isinstance(value, Box):
                    stack.append(value.every)

    def _receivers(self, modules: list[Module]) -> Iterator[str]:
        """Files that import a module, and name something in it that leads to an old value."""
        offers: list[tuple[Module, list[Variable]]] = []
        for module in modules:
            variables = module.scope.variables.values() if module.scope else ()
            fresh = [v for v in variables if (module.path, v.name) not in self._asked]
            if carriers := [variable for variable in fresh if self._carries(variable.every)]:
                self._asked.update((module.path, variable.name) for variable in carriers)
                offers.append((module, carriers))
        for module, carriers in offers:
            for path in self._importers_of(module, len(offers)):
                named = [v for v in carriers if v.name.encode() in self.files[path]]
                if named and path != module.path:
                    if self.sources.get(path) is None:
                        self._unread += [(module.path, path, v.every) for v in named]
                    yield path

    def _account_for_unread(self) -> None:
        """An unreadable file must not get old values. What else it names, it may call."""
        for module, importer, cell in self._unread:
            values = list(self._reachable(cell))
            if any(isinstance(value, Old) for value in values):
                self.flow.blind.setdefault(module, importer)
            for value in values:
                if isinstance(value, Function) and value.exposed is None:
                    value.exposed = ""

    def _sharers(self) -> Iterator[str]:
        """Files that name a place outside the project's objects where an old value is kept."""
        for key, cell in list(self.flow.shared.items()):
            spellings: list[tuple[str, ...]] = []
            if key[0] == "namespace" and isinstance(box := cell.born[0], Box):
                holder = key[1].rpartition(".")[2]
                for name, slot in box.slots.items():
                    if slot in self._traced or self._carries(slot):
                        spellings.append((holder,) if name is ANY_KEY else (holder, str(name)))
            elif key[0] in ("attribute", "key", "fixture") and self._carries(cell):
                spellings.append(key[1:])
            elif key[0] == "method" and self.flow.sleepers.words and self._carries(cell):
                self.flow.wake(self.flow.sleepers.naming(key[1]))
            for words in spellings:
                self.flow.wake(self.flow.sleepers.naming(*words))
                if any(words) and ("", *words) not in self._asked:
                    self._asked.add(("", *words))
                    first, *rest = (self.sources.tree.holding(w.encode()) for w in words if w)
                    yield from set(first).intersection(*rest)

    def _carries(self, start: Cell) -> bool:
        """Whether an old value, or code that uses one, can be reached from a cell."""
        return any(
            is_old(value) or (type(value) is Function and value.node in self._needed)
            for value in self._reachable(start)
        )

    def _reachable(self, start: Cell) -> Iterator[Value]:
        seen: set[Value] = set()
        stack = list(start.values)
        while stack:
            value = stack.pop()
            if value in seen:
                continue
            seen.add(value)
            yield value
            if isinstance(value, Box):
                stack += value.every.values
            elif isinstance(value, Function):
                stack += value.returns.values
            elif isinstance(value, Instance):
                stack.append(value.cls)
            elif isinstance(value, Class):
                stack += (*value.bases.values, *value.made.values, *value.state.values)
                for variable in value.scope.variables.values():
                    stack += variable.every.values

    def _importers_of(self, module: Module, asked: int) -> list[str]:
        found = self.sources.importers.of(
            basename(module.folder or splitext(module.path)[0]), asked
        )
        if module.folder is None:
            return found
        prefix = f"{module.folder}/" if module.folder else ""
        return found + [path for path in self.files if path.startswith(prefix)]

    def with_members(self, members: Collection[str]) -> list[str]:
        """The unread files that use one of these attributes."""
        if len(members) <= _FEW_MEMBERS:
            paths = {p for name in members for p in self.sources.tree.holding(f".{name}".encode())}
        else:
            paths = set(self.files)
        pattern = re.compile(rf"\.{_alternatives(sorted(members))}\b".encode())
        paths -= {path for path, module in self.flow.finder.modules.items() if module.loaded}
        return [path for path in paths if pattern.search(self.files[path])]


def _read_module(flow: Flow, scope: Scope, source: Source) -> None:
    try:
        flow.sleepers.find(scope.outline, flow.oracle)
        Statements(flow, scope).block(source.tree.body)
        flow.read_deferred()
    except Exception as error:
        error.__dict__["path"] = source.path  # So that the planner can set this one file aside.
        raise


def _tail(items: dict[Key, Item], start: int) -> list[Item]:
    newest = reversed(items.values())
    return [next(newest) for _ in range(len(items) - start)][::-1]


def _alternatives(words: list[str]) -> str:
    """A pattern for any of the words, with shared prefixes factored out to keep it fast."""
    tails: dict[str, list[str]] = {}
    for word in words:
        tails.setdefault(word[:1], []).append(word[1:])
    options = [head + _alternatives(rest) if head else "" for head, rest in tails.items()]
    return options[0] if len(options) == 1 else f"(?:{'|'.join(options)})"
