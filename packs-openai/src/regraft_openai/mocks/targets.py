"""Points each patch at the method that the migrated code calls."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Edit,
    Hold,
    Import,
    Mocks,
    Patch,
    Project,
    Refusal,
    Rewrite,
    Site,
    edit,
    last_name,
)
from regraft_openai import names, releases
from regraft_openai.calls.keywords import RENAMED
from regraft_openai.calls.methods import CLIENT_KEYWORDS, Method, method_for
from regraft_openai.calls.values import resource_path
from regraft_openai.mocks.fakes import Canned, faked_methods, is_on_mock, members
from regraft_openai.settings.client import Clients
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import OPENAI, text_of

_ADDRESSES = ("api.openai.com", "/completions", "/v1/embeddings")
_NEW_KEYWORDS = {**dict.fromkeys(("timeout", "request_id", *CLIENT_KEYWORDS)), **RENAMED}


def _held(message: str | None = None, cause: ast.AST | None = None) -> Hold:
    advice = message and "Write the patch's target as one plain string, then run again."
    return Hold("openai_mock", message, advice, cause, "mocks")


def check_call(site: Site) -> None:
    """Hold a request that a test fakes in a way which the migrated code would pass by."""
    site.project.decide(_check_fakes)
    if site.project.decide(Clients).builds_any and is_on_mock(site, site.receiver):
        raise _held()


def _check_fakes(project: Project) -> None:
    mocks = project.decide(Mocks)
    if (node := mocks.http_fake("openai", *_ADDRESSES)) is not None:
        raise Hold("openai_http_mock", cause=node, rule="mocks")
    called = {(call.symbol or "").removeprefix("openai.") for call in project.decide(Survey).calls}
    resources = {name.partition(".")[0] for name in called}
    missed = mocks.unfollowed("openai", "api_base", *resources, is_renamed=False)
    if node := missed or next(iter(mocks.strays(*sorted(called))), None):
        raise _held("A test fakes the old API in a way that can't be followed.", node)


def rewrite(site: Site) -> Rewrite | Refusal:
    """A name of the library in a string, or an assignment to one of its methods."""
    symbol, patch = site.symbol or "", site.project.decide(Mocks).patch(site)
    if site.member == "sys.modules" and not isinstance(site.parent, ast.Compare):
        raise _held()
    if patch is None:
        return Rewrite() if symbol == "openai" else Refusal("openai_no_equivalent")
    if names.head(symbol) in ("api_key", "organization", "api_version"):
        return Rewrite()
    if method := method_for(symbol):
        _patched_method(patch, method)
    elif site.op == "write" and (method := method_for(symbol.rpartition(".")[0])):
        return respell(site, getattr(site.node, "value", site.node), method)
    elif site.op == "string" and names.area(symbol) in ("module", "resource"):
        _patched_owner(patch)
    else:
        raise _held()
    for canned in faked_methods(site):
        site.add(_expectations(canned), canned.edits if canned.is_converted else None)
    # A test may well have no key. With the whole module replaced, no client is built.
    return Rewrite(rule="mocks", release=None if symbol == "openai" else releases.SECOND)


def _expectations(canned: Canned) -> list[Edit]:
    method = method_for(canned.symbol)
    assert method is not None
    passed = canned.fake.project.decide(Survey).passed_to(canned.symbol)
    edits = canned.fake.expect_arguments(
        _NEW_KEYWORDS,
        passed=passed.keywords,
        by_position=passed.by_position,
        signature=method.signature,
        by_keyword=() if method.signature[0] == "api_key" else method.keywords,
        accepted=method.keywords,
    )
    if edits is None:
        raise _held()
    return edits


def respell(site: Site, node: ast.AST, method: Method) -> Rewrite:
    """The method in `openai.ChatCompletion.create.return_value` and the like."""
    if not isinstance(node, ast.Attribute) or not is_on_mock(site, node):
        return Rewrite(edit.replace(node, target_code(site, method)), rule="mocks")
    symbol = ".".join((site.symbol or "").split(".")[:3])
    if site.project.decide(Survey).passed_to(symbol).keywords - method.keywords:
        raise _held()
    renamed = edit.rename_member(node, method.name) if node.attr != method.name else None
    return Rewrite(edit.rename_member(node.value, method.resource.path), renamed, rule="mocks")


def method_node(site: Site) -> ast.AST | None:
    """The part of a longer name that names the method."""
    node = site.receiver if site.op == "call" else site.node
    for _ in (site.symbol or "").split(".")[3:]:
        node = node.value if isinstance(node, ast.Attribute) else None
    return node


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


def _patched_method(patch: Patch, method: Method) -> None:
    site, project, call, given = patch.site, patch.project, patch.call, patch.replacement
    on_class = _on_class(project, method)
    is_classmethod = last_name(getattr(given, "func", None)) == "classmethod"
    if method.suffix or is_on_mock(site, site.node) or (is_classmethod and not on_class):
        raise _held()
    if isinstance(site.node, ast.Attribute):
        site.add(edit.replace(site.node, target_code(site)))
    elif patch.how == "patch":
        site.add(_retarget(site, f"{_owner_path(project, method)}.{method.name}"))
    elif call is not None and len(call.args) >= 2:
        site.add(edit.replace(call.args[0], _owner_code(project, method)))
        if text_of(call.args[1]) != method.name:
            site.add(edit.replace(call.args[1], f'"{method.name}"'))
    else:
        raise _held()
    if given and on_class and any(origin.form == "function" for origin in project.origins(given)):
        site.wrap(given, "staticmethod($x)")
    # The new async methods are wrapped, so `patch` does not see that they need awaiting.
    needs_class = given is None and method.is_async
    if needs_class and call and not any(k.arg == "new_callable" for k in call.keywords):
        site.add(edit.add_item(call, "new_callable=", Import("unittest.mock", "AsyncMock")))


def _retarget(site: Site, path: str) -> Edit:
    """A new target string. It keeps the way through the project's module, where there is one."""
    text, old = text_of(site.node) or "", site.symbol or ""
    prefix = text.removesuffix(old) if text.endswith(old) and "resources" not in path else ""
    return edit.replace(site.node, f'"{prefix}openai.{path}"')


