"""The names and signatures of one release, read from its source.

A module is parsed only when a name in it is asked for, so a question about a few names is quick.
"""

from __future__ import annotations

import ast
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from regraft.releases.entries import (
    Entry,
    Function,
    Signature,
    called,
    is_public,
    last_of,
    literal,
    owner_of,
    root_of,
    signature,
)
from regraft.releases.scopes import Module, Scope
from regraft.source.outline import dotted_text

_SUFFIXES = (".so", ".pyd", ".pyi", ".py")  # Of several files for a module, the last one is read.
_INERT_BASES = ("object", "ABC", "Generic", "Protocol")
_NOT_THE_API = re.compile(r"(?:^|\.)(?:tests?|conftest|setup|examples?|docs?|benchmarks?)(?:\.|$)")
_DEFINED = re.compile(rb"^(?:(?:async +)?def +|class +|(?=\w+ *(?::[^=\n]+)?= ))(\w+)", re.M)
_METHOD = re.compile(rb"^[ \t]+(?:async )?def( \w+)", re.M)  # The space tells it from the above.


class Definition(NamedTuple):
    """Where the source defines a name. With no `node`, the source cannot tell."""

    trail: tuple[str, ...]  # The names that lead to it. The last is its home.
    node: ast.AST | None = None
    module: Module | None = None
    is_member: bool = False

    @property
    def home(self) -> str:
        return self.trail[-1]

    def via(self, name: str) -> Definition:
        return self if name in self.trail else self._replace(trail=(name, *self.trail))


