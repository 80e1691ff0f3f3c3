"""Signs of a fake that the analysis did not reach. It would miss once the code moves."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from regraft.api.patches import missed_in, patching_tests
from regraft.source.expressions import last_name, literal
from regraft.source.outline import ancestors, parent
from regraft.toolkit.mocks.files import names_in, test_files, tests_holding, tests_naming
from regraft.toolkit.mocks.syntax import is_mock_member

if TYPE_CHECKING:
    from regraft.api import Project

_HTTP_FAKES = ("responses", "requests_mock", "aioresponses")
_SESSIONS = ("requests.Session.", "requests.sessions.", "aiohttp.ClientSession.")


def unfollowed_patch(
    project: Project, module: str, names: Collection[str], is_renamed: bool
) -> ast.AST | None:
    if not project.decide(test_files):
        return None
    modules, classes = {module}, set()
    for site in project.sites_for(import_=[module, f"{module}.*"]):
        assert isinstance(site.node, ast.alias)
        if site.symbol == module:
            modules.add(site.node.asname or module)
        elif (site.symbol or "").rpartition(".")[2] in names:
            classes.add(site.node.asname or site.node.name)

    def matters(target: str) -> bool:
        for spelling in modules:
            # `google.genai` is not what a file that imports something else `as genai` means.
            before, found, below = f".{target}.".partition(f".{spelling}.")
            is_namesake = before[1:] == module.rpartition(".")[0] != ""
            is_moved = is_renamed or not below or any(part in names for part in below.split("."))
            if found and is_moved and not is_namesake:
                return True
        return not classes.isdisjoint(target.split(".")[1:][-2:])

    def can_spell_one(path: str) -> bool:
        """A target is built from strings in the files that imports connect with its test."""
        cluster = project._sources.imports.cluster(path)
        return any(cluster.holding(word.rpartition(".")[2].encode()) for word in modules | classes)

    tests = filter(can_spell_one, patching_tests(project, (*modules, *classes, *names)))
    for call, _ in missed_in(project, tests, matters):
        return call
    return _refused_import(project, module) if is_renamed else None


def _refused_import(project: Project, module: str) -> ast.AST | None:
    """`name == "sdk"`, in a test that replaces `__import__`."""
    for path in tests_holding(project, "__import__"):
        for node in names_in(project, path, module.rpartition(".")[2]):
            if literal(node) == module and isinstance(parent(node), ast.Compare):
                return node
    return None


def stray_names(project: Project, name: str) -> Iterator[ast.Attribute]:
    """`fake.NAME` in a test, where `fake` is neither the library nor another one."""
    for path in tests_naming(project, name):
        for node in names_in(project, path, name.rpartition(".")[2]):
            if isinstance(node, ast.Attribute) and _ends_with(node, name):
                above = (n for n in ancestors(node) if isinstance(n, (ast.Attribute, ast.Call)))
                chain = [node, *above, *([node.value] if "." in name else [])]
                is_use = any(site.symbol for link in chain for site in project.sites_at(link))
                if not is_use and (_is_set_up(node) or project.name(node) is None):
                    yield node


def _ends_with(node: ast.expr, name: str) -> bool:
    for part in reversed(name.split(".")):
        if last_name(node) != part:
            return False
        node = getattr(node, "value", node)
    return True


def _is_set_up(node: ast.Attribute) -> bool:
    return isinstance(node.ctx, ast.Store) or is_mock_member(last_name(parent(node)))


def http_fake(project: Project, module: str, addresses: Collection[str]) -> ast.AST | None:
    serving = {path for address in addresses for path in project.mentioning(address)}
    faking = {path for name in _HTTP_FAKES for path in project.mentioning(name)} if serving else ()
    sessions = _SESSIONS if project.mentioning("ession") else ()  # One search narrows the rest.
    patching = {path for name in sessions for path in project.mentioning(name)}
    patching &= set(project.mentioning(module))
    for path in sorted(serving.intersection(faking) | patching):
        for node in ast.walk(project.module(path) or ast.Pass()):
            if path in patching and str(literal(node)).startswith(_SESSIONS):
                return node
            if path in serving and _library(node) in _HTTP_FAKES:
                return node
    return None


def _library(node: ast.AST) -> str | None:
    if isinstance(node, ast.Import):
        return node.names[0].name
    if isinstance(node, ast.arg):
        return node.arg if node.arg == "requests_mock" else None
    return node.module if isinstance(node, ast.ImportFrom) and not node.level else None
