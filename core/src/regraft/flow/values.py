"""The values that the analysis tells apart."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING, NamedTuple

from regraft.flow.graph import Cell, Graph, Value
from regraft.flow.uses import Symbol, Use

if TYPE_CHECKING:
    from regraft.flow.scopes import Module, Scope

FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Opaque(Value):
    __slots__ = ()


UNKNOWN = Opaque()  # Could be anything, an old value or a project's object included.
FOREIGN = Opaque()  # Made by a literal, an operator or another library.
WRAPPER = Opaque()  # A decorator, such as a cache or a retry, that hands back what it is given.
ANY_KEY = Opaque()  # Stands for a container key that is not a constant.


class Pending(Value):
    """Comes from a project module that has not been read yet."""

    __slots__ = ("module",)

    def __init__(self, module: Module) -> None:
        self.module = module


class External(Value):
    """A dotted name outside the project. It has a symbol if it belongs to the old API."""

    __slots__ = ("name", "symbol")

    def __init__(self, name: str, symbol: Symbol | None) -> None:
        self.name = name
        self.symbol = symbol


class Touch:
    """One use of the old API at one node, before groups are formed."""

    __slots__ = (
        "assumed",
        "call",
        "into",
        "made",
        "nested",
        "node",
        "out",
        "subject",
        "use",
        "values",
        "via",
    )

    def __init__(self, use: Use, node: ast.AST, subject: Cell | None) -> None:
        self.use = use
        self.node = node
        self.subject = subject
        self.values: list[Old] = []  # Empty for a symbol, and for a receiver that did not resolve.
        self.made: Old | None = None
        self.out: Cell | None = None
        self.call: Call | None = None
        self.via: str | None = None
        self.nested = False
        self.assumed = False  # It stems from a receiver that is only taken to be old.
        self.into: Touch | None = None  # The old call or assignment that takes this value.


class Old(Value):
    """A value that the old library made, at one place."""

    __slots__ = ("base", "kind", "touch")

    def __init__(self, kind: str, touch: Touch, base: type | None = None) -> None:
        self.base = base
        self.kind = kind
        self.touch = touch


class Box(Value):
    """A container, with one slot for each constant key and one for all other keys."""

    __slots__ = ("every", "form", "keys", "mirrors", "node", "slots", "writes")

    def __init__(self, form: str, node: ast.AST) -> None:
        self.form = form
        self.node = node
        self.slots: dict[object, Cell] = {}
        self.every = Cell()
        self.keys = Cell()
        self.mirrors: dict[Box, None] = {}  # Copies, which get every slot of this one.
        self.writes: list[ast.AST] = []  # Where it is changed after it is made.

    def slot(self, graph: Graph, key: object) -> Cell:
        cell = self.slots.get(key)
        if cell is None:
            cell = self.slots[key] = Cell()
            graph.link(cell, self.every)
            for mirror in list(self.mirrors):
                graph.link(cell, mirror.slot(graph, key))
        return cell

    def read(self, graph: Graph, key: object, out: Cell) -> None:
        if key is ANY_KEY:
            graph.link(self.every, out)
        else:
            graph.link(self.slot(graph, key), out)
            graph.link(self.slot(graph, ANY_KEY), out)

    def copy_to(self, graph: Graph, other: Box) -> None:
        if other is not self and other not in self.mirrors:
            self.mirrors[other] = None
            graph.link(self.keys, other.keys)
            for key, cell in list(self.slots.items()):
                graph.link(cell, other.slot(graph, key))


class Function(Value):
    __slots__ = (
        "callers",
        "decorators",
        "exposed",
        "extra",
        "extra_keywords",
        "injected",
        "node",
        "owner",
        "parameters",
        "positional",
        "receiver",
        "returns",
        "scope",
        "wrapper",
        "yields",
    )

    def __init__(self, node: FunctionNode, scope: Scope, owner: Class | None) -> None:
        self.node = node
        self.scope = scope
        self.owner = owner
        self.receiver: str | None = None  # "self" or "cls", for a method that takes one.
        self.parameters: dict[str, Cell] = {}
        self.positional: list[str] = []
        self.injected: set[str] = set()  # Parameters that are filled without a visible call.
        self.extra: Box | None = None  # *args
        self.extra_keywords: Box | None = None  # **kwargs
        self.returns = Cell()
        self.yields: Box | None = None
        self.callers: dict[Call, None] = {}
        self.decorators: list[str] = []
        self.exposed: str | None = None  # Code outside the project that may call it.
        self.wrapper = False  # Returned by one of the project's decorators.


class Instance(Value):
    """All objects of one project class."""

    __slots__ = ("cls",)

    def __init__(self, cls: Class) -> None:
        self.cls = cls


class Class(Value):
    __slots__ = (
        "bases",
        "classes",
        "fields",
        "instance",
        "made",
        "members",
        "node",
        "open",
        "parents",
        "scope",
        "selves",
        "state",
    )

    def __init__(self, node: ast.ClassDef, scope: Scope) -> None:
        self.node = node
        self.scope = scope
        self.instance = Instance(self)
        self.bases = Cell()
        self.parents: list[Class] = []
        self.open = False  # A base lies outside the project.
        self.made = Cell(node)  # What calling the class gives.
        self.selves = Cell()  # What `self` can be: this class's objects and its subclasses'.
        self.classes = Cell(node)
        self.fields: dict[str, Cell] = {}
        self.state = Cell()  # What all the fields hold.
        self.members: dict[str, Cell] = {}

    def field(self, graph: Graph, name: str) -> Cell:
        cell = self.fields.get(name)
        if cell is None:
            cell = self.fields[name] = Cell()
            graph.link(cell, self.state)
        return cell

    def lineage(self) -> list[Class]:
        found = [self]
        for cls in found:
            found.extend(parent for parent in cls.parents if parent not in found)
        return found

    def has_initialiser(self) -> bool:
        return any("__init__" in cls.scope.bound for cls in self.lineage())

    def defines(self, name: str) -> bool:
        return any(
            name in cls.scope.bound or (name in cls.fields and bool(cls.fields[name].sources))
            for cls in self.lineage()
        )


class Super(Value):
    __slots__ = ("cls",)

    def __init__(self, cls: Class) -> None:
        self.cls = cls


class Argument(NamedTuple):
    keyword: str | None
    star: int  # 1 for *args, 2 for **kwargs.
    node: ast.AST  # The value, or for arguments that a library supplies, the call.
    cell: Cell


class Call:
    """A call in the source, or one that a library makes for it (`via`)."""

    __slots__ = ("arguments", "done", "foreign", "node", "old", "out", "receiver", "scope", "via")

    def __init__(self, node: ast.AST, scope: Scope, arguments: list[Argument], out: Cell) -> None:
        self.node = node
        self.scope = scope
        self.arguments = arguments
        self.out = out
        self.receiver: Cell | None = None
        self.via: str | None = None
        self.foreign: str | None = None  # A callee that we can't see into; "" if it has no name.
        self.old: Touch | None = None
        self.done: set[object] = set()

    def argument(self, position: int | None, keyword: str | None = None) -> Argument | None:
        for index, argument in enumerate(self.arguments):
            if argument.star:
                continue
            if argument.keyword == keyword if argument.keyword else index == position:
                return argument
        return None


class Partial(Value):
    __slots__ = ("arguments", "callee")

    def __init__(self, callee: Cell, arguments: list[Argument]) -> None:
        self.callee = callee
        self.arguments = arguments
