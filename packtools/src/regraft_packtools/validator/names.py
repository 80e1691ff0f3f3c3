"""Hold the names in `pack.yaml` against the real libraries."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from sys import stdlib_module_names

from packaging.requirements import Requirement
from packaging.version import Version

from regraft.packs.rules import Rules, prefixes
from regraft.packs.schema import Action, PackSpec
from regraft.settings import hint
from regraft_packtools.actions import NamedAction, actions_of
from regraft_packtools.validator.library import Library
from regraft_packtools.validator.rules import PLACEHOLDER, Complaints


class Names:
    """An old name must be in some tested old release, and a new name in every new one given."""

    def __init__(self, spec: PackSpec, old: Sequence[Library], new: Sequence[Library]) -> None:
        self._spec, self._old, self._new = spec, old, new
        self._rules = Rules(spec)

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
                for message in (*self._missing_old([old]), *self._missing_new([new], {})):
                    yield ("rules", index, "modules", old), message
            for position, name in enumerate(rule.get("covers", [])):
                for message in self._missing_old([name.removesuffix("*").removesuffix(".")]):
                    yield ("rules", index, "covers", position), message
            for entry in actions_of(rule):
                for message in self._check_entry(entry):
                    yield ("rules", index, *entry.keys), message

    def uncovered(self) -> list[str]:
        """Public old names that no rule rewrites or refuses, and no rename carries over."""
        library, rules = self._old[-1], self._rules
        modules = self._spec["old"]["modules"]
        # A rule for one spelling stands for its aliases; one for a method, for its class.
        listed = {part for name in (*rules.symbols, *rules.covered) for part in prefixes(name)}
        homes = {getattr(library.find(name), "path", name) for name in listed}
        left = [
            name
            for module in modules
            for name in library.public_names(module)
            if getattr(library.find(name), "path", name) not in homes and not self._covered(name)
        ]
        for kind, spec in rules.kinds.items():
            is_open = any(rules.kind(name).get("open") for name in rules.kinds_like(kind))
            left += [
                f"{old}.{member}"
                for old in spec.get("classes", [])[:1]
                for member in library.members(old)
                if not rules.member(kind, member)
                and f"{old}.{member}" not in listed
                and not self._covered(f"{old}.{member}", carried=is_open)
            ]
        return sorted(set(left))

    def _covered(self, name: str, *, carried: bool = True) -> bool:
        name = self._rules.canonical(name)
        if self._rules.refusal(name) or not self._rules.covered.keys().isdisjoint(prefixes(name)):
            return True
        renamed = self._rules.new_name(name) if carried else None
        return renamed is not None and self._new[-1].has(renamed)

    def _check_entry(self, entry: NamedAction) -> Iterator[str]:
        action, root = entry.action, entry.name.partition(".")[0]
        if entry.name in self._rules.calls and root in self._companions():
            return  # It is another distribution's, which is not read.
        classes = self._classes(entry.kind)
        olds = [f"{old}.{entry.name}" for old in classes] if entry.kind else [entry.name]
        yield from self._missing_old(olds)
        if "to" in action and entry.kind:
            owners = filter(None, map(self._rules.new_name, classes))
            yield from self._missing_new([f"{owner}.{action['to']}" for owner in owners], action)
        elif "to" in action:
            yield from self._missing_new([action["to"]], action)
        elif (
            not entry.kind
            and "hooks" not in self._spec
            and (new := self._rules.new_name(entry.name))
        ):
            yield from self._missing_new([new], action)  # It stays, or moves with its module.
        for template in entry.templates.values():
            for dotted, _ in PLACEHOLDER.findall(template):
                known = {"", "self", "value", *action.get("signature", [])}
                if dotted.partition(".")[0] not in known:
                    yield from self._missing_new([dotted], action)

    def _companions(self) -> set[str]:
        """The packages whose pins a new release may raise."""
        releases = self._spec["new"].get("releases", [])
        texts = (text for release in releases for text in release.get("conflicts", {}))
        return {Requirement(text).name.replace("-", "_") for text in texts}

    def _classes(self, kind: str | None) -> list[str]:
        """Those of the kind, and of the kinds that are `like` it."""
        return [
            old for old, own in self._rules.classes.items() if kind in self._rules.kinds_like(own)
        ]

    def _missing_old(self, spellings: Sequence[str]) -> Iterator[str]:
        if spellings and not any(lib.has(name) for lib in self._old for name in spellings):
            releases = " or ".join(library.label for library in self._old)
            yield f"{spellings[0]} is not in {releases}{_suggestion(self._old[-1], spellings[0])}"

    def _missing_new(self, spellings: Sequence[str], action: Action) -> Iterator[str]:
        for library in self._new if spellings else ():
            root = spellings[0].partition(".")[0]
            if root in stdlib_module_names or ("needs" in action and not library.has(root)):
                return  # It is another distribution's, or Python's.
            if library.version < Version(action.get("release", "0")):
                continue
            if not any(library.has(name) for name in spellings):
                advice = _suggestion(library, spellings[0])
                yield f"{spellings[0]} is not in {library.label}{advice}"
                return


def _suggestion(library: Library, name: str) -> str:
    owner, _, last = name.rpartition(".")
    return hint(last, library.members(owner) if owner else ()) or ". Correct the name."
