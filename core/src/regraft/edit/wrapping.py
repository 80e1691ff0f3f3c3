"""Breaks the lines that edits made too long, in the places that black would choose."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from regraft.edit.items import Item, Items, is_bracketed, items_of
from regraft.edit.layout import Layout
from regraft.edit.rendering import Written
from regraft.source.document import Source
from regraft.source.outline import COMPREHENSIONS

_WIDEST = 120
_SLACK = 30  # A line that was already too long may grow by this much before it is broken.
_SHORTEST = 16  # Brackets that hold less than this are not worth opening.
_LITERAL = r""""[^"]*"|'[^']*'"""
_OPERATOR = r" (?:and|or|else|[-+*/%|]) "
_TRAILER = r"(?:\.\w+|\[[-\w]*\]|\(\w*\))*(?: as \w+)?[)\]}]*[,:]?\s*"
_BROKEN = r"(?m)([(\[{])\r?\n\s*([^#\n]*[^,\s])\r?\n\s*([)\]}][^#\r\n]*)\r?$"
_TEXT = r"""["'#]|\w \w+ \w"""
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_WITH_A_VALUE = (ast.Assign, ast.AnnAssign, ast.Return, ast.If, ast.While)
_NO_OPERANDS = (ast.Constant, ast.JoinedStr, ast.Name, ast.Tuple, ast.List, ast.Dict, ast.Set)

_Span = tuple[int, int]


def usual_limit(layout: Layout) -> int:
    """The limit that a file seems to keep to, where the project sets none."""
    if not layout.is_tidy:
        return _WIDEST
    code = layout.code
    wide = [line for line in code.split("\n") if len(line) > 79]
    widest = max(map(len, wide), default=0)
    # A formatter leaves long strings and comments, but breaks no call that would have fitted.
    joined = (
        found.start() - code.rfind("\n", 0, found.start()) - 1 + len("".join(found.groups()))
        for found in re.finditer(_BROKEN, code)
    )
    broken = min(joined, default=0)
    kept = max((len(line) for line in wide if not re.search(_TEXT, line)), default=0)
    shown = [limit for limit in (79, 88, 100) if kept <= limit < broken]
    return min([*shown[-1:], 88 if widest <= 89 else 100 if widest <= 101 else _WIDEST])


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
            broken = _break_line(layout, tops[first], start, end, limit)
            pieces += [source.text[cursor:start], broken]
            cursor = end
    return "".join([*pieces, source.text[cursor:]])


def _break_line(layout: Layout, top: ast.stmt, start: int, end: int, limit: int) -> str:
    line, indent = layout.text[start:end], layout.indent(start)
    statement = _statement_at(layout, top, start + len(indent))
    if statement is None and (items := _all_items(layout, top, start + len(indent), end)):
        rows = [indent + _break_item(layout, item, indent, limit) + "," for item in items]
        return layout.newline.join(rows)
    own, commas = _parts_of(layout, statement, end)
    # An operator at the top binds more loosely than any bracket below it, and so breaks first.
    if not own or (len(own) == 1 and not commas):
        broken = _break(layout, top, start, end, indent, 0, limit)
        if broken != line or not own:
            return broken
    before, after = layout.text[start : own[0][0]], layout.text[own[-1][1] : end]
    if len(line) - len(after) + len(after.partition("  #")[0]) <= limit:
        return line
    if not _has_brackets(statement):
        before, after = f"{before}(", f"){after}"
    deeper = indent + layout.unit
    rows = [layout.text[own[0][0] : own[-1][1]] + "," * (commas and len(own) == 1)]
    if len(deeper + rows[0]) > limit or isinstance(statement, ast.ImportFrom):
        rows = [layout.text[slice(*span)] + "," * commas for span in own]
    if len(own) == 1 and not commas and len(deeper + rows[0]) > limit:
        return line
    return layout.newline.join([before, *(deeper + row for row in rows), indent + after])


def _all_items(layout: Layout, node: ast.AST, start: int, end: int) -> list[Item]:
    """The items of a call or a display, if there are several and they alone fill the range."""
    for child in ast.iter_child_nodes(node):
        first, last = layout.span(child) if hasattr(child, "lineno") else (0, end + 1)
        if first < start and end < last and (found := _all_items(layout, child, start, end)):
            return found
    is_container = isinstance(node, (ast.Call, ast.Dict, ast.List, ast.Set))
    items = items_of(layout, node).items if is_container else []
    return items if len(items) > 1 and (items[0].start, items[-1].end) == (start, end) else []


