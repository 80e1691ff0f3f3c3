"""What each side of a replay needs installed, according to the project's manifests."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from regraft.api.standin import Side
from regraft.manifests.declaration import Declaration, normalise
from regraft.manifests.declared import read_manifest
from regraft.manifests.manifest import kind_of
from regraft.manifests.versions import version_range
from regraft.verify.copies import content
from regraft.verify.errors import CannotRun
from regraft.verify.libraries import imports_library, new_requirement

if TYPE_CHECKING:
    from regraft.packs.schema import PackSpec

_USUAL = ("requirements.txt", "pyproject.toml", "setup.cfg", "setup.py", "Pipfile")
_INSTALLABLE = ("requirements", "toml", "pipfile", "ini")


class Needs(NamedTuple):
    requirements: list[str]
    constraints: list[str]
    left_out: list[str]  # Names that are asked for by URL or path.
    too_new: list[str]  # Requirements of the old side that rule out its old library.


def needs_of(
    files: Mapping[str, bytes | Path],
    changed: Collection[str],
    command: str,
    specs: Sequence[PackSpec],
    side: Side,
    *,
    any_revision: bool = False,
) -> Needs:
    """The libraries are added even if no manifest declares them.

    The old side of a run has the old ones. That of `any_revision` has those that it imports.
    """
    libraries = [
        spec[which]["distribution"]
        for spec in specs
        for which in ("old", "new")
        if which in spec
        and (imports_library(files, spec, which) if any_revision else which == side)
    ]
    # An optional requirement counts if it is a library, or a tool that the command names.
    wanted = {normalise(word) for word in (*libraries, *re.findall(r"[\w.-]+", command))}
    needs = Needs([], [], [], [])
    olds = [spec["old"] for spec in specs if "old" in spec and side == "old" and not any_revision]
    ranges = {normalise(o["distribution"]): version_range(o.get("versions", "")) for o in olds}
    for found in _declarations(files, changed, command):
        if found.name == "python":
            continue  # Poetry lists the interpreter among the packages.
        if "build" in found.section or (found.optional and found.name not in wanted):
            continue
        if found.name in ranges and not ranges[found.name].overlaps(version_range(found.specifier)):
            needs.too_new.append(_line(found))
        elif found.obstacle and not found.specifier:
            needs.left_out.append(found.name)
        elif found.role == "constraint":
            needs.constraints.append(_line(found._replace(extras=())))
        elif found.role in ("install", "locked"):
            needs.requirements.append(_line(found))
    declared = set(map(name_of, needs.requirements))
    tools = ["pytest"] if re.search(r"(?<![\w./-])pytest(?![\w./-])", command) else []
    undeclared = (*tools, *(libraries if any_revision else ()))
    needs.requirements.extend(name for name in undeclared if normalise(name) not in declared)
    for spec in () if any_revision else specs:
        if side == "old" and "old" in spec:
            needs.requirements.append(spec["old"]["distribution"] + spec["old"].get("versions", ""))
        # A manifest that asks for the wrong release is a fault for the replay to show.
        elif "new" in spec and normalise(spec["new"]["distribution"]) not in declared:
            needs.requirements.extend(new_requirement(spec))
    return needs._replace(requirements=list(dict.fromkeys(needs.requirements)))


def name_of(requirement: str) -> str:
    return normalise(re.split(r"[^\w.-]", requirement)[0])


def _declarations(
    files: Mapping[str, bytes | Path], changed: Collection[str], command: str
) -> list[Declaration]:
    edited = [path for path in sorted(changed) if kind_of(path) in _INSTALLABLE]
    # In a repository of several programs, each has its own manifest beside it.
    folders = [posixpath.dirname(word) for word in re.findall(r"[\w./-]+", command) if "/" in word]
    folders += re.findall(r"\bcd +([\w./-]+)", command)
    pending: list[str] = []
    for folder in (*(above for named in folders for above in _upwards(named)), ""):
        beside = [posixpath.join(folder, name) for name in _USUAL]
        beside += [path for path in edited if posixpath.dirname(path) == folder]
        if pending := [path for path in beside if path in files]:
            break
    pending = pending or edited
    seen, found = set(), []
    while pending:
        path = pending.pop(0)
        if path in seen or path not in files:
            continue
        seen.add(path)
        manifest = read_manifest(path, content(files[path]))
        if manifest.problem:
            raise CannotRun(f"{path} cannot be read: {manifest.problem}")
        found += manifest.declarations
        pending += [
            posixpath.normpath(posixpath.join(manifest.folder, p)) for p in manifest.includes
        ]
    return found


def _upwards(folder: str) -> list[str]:
    parts = posixpath.normpath(folder).split("/")
    return ["/".join(parts[:length]) for length in range(len(parts), 0, -1) if parts[0] != "."]


def _line(found: Declaration) -> str:
    extras = f"[{','.join(found.extras)}]" if found.extras else ""
    return f"{found.name}{extras}{found.specifier}" + (f" ; {found.marker}" if found.marker else "")
