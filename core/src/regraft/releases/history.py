"""The releases that an upgrade passes, and the lookups that span them."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence

from regraft.releases import shims
from regraft.releases.entries import Entry, Function, called, is_public, last_of, owner_of, root_of
from regraft.releases.release import Definition, Release

_MAX_ADVICE = 400
_HELPER_DEPTH = 2


class History:
    """`new` holds all the distributions that are moved to. `between` go from old to new."""

    def __init__(self, old: Release, new: Release, between: Sequence[Release] = ()) -> None:
        self.old = old
        self.new = new
        self.between = list(between)
        fresh = [root for root in new.roots if root not in old.roots]
        lost = [root for root in old.roots if root not in new.roots]
        # A top module that the new release lacks is taken to have a new name, if one has come.
        self.renamed_roots = {lost[0]: fresh[0]} if fresh and lost == old.roots else {}

    def carried(self, name: str) -> str:
        """An old name as it is spelt under the new top module."""
        for old, new in self.renamed_roots.items():
            if f"{name}.".startswith(f"{old}."):
                return new + name[len(old) :]
        return name

    def spellings(self, name: str) -> list[tuple[Release, str]]:
        """Each release with its spelling of an old name, from the old to the new."""
        earlier = [(release, name) for release in (self.old, *self.between)]
        return [*earlier, (self.new, self.carried(name))]

    def definitions(self, name: str) -> list[tuple[Release, Definition]]:
        traced = ((release, release.trace(spelt)) for release, spelt in self.spellings(name))
        return [(release, found) for release, found in traced if found and found.node]

    def working(self, name: str) -> Entry | None:
        """What a name is in the new release, unless it is gone or is kept only to raise."""
        found = self.new.find(name)
        if found is None and not self.new.has_module(root_of(name)) and not self.new.is_complete:
            return None if self.old.belongs(name) else Entry("unknown", name)
        if found and found.kind == "unknown" and self._lost_module(name):
            return None  # A package's `__getattr__` does not make a module importable.
        definition = self.new.trace(name) if found and found.kind == "function" else None
        return None if definition and self._refuses(definition) else found

    def _refuses(self, function: Definition, depth: int = 0) -> bool:
        """Whether every call raises a deprecation error, if only through the library's helpers."""
        lines = getattr(function.node, "body", ()) if isinstance(function.node, Function) else ()
        if shims.only_raises(function.node) or (
            depth and any(isinstance(line, ast.Raise) for line in lines)
        ):
            return True
        module = function.module if depth < _HELPER_DEPTH else None
        calls = (
            called(line.value)
            for line in lines
            if isinstance(line, ast.Expr) and shims.is_warning(line)
        )
        helpers = (self.new.trace(module.spell(name)) for name in calls) if module else ()
        return any(self._refuses(helper, depth + 1) for helper in helpers if helper)

    def _lost_module(self, name: str) -> bool:
        modules = (name, owner_of(name))
        return any(self.old.has_module(m) and not self.new.has_module(m) for m in modules)

    def is_deprecated(self, name: str) -> bool:
        found, definition = self.new.find(name), self.new.trace(name)
        return bool(found and found.warning) or shims.is_deprecated(definition and definition.node)

    def public_name(self, name: str, near: str = "") -> str | None:
        """A name for the same thing in the new release that is offered, and does not warn.

        One in the module `near` comes first.
        """
        entry, definition = self.working(name), self.new.trace(name)
        if entry is None:
            return None
        known = dict.fromkeys([name, *(definition.trail if definition else ()), entry.home])
        higher = [f"{owner}.{last_of(other)}" for other in known for owner in _owners(other)]
        nearby = [f"{near}.{last_of(name)}"] * (bool(near) and entry.value is None)
        offered = [other for other in (*nearby, *known, *higher) if self.new.offers(other)]
        # Another library's name is as good as the old release's own import of it.
        for other in [*offered, *[name] * (is_public(name) and not self.new.belongs(name))]:
            found = self.working(other)
            if found and found.identity == entry.identity and not found.warning:
                return other
        return None

    def advice(self, name: str) -> str:
        """The library's own words on a name, as one line. The latest are the most apt."""
        return next(filter(None, map(_as_line, self.words(name))), "")

    def words(self, name: str) -> Iterator[str]:
        for release, spelt in reversed(self.spellings(name)):
            entry, definition = release.find(spelt), release.trace(spelt)
            yield shims.words(definition and definition.node)
            yield entry.warning if entry else release.refusal(spelt)
            module = release.module(owner_of(spelt))
            yield shims.words(module.branches.get(last_of(spelt)) if module else None)


def _owners(name: str) -> list[str]:
    """`a` and `a.b` for `a.b.c`."""
    parts = name.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts))]


def _as_line(text: str) -> str:
    text = re.sub(r":(?:py:)?\w+:`", "`", text).replace("``", "`")
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return line if len(line) <= _MAX_ADVICE else line[:_MAX_ADVICE].rpartition(" ")[0] + " ..."
