"""What a distribution's modules are called, going by the project's own environments."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from regraft.manifests.declaration import normalise
from regraft.source.files.tree import open_unlinked

_MODULE_SUFFIXES = (".py", ".pyi", ".so", ".pyd")
_MAX_RECORD_BYTES = 20_000_000


def modules_of(root: Path, distribution: str) -> list[str]:
    """From its RECORD in an environment inside the project, or else from its name."""
    wanted = normalise(distribution)
    for packages in _site_packages(root):
        for info in _folders(packages):
            name = normalise(info.stem.rpartition("-")[0]) if info.suffix == ".dist-info" else None
            if name == wanted and (modules := top_modules(_recorded(info / "RECORD"))):
                return modules
    # `Acme-Storage` may be imported as `acme_storage`, `Acme_Storage` or `acme.storage`.
    spellings = (
        re.sub(r"[-.]", joint, name)
        for name in (distribution, distribution.lower())
        for joint in "_."
    )
    return sorted(set(spellings))


def installed_versions(root: Path) -> dict[str, str]:
    """What the environments inside the project have. The nearest one counts."""
    infos = (info for packages in _site_packages(root) for info in _folders(packages))
    found = [info.stem.rpartition("-") for info in infos if info.suffix == ".dist-info"]
    return {normalise(name): version for name, _, version in reversed(found)}


def installed_version(root: Path, distribution: str) -> str | None:
    return installed_versions(root).get(normalise(distribution))


def _folders(parent: Path) -> list[Path]:
    """Real folders only: no link is followed."""
    try:
        with os.scandir(parent) as entries:
            return sorted(Path(e.path) for e in entries if e.is_dir(follow_symlinks=False))
    except OSError:
        return []


def _site_packages(root: Path) -> Iterator[Path]:
    """Of the environments one or two levels down, such as `.venv` and `.tox/py312`."""
    near = _folders(root)
    for environment in (*near, *(inner for outer in near for inner in _folders(outer))):
        if any(os.path.exists(environment / mark) for mark in ("pyvenv.cfg", "conda-meta")):
            for lib in _folders(environment):
                homes = [lib, *_folders(lib)] if lib.name.lower() == "lib" else []
                yield from (
                    f for home in homes for f in _folders(home) if f.name == "site-packages"
                )


def _recorded(record: Path) -> list[PurePosixPath]:
    import csv

    try:
        if not record.is_file():
            return []
        with open_unlinked(record) as file:
            lines = file.read(_MAX_RECORD_BYTES).decode(errors="replace").splitlines()
        return [PurePosixPath(row[0].replace("\\", "/")) for row in csv.reader(lines) if row]
    except (OSError, csv.Error):
        return []


def top_modules(files: Iterable[PurePosixPath]) -> list[str]:
    """The outermost real packages. A folder without `__init__` is a shared namespace."""
    modules = [
        (*file.parts[:-1], file.name.partition(".")[0])
        for file in files
        if file.suffix in _MODULE_SUFFIXES
    ]
    modules = [parts for parts in modules if all(part.isidentifier() for part in parts)]
    packages = {parts[:-1] for parts in modules if parts[-1] == "__init__"}
    tops = {
        next((parts[:end] for end in range(1, len(parts)) if parts[:end] in packages), parts)
        for parts in modules
    }
    return sorted(".".join(parts) for parts in tops)
