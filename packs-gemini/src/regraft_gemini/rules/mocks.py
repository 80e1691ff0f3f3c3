"""The old SDK's names inside strings, and the uses that a test's mock would no longer fit."""

from __future__ import annotations

import ast

from regraft.api import (
    Hold,
    Mocks,
    Patch,
    Programs,
    Project,
    Site,
    Value,
    call_taking,
    is_none,
    is_test,
    literal,
    parent,
    rule,
)
from regraft_gemini.names import ANY_OLD, DATA, GENERATES, OLD, SENDS, calls, short
from regraft_gemini.rules import foreign, mocking, streams
from regraft_gemini.rules.errors import EXCEPTIONS
from regraft_gemini.rules.mocking import MODEL, OWN_NAMES, own_names

_NEW_MODULES = {OLD: "google.genai", f"{OLD}.types": "google.genai.types"}


def _unsupported(message: str | None = None, cause: ast.AST | None = None) -> Hold:
    return Hold("mock_unsupported", message, cause=cause)


@rule("mocks", string="*")
def name_in_a_string(site: Site) -> None:
    """A patch's target, a dynamic import, or a key of `sys.modules`."""
    if site.symbol is None:
        return  # A patch of a model or of its method, which our class has too.
    patch = site.project.decide(Mocks).patch(site)
    if patch is None or patch.how == "sys.modules":
        _rename_module(site, patch)
        return
    member, _, method = (short(site.symbol) or "").partition(".")
    if OWN_NAMES.get(member) and method and not mocking.is_method(method):
        raise _unsupported(f"`{method}` is replaced by a mock")
    site.project.decide(own_names).rewrite(patch)


def _sets_up_a_mock(site: Site) -> bool:
    """`model.generate_content.return_value = ...`, or `model.generate_content = ...`."""
    project = site.project
    if site.op == "write" and mocking.is_method(site.member):
        return True
    if site.kind == "response":
        return site.op == "write" and any(map(_sets_up_a_mock, site.producers))
    if not project.decide(mocking.is_mocked):
        return False
    if "history" in (site.kind, site.member) and site.path in project.decide(mocking.mocking_tests):
        return site.op in ("write", "call")  # A mock keeps whatever it is given.
    if site.op == "call" and site.member in (*GENERATES, *SENDS):
        return not any(site.arguments())  # `model.generate_content().text = ...`
    return site.op in ("read", "write", "call") and Mocks.is_own_member(site.member)


@rule(
    "mocks", use=("model", "model.*", "chat", "chat.*", "history", "response"), when=_sets_up_a_mock
)
def set_up(site: Site) -> None:
    """The patch that makes a mock answers for what is set on it."""


def _rename_module(site: Site, patch: Patch | None) -> None:
    project, call = site.project, call_taking(site.node)
    is_asserted_absent = isinstance(getattr(site.parent, "ops", [None])[0], ast.NotIn)
    if is_asserted_absent and site.path in project.mentioning("google.genai"):
        return  # The file knows both libraries, and means the old one.
    # `__import__` gives the package `google`, whose attribute is then read by name.
    gives_package = site.member == "__import__" and call and not isinstance(parent(call), ast.Expr)
    if site.member == "sys.modules":
        site.join(*(found for found in project.sites_for(call="*") if short(found.symbol)))
    elif site.member == "import_module":  # Held code must still get the old module from it.
        site.join(*project.decide(foreign.indirect_uses))
    if site.symbol not in _NEW_MODULES or gives_package:
        raise _unsupported() if site.member == "sys.modules" else Hold("usage_unmapped")
    site.add(Mocks.respell(site, _NEW_MODULES[site.symbol]))
    if patch is None or is_none(patch.replacement):
        return
    if any(found for found in project.sites_for(use=f"{EXCEPTIONS}.*") if found.op != "string"):
        raise _unsupported("the program's handlers need the real errors of the new SDK")
    names = project.decide(own_names)
    models = [call for call in names.reached[patch] if names.member(call) == MODEL]
    if not all(map(names.is_replaced, models)) and project.decide(_sets_up_models):
        raise _unsupported("tests take the models from this fake module for mocks")
    names.rewrite(patch)


def _sets_up_models(project: Project) -> bool:
    """As in `app.model.generate_content.return_value = ...`."""
    return any(Mocks.is_own_member(s.member) for s in project.sites_for(use=["model*", "chat*"]))


@rule(call=ANY_OLD, also=True)
def check_call(site: Site) -> None:
    """Hold a call of the old SDK that a test replaces in a way which would now miss it."""
    project, module = site.project, getattr(site.receiver, "value", None)
    if module is not None and site.direct and project.decide(Mocks).can_be_mock(module):
        raise _unsupported("a test assigns a mock to the name of the module")
    if calls(site, *OWN_NAMES) and (target := project.decide(_unfollowed)):
        raise _unsupported("a test names the SDK in a way that cannot be followed", target)


def _unfollowed(project: Project) -> ast.AST | None:
    strays = project.decide(mocking.stray_classes)
    if strays and not project.decide(mocking.class_stands_for_module):
        return strays[0]
    return project.decide(Mocks).unfollowed(OLD, *OWN_NAMES)


@rule(use="*", when=lambda site: site.kind and site.edits, also=True)
def check_edited(site: Site) -> None:
    """Hold a read that now needs another form, while a test's mock answers in the old one."""
    project = site.project
    if (field := DATA["numbered"].get(site.kind, {}).get("field")) and site.member != "name":
        _check_numbers(site, field)
    is_canned = site.kind == "response" and Value.used_at(site).decide(mocking.can_be_canned)
    if not is_canned and site.path not in project.decide(mocking.mocked_paths):
        return
    if site.member == "supported_generation_methods":
        if mocking.tests_naming(project, site.member):
            raise _unsupported("a mock has this field under its old name")
    elif site.kind == "file" and site.op == "call":
        if any(map(mocking.is_replaced, Value.used_at(site).makers)):
            raise _unsupported("the file may be a mock, whose method is no longer called")
    elif site.kind == "response" and site.op in ("read", "probe", "call"):
        value = Value.used_at(site)
        if value.decide(streams.is_wrapped) or value.decide(streams.is_only_resolved):
            raise _unsupported("a stream that may be a mock is read as a whole")


def _check_numbers(site: Site, field: str) -> None:
    project = site.project
    tests = set(filter(is_test, project.mentioning(field)))
    tests = tests and tests & project.decide(Programs).running(site.path)
    values = project.decide(Mocks).values_of(field, tests | project.decide(mocking.mocking_tests))
    if any(isinstance(value, ast.Name) or isinstance(literal(value), int) for value in values):
        raise _unsupported(f"a test's reply has the old number for `{field}`")
