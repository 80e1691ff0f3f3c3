"""Gathers the changes to all of a library's names, or to those that one project uses."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from regraft.releases.comparison import Change, Comparison
from regraft.releases.entries import is_public, owner_of


@dataclass
class Changes:
    symbols: dict[str, Change] = field(default_factory=dict)
    modules: dict[str, list[str]] = field(default_factory=dict)  # Those that are gone, with names.
    classes: dict[str, list[str]] = field(default_factory=dict)  # Each home, to all its names.
    members: dict[str, dict[str, Change]] = field(default_factory=dict)  # By the class's home.
    functions: list[str] = field(default_factory=list)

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


def used_changes(comparison: Comparison, names: Iterable[str], words: Collection[str]) -> Changes:
    """For the dotted `names` that a project spells, and the members that are among its `words`."""
    old, changes = comparison.old, Changes()
    wanted: dict[str, None] = {}
    for name in sorted(names):
        if name.endswith(".*"):
            module = owner_of(name)
            wanted |= {f"{module}.{word}": None for word in old.names(module) if word in words}
        parts = name.removesuffix(".*").split(".")
        for length in range(1, len(parts) + 1):
            prefix = ".".join(parts[:length])
            wanted |= {prefix: None} if old.belongs(prefix) else {}
            found = old.find(prefix)
            if found is None or (found.kind != "module" and not old.has_module(prefix)):
                break
    _add(changes, comparison, wanted, words)
    # An object can come from the library without its class being spelt anywhere.
    _add_classes(changes, comparison, old.classes_with(words), words)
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
