"""Look a project's models and endpoints up in the packs' tables."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from regraft.findings import Place, Retired
from regraft.packs.pack import Pack
from regraft.plan.retired.names import model_names, needles_for, texts_with
from regraft.source.sources import Sources


def retired_in(sources: Sources, packs: Sequence[Pack]) -> tuple[Retired, ...]:
    """The earliest date first. Nothing here depends on today's date."""
    listed = [entry for pack in packs for entry in _listed(pack)]
    models = {spelt: entry for spelt, entry in listed if entry.kind == "model"}
    endpoints = {spelt: entry for spelt, entry in listed if entry.kind == "endpoint"}
    families = [spelt[:-1] for spelt in models if spelt.endswith("*")]
    places: dict[Retired, list[Place]] = {}
    for text in texts_with(sources, {*needles_for(models), *endpoints}) if listed else ():
        for found in model_names(text, models) if models else ():
            family = next((f"{start}*" for start in families if found[0].startswith(start)), "")
            if entry := models.get(found[0]) or models.get(family):
                entry = replace(entry, name=found[0])
                places.setdefault(entry, []).append(text.place(found.start()))
        for spelt, entry in endpoints.items():
            for found in re.finditer(re.escape(spelt) + r"\b", text.code):
                places.setdefault(entry, []).append(text.place(found.start()))
    seen = (replace(entry, places=tuple(sorted(at))) for entry, at in places.items())
    return tuple(sorted(seen, key=lambda entry: (entry.date, entry.name)))


def _listed(pack: Pack) -> Iterator[tuple[str, Retired]]:
    """Each entry of a pack's tables, with the text that stands for it."""
    for table in pack.head.get("retired", ()):
        blank = Retired("", "model", "", False, pack.id, table["source"], table["as_of"])
        for rerouted, dates in enumerate((table.get("models", {}), table.get("rerouted", {}))):
            for date, names in dates.items():
                entry = replace(blank, date=date, rerouted=bool(rerouted))
                yield from ((name, entry) for name in names)
        for date, endpoints in table.get("endpoints", {}).items():
            for name, spellings in endpoints.items():
                entry = replace(blank, name=name, kind="endpoint", date=date)
                yield from ((spelt, entry) for spelt in spellings)
