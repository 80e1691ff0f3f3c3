"""Which of the old program's names hold an object of the library, so that no fake stands in."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache

from regraft.verify.auto.finding.outline import (
    Outline,
    imports_of,
    is_under,
    last_name,
    parts_of,
    span_of,
)

_OF_PLAIN_DATA = {*dir(str), *dir(list), *dir(dict)}


@cache
def holders(outline: Outline) -> frozenset[str]:
    """The names that are assigned what the library made. A field's begins with a dot."""
    found: set[str] = set()
    for path in (path for path in outline.edited if path in outline.trees):
        tree = outline.trees[path]
        imported = {bound for bound, name in imports_of(tree) if is_under(name, outline.library)}
        assignments = [node for node in parts_of(tree) if isinstance(node, ast.Assign)]
        for node in sorted(assignments, key=lambda node: node.lineno):
            value = node.value.value if isinstance(node.value, ast.Await) else node.value
            made = (
                isinstance(value, ast.Call) and _chain(value).split(".")[0].strip("()") in imported
            )
            if made or _spelled(value) in found or _owner(value) in found:
                found.update(map(_spelled, node.targets))
    return frozenset(found - {""})


@cache
def library_members(outline: Outline, path: str) -> set[tuple[int, str]]:
    """With their lines, the attributes and keys that this file reads from the library's objects."""
    if path not in outline.trees:
        return set()
    return {*_changed_members(outline, path), *_methods_of_holders(outline, path)}


def _methods_of_holders(outline: Outline, path: str) -> Iterator[tuple[int, str]]:
    """These may be spelt as before, as when a helper class takes the library's place."""
    known = holders(outline)
    for node in parts_of(outline.trees[path]):
        if isinstance(node, ast.Call) and (owner := _owner(node)):
            if owner[0] != "." and {owner, f".{owner}"} & known:
                function = outline.function_at(path, node.lineno)
                held = function and owner in (given.arg for given in function.parameters)
            else:
                held = owner in known
            yield from ((line, last_name(node)) for line in span_of(node) if held)


def _changed_members(outline: Outline, path: str) -> set[tuple[int, str]]:
    """Those that the migration reads in another way."""
    if path not in outline.edited or path not in outline.new.trees:
        return set()
    members = list(_members(outline.trees[path]))
    called = {member for _, member, node in members if isinstance(node, ast.Call)}
    chains = {chain for chain, _, _ in _members(outline.new.trees[path])}
    changed: set[tuple[int, str]] = set()
    kept: set[tuple[int, str]] = set()  # As in `model.ask(message.text).text`.
    for chain, member, node in members:
        if chain not in chains:
            changed.update((line, member) for line in span_of(node))
        elif member not in called:
            kept.update((line, member) for line in span_of(node))
    return changed - kept


def _spelled(node: ast.AST) -> str:
    return f".{node.attr}" if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _owner(node: ast.AST) -> str | None:
    """Whose method it calls, unless a string, a list or a dict has one of that name."""
    method = node.func if isinstance(node, ast.Call) else None
    if isinstance(method, ast.Attribute) and method.attr not in _OF_PLAIN_DATA:
        return _spelled(method.value) or None
    return None


def _members(tree: ast.AST) -> Iterator[tuple[str, str, ast.AST]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield _chain(node), node.attr, node
        elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
            yield _chain(node), repr(node.slice.value), node
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            keywords = sorted(str(word.arg) for word in node.keywords)
            yield f"{_chain(node)}{len(node.args)}{keywords}", node.func.attr, node


def _chain(node: ast.AST) -> str:
    """An expression without the arguments of its calls."""
    if isinstance(node, ast.Attribute):
        return f"{_chain(node.value)}.{node.attr}"
    if isinstance(node, ast.Subscript):
        key = ast.unparse(node.slice) if isinstance(node.slice, ast.Constant) else ""
        return f"{_chain(node.value)}[{key}]"
    if isinstance(node, ast.Call):
        return f"{_chain(node.func)}()"
    return _chain(node.value) if isinstance(node, ast.Await) else getattr(node, "id", "")
