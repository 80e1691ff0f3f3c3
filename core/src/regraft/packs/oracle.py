"""A pack's `match` and `bind` hooks, as the analysis asks them: each question once."""

from __future__ import annotations

from regraft.flow.uses import Kind, Reference, Symbol, Use
from regraft.packs.errors import PackError
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules


class PackOracle:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._hooks = pack.hooks()
        self._kinds: dict[Use, Kind | Symbol | None] = {}
        self.rules = Rules(pack.spec)
        self.tokens = pack.tokens
        self.libraries = frozenset(name.partition(".")[0] for name in self.rules.roots)
        self.distinctive = {
            member: kind
            for (kind, member), entry in reversed(self.rules.members.items())
            if entry.action.get("distinctive") and "traced" not in self.rules.kind(kind)
        }
        self.telling_classes = self.rules.telling_classes
        self.is_namesake = self.rules.is_namesake

    def only_renames(self, symbol: Symbol) -> bool:
        """A name that works on both releases is the same object, so no rule needs its value."""
        is_plain = not self._pack.has_code or self._pack.spec.get("runs_on_both", False)
        return is_plain and self.rules.only_renames(symbol.name)

    def match(self, ref: Reference) -> Symbol | None:
        try:
            symbol: Symbol | None = self._hooks.match(ref=ref)
        except Exception as error:
            raise self._failure("match", ref, error) from error
        return symbol

    def bind(self, use: Use) -> Kind | Symbol | None:
        if use not in self._kinds:
            try:
                self._kinds[use] = self._hooks.bind(use=use)
            except Exception as error:
                raise self._failure("bind", use, error) from error
        return self._kinds[use]

    def _failure(self, hook: str, question: object, error: Exception) -> PackError:
        cause = f"{type(error).__name__}: {error}"
        message = f"the pack {self._pack.id} failed in {hook}({question}): {cause}"
        return PackError(message).of(self._pack.id)
