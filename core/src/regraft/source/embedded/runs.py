"""`%run` gives a notebook every name of another file. The analysis is shown a star import."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from regraft.source.document import Source, load_source
from regraft.source.files.paths import RUN_MARK
from regraft.source.problem import CannotWrite
from regraft.source.sources import Sources

_MAGIC = (
    r"(?m)^(?:%run|# MAGIC %run)(?: +-[a-z]+)* +"
    r"""(["']?)(?P<target>(?<=["'])[^"'\r\n]+|\S+)\1[^\r\n]*"""
)
# Between two cells, in a notebook's text and in a Databricks script.
_BETWEEN = r"(?m)(^# -+ next cell -+\r?\n|^# COMMAND -+\s*\n(?:# DBTITLE.*\n)?)"


class Run(NamedTuple):
    line: str
    target: str
    module: str

    @property
    def statement(self) -> str:
        return f"from {self.module} import *"


class Runs:
    """A notebook that another runs is given a module's name, in a folder above all its runners."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        found = {
            path: lines
            for path in sources.tree.holding(b"%run ")
            if (source := sources.get(path)) and (lines := list(self._lines(source)))
        }
        self.moved: dict[str, str] = {}
        targets = {target for lines in found.values() for _, target in lines}
        for number, target in enumerate(sorted(t for t in targets if t.endswith(".ipynb")), 1):
            runners = [path for path, lines in found.items() if any(t == target for _, t in lines)]
            folder = posixpath.commonpath([posixpath.dirname(p) for p in (target, *runners)])
            self.moved[target] = posixpath.join(folder, f"notebook{number}{RUN_MARK}.ipynb")
        self._runs = {
            path: [Run(line, t, module) for line, t in lines if (module := self._module(path, t))]
            for path, lines in found.items()
        }

    def shown(self) -> dict[str, bytes]:
        """The files that the analysis reads in place of the real ones."""
        files = dict.fromkeys(self.moved, b'{"cells": []}')
        for path in sorted({*self._runs, *self.moved}):
            data = self._sources.tree.read(path) or b""
            if source := self._sources.get(path) if path in self._runs else None:
                text = source.text
                for run in self._runs[path]:
                    text = re.sub(
                        rf"(?m)^{re.escape(run.line)}(?=\r?$)", run.statement, text, count=1
                    )
                data = source.encode(text)
            files[self.moved.get(path, path)] = data
        return files

    def restored(self, shown: str, data: bytes) -> tuple[str, bytes]:
        """The real path and bytes of an edited file. Raises CannotWrite."""
        path = next((real for real, moved in self.moved.items() if moved == shown), shown)
        source = load_source(shown, data) if self._runs.get(path) else None
        if not isinstance(source, Source):
            return path, data
        text = source.text
        for run in self._runs[path]:
            if run.statement not in text:
                raise CannotWrite(shown, f"The edits would change what `{run.line}` brings.")
            text = text.replace(run.statement, run.line, 1)
        for run in self._runs[path]:  # `%run` brings every name, so none needs an import.
            text = re.sub(rf"(?m)^from {re.escape(run.module)} import \w+(?:, \w+)*\r?\n", "", text)
        if RUN_MARK in text:
            raise CannotWrite(shown, "The new code would have to import a notebook.")
        before = self._sources.get(path)
        return path, source.encode(_kept_alone(before.text if before else text, text))

    def _lines(self, source: Source) -> Iterator[tuple[str, str]]:
        """Each `%run` line whose file is the project's, with that file."""
        databricks = source.text.startswith("# Databricks notebook source")
        files, folder = self._sources.tree.python(), posixpath.dirname(source.path)
        for found in re.finditer(_MAGIC, source.text):
            is_magic = any(found.start() == start for start, _ in source.masked)
            if is_magic or (databricks and found[0].startswith("#")):
                stem = posixpath.normpath(posixpath.join(folder, found["target"]))
                paths = (p for p in (stem, f"{stem}.py", f"{stem}.ipynb") if p in files)
                if (target := next(paths, source.path)) != source.path:
                    yield found[0], target

    def _module(self, runner: str, target: str) -> str | None:
        if target in self.moved:
            return posixpath.basename(self.moved[target]).removesuffix(".ipynb")
        folder = posixpath.commonpath([posixpath.dirname(runner), posixpath.dirname(target)])
        parts = target.removeprefix(folder).strip("/").removesuffix(".py").split("/")
        return ".".join(parts) if all(map(str.isidentifier, parts)) else None


def _kept_alone(before: str, after: str) -> str:
    """Databricks allows nothing beside `%run`, so what was added there goes to a later cell."""
    old, new = re.split(_BETWEEN, before), re.split(_BETWEEN, after)
    added = ""
    for number in range(0, len(new), 2) if len(old) == len(new) else ():
        code = re.sub(r"(?m)^(?:#|%run ).*", "", old[number]).strip()
        if not code and "%run " in old[number]:
            lines = old[number].splitlines()
            extra = (
                line for line in new[number].splitlines(True) if line.rstrip("\r\n") not in lines
            )
            added, new[number] = added + "".join(extra), old[number]
        elif code and not code.startswith("%"):
            added, new[number] = "", added + new[number]
    return after if added else "".join(new)
