"""Breaks the lines that edits made too long, one item to a line."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence

from regraft.edit.items import Items, is_bracketed, items_of
from regraft.edit.layout import Layout
from regraft.edit.rendering import Written
from regraft.source.document import Source

_SLACK = 30  # A line that was already too long may grow by this much before it is broken.
_SHORTEST = 16  # Brackets that hold less than this are not worth opening.
_LITERAL = r""""[^"]*"|'[^']*'"""
_OPERATOR = r" (?:and|or|else|[-+*/%|]) "
_TRAILER = r"(?:\.\w+|\[[-\w]*\]|\(\w*\))*(?: as \w+)?[)\]}]*[,:]?\s*"


def usual_limit(source: Source) -> int:
    """The limit that a file seems to keep to, where the project sets none."""
    widest = max(map(len, source.code.split("\n")))
    return 88 if widest <= 89 else 100 if widest <= 101 else 120


def long_lines(text: str, written: Sequence[Written], limit: int) -> list[tuple[int, int]]:
    found: dict[int, int] = {}
    plain = text if "\n" in text else text.replace("\r", "\n")
    for change in written:
        start = plain.rfind("\n", 0, change.start) + 1
        allowed = limit if change.width <= limit else change.width + _SLACK
        while start <= change.end and start < len(plain):
            end = plain.find("\n", start) % (len(plain) + 1)
            line = plain[start:end].rstrip("\r")
            if len(line) > allowed and start + len(line) >= change.start:
                found[start] = start + len(line)
            start = end + 1
    return sorted(found.items())


def wrap(source: Source, lines: Sequence[tuple[int, int]], limit: int) -> str:
    layout, pieces, cursor = Layout(source), [], 0
    source.mends_strings = False
    tops, first = source.tree.body, 0
    for start, end in lines:
        while first < len(tops) and layout.span(tops[first])[1] < start:
            first += 1
        if first < len(tops) and not any(a < end and start < b for a, b in source.masked):
            indent = layout.indent(start)
            broken = _break(layout, tops[first], start, end, indent, 0, limit)
            pieces += [source.text[cursor:start], broken]
            cursor = end
    return "".join([*pieces, source.text[cursor:]])


def _break(
    layout: Layout, root: ast.AST, start: int, end: int, indent: str, lead: int, limit: int
) -> str:
    text = layout.text[start:end]
    found = [(items_of(layout, node), node) for node in _containers(layout, root, start, end)]
    options = [option for option in found if _stands_alone(layout, start, option[0], end)]
    if not options:
        return text
    inner, container = max(options, key=lambda option: option[0].end - option[0].start)
    tail = layout.text[inner.end : end]
    code_width = lead + len(text) - len(tail) + len(tail.partition("  #")[0])
    if code_width <= limit or inner.end - inner.start < _SHORTEST:
        return text
    nodes = [item.node for item in inner.items]
    if len(nodes) == 1 and isinstance(nodes[0], (ast.Constant, ast.JoinedStr, ast.Name)):
        return text
    deeper = indent + layout.unit
    lone = len(nodes) == 1 and isinstance(container, ast.Call) and not container.keywords
    lines = [layout.text[start : inner.start]]
    for item in inner.items:
        body = _break(layout, item.node, item.start, item.end, deeper, len(deeper) + 1, limit)
        lines.append(deeper + body + ("" if lone else ","))
    return layout.newline.join([*lines, indent + tail])


def _stands_alone(layout: Layout, start: int, inner: Items, end: int) -> bool:
    """Brackets in the middle of a longer expression read worse broken than the long line does."""
    head = re.sub(_LITERAL, "", layout.code[start : inner.start - 1])
    tail = re.sub(_LITERAL, "", layout.code[inner.end + 1 : end]).partition("#")[0]
    opened = sum(map(head.count, "([{")) - sum(map(head.count, ")]}"))
    return opened <= 0 and not re.search(_OPERATOR, head) and bool(re.fullmatch(_TRAILER, tail))


def _containers(layout: Layout, node: ast.AST, start: int, end: int) -> Iterator[ast.AST]:
    """The outermost calls and displays whose brackets both lie in the range."""
    if hasattr(node, "lineno"):
        first, last = layout.span(node)
        if last <= start or first >= end or isinstance(node, ast.JoinedStr):
            return
        opens = layout.span(node.func)[1] if isinstance(node, ast.Call) else first
        bracketed = isinstance(node, (ast.Call, ast.Dict, ast.List, ast.Set)) or (
            isinstance(node, ast.Tuple) and is_bracketed(layout, node)
        )
        if bracketed and start <= opens and last <= end:
            yield node
            if isinstance(node, ast.Call):
                yield from _containers(layout, node.func, start, end)
            return
    for child in ast.iter_child_nodes(node):
        yield from _containers(layout, child, start, end)
