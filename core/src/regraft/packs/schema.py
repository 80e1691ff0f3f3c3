"""The shape of `pack.yaml`.

These are typed dicts, so that a validated pack is plain data: it can be cached, and used without
importing pydantic.
"""

from typing import Any, Literal, NotRequired

from pydantic import ConfigDict, JsonValue, with_config
from typing_extensions import TypedDict

from regraft.manifests.spec import NewLibrary, OldLibrary

Scalar = str | int | float | bool | None


class KeywordCase(TypedDict, total=False):
    """What becomes of an argument that meets the conditions. With none, every argument does."""

    equals: list[Scalar]  # It is written as one of these literals.
    may_be: list[Scalar]  # The project shows a way for it to be one of these.
    type: Literal["str", "int", "float", "bool", "list", "tuple", "set", "dict"]  # It surely is.
    to: str  # The new keyword.
    value: str  # A template for the new value; $value is the old one.
    drop: bool  # The argument goes, whatever it computes.
    refuse: str  # A hold code.
    warn: str  # A warning code.


class Action(TypedDict, total=False):
    """What becomes of one old name. With no key at all, its uses stay as they are."""

    to: str  # The new name: dotted for a symbol, bare for a member.
    signature: list[str]  # The old parameters, in order.
    # Old keyword to new, or to cases of which the first that fits applies; null drops it.
    keywords: dict[str, str | KeywordCase | list[KeywordCase] | None]
    accepts: list[str | list[str]]  # The keywords that the new function takes.
    others_into: str  # The keyword whose dict gets those that it does not.
    by_keyword: str  # From this parameter on, positional arguments are written as keywords.
    call: str  # A template for the whole call: $self, $parameter, ${dotted.name}.
    defaults: dict[str, str]  # Code for a parameter that the call left out.
    forwards: list[str]  # Parameters that, if given, end the template's call as keywords.
    read: str  # A template for a read.
    write: str  # A template for an assignment statement; $value is what was assigned.
    returns: str  # The kind that a call produces.
    awaited: bool  # The call gives a coroutine, and that gives the result.
    unwrap: str  # The attribute of the new result that holds what the old call returned.
    streams_when: dict[str, list[Scalar]]  # A keyword's values for which it returns chunks.
    plain_when: dict[str, list[Scalar]]  # And those for which it returns plain text.
    gives: str  # The kind that a read produces.
    refuse: str  # A hold code.
    warn: str  # A warning code.
    release: str  # The lowest of `new.releases` on which the new code works.
    advice: str  # What to write instead, if the hold's own advice is too general.
    needs: list[str]  # Requirements that the new code has.
    given: list[str]  # Under `calls`: only a call with one of these keywords is a use.
    only_called: bool  # It is held where it is taken as a value.
    unsure: dict[Literal["refuse", "warn"], str]  # For a traced member on an unsettled receiver.
    overrides: bool  # For a traced member: the project's own definitions are renamed with it.
    distinctive: bool  # Treat this member as old even on a receiver that does not resolve.


OldError = TypedDict("OldError", {"for": list[int | str], "to": NotRequired[list[str]]})


class ErrorPart(TypedDict):
    """A failure that shares its status with others."""

    of: int
    test: str  # A template that tells it from them; $e is the error.


class ErrorAttribute(TypedDict):
    """What an attribute of an old error becomes. The templates have the error as `$e`."""

    read: str  # For an error that is sure to have a status.
    probe: str  # The new attribute that `hasattr` looks for.
    unsure: NotRequired[str]  # For any error.
    common: NotRequired[bool]  # Errors of other libraries have the old name too.
    by_key: NotRequired[bool]  # The new value is a dict, and the old one had attributes too.


class ErrorsSpec(TypedDict):
    """Error classes, by the failures that each is raised for: statuses, ranges or words."""

    old: dict[str, list[int | str] | OldError]
    new: dict[str, list[int | str]]
    status: NotRequired[str]  # The attribute of a new error that holds its status.
    parts: NotRequired[dict[str, ErrorPart]]
    attributes: NotRequired[dict[str, str | ErrorAttribute]]  # A string is a new name.
    rare: NotRequired[list[int | str]]  # Failures that count only where a class names them alone.
    refuse: NotRequired[str]  # The hold for a use that cannot keep its failures.
    warn: NotRequired[str]  # With it, a class may grow where nothing else took the difference.


class Rule(TypedDict):
    """One named change. Its fixtures live in `fixtures/<name>/`."""

    name: str
    summary: str
    source: str  # Where the change is documented upstream.
    modules: NotRequired[dict[str, str]]  # Whole trees, old to new.
    symbols: NotRequired[dict[str, str | Action]]  # A string is short for {to: string}.
    members: NotRequired[dict[str, dict[str, str | Action]]]  # Kind, then member.
    calls: NotRequired[dict[str, Action]]  # Functions that stay, while some calls must change.
    removed_in: NotRequired[str]  # The first release that lacks the old names.
    errors: NotRequired[ErrorsSpec]  # At most one rule has it.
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
    traced: list[str]  # Its members are found by name, and traced back to these classes.
    bodies: bool  # The project's subclasses of those classes, and their lines, are sites.
    telling: str  # A pattern for a line that only such a class has, whatever its outside base is.
    still_works: str  # The warning for a traced member that is left, as its receiver is in doubt.
    defines: list[str]  # Methods whose definition is a site, in any class.
    spelt: dict[str, str]  # A member's name, to a pattern for the text of its sites.


