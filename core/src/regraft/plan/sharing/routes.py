"""Which folders a file can import a module from, and how it would spell that import.

Nothing says how a project is started, so the answer rests on the imports that work today. A route
never runs an `__init__.py` that the file does not run already.
"""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from posixpath import dirname, join, relpath
from typing import NamedTuple

from regraft.api import Project
from regraft.flow.models import streamlit
from regraft.names.spellings import IMPORT_NAMES
from regraft.source.document import Source
from regraft.source.files.paths import folders_above, module_stem
from regraft.source.sources import Sources

_IMPORT = rb"(?m)^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?(%b)" % IMPORT_NAMES.pattern
_STARTED_BY_PATH = rb"\A#!|__main__"
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

OwnImport = tuple[ast.stmt, str]  # A top-level import, and a file of the project that it runs.


class Route(NamedTuple):
    prefix: str  # What comes before a module's name: "app.llm.", ".." or "".
    shown: bool  # The file has an import in this style.


class Routes:
    def __init__(self, project: Project, sources: Sources) -> None:
        self._project = project
        self._files = sources.tree.python()
        self._graph = sources.imports
        self._imported = cache(lambda path: set(_imported(path, self._files[path])))

    def of(self, source: Source, imports: list[OwnImport]) -> dict[str, Route]:
        here = source.path
        routes: dict[str, Route] = {}
        flat: dict[str, Route] = {}
        for statement, target in imports:
            if level := getattr(statement, "level", 0):
                top = folders_above(here)[level - 1]
                for folder in (*_between(here, top), *_between(target, top)):
                    routes[folder] = Route(relative_prefix(here, folder), True)
            elif (root := _root(statement, target)) is not None:
                top = join(root, relpath(target, root or ".").partition("/")[0])
                for folder in (*_between(here, top), *_between(target, top)):
                    prefix = relpath(folder, root or ".").replace("/", ".") + "."
                    routes.setdefault(folder, Route(prefix, True))
                if top == target or dirname(here) == root:
                    flat[root] = Route("", True)
        own = [folder for folder in folders_above(here) if folder in routes]
        relative = any(getattr(statement, "level", 0) for statement, _ in imports)
        if relative:
            own += self._packages_above(own[-1])
        elif not own:
            own = self._packages_of(source)
            flat |= {dirname(here): Route("", False)} if self._is_neighbour(source) else {}
        flat |= dict.fromkeys(self._page_root(source), Route("", False))
        for folder in own:
            if relative or folder not in routes:
                routes[folder] = Route(relative_prefix(here, folder), relative)
        # In a package, `import anthropic` means the library, whatever the next file is called.
        return {f: r for f, r in flat.items() if not (f and self.is_package(f))} | routes

    def is_package(self, folder: str) -> bool:
        return join(folder, "__init__.py") in self._files

    def _page_root(self, source: Source) -> list[str]:
        if streamlit.NAME.encode() not in source.raw:
            return []
        return streamlit.import_roots(source.path, self._streamlit_folders)

    @cached_property
    def _streamlit_folders(self) -> set[str]:
        paths = self._graph.everything.holding(streamlit.NAME.encode())
        return {dirname(path) for path in paths if streamlit.NAME in self._imported(path)}

    def _packages_of(self, source: Source) -> list[str]:
        """The packages that a file is always loaded as a part of, innermost first."""
        path, folder = source.path, dirname(source.path)
        if re.search(_STARTED_BY_PATH, source.raw) or self._bare_importers(path):
            return []
        parts = module_stem(path).split("/")
        for start in range(len(parts) - 2, -1, -1):
            if self._importers(path, ".".join(parts[start:])):
                top = "/".join(parts[: start + 1])
                return [*_between(path, top), *self._packages_above(top)]
        imported = self._importers(path, f"/{module_stem(path)}")
        if imported or (folder and self.is_package(folder) and self._only_defines(source.tree)):
            return [folder, *self._packages_above(folder)]
        return []

    def _packages_above(self, folder: str) -> list[str]:
        """It ends at one that is imported as a top-level name: programs start beside that."""
        found = []
        while (above := dirname(folder)) and self.is_package(above):
            if self._bare_importers(join(folder, "__init__.py")):
                break
            found.append(folder := above)
        return found

    def _is_neighbour(self, source: Source) -> bool:
        """Whether a file is imported by its bare name from its own folder, and in no other way."""
        here = source.path
        stem, folder = module_stem(here), dirname(here)
        dotted = ".".join(stem.split("/")[-2:])
        if self._importers(here, f"/{stem}") or (folder and self._importers(here, dotted)):
            return False
        return any(dirname(path) == folder for path in self._bare_importers(here))

    def _bare_importers(self, path: str) -> set[str]:
        name = module_stem(path).rpartition("/")[2]
        found = self._importers(path, name)
        library = name in sys.stdlib_module_names or (path in found and "__init__" not in path)
        return set() if library else found

    def _only_defines(self, module: ast.Module) -> bool:
        """Whether a file that nothing imports reads as a library's module and not as a script."""
        for statement in module.body:
            value = statement.value if isinstance(statement, ast.Expr) else None
            acts = value and not (isinstance(value, ast.Constant) or self._project.sites_at(value))
            if acts or isinstance(statement, (ast.For, ast.While, ast.With)):
                return False
        return any(isinstance(statement, _DEFINITIONS) for statement in module.body)

    def _importers(self, path: str, name: str) -> set[str]:
        """The files that import `path` by a dotted name; `/` and its stem means relatively."""
        graph, word = self._graph, self._graph.module_name(path).encode()
        if any(map(self.is_package, folders_above(path))):
            # A script can put a package's folder on `sys.path`, and then never names the package.
            others = [p for p in graph.everything.holding(word) if word in graph.words(p)]
        else:
            others = graph.importers(path)
        return {other for other in others if name in self._imported(other)}


def relative_prefix(importer: str, folder: str) -> str:
    steps = relpath(folder or ".", dirname(importer) or ".").split("/")
    names = [f"{step}." for step in steps if step not in (".", "..")]
    return "." * (steps.count("..") + 1) + "".join(names)


def _between(path: str, top: str) -> list[str]:
    """The folders that hold a file, up to `top`. Empty if it lies elsewhere."""
    above = folders_above(path)
    return above[: above.index(top) + 1] if top in above else []


def _root(statement: ast.stmt, target: str) -> str | None:
    """The folder on `sys.path` through which an absolute import finds `target`."""
    assert isinstance(statement, (ast.Import, ast.ImportFrom))
    module, parts = getattr(statement, "module", None), module_stem(target).split("/")
    written = [f"{module}.{a.name}." if module else f"{a.name}." for a in statement.names]
    for start in range(len(parts)):
        if any(name.startswith(".".join(parts[start:]) + ".") for name in written):
            return "/".join(parts[:start])
    return None


def _imported(path: str, data: bytes) -> Iterator[str]:
    """How a file's import lines spell modules, which the import graph does not keep."""
    for module, names in (map(bytes.decode, found) for found in _import_lines(data)):
        level = len(module) - len(module.lstrip("."))
        base = "".join(folders_above(path)[level - 1 : level]) if level else ""
        for name in re.findall(r"(?:^|[(,])\s*([\w.]+)", names) or [""]:
            parts = [part for part in f"{module}.{name}".split(".") if part]
            for end in range(1, len(parts) + 1):
                yield f"/{join(base, *parts[:end])}" if level else ".".join(parts[:end])


def _import_lines(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    for module, names in re.findall(_IMPORT, data):
        yield module, re.sub(rb"\Aimport\s*|[#;].*|[\x80-\xff\\]", b"", names)
