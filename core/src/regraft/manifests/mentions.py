"""Prose that names the old library. It is reported and never changed."""

from __future__ import annotations

import re
from dataclasses import replace

from regraft.findings import Finding
from regraft.manifests.declaration import name_pattern, normalise
from regraft.manifests.encoding import searchable
from regraft.manifests.inventory import Inventory, ancestors
from regraft.manifests.job import Job
from regraft.manifests.manifest import Manifest
from regraft.manifests.versions import version_range

_MOST_PER_FILE = 20
_HISTORY = r"(change|history|news|release).*"  # Right to name what the project once used.


def mentions(job: Job, inventory: Inventory) -> list[Finding]:
    libraries = inventory.libraries
    pattern = name_pattern(libraries.old)
    token = max(normalise(libraries.old).split("-"), key=len).encode()
    near = {"", *(folder for path in inventory.code for folder in ancestors(path))}
    found = []
    for path, kind in inventory.kinds.items():
        folder, _, name = path.rpartition("/")
        manifest = inventory.manifests.get(path)
        if manifest is None:
            shown = folder in near or re.match(r"(docs?|documentation)(/|$)", folder)
            if kind != "prose" or not shown or re.fullmatch(_HISTORY, name.lower()):
                continue
            if token not in searchable(raw := inventory.read(path)):
                continue
            manifest = Manifest(path, kind, raw, libraries)
        elif kind in ("lock", "python") or manifest.problem or manifest.hashed:
            continue
        lines = {manifest.place(d.name_at[0]).line for d in manifest.declaring(libraries.old)}
        for match in pattern.finditer(manifest.text):
            if libraries.shared:  # The name alone says nothing, since it stays.
                version = re.compile(r"\s*([<=~]=?\s*\d[\d.]*)").match(manifest.text, match.end())
                if not version or not version_range(version[1].rstrip(".")).within(
                    libraries.old_range
                ):
                    continue
            finding = job.finding(manifest, match.span(), job.old["distribution"], "not_a_usage")
            if finding.line not in lines:
                lines.add(finding.line)
                reason = "string_or_comment_mention"
                found.append(replace(finding, kind="text_mention", confidence_reason=reason))
            if len(lines) >= _MOST_PER_FILE:
                break
    return found
