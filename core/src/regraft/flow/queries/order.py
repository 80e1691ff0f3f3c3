"""When code runs: what surely comes before what, and which expressions can be moved."""

from __future__ import annotations

import ast

from regraft.flow.analysis import Analysis
from regraft.flow.search.unknowns import has_unseen_callers
from regraft.flow.solver.scopes import Module, Scope, Variable
from regraft.flow.solver.tracing import upstream
from regraft.flow.solver.values import UNSURE, Box, Class, External, Instance
from regraft.source.outline import (
    FUNCTIONS,
    LOOPS,
    ancestors,
    block_of,
    contains,
    function_of,
    parent,
    source_of,
    start_of,
    statement_of,
)

_MAX_DEPTH = 12


def scope_of(flow: Analysis, node: ast.AST) -> Scope:
    """The scope in which a name at `node` is looked up."""
    flow.read_around(node)
    if isinstance(node, ast.Module):
        return flow.scopes[node]
    for above in ancestors(node):
        is_header = isinstance(above, ast.stmt) and not isinstance(node, ast.stmt)
        if above in flow.scopes and not is_header:
            return flow.scopes[above]
        node = above
    raise LookupError("the node is not in an analysed file")


def runs_before(flow: Analysis, first: ast.AST, second: ast.AST) -> bool:
    """Whether `first` has run, on every path that reaches `second`."""
    points: dict[str, list[ast.stmt]] = {}
    known: dict[ast.AST, bool] = {}

    def is_after(node: ast.AST, depth: int) -> bool:
        path = source_of(node).path
        if path not in points:
            points[path] = _completions(flow, first, path)
        if any(_dominates(point, node) for point in points[path]):
            return True
        function = flow.function(function_of(node) or node) if depth < _MAX_DEPTH else None
        if function is None or has_unseen_callers(flow, function):
            return False
        if function.node not in known:
            known[function.node] = False  # Until its callers show otherwise.
            calls = [
                call.node for call in function.callers if not contains(function.node, call.node)
            ]
            known[function.node] = bool(calls) and all(is_after(call, depth + 1) for call in calls)
        return known[function.node]

    return is_after(second, 0)


def _completions(flow: Analysis, node: ast.AST, asker: str) -> list[ast.stmt]:
    """Statements after which `node` has surely run: its own, and calls or imports that run it."""
    found = [statement_of(node)] if _unconditional(node) else []
    for statement in found:
        owner = parent(statement)
        later: list[ast.stmt] = []
        if isinstance(owner, (ast.With, ast.AsyncWith)) or _tries_or_leaves(owner, statement):
            later = [owner]  # type: ignore[list-item]
        elif isinstance(owner, ast.Module):
            path = source_of(owner).path
            later = _imports_on_the_way(flow, path, asker)
        elif isinstance(owner, FUNCTIONS) and not _may_return_before(statement):
            function = flow.function(owner)
            calls = [call for call in function.callers if not call.via] if function else []
            later = [statement_of(call.node) for call in calls if _unconditional(call.node)]
        found += [other for other in later if other not in found]
    return found


def _imports_on_the_way(flow: Analysis, path: str, asker: str) -> list[ast.stmt]:
    """The statements that import `path`, in the files that `asker` may be or may import."""
    found: list[ast.stmt] = []
    for importer in flow.imports.importers(path) if asker != path else ():
        if asker in flow.imports.dependents(importer):
            found += [s for s, module in imports_of(flow, importer) if module.path == path]
    return found


def imports_of(flow: Analysis, path: str) -> list[tuple[ast.stmt, Module]]:
    """A file's import statements, each with the project's modules that it runs."""
    module = flow.load(path)
    for alias in module.scope.outline.aliases if module.scope else ():
        if alias not in flow.bindings:
            flow.read_around(alias)
    return module.imports


def _tries_or_leaves(owner: ast.AST | None, statement: ast.stmt) -> bool:
    """Whether every other branch of an `if` or `try` ends the function or the program."""
    if isinstance(owner, ast.Try) and statement in owner.body:
        return all(_leaves(handler.body) for handler in owner.handlers)
    if isinstance(owner, ast.If):
        return _leaves(owner.orelse if statement in owner.body else owner.body)
    return False


def _leaves(block: list[ast.stmt]) -> bool:
    if block and isinstance(last := block[-1], ast.Expr) and isinstance(last.value, ast.Call):
        return ast.unparse(last.value.func) in ("exit", "quit", "sys.exit", "os._exit")
    return bool(block) and isinstance(block[-1], ast.Raise)


