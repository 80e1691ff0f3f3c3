"""The four hooks. The first answer that is not None wins, and code is asked before YAML."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from regraft.api.answers import Refusal, Rewrite
    from regraft.api.site import Group, Site
    from regraft.flow.uses import Kind, Reference, Symbol, Use
    from regraft.manifests.types import Dependency, DependencyChange, Outcome

API_VERSION = 1

hookimpl = pluggy.HookimplMarker("regraft")
_hookspec = pluggy.HookspecMarker("regraft")


@_hookspec(firstresult=True)
def match(ref: Reference) -> Symbol | None:
    """Is this resolved name part of the old API? Must be pure: answers are cached."""


@_hookspec(firstresult=True)
def bind(use: Use) -> Kind | Symbol | None:
    """What does this use produce? A call may give a symbol. Must be pure: answers are cached."""


@_hookspec(firstresult=True)
def rewrite_call(site: Site, group: Group) -> Rewrite | Refusal | None:
    """Migrate one use, of any sort. It is asked again whenever more has been held."""


@_hookspec(firstresult=True)
def manifest(dependency: Dependency, outcome: Outcome) -> DependencyChange | None:
    """What should a manifest ask for in place of the old library?"""
