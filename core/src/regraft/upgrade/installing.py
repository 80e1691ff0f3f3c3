"""Puts releases into throwaway folders, with uv. Only wheels are taken, so nothing is built."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from collections.abc import Sequence
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

import tomlkit
from packaging.version import InvalidVersion, Version

from regraft.manifests.declaration import NAME, normalise
from regraft.resolve.errors import CannotResolve
from regraft.resolve.indexes import Table
from regraft.resolve.uv import find_uv, importable, one_line, run, variables
from regraft.upgrade.errors import CannotDraft, NoSuchRelease

MOST_BETWEEN = 8
_UNREACHABLE = r"network was disabled|could not be queried|returned a 40[13]"


class Pin(NamedTuple):
    name: str
    version: str

    def __str__(self) -> str:
        return f"{self.name}=={self.version}"

    @property
    def label(self) -> str:
        return f"{self.name} {self.version}"

    @staticmethod
    def parse(text: str) -> Pin:
        name, _, version = (part.strip() for part in text.partition("=="))
        try:
            if re.fullmatch(NAME, name):
                return Pin(name, str(Version(version)))
        except InvalidVersion:
            pass
        raise NoSuchRelease(f"{text!r} is not one release. Write it as NAME==VERSION.")


class Site(NamedTuple):
    """A folder that releases are installed in."""

    folder: Path

    def distribution(self, name: str) -> Distribution:
        return next(iter(distributions(name=name, path=[str(self.folder)])))

    def roots(self, name: str) -> list[str]:
        """The top modules of one distribution, the one that is named most like it first."""
        found = importable([file.as_posix() for file in self.distribution(name).files or ()])
        names = [n for n in found if all(map(str.isidentifier, n.split(".")))]
        public = [n for n in names if not n.startswith("_")] or names
        return sorted(public, key=lambda root: (normalise(root) != normalise(name), root))

    def pins(self) -> list[Pin]:
        found = distributions(path=[str(self.folder)])
        return sorted(Pin(normalise(item.name), item.version) for item in found)


class Installer:
    """`settings` are uv's, for the index. `python` is anything that uv's `--python` takes."""

    def __init__(self, scratch: Path, settings: Table, python: str | None = None) -> None:
        self._scratch = scratch
        document = {"tool": {"uv": {**settings, "workspace": {}}}}
        (scratch / "pyproject.toml").write_text(tomlkit.dumps(document), "utf-8")
        self.python = os.path.realpath(sys.executable)
        if python:
            located = os.path.abspath(python) if os.path.exists(python) else python
            self.python = self._uv("python", "find", "--no-project", located).strip()

    def install(self, requirements: Sequence[str], *flags: str) -> Site:
        folder = Path(tempfile.mkdtemp(dir=self._scratch, prefix="site-"))
        self._pip("install", requirements, "--target", str(folder), *flags)
        return Site(folder)

    def best(self, name: str, specifier: str = "", *, lowest: bool = False) -> Pin:
        """The newest, or the lowest, release in a range that has a wheel for this Python."""
        flags = ["--no-deps", "--no-header", "--no-annotate"]
        flags += ["--resolution", "lowest"] * lowest
        return Pin(name, self._pip("compile", [name + specifier], *flags).split("==")[1].split()[0])

    def between(self, old: Pin, new: Pin) -> list[Pin]:
        """The last release of each series after `old`, oldest first. A shim may be in any."""
        found: list[Pin] = []
        is_same = normalise(old.name) == normalise(new.name)
        below = f",<{'.'.join(map(str, Version(new.version).release[:2]))}" if is_same else ""
        try:
            while len(found) < 4 * MOST_BETWEEN:
                found.append(self.best(old.name, f">{old.version}{below}"))
                below = f",<{'.'.join(map(str, Version(found[-1].version).release[:2]))}"
        except NoSuchRelease:
            pass
        return found[::-1][:: -(-len(found) // MOST_BETWEEN) or 1]

    def _pip(self, command: str, requirements: Sequence[str], *flags: str) -> str:
        (self._scratch / "wanted.txt").write_text("\n".join(requirements), "utf-8")
        source = ["-r", "wanted.txt"] if command == "install" else ["wanted.txt"]
        return self._uv("pip", command, *source, "--no-build", "--python", self.python, *flags)

    def _uv(self, *words: str) -> str:
        if (program := find_uv()) is None:
            raise CannotDraft("uv is missing; install it with `pip install uv`")
        try:
            done = run([program, *words], self._scratch, variables())
        except CannotResolve as error:
            raise CannotDraft(str(error)) from None
        if not done.returncode:
            return done.stdout
        said = " ".join(done.stderr.split())
        if "No interpreter found" in said:
            raise NoSuchRelease(one_line(said))
        if "No solution found" not in said or re.search(_UNREACHABLE, said):
            raise CannotDraft(f"the package index gave no usable answer: {one_line(said, 600)}")
        reason = one_line(said.partition("Because ")[2].partition(" hint: ")[0] or said, 600)
        reason = re.sub(r" and you require .*, we can conclude .*", ".", reason)
        if "no usable wheels" in said or "no wheels with" in said:
            reason += " regraft builds nothing. If there is a wheel for another Python, name that "
            reason += "Python with --python."
        raise NoSuchRelease(reason)
