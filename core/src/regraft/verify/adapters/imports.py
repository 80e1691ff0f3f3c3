"""Which of the project's files import which, resolved as the analysis resolves them."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from regraft.adapters.doubts import Doubts
from regraft.flow.solver.modules import Finder
from regraft.flow.solver.scopes import Module
from regraft.source.document import Unreadable, load_source
from regraft.source.files.paths import module_stem

_TEST_FILE = r"(^|/)(test[^/]*|[^/]*_tests?)\.py$"


class ProjectImports(Doubts):
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._finder = Finder(files, frozenset(), {})
        self._imported: dict[str, set[str]] = {}
        if not files:
            self.missing = "the project has no Python file"
        for path, data in files.items():
            if re.search(rb"\b(import_module|__import__)\(\s*(?![\s'\"])", data):
                self.stale = f"{path} imports a module whose name is computed"

    def importers(self, files: Collection[str]) -> Sequence[str]:
        reached, pending = set(files), list(files)
        while pending:
            target = pending.pop()
            stem = module_stem(target).rpartition("/")[2]
            for path, data in self._files.items():
                # A file can import a package without naming it only from inside.
                near = target.endswith("__init__.py") and path.startswith(target[:-11])
                if path in reached or not (near or stem.encode() in data):
                    continue
                if near or target in self._imports_of(path):
                    reached.add(path)
                    pending.append(path)
        return sorted(reached.difference(files))

    def tests(self, files: Collection[str]) -> Sequence[str]:
        reached = {*files, *self.importers(files)}
        shared = tuple(
            path.removesuffix("conftest.py") for path in reached if path.endswith("conftest.py")
        )
        return [
            path
            for path in sorted(self._files)
            if re.search(_TEST_FILE, path) and (path in reached or path.startswith(shared))
        ]

    def _imports_of(self, path: str) -> set[str]:
        if path not in self._imported:
            source = load_source(path, self._files[path])
            if isinstance(source, Unreadable):
                self.stale = f"{path} cannot be parsed"
                self._imported[path] = set()
            else:
                nodes = ast.walk(source.tree)
                self._imported[path] = {m.path for n in nodes for m in self._modules(n, path)}
        return self._imported[path]

    def _modules(self, node: ast.AST, path: str) -> Iterator[Module]:
        match node:
            case ast.Import(names=names):
                for alias in names:
                    yield from self._along(alias.name.split("."), 0, path)
            case ast.ImportFrom(module=module, names=names, level=level):
                for alias in names:
                    parts = [*(module.split(".") if module else ()), alias.name]
                    yield from self._along(parts, level, path)
            case ast.Call(
                func=ast.Name(id=name) | ast.Attribute(attr=name),
                args=[ast.Constant(value=str(dotted)), *_],
            ) if name in ("import_module", "__import__"):
                yield from self._along(dotted.split("."), 0, path)

    def _along(self, parts: list[str], level: int, importer: str) -> Iterator[Module]:
        """Each module that importing this dotted name runs."""
        if level:
            module = self._finder.relative(importer, level)
        else:
            module, parts = self._finder.top(parts[0], importer, parts[1:2]), parts[1:]
        rest = iter(parts)
        while module:
            yield module
            name = next(rest, None)
            module = self._finder.child(module, name) if name else None
