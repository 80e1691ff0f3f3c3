"""One pass over a parsed file: parent links, what each scope binds, and where each name stands."""

from __future__ import annotations

import ast
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from regraft.source.document import Source

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
LOOPS = (ast.For, ast.AsyncFor, ast.While)
_SCOPES = frozenset((*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef))
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_NAMED = (*_DEFINITIONS, ast.ExceptHandler, ast.MatchAs, ast.MatchStar)
_NOTABLE = _SCOPES.union(
    LOOPS,
    _NAMED,
    (ast.arg, ast.alias, ast.MatchMapping, ast.NamedExpr),
    (ast.Yield, ast.YieldFrom, ast.Global, ast.Nonlocal),
)
_NOT_CHILDREN = {
    *("ctx", "op", "ops", "id", "attr", "arg", "name", "asname", "module", "level", "kind"),
    *("type_comment", "is_async", "conversion", "simple", "rest", "kwd_attrs", "type_ignores"),
}
_WORD = re.compile(r"\w+")
_CODE_IN_QUOTES = re.compile(r"\w++(?: ?[.,|\[\]'\"]++ ?\w*+)++")
_child_fields: dict[type, tuple[str, ...]] = {}


class Outline:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.bound: dict[ast.AST, set[str]] = {source.tree: set()}  # For scopes and loops.
        self.declared: dict[ast.AST, dict[str, bool]] = {}  # True for `global`.
        self.generators: set[ast.AST] = set()
        self.names: dict[str, list[ast.Name]] = defaultdict(list)
        self.attributes: dict[str, list[ast.Attribute]] = defaultdict(list)
        self.aliases: list[ast.alias] = []
        self.definitions: dict[str, list[ast.AST]] = defaultdict(list)  # Functions and classes.
        self._sorted: set[str] = set()
        self._strings: list[ast.Constant] = []
        source.tree.__dict__.update(parent=None, outline=self)
        self._visit(source.tree, source.tree, (self.bound[source.tree],))
        for scope, names in self.declared.items():
            if scope is not source.tree:
                self.bound[scope] -= names.keys()
            self.bound[source.tree].update(name for name, top in names.items() if top)

    @cached_property
    def identifiers(self) -> set[str]:
        """Every name that the file reads or binds."""
        return set(self.names).union(*self.bound.values())

    @cached_property
    def aliased(self) -> dict[str, str]:
        """`{"c": "b"}` for `from a import b as c`."""
        return {a.asname: a.name.rpartition(".")[2] for a in self.aliases if a.asname}

    @cached_property
    def quoted(self) -> dict[str, list[ast.Constant]]:
        """The strings that could be a name, a dotted path or an annotation, by their words."""
        found: dict[str, list[ast.Constant]] = {}
        for node in self._strings:
            text = str(node.value)
            if text.isidentifier():
                found.setdefault(text, []).append(node)
            elif _CODE_IN_QUOTES.fullmatch(text):
                for word in dict.fromkeys(_WORD.findall(text)):
                    found.setdefault(word, []).append(node)
        return found

    def attributes_in(self, node: ast.stmt, name: str) -> list[ast.Attribute]:
        """The attributes of this name on the lines of a statement."""
        found = self.attributes.get(name, [])
        if name not in self._sorted:
            self._sorted.add(name)
            found.sort(key=start_of)
        first = bisect_left(found, (node.lineno, 0), key=start_of)
        return found[first : bisect_left(found, ((node.end_lineno or 0) + 1, 0), key=start_of)]

    def _visit(self, node: ast.AST, scope: ast.AST, sinks: tuple[set[str], ...]) -> None:
        """Runs for every node of every analysed file, so names and constants take a short cut."""
        cls, fields = type(node), node.__dict__
        if cls is ast.Attribute:
            self.attributes[fields["attr"]].append(node)  # type: ignore[arg-type]
        elif cls in _NOTABLE:
            self._note(node, scope, sinks)
            if cls in _SCOPES:
                scope, sinks = node, (self.bound.setdefault(node, set()),)
            elif cls in LOOPS:
                sinks = (*sinks, self.bound.setdefault(node, set()))
        names = _child_fields.get(cls)
        if names is None:
            names = _child_fields[cls] = tuple(f for f in cls._fields if f not in _NOT_CHILDREN)
        for name in names:
            value = fields.get(name)
            if not value:
                continue
            for child in value if type(value) is list else (value,):
                kind = type(child)
                if kind is ast.Name:
                    child.parent = node
                    self.names[child.id].append(child)
                    if type(child.ctx) is not ast.Load:
                        _bind(child.id, sinks)
                elif kind is ast.Constant:
                    child.parent = node
                    if type(child.value) is str:
                        self._strings.append(child)
                elif isinstance(child, ast.AST):
                    child.parent = node  # type: ignore[attr-defined]
                    self._visit(child, scope, sinks)

    def _note(self, node: ast.AST, scope: ast.AST, sinks: tuple[set[str], ...]) -> None:
        if isinstance(node, ast.arg):
            _bind(node.arg, sinks)
        elif isinstance(node, _NAMED):
            _bind(node.name, sinks)
            if isinstance(node, _DEFINITIONS):
                self.definitions[node.name].append(node)
        elif isinstance(node, ast.alias):
            self.aliases.append(node)
            _bind(node.asname or node.name.partition(".")[0], sinks)
        elif isinstance(node, ast.MatchMapping):
            _bind(node.rest, sinks)
        elif isinstance(node, (ast.Yield, ast.YieldFrom)):
            self.generators.add(scope)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            names = dict.fromkeys(node.names, isinstance(node, ast.Global))
            self.declared.setdefault(scope, {}).update(names)
        elif isinstance(node, ast.NamedExpr) and isinstance(scope, COMPREHENSIONS):
            owner = next(above for above in ancestors(scope) if _holds_walrus(above))
            self.bound[owner].add(node.target.id)


