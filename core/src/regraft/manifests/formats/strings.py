"""Which string literals of one module can reach an expression.

Names are followed without regard to scope or order. That is enough for a list of requirements.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from regraft.source.outline import parent

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_BINDING = {
    ast.Assign,
    ast.AugAssign,
    ast.AnnAssign,
    ast.For,
    ast.comprehension,
    ast.Return,
    ast.Call,
}
_GROWS = ("append", "extend", "insert", "add", "update", "setdefault")


class Reached(NamedTuple):
    node: ast.AST  # A string constant or an f-string.
    holder: ast.AST | None  # The list or call in which another string could stand beside it.
    direct: bool  # Written where it is used, not reached through a name.


class Strings:
    def __init__(self, tree: ast.Module) -> None:
        self.nodes = _linked(tree)
        self._functions = {node.name: node for node in self.nodes if isinstance(node, _Function)}
        self._values: defaultdict[str, list[ast.expr]] = defaultdict(list)
        for node in self.nodes:
            if type(node) in _BINDING:
                self._record(node)

    def functions_using(self, attributes: Collection[str]) -> set[str]:
        """The names of this module's functions that use one of `attributes`."""
        found = (n for n in self.nodes if isinstance(n, ast.Attribute) and n.attr in attributes)
        return {self._function_around(node) for node in found} - {""}

    def _function_around(self, node: ast.AST | None) -> str:
        while node and not isinstance(node, _Function):
            node = parent(node)
        return node.name if isinstance(node, _Function) else ""

    def settings(self) -> Iterator[tuple[str, ast.expr]]:
        """Each keyword argument, dictionary entry and `d["key"] = value`."""
        for node in self.nodes:
            if isinstance(node, ast.keyword) and node.arg:
                yield node.arg, node.value
            elif isinstance(node, ast.Dict):
                for key, value in zip(node.keys, node.values, strict=True):
                    if isinstance(key, ast.Constant):
                        yield str(key.value), value
            elif isinstance(node, ast.Assign):
                target = node.targets[0]
                if isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Constant):
                    yield str(target.slice.value), node.value

    def reaching(self, start: ast.expr) -> Iterator[Reached]:
        pending: list[tuple[ast.AST, bool]] = [(start, True)]
        seen: set[ast.AST] = set()
        while pending:
            node, direct = pending.pop()
            if node in seen:
                continue
            seen.add(node)
            if isinstance(node, ast.JoinedStr) or (
                isinstance(node, ast.Constant) and isinstance(node.value, str)
            ):
                yield Reached(node, self._holder(node, direct), direct)
            elif isinstance(node, ast.Name):
                pending += [(value, False) for value in self._values[node.id]]
            else:
                pending += [(part, direct) for part in _parts(node)]

    def _holder(self, node: ast.AST, direct: bool) -> ast.AST | None:
        above = parent(node)
        if isinstance(above, ast.Tuple):  # A short one may be a pair, or lose its last comma.
            row = isinstance(parent(above), ast.List | ast.Tuple)
            return None if row else above
        if isinstance(above, ast.Call) and direct and isinstance(above.func, ast.Attribute):
            return above if above.func.attr.endswith("install") else None
        return above if isinstance(above, ast.List | ast.Set) else None

    def _record(self, node: ast.AST) -> None:
        if isinstance(node, ast.Assign):
            for target in node.targets:
                self._bind(target, node.value)
        elif isinstance(node, ast.AugAssign | ast.AnnAssign) and node.value:
            self._bind(node.target, node.value)
        elif isinstance(node, ast.For | ast.comprehension):
            self._bind(node.target, node.iter)
        elif isinstance(node, ast.Return) and node.value:
            self._values[self._function_around(node)].append(node.value)
        elif isinstance(node, ast.Call):
            if isinstance(node.func, ast.Attribute) and node.func.attr in _GROWS and node.args:
                self._bind(node.func.value, node.args[-1])
            elif isinstance(node.func, ast.Name) and node.func.id in self._functions:
                self._pass(node, self._functions[node.func.id].args)

    def _bind(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Name):
            self._values[target.id].append(value)
        elif isinstance(target, ast.Subscript):
            self._bind(target.value, value)
        elif isinstance(target, ast.Tuple):
            for element in target.elts:
                self._bind(element, value)

    def _pass(self, call: ast.Call, parameters: ast.arguments) -> None:
        names = [parameter.arg for parameter in (*parameters.posonlyargs, *parameters.args)]
        if parameters.vararg:
            names += [parameters.vararg.arg] * len(call.args)
        for name, argument in zip(names, call.args, strict=False):
            self._values[name].append(argument)
        for keyword in call.keywords:
            self._values[keyword.arg or ""].append(keyword.value)


def _linked(tree: ast.Module) -> list[ast.AST]:
    """The nodes, outermost first and without the names, each given a link to its parent."""
    nodes: list[ast.AST] = [tree]
    for node in nodes:
        fields = node.__dict__
        for name in node._fields:
            value = fields.get(name)
            if not value or name == "ctx":
                continue
            for child in value if type(value) is list else (value,):
                if isinstance(child, ast.AST) and child._fields:
                    child.__dict__["parent"] = node
                    if type(child) is not ast.Name:
                        nodes.append(child)
    return nodes


def _parts(node: ast.AST) -> list[ast.AST]:
    """The parts of an expression whose strings can be in its value."""
    if isinstance(node, ast.Dict):
        return [*node.values]
    if isinstance(node, ast.Subscript | ast.Attribute | ast.Starred):
        return [node.value]
    if isinstance(node, ast.IfExp):
        return [node.body, node.orelse]
    if isinstance(node, ast.ListComp | ast.SetComp | ast.GeneratorExp):
        return [node.elt]
    if isinstance(node, ast.Call):
        return [node.func, *node.args, *(keyword.value for keyword in node.keywords)]
    if isinstance(node, ast.List | ast.Tuple | ast.Set | ast.BinOp | ast.BoolOp):
        return list(ast.iter_child_nodes(node))
    return []