class Release:
    """`paths` are those of a wheel or of `site-packages`, and `read` gives the bytes of one.

    `roots` are the library's own top modules, if the paths hold its dependencies too.
    """

    is_complete = False  # Whether it can also tell of the standard library and of dependencies.

    def __init__(
        self,
        label: str,
        paths: Iterable[str],
        read: Callable[[str], bytes],
        roots: Iterable[str] | None = None,
    ) -> None:
        self.label = label
        self._read = read
        self._paths = _module_paths(paths)
        tops = (name for name in self._paths if "." not in name and not _NOT_THE_API.match(name))
        self.roots = sorted(tops) if roots is None else list(roots)
        self.unconfirmed: set[str] = set()  # The modules that were to be imported, and failed.
        self._modules: dict[str, Module | None] = {}
        self._classes: dict[ast.AST, Scope] = {}
        self._traced: dict[str, Definition | None] = {}

    @staticmethod
    def of_folder(label: str, folder: Path) -> Release:
        return Release(label, files_under(folder), lambda path: (folder / path).read_bytes())

    def find(self, name: str) -> Entry | None:
        """What a dotted name is, down to a member of a class. None if it surely is not there."""
        found = self.trace(name)
        if found is None:
            return None
        node, home = found.node, found.home
        if isinstance(node, ast.Module):
            return Entry("module", home, identity=home)
        if isinstance(node, ast.ClassDef):
            return Entry("class", home, self._constructor(found), home)
        if isinstance(node, Function):
            marks = [last_of(called(decorator)) for decorator in node.decorator_list]
            if any(mark.lower().endswith("property") for mark in marks):
                return Entry("property", home, identity=home)
            bound = found.is_member and "staticmethod" not in marks
            return Entry("function", home, signature(node, bound=bound), home)
        if node is None:
            return Entry("unknown", home, identity=home)
        return Entry("value", home, None, home, literal(getattr(node, "value", None)))

    def trace(self, name: str) -> Definition | None:
        if name not in self._traced:
            self._traced[name] = None  # Imports can form a cycle.
            self._traced[name] = self._trace(name)
        return self._traced[name]

    def refusal(self, name: str) -> str:
        """What the library says when a missing name is asked for. Only importing can tell."""
        return ""

    def has_module(self, name: str) -> bool:
        return name in self._paths

    def belongs(self, name: str) -> bool:
        return any(name == root or name.startswith(f"{root}.") for root in self.roots)

    def modules(self) -> list[str]:
        """The library's public modules, each before those below it."""
        names = (name for name in self._paths if self.belongs(name) and is_public(name))
        return sorted(name for name in names if not _NOT_THE_API.search(name.partition(".")[2]))

    def names(self, module: str) -> list[str]:
        """All that a module may have in it, including what it only imports."""
        found: set[str] = set()
        pending = [module]
        for source in pending:
            if scope := self.module(source):
                found.update(scope.names, scope.lazy, scope.branches, scope.exports or ())
                pending += [star for star in scope.stars if star not in pending]
        return sorted(name for name in found if name.isidentifier())

    def members(self, cls: str) -> dict[str, str]:
        """Each member of a class, to the class that defines it."""
        bases = reversed(list(self._lineage(self.trace(cls))))
        return {name: b.home for b in bases if b.node for name in self._class(b).names}

    def bases(self, cls: str) -> list[str]:
        """All that a class derives from, nearest first."""
        return [base.home for base in self._lineage(self.trace(cls))][1:]

    def offers(self, name: str) -> bool:
        """Whether a public name is meant to be used, and is not just imported by its module."""
        scope, last = self.module(owner_of(name)), last_of(name)
        if not is_public(name) or scope is None or self.has_module(name):
            return is_public(name)
        if last in (scope.exports or ()) or last in scope.lazy:
            return True
        bound = scope.names.get(last)
        if last_of(called(getattr(bound, "value", None) or scope.tree)) == "TypeVar":
            return False
        if not isinstance(bound, str):
            return bound is not None or scope.is_package or scope.is_open
        if owner_of(bound) == scope.name or last != last_of(bound):
            return not self.has_module(bound) and "." in bound and "typing" not in root_of(bound)
        only_imports = not any(
            isinstance(b, (Function, ast.ClassDef)) for b in scope.names.values()
        )
        is_outside = root_of(bound) in sys.stdlib_module_names or "typing" in root_of(bound)
        return (scope.is_package or only_imports) and not (is_outside or self.has_module(bound))

    def defining(self, name: str) -> list[str]:
        """The library's modules that define something of this name."""
        return self._definers.get(name.encode(), [])

    def classes_with(self, members: Iterable[str]) -> list[str]:
        """The library's classes that define a method of one of these names, by their homes."""
        wanted, found = set(members), []
        modules = {
            module for name in wanted for module in self._definers.get(b" " + name.encode(), ())
        }
        for scope in filter(None, map(self.module, sorted(modules))):
            for name, node in scope.names.items():
                methods = node.body if isinstance(node, ast.ClassDef) else ()
                if any(isinstance(line, Function) and line.name in wanted for line in methods):
                    found.append(f"{scope.name}.{name}")
        return found

    def module(self, name: str) -> Module | None:
        """None if there is no such module, or no source for it that can be parsed."""
        if name not in self._modules:
            self._modules[name] = self._parse(name) if name in self._paths else None
        return self._modules[name]

    @cached_property
    def _definers(self) -> dict[bytes, list[str]]:
        found: dict[bytes, list[str]] = {}
        for module, path in self._paths.items():
            if path.endswith(".py") and self.belongs(module) and not _NOT_THE_API.search(module):
                source = self._read(path)
                for name in {*_DEFINED.findall(source), *_METHOD.findall(source)}:
                    found.setdefault(name, []).append(module)
        return found

    def _parse(self, name: str) -> Module | None:
        path = self._paths[name]
        if path.endswith((".so", ".pyd")):
            return None
        source = self._read(path) if path else b""
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(source)
        except (SyntaxError, ValueError, RecursionError):
            return None
        return Module(name, tree, source, is_package=not path or "/__init__." in path)

    def _trace(self, name: str) -> Definition | None:
        owner, last = owner_of(name), last_of(name)
        if not owner:
            return self._whole_module(name)
        above = self._whole_module(owner) or self.trace(owner)
        if above is None:
            return None
        found: Definition | None
        if isinstance(above.node, ast.Module) and above.module:
            found = self._in_module(above.module, last)
        elif isinstance(above.node, ast.ClassDef):
            found = self._in_class(above, last)
        else:
            found = Definition((f"{above.home}.{last}",))
        return found and found.via(name)

    def _whole_module(self, name: str) -> Definition | None:
        module = self.module(name)
        return (
            Definition((name,), module.tree if module else None, module)
            if name in self._paths
            else None
        )

    def _follow(self, name: str) -> Definition | None:
        """As `trace`, for a name that the source spells and that may be another library's."""
        return self.trace(name) or (None if root_of(name) in self._paths else Definition((name,)))

    def _in_module(self, module: Module, last: str) -> Definition | None:
        name, bound = f"{module.name}.{last}", module.names.get(last)
        for source, earlier in reversed(module.before_star.items()):
            patch = self.module(source) if bound and earlier.get(last) == bound else None
            if patch and patch.may_export(last) and isinstance(patch.names.get(last), ast.AST):
                return self._follow(f"{source}.{last}")
        if isinstance(bound, ast.AST):
            return Definition((name,), bound, module)
        if bound and bound != name:
            return self._follow(bound) or self._whole_module(name) or Definition((bound,))
        if found := self._whole_module(name):
            return found
        doubt = module.is_open
        for source in reversed(module.stars):
            if (scope := self.module(source)) is None or scope.may_export(last):
                found = self._follow(f"{source}.{last}")
                if found and (found.node or found.home != f"{source}.{last}"):
                    return found
                doubt = doubt or found is not None
        lazy = [module.lazy[last]] if last in module.lazy else []
        for other in (*lazy, *(f"{source}.{last}" for source in module.fallbacks)):
            if found := self._follow(other):
                return found
        return Definition((name,)) if doubt else None

    def _in_class(self, cls: Definition, last: str) -> Definition | None:
        doubt = False
        for base in self._lineage(cls):
            names = self._class(base).names if base.node else {}
            name, bound = f"{base.home}.{last}", names.get(last)
            if isinstance(bound, str):
                return (self._follow(bound) or Definition((bound,))).via(name)
            if node := bound or _assigned(base.node).get(last):
                return Definition((name,), node, base.module, is_member=True)
            doubt = doubt or base.node is None or "__getattr__" in names
        return Definition((f"{cls.home}.{last}",)) if doubt or hasattr(object, last) else None

    def _class(self, cls: Definition) -> Scope:
        assert cls.module is not None and isinstance(cls.node, ast.ClassDef)
        if cls.node not in self._classes:
            self._classes[cls.node] = cls.module.inside(cls.node, cls.home)
        return self._classes[cls.node]

    def _lineage(self, cls: Definition | None) -> Iterator[Definition]:
        """The class and its bases. One that is no class in the source comes with no node."""
        pending, seen = [cls] if cls else [], set()
        while pending:
            found = pending.pop(0)
            if found.home in seen:
                continue
            seen.add(found.home)
            if not (isinstance(found.node, ast.ClassDef) and found.module):
                yield Definition(found.trail)
                continue
            yield found
            for node in found.node.bases:
                name = dotted_text(node.value if isinstance(node, ast.Subscript) else node) or "?"
                if last_of(name) not in _INERT_BASES:
                    whole = found.module.spell(name)
                    pending.append(self._follow(whole) or Definition((whole,)))

    def _constructor(self, cls: Definition) -> Signature | None:
        for base in self._lineage(cls):
            if not isinstance(base.node, ast.ClassDef):
                return None
            names = self._class(base).names
            if isinstance(method := names.get("__init__") or names.get("__new__"), Function):
                return signature(method, bound=True)
            if base.node.decorator_list or base.node.keywords:
                return None  # A dataclass, or its like.
        return ()


