"""Holds the sites that the user declined, by choosing rules or with a comment."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from regraft.api import Refusal, Site
from regraft.source.outline import source_of

if TYPE_CHECKING:
    from regraft.plan.uses.migration import Migration


def span_of(site: Site) -> tuple[int, int]:
    """Of a handler, that is only the part that names the classes, and of a definition its name."""
    node = site.node
    named = node.type if isinstance(node, ast.ExceptHandler) else None
    if site.op == "declare" and hasattr(node, "body"):
        start = source_of(node).span(node)[0]
        return start, source_of(node).text.index(site.member or "", start) + len(site.member or "")
    return source_of(node).span(named or node)


def hold_declined(migration: Migration) -> bool:
    """True if anything was not held before."""
    return _hold_unchosen(migration) | _hold_kept(migration)


def _hold_unchosen(migration: Migration) -> bool:
    rules, held = migration.settings.rules, False
    if not (rules.only or rules.skip):
        return held
    sites = migration.project.sites
    # An import that is in use goes or stays with its users, whichever rule moves it.
    used = {found for site in sites for found in site.imports if found is not site}
    for site in sites:
        rule = migration.rule_of(site)
        declined = not (site in used or rules.allow(migration.pack.id, rule))
        if declined and _would_change(migration, site):
            which = f"The rule {rule} would rewrite this" if rule else "This would be rewritten"
            message = f"{which}, and {' '.join(rules.flags())} leaves it out."
            held |= migration.hold([site], Refusal("rule_not_chosen", message, rule=rule))
    return held


def _hold_kept(migration: Migration) -> bool:
    """A waiver that stands at no held site keeps those that would have been rewritten."""
    held = False
    for path in migration.sources.waivers.python_files():
        extents = {
            site: [*map(source_of(site.node).place, span_of(site))]
            for site in migration.project.sites_in(path)
        }
        for waiver in migration.sources.waivers.in_file(path):
            sites = [site for site, (a, b) in extents.items() if waiver.covers(a, b.line)]
            if not any(site in migration.holds for site in sites):
                changing = [site for site in sites if _would_change(migration, site)]
                held |= migration.hold(changing, Refusal("kept_by_comment"))
    return held


def _would_change(migration: Migration, site: Site) -> bool:
    return site not in migration.holds and bool(migration.rewrites[site].edits)
