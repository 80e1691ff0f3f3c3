"""Turns changes into the tables of a pack."""

from __future__ import annotations

import ast
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from packaging.version import Version

from regraft.manifests.declaration import normalise
from regraft.releases import parameters
from regraft.releases.comparison import DEPRECATED, NEW_DEFAULT, REMOVED, Change
from regraft.releases.entries import Function, last_of, owner_of, root_of
from regraft.upgrade.changes import Changes
from regraft.upgrade.session import Releases

if TYPE_CHECKING:
    from regraft.packs.schema import Action

Table = dict[str, Any]
UNSURE = "receiver_not_known"
MAY_BE_GONE = "member_may_be_gone"

# Each kind of evidence, with the rule's summary and its source.
RULES = {
    "modules": ("Modules have new names.", "What they offered is in the new module of {}."),
    "aliases": (
        "Other names for one object become the name that stays.",
        "In {}, both names give the same object.",
    ),
    "siblings": (
        "Names move to the distribution that took them over.",
        "It has the same definition at the same path, beside {}.",
    ),
    "forwarders": (
        "What only passed a call on becomes what it called.",
        "In {}, the old definition does nothing else, and leaves its arguments unchanged.",
    ),
    "named-successors": (
        "Deprecated names become the successors that the library gives.",
        "In {}, a helper is called with both names, and the arguments are passed on unchanged.",
    ),
    "moves": (
        "Definitions have a new place or a new name.",
        "In {} it is new there, and has the old code or description, or the library points to it.",
    ),
    "properties": (
        "Methods that became properties, and the other way round.",
        "The signatures of {}.",
    ),
    "parameters": ("Parameters were renamed, moved or removed.", "The signatures of {}."),
    "defaults": ("Parameters have other defaults.", "The signatures of {}."),
    "deprecated": ("Names that still work, and are deprecated.", "The warnings of {}."),
    "removed": ("Names that are gone, with no sure successor.", "{} does not have them."),
}
_HOLDS = {
    REMOVED: {
        "meaning": "The new release lacks this, and nothing shows a successor that does the same.",
        "advice": "Look it up in the library's release notes.",
    },
    parameters.REMOVED: {
        "meaning": "The new release does not take this argument.",
        "advice": "Look the function up in the library's release notes.",
    },
    parameters.REQUIRED: {"meaning": "The new release needs one more argument."},
    UNSURE: {
        "meaning": "The new release changes a member of this name, and this may be its object.",
        "advice": "Annotate the value's type and run again, or change the line by hand.",
    },
}
_WARNINGS = {
    DEPRECATED: {
        "meaning": "This still works, and the new release warns that it will go.",
        "advice": "Run the program with `-W error::DeprecationWarning` for the library's advice.",
    },
    MAY_BE_GONE: {
        "meaning": "The library changed a member of this name, which other objects have too.",
        "advice": "If this is the library's object, annotate its type and run again.",
    },
}
_COMMON = {
    name for kind in (str, bytes, list, dict, set, int, type(sys.stdin)) for name in dir(kind)
}


def draft_tables(releases: Releases, changes: Changes) -> Table:
    """All of a `pack.yaml` but its `api`, `id` and `title`."""
    return _Tables(releases, changes).document()


