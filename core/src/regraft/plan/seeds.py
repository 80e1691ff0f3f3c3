"""The files in which a pack's analysis starts."""

from __future__ import annotations

from regraft.packs.pack import Pack
from regraft.source.sources import Sources


def find_seeds(sources: Sources, pack: Pack) -> list[str]:
    return sources.tree.mentioning(pack.tokens)
