"""Follows `**kwargs` to the places where its keys are written."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import (
    Edit,
    Project,
    Site,
    ancestors,
    call_taking,
    edit,
    function_of,
    last_name,
    parent,
)
from regraft_openai.calls.methods import method_for
from regraft_openai.syntax import text_of


class Spread(NamedTuple):
    entries: dict[str, list[ast.AST]]  # By key: the values, or the targets of `d[key] = ...`.
    complete: bool  # No other key can be there.
    dicts: list[ast.AST]


def spread(project: Project, mappings: list[ast.expr]) -> Spread:
    entries: dict[str, list[ast.AST]] = {}
    complete, dicts = all(map(project.origins, mappings)), []
    for origin in (origin for mapping in mappings for origin in project.origins(mapping)):
        if origin.form != "dict":
            complete = complete and origin.is_none
            continue
        dicts.append(origin.node)
        # An object's attributes, as from `vars(config)`, are not all known.
        built = isinstance(origin.node, (ast.Dict, ast.DictComp, ast.arg, ast.BinOp))
        maker = last_name(getattr(origin.node, "func", None))
        complete = complete and (built or maker in ("dict", "OrderedDict", "copy"))
        for key, nodes in project.entries(origin).items():
            if isinstance(key, str):
                entries.setdefault(key, []).extend(nodes)
            else:
                complete = False
    return Spread(entries, complete, dicts)


def keyword_values(call: Site, keyword: str) -> tuple[list[ast.AST | None], bool]:
    """What a call can be given for a keyword (None for unknown), and whether it can be left out."""
    method = method_for(call.symbol)
    arguments = call.arguments(method.signature if method else ())
    if (value := arguments.get(keyword)) is not None:
        return [value], False
    found = spread(call.project, arguments.mappings)
    values: list[ast.AST | None] = [*found.entries.get(keyword, ())]
    always = len(found.dicts) == 1 and [parent(v) for v in values if v] == found.dicts
    if not found.complete:
        values.append(None)
    return values, not always


def can_meet(site: Site, found: Spread, first: str, second: str) -> bool:
    """Whether one call can be given both keys."""
    project, mappings = site.project, site.arguments().mappings
    origins = [origin for mapping in mappings for origin in project.origins(mapping)]
    changes = [change for origin in origins for change in project.changes(origin)]
    merged = len(mappings) > 1 or any(not isinstance(c, ast.Subscript) for c in changes)
    callers = [c for node in found.dicts for c in project.callers(function_of(node) or node)]
    merged = merged or any(map(_spreads, [*found.dicts, *callers]))
    for one in found.entries[first]:
        for other in found.entries[second]:
            holders = [parent(_key_node(value) or value) for value in (one, other)]
            whole = not any(isinstance(holder, ast.Subscript) for holder in holders)
            apart = whole and holders[0] is not holders[1] and not merged
            if not apart and not _are_alternatives(one, other):
                return True
    return False


def _spreads(node: ast.AST) -> bool:
    if isinstance(node, ast.Dict):
        return None in node.keys
    return isinstance(node, ast.Call) and any(given.arg is None for given in node.keywords)


def _are_alternatives(one: ast.AST, other: ast.AST) -> bool:
    first, second = set(ancestors(one)), set(ancestors(other))
    fork = next((node for node in ancestors(one) if node in second), None)
    if not isinstance(fork, ast.If):
        return False
    return first.isdisjoint(fork.body) != second.isdisjoint(fork.body)


def rename_key(site: Site, found: Spread, old: str, new: str) -> list[Edit] | None:
    """Edits that rename a key where it is written, or None if other code could notice."""
    project = site.project
    keys = [_key_node(node) for node in found.entries[old]]
    written = [key for key in keys if key is not None]
    if len(written) < len(keys):
        return None
    for path in {site.path, *map(project.path, written)}:
        for node in ast.walk(project.module(path) or ast.Pass()):
            if text_of(node) == old and not _is_written_key(node):
                return None
    functions: list[ast.AST | None] = [function_of(site.node)]
    holders = list(found.dicts)
    for key in written:
        holder = parent(key)
        if isinstance(holder, ast.Call) and project.name(holder.func) != "builtins.dict":
            functions += project.callees(holder)
        else:
            holders.append(holder.value if isinstance(holder, ast.Subscript) else holder or key)
    uses = [use for holder in holders for use in (holder, *project.reaches(holder))]
    functions += [f for use in uses if (c := call_taking(use)) for f in project.callees(c)]
    parameters = (node for f in functions if f for node in ast.walk(getattr(f, "args", f)))
    if any(isinstance(node, ast.arg) and node.arg in (old, new) for node in parameters):
        return None
    if not all(_only_carries(site, use) for use in uses):
        return None
    return [
        edit.set_keyword(key.value, new)
        if isinstance(key, ast.keyword)
        else edit.replace(key, f'"{new}"')
        for key in written
    ]


def _is_written_key(text: ast.AST) -> bool:
    above = parent(text)
    if isinstance(above, ast.Dict):
        return text in above.keys
    return isinstance(above, ast.Subscript) and isinstance(above.ctx, ast.Store)


def _key_node(value: ast.AST) -> ast.AST | None:
    above = parent(value)
    if isinstance(value, ast.Subscript) and isinstance(value.ctx, ast.Store):
        return value.slice
    if isinstance(above, ast.Dict) and value in above.values:
        return above.keys[above.values.index(value)]
    return above if isinstance(above, ast.keyword) and above.arg else None


def _only_carries(site: Site, use: ast.AST) -> bool:
    """Whether a use of the dict does no more than fill it or hand it on to an old call."""
    project, above = site.project, parent(use)
    if (call := call_taking(use)) is not None:
        sent = any(method_for(other.symbol) for other in project.sites_at(call))
        return sent or bool(project.callees(call))
    if isinstance(above, ast.Attribute):
        return above.attr in ("update", "get", "setdefault", "pop", "copy")
    if isinstance(above, ast.Return):
        return not project.is_exposed(function_of(use) or use)
    return isinstance(above, (ast.Assign, ast.AnnAssign, ast.Subscript, ast.arguments, ast.Dict))
