"""What the calls of `configure` say about the key: where it comes from, and whether it changes."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from regraft.api import (
    Code,
    Programs,
    Project,
    Site,
    ancestors,
    function_of,
    is_filled,
    is_loop,
    is_pure,
    is_rerun,
    is_tested,
    last_name,
    literal,
    module_of,
    parent,
    remembered,
    runs_on_import,
    start_of,
    string_keys,
    text_of,
    variable_read,
)
from regraft_gemini.guards import is_caught, is_caught_by_name
from regraft_gemini.index import calls_of
from regraft_gemini.kinds import FUNCTION_KINDS
from regraft_gemini.mocking import tests_naming
from regraft_gemini.names import calls

KEY_VARIABLES = ("GEMINI_API_KEY", "GOOGLE_API_KEY")
_MAPPINGS = ("os.environ", "streamlit.secrets")


class Setup:
    """One call of `configure`."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.node = site.node
        self.project = site.project
        self.arguments = site.arguments()
        key = self.arguments.get("api_key")
        self.key = None if isinstance(key, ast.Constant) and not key.value else key
        extras = self.arguments.named.keys() & {"client_options", "default_metadata"}
        self.has_extras = bool(extras or self.arguments.mappings)
        self.is_statement = isinstance(parent(self.node), ast.Expr) and not site.via

    @cached_property
    def options(self) -> list[Code] | None:
        """The endpoint and headers as HTTP options. None if their form shows only at run time."""
        found: list[Code] = []
        if (given := self.arguments.get("client_options")) is not None:
            fields = string_keys(given) or {}
            if fields.keys() != {"api_endpoint"}:
                return None
            if not isinstance(url := literal(fields["api_endpoint"]), str):
                return None
            found.append(
                ['"base_url": ', fields["api_endpoint"] if "://" in url else f'"https://{url}"']
            )
        if (headers := self.arguments.get("default_metadata")) is not None:
            if not isinstance(headers, (ast.List, ast.Tuple)):
                return None
            found.append(['"headers": dict(', headers, ")"])
        return None if self.arguments.mappings else found

    @cached_property
    def is_optional(self) -> bool:
        """Whether the program is seen to allow for a missing key, or may be given none."""
        if self.key is None or self.is_sure:
            return self.key is None and not self.arguments.mappings
        if isinstance(self.key, ast.Call) and last_name(self.key.func) == "next":
            return False  # One of a ring of keys.
        return any(
            origin.form in ("constant", "unknown")
            or last_name(getattr(origin.node, "func", origin.node)) in ("get", "getenv")
            for origin in self.project.origins(self.key)
        )

    @cached_property
    def is_tested(self) -> bool:
        """Whether the program asks if it has a key, and goes on without one."""
        origins = self.project.origins(self.key) if self.key and not self.is_sure else []
        places = (node for origin in origins for node in self.project.reaches(origin.node))
        return any(is_tested(node) or isinstance(parent(node), ast.Compare) for node in places)

    @cached_property
    def sources(self) -> frozenset[object]:
        """Variable names, literals in tuples, and the nodes of anything else."""
        found: set[object] = set()
        for origin in self.project.origins(self.key) if self.key else ():
            if origin.form != "constant":
                found.add(variable_read(self.project, origin.node) or origin.node)
            elif literal(origin.node):
                found.add((literal(origin.node),))
        return frozenset(found if self.key else KEY_VARIABLES[:1])

    @cached_property
    def is_sure(self) -> bool:
        """Whether the program cannot get past this call without a key."""
        return self.key is not None and is_filled(self.project, self.key)

    @property
    def needs_fallback(self) -> bool:
        """Without a key, the old SDK tried GEMINI_API_KEY first, and the new one tries it last."""
        return not self.is_sure and not (self.sources and self.sources <= set(KEY_VARIABLES))

    @cached_property
    def may_fail(self) -> bool:
        """Whether looking the key up can raise an error that the program handles."""
        project = self.project
        for node in ast.walk(self.key) if self.key else ():
            if isinstance(node, ast.Subscript) and is_caught(
                project, node, "KeyError", "LookupError"
            ):
                return True
            if isinstance(node, ast.Attribute) and not re.fullmatch(
                r"os\.[\w.]+", ast.unparse(node)
            ):
                # `os.getenv("KEY").strip()` fails on None; a setting, only where that is expected.
                catches = is_caught if isinstance(node.value, ast.Call) else is_caught_by_name
                if catches(project, node, "AttributeError"):
                    return True
        return False

    @cached_property
    def is_fixed(self) -> bool:
        """Whether a function at the top of the file could read the same key at any later time."""
        if self.has_extras or not self.is_statement:
            return False
        if self.key is not None and _is_a_setting_of_the_caller(self.project, self.key):
            return False
        if self.may_fail or any(map(text_of, tests_naming(self.project, "getenv"))):
            return False  # The program, or a test, sees the look-up where it is.
        if self.variable in KEY_VARIABLES:
            return True  # The old SDK read it too, whether or not this call ran.
        if is_rerun(self.node) and "secrets" in (self.portable or ""):
            return True  # Once any visitor has come this way, the key was set for all.
        tests = [above.test for above in ancestors(self.node) if isinstance(above, ast.If)]
        if self.key is not None and not all(self._is_about_key(test) for test in tests):
            return False
        return self.key is None or self._is_stable(self.key) or self.variable is not None

    @cached_property
    def variable(self) -> str | None:
        """The one environment variable that the key always comes from."""
        if len(self.sources) != 1 or not isinstance(name := next(iter(self.sources)), str):
            return None
        lookups = [o.node for o in self.project.origins(self.key)] if self.key else []
        has_default = any(len(getattr(node, "args", ())) > 1 for node in lookups)
        # A parameter is an offer to callers, even if none takes it up today.
        reached = (node for lookup in lookups for node in self.project.reaches(lookup))
        offered = any(
            isinstance(n, ast.arg) and self.key in self.project.reaches(n) for n in reached
        )
        return None if has_default or offered or self._is_assigned(name) else name

    @cached_property
    def portable(self) -> str | None:
        """A template that reads the same key in any module."""
        if self.variable is not None:
            return f'${{os}}.getenv("{self.variable}")'
        found = self.project.origins(self.key) if self.key else []
        key = found[0].node if len(found) == 1 else None
        if not isinstance(key, ast.Subscript) or self.project.name(key.value) != _MAPPINGS[1]:
            return None
        tests = (above.test for above in ancestors(key) if isinstance(above, (ast.If, ast.IfExp)))
        may_be_missing = any("secrets" in ast.unparse(test) for test in tests)
        if may_be_missing or is_caught(self.project, key, "KeyError", "FileNotFoundError"):
            return None
        name = literal(key.slice)
        return f'${{streamlit}}.secrets["{name}"]' if name and str(name).isidentifier() else None

    def _is_assigned(self, variable: str) -> bool:
        text = self.project.text(module_of(self.node))
        if not re.search(rf"{re.escape(variable)}.\s*\]\s*=(?!=)", text):
            return False
        return any(
            isinstance(node, ast.Subscript)
            and not isinstance(node.ctx, ast.Load)
            and variable_read(self.project, node) == variable
            and (function_of(node) or node.lineno > getattr(self.node, "lineno", 0))
            for node in ast.walk(module_of(self.node))
        )

    def _is_about_key(self, test: ast.expr) -> bool:
        assert self.key is not None
        text = ast.unparse(test)
        return ast.unparse(self.key) in text or "__name__" in text

    @property
    def moves_as_written(self) -> bool:
        return self.key is not None and self._is_stable(self.key)

    def _is_stable(self, node: ast.AST) -> bool:
        project = self.project
        if isinstance(node, ast.BoolOp):
            return all(map(self._is_stable, node.values))
        if isinstance(node, ast.Subscript) and project.name(node.value) in _MAPPINGS:
            return isinstance(node.slice, ast.Constant) and self._reads_globals(node)
        if variable := variable_read(project, node):
            return not self._is_assigned(variable) and self._reads_globals(node)
        if isinstance(node, ast.Name):
            definitions = project.definitions(node)
            in_loop = any(is_loop(a) for d in definitions for a in ancestors(d))
            later = any(getattr(d, "lineno", 0) > node.lineno for d in definitions)
            settled = not (in_loop or (later and len(definitions) > 1))
            return settled and self._reads_globals(node) and not _is_typed_in(project, node)
        if isinstance(node, ast.Attribute):
            return node.attr.isupper() and self._reads_globals(node)
        return isinstance(node, ast.Constant)

    def _reads_globals(self, node: ast.AST) -> bool:
        return is_pure(self.project, node) and all(
            (definitions := self.project.definitions(name))
            and not any(isinstance(d, ast.arg) or function_of(d) for d in definitions)
            for name in ast.walk(node)
            if isinstance(name, ast.Name)
        )

    @cached_property
    def varies(self) -> bool:
        """Whether this one call can run again with another key."""
        if self.key is None or self.is_fixed:
            return False
        function = function_of(self.node)
        callers = self.project.callers(function) if function else []
        if any(is_loop(a) for n in (self.node, *callers) for a in ancestors(n)):
            return not all(isinstance(source, str) for source in self.sources)
        chosen = [source for source in self.sources if not isinstance(source, str)]
        several = len(chosen) > 1 or len(self.sources) - len(chosen) > 1
        drawn = any(isinstance(s, ast.Call) and "next" in ast.unparse(s.func) for s in chosen)
        indexed = any(
            isinstance(s, ast.Subscript) and not isinstance(s.slice, ast.Constant) for s in chosen
        )
        return function is not None and ((several and len(callers) > 1) or drawn or indexed)


