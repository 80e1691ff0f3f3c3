"""Answer the manifest planner from a package index, in place of a pack's tables."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from packaging.version import InvalidVersion, Version

from regraft.findings import Finding, Notice
from regraft.manifests.declared import read_manifest
from regraft.manifests.libraries import requirements
from regraft.manifests.manifest import Manifest
from regraft.manifests.planning.environment import Environment
from regraft.manifests.planning.interpreters import implied
from regraft.manifests.planning.obstacles import Target
from regraft.manifests.planning.releases import Move, Pin, moves_for, runs_on
from regraft.manifests.versions import version_range, within_series
from regraft.resolve.baseline import Baseline, baselines, minors, with_final_release
from regraft.resolve.choice import Candidate, Check, Chooser, Moves, Trial
from regraft.resolve.errors import CannotResolve
from regraft.resolve.indexes import Table, index_settings
from regraft.resolve.needs import Install, Need, installs_of, marker_of
from regraft.resolve.repair import risen
from regraft.resolve.uv import Machine, Unsolvable, Uv, Versions
from regraft.resolve.wording import explain, listed, premises, pythons
from regraft.source.files.paths import folders_above


class Choice(NamedTuple):
    """What was settled for one manifest, for the sake of a lock that is made from it."""

    library: str
    in_place: bool  # The old library is the same distribution, so none of it stays.
    versions: Versions  # The library's, and those of packages that must not stay as locked.
    after: dict[Machine, Versions]  # All that is installed on each machine that is kept.


class Resolver:
    """Give one to the planner. It remembers its answers, since a plan may be made several times.

    With `trusted`, the project's index addresses may name environment variables.
    """

    def __init__(
        self, root: Path, *, trusted: bool = False, progress: Callable[[str], None] | None = None
    ) -> None:
        self.root = root
        self.trusted = trusted
        self.only_declared = False  # If set, losing a Python that was only guessed leaves no work.
        self.progress = progress or (lambda _: None)
        self.chosen: dict[str, Choice] = {}  # By manifest.
        self._uvs: dict[str, Uv] = {}
        self._failures: dict[Uv, CannotResolve] = {}

    def __call__(self, environment: Environment) -> Target | None:
        project = environment.project
        manifests = list(dict.fromkeys(pin.manifest for pin in environment.pins))
        uv = None
        try:
            tree = project.inventory.tree
            uv = self._uv(index_settings(self.root, tree, manifests, trusted=self.trusted))
            if uv in self._failures:
                raise self._failures[uv]
            return _Question(self, uv, environment, manifests).answer()
        except CannotResolve as error:
            if uv:
                self._failures[uv] = error
            message = f"Nothing was resolved, so this plan is as without --resolve: {error}"
            project.notices.append(Notice("not_resolved", message, project.job.pack))
            return None

    def _uv(self, settings: Table) -> Uv:
        return self._uvs.setdefault(repr(settings), Uv(settings))


class _Question:
    """What the manifests of one environment should get, for one pack."""

    def __init__(
        self, resolver: Resolver, uv: Uv, environment: Environment, manifests: list[Manifest]
    ) -> None:
        self._resolver = resolver
        self._uv = uv
        self._environment = environment
        self._manifests = manifests
        self._project = project = environment.project
        self._library = project.libraries.new
        self._releases = {release["version"]: release for release in project.libraries.releases}
        self._changing = environment.moving or environment.new
        self._pythons = environment.pythons_of(self._changing)
        self._loaded: dict[str, Manifest | None] = dict(project.inventory.manifests)
        self._previews: dict[object, dict[str, Manifest]] = {}
        self._left_out: dict[Install, set[str]] = {}
        self._additions: tuple[str, ...] = ()

    def answer(self) -> Target | None:
        checks = list(self._checks()) if self._releases else []
        if not checks:
            return None
        trial = self._choose(checks)
        if additions := self._orphans(trial):
            self._additions = additions
            trial = self._choose(checks)
        checked = frozenset(m.path for c in checks for m, _ in c.install.manifests(self._load))
        target = self._target(trial.candidate.version, trial.moves)._replace(checked=checked)
        others = [pin for pin in self._environment.pins if pin.manifest.path not in checked]
        others = [pin for pin in others if pin.declaration.role in ("install", "constraint")]
        release = self._releases[trial.candidate.version]
        target.moves.extend(
            moves_for(release, self._project.libraries, others, self._project.floors)
        )
        if lost := self._ruled_out(trial):
            return target._replace(obstacles=(self._obstacle(trial, lost),))
        self._remember(trial)
        return target._replace(notices=tuple(self._notices(trial)))

    # Before.

    def _checks(self) -> Iterator[Check]:
        libraries = self._project.libraries
        tied = (pin.declaration.name for pin in self._environment.tied)
        names = frozenset({libraries.old, libraries.new, *tied})
        own = list(installs_of(self._manifests, names, self._load))
        # A list for development is installed on top of the project's own, even with no `-r`.
        on_top = [
            Install((*install.paths, other.path))
            for install in own
            for other in self._manifests
            if other.kind == "requirements"
            and Install((other.path,)) not in own
            and self._is_on_top(other, install.paths[0])
        ]
        for whole in own + on_top:
            self._resolver.progress(f"resolving {whole.paths[-1]}")
            tried = {whole: self._baselines(whole)}
            if isinstance(tried[whole], Unsolvable):  # Its extras may exclude each other.
                tried = {part: self._baselines(part) for part in whole.apart(names, self._load)}
            for install, found in tried.items():
                if not isinstance(found, Unsolvable):
                    yield from (Check(install, baseline) for baseline in found)
                elif whole in own and not install.section:
                    message = (
                        f"{whole.paths[0]} did not resolve before this run, so it is planned as "
                        f"without --resolve: {premises(found)}"
                    )
                    self._tell("did_not_resolve_before", message, whole.paths[0])
                    break
        if not own and (pin := next((p for p in self._changing if not p.manifest.hashed), None)):
            message = f"{pin.manifest.path} was not resolved: pip does not install from it."
            self._tell("not_resolved", message, pin.manifest.path)

    def _baselines(self, install: Install) -> list[Baseline] | Unsolvable:
        needs, self._left_out[install] = install.needs(self._load)
        stated = [python.range for python in self._pythons]
        stated = stated or [r for m in self._manifests if len(minors(r := implied(m))) == 1]
        # A loose requirement stands where the code or the run's earlier packs need it to.
        old = self._project.libraries.old
        standing: Versions = {}
        for choice in filter(None, map(self._resolver.chosen.get, install.paths)):
            standing |= choice.versions if choice.library != self._library else {}
        if self._project.libraries.shared and (tested := self._project.job.old.get("tested")):
            standing[old] = tested[-1]
        found = baselines(self._uv, needs, stated, self._locked, standing)
        return found if isinstance(found, Unsolvable) else with_final_release(found, old)

    def _is_on_top(self, manifest: Manifest, path: str) -> bool:
        asks = any(found.role == "install" for found in manifest.declarations)
        base = self._load(path)
        return bool(asks and base and self._project.inventory.installed_with(manifest, base))

    @cached_property
    def _locked(self) -> Versions:
        """The versions in the nearest lock files. A workspace keeps its one at the top."""
        kinds = self._project.inventory.kinds
        above = {folder for m in self._manifests for folder in folders_above(m.path)}
        tops = [path for f in sorted(above) if (path := f"{f}/uv.lock".lstrip("/")) in kinds]
        locks = [*map(self._load, tops), *self._manifests]
        found = (d for lock in locks if lock for d in lock.declarations if d.role == "locked")
        pins = {d.name: d.specifier[2:] for d in found if d.exact}
        return {name: version for name, version in pins.items() if _is_version(version)}

    def _load(self, path: str) -> Manifest | None:
        if path not in self._loaded:
            raw = self._project.inventory.tree.read(path)
            self._loaded[path] = None if raw is None else read_manifest(path, raw)
        return self._loaded[path]

    # After.

    def _choose(self, checks: list[Check]) -> Trial:
        chooser = Chooser(
            self._uv,
            self._library,
            sorted(checks, key=lambda check: check.machine),
            self._needs_after,
            self._is_imported,
            self._project.libraries.breakages,
            lambda trial: not self._ruled_out(trial),
            locked=self._locked,
            family=self._project.libraries.family,
            force=self._project.job.force,
        )
        candidates = [
            Candidate(version, runs_on(release), tuple(requirements(release.get("requires", []))))
            for version, release in self._releases.items()
        ]
        # A requirement of the new library that the project has already is not ours to change.
        settled = [p.declaration for p in self._environment.new if p not in self._environment.low]
        settled = [d for d in settled if d.range.within(self._project.libraries.new_range)]
        if pinned := next((found.specifier[2:] for found in settled if found.exact), None):
            nearest = [c for c in candidates if Version(c.version) <= Version(pinned)][-1]
            self._releases[pinned] = {**self._releases[nearest.version], "version": pinned}
            return chooser.best([nearest._replace(version=pinned)], exact=True)
        fitting = [c for c in candidates if all(d.range.admits(c.version) for d in settled)]
        exact = any(d.exact and d.role != "locked" for _, d in self._changing)
        return chooser.best(fitting or candidates, exact=exact)

    def _needs_after(self, install: Install, version: str, moves: Moves) -> tuple[Need, ...]:
        key = (version, frozenset(moves.items()), self._additions)
        if key not in self._previews:
            self._previews[key] = self._environment.preview(self._target(version, moves))
        edited = self._previews[key]
        needs, _ = install.needs(lambda path: edited.get(path) or self._load(path))
        return (*needs, *(Need(d.name, d.specifier, "constraint") for d in self._project.floors))

    def _target(self, version: str, moves: Moves) -> Target:
        needed_by = f"{self._project.job.new['distribution']} {version}"
        made = []
        for need, to in moves.items():
            for pin in self._pins(need):
                lowered = pin.declaration.range.low > version_range(f"=={to}").high
                bound, written = "<=" if lowered else ">=", within_series(to, lowered=lowered)
                made.append(Move(pin, bound + to, to, needed_by, written=written, resolved=True))
        unique = list({move.pin: move for move in made}.values())
        return Target(self._releases[version], unique, self._additions)

    def _pins(self, need: Need) -> list[Pin]:
        wanted = (need.path, need.name, need.specifier, need.marker)
        return [
            Pin(manifest, found)
            for manifest in filter(None, [self._load(need.path)])
            for found in manifest.declaring(need.name)
            if (manifest.path, found.name, found.specifier, marker_of(found)) == wanted
        ]

    def _is_imported(self, release: Need, machine: Machine) -> bool:
        modules = self._uv.modules(release, machine) or {release.name.replace("-", "_")}
        within = self._project.within(self._manifests)
        return any(self._project.imports.first(module, within) for module in sorted(modules))

    def _orphans(self, trial: Trial) -> tuple[str, ...]:
        """What the code imports, and came with the old library or with another tested release."""
        project = self._project
        within = project.within(self._manifests)
        texts = [t for release in project.libraries.releases for t in release.get("requires", [])]
        sometimes = {found.name for found in requirements(texts)}
        imported = {project.libraries.old: False}
        for check, solved in trial.solved.items():
            before = check.before.versions
            for name in (before.keys() | sometimes) - solved.versions.keys() - imported.keys():
                if name in before:
                    imported[name] = self._is_imported(
                        Need(name, f"=={before[name]}"), check.machine
                    )
                else:  # It was not there before, so only code that was rewritten can count on it.
                    found = project.imports.first(
                        name.replace("-", "_"), lambda p: within(p) and p in project.job.migrated
                    )
                    imported[name] = bool(found)
        return tuple(sorted(name for name, used in imported.items() if used))

    # The answer.

    def _ruled_out(self, trial: Trial) -> list[Check]:
        """The failed checks that leave an install, or a declared Python range, with nothing."""
        ranges = [set(minors(p.range)) for p in self._pythons if p.binding]
        lost = []
        for check in trial.failed:
            kept = {c.machine.python for c in trial.solved if c.install == check.install}
            emptied = any(check.machine.python in stated and not kept & stated for stated in ranges)
            lost += [check] if emptied or not kept else []
        return lost

    def _obstacle(self, trial: Trial, lost: list[Check]) -> Finding:
        # The most telling failure has a way out, and is no mere matter of the Python.
        check = min(lost, key=lambda c: (not trial.failed[c].way_out, not trial.failed[c].problem))
        clash = explain(self._uv, self._library, check.machine, trial.failed[check])
        pins = (pin for need in clash.needs for pin in self._pins(need))
        manifest, found = next(pins, self._changing[0])
        return self._project.job.finding(
            manifest,
            found.name_at,
            found.name,
            "needs_review",
            reason="does_not_resolve",
            message=clash.message,
            advice=clash.advice,
        )

    def _notices(self, trial: Trial) -> Iterator[Notice]:
        pack, name = self._project.job.pack, self._project.job.new["distribution"]
        for install in dict.fromkeys(check.install for check in trial.solved):
            path = install.paths[-1]
            what = f"{path} with {install.section}" if install.section else path
            solved = {c: found for c, found in trial.solved.items() if c.install == install}
            versions = dict.fromkeys(found.candidate.version for found in solved.values())
            unread = {need.name for check in solved for need in check.before.problem.unread}
            unread = (unread | self._left_out[install]) - {self._project.libraries.old}
            message = (
                f"{path} resolves with {name} {' or '.join(versions)} "
                f"on {pythons([check.machine for check in solved])}."
            )
            if unread:
                message += f" No wheel says what is needed by {listed(sorted(unread))}."
            if not install.section:
                yield Notice("resolved", message, pack, path)
            if lost := [check for check in trial.failed if check.install == install]:
                clash = explain(self._uv, self._library, lost[0].machine, trial.failed[lost[0]])
                message = (
                    f"{what} resolved on {pythons([check.machine for check in lost])}, and no "
                    f"longer does. {clash.message} {clash.advice}"
                )
                matters = bool(self._environment.pythons) or not self._resolver.only_declared
                yield Notice("python_lost", message, pack, path, work_left=matters)

    def _remember(self, trial: Trial) -> None:
        for check, solved in reversed(trial.solved.items()):
            floors = [need.name for need in solved.limits if "<" not in need.specifier]
            floors += [need.name for need in self._project.floors]
            names = [self._library, *floors, *risen(solved.versions, check.intact(self._locked))]
            versions = {name: solved.versions[name] for name in names if name in solved.versions}
            for manifest, _ in check.install.manifests(self._load):
                choice = Choice(self._library, self._project.libraries.shared, {}, {})
                choice = self._resolver.chosen.setdefault(manifest.path, choice)
                choice.versions.update(versions)
                choice.after[check.machine] = solved.versions

    def _tell(self, code: str, message: str, path: str) -> None:
        self._project.notices.append(Notice(code, message, self._project.job.pack, path))


def _is_version(text: str) -> bool:
    try:
        Version(text)
    except InvalidVersion:
        return False
    return True
