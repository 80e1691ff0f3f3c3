"""Find the pack that a command names, without running its code."""

from __future__ import annotations

import sys
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from regraft_packtools.errors import UsageError

if TYPE_CHECKING:
    from regraft.packs.pack import Pack

GROUP = "regraft.packs"


class Location(NamedTuple):
    """The package folder that holds `pack.yaml`, and its entry point if it was named by id."""

    folder: Path
    entry_point: str | None = None

    @property
    def spec_path(self) -> Path:
        return self.folder / "pack.yaml"

    @property
    def import_root(self) -> Path:
        root = self.folder.parent
        while (root / "__init__.py").is_file():
            root = root.parent
        return root

    @property
    def package(self) -> str:
        return ".".join(self.folder.relative_to(self.import_root).parts)

    @property
    def pyproject(self) -> Path | None:
        """The project file of a pack that is in its source tree."""
        root = self.import_root
        path = (root.parent if root.name == "src" else root) / "pyproject.toml"
        return path if path.is_file() else None

    def module_path(self, module: str) -> Path | None:
        """The source of one of the pack's own modules."""
        base = self.import_root.joinpath(*module.split("."))
        candidates = (base / "__init__.py", base.parent / f"{base.name}.py")
        return next((path for path in candidates if path.is_file()), None)


def locate(name: str | Path) -> Location:
    """Resolve an installed id, a project folder, a package folder or a `pack.yaml`."""
    path = Path(name)
    if path.name == "pack.yaml" and path.is_file():
        return Location(path.resolve().parent)
    for pattern in ("pack.yaml", "src/*/pack.yaml", "*/pack.yaml") if path.is_dir() else ():
        found = sorted(path.glob(pattern))
        if len(found) > 1:
            listed = ", ".join(str(spec.parent) for spec in found)
            raise UsageError(f"{name} holds several packs. Name one of {listed}.")
        if found:
            return Location(found[0].resolve().parent)
    installed = entry_points(group=GROUP)
    for entry in installed.select(name=str(name)):
        return Location(_package_folder(entry.module), entry.name)
    if path.is_dir():
        raise UsageError(f"There is no pack.yaml in {name}, nor in a package below it or its src.")
    known = ", ".join(sorted(installed.names)) or "none"
    raise UsageError(f"{name} is neither a folder nor an installed pack. Installed: {known}.")


def load(location: Location) -> Pack:
    """Load a pack with its code, whether or not it is installed. Raises `PackError`."""
    from regraft.packs.pack import load_pack

    root = str(location.import_root)
    if "." in location.package and root not in sys.path:
        sys.path.append(root)  # The core finds only a top-level package by itself.
    pack = load_pack(location.folder)
    pack.hooks()
    return pack


def shown(path: Path) -> str:
    """A path as short as it can be while a terminal can still open it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def _package_folder(package: str) -> Path:
    top, *rest = package.split(".")
    spec = find_spec(top)  # A dotted name would import its parents.
    if spec is None or not spec.submodule_search_locations:
        raise UsageError(f"The pack's entry point names {package}, which is no installed package.")
    return Path(next(iter(spec.submodule_search_locations))).joinpath(*rest).resolve()