def _is_a_setting_of_the_caller(project: Project, key: ast.expr) -> bool:
    """`config["key"]` on a parameter, which is not worth tracing through a whole application."""
    places = [key]
    if isinstance(key, ast.Name) and function_of(key):
        places = [getattr(parent(target), "value", key) for target in project.definitions(key)]
    for place in places:
        root = place
        while isinstance(root, (ast.Subscript, ast.Attribute, ast.Call)):
            root = root.func if isinstance(root, ast.Call) else root.value
        is_name = root is not place and getattr(root, "id", "self") != "self"
        if is_name and any(isinstance(found, ast.arg) for found in project.definitions(root)):
            return True
    return False


def _is_typed_in(project: Project, node: ast.AST) -> bool:
    """A Streamlit widget's value changes from one run of the script to the next."""
    return any((origin.name or "").endswith("text_input") for origin in project.origins(node))


def differ(setups: Sequence[Setup]) -> bool:
    """Whether two of the calls surely name different keys."""
    named = [
        s.sources
        for s in setups
        if s.sources and not any(isinstance(x, ast.AST) for x in s.sources)
    ]
    return len(set(named)) > 1


def all_setups(project: Project) -> list[Setup]:
    return [Setup(site) for site in calls_of(project, "configure")]


def _by_file(project: Project) -> dict[str, list[Setup]]:
    found: dict[str, list[Setup]] = {}
    for setup in project.decide(all_setups):
        found.setdefault(setup.site.path, []).append(setup)
    return found


