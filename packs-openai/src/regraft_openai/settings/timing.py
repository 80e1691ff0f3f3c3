"""Which code leads to a request, and whether the settings are final before the first one."""

from __future__ import annotations

import ast
import re
from functools import cached_property

from regraft.api import (
    Project,
    ancestors,
    function_of,
    is_loop,
    is_test,
    last_name,
    module_of,
    parent,
    start_of,
)
from regraft_openai.calls.methods import method_for
from regraft_openai.syntax import is_main_guard, is_packaged

_STARTS_LOOP = r"\b(asyncio\.run|anyio\.run|new_event_loop|async_to_sync|asyncio\.Runner)\b"
_SERVERS = r"(?m)^\s*(from|import) (fastapi|starlette|quart|sanic|telegram|aiogram|discord)\b"
_AT_START = ("before_serving", "before_app_serving")


class Timing:
    def __init__(self, project: Project) -> None:
        self._project = project
        self.functions: set[ast.AST] = set()  # Those that make a request, or call one that does.
        self._first: dict[ast.AST, tuple[int, int]] = {}  # Where each first leads to a request.
        uses = (site for site in project.sites if site.op in ("call", "read"))
        nodes = [site.node for site in uses if method_for(site.symbol)]
        for node in nodes:
            function = function_of(node)
            scope = function or module_of(node)
            self._first[scope] = min(self._first.get(scope, start_of(node)), start_of(node))
            if function and function not in self.functions:
                self.functions.add(function)
                nodes += project.callers(function)
        self._at_top = [node for node in nodes if not function_of(node)]
        self.modules = list(dict.fromkeys(map(module_of, nodes)))

    def started_by(self, node: ast.AST) -> ast.AST | None:
        """The top-level code that runs a node, if only once and before any request near it."""
        project, seen = self._project, set()
        while node not in seen and not any(map(is_loop, ancestors(node))):
            seen.add(node)
            function = function_of(node)
            if self.follows_a_request(node):
                return None
            if function is None:
                too_late = self._is_rerun(node) or self._on_import - {project.path(node)}
                return None if too_late else node
            if any(last_name(d) in _AT_START for d in getattr(function, "decorator_list", ())):
                return function
            if project.is_exposed(function) or len(project.callers(function)) != 1:
                return None
            node = project.callers(function)[0]
            if not _is_run_at_once(function, node):
                return None
        return None

    def follows_a_request(self, node: ast.AST) -> bool:
        """Whether something above it in its function or file leads to a request."""
        return self._first.get(function_of(node) or module_of(node), start_of(node)) < start_of(
            node
        )

    @cached_property
    def _on_import(self) -> set[str]:
        """The files that make a request when another one imports them."""
        project = self._project
        paths = {project.path(node) for node in self._at_top if not is_in_main(node)}
        return {path for path in paths if set(project.mentioning(_stem(path))) - {path}}

    def _is_rerun(self, node: ast.AST) -> bool:
        path = self._project.path(node)
        return path.endswith(".ipynb") or path in self._project.decide(_streamlit_pages)

    def has_one_event_loop(self) -> bool:
        """A client's connections belong to the loop that opened them."""
        project, started = self._project, False
        for module in self.modules:
            path, text = project.path(module), project.text(module)
            if is_test(path):
                continue
            starts = _loop_starts(module) if re.search(_STARTS_LOOP, text) else []
            if len(starts) > 1 or not all(map(self._runs_once, starts)):
                return False
            imported = set(project.mentioning(_stem(path))) - {path} if starts else ()
            is_script = bool(starts) and not imported and not is_packaged(project, path)
            started = started or is_script or bool(re.search(_SERVERS, text))
        return started

    def _runs_once(self, node: ast.AST) -> bool:
        return not (function_of(node) or any(map(is_loop, ancestors(node))) or self._is_rerun(node))


def _is_run_at_once(function: ast.AST, call: ast.AST) -> bool:
    """Whether a call runs the function there and then, and not in a task or a thread."""
    if any(isinstance(node, (ast.Yield, ast.Await)) for node in ast.walk(function)):
        return False
    names = (getattr(function, "name", None), getattr(parent(function), "name", None))
    return isinstance(function, ast.FunctionDef) and last_name(getattr(call, "func", None)) in names


def _stem(path: str) -> str:
    return path.removesuffix("/__init__.py").rpartition("/")[2].partition(".")[0]


def _streamlit_pages(project: Project) -> set[str]:
    return set(project.mentioning("streamlit"))


def _loop_starts(module: ast.AST) -> list[ast.AST]:
    names = (node for node in ast.walk(module) if isinstance(node, (ast.Attribute, ast.Name)))
    return [name for name in names if re.fullmatch(_STARTS_LOOP, ast.unparse(name))]


def is_in_main(node: ast.AST) -> bool:
    """Whether it runs only where its file is the program, so that no other such file runs too."""
    return any(is_main_guard(a) and isinstance(parent(a), ast.Module) for a in ancestors(node))


def sharing_a_process(project: Project, paths: set[str]) -> set[str] | None:
    """The files that can run along with one of these, or None if any file can."""
    found = list(paths)
    for path in found:
        if is_packaged(project, path):
            return None
        found += [other for other in project.mentioning(_stem(path)) if other not in found]
    known = set(found)
    for path in found:
        module = project.module(path)
        if module is None or re.search(r"import_module|__import__|runpy", project.text(module)):
            return None
        imported = {other for _, other in project.imported_by(path)} - known
        known |= imported
        found += imported
    return None if known & project.decide(_streamlit_pages) else known
