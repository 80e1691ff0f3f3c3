"""The pack's entry point. Rules run in the order of `RULES`."""

from regraft.api import hookimpl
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
