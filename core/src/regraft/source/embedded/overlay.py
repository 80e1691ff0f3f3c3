"""The project as the analysis reads it, with embedded Python as notebooks, and the way back."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from regraft.findings import Finding, Place
from regraft.source.decoding import decode
from regraft.source.document import Source, load_source
from regraft.source.embedded.host import Block, Host, cells_of
from regraft.source.files.others import role_of
from regraft.source.problem import CannotWrite, SourceError
from regraft.source.sources import Sources

# Files that are plain Python under another name. One with no suffix may be, if it parses.
_PYTHON_NAMES = r"(?i)(?:.*/)?(?:(?!snakefile$)[^./]+|[^/]+\.(?:tac|pyt|f?cgi))"


class Overlay:
    def __init__(self, sources: Sources, paths: Iterable[str], runs: bool) -> None:
        """`paths` may hold embedded Python, and `runs` says that some file may use `%run`."""
        self._real = sources
        self._runs = None
        self._moved: dict[str, str] = {}
        files: dict[str, bytes] = {}
        if runs:
            from regraft.source.embedded.runs import Runs

            self._runs = Runs(sources)
            self._moved = {shown: real for real, shown in self._runs.moved.items()}
            files = self._runs.shown()
        hosts = (_host(sources, path) for path in paths if path not in files)
        self._hosts = [host for host in hosts if host and host.programs]
        self._owners = {name: host for host in self._hosts for name in host.programs}
        for host in self._hosts:
            files |= host.notebooks()
            if host.path in sources.tree.python():
                files[host.path] = host.shown()
        self._shown = files
        self.sources = sources.with_changes(files) if files else sources

    def real_files(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        """Edited files as they are to be written. Raises CannotWrite."""
        loaded = self.sources.loaded.items()
        self._real.loaded |= {path: found for path, found in loaded if path not in self._shown}
        real = {path: data for path, data in files.items() if path not in self._owners}
        if self._runs:
            real = dict(self._runs.restored(path, data) for path, data in real.items())
        for host in self._hosts:
            edited = {name: cells_of(files[name]) for name in host.programs if name in files}
            if edited or host.path in files:
                try:
                    real[host.path] = host.write(edited, files.get(host.path))
                except (SourceError, ValueError) as error:
                    raise CannotWrite(
                        min(edited, default=host.path), f"It cannot be saved: {error}"
                    ) from error
        return real

    def real_finding(self, finding: Finding) -> Finding:
        if cause := finding.caused_by:
            finding = replace(finding, caused_by=self._real_place(cause))
        if host := self._owners.get(finding.path):
            finding = in_host(finding, host)
        elif finding.path in self._moved:
            finding = replace(finding, path=self._moved[finding.path])
        message = finding.message
        for name in self._shown if message else ():
            real = self._owners[name].path if name in self._owners else self._moved.get(name, name)
            message = message and message.replace(name, real)
        return finding if message == finding.message else replace(finding, message=message)

    def _real_place(self, place: Place) -> Place:
        if host := self._owners.get(place.path):
            return host.locate(place)[0]
        return place._replace(path=self._moved.get(place.path, place.path))


def in_host(finding: Finding, host: Host) -> Finding:
    """A finding in one of a host's notebooks, at its place in the file."""
    start, line = host.locate(finding.place)
    end, _ = host.locate(finding.place._replace(line=finding.end_line, column=finding.end_column))
    return replace(
        finding,
        path=start.path,
        line=start.line,
        column=start.column,
        end_line=end.line,
        end_column=max(end.column, start.column + 1) if end.line == start.line else end.column,
        cell=start.cell,
        source_line=line,
    )


def _host(sources: Sources, path: str) -> Host | None:
    """None also for a file that cannot be decoded or parsed. The last check reads those as text."""
    raw = sources.tree.read(path) or b""
    try:
        if path in sources.tree.python():
            source = sources.get(path)
            return _python_host(sources, source) if source else None
        file = decode(raw, cookie=False)
    except SourceError:
        return None
    programs = _programs(path, raw, file.text)
    return Host(path, file, programs) if programs else None


def _python_host(sources: Sources, source: Source) -> Host | None:
    if source.is_notebook:
        from regraft.source.embedded.written import Written

        return Written(source)
    from regraft.source.embedded.marimo import Marimo, is_only_cells

    # What other modules take from it is followed best if it is read as the module that it is.
    lends = b"@app.function" in source.raw and sources.imports.importers(source.path)
    return Marimo(source, decode(source.raw)) if is_only_cells(source) and not lends else None


def _programs(path: str, raw: bytes, text: str) -> Sequence[Sequence[Block]]:
    if role_of(path) == "prose":
        from regraft.source.embedded.documents import listings

        blocks = [
            found.block for found in listings(path, text) if found.runs and found.may_be_python
        ]
        return [blocks] if blocks else []
    plain = re.fullmatch(_PYTHON_NAMES, path) and re.search(r"(?m)^(?:import|from) ", text)
    if plain and isinstance(load_source(path, raw), Source):
        return [[Block(0, len(text))]]
    from regraft.source.embedded.scripts import programs

    return [[block] for block in programs(path, text)]
