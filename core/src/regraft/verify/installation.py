"""Check that the new requirements install, and that what imported before still does.

A replay shows only what its command reaches. A moved pin can break any module, and any SDK.
"""

from __future__ import annotations

import ast
import json
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib.metadata import Distribution, distributions
from typing import NamedTuple

from regraft.api.standin import Side
from regraft.manifests.declaration import normalise
from regraft.resolve.uv import one_line
from regraft.source.files.paths import module_stem
from regraft.verify.copies import content
from regraft.verify.environments import Environment
from regraft.verify.errors import CannotRun
from regraft.verify.instruments import CHILD_FOLDER
from regraft.verify.logs import mask_secrets
from regraft.verify.replay.requirements import name_of
from regraft.verify.replay.sides import Files, Sides, Trial
from regraft.verify.verdict import InstallationEntry, Ruling

_PROBE, _STEPS, _RESULTS = (f"_regraft_install{end}" for end in (".py", ".json", ".jsonl"))
_REFUSED = r"No solution found|Failed to (download and )?build"
_SHOWN = 10


class Step(NamedTuple):
    """One statement for the probe. It is for `path` to make, and so starts from that folder."""

    path: str
    statement: str
    clients: bool = False  # Also build each client that the statement's module offers.


def check_installation(
    sides: Sides,
    command: str,
    *,
    project_code: bool,
    adapt: Callable[[Trial], Trial] = lambda trial: trial,
) -> InstallationEntry:
    """For the environment that `command` runs in, or without one for that of each edited file.

    Without `project_code`, only installed packages are imported. `adapt` can confine the probe.
    """
    edited = [change.path for change in sides.migration.changes if change.path.endswith(".py")]
    ruling = Ruling("passed", "installs", "The new requirements install.")
    notes: list[str] = []
    try:
        for near, paths in _groups(sides, edited, command).items():
            trial = adapt(Trial(f"python {_PROBE}", near=[near]))
            ruling, notes = _Check(sides, trial, paths if project_code else []).rule()
            if ruling.status != "passed":
                break
    except CannotRun as error:
        ruling = Ruling("inconclusive", "cannot_run", f"The install check {error}")
    entry = ruling._replace(message=mask_secrets(ruling.message)).entry()
    return {**entry, "details": [mask_secrets(note) for note in notes]}


def _groups(sides: Sides, edited: Sequence[str], command: str) -> dict[str, list[str]]:
    """The edited files by a text that names their manifests. A monorepo has several."""
    firsts = {posixpath.dirname(path): path for path in reversed(edited)}
    needs = {
        folder: frozenset(sides.needs("new", Trial("", near=[path])).requirements)
        for folder, path in firsts.items()
    }
    if command:
        installed = set(sides.needs("new", Trial(command)).requirements)
        return {command: [path for path in edited if needs[posixpath.dirname(path)] <= installed]}
    groups: dict[frozenset[str], list[str]] = {}
    for path in edited:
        groups.setdefault(needs[posixpath.dirname(path)], []).append(path)
    return {paths[0]: paths for paths in groups.values()} or {"": []}


class _Check:
    def __init__(self, sides: Sides, trial: Trial, paths: Sequence[str]) -> None:
        self._sides = sides
        self._trial = trial
        self._paths = paths

    def rule(self) -> tuple[Ruling, list[str]]:
        sides = self._sides
        sides.tell("Checking the install")
        old = sides.environment("old", self._trial)
        try:
            new = sides.environment("new", self._trial)
        except CannotRun as error:
            if not re.search(_REFUSED, str(error)):
                raise
            message = "The old requirements install, and the new ones do not."
            said = one_line(str(error).partition("\n")[2], 1000)
            return Ruling("failed", "does_not_install", message), [said]
        specs = (pack.spec for pack in sides.migration.packs)
        migrated = {normalise(spec["new"]["distribution"]) for spec in specs if "new" in spec}
        affected = _affected_modules(old, new, migrated)
        after = self._probe("new", affected)
        failed = {step: error for step, error in after.items() if error}
        before = self._probe("old", affected) if failed else {}
        # An import that an edit wrote is held against the file's old imports as a whole.
        imports = {step: error for step, error in before.items() if _is_import(step[1])}
        sound = {path for path, _ in imports} - {p for (p, _), e in imports.items() if e != ""}
        regressions = [
            f"{path}: `{what}` raises {error}"
            for (path, what), error in failed.items()
            if before.get((path, what)) == "" or (_is_import(what) and path in sound)
        ]
        if regressions:
            message = "With the new requirements, something that worked can't be imported or built."
            more = [f"and {len(regressions) - _SHOWN} more"] if regressions[_SHOWN:] else []
            return Ruling("failed", "does_not_import", message), regressions[:_SHOWN] + more
        if None in after.values():
            message = "An import did not come to its end, so the rest were not tried."
            return Ruling("inconclusive", "timed_out", message), []
        also = ", and what could be imported before still can" if self._paths else ""
        return Ruling("passed", "installs", f"The new requirements install{also}."), []

    def _probe(self, side: Side, affected: set[str]) -> dict[tuple[str, str], str | None]:
        """The error of each step by its file and text: empty if it worked, None if it hung."""
        files = self._sides.files(side)
        steps = [*_import_steps(files, self._paths), *_client_steps(files, affected)]
        if not steps:
            return {}
        added = {
            _PROBE: (CHILD_FOLDER / _PROBE).read_bytes(),
            _STEPS: json.dumps(steps).encode(),
        }
        run = self._sides.run(side, self._trial._replace(files=added))
        lines = (run.files.get(_RESULTS) or b"").decode().splitlines()
        if not lines:
            raise CannotRun(f"could not start: {run.stderr.strip()[-300:]}")
        return {(path, what): error for path, what, error in map(json.loads, lines)}


