"""A pack's fixtures on disk: inputs, answer keys and directives."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from regraft.plan.sharing.module import MODULE_NAMES
from regraft_packtools.directives import Directives, read_directives
from regraft_packtools.errors import FixtureError, UsageError

GENERAL = "general"
PROGRAM = "app.py"
_LITTER = {"__pycache__", ".DS_Store", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".regraft"}


@dataclass(frozen=True)
class Fixture:
    """One case: a file, or a folder that holds a whole project."""

    path: Path

    @property
    def rule(self) -> str:
        return self.path.parent.name

    @property
    def name(self) -> str:
        return f"{self.rule}/{self.path.name if self.path.is_dir() else self.path.stem}"

    @cached_property
    def sources(self) -> dict[str, Path]:
        """Where each file of the project lies, by its path in the project."""
        if not self.path.is_dir():
            # Under its own name, a case called `json.py` would shadow that module.
            code = self.path.suffix in (".py", ".pyi", ".ipynb")
            return {f"app{self.path.suffix}" if code else self.path.name: self.path}
        return {
            path.relative_to(self.path).as_posix(): path
            for path in sorted(self.path.rglob("*"))
            if path.is_file()
            and not is_key(path)
            and _LITTER.isdisjoint(path.relative_to(self.path).parts)
        }

    @cached_property
    def before(self) -> dict[str, bytes]:
        return {name: path.read_bytes() for name, path in self.sources.items()}

    def source(self, name: str) -> Path:
        """Where a file of the project lies, or would lie if the run did not create it."""
        return self.sources.get(name, self.path / name)

    def keys(self) -> dict[str, bytes]:
        """The answer keys, by the path of their file. A created file has a key and no input."""
        paths = {name: key_path(path) for name, path in self.sources.items()}
        for key in _created_keys(self.path, "**"):
            paths[key.relative_to(self.path).as_posix().removesuffix(".after.py") + ".py"] = key
        return {name: path.read_bytes() for name, path in paths.items() if path.is_file()}

    @cached_property
    def directives(self) -> Directives:
        """Raises `FixtureError`. A project with no `app.py` may mark any one of its files."""
        marked = [name for name, data in self.before.items() if b"fixture:" in data]
        if not marked:
            return Directives()
        name = PROGRAM if PROGRAM in marked else marked[0]
        text = self.before[name].decode("utf-8-sig", "replace")
        return read_directives(_first_code_cell(text) if name.endswith(".ipynb") else text)

    def write_keys(self, after: Mapping[str, bytes]) -> None:
        for name in {*self.keys(), *after}:
            if after.get(name) == self.before.get(name):
                key_path(self.source(name)).unlink(missing_ok=True)
            else:
                key_path(self.source(name)).write_bytes(after[name])


def key_path(path: Path) -> Path:
    return path.with_name(f"{path.stem}.after{path.suffix}")


def is_key(path: Path) -> bool:
    return path.suffix == ".after" or path.stem.endswith(".after")


def _created_keys(folder: Path, within: str) -> list[Path]:
    """The keys that are named as a module for shared helpers is."""
    patterns = (f"{within}/{name.format('*')}.after.py" for name in MODULE_NAMES)
    return sorted(path for pattern in patterns for path in folder.glob(pattern))


def find_fixtures(package: Path) -> list[Fixture]:
    return [
        Fixture(path)
        for path in sorted(package.glob("fixtures/*/*"))
        if not is_key(path)
        and not path.name.startswith(".")
        and _LITTER.isdisjoint((path.name, path.parent.name))
    ]


def orphan_keys(package: Path) -> list[Path]:
    """Answer keys whose input is gone, and which therefore test nothing."""
    files = [path for path in package.glob("fixtures/*/**/*") if path.is_file()]
    expected = {key_path(path) for path in files} | {*_created_keys(package, "fixtures/*/*/**")}
    return sorted(
        path
        for path in files
        if is_key(path) and path not in expected and path.parent.name not in _LITTER
    )


def select(fixtures: Iterable[Fixture], patterns: Sequence[str]) -> list[Fixture]:
    """The fixtures that any `RULE` or `RULE/CASE` pattern names; all, if there is no pattern."""
    everything = list(fixtures)
    chosen: set[Fixture] = set()
    for pattern in patterns:
        wanted = pattern.rstrip("/").removesuffix(".py")
        matches = {
            fixture
            for fixture in everything
            if fnmatchcase(fixture.name, wanted) or fnmatchcase(fixture.rule, wanted)
        }
        if not matches:
            rules = ", ".join(dict.fromkeys(fixture.rule for fixture in everything)) or "none"
            raise UsageError(f"No fixture matches {pattern}. Rules with fixtures: {rules}.")
        chosen |= matches
    return [fixture for fixture in everything if fixture in chosen or not patterns]


def _first_code_cell(notebook: str) -> str:
    try:
        cells = json.loads(notebook)["cells"]
        return next(("".join(c["source"]) for c in cells if c["cell_type"] == "code"), "")
    except (ValueError, KeyError, TypeError) as error:
        raise FixtureError(f"it is not a notebook that can be read: {error}") from None
