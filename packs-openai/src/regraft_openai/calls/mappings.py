"""Follows `**kwargs` to the places where its keys are written."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import (
    Edit,
    Origin,
    Project,
    Site,
    ancestors,
    call_taking,
    edit,
    function_of,
    is_loop,
    last_name,
    parent,
)
from regraft_openai.calls.methods import method_for
from regraft_openai.exposure import Exposure
from regraft_openai.syntax import is_packaged, text_of

_LOGS = ("debug", "info", "warning")


class Spread(NamedTuple):
    entries: dict[str, list[ast.AST]]  # By key: the values, or the targets of `d[key] = ...`.
    complete: bool  # No other key can be there.
    dicts: list[ast.AST]
    from_users: bool  # A library's users can add any key.


def spread(project: Project, mappings: list[ast.expr]) -> Spread:
    origins = [origin for mapping in mappings for origin in project.origins(mapping)]
    dicts = [origin.node for origin in origins if origin.form == "dict"]
    unknown = [origin.node for origin in origins if origin.form == "unknown"]
    from_users = _is_given_by_users(project, dicts + unknown)
    complete = not from_users and all(origin.is_none or _is_built(origin) for origin in origins)
    entries: dict[str, list[ast.AST]] = {}
    for origin in origins:
        # Once any key can be there, the dearer search for the others decides nothing.
        if origin.form != "dict" or not complete:
            continue
        for key, nodes in project.entries(origin).items():
            if isinstance(key, str):
                entries.setdefault(key, []).extend(nodes)
                continue
            for node in nodes:
                choices = [text_of(choice) for choice in _key_nodes(node)]
                complete = complete and len(choices) > 1 and None not in choices
                for choice in filter(None, choices if len(choices) > 1 else ()):
                    entries.setdefault(choice, []).append(node)
    return Spread(entries, complete, dicts, from_users)


def on_its_branch(call: Site, found: Spread) -> Spread:
    """Leaves out what only the other branch of an `if` puts into a dict that is new each time."""
    scope = function_of(call.node)
    is_new = all(isinstance(parent(n), ast.Assign) and function_of(n) is scope for n in found.dicts)
    if not is_new or any(map(is_loop, ancestors(call.node))) or _outlives(call, found):
        return found
    entries = {
        key: values
        for key, values in found.entries.items()
        if not all(
            function_of(value) is scope and _are_alternatives(value, call.node) for value in values
        )
    }
    return found._replace(entries=entries)


def _outlives(call: Site, found: Spread) -> bool:
    """Whether a dict is kept where a later run of the function can find it."""
    project, scope = call.project, function_of(call.node)
    shared = any(
        isinstance(node, (ast.Global, ast.Nonlocal)) for node in ast.walk(scope or call.node)
    )
    uses = (use for node in found.dicts for use in project.reaches(node))
    return shared or any(
        not isinstance(use, ast.Name) or function_of(use) is not scope for use in uses
    )


def _is_built(origin: Origin) -> bool:
    """Whether it is a dict of the project's making. Those of `vars(config)` are not all known."""
    built = isinstance(origin.node, (ast.Dict, ast.DictComp, ast.arg, ast.BinOp))
    maker = last_name(getattr(origin.node, "func", None))
    return origin.form == "dict" and (built or maker in ("dict", "OrderedDict", "copy"))


