"""The stages of one pack's analysis, in order."""

from __future__ import annotations

from collections.abc import Sequence

from regraft.flow.contexts import record_contexts
from regraft.flow.loading import Loader
from regraft.flow.modules import Finder
from regraft.flow.state import Flow
from regraft.flow.unknowns import assume_receivers, mark_unknowns
from regraft.flow.uses import Oracle
from regraft.source.sources import Sources


def analyse(sources: Sources, seeds: Sequence[str], oracle: Oracle) -> Flow:
    """Follow the old library's values from the files that name it."""
    flow = Flow(Finder(sources.tree.python(), oracle.libraries), oracle)
    loader = Loader(flow, sources)
    loader.load(seeds)
    if flow.touches and oracle.distinctive:
        loader.load(loader.with_members(oracle.distinctive))
    loader.spread()
    mark_unknowns(flow)
    if flow.touches and oracle.distinctive and assume_receivers(flow):
        loader.spread()
        mark_unknowns(flow)
    record_contexts(flow)
    return flow
