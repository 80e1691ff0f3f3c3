"""Where a test stands in for a method of a traced class, whose objects are not followed forward.

A name such as `json` is stubbed on many mocks that have nothing to do with the library. So a stub
counts only if its mock is seen to arrive at the call, or stands for something that the call names.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from regraft.api.answers import Refusal, Rewrite
from regraft.edit import changes as edit
from regraft.source.expressions import call_taking, last_name, text_of
from regraft.source.outline import parent
from regraft.toolkit.memory import remembered
from regraft.toolkit.mocks.files import files_run_by, names_in, tests_holding
from regraft.toolkit.mocks.syntax import is_mock_member, makes_a_mock
from regraft.toolkit.mocks.writing import respell
from regraft.toolkit.syntax import assigned_value

if TYPE_CHECKING:
    from regraft.api import Edit, Project, Site

_PATCHERS = ("patch", "object", "setattr")
_STUBBED = rb"""\.NAME(?:\.(?:return_|side_|assert_|call)| = )|[."']NAME["']"""


class _Stub(NamedTuple):
    node: ast.AST  # The attribute or the string that names the method.
    stands_for: set[str]  # The last name of the class, variable or function that is replaced.
    makers: set[ast.AST]


def with_stubs(site: Site, answer: Rewrite) -> Rewrite | Refusal:
    """A stub is renamed along with its method. It cannot follow any other change of the call."""
    if not (stubs := _stubs_of(site)):
        return answer
    own = (site.node, getattr(site.node, "func", None))
    changes = [found for found in answer.edits if found.node in own]
    if [found.action for found in changes] != ["member"]:
        return Refusal("stubbed_in_a_test", cause=stubs[0], rule=answer.rule)
    renames = (_renamed(site.project, stub, str(changes[0].parts[0])) for stub in stubs)
    answer.edits += tuple(renames)
    return answer


def _renamed(project: Project, stub: ast.AST, name: str) -> Edit:
    if isinstance(stub, ast.Attribute):
        return edit.rename_member(stub, name)
    owner, dot, _ = (text_of(stub) or "").rpartition(".")
    return respell(project, stub, owner + dot + name)


def _stubs_of(site: Site) -> list[ast.AST]:
    project, receiver = site.project, site.receiver
    stubs = _stubs(project, site.member or "")
    if not stubs or receiver is None:
        return []
    names = set(_names_for(project, receiver))
    origins = {origin.node for origin in project.origins(receiver)}
    return [
        stub.node
        for stub in stubs
        if stub.stands_for & names or stub.makers & origins
        if files_run_by(project, project.path(stub.node), {site.path})
    ]


def _names_for(project: Project, value: ast.expr) -> Iterator[str]:
    """Its own name, those of its classes, and that of the project's function that returns it."""
    types = project.types
    for known in types.of(value):
        own = (known.definition, *types.superclasses(known.definition)) if known.definition else ()
        yield from (cls.name for cls in own)
        yield from (name.rpartition(".")[2] for name in types.names(known))
    stores = project.definitions(value) if isinstance(value, ast.Name) else ()
    for node in filter(None, (value, *map(assigned_value, stores))):
        node = node.value if isinstance(node, ast.Await) else node
        if not isinstance(node, ast.Call):
            yield last_name(node)
        elif project.callees(node):
            yield last_name(node.func)


@remembered
def _stubs(project: Project, method: str) -> list[_Stub]:
    files, pattern = project._flow.finder.files, _STUBBED.replace(b"NAME", method.encode())
    paths = (path for path in tests_holding(project, method) if re.search(pattern, files[path]))
    nodes = (node for path in paths for node in names_in(project, path, method))
    return list(filter(None, (_stub_at(project, node, method) for node in nodes)))


def _stub_at(project: Project, node: ast.AST, method: str) -> _Stub | None:
    if isinstance(node, ast.Attribute):
        is_stub = isinstance(node.ctx, ast.Store) or is_mock_member(last_name(parent(node)))
        return _on_a_mock(project, node) if is_stub else None
    call = call_taking(node)
    *owners, last = (text_of(node) or "").split(".")
    if call is None or last != method or last_name(call.func) not in _PATCHERS:
        return None
    return _Stub(node, {owners[-1] if owners else last_name(call.args[0])} - {""}, set())


def _on_a_mock(project: Project, node: ast.Attribute) -> _Stub:
    owner = _without_results(node.value)
    makers = {origin.node for origin in project.origins(owner)}
    names = {last_name(owner)} if isinstance(owner, ast.Attribute) else set()
    entered = (getattr(parent(maker), "context_expr", maker) for maker in makers)
    for maker in (maker for maker in entered if isinstance(maker, ast.Call)):
        if makes_a_mock(maker):
            specs = (k.value for k in maker.keywords if k.arg in ("spec", "spec_set"))
            names.update(map(last_name, (*maker.args, *specs)))
        elif last_name(maker.func) in _PATCHERS:
            targets = filter(None, map(text_of, maker.args[:2]))
            names.update(target.rpartition(".")[2] for target in targets)
    return _Stub(node, names - {""}, makers)


def _without_results(mock: ast.expr) -> ast.expr:
    """`make` for `make.return_value` and `make()`."""
    match mock:
        case ast.Call(inner) | ast.Attribute(inner, "return_value"):
            return _without_results(inner)
    return mock
