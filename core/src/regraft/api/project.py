"""What a pack can ask about the whole project."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, count
from typing import Any, TypeVar

from regraft.api.site import Site
from regraft.flow import order
from regraft.flow.graph import Cell
from regraft.flow.handlers import Handler, handlers_around
from regraft.flow.origins import Origin, external_name, origins_of
from regraft.flow.scopes import Variable
from regraft.flow.state import Flow
from regraft.flow.tracing import downstream
from regraft.flow.values import ANY_KEY, Box, Touch
from regraft.source.outline import ancestors, outline, source_of
from regraft.source.sources import CONFIGURATION, Sources

T = TypeVar("T")


class Project:
    def __init__(
        self, flow: Flow, sources: Sources, options: Mapping[str, Any], helpers: bool
    ) -> None:
        self._flow = flow
        self._sources = sources
        self._decisions: dict[object, Any] = {}
        self._sites: dict[Touch | None, Site] = {}
        self._at: dict[ast.AST, list[Site]] = {}
        self.options = options  # The pack's settings, with their defaults filled in.
        self.helpers = helpers  # False under --no-helpers.
        self.sites = sorted((Site(self, touch) for touch in flow.touches.values()), key=_position)
        for site in self.sites:
            self._sites[site._touch] = site
            self._at.setdefault(site.node, []).append(site)
        for site in self.sites:
            for producer in site.producers:
                producer.consumers.append(site)

    def decide(self, choose: Callable[[Project], T]) -> T:
        """Call `choose` once, and again whenever more has been held."""
        if choose not in self._decisions:
            self._decisions[choose] = choose(self)
        decision: T = self._decisions[choose]
        return decision

    def sites_at(self, node: ast.AST) -> list[Site]:
        return self._at.get(node, [])

    # Values

    def name(self, node: ast.AST) -> str | None:
        """The dotted name that an expression stands for, such as "os.getenv" or "builtins.len"."""
        return external_name(self._flow, node)

    def origins(self, node: ast.AST) -> list[Origin]:
        """Where the value of an expression, an assignment target or a parameter can come from.

        Never empty: where nothing is known, there is one "unknown".
        """
        cell = self._cell(node)
        found = origins_of(self._flow, cell) if cell else []
        return found or [Origin("unknown", node, None, None)]

    def constant(self, node: ast.AST) -> ast.Constant | None:
        """The one literal that an expression always is."""
        nodes = [
            origin.node if origin.form == "constant" else None for origin in self.origins(node)
        ]
        values = {repr(getattr(found, "value", found)) for found in nodes}
        first = nodes[0] if len(values) == 1 and None not in nodes else None
        return first if isinstance(first, ast.Constant) else None

    def items(self, container: Origin, key: object = ANY_KEY) -> list[Origin]:
        """The origins of all that a container holds, or of what it may hold under `key`."""
        if not isinstance(box := container.token, Box):
            return [Origin("unknown", container.node, None, None)]
        cells = [box.every] if key is ANY_KEY else [box.slots.get(key), box.slots.get(ANY_KEY)]
        return [origin for cell in cells if cell for origin in origins_of(self._flow, cell)]

    def entries(self, container: Origin) -> dict[object, list[ast.AST]]:
        """For each constant key, the nodes that put a value there: expressions, or the targets of
        `d[key] = ...`. The key `...` has list items and what went in under a key not known."""
        found: dict[object, list[ast.AST]] = {}
        box = container.token
        for key, slot in box.slots.items() if isinstance(box, Box) else ():
            cells = list(slot.sources)
            for cell in cells:
                if cell.node is None:
                    cells += [source for source in cell.sources if source not in cells]
                else:
                    found.setdefault(... if key is ANY_KEY else key, []).append(cell.node)
        return found

    def changes(self, container: Origin) -> list[ast.AST]:
        """The calls, targets and `+=` statements that change a container after it is made."""
        box = container.token
        return list(dict.fromkeys(box.writes)) if isinstance(box, Box) else []

    def reaches(self, node: ast.AST) -> list[ast.AST]:
        """The expressions, targets and parameters that a node's value can flow on to."""
        start = self._cell(node)
        cells = downstream(self._flow, start) if start else ()
        known = (cell.node for cell in cells if cell.node and self._cell(cell.node) is not None)
        return [found for found in dict.fromkeys(known) if found is not node]

    def definitions(self, name: ast.AST) -> list[ast.AST]:
        """Every node that binds the variable which `name` reads or binds."""
        variable = self._variable(name)
        return list(variable.definitions) if variable else []

    def reads(self, name: ast.AST) -> list[ast.Name]:
        """Every read, in its own file, of the variable which `name` reads or binds."""
        variable = self._variable(name)
        return list(variable.reads) if variable else []

    # Control

    def can_move(self, node: ast.AST, to: ast.AST) -> bool:
        """Whether an expression, written at `to`, has the same value and does nothing else."""
        return order.can_move(self._flow, node, to)

    def runs_before(self, first: ast.AST, second: ast.AST) -> bool:
        """Whether `first` has surely run whenever `second` does. False if it can't be shown."""
        return order.runs_before(self._flow, first, second)

    def handlers(self, node: ast.AST) -> list[Handler]:
        """The `except` clauses around a node, innermost first, then those around its callers."""
        return handlers_around(self._flow, node)

    def callers(self, function: ast.AST) -> list[ast.AST]:
        found = self._flow.functions.get(function)
        return list(dict.fromkeys(call.node for call in found.callers)) if found else []

    def callees(self, call: ast.AST) -> list[ast.AST]:
        """The project's functions that a call can run."""
        if "callees" not in self._decisions:
            index = self._decisions["callees"] = {}
            for node in self._flow.functions:
                for caller in self.callers(node):
                    index.setdefault(caller, []).append(node)
        return list(self._decisions["callees"].get(call, ()))

    def is_exposed(self, function: ast.AST) -> bool:
        """Whether code that we can't see may call it: a route, a callback, or one never called."""
        found = self._flow.functions.get(function)
        return found is None or found.exposed is not None or not found.callers

    # Files

    @property
    def paths(self) -> Sequence[str]:
        """Every Python file and notebook of the project."""
        return list(self._flow.finder.files)

    def module(self, path: str) -> ast.Module | None:
        """A file's tree, or None if it does not parse. Only files near a use have value flow."""
        source = self._sources.get(path)
        return outline(source).source.tree if source else None

    def imported_by(self, path: str) -> list[tuple[ast.stmt, str]]:
        """The import statements of an analysed file that run other files of the project."""
        imports, files = self._flow.finder.at(path).imports, self._flow.finder.files
        return [(node, found.path) for node, found in imports if found.path in files]

    def mentioning(self, text: str) -> list[str]:
        """The Python files and notebooks whose bytes hold `text`."""
        return self._sources.tree.mentioning([text])

    def other_files(self, *patterns: str) -> dict[str, str]:
        """The text of the files whose names match, such as ".env*", even if git ignores them.

        With no pattern: the configuration, deployment files and prose that may set a variable.
        """
        return self._sources.matching(patterns or CONFIGURATION)

    def path(self, node: ast.AST) -> str:
        return source_of(node).path

    def text(self, node: ast.AST) -> str:
        """A node's source as it is written."""
        source = source_of(node)
        start, end = self.span(node)
        return source.text[start:end]

    def span(self, node: ast.AST) -> tuple[int, int]:
        """A node's character offsets in its file, for `edit.replace_text`."""
        source = source_of(node)
        return (0, len(source.text)) if isinstance(node, ast.Module) else source.span(node)

    def fresh_name(self, name: str, near: ast.AST) -> str:
        """`name`, or a variant of it, that means nothing yet in the function around `near`."""
        scope = order.scope_of(self._flow, near)
        taken = scope.outline.identifiers
        if scope.function is not None:
            names = (n for n in ast.walk(scope.function.node) if isinstance(n, ast.Name))
            taken = {found.id for found in names} | scope.function.scope.bound
        numbered = (f"{name}_{number}" for number in count(2))
        return next(option for option in chain([name], numbered) if option not in taken)

    def _cell(self, node: ast.AST) -> Cell | None:
        if node not in self._flow.cells and self._flow.sleepers.words:
            self._flow.wake(ancestors(node))
            self._flow.settle()
        return self._flow.cells.get(node) or self._flow.stored.get(node)

    def _variable(self, name: ast.AST) -> Variable | None:
        self._cell(name)
        return self._flow.names.get(name)

    def _dotted_imports(self, aliases: list[ast.alias]) -> list[ast.alias]:
        """`import a.b` and `import a.c` bind one name, and each is needed whichever came last."""
        siblings = (self.definitions(alias) for alias in aliases if not alias.asname)
        found = (other for group in siblings for other in group if isinstance(other, ast.alias))
        return [other for other in found if other not in aliases and "." in other.name]


def _position(site: Site) -> tuple[object, ...]:
    return site.path, site.project.span(site.node), tuple(part or "" for part in site.use)
