"""Whether a key of a spread dict can be changed where it is written, and the edits that do it."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from regraft.api import edit
from regraft.source.expressions import call_taking, is_loop, is_simple, last_name, literal, text_of
from regraft.source.outline import ancestors, function_of, parent, start_of, statement_of
from regraft.toolkit.arguments.spread import Spread, are_alternatives, holder_of, keys_of
from regraft.toolkit.memory import remembered
from regraft.toolkit.running import is_pure

if TYPE_CHECKING:
    from regraft.api import Edit, Project, Site

_LOGS = ("debug", "info", "warning")


def rename_key(project: Project, value: ast.AST, old: str, new: str) -> Iterator[Edit]:
    keys = keys_of(value)
    choice = parent(keys[0])
    if isinstance(choice, ast.IfExp):
        if {text_of(key) for key in keys} == {old, new} and is_pure(project, choice.test):
            yield edit.replace(choice, f'"{new}"')
        else:
            yield from (edit.replace(key, f'"{new}"') for key in keys if text_of(key) == old)
    elif isinstance(keys[0], ast.keyword):
        yield edit.set_keyword(keys[0].value, new)
    elif (fork := parent(statement_of(value))) and (kept := _other_branch(fork, old, new)):
        is_idle = is_pure(project, getattr(fork, "test", fork))
        yield edit.replace(fork, kept) if is_idle else edit.replace(keys[0], f'"{new}"')
    else:
        yield edit.replace(keys[0], f'"{new}"')


def _other_branch(fork: ast.AST, old: str, new: str) -> ast.stmt | None:
    """`d["new"] = x`, in an `if` whose other branch is `d["old"] = x` and would now be the same."""
    if not isinstance(fork, ast.If) or not len(fork.body) == len(fork.orelse) == 1:
        return None
    if getattr(parent(fork), "orelse", None) == [fork]:
        return None
    for changed, kept in ((fork.body[0], fork.orelse[0]), (fork.orelse[0], fork.body[0])):
        renamed = ast.unparse(changed).replace(f"[{old!r}] = ", f"[{new!r}] = ", 1)
        if isinstance(kept, ast.Assign) and renamed == ast.unparse(kept):
            return kept
    return None


def goes_unnoticed(call: Site, found: Spread, old: str, new: str | None = None) -> bool:
    """Whether a key can be renamed or taken out, since nothing but the call looks at it."""
    project = call.project
    written = [holder for value in found.entries[old] if (holder := holder_of(value))]
    if len(written) < len(found.entries[old]):
        return False
    is_collected = any(isinstance(node, ast.arg) for node in found.dicts)  # As `**kwargs`.
    functions: list[ast.AST | None] = [function_of(call.node)] if new and is_collected else []
    holders = list(found.dicts)
    for holder in written:
        if isinstance(holder, ast.Call) and project.name(holder.func) != "builtins.dict":
            functions += project.callees(holder)
        else:
            holders.append(holder.value if isinstance(holder, ast.Subscript) else holder)
    for path in {call.path, *map(project.path, written)}:
        if any(_may_look_up(project, text, holders) for text in _texts(project, path).get(old, ())):
            return False
    uses = [use for holder in holders for use in (holder, *project.reaches(holder))]
    functions += [f for use in uses if (taker := call_taking(use)) for f in project.callees(taker)]
    parameters = (node for f in functions if f for node in ast.walk(getattr(f, "args", f)))
    if any(isinstance(node, ast.arg) and node.arg in (old, new) for node in parameters):
        return False
    return all(_only_carries(project, use, old, new) for use in uses)


@remembered
def _texts(project: Project, path: str) -> dict[str | None, list[ast.AST]]:
    found: dict[str | None, list[ast.AST]] = {}
    for node in ast.walk(project.module(path) or ast.Pass()):
        if isinstance(node, ast.Constant):
            found.setdefault(text_of(node), []).append(node)
    return found


def _may_look_up(project: Project, text: ast.AST, holders: list[ast.AST]) -> bool:
    """Whether a string that spells a key can be used to read it from one of these dicts."""
    above = parent(text)
    if isinstance(above, ast.IfExp):
        return _may_look_up(project, above, holders)
    if isinstance(above, ast.Dict):
        return text not in above.keys
    if isinstance(above, ast.Subscript) and isinstance(above.ctx, ast.Store):
        return False
    owner = getattr(above.func if isinstance(above, ast.Call) else above, "value", None)
    if not isinstance(above, (ast.Subscript, ast.Call)) or not isinstance(owner, ast.AST):
        return True
    dicts = (origin.node for origin in project.origins(owner) if origin.form == "dict")
    return any(node in holders or isinstance(node, ast.arg) for node in dicts)


def _only_carries(project: Project, use: ast.AST, old: str, new: str | None) -> bool:
    """Whether a use of the dict does no more than fill it or hand it on to an old call."""
    above = parent(use)
    if (call := call_taking(use)) is not None:
        if last_name(call.func) in _LOGS:
            return True
        sites = project.sites_at(call)
        methods = [m for site in sites if (m := project.tables.method(site.symbol or _name(site)))]
        if methods:
            return new is None or all(method.new_keyword(old) == new for method in methods)
        return bool(project.callees(call))
    if isinstance(above, ast.FormattedValue):
        logged = call_taking(parent(above) or above)
        return logged is not None and last_name(logged.func) in _LOGS
    if isinstance(above, ast.Attribute):
        return above.attr in ("update", "get", "setdefault", "pop", "copy")
    if isinstance(above, ast.Return):
        return not project.is_exposed(function_of(use) or use)
    return isinstance(above, (ast.Assign, ast.AnnAssign, ast.Subscript, ast.arguments, ast.Dict))


def _name(site: Site) -> str:
    return f"{site.kind}.{site.member}"


def can_meet(call: Site, found: Spread, first: str, second: str) -> bool:
    """Whether one call can be given both keys."""
    project, mappings = call.project, call.arguments().mappings
    origins = [origin for mapping in mappings for origin in project.origins(mapping)]
    changes = [change for origin in origins for change in project.changes(origin)]
    merged = len(mappings) > 1 or any(not isinstance(c, ast.Subscript) for c in changes)
    callers = [c for node in found.dicts for c in project.callers(function_of(node) or node)]
    merged = merged or any(map(_spreads, [*found.dicts, *callers]))
    for one in found.entries[first]:
        for other in found.entries[second]:
            holders = [holder_of(value) for value in (one, other)]
            whole = not any(isinstance(holder, ast.Subscript) for holder in holders)
            apart = whole and holders[0] is not holders[1] and not merged
            if not apart and one is not other and not are_alternatives(one, other):
                return True
    return False


def _spreads(node: ast.AST) -> bool:
    if isinstance(node, ast.Dict):
        return None in node.keys
    return isinstance(node, ast.Call) and any(given.arg is None for given in node.keywords)


def can_move_to_call(call: Site, holder: ast.AST, value: ast.expr) -> bool:
    """Whether a value can leave its dict for the one call that spreads it."""
    project = call.project
    takers = filter(None, {call_taking(use) for use in project.reaches(holder)})
    sent = [taker for taker in takers if any(s.op == "call" for s in project.sites_at(taker))]
    if sent != [call.node] or project.path(holder) != call.path:
        return False
    if project.can_move(value, call.node):
        return True
    function = function_of(call.node)
    if function is None or function_of(holder) is not function or not is_simple(value):
        return False
    written = (n for n in ast.walk(function) if isinstance(getattr(n, "ctx", None), ast.Store))
    return isinstance(value, ast.Attribute) and last_name(value) not in map(last_name, written)


def is_own_to_change(call: Site, keys: list[str]) -> bool:
    """Whether it spreads only its function's `**kwargs`, and nothing reads these keys later."""
    project, mappings, function = call.project, call.arguments().mappings, function_of(call.node)
    if len(mappings) != 1 or not isinstance(function, (ast.FunctionDef, ast.AsyncFunctionDef)):
        return False
    if project.definitions(mappings[0]) != [function.args.kwarg]:
        return False
    others = (read for read in project.reads(mappings[0]) if read is not mappings[0])
    uses = (parent(read) for read in others if not _is_over_by(call.node, read))
    read_keys = {literal(use.slice) if isinstance(use, ast.Subscript) else None for use in uses}
    is_plain = isinstance(statement_of(call.node), (ast.Assign, ast.Return, ast.Expr))
    return is_plain and read_keys.isdisjoint([None, *keys])


def _is_over_by(call: ast.AST, read: ast.AST) -> bool:
    """Whether a look into a dict can come only before the call, and keeps no hold of the dict."""
    use = parent(read)
    looks = isinstance(use, (ast.Subscript, ast.Compare)) or last_name(use) in ("get", "pop")
    copies = isinstance(use, ast.keyword) and use.arg is None
    once = function_of(read) is function_of(call) and not any(map(is_loop, ancestors(call)))
    return (looks or copies) and once and start_of(read) < start_of(statement_of(call))