class TypesSpec(TypedDict):
    """The types of what the library gives."""

    file: str  # As `regraft pack types` prints it.
    more: NotRequired[dict[str, str]]


class ShapeSpec(TypedDict, total=False):
    """A kind of result, by the fields that both libraries give it."""

    fields: list[str | dict[str, str | list[str]]]  # `name`, `name: KIND` or `name: [KIND]`.
    like: list[str]  # Shapes whose fields it has too.
    optional: list[str]  # Fields that could be absent, and are now None.
    nullable: list[str]  # Fields that were None at times already.
    renamed: dict[str, str]  # Old field to new attribute.
    unset: dict[str, str]  # Code for what a field held when it was not set. It is now None.
    chunks: str  # The shape of what a stream of it gives.
    items: str  # The field that a loop over the new object goes through.
    type: str  # The new library's class.


class RecordSpec(TypedDict):
    """What it takes to write the helper that reads a result by key and by attribute."""

    name: str  # Of the helper's class.
    library: str  # The old library, as its docstring names it.
    base: str  # The class from which all new results derive.
    stream: str
    async_stream: str


class ResultsSpec(TypedDict, total=False):
    """How the old library's results were read."""

    read_by: Literal["attribute", "key", "both"]
    to_dict: str  # The new results' method that gives the old dict.
    to_json: str  # Their method that gives what `print` showed, if that was JSON.
    record: RecordSpec
    attributes: dict[str, str | None]  # Those that were no keys, each to its field or null.
    scalars: list[str]  # Keys that hold text or a number even in data that no shape describes.
    warn_printed: str  # The warning where a result is printed in another form.
    warn_unseen: str  # The warning where one leaves the project without attribute access.


class CodeSpec(TypedDict):
    """A hold or a warning that the pack can raise."""

    meaning: str
    advice: NotRequired[str]
    status: NotRequired[Literal["needs_review", "unsupported"]]


class Option(TypedDict):
    """A setting under `[tool.regraft.packs.<id>]`. A value must have its default's type."""

    default: JsonValue
    help: str


class SuccessorSpec(TypedDict):
    """Says that the new library is the old one under another name."""

    hidden: str  # The hold code for a project that has a file of the new name.
    fallbacks: NotRequired[str]  # The rule that reports a `try` of both imports becoming one.
    older_names: NotRequired[list[str]]  # Further names under which a fallback imports it.


class MocksSpec(TypedDict):
    """Carries the tables into the mocks of a project's tests."""

    hold: str  # The hold code for a mock that cannot follow.
    build: NotRequired[str]  # A template that makes a result of a canned dict: $type, $data.


class BehaviourSide(TypedDict, total=False):
    """What only one side of a fixture runs on."""

    python: str
    requirements: list[str]


class RetiredSpec(TypedDict):
    """What one page of a service says that it shuts down, by date. Dates are `YYYY-MM-DD`."""

    source: str
    as_of: str  # The date of the page as it was read.
    models: NotRequired[dict[str, list[str]]]  # A name that ends in `*` stands for a family.
    rerouted: NotRequired[dict[str, list[str]]]  # Models for which another one then answers.
    endpoints: NotRequired[dict[str, dict[str, list[str]]]]  # Each with the texts that call it.


class Behaviour(TypedDict, total=False):
    """What it takes to run a program on both libraries."""

    standin: str  # `module:Class`, a subclass of `regraft.api.StandIn`.
    key_variables: list[str]
    requirements: list[str]  # Installed on both sides for fixtures.
    old: BehaviourSide
    new: BehaviourSide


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
    in_parts: NotRequired[bool]  # True if its rules may be shown a huge project part by part.
    runs_on_both: NotRequired[bool]  # The edits work on old and new releases, but for `needs`.
    named_only: NotRequired[bool]  # Used only when a flag or the settings name it.
    signs: NotRequired[list[str]]  # Text for which a scan then mentions the pack.
    warn: NotRequired[str]  # A warning that goes with any migration by this pack.
    types: NotRequired[TypesSpec]
    drafted: NotRequired[str]  # The file that `pack draft` writes. What stands here comes first.
    provided_by: NotRequired[dict[str, str]]  # A module, to what a name that moves there requires.
    tokens: NotRequired[list[str]]  # Text that makes a file worth parsing, besides `old.modules`.
    hooks: NotRequired[str]  # The module with the pack's hook implementations.
    # An old module that is gone, to the modules under which the rules list the names it offered.
    reexports: NotRequired[dict[str, list[str]]]
    kinds: NotRequired[dict[str, KindSpec]]
    shapes: NotRequired[dict[str, ShapeSpec]]
    results: NotRequired[ResultsSpec]
    mocks: NotRequired[MocksSpec]
    data: NotRequired[dict[str, Any]]  # Any further tables, for the pack's own rules.
    successor: NotRequired[SuccessorSpec]
    holds: NotRequired[dict[str, CodeSpec]]
    warnings: NotRequired[dict[str, CodeSpec]]
    options: NotRequired[dict[str, Option]]
    behaviour: NotRequired[Behaviour]
    retired: NotRequired[list[RetiredSpec]]
