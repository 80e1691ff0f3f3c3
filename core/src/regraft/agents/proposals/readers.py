"""Where a held call's result is read, if its pack does not follow that result.

No finding marks such a read, so a rescan cannot tell that a proposal left it in its old form.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from regraft.api import Project, Site, Tables
from regraft.findings import Finding
from regraft.flow.analysis import analyse
from regraft.flow.budget import Jammed
from regraft.flow.uses import Kind, Symbol, Use
from regraft.packs.oracle import PackOracle
from regraft.packs.pack import Pack
from regraft.plan.uses.migration import place_of, set_aside
from regraft.source.sources import Sources

_RESULT, _PART = "<result>", "<part of a result>"
_TAKES_A_PART = ("read", "call", "index", "iterate")
_NEEDS_THE_FORM = (*_TAKES_A_PART, "probe", "write_index", "contains", "escape")


class _Following(PackOracle):
    """The pack's answers, and a kind for each result that it gives none."""

    def bind(self, use: Use) -> Kind | Symbol | None:
        if use.kind not in (_RESULT, _PART):
            return super().bind(use) or (Kind(_RESULT) if use.op == "call" else None)
        if use.op in ("await", "enter"):
            return Kind(use.kind)
        return Kind(_PART) if use.op in _TAKES_A_PART else None


class Readers:
    def __init__(self, pack: Pack, sources: Sources) -> None:
        while True:
            try:
                flow = analyse(sources, sources.tree.mentioning(pack.tokens), _Following(pack))
                break
            except Jammed as error:
                set_aside(sources, error)
        sites = Project(flow, sources, {}, False, Tables(pack.spec)).sites
        self._calls = {place_of(s.node): s for s in sites if s.op == "call" and s.makes == _RESULT}

    def of(self, places: Iterable[Finding]) -> list[Finding]:
        """One for each line, named after the call whose result it reads."""
        found: dict[object, Finding] = {}
        for finding in places:
            call = self._calls.get(finding.place)
            for site in _reads(call) if call else ():
                at = place_of(site.node)
                # The lines of the call itself are the model's to change, as it sees fit.
                if at and (at.path, at.cell, at.line) != (finding.path, finding.cell, finding.line):
                    ends = replace(finding, end_line=at.line, end_column=at.column + 1)
                    found[at._replace(column=1)] = replace(
                        ends, path=at.path, cell=at.cell, line=at.line, column=at.column
                    )
        return sorted(found.values(), key=lambda f: (f.path, f.cell or 0, f.line))


def _reads(call: Site) -> Iterator[Site]:
    """A part of the result may be plain text or a number, so there only keys count."""
    sites, seen = list(call.consumers), set(call.consumers)
    for site in sites:
        by_key = site.op == "index" and site.member not in (None, ":")
        if by_key or site.member == "get" or (site.kind == _RESULT and site.op in _NEEDS_THE_FORM):
            yield site
        sites += [other for other in site.consumers if other not in seen]
        seen.update(site.consumers)
