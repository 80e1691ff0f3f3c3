"""The names that the source of one module or class binds."""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from regraft.releases.entries import Function, called, last_of, literal, owner_of
from regraft.source.outline import dotted_text

Binding = ast.stmt | str  # The statement that defines a name, or another name for the same thing.

_DOTTED = re.compile(r"\.*[^\W\d]\w*(?:[.:][^\W\d]\w*)*")
_COMPUTES_NAMES = re.compile(rb"\bglobals\(\)|\bsys\.modules\[|\bvars\(\)|\bexec\(")


class Scope:
    """`package` is where its relative imports start."""

    def __init__(
        self, name: str, body: list[ast.stmt], package: str, outer: Scope | None = None
    ) -> None:
        self.name = name
        self.names: dict[str, Binding] = {}
        self.stars: list[str] = []
        self.before_star: dict[str, dict[str, Binding]] = {}  # What each `import *` may replace.
        self.for_checkers: dict[str, Binding] = {}
        self._outer = outer
        self._package = package
        self._read(body, self.names)

    def spell(self, name: str) -> str:
        """The whole dotted name for one that is written in this scope."""
        first, dot, rest = name.partition(".")
        bound = self.names.get(first) or self.for_checkers.get(first)
        if isinstance(bound, str):
            return bound + dot + rest
        if bound is None and self._outer:
            return self._outer.spell(name)
        is_builtin = bound is None and not self.stars and hasattr(builtins, first)
        return f"{'builtins' if is_builtin else self.name}.{name}"

    def _read(self, body: Iterable[ast.stmt], names: dict[str, Binding]) -> None:
        for node in body:
            match node:
                case ast.If(test) if last_of(dotted_text(test) or "") == "TYPE_CHECKING":
                    self._read(node.body, self.for_checkers)
                    self._read(node.orelse, names)
                case ast.If():
                    self._read([*node.orelse, *node.body], names)
                case ast.Try():
                    fallbacks = [line for handler in node.handlers for line in handler.body]
                    self._read([*fallbacks, *node.body, *node.orelse], names)
                case ast.With() | ast.For():
                    self._read(node.body, names)
                case ast.Delete(targets):
                    for target in targets:
                        names.pop(dotted_text(target) or "", None)
                case _:
                    names.update(self._bound(node, names))

    def _bound(self, node: ast.stmt, names: dict[str, Binding]) -> Iterator[tuple[str, Binding]]:
        match node:
            case ast.Import(aliases):
                for alias in aliases:
                    top = alias.name.partition(".")[0]
                    yield alias.asname or top, alias.name if alias.asname else top
            case ast.ImportFrom(module, aliases, level):
                source = self.absolute("." * level + (module or ""))
                self.stars += [source for alias in aliases if alias.name == "*"]
                if aliases[0].name == "*":
                    self.before_star[source] = dict(names)
                for alias in (alias for alias in aliases if alias.name != "*"):
                    yield alias.asname or alias.name, f"{source}.{alias.name}"
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                if not any(called(d).startswith(f"{name}.") for d in node.decorator_list):
                    yield name, node  # A property's setter leaves its getter in place.
            case ast.Assign(value=value) | ast.AnnAssign(value=value):
                other = _aliased(value)
                for target in getattr(node, "targets", None) or [getattr(node, "target", None)]:
                    for part in getattr(target, "elts", [target]):
                        if isinstance(part, ast.Name) and not (other == part.id and other in names):
                            is_alias = other and part is target
                            yield part.id, self.spell(other) if other and is_alias else node

    def absolute(self, module: str) -> str:
        name = module.lstrip(".")
        package = self._package
        for _ in range(len(module) - len(name) - 1):
            package = owner_of(package)
        return f"{package}.{name}".strip(".") if name != module else name