def _is_import(what: str) -> bool:
    return what.startswith(("import ", "from "))


def _import_steps(files: Files, paths: Sequence[str]) -> Iterator[Step]:
    """A file's imports, then the file itself, unless importing it would run it as a script."""
    for path in paths:
        if (tree := _parsed(files, path)) is None:
            continue
        yield from (Step(path, statement) for statement, _ in _imports(tree))
        folder, name = posixpath.split(module_stem(path))
        if name.isidentifier() and name != "__main__" and _only_defines(tree):
            yield Step(path, f"import {'.'.join([*_packages(files, folder), name])}")


def _client_steps(files: Files, affected: set[str]) -> Iterator[Step]:
    """The project's imports of packages that now stand on other versions, wherever they are."""
    words = {module.partition(".")[0].encode() for module in affected}
    seen = set()
    for path in sorted(path for path in files if path.endswith(".py")) if affected else ():
        if any(word in content(files[path]) for word in words) and (tree := _parsed(files, path)):
            for statement, module in _imports(tree):
                if module.partition(".")[0] in affected and statement not in seen:
                    seen.add(statement)
                    yield Step(path, statement, clients=True)


def _parsed(files: Files, path: str) -> ast.Module | None:
    try:
        return ast.parse(content(files[path])) if path in files else None
    except (SyntaxError, ValueError, RecursionError):
        return None


def _imports(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each absolute import that is made without a condition or a fallback, and its module."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from ((f"import {alias.name}", alias.name) for alias in child.names)
        elif isinstance(child, ast.ImportFrom) and child.module and not child.level:
            for name in (alias.name for alias in child.names if child.module != "__future__"):
                yield f"from {child.module} import {name}", child.module
        elif isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield from _imports(child)


def _only_defines(tree: ast.Module) -> bool:
    """Whether a module has a guard for its script, or no statement that is there to be run."""
    if any(isinstance(node, ast.If) and "__name__" in ast.dump(node.test) for node in tree.body):
        return True
    defining = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    return all(
        isinstance(node, defining | ast.Assign | ast.AnnAssign)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        for node in tree.body
    )


def _packages(files: Files, folder: str) -> list[str]:
    names: list[str] = []
    while folder and f"{folder}/__init__.py" in files:
        folder, name = posixpath.split(folder)
        names.insert(0, name)
    return names


def _affected_modules(old: Environment, new: Environment, migrated: set[str]) -> set[str]:
    """The top modules of the other packages that moved, or that need something that did."""
    before, after = _installed(old), _installed(new)
    kept = before.keys() & after.keys()
    affected = {name for name in kept if before[name].version != after[name].version}
    needs = {name: {name_of(line) for line in after[name].requires or ()} for name in kept}
    while more := {name for name in kept - affected if needs[name] & affected}:
        affected |= more
    # A pack's library may be just another SDK here, if the project was on its new API already.
    for name in migrated & kept:
        if before[name].version.split(".")[0] != after[name].version.split(".")[0]:
            affected.discard(name)
    files = (file for name in affected for file in after[name].files or ())
    return {file.parts[0].removesuffix(".py") for file in files if file.suffix == ".py"}


def _installed(environment: Environment) -> Mapping[str, Distribution]:
    found = distributions(path=[str(environment.site_packages)])
    return {normalise(distribution.name): distribution for distribution in found}
