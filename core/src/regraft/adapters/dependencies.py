"""Who requires what, from a lock file or from an environment's metadata. Nothing is imported."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from regraft.adapters.doubts import Doubts
from regraft.manifests.declaration import Declaration, normalise, parse_requirement
from regraft.manifests.declared import read_manifest
from regraft.manifests.versions import from_poetry
from regraft.source.decoding import rough_text
from regraft.source.files.tree import open_unlinked

LOCKS = ("uv.lock", "poetry.lock", "pdm.lock")
ENVIRONMENTS = (".venv", "venv", "env")
COMPILED = "requirements.txt"
_MANIFESTS = ("pyproject.toml", COMPILED)
_VIA = r"(?m)^([\w.-]+)[^\n#]*(?:\n +--hash.*)*\s*# via(.*(?:\n +#  .*)*)"


class DependencyGraph(Doubts):
    def __init__(self, source: str) -> None:
        self.source = source
        self.versions: dict[str, set[str]] = {}
        self._needs: dict[str, dict[str, str]] = {}

    def dependents(self, distribution: str) -> Mapping[str, str]:
        name = normalise(distribution)
        return {other: needs[name] for other, needs in sorted(self._needs.items()) if name in needs}

    def _check_against(self, root: Path, manifest: str) -> None:
        """It is stale if it does not satisfy what the manifest asks for."""
        if not (root / manifest).is_file():
            return
        try:
            declarations = read_manifest(manifest, _read(root / manifest))
        except OSError as error:
            self.stale = f"{manifest} cannot be read: {error.strerror}"
            return
        if declarations.problem:
            self.stale = f"{manifest} cannot be read: {declarations.problem}"
        for wanted in filter(_always_installed, declarations.declarations):
            versions = self.versions.get(wanted.name, ())
            if not any(not version or wanted.range.admits(version) for version in versions):
                asked = f"{wanted.name}{wanted.specifier}"
                self.stale = f"{self.source} lacks {asked}, which {manifest} asks for"
                return


class LockGraph(DependencyGraph):
    """The lock file of uv, Poetry or PDM."""

    def __init__(self, root: Path) -> None:
        super().__init__(next((name for name in LOCKS if (root / name).is_file()), ""))
        if not self.source:
            self.missing = "the project has no lock file"
            return
        try:
            for package in tomllib.loads(_read(root / self.source).decode())["package"]:
                self._add(package)
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            self._needs.clear()
            self.missing = f"{self.source} is not a lock file that regraft can read"
            return
        self._check_against(root, "pyproject.toml")

    def _add(self, package: Mapping[str, Any]) -> None:
        name = normalise(package["name"])
        self.versions.setdefault(name, set()).add(str(package.get("version", "")))
        if {"editable", "virtual"} & set(package.get("source", {})):
            return  # The project itself, or a member of its workspace.
        needs = self._needs.setdefault(name, {})
        listed = package.get("dependencies", [])
        if isinstance(listed, dict):
            for other, wanted in listed.items():
                first = wanted[0] if isinstance(wanted, list) else wanted
                table = first if isinstance(first, dict) else {"version": first}
                if not table.get("optional"):
                    needs[normalise(other)] = from_poetry(table.get("version", ""))
            return
        # uv lists only the extras that are in use.
        extras = [
            item for items in package.get("optional-dependencies", {}).values() for item in items
        ]
        for item in (*listed, *extras):
            if isinstance(item, dict):
                needs[normalise(item["name"])] = ""
            elif found := parse_requirement(item):
                needs[found.name] = found.specifier


class CompiledGraph(DependencyGraph):
    """The `# via` comments that pip-compile and uv write. They give no ranges."""

    def __init__(self, root: Path) -> None:
        super().__init__(COMPILED)
        try:
            text = rough_text(_read(root / COMPILED))
        except OSError:
            text = ""
        for name, users in re.findall(_VIA, text):
            # An input file comes as `-r NAME`, and the project as `NAME (pyproject.toml)`.
            for user in re.findall(r"(?m)(?:^|[#,]) +([A-Za-z0-9][\w.-]*)(?= *(?:,|\r?$))", users):
                self._needs.setdefault(normalise(user), {})[normalise(name)] = ""
        if not self._needs:
            self.source, self.missing = "", f"{COMPILED} does not say what needs each package"


class InstalledGraph(DependencyGraph):
    """The virtual environment kept in the project's folder."""

    def __init__(self, root: Path) -> None:
        found = (name for name in ENVIRONMENTS if (root / name / "pyvenv.cfg").is_file())
        super().__init__(next(found, ""))
        if not self.source:
            self.missing = "the project has no virtual environment"
            return
        folder = root / self.source
        for sites in ("lib/*/site-packages", "Lib/site-packages"):
            for record in sorted(folder.glob(f"{sites}/*.dist-info")):
                try:
                    self._add(record)
                except OSError as error:
                    self.stale = f"{record.name} in {self.source} cannot be read: {error.strerror}"
        for manifest in _MANIFESTS:
            self._check_against(root, manifest)

    def _add(self, record: Path) -> None:
        name, _, version = record.stem.partition("-")
        self.versions.setdefault(normalise(name), set()).add(version)
        origin = record / "direct_url.json"
        if origin.is_file() and b'"dir_info"' in _read(origin):
            return  # Installed from a folder: the project itself.
        headers = re.split(rb"\r?\n\r?\n", _read(record / "METADATA"), maxsplit=1)[0]
        lines = re.findall(r"(?mi)^Requires-Dist:(.*)", headers.decode(errors="replace"))
        self._needs[normalise(name)] = {
            found.name: found.specifier
            for found in map(parse_requirement, lines)
            if found and "extra" not in found.marker
        }


def dependency_graph(root: Path) -> DependencyGraph:
    """The lock file, unless the environment is the better witness, or else a compiled list."""
    lock = LockGraph(root)
    if not (lock.missing or lock.stale):
        return lock
    installed = InstalledGraph(root)
    if installed.missing and not lock.source:
        return CompiledGraph(root)
    if installed.missing or (installed.stale and not lock.missing):
        return lock
    return installed


def _always_installed(found: Declaration) -> bool:
    conditional = found.optional or found.marker or found.obstacle or found.name == "python"
    return found.role == "install" and not conditional and "build" not in found.section


def _read(path: Path) -> bytes:
    with open_unlinked(path) as file:
        return file.read() or b""
