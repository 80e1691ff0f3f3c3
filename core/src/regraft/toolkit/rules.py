"""`@rule`, and the `rewrite_call` that sends each site to the rules that are for it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from regraft.api.answers import Declined, Refusal, Rewrite
from regraft.api.hooks import hookimpl
from regraft.toolkit.selectors import Patterns, Selector, selector

if TYPE_CHECKING:
    from regraft.api import Site, Use

Answer: TypeAlias = Rewrite | Refusal | None
Function = TypeVar("Function", bound="Callable[[Site], Rewrite | None]")

_MARK = "_regraft_rules"


class _Rule(NamedTuple):
    name: str | None
    uses: Selector
    when: Callable[[Site], object] | None
    also: bool
    run: Callable[[Site], Rewrite | None]


def rule(
    name: str | None = None,
    *,
    when: Callable[[Site], object] | None = None,
    also: bool = False,
    **uses: Patterns,
) -> Callable[[Function], Function]:
    """Mark a function as the rule for some uses, such as `call="chat.send"`.

    `name` is a rule of `pack.yaml`. The first rule that fits, and whose `when` is true, answers in
    place of `pack.yaml`. Those marked `also` then add to the answer, whoever gave it.
    """
    chosen = selector(uses)

    def mark(function: Function) -> Function:
        earlier = getattr(function, _MARK, ())
        setattr(function, _MARK, (_Rule(name, chosen, when, also, function), *earlier))
        return function

    return mark


def _collect(holder: object) -> Iterator[_Rule]:
    """The rules that a module defines, in order, and then those of what it lists in `RULES`."""
    yield from getattr(holder, _MARK, ())
    for value in getattr(holder, "__dict__", {}).values():
        if hasattr(value, _MARK) and value.__module__ == getattr(holder, "__name__", None):
            yield from getattr(value, _MARK)
    for listed in getattr(holder, "RULES", ()):
        yield from _collect(listed)


class Dispatcher:
    def __init__(self, module: object, by_table: Callable[[Site], Answer]) -> None:
        self.rules = list(_collect(module))
        self._by_table = by_table
        self._fitting: dict[Use, tuple[list[_Rule], list[_Rule]]] = {}

    @hookimpl
    def rewrite_call(self, site: Site) -> Answer:
        if site.use not in self._fitting:
            fitting = [found for found in self.rules if found.uses.fits(site.use)]
            self._fitting[site.use] = (
                [found for found in fitting if not found.also],
                [found for found in fitting if found.also],
            )
        first, further = self._fitting[site.use]
        if not any(_run(found, site) for found in first) or site._draft.renaming is not None:
            answer = self._by_table(site)
            if answer is None and site._is_quiet:
                answer = Rewrite()
            if not isinstance(answer, Rewrite):
                return answer
            site._draft.take(answer)
        for found in further:
            _run(found, site)
        return Rewrite()


def _run(found: _Rule, site: Site) -> bool:
    """Whether the rule answered. One that declines leaves nothing behind."""
    if found.when and not found.when(site):
        return False
    before = site._draft.copy()
    site.rule = (site.rule or found.name) if found.also else found.name
    try:
        answer = found.run(site)
    except Declined:
        site._draft = before
        return False
    if answer is not None:
        site._draft.take(answer)
    return True