def setups_in(project: Project, path: str) -> list[Setup]:
    return project.decide(_by_file).get(path, [])


def setup_at(project: Project, site: Site) -> Setup:
    return next(setup for setup in project.decide(_by_file)[site.path] if setup.site is site)


def _by_program(project: Project) -> dict[str, list[str]]:
    """For each entry point, the files with a `configure` that it runs."""
    found: dict[str, list[str]] = {}
    for path in project.decide(_by_file):
        for program in project.decide(Programs).of(path):
            found.setdefault(program, []).append(path)
    return found


@remembered
def _in_programs(project: Project, programs: frozenset[str]) -> tuple[Setup, ...]:
    paths = {path for name in programs for path in project.decide(_by_program).get(name, ())}
    return tuple(setup for path in sorted(paths) for setup in project.decide(_by_file)[path])


@remembered
def _other_keys(project: Project, programs: frozenset[str], key: object) -> tuple[Setup, ...]:
    """Another file that sets the same key changes nothing."""
    setups = _in_programs(project, programs)
    paths = {setup.site.path for setup in setups if not setup.is_fixed or setup.sources != key}
    return tuple(setup for setup in setups if setup.site.path in paths)


class Setups(tuple[Setup, ...]):
    """The calls of `configure` behind some requests. Many files can share one of these."""

    __hash__ = object.__hash__


@remembered
def _setups(project: Project, programs: frozenset[str], key: object) -> Setups:
    found = _other_keys(project, programs, key) if key else _in_programs(project, programs)
    return _one_of(project, found)


