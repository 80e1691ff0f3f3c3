"""What `rewrite_call` returns."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from regraft.edit.changes import Edit

if TYPE_CHECKING:
    from regraft.api.site import Site


class Rewrite:
    """The use is understood, and these edits migrate it. With none, it is right as it stands.

    `warnings` are codes from `pack.yaml`. `joins` are sites that must be rewritten with this one
    or not at all, beyond those that value flow joins. `rule` names a rule of `pack.yaml`, and
    `release` the lowest of its `new.releases` on which the edits work.
    """

    __slots__ = ("edits", "joins", "release", "rule", "warnings")

    def __init__(
        self,
        *edits: Edit | Iterable[Edit] | None,
        warnings: Iterable[str] = (),
        joins: Iterable[Site] = (),
        rule: str | None = None,
        release: str | None = None,
    ) -> None:
        self.edits = tuple(
            edit
            for given in edits
            for edit in ([given] if isinstance(given, Edit) else given or ())
        )
        self.warnings = tuple(warnings)
        self.joins = tuple(joins)
        self.rule = rule
        self.release = release


class Refusal(NamedTuple):
    """The use is held, and its group with it.

    `code` is declared in `pack.yaml`, or is one of the core's hold codes. `message` and `advice`
    default to the code's own. `cause` is the node to blame, where that is not the site's.
    `joins` are further sites to hold with it.
    """

    code: str
    message: str | None = None
    advice: str | None = None
    cause: ast.AST | None = None
    rule: str | None = None
    joins: tuple[Site, ...] = ()
