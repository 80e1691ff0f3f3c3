"""The rewrite: an ordinary libcst transformer, which knows nothing of regraft."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import dropwhile
from typing import TypeGuard

import libcst as cst
from libcst.metadata import PositionProvider

_BLANK = cst.EmptyLine(indent=False)
_DEFINITIONS = (cst.FunctionDef, cst.ClassDef)


class HoistImports(cst.CSTTransformer):
    """Move the import statements that start on `lines` below the module's own imports."""

    METADATA_DEPENDENCIES = (PositionProvider,)

    def __init__(self, lines: Collection[int]) -> None:
        super().__init__()
        self._lines = lines
        self._hoisted: list[cst.SimpleStatementLine] = []

    def leave_SimpleStatementLine(
        self, original_node: cst.SimpleStatementLine, updated_node: cst.SimpleStatementLine
    ) -> cst.SimpleStatementLine | cst.RemovalSentinel:
        if self.get_metadata(PositionProvider, original_node).start.line not in self._lines:
            return updated_node
        self._hoisted.append(updated_node.with_changes(leading_lines=()))
        return cst.RemoveFromParent()

    def leave_IndentedBlock(
        self, original_node: cst.IndentedBlock, updated_node: cst.IndentedBlock
    ) -> cst.IndentedBlock:
        if len(updated_node.body) in (0, len(original_node.body)):
            return updated_node
        # The blank line that set the imports apart has nothing above it now.
        at = int(_is_docstring(updated_node.body[0]))
        body = list(updated_node.body)
        if at < len(body) and _is_import(original_node.body[at]) and not _is_import(body[at]):
            body[at] = _with_blank_lines(body[at], 0)
        return updated_node.with_changes(body=body)

    def leave_Module(self, original_node: cst.Module, updated_node: cst.Module) -> cst.Module:
        body: list[cst.BaseStatement] = list(updated_node.body)
        start = end = int(_is_docstring(body[0]))
        while end < len(body) and _is_import(body[end]):
            end += 1
        present = [statement.body[0] for statement in body[start:end] if _is_import(statement)]
        added: list[cst.BaseStatement] = []
        for line in self._hoisted:
            if not any(line.body[0].deep_equals(statement) for statement in present):
                present.append(line.body[0])
                added.append(line)
        if added and start == end:
            added[0] = _with_blank_lines(added[0], start)
            body[end] = _with_blank_lines(body[end], 1 + isinstance(body[end], _DEFINITIONS))
        return updated_node.with_changes(body=[*body[:end], *added, *body[end:]])


def _is_import(statement: cst.BaseStatement) -> TypeGuard[cst.SimpleStatementLine]:
    return isinstance(statement, cst.SimpleStatementLine) and all(
        isinstance(part, cst.Import | cst.ImportFrom) for part in statement.body
    )


def _is_docstring(statement: cst.BaseStatement) -> bool:
    first = statement.body[0] if isinstance(statement, cst.SimpleStatementLine) else None
    return isinstance(first, cst.Expr) and isinstance(first.value, cst.BaseString)


def _with_blank_lines(statement: cst.BaseStatement, number: int) -> cst.BaseStatement:
    lines: Sequence[cst.EmptyLine] = getattr(statement, "leading_lines", ())
    comments = dropwhile(lambda line: line.comment is None, lines)
    return statement.with_changes(leading_lines=[*[_BLANK] * number, *comments])
