"""Results that were read by attribute, as they still are. Only some of their fields differ."""

from __future__ import annotations

from typing import TYPE_CHECKING

from regraft.api import edit
from regraft.api.answers import Hold
from regraft.source.expressions import is_tested
from regraft.toolkit.facts import is_known_true
from regraft.toolkit.shapes import item_of

if TYPE_CHECKING:
    from regraft.api import Site

_WORKS_ALIKE = ("store", "test", "iterate", "await", "enter", "pass")
_LOOKS_AT_NO_FIELD = ("builtins.len", "builtins.bool")


def rewrite_field(site: Site) -> bool:
    """Answers for a use of a result. False if the shapes do not say that it works as before."""
    shapes = site.project.tables.shapes
    if item_of(site.kind):
        return site.op != "escape" or site.via in _LOOKS_AT_NO_FIELD
    known = shapes.field(site.kind, site.member)
    if known is None or site.op not in ("read", "probe"):
        is_loop_over_fields = site.op == "iterate" and not site.makes
        return (site.op in _WORKS_ALIKE and not is_loop_over_fields) or site.member == "None"
    node = site.node
    if known.attribute != site.member:
        site.add(edit.rename_member(node, known.attribute))
    if known.unset and site.op == "read" and not is_tested(node) and not is_known_true(node):
        site.wrap(node, f"$x or {known.unset}")
    if site.edits and site.rivals:
        raise Hold("receiver_ambiguous", cause=site.rivals[0].node)
    return True
