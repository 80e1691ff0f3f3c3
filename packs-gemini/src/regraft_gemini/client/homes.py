"""Which files can share a process, and which of them can define something for the others."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Callable, Collection
from posixpath import basename, dirname, join

from regraft.api import Project, Site
from regraft_gemini.index import remembered

_MANY_FILES = 300


class Importers:
    """Who imports whom, going by module names, also through files that never name the SDK."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._paths = set(project.paths)
        self._folders = set(map(dirname, self._paths))
        self._programs: dict[str, frozenset[str]] = {}
        self._direct: dict[str, list[str]] = {}
        self._all: dict[str, set[str]] = {}
        self._mentions: dict[str, list[str]] = {}
        self._imports: dict[str, set[str]] = {}

    def of(self, path: str) -> set[str]:
        """The file itself, and every file whose import can run it."""
        if path not in self._all:
            found = self._all[path] = {path}
            queue = [path]
            for known in queue:
                queue += [user for user in self.direct(known) if user not in found]
                found.update(self.direct(known))
        return self._all[path]

    def _suspects(self, module: str) -> list[str]:
        """Files that may import a module. A large project is narrowed down before parsing."""
        name, package = basename(module), basename(dirname(module))
        words = [name]
        if len(self._paths) > _MANY_FILES:
            words = [f"import {name}", f"{name} import", f"{package}.{name}", f"{package} import"]
        for word in words:
            if word not in self._mentions:
                self._mentions[word] = self.project.mentioning(word)
        return sorted(
            {path for word in words[: 4 if package else 2] for path in self._mentions[word]}
        )

    def direct(self, path: str) -> list[str]:
        if path not in self._direct:
            module = _module(path)
            users = self._suspects(module) if basename(module).isidentifier() else []
            parts = module.split("/")
            endings = {"/".join(parts[start:]) for start in range(len(parts))}
            self._direct[path] = [
                user
                for user in users
                if user != path
                and any(self._means(t, module, user) for t in self._targets(user) & endings)
            ]
        return self._direct[path]

    def _means(self, target: str, module: str, user: str) -> bool:
        """Whether an import names this module, and no namesake that lies nearer to its file."""
        if not f"/{module}".endswith(f"/{target}"):
            return False
        root = module.removesuffix(target)
        above = ["", *_folders(user)]
        nearer = above[above.index(root) + 1 :] if root in above else above
        names = (f"{folder}{target}{end}" for folder in nearer for end in (".py", "/__init__.py"))
        return not any(name in self._paths and name != user for name in names)

    def _targets(self, path: str) -> set[str]:
        if path not in self._imports:
            nodes = ast.walk(self.project.module(path) or ast.Pass())
            found = (n for n in nodes if isinstance(n, (ast.Import, ast.ImportFrom)))
            self._imports[path] = {name for node in found for name in _imported(node, path)}
        return self._imports[path]

    def runs(self, statement: ast.Import | ast.ImportFrom, user: str, path: str) -> bool:
        """Whether an import in the file `user` can run the file at `path`."""
        modules = [_module(other) for other in self.of(path) if other != user]
        return any(self._means(t, m, user) for t in _imported(statement, user) for m in modules)

    def programs(self, path: str) -> frozenset[str]:
        """The entry points that can run a file. Files that share one can share a process."""
        if path not in self._programs:
            running = self.of(path)
            roots = {file for file in running if not self.direct(file)}
            # Files that import each other in a ring, with nothing above them.
            roots |= {f for f in running - roots if roots.isdisjoint(self.of(f))}
            # Streamlit runs the scripts in pages/ in the process of the script beside that folder.
            folder = dirname(path)
            pages = folder if basename(folder) == "pages" else join(folder, "pages")
            self._programs[path] = frozenset(roots | ({pages} & self._folders))
        return self._programs[path]


def _folders(path: str) -> list[str]:
    """`a/` and `a/b/` for `a/b/c.py`."""
    return [path[: end + 1] for end, char in enumerate(path) if char == "/"]


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__")


def _imported(node: ast.Import | ast.ImportFrom, path: str) -> set[str]:
    """What a statement names, and the packages on the way, as paths with no suffix."""
    base = ""
    if isinstance(node, ast.ImportFrom):
        folder = path
        for _ in range(node.level):
            folder = dirname(folder)
        base = f"{folder if node.level else ''}.{node.module or ''}".strip(".")
    names = (f"{base}.{alias.name}".strip(".").replace("/", ".").split(".") for alias in node.names)
    return {"/".join(parts[: n + 1]) for parts in names for n in range(len(parts))}


@remembered
def _counts(project: Project, find: Callable[[Project], list[Site]]) -> Counter[str]:
    programs = project.decide(Importers).programs
    return Counter(program for site in find(project) for program in programs(site.path))


def is_repeated(site: Site, find: Callable[[Project], list[Site]]) -> bool:
    """Whether one program has several of the sites that `find` gives, so a function pays."""
    project = site.project
    counts, programs = _counts(project, find), project.decide(Importers).programs(site.path)
    return project.helpers and any(counts[program] > 1 for program in programs)


def choose_home(project: Project, paths: Collection[str]) -> str | None:
    """The one of these files that the others can import, with no cycle and no script run twice."""
    if len(paths) == 1:
        return next(iter(paths))
    importers = project.decide(Importers)
    running: dict[str, list[str]] = {}
    for path in paths:
        for importer in importers.of(path):
            running.setdefault(importer, []).append(path)
    candidates = [
        path
        for path in sorted(paths)
        if importers.direct(path) and not _imports_another(path, running)
    ]
    for path in candidates:
        if importers.of(path).issuperset(paths):
            return path
    # An import that is new to some file is harmless if every program already runs the module.
    roots = {importer for importer in running if not importers.direct(importer)}
    for path in candidates:
        if roots <= importers.of(path) or _only_defines(project.module(path)):
            return path
    return None


def _imports_another(home: str, running: dict[str, list[str]]) -> bool:
    """Whether importing `home` runs another file, be it through a package that it lies outside."""
    return any(other != home for other in running.get(home, ())) or any(
        not other.startswith(folder)
        for folder in _folders(home)
        for other in running.get(f"{folder}__init__.py", ())
    )


def _only_defines(module: ast.Module | None) -> bool:
    quiet = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
    return module is not None and all(
        isinstance(statement, quiet) or isinstance(getattr(statement, "value", None), ast.Constant)
        for statement in module.body
    )


def is_script(module: ast.Module | None) -> bool:
    """Whether a module does work at its top level, beyond setting itself up."""
    for statement in module.body if module else ():
        if isinstance(statement, (ast.For, ast.While, ast.With)):
            return True
        if isinstance(statement, ast.If) and "TYPE_CHECKING" not in ast.dump(statement.test):
            return True
        call = statement.value if isinstance(statement, ast.Expr) else None
        if isinstance(call, ast.Call) and ast.unparse(call.func).startswith(
            ("print", "main", "st.")
        ):
            return True
    return False