def _patched_owner(patch: Patch) -> None:
    """A patch of the whole module or of a resource class."""
    site, symbol, fake = patch.site, patch.site.symbol or "", patch.fake
    survey = site.project.decide(Survey)
    if site.project.decide(Clients).builds_any or (fake.is_mock and not fake.is_followed):
        raise _held()
    called = (_is_called_as_before(survey, name) for name in survey.called_under(symbol))
    if not fake.is_mock and (symbol == "openai" or not all(called)):
        raise _held()
    if symbol != "openai":
        _retarget_class(patch, resource_path(symbol))
    for name, member in members(symbol, fake) if fake.is_mock else ():
        new = method.name if (method := method_for(name)) else resource_path(name)
        is_gone = new is None and names.area(name) in ("resource", "error") and name.count(".") == 1
        if is_gone or name == "openai.api_base" or names.is_error_class(name):
            raise _held()
        for spelling in member.spellings if new and not name.endswith(f".{new}") else ():
            if isinstance(spelling, ast.keyword):  # `Mock(ChatCompletion=...)`
                raise _held()
            site.add(edit.rename_member(spelling, new or ""))


def _retarget_class(patch: Patch, path: str | None) -> None:
    if path is None or patch.call is None:
        raise _held()
    above, _, last = path.rpartition(".")
    if patch.how == "patch":
        patch.site.add(_retarget(patch.site, path))
    else:
        patch.site.add(edit.replace(patch.site.node, f'"{last}"'))
        patch.site.add(edit.replace(patch.call.args[0], OPENAI, f".{above}") if above else None)


def _is_called_as_before(survey: Survey, symbol: str) -> bool:
    """Whether a class that a test wrote for the old call would also take the new one."""
    method, passed = method_for(symbol), survey.passed_to(symbol)
    if method is None or not symbol.endswith(f".{method.name}") or passed.unnamed:
        return False
    return method.keywords >= passed.keywords
