"""Finds the mock that a patch makes, and the places that configure it."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import Project, Site, call_taking, last_name, parent
from regraft_openai import names
from regraft_openai.calls.methods import method_for
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import assigned_value

KIND = "patch"
WAYS = ("patch", "patch.object")
_MOCK_CLASSES = ("Mock", "MagicMock", "AsyncMock")


class Patch(NamedTuple):
    """One method that a test replaces."""

    site: Site
    symbol: str
    call: ast.Call | None  # `patch(...)`, where it makes the mock for this very method.
    replacement: ast.expr | None  # What is put in the method's place, if not a mock of its own.
    mocks: list[ast.AST]  # The expressions that give the mock.


def is_target(symbol: str) -> bool:
    return names.area(symbol) in ("module", "resource")


def patches(project: Project) -> list[Patch]:
    found: list[Patch] = []
    for site in project.sites:
        symbol = site.symbol or ""
        if site.op == "write" and method_for(symbol):
            given = (
                site.node.args[-1] if isinstance(site.node, ast.Call) else assigned_value(site.node)
            )
            mocks = _mocks_given(project, given) + _spelt_out(project, site)
            found.append(Patch(site, symbol, None, given, mocks))
        elif site.op == "string" and site.member in WAYS and is_target(symbol):
            call, given = call_taking(site.node), replacement(site)
            mocks = mocks_of(site)
            if method_for(symbol):
                found.append(Patch(site, symbol, call, given, mocks + _spelt_out(project, site)))
                continue
            if given is not None and not mocks:
                under = project.decide(Survey).called_under(symbol)
                found += [Patch(site, member, None, given, []) for member in under]
            for member, nodes in members(project, symbol, mocks).items():
                if method_for(member):
                    found.append(Patch(site, member, None, None, nodes))
    return found


def _spelt_out(project: Project, patch: Site) -> list[ast.AST]:
    """The mock as it is named in `openai.ChatCompletion.create.return_value`."""
    spelt = project.decide(_spelt_methods).get(patch.symbol or "", {})
    # A file that patches the method itself means its own mock.
    return [*spelt.get(patch.path, ()), *spelt.get(None, ())]


def _spelt_methods(project: Project) -> dict[str, dict[str | None, list[ast.AST]]]:
    patching = {(s.symbol, s.path) for s in project.sites if s.op in ("string", "write")}
    found: dict[str, dict[str | None, list[ast.AST]]] = {}
    for site in project.sites:
        parts = (site.symbol or "").split(".")
        if parts[3:] and site.op != "escape" and (node := method_node(site)):
            method = ".".join(parts[:3])
            path = site.path if (method, site.path) in patching else None
            found.setdefault(method, {}).setdefault(path, []).append(node)
    return found


def method_node(site: Site) -> ast.AST | None:
    """The part of a longer name that names the method."""
    node = site.receiver if site.op == "call" else site.node
    for _ in (site.symbol or "").split(".")[3:]:
        node = node.value if isinstance(node, ast.Attribute) else None
    return node


def is_module_replaced(project: Project) -> bool:
    """Whether the name `openai` can stand for a mock in the program's own files."""
    return any(
        ((site.op, site.symbol) == ("string", "openai") and site.member in WAYS)
        or (site.op == "call" and site.symbol and is_on_mock(site, site.receiver))
        for site in project.sites
    )


def is_on_mock(site: Site, method: ast.AST | None) -> bool:
    """Whether `x.ChatCompletion.create` can be read from a mock that was assigned to `x`."""
    module = getattr(getattr(method, "value", None), "value", None)
    return isinstance(module, ast.AST) and bool(mock_calls(site.project, module))


def replacement(site: Site) -> ast.expr | None:
    call = call_taking(site.node)
    if call is None:
        return None
    after = call.args[call.args.index(site.node) + 1 :] if site.node in call.args else []
    return next(
        iter([*after, *(k.value for k in call.keywords if k.arg in ("new", "value"))]), None
    )


def mocks_of(site: Site) -> list[ast.AST]:
    project, call, given = site.project, call_taking(site.node), replacement(site)
    if given is not None or call is None:
        return _mocks_given(project, given)
    found: list[ast.AST] = [call]
    stack = call_taking(call)
    if stack and last_name(stack.func) in ("enter_context", "enterContext", "enterClassContext"):
        found += [stack, *project.reaches(stack)]
    uses = list(site.consumers)
    for use in uses:
        found += [use.receiver] if use.receiver else []
        uses += [later for later in use.consumers if later not in uses]
    for parameter in _parameters(project, call):
        found += [*project.reads(parameter), *project.reaches(parameter)]
    return list(dict.fromkeys(found))


def mock_calls(project: Project, value: ast.AST | None) -> list[ast.Call]:
    """The `Mock(...)` calls that a value comes from."""
    nodes = [origin.node for origin in project.origins(value)] if value else []
    return [n for n in nodes if isinstance(n, ast.Call) and last_name(n.func) in _MOCK_CLASSES]


def _mocks_given(project: Project, value: ast.AST | None) -> list[ast.AST]:
    return [node for call in mock_calls(project, value) for node in (call, *project.reaches(call))]


def _parameters(project: Project, call: ast.Call) -> list[ast.arg]:
    """The parameters that a decorating patch fills. The innermost decorator fills the first."""
    owner = parent(call)
    decorators = getattr(owner, "decorator_list", [])
    if call not in decorators:
        return []
    position = sum(map(_injects, decorators[decorators.index(call) + 1 :]))
    functions = owner.body if isinstance(owner, ast.ClassDef) else [owner]
    found = []
    for function in functions:
        if isinstance(function, (ast.FunctionDef, ast.AsyncFunctionDef)):
            own = sum(map(_injects, function.decorator_list)) if function is not owner else 0
            given = [a for a in function.args.args if a.arg not in ("self", "cls")]
            found += given[position + own : position + own + 1]
    return found


def _injects(decorator: ast.AST) -> bool:
    if not isinstance(decorator, ast.Call) or any(k.arg == "new" for k in decorator.keywords):
        return False
    return len(decorator.args) == {"patch": 1, "object": 2}.get(last_name(decorator.func))


def members(project: Project, symbol: str, mocks: list[ast.AST]) -> dict[str, list[ast.AST]]:
    """For a mock of the module or a class: the old names below it that the test spells."""
    found: dict[str, list[ast.AST]] = {}
    for mock in mocks:
        above = parent(mock)
        if not isinstance(above, ast.Attribute):
            continue
        name = f"{symbol}.{above.attr}"
        nodes: list[ast.AST] = [above, *project.reaches(above)]
        if isinstance(above.ctx, ast.Store):
            nodes += _mocks_given(project, assigned_value(above))
        found.setdefault(name, []).extend(nodes)
        for deeper, more in members(project, name, nodes).items() if name.count(".") < 2 else ():
            found.setdefault(deeper, []).extend(more)
    return found
