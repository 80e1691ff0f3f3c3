"""Commands that the user has to run: refresh a lock file, install what no manifest declares."""

from __future__ import annotations

import re
from collections.abc import Sequence

from regraft.findings import Notice
from regraft.manifests.declaration import Declaration
from regraft.manifests.manifest import Manifest
from regraft.manifests.planning.project import Project
from regraft.source.files.paths import folders_above

# A lock's file name, the manifests it is made from, and the command that refreshes it.
_LOCKS = (
    (r"uv\.lock", r"pyproject\.toml", "uv lock"),
    (r"poetry\.lock", r"pyproject\.toml", "poetry lock"),
    (r"pdm\.lock", r"pyproject\.toml", "pdm lock --update-reuse"),
    (r"Pipfile\.lock", r"Pipfile", "pipenv lock"),
    (r"pixi\.lock", r"(pixi|pyproject)\.toml", "pixi lock"),
    (r"requirements.*\.lock", r"pyproject\.toml", "rye lock"),
    (r".*\.py\.lock", r".*\.py", "uv lock --script {source}"),
    (r"pylock.*\.toml", r"pyproject\.toml|.*\.(in|txt)", "uv pip compile {source} -o {name}"),
    (r".*conda-lock\.ya?ml", r".*\.ya?ml", "conda-lock -f {source} --lockfile {name}"),
)
# How a hashed file is made from a lock beside it.
_EXPORTS = (
    ("uv.lock", "uv export -o {name}"),
    ("poetry.lock", "poetry export -f requirements.txt -o {name}"),
    ("pdm.lock", "pdm export -o {name}"),
    ("Pipfile.lock", "pipenv requirements --hash > {name}"),
)
_PYLOCK_EXPORTS = (
    ("uv.lock", "uv export -o {name}"),
    ("poetry.lock", "poetry export -f pylock.toml -o {name}"),
    ("pdm.lock", "pdm export -f pylock -o {name}"),
)
_ADDERS = (("uv.lock", "uv add"), ("poetry.lock", "poetry add"), ("pdm.lock", "pdm add"))


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w./@+-]+", word):
        return word
    import shlex

    return shlex.quote(word)


def _in(folder: str, command: str) -> str:
    return f"cd {_quoted(folder)} && {command}" if folder else command


def _join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def lock_notices(project: Project, changed: set[str]) -> list[Notice]:
    notices: list[Notice] = []
    if project.frozen:
        return notices
    for path, kind in project.inventory.kinds.items():
        manifest = project.inventory.manifests.get(path)
        command = _refresh_lock(project, path, changed) if kind == "lock" else None
        if manifest and manifest.hashed:
            command = _rehash(project, manifest, changed)
        if command:
            notices.append(_stale(project, path, command))
        elif manifest and manifest.generated_by and path in changed:
            message = f"{path} is generated. It was edited so that it installs."
            command = _as_generated(manifest)
            notices.append(Notice("compiled_file_edited", message, project.job.pack, path, command))
    return notices


def _stale(project: Project, path: str, command: str) -> Notice:
    message = f"{path} has to be refreshed for {project.job.new['distribution']}."
    return Notice("lock_file_stale", message, project.job.pack, path, command, work_left=True)


def _refresh_lock(project: Project, path: str, changed: set[str]) -> str | None:
    folder, _, name = path.rpartition("/")
    known = (entry for entry in _LOCKS if re.fullmatch(entry[0], name, re.IGNORECASE))
    _, made_from, command = next(known)
    inventory = project.inventory

    def feeds(manifest: Manifest) -> bool:
        if name.endswith(".py.lock"):
            return manifest.path + ".lock" == path
        # A workspace has one lock, at its top.
        above = folders_above(manifest.path) if name == "uv.lock" else [manifest.folder]
        nearest = next((f for f in above if _join(f, name) in inventory.kinds), None)
        return nearest == folder and bool(re.fullmatch(made_from, manifest.name, re.IGNORECASE))

    sources = [m for m in inventory.manifests.values() if m.kind != "lock" and feeds(m)]
    edited = [source for source in sources if source.path in changed]
    lock = inventory.manifests.get(path)
    if not edited and not (lock and _outdated(project, lock, sources)):
        return None
    if lock and lock.generated_by:
        return _as_generated(lock)
    if name.startswith("pylock") and (export := _export(project, folder, _PYLOCK_EXPORTS)):
        return _in(folder, export.format(name=_quoted(name)))
    source = next((m.name for m in edited + sources), "pyproject.toml")
    return _in(folder, command.format(source=_quoted(source), name=_quoted(name)))


def _export(project: Project, folder: str, exports: Sequence[tuple[str, str]]) -> str:
    """The command that makes a file from the lock beside it, if there is one."""
    return next((c for lock, c in exports if _join(folder, lock) in project.inventory.kinds), "")


