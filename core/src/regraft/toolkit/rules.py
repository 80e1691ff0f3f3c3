"""`@rule`, and the `rewrite_call` that sends each site to the rules that are for it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from regraft.api.answers import Declined, Refusal, Rewrite
from regraft.api.hooks import hookimpl
from regraft.toolkit import indirect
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

    @property
    def called(self) -> frozenset[str]:
        """What the rules name as called, such as `chat.send`."""
        return frozenset(name for r in self.rules for op, name in r.uses.names if op == "call")

    def _rules_for(self, use: Use) -> tuple[list[_Rule], list[_Rule]]:
        """Those that answer, and those that add to the answer."""
        if use not in self._fitting:
            fitting = [found for found in self.rules if found.uses.fits(use)]
            self._fitting[use] = (
                [found for found in fitting if not found.also],
                [found for found in fitting if found.also],
            )
        return self._fitting[use]

    @hookimpl
    def rewrite_call(self, site: Site) -> Answer:
        first, further = self._rules_for(site.use)
        if not any(_run(found, site) for found in first) or site._draft.renaming is not None:
            answer = self._by_table(site)
            if answer is None and site._is_quiet:
                answer = Rewrite()
            if not isinstance(answer, Rewrite):
                return answer
            site._draft.take(answer)
            if direct := indirect.direct_use(site.use):
                self._add_for_method(site, direct)
        for found in further:
            _run(found, site)
        return Rewrite()

    def _add_for_method(self, site: Site, direct: Use) -> None:
        """A method that was taken as a value needs what its call would, or else it is held."""
        first, further = (
            [found for found in rules if not found.uses.fits(site.use)]
            for rules in self._rules_for(direct)
        )

        def ask(call: Site) -> Rewrite:
            any(_run(found, call) for found in first)
            for found in further:
                _run(found, call)
            return Rewrite()

        unseen = indirect.only_direct(direct.member)
        if further and (site.op == "escape" or indirect.is_given_unseen(site)):
            raise unseen
        for read in site.producers if site.op == "call" and not site.member else ():
            answer = indirect.as_direct(site, read)._answer(ask)
            if not isinstance(answer, Rewrite) or not indirect.suits(site, read.node, answer):
                raise unseen
            site._draft.take(answer)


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