@remembered
def _one_of(_: Project, setups: tuple[Setup, ...]) -> Setups:
    return Setups(setups)


@remembered
def setups_for(project: Project, path: str) -> Setups:
    """The calls of `configure` that can decide the key for the requests of a file."""
    by_file = project.decide(_by_file)
    if not by_file:
        return Setups()
    own, programs = by_file.get(path, []), project.decide(Programs).of(path)
    fixed = {setup.sources for setup in own if setup.is_fixed}
    found = _setups(project, programs, fixed.pop() if len(fixed) == 1 else None)
    if own and own[0] not in found:
        return Setups(sorted((*found, *own), key=lambda setup: setup.site.path))
    return found if found or _runs_alone(project, path) else project.decide(_everywhere)


def _everywhere(project: Project) -> Setups:
    return Setups(project.decide(all_setups))


def _runs_alone(project: Project, path: str) -> bool:
    """Whether only scripts run a file. A plugin, a view or a task is loaded with no import."""
    sites = project.sites_in(path)
    if any(maker.path != path for site in sites for maker in site.producers):
        return False
    importers = project.decide(Programs)
    roots = [root for root in importers.running(path) if not importers.importers(root)]
    return all("pages" not in root.split("/") and is_script(project.module(root)) for root in roots)


@remembered
def _vary(_: Project, setups: Setups) -> bool:
    return any(setup.varies for setup in setups) or differ(setups)


def _runs_its_own_code(project: Project, module: ast.Module) -> bool:
    """Whether the top level calls the SDK or the file's own functions. No other file is read."""
    kinds = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
    defined = {node.name for node in ast.walk(module) if isinstance(node, kinds)}
    nodes = (node for s in module.body if not isinstance(s, kinds) for node in ast.walk(s))
    return any(
        last_name(node) in defined or (isinstance(node, ast.Call) and project.sites_at(node))
        for node in nodes
        if function_of(node) is None
    )


@remembered
def is_set_late(project: Project, path: str) -> bool:
    """Whether a file's top level can make a request before it sets its key."""

    def lines(nodes: Iterable[ast.AST]) -> list[tuple[int, int]]:
        found = (statement for node in nodes for statement in runs_on_import(project, node))
        return [start_of(statement) for statement in found if project.path(statement) == path]

    own = setups_in(project, path)
    if not own or not _runs_its_own_code(project, module_of(own[0].node)):
        return False
    set_at = lines(setup.node for setup in own)
    made = (site for site in project.sites_in(path) if site.op == "call")
    requests = (site.node for site in made if site.kind == "model" or calls(site, *FUNCTION_KINDS))
    return bool(set_at) and any(line < min(set_at) for line in lines(requests))


@remembered
def key_changes(project: Project, path: str) -> bool:
    setups = setups_for(project, path)
    own = project.decide(_by_file).get(path, [])
    twice = len({s.sources for s in own if function_of(s.node) is None}) > 1
    late = is_set_late(project, path) and not is_rerun(own[0].node)
    return _vary(project, setups) or twice or late


def has_key(project: Project, node: ast.AST) -> bool:
    """Whether a key is surely set when `node` runs."""
    path = project.path(node)
    setups = project.decide(_by_file).get(path) or setups_for(project, path)
    return any(
        setup.is_sure
        and (project.runs_before(setup.node, node) or setup.node in _top_calls(setup, node))
        for setup in setups
    )


def _top_calls(setup: Setup, node: ast.AST) -> list[ast.AST]:
    """A module's own top level has run by the time that anything else calls its functions."""
    module = module_of(node)
    top = [getattr(statement, "value", statement) for statement in module.body]
    return top if function_of(node) else []


def is_script(module: ast.Module | None) -> bool:
    """Whether a module does work at its top level, beyond setting itself up."""
    for statement in module.body if module else ():
        if isinstance(statement, (ast.For, ast.While, ast.With)):
            return True
        if isinstance(statement, ast.If) and "TYPE_CHECKING" not in ast.dump(statement.test):
            return True
        call = statement.value if isinstance(statement, ast.Expr) else None
        if isinstance(call, ast.Call) and ast.unparse(call.func).startswith(
            ("print", "main", "st.")
        ):
            return True
    return False
