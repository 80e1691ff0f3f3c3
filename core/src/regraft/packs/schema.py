"""The shape of `pack.yaml`.

These are typed dicts, so that a validated pack is plain data: it can be cached, and used without
importing pydantic.
"""

from typing import Literal, NotRequired

from pydantic import ConfigDict, JsonValue, with_config
from typing_extensions import TypedDict

from regraft.manifests.spec import NewLibrary, OldLibrary


class Action(TypedDict, total=False):
    """What becomes of one old name. With no key at all, its uses stay as they are."""

    to: str  # The new name: dotted for a symbol, bare for a member.
    signature: list[str]  # The old parameters, in order.
    keywords: dict[str, str | None]  # Old keyword to new; null drops the argument.
    by_keyword: str  # From this parameter on, positional arguments are written as keywords.
    call: str  # A template for the whole call: $self, $parameter, ${dotted.name}.
    defaults: dict[str, str]  # Code for a template's parameter that the call left out.
    forwards: list[str]  # Parameters that, if given, end the template's call as keywords.
    read: str  # A template for a read.
    write: str  # A template for an assignment statement; $value is what was assigned.
    returns: str  # The kind that a call produces.
    gives: str  # The kind that a read produces.
    refuse: str  # A hold code.
    warn: str  # A warning code.
    distinctive: bool  # Treat this member as old even on a receiver that does not resolve.


class Rule(TypedDict):
    """One named change. Its fixtures live in `fixtures/<name>/`."""

    name: str
    summary: str
    source: str  # Where the change is documented upstream.
    modules: NotRequired[dict[str, str]]  # Whole trees, old to new.
    symbols: NotRequired[dict[str, str | Action]]  # A string is short for {to: string}.
    members: NotRequired[dict[str, dict[str, str | Action]]]  # Kind, then member.
    python: NotRequired[bool]  # Carried out by the pack's hooks.
    covers: NotRequired[list[str]]  # Old names, or `prefix.*`, that those hooks account for.


class KindSpec(TypedDict, total=False):
    """A sort of value that the old library hands out."""

    like: list[str]  # Kinds whose members it has too.
    classes: list[str]  # Old classes whose calls, annotations and subclasses have this kind.
    item: str  # The kind of `value[key]` and of a loop's variable.
    open: bool  # Uses that no rule names stay as they are, where they would be held.
    others: str  # The kind produced by members that no rule names.
    arithmetic: str  # The kind that an operator makes of it.


class CodeSpec(TypedDict):
    """A hold or a warning that the pack can raise."""

    meaning: str
    advice: NotRequired[str]
    status: NotRequired[Literal["needs_review", "unsupported"]]


class Option(TypedDict):
    """A setting under `[tool.regraft.packs.<id>]`. A value must have its default's type."""

    default: JsonValue
    help: str


class Behaviour(TypedDict, total=False):
    """What it takes to run a program on both libraries."""

    standin: str  # `module:Class`, a subclass of `regraft.api.StandIn`.
    key_variables: list[str]
    requirements: list[str]  # Installed on both sides for fixtures.


@with_config(ConfigDict(extra="forbid", strict=True))
class PackSpec(TypedDict):
    """A regraft pack."""

    api: int
    id: str
    title: str
    rules: list[Rule]
    old: NotRequired[OldLibrary]  # Absent for a pack with no library, which runs only when named.
    new: NotRequired[NewLibrary]
    coexist: NotRequired[bool]  # False if old and new cannot be installed together.
    tokens: NotRequired[list[str]]  # Text that makes a file worth parsing, besides `old.modules`.
    hooks: NotRequired[str]  # The module with the pack's hook implementations.
    # An old module that is gone, to the modules under which the rules list the names it offered.
    reexports: NotRequired[dict[str, list[str]]]
    kinds: NotRequired[dict[str, KindSpec]]
    holds: NotRequired[dict[str, CodeSpec]]
    warnings: NotRequired[dict[str, CodeSpec]]
    options: NotRequired[dict[str, Option]]
    behaviour: NotRequired[Behaviour]
