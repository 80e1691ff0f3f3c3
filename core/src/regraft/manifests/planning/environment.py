"""Plan the manifests that are installed together."""

from __future__ import annotations

from typing import TYPE_CHECKING

from regraft.findings import Finding, Notice
from regraft.manifests.declaration import GARBLED, Declaration
from regraft.manifests.libraries import requirements
from regraft.manifests.manifest import Manifest
from regraft.manifests.planning.doubts import date_cutoffs, narrowed_pythons, raised_pins
from regraft.manifests.planning.interpreters import Python
from regraft.manifests.planning.notices import is_met
from regraft.manifests.planning.obstacles import Target, clash, target_for, wrapper_finding
from regraft.manifests.planning.project import Project
from regraft.manifests.planning.releases import Move, Pin
from regraft.manifests.planning.rewriter import Rewriter, edited
from regraft.manifests.planning.wrappers import pinned_wrappers
from regraft.manifests.versions import at_least

if TYPE_CHECKING:
    from regraft.manifests.spec import Release


class Environment:
    """Building one finds what holds it; `plan` then records the edits and findings."""

    def __init__(self, project: Project, manifests: list[Manifest]) -> None:
        self.project = project
        job, libraries = project.job, project.libraries
        self.pins = [Pin(m, found) for m in manifests for found in m.declarations]
        self.old = [pin for pin in self.pins if self._is_old(pin)]
        within = project.within(manifests)
        new = [p for p in self.pins if p.declaration.name == libraries.new and p not in self.old]
        declares = any(pin.declaration.role != "lookup" for pin in self.old + new)
        has_code = any(map(within, project.inventory.code if declares else project.undeclared))
        self.new = [pin for pin in new if pin.declaration.role in ("install", "constraint")]
        self.low = [
            pin
            for pin in self.new
            if not pin.declaration.range.within(libraries.new_range)
            and not (pin.declaration.obstacle or job.runs_on_both)
            and (project.files(job.migrated, pin.manifest) or self.old)
        ]
        self.wrappers = list(pinned_wrappers(project, self.pins)) if has_code or self.old else []
        # With no code to migrate, or where both can be installed, a wrapper only keeps the pin.
        keeping = [w for w in self.wrappers if w.blocks and (job.coexist or not has_code)]
        self.kept_for = ", ".join(dict.fromkeys(wrapper.label for wrapper in keeping))
        self.wrappers = [wrapper for wrapper in self.wrappers if wrapper not in keeping]
        self.changing = [pin for pin in self.old if self._changes(pin)]
        if not self.changing:
            self.low = [pin for pin in self.low if project.files(job.migrated, pin.manifest)]
        self.tied = [] if self.old or self.new or not has_code else self._tied_to_the_old()
        self.pythons = self.pythons_of(self.moving)
        settled = self.new and not self.low  # The other pins already live with the new library.
        self.target = target_for(project, [] if settled else self.pins, self.moving, self.pythons)
        self.obstacles = [wrapper_finding(project, w) for w in self.wrappers if w.blocks]
        too_old = project.python_hold(self.pythons)
        stopped = too_old or project.frozen or (self.obstacles and not job.force)
        if job.resolver and (self.moving or self._lock_is_behind) and not stopped:
            self.target = job.resolver(self) or self.target
        moves = self._unchecked(self.target.moves) + self._raised_new(self.target)
        self.obstacles += [
            *self.target.obstacles,
            *filter(None, (clash(project, m) for m in moves)),
        ]
        if too_old:
            self.obstacles = [too_old]
        self.blocker = too_old or (None if job.force else next(iter(self.obstacles), None))
        self.hold = self.blocker if has_code else None

    @property
    def moving(self) -> list[Pin]:
        """The pins that decide which release is planned for."""
        return self.changing + self.low + self.tied

    def _tied_to_the_old(self) -> list[Pin]:
        """The library may come only with a package, whose pin then suits no new release."""
        project, releases = self.project, self.project.libraries.releases
        family = {kin.name for kin in project.libraries.family}
        return [
            Pin(manifest, found)
            for manifest, found in self.pins
            if found.role == "install" and project.files(project.job.migrated, manifest)
            if releases and all(_rules_out(found, r, found.name in family) for r in releases)
        ]

    def plan(self, hold: Finding | None) -> None:
        project, target = self.project, self.target
        project.findings += self.obstacles
        blocker = self.blocker or hold
        for pin in self._editable:
            if blocker or project.frozen or self._needed(pin):
                self._keep(pin, blocker)
        if blocker or project.frozen:
            return
        self._rewrite(project, target)
        too_low = project.python_warnings(self.pythons)
        if too_low and not self._still_admits_old(target):
            project.findings += too_low
        project.findings += [wrapper_finding(project, w) for w in self.wrappers if not w.blocks]
        project.notices += [*target.notices, *raised_pins(project, self._unchecked(target.moves))]
        unchecked = [p for p in self.changing + self.low if p.manifest.path not in target.checked]
        if not target.checked:
            project.notices += date_cutoffs(project, unchecked)
            if target.release and not self.pythons:
                project.notices += narrowed_pythons(project, target.release, unchecked)

    def preview(self, target: Target) -> dict[str, Manifest]:
        """The manifests that this target would change, as they would then be."""
        draft = self.project.draft()
        self._rewrite(draft, target)
        after = (edited(m, edits, draft.libraries) for m, edits in draft.edits.items())
        return {manifest.path: manifest for manifest in after if manifest}

    def pythons_of(self, pins: list[Pin]) -> list[Python]:
        scopes = {folder for manifest, _ in pins for folder in self.project.scopes[manifest]}
        return [p for scope in sorted(scopes) for p in self.project.interpreters.of(scope)]

    @property
    def _editable(self) -> list[Pin]:
        return [pin for pin in self.old if pin.declaration.role != "locked"]

    @property
    def _lock_is_behind(self) -> bool:
        """Whether an earlier run has moved the manifests on, and left a lock to be refreshed."""
        libraries = self.project.libraries
        locked = [d for _, d in self.pins if d.role == "locked"]
        old = any(d.name == libraries.old and d.range.within(libraries.old_range) for d in locked)
        unmet = any(not is_met(asked, locked) for _, asked in self.new)
        return bool(self.new) and old and (unmet or not self._editable)

    def _still_admits_old(self, target: Target) -> bool:
        """Whether an old Python can go on with an old release, as the edits run on both."""
        libraries = self.project.libraries
        if not libraries.shared:
            return False
        after = [d for m in self.preview(target).values() for d in m.declarations]
        asked = [d for d in after if d.name == libraries.old and d.specifier and not d.obstacle]
        return bool(asked) and all(d.range.overlaps(libraries.old_range) for d in asked)

    def _unchecked(self, moves: list[Move]) -> list[Move]:
        return [move for move in moves if move.pin.manifest.path not in self.target.checked]

    def _rewrite(self, project: Project, target: Target) -> None:
        rewriter = Rewriter(project, self.pins, self.new, target)
        moves = target.moves + self._raised_new(target)
        for move in moves:
            rewriter.move(move, self._needs_beside(move.pin))
        for pin in self.new:
            if all(move.pin != pin for move in moves):
                rewriter.add_beside(pin, self._needs_beside(pin))
        for pin in self._editable:
            if pin in self.changing:
                rewriter.replace(pin, old_needed=self._needed(pin))
            elif not self._needed(pin):
                rewriter.refuse(pin, pin.declaration.obstacle)
        if self._editable and not any(map(self._needed, self._editable)):
            rewriter.drop_companions()
        rewriter.finish()

    def _needs_beside(self, pin: Pin) -> list[str]:
        """What goes beside a pin that had reached the new releases before the code did.

        With nothing to migrate, that is only the imported parts of a library that split.
        """
        project = self.project
        if pin in self.tied[:1]:  # It stands in for the library, which nothing declares.
            return project.brought(pin.manifest)
        is_ahead = project.libraries.shared and pin in self.new and not self._editable
        if not is_ahead or pin.declaration.obstacle:
            return []
        if project.files(project.job.migrated, pin.manifest):
            return project.brought(pin.manifest)
        parts = project.libraries.parts
        return [name for name in project.imported(pin.manifest) if name in parts] if parts else []

    def _is_old(self, pin: Pin) -> bool:
        manifest, declaration = pin
        libraries = self.project.libraries
        if declaration.name != libraries.old or manifest.kind == "lock":
            return False
        if not libraries.shared or declaration.range.within(libraries.old_range):
            return True
        # A loose requirement is old only if the code beneath it is.
        loose = declaration.range.overlaps(libraries.old_range) and declaration.style != "name"
        if declaration.obstacle == GARBLED and not declaration.specifier:
            return False  # Only the name, which stays right.
        return loose and bool(self.project.files(self.project.inventory.code, manifest))

    def _needed(self, pin: Pin) -> bool:
        job = self.project.job
        return bool(self.kept_for or (job.coexist and self.project.files(job.held, pin.manifest)))

    def _changes(self, pin: Pin) -> bool:
        declaration = pin.declaration
        if declaration.role == "locked":
            return True  # Never edited, but its Python and its wrappers count.
        if not self._needed(pin):
            return not declaration.obstacle
        job = self.project.job
        migrated = job.coexist and self.project.files(job.migrated, pin.manifest)
        return bool(migrated) and not declaration.obstacle and declaration.role != "lookup"

    def _raised_new(self, target: Target) -> list[Move]:
        """The project's own requirements of the new library, where they are too low."""
        lowest, release = self.project.libraries.lowest, target.release
        return [
            Move(
                pin,
                at_least(lowest, pin.declaration.specifier),
                release["version"] if pin.declaration.exact and release else lowest or "",
                "The migrated code",
            )
            for pin in self.low
        ]

    def _keep(self, pin: Pin, blocker: Finding | None) -> None:
        job, (manifest, declaration) = self.project.job, pin
        name, at = job.old["distribution"], declaration.name_at
        held = sorted(job.held) if self.project.frozen else self.project.files(job.held, manifest)
        if blocker:
            message = f"{name} stays until {blocker.path}:{blocker.line} is dealt with."
            reason, cause = blocker.reason, blocker.place
        elif held:
            more = f" and {len(held) - 1} more" if len(held) > 1 else ""
            message = f"{name} stays, because it is still used in {held[0]}{more}."
            reason, cause = "old_library_still_used", None
        else:
            message = f"{name} stays declared, because {self.kept_for} needs it."
            self.project.findings.append(
                job.finding(manifest, at, name, "not_a_usage", message=message)
            )
            self.project.notices.append(
                Notice("old_pin_kept_for_wrapper", message, job.pack, manifest.path, work_left=True)
            )
            return
        self.project.findings.append(
            job.finding(
                manifest, at, name, "needs_review", reason=reason, message=message, caused_by=cause
            )
        )


def _rules_out(pinned: Declaration, release: Release, is_a_part: bool) -> bool:
    """A part of the library must suit what the release requires. Others must not conflict."""
    needs = requirements(release.get("requires", []) if is_a_part else [])
    clashes = requirements(list(release.get("conflicts", {})))
    return any(
        pinned.name == need.name and not pinned.range.overlaps(need.range) for need in needs
    ) or any(pinned.name == bad.name and pinned.range.within(bad.range) for bad in clashes)
