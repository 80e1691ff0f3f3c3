"""The names of an installed library, read with griffe and never imported."""

from __future__ import annotations

import linecache
import re
import tokenize
import warnings
from collections.abc import Iterator
from enum import Enum
from pathlib import Path

import griffe
from packaging.version import Version

_MAX_HOPS = 25  # Imports can form a cycle.
_INERT_BASES = ("object", "abc.ABC", "typing.Generic", "typing.Protocol")


class Opaque(Enum):
    """A name that may exist, but whose source cannot tell: compiled, dynamic or from elsewhere."""

    NAME = "opaque"


Found = griffe.Object | Opaque | None


class Library:
    """One `site-packages`. Modules are read on demand: a namespace package can hold thousands."""

    def __init__(self, site: Path, distribution: str, version: str) -> None:
        self.label = f"{distribution} {version}".strip()
        self.version = Version(version or "0")
        self._site = site
        self._modules: dict[str, griffe.Module | Opaque | None] = {}

    def has(self, name: str) -> bool:
        return self.find(name) is not None

    def find(self, name: str, hops: int = 0) -> Found:
        top, *rest = name.split(".")
        found: Found = self._module(top)
        if found is None and hops:
            return Opaque.NAME  # Imported from the standard library, or an optional dependency.
        for part in rest:
            if not isinstance(found, griffe.Object):
                break
            found = self._member(found, part, hops)
        return found

    def members(self, name: str) -> list[str]:
        """The public names directly in a module or class, without its submodules."""
        names: set[str] = set()
        pending, visited = [name], set()
        while pending:
            found = self.find(pending.pop())
            if isinstance(found, griffe.Module | griffe.Class) and found.path not in visited:
                visited.add(found.path)
                names.update(self._own_names(found))
                pending += self._parents(found)
        return sorted(name for name in names if not name.startswith("_"))

    def public_names(self, module: str) -> Iterator[str]:
        """Each public name of a package once, under the shortest path that offers it."""
        seen: set[str] = set()
        pending = [module]
        while pending:
            current = pending.pop(0)
            for member in self.members(current):
                found = self.find(f"{current}.{member}")
                home = found.path if isinstance(found, griffe.Object) else f"{current}.{member}"
                if not isinstance(found, griffe.Module) and home not in seen:
                    seen.add(home)
                    yield f"{current}.{member}"
            folder = self._site.joinpath(*current.split("."))
            children = [*folder.glob("*.py"), *(p.parent for p in folder.glob("*/__init__.py"))]
            pending += [
                f"{current}.{child.stem}"
                for child in sorted(children)
                if not child.stem.startswith("_") and child.stem not in ("test", "tests")
            ]

    def _own_names(self, owner: griffe.Object) -> Iterator[str]:
        exported = {str(name) for name in owner.exports or ()}
        for name, member in owner.members.items():
            if name.endswith("*"):
                continue
            if exported and owner.is_module:
                public = name in exported
            elif isinstance(member, griffe.Alias):
                # A package re-exports its own names; a plain module merely uses what it imports.
                own = member.target_path.partition(".")[0] == owner.path.partition(".")[0]
                public = own and isinstance(owner, griffe.Module) and owner.is_init_module
            else:
                public = True
            if public:
                yield name

    def _parents(self, owner: griffe.Object) -> list[str]:
        """Where else its members come from: star imports, or base classes."""
        if isinstance(owner, griffe.Class):
            bases = [b if isinstance(b, str) else b.canonical_path for b in owner.bases]
            return [base for base in bases if base not in (*_INERT_BASES, owner.path)]
        return [
            member.target_path.removesuffix(".*")
            for name, member in owner.members.items()
            if name.endswith("*") and isinstance(member, griffe.Alias)
        ]

    def _member(self, owner: griffe.Object, name: str, hops: int) -> Found:
        if hops > _MAX_HOPS:
            return None
        if not isinstance(owner, griffe.Module | griffe.Class):
            return Opaque.NAME
        member = owner.members.get(name)
        path = f"{owner.path}.{name}"
        if isinstance(member, griffe.Object):
            return member
        if member is not None and member.target_path != path:
            return self.find(member.target_path, hops + 1) or self._module(path) or Opaque.NAME
        if owner.is_module and (submodule := self._module(path)):
            return submodule
        for parent in self._parents(owner):
            if inherited := self.find(f"{parent}.{name}", hops + 1):
                return inherited
        return Opaque.NAME if "__getattr__" in owner.members or _assigns(owner, name) else None

    def _module(self, name: str) -> griffe.Module | Opaque | None:
        if name not in self._modules:
            self._modules[name] = self._read(name)
        return self._modules[name]

    def _read(self, name: str) -> griffe.Module | Opaque | None:
        package, _, last = name.rpartition(".")
        parent = self._module(package) if package else None
        parent = parent if isinstance(parent, griffe.Module) else None
        base = self._site.joinpath(*name.split("."))
        # Listed, not probed: `PyPDF2` must not be found as `pypdf2` where case is ignored.
        siblings = {path.name for path in base.parent.glob("*")}
        sources = [base / "__init__.py", base / "__init__.pyi"] if last in siblings else []
        sources += [base.parent / f for f in (f"{last}.py", f"{last}.pyi") if f in siblings]
        for path in filter(Path.is_file, sources):
            try:
                with tokenize.open(path) as file, warnings.catch_warnings(action="ignore"):
                    return griffe.visit(last, path, file.read(), parent=parent)
            except (SyntaxError, ValueError):
                return Opaque.NAME
        if last in siblings and base.is_dir():
            return griffe.Module(last, filepath=[base], parent=parent)
        compiled = any(f.startswith(f"{last}.") and f.endswith((".so", ".pyd")) for f in siblings)
        return Opaque.NAME if compiled else None


def _assigns(owner: griffe.Object, name: str) -> bool:
    """Whether a method sets the attribute. griffe looks in `__init__` alone."""
    if not owner.is_class or not owner.lineno:
        return False
    body = linecache.getlines(str(owner.filepath))[owner.lineno - 1 : owner.endlineno]
    return re.search(rf"\bself\.{re.escape(name)}\s*(?::.*)?=(?!=)", "".join(body)) is not None
