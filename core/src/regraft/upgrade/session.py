"""The releases of one upgrade, installed for as long as it takes to compare them."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.version import Version

from regraft.manifests.declaration import normalise
from regraft.releases.comparison import Comparison
from regraft.releases.release import Release
from regraft.resolve.indexes import Table
from regraft.upgrade.errors import CannotDraft, NoSuchRelease
from regraft.upgrade.imported import Imported
from regraft.upgrade.installing import Installer, Pin, Site


class Upgrade(NamedTuple):
    """From one release to another. `siblings` took over parts of a library that split."""

    old: Pin
    new: Pin
    siblings: Sequence[Pin] = ()
    beside: Sequence[str] = ()  # Further requirements, for the old release to import.

    @property
    def is_same_library(self) -> bool:
        return normalise(self.old.name) == normalise(self.new.name)

    @property
    def notice(self) -> str:
        names = ", ".join(pin.label for pin in (self.old, self.new, *self.siblings))
        return f"This runs the library's code: it imports {names} in throwaway environments."


class Releases(NamedTuple):
    upgrade: Upgrade
    comparison: Comparison
    providers: dict[str, Pin]  # Each top module beside the new release, to what installs it.
    python: str = ""  # The range that the new release asks for.
    requires: Sequence[str] = ()


@contextmanager
def installer(settings: Table, python: str | None = None) -> Iterator[Installer]:
    with tempfile.TemporaryDirectory(prefix="regraft-", ignore_cleanup_errors=True) as scratch:
        yield Installer(Path(scratch), settings, python)


@contextmanager
def installed(
    upgrade: Upgrade, tool: Installer, progress: Callable[[str], None]
) -> Iterator[Releases]:
    """Raises `NoSuchRelease` or `CannotDraft`."""
    old, new = upgrade.old, upgrade.new
    if upgrade.is_same_library and Version(new.version) <= Version(old.version):
        raise NoSuchRelease(f"{new.label} is not newer than {old.label}.")
    with ExitStack() as stack:
        progress(f"Installing {old.label}")
        before, _ = _imported(stack, tool, [old], upgrade.beside, upgrade.siblings)
        progress(f"Installing {new.label}")
        after, site = _imported(stack, tool, [new, *upgrade.siblings], (), ())
        between = []
        for pin in tool.between(old, new):
            progress(f"Reading {pin.label}")
            folder = tool.install([str(pin)], "--no-deps").folder
            between.append(Release.of_folder(pin.label, folder))
        others = (pin for pin in site.pins() if pin.name != normalise(new.name))
        providers = {root: pin for pin in others for root in site.roots(pin.name)}
        metadata = site.distribution(new.name).metadata
        python = "".join(metadata.get_all("Requires-Python", ())).replace(" ", "")
        comparison = Comparison(before, after, between)
        yield Releases(upgrade, comparison, providers, python, _requirements(site, new))


def _imported(
    stack: ExitStack,
    tool: Installer,
    pins: Sequence[Pin],
    beside: Sequence[str],
    kin: Sequence[Pin],
) -> tuple[Imported, Site]:
    """Those of `kin` that come with the release count as part of it, whatever their version."""

    def attempt(more: Sequence[str], *flags: str) -> tuple[Imported, Site]:
        site = tool.install([*map(str, pins), *beside, *more], *flags)
        present = {pin.name for pin in site.pins()}
        parts = [*pins, *(pin for pin in kin if normalise(pin.name) in present)]
        roots = [root for pin in parts for root in site.roots(pin.name)]
        if not roots:
            raise NoSuchRelease(f"the wheel of {pins[0].label} has no Python module.")
        release = Imported(pins[0].label, site.folder, roots, tool.python)
        return stack.enter_context(closing(release)), site

    release, site = attempt(())
    if failure := release.failure():
        # An old release seldom foresaw that the newest of its dependencies would break it.
        bounded = [text for text in _requirements(site, pins[0]) if ">" in text]
        with suppress(NoSuchRelease):
            release, site = attempt(bounded, "--resolution", "lowest-direct")
        if release.failure():
            raise CannotDraft(
                f"{release.label} cannot be imported: {failure[:300]}. "
                "Name what it needs with --with, or another Python with --python."
            )
    return release, site


def _requirements(site: Site, pin: Pin) -> list[str]:
    """What a release always needs."""
    found = map(Requirement, site.distribution(pin.name).requires or ())
    return [str(need) for need in found if "extra" not in str(need.marker or "")]
