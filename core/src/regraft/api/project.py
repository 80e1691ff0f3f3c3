"""What a pack can ask about the whole project."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, count
from typing import TYPE_CHECKING, Any, TypeVar

from regraft.api.site import Decisions, Site
from regraft.flow.analysis import Analysis
from regraft.flow.queries import order
from regraft.flow.queries.handlers import Handler, Handlers
from regraft.flow.queries.origins import Origin, external_name, origins_of
from regraft.flow.reading.keys import is_constant
from regraft.flow.search.unknowns import has_unseen_callers
from regraft.flow.solver.graph import NEAR
from regraft.flow.solver.tracing import downstream
from regraft.flow.solver.values import ANY_KEY, Box, SiteRecord
from regraft.source.outline import function_of, outline, source_of, start_of
from regraft.source.sources import CONFIGURATION, Sources
from regraft.toolkit.errors.catchers import Catcher, catchers, catches
from regraft.toolkit.selectors import Patterns, Selector, selector
from regraft.toolkit.tables import Tables

if TYPE_CHECKING:
    from regraft.manifests.planning.interpreters import Interpreters
    from regraft.toolkit.types import TypeFinder

T = TypeVar("T")


class Project:
    def __init__(
        self,
        flow: Analysis,
        sources: Sources,
        options: Mapping[str, Any],
        helpers: bool,
        tables: Tables,
        types: TypeFinder | None = None,
    ) -> None:
        self.tables = tables
        self._types = types
        self._flow = flow
        self._sources = sources
        self._handlers = Handlers(flow)
        self._decisions = Decisions(flow.budget)
        self._sites: dict[SiteRecord | None, Site] = {}
        self._at: dict[ast.AST, list[Site]] = {}
        self._in_file: dict[str, list[Site]] = {}
        self._selected: dict[Selector, list[Site]] = {}
        self._under: dict[Selector, dict[ast.AST, list[Site]]] = {}
        self.options = options  # The pack's settings, with their defaults filled in.
        self.helpers = helpers  # False under --no-helpers.
        self.sites = sorted((Site(self, record) for record in flow.sites), key=_position)
        for site in self.sites:
            self._sites[site._record] = site
            self._at.setdefault(site.node, []).append(site)
            self._in_file.setdefault(site.path, []).append(site)
        self._uses = {site.use for site in self.sites}
        for site in self.sites:
            for producer in site.producers:
                producer.consumers.append(site)

    def decide(self, choose: Callable[[Project], T]) -> T:
        """Call `choose` once, and again whenever more has been held."""
        return self._decisions.make(choose, self, len(self.sites))

    def sites_at(self, node: ast.AST) -> list[Site]:
        self._flow.budget.spend(1, node)
        return self._at.get(node, [])

    def sites_in(self, path: str) -> list[Site]:
        return self._in_file.get(path, [])

    def sites_for(self, **uses: Patterns) -> list[Site]:
        """The sites of some uses, named as for `@rule`, such as `call="chat.send"`."""
        return self._select(selector(uses))

    def sites_under(self, handler: ast.AST, **uses: Patterns) -> list[Site]:
        """Those of `sites_for` whose errors can reach an `except` clause, also from a callee."""
        chosen = selector(uses)
        if chosen not in self._under:
            found: dict[ast.AST, list[Site]] = {}
            sites = self._select(chosen)
            with self._flow.budget.question(len(sites)):
                for site in sites:
                    for clause in dict.fromkeys(h.node for h in self.handlers(site.node)):
                        found.setdefault(clause, []).append(site)
            self._under[chosen] = found
        return self._under[chosen].get(handler, [])

    def _select(self, chosen: Selector) -> list[Site]:
        if chosen not in self._selected:
            uses = {use for use in self._uses if chosen.fits(use)}
            self._selected[chosen] = [s for s in self.sites if s.use in uses] if uses else []
        return self._selected[chosen]

    # Values

    def name(self, node: ast.AST) -> str | None:
        """The dotted name that an expression stands for, such as "os.getenv" or "builtins.len"."""
        self._flow.budget.spend(1, node)
        return external_name(self._flow, node)

    def origins(self, node: ast.AST) -> list[Origin]:
        """Where the value of an expression, an assignment target or a parameter can come from.

        Never empty: where nothing is known, there is one "unknown".
        """
        cell = self._flow.cell(node)
        found = origins_of(self._flow, cell) if cell else []
        return self._charged(found or [Origin("unknown", node, None, None)], node)

    def constant(self, node: ast.AST) -> ast.Constant | None:
        """The one literal that an expression always is."""
        nodes = [
            origin.node if origin.form == "constant" else None for origin in self.origins(node)
        ]
        values = {repr(getattr(found, "value", found)) for found in nodes}
        first = nodes[0] if len(values) == 1 and None not in nodes else None
        return first if isinstance(first, ast.Constant) else None

    @property
    def types(self) -> TypeFinder:
        """The types of expressions, and the bases and members of the project's classes."""
        if self._types is None:
            from regraft.toolkit.types import TypeFinder

            self._types = TypeFinder(self._flow, {})
        return self._types

    def items(self, container: Origin, key: object = ANY_KEY) -> list[Origin]:
        """The origins of all that a container holds, or of what it may hold under `key`."""
        if not isinstance(box := container.token, Box):
            return [Origin("unknown", container.node, None, None)]
        found = self._flow.under(box, key)
        return self._charged([o for c in found for o in origins_of(self._flow, c)], container.node)

    def entries(self, container: Origin) -> dict[object, list[ast.AST]]:
        """For each constant key, the nodes that put a value there: expressions, or the targets of
        `d[key] = ...`. The key `...` has list items and what went in under a key not known."""
        found: dict[object, list[ast.AST]] = {}
        box = container.token
        for key, slot in self._flow.slots(box).items() if isinstance(box, Box) else ():
            cells, seen = list(slot.sources), set(slot.sources)
            for cell in cells:
                if cell.node is None:
                    cells += [source for source in cell.sources if source not in seen]
                    seen.update(cell.sources)
                else:
                    found.setdefault(key if is_constant(key) else ..., []).append(cell.node)
        self._flow.budget.spend(1 + len(found), container.node)
        return found

    def changes(self, container: Origin) -> list[ast.AST]:
        """The calls, targets and `+=` statements that change a container after it is made."""
        box = container.token
        if not isinstance(box, Box):
            return []
        self._flow.complete(box.root)
        return self._charged(list(dict.fromkeys(box.writes)), container.node)

    def reaches(self, node: ast.AST) -> list[ast.AST]:
        """The expressions, targets and parameters that a node's value can flow on to."""
        flow = self._flow
        start = flow.cell(node)
        cells = downstream(flow, flow.onward(start)) if start else ()
        nodes = (cell.node for cell in cells if cell.node and cell.node is not node)
        known = (found for found in nodes if found in flow.cells or found in flow.stored)
        return self._charged(list(dict.fromkeys(known)), node)

    def definitions(self, name: ast.AST) -> list[ast.AST]:
        """Every node that binds the variable which `name` reads or binds."""
        variable = self._flow.variable(name)
        return self._charged(sorted(variable.definitions, key=start_of) if variable else [], name)

    def reads(self, name: ast.AST) -> list[ast.Name]:
        """Every read, in its own file, of the variable which `name` reads or binds."""
        variable = self._flow.variable(name)
        return self._charged(sorted(variable.reads, key=start_of) if variable else [], name)

    def same_variable(self, first: ast.AST | None, second: ast.AST | None) -> bool:
        """Whether two nodes are names in one function, and of one variable."""
        if not isinstance(first, ast.Name) or not isinstance(second, ast.Name):
            return False
        in_one_function = function_of(first) is function_of(second)
        variable = self._flow.variable
        return in_one_function and (variable(first) or first) is (variable(second) or second)

    # Control

    def can_move(self, node: ast.AST, to: ast.AST) -> bool:
        """Whether an expression, written at `to`, has the same value and does nothing else."""
        self._flow.budget.spend(1, node)
        return order.can_move(self._flow, node, to)

    def runs_before(self, first: ast.AST, second: ast.AST) -> bool:
        """Whether `first` has surely run whenever `second` does. False if it can't be shown."""
        self._flow.budget.spend(1, second)
        return order.runs_before(self._flow, first, second)

    def handlers(self, node: ast.AST) -> list[Handler]:
        """The `except` clauses around a node, innermost first, then those around its callers."""
        return self._charged(self._handlers.around(node), node)

    def catchers(self, node: ast.AST) -> list[Catcher]:
        """`handlers`, and with them each `suppress`, `raises` and retry decorator on the way."""
        return catchers(self, node)

    def catches(self, node: ast.AST, *classes: str, broadly: bool = True) -> bool:
        """Whether an error raised here meets a catcher for a class of one of these last names.

        One for every exception counts too, unless `broadly` is false.
        """
        return catches(self, node, classes, broadly)

    def callers(self, function: ast.AST) -> list[ast.AST]:
        found = self._flow.function(function)
        calls = dict.fromkeys(call.node for call in found.callers) if found else ()
        return self._charged(list(calls), function)

    def callees(self, call: ast.AST) -> list[ast.AST]:
        """The project's functions that a call can run."""
        flow = self._flow
        flow.values(getattr(call, "func", call), NEAR)
        return self._charged(list(flow.callees.get(call, ())), call)

    def is_exposed(self, function: ast.AST) -> bool:
        """Whether code that we can't see may call it: a route, a callback, or one never called."""
        found = self._flow.function(function)
        return found is None or not found.callers or has_unseen_callers(self._flow, found)

    # Files

    @property
    def paths(self) -> Sequence[str]:
        """Every Python file and notebook of the project."""
        return list(self._flow.finder.files)

    def module(self, path: str) -> ast.Module | None:
        """A file's tree, or None if it does not parse."""
        source = self._sources.get(path)
        return outline(source).source.tree if source else None

    def imported_by(self, path: str) -> list[tuple[ast.stmt, str]]:
        """The import statements of a file that run other files of the project."""
        imports, files = order.imports_of(self._flow, path), self._flow.finder.files
        return [(node, found.path) for node, found in imports if found.path in files]

    def importers(self, path: str) -> list[str]:
        """The files that may import a module or package, going by the words of their imports."""
        return list(self._sources.imports.importers(path))

    def mentioning(self, text: str) -> list[str]:
        """The Python files and notebooks whose bytes hold `text`."""
        return self._sources.tree.mentioning([text])

    def nodes_near(self, text: str) -> Iterator[ast.AST]:
        """Every node of each file that holds `text`."""
        for module in filter(None, map(self.module, self.mentioning(text))):
            yield from ast.walk(module)

    def other_files(self, *patterns: str) -> dict[str, str]:
        """The text of the files whose names match, such as ".env*", even if git ignores them.

        With no pattern: the configuration, deployment files and prose that may set a variable.
        """
        return self._sources.matching(patterns or CONFIGURATION)

    def lowest_python(self, path: str) -> tuple[int, int] | None:
        """The oldest Python that the manifests say a file runs on, or None if they do not say."""
        return self._interpreters.lowest(path)

    @cached_property
    def _interpreters(self) -> Interpreters:
        from regraft.manifests.inventory import Inventory
        from regraft.manifests.libraries import Libraries
        from regraft.manifests.planning.interpreters import Interpreters

        return Interpreters(Inventory(self._sources.tree, Libraries.of("python"), frozenset()))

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
            taken = {found.id for found in names} | scope.outline.bound[scope.function.node]
        numbered = (f"{name}_{number}" for number in count(2))
        return next(option for option in chain([name], numbered) if option not in taken)

    def _charged(self, answer: list[T], node: ast.AST) -> list[T]:
        self._flow.budget.spend(1 + len(answer), node)
        return answer

    def _dotted_imports(self, aliases: list[ast.alias]) -> list[ast.alias]:
        """`import a.b` and `import a.c` bind one name, and each is needed whichever came last."""
        siblings = (self.definitions(alias) for alias in aliases if not alias.asname)
        found = (other for group in siblings for other in group if isinstance(other, ast.alias))
        return [other for other in found if other not in aliases and "." in other.name]


def _position(site: Site) -> tuple[object, ...]:
    return site.path, site.project.span(site.node), tuple(part or "" for part in site.use)
