"""Refresh a plan's stale lock files with the project's own tools, as more changes of that plan."""

from __future__ import annotations

import re
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from regraft.findings import FileChange, Notice
from regraft.manifests.declared import read_manifest
from regraft.manifests.editing import Edit, Wanted, apply_edits
from regraft.manifests.manifest import Manifest
from regraft.plan.result import Plan
from regraft.resolve import pipenv
from regraft.resolve.commands import Command, read_command
from regraft.resolve.errors import CannotResolve
from regraft.resolve.resolver import Choice, Resolver
from regraft.resolve.uv import Machine, Versions
from regraft.resolve.workbench import DYNAMIC_VERSION, Workbench
from regraft.settings import Settings
from regraft.source.files.tree import Tree

_GENERATED = ("lock_file_stale", "compiled_file_edited")
_MADE_WITH = r"pip-compile with [Pp]ython (\d+\.\d+)"
_INDEX_LINE = r"(?m)^(?:-[if] |--(?:(?:extra-)?index-url|find-links|trusted-host))"


def refresh_locks(plan: Plan, resolver: Resolver, settings: Settings) -> Plan:
    """Writes nothing in the project. A lock that can't be refreshed stays a todo."""
    stale = {n.path: n.command for n in plan.notices if n.code in _GENERATED and n.path}
    if not stale or not resolver.chosen:
        return plan
    original = Tree.on_disk(
        plan.root, exclude=settings.exclude, max_file_bytes=settings.max_file_bytes
    )
    changes = {change.path: change for change in plan.changes}
    tree = original.with_changes({path: change.after for path, change in changes.items()})
    causes: dict[str, str] = {}
    with tempfile.TemporaryDirectory(prefix="regraft-", ignore_cleanup_errors=True) as scratch:
        bench = Workbench(Path(scratch).resolve(), plan.root, tree, trusted=resolver.trusted)
        for path in sorted(stale, key=lambda path: _turn(path, stale[path] or "", tree)):
            resolver.progress(f"refreshing {path}")
            try:
                command = read_command(stale[path] or "")
                if command.exports and (source := _failed_beside(command, causes)):
                    raise CannotResolve(f"it is made from {source}")
                after = _Refresh(bench, tree, resolver, path, command).result()
            except CannotResolve as error:
                causes[path] = str(error)
                bench.write(path, tree.read(path) or b"")
            else:
                before = changes[path].before if path in changes else original.read(path)
                changes[path] = FileChange(path, before, after)
    notices = [_outcome(n, causes) if n.code in _GENERATED else n for n in plan.notices]
    if not causes:  # The new locks have settled what the old ones left in doubt.
        settled = {("dependents_unknown", path) for path in stale}
        in_place = (path for path, choice in resolver.chosen.items() if choice.in_place)
        settled |= {("old_library_has_dependents", path) for path in in_place}
        notices = [notice for notice in notices if (notice.code, notice.path) not in settled]
    written = (changes[path] for path in sorted(changes))
    return replace(
        plan,
        changes=tuple(change for change in written if change.before != change.after),
        notices=tuple({(n.code, n.path, n.message): n for n in notices}.values()),
    )


def _turn(path: str, command: str, tree: Tree) -> tuple[bool, int, str]:
    """Locks come before their exports, and a compiled file before those that build on it."""
    layers = len(re.findall(rb"(?m)^ +# +(?:via )?-[rc] ", tree.read(path) or b""))
    built_on = bool(re.search(rb"# +(?:via )?-[rc] \S+\.txt", tree.read(path) or b""))
    return bool(re.search(" export| requirements --", command)), built_on * layers, path


def _failed_beside(command: Command, causes: dict[str, str]) -> str | None:
    name = "Pipfile" if command.program == "pipenv" else command.program
    lock = f"{command.folder}/{name}.lock".lstrip("/")
    return lock if lock in causes else None


def _outcome(notice: Notice, causes: dict[str, str]) -> Notice:
    if notice.path in causes:
        cause = causes[notice.path].rstrip(".")
        message = f"{notice.message} regraft did not run its command: {cause}."
        message = message.replace("did not run", "ran") if " failed: " in cause else message
        return notice._replace(message=message, work_left=True)
    message = f"{notice.path} was refreshed with `{notice.command}`."
    return Notice("lock_file_refreshed", message, notice.pack, notice.path)