def _break_item(layout: Layout, item: Item, indent: str, limit: int) -> str:
    lead = len(indent) + 1
    value = item.node.value if isinstance(item.node, ast.keyword) else item.node
    value = value.body if isinstance(value, ast.Lambda) else value
    is_long = lead + item.end - item.start > limit
    parts = _operands(layout, value, item.end) if is_long and isinstance(value, ast.BoolOp) else []
    if not parts or parts[-1][1] != item.end:
        return _break(layout, item.node, item.start, item.end, indent, lead, limit)
    head, rows = layout.text[item.start : parts[0][0]], [layout.text[slice(*p)] for p in parts]
    if not head:
        return (layout.newline + indent).join(rows)
    rows = [indent + layout.unit + row for row in rows]
    return layout.newline.join([f"{head}(", *rows, f"{indent})"])


def _has_brackets(statement: ast.AST | None) -> bool:
    return isinstance(statement, _FUNCTIONS) or isinstance(_value_of(statement), COMPREHENSIONS)


def _value_of(statement: ast.AST | None) -> ast.expr | None:
    return getattr(statement, "test", None) or getattr(statement, "value", None)


def _statement_at(layout: Layout, node: ast.AST, offset: int) -> ast.AST | None:
    """The statement whose first line starts there."""
    if isinstance(node, ast.stmt) and layout.source.span(node)[0] == offset:
        return node
    blocks = (ast.stmt, ast.ExceptHandler)
    inner = (child for child in ast.iter_child_nodes(node) if isinstance(child, blocks))
    holder = next((child for child in inner if layout.span(child)[1] > offset), None)
    return holder and _statement_at(layout, holder, offset)


def _parts_of(layout: Layout, statement: ast.AST | None, end: int) -> tuple[list[_Span], bool]:
    """What can be put on lines of its own inside parentheses, and whether commas part it."""
    nodes: Sequence[ast.AST] = ()
    if isinstance(statement, ast.ImportFrom) and layout.code[end - 1] not in "(),\\":
        nodes = [alias for alias in statement.names if alias.name != "*"]
    elif isinstance(statement, _FUNCTIONS):
        return _parameters(layout, statement, end), True
    elif isinstance(statement, _WITH_A_VALUE) and (value := _value_of(statement)):
        return _operands(layout, value, end), False
    spans = [layout.span(node) for node in nodes]
    return spans if spans and spans[-1][1] <= end else [], True


def _parameters(layout: Layout, function: ast.AST, end: int) -> list[_Span]:
    """Those of a function whose header is on one line."""
    start = layout.source.span(function)[0]
    header = re.sub(_LITERAL, lambda text: "_" * len(text[0]), layout.code[start:end])
    cuts: list[int] = []
    depth = 0
    for mark in re.finditer(r"[()\[\]{},]", header.partition("#")[0]):
        depth += mark[0] in "([{"
        if depth == 1 and (cuts or mark[0] == "("):
            cuts.append(start + mark.start())
        depth -= mark[0] in ")]}"
        if cuts and not depth:
            spans = [(layout.skip(first + 1), last) for first, last in pairwise(cuts)]
            return [span for span in spans if span[0] < span[1]]
    return []


def _operands(layout: Layout, value: ast.expr, end: int) -> list[_Span]:
    """Each but the first starts with its operator."""
    first, last = layout.span(value)
    if last > end or layout.code[first - 1] == "(" or isinstance(value, _NO_OPERANDS):
        return []
    if isinstance(value, COMPREHENSIONS):
        first, last = layout.skip(first + 1), last - 1
        parts = [getattr(value, "elt", None) or getattr(value, "value", value)]
        nodes = [*parts, *(n for loop in value.generators for n in (loop.iter, *loop.ifs))][:-1]
    elif isinstance(value, ast.IfExp):
        nodes = [value.body, value.test]
    else:
        nodes = value.values[:-1] if isinstance(value, ast.BoolOp) else []
    closed = (re.compile(r"[ )]*?(?= *\w)").match(layout.code, layout.span(n)[1]) for n in nodes)
    ends = [found.end() for found in closed if found]
    return list(zip([first, *map(layout.skip, ends)], [*ends, last], strict=True))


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
    together = deeper + layout.text[inner.items[0].start : inner.items[-1].end]
    if isinstance(container, ast.Call) and len(together) <= limit and not inner.items[-1].comma:
        return layout.newline.join([*lines, together, indent + tail])
    for item in inner.items:
        lines.append(deeper + _break_item(layout, item, deeper, limit) + ("" if lone else ","))
    return layout.newline.join([*lines, indent + tail])


def _stands_alone(layout: Layout, start: int, inner: Items, end: int) -> bool:
    """Brackets in the middle of a longer expression read worse broken than the long line does."""
    head = re.sub(_LITERAL, "", layout.code[start : inner.start - 1]).lstrip()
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
