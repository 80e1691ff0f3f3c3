"""The questions that the analysis asks a pack, and the pack's answers."""

from typing import Literal, NamedTuple, Protocol

Op = Literal[
    "import",
    "string",
    "annotate",
    "subclass",
    "declare",
    "catch",
    "read",
    "write",
    "call",
    "probe",
    "index",
    "write_index",
    "iterate",
    "await",
    "enter",
    "test",
    "compare",
    "contains",
    "pass",
    "store",
    "escape",
]


class Reference(NamedTuple):
    """A dotted name with its aliases resolved.

    `how` is "star" for a name that may or may not come from a star import: match it only if
    the old library is known to export it.
    """

    name: str
    how: Literal["import", "code", "string", "star"]


class Symbol(NamedTuple):
    """A name of the old API, in the one spelling that the pack's other hooks will see.

    `plain` marks a plain value, such as a setting: attributes after it are not part of its name.
    """

    name: str
    plain: bool = False


class Kind(NamedTuple):
    """A sort of value that the old library hands out.

    `base` is the nearest built-in class that all such values derive from, if the pack knows it.
    An `isinstance` test for any other built-in class then rules them out.
    """

    name: str
    base: type | None = None


class Use(NamedTuple):
    """One operation on a symbol or on a value of some kind. Exactly one of those two is set.

    `member` is the attribute, method or constant string key. For "string" it is what takes the
    string, and for "store" and "escape" it is the way that the value goes.
    """

    op: Op
    symbol: str | None = None
    kind: str | None = None
    member: str | None = None


class Oracle(Protocol):
    """A pack, as the analysis sees it."""

    @property
    def tokens(self) -> list[str]:
        """Text that makes a file worth reading."""

    @property
    def libraries(self) -> frozenset[str]:
        """Top-level names that a project file of the same name does not shadow."""

    @property
    def distinctive(self) -> dict[str, str]:
        """Members that give the old library away, with the kind that has them."""

    @property
    def telling_classes(self) -> frozenset[str]:
        """The last names of the classes that have those members."""

    def is_namesake(self, name: str) -> bool:
        """Whether it is a third library's class of such a name, which has the members too."""

    def only_renames(self, symbol: Symbol) -> bool:
        """Whether nothing but its spelling changes, so that it need not be followed."""

    def match(self, ref: Reference) -> Symbol | None: ...

    def bind(self, use: Use) -> Kind | Symbol | None: ...