def _bind(name: str | None, sinks: tuple[set[str], ...]) -> None:
    if name:
        for sink in sinks:
            sink.add(name)


def _holds_walrus(node: ast.AST) -> bool:
    return isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Module))


def outline(source: Source) -> Outline:
    found: Outline | None = source.tree.__dict__.get("outline")
    return found or Outline(source)


def parent(node: ast.AST) -> ast.AST | None:
    """The node that holds this one; None for a module."""
    found: ast.AST | None = node.__dict__.get("parent")
    return found


def ancestors(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes around this one, innermost first."""
    above = node.__dict__.get("parent")
    while above is not None:
        yield above
        above = above.__dict__.get("parent")


def module_of(node: ast.AST) -> ast.Module:
    while (above := node.__dict__.get("parent")) is not None:
        node = above
    return node  # type: ignore[return-value]


def source_of(node: ast.AST) -> Source:
    found: Outline = module_of(node).__dict__["outline"]
    return found.source


def statement_of(node: ast.AST) -> ast.stmt:
    """The innermost statement that is or holds this node."""
    if isinstance(node, ast.stmt):
        return node
    return next(above for above in ancestors(node) if isinstance(above, ast.stmt))


def body_of(node: ast.AST) -> list[ast.stmt]:
    """The statements of a module, a class or a function, without its docstring."""
    match body := getattr(node, "body", []):
        case [ast.Expr(ast.Constant(str())), *rest]:
            return rest
    return list(body)


def block_of(statement: ast.stmt) -> list[ast.stmt]:
    """The list of statements that this one stands in."""
    owner = parent(statement)
    blocks: list[list[ast.stmt]] = [getattr(owner, f, []) for f in ("body", "orelse", "finalbody")]
    start = (statement.lineno, statement.col_offset)
    return [b for b in blocks if b and (b[0].lineno, b[0].col_offset) <= start][-1]


def statements_before(node: ast.AST) -> list[ast.stmt]:
    """Those above a node's statement in its own block, in order."""
    statement = statement_of(node)
    block = block_of(statement)
    return block[: block.index(statement)]


def class_around(node: ast.AST) -> ast.ClassDef | None:
    """The innermost class that holds this node, be it in a method."""
    return next((above for above in ancestors(node) if isinstance(above, ast.ClassDef)), None)


def function_of(node: ast.AST) -> ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda | None:
    """The innermost function whose body holds this node."""
    for above in ancestors(node):
        if isinstance(above, ast.Lambda):
            if node is above.body:
                return above
        elif isinstance(above, FUNCTIONS) and isinstance(node, ast.stmt):
            return above
        node = above
    return None


def start_of(node: ast.AST) -> tuple[int, int]:
    """Line and column, for putting nodes of one file in order."""
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def end_of(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0)


def contains(outer: ast.AST, inner: ast.AST) -> bool:
    """Whether `inner` is `outer`, or lies inside it."""
    return outer is inner or any(above is outer for above in ancestors(inner))


def dotted_text(node: ast.AST | None) -> str | None:
    """`a.b.c` as it is written, or None for any other expression."""
    if isinstance(node, ast.Attribute):
        head = dotted_text(node.value)
        return head and f"{head}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None