def _is_given_by_users(project: Project, dicts: list[ast.AST]) -> bool:
    """Whether the mapping passes through a parameter of a function that a library offers."""
    exposure, known = project.decide(Exposure), set(dicts)
    found = [node for node in dicts if is_packaged(project, project.path(node))]
    for node in found:
        for given in (node, *project.reaches(node)):
            function = parent(parent(given) or given) if isinstance(given, ast.arg) else None
            if exposure.is_public(function):
                return True
        # `**kwargs` holds what its callers spread into it.
        function = parent(parent(node) or node) if isinstance(node, ast.arg) else None
        calls = project.callers(function) if function else []
        spreads = (k.value for call in calls for k in getattr(call, "keywords", ()) if not k.arg)
        fresh = {o.node for value in spreads for o in project.origins(value) if o.form == "dict"}
        found += fresh - known
        known |= fresh
    return False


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
            holders = [holder_of(value) for value in (one, other)]
            whole = not any(isinstance(holder, ast.Subscript) for holder in holders)
            apart = whole and holders[0] is not holders[1] and not merged
            if not apart and one is not other and not _are_alternatives(one, other):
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
    if not goes_unnoticed(site, found, old, new):
        return None
    return [
        edit.set_keyword(key.value, new)
        if isinstance(key, ast.keyword)
        else edit.replace(key, f'"{new}"')
        for value in found.entries[old]
        for key in _key_nodes(value)
        if isinstance(key, ast.keyword) or text_of(key) == old or len(_key_nodes(value)) == 1
    ]


def goes_unnoticed(site: Site, found: Spread, old: str, new: str = "") -> bool:
    """Whether a key can be renamed or taken out, since nothing but the call looks at it."""
    project = site.project
    written = [holder_of(value) for value in found.entries[old]]
    functions: list[ast.AST | None] = [function_of(site.node)]
    holders = list(found.dicts)
    for holder in written:
        if holder is None:
            return False
        if isinstance(holder, ast.Call) and project.name(holder.func) != "builtins.dict":
            functions += project.callees(holder)
        else:
            holders.append(holder.value if isinstance(holder, ast.Subscript) else holder)
    for path in {site.path, *(project.path(holder) for holder in written if holder)}:
        texts = (n for n in ast.walk(project.module(path) or ast.Pass()) if text_of(n) == old)
        if any(_may_look_up(project, text, holders) for text in texts):
            return False
    uses = [use for holder in holders for use in (holder, *project.reaches(holder))]
    functions += [f for use in uses if (c := call_taking(use)) for f in project.callees(c)]
    taking = [f for f in functions[1:] if f] if not new else [f for f in functions if f]
    parameters = (node for f in taking for node in ast.walk(getattr(f, "args", f)))
    if any(isinstance(node, ast.arg) and node.arg in (old, new) for node in parameters):
        return False
    return all(_only_carries(site, use) for use in uses)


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


def holder_of(value: ast.AST) -> ast.AST | None:
    """The literal, the call or the `d[key]` that puts a value under its key."""
    keys = _key_nodes(value)
    holder = parent(keys[0]) if keys else None
    return parent(holder) if isinstance(holder, ast.IfExp) else holder


def _key_nodes(value: ast.AST) -> list[ast.AST]:
    """The key that a value is put under, or both keys of `"a" if test else "b"`."""
    above, key = parent(value), None
    if isinstance(value, ast.Subscript) and isinstance(value.ctx, ast.Store):
        key = value.slice
    elif isinstance(above, ast.Dict) and value in above.values:
        key = above.keys[above.values.index(value)]
    elif isinstance(above, ast.keyword) and above.arg:
        return [above]
    return [key.body, key.orelse] if isinstance(key, ast.IfExp) else [key] if key else []


def _only_carries(site: Site, use: ast.AST) -> bool:
    """Whether a use of the dict does no more than fill it or hand it on to an old call."""
    project, above = site.project, parent(use)
    if (call := call_taking(use)) is not None:
        if last_name(call.func) in _LOGS:
            return True
        sent = any(method_for(other.symbol) for other in project.sites_at(call))
        return sent or bool(project.callees(call))
    if isinstance(above, ast.FormattedValue):
        logged = call_taking(parent(above) or above)
        return logged is not None and last_name(logged.func) in _LOGS
    if isinstance(above, ast.Attribute):
        return above.attr in ("update", "get", "setdefault", "pop", "copy")
    if isinstance(above, ast.Return):
        return not project.is_exposed(function_of(use) or use)
    return isinstance(above, (ast.Assign, ast.AnnAssign, ast.Subscript, ast.arguments, ast.Dict))