class _Refresh:
    """One run of one tool."""

    def __init__(
        self, bench: Workbench, tree: Tree, resolver: Resolver, path: str, command: Command
    ) -> None:
        raw = tree.read(path)
        if raw is None:
            raise CannotResolve("the file can't be read")
        self._bench = bench
        self._tree = tree
        self._command = command
        self._old = read_manifest(path, raw)
        self._choices = {
            source: choice for source, choice in resolver.chosen.items() if self._feeds(source)
        }
        if not self._machines():
            raise CannotResolve("what it is made from was not resolved")

    def result(self) -> bytes:
        bench, path = self._bench, self._old.path
        bench.copy(self._command.files)
        if self._command.exports:
            self._run()
        elif self._command.program == "pipenv":
            (source, choice), *_ = self._choices.items()
            versions = choice.after[self._machines()[0]]
            self._run_with({source: pipenv.with_pins(self._read(source), self._old.raw, versions)})
            pinned = bench.read(path)
            self._run()
            bench.write(path, pipenv.joined(pinned, bench.read(path)))
        else:
            # A tool keeps what is locked already, so a first run on exact pins steers the second.
            if steering := {s: p for s, c in self._choices.items() if (p := self._pinned(s, c))}:
                self._run_with(steering)
            self._run()
        raw = bench.read(path).replace(f'version = "{DYNAMIC_VERSION}"\n'.encode(), b"")
        new = read_manifest(path, raw)
        self._check(new)
        text = new.text.replace("\r\n", "\n")
        return self._old.encode(text.replace("\n", "\r\n") if "\r\n" in self._old.text else text)

    def _read(self, path: str) -> bytes:
        return self._tree.read(path) or b""

    def _run_with(self, manifests: dict[str, bytes]) -> None:
        try:
            for path, raw in manifests.items():
                self._bench.write(path, raw)
            self._run()
        finally:
            for path in manifests:
                self._bench.write(path, self._read(path))

    def _feeds(self, source: str) -> bool:
        command, (folder, _, name) = self._command, source.rpartition("/")
        if "compile" in command.tool and set(command.files) - {self._old.path}:
            return source in command.files and source != self._old.path
        if "compile" in command.tool:
            return folder == command.folder and name in ("requirements.in", "pyproject.toml")
        if command.program == "uv":  # A workspace has one lock, at its top.
            return name == "pyproject.toml" and f"{folder}/".startswith(command.folder)
        own = "Pipfile" if command.program == "pipenv" else "pyproject.toml"
        return folder == command.folder and name == own

    def _pinned(self, source: str, choice: Choice) -> bytes | None:
        """The manifest with the chosen versions as exact pins, unless it has them already."""
        manifest = read_manifest(source, self._read(source))
        editable = [d for d in manifest.declarations if d.role == "install" and not d.obstacle]
        there = choice.after.get(self._machines()[0], {}) if self._for_one_python else {}
        versions = {name: there.get(name, oldest) for name, oldest in choice.versions.items()}
        edits = {
            found: [Wanted(found.name, f"=={versions[found.name]}", found.extras)]
            for found in editable
            if found.name in versions and found.version_at
        }
        missing = versions.keys() - {found.name for found in manifest.declarations}
        if beside := next((found for found in edits if found.separator), None):
            edits[beside] += [Wanted(name, f"=={versions[name]}") for name in sorted(missing)]
        text = apply_edits(manifest.text, (Edit(d, tuple(write)) for d, write in edits.items()))
        return manifest.encode(text) if text != manifest.text else None

    @property
    def _for_one_python(self) -> bool:
        command = self._command
        compiles = "compile" in command.tool and "--universal" not in command.arguments
        return command.program == "pipenv" or (compiles and not self._old.name.startswith("pylock"))

    def _machines(self) -> list[Machine]:
        """The project's Pythons, first the one whose packages are most like those in the file."""
        pins = {found.name: found.specifier[2:] for found in self._old.declarations}
        known: dict[Machine, Versions] = {}
        for choice in self._choices.values():
            known |= {m: versions for m, versions in choice.after.items() if not m.platform}
        if self._for_one_python:
            return sorted(known, key=lambda m: (len(known[m].items() ^ pins.items()), m))
        return sorted(known, key=lambda m: (m.python != sys.version_info[:2], m))

    def _run(self) -> None:
        command, machines, extra = self._command, self._machines(), []
        options = {word.partition("=")[0] for word in command.arguments}
        if command.tool == "uv pip compile":
            if "--python-version" not in options:
                python = machines[0] if self._for_one_python else min(machines)
                extra = ["--python-version", python.version + ".99" * self._for_one_python]
            machines = []  # It resolves for any Python, whichever it is given.
        elif command.tool == "pip-compile" and not re.search(_INDEX_LINE, self._old.text):
            extra = ["--no-emit-options"]  # Or the user's own index, with its login, is written.
        if ">" in command.arguments:
            printed = self._bench.run(command._replace(arguments=["--hash"]), machines)
            self._bench.write(self._old.path, printed.encode())
        else:
            self._bench.run(command, machines, extra)

    def _check(self, new: Manifest) -> None:
        program = self._command.program
        was, now = (re.findall(_MADE_WITH, manifest.text[:200]) for manifest in (self._old, new))
        if was and now != was:
            raise CannotResolve(f"it takes a {program} that runs on Python {was[0]}")
        logins = [set(re.findall(r"://[^\s/@]+@", m.text)) for m in (self._old, new)]
        if logins[1] - logins[0]:
            raise CannotResolve(f"{program} would write an index's login into it")
        locked = {found.name for found in new.declarations}
        libraries = {choice.library for choice in self._choices.values()}
        if new.problem or not locked or (not self._command.exports and not libraries & locked):
            raise CannotResolve(f"{program} failed: it did not lock {', '.join(sorted(libraries))}")
