"""What a test does with the object that stands for the whole old module."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import (
    Programs,
    Project,
    Site,
    assigned_to,
    call_taking,
    is_asserted,
    last_name,
    module_of,
    parent,
    remembered,
)
from regraft_gemini.mocks import reach
from regraft_gemini.names import OLD, calls
from regraft_gemini.syntax import is_mock, makes_a_mock

_BUILDERS = ("ModuleType", "SimpleNamespace")


class Fake(NamedTuple):
    """`members` are attributes read or set, and keywords that the object is built with."""

    members: list[ast.Attribute | ast.keyword]
    makers: list[ast.Call]
    is_mock: bool  # It answers to any attribute.

    def uses(self, name: str) -> list[ast.Attribute | ast.keyword]:
        return [member for member in self.members if member_name(member) == name]


def member_name(member: ast.Attribute | ast.keyword) -> str:
    return member.attr if isinstance(member, ast.Attribute) else member.arg or ""


def replacement(site: Site) -> ast.expr | None:
    """The object that a patch, or an entry of `sys.modules`, is told to use."""
    call = call_taking(site.node)
    if site.member == "sys.modules" or call is None:
        return reach.installed(site)
    following = call.args[call.args.index(site.node) + 1 :] if site.node in call.args else []
    named = [keyword.value for keyword in call.keywords if keyword.arg in ("new", "value")]
    return next(iter([*following, *named]), None)


def fake_of(site: Site) -> Fake | None:
    """None if it is made in a way that cannot be followed."""
    return _fake_of(site.project, site)


@remembered
def _fake_of(project: Project, site: Site) -> Fake | None:
    value = replacement(site)
    if value is None:
        nodes = [getattr(u.node, "func", u.node) if u.op == "call" else u.node for u in _uses(site)]
        patcher = call_taking(site.node)
        members = [n for n in nodes if isinstance(n, ast.Attribute) and not _is_patcher(n, patcher)]
        return Fake(list(dict.fromkeys(members)), [], True)
    fake = Fake([], [], all(map(is_mock, project.origins(value))))
    for origin in project.origins(value):
        maker = origin.node
        if not isinstance(maker, ast.Call) or maker.args[1:]:
            return None
        if not is_mock(origin) and last_name(maker.func) not in _BUILDERS:
            return None
        fake.makers.append(maker)
        fake.members.extend(keyword for keyword in maker.keywords if keyword.arg != "name")
        for place in (maker, *project.reaches(maker)):
            if isinstance(above := parent(place), ast.Attribute) and above not in fake.members:
                fake.members.append(above)
    return fake


def _uses(site: Site) -> list[Site]:
    """Those of a patch, and of the mock that its `start()` gives."""
    uses = [*site.consumers, *(use for start in site.consumers for use in start.consumers)]
    return [use for use in uses if use.node not in getattr(use.parent, "decorator_list", ())]


def is_lost(site: Site) -> bool:
    """Whether the mock goes where it cannot be followed, as into `enterContext`."""
    return any(use.op == "escape" and not is_asserted(use.node) for use in _uses(site))


def _is_patcher(node: ast.Attribute, patcher: ast.AST | None) -> bool:
    return node.attr in ("start", "stop") or node.value is patcher


def is_idle(member: ast.Attribute | ast.keyword) -> bool:
    """`sdk.configure = Mock()` or `sdk.configure.return_value = None`, which say nothing."""
    if isinstance(member, ast.keyword):
        return _is_blank(member.value)
    above = parent(member)
    target = above if isinstance(above, ast.Attribute) and above.attr == "return_value" else member
    statement = parent(target)
    if not isinstance(statement, ast.Assign) or assigned_to(statement.value) is not target:
        return False
    return _is_blank(statement.value)


def _is_blank(value: ast.expr) -> bool:
    if isinstance(value, ast.Call):
        return makes_a_mock(value) and not (value.args or value.keywords)
    return ast.unparse(value.body if isinstance(value, ast.Lambda) else value) == "None"


def watches(site: Site, name: str) -> bool:
    """Whether the test checks, or gives an effect to, the function that this mock replaces."""
    if site.symbol == OLD:
        fake = fake_of(site)
        return fake is not None and not all(map(is_idle, fake.uses(name)))
    call, value = call_taking(site.node), replacement(site)
    acts = call is not None and any(keyword.arg == "side_effect" for keyword in call.keywords)
    uses = (use for use in _uses(site) if use.member not in ("start", "stop", "return_value"))
    looks = any(use.op in ("read", "call", "write", "escape") for use in uses)
    return acts or looks or (value is not None and not _is_blank(value))


def installing_call(site: Site) -> ast.Call | None:
    """`with patch.dict(...)` or `monkeypatch.setitem(...)`, beside which a patch can stand."""
    call = call_taking(site.node) or call_taking(site.parent or site.node)
    is_undone = call is not None and last_name(call.func) in ("dict", "setitem")
    return (
        call if call and is_undone and isinstance(parent(call), (ast.withitem, ast.Expr)) else None
    )


def seam_calls(site: Site) -> list[Site]:
    """The calls that must go through a name of the project's, for this mock to replace them."""
    found = reach.replaced_calls(site)
    if reach.installs_a_fake(site):
        # The new SDK is faked in turn, which serves for all that the test does not set up.
        # But a module that imports it on demand may have kept a real client from another test.
        fake, programs = fake_of(site), site.project.decide(Programs)
        brief = fake is not None and fake.is_mock and installing_call(site) is not None
        found = [
            call
            for call in found
            if (fake and fake.uses(reach.seam_of(call)))
            or (brief and programs.import_style(call.path) == "local")
        ]
    return [call for call in found if not calls(call, "configure") or watches(site, "configure")]


def all_seams(project: Project) -> set[Site]:
    mocks = (site for site in project.sites if site.op == "string" and site.symbol)
    return {call for site in mocks for call in seam_calls(site)}


def is_seam(call: Site) -> bool:
    return call in call.project.decide(all_seams)


def stray_classes(project: Project) -> list[ast.Attribute]:
    """`client.GenerativeModel.return_value`, on a mock that no patch is seen to make."""
    tests = [project.module(path) for path in sorted(project.decide(reach.mocking_tests))]
    sites = [site for site in project.sites if site.op == "string" and site.symbol == OLD]
    known = {member for site in sites if (fake := fake_of(site)) for member in fake.members}
    return [
        node
        for test in filter(None, tests)
        for node in ast.walk(test)
        if isinstance(node, ast.Attribute) and node.attr == reach.MODEL and node not in known
        if getattr(parent(node), "attr", "").startswith(reach.MOCK_MEMBERS)
        if all(origin.form != "name" for origin in project.origins(node.value))
        if "vertexai" not in project.text(module_of(node))
    ]


def class_stands_for_module(project: Project) -> bool:
    """Whether tests put a mock where the program passes the module around, or compare the two."""
    if not any(calls(site, reach.MODEL) and not site.direct for site in project.sites):
        return False
    mocks = (site for site in project.sites if site.kind == "module mock")
    compared = (
        site.op == "compare" or (site.op == "escape" and is_asserted(site.node)) for site in mocks
    )
    return any(compared) or bool(project.decide(stray_classes))
