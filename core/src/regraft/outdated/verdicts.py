"""Whether a use that works on one release fails on another, going by their source alone."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from typing import NamedTuple

from regraft.outdated.uses import MADE, Question
from regraft.releases.comparison import Comparison
from regraft.releases.entries import Entry, Signature, called, last_of, owner_of
from regraft.releases.release import Release
from regraft.releases.scopes import Module, texts_in

# Any other decorator may take arguments that the function does not.
_PLAIN_DECORATORS = ("staticmethod", "classmethod", "overload", "abstractmethod", "contextmanager")


class Verdict(NamedTuple):
    symbol: str
    problem: str
    confirmed: bool
    rewritable: bool = False


class Judge:
    """With no `old` release, the question is whether the use works on the new one at all.

    `packages` are the outermost ones in the new wheel.
    """

    def __init__(self, old: Release | None, new: Release, packages: Sequence[str]) -> None:
        self._old = old
        self._new = new
        self._packages = packages
        self._comparison = Comparison(old or new, new)

    def verdict(self, question: Question) -> Verdict | None:
        parts, name, last = question.name.split("."), "", None
        for length, part in enumerate(parts, 1):
            if last and (last.kind != "class" if part == MADE else _is_leaf(last, self._new)):
                return None
            if part == MADE:
                continue
            name = f"{name}.{part}".lstrip(".")
            was = self._old.find(name) if self._old else None
            last = self._comparison.history.working(name)
            if self._old and was is None:
                return None
            if last is None or (last.kind == "unknown" and not self._new.has_module(name)):
                return self._lost(name, was, last) if length > question.settled else None
        return self._refused(name, question, last) if last and parts[-1] != MADE else None

    def _lost(self, name: str, was: Entry | None, now: Entry | None) -> Verdict | None:
        was_there = was is not None and (was.kind != "unknown" or was.home != name)
        if now and not (now.home == name and _refuses(self._new.module(owner_of(name)), name)):
            # The source cannot tell, which is news only if the old one could.
            return Verdict(name, "may be gone", False) if was_there and now.home == name else None
        if (elsewhere := self._given_otherwise(name)) is not None:
            return None if elsewhere else Verdict(name, "may be gone", False)
        # A package that left the wheel altogether may well come with another distribution.
        is_shipped = any(name.startswith(f"{package}.") for package in self._packages)
        if not (is_shipped and (was_there or self._old is None)):
            return Verdict(name, "may be gone", False)
        return Verdict(name, "is gone", True, self._can_rewrite(name))

    def _given_otherwise(self, name: str) -> bool | None:
        """Whether a lazy module or a metaclass gives the name. False if one may."""
        owner, last = owner_of(name), last_of(name)
        if module := self._new.module(owner):
            return last in (*(module.exports or ()), *module.for_checkers) or None
        classes = (owner, *self._new.bases(owner)) if self._owner_is_class(name) else ()
        for found in filter(None, map(self._new.trace, classes)):
            for keyword in getattr(found.node, "keywords", ()):
                meta = found.module and found.module.spell(called(keyword.value))
                if keyword.arg == "metaclass" and (member := self._new.find(f"{meta}.{last}")):
                    return member.kind != "unknown"
        return None

    def _refused(self, name: str, question: Question, now: Entry) -> Verdict | None:
        was = self._old.find(name) if self._old else None
        if question.positional is None or now.parameters is None:
            return None
        if self._old and (not was or was.parameters is None or _fault(was.parameters, question)):
            return None
        is_unbound = self._owner_is_class(name) and MADE not in question.name
        if (self._old is None and is_unbound) or not (fault := _fault(now.parameters, question)):
            return None
        names = [name, f"{name}.__init__"] if now.kind == "class" else [name]
        nodes = [found and found.node for found in map(self._new.trace, names)]
        marks = (mark for node in nodes for mark in getattr(node, "decorator_list", ()))
        is_plain = all(nodes) and all(last_of(called(m)) in _PLAIN_DECORATORS for m in marks)
        return Verdict(name, fault, is_plain, is_plain and self._can_rewrite(name))

    def _can_rewrite(self, name: str) -> bool:
        if self._old is None:
            return False
        if self._owner_is_class(name):
            change = self._comparison.member(owner_of(name), last_of(name))
        else:
            change = self._comparison.symbol(name)
        return change is not None and change.rewrites and "refuse" not in change.action

    def _owner_is_class(self, name: str) -> bool:
        owner = self._new.find(owner_of(name)) if "." in name else None
        return owner is not None and owner.kind == "class"


def _is_leaf(entry: Entry, release: Release) -> bool:
    """Whether the source says nothing of what is inside it."""
    return entry.kind not in ("module", "class") and not release.has_module(entry.home)


def _refuses(module: Module | None, name: str) -> bool:
    """Whether a module's `__getattr__` tests for a few other names, and raises for the rest."""
    hook = module.names.get("__getattr__") if module and not module.stars else None
    if not (module and isinstance(hook, ast.FunctionDef) and isinstance(hook.body[-1], ast.Raise)):
        return False
    steps = (step for step in hook.body[:-1] if not isinstance(step, ast.Expr | ast.Import))
    return last_of(name) not in texts_in(module.tree) and all(
        isinstance(step, ast.If)
        and not step.orelse
        and re.fullmatch(r"\w+ == '\w+'", ast.unparse(step.test))
        for step in steps
    )


def _fault(parameters: Signature, call: Question) -> str:
    """Why Python would refuse the call. Empty if it would not."""
    ways = {parameter.passed for parameter in parameters}
    in_order = [parameter.name for parameter in parameters if parameter.is_positional]
    by_name = {p.name for p in parameters if p.passed in ("either", "keyword")}
    if (call.positional or 0) > len(in_order) and "*" not in ways:
        return f"takes at most {len(in_order)} by position"
    for keyword in call.keywords:
        if keyword not in by_name and "**" not in (keyword, *ways):
            return f"does not take `{keyword}`"
    given = {*in_order[: call.positional], *call.keywords}
    missing = (p.name for p in parameters if p.is_required and p.name not in given)
    return next((f"needs `{name}`" for name in missing if "**" not in given), "")