def files_under(folder: Path) -> list[str]:
    return [
        Path(above, name).relative_to(folder).as_posix()
        for above, _, names in os.walk(folder)
        for name in names
        if name.endswith(_SUFFIXES)
    ]


def _module_paths(paths: Iterable[str]) -> dict[str, str]:
    """Each module's file. A package with no `__init__.py` has an empty path."""
    found: dict[str, str] = {}
    code = (path for path in paths if path.endswith(_SUFFIXES))
    for path in sorted(code, key=lambda path: _SUFFIXES.index(os.path.splitext(path)[1])):
        *folders, file = path.split("/")
        parts = [*folders, *({file.partition(".")[0]} - {"__init__"})]
        if parts and all(part.isidentifier() for part in parts):
            found[".".join(parts)] = path
            for length in range(1, len(parts)):
                found.setdefault(".".join(parts[:length]), "")
    return found


@lru_cache(maxsize=1024)
def _assigned(cls: ast.AST | None) -> dict[str, ast.Attribute]:
    """What the methods of a class set on `self`."""
    nodes = (node for node in (ast.walk(cls) if cls else ()) if isinstance(node, ast.Attribute))
    return {
        n.attr: n for n in nodes if isinstance(n.ctx, ast.Store) and dotted_text(n.value) == "self"
    }
