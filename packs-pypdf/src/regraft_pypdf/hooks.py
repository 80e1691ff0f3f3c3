"""The pack's entry point. Rules run in the order of `RULES`."""

from __future__ import annotations

from regraft.api import Reference, Symbol, hookimpl
from regraft_pypdf.rules import (
    bookmarks,
    decimals,
    drawing,
    errors,
    forms,
    mergers,
    objects,
    positions,
    receivers,
    wording,
    writers,
)

RULES = [
    *(receivers, drawing, writers, mergers, positions, forms),
    *(bookmarks, objects, decimals, errors, wording),
]
rewrite_call = hookimpl(receivers.doubt, specname="rewrite_call")


@hookimpl
def match(ref: Reference) -> Symbol | None:
    """pyPdf, which PyPDF2 was forked from, runs only on Python 2 and is a common fallback."""
    package, dot, rest = ref.name.partition(".")
    return Symbol(f"PyPDF2{dot}{rest}") if package == "pyPdf" and ref.how != "star" else None
