"""What a function leaves behind, apart from its result: fields, globals and changed arguments."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache

from regraft.verify.auto.finding.outline import Function, Outline, last_name, run_at_once

_CHANGING = ("append", "extend", "insert", "update")


def left_behind(outline: Outline, function: Function) -> list[str]:
    """Those that both sides can be expected to hold alike, as the function spells them."""
    top = outline.trees[function.path].body
    local = {n.id for n in ast.walk(function.node) if isinstance(n, ast.Name) and _is_stored(n)}
    shared = {n.id for n in run_at_once(top) if isinstance(n, ast.Name) and _is_stored(n)} - local
    shared |= {parameter.arg for parameter in function.parameters} - local
    shared |= _declared_global(function)
    apart = {last_name(node) for node in _rewritten(outline, function.path)}
    found = {
        ast.unparse(node)
        for node in _written(function.node)
        if (_is_field(node) or ast.unparse(node) in shared) and last_name(node) not in apart
    }
    return sorted(found)


def rewritten_fields(outline: Outline) -> list[str]:
    """As `start` takes them, to leave them out of any object that is shown."""
    nodes = (node for path in outline.edited for node in _rewritten(outline, path))
    return sorted({f".{last_name(node)}" for node in nodes if _is_field(node)})


@cache
def _rewritten(outline: Outline, path: str) -> list[ast.expr]:
    """What the edits assign to. Each side may keep something of its own library there."""
    if path not in outline.trees or path not in outline.new.trees:
        return []
    old, new = (
        {
            ast.dump(node): node
            for node in ast.walk(side.trees[path])
            if isinstance(node, ast.stmt) and not hasattr(node, "body")
        }
        for side in (outline, outline.new)
    )
    edits = (old.get(text) or new[text] for text in old.keys() ^ new.keys())
    return [node for edit in edits for node in _written(edit)]


@cache
def set_by(function: Function) -> set[str]:
    """The fields, the globals and the entries of Streamlit's session state that it sets."""
    state = {
        last_name(node) or str(getattr(getattr(node, "slice", None), "value", ""))
        for node in ast.walk(function.node)
        if isinstance(node, ast.Attribute | ast.Subscript)
        and _is_stored(node)
        and last_name(node.value) == "session_state"
    }
    fields = {
        node.attr
        for node in _written(function.node)
        if isinstance(node, ast.Attribute) and (_is_field(node) or _is_stored(node))
    }
    return fields | state | _declared_global(function)


def _written(code: ast.AST) -> Iterator[ast.expr]:
    """Each expression that is assigned to, or whose contents are changed."""
    for node in ast.walk(code):
        if isinstance(node, ast.Attribute) and node.attr in _CHANGING:
            yield node.value
        elif isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and _is_stored(node):
            yield node.value if isinstance(node, ast.Subscript) else node


def _is_stored(node: ast.Name | ast.Attribute | ast.Subscript) -> bool:
    return isinstance(node.ctx, ast.Store)


def _is_field(node: ast.expr) -> bool:
    return isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"


def _declared_global(function: Function) -> set[str]:
    nodes = ast.walk(function.node)
    return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
