"""Choose a release of the new library, and find the pins that must move for it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from regraft.manifests.declaration import Declaration
from regraft.manifests.libraries import Libraries, requirements
from regraft.manifests.manifest import Manifest
from regraft.manifests.versions import Range, crosses_major, version_range, within_series

if TYPE_CHECKING:
    from regraft.manifests.spec import Release


class Pin(NamedTuple):
    manifest: Manifest
    declaration: Declaration


class Move(NamedTuple):
    """A pin that admits no version that is needed."""

    pin: Pin
    need: str  # The specifier that it fails.
    version: str  # Where it goes.
    needed_by: str
    bystander: bool = False  # The new library doesn't use this package; it only clashes with it.
    written: str = ""  # What a range becomes, if that is more than `need`.
    resolved: bool = False  # An index gave the version, so it may be needed only by way of others.

    @property
    def why(self) -> str:
        if self.resolved:
            return f"it is the nearest version that works with {self.needed_by}"
        return f"{self.needed_by} needs {self.pin.declaration.name}{self.need}"

    @property
    def major(self) -> bool:
        found = self.pin.declaration  # typing-extensions 4 only dropped old Pythons.
        return found.name != "typing-extensions" and crosses_major(found.range, self.version)

    @property
    def lowers(self) -> bool:
        return self.pin.declaration.range.low > version_range(self.need).high

    @property
    def specifier(self) -> str:
        found = self.pin.declaration
        if self.bystander and "<" in found.specifier and not self.written:
            return within_series(self.version, lowered=False)  # Its owner wanted a cap.
        return f"=={self.version}" if found.exact else self.written or self.need


def runs_on(release: Release) -> Range:
    return version_range(release.get("python", ""))


def suitable(releases: list[Release], pythons: list[Range]) -> list[Release]:
    """The releases that run somewhere in each range of Pythons, or else come nearest to it."""
    fitting = [r for r in releases if all(runs_on(r).overlaps(python) for python in pythons)]
    least = min((runs_on(release).low for release in releases), default=None)
    return fitting or [release for release in releases if runs_on(release).low == least]


def moves_for(
    release: Release, libraries: Libraries, pins: list[Pin], floors: list[Declaration]
) -> list[Move]:
    """The pins that clash with a release or a floor, and with their new versions in turn."""
    raising = {
        (key.name, key.range): needs
        for text, needs in libraries.new_spec.get("raising", {}).items()
        for key in requirements([text])
    }
    origin = f"{libraries.new_spec['distribution']} {release['version']}"
    pending = [(need, origin) for need in requirements(release.get("requires", []))]
    pending += [(floor, "The migrated code") for floor in floors]
    conflicting = set()
    for text, way_out in release.get("conflicts", {}).items():
        for bad in requirements([text]):
            if _pinned_within(pins, bad):
                conflicting.add(bad.name)
                pending.append((bad._replace(specifier=f">={way_out}"), origin))
    moves: dict[Pin, Move] = {}
    while pending:
        need, needed_by = pending.pop(0)
        version = _lowest(need)
        for pin in (pin for pin in pins if pin.declaration.name == need.name and version):
            now = version_range(moves[pin].specifier) if pin in moves else pin.declaration.range
            # A pin that has moved only goes up, so this ends whatever the pack's data.
            if _fits(now, need) or (pin in moves and now.low >= need.range.low):
                continue
            moves[pin] = Move(pin, need.specifier, version, needed_by, need.name in conflicting)
            further = raising.get((need.name, version_range(f"=={version}")), [])
            pending += [(found, f"{need.name} {version}") for found in requirements(further)]
            for cause, bad, way_out in libraries.breakages:
                arrives = cause.range.admits(version) and not now.overlaps(cause.range)
                if cause.name == need.name and arrives and _pinned_within(pins, bad):
                    conflicting.add(bad.name)
                    pending.append(
                        (bad._replace(specifier=f">={way_out}"), f"{need.name} {version}")
                    )
    return list(moves.values())


def _pinned_within(pins: list[Pin], releases: Declaration) -> bool:
    return any(d.name == releases.name and d.range.within(releases.range) for _, d in pins)


def _fits(pinned: Range, need: Declaration) -> bool:
    holes = (c[2:] for c in need.specifier.split(",") if c.startswith("!="))
    excluded = any(pinned.within(version_range(f"=={hole}")) for hole in holes)
    return pinned.overlaps(need.range) and not excluded


def _lowest(need: Declaration) -> str:
    starts = (c[2:] for c in need.specifier.split(",") if c.startswith((">=", "==", "~=")))
    return next(starts, "").removesuffix(".*")


def least_disturbing(
    options: list[tuple[Release, list[Move]]],
    imported: Callable[[str], object],
    *,
    fewest_moves: bool,
) -> tuple[Release, list[Move]]:
    """The first candidate among those that disturb the other pins least."""

    def disturbance(option: tuple[Release, list[Move]]) -> tuple[int, ...]:
        moves = option[1]
        return (
            any(move.major and imported(move.pin.declaration.name) for move in moves),
            any(move.lowers for move in moves),
            sum(move.major or move.bystander for move in moves),
            fewest_moves and bool(moves),
        )

    return min(options, key=disturbance)
