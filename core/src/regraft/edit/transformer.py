"""Runs a libcst transformer, and turns what it changed into span edits.

libcst does not print a file as it read it: it drops form feeds and tidies `except E :`. So its
output is compared with its own print of the input, and only the difference is applied to the file.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from regraft.edit.changes import Edit, EditError, remove_statement, replace_text
from regraft.edit.layout import Layout
from regraft.source.outline import source_of, statement_of

if TYPE_CHECKING:
    import libcst as cst

MAX_DEPTH = 150  # libcst's parser overflows the stack on very deep trees, and kills the process.

_WORD = r"\w+|\r\n|[ \t]+|[\s\S]"
_MAX_WORDS = 2000  # Beyond this, comparing word by word takes too long to be worth it.


class _Change(NamedTuple):
    start: int
    end: int
    text: str


def transform(node: ast.AST, transformer: cst.CSTTransformer) -> list[Edit]:
    """The edits that a transformer makes to a module, or to the statement that is or holds `node`.

    Its metadata dependencies are resolved; for a statement they see that statement alone, on its
    own line numbers.
    """
    layout = Layout(source_of(node))
    if not isinstance(node, ast.Module):
        node = statement_of(node)
    if _depth(node) > MAX_DEPTH:
        raise EditError("the code is nested too deeply for libcst")
    start, end = layout.span(node)
    if isinstance(node, ast.stmt):
        printed, result = _statement(layout, node, transformer)
        if result is None:
            return [remove_statement(node)]
    else:
        printed, result = _module(layout, transformer)
    edits = []
    for change in _carried_over(layout.code[start:end], printed, result):
        first, last = start + change.start, start + change.end
        text = change.text.replace("\n", "\r") if layout.newline == "\r" else change.text
        edits.append(replace_text(_owner(layout, node, first, last), first, last, text))
    return edits


def _parse(code: str, layout: Layout) -> cst.MetadataWrapper:
    import libcst as cst

    try:
        module = cst.parse_module(code)
    except cst.ParserSyntaxError as error:
        raise EditError(f"libcst cannot parse the code: {error.message}") from error
    newline = "\n" if layout.newline == "\r" else layout.newline
    return cst.MetadataWrapper(module.with_changes(default_newline=newline), unsafe_skip_copy=True)


def _module(layout: Layout, transformer: cst.CSTTransformer) -> tuple[str, str]:
    wrapper = _parse(layout.code, layout)
    return wrapper.module.code, wrapper.visit(transformer).code


def _statement(
    layout: Layout, node: ast.stmt, transformer: cst.CSTTransformer
) -> tuple[str, str | None]:
    """The statement as libcst prints it, before and after. None if it was removed."""
    import libcst as cst

    start, end = layout.span(node)
    if layout.code.startswith("elif", start) and isinstance(node, ast.If):
        raise EditError("an elif cannot be transformed apart from its if")
    # Dedenting would change its strings, so an indented statement is parsed inside a block.
    indent = layout.indent(start)
    above = layout.code.count("\n", 0, start)
    head = "\n" * (above - 1) + "if 1:\n" if indent else "\n" * above
    wrapper = _parse(f"{head}{indent}{layout.code[start:end]}\n", layout)
    module = wrapper.module
    statement: cst.CSTNode = module.body[0]
    if indent:
        suite = cst.ensure_type(statement, cst.If).body
        statement = cst.ensure_type(suite, cst.IndentedBlock).body[0]
    with transformer.resolve(wrapper):
        result = statement.visit(transformer)

    def printed(statements: Sequence[cst.CSTNode]) -> str:
        block = cst.IndentedBlock(statements, indent=indent or None)  # type: ignore[arg-type]
        root = block if indent else module.with_changes(header=(), body=statements)
        code = module.with_changes(default_indent=layout.unit).code_for_node(root)
        return code.strip()

    if isinstance(result, cst.RemovalSentinel):
        return "", None
    statements = list(result.nodes) if isinstance(result, cst.FlattenSentinel) else [result]
    if not statements:
        return "", None
    one_line = len(statements) == 1 and isinstance(statements[0], cst.SimpleStatementLine)
    after = printed(statements)
    # In `if x: a; b`, a second line would leave the block and a comment would swallow `b`.
    needs_line = not one_line or after.count("#") > layout.code.count("#", start, end)
    if needs_line and not (layout.starts_line(start) and layout.ends_line(end)):
        raise EditError("the statement shares its line, and its new code needs its own")
    return printed([statement]), after


def _carried_over(original: str, printed: str, result: str) -> Iterator[_Change]:
    """The changes from `printed` to `result`, at their offsets in `original`."""
    slips = list(_changes(printed, original))

    def place(offset: int, *, closing: bool) -> int:
        shift = 0
        for slip in slips:
            if offset < slip.start or (offset == slip.start and (closing or slip.end > offset)):
                break
            if offset < slip.end:
                return slip.start + shift + len(slip.text) * closing
            shift += len(slip.text) - (slip.end - slip.start)
        return offset + shift

    for change in _changes(printed, result):
        end = place(change.end, closing=True)
        yield _Change(min(place(change.start, closing=False), end), end, change.text)


def _changes(old: str, new: str) -> Iterator[_Change]:
    """Line by line, then word by word, so that other rules can still edit what lies between."""
    for lines in _differences(*(re.findall(r"[^\n]*\n|[^\n]+", text) for text in (old, new))):
        before, after = (re.findall(_WORD, t) for t in (old[lines.start : lines.end], lines.text))
        if len(before) + len(after) > _MAX_WORDS:
            yield lines
            continue
        for words in _differences(before, after):
            yield _Change(lines.start + words.start, lines.start + words.end, words.text)


def _differences(old: Sequence[str], new: Sequence[str]) -> Iterator[_Change]:
    from difflib import SequenceMatcher

    offsets = [0, *accumulate(map(len, old))]
    for tag, first, last, start, end in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            yield _Change(offsets[first], offsets[last], "".join(new[start:end]))


def _owner(layout: Layout, node: ast.AST, start: int, end: int) -> ast.AST:
    """The smallest node around a change, which the change follows if another rule moves it."""
    pending = list(ast.iter_child_nodes(node))
    while pending:
        child = pending.pop()
        if not hasattr(child, "end_col_offset"):
            pending += ast.iter_child_nodes(child)
            continue
        first, last = layout.span(child)
        if first < start < last if start == end else first <= start and end <= last:
            node, pending = child, list(ast.iter_child_nodes(child))
    return node


def _depth(node: ast.AST) -> int:
    depth, level = 0, [node]
    while level:
        depth += 1
        level = [child for parent in level for child in ast.iter_child_nodes(parent)]
    return depth
