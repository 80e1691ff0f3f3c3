"""Keys that are not written out, and which reads and stores they can match."""

from __future__ import annotations

import ast
import re

from regraft.flow.solver.graph import GLANCE, NEAR, SURE, Cell, Graph, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.tracing import starts
from regraft.flow.solver.values import ANY_KEY, UNSURE, Box, Function
from regraft.source.outline import parent

_KEYED = ("dict", "namespace")


class Computed:
    """A key that an expression gives. What is stored under it has a slot of its own."""

    __slots__ = ("_nodes", "cell")

    def __init__(self, cell: Cell) -> None:
        self.cell = cell
        self._nodes: tuple[int, list[ast.AST | None]] = (-1, [])

    def may_be(self, graph: Graph, key: object) -> bool:
        if self._nodes[0] != graph.round:  # One store is compared with many keys in a row.
            self._nodes = graph.round, [cell.node for cell, _ in starts(self.cell)]
        nodes = self._nodes[1]
        return UNSURE in self.cell.values or not nodes or any(_fits(n, key) for n in nodes)

    def constants(self) -> list[object] | None:
        """All that it can be, if that is known."""
        nodes = [cell.node for cell, _ in starts(self.cell)]
        known = [node.value for node in nodes if isinstance(node, ast.Constant)]
        whole = known and len(known) == len(nodes) and UNSURE not in self.cell.values
        return list(known) if whole else None


def key_of(node: ast.AST, cell: Cell) -> object:
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, (str, int)) else ANY_KEY
    return Computed(cell)


def is_constant(key: object) -> bool:
    return isinstance(key, (str, int))


def key_slot(graph: Graph, box: Box, key: object) -> Cell:
    """Where a store under `key` goes."""
    return box.slot(graph, key if box.form in _KEYED or is_constant(key) else ANY_KEY)


def read_key(flow: Flow, box: Box, key: object, out: Cell) -> None:
    if box.form not in _KEYED or key is ANY_KEY:
        box.read(flow, key if is_constant(key) else ANY_KEY, out)
    elif isinstance(key, Computed):

        def decide(*_: object) -> None:
            flow.agenda.decisions.append(lambda: _read_computed(flow, box, key, out))

        if function := _given_with_its_container(flow, key):
            flow.want_within_call(key.cell, GLANCE)
            function.watch_calls(decide)
        else:
            flow.want(key.cell, _level(box))
        decide()
    else:
        if key not in box.maybe_under:
            box.maybe_under[key] = Cell()
            box.watch_slots(lambda other, slot: _take_from(flow, box, key, other, slot))
        box.read(flow, key, out)
        flow.link(box.maybe_under[key], out)


def _given_with_its_container(flow: Flow, key: Computed) -> Function | None:
    """In `def get(data, key): return data[key]` the calls that bring `data` also bring the key."""
    above = parent(key.cell.node) if key.cell.node else None
    holder = getattr(getattr(above, "func", above), "value", None)
    variables = [flow.names.get(node) if node else None for node in (holder, key.cell.node)]
    scopes = {
        v.scope if v and all(type(n) is ast.arg for n in v.definitions) else None for v in variables
    }
    scope = scopes.pop() if len(scopes) == 1 else None
    return scope.function if scope else None


def _level(box: Box) -> int:
    """A key that is a parameter is worth a search where the container matters."""
    return NEAR if max(box.every.followed, box.home.followed, box.root.wanted) >= SURE else GLANCE


def _read_computed(flow: Flow, box: Box, key: Computed, out: Cell) -> None:
    for known in key.constants() or [ANY_KEY]:
        read_key(flow, box, known if is_constant(known) else ANY_KEY, out)


def _take_from(flow: Flow, box: Box, key: object, other: object, slot: Cell) -> None:
    """Let reads of the constant `key` see a store under a computed one, if the two can be equal."""
    if not isinstance(other, Computed):
        return
    seen = box.maybe_under[key]

    def decide() -> None:
        if other.may_be(flow, key):
            flow.filter(slot, seen, on_value)

    def on_value(value: Value) -> None:
        if isinstance(value, Box) and value.home.node is value.node and _is_unnamed(value.node):
            # `state[name] = []` makes a new list for each name, so each key gets its own.
            if key not in value.copies:
                copy = value.copies[key] = Box(value.form, value.node, Cell())
                value.copy_to(flow, copy)
                flow.emit(copy.home, copy)
            flow.link(value.copies[key].home, seen)
            flow.link(value.copies[key].home, box.every)
        else:
            flow.add(seen, value)

    flow.want(other.cell, _level(box))
    flow.agenda.decisions.append(decide)


def _is_unnamed(node: ast.AST) -> bool:
    """Whether an empty container is written just where it is stored, so that no variable has it."""
    above = parent(node)
    if not isinstance(node, (ast.List, ast.Dict, ast.Call)) or any(
        getattr(node, field, None) for field in ("elts", "keys", "args", "keywords")
    ):
        return False
    if isinstance(above, ast.Assign):
        return all(isinstance(target, ast.Subscript) for target in above.targets)
    return not isinstance(node, ast.Call) and isinstance(above, (ast.Dict, ast.Call))


def _fits(node: ast.AST | None, key: object) -> bool:
    if isinstance(node, ast.Constant):
        return bool(node.value == key)
    if isinstance(node, ast.JoinedStr):
        parts = (re.escape(str(p.value)) if type(p) is ast.Constant else ".*" for p in node.values)
        return isinstance(key, str) and re.fullmatch("".join(parts), key, re.DOTALL) is not None
    return True
