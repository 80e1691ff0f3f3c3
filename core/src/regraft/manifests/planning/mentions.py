"""Prose and comments that name the old library. They are reported and never changed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from regraft.findings import Finding
from regraft.manifests.declaration import Span, name_pattern
from regraft.manifests.editing import line_span
from regraft.manifests.encoding import searchable
from regraft.manifests.inventory import Inventory
from regraft.manifests.job import Job
from regraft.manifests.libraries import Libraries, token
from regraft.manifests.manifest import Manifest
from regraft.manifests.versions import version_range
from regraft.source.files.paths import folders_above

_MOST_PER_FILE = 20
_HISTORY = ("change", "history", "news", "release")  # Right to name what was once used.


def mentions(job: Job, inventory: Inventory) -> list[Finding]:
    return [
        replace(
            job.finding(manifest, at, job.old["distribution"], "not_a_usage"),
            kind="text_mention",
            confidence_reason="string_or_comment_mention",
        )
        for manifest in _files(inventory)
        if manifest.kind != "lock" and not (manifest.problem or manifest.hashed)
        for at in islice(_places(manifest, inventory.libraries), _MOST_PER_FILE)
    ]


def _files(inventory: Inventory) -> Iterator[Manifest]:
    libraries = inventory.libraries
    word = token(libraries.old)
    yield from inventory.manifests.values()
    near = {"", *(folder for path in inventory.code for folder in folders_above(path))}
    for path in (path for path, kind in inventory.kinds.items() if kind == "prose"):
        folder, _, name = path.lower().rpartition("/")
        shown = path.rpartition("/")[0] in near or folder.partition("/")[0] in ("doc", "docs")
        shown = shown or path in inventory.samples
        if shown and not name.startswith(_HISTORY) and word in searchable(inventory.read(path)):
            yield Manifest(path, "prose", inventory.read(path), libraries)
    hint = rb"install .{0,200}" + word + (rb" ?[<=~]" if libraries.shared else b"")
    for path in sorted(inventory.code - inventory.manifests.keys()):
        raw = inventory.read(path)
        if b"install " in raw and re.search(hint, raw.lower()):
            yield Manifest(path, "python", raw, libraries)


def _places(manifest: Manifest, libraries: Libraries) -> Iterator[Span]:
    """One place a line, on the lines that declare nothing."""
    text = manifest.text
    lines = {line_span(text, *found.name_at) for found in manifest.declaring(libraries.old)}
    line = (0, 0)
    for match in name_pattern(libraries.old).finditer(text):
        if libraries.shared:  # The name alone says nothing, since it stays.
            version = re.compile(r" *[<=~]=? *\d+(\.\d+)*").match(text, match.end())
            if not version or not version_range(version[0]).within(libraries.old_range):
                continue
        line = line if match.start() < line[1] else line_span(text, *match.span())
        # In Python, every other use of the name is for the analysis of the code to report.
        if line not in lines and (manifest.kind != "python" or "install " in text[slice(*line)]):
            lines.add(line)
            yield match.span()
