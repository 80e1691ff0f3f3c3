"""Follows `**kwargs` to the places where its keys are written."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from regraft.source.expressions import is_loop, last_name, text_of
from regraft.source.outline import ancestors, function_of, parent
from regraft.toolkit.exposure import is_packaged, is_public
from regraft.toolkit.memory import reachable, remembered
from regraft.toolkit.syntax import assigned_value

if TYPE_CHECKING:
    from regraft.api import Origin, Project, Site


class Spread(NamedTuple):
    """What the mappings that a call spreads can hold."""

    entries: dict[str, list[ast.AST]]  # By key: the values, or the targets of `d[key] = ...`.
    complete: bool  # No other key can be there.
    dicts: list[ast.AST]  # The displays, calls and `**` parameters that make them.
    from_users: bool  # A library's users can add any key.

    def values(self, key: str) -> list[ast.AST]:
        """The expressions that are put under a key."""
        return [assigned_value(node) or node for node in self.entries.get(key, ())]


def spread_keys(project: Project, mappings: Sequence[ast.expr]) -> Spread:
    return _spread(project, tuple(mappings))


@remembered
def _spread(project: Project, mappings: tuple[ast.expr, ...]) -> Spread:
    origins = [origin for mapping in mappings for origin in project.origins(mapping)]
    dicts = [origin.node for origin in origins if origin.form == "dict"]
    unknown = [origin.node for origin in origins if origin.form == "unknown"]
    from_users = _is_given_by_users(project, dicts + unknown)
    complete = not from_users and all(
        origin.is_none or _is_built(origin)
        for origin in reachable(origins, lambda origin: _merged_into(project, origin))
    )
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
                choices = [text_of(choice) for choice in keys_of(node)]
                complete = complete and len(choices) > 1 and None not in choices
                for choice in filter(None, choices if len(choices) > 1 else ()):
                    entries.setdefault(choice, []).append(node)
    return Spread(entries, complete, dicts, from_users)


def keys_at(call: Site) -> Spread:
    """Leaves out what only the other branch of an `if` puts into a dict that is new each time."""
    found, scope = spread_keys(call.project, call.arguments().mappings), function_of(call.node)
    entries = {
        key: values
        for key, values in found.entries.items()
        if not all(function_of(v) is scope and are_alternatives(v, call.node) for v in values)
    }
    if len(entries) == len(found.entries) or not _is_new_each_time(call, found):
        return found
    return found._replace(entries=entries)


def _is_new_each_time(call: Site, found: Spread) -> bool:
    scope = function_of(call.node)
    is_own = all(isinstance(parent(n), ast.Assign) and function_of(n) is scope for n in found.dicts)
    if not is_own or any(map(is_loop, ancestors(call.node))):
        return False
    if any(isinstance(node, (ast.Global, ast.Nonlocal)) for node in ast.walk(scope or call.node)):
        return False
    uses = (use for node in found.dicts for use in call.project.reaches(node))
    return all(isinstance(use, ast.Name) and function_of(use) is scope for use in uses)


def _is_built(origin: Origin) -> bool:
    """Whether it is a dict of the project's making. Those of `vars(config)` are not all known."""
    built = isinstance(origin.node, (ast.Dict, ast.DictComp, ast.arg, ast.BinOp))
    maker = last_name(getattr(origin.node, "func", None))
    return origin.form == "dict" and (built or maker in ("dict", "OrderedDict", "copy"))


def _merged_into(project: Project, origin: Origin) -> list[Origin]:
    """The dicts whose items are copied into this one, by `**`, `dict` or `update`."""
    copies = [origin.node, *project.changes(origin)] if _is_built(origin) else []
    given: list[ast.AST] = []
    for node in copies:
        if isinstance(node, ast.Dict):
            given += (value for key, value in zip(node.keys, node.values, strict=True) if not key)
        elif isinstance(node, ast.Call) and last_name(node.func) in ("dict", "update"):
            given += (*node.args, *(keyword.value for keyword in node.keywords if not keyword.arg))
    function = _function_taking(origin.node)
    for call in project.callers(function) if function else ():
        given += (keyword.value for keyword in getattr(call, "keywords", ()) if not keyword.arg)
    return [found for node in given for found in project.origins(node) if found.form == "dict"]


def _is_given_by_users(project: Project, dicts: list[ast.AST]) -> bool:
    """Whether the mapping passes through a parameter of a function that a library offers."""
    found = [node for node in dicts if is_packaged(project, project.path(node))]
    if any(is_public(project, _function_taking(node)) for node in found):
        return True
    return any(
        is_public(project, _function_taking(given))
        for node in reachable(found, lambda node: _spread_into(project, node))
        for given in (node, *project.reaches(node))
    )


def _function_taking(node: ast.AST) -> ast.AST | None:
    return parent(parent(node) or node) if isinstance(node, ast.arg) else None


def _spread_into(project: Project, parameter: ast.AST) -> Iterator[ast.AST]:
    """`**kwargs` holds what its callers spread into it."""
    function = _function_taking(parameter)
    for call in project.callers(function) if function else ():
        for keyword in getattr(call, "keywords", ()):
            origins = () if keyword.arg else project.origins(keyword.value)
            yield from (origin.node for origin in origins if origin.form == "dict")


def may_be_given(call: Site, keyword: str, wanted: Sequence[object]) -> set[bool]:
    """Holds True if a call's keyword can have one of these values, and False if it need not."""
    project, method = call.project, call.project.tables.method(call.symbol)
    arguments = call.arguments(method.signature if method else ())
    found: set[bool] = set()
    values: list[ast.AST]
    if (given := arguments.get(keyword)) is not None:
        values = [given]
    else:
        keys = spread_keys(project, arguments.mappings)
        if not keys.complete:
            return {True, False}
        values = keys.entries.get(keyword, [])
        if len(keys.dicts) != 1 or list(map(parent, values)) != keys.dicts:
            found.add(False)
    for origin in (origin for value in values for origin in project.origins(value)):
        node = origin.node
        found |= {node.value in wanted} if isinstance(node, ast.Constant) else {True, False}
    return found


def are_alternatives(one: ast.AST, other: ast.AST) -> bool:
    first, second = set(ancestors(one)), set(ancestors(other))
    fork = next((node for node in ancestors(one) if node in second), None)
    return isinstance(fork, ast.If) and first.isdisjoint(fork.body) != second.isdisjoint(fork.body)


def holder_of(value: ast.AST) -> ast.AST | None:
    """The literal, the call or the `d[key]` that puts a value under its key."""
    keys = keys_of(value)
    holder = parent(keys[0]) if keys else None
    return parent(holder) if isinstance(holder, ast.IfExp) else holder


def keys_of(value: ast.AST) -> list[ast.AST]:
    """The key that a value is put under, or both keys of `"a" if test else "b"`."""
    above, key = parent(value), None
    if isinstance(value, ast.Subscript) and isinstance(value.ctx, ast.Store):
        key = value.slice
    elif isinstance(above, ast.Dict) and value in above.values:
        key = above.keys[above.values.index(value)]
    elif isinstance(above, ast.keyword) and above.arg:
        return [above]
    return [key.body, key.orelse] if isinstance(key, ast.IfExp) else [key] if key else []
