"""Streams. The new one is a plain generator: lazy, read once, with no whole reply at the end."""

from __future__ import annotations

import ast

from regraft.api import (
    Site,
    Value,
    earlier_statements,
    function_of,
    parent,
    repeats_without,
    start_of,
    statement_of,
)
from regraft_gemini.guards import is_caught_by_name, same_handlers
from regraft_gemini.model import forms
from regraft_gemini.names import STOPS
from regraft_gemini.syntax import rivals
from regraft_gemini.work import Held, Work


def has_stream(family: Value) -> bool:
    return any(call.op == "call" and forms.is_streamed(call) for call in family.sources)


def is_only_resolved(family: Value) -> bool:
    """`stream=True` and then `resolve()`, with no loop: the chunks can be joined at once."""
    maker, resolves = family.makers[0] if family.makers else None, family.calls("resolve")
    if maker is None or len(family.makers) > 1 or maker.op != "call" or len(resolves) != 1:
        return False
    if not forms.is_streamed(maker) or forms.may_not_stream(maker):
        return False
    reads = all(site.op in ("store", "read") or site in resolves for site in family.uses)
    follows = next(earlier_statements(resolves[0].node), None) is statement_of(maker.node)
    return reads and follows and not is_caught_by_name(maker.project, maker.node, *STOPS)


def is_wrapped(family: Value) -> bool:
    """Whether the streams of this family need a helper."""
    return family.decide(is_kept) or (
        family.decide(has_stream) and any(map(_is_late, family.makers))
    )


def is_kept(family: Value) -> bool:
    """Whether a stream is more than one loop, so that its chunks must be kept."""
    if not has_stream(family) or is_only_resolved(family):
        return False
    if any(call.op == "call" and forms.may_not_stream(call) for call in family.sources):
        return True
    for maker in family.makers:
        calls = [c for c in (maker.producers if maker.op == "await" else [maker]) if c.op == "call"]
        loops = [site for site in maker.consumers if site.op == "iterate"]
        if not all(map(forms.is_streamed, calls)):
            if loops:
                return True
            continue
        uses = [s for s in maker.consumers if s.op not in ("store", "test") and s.member != "None"]
        if calls and (len(uses) != 1 or len(loops) != 1):
            return True
        for loop in loops:
            if _repeats(loop, maker) or is_caught_by_name(loop.project, loop.node, *STOPS):
                return True
    return False


def _is_late(maker: Site) -> bool:
    """The request now goes out in the loop, so the same handlers must be around both."""
    return maker.op != "annotate" and any(
        not same_handlers(maker.project, maker.node, loop.node) or _is_overtaken(maker, loop)
        for loop in maker.consumers
        if loop.op == "iterate"
    )


def _repeats(loop: Site, maker: Site) -> bool:
    in_variable = all(site.member == "name" for site in maker.consumers if site.op == "store")
    return in_variable and repeats_without(loop.node, maker.node)


def _is_overtaken(maker: Site, loop: Site) -> bool:
    """Whether another request is written between the call and its loop, and would now go first."""
    start, end = start_of(maker.node), start_of(loop.node)
    return function_of(maker.node) is function_of(loop.node) and any(
        other.op == "call"
        and other.path == maker.path == loop.path
        and (other.makes or "").endswith("response")
        and start < start_of(other.node) < end
        and statement_of(other.node) in earlier_statements(loop.node)
        for other in maker.project.sites_in(maker.path)
    )


def rewrite_loop(work: Work) -> None:
    """A reply that was not streamed gave itself as its one chunk."""
    site = work.site
    if rivals(site) and not has_stream(Value.used_at(site)):
        raise Held("receiver_ambiguous")
    if has_stream(Value.used_at(site)):
        return
    above = parent(site.node)
    if isinstance(above, ast.AsyncFor) or getattr(above, "is_async", False):
        raise Held("usage_unmapped", "a reply that is not streamed is read with `async for`")
    if all(maker.op == "annotate" for maker in site.producers):
        return  # A parameter that is annotated as a reply and looped over is a stream.
    work.wrap(site.node, "[$x]")
