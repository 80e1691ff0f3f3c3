"""A method that is taken as a value and called elsewhere, shown to rules as a call on its owner."""

from __future__ import annotations

import ast
from copy import copy

from regraft.api.answers import Hold, Rewrite
from regraft.api.planner import record_of
from regraft.api.site import Site
from regraft.flow.uses import Use


def direct_use(use: Use) -> Use | None:
    """For a use of the kind `KIND.MEMBER()` itself, the call of that member."""
    if use.kind is None or not use.kind.endswith("()"):
        return None
    kind, _, member = use.kind.removesuffix("()").rpartition(".")
    return Use("call", kind=kind, member=member)


def as_direct(call: Site, read: Site) -> Site:
    """The arguments and the result of `call`, with the receiver that the method was read from."""
    record, owner = copy(record_of(call)), record_of(read)
    record.use = Use("call", kind=read.kind, member=read.member)
    record.subject, record.values, record.assumed = owner.subject, owner.values, owner.assumed
    record.via = call.via or "variable"
    site = Site(call.project, record)
    site.group, site.consumers = call.group, call.consumers
    return site


def suits(call: Site, function: ast.AST, answer: Rewrite) -> bool:
    """Whether edits that were made for a direct call are right for this one.

    They may name the function, so it must be spelt inside the call. They may add an argument, but
    must leave alone the rest of the call itself, which is that of whatever runs the function.
    """
    changed = {edit.node for edit in answer.edits if edit.action != "add_item"}
    is_untouched = changed.isdisjoint((call.node, getattr(call.node, "func", None)))
    return not answer.edits or (is_untouched and function in ast.walk(call.node))


def only_direct(name: str | None) -> Hold:
    return Hold("value_escapes", f"`{name}` can be migrated only where it is called.")


def is_given_unseen(site: Site) -> bool:
    """Whether the call has `*args`, as it does inside a wrapper that serves many functions."""
    call = record_of(site).call
    return call is not None and any(given.star == 1 for given in call.arguments)
