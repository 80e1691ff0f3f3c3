"""The table of what the old library's functions and members give, for telling a receiver's type."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.releases.entries import Function, called, is_public, last_of
from regraft.releases.release import Release
from regraft.source.outline import dotted_text
from regraft.upgrade.changes import Changes

_SEQUENCES = ("list", "List", "Sequence", "Iterable", "Iterator")


def result_types(old: Release, changes: Changes) -> dict[str, str]:
    """Empty if no member changed. The form is that of `types` in `pack.yaml`."""
    if not changes.members:
        return {}
    names = {name: name for name in changes.functions}
    for home, spellings in changes.classes.items():
        own = (name for name, definer in old.members(spellings[0]).items() if old.belongs(definer))
        for member in filter(is_public, own):
            names |= {f"{cls}.{member}": f"{spellings[0]}.{member}" for cls in {home, *spellings}}
    found = {name: _result(old, defined, changes) for name, defined in sorted(names.items())}
    # These would be taken for classes of their own. A name that ends in `()` is an unknown type.
    table = {name: f"{name}()" for name in changes.functions if last_of(name)[0].isupper()}
    table |= {f"{name}=": f"{name}()" for name in changes.objects}
    return table | {name: result for name, result in found.items() if result}


def _result(old: Release, name: str, changes: Changes) -> str | None:
    definition = old.trace(name)
    if not (definition and definition.module and isinstance(definition.node, Function)):
        return None
    function, module = definition.node, definition.module

    def described(node: ast.AST | None) -> str | None:
        match node:
            case ast.Constant(str(text)):
                return named(text)
            case ast.BinOp(left, _, ast.Constant(None)):
                return described(left)
            case ast.Subscript(generic, item) if last_of(called(generic)) == "Optional":
                return described(item)
            case ast.Subscript(generic, item) if last_of(called(generic)) in _SEQUENCES:
                return (inner := described(item)) and f"list[{inner}]"
        return named(dotted_text(node) or "")

    def named(text: str) -> str | None:
        if last_of(text) in ("Self", "self"):
            return "Self"
        found = old.trace(module.spell(text)) if text else None
        entry = old.find(found.home) if found and isinstance(found.node, ast.ClassDef) else None
        return entry.home if entry and entry.home in changes.classes else None

    if function.returns:
        return described(function.returns)
    results = {named(called(value)) for value in _returned(function)}
    return results.pop() if len(results) == 1 else None


def _returned(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return) and child.value:
            yield child.value
        elif isinstance(child, (ast.stmt, ast.ExceptHandler)) and not isinstance(child, Function):
            yield from _returned(child)
