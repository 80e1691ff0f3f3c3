"""Answers and indexes that are worked out once, so that no rule scans a group for each site."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import Any, TypeVar, cast

T = TypeVar("T")
Question = TypeVar("Question", bound=Callable[..., Any])


def remembered(ask: Question) -> Question:
    """For a function whose first argument is a site, a group or the project."""

    def answers(_: object) -> dict[Hashable, Any]:
        return {}

    @wraps(ask)
    def answer(*arguments: Any) -> Any:
        known = getattr(arguments[0], "project", arguments[0]).decide(answers)
        if arguments not in known:
            known[arguments] = ask(*arguments)
        return known[arguments]

    return cast(Question, answer)


def closure(start: Iterable[T], step: Callable[[T], Iterable[T]]) -> list[T]:
    """These items, and all that repeated steps lead to, each once."""
    found = list(seen := dict.fromkeys(start))
    for item in found:
        for other in step(item):
            if other not in seen:
                seen[other] = None
                found.append(other)
    return found


class Index(dict[Hashable, list[T]]):
    """Items under each of their keys."""

    def __init__(self, items: Iterable[T], keys: Callable[[T], Iterable[Hashable]]) -> None:
        self._order = {item: number for number, item in enumerate(dict.fromkeys(items))}
        for item in self._order:
            for key in keys(item):
                self.setdefault(key, []).append(item)

    def under(self, keys: Iterable[Hashable]) -> list[T]:
        """The items that have any of the keys, in the order in which they were given."""
        found = {item for key in keys for item in self.get(key, ())}
        return sorted(found, key=self._order.__getitem__)
