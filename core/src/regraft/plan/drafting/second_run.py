"""The last gate: a second run, on the result, must find nothing more to do."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence

from regraft.api import Refusal, Site
from regraft.names.spellings import IMPORT_NAMES
from regraft.plan.drafting.drafts import Draft, hold_file
from regraft.plan.uses.migration import Migration
from regraft.settings import Settings
from regraft.source.sources import Sources

_COMMENT = re.compile(rb"#[^\r\n\\\"']*")  # As far as it is sure to be one.
_TAKEN = rb"(?:\.(\w+)| +(%b))" % IMPORT_NAMES.pattern


def hold_unstable(
    migrations: Sequence[Migration], draft: Draft, sources: Sources, settings: Settings
) -> bool:
    """Hold the files that fail. True if there were any."""
    after, failed = sources.with_changes(draft.files), False
    for first in migrations:
        # Where code is held, old uses are expected, and what they touch may be held in turn.
        edited = draft.files.keys() - {site.path for site in first.holds}
        suspects = sorted(filter(_Spelling(first, draft).is_old, edited))
        if suspects and any(_faults(first, after.only(suspects), suspects, edited, settings)):
            # Apart from the other files, a use can look other than it is.
            seeds = after.tree.mentioning(first.pack.tokens)
            for path, message in _faults(first, after, seeds, edited, settings):
                failed |= hold_file([first], path, Refusal("output_not_stable", message))
    return failed


class _Spelling:
    """Tells from a file's new text whether it still has an old name."""

    def __init__(self, first: Migration, draft: Draft) -> None:
        self.first = first
        self.files = draft.files
        self.heads = set(map(_head, first.rules.listed))
        self.sites: dict[str, list[Site]] = {}
        for site in first.project.sites:
            if site.symbol:
                self.sites.setdefault(site.path, []).append(site)

    def is_old(self, path: str) -> bool:
        first, rules = self.first, self.first.rules
        code = _COMMENT.sub(b"", self.files[path])
        if not any(token.encode() in code for token in first.pack.tokens):
            return False
        if not rules.shared:
            return True
        # In a module that has both APIs, a name that no edit touched is as right as it was.
        sites = self.sites.get(path, [])
        edited = {_head(site.symbol) for site in sites if first.rewrites[site].edits}
        # And so is one that only moved up, as from `a.b.Error` to `a.Error`.
        kept = {part for site in sites for part in str(site.symbol).split(".")[1:]} - edited
        old = (self.heads | edited) - kept - {""}
        aliases = (site.node.asname for site in sites if isinstance(site.node, ast.alias))
        owners = {*rules.roots, *filter(None, aliases)}
        return any(
            not old.isdisjoint(re.findall(r"\w+", (member or names).decode(errors="replace")))
            for owner in owners
            for member, names in re.findall(re.escape(owner).encode() + _TAKEN, code)
        )


def _head(symbol: str | None) -> str:
    """`b` of `a.b.c`."""
    return f"{symbol or ''}.".split(".")[1]


def _faults(
    first: Migration, after: Sources, seeds: list[str], edited: set[str], settings: Settings
) -> Iterator[tuple[str, str]]:
    second = Migration(first.pack, after, seeds, settings, first.project.helpers)
    while not second.settled:
        second.ask_all()
    for site in _leftovers(second, holds_count=not (first.holds or first.unread)):
        if site.path in edited:
            name = site.symbol or f"{site.kind}.{site.member}"
            line = second.project.text(site.node).splitlines()[0][:80]
            yield site.path, f"a second run would still find {name} in `{line}`"


def _leftovers(second: Migration, holds_count: bool) -> Iterator[Site]:
    for site in second.project.sites:
        if site in second.holds:
            if holds_count and second.holds[site].refusal.code != "group_held":
                yield site
        elif second.rewrites[site].edits and site.op != "import":
            yield site
