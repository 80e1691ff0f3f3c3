"""The last gate: a second run, on the result, must find nothing more to do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from regraft.api import Refusal, Site
from regraft.plan.drafts import Draft, hold_file
from regraft.plan.migration import Migration
from regraft.settings import Settings
from regraft.source.sources import Sources


def hold_unstable(
    migrations: Sequence[Migration], draft: Draft, sources: Sources, settings: Settings
) -> bool:
    """Hold the files that fail. True if there were any."""
    after, failed = sources.with_changes(draft.files), False
    for first in migrations:
        paths = sorted({*first.seeds, *draft.files})
        tokens = [token.encode() for token in first.pack.tokens]
        seeds = [p for p in paths if any(token in (after.tree.read(p) or b"") for token in tokens)]
        if draft.files.keys().isdisjoint(seeds):
            continue
        second = Migration(first.pack, after, seeds, settings, first.project.helpers)
        second.settle()
        # Where code is held, old uses are expected, and what they touch may be held in turn.
        expected = {site.path for site in first.holds}
        for site in _leftovers(second, holds_count=not (first.holds or first.unread)):
            if site.path in draft.files and site.path not in expected:
                name = site.symbol or f"{site.kind}.{site.member}"
                line = second.project.text(site.node).splitlines()[0][:80]
                message = f"a second run would still find {name} in `{line}`"
                failed |= hold_file([first], site.path, Refusal("output_not_stable", message))
    return failed


def _leftovers(second: Migration, holds_count: bool) -> Iterator[Site]:
    for site in second.project.sites:
        if site in second.holds:
            if holds_count and second.holds[site].refusal.code != "group_held":
                yield site
        elif second.rewrites[site].edits and site.op != "import":
            yield site
