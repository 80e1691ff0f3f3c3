"""What becomes of each old name in a new release, as an action of `pack.yaml`."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING, NamedTuple

from regraft.releases import parameters, shims
from regraft.releases.entries import COMPUTED, Entry, Signature, is_public, last_of, owner_of
from regraft.releases.history import History
from regraft.releases.leads import FROZEN_COPY, Lead, leads
from regraft.releases.members import member_leads
from regraft.releases.release import Release

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from regraft.packs.schema import Action

REMOVED = "name_removed"
DEPRECATED = "name_deprecated"
NEW_DEFAULT = "default_changed"
_WORDS = {"function": "method", "property": "property"}
_CALLABLE = ("function", "class")
_REWRITING = frozenset({"to", "call", "read", "by_keyword", "defaults"})


class Change(NamedTuple):
    rule: str  # The kind of evidence.
    shown_by: str  # The release that has the evidence.
    action: Action
    gone: bool = False  # The old name fails on the new release, however it is used.
    inherited: bool = False  # A member that came from another library's base class.

    @property
    def rewrites(self) -> bool:
        """Whether some use is rewritten, and not only held or warned of."""
        is_renamed = any(isinstance(new, str) for new in self.action.get("keywords", {}).values())
        return is_renamed or not _REWRITING.isdisjoint(self.action)


class Comparison:
    """Both questions answer None for a name that needs nothing, or of which nothing can be told."""

    def __init__(self, old: Release, new: Release, between: Sequence[Release] = ()) -> None:
        self.history = History(old, new, between)
        self.old = old
        self.new = new
        self._symbols: dict[str, Change | None] = {}
        self._inherited: dict[tuple[str, str, str], Change | None] = {}
        self._members: dict[tuple[str, str | None], Change | None] = {}

    def symbol(self, name: str) -> Change | None:
        """The change to a module, or to something in one."""
        if name not in self._symbols:
            self._symbols[name] = None  # Shims can lead in a circle.
            self._symbols[name] = self._symbol(name)
        return self._symbols[name]

    def member(self, cls: str, member: str) -> Change | None:
        old, successor = self.old.find(f"{cls}.{member}"), self.successor(cls)
        if old is None or old.kind == "unknown" or successor is None:
            return None
        new = self.history.working(f"{successor}.{member}")
        if new and not self.old.belongs(old.home):
            return None  # What another library's base class deprecates is for its own upgrade.
        key = old.home, new and new.home
        if key not in self._members:
            change = self._member(f"{cls}.{member}", old, successor, new)
            self._members[key] = change and change._replace(
                inherited=not self.old.belongs(old.home)
            )
        return self._members[key]

    def members(self, cls: str, is_wanted: Callable[[str], bool]) -> dict[str, Change]:
        """The changes to the members of a class. What many classes inherit is compared once."""
        successor, found = self.successor(cls), {}
        now = self.new.members(successor) if successor else {}
        for member, definer in self.old.members(cls).items() if successor else ():
            if is_wanted(member) and not definer.startswith("builtins.") and member[:2] != "__":
                # Without a definer, each class may still give it to its objects.
                key = member, definer, now.get(member) or cls
                if key not in self._inherited:
                    self._inherited[key] = self.member(cls, member)
                if change := self._inherited[key]:
                    found[member] = change
        return found

    def successor(self, name: str) -> str | None:
        """What a name is called in the new release. A deprecated subclass gives way to its base."""
        change = self.symbol(name)
        if change is None or not change.gone or "to" in change.action:
            return (change and change.action.get("to")) or self.history.carried(name)
        base = next(iter(self.old.bases(name)), "")
        is_named = base and last_of(base) in change.action.get("advice", "")
        return self.history.public_name(self.history.carried(base)) if is_named else None

    def _symbol(self, name: str) -> Change | None:
        history, old = self.history, self.old.find(name)
        kept = history.carried(name)
        new = history.working(kept)
        if old is None or (new and new.kind == "unknown"):
            return None
        if new and not history.is_deprecated(kept):
            return self._kept(name, old, kept, new)
        for lead in leads(history, name, old):
            if (action := self._follow(name, old, lead)) is not None:
                return Change(lead.evidence, lead.release.label, action, gone=new is None)
        if new is None and old.kind == "unknown" and not self.old.offers(name):
            return None
        return self._without_successor(name, old, kept, new)

    def _follow(self, name: str, old: Entry, lead: Lead) -> Action | None:
        history, kept = self.history, self.history.carried(name)
        if owner_of(lead.target) == "builtins":
            return None if lead.passing else {"read": last_of(lead.target)}
        target = history.public_name(history.carried(lead.target), owner_of(kept))
        if target is None and lead.passing and (further := self.symbol(lead.target)):
            target = further.action.get("to")
        new = history.working(target) if target else None
        if target is None or new is None or target == kept or not _can_stand_for(new, old):
            return None
        if self.old.belongs(target) and FROZEN_COPY.search(target) and not FROZEN_COPY.search(name):
            return None
        still = history.working(kept)
        if (
            still
            and not still.warning
            and (still.home == new.home or history.is_deprecated(target))
        ):
            return None  # It would be just as deprecated there.
        arguments = self._arguments(name, old, target, new, lead)
        if arguments is None or "refuse" in arguments:
            return None
        if getattr(self.new.find(owner_of(target) or target), "kind", "module") == "class":
            # No import can give a class's member.
            return None if arguments else {"read": f"${{{owner_of(target)}}}.{last_of(target)}"}
        return {"to": target, **arguments}

    def _member(self, name: str, old: Entry, successor: str, new: Entry | None) -> Change | None:
        history, kept = self.history, f"{successor}.{last_of(name)}"
        if new and (new.kind == "unknown" or not history.is_deprecated(kept)):
            if (old.kind == "function") == (new.kind == "function") or "unknown" in new.kind:
                return self._kept(name, old, kept, new) if old.kind == "function" else None
            if "property" not in (old.kind, new.kind):
                return None  # A class attribute may well hold something that can be called.
            action = _in_new_form(old, new, last_of(name))
            # A property is often made a method in order to give something else.
            if not action or (new.kind == "function" and not self._has_same_code(name, kept)):
                form = _WORDS.get(new.kind, "plain attribute")
                action = {
                    "refuse": REMOVED,
                    "advice": f"`{last_of(name)}` is now a {form}.",
                }
            return Change("properties", self.new.label, action)
        for lead in member_leads(history, name, old, successor):
            if action := self._follow_member(name, old, successor, lead):
                return Change(lead.evidence, lead.release.label, action, gone=new is None)
        return self._without_successor(name, old, kept, new)

    def _has_same_code(self, name: str, kept: str) -> bool:
        old, new = (
            getattr(found, "node", None) for found in (self.old.trace(name), self.new.trace(kept))
        )
        return old is not None and new is not None and shims.code_of(old) == shims.code_of(new)

    def _follow_member(self, name: str, old: Entry, cls: str, lead: Lead) -> Action:
        if "$" in lead.target:
            return _as_template(old, lead.target)
        target = f"{cls}.{lead.target}"
        new = self.history.working(target)
        if not new or new.kind == "unknown" or not is_public(lead.target):
            return {}
        is_no_better = self.history.working(
            f"{cls}.{last_of(name)}"
        ) and self.history.is_deprecated(target)
        if is_no_better or (new.value and old.value not in (None, new.value)):
            return {}
        if (old.kind == "function") != (new.kind == "function"):
            is_bare = not (lead.passing and lead.passing.added)
            return _in_new_form(old, new, lead.target) if is_bare else {}
        arguments = self._arguments(name, old, target, new, lead)
        return (
            {} if arguments is None or "refuse" in arguments else {"to": lead.target, **arguments}
        )

    def _kept(self, name: str, old: Entry, kept: str, new: Entry) -> Change | None:
        """The change to the parameters of something that stays."""
        if old.parameters is None or new.parameters is None:
            return None
        if old.kind == "class" and not old.parameters:
            return None  # It may only hold constants, and never be called.
        names = self._renamed(name, old.parameters, kept, new.parameters)
        action = parameters.adapted(old.parameters, new.parameters, names)
        rule = "parameters" if action else "defaults"
        changed = parameters.new_defaults(old.parameters, new.parameters, names)
        if changed and "refuse" not in action:
            action |= {"warn": NEW_DEFAULT, "advice": " ".join(changed)}
        return Change(rule, self.new.label, action) if action else None

    def _without_successor(self, name: str, old: Entry, kept: str, new: Entry | None) -> Change:
        advice: Action = {"advice": text} if (text := self.history.advice(name)) else {}
        if new is None:
            return Change("removed", self.new.label, {"refuse": REMOVED, **advice}, gone=True)
        change = self._kept(name, old, kept, new)
        if change and change.rule == "parameters":
            return change
        return Change("deprecated", self.new.label, {"warn": DEPRECATED, **advice})

    def _arguments(
        self, name: str, old: Entry, target: str, new: Entry, lead: Lead
    ) -> Action | None:
        """None if a call of the old cannot be written as a call of the new."""
        if old.parameters is None or new.parameters is None:
            return None if lead.passing and not _is_plain(lead.passing.names, lead) else {}
        if lead.passing is None or lead.shim is None:
            names = self._renamed(name, old.parameters, target, new.parameters)
            action = parameters.adapted(old.parameters, new.parameters, names)
            is_copy = lead.evidence in ("aliases", "siblings")
            if changed := parameters.new_defaults(old.parameters, new.parameters, names):
                return (
                    action | {"warn": NEW_DEFAULT, "advice": " ".join(changed)} if is_copy else None
                )
            return action
        own, called = lead.shim, self._called(name, lead) or new.parameters
        later = self._renamed(self._spelt(name, lead), called, target, new.parameters)
        passed = {p: to and later.get(to, to) for p, to in lead.passing.names.items()}
        # The parameters that a `*args` hands on are the successor's own.
        rest = [p for p in called if p.name not in lead.passing.names.values()]
        given = old.parameters
        if any(p.is_star for p in given):
            given, passed = (*(p for p in given if not p.is_star), *rest), later | passed
        action = parameters.adapted(given, new.parameters, passed)
        defaults = {p.name: p.default for p in called}
        explicit = {p.name: p.default for p in own if p.default and passed.get(p.name)}
        wanted = {lead.passing.names[p]: text for p, text in explicit.items()} | lead.passing.added
        for keyword, text in wanted.items():
            if keyword and text != defaults.get(keyword):
                # A default is written under its old name, so the two must agree.
                is_same = passed.get(keyword, keyword) == keyword and keyword not in later
                is_same = is_same and (keyword in explicit or keyword not in passed.values())
                if text == COMPUTED or not is_same or not _takes(new.parameters, keyword):
                    return None
                action["defaults"] = {**action.get("defaults", {}), keyword: text}
                action["signature"] = action.get("signature") or _places(given)
        return parameters.tidy(action)

    def _spelt(self, name: str, lead: Lead) -> str:
        """The whole name of what a shim calls, where that is a member of the same class."""
        return lead.target if "." in lead.target else f"{owner_of(name)}.{lead.target}"

    def _called(self, name: str, lead: Lead) -> Signature | None:
        found = lead.release.find(self._spelt(name, lead))
        return found and found.parameters

    def _renamed(self, name: str, old: Signature, target: str, new: Signature) -> dict[str, str]:
        versions = []
        is_same = [p.name for p in old] == [p.name for p in new]
        for release in (self.old, *(() if is_same else self.history.between), self.new):
            found = release.trace(target if release is self.new else name)
            if found and isinstance(found.node, ast.ClassDef):
                found = release.trace(f"{found.home}.__init__")
            versions += [found] if found else []
        return parameters.renamed(old, new, versions)


def _can_stand_for(new: Entry, old: Entry) -> bool:
    if "unknown" in (new.kind, old.kind):
        return True
    if (old.kind, new.kind) == ("value", "class"):
        return False  # An alias of a type, such as `Stream = IO[bytes]`, is not that class.
    if new.kind in _CALLABLE or old.kind in _CALLABLE:
        return "module" not in (new.kind, old.kind) and not (new.value or old.value)
    return new.kind == old.kind and (new.value == old.value or None in (new.value, old.value))


def _is_plain(names: Mapping[str, str | None], lead: Lead) -> bool:
    """Whether a shim hands over just what it was given, so that no signature is needed."""
    has_defaults = any(parameter.default for parameter in lead.shim or ())
    added = lead.passing and lead.passing.added
    return all(old == new for old, new in names.items()) and not (added or has_defaults)


def _takes(signature: Signature, keyword: str) -> bool:
    return any(
        p.passed == "**" or (p.name == keyword and p.passed != "position") for p in signature
    )


def _places(signature: Signature | None) -> list[str]:
    return [parameter.name for parameter in signature or () if parameter.is_positional]


def _in_new_form(old: Entry, new: Entry, member: str) -> Action:
    """For a method that became an attribute, or the other way round. Empty if it takes more."""
    method = old if old.kind == "function" else new
    if method.parameters is None or any(p.is_required for p in method.parameters):
        return {}
    return _as_template(old, f"$self.{member}" + "()" * (method is new))


def _as_template(old: Entry, template: str) -> Action:
    if old.kind != "function":
        return {"read": template}
    return parameters.tidy({"signature": _places(old.parameters), "call": template})
