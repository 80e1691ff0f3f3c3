"""Names that are reached by string: dynamic imports, `sys.modules` and patch targets."""

from __future__ import annotations

import ast

from regraft.flow.reading.imports import export, find
from regraft.flow.solver.graph import NEAR, Cell, Value
from regraft.flow.solver.scopes import Module, Scope
from regraft.flow.solver.state import Flow
from regraft.flow.solver.tracing import starts
from regraft.flow.solver.values import FOREIGN, UNKNOWN, Call, External, Old
from regraft.flow.uses import Use
from regraft.source.outline import dotted_text, parent

_IMPORTERS = {
    "importlib.import_module": "import_module",
    "pytest.importorskip": "import_module",
    "builtins.__import__": "__import__",
    "importlib.util.find_spec": "find_spec",
    "pkgutil.find_loader": "find_spec",
    "sys.modules.get": "sys.modules",
    "sys.modules.pop": "sys.modules",
    "sys.modules.setdefault": "sys.modules",
}
PATCHERS = ("unittest.mock.patch", "mock.patch", "mock.mock.patch")


def _text(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _is_dotted(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def call_with_string(flow: Flow, call: Call, name: str) -> bool:
    first = call.argument(0)
    if first is None:
        return False
    if name in _IMPORTERS:
        import_by_name(flow, first.node, call.scope, _IMPORTERS[name], call.out)
        return True
    return name.startswith(PATCHERS) and _patch(flow, call, name.rpartition(".")[2])


def call_on_fixture(flow: Flow, call: Call, name: str) -> bool:
    """pytest's `monkeypatch` and pytest-mock's `mocker`."""
    if not isinstance(call.node, ast.Call):
        return False
    if name in ("patch", "setattr", "delattr", "setitem", "spy") or (
        dotted_text(call.node.func) or ""
    ).endswith((".patch.object", ".patch.dict")):
        _patch(flow, call, name)
    return False


def import_by_name(flow: Flow, node: ast.AST, scope: Scope, via: str, out: Cell) -> None:
    text = _text(node)
    if text is None or not _is_dotted(text):
        flow.emit(out, UNKNOWN)
        # `for name in ["a", "b"]: __import__(name)` matters only where the library is named.
        if not isinstance(node, ast.Constant) and any(
            word in scope.outline.quoted for word in flow.oracle.tokens
        ):
            flow.want(flow.cells[node], NEAR)
            flow.decisions.append(lambda: _import_computed(flow, node, scope, via, out))
    elif chain := find(flow, text, scope):
        flow.emit(out, FOREIGN if via == "find_spec" else chain[-1])
    else:
        external = flow.external(text, "string")
        if external.symbol is not None:
            flow.record(Use("string", symbol=external.symbol.name, member=via), node, None)
        if via == "__import__":
            external = flow.external(text.partition(".")[0])
        flow.emit(out, FOREIGN if via == "find_spec" else external)


def _import_computed(flow: Flow, node: ast.AST, scope: Scope, via: str, out: Cell) -> None:
    for cell, _ in list(starts(flow.cells[node])):
        if isinstance(cell.node, ast.Constant) and _text(cell.node) and parent(cell.node):
            import_by_name(flow, cell.node, scope, via, out)


def _patch(flow: Flow, call: Call, how: str) -> bool:
    first, second = call.argument(0, "target"), call.argument(1, "attribute")
    if first is None:
        return False
    if how in ("dict", "setitem"):
        if second and "sys.modules" in (_text(first.node), dotted_text(first.node)):
            keys = second.node.keys if isinstance(second.node, ast.Dict) else [second.node]
            for key in filter(None, keys):
                import_by_name(flow, key, call.scope, "sys.modules", Cell())
        return False
    if (text := _text(first.node)) is not None:
        if not _is_dotted(text):
            return False
        chain = find(flow, text, call.scope)
        start = flow.cell_with(None, chain[-1] if chain else flow.external(text, "string"))
        rest = text.split(".")[len(chain) :] if chain else []
        _resolve(flow, call, first.node, start, rest, "patch")
    elif second and (text := _text(second.node)):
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
