"""The entries of a rule's `symbols` and `members`, in one shape."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from regraft.packs.schema import Action, Rule

REWRITING = frozenset({"to", "keywords", "by_keyword", "call", "read", "write"})
TEMPLATES = ("call", "read", "write")


class NamedAction(NamedTuple):
    name: str
    kind: str | None  # None for a symbol.
    action: Action

    @property
    def label(self) -> str:
        return f"{self.kind}.{self.name}" if self.kind else self.name

    @property
    def keys(self) -> tuple[str, ...]:
        """Where it stands within its rule."""
        return ("members", self.kind, self.name) if self.kind else ("symbols", self.name)

    @property
    def templates(self) -> dict[str, str]:
        return {key: str(self.action.get(key)) for key in TEMPLATES if key in self.action}


def actions_of(rule: Rule) -> Iterator[NamedAction]:
    tables = [
        (None, {**rule.get("symbols", {}), **rule.get("calls", {})}),
        *rule.get("members", {}).items(),
    ]
    for kind, table in tables:
        for name, action in table.items():
            yield NamedAction(name, kind, Action(to=action) if isinstance(action, str) else action)


def rewrites(action: Action) -> bool:
    """Keywords that are only refused change nothing."""
    cases = action.get("keywords", {}).values()
    changes_one = any(not (isinstance(case, dict) and "refuse" in case) for case in cases)
    return changes_one or not (REWRITING - {"keywords"}).isdisjoint(action)


def within(name: str, prefix: str) -> bool:
    return name == prefix or name.startswith(f"{prefix}.")
