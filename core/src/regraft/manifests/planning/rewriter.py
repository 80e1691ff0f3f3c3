"""Turn the decisions about one environment into edits, with a finding for each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from regraft.findings import Notice
from regraft.manifests.declaration import Declaration
from regraft.manifests.editing import Edit, Wanted, apply_edits, is_whole_line, render
from regraft.manifests.libraries import Libraries, requirements
from regraft.manifests.manifest import Manifest
from regraft.manifests.planning.obstacles import Target
from regraft.manifests.planning.project import Project
from regraft.manifests.planning.releases import Move, Pin
from regraft.manifests.policy import default_change
from regraft.manifests.types import Dependency, DependencyChange, Outcome
from regraft.manifests.versions import version_range


class Rewriter:
    def __init__(self, project: Project, pins: list[Pin], new: list[Pin], target: Target) -> None:
        """`new` are the declarations of the new library that the environment already has."""
        self.project = project
        self.job = project.job
        self.pins = pins
        self.newest = target.release["version"] if target.release else None
        self._imported = target.additions
        self.new = {pin: pin.declaration.specifier for pin in new}
        # Where each name is declared, or now will be.
        self._written: dict[str, list[Pin]] = {}
        for pin in pins:
            self._written.setdefault(pin.declaration.name, []).append(pin)
        self._unplaced: dict[str, Pin] = {}
        self._beside: dict[tuple[Manifest, str], list[str]] = {}  # Added to optional ones.

    def move(self, move: Move, needs: Sequence[str] = ()) -> None:
        """`needs` are declared beside it, unless they are already."""
        pin, declaration = move.pin, move.pin.declaration
        wanted = Wanted(declaration.name, move.specifier, declaration.extras)
        if declaration.obstacle:
            self.refuse(pin, declaration.obstacle, wanted)
            return
        if pin in self.new:
            self.new[pin] = move.specifier
        extra = self._placed(pin, self._missing(pin, needs))
        message = f"Moved to {wanted}: {move.why}. {_added(extra)}".strip()
        warnings = ("pin_raised", "dependency_added") if extra else ("pin_raised",)
        self._edit(pin, Edit(declaration, (wanted, *extra)), declaration.name, message, warnings)

    def add_beside(self, pin: Pin, needs: Sequence[str]) -> None:
        """For a requirement that stays as it is."""
        if extra := self._placed(pin, self._missing(pin, needs)):
            edit = Edit(pin.declaration, tuple(extra), keep=True)
            self._edit(pin, edit, extra[0].name, _added(extra), ("dependency_added",))

    def replace(self, pin: Pin, *, old_needed: bool) -> None:
        declaration = pin.declaration
        change = self._decide(pin, old_needed)
        wanted = Wanted(change.distribution, self._agreed(change.specifier), change.extras)
        keep = change.keep_old and wanted.name != declaration.name
        if declaration.version_at is None and declaration.role == "install":
            wanted = wanted._replace(specifier="")
        twin = wanted.name != declaration.name and self._has(pin, wanted)
        write = [] if twin and (keep or declaration.separator) else [wanted]
        needs = [*change.also, *([] if keep else self._brought(pin))]
        extra = self._placed(pin, self._missing(pin, needs))
        write = self._placed(pin, write, in_its_place=not keep)
        if keep and not write + extra:
            return
        if write:
            message = f"{'Added' if keep else 'Replaced by'} {wanted}."
        else:
            message = f"Removed, because {wanted.distribution} is declared already."
        if write and not (self.project.inventory.code or self.project.libraries.shared):
            message += " No code here imports it, so you may be able to remove it."
        if extra:
            message += f" {_added(extra)}"
        symbol = wanted.distribution if keep else self.job.old["distribution"]
        edit = Edit(declaration, (*write, *extra), keep)
        self._edit(pin, edit, symbol, message, ("dependency_added",) if extra else ())

    def refuse(self, pin: Pin, obstacle: str, wanted: Wanted | None = None) -> None:
        manifest, declaration = pin
        if wanted is None:
            change = self._decide(pin, old_needed=False)
            wanted = Wanted(change.distribution, change.specifier, change.extras)
        if (wanted.name, wanted.specifier) == (declaration.name, declaration.specifier):
            return  # It would have stayed as it is anyway.
        old = declaration.name == self.project.libraries.old
        name = self.job.old["distribution"] if old else declaration.name
        self.project.findings.append(
            self.job.finding(
                manifest,
                declaration.name_at,
                name,
                "needs_review",
                reason="manifest_not_editable",
                message=f"{name} was left as it is here, because {obstacle}.",
                advice=f"Use {wanted} instead.",
            )
        )

    def drop_companions(self) -> None:
        """Remove what was pinned only because the old library installed it."""
        libraries = self.project.libraries
        if any(d.name in libraries.wrappers and d.exact for _, d in self.pins):
            return
        for pin in self.pins:
            found = pin.declaration
            removable = found.role in ("install", "constraint") and found.separator
            if found.name in libraries.companions and removable and not found.obstacle:
                alone = not pin.manifest.declaring(libraries.old) or self._holds_up_command(pin)
                if not alone and found.name not in self._brought(pin):
                    message = f"Removed, because only {self.job.old['distribution']} needed it."
                    self._edit(pin, Edit(found, ()), found.name, message)

    def _holds_up_command(self, pin: Pin) -> bool:
        """Whether an install command that cannot go would be left with nothing to install."""
        manifest, found = pin
        in_code = manifest.kind == "python" and manifest.name != "setup.py"
        if not found.section.startswith(("command ", "list ") if in_code else "command "):
            return False
        beside = {other.name for other in manifest.declarations if other.section == found.section}
        emptied = beside <= self.project.libraries.companions
        return emptied and not is_whole_line(manifest.text, found)

    def finish(self) -> None:
        # Poetry installs an optional package only through the extras that list it.
        for pin in (pin for pin in self.pins if pin.declaration.role == "reference"):
            self.add_beside(pin, self._beside.get((pin.manifest, pin.declaration.name), ()))
        for text, pin in self._unplaced.items():
            if not {found.name for found in requirements([text])} & self._written.keys():
                message = f"The code needs {text}, which could not be added to this file."
                self.project.notices.append(
                    Notice(
                        "library_not_declared",
                        message,
                        self.job.pack,
                        pin.manifest.path,
                        f'pip install "{text}"',
                        work_left=True,
                    )
                )

    def _decide(self, pin: Pin, old_needed: bool) -> DependencyChange:
        manifest, found = pin
        dependency = Dependency(
            found.name, found.specifier, found.extras, found.marker, manifest.path, found.optional
        )
        outcome = Outcome(
            migrated=bool(self.project.files(self.job.migrated, manifest)),
            old_needed=old_needed,
            distribution=self.job.new["distribution"],
            lowest=self.project.libraries.lowest,
            newest=self.newest,
            extras=self.job.new.get("extras", {}),
        )
        return self.job.decide(dependency, outcome) or default_change(dependency, outcome)

    def _agreed(self, specifier: str) -> str:
        """A version that the new library's other declarations admit too."""
        ours = version_range(specifier)
        return next(
            (s for s in self.new.values() if not version_range(s).overlaps(ours)), specifier
        )

    def _has(self, pin: Pin, wanted: Wanted) -> bool:
        """Whether the same list already asks for `wanted`, whenever this line would."""
        mine = pin.declaration

        def serves(other: Declaration) -> bool:
            same_list = (other.section, other.role) == (mine.section, mine.role)
            extras = set(wanted.extras) <= set(other.extras)
            wider = other.marker in ("", mine.marker) and other.optional <= mine.optional
            return same_list and extras and wider

        others = self._written.get(wanted.name, [])
        return any(manifest is pin.manifest and serves(other) for manifest, other in others)

    def _placed(self, pin: Pin, items: list[Wanted], *, in_its_place: bool = False) -> list[Wanted]:
        """Notes where they go. Nothing can be written beside a declaration that is in no list."""
        if not (pin.declaration.separator or in_its_place):
            for item in items:
                self._unplaced.setdefault(str(item), pin)
            return []
        for item in items:
            written = pin.declaration._replace(name=item.name, extras=item.extras)
            self._written.setdefault(item.name, []).append(Pin(pin.manifest, written))
            if written.style == "poetry" and written.optional and written.role == "install":
                self._beside.setdefault((pin.manifest, pin.declaration.name), []).append(item.name)
        return items

    def _missing(self, pin: Pin, texts: Sequence[str]) -> list[Wanted]:
        if not texts or pin.declaration.role not in ("install", "reference"):
            return []
        # One that we added elsewhere doesn't count: each list that had the old library needs it.
        declared = {
            d.name
            for m, d in self.pins
            if d.role == "install"
            and not d.optional
            and (m is pin.manifest or self.project.inventory.installed_with(pin.manifest, m))
        }
        wanted = [Wanted(d.name, d.specifier, d.extras) for d in requirements(list(texts))]
        missing = [w for w in wanted if w.name not in declared and not self._has(pin, w)]
        return list(dict.fromkeys(missing))

    def _brought(self, pin: Pin) -> list[str]:
        return [*self.project.brought(pin.manifest), *self._imported]

    def _edit(
        self, pin: Pin, edit: Edit, symbol: str, message: str, warnings: tuple[str, ...] = ()
    ) -> None:
        manifest, declaration = pin
        items = [render(manifest.text, declaration, wanted) for wanted in edit.write]
        if not edit.keep and items == [manifest.text[slice(*declaration.item)]]:
            return
        self.project.edits.setdefault(manifest, []).append(edit)
        self.project.findings.append(
            self.job.finding(
                manifest, declaration.name_at, symbol, message=message, warnings=warnings
            )
        )


def _added(extra: list[Wanted]) -> str:
    return f"Added {', '.join(map(str, extra))}, which the code needs." if extra else ""


def edited(manifest: Manifest, edits: list[Edit], libraries: Libraries) -> Manifest | None:
    """The edited manifest, if reading it again gives the declarations that were meant."""
    try:
        data = manifest.encode(apply_edits(manifest.text, edits))
    except ValueError:
        return None
    after = Manifest(manifest.path, manifest.kind, data, libraries)
    expected = Counter(found.name for found in manifest.declarations)
    for edit in edits:
        expected[edit.declaration.name] -= not edit.keep
        expected.update(wanted.name for wanted in edit.write)
    same = +expected == Counter(found.name for found in after.declarations)
    return after if same and not after.problem else None
