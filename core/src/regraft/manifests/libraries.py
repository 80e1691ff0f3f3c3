"""A pack's `old` and `new` sections, in the form that planning asks for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from regraft.manifests.declaration import Declaration, normalise, parse_requirement
from regraft.manifests.versions import Range, version_range

if TYPE_CHECKING:
    from regraft.manifests.spec import NewLibrary, OldLibrary, Wrapper


def requirements(texts: list[str]) -> list[Declaration]:
    return [found for text in texts if (found := parse_requirement(text))]


def token(name: str) -> bytes:
    """The longest word of a name, which every spelling of it contains."""
    return max(normalise(name).split("-"), key=len).encode()


class Breakage(NamedTuple):
    """What no metadata says: beside these releases of one package, those of another fail."""

    cause: Declaration
    broken: Declaration
    way_out: str  # The first release that works.


class Libraries:
    def __init__(self, old: OldLibrary, new: NewLibrary) -> None:
        self.old_spec, self.new_spec = old, new
        self.old, self.new = normalise(old["distribution"]), normalise(new["distribution"])
        self.shared = self.old == self.new
        self.releases = new.get("releases", [])
        self.lowest = self.releases[0]["version"] if self.releases else None
        # The releases that the rewritten code is known to run on.
        self.new_range = version_range(f">={self.lowest}" if self.lowest else "")
        default = f"<{self.lowest}" if self.lowest else ""
        self.old_range = version_range(old.get("versions", default)) if self.shared else Range()
        if self.shared and not self.lowest and "versions" in old:
            self.new_range = self.old_range.above
        self.wrappers: dict[str, list[Wrapper]] = {}
        for wrapper in old.get("wrappers", []):
            self.wrappers.setdefault(normalise(wrapper["distribution"]), []).append(wrapper)
        self.companions = {normalise(name) for name in old.get("companions", [])}
        self.family = requirements(new.get("family", []))
        # What came with a library that split, and must now be asked for by name.
        brought = set(map(normalise, old.get("brings", {}).values()))
        self.parts = {kin.name for kin in self.family} & brought

    @staticmethod
    def of(distribution: str) -> Libraries:
        """For a question about one distribution, which no pack moves."""
        return Libraries(
            {"distribution": distribution, "modules": []}, {"distribution": distribution}
        )

    @property
    def breakages(self) -> list[Breakage]:
        return [
            Breakage(cause, broken, way_out)
            for text, others in self.new_spec.get("breaks", {}).items()
            for cause in requirements([text])
            for other, way_out in others.items()
            for broken in requirements([other])
        ]

    @property
    def related(self) -> set[str]:
        """Every distribution whose declaration can affect the plan."""
        needs = [text for release in self.releases for text in release.get("requires", [])]
        needs += [text for texts in self.new_spec.get("raising", {}).values() for text in texts]
        needs += [text for release in self.releases for text in release.get("conflicts", {})]
        needs += self.old_spec.get("brings", {}).values()
        needs += self.new_spec.get("needed_for", {}).values()
        needs += [text for others in self.new_spec.get("breaks", {}).values() for text in others]
        names = {found.name for found in requirements(needs)}
        return {self.old, self.new, *self.wrappers, *self.companions, *names}
