"""A patch of the project's module imports that module, which a patch of the library never did."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from regraft.source.expressions import last_name, literal
from regraft.source.outline import ancestors, dotted_text, function_of, parent, start_of
from regraft.toolkit.mocks.files import tests_sharing
from regraft.toolkit.mocks.syntax import is_test_function, test_around
from regraft.toolkit.mocks.writing import Unsupported
from regraft.toolkit.programs import Programs
from regraft.toolkit.running import runs_on_import
from regraft.toolkit.syntax import is_main_guard

if TYPE_CHECKING:
    from regraft.api import Project, Site
    from regraft.toolkit.mocks.patches import Patch

_PREPARING = ("environ", "setenv", "delenv", "chdir", "syspath_prepend")


def check_import_order(patch: Patch, calls: list[Site]) -> None:
    """Hold a mock that must be in place before the module that it is meant for is imported."""
    if not calls or patch._is_local:
        return
    site, project = patch.site, patch.project
    tests, start = tests_sharing(project, site.path), start_of(site.node)
    modules = filter(None, map(project.module, tests))
    everything = [node for module in modules for node in ast.walk(module)]
    owner = parent(patch.call) if patch.call else None
    scope = owner if isinstance(owner, ast.ClassDef) else test_around(site.node)
    if any(map(_reloads, _run_after(site, scope) if is_test_function(scope) else everything)):
        raise Unsupported("the test imports a module afresh, which undoes its patch")
    for call in calls:
        if call.path in (site.path, patch.through and patch.through.path):
            continue
        imports = imports_of(project, site.path, call.path)
        if any(function_of(s) in (None, scope) and start_of(s) < start for s in imports):
            continue
        shared = (s for test in tests[1:] for s in imports_of(project, test, call.path))
        if function_of(site.node) and any(function_of(s) is None for s in shared):
            continue  # It is imported as the tests are collected.
        if _runs_on_import(project, call.node):
            raise Unsupported("the call is made on import, before a patch could apply", call.node)
        later = next((start_of(s) for s in imports if function_of(s) is scope), None)
        between = (n for n in _after(site, scope) if start_of(n) < later) if later else everything
        if patch.how != "sys.modules" and any(map(_prepares_an_import, between)):
            raise Unsupported("the test prepares an import that the patch would make")


def imports_of(project: Project, test: str, path: str) -> list[ast.stmt]:
    """The statements of a test that import the file at `path`, directly or not."""
    programs = project.decide(Programs)
    nodes = ast.walk(project.module(test) or ast.Pass()) if test in programs.running(path) else ()
    found = (node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom)))
    return sorted((node for node in found if programs.runs(node, path)), key=start_of)


def _after(site: Site, test: ast.AST) -> Iterator[ast.expr]:
    expressions = (node for node in ast.walk(test) if isinstance(node, ast.expr))
    return (node for node in expressions if start_of(node) > start_of(site.node))


def _run_after(site: Site, test: ast.AST) -> Iterator[ast.AST]:
    """The rest of a test after its patch, and the functions that this part calls."""
    for node in _after(site, test):
        yield node
        for callee in site.project.callees(node) if isinstance(node, ast.Call) else ():
            yield from ast.walk(callee)


def _reloads(node: ast.AST) -> bool:
    if isinstance(node, ast.Subscript):
        return isinstance(node.ctx, ast.Del) and dotted_text(node.value) == "sys.modules"
    return isinstance(node, ast.Call) and (
        last_name(node.func) == "reload" or dotted_text(node.func) == "sys.modules.pop"
    )


def _prepares_an_import(node: ast.AST) -> bool:
    name = dotted_text(node) or str(literal(node))
    return name == "sys.path" or name.rpartition(".")[2] in _PREPARING


def _runs_on_import(project: Project, node: ast.AST) -> bool:
    return not all(any(map(is_main_guard, ancestors(s))) for s in runs_on_import(project, node))
