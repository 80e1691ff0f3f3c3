"""Answers that are worked out once, so that no rule repeats a search for each site."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import Any, TypeVar, cast

T = TypeVar("T")
Question = TypeVar("Question", bound=Callable[..., Any])


def _answers(_: object) -> dict[Hashable, Any]:
    return {}


def remembered(ask: Question) -> Question:
    """`decide` for a function with further arguments. Its first is a site, a group or the project.

    Answers are forgotten whenever more has been held. Callers must not change them.
    """

    @wraps(ask)
    def answer(*arguments: Any) -> Any:
        known = getattr(arguments[0], "project", arguments[0]).decide(_answers)
        key = (ask, *arguments)
        if key not in known:
            known[key] = ask(*arguments)
        return known[key]

    return cast(Question, answer)


def reachable(start: Iterable[T], step: Callable[[T], Iterable[T]]) -> list[T]:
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
