"""One place where a test replaces an old name, and which of the program's calls that reaches."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from regraft.source.expressions import call_taking, last_name
from regraft.source.outline import function_of, parent
from regraft.toolkit.memory import remembered
from regraft.toolkit.mocks.fakes import Fake
from regraft.toolkit.mocks.files import files_run_by
from regraft.toolkit.mocks.syntax import (
    FUNCTIONS,
    is_mock_member,
    is_test_function,
    test_around,
    value_set,
)
from regraft.toolkit.programs import Programs
from regraft.toolkit.running import functions_run_by

if TYPE_CHECKING:
    from regraft.api import Project, Site


class Patch:
    """`how` is `patch`, `patch.object`, `sys.modules` or `assignment`."""

    def __init__(self, site: Site, how: str, replacement: ast.expr | None) -> None:
        self.site = site
        self.project = site.project
        self.how = how
        self.replacement = replacement  # None where `patch` makes a mock of its own.
        # The call of `patch` or `setattr`.
        self.call = site.node if isinstance(site.node, ast.Call) else call_taking(site.node)

    @property
    def through(self) -> Site | None:
        """The import in another file by which the target is named, as in `patch("app.sdk")`."""
        imports = self.site.imports
        return imports[0] if imports and imports[0].path != self.site.path else None

    @property
    def _is_local(self) -> bool:
        """Whether it replaces one module's own name for the target, and leaves the library be."""
        return self.through is not None and self.through.symbol == self.site.symbol

    @cached_property
    def fake(self) -> Fake:
        call = self.call if self.how.startswith("patch") else None
        sources: list[ast.AST] = [*_spelt_out(self.site)]
        if call is not None:
            sources += _parameters(call) if _is_decorator(call) else [call]
        given = [self.replacement] if self.replacement else []
        return Fake(self.project, given, sources=sources, patch=None if given else call)

    def reaches(self, calls: Iterable[Site]) -> list[Site]:
        """Those of these calls that can run while the patch is in place, and would meet it."""
        project, through, calls = self.project, self.through, list(calls)
        paths = {call.path for call in calls}
        if through is None:
            paths = files_run_by(project, self.site.path, paths)
            if len(paths) > 1:
                paths = (paths & self._called_in(calls)) or paths
        elif self._is_local:
            paths &= {through.path}
        else:
            # The attribute of the library itself is replaced, for whatever else the test runs too.
            running = project.decide(Programs).running
            paths = {path for path in paths if through.path in running(path)}
            paths |= self._called_in(calls)
        return [call for call in calls if call.path in paths]

    def _called_in(self, calls: list[Site]) -> set[str]:
        """The files with one of these calls in a function that the test is seen to run."""
        called = _functions_run_by(self.project, test_around(self.site.node))
        return {call.path for call in calls if function_of(call.node) in called}


@remembered
def patch_at(site: Site) -> Patch | None:
    node = site.node
    if site.op == "write" and site.symbol:
        given = node.args[-1] if isinstance(node, ast.Call) else value_set(node)
        return Patch(site, "assignment", given)
    if site.op == "string" and site.via:
        return Patch(site, site.via, _replacement(node))
    if site.op == "string" and site.member == "sys.modules" and (given := _installed(node)):
        return Patch(site, "sys.modules", given)
    return None


def _replacement(target: ast.AST) -> ast.expr | None:
    call = call_taking(target)
    if call is None:
        return None
    following = call.args[call.args.index(target) + 1 :] if target in call.args else []
    named = [keyword.value for keyword in call.keywords if keyword.arg in ("new", "value")]
    return next(iter([*following, *named]), None)


def _installed(key: ast.AST) -> ast.expr | None:
    """What a test puts into `sys.modules` under this key."""
    above, call = parent(key), call_taking(key)
    if isinstance(above, ast.Dict):
        return above.values[above.keys.index(key)]  # type: ignore[arg-type]
    if isinstance(above, ast.Subscript):
        return value_set(above)
    return call.args[-1] if call and last_name(call.func) in ("setitem", "setdefault") else None


def _is_decorator(call: ast.Call) -> bool:
    return call in getattr(parent(call), "decorator_list", ())


def _parameters(call: ast.Call) -> list[ast.arg]:
    """The parameters that a decorating patch fills. The innermost decorator fills the first."""
    owner = parent(call)
    assert isinstance(owner, (*FUNCTIONS, ast.ClassDef))
    below = owner.decorator_list[owner.decorator_list.index(call) + 1 :]
    tests = filter(is_test_function, owner.body) if isinstance(owner, ast.ClassDef) else [owner]
    found = []
    for test in tests if _hands_over_a_mock(call) else ():
        assert isinstance(test, FUNCTIONS)
        before = [*below, *(test.decorator_list if test is not owner else ())]
        position = sum(map(_hands_over_a_mock, before))
        given = [a for a in test.args.args if a.arg not in ("self", "cls")]
        found += given[position : position + 1]
    return found


def _hands_over_a_mock(decorator: ast.AST) -> bool:
    if not isinstance(decorator, ast.Call) or any(k.arg == "new" for k in decorator.keywords):
        return False
    return len(decorator.args) == {"patch": 1, "object": 2}.get(last_name(decorator.func))


def _spelt_out(patch: Site) -> list[ast.AST]:
    """The mock under the library's own name, as in `sdk.send.return_value`."""
    spelt = patch.project.decide(_named_as_mocks).get(patch.symbol, {})
    return [*spelt.get(patch.path, ()), *spelt.get(None, ())]


def _named_as_mocks(project: Project) -> dict[str | None, dict[str | None, list[ast.AST]]]:
    """By old name, and then by file for a file that patches that name and so means its own mock."""
    patching = {(site.symbol, site.path) for site in project.sites_for(string="*", write="*")}
    found: dict[str | None, dict[str | None, list[ast.AST]]] = {}
    for site in project.sites_for(read="*.*.*", write="*.*.*", call="*.*.*"):
        parts = (site.symbol or "").split(".")
        end = next((index for index, part in enumerate(parts) if is_mock_member(part)), None)
        node = site.receiver if site.op == "call" else site.node
        for _ in parts[end:]:
            node = node.value if isinstance(node, ast.Attribute) else None
        if end is not None and node is not None:
            name = ".".join(parts[:end])
            path = site.path if (name, site.path) in patching else None
            found.setdefault(name, {}).setdefault(path, []).append(node)
    return found


@remembered
def _functions_run_by(project: Project, test: ast.AST) -> set[ast.AST]:
    return functions_run_by(project, [test] if isinstance(test, FUNCTIONS) else [])
