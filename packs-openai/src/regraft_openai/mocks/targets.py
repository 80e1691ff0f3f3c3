"""Points each patch at the method that the migrated code calls."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Edit,
    Import,
    Project,
    Refusal,
    Rewrite,
    Site,
    call_taking,
    edit,
    last_name,
)
from regraft_openai import names, releases
from regraft_openai.calls.methods import Method, method_for
from regraft_openai.calls.values import resource_path
from regraft_openai.errors.classes import error_class
from regraft_openai.mocks import patches
from regraft_openai.mocks.expectations import argument_checks
from regraft_openai.mocks.fakes import fakes_by_site
from regraft_openai.settings.client import Clients
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import OPENAI, text_of

_HOW_MADE = ("target", "attribute", "new", "new_callable", "spec", "autospec", "create", "name")
_HELD = Refusal("openai_mock", rule="mocks")


def rewrite(site: Site) -> Rewrite | Refusal:
    symbol = site.symbol or ""
    if site.op == "string" and site.member not in patches.WAYS:
        return _module_by_name(site)
    if names.area(symbol) == "setting":
        kept = names.head(symbol) in ("api_key", "organization", "api_version")
        return Rewrite() if kept else _HELD
    method = method_for(symbol)
    if method is not None:
        edits = _method(site, method)
    elif site.op == "write" and (method := method_for(symbol.rpartition(".")[0])):
        owner = getattr(site.node, "value", site.node)
        return respell(site, owner, method)
    elif site.op == "string" and patches.is_target(symbol):
        edits = _owner(site)
    else:
        return _HELD
    for patch, fakes in site.project.decide(fakes_by_site).get(site, ()):
        checks = argument_checks(site.project, patch, fakes)
        if edits is None or checks is None:
            return _HELD
        edits += checks + (fakes.edits if fakes.readable else [])
    # A test may well have no key. With the whole module replaced, no client is built.
    release = None if symbol == "openai" else releases.SECOND
    return _HELD if edits is None else Rewrite(edits, rule="mocks", release=release)


def respell(site: Site, node: ast.AST, method: Method) -> Rewrite | Refusal:
    """The method in `openai.ChatCompletion.create.return_value` and the like."""
    if not isinstance(node, ast.Attribute) or not patches.is_on_mock(site, node):
        return Rewrite(edit.replace(node, target_code(site, method)), rule="mocks")
    symbol = ".".join((site.symbol or "").split(".")[:3])
    if site.project.decide(Survey).passed_to(symbol).keywords - method.keywords:
        return _HELD
    renamed = edit.rename_member(node, method.name) if node.attr != method.name else None
    return Rewrite(edit.rename_member(node.value, method.resource.path), renamed, rule="mocks")


def _module_by_name(site: Site) -> Rewrite | Refusal:
    replaced = site.member == "sys.modules" and not isinstance(site.parent, ast.Compare)
    if replaced:
        return _HELD
    return Rewrite() if site.symbol == "openai" else Refusal("openai_no_equivalent")


def _on_class(project: Project, method: Method) -> bool:
    """A patch of the module client misses the calls that go through a client object."""
    return method.is_async or project.decide(Clients).builds_sync


def _owner_path(project: Project, method: Method) -> str:
    resource = method.resource
    if _on_class(project, method):
        return f"resources.{resource.module}.{'Async' * method.is_async}{resource.cls}"
    return resource.path


def target_code(site: Site, method: Method | None = None) -> Code:
    method = method or method_for(site.symbol)
    assert method is not None
    return _owner_code(site.project, method), f".{method.name}"


def _owner_code(project: Project, method: Method) -> Code:
    module, _, name = f"openai.{_owner_path(project, method)}".rpartition(".")
    return (
        Import(module, name) if _on_class(project, method) else (OPENAI, f".{method.resource.path}")
    )


def _method(site: Site, method: Method) -> list[Edit] | None:
    project, node = site.project, site.node
    if method.suffix:
        return None
    call = node if isinstance(node, ast.Call) else call_taking(node)
    if isinstance(node, ast.Attribute):
        if patches.is_on_mock(site, node):
            return None
        edits = [edit.replace(node, target_code(site))]
    elif site.member == "patch":
        edits = [_retarget(site, f"{_owner_path(project, method)}.{method.name}")]
    elif call is not None and len(call.args) >= 2:
        edits = [edit.replace(call.args[0], _owner_code(project, method))]
        if text_of(call.args[1]) != method.name:
            edits.append(edit.replace(call.args[1], f'"{method.name}"'))
    else:
        return None
    given = project.decide(fakes_by_site)[site][0][0].replacement
    if last_name(getattr(given, "func", None)) == "classmethod" and not _on_class(project, method):
        return None
    is_function = given and any(origin.form == "function" for origin in project.origins(given))
    if given and is_function and _on_class(project, method):
        edits.append(edit.replace(given, "staticmethod(", given, ")"))
    # The new async methods are wrapped, so `patch` does not see that they need awaiting.
    needs_class = given is None and method.is_async
    if needs_class and call and not any(k.arg == "new_callable" for k in call.keywords):
        edits.append(edit.add_item(call, "new_callable=", Import("unittest.mock", "AsyncMock")))
    return edits


def _retarget(site: Site, path: str) -> Edit:
    """A new target string. It keeps the way through the project's module, where there is one."""
    text, old = text_of(site.node) or "", site.symbol or ""
    prefix = text.removesuffix(old) if text.endswith(old) and "resources" not in path else ""
    return edit.replace(site.node, f'"{prefix}openai.{path}"')


