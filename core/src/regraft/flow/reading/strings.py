"""Names that are reached by string: dynamic imports and `sys.modules`."""

from __future__ import annotations

import ast
import re

from regraft.flow.reading.containers import new_box
from regraft.flow.reading.imports import find
from regraft.flow.solver.graph import NEAR, Cell
from regraft.flow.solver.scopes import Scope
from regraft.flow.solver.state import Flow
from regraft.flow.solver.tracing import starts
from regraft.flow.solver.values import FOREIGN, UNKNOWN, Call
from regraft.flow.uses import Use
from regraft.source.expressions import call_taking, last_name, text_of
from regraft.source.outline import parent

_HELPER = r"(?i)^(?!import_module$|__import__$|importorskip$|is_|can_|has_).*(import(?!err)|lazy)"
_KEEPING = (ast.Assign, ast.AnnAssign, ast.Return, ast.Attribute)


def is_dotted(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def import_by_name(flow: Flow, node: ast.AST, scope: Scope, via: str, out: Cell) -> None:
    text = text_of(node)
    if text is None or not is_dotted(text):
        flow.emit(out, UNKNOWN)
        # `for name in ["a", "b"]: __import__(name)` matters only where the library is named.
        if not isinstance(node, ast.Constant) and any(
            word in scope.outline.quoted for word in flow.oracle.tokens
        ):
            flow.want(flow.cells[node], NEAR)
            flow.agenda.decisions.append(lambda: _import_computed(flow, node, scope, via, out))
    elif chain := find(flow, text, scope):
        flow.emit(out, FOREIGN if via == "find_spec" else chain[-1])
    else:
        external = flow.external(text, "string")
        if external.symbol is not None:
            flow.record(Use("string", symbol=external.symbol.name, member=via), node, None)
        if via == "__import__":
            external = flow.external(text.partition(".")[0])
        flow.emit(out, FOREIGN if via == "find_spec" else external)


def import_by_helper(flow: Flow, call: Call) -> None:
    """`sdk = import_optional("lib")` and `LazyLoader("lib")` give the module that they name."""
    for given in call.arguments:
        if _is_given_to_a_helper(flow, given.node):
            out, call.out = call.out, Cell()  # What the helper's own code gives says no more.
            if isinstance(getattr(parent(call.node), "targets", [None])[0], ast.Tuple):
                out = new_box(flow, "tuple", call.node, out).slot(flow, 0)  # With a flag.
            import_by_name(flow, given.node, call.scope, "import_module", out)


def _is_given_to_a_helper(flow: Flow, name: ast.AST) -> bool:
    if not any(part in flow.oracle.tokens for part in (text_of(name) or "").split(".")):
        return False
    call = call_taking(name)
    is_kept = call and isinstance(parent(call), _KEEPING)
    return bool(call and is_kept and re.search(_HELPER, last_name(call.func)))


def _import_computed(flow: Flow, node: ast.AST, scope: Scope, via: str, out: Cell) -> None:
    for cell, _ in list(starts(flow.cells[node])):
        if not (isinstance(cell.node, ast.Constant) and text_of(cell.node) and parent(cell.node)):
            continue
        # That call has its module already, which the helper's other callers do not get.
        if not _is_given_to_a_helper(flow, cell.node):
            import_by_name(flow, cell.node, scope, via, out)