class Module(Scope):
    def __init__(self, name: str, tree: ast.Module, source: bytes, *, is_package: bool) -> None:
        super().__init__(name, tree.body, name if is_package else owner_of(name))
        self.tree = tree
        self.is_package = is_package
        self.is_open = "__getattr__" in self.names or bool(_COMPUTES_NAMES.search(source))
        self.lazy: dict[str, str] = {}  # What its `__getattr__` may give, to the name for it.
        self.fallbacks: list[str] = []  # Modules in which `__getattr__` looks for any name.
        self.branches: dict[str, ast.If] = {}  # The part of `__getattr__` that is for one name.
        if "__getattr__" in self.names:
            self._read_lazy(self.names["__getattr__"])

    def inside(self, definition: Function | ast.ClassDef | ast.If, name: str = "") -> Scope:
        return Scope(name or f"{self.name}.<locals>", definition.body, self._package, self)

    @cached_property
    def exports(self) -> list[str] | None:
        """The texts in `__all__`, or None if the module has none."""
        lines = [
            line
            for line in self.tree.body
            if isinstance(line, (ast.Assign, ast.AnnAssign, ast.AugAssign))
            and dotted_text(line.targets[0] if isinstance(line, ast.Assign) else line.target)
            == "__all__"
        ]
        return [text for line in lines for text in texts_in(line)] if lines else None

    def may_export(self, name: str) -> bool:
        """Whether `import *` may take a name. A computed `__all__` can hold any."""
        return name in (self.exports or ()) or not (self._lists_exports or name.startswith("_"))

    @cached_property
    def _lists_exports(self) -> bool:
        value = getattr(self.names.get("__all__"), "value", None)
        changed = any(
            isinstance(line, (ast.AugAssign, ast.Expr)) and "__all__" in ast.unparse(line)[:12]
            for line in self.tree.body
        )
        return isinstance(value, (ast.List, ast.Tuple)) and not changed and bool(literal(value))

    def _read_lazy(self, hook: Binding) -> None:
        function = hook if isinstance(hook, ast.FunctionDef) else None
        inner = list(ast.walk(function)) if function else []
        for table in (*(getattr(line, "value", None) for line in self.tree.body), *inner):
            if isinstance(table, ast.Dict):
                self.lazy.update(self._table(table))
        self.lazy |= {k: v for k, v in self.for_checkers.items() if isinstance(v, str)}
        for node in inner if function else ():
            assert function is not None
            if isinstance(node, ast.If) and isinstance(node.test, ast.Compare):
                result = dotted_text(getattr(node.body[-1], "value", None))
                for name in texts_in(node.test):
                    self.branches[name] = node
                    if result and isinstance(node.body[-1], ast.Return):
                        self.lazy[name] = self.inside(node).spell(result)
            elif isinstance(node, ast.Call) and called(node) == "getattr" and node.args:
                source = self.inside(function).names.get(dotted_text(node.args[0]) or "")
                self.fallbacks += [source] if isinstance(source, str) else []

    def _table(self, table: ast.Dict) -> Iterator[tuple[str, str]]:
        """A table's value is the thing, its name, its whole name, or the module that has it."""
        for key, value in zip(table.keys, table.values, strict=True):
            name, text = getattr(key, "value", None), getattr(value, "value", None)
            if not isinstance(name, str) or not name.isidentifier():
                continue
            if spelt := dotted_text(value):
                yield name, self.spell(spelt)
            elif isinstance(text, str) and _DOTTED.fullmatch(text):
                whole = self.absolute(text).replace(":", ".")
                if "." not in text:
                    yield name, self.spell(text)
                elif ":" in text or last_of(whole) == name or last_of(whole)[0].isupper():
                    yield name, whole
                else:
                    yield name, f"{whole}.{name}"


def texts_in(node: ast.AST) -> list[str]:
    constants = (found.value for found in ast.walk(node) if isinstance(found, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def _aliased(value: ast.expr | None) -> str | None:
    """What `old = new` and `old = deprecated(new, "...")` stand for."""
    if isinstance(value, ast.Call) and "deprecat" in ast.unparse(value.func).lower():
        names = [name for name in map(dotted_text, value.args) if name]
        return names[0] if len(names) == 1 else None
    return dotted_text(value)