def _may_return_before(statement: ast.stmt) -> bool:
    block = block_of(statement)
    earlier = block[: block.index(statement) + 1]
    return any(
        isinstance(node, ast.Return) and node is not statement
        for other in earlier
        for node in ast.walk(other)
    )


def _unconditional(node: ast.AST) -> bool:
    if isinstance(node, ast.stmt):
        return True
    for above in ancestors(node):
        if isinstance(above, ast.stmt):
            return True
        if isinstance(above, (ast.BoolOp, ast.IfExp, ast.Lambda)) or hasattr(above, "generators"):
            return False
    return False


def _dominates(statement: ast.stmt, node: ast.AST) -> bool:
    for above in (node, *ancestors(node)):
        if isinstance(above, ast.stmt) and parent(above) is parent(statement):
            owner = parent(above)
            block = block_of(statement)
            in_else = isinstance(owner, ast.Try) and block is owner.body and above in owner.orelse
            earlier = (statement.lineno, statement.col_offset) < (above.lineno, above.col_offset)
            return earlier and (block is block_of(above) or in_else)
    return False


def can_move(flow: Analysis, node: ast.AST, to: ast.AST) -> bool:
    """Whether `node`, written again at `to`, has the same value there and does nothing else."""
    if isinstance(node, ast.Constant):
        return True
    if isinstance(node, ast.Name):
        variable = flow.variable(node)
        if variable is None:
            return node in flow.cells and node.id not in scope_of(flow, to).owner(node.id).bound
        same = scope_of(flow, to).owner(node.id) is variable.scope
        return same and _settled(flow, variable, node, to) and not _mutated(flow, node)
    if isinstance(node, ast.Attribute):
        return _attribute_moves(flow, node, to) and not _mutated(flow, node)
    plain = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.JoinedStr, ast.FormattedValue)
    if isinstance(node, (*plain, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.IfExp, ast.Compare)):
        parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
        return all(can_move(flow, part, to) for part in parts)
    return False


def _settled(flow: Analysis, variable: Variable, node: ast.AST, to: ast.AST) -> bool:
    """Whether no assignment of the variable can come between `node` and `to`."""
    if flow.complete(variable.remote).sources:
        return False
    home = variable.scope.node
    in_line = scope_of(flow, node).runs_with(variable.scope)
    together = in_line and scope_of(flow, to).runs_with(variable.scope)
    for definition in variable.definitions:
        loops = [a for a in ancestors(definition) if isinstance(a, LOOPS) and contains(home, a)]
        if together and _dominates(statement_of(node), to):
            between = start_of(node) < start_of(definition) <= start_of(to)
            own = statement_of(definition) is statement_of(node)
            if between or own or any(contains(x, to) and not contains(x, node) for x in loops):
                return False
        elif loops or (len(variable.definitions) > 1 and not _earlier(definition, node, in_line)):
            return False
    return True


def _earlier(definition: ast.AST, node: ast.AST, in_line: bool) -> bool:
    return in_line and start_of(statement_of(definition)) < start_of(statement_of(node))


def _mutated(flow: Analysis, node: ast.AST) -> bool:
    cell = flow.complete(flow.cells[node])
    return any(isinstance(v, Box) and v.writes for v in (*cell.values, *flow.contents(cell)))


def _attribute_moves(flow: Analysis, node: ast.Attribute, to: ast.AST) -> bool:
    cell = flow.values(node) and flow.cells.get(node.value)
    holders = [value for value in cell.values if value is not UNSURE] if cell else []
    if not holders or not all(isinstance(v, (External, Module, Class, Instance)) for v in holders):
        return False
    if not (_is_self(flow, node.value, to) or can_move(flow, node.value, to)):
        return False
    if all(isinstance(holder, External) for holder in holders):
        return node.attr[:1].isupper()  # A constant or a class, by custom.
    cells = upstream([flow.cells[node]])
    writes = {c.node for c in cells if c.node in flow.stored and _names(c.node) == node.attr}
    once = all(
        (function := function_of(write)) is None or getattr(function, "name", "") == "__init__"
        for write in filter(None, writes)
    )
    return len(writes) == 1 and once


def _names(target: ast.AST | None) -> str | None:
    return getattr(target, "attr", None) or getattr(target, "id", None)


def _is_self(flow: Analysis, node: ast.AST, to: ast.AST) -> bool:
    """Whether `node` is a method's `self`, and `to` is in a method of that class with one too."""
    here, there = scope_of(flow, node).function, scope_of(flow, to).function
    return (
        isinstance(node, ast.Name)
        and here is not None
        and there is not None
        and here.owner is there.owner
        and here.receiver == there.receiver == "self"
        and node.id == here.positional[0] == there.positional[0]
    )
