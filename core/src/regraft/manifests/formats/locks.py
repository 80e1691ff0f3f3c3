"""The versions in a lock file. Locks are large and never edited, so they are only searched."""

from __future__ import annotations

import re

from regraft.manifests.declaration import NAME, Contents, Declaration, normalise
from regraft.manifests.formats.requirements import generator

_VERSION = r"(\d[\w.!+]*)"
_ENTRIES = (
    rf'(?m)^name = "({NAME})"\r?\nversion = "{_VERSION}"',  # uv, Poetry, PDM, pylock.toml
    rf'"({NAME})": \{{[^{{}}]*?"version": "=={_VERSION}"',  # Pipfile.lock
    rf"(?m)^[- ] name: ({NAME})\r?\n +version: '?{_VERSION}",  # conda-lock, pixi
    rf"(?m)^({NAME})(?:\[.*\])?=={_VERSION}",  # Rye
)


def read_lock(text: str) -> Contents:
    matches = next((found for entry in _ENTRIES if (found := list(re.finditer(entry, text)))), [])
    return Contents(
        [
            Declaration(normalise(m[1]), m.span(1), m.span(), f"=={m[2]}", role="locked")
            for m in matches
        ],
        generated_by=generator(text),
    )
