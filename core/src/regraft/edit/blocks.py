"""Whole statements: inserting, replacing and removing them, in any form of block."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import pairwise

from regraft.edit.changes import Edit, EditError
from regraft.edit.code import flatten
from regraft.edit.layout import Layout
from regraft.edit.splices import Splice
from regraft.source.outline import block_of, parent


def splice_statements(layout: Layout, edits: list[Edit]) -> Iterator[Splice]:
    by_statement: dict[ast.stmt, list[Edit]] = {}
    for edit in edits:
        assert isinstance(edit.node, ast.stmt)
        by_statement.setdefault(edit.node, []).append(edit)
    gone = {s for s, found in by_statement.items() if all(e.action == "remove" for e in found)}
    split: dict[tuple[int, int], Splice] = {}
    lines: list[Splice] = []
    shared: list[Splice] = []
    for statement, found in by_statement.items():
        owner = parent(statement) or statement
        block = block_of(statement)
        start, end = layout.span(statement)
        emptied = statement is block[-1] and gone.issuperset(block)
        if statement not in gone:
            indent = _own_line(layout, statement, found, split)
            yield from _write(layout, statement, found, indent)
        elif emptied and not isinstance(owner, ast.Module):
            yield Splice(start, end, ("pass",), statement, found[0])
        elif layout.starts_line(start) and layout.ends_line(end, ";"):
            start = layout.comments_above(start) if found[0].detail else start  # They move too.
            lines.append(
                Splice(layout.line_start(start), layout.next_line(end), (), owner, found[0])
            )
        else:
            shared.append(_remove_from_line(layout, statement, found[0], gone))
    yield from shared
    yield from (s for s in split.values() if not any(r.start <= s.start < r.end for r in shared))
    yield from _close_gaps(layout, sorted(lines, key=lambda splice: splice.start))


def splice_move(layout: Layout, edit: Edit) -> Iterator[Splice]:
    assert isinstance(edit.detail, ast.AST)
    owner = parent(edit.node) or edit.node
    start, end = layout.span(edit.node)
    yield Splice(layout.line_start(start), layout.next_line(end), (), owner, edit)
    at = layout.line_end(layout.span(edit.detail)[1])
    yield Splice(at, at, ("\n", edit.node), owner, edit, layout.indent(start), closes=True)


def _write(layout: Layout, statement: ast.stmt, edits: list[Edit], indent: str) -> Iterator[Splice]:
    owner = parent(statement) or statement
    start, end = layout.span(statement)
    inserts = [e for action in ("before", "after") for e in edits if e.action == action]
    if any(edit.action == "remove" for edit in edits):
        if any(edit.action == "replace" for edit in edits):
            raise EditError("one rule removes a statement that another rewrites", *edits)
        texts = [edit.parts for edit in inserts]
        top = layout.comments_above(start)
        if (top == 0 or top < start) and isinstance(first := texts[0][0], str):
            # The blank lines that the new code asks for go above the comment that it inherits.
            texts[0] = (first.lstrip("\n"), *texts[0][1:])
            if top and (blanks := first.removesuffix(first.lstrip("\n"))):
                yield Splice(top, top, (blanks,), owner, inserts[0], indent)
        for edit, parts in zip(inserts[:-1], texts, strict=False):
            yield Splice(start, start, flatten(parts, "\n"), owner, edit, indent)
        yield Splice(start, end, texts[-1], statement, inserts[-1], indent)
        return
    last = layout.line_end(end) if layout.ends_line(end, ";") else end
    for edit in edits:
        if edit.action == "before":
            # Code that ends in a blank line must not come between a comment and its statement.
            is_apart = edit.detail or str(edit.parts[-1]).endswith("\n")
            at = layout.comments_above(start) if is_apart else start
            yield Splice(at, at, flatten(edit.parts, "\n"), owner, edit, indent)
        elif edit.action == "after":
            yield Splice(last, last, flatten("\n", edit.parts), owner, edit, indent, closes=True)
        else:
            yield Splice(start, end, edit.parts, statement, edit, indent)


def _neighbours(layout: Layout, statement: ast.stmt) -> list[ast.stmt]:
    """The statements that share a logical line with this one, itself included."""
    start, end = layout.span(statement)
    if layout.starts_line(start) and layout.ends_line(end):
        return [statement]
    block = block_of(statement)
    first = last = block.index(statement)
    while first and block[first - 1].end_lineno == block[first].lineno:
        first -= 1
    while last + 1 < len(block) and block[last].end_lineno == block[last + 1].lineno:
        last += 1
    return block[first : last + 1]


def _own_line(
    layout: Layout, statement: ast.stmt, edits: list[Edit], split: dict[tuple[int, int], Splice]
) -> str:
    """Give the statement a line of its own if the edits need one. Returns its indentation."""
    row = _neighbours(layout, statement)
    start = layout.span(row[0])[0]
    indent = layout.indent(start)
    if isinstance(statement, ast.If) and layout.code.startswith("elif", start):
        raise EditError("nothing can be put beside an elif", *edits)
    text = "".join(part for edit in edits for part in edit.parts if isinstance(part, str))
    if "\n" not in text and all(edit.action == "replace" for edit in edits):
        return indent
    owner = parent(statement) or statement
    gaps = [(layout.span(a)[1], layout.span(b)[0]) for a, b in pairwise(row)]
    if not layout.starts_line(start):
        header = owner if isinstance(owner, (ast.stmt, ast.ExceptHandler)) else statement
        indent = layout.indent(layout.span(header)[0]) + layout.unit
        gaps.append((layout.code.rindex(":", 0, start) + 1, start))
    for gap in gaps:
        split[gap] = Splice(*gap, ("\n",), owner, edits[0], indent)
    return indent


def _remove_from_line(
    layout: Layout, statement: ast.stmt, edit: Edit, gone: set[ast.stmt]
) -> Splice:
    row = _neighbours(layout, statement)
    index = row.index(statement)
    start, end = layout.span(statement)
    owner = parent(statement) or statement
    if not gone.issuperset(row[index:]) or (gone.issuperset(row) and statement is not row[-1]):
        return Splice(start, layout.span(row[index + 1])[0], (), owner, edit)
    if gone.issuperset(row):
        return Splice(start, end, ("pass",), statement, edit)
    return Splice(layout.span(row[index - 1])[1], end, (), owner, edit)


def _close_gaps(layout: Layout, lines: list[Splice]) -> Iterator[Splice]:
    """Take blank lines along with removed ones, so that no gap gets wider than it was."""
    merged: list[Splice] = []
    parted: set[int] = set()  # The runs that had a blank line inside.
    for splice in lines:
        between = layout.text[merged[-1].end : splice.start] if merged else "x"
        if not between.strip("\r\n \t") and merged[-1].owner is splice.owner:
            merged[-1] = merged[-1]._replace(end=splice.end)
            parted.update([merged[-1].start] if between else ())
        else:
            merged.append(splice)
    for index, splice in enumerate(merged):
        above, below = _blanks_above(layout, splice.start), _blanks_below(layout, splice.end)
        start, end = splice.start, splice.end
        top = above[-1] if above else start
        if top == 0 or layout.code[layout.line_start(top - 1) : top].rstrip().endswith(":"):
            end = below[-1] if below else end
        elif (below[-1] if below else end) == len(layout.code):
            start = max(top, merged[index - 1].end if index else 0)
        elif surplus := min(len(above), len(below)):
            end = below[surplus - 1]
        elif start in parted and not (above or below) and _is_import(splice.edit):
            splice = splice._replace(parts=(layout.newline,), exact=True)
        yield splice._replace(start=start, end=end)


def _is_import(edit: Edit | None) -> bool:
    return edit is not None and isinstance(edit.node, (ast.Import, ast.ImportFrom))


def _blanks_above(layout: Layout, offset: int) -> list[int]:
    starts = []
    while offset and not layout.text[layout.line_start(offset - 1) : offset].strip("\r\n \t"):
        offset = layout.line_start(offset - 1)
        starts.append(offset)
    return starts


def _blanks_below(layout: Layout, offset: int) -> list[int]:
    ends = []
    size = len(layout.text)
    while offset < size and not layout.text[offset : layout.next_line(offset)].strip("\r\n \t"):
        offset = layout.next_line(offset)
        ends.append(offset)
    return ends


def blank_lines_after(layout: Layout, statement: ast.stmt) -> int:
    return len(_blanks_below(layout, layout.next_line(layout.span(statement)[1])))
