"""Points each patch at the method that the migrated code calls."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Edit,
    Hold,
    Import,
    Method,
    Mocks,
    Patch,
    Project,
    Site,
    edit,
    last_name,
    rule,
    text_of,
)
from regraft_openai import names
from regraft_openai.client.choice import Clients
from regraft_openai.mocks.fakes import Canned, called_under, faked_methods, is_on_mock, members
from regraft_openai.names import OPENAI, method_for, path_of, resource_path

_ADDRESSES = ("api.openai.com", "/completions", "/v1/embeddings")
_DROPPED = dict.fromkeys(("request_id", *names.CALL_SETTINGS))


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
    called = {name.removeprefix("openai.") for name in called_under(project, "openai")}
    resources = {name.partition(".")[0] for name in called}
    missed = mocks.unfollowed("openai", "api_base", *resources, is_renamed=False)
    if node := missed or next(iter(mocks.strays(*sorted(called))), None):
        raise _held("A test fakes the old API in a way that can't be followed.", node)


@rule("mocks", string="openai*", write=[f"{name}{{,.*}}" for name in names.RESOURCES])
def patch_target(site: Site) -> None:
    """A name of the library in a string, or an assignment to one of its methods."""
    symbol, patch = site.symbol or "", site.project.decide(Mocks).patch(site)
    if site.member == "sys.modules" and not isinstance(site.parent, ast.Compare):
        raise _held()
    if patch is None and symbol != "openai":
        raise Hold("openai_no_equivalent")
    if patch is None or symbol in (names.KEY, names.ORGANIZATION, names.VERSION):
        return
    if method := method_for(symbol):
        _patched_method(patch, method)
    elif site.op == "write" and (method := method_for(symbol.rpartition(".")[0])):
        respell(site, getattr(site.node, "value", site.node), method)
        return
    elif site.op == "string" and names.area(symbol) in ("module", "resource"):
        _patched_owner(patch)
    else:
        raise _held()
    for canned in faked_methods(site):
        site.add(_expectations(canned), canned.edits if canned.is_converted else None)
    # A test may well have no key. With the whole module replaced, no client is built.
    if symbol != "openai":
        site.needs_release(names.SECOND_RELEASE)


def _keywords_given(project: Project, symbol: str) -> set[str]:
    return {name for call in project.sites_for(call=symbol) for name in call.arguments().named}


def _expectations(canned: Canned) -> list[Edit]:
    project, method = canned.fake.project, method_for(canned.symbol)
    assert method is not None
    accepted = set(filter(method.takes, method.accepts or ()))
    calls = project.sites_for(call=canned.symbol)
    edits = canned.fake.expect_arguments(
        {old: new for old in method.keywords if (new := method.new_keyword(old)) != old} | _DROPPED,
        passed=_keywords_given(project, canned.symbol),
        by_position=any(getattr(call.node, "args", None) and not call.via for call in calls),
        signature=method.signature,
        by_keyword=accepted if method.by_keyword else (),
        accepted=accepted,
    )
    if edits is None:
        raise _held()
    return edits


@rule("mocks", use=[f"{name}.*.*" for name in names.RESOURCES])
def attribute_of_a_patched_method(site: Site) -> None:
    """`openai.ChatCompletion.create.assert_called_once()`, while a test has it patched."""
    parts, node = (site.symbol or "").split("."), site.receiver if site.op == "call" else site.node
    for _ in parts[3:]:
        node = node.value if isinstance(node, ast.Attribute) else None
    method = method_for(".".join(parts[:3]))
    if method is None or node is None or site.op == "escape":
        site.decline()
    respell(site, node, method)


def respell(site: Site, node: ast.AST, method: Method) -> None:
    """Names the method that a test has patched, where it is spelt out."""
    resource, _, name = path_of(method).rpartition(".")
    symbol = ".".join((site.symbol or "").split(".")[:3])
    if not isinstance(node, ast.Attribute) or not is_on_mock(site, node):
        site.add(edit.replace(node, _owner_code(site.project, method), f".{name}"))
    elif all(map(method.takes, _keywords_given(site.project, symbol))):
        site.add(edit.rename_member(node.value, resource))
        site.add(edit.rename_member(node, name) if node.attr != name else None)
    else:
        raise _held()


def _on_class(project: Project, method: Method) -> bool:
    """A patch of the module client misses the calls that go through a client object."""
    return method.awaited or project.decide(Clients).builds_sync


def _owner_path(project: Project, method: Method) -> str:
    resource = path_of(method).rpartition(".")[0]
    cls = "Async" * method.awaited + resource.rpartition(".")[2].title()
    return f"resources.{resource}.{cls}" if _on_class(project, method) else resource


def _owner_code(project: Project, method: Method) -> Code:
    path = _owner_path(project, method)
    module, _, name = f"openai.{path}".rpartition(".")
    return Import(module, name) if _on_class(project, method) else (OPENAI, f".{path}")


def _patched_method(patch: Patch, method: Method) -> None:
    site, project, call, given = patch.site, patch.project, patch.call, patch.replacement
    on_class, name = _on_class(project, method), method.to.rpartition(".")[2]
    is_classmethod = last_name(getattr(given, "func", None)) == "classmethod"
    if method.unwrap or is_on_mock(site, site.node) or (is_classmethod and not on_class):
        raise _held()
    if isinstance(site.node, ast.Attribute):
        respell(site, site.node, method)
    elif patch.how == "patch":
        site.add(_retarget(site, f"{_owner_path(project, method)}.{name}"))
    elif call is not None and len(call.args) >= 2:
        site.add(edit.replace(call.args[0], _owner_code(project, method)))
        if text_of(call.args[1]) != name:
            site.add(edit.replace(call.args[1], f'"{name}"'))
    else:
        raise _held()
    if given and on_class and any(origin.form == "function" for origin in project.origins(given)):
        site.wrap(given, "staticmethod($x)")
    # The new async methods are wrapped, so `patch` does not see that they need awaiting.
    needs_class = given is None and method.awaited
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
    if site.project.decide(Clients).builds_any or (fake.is_mock and not fake.is_followed):
        raise _held()
    called = (_is_called_as_before(site.project, m) for m in called_under(site.project, symbol))
    if not fake.is_mock and (symbol == "openai" or not all(called)):
        raise _held()
    if symbol != "openai":
        _retarget_class(patch, resource_path(symbol))
    for name, member in members(symbol, fake) if fake.is_mock else ():
        new = method.to.rpartition(".")[2] if (method := method_for(name)) else resource_path(name)
        is_gone = new is None and names.area(name) in ("resource", "error") and name.count(".") == 1
        if is_gone or name == "openai.api_base" or name in names.ERRORS:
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


def _is_called_as_before(project: Project, symbol: str) -> bool:
    """Whether a class that a test wrote for the old call would also take the new one."""
    method = method_for(symbol)
    given = [call.arguments() for call in project.sites_for(call=symbol)]
    if method is None or symbol.rpartition(".")[2] != method.to.rpartition(".")[2]:
        return False
    return all(not (a.extra or a.mappings) and all(map(method.takes, a.named)) for a in given)
