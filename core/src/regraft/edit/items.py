"""Commas: adding, removing and naming the items of calls, displays and imports."""

from __future__ import annotations

import ast
from collections.abc import Container, Iterator
from typing import NamedTuple

from regraft.edit.changes import Edit, EditError
from regraft.edit.code import flatten
from regraft.edit.layout import Layout
from regraft.edit.splices import Splice
from regraft.source.outline import parent


class Item(NamedTuple):
    node: ast.AST
    start: int  # With the parentheses around it, and a dict entry's key.
    end: int
    comma: int | None


class Items(NamedTuple):
    start: int  # Just inside the brackets.
    end: int
    items: list[Item]


def items_of(layout: Layout, container: ast.AST) -> Items:
    start, end = _inside(layout, container)
    found, cursor = [], start
    for node in _nodes(container):
        first, last = layout.skip(cursor), min(layout.span(node)[1], end)
        while (cursor := layout.skip(last)) < end and layout.code[cursor] == ")":
            last = cursor + 1
        comma = cursor if cursor < end and layout.code[cursor] == "," else None
        found.append(Item(node, first, last, comma))
        cursor += 1
    return Items(start, end, found)


def _nodes(container: ast.AST) -> list[ast.AST]:
    if isinstance(container, (ast.Call, ast.ClassDef)):
        first = container.args if isinstance(container, ast.Call) else container.bases
        both = [*first, *container.keywords]
        return sorted(both, key=lambda node: (node.lineno, node.col_offset))  # type: ignore[attr-defined]
    if isinstance(container, ast.Dict):
        return list(container.values)
    if isinstance(container, (ast.Import, ast.ImportFrom)):
        return list(container.names)
    if isinstance(container, (ast.List, ast.Tuple, ast.Set)):
        return list(container.elts)
    raise EditError(f"a {type(container).__name__} has no items")


def _inside(layout: Layout, container: ast.AST) -> tuple[int, int]:
    start, end = layout.span(container)
    if isinstance(container, ast.Call):
        start = layout.skip(layout.span(container.func)[1])
        while layout.code[start] == ")":
            start = layout.skip(start + 1)
    elif isinstance(container, ast.ClassDef) and (nodes := _nodes(container)):
        before = max((layout.span(n)[1] for n in getattr(container, "type_params", ())), default=0)
        start, end = layout.code.index("(", max(start, before)), layout.span(nodes[-1])[1]
        while layout.code[after := layout.skip(end)] != ":":
            end = after + 1
    elif isinstance(container, (ast.Import, ast.ImportFrom)):
        if layout.code[end - 1] != ")":
            return layout.span(container.names[0])[0], end
        start = layout.code.index("(", start)
    elif isinstance(container, ast.Tuple) and not is_bracketed(layout, container):
        return start, end
    return start + 1, end - 1


def is_bracketed(layout: Layout, node: ast.Tuple) -> bool:
    start, end = layout.span(node)
    try:
        return isinstance(ast.parse(layout.code[start:end] + ".x", mode="eval").body, ast.Attribute)
    except SyntaxError:
        return False


def splice_items(
    layout: Layout, container: ast.AST, edits: list[Edit], replaced: Container[ast.AST] = ()
) -> Iterator[Splice]:
    inner = items_of(layout, container)
    removed = {edit.node: edit for edit in edits if edit.action == "remove_item"}
    added = [edit for edit in edits if edit.action == "add_item"]
    kept = [item for item in inner.items if item.node not in removed]
    if not kept:
        if isinstance(container, ast.Set) and not added:
            raise EditError("it would empty a set display", *edits)
        lone = isinstance(container, ast.Tuple) and len(added) == 1
        for edit in added:
            parts = flatten(edit.parts, "," * lone if edit is added[-1] else ", ")
            yield Splice(inner.start, inner.start, parts, container, edit)
        yield Splice(inner.start, inner.end, (), container, edits[0])
        return
    only = inner.items[0].node
    bare = has_parentheses_of_call(layout, only) and only not in replaced
    yield from _removals(layout, container, inner.items, removed)
    order = [item.node for item in inner.items]
    last = []
    for edit in added:
        position = order.index(edit.detail) if edit.detail in order else len(order)
        after = next((item for item in inner.items[position:] if item.node not in removed), None)
        if after is None:
            last.append(edit)
        else:
            gap = ",\n" if layout.starts_line(after.start) and _alone(layout, after) else ", "
            yield Splice(after.start, after.start, flatten(edit.parts, gap), container, edit)
    for edit in edits:
        if edit.action == "keyword" and edit.node not in removed:
            yield _keyword(layout, container, inner.items[order.index(edit.node)], edit)
    if bare:
        yield Splice(inner.start, inner.start, ("(",), container, edits[0])
        yield Splice(inner.end, inner.end, (")",), container, edits[0], closes=True)
    yield from _append(layout, container, kept[-1], inner.items[-1], last)
    lone = isinstance(container, ast.Tuple) and len(kept) + len(added) == 1
    if lone and inner.items[-1].comma is None and not _alone(layout, inner.items[-1]):
        yield Splice(kept[0].end, kept[0].end, (",",), container, edits[0], closes=True)


