"""The uses of the old API that were found, and what is known of the expressions around them."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.flow.solver.graph import Cell
from regraft.flow.solver.values import SiteRecord
from regraft.flow.uses import Use


class Sites:
    def __init__(self) -> None:
        self._found: dict[tuple[ast.AST, Use], SiteRecord] = {}
        self._copied: dict[ast.AST, str] = {}
        self._written: dict[ast.AST, SiteRecord] = {}
        self._lost: set[ast.AST] = set()
        self.consumed: set[ast.AST] = set()  # Expressions whose use is already accounted for.
        # Set once every use is known. A query may still lead an old value into code that it reads,
        # but only by way of a call that the value never takes.
        self.closed = False

    def __iter__(self) -> Iterator[SiteRecord]:
        return iter(self._found.values())

    def __len__(self) -> int:
        return len(self._found)

    def get(self, node: ast.AST, use: Use) -> SiteRecord | None:
        return self._found.get((node, use))

    def add(self, node: ast.AST, use: Use, subject: Cell | None) -> SiteRecord:
        site = self._found[node, use] = SiteRecord(use, node, subject)
        if use.op in ("write", "write_index"):
            self._written[node] = site
        return site

    def write_at(self, target: ast.AST) -> SiteRecord | None:
        """The use in which an assignment stores into the old library or one of its objects."""
        return self._written.get(target)

    def note_lost(self, target: ast.AST) -> None:
        """An assignment stores into an object that is neither old nor the project's."""
        self._lost.add(target)

    def is_lost(self, target: ast.AST) -> bool:
        return target in self._lost

    def note_copy(self, argument: ast.AST, function: str) -> None:
        """A library's function has this argument, though its value is followed further."""
        self._copied[argument] = function

    def copier(self, argument: ast.AST) -> str | None:
        return self._copied.get(argument)