def _owner(site: Site) -> list[Edit] | None:
    """A patch of the whole module or of a resource class."""
    project, symbol = site.project, site.symbol or ""
    given = patches.replacement(site)
    survey = project.decide(Survey)
    if project.decide(Clients).builds_any or _has_members_built_in(site):
        return None
    if given is not None and not patches.mock_calls(project, given):
        called = survey.called_under(symbol)
        if symbol == "openai" or not all(_is_called_as_before(survey, name) for name in called):
            return None
    edits = []
    if symbol != "openai":
        path, call = resource_path(symbol), call_taking(site.node)
        if path is None or call is None:
            return None
        if site.member == "patch":
            edits.append(_retarget(site, path))
        else:
            above, _, last = path.rpartition(".")
            edits.append(edit.replace(site.node, f'"{last}"'))
            edits += [edit.replace(call.args[0], OPENAI, f".{above}")] if above else []
    for name, nodes in patches.members(project, symbol, patches.mocks_of(site)).items():
        method = method_for(name)
        new = method.name if method else resource_path(name)
        old = name.rpartition(".")[2]
        if new is None and names.area(name) in ("resource", "error") and name.count(".") == 1:
            return None
        if name == "openai.api_base" or error_class(name):
            return None
        spelt = [node for node in nodes if getattr(node, "attr", None) == old]
        edits += [edit.rename_member(node, new) for node in spelt if new and new != old]
    return edits


def _has_members_built_in(site: Site) -> bool:
    """`Mock(ChatCompletion=...)`, or `patch(..., **{"create.return_value": ...})`."""
    mocks = patches.mock_calls(site.project, patches.replacement(site))
    if any(k.arg not in ("spec", "name", "api_key") for mock in mocks for k in mock.keywords):
        return True
    call = call_taking(site.node)
    is_patch = call is not None and last_name(call.func) != "setattr"
    return bool(is_patch and call and any(k.arg not in _HOW_MADE for k in call.keywords))


def _is_called_as_before(survey: Survey, symbol: str) -> bool:
    """Whether a class that a test wrote for the old call would also take the new one."""
    method, passed = method_for(symbol), survey.passed_to(symbol)
    if method is None or not symbol.endswith(f".{method.name}") or passed.unnamed:
        return False
    return method.keywords >= passed.keywords
