"""Hold the names in `pack.yaml` against the real libraries."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from sys import stdlib_module_names

from regraft.packs.schema import PackSpec
from regraft.settings import hint
from regraft_packtools.actions import Entry, actions_of, within
from regraft_packtools.validator.library import Library
from regraft_packtools.validator.rules import PLACEHOLDER, Complaints


class Names:
    """An old name must be in some tested old release, and a new name in every new one given."""

    def __init__(self, spec: PackSpec, old: Sequence[Library], new: Sequence[Library]) -> None:
        self._spec, self._old, self._new = spec, old, new
        rules = spec["rules"]
        self._entries = [entry for rule in rules for entry in actions_of(rule)]
        self._covers = [name for rule in rules for name in rule.get("covers", [])]
        self._renames = {k: v for rule in rules for k, v in rule.get("modules", {}).items()}
        self._renames |= {
            entry.name: entry.action["to"]
            for entry in self._entries
            if entry.kind is None and "to" in entry.action
        }

    def check(self) -> Complaints:
        for index, module in enumerate(self._spec["old"]["modules"]):
            yield from ((("old", "modules", index), m) for m in self._missing_old([module]))
        for name, kind in self._spec.get("kinds", {}).items():
            for index, old in enumerate(kind.get("classes", [])):
                yield from (
                    (("kinds", name, "classes", index), m) for m in self._missing_old([old])
                )
        for index, rule in enumerate(self._spec["rules"]):
            for old, new in rule.get("modules", {}).items():
                for message in (*self._missing_old([old]), *self._missing_new([new])):
                    yield ("rules", index, "modules", old), message
            for position, name in enumerate(rule.get("covers", [])):
                for message in self._missing_old([name.removesuffix("*").removesuffix(".")]):
                    yield ("rules", index, "covers", position), message
            for entry in actions_of(rule):
                for message in self._check_entry(entry):
                    yield ("rules", index, *entry.keys), message

    def uncovered(self) -> list[str]:
        """Public old names that no rule rewrites or refuses, and no rename carries over."""
        library = self._old[-1]
        names = [n for module in self._spec["old"]["modules"] for n in library.public_names(module)]
        symbols = [entry.name for entry in self._entries if entry.kind is None]
        # A rule for one spelling of a name stands for the others: the rest are its aliases.
        homes = {getattr(library.find(name), "path", name) for name in symbols + self._covers}
        left = [
            name
            for name in names
            if getattr(library.find(name), "path", name) not in homes and not self._covered(name)
        ]
        for kind, spec in self._spec.get("kinds", {}).items():
            named = {entry.name for entry in self._entries if kind in self._heirs(entry.kind)}
            left += [
                f"{old}.{member}"
                for old in spec.get("classes", [])[:1]
                for member in library.members(old)
                if member not in named
                and not self._covered(f"{old}.{member}", bool(spec.get("open")))
            ]
        return sorted(set(left))

    def _covered(self, name: str, carried: bool = True) -> bool:
        if any(name == c or (c.endswith("*") and name.startswith(c[:-1])) for c in self._covers):
            return True
        if any(
            e.kind is None and "refuse" in e.action and within(name, e.name) for e in self._entries
        ):
            return True
        renamed = self._renamed(name) if carried else None
        return renamed is not None and self._new[-1].has(renamed)

    def _check_entry(self, entry: Entry) -> Iterator[str]:
        action = entry.action
        classes = self._classes(entry.kind)
        olds = [f"{old}.{entry.name}" for old in classes] if entry.kind else [entry.name]
        yield from self._missing_old(olds)
        if "to" in action and entry.kind:
            owners = filter(None, map(self._renamed, classes))
            yield from self._missing_new([f"{owner}.{action['to']}" for owner in owners])
        elif "to" in action:
            yield from self._missing_new([action["to"]])
        for template in entry.templates.values():
            for dotted, _ in PLACEHOLDER.findall(template):
                known = {"", "self", "value", *action.get("signature", []), *stdlib_module_names}
                if dotted.partition(".")[0] not in known:
                    yield from self._missing_new([dotted])

    def _renamed(self, name: str) -> str | None:
        prefix = max((old for old in self._renames if within(name, old)), key=len, default=None)
        return None if prefix is None else self._renames[prefix] + name[len(prefix) :]

    def _heirs(self, kind: str | None) -> list[str]:
        """The kind, and those that are `like` it."""
        heirs = [kind] if kind else []
        for heir in heirs:
            kinds = self._spec.get("kinds", {})
            heirs += [k for k in kinds if heir in kinds[k].get("like", []) and k not in heirs]
        return heirs

    def _classes(self, kind: str | None) -> list[str]:
        kinds = self._spec.get("kinds", {})
        return [old for heir in self._heirs(kind) for old in kinds.get(heir, {}).get("classes", [])]

    def _missing_old(self, spellings: Sequence[str]) -> Iterator[str]:
        if spellings and not any(lib.has(name) for lib in self._old for name in spellings):
            releases = " or ".join(library.label for library in self._old)
            yield f"{spellings[0]} is not in {releases}{_suggestion(self._old[-1], spellings[0])}"

    def _missing_new(self, spellings: Sequence[str]) -> Iterator[str]:
        for library in self._new if spellings else ():
            if not any(library.has(name) for name in spellings):
                advice = _suggestion(library, spellings[0])
                yield f"{spellings[0]} is not in {library.label}{advice}"
                return


def _suggestion(library: Library, name: str) -> str:
    owner, _, last = name.rpartition(".")
    return hint(last, library.members(owner) if owner else ()) or ". Correct the name."
