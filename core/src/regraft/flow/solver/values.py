"""The values that the analysis tells apart."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from regraft.flow.solver.graph import (
    NEAR,
    SURE,
    Aside,
    Cell,
    Graph,
    Parameter,
    Returned,
    Shared,
    Value,
)
from regraft.flow.uses import Symbol, Use
from regraft.source.expressions import last_name

if TYPE_CHECKING:
    from regraft.flow.solver.scopes import Scope
    from regraft.flow.solver.state import Flow

_PLAIN_BASES = ("abc.", "builtins.object", "typing.Generic", "typing.NamedTuple", "typing.Protocol")
FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Opaque(Value):
    __slots__ = ()
    may_lead_to_old = False


UNKNOWN = Opaque()  # Could be anything, an old value or a project's object included.
FOREIGN = Opaque()  # Made by a literal, an operator or another library.
WRAPPER = Opaque()  # A decorator, such as a cache or a retry, that hands back what it is given.
ERROR = Opaque()  # An exception that a library hands on as a result.
# Stands in for what a side question did not look for. No pack sees it: their questions do look.
UNSURE = Opaque()
ANY_KEY = Opaque()  # Stands for a container key that is not a constant.


class External(Value):
    """A dotted name outside the project. It has a symbol if it belongs to the old API."""

    __slots__ = ("is_old", "level", "name", "symbol")

    def __init__(self, name: str, symbol: Symbol | None) -> None:
        self.name = name
        self.symbol = symbol
        self.is_old = symbol is not None
        # A plain value stays what it is, so nothing is lost if it goes out of sight.
        self.level = 0 if symbol is None else NEAR if symbol.plain else SURE


class SiteRecord:
    """One use of the old API at one node, before groups are formed."""

    __slots__ = (
        "assumed",
        "call",
        "guessed",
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
        self.guessed = False  # It stands for the maker of such a receiver.
        self.into: SiteRecord | None = None  # The old call or assignment that takes this value.


class Old(Value):
    """A value that the old library made, at one place."""

    __slots__ = ("base", "kind", "site")
    is_old, level = True, SURE

    def __init__(self, kind: str, site: SiteRecord, base: type | None = None) -> None:
        self.base = base
        self.kind = kind
        self.site = site


class Box(Value):
    """A container, with a slot for each constant key, each computed key, and one for the rest."""

    __slots__ = (
        *("every", "form", "home", "keys", "mirrors", "node", "on_slot", "root", "slots", "writes"),
        *("copies", "fields", "handed_over", "maybe_under"),
    )

    def __init__(self, form: str, node: ast.AST, home: Cell) -> None:
        self.form = form
        self.node = node
        self.home = home  # Where it comes into being.
        self.root = Cell(None, self)  # Wanted with any slot, to find what changes the container.
        self.slots: dict[object, Cell] = {}
        self.fields: tuple[str, ...] = ()  # The names of a named tuple's positions.
        self.every = Shared(None, home)
        self.keys = Shared(None, home)
        self.every.base = self.keys.base = self.root
        self.mirrors: tuple[Box, ...] = ()  # Copies, which get every slot of this one.
        self.on_slot: tuple[Callable[[object, Cell], None], ...] = ()
        self.writes: tuple[ast.AST, ...] | list[ast.AST] = ()  # Where it is changed later.
        self.handed_over = False  # To code that we cannot see.
        # By constant key: what computed keys may put there, and that key's own copy of this box.
        self.maybe_under: dict[object, Cell] = {}
        self.copies: dict[object, Box] = {}

    @property
    def level(self) -> int:  # type: ignore[override]
        return SURE if self.every.followed >= SURE else 0

    def slot(self, graph: Graph, key: object) -> Cell:
        cell = self.slots.get(key)
        if cell is None:
            cell = self.slots[key] = Shared()
            cell.base = self.root
            graph.link(cell, self.every)
            graph.budget.work += len(self.mirrors) + len(self.on_slot)
            for mirror in self.mirrors:
                graph.link(cell, mirror.slot(graph, key))
            for watcher in self.on_slot:
                watcher(key, cell)
        return cell

    def watch_slots(self, watcher: Callable[[object, Cell], None]) -> None:
        self.on_slot += (watcher,)
        for key, cell in list(self.slots.items()):
            watcher(key, cell)

    def changed_at(self, node: ast.AST) -> None:
        if isinstance(self.writes, tuple):
            self.writes = []
        self.writes.append(node)

    def read(self, graph: Graph, key: object, out: Cell) -> None:
        """By position. `keys.read_key` reads by key."""
        if key is ANY_KEY:
            graph.link(self.every, out)
        else:
            graph.link(self.slot(graph, key), out)
            graph.link(self.slot(graph, ANY_KEY), out)

    def copy_to(self, graph: Graph, other: Box) -> None:
        graph.budget.work += len(self.mirrors) + len(self.slots)
        if other is not self and other not in self.mirrors:
            self.mirrors += (other,)
            graph.depend(other.root, self.root)
            graph.link(self.keys, other.keys)
            for key, cell in list(self.slots.items()):
                graph.link(cell, other.slot(graph, key))


class Function(Value):
    """Until it is read, it has only what its callers need."""

    __slots__ = (
        *("_parameters", "callers", "exposed", "extra", "extra_keywords", "home", "injected"),
        *("is_read", "node", "outer", "owner", "receiver", "result", "returns", "stages"),
        *("gives_old", "through", "wrapper", "yields"),
    )

    def __init__(self, node: FunctionNode, outer: Scope, home: Cell) -> None:
        self.node = node
        self.outer = outer
        self.owner = outer.cls
        self.home = home  # Following this cell finds the callers.
        self.is_read = False
        self.receiver: str | None = None  # "self" or "cls", for a method that takes one.
        self._parameters: dict[str, Cell] | None = None
        self.injected: tuple[str, ...] = ()  # Parameters that are filled without a visible call.
        self.extra: Box | None = None  # *args
        self.extra_keywords: Box | None = None  # **kwargs
        self.returns = Returned(None, self)
        self.result: Cell = (
            self.returns
        )  # What a call gives, once the decorators have had their say.
        self.stages: tuple[Stage, ...] = ()
        self.yields: Box | None = None
        self.callers: dict[Call, None] = {}
        self.exposed: str | None = None  # Code outside the project that may call it.
        self.through: tuple[Callable[[Call], None], ...] = ()  # Told of each of its calls.
        self.gives_old = False  # To any caller, not only to one that brought the value.
        self.wrapper = False  # Returned by one of the project's decorators.

    @property
    def positional(self) -> list[str]:
        return [arg.arg for arg in (*self.node.args.posonlyargs, *self.node.args.args)]

    def declare(self, graph: Graph) -> dict[str, Cell]:
        """The cells of the named parameters. From now on it has `extra` and `extra_keywords`."""
        if self._parameters is None:
            spec = self.node.args
            named = (*spec.posonlyargs, *spec.args, *spec.kwonlyargs)
            self._parameters = {arg.arg: Parameter(arg, self) for arg in named}
            if self.receiver == "self":  # It comes from the class, so no one call brought it in.
                self._parameters[named[0].arg] = Cell(named[0], self)
            self.extra = self._rest(graph, "tuple", spec.vararg)
            self.extra_keywords = self._rest(graph, "dict", spec.kwarg)
        return self._parameters

    def watch_calls(self, watcher: Callable[[Call], None]) -> None:
        self.through += (watcher,)
        for call in list(self.callers):
            watcher(call)

    def _rest(self, graph: Graph, form: str, arg: ast.arg | None) -> Box | None:
        if arg is None:
            return None
        box = Box(form, arg, Cell(arg))
        graph.emit(box.home, box)
        box.root.base = Cell(None, Rest(self, box))
        box.home.owner = self
        return box


class Rest(NamedTuple):
    """Owns the cell that stands for what callers put into `*args` or `**kwargs`."""

    function: Function
    box: Box


class Stage:
    """One decorator, and the result of a call before and after it."""

    __slots__ = ("after", "before", "decided", "function", "inside", "node")

    def __init__(self, function: Function, node: ast.expr) -> None:
        self.function = function
        self.node = node
        self.before = function.result
        self.after = Shared(node, self)
        self.inside: list[ast.AST] = []  # The project's decorators that it stands for.
        self.decided = False


class Instance(Value):
    """All objects of one project class."""

    __slots__ = ("cls",)
    may_lead_to_old = False  # Its fields are found by their names.

    def __init__(self, cls: Class) -> None:
        self.cls = cls


class Class(Value):
    __slots__ = (
        *("bases", "built", "classes", "fields", "home", "instance", "made", "members", "node"),
        *("declared", "is_called", "parents", "patches", "row", "scope", "selves", "state", "used"),
    )

    def __init__(self, node: ast.ClassDef, scope: Scope) -> None:
        self.node = node
        self.scope = scope
        self.instance = Instance(self)
        self.home = Shared(node)  # What the class's name is bound to.
        self.declared = {
            line.target.id: line
            for line in node.body
            if isinstance(line, ast.AnnAssign) and isinstance(line.target, ast.Name)
        }
        self.bases = Shared()
        self.parents: list[Class] = []
        self.made = Shared(node, self)  # What calling the class gives.
        self.selves = Shared(None, self)  # What `self` can be: its objects and its subclasses'.
        self.classes = Shared(node, self)
        # These two hold nothing. Following one finds, for subclasses too, the calls of the class,
        # or all uses of its objects.
        self.built = Cell(None, self)
        self.used = Aside(None, self.made)
        self.fields: dict[str, Cell] = {}
        self.state = Cell(None, self)  # What all the fields hold.
        self.members: dict[str, Cell] = {}
        self.is_called = False  # By code that has been read.
        self.row: Box | None = None  # The fields by position, for a named tuple.
        self.patches: list[tuple[ast.Call, Cell]] = []  # Decorators that hand each test a mock.

    def field(self, graph: Graph, name: str) -> Cell:
        cell = self.fields.get(name)
        if cell is None:
            cell = self.fields[name] = Shared(None, Field(self, name))
            graph.link(cell, self.state)
        return cell

    def with_bases(self) -> list[Class]:
        found = [self]
        for cls in found:
            found.extend(parent for parent in cls.parents if parent not in found)
        return found

    def outside_base(self) -> str | None:
        """The first base class from another library that may do something with its objects."""
        bases = (value for known in self.with_bases() for value in known.bases.values)
        names = (base.name for base in bases if isinstance(base, External) and not base.symbol)
        return next((name for name in names if not name.startswith(_PLAIN_BASES)), None)

    def is_typed_dict(self) -> bool:
        return any(last_name(base) == "TypedDict" for base in self.node.bases)

    def has_initialiser(self) -> bool:
        return any("__init__" in cls.scope.bound for cls in self.with_bases())

    def defines(self, name: str) -> bool:
        """Whether it or a base binds the name, in the class body or on `self`."""
        return any(
            name in cls.scope.bound
            or (name in cls.fields and bool(cls.fields[name].sources))
            or any(
                isinstance(node.ctx, ast.Store) and getattr(node.value, "id", "") == "self"
                for node in cls.scope.outline.attributes_in(cls.node, name)
            )
            for cls in self.with_bases()
        )

    def annotated_fields(self) -> dict[str, ast.AnnAssign]:
        """In the order in which a dataclass takes them."""
        found: dict[str, ast.AnnAssign] = {}
        for cls in reversed(self.with_bases()):
            found |= cls.declared
        return found


class Field(NamedTuple):
    cls: Class
    name: str


class Unbound(NamedTuple):
    """Owns a cell that is wanted with a name which its file never binds."""

    read: Cell


class RecordClass(Value):
    """What `namedtuple` gives. Calling it makes a tuple whose positions have names."""

    __slots__ = ("fields",)

    def __init__(self, fields: tuple[str, ...]) -> None:
        self.fields = fields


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

    __slots__ = (
        *("arguments", "detours", "foreign", "modelled", "node", "old", "out", "receiver"),
        *("callee", "constructs", "scope", "via"),
    )

    def __init__(self, node: ast.AST, scope: Scope, arguments: list[Argument], out: Cell) -> None:
        self.node = node
        self.scope = scope
        self.arguments = arguments
        self.out = out
        self.receiver: Cell | None = None
        self.callee: Cell | None = None
        self.constructs: Class | None = None  # For the call of `__init__` that a class makes.
        self.via: str | None = None
        self.foreign: str | None = None  # A callee that we can't see into; "" if it has no name.
        self.old: SiteRecord | None = None
        self.modelled = False  # As a method of a container, an executor or the like.
        self.detours: tuple[object, ...] = ()  # The callees that were called on its behalf.

    @property
    def positional(self) -> list[Argument]:
        return [argument for argument in self.arguments if not argument.keyword]

    def argument(self, position: int | None, keyword: str | None = None) -> Argument | None:
        for index, argument in enumerate(self.arguments):
            if argument.star:
                continue
            if argument.keyword == keyword if argument.keyword else index == position:
                return argument
        return None


# Makes a call on another's behalf: of what function, to which callee, with what, and into where.
Relay = Callable[[str, Cell, list[Argument], Cell], None]
# Applies a call of the function with this name. False if it is called in a way that is not known.
Model = Callable[["Flow", Call, str, Relay], bool]


def by_name(models: dict[Model, str]) -> dict[str, Model]:
    """Each model under the dotted names that its text lists. A bare name is a builtin."""
    return {
        name if "." in name else f"builtins.{name}": model
        for model, names in models.items()
        for name in names.split()
    }


class EnteredCall(NamedTuple):
    """Owns a cell that is followed with whatever a call brings into its function."""

    call: Call
    function: Function


class Partial(Value):
    __slots__ = ("arguments", "callee")

    def __init__(self, callee: Cell, arguments: list[Argument]) -> None:
        self.callee = callee
        self.arguments = arguments