def has_parentheses_of_call(layout: Layout, node: ast.AST) -> bool:
    """As the generator in `f(x for x in y)` has."""
    call = parent(node)
    if not (isinstance(node, ast.GeneratorExp) and isinstance(call, ast.Call)):
        return False
    return layout.span(call)[1] == layout.span(node)[1]


def _alone(layout: Layout, item: Item) -> bool:
    """Whether the item and its comma have their lines to themselves."""
    with_comma = item.comma is None or item.comma < layout.line_end(item.end)
    return with_comma and layout.starts_line(item.start) and layout.ends_line(item.end, ",")


def _removals(
    layout: Layout, container: ast.AST, items: list[Item], removed: dict[ast.AST, Edit]
) -> Iterator[Splice]:
    """Each item goes with the comma after it. A last one without takes the one before instead."""
    ranges: list[tuple[int, int, Edit]] = []
    first_kept = next(index for index, item in enumerate(items) if item.node not in removed)
    for index, item in enumerate(items):
        if item.node not in removed:
            continue
        start, end = item.start, item.end if item.comma is None else item.comma + 1
        gap = (items[index - 1].comma or 0) + 1 if index else start
        if _alone(layout, item):
            start, end = layout.line_start(start), layout.next_line(end)
        elif item.comma is None:
            start = next(i.comma for i in reversed(items) if i.node not in removed) or 0
        elif index > first_kept and not layout.starts_line(start):
            start = gap
        elif index + 1 < len(items) and layout.line_end(end) >= items[index + 1].start:
            end = items[index + 1].start
        elif index and not layout.starts_line(start):
            start = gap
        elif not index and layout.skip(end) == items[1].start and not _alone(layout, items[1]):
            end = items[1].start
        ranges.append((start, end, removed[item.node]))
    merged: list[Splice] = []
    for start, end, edit in sorted(ranges, key=lambda found: found[:2]):
        if merged and merged[-1].end > start:
            merged[-1] = merged[-1]._replace(end=max(end, merged[-1].end))
        else:
            merged.append(Splice(start, end, (), container, edit))
    return iter(merged)


def _keyword(layout: Layout, container: ast.AST, item: Item, edit: Edit) -> Splice:
    end = item.start
    if isinstance(item.node, ast.keyword) and item.node.arg:
        end += len(item.node.arg)
        if edit.detail:
            return Splice(item.start, end, (str(edit.detail),), container, edit)
        end = layout.skip(layout.skip(end) + 1)
    return Splice(item.start, end, (f"{edit.detail}=",) if edit.detail else (), container, edit)


def _append(
    layout: Layout, container: ast.AST, item: Item, final: Item, edits: list[Edit]
) -> Iterator[Splice]:
    indent = layout.indent(item.start)
    own_lines = _alone(layout, item) and (final is item or _alone(layout, final))
    if edits and own_lines and item.comma is None:
        yield Splice(item.end, item.end, (",",), container, edits[0], closes=True)
    for edit in edits:
        if own_lines:
            comma = "," * (final.comma is not None or edit is not edits[-1])
            at = layout.line_end(item.end)
            yield Splice(
                at, at, flatten("\n", edit.parts, comma), container, edit, indent, closes=True
            )
        elif layout.starts_line(item.start):
            parts = flatten(",\n", edit.parts)
            yield Splice(item.end, item.end, parts, container, edit, indent, closes=True)
        else:
            yield Splice(
                item.end, item.end, flatten(", ", edit.parts), container, edit, closes=True
            )
