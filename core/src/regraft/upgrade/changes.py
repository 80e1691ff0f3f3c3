"""Gathers the changes to all of a library's names, or to those that one project uses."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from itertools import filterfalse

from regraft.releases.comparison import Change, Comparison
from regraft.releases.entries import is_public, last_of, owner_of
from regraft.upgrade.usage import Usage


@dataclass
class Changes:
    symbols: dict[str, Change] = field(default_factory=dict)
    modules: dict[str, list[str]] = field(default_factory=dict)  # Those that are gone, with names.
    classes: dict[str, list[str]] = field(default_factory=dict)  # Each home, to all its names.
    members: dict[str, dict[str, Change]] = field(default_factory=dict)  # By the class's home.
    functions: list[str] = field(default_factory=list)
    objects: list[str] = field(default_factory=list)  # Values that are no number or text.

    def distinct_members(self) -> dict[str, Change]:
        """Each changed member once, however many classes inherit it."""
        found: dict[int, tuple[str, Change]] = {}
        for home, members in self.members.items():
            for member, change in members.items():
                found.setdefault(id(change), (f"{self.classes[home][0]}.{member}", change))
        return dict(found.values())


def all_changes(
    comparison: Comparison, within: Collection[str], progress: Callable[[str], None]
) -> Changes:
    """`within` names the modules to look at, with all that is below them. Empty for all."""
    old, changes = comparison.old, Changes()
    modules = [
        module
        for module in old.modules()
        if not within or any(f"{module}.".startswith(f"{wanted}.") for wanted in within)
    ]
    for number, module in enumerate(modules, 1):
        progress(f"Comparing module {number} of {len(modules)}")
        names = (f"{module}.{name}" for name in old.names(module))
        _add(changes, comparison, [module, *filter(old.offers, names)], None)
    return changes


def used_changes(comparison: Comparison, usage: Usage) -> Changes:
    """Only the names that are among a project's words, whether they are public or not."""
    old, changes = comparison.old, Changes()
    modules = [root for root in old.roots if last_of(root) in usage.near]
    for module in modules:
        scope = old.module(module)
        guesses = usage.near if scope is None or scope.is_open else ()
        spelt = sorted({*usage.words.intersection(old.names(module)), *guesses})
        names = [f"{module}.{word}" for word in spelt if not word.startswith("__")]
        below = (f"{module}.{word}" for word in sorted(usage.near) if not word.startswith("__"))
        modules += filter(old.has_module, below)
        _add(changes, comparison, [module, *filterfalse(old.has_module, names)], usage.words)
    # An object can come from the library without its class being spelt anywhere.
    _add_classes(changes, comparison, old.classes_with(usage.members), usage.words)
    return changes


def _add(
    changes: Changes, comparison: Comparison, names: Iterable[str], words: Collection[str] | None
) -> None:
    old, history, classes = comparison.old, comparison.history, []
    for name in names:
        if (entry := old.find(name)) is None:
            continue
        if old.has_module(name):
            if not history.working(history.carried(name)):
                changes.modules.setdefault(name, [])
            if entry.kind == "module":
                continue
        changes.modules.get(owner_of(name), []).append(name)
        if change := comparison.symbol(name):
            changes.symbols[name] = change
        classes += [name] * (entry.kind == "class")
        changes.objects += [name] * (entry.kind == "value" and entry.value is None)
        changes.functions += [name] * (entry.kind == "function")
    _add_classes(changes, comparison, classes, words)


def _add_classes(
    changes: Changes, comparison: Comparison, names: Iterable[str], words: Collection[str] | None
) -> None:
    old = comparison.old
    for name in names:
        entry = old.find(name)
        if entry is None or entry.kind != "class" or not old.belongs(entry.home):
            continue
        is_first = entry.home not in changes.classes
        spellings = changes.classes.setdefault(entry.home, [])
        spellings += [name] * (name not in spellings)
        is_wanted = is_public if words is None else words.__contains__
        if is_first and (members := comparison.members(name, is_wanted)):
            changes.members[entry.home] = members
