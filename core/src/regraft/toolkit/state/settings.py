"""In what order a program writes a library's global settings and makes its requests."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from regraft.edit import changes as edit
from regraft.flow.models import streamlit, web
from regraft.source.expressions import is_loop, last_name, text_of
from regraft.source.files.paths import is_test
from regraft.source.outline import (
    ancestors,
    block_of,
    contains,
    function_of,
    module_of,
    parent,
    start_of,
    statement_of,
)
from regraft.toolkit.environment import SETTING_TABLES, variable_read
from regraft.toolkit.exposure import is_packaged, is_reached_by_users
from regraft.toolkit.facts import is_known_true
from regraft.toolkit.memory import reachable, remembered
from regraft.toolkit.programs import Programs
from regraft.toolkit.running import is_pure, leading_to, may_repeat
from regraft.toolkit.syntax import assigned_value, is_conditional, is_main_guard, is_none

if TYPE_CHECKING:
    from regraft.api import Code, Edit, Project, Site

_LOOP_STARTERS = ("asyncio.run", "anyio.run", "asyncio.Runner", "new_event_loop", "async_to_sync")
_OPENING = (ast.Import, ast.ImportFrom, ast.Expr)
_MAX_WRITES = 20  # Looking at fewer only adds a fallback that is not needed.


class GlobalSettings:
    """A setting is named by its symbol, as in `oldlib.api_key`."""

    def __init__(self, project: Project, requests: Iterable[Site]) -> None:
        self._project = project
        self._requests = list(requests)
        self._programs = project.decide(Programs)

    def writes(self, setting: str) -> list[Site]:
        return self._project.sites_for(write=setting)

    def reads(self, setting: str) -> list[Site]:
        return self._project.sites_for(read=setting)

    @cached_property
    def is_library(self) -> bool:
        """Whether other people's programs make these requests, after settings of their own."""
        functions = dict.fromkeys(function_of(site.node) for site in self._requests)
        return any(is_reached_by_users(self._project, function) for function in functions)

    def is_set_elsewhere(self, setting: str) -> bool:
        return not self.writes(setting) and (self.is_library or bool(self.reads(setting)))

    @staticmethod
    def written_value(write: Site) -> ast.expr | None:
        """What `=`, `setattr` or one part of `a, b = x, y` gives a setting."""
        match write.node, statement_of(write.node):
            case ast.Call(args=[_, _, value]), _:
                return value
            case _, ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if len(names) == len(values):
                return next(
                    (v for n, v in zip(names, values, strict=True) if n is write.node), None
                )
        return assigned_value(write.node)

    @staticmethod
    def at_start(site: Site, line: Code) -> Edit:
        """Puts a statement at the first place in a site's file where the library is imported."""
        if through := _nested_import(site):
            return edit.insert_after(through.node, line)
        return edit.after_imports(site.node, line)

    def request_loaded_before(self, site: Site) -> Site | None:
        """A request in another file that has surely started by the time this site's file has."""
        for request in self._requests:
            is_plain = request.op == "call" and request.direct and not _nested_import(request)
            is_loaded = is_plain and request.path in self._loaded_by(site.path)
            if is_loaded and site.path not in self._loaded_by(request.path):
                return request
        return None

    @remembered
    def _loaded_by(self, path: str) -> set[str]:
        """The file, and those that the imports at its very top run, directly or not."""

        def imported(user: str) -> list[str]:
            body = getattr(self._project.module(user), "body", [])
            opening = list(takewhile(lambda s: isinstance(s, _OPENING), body))
            return [found for node, found in self._project.imported_by(user) if node in opening]

        paths = {request.path for request in self._requests}
        users = {user for target in paths for user in self._programs.running(target)}
        return set(reachable([path], lambda user: users.intersection(imported(user))))

    def written_text(self, write: Site) -> str | None:
        value = assigned_value(write.node)
        return text_of(self._project.constant(value)) if value else None

    def names_set_by(self, name: ast.AST) -> list[str]:
        """Every text that the name in a `setattr` can be. Empty if some are not known.

        It may be the key of a loop over the items of a literal dict, with text in front of it.
        """
        project = self._project
        match name:
            case ast.JoinedStr([ast.Constant(str(prefix)), ast.FormattedValue(key)]):
                return [prefix + rest for rest in self.names_set_by(key)]
        match [(found, parent(parent(found) or found)) for found in project.definitions(name)]:
            case [(found, ast.For(ast.Tuple([first, _]), ast.Call(ast.Attribute(table, "items"))))]:
                origins = project.origins(table) if found is first else []
                if all(isinstance(o.node, ast.Dict) and not project.changes(o) for o in origins):
                    keys = [text_of(key) for o in origins for key in getattr(o.node, "keys", ())]
                    return [] if None in keys else list(filter(None, keys))
        return []

    def overrides(self, setting: str, variable: str) -> bool:
        """Whether no use of a setting relies on the library reading it from this variable."""
        values = filter(None, (assigned_value(write.node) for write in self.writes(setting)))
        copies = [parent(statement_of(v)) or v for v in values if self._copies(v, variable)]
        return all(
            self.is_set_before(setting, user)
            or any(self._project.runs_before(copy, user.node) for copy in copies[:_MAX_WRITES])
            for user in (*self._requests, *self.reads(setting))
        )

    def _copies(self, value: ast.expr, variable: str) -> bool:
        """Whether it is the variable's value, right under an `if` that tests for one."""
        fork = parent(statement_of(value))
        if not isinstance(fork, ast.If) or not is_known_true(value) or is_known_true(value, fork):
            return False
        filled = (o.node for o in self._project.origins(value) if getattr(o.node, "value", True))
        return {variable_read(self._project, node) for node in filled} == {variable}

    def is_set_before(self, setting: str, site: Site) -> bool:
        places = (function_of(site.node) or site.path, site.path)
        near = [node for place in places for node in self._setters.get((setting, place), ())]
        anywhere = self._setters.get((setting, None), [])[:_MAX_WRITES]
        return any(self._project.runs_before(node, site.node) for node in near + anywhere)

    def is_set_beside(self, setting: str, site: Site) -> bool:
        """Whether the block that holds a site also writes a setting."""
        block = block_of(statement_of(site.node))
        near = self._setters.get((setting, function_of(site.node) or site.path), ())
        return any(statement_of(node) in block for node in near)

    def has_one_value(self, setting: str) -> bool:
        """Whether every write gives the same value, and no request finds the setting unset."""
        writes = self.writes(setting)
        values = [assigned_value(write.node) for write in writes]
        if None in values or len({ast.dump(value) for value in filter(None, values)}) > 1:
            return False
        if any(is_conditional(write.node) for write in writes) and not all(
            self.is_set_before(setting, request) for request in self._requests
        ):
            return False
        if any(map(is_none, values)):
            return False
        if len(writes) == 1 and self.are_final(writes):
            return True
        return all(map(self._is_steady, filter(None, values)))

    def _is_steady(self, value: ast.AST) -> bool:
        """Whether an expression gives the same whenever it runs, and wherever it is written."""
        project = self._project
        if isinstance(value, ast.Constant) or project.name(value) in (*SETTING_TABLES, "os.getenv"):
            return True
        if isinstance(value, ast.Call) and not is_pure(project, value):
            return False
        if not isinstance(value, ast.Name):
            return all(map(self._is_steady, ast.iter_child_nodes(value)))
        if name := project.name(value):  # Another library's, such as the request being served.
            return name.startswith("builtins.")
        binding, *others = project.definitions(value) or [value]
        if others or isinstance(binding, (ast.arg, ast.ExceptHandler)) or binding is value:
            return False
        if not may_repeat(binding) and not self._is_run_again(binding):
            return True
        given = assigned_value(binding)
        return given is not None and not contains(given, value) and self._is_steady(given)

    def are_final(self, writes: Sequence[Site]) -> bool:
        """Whether none of these writes can run once a request has been made."""
        project, starts = self._project, [self.started_by(write.node) for write in writes]
        if None in starts:
            return False
        if all(map(_is_in_main, filter(None, starts))):
            return True
        if len({function_of(write.node) or write.path for write in writes}) > 1:
            return False
        first = writes[0]
        if function_of(first.node):
            return not any(project.runs_before(r.node, first.node) for r in self._requests)
        # A module could be imported after a request that another has made.
        statement = [first.node, *ancestors(first.node)][-2]
        elsewhere = (request.node for request in self._requests if request.path != first.path)
        return all(project.runs_before(statement, node) for node in elsewhere)

    def started_by(self, node: ast.AST) -> ast.AST | None:
        """The top-level code that runs a node, if only once and before any request near it."""
        project, seen = self._project, set()
        while node not in seen and not any(map(is_loop, ancestors(node))):
            seen.add(node)
            function = function_of(node)
            if self.follows_a_request(node):
                return None
            if function is None:
                too_late = self._is_run_again(node) or self._asking_on_import - {project.path(node)}
                return None if too_late else node
            if any(last_name(d) in web.AT_START for d in getattr(function, "decorator_list", ())):
                return function
            if project.is_exposed(function) or len(project.callers(function)) != 1:
                return None
            node = project.callers(function)[0]
            if not _is_run_at_once(function, node):
                return None
        return None

    def follows_a_request(self, node: ast.AST) -> bool:
        """Whether something above it in its function or file leads to a request."""
        scope = function_of(node) or module_of(node)
        return self._first_requests.get(scope, start_of(node)) < start_of(node)

    def has_one_event_loop(self) -> bool:
        """Whether one loop surely serves all requests. Connections belong to a single loop."""
        project, found = self._project, False
        for path in dict.fromkeys(map(project.path, self._first_requests)):
            if is_test(path):
                continue
            starts = self._loop_starts(path)
            if len(starts) > 1 or any(may_repeat(s) or self._is_run_again(s) for s in starts):
                return False
            is_script = starts and not (
                self._programs.importers(path) or is_packaged(project, path)
            )
            found = found or bool(
                is_script or re.search(web.WITH_ONE_LOOP, self._programs.text(path))
            )
        return found

    def has_several_event_loops(self) -> bool:
        """Whether the project is seen to run more than one. Neither answer may be sure."""
        paths = {request.path for request in self._requests}
        running = {importer for path in paths for importer in self._programs.running(path)}
        if any(
            running.intersection(self._project.mentioning(name)) for name in web.WITH_MANY_LOOPS
        ):
            return True
        starts = map(self._loop_starts, sorted(running))
        return any(len(found) > 1 or any(map(may_repeat, found)) for found in starts)

    def _loop_starts(self, path: str) -> list[ast.AST]:
        if not any(path in self._project.mentioning(name) for name in _LOOP_STARTERS):
            return []
        nodes = ast.walk(self._project.module(path) or ast.Pass())
        names = (node for node in nodes if isinstance(node, (ast.Attribute, ast.Name)))
        return [n for n in names if {ast.unparse(n), last_name(n)}.intersection(_LOOP_STARTERS)]

    def _is_run_again(self, node: ast.AST) -> bool:
        return self._project.path(node).endswith(".ipynb") or streamlit.is_rerun(node)

    @cached_property
    def _leading(self) -> list[ast.AST]:
        return leading_to(self._project, (request.node for request in self._requests))

    @cached_property
    def _first_requests(self) -> dict[ast.AST, tuple[int, int]]:
        """For each function or module, where it first leads to a request."""
        found: dict[ast.AST, tuple[int, int]] = {}
        for node in self._leading:
            scope = function_of(node) or module_of(node)
            found[scope] = min(found.get(scope, start_of(node)), start_of(node))
        return found

    @cached_property
    def _asking_on_import(self) -> set[str]:
        at_top = (n for n in self._leading if not function_of(n) and not _is_in_main(n))
        return set(filter(self._programs.importers, map(self._project.path, at_top)))

    @cached_property
    def _setters(self) -> dict[tuple[str, object], list[ast.AST]]:
        """The writes, and each `if` whose branches both write. By setting, and by the function or
        else the file that holds them, or None for all."""
        found: dict[tuple[str, object], list[ast.AST]] = {}
        blocks: set[tuple[str, ast.AST]] = set()
        for site in self._project.sites_for(write="*"):
            setting, statement = site.symbol or "", statement_of(site.node)
            nodes, fork = [site.node], parent(statement)
            blocks.add((setting, block_of(statement)[0]))
            in_else = isinstance(fork, ast.If) and statement in fork.orelse
            if isinstance(fork, ast.If) and in_else and (setting, fork.body[0]) in blocks:
                nodes.append(fork)
            for place in (function_of(site.node) or site.path, None):
                found.setdefault((setting, place), []).extend(nodes)
        return found


def _nested_import(site: Site) -> Site | None:
    """The import that a site is spelt through, if its file has that in a function or a block."""
    for through in site.imports[:1]:
        is_nested = not isinstance(parent(statement_of(through.node)), ast.Module)
        if is_nested and through.path == site.path:
            return through
    return None


def _is_in_main(node: ast.AST) -> bool:
    """Whether it runs only where its file is the program, so that no other such file runs too."""
    return any(is_main_guard(a) and isinstance(parent(a), ast.Module) for a in ancestors(node))


def _is_run_at_once(function: ast.AST, call: ast.AST) -> bool:
    """Whether a call runs the function there and then, and not in a task or a thread."""
    if any(isinstance(node, (ast.Yield, ast.Await)) for node in ast.walk(function)):
        return False
    names = (getattr(function, "name", None), getattr(parent(function), "name", None))
    return isinstance(function, ast.FunctionDef) and last_name(getattr(call, "func", None)) in names