class _Tables:
    def __init__(self, releases: Releases, changes: Changes) -> None:
        self.releases = releases
        self.changes = changes
        self.comparison = releases.comparison
        self.history = releases.comparison.history
        self.rules: dict[str, Table] = {}
        self.shown_by: dict[str, dict[str, None]] = {}
        self.kinds: Table = {}
        self.warnings = dict(_WARNINGS)
        self.moved = dict(self.history.renamed_roots)  # Old modules, to new ones.
        self.gone: list[str] = []
        self.targets: set[str] = set()

    def document(self) -> Table:
        self._add_modules()
        for name, change in self.changes.symbols.items():
            self._add_symbol(name, change)
        self._add_members()
        rules = [
            {"name": name, "summary": summary, "source": source.format(self._labels(name))}
            | self.rules[name]
            for name, (summary, source) in RULES.items()
            if name in self.rules
        ]
        used = json.dumps(rules)
        optional = {
            "provided_by": self._providers(),
            "reexports": {module: [] for module in self.gone if module not in self.changes.symbols},
            "kinds": self.kinds,
            "holds": {code: text for code, text in _HOLDS.items() if f'"{code}"' in used},
            "warnings": {code: text for code, text in self.warnings.items() if f'"{code}"' in used},
        }
        return self._libraries() | {k: v for k, v in optional.items() if v} | {"rules": rules}

    def _libraries(self) -> Table:
        upgrade, old, new = self.releases.upgrade, self.comparison.old, self.comparison.new
        before: Table = {"distribution": upgrade.old.name, "modules": old.roots}
        if not self.history.renamed_roots:
            versions = f"<{upgrade.new.version}" if upgrade.is_same_library else ">=0"
            before["versions"] = versions
        release = {
            "version": upgrade.new.version,
            "python": self.releases.python,
            "requires": list(self.releases.requires),
        }
        return {
            "old": before | {"tested": [upgrade.old.version]},
            "new": {
                "distribution": upgrade.new.name,
                "modules": [root for root in new.roots if root not in self.releases.providers],
                "releases": [{key: value for key, value in release.items() if value}],
            },
            "coexist": bool(self.history.renamed_roots) and not upgrade.is_same_library,
        }

    def _labels(self, rule: str) -> str:
        return " or ".join(
            sorted(self.shown_by[rule], key=lambda label: Version(label.split()[-1]))
        )

    def _table(self, rule: str, shown_by: str, key: str) -> Table:
        self.shown_by.setdefault(rule, {})[shown_by] = None
        table: Table = self.rules.setdefault(rule, {}).setdefault(key, {})
        return table

    def _add_modules(self) -> None:
        """A module that is gone follows most of its names, so only the others need a line."""
        for module, names in sorted(self.changes.modules.items()):
            targets = [self.comparison.successor(name) or "" for name in names]
            kept = zip(names, targets, strict=True)
            homes = Counter(owner_of(to) for name, to in kept if last_of(to) == last_of(name))
            home, votes = (homes.most_common(1) or [("", 0)])[0]
            inherited = self._moved(module)
            if not names and inherited and self.history.working(inherited):
                continue
            if module in self.changes.symbols:
                self.gone.append(module)  # A function has the module's name, and so its line.
            elif 2 * votes <= len(names) or self._stays_beside(module, home):
                self.gone.append(module)
            elif home != inherited:
                self.moved[module] = home
        for module in self.changes.modules:
            self._hold_left_behind(module)
        for module, home in self.moved.items():
            self._table("modules", self.comparison.new.label, "modules")[module] = home
            self.targets.add(home)

    def _stays_beside(self, module: str, home: str) -> bool:
        """Whether the module that took the names is another one of the same package."""
        return root_of(home) == root_of(module) and self.comparison.old.has_module(home)

    def _hold_left_behind(self, module: str) -> None:
        """A module's new name must not be given to a private name that is not there."""
        scope = self.comparison.old.module(module) if self._moved(module) else None
        for last, bound in scope.names.items() if scope else ():
            name = f"{module}.{last}"
            is_private = last[0] == "_" != last[1:2] and isinstance(bound, (Function, ast.ClassDef))
            if is_private and not self.comparison.new.trace(self._moved(name) or ""):
                self._table("removed", self.comparison.new.label, "symbols")[name] = {
                    "refuse": REMOVED
                }

    def _moved(self, name: str) -> str | None:
        """What the modules' rule makes of a name."""
        module = name
        while module and module not in self.moved and module not in self.gone:
            module = owner_of(module)
        return self.moved[module] + name[len(module) :] if module in self.moved else None

    def _add_symbol(self, name: str, change: Change) -> None:
        action = self._worded(name, change.action)
        self.targets.update([action["to"]] if "to" in action else [])
        if action == {"to": self._moved(name)}:
            return
        stays = change.rule in ("parameters", "defaults")
        key = "calls" if stays and not self.history.renamed_roots else "symbols"
        is_short = action.keys() == {"to"}
        self._table(change.rule, change.shown_by, key)[name] = action["to"] if is_short else action

    def _add_members(self) -> None:
        """The classes that share a change, mostly by inheriting it, make up one kind."""
        sharing: dict[tuple[str, str], tuple[Change, list[str]]] = {}
        for home, members in self.changes.members.items():
            for member, change in members.items():
                key = member, json.dumps(change.action)
                sharing.setdefault(key, (change, []))[1].append(home)
        names: dict[tuple[str, ...], str] = {}
        for (member, _), (change, homes) in sorted(sharing.items(), key=lambda i: len(i[1][1])):
            if (classes := tuple(homes)) not in names:
                names[classes] = self._add_kind(homes)
            action = self._worded(f"{names[classes]}.{member}", change.action)
            if (change.gone and not change.inherited) or change.rule == "properties":
                is_common = member in _COMMON or self._is_kept_elsewhere(member, change)
                action["unsure"] = {"warn": MAY_BE_GONE} if is_common else {"refuse": UNSURE}
            table = self._table(change.rule, change.shown_by, "members")
            table.setdefault(names[classes], {})[member] = action

    def _is_kept_elsewhere(self, member: str, change: Change) -> bool:
        """Whether a class of the new release has the member, so that a doubt proves little."""
        classes = self.comparison.new.classes_with([member]) if change.gone else []
        return any(self.history.working(f"{cls}.{member}") for cls in classes)

    def _add_kind(self, homes: list[str]) -> str:
        old = self.comparison.old
        base = last_of(min(homes, key=lambda home: (len(old.bases(home)), home)))
        name = base if len(homes) == 1 else f"{base}_and_others"
        taken = sum(re.fullmatch(rf"{name}(_\d+)?", other) is not None for other in self.kinds)
        name += f"_{taken + 1}" if taken else ""
        spellings = (spelt for home in homes for spelt in (*self.changes.classes[home], home))
        self.kinds[name] = {"traced": list(dict.fromkeys(spellings))}
        return name

    def _worded(self, name: str, action: Action) -> Action:
        """A warning has one meaning, so each function with new defaults gets a code."""
        action = action.copy()
        if action.get("warn") == NEW_DEFAULT:
            meaning = {"meaning": f"In `{last_of(name)}`, {action.pop('advice')}"}
            codes = (f"new_default_in_{last_of(name).lower()}{n or ''}" for n in range(999))
            action["warn"] = next(c for c in codes if self.warnings.get(c, meaning) == meaning)
            self.warnings[action["warn"]] = meaning
        return action

    def _providers(self) -> Table:
        siblings = {normalise(pin.name) for pin in self.releases.upgrade.siblings}
        return {
            root: pin.name + (f">={pin.version}" if pin.name in siblings else "")
            for root, pin in sorted(self.releases.providers.items())
            if _is_under(root, self.targets)
        }


def _is_under(root: str, names: Iterable[str]) -> bool:
    return any(root_of(name) == root or name.startswith(f"{root}.") for name in names)
