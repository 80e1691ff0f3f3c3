"""Patches, by `unittest.mock`, pytest's `monkeypatch` and pytest-mock's `mocker`."""

from __future__ import annotations

import ast

from regraft.flow.reading.imports import export, find
from regraft.flow.reading.strings import import_by_name, is_dotted
from regraft.flow.solver.graph import NEAR, Cell, Value
from regraft.flow.solver.scopes import Module
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import FOREIGN, Call, External, Function, Old, Relay
from regraft.flow.uses import Use
from regraft.source.expressions import text_of
from regraft.source.outline import dotted_text

PATCHERS = ("unittest.mock.patch", "mock.patch", "mock.mock.patch")
MEMBER_PATCHERS = ("object", "spy")  # They take an object, and its member's name as a string.
_FIXTURE_METHODS = ("patch", "setattr", "delattr", "setitem", "spy")


def call_patcher(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    return call.argument(0) is not None and _patch(flow, call, name.rpartition(".")[2])


def call_on_fixture(flow: Flow, call: Call, name: str) -> None:
    """A method of an object that may be `monkeypatch` or `mocker`."""
    if isinstance(call.node, ast.Call) and (
        name in _FIXTURE_METHODS
        or (name in ("object", "dict") and _spelling(call.node).endswith(f".patch.{name}"))
    ):
        _patch(flow, call, name)


def is_patch(decorator: ast.expr) -> bool:
    last = _spelling(decorator).rpartition(".")[2] if isinstance(decorator, ast.Call) else ""
    return last in ("patch", "object")


def inject(flow: Flow, function: Function, patch: ast.Call, mock: Cell) -> None:
    """A patch that decorates a function, and is given no replacement, passes it a mock."""
    spelling = "." + _spelling(patch)
    given = len(patch.args) > (2 if spelling.endswith(".object") else 1)
    if given or any(keyword.arg == "new" for keyword in patch.keywords):
        return
    names = function.positional[bool(function.receiver) :]
    name = next((name for name in names if name not in function.injected), None)
    spelling = spelling.removesuffix(".object")
    if name is not None and (spelling == ".patch" or spelling.endswith(".mock.patch")):
        function.injected += (name,)
        flow.link(mock, function.declare(flow)[name])


def _spelling(call: ast.Call) -> str:
    return dotted_text(call.func) or ""


def _patch(flow: Flow, call: Call, how: str) -> bool:
    first, second = call.argument(0, "target"), call.argument(1, "attribute")
    if first is None:
        return False
    if how in ("dict", "setitem"):
        if second and "sys.modules" in (text_of(first.node), dotted_text(first.node)):
            keys = second.node.keys if isinstance(second.node, ast.Dict) else [second.node]
            for key in filter(None, keys):
                import_by_name(flow, key, call.scope, "sys.modules", Cell())
        return False
    if (text := text_of(first.node)) is not None:
        if not is_dotted(text):
            return False
        chain = find(flow, text, call.scope)
        start = flow.cell_with(None, chain[-1] if chain else flow.external(text, "string"))
        rest = text.split(".")[len(chain) :] if chain else []
        _resolve(flow, call, first.node, start, rest, "patch")
    elif second and (text := text_of(second.node)):
        _resolve(flow, call, second.node, first.cell, [text], "patch.object")
    else:
        return False
    flow.emit(call.out, FOREIGN)
    call.foreign = "unittest.mock.patch"
    return True


def _resolve(flow: Flow, call: Call, node: ast.AST, cell: Cell, rest: list[str], via: str) -> None:
    def on_value(value: Value) -> None:
        if isinstance(value, External):
            symbol = flow.external(".".join((value.name, *rest)), "string").symbol
            if symbol is not None:
                use = Use("string", symbol=symbol.name, member=via)
                site = flow.record(use, node, None, out=call.out)
                site.call, site.subject, site.via, call.old = call, cell, via, site
        elif isinstance(value, Old):
            use = Use("string", kind=value.kind, member=".".join(rest) or None)
            site = flow.record(use, node, cell, value, call.out)
            site.call, site.via, call.old = call, via, site
        elif isinstance(value, Module) and rest:
            _resolve(flow, call, node, export(flow, value, rest[0]), rest[1:], via)

    flow.want(cell, NEAR)
    flow.watch(cell, on_value)
