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
    `release` the lowest of its `new.releases` on which the edits work. `needs` are requirements
    that the manifests must then have.
    """

    __slots__ = ("edits", "joins", "needs", "release", "rule", "warnings")

    def __init__(
        self,
        *edits: Edit | Iterable[Edit] | None,
        warnings: Iterable[str] = (),
        joins: Iterable[Site] = (),
        rule: str | None = None,
        release: str | None = None,
        needs: Iterable[str] = (),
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
        self.needs = tuple(needs)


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


class Hold(Exception):
    """Raise it from any depth of a rule or a decision to hold the use. See `Refusal`."""

    def __init__(
        self,
        code: str,
        message: str | None = None,
        advice: str | None = None,
        cause: ast.AST | None = None,
        rule: str | None = None,
        joins: Iterable[Site] = (),
    ) -> None:
        super().__init__(code)
        self.refusal = Refusal(code, message, advice, cause, rule, tuple(joins))


class Declined(Exception):
    """A rule leaves the site to the next one."""


class Draft:
    """What the rules have said of one site so far."""

    __slots__ = ("edits", "joins", "needs", "release", "renaming", "rule", "warnings")

    def __init__(self) -> None:
        self.renaming: list[Edit] | None = None  # Set if the table is to do all but the name.
        self.edits: list[Edit] = []
        self.warnings: list[str] = []
        self.joins: list[Site] = []
        self.needs: list[str] = []
        self.rule: str | None = None
        self.release: str | None = None

    def take(self, more: Rewrite | Draft) -> None:
        self.edits += more.edits
        self.warnings += more.warnings
        self.joins += more.joins
        self.needs += more.needs
        self.rule = more.rule or self.rule
        self.release = more.release or self.release

    def copy(self) -> Draft:
        other = Draft()
        other.take(self)
        return other

    def finish(self, answer: Rewrite | Refusal) -> Rewrite | Refusal:
        if isinstance(answer, Refusal):
            return answer._replace(
                rule=answer.rule or self.rule, joins=(*self.joins, *answer.joins)
            )
        self.take(answer)
        warnings = dict.fromkeys(self.warnings)
        return Rewrite(
            self.edits,
            warnings=warnings,
            joins=self.joins,
            rule=self.rule,
            release=self.release,
            needs=self.needs,
        )