def _outdated(project: Project, lock: Manifest, sources: list[Manifest]) -> bool:
    """Whether a lock has the old library for a project whose code or manifests have moved on."""
    libraries = project.libraries
    old = [d for d in lock.declaring(libraries.old) if d.range.within(libraries.old_range)]
    if not old:
        return False
    has_new = any(d.range.within(libraries.new_range) for d in lock.declaring(libraries.new))
    if not has_new and any(map(project.within([lock]), project.job.migrated)):
        return True
    asked = [d for source in sources for d in source.declarations if d.role == "install"]
    wants_old = any(d.name == libraries.old and d.range.overlaps(old[0].range) for d in asked)
    wants_new = [d for d in asked if d.name == libraries.new]
    if not all(is_met(d, lock.declarations) for d in wants_new):
        return True
    return bool(wants_new) and not wants_old and _asked_directly(lock, old[0])


def is_met(asked: Declaration, locked: Sequence[Declaration]) -> bool:
    return any(d.name == asked.name and d.range.overlaps(asked.range) for d in locked)


def _asked_directly(lock: Manifest, locked: Declaration) -> bool:
    """Whether a locked package is there for the project itself, not for another package."""
    name = "[-_.]".join(locked.name.split("-"))
    if lock.hashed:
        notes = re.compile(r"(?:.*\n[ \t])*.*").match(lock.text, locked.name_at[0])
        return not notes or "# via" not in notes[0] or bool(re.search(r"-r |\(", notes[0]))
    if lock.name == "uv.lock":
        tables = (package.partition("[package.metadata") for package in lock.text.split("[["))
        return any(f'name = "{locked.name}"' in metadata for _, _, metadata in tables)
    if lock.name.lower() == "pipfile.lock":
        return '"index"' in lock.text[slice(*locked.item)]
    return not re.search(rf'(?im)^"?{name}"? = |^[ -]+"?{name}["<>=~:\[ ]', lock.text)


def _as_generated(manifest: Manifest) -> str:
    """The command in a file's header, run where its paths make sense."""
    words = set(re.split(r"[\s=]+(?:\./)?", manifest.generated_by))
    own = (manifest.path, manifest.path.rpartition(".")[0] + ".in")
    named = (
        folder
        for folder in folders_above(manifest.path)
        if any(path.removeprefix(f"{folder}/") in words for path in own)
    )
    command = manifest.generated_by
    writes = command.startswith("pip-compile") or {"-o", "--output-file"} & words
    if not writes:  # Its output was redirected, and the header does not show that.
        command += f" -o {_quoted(manifest.name)}"
    return _in(next(named, manifest.folder), command)


def _rehash(project: Project, manifest: Manifest, changed: set[str]) -> str | None:
    inventory, libraries = project.inventory, project.libraries
    stem = manifest.path.rpartition(".")[0]
    sources = [
        other
        for other in inventory.manifests.values()
        if other.path == stem + ".in"
        or (other.kind in ("toml", "pipfile") and other.folder == manifest.folder)
        or (other.name in manifest.generated_by.replace("/", " ").split() and not other.hashed)
    ]
    sources = [m for m in sources if m.declaring(libraries.old) or m.declaring(libraries.new)]
    name = _quoted(manifest.name)
    if not sources:
        return _without_source(project, manifest)
    if not changed & {m.path for m in sources} and not _outdated(project, manifest, sources):
        return None
    if manifest.generated_by:
        return _as_generated(manifest)
    export = _export(project, manifest.folder, _EXPORTS)
    compile_it = f"pip-compile --generate-hashes --output-file={name} {_quoted(sources[0].name)}"
    from_list = sources[0].path == stem + ".in"
    command = compile_it if from_list else export.format(name=name) or compile_it
    return _in(manifest.folder, command)


def _without_source(project: Project, manifest: Manifest) -> str | None:
    """A hashed file that nothing generates is the manifest itself, so its old line is held."""
    job, libraries = project.job, project.libraries
    old = [d for d in manifest.declaring(libraries.old) if d.range.within(libraries.old_range)]
    name = _quoted(manifest.name)
    command = _in(manifest.folder, f"uv pip compile --generate-hashes {name} -o {name}")
    wanted = job.new["distribution"] + (f">={libraries.lowest}" if libraries.lowest else "")
    for declaration in old:
        project.findings.append(
            job.finding(
                manifest,
                declaration.name_at,
                job.old["distribution"],
                "needs_review",
                reason="manifest_not_editable",
                message="A hash belongs to one release, so this file was left as it is.",
                advice=f"Write {wanted} in place of this entry, then run `{command}`.",
            )
        )
    return command if old else None


def undeclared_notices(project: Project) -> list[Notice]:
    job, libraries = project.job, project.libraries
    paths = sorted(project.undeclared & job.migrated)
    if not paths or project.frozen:
        return []
    library = job.new["distribution"]
    wanted = f'"{library}>={libraries.lowest}"' if libraries.lowest else library
    declared = {d.name for m in project.scopes for d in m.declarations if d.role == "install"}
    brought = [name for name in project.brought(paths) if name not in declared]
    more = f" and {len(paths) - 1} more" if len(paths) > 1 else ""
    message = (
        f"No manifest declares {library}, which {paths[0]}{more} now need{'' if more else 's'}."
    )
    command = install_command(project, wanted, *brought)
    return [Notice("library_not_declared", message, job.pack, command=command)]


def install_command(project: Project, *wanted: str) -> str:
    kinds = project.inventory.kinds
    tool = next((tool for lock, tool in _ADDERS if lock in kinds), "pip install")
    return " ".join(["pipenv install" if "Pipfile" in kinds else tool, *wanted])
