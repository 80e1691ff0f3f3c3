"""Correct the positions that Python 3.11 gives to nodes inside f-strings.

It parses each field apart from the file and guesses where it was, which goes wrong in strings that
span lines. Here the fields are found in the text, parsed again and moved to where they stand. The
string is known to be valid, so the scan checks nothing.
"""

from __future__ import annotations

import ast
import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from regraft.source.python.lines import Lines, line_range

_OPENING = re.compile(r"""[fF][rR]?["']""")
_STRING = (
    r"(?P<quote>'''|\"\"\"|'|\")"
    r"(?P<body>(?:[^\\'\"]++|\\\r\n|\\.|(?!(?P=quote))['\"])*+)(?P=quote)"
)
_TOKEN = re.compile(rf"#[^\n]*|(?P<prefix>[a-zA-Z]{{0,2}}){_STRING}", re.DOTALL)
_IN_EXPRESSION = re.compile(rf"{_STRING}|[=!<>]=|[][(){{}}!:=]", re.DOTALL)
_IN_LITERAL = re.compile(r"\\\\|\\N\{[^}]*\}|[{}]")
_IN_RAW_LITERAL = re.compile(r"[{}]")
_AFTER_EXPRESSION = re.compile(r"[:}]")


class _Field(NamedTuple):
    start: int  # At the opening brace.
    expression_end: int
    end: int  # After the closing brace.
    spec_start: int  # At the colon, if there is one.
    nested: list[_Field]


def correct_positions(tree: ast.AST, lines: Lines) -> None:
    if isinstance(tree, ast.JoinedStr):
        _correct_string(tree, lines)
        return
    suspects = [lines.number(match.start()) for match in _OPENING.finditer(lines.code)]
    pending = [tree] if suspects else []
    while pending:
        node = pending.pop()
        extent = line_range(node)
        if extent:
            index = bisect_left(suspects, extent[0])
            if index == len(suspects) or suspects[index] > extent[1]:
                continue
        if isinstance(node, ast.JoinedStr):
            _correct_string(node, lines)
        else:
            pending.extend(ast.iter_child_nodes(node))


def _correct_string(node: ast.JoinedStr, lines: Lines) -> None:
    tokens = [t for t in _TOKEN.finditer(lines.code, *lines.span(node)) if t["quote"]]
    fields: list[_Field] = []
    for token in tokens:
        prefix = token["prefix"].lower()
        if "f" in prefix:
            literal = _IN_RAW_LITERAL if "r" in prefix else _IN_LITERAL
            fields += _scan(lines.code, *token.span("body"), literal, in_spec=False)[0]
    first, last = tokens[0], tokens[-1]
    start = first.start("body") if "f" in first["prefix"].lower() else first.start()
    end = last.end("body") if "f" in last["prefix"].lower() else last.end()
    _place_parts(node, fields, start, end, lines)


def _scan(
    code: str, at: int, end: int, literal: re.Pattern[str], *, in_spec: bool
) -> tuple[list[_Field], int]:
    """The fields from `at` on, and where the text ends: at `end`, or at a format spec's brace."""
    fields: list[_Field] = []
    while match := literal.search(code, at, end):
        at = match.end()
        if match[0] == "}" and in_spec:
            return fields, match.start()
        if match[0] != "{":
            continue
        if not in_spec and code.startswith("{", at):
            at += 1
            continue
        expression_end = _expression_end(code, at)
        stop = next(_AFTER_EXPRESSION.finditer(code, expression_end)).start()
        nested: list[_Field] = []
        close = stop
        if code[stop] == ":":
            nested, close = _scan(code, stop + 1, end, literal, in_spec=True)
        at = close + 1
        fields.append(_Field(match.start(), expression_end, at, stop, nested))
    return fields, end


def _expression_end(code: str, start: int) -> int:
    depth = 0
    for match in _IN_EXPRESSION.finditer(code, start):
        if depth == 0 and match[0] in ("}", "!", ":", "="):
            return match.start()
        depth += (match[0] in ("(", "[", "{")) - (match[0] in (")", "]", "}"))
    return len(code)


def _place_parts(
    node: ast.JoinedStr, fields: list[_Field], start: int, end: int, lines: Lines
) -> None:
    index = 0
    for part in node.values:
        if not isinstance(part, ast.FormattedValue):
            _place(part, start, fields[index].start if index < len(fields) else end, lines)
            continue
        field = fields[index]
        index, start = index + 1, field.end
        _place(part, field.start, field.end, lines)
        _place_expression(part.value, field.start + 1, field.expression_end, lines)
        if isinstance(part.format_spec, ast.JoinedStr):
            _place(part.format_spec, field.spec_start, field.end - 1, lines)
            _place_parts(part.format_spec, field.nested, field.spec_start + 1, field.end - 1, lines)


def _place_expression(original: ast.expr, start: int, end: int, lines: Lines) -> None:
    """The nodes stay the same objects, since the analysis may already refer to them."""
    text = lines.code[start:end]
    inner = Lines(f"({text})")
    value = ast.parse(inner.code.replace("\r\n", "\n"), mode="eval").body
    correct_positions(value, inner)
    for node, twin in zip(_positioned(original), _positioned(value), strict=True):
        first, last = inner.span(twin)
        if first == 0:  # A bare tuple or generator has taken our parentheses for its own.
            first, last = 1 + len(text) - len(text.lstrip()), 1 + len(text.rstrip())
        _place(node, start - 1 + first, start - 1 + last, lines)


def _positioned(value: ast.expr) -> Iterator[ast.AST]:
    return (node for node in ast.walk(value) if "lineno" in node.__dict__)


def _place(node: ast.AST, start: int, end: int, lines: Lines) -> None:
    at = node.__dict__
    at["lineno"], at["col_offset"] = lines.position(start)
    at["end_lineno"], at["end_col_offset"] = lines.position(end)
