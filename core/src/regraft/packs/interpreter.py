"""Answers the four hooks from `pack.yaml`, for whatever a pack's own code leaves open."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from regraft import api
from regraft.api import (
    Dependency,
    DependencyChange,
    Kind,
    Outcome,
    Reference,
    Refusal,
    Rewrite,
    Shapes,
    Site,
    Symbol,
    Use,
    edit,
    hookimpl,
    keywords_of,
)
from regraft.manifests.policy import default_change
from regraft.packs import actions, renames
from regraft.packs.rules import RuleAction, Rules
from regraft.toolkit.indirect import direct_use
from regraft.toolkit.results.fields import rewrite_field

if TYPE_CHECKING:
    from regraft.packs.schema import PackSpec

# A method with one of these is followed to its calls when it is taken as a value.
_FOLLOWED = frozenset(("returns", "keywords", "by_keyword"))
_LOADERS = ("import_module", "__import__", "find_spec")


class Interpreter:
    def __init__(self, spec: PackSpec) -> None:
        self.rules = Rules(spec)
        self.shapes = Shapes(spec)
        self.called: frozenset[str] = frozenset()  # What the pack's Python rules take calls of.

    @hookimpl(trylast=True)
    def match(self, ref: Reference) -> Symbol | None:
        rules = self.rules
        name = rules.canonical(ref.name)
        if not (name in rules.listed if ref.how == "star" else rules.is_old(name)):
            return None
        entry = rules.symbols.get(name)
        return Symbol(name, plain=bool(entry and {"read", "write"} & entry.action.keys()))

    @hookimpl(trylast=True)
    def bind(self, use: Use) -> Kind | None:
        name = self._symbol_kind(use) if use.symbol else self._member_kind(use)
        return Kind(name) if name else None

    def _symbol_kind(self, use: Use) -> str | None:
        assert use.symbol is not None
        entry = self.rules.symbol(use.symbol)
        action = entry.action if entry else {}
        if use.op == "read":
            return action.get("gives")
        made = self.rules.classes.get(use.symbol)
        if use.op == "call":
            return action.get("returns", made)
        return made if use.op in ("annotate", "subclass", "catch") else None

    def _member_kind(self, use: Use) -> str | None:
        assert use.kind is not None
        if method := self._method(use.kind):
            return method.action.get("returns") if use.op == "call" and not use.member else None
        if not self.rules.member(use.kind, use.member or "") and (
            made := self.shapes.produced(use)
        ):
            return made
        kinds = [self.rules.kind(name) for name in self.rules.kinds_like(use.kind)]
        if use.op in ("index", "iterate"):
            item = next((kind["item"] for kind in kinds if "item" in kind), None)
            return use.kind if use.member == ":" else item
        if (use.op, use.member) == ("escape", "operator"):
            return next((kind["arithmetic"] for kind in kinds if "arithmetic" in kind), None)
        if use.op not in ("read", "call") or use.member is None:
            return None
        entry, name = self.rules.member(use.kind, use.member), f"{use.kind}.{use.member}"
        action = entry.action if entry else {}
        has_rule = name in self.called and "read" not in action
        if use.op == "read" and (has_rule or not _FOLLOWED.isdisjoint(action)):
            return action.get("gives", f"{name}()")
        if entry:
            return action.get("returns") if use.op == "call" else action.get("gives")
        return next((kind["others"] for kind in kinds if "others" in kind), None)

    def _method(self, kind: str) -> RuleAction | None:
        """The member behind a method that is held as a value, whose kind is `KIND.MEMBER()`."""
        if (direct := direct_use(Use("call", kind=kind))) is None:
            return None
        plain = RuleAction(None, {}) if f"{direct.kind}.{direct.member}" in self.called else None
        return self.rules.member(direct.kind or "", direct.member or "") or plain

    @hookimpl(trylast=True)
    def rewrite_call(self, site: Site) -> Rewrite | Refusal | None:
        return self._symbol(site, site.symbol) if site.symbol else self._value(site)

    def _is_a_changed_call(self, site: Site, symbol: str) -> bool:
        """A class with an old member has a site for every use, and not only for those calls."""
        if not self.rules.is_old(symbol):
            return True
        given = self.rules.calls[symbol].action.get("given")
        is_given = given is None or not keywords_of(site.node).keys().isdisjoint(given)
        return site.op == "call" and is_given and not self.rules.lists(symbol)

    def _symbol(self, site: Site, symbol: str) -> Rewrite | Refusal | None:
        rules = self.rules
        if refused := rules.refusal(symbol):
            action = refused.action
            return Refusal(action["refuse"], advice=action.get("advice"), rule=refused.rule)
        if symbol in rules.calls and self._is_a_changed_call(site, symbol):
            rule, action = rules.calls[symbol]
            if site.op == "read" and "warn" not in action:
                message = (
                    f"It is given `{'` or `'.join(action.get('given', ()))}` by way of other code."
                )
                return Refusal("arguments_not_static", message, rule=rule)
            return actions.apply(site, rules.calls[symbol], rules, list)
        if symbol in rules.errors and site.op not in ("call", "string"):
            site.rule = rules.errors[symbol]
            site.project.decide(api.Errors).rewrite(site)
            return Rewrite()
        if symbol in rules.errors and symbol not in rules.symbols:
            return None  # The new class may well take other arguments.
        if site.op in ("escape", "catch"):
            return Rewrite()  # The place where the name is spelt answers for it.
        entry = rules.symbol(symbol) or RuleAction(rules.rule_for(symbol), {})
        if site.op == "import" and rules.shared and symbol in rules.covered:
            return Rewrite(edit.drop_import(site.node), rule=entry.rule)
        if site.op == "import" and rules.new_name(symbol) is None:
            if rules.keeps(symbol):
                return Rewrite()
            known = symbol in rules.symbols or any(n.startswith(f"{symbol}.") for n in rules.listed)
            known = known or symbol in rules.gone
            return Rewrite(edit.drop_import(site.node), rule=entry.rule) if known else None
        is_loaded = site.op != "string" or (site.member in _LOADERS and rules.keeps(symbol))
        if rules.shared and not rules.lists(symbol) and is_loaded:
            return Rewrite()  # It only has old names below it, and is itself still there.
        if site.op == "subclass" and (name := self._overridden(site)):
            return Refusal("old_member_overridden", f"the class overrides {name}", rule=entry.rule)
        return actions.apply(site, entry, rules, lambda: renames.rename_symbol(site, rules))

    def _overridden(self, site: Site) -> str | None:
        """A method of the subclass that the new library will no longer call by that name."""
        for node in site.parent.body if isinstance(site.parent, ast.ClassDef) else ():
            if isinstance(node, ast.FunctionDef) and site.makes and node.name != "__init__":
                entry = self.rules.member(site.makes, node.name)
                if entry and {"to", "call", "read", "refuse"} & entry.action.keys():
                    return node.name
        return None

    def _value(self, site: Site) -> Rewrite | Refusal | None:
        assert site.kind is not None
        if site.op in ("subclass", "declare"):
            return renames.rename_override(site, self.rules.member(site.kind, site.member or ""))
        if method := self._method(site.kind):
            return actions.call_held_method(site, method)
        named = site.op in ("read", "write", "call", "probe", "string") and site.member
        entry = self.rules.member(site.kind, site.member) if named and site.member else None
        if entry is not None:
            site.join(*renames.overrides_behind(site, entry))
            return actions.apply(
                site, entry, self.rules, lambda: renames.rename_member(site, entry)
            )
        if self.shapes.is_result(site.kind) and self.shapes.were_dicts:
            site.project.decide(api.Results).rewrite(site)
            return Rewrite()
        if self.shapes.is_result(site.kind) and rewrite_field(site):
            return Rewrite()
        kinds = [self.rules.kind(name) for name in self.rules.kinds_like(site.kind)]
        itemised = site.op in ("index", "iterate") and any("item" in kind for kind in kinds)
        return Rewrite() if itemised or any(kind.get("open") for kind in kinds) else None

    @hookimpl(trylast=True)
    def manifest(self, dependency: Dependency, outcome: Outcome) -> DependencyChange | None:
        return default_change(dependency, outcome)
