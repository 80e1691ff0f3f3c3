"""The order of `except` clauses whose classes have grown, and what each would wrongly take."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.edit.changes import Edit, move_handler
from regraft.toolkit.errors.table import OTHER, Failure, Failures


class Clause(NamedTuple):
    node: ast.ExceptHandler
    before: Failures
    after: Failures

    @property
    def handles(self) -> bool:
        """Whether it does more than raise the error again."""
        first = self.node.body[0]
        if not isinstance(first, ast.Raise):
            return True
        return first.exc is not None and getattr(first.exc, "id", "") != self.node.name

    def does_as(self, other: Clause | None) -> bool:
        if other is None or other.node.name != self.node.name:
            return False
        return list(map(ast.dump, self.node.body)) == list(map(ast.dump, other.node.body))


class Order:
    """`rare` failures count only where some clause is for them alone."""

    def __init__(self, written: list[Clause], rare: Failures) -> None:
        self._written = written
        self._rare = frozenset() if any(c.before == rare for c in written) else rare
        self.clauses = min([written, _narrowest_first(written)], key=self._cost)
        self.excess = self._excess(self.clauses)
        self._owners = _owners(self.clauses)

    def owner(self, failure: Failure) -> Clause | None:
        """The clause that took a failure before the migration."""
        return self._owners.get(failure)

    def arriving(self, clause: Clause) -> Failures:
        """What its classes catch, less what an earlier clause has taken."""
        earlier = self.clauses[: self.clauses.index(clause)]
        return clause.after - {f for other in earlier for f in other.before & other.after}

    def is_taken_later(self, failures: Failures) -> bool:
        """Whether a later clause handles one, which a `raise` in this clause would skip."""
        return any((owner := self.owner(failure)) and owner.handles for failure in failures)

    def moves(self) -> list[Edit]:
        edits, anchor, rank = [], self.clauses[0], self._written.index
        for index, clause in enumerate(self.clauses):
            if any(rank(other) > rank(clause) for other in self.clauses[:index]):
                edits.append(move_handler(clause.node, anchor.node))
            else:
                anchor = clause
        return edits

    def _excess(self, clauses: list[Clause]) -> dict[ast.AST, Failures]:
        found: dict[ast.AST, Failures] = {}
        taken, first = {*self._rare, OTHER}, _owners(clauses)
        for clause in clauses:
            caught = clause.after - taken
            owners = {f: first.get(f) for f in caught - clause.before}
            alike = {owner: clause.does_as(owner) for owner in set(owners.values())}
            found[clause.node] = frozenset(f for f, owner in owners.items() if not alike[owner])
            taken |= caught - found[clause.node]
        return found

    def _cost(self, clauses: list[Clause]) -> tuple[int, int]:
        faults = [excess for excess in self._excess(clauses).values() if excess]
        first = _owners(clauses)
        owners = (map(first.get, excess) for excess in faults)
        return sum(any(o and o.handles for o in found) for found in owners), len(faults)


def _owners(clauses: list[Clause]) -> dict[Failure, Clause]:
    """The first clause that took each failure."""
    return {failure: clause for clause in reversed(clauses) for failure in clause.before}


def _narrowest_first(clauses: list[Clause]) -> list[Clause]:
    """Each clause that has grown goes behind the last that it would now shadow."""
    order = list(clauses)
    for clause in sorted(clauses, key=lambda found: len(found.after)):
        later = order[order.index(clause) + 1 :]
        shadowed = [other for other in later if other.after and other.after < clause.after]
        if shadowed and clause.after - clause.before:
            order.remove(clause)
            order.insert(order.index(shadowed[-1]) + 1, clause)
    return order if _owners(order) == _owners(clauses) else clauses
