"""Turns expressions into cells and edges."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any, ClassVar

from regraft.flow.reading import calls, containers
from regraft.flow.reading.containers import new_box
from regraft.flow.reading.imports import BUILTINS, starred
from regraft.flow.reading.keys import key_of, key_slot
from regraft.flow.reading.members import read_attribute, write_attribute
from regraft.flow.reading.narrowing import narrow
from regraft.flow.reading.strings import import_by_helper, import_by_name
from regraft.flow.solver.graph import GLANCE, NEAR, Cell, Value
from regraft.flow.solver.scopes import Scope
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import (
    ANY_KEY,
    FOREIGN,
    Argument,
    Box,
    Call,
    External,
    Function,
    Old,
    Unbound,
)
from regraft.flow.uses import Use
from regraft.source.outline import dotted_text, parent, start_of

Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
_JOINS = (ast.Add, ast.Mult)
_FORMS: dict[type, str] = {
    ast.List: "list",
    ast.ListComp: "list",
    ast.Tuple: "tuple",
    ast.Set: "set",
    ast.SetComp: "set",
    ast.GeneratorExp: "generator",
    ast.DictComp: "dict",
}


class Expressions:
    """Reads the expressions of one scope."""

    def __init__(self, flow: Flow, scope: Scope) -> None:
        self.flow = flow
        self.scope = scope

    def function(self, node: ast.Lambda, home: Cell) -> Function:
        raise NotImplementedError

    def evaluate(self, node: ast.expr) -> Cell:
        out = self.flow.cells[node] = Cell(node)
        self._READERS.get(type(node), Expressions._operator)(self, node, out)
        return out

    def define(self, name: str, node: ast.AST, cell: Cell, scope: Scope | None = None) -> None:
        scope = scope or self.scope
        owner = scope.owner(name)
        variable = self.flow.names[node] = owner.variable(self.flow, name)
        variable.definitions.append(node)
        if not (isinstance(node, ast.alias) and _is_replaced(name, node, scope)):
            self.flow.link(cell, variable.every if owner is scope else variable.remote)
        if owner is scope:
            scope.set(name, cell)

    def assign(self, target: ast.expr, value: Cell) -> None:
        flow = self.flow
        stored = flow.stored[target] = Cell(target)
        flow.link(value, stored)
        if isinstance(target, ast.Name):
            self.define(target.id, target, stored)
        elif isinstance(target, ast.Attribute):
            write_attribute(flow, target, self.evaluate(target.value), target.attr, stored)
        elif isinstance(target, ast.Subscript):
            receiver = self.evaluate(target.value)
            key = key_of(target.slice, self.evaluate(target.slice))
            self._modules_entry(target, Cell())
            if isinstance(target.slice, ast.Slice):
                containers.iterate(flow, value.node or target, value, stored := Cell(target))
            containers.write_item(flow, target, receiver, key, stored)
        elif isinstance(target, (ast.Tuple, ast.List)):
            outs = [Cell(item) for item in target.elts]
            exact = not any(isinstance(item, ast.Starred) for item in target.elts)
            containers.unpack(flow, target, value, outs, exact)
            for item, out in zip(target.elts, outs, strict=True):
                self.assign(item, out)
        elif isinstance(target, ast.Starred):
            rest = Cell(target)
            flow.link(value, new_box(flow, "list", target, rest).slot(flow, ANY_KEY))
            self.assign(target.value, rest)

    def _name(self, node: ast.Name, out: Cell) -> None:
        flow, name = self.flow, node.id
        owner = self.scope.owner(name)
        if owner.is_class and name not in owner.current and owner.parent:
            owner = owner.parent.owner(name)
        if name not in owner.bound and name in BUILTINS and not owner.module.stars:
            flow.emit(out, flow.external(f"builtins.{name}"))
            return
        variable = flow.names[node] = owner.variable(flow, name)
        variable.reads.append(node)
        in_line = self.scope.runs_with(owner)
        reaching = owner.current.get(name) if in_line else None
        imported = any(type(known) is ast.alias for known in variable.definitions[:3])
        found = Cell() if imported or (owner.parent is None and not variable.definitions) else out
        if reaching is not None:
            flow.link(reaching, found)
            flow.link(variable.remote, found)
        else:
            flow.link(variable.every, found)
        if owner.parent is None:
            if name not in owner.bound and name in BUILTINS:
                flow.emit(out, flow.external(f"builtins.{name}"))
            elif name not in owner.bound or (reaching is None and in_line):
                if owner.module.stars:
                    flow.link(starred(flow, owner.module, name), found)
                if name not in owner.bound:
                    flow.depend(out, Cell(node, Unbound(out)))
        if found is not out:
            flow.filter(found, out, lambda value: self._imported(node, value, out))

    def _imported(self, node: ast.Name, value: Value, out: Cell) -> None:
        """An imported name that the pack gives a kind becomes a value where it is read."""
        if isinstance(value, External) and value.symbol is not None:
            use = Use("read", symbol=value.symbol.name)
            if self.flow.oracle.bind(use):
                self.flow.record(use, node, None, out=out)
                return
        self.flow.add(out, value)

    def _constant(self, node: ast.Constant, out: Cell) -> None:
        if node.value is not None:
            self.flow.emit(out, FOREIGN)

    def _attribute(self, node: ast.Attribute, out: Cell) -> None:
        read_attribute(self.flow, node, self.evaluate(node.value), node.attr, out)

    def _subscript(self, node: ast.Subscript, out: Cell) -> None:
        receiver = self.evaluate(node.value)
        key = key_of(node.slice, self.evaluate(node.slice))
        if not self._modules_entry(node, out):
            containers.read_item(self.flow, node, receiver, key, out)

    def _modules_entry(self, node: ast.Subscript, out: Cell) -> bool:
        if dotted_text(node.value) != "sys.modules":
            return False
        import_by_name(self.flow, node.slice, self.scope, "sys.modules", out)
        return True

    def _call(self, node: ast.Call, out: Cell) -> None:
        flow, func = self.flow, node.func
        call = flow.calls[node] = Call(node, self.scope, [], out)
        head = self.evaluate(func.value if isinstance(func, ast.Attribute) else func)
        for item in node.args:
            value = item.value if isinstance(item, ast.Starred) else item
            call.arguments.append(
                Argument(None, int(value is not item), value, self.evaluate(value))
            )
        for keyword in node.keywords:
            cell = self.evaluate(keyword.value)
            call.arguments.append(
                Argument(keyword.arg, 0 if keyword.arg else 2, keyword.value, cell)
            )
        import_by_helper(flow, call)
        if isinstance(func, ast.Attribute):
            callee = flow.cells[func] = Cell(func)
            calls.call_method(flow, call, head, func.attr, callee)
        else:
            calls.invoke(flow, call, callee := head)
            if isinstance(func, ast.Name) and func.id == "super":
                flow.want(out, GLANCE)  # It may stand for an old base class.
        callee.owner = callee.owner or call

    def _sequence(self, node: ast.List | ast.Tuple | ast.Set, out: Cell) -> None:
        box = new_box(self.flow, _FORMS[type(node)], node, out)
        ordered = isinstance(node, ast.Tuple)
        for position, item in enumerate(node.elts):
            ordered = ordered and not isinstance(item, ast.Starred)
            slot = box.slot(self.flow, position if ordered else ANY_KEY)
            self.flow.link(cell := self.evaluate(item), slot)
            if box.form == "tuple" and not isinstance(item, ast.Constant):
                self.flow.carry(cell, out)
        if box.form == "tuple":
            box.every.owner = None  # Nothing comes in later, so it goes only where its items may.

    def _starred(self, node: ast.Starred, out: Cell) -> None:
        containers.iterate(self.flow, node.value, self.evaluate(node.value), out, "*")
        self.flow.sites.consumed.add(node)

    def _dict(self, node: ast.Dict, out: Cell) -> None:
        flow = self.flow
        box = new_box(flow, "dict", node, out)
        for key, value in zip(node.keys, node.values, strict=True):
            if key is None:
                containers.copy_mapping(flow, value, self.evaluate(value), box)
                flow.sites.note_copy(value, "builtins.dict")
            else:
                flow.link(given := self.evaluate(key), box.keys)
                flow.link(self.evaluate(value), key_slot(flow, box, key_of(key, given)))

    def _comprehension(self, node: Comprehension, out: Cell) -> None:
        flow, outer = self.flow, self.scope
        box = new_box(flow, _FORMS[type(node)], node, out)
        inner = flow.scopes[node] = Scope(node, outer, outer.module, outer.outline)
        for clause in node.generators:
            items = Cell(clause.target)
            containers.iterate(flow, clause.iter, self.evaluate(clause.iter), items)
            self.scope = inner
            self.assign(clause.target, items)
            for condition in clause.ifs:
                self.evaluate(condition)
        if isinstance(node, ast.DictComp):
            flow.link(self.evaluate(node.key), box.keys)
        item = node.value if isinstance(node, ast.DictComp) else node.elt
        flow.link(self.evaluate(item), box.slot(flow, ANY_KEY))
        self.scope = outer

    def _choice(self, node: ast.BoolOp | ast.IfExp, out: Cell) -> None:
        if isinstance(node, ast.IfExp):
            self.evaluate(node.test)
            options = [node.body, node.orelse]
        else:
            options = node.values
        for option in options:
            cell = self._arm(node, option) if isinstance(node, ast.IfExp) else self.evaluate(option)
            # `model and model.name` gives the model only when it is false, which it never is.
            if option is options[-1] or not isinstance(getattr(node, "op", None), ast.And):
                self.flow.link(cell, out)

    def _arm(self, choice: ast.IfExp, arm: ast.expr) -> Cell:
        wider = narrow(self.flow, self.scope, choice.test, arm is choice.body)
        cell = self.evaluate(arm)
        for name, before in wider.items():
            self.scope.set(name, before)
        return cell

    def _named(self, node: ast.NamedExpr, out: Cell) -> None:
        self.flow.link(self.evaluate(node.value), out)
        scope = self.scope
        while scope.is_comprehension and scope.parent:
            scope = scope.parent
        stored = self.flow.stored[node.target] = Cell(node.target)
        self.flow.link(out, stored)
        self.define(node.target.id, node.target, stored, scope)

    def _await(self, node: ast.Await, out: Cell) -> None:
        containers.wait_for(self.flow, node, self.evaluate(node.value), out)

    def _yield(self, node: ast.Yield | ast.YieldFrom, out: Cell) -> None:
        flow, function = self.flow, self.scope.function
        flow.emit(out, FOREIGN)
        if node.value is None:
            return
        cell = self.evaluate(node.value)
        if isinstance(node, ast.YieldFrom):
            containers.iterate(flow, node.value, cell, cell := Cell(node), "yield from")
        if function is not None and function.yields is not None:
            flow.link(cell, function.yields.slot(flow, ANY_KEY))

    def _lambda(self, node: ast.Lambda, out: Cell) -> None:
        self.function(node, out)

    def _binary(self, node: ast.BinOp, out: Cell) -> None:
        self.combine(node, node.op, self.evaluate(node.left), self.evaluate(node.right), out)

    def combine(self, node: ast.AST, op: ast.operator, left: Cell, right: Cell, out: Cell) -> None:
        """An operator. `+`, `*`, `|` and those of sets make a container from containers."""
        flow = self.flow

        def on_operand(operand: Cell, value: Value) -> None:
            if isinstance(value, Box) and value.form == "dict" and isinstance(op, ast.BitOr):
                box = new_box(flow, "dict", node, out)
                for side in (left, right):
                    containers.copy_mapping(flow, side.node or node, side, box)
            elif isinstance(value, Box) and (isinstance(op, _JOINS) or value.form == "set"):
                if not any(isinstance(known, Box) for known in out.initial):
                    form = "set" if value.form == "set" else "list"
                    slot = new_box(flow, form, node, out).slot(flow, ANY_KEY)
                    for side in (operand,) if isinstance(op, ast.Mult) else (left, right):
                        containers.iterate(flow, side.node or node, side, items := Cell(node), "+")
                        flow.link(items, slot)
            elif isinstance(value, Old):
                flow.want(right if operand is left else left, NEAR)  # It may be a list.
                use = Use("escape", kind=value.kind, member="operator")
                if operand.node is not None:
                    flow.record(use, operand.node, operand, value, out)
            else:
                containers.pass_on(flow, value, out)

        flow.derive(out, left)
        flow.depend(out, right)
        flow.watch(left, lambda value: on_operand(left, value))
        flow.watch(right, lambda value: on_operand(right, value))

    def _compare(self, node: ast.Compare, out: Cell) -> None:
        self._operator(node, out)
        if dotted_text(node.comparators[0]) == "sys.modules":
            import_by_name(self.flow, node.left, self.scope, "sys.modules", Cell())

    def _operator(self, node: ast.AST, out: Cell) -> None:
        self.flow.emit(out, FOREIGN)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.evaluate(child)

    _READERS: ClassVar[dict[type, Callable[[Any, Any, Cell], None]]] = {
        ast.Name: _name,
        ast.Constant: _constant,
        ast.Attribute: _attribute,
        ast.Subscript: _subscript,
        ast.Call: _call,
        ast.List: _sequence,
        ast.Tuple: _sequence,
        ast.Set: _sequence,
        ast.Starred: _starred,
        ast.Dict: _dict,
        ast.ListComp: _comprehension,
        ast.SetComp: _comprehension,
        ast.GeneratorExp: _comprehension,
        ast.DictComp: _comprehension,
        ast.BoolOp: _choice,
        ast.IfExp: _choice,
        ast.NamedExpr: _named,
        ast.Await: _await,
        ast.Yield: _yield,
        ast.YieldFrom: _yield,
        ast.Lambda: _lambda,
        ast.BinOp: _binary,
        ast.Compare: _compare,
    }


def _is_replaced(name: str, imported: ast.alias, scope: Scope) -> bool:
    """After `from lib import A` and `class A(A)`, functions and other files get only the class."""
    own = scope.outline.definitions.get(name, ()) if scope.parent is None else ()
    return any(parent(node) is scope.node and start_of(node) > start_of(imported) for node in own)
