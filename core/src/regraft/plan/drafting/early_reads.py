"""Finds the globals that a module would read while it loads, before it has assigned them."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

from regraft.source.expressions import last_name
from regraft.source.outline import COMPREHENSIONS, LOOPS

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Position = tuple[int, int]


def early_reads(module: ast.Module, in_functions: set[str]) -> set[str]:
    """Only those with no assignment above the read.

    Calls are followed by name, within the file, until all of `in_functions` are assigned.
    """
    return _Loading(module).run(in_functions)


class _Loading:
    def __init__(self, module: ast.Module) -> None:
        self.module = module
        self.ready: dict[str, _Position] = {}  # From where each global may have a value.
        self.bodies: dict[str, list[_Function]] = {}  # A method's name starts with a dot.
        self.calls_end: _Position = (0, 0)
        self.early: set[str] = set()

    def run(self, in_functions: set[str]) -> set[str]:
        for statement in self.module.body:
            self._note(statement, None)
        if "*" in self.ready:
            return set()
        late = (self.ready[name] for name in in_functions & self.ready.keys())
        self.calls_end = max(late, default=(0, 0))
        last = max(self.ready.values(), default=(0, 0))
        for statement in self.module.body:
            if _start(statement) < last:
                self._read([statement], None, set())
        return self.early

    def _note(self, node: ast.AST, since: _Position | None) -> None:
        """`since` is set in a loop, whose later passes see all that it assigns."""
        if isinstance(node, (*LOOPS, *COMPREHENSIONS, ast.With, ast.AsyncWith)):
            since = since or _start(node)
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            for name in _stored(node.targets if isinstance(node, ast.Assign) else [node.target]):
                self.ready.setdefault(
                    name, since or (node.end_lineno or 0, node.end_col_offset or 0)
                )
        for name in _bound_by(node):
            self.ready.setdefault(name, since or _start(node))
        if isinstance(node, _Function):
            self.bodies.setdefault(node.name, []).append(node)
        elif isinstance(node, ast.ClassDef):
            for method in (item for item in node.body if isinstance(item, _Function)):
                key = node.name if method.name == "__init__" else f".{method.name}"
                self.bodies.setdefault(key, []).append(method)
        else:
            for child in ast.iter_child_nodes(node):
                self._note(child, since)

    def _read(self, nodes: Iterable[ast.AST], at: _Position | None, own: set[str]) -> None:
        """`at` is the place of the top-level call that runs these nodes, and `own` their locals."""
        for node in nodes:
            if isinstance(node, ast.Name):
                known = node.id in self.ready and node.id not in own
                if known and isinstance(node.ctx, ast.Load):
                    self.early.update([node.id] * ((at or _start(node)) < self.ready[node.id]))
                continue
            if isinstance(node, ast.Call) and (at or _start(node)) < self.calls_end:
                name = "." * isinstance(node.func, ast.Attribute) + last_name(node.func)
                # Once is enough, as the first call is the earliest.
                unread = self.bodies.get(name, []) if name not in own else []
                defined = [found for found in unread if _start(found) < (at or _start(node))]
                del unread[: len(defined)]
                for function in defined:
                    self._read(function.body, at or _start(node), _locals(function))
            inner = _locals(node) if isinstance(node, (ast.ClassDef, *COMPREHENSIONS)) else set()
            self._read(_run_now(node), at, own | inner if inner else own)


def _start(node: ast.AST) -> _Position:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def _run_now(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, _Function | ast.Lambda):
        yield from getattr(node, "decorator_list", ())
        yield from filter(None, (*node.args.defaults, *node.args.kw_defaults))
    elif isinstance(node, ast.AnnAssign):
        yield from filter(None, (node.target, node.value))
    elif not (isinstance(node, ast.Try) and any(map(_expects_it, node.handlers))):
        yield from ast.iter_child_nodes(node)


def _expects_it(handler: ast.ExceptHandler) -> bool:
    return any(last_name(node) == "NameError" for node in ast.walk(handler.type or ast.Pass()))


def _stored(nodes: Iterable[ast.AST]) -> set[str]:
    names = (name for node in nodes for name in ast.walk(node) if isinstance(name, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    if isinstance(node, ast.Name):
        return [node.id] if isinstance(node.ctx, ast.Store) else []
    if isinstance(node, ast.arg):
        return [node.arg]
    name = getattr(node, "name", None)
    return [name] if isinstance(name, str) else []


def _locals(scope: ast.AST) -> set[str]:
    """With the globals that it assigns itself, which it may well do first."""
    nodes, names = list(ast.iter_child_nodes(scope)), set()
    for node in nodes:
        names.update(_bound_by(node))
        if not isinstance(node, _Function):
            nodes += ast.iter_child_nodes(node)
    return names
