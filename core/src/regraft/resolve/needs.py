"""What one `pip install` of a project asks for, gathered from its manifests."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from typing import Literal, NamedTuple

from packaging.markers import InvalidMarker, Marker
from packaging.requirements import InvalidRequirement, Requirement

from regraft.manifests.declaration import Declaration, normalise
from regraft.manifests.manifest import Manifest
from regraft.manifests.versions import from_poetry

Load = Callable[[str], Manifest | None]

_PACKAGE_FILES = ("pyproject.toml", "setup.cfg", "setup.py")
_LOCAL_PACKAGE = r"(?m)^(?:-e[ =]*|--editable[ =]+)?(\.[\w./-]*)(?:\[.*\])?[ \t]*(?:#.*)?\r?$"
_OWN_NAME = r"(?m)^\[(?:project|tool\.poetry)\](?:.*\n(?!\[))*? *name *= *[\"']([\w.-]+)"


class Need(NamedTuple):
    """One requirement, in the form that an installer takes."""

    name: str
    specifier: str = ""
    role: Literal["install", "constraint", "override"] = "install"
    extras: tuple[str, ...] = ()
    marker: str = ""
    path: str = ""  # The manifest that has it, if it can be edited there.

    def __str__(self) -> str:
        extras = f"[{','.join(self.extras)}]" if self.extras and self.role != "constraint" else ""
        return self.name + extras + self.specifier + (f" ; {self.marker}" if self.marker else "")

    @property
    def pinned(self) -> str | None:
        exact = re.fullmatch(r"==([^,*=]+)", self.specifier)
        return exact[1] if exact else None


class Install(NamedTuple):
    """Manifests that are installed at one go, with all that they include."""

    paths: tuple[str, ...]
    # If any are given, the extras, groups and commands that name none of these are left out.
    only_with: frozenset[str] = frozenset()
    section: str = ""  # One that is taken all the same.

    def manifests(self, load: Load) -> Iterator[tuple[Manifest, bool]]:
        """Each manifest, and whether it only constrains."""
        pending, seen = [(path, False) for path in self.paths], set()
        while pending:
            path, constrains = entry = pending.pop(0)
            if entry in seen or (manifest := load(path)) is None:
                continue
            seen.add(entry)
            yield manifest, constrains
            for written in manifest.includes:
                option = rf"(?<!\S)(?:-c|--constraint)[\s=]*[\"']?{re.escape(written)}"
                limits = constrains or bool(re.search(option, manifest.text))
                pending += [(found, limits) for found in _included(manifest, written, load)]
            if manifest.kind == "requirements":
                for folder in re.findall(_LOCAL_PACKAGE, manifest.text):
                    for name in _PACKAGE_FILES:
                        found = _included(manifest, posixpath.join(folder, name), load)
                        pending += [(path, constrains) for path in found]

    def apart(self, names: frozenset[str], load: Load) -> list[Install]:
        """What has one of `names`, and that with each other extra or group in turn."""
        found = (d for m, _ in self.manifests(load) for d in m.declarations if is_installed(d))
        sections = dict.fromkeys(["", *(d.section for d in found if d.optional)])
        return [Install(self.paths, names, section) for section in sections]

    def needs(self, load: Load) -> tuple[tuple[Need, ...], set[str]]:
        """The requirements, and the names of those that no index can answer for."""
        manifests = list(self.manifests(load))
        own = {normalise(name) for m, _ in manifests for name in re.findall(_OWN_NAME, m.text)}
        needs: list[Need] = []
        left_out = set()
        for manifest, constrains in manifests:
            wanted = {d.section for d in manifest.declarations if d.name in self.only_with}
            wanted.add(self.section)
            for found in manifest.declarations:
                aside = found.optional or found.section.startswith(("command ", "list "))
                if self.only_with and aside and found.section not in wanted:
                    continue
                if found.name in own or not is_installed(found):
                    continue
                if need := _need(found, manifest.path, constrains):
                    needs.append(need)
                else:
                    left_out.add(found.name)
            left_out |= _from_elsewhere(manifest) - own
            left_out |= {written for written in manifest.includes if "://" in written}
        return tuple(dict.fromkeys(n for n in needs if n.name not in left_out)), left_out


def is_installed(found: Declaration) -> bool:
    """Whether a declaration bears on what pip installs for the project to run."""
    interpreter = found.name == "python"
    elsewhere = found.style == "conda" or found.section.startswith("build-system")
    return found.role in ("install", "constraint", "locked") and not (interpreter or elsewhere)


def installs_of(
    manifests: Collection[Manifest], names: Collection[str], load: Load
) -> Iterator[Install]:
    """One for each manifest that asks for something itself, and brings in one of `names`."""
    for manifest in manifests:
        asks = any(d.role == "install" and is_installed(d) for d in manifest.declarations)
        install = Install((manifest.path,))
        if asks and any(n.name in names and n.role == "install" for n in install.needs(load)[0]):
            yield install


def marker_of(found: Declaration) -> str:
    """Poetry and Pipenv have keys of their own for a Python range and a platform."""
    written = found.marker.replace('\\"', '"').strip()
    if found.style not in ("poetry", "table") or not written or _is_marker(written):
        return written
    if platform := re.fullmatch(r"(==|!=)? *'?([a-z]\w*)'?", written):
        return f"sys_platform {platform[1] or '=='} '{platform[2]}'"
    clauses = re.findall(r"([<>=!~]+)([^,]+)", from_poetry(written))
    return " and ".join(
        f"python{'_full' * (version.count('.') > 1)}_version {operator} '{version}'"
        for operator, version in clauses
    )


def _is_marker(text: str) -> bool:
    try:
        Marker(text)
    except InvalidMarker:
        return False
    return True


def _need(found: Declaration, path: str, constrains: bool) -> Need | None:
    if found.obstacle and not found.specifier:
        return None
    need = Need(found.name, found.specifier, "install", found.extras, marker_of(found))
    if "override" in found.section:
        need = need._replace(role="override")
    elif constrains or found.role == "constraint":
        need = need._replace(role="constraint")
    try:
        Requirement(str(need))
    except InvalidRequirement:
        return None
    fixed = found.obstacle or found.role == "locked" or need.role == "override"
    return need if fixed else need._replace(path=path)


def _from_elsewhere(manifest: Manifest) -> set[str]:
    """What `[tool.uv.sources]` takes from a path, a repository or the workspace."""
    return {
        found.name
        for found in manifest.declarations
        if found.section == "tool/uv/sources"
        and not re.search(r"\bindex *=", manifest.text[slice(*found.item)])
    }


def _included(manifest: Manifest, written: str, load: Load) -> list[str]:
    """A path is meant from the file's own folder, or from one above that the command runs in."""
    written = re.sub(r"^(\{\w+\}|\$\{?\w+\}?)[/\\]?", "", written).replace("\\", "/")
    folder = manifest.folder
    while True:
        path = posixpath.normpath(posixpath.join(folder, written))
        if load(path):
            return [path]
        if not folder:
            return []
        folder = posixpath.dirname(folder)
