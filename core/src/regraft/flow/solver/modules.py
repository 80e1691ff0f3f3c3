"""Finds the project file that an import names, without importing anything."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping, Sequence
from functools import cached_property
from posixpath import basename, dirname

from regraft.flow.solver.scopes import Module
from regraft.names.mounts import Mounts, mounted_paths
from regraft.names.search import either
from regraft.names.spellings import members_of_module, top_level_names
from regraft.source.files.paths import RUN_MARK, folders_above, module_stem

_OF_A_RELEASE = ("version", "_version", "__version__")
_MOUNTED = "../"  # Starts the stem of a package that leads to a mount, and has no folder here.


class Finder:
    def __init__(
        self, files: Mapping[str, bytes], libraries: frozenset[str], mounts: Mounts
    ) -> None:
        self.files = files
        self.libraries = libraries
        self._mounts = {s: f for s, f in mounts.items() if s.partition("/")[0] not in libraries}
        self.modules: dict[str, Module] = {}
        self._stems: dict[str, Module | None] = {}
        self._defined: dict[str, set[bytes]] = {}
        self._roots: dict[str, tuple[list[str], list[str]]] = {}

    @cached_property
    def folders(self) -> set[str]:
        direct = {path.rpartition("/")[0] for path in self.files}
        return direct | {above for folder in direct for above in folders_above(folder)}

    @cached_property
    def _anywhere(self) -> dict[str, list[str]]:
        """Top-level modules and packages of every folder that could be on `sys.path`."""
        found: dict[str, list[str]] = {}
        for path in self.files:
            stem = module_stem(path)
            if stem != path and not self.is_package(stem.rpartition("/")[0]):
                found.setdefault(stem.rpartition("/")[2], []).append(stem)
        return found

    @cached_property
    def _names(self) -> set[str]:
        """Of all files and folders."""
        return {path.rpartition("/")[2].partition(".")[0] for path in (*self.files, *self.folders)}

    @cached_property
    def _by_last_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for stem in (path.removesuffix(".py") for path in (*self.files, *sorted(self.folders))):
            found.setdefault(basename(stem), []).append(stem)
        return found

    @cached_property
    def _mounts_in_use(self) -> set[str]:
        """The first names that do lead to a mount. A library may be named like the project."""
        heads = either(stem.partition("/")[0] for stem in self._mounts).encode()
        spelt = re.compile(rb"from +(%b\b[\w.]*) +import\W+(\w+)" % heads)
        imports = {found for data in self.files.values() for found in spelt.findall(data)}
        pairs = (map(bytes.decode, found) for found in imports)
        return {name.partition(".")[0] for name, taken in pairs if self.mounted(name, [taken])}

    def _around(self, importer: str) -> tuple[list[str], list[str]]:
        """The folders above a file that are no packages, and all of them."""
        if importer not in self._roots:
            above = list(folders_above(importer))
            self._roots[importer] = [f for f in above if not f or not self.is_package(f)], above
        return self._roots[importer]

    def is_package(self, folder: str) -> bool:
        return _join(folder, "__init__.py") in self.files

    def at(self, path: str) -> Module:
        module = self.modules.get(path)
        if module is None:
            folder = dirname(path) if basename(path) == "__init__.py" else None
            module = Module(path, folder if path in self.files else path)
            self.modules[path] = module
        return module

    def _stem(self, stem: str) -> Module | None:
        if stem.startswith(_MOUNTED):
            name = stem.removeprefix(_MOUNTED)
            if name in self._mounts:
                return self._stem(self._mounts[name])
            return self.at(stem) if any(s.startswith(f"{name}/") for s in self._mounts) else None
        if stem not in self._stems:
            paths = (
                _join(stem, "__init__.py"),
                stem + ".py",
                stem + (".ipynb" if stem.endswith(RUN_MARK) else ".pyw"),
            )
            path = next(
                (p for p in paths if p in self.files), stem if stem in self.folders else None
            )
            self._stems[stem] = None if path is None else self.at(path)
        return self._stems[stem]

    def child(self, package: Module, name: str) -> Module | None:
        return None if package.folder is None else self._stem(_join(package.folder, name))

    def relative(self, importer: str, level: int) -> Module | None:
        folders = folders_above(importer)
        return self._stem(folders[level - 1]) if level <= len(folders) else None

    def top(self, name: str, importer: str, children: Sequence[str] = ()) -> Module | None:
        """The project's own top-level module `name`, as seen from the file `importer`."""
        if name in sys.stdlib_module_names or name not in self._names:
            return None
        roots, _ = self._around(importer)
        if name in self.libraries:
            # Only a vendored copy shadows the library, not a file or folder named after it.
            vendored = (_join(root, name) for root in roots)
            stems = [s for s in vendored if self._is_copy(s, importer, children)]
            return self._stem(stems[0]) if stems else None
        if found := self.candidates(name, importer, children):
            # Which one runs depends on where the program starts. Take one that has the names.
            if len(found) == 1:
                return found[0]
            return max(found, key=lambda module: sum(self._offers(module, c) for c in children))
        elsewhere = self._anywhere.get(name, [])
        if len(elsewhere) == 1 and (
            self.is_package(elsewhere[0])
            or b"sys.path" in self.files[importer]
            or "test" in importer.lower()
        ):
            module = self._stem(elsewhere[0])
            return module if module and not self._is_itself(module, importer, children) else None
        return None

    def mounted(self, name: str, taken: Sequence[str]) -> Module | None:
        """The top of a dotted name that leads to something in a mounted folder."""
        wanted = [f"{name}.{word}" for word in taken if word != "*"] or [name]
        for stem, folder in self._mounts.items():
            dotted = stem.replace("/", ".")
            inside = (w.removeprefix(dotted) for w in wanted if f"{w}.".startswith(f"{dotted}."))
            if any(self._leads_into(folder, rest[1:].partition(".")[0]) for rest in inside):
                return self._stem(_MOUNTED + stem.partition("/")[0])
        return None

    def _leads_into(self, folder: str, member: str) -> bool:
        if not member:
            return self.is_package(folder)
        top = self._stem(folder)
        return bool(top and (self._offers(top, member) or self._offers(top, "import *")))

    def off_the_path(self, name: str, importer: str, taken: Sequence[str]) -> Module | None:
        """The top of a dotted name, if just one module anywhere has that path and what is taken.

        Its folder is then put on `sys.path` by something out of sight, such as an installer.
        """
        head = name.partition(".")[0]
        if head in self.libraries or head not in self._names:
            return None
        wanted = {word.encode() for word in taken if word != "*"}
        wanted = wanted or members_of_module(self.files.get(importer, b""), name.encode())
        tail = name.replace(".", "/")
        stems = {
            stem
            for stem in self._by_last_name.get(basename(tail), ())
            if stem == tail or (stem.endswith(f"/{tail}") and head not in sys.stdlib_module_names)
            if "test" in importer or "test" not in stem
            if (module := self._stem(stem)) and self._defines(module, wanted)
            if name != head or (wanted and not self._may_wrap(stem, module))
        }
        if len(stems) == 1:
            return self._stem(stems.pop().removesuffix(tail) + head)
        owner, _, member = name.rpartition(".")  # The target of a patch ends in a member.
        return self.off_the_path(owner, importer, [member]) if owner and not taken else None

    def _defines(self, module: Module, names: set[bytes]) -> bool:
        if module.folder is not None:
            return all(self._offers(module, name.decode()) for name in names)
        return names.issubset(top_level_names(self.files[module.path]))

    def _may_wrap(self, stem: str, module: Module) -> bool:
        """Whether it may stand in for a library of the same name, and so offer the same names."""
        imports = rb"(?m)^\s*(?:from|import) +%b\b" % re.escape(basename(stem).encode())
        text = self.files.get(module.path, b"")
        return self.is_package(dirname(stem)) or re.search(imports, text) is not None

    def candidates(self, name: str, importer: str, children: Sequence[str] = ()) -> list[Module]:
        """The modules of this name in the folders above a file, the likeliest first."""
        roots, above = self._around(importer)
        stems = dict.fromkeys(_join(folder, name) for folder in (*roots, "src", *above))
        return [
            module
            for stem in stems
            if (module := self._stem(stem)) and not self._is_itself(module, importer, children)
            if module.path in self.files or self._has(stem, children)
        ]

    def _is_itself(self, module: Module, importer: str, children: Sequence[str]) -> bool:
        """A file that imports its own name means a library, unless it asks for a submodule.

        That is how the `__init__.py` of a top-level package gathers its names.
        """
        if module.path != importer:
            return False
        folder, (roots, _) = module.folder, self._around(importer)
        return not (folder and dirname(folder) in roots and self._has(folder, children))

    def _offers(self, module: Module, name: str) -> bool:
        return bool(self.child(module, name)) or name.encode() in self.files.get(module.path, b"")

    def _has(self, stem: str, children: Sequence[str]) -> bool:
        return any(self._stem(_join(stem, child)) for child in children)

    def _is_copy(self, stem: str, importer: str, children: Sequence[str]) -> bool:
        """Whether a package that is named like a library defines most of what is taken from it.

        A project's own `providers/lib/` has the same names, but gets them from the library.
        """
        if not self.is_package(stem):
            return False
        taken = {name.encode() for name in children if name != "*"}
        taken = taken or members_of_module(self.files.get(importer, b""), basename(stem).encode())
        if stem not in self._defined:
            inside = [path for path in self.files if path.startswith(f"{stem}/")]
            names = {name for path in inside for name in top_level_names(self.files[path])}
            parts = (path.removeprefix(f"{stem}/").partition("/")[0] for path in inside)
            self._defined[stem] = names | {part.partition(".")[0].encode() for part in parts}
        own = taken & self._defined[stem]
        # A release has a version, and may define much in compiled code.
        if self._has(stem, _OF_A_RELEASE):
            return bool(own) or not taken
        return len(own) * 2 > len(taken)

    def import_name(self, path: str, importer: str) -> str | None:
        """The dotted name under which `importer` can import the file `path`, if there is one."""
        for mounted in mounted_paths(self._mounts, path):
            name = module_stem(mounted).replace("/", ".")
            head, *rest = name.split(".")
            if head in self._mounts_in_use and self.top(head, importer, rest[:1]) is None:
                return name
        parts = path.removesuffix(".py").removesuffix(".ipynb").removesuffix("/__init__").split("/")
        for start in range(len(parts)):
            names = parts[start:]
            if not all(name.isidentifier() for name in names):
                continue
            module = self.top(names[0], importer, names[1:2])
            for name in names[1:]:
                module = module and self.child(module, name)
            if module is not None and module.path == path:
                return ".".join(names)
        return None


def _join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name
