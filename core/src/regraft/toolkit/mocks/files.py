"""The project's test files, and the names in them. A file is parsed only if it holds the word."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from posixpath import dirname
from typing import TYPE_CHECKING

from regraft.flow.models import pytest
from regraft.source.expressions import call_taking, last_name, literal
from regraft.source.files.paths import is_test
from regraft.source.outline import parent
from regraft.toolkit.memory import remembered
from regraft.toolkit.mocks.syntax import FUNCTIONS, MOCK_MEMBERS, is_mock_member, value_set
from regraft.toolkit.programs import Programs

if TYPE_CHECKING:
    from regraft.api import Project

_WORDS_FOR_A_FAKE = ("mock", "patch", "fake", "stub", "dummy")
# One of these follows a name wherever `_replaces` is true of it.
_AFTER_A_REPLACED_NAME = ('"', "'", " =", "=", ".return_value", ".side_effect")


def test_files(project: Project) -> list[str]:
    return list(filter(is_test, project.paths))


@remembered
def tests_holding(project: Project, *texts: str) -> list[str]:
    return sorted(filter(is_test, {path for text in texts for path in project.mentioning(text)}))


@remembered
def tests_naming(project: Project, name: str) -> list[str]:
    """The tests that hold a name, and any other file that sets it up as it would a mock."""
    files, needles = project._flow.finder.files, [f".{name}.{m}".encode() for m in MOCK_MEMBERS]
    others = (p for p in project.mentioning(f".{name}.") if any(n in files[p] for n in needles))
    return sorted({*tests_holding(project, name), *others})


def names_in(project: Project, path: str, name: str) -> list[ast.AST]:
    """The attributes, keywords, variables, definitions and dotted strings that spell a name."""
    if name.encode() not in project._flow.finder.files.get(path, b""):
        return []
    return _names(project, path).get(name, [])


@remembered
def _names(project: Project, path: str) -> dict[str, list[ast.AST]]:
    found: dict[str, list[ast.AST]] = {}
    for node in ast.walk(project.module(path) or ast.Pass()):
        for name in _spelt_by(node):
            found.setdefault(name, []).append(node)
    return found


def _spelt_by(node: ast.AST) -> list[str]:
    if isinstance(node, (ast.Name, ast.Attribute)):
        return [last_name(node)]
    if isinstance(node, (ast.keyword, ast.arg)):
        return [node.arg or ""]
    if isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.alias)):
        return node.name.split(".")
    if isinstance(node, ast.ImportFrom):
        return (node.module or "").split(".")
    parts = text.lstrip(".").split(".") if isinstance(text := literal(node), str) else []
    return parts if all(map(str.isidentifier, parts)) else []


def fakes_by_hand(project: Project, method: str) -> Iterator[str]:
    """The tests that define a method of this name, set it, or configure it on a mock."""
    for path in tests_naming(project, method):
        nodes = names_in(project, path, method)
        if any(is_mock_member(last_name(_attribute_of(node))) for node in nodes) or (
            any(map(_stands_in, nodes)) and _has_fakes(project, path)
        ):
            yield path


def _stands_in(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute) and not value_set(node):
        above = parent(node)
        is_bare_call = isinstance(above, ast.Call) and not (above.args or above.keywords)
        return _attribute_of(above if above and is_bare_call else node) is not None
    return isinstance(node, (*FUNCTIONS, ast.Constant)) or value_set(node) is not None


def _attribute_of(node: ast.AST) -> ast.Attribute | None:
    return above if isinstance(above := parent(node), ast.Attribute) else None


def _has_fakes(project: Project, path: str) -> bool:
    names = (name.lower() for name in _names(project, path))
    return any(word in name for name in names for word in _WORDS_FOR_A_FAKE)


@remembered
def is_replaced(project: Project, name: str) -> bool:
    if not tests_holding(project, name):  # One search narrows the rest.
        return False
    paths = set(tests_holding(project, *(name + end for end in _AFTER_A_REPLACED_NAME)))
    paths &= {*tests_holding(project, f".{name}"), *tests_holding(project, "patch", "setattr")}
    return any(
        _replaces(node, name) for path in sorted(paths) for node in names_in(project, path, name)
    )


def _replaces(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.Attribute):
        is_configured = last_name(_attribute_of(node)) in ("return_value", "side_effect")
        return is_configured or isinstance(node.ctx, ast.Store)
    call = call_taking(node.value if isinstance(node, ast.keyword) else node)
    if call is not None and last_name(call.func) in ("object", "multiple", "setattr"):
        return isinstance(node, ast.keyword) or str(literal(node)).rpartition(".")[2] == name
    return str(literal(node)).endswith(f".{name}")


@remembered
def tests_sharing(project: Project, test: str) -> list[str]:
    """The file itself first, then for a `conftest.py` the tests that can use its fixtures."""
    tests = project.decide(test_files) if pytest.shares_fixtures(test) else []
    return [test, *(path for path in tests if path != test and path.startswith(dirname(test)))]


def files_run_by(project: Project, test: str, paths: set[str]) -> set[str]:
    """Those of `paths` that a test imports. All of them, if it is seen to import none."""
    running, tests = project.decide(Programs).running, tests_sharing(project, test)
    found = {path for path in paths - {test} if not running(path).isdisjoint(tests)}
    return found | (paths & {test}) if found else paths
