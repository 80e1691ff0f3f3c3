"""Finds the installed packs, through the `regraft.packs` entry points alone."""

from __future__ import annotations

import importlib.util
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from regraft.packs.cache import cache_folder
from regraft.packs.pack import Pack, PackError, load_pack


class BrokenPack(NamedTuple):
    name: str
    problem: str


class EntryPoint(NamedTuple):
    name: str
    value: str
    version: str


def entry_points(group: str) -> Iterator[EntryPoint]:
    """Read by hand: importing `importlib.metadata` takes longer than planning a small project.

    The working directory is left out, since it may be the project that is being scanned.
    """
    seen = set()
    for folder in sys.path:
        if not os.path.isdir(folder) or os.path.samefile(folder, "."):
            continue
        for name in sorted(os.listdir(folder)):
            stem, suffix = os.path.splitext(name)
            distribution, _, version = stem.partition("-")
            if suffix not in (".dist-info", ".egg-info") or distribution.lower() in seen:
                continue
            seen.add(distribution.lower())
            try:
                with open(os.path.join(folder, name, "entry_points.txt"), "rb") as file:
                    text = file.read().decode(errors="replace")
            except OSError:
                continue
            for line in text.partition(f"[{group}]")[2].partition("\n[")[0].splitlines():
                key, equals, value = line.partition("=")
                if equals and not key.lstrip().startswith(("#", ";")):
                    yield EntryPoint(key.strip(), value.strip(), version.partition("-")[0] or "0")


def discover() -> tuple[list[Pack], list[BrokenPack]]:
    packs: dict[str, Pack] = {}
    broken = []
    for entry in sorted(entry_points("regraft.packs")):
        try:
            pack = load_pack(_folder(entry.value), entry.version)
            if pack.id != entry.name:
                raise PackError(f"{pack.folder / 'pack.yaml'}: id is {pack.id}, not {entry.name}")
            if pack.id in packs:
                raise PackError(f"{pack.folder}: {packs[pack.id].folder} has this id already")
            packs[pack.id] = pack
        except PackError as error:
            broken.append(BrokenPack(entry.name, str(error)))
    return list(packs.values()), broken


def drafts_folder(root: Path | None = None) -> Path:
    """Where `regraft upgrade` keeps what it drafts for a project, or for all of them."""
    folder = cache_folder() / "drafts"
    return folder / sha256(os.fsencode(root)).hexdigest()[:16] if root else folder


def drafts(root: Path | None) -> list[Pack]:
    """The packs that were drafted for a project. With None, those of every project."""
    found = drafts_folder(root).glob("*/pack.yaml" if root else "*/*/pack.yaml")
    packs = []
    for path in sorted(found):
        with suppress(PackError):  # The cache may be damaged, or from another regraft.
            packs.append(load_pack(path.parent))
    return packs


def _folder(package: str) -> Path:
    """A package's folder, found without running any of it."""
    top, *rest = package.partition(":")[0].split(".")
    try:
        spec = importlib.util.find_spec(top)
    except (ImportError, ValueError):
        spec = None
    for location in (spec and spec.submodule_search_locations) or ():
        if Path(location, *rest).is_dir():
            return Path(location, *rest)
    raise PackError(f"its entry point names {package}, which is not an installed package")
