"""Questions about the shape of the code around a node."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.api import (
    Project,
    Site,
    aborts,
    ancestors,
    block_of,
    call_taking,
    contains,
    effects,
    function_of,
    is_loop,
    last_name,
    literal,
    module_of,
    parent,
    start_of,
    statement_of,
)

_COMPARISONS = frozenset(
    f"assert{name}" for name in ("Equal", "NotEqual", "Is", "IsNot", "IsNone", "IsNotNone", "True")
)
_SHOWS = frozenset(
    """print pprint str repr format type dir display debug info warning warn error
    exception critical log write markdown text code json caption success echo""".split()  # noqa: SIM905
)


def same(first: ast.AST, second: ast.AST) -> bool:
    if type(first) is not type(second) or last_name(first) != last_name(second):
        return False
    return ast.unparse(first) == ast.unparse(second)


def string_keys(node: ast.AST) -> dict[str, ast.expr] | None:
    """The entries of a dict display or `dict(...)` call whose keys are all literal strings."""
    pairs: list[tuple[object, ast.expr]]
    if isinstance(node, ast.Dict):
        pairs = list(zip(map(literal, node.keys), node.values, strict=True))
    elif isinstance(node, ast.Call) and last_name(node.func) == "dict" and not node.args:
        pairs = [(keyword.arg, keyword.value) for keyword in node.keywords]
    else:
        return None
    found = {key: value for key, value in pairs if isinstance(key, str)}
    return found if len(found) == len(pairs) else None


def assigned_to(node: ast.AST) -> ast.expr | None:
    """The one target of the statement `target = node`."""
    above = parent(node)
    if isinstance(above, ast.Assign) and len(above.targets) == 1 and above.value is node:
        return above.targets[0]
    return above.target if isinstance(above, ast.AnnAssign) and above.value is node else None


def awaited(node: ast.AST) -> ast.AST:
    above = parent(node)
    return above if isinstance(above, ast.Await) else node


def repeats_without(node: ast.AST, other: ast.AST) -> bool:
    """Whether a loop can run `node` again without running `other` again."""
    for above in ancestors(node):
        first_iterable = getattr(getattr(above, "generators", [above])[0], "iter", None)
        once = first_iterable is not None and contains(first_iterable, node)
        if is_loop(above) and not once and not contains(above, other):
            return True
    return False


def leaves(block: list[ast.stmt]) -> bool:
    jumps = (ast.Return, ast.Continue, ast.Break)
    return bool(block) and (aborts(block[-1]) or isinstance(block[-1], jumps))


def earlier_statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Those before the node in its block and in the blocks around it, within its function."""
    function = function_of(node)
    for above in (node, *ancestors(node)):
        if above is function:
            return
        if isinstance(above, ast.stmt):
            block = block_of(above)
            yield from reversed(block[: block.index(above)])


def conditions(node: ast.AST) -> list[ast.expr] | None:
    """What decides, within its statement, whether an expression is evaluated.

    None if no statement can be put just before it: in a loop's test, an `elif` or a lambda.
    """
    found: list[ast.expr] = []
    statement = statement_of(node)
    holder = parent(statement)
    is_elif = isinstance(holder, ast.If) and holder.col_offset == statement.col_offset
    if is_elif or isinstance(statement, (ast.While, ast.FunctionDef, ast.AsyncFunctionDef)):
        return None
    if repeats_without(node, statement):
        return None
    for above in ancestors(node):
        if above is statement:
            break
        if isinstance(above, ast.Lambda):
            return None
        if isinstance(above, ast.BoolOp):
            found += [value for value in above.values if start_of(value) < start_of(node)]
        elif isinstance(above, ast.IfExp) and node is not above.test:
            found.append(above.test)
        node = above
    return found


def is_shown(site: Site) -> bool:
    """Whether an escaping value is only printed, logged or put into a message."""
    if site.member == "format":
        return True
    call = call_taking(site.node)
    name = last_name(call.func) if call and site.member == "argument" else ""
    return name in _SHOWS or name.endswith(("Error", "Exception"))


def is_asserted(site: Site) -> bool:
    """Whether an escaping value is only compared by a test, as in `self.assertEqual(v, w)`."""
    call = call_taking(site.node)
    return call is not None and last_name(call.func) in _COMPARISONS


def makes_a_mock(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Call) and last_name(node.func).endswith("Mock")


def functions_run_by(project: Project, functions: list[ast.AST]) -> set[ast.AST]:
    """These functions, and the project's own that they call, directly or not."""
    found, queue = set(functions), list(functions)
    for function in queue:
        calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
        callees = dict.fromkeys(callee for call in calls for callee in project.callees(call))
        queue += [callee for callee in callees if callee not in found]
        found.update(callees)
    return found


def is_pure(project: Project, node: ast.AST) -> bool:
    """Whether an expression does nothing but look values up."""
    return all(isinstance(part, ast.Call) and _looks_up(project, part) for part in effects(node))


def _looks_up(project: Project, call: ast.Call) -> bool:
    plain = ("getenv", "get", "strip", "str", "dict", "config", "time", "get_secret_value")
    return last_name(call.func) in plain and not project.callees(call)


def follows_at_once(first: ast.AST, second: ast.AST) -> bool:
    """Whether `second` always runs soon after `first`, with the same handlers around it."""
    block = block_of(statement_of(first))
    statement = statement_of(second)
    if statement not in block or conditions(second) != []:
        return False
    between = block[block.index(statement_of(first)) : block.index(statement)]
    return not any(
        isinstance(node, (ast.Return, ast.Continue, ast.Break))
        or (aborts(node) and not isinstance(node, ast.Raise))
        for other in between
        if not isinstance(other, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
        for node in ast.walk(other)
    )


def keeps_its_value(project: Project, node: ast.expr, until: ast.AST) -> bool:
    """Whether an expression can be written again at `until`, further down its function."""
    parts = [part for part in ast.walk(node) if isinstance(part, (ast.Name, ast.Attribute))]
    start, scope = start_of(statement_of(node)), function_of(node) or module_of(node)
    later = [n for n in ast.walk(scope) if isinstance(n, ast.expr) and start_of(n) >= start]
    between = (n for n in later if isinstance(n, ast.Call) and start_of(n) < start_of(until))
    run = functions_run_by(project, [f for call in between for f in project.callees(call)])
    changes = [n for function in run for n in ast.walk(function) if isinstance(n, ast.Attribute)]
    declared = (n for function in run for n in ast.walk(function) if isinstance(n, ast.Global))
    changed = {name for statement in declared for name in statement.names}
    for other in (*later, *changes):
        if isinstance(getattr(other, "ctx", None), (ast.Store, ast.Del)):
            changed.add(last_name(other.value if isinstance(other, ast.Subscript) else other))
    return is_pure(project, node) and changed.isdisjoint(map(last_name, parts))


def runs_on_import(project: Project, node: ast.AST) -> list[ast.stmt]:
    """The statements outside any function that can lead to a node."""
    places, seen, found = [node], set(), []
    for place in places:
        if (function := function_of(place)) is None:
            found.append(statement_of(place))
        elif function not in seen:
            seen.add(function)
            places += project.callers(function)
    return found


def uses_streamlit(node: ast.AST) -> bool:
    return any(
        isinstance(statement, ast.Import) and any(a.name == "streamlit" for a in statement.names)
        for statement in module_of(node).body
    )


def stored_value(node: ast.AST) -> ast.AST:
    """For the target in `d[key] = value`, the value."""
    above = parent(node)
    return above.value if isinstance(above, ast.Assign) else node
