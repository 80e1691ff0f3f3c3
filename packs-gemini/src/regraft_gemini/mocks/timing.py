"""A patch of the project's module imports that module, which a patch of the SDK never did."""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Programs,
    Project,
    Site,
    ancestors,
    call_taking,
    function_of,
    module_of,
    parent,
    runs_on_import,
    start_of,
)
from regraft_gemini.mocks import reach
from regraft_gemini.work import Held

_RELOADS = r"reload\(|del sys\.modules|sys\.modules\.pop"
_PREPARES = r"environ|setenv|delenv|sys\.path|chdir"


def check_import_order(site: Site, calls: list[Site]) -> None:
    """Hold a mock that must be in place before the module that it is meant for is imported."""
    project = site.project
    through = reach.patched_through(site)
    if not calls or (through is not None and through.symbol == site.symbol):
        return
    tests = reach.tests_sharing(project, site.path)
    texts = [project.text(module) for path in tests if (module := project.module(path))]
    scope = _test_around(site)
    is_own = getattr(scope, "name", "").startswith("test")
    if any(re.search(_RELOADS, text) for text in (_code_after(site, scope) if is_own else texts)):
        raise Held("mock_unsupported", "the test imports a module afresh, which undoes its patch")
    for call in calls:
        imports = imports_of(project, site.path, call.path)
        early = (s for s in imports if function_of(s) in (None, scope))
        shared = (s for test in tests[1:] for s in imports_of(project, test, call.path))
        if call.path in (site.path, through and through.path):
            continue
        if any(start_of(s) < start_of(site.node) for s in early):
            continue
        if function_of(site.node) and any(function_of(s) is None for s in shared):
            continue  # It is imported as the tests are collected.
        if _runs_on_import(project, call.node):
            message = "the call is made on import, before a patch could apply"
            raise Held("mock_unsupported", message, cause=call.node)
        later = [s for s in imports if function_of(s) is scope]
        between = (
            [texts[0][project.span(site.node)[1] : project.span(later[0])[0]]] if later else texts
        )
        if any(re.search(_PREPARES, text) for text in between) and not reach.installs_a_fake(site):
            raise Held("mock_unsupported", "the test prepares an import that the patch would make")


def _code_after(site: Site, test: ast.AST) -> list[str]:
    """The rest of a test after its patch, and the functions that this part calls."""
    project = site.project
    calls = [
        n for n in ast.walk(test) if isinstance(n, ast.Call) and start_of(n) > start_of(site.node)
    ]
    functions = {callee for call in calls for callee in project.callees(call)}
    rest = project.text(module_of(site.node))[project.span(site.node)[1] : project.span(test)[1]]
    return [rest, *map(project.text, functions)]


def _test_around(site: Site) -> ast.AST:
    """The function that a mock is in or decorates, or else its file."""
    call = call_taking(site.node)
    above = parent(call) if call else None
    if isinstance(above, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return above
    return function_of(site.node) or module_of(site.node)


def imports_of(project: Project, test: str, path: str) -> list[ast.stmt]:
    """The statements of a test that import the file at `path`, directly or not."""
    importers = project.decide(Programs)
    nodes = ast.walk(project.module(test) or ast.Pass()) if test in importers.running(path) else ()
    found = (node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom)))
    return sorted((node for node in found if importers.runs(node, path)), key=start_of)


def _runs_on_import(project: Project, node: ast.AST) -> bool:
    return any(
        not any("__name__" in ast.unparse(a.test) for a in ancestors(s) if isinstance(a, ast.If))
        for s in runs_on_import(project, node)
    )
