"""`fix --rename-model`: put the user's choice in place of a model's name."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from regraft.findings import FileChange, Notice
from regraft.plan.result import Plan
from regraft.plan.retired.names import Text, model_names, needles_for, texts_with
from regraft.settings import Settings, SettingsError
from regraft.source.files.tree import Tree
from regraft.source.sources import Sources

_NAME = r"(?:models/)?([A-Za-z0-9][\w.-]*)"


def read_renames(arguments: Sequence[str]) -> dict[str, str]:
    """Raises `SettingsError`. A name is checked, since it is written into code."""
    renames: dict[str, str] = {}
    for argument in arguments:
        found = re.fullmatch(f"{_NAME}={_NAME}", argument, re.ASCII)
        if found is None or found[1] == found[2]:
            wanted = "two names as OLD=NEW, made of letters, digits, dots and hyphens"
            raise SettingsError(f"--rename-model takes {wanted}, not {argument!r}")
        if renames.setdefault(found[1], found[2]) != found[2]:
            raise SettingsError(f"--rename-model gives {found[1]} two new names")
    return renames


def rename_models(plan: Plan, renames: Mapping[str, str], settings: Settings) -> Plan:
    """It works on the plan's result, so a name that a rule wrote out is renamed too."""
    tree = Tree.on_disk(plan.root, exclude=settings.exclude, max_file_bytes=settings.max_file_bytes)

    def renamed(changes: Sequence[FileChange]) -> tuple[tuple[FileChange, ...], _Renamer]:
        files = {change.path: change for change in changes}
        after = tree.with_changes({path: change.after for path, change in files.items()})
        renamer = _Renamer(renames, tree.paths)
        for text in texts_with(Sources(after, plan.root), needles_for(renames)):
            if (edited := renamer.edit(text)) != text.whole and text.encode:
                path = text.place(0).path
                before = files[path].before if path in files else tree.read(path)
                files[path] = FileChange(path, before, text.encode(edited))
        return tuple(files[path] for path in sorted(files)), renamer

    changes, renamer = renamed(plan.changes)
    return replace(
        plan,
        changes=changes,
        partial_changes=renamed(plan.partial_changes)[0] if plan.partial_changes else (),
        notices=(*plan.notices, *renamer.notices()),
        retired=tuple(entry for entry in plan.retired if entry.name not in renames),
    )


class _Renamer:
    def __init__(self, renames: Mapping[str, str], paths: Iterable[str]) -> None:
        self._renames = renames
        # Each file or folder that is named after a model, with the folder that it lies in.
        steps = (pair for path in paths for pair in pairwise(path.split("/")))
        self._paths = {f"{folder}/{name}" for folder, name in steps if name in renames}
        self._done = dict.fromkeys(renames, 0)
        self._left: list[Notice] = []

    def edit(self, text: Text) -> str:
        fresh = set(self._renames.values()) - self._renames.keys()
        spelt = (found for name in fresh for found in re.finditer(re.escape(name), text.code))
        keys = {found[0] for found in spelt if _is_key(text, found)}
        pieces, end, taken = [], 0, dict.fromkeys(keys, "")
        for found in (
            found for found in model_names(text, self._renames) if found[0] in self._renames
        ):
            old, new = found[0], self._renames[found[0]]
            is_twin = _is_key(text, found) and taken.setdefault(new, old) != old
            folder = re.search(r"[\w.-]*/?$", text.line_around(*found.span())[0])
            is_a_path = folder is not None and folder[0] + old in self._paths
            why = _obstacle(text, found) or "it names a file of the project" * is_a_path
            if why := why or f"{new} is a key here too" * is_twin:
                place = text.place(found.start())
                cell = f"cell {place.cell}, " if place.cell else ""
                message = f"{old} stays in {place.path}, {cell}line {place.line}, because {why}."
                self._left.append(
                    Notice("model_not_renamed", message, None, place.path, None, True)
                )
            else:
                pieces += [text.whole[end : found.start()], new]
                end = found.end()
                self._done[old] += 1
        return "".join([*pieces, text.whole[end:]])

    def notices(self) -> list[Notice]:
        told = [
            f"{old} becomes {self._renames[old]} in {places} place{'s' * (places != 1)}."
            for old, places in self._done.items()
        ]
        return [*(Notice("model_renamed", message) for message in told), *self._left]


def _is_key(text: Text, found: re.Match[str]) -> bool:
    before, after = text.line_around(*found.span())
    opens = re.search(r"""(?:^|[{,])\s*["']?$""", before)
    return bool(opens and re.match(r"""["']? *:(?![a-z]+[A-Z])""", after))


def _obstacle(text: Text, found: re.Match[str]) -> str:
    if text.encode is None:
        return "the file is ignored or excluded"
    before, after = text.line_around(*found.span())
    is_prefix = re.search(r"""\.(?:startswith|endswith|find)\(+(?:[^()]*, *)?["']$""", before)
    is_part = re.match(
        r"""["'] +(?:not +)?in +[\w.]*(?:model|name|engine)(?![\w\[])""", after, re.I
    )
    return "it is compared with part of a name" if is_prefix or is_part else ""
