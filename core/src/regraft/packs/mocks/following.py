"""Carries the renames of `pack.yaml` into the mock that a patch makes."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from regraft.api import (
    Edit,
    Fake,
    Hold,
    Patch,
    Project,
    Site,
    parent,
    remembered,
)
from regraft.toolkit.mocks.canned import CannedReplies
from regraft.toolkit.mocks.syntax import is_mock_member
from regraft.toolkit.mocks.writing import rename
from regraft.toolkit.shapes import item_of
from regraft.toolkit.tables import Method

if TYPE_CHECKING:
    from regraft.packs.rules import Rules
    from regraft.packs.schema import Action

NOT_A_RENAME = {"call", "read", "write", "refuse"}
# Where a mock hands out the items of a container, or itself in a `with`.
_ITEMS, _ENTER = ("__getitem__", "__next__"), ("__enter__", "__aenter__")


class Following:
    """A walk down one patch's mock, beside the kinds that the real objects would have."""

    def __init__(self, project: Project, rules: Rules, hold: str, build: str | None) -> None:
        self._project, self._rules, self._hold, self._build = project, rules, hold, build
        self._shapes = project.tables.shapes
        self._seen: set[tuple[ast.AST, str]] = set()
        self.edits: list[Edit] = []
        self.calls: list[Site] = []  # Those that the mock or its members can stand in for.
        self.done: set[ast.AST] = set()  # The old names that these edits replace.
        # By symbol or `KIND.MEMBER`: the fakes that fit only if the tables rewrite that use.
        self.relied_on: dict[str, list[Fake]] = {}

    def symbol(self, fake: Fake, symbol: str) -> None:
        rules, entry = self._rules, self._rules.symbol(symbol)
        action = entry.action if entry else {}
        self._callable(fake, symbol, action, action.get("returns", rules.classes.get(symbol)))
        is_class, new = symbol in rules.classes, rules.new_name(symbol)
        if is_class:
            self._value(fake, rules.classes[symbol])
        for name, member in fake.members.items() if not is_class else ():
            below = f"{symbol}.{name}"
            if is_mock_member(name) or not any(
                f"{n}.".startswith(f"{below}.") for n in rules.listed
            ):
                continue
            moved = (rules.new_name(below) or "").partition(f"{new}.")
            if moved[0] or not moved[2] or (moved[2] != name and self._is_merged(below)):
                raise Hold(self._hold, f"A mock stands in for `{name}`.", cause=member.spellings[0])
            self._rename(member, name, moved[2])
            self.symbol(member, below)

    def method(self, fake: Fake, kind: str, name: str) -> None:
        if entry := self._rules.member(kind, name):
            self._callable(fake, f"{kind}.{name}", entry.action, entry.action.get("returns"))
            self._value(fake, entry.action.get("gives"))

    def _is_merged(self, symbol: str) -> bool:
        return bool(namesakes(self._project, symbol, self._rules))

    def _value(self, fake: Fake, kind: str | None) -> None:
        places = {(node, kind or "") for node in fake.nodes or fake.values}
        if kind is None or places <= self._seen:
            return
        self._seen |= places
        kinds = map(self._rules.kind, self._rules.kinds_like(kind))
        item = item_of(kind) or next((found["item"] for found in kinds if "item" in found), None)
        for found in (*_elements(fake), *(fake.member(name).result for name in _ITEMS)):
            self._value(found, item)
        for name, member in fake.members.items():
            entry, field = self._rules.member(kind, name), self._shapes.field(kind, name)
            if name in _ENTER:
                self._value(member.result, kind)
            elif entry and NOT_A_RENAME.isdisjoint(entry.action):
                new = entry.action.get("to", name)
                if new != name and new in fake.members:
                    continue  # It has both spellings, which would become one.
                if self._rename(member, name, new):
                    self.relied_on.setdefault(f"{kind}.{name}", []).append(member)
                self.method(member, kind, name)
            elif field and not entry:
                self._rename(member, name, field.attribute)
                self._value(member, field.kind)

    def _callable(self, fake: Fake, name: str, action: Action, returns: str | None) -> None:
        self.calls += self._project.sites_for(call=name)
        if fake._sees_arguments:
            self.relied_on.setdefault(name, []).append(fake)
            self._expect(fake, name, Method.of(action))
        if not (self._shapes.were_dicts and self._shapes.is_result(returns)):
            self._value(fake.result, returns)
        elif self._project.sites_for(call=name):
            canned = CannedReplies(fake, returns, self._build or "$type(**$data)")
            if not canned.is_converted:
                raise Hold(self._hold, "A fake's reply cannot be made into the new result.")
            self.edits += canned.edits

    def _expect(self, fake: Fake, name: str, method: Method) -> None:
        calls = self._project.sites_for(call=name)
        passed = {key for call in calls for key in call.arguments(method.signature).named}
        if any(call.arguments().mappings for call in calls):
            passed |= method.keywords.keys()
        changed = {old: method.new_keyword(old) for old in passed if not method.takes(old)}
        cases = [case for old in passed for case in method.keywords.get(old, ())]
        is_plain = not (
            method.defaults or (method.others_into and changed.keys() - method.keywords)
        )
        first = method.signature.index(method.by_keyword) if method.by_keyword else None
        edits = fake.expect_arguments(
            changed,
            passed=passed,
            by_position=any(call.arguments().extra for call in calls),
            signature=method.signature,
            by_keyword=method.signature[first:] if first is not None else (),
        )
        if edits is None or not is_plain or any(case.keys() - {"to", "warn"} for case in cases):
            raise Hold(self._hold, f"A test checks arguments of `{last_part(name)}` that change.")
        self.edits += edits
        self.done.update(node for e in edits for node in (e.node, parent(e.node) or e.node))

    def _rename(self, member: Fake, old: str, new: str) -> bool:
        if new != old:
            self.edits += [rename(spelling, new) for spelling in member.spellings]
            self.done.update(member.spellings)
        return new != old


@remembered
def follow(project: Project, patch: Patch, rules: Rules, hold: str, build: str | None) -> Following:
    following = Following(project, rules, hold, build)
    site = patch.site
    owner, _, member = (site.symbol or "").rpartition(".")
    if kind := site.kind or rules.classes.get(owner):
        following.method(patch.fake, kind, member or site.member or "")
    else:
        following.symbol(patch.fake, site.symbol or "")
    return following


def _elements(fake: Fake) -> Iterator[Fake]:
    """Those of a list that a test gives in place of a container."""
    origins = (origin for value in fake.values for origin in fake.project.origins(value))
    for origin in origins:
        if isinstance(origin.node, (ast.List, ast.Tuple)):
            yield Fake(fake.project, origin.node.elts)


@remembered
def namesakes(project: Project, symbol: str, rules: Rules) -> list[Site]:
    """The calls and patches of other old names that get the same new name."""
    new = rules.new_name(symbol)
    others = [old for old in rules.listed if old != symbol and rules.new_name(old) == new]
    return project.sites_for(call=others, string=others)


def last_part(name: str) -> str:
    return name.rpartition(".")[2]
