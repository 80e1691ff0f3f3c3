"""The rules of a `pack.yaml`, indexed by name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from regraft.packs.schema import Action, KindSpec, PackSpec


class RuleAction(NamedTuple):
    rule: str | None
    action: Action


def prefixes(name: str) -> Iterator[str]:
    """`a.b.c`, `a.b`, `a`."""
    while name:
        yield name
        name = name.rpartition(".")[0]


class Rules:
    def __init__(self, spec: PackSpec) -> None:
        self.kinds = spec.get("kinds", {})
        self.roots = set(spec["old"]["modules"]) if "old" in spec else set()
        # Where both APIs live in one module, only the names that the rules list are old.
        self.shared = "old" in spec and "versions" in spec["old"]
        self._mostly_stays = spec.get("named_only", False)
        self.new_roots = set(spec["new"].get("modules", ())) if "new" in spec else set()
        self.reexports = spec.get("reexports", {})
        self.classes = {
            c: kind for kind, found in self.kinds.items() for c in found.get("classes", ())
        }
        self.modules: dict[str, RuleAction] = {}
        self.symbols: dict[str, RuleAction] = {}
        self.members: dict[tuple[str, str], RuleAction] = {}
        self.calls: dict[str, RuleAction] = {}  # Functions that stay, and so are not old names.
        self.covered: dict[str, str] = {}
        self.errors: dict[str, str] = {}  # Old error classes, with the name of their rule.
        for rule in spec["rules"]:
            name = rule["name"]
            self.modules |= {old: _entry(name, new) for old, new in rule.get("modules", {}).items()}
            self.symbols |= {old: _entry(name, new) for old, new in rule.get("symbols", {}).items()}
            self.calls |= {old: _entry(name, new) for old, new in rule.get("calls", {}).items()}
            for kind, members in rule.get("members", {}).items():
                self.members |= {(kind, old): _entry(name, new) for old, new in members.items()}
            self.covered |= {old.removesuffix(".*"): name for old in rule.get("covers", ())}
            self.errors |= dict.fromkeys(rule["errors"]["old"] if "errors" in rule else (), name)
        self.listed = {*self.modules, *self.symbols, *self.classes, *self.covered, *self.errors}
        self.gone = {module for module, homes in self.reexports.items() if module not in homes}
        self.listed.update(self.gone)
        self._provided_by = spec.get("provided_by", {})
        self._above = {
            prefix for name in (*self.listed, *self.reexports) for prefix in prefixes(name)
        }
        # A traced class is named everywhere, and following it would read the whole project.
        self._above -= {cls for kind in self.kinds.values() for cls in kind.get("traced", ())}
        self._owners = {p for name in self.listed for p in prefixes(name.rpartition(".")[0])}

    def is_old(self, name: str) -> bool:
        in_library = not self.roots.isdisjoint(prefixes(name))
        if in_library and (not self.shared or name in self._above or name in self.roots):
            return True
        return self.lists(name)

    @cached_property
    def telling_classes(self) -> frozenset[str]:
        """The last names of the classes that have a distinctive member."""
        kinds = {kind for (kind, _), entry in self.members.items() if "distinctive" in entry.action}
        return frozenset(c.rpartition(".")[2] for c, kind in self.classes.items() if kind in kinds)

    def is_namesake(self, name: str) -> bool:
        """Whether it is a third library's class of such a name, as those of a fork are."""
        is_ours = not {*self.roots, *self.new_roots}.isdisjoint(prefixes(name))
        return not is_ours and name.rpartition(".")[2] in self.telling_classes

    def lists(self, name: str) -> bool:
        """Whether a table has the name, or something that it is inside."""
        return not self.listed.isdisjoint(prefixes(name))

    def keeps(self, module: str) -> bool:
        """Whether the new release has a module too, although rules are about names in it."""
        is_unlisted = self._mostly_stays and not self.lists(module)
        return self.shared and (module in self.roots or is_unlisted)

    def only_renames(self, name: str) -> bool:
        """Whether a symbol gets a new name, and nothing changes about it or below it."""
        entry = self.symbols.get(name)
        plain = (
            entry is not None
            and entry.action.keys() - {"needs"} == {"to"}
            and name not in self.classes
        )
        return plain and name not in self._owners

    def canonical(self, name: str) -> str:
        """The spelling that the rules use for a name that is reached through a re-export."""
        module = next((p for p in prefixes(name) if p in self.reexports), name)
        rest = name[len(module) :]
        first = ".".join(rest.split(".")[:2])
        homes = self.reexports[module] if rest and module + first not in self.listed else ()
        return next((home + rest for home in homes if home + first in self.listed), name)

    def rule_for(self, symbol: str) -> str | None:
        for prefix in prefixes(symbol):
            if (
                entry := self.symbols.get(prefix)
                or self.modules.get(prefix)
                or self.calls.get(prefix)
            ):
                return entry.rule
            if name := self.covered.get(prefix) or self.errors.get(prefix):
                return name
        return None

    def new_name(self, name: str) -> str | None:
        """The name under the most specific rule. None where no rule gives it a new one."""
        for prefix in prefixes(name):
            if prefix in self.gone:
                return None
            entry = self.symbols.get(prefix)
            if entry is not None and {"refuse", "call", "read"} & entry.action.keys():
                if "to" not in entry.action:
                    return None
            elif entry is None or "to" not in entry.action:
                entry = self.modules.get(prefix)
            if entry is not None:
                return entry.action["to"] + name[len(prefix) :]
        return name if any(prefix in self.symbols for prefix in prefixes(name)) else None

    def needs(self, name: str) -> list[str]:
        """What must be declared for the new name of a symbol to be importable."""
        new = prefixes(self.new_name(name) or "")
        return [self._provided_by[module] for module in new if module in self._provided_by][:1]

    def refusal(self, name: str) -> RuleAction | None:
        for prefix in prefixes(name):
            if entry := self.symbols.get(prefix) or self.modules.get(prefix):
                return entry if "refuse" in entry.action else None
        return None

    def symbol(self, name: str) -> RuleAction | None:
        """A symbol's own action; for `Class.member`, that of the class's kind."""
        owner, _, last = name.rpartition(".")
        inherited = self.member(self.classes[owner], last) if owner in self.classes else None
        return self.symbols.get(name) or inherited

    def kinds_like(self, kind: str) -> list[str]:
        found = [kind]
        for name in found:
            found += [other for other in self.kind(name).get("like", ()) if other not in found]
        return found

    def kind(self, name: str) -> KindSpec:
        return self.kinds.get(name, {})

    def member(self, kind: str, name: str) -> RuleAction | None:
        entries = (self.members.get((known, name)) for known in self.kinds_like(kind))
        return next(filter(None, entries), None)


def _entry(rule: str, action: str | Action) -> RuleAction:
    return RuleAction(rule, {"to": action} if isinstance(action, str) else action)
