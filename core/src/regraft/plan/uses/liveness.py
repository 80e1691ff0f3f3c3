"""Which of a file's nodes are still written out once edits are made."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from typing import cast

from regraft.edit.changes import Edit
from regraft.edit.code import Helper, Part
from regraft.source.outline import FUNCTIONS, ancestors, parent, source_of


def all_parts(parts: Iterable[Part]) -> Iterator[Part]:
    """The parts, and those inside the helpers among them."""
    for part in parts:
        yield part
        if isinstance(part, Helper) and not isinstance(part.source, str):
            yield from all_parts(part.source)


def uses_helper(edit: Edit) -> bool:
    return any(isinstance(part, Helper) and not part.native for part in all_parts(edit.parts))


def _parameters_under(edit: Edit) -> Iterator[ast.AST]:
    """Those of a function whose text the edit writes over."""
    start, end = cast("tuple[int, int]", edit.detail)
    for node in ast.iter_child_nodes(edit.node.args) if isinstance(edit.node, FUNCTIONS) else ():
        if isinstance(node, ast.arg) and start <= source_of(node).span(node)[0] < end:
            yield node


class Liveness:
    def __init__(self, edits: Iterable[Edit]) -> None:
        self._dropped: set[ast.AST] = set()
        self._removed: set[ast.AST] = set()  # Gone from its place, but whole where it is copied.
        self._copies: dict[ast.AST, list[Edit]] = {}
        for edit in edits:
            if edit.action == "replace" and edit.node not in edit.parts:
                self._dropped.add(edit.node)
            elif edit.action == "text":
                self._dropped.update(_parameters_under(edit))
            elif edit.action in ("remove", "remove_item"):
                self._removed.add(edit.node)
                if isinstance(holder := parent(edit.node), ast.Dict):
                    key = holder.keys[holder.values.index(edit.node)]  # type: ignore[arg-type]
                    self._removed.add(key or edit.node)
            for part in all_parts(edit.parts):
                if isinstance(part, ast.AST) and part is not edit.node:
                    self._copies.setdefault(part, []).append(edit)

    def survives(self, node: ast.AST, depth: int = 0) -> bool:
        """Whether the node's own text is written somewhere."""
        return node not in self._dropped and self._has_place(node, depth)

    def is_made(self, edit: Edit, depth: int = 0) -> bool:
        """False for an edit inside code that another edit drops."""
        if edit.action in ("before", "after", "remove", "remove_item"):
            return self._has_place(parent(edit.node) or edit.node, depth)
        return edit.action == "top" or self._has_place(edit.node, depth)

    def _has_place(self, node: ast.AST, depth: int) -> bool:
        for current in (node, *ancestors(node)):
            if current is not node and current in self._dropped:
                return False
            copies = self._copies.get(current, ())
            if depth < 50 and any(self.is_made(edit, depth + 1) for edit in copies):
                return True
            if current in self._removed:
                return False
        return True
