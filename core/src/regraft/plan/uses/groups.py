"""Joins the sites that values flow between."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product

from regraft.api import Group, Project, Site
from regraft.api.planner import record_of
from regraft.flow.analysis import Analysis
from regraft.flow.solver.tracing import upstream
from regraft.packs.rules import prefixes


def partition(sites: list[Site], pairs: Iterable[tuple[Site, Site]]) -> list[list[Site]]:
    leaders = {site: site for site in sites}

    def leader(site: Site) -> Site:
        while leaders[site] is not site:
            leaders[site] = leaders[leaders[site]]
            site = leaders[site]
        return site

    for first, second in pairs:
        leaders[leader(first)] = leader(second)
    found: dict[Site, list[Site]] = {}
    for site in sites:
        found.setdefault(leader(site), []).append(site)
    return list(found.values())


def form_groups(project: Project, flow: Analysis) -> list[Group]:
    groups = [Group(sites) for sites in partition(project.sites, _links(project, flow))]
    for group in groups:
        for site in group.sites:
            site.group = group
    return groups


def _links(project: Project, flow: Analysis) -> Iterator[tuple[Site, Site]]:
    # A value whose maker is no site belongs to the first site that uses it.
    owners = {record_of(site): site for site in project.sites}
    for site in project.sites:
        for value in record_of(site).values:
            yield site, owners.setdefault(value.site, site)
        if site.into is not None:
            yield site, site.into
        yield from ((site, other) for other in project.sites_at(site.node))
        if site.symbol and site.op != "import":
            yield from ((site, other) for other in _spellings(project, flow, site))
    yield from _patched(project.sites)


def _spellings(project: Project, flow: Analysis, site: Site) -> Iterator[Site]:
    """The places that put a symbol into the variable through which this site uses it."""
    if site.direct and site.op != "escape":
        return
    cells = [record_of(site).subject or flow.cells.get(site.node)]
    for cell in cells:
        if cell is not None and cell.base is not None and site.op != "escape":
            cells.append(cell.base if cell.initial else None)
    for cell in upstream(filter(None, cells)):
        for other in project.sites_at(cell.node) if cell.node else ():
            if other.symbol and other.op in ("read", "string", "call"):
                yield other


def _patched(sites: list[Site]) -> Iterator[tuple[Site, Site]]:
    """Each patch in a test, with the uses that it stands in for."""
    first: dict[tuple[str, Site | None], Site] = {}
    pairs = []
    for site in sites:
        if site.symbol and site.op == "string" and site.via:
            through = site.imports[0] if site.imports else None
            local = through and through.symbol == site.symbol and through.path != site.path
            pairs.append((site, (site.symbol, through if local else None)))
            first.setdefault(pairs[-1][1], site)
    used = set()
    for other in sites if first else ():
        names = prefixes(other.symbol) if other.symbol and other.op != "import" else ()
        for key in product(names, (None, *other.imports)):
            if key in first:
                used.add(key)
                yield first[key], other
    yield from ((site, first[key]) for site, key in pairs if key in used)
