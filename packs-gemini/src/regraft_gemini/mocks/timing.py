"""A patch of the project's module imports that module, which a patch of the SDK never did."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, Site, ancestors, call_taking, function_of, parent, start_of
from regraft_gemini.client.homes import Importers
from regraft_gemini.mocks import reach
from regraft_gemini.work import Held

_RELOADS = r"reload\(|del sys\.modules|sys\.modules\.pop"
_PREPARES = r"environ|setenv|delenv|sys\.path|chdir"


def check_import_order(site: Site, calls: list[Site]) -> None:
    """Hold a mock that must be in place before the module that it is meant for is imported."""
    project = site.project
    scope = test_around(site)
    if reach.patched_through(site) is not None:
        return
    if re.search(_RELOADS, project.text(scope)):
        raise Held("mock_unsupported", "the test imports a module afresh, which undoes its patch")
    for call in calls:
        imports = imports_of(site, call.path)
        early = (s for s in imports if function_of(s) in (None, scope))
        if call.path == site.path or any(start_of(s) < start_of(site.node) for s in early):
            continue
        if _runs_on_import(project, call.node):
            message = "the call is made on import, before a patch could apply"
            raise Held("mock_unsupported", message, cause=call.node)
        later = [s for s in imports if function_of(s) is scope]
        between = (
            project.text(scope)[: project.span(later[0])[0] - project.span(scope)[0]]
            if later
            else ""
        )
        after = between[max(0, project.span(site.node)[1] - project.span(scope)[0]) :]
        if re.search(_PREPARES, after) and not reach.installs_a_fake(site):
            raise Held("mock_unsupported", "the test prepares an import that the patch would make")


def test_around(site: Site) -> ast.AST:
    """The function that a mock is in or decorates, or else its file."""
    call = call_taking(site.node)
    above = parent(call) if call else None
    if isinstance(above, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return above
    return function_of(site.node) or list(ancestors(site.node))[-1]


def imports_of(site: Site, path: str) -> list[ast.stmt]:
    """The statements of a test that import the file at `path`, directly or not."""
    importers = site.project.decide(Importers).of(path)
    found = (s for s, target in site.project.imported_by(site.path) if target in importers)
    return sorted(set(found), key=start_of)


def _runs_on_import(project: Project, node: ast.AST) -> bool:
    places = [node]
    for place in places:
        function = function_of(place)
        guards = (ast.unparse(a.test) for a in ancestors(place) if isinstance(a, ast.If))
        if function is None and not any("__name__" in guard for guard in guards):
            return True
        places += [c for c in project.callers(function) if c not in places] if function else []
    return False
