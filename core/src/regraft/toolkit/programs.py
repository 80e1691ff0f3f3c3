"""Which files can run in one process, and which of them can define something for the others."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from posixpath import basename, dirname
from typing import TYPE_CHECKING, Literal

from regraft.flow.models import streamlit
from regraft.names.mounts import mounted_paths
from regraft.names.spellings import IMPORT_NAMES
from regraft.source.decoding import rough_text
from regraft.source.expressions import aborts
from regraft.source.files.paths import is_test, module_stem
from regraft.source.outline import function_of, parent, statement_of
from regraft.toolkit.exposure import is_packaged
from regraft.toolkit.memory import reachable

if TYPE_CHECKING:
    from regraft.api import Project, Site

Style = Literal["plain", "guarded", "local"]

_STYLES: tuple[Style, ...] = ("plain", "guarded", "local")
_IMPORT = re.compile(IMPORT_NAMES.pattern.decode())  # It starts with a word, so it is found fast.
_BEFORE_IMPORT = re.compile(r"(?:.*:)?[ \t]*(?:from +([\w.]+) +)?")
_NOT_NAMES = re.compile(r"^import|#.*|\sas\s+\w+")
_RUNS_ANY_FILE = f"import_module|__import__|runpy|{streamlit.NAME}"
_FEW_FILES = 100  # With more imported files than this, it pays to read the imports of all.
_DECLARATIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Programs:
    """Get it with `project.decide(Programs)`.

    `project.importers` goes by words alone. Its answers are narrowed here by the text of the
    imports, since parsing all of a large project would double the run.
    """

    def __init__(self, project: Project) -> None:
        self._project = project
        self._paths = set(project.paths)
        self._with_sites = {site.path for site in project.sites}
        self._importers: dict[str, list[str]] = {}
        self._imported: dict[str, set[str]] = {}
        self._running: dict[str, set[str]] = {}
        self._programs: dict[str, frozenset[str]] = {}
        self._counts: dict[object, Counter[str]] = {}

    def importers(self, path: str) -> list[str]:
        """The files that import this one themselves."""
        if len(self._importers) > _FEW_FILES:
            return self._all_importers.get(path, [])
        if path not in self._importers:
            users = self._project.importers(path)
            if basename(path) == "__init__.py":  # Its own modules call it `.` or `..`.
                folder = path.removesuffix("__init__.py")
                users += [user for user in self._paths if user.startswith(folder)]
            if not users:
                return []
            self._importers[path] = [u for u in sorted(set(users)) if path in self._imports(u)]
        return self._importers[path]

    def running(self, path: str) -> set[str]:
        """The file itself, and every file whose import can run it."""
        if path not in self._running:
            self._running[path] = set(reachable([path], self.importers))
        return self._running[path]

    def runs(self, statement: ast.Import | ast.ImportFrom, path: str) -> bool:
        """Whether an import statement can run the file at `path`."""
        named = self._named_by(ast.unparse(statement), self._project.path(statement))
        return not named.isdisjoint(self.running(path))

    def entry_points(self, path: str) -> list[str]:
        """Of the files that can run this one, those that nothing imports."""
        return sorted(file for file in self.running(path) if not self.importers(file))

    def of(self, path: str) -> frozenset[str]:
        """A name for each program that can run a file. Files that share one can share a process."""
        if len(self._with_sites) == 1:
            return frozenset([path])
        if path not in self._programs:
            above, entries = self.running(path), self.entry_points(path)
            rings = above.difference(reachable(entries, lambda file: self._imports(file) & above))
            # What a package's `__init__` runs is there for every module in that package.
            starts = (f"{folder}__init__.py" for folder in _folders_of(path))
            packages = self._active_packages.intersection([*starts, *above])
            pages = {streamlit.pages_beside(path)}
            self._programs[path] = frozenset({*entries, *rings, *packages, *pages & self._folders})
        return self._programs[path]

    def sharing_a_process(self, paths: Collection[str]) -> set[str] | None:
        """The files that can run along with one of these, or None if any file can."""
        project = self._project
        above = reachable(sorted(paths), self.importers)
        if any(is_packaged(project, path) for path in above):
            return None
        found = reachable(above, self._imports)
        loads_others = any(re.search(_RUNS_ANY_FILE, self.text(path)) for path in found)
        return None if loads_others else set(found)

    def has_several(self, site: Site, find: Callable[[Project], list[Site]]) -> bool:
        """Whether a program that runs `site` has more than one of the sites that `find` gives."""
        if find not in self._counts:
            found = self._project.decide(find)
            self._counts[find] = Counter(name for other in found for name in self.of(other.path))
        return any(self._counts[find][name] > 1 for name in self.of(site.path))

    def home(self, paths: Collection[str]) -> str | None:
        """The one of these files that the others can import, with no cycle or script run twice."""
        if len(paths) == 1:
            return next(iter(paths))
        run_by: dict[str, list[str]] = {}
        for path in paths:
            for importer in self.running(path):
                run_by.setdefault(importer, []).append(path)
        # A file that loads without the library must not be made to import one that needs it.
        is_optional = any(self.import_style(path) in _STYLES[1:] for path in paths)
        homes = [p for p in sorted(paths) if not (is_optional and self.import_style(p) == "plain")]
        homes = [path for path in homes if not _runs_another(path, run_by)]
        for path in homes:  # A package's `__init__` has run before any module in it.
            folder = path.removesuffix("__init__.py")
            if folder != path and folder and all(other.startswith(folder) for other in paths):
                return path
        homes = list(filter(self.importers, homes))
        for path in homes:
            if self.running(path).issuperset(paths):
                return path
        # An import that is new to some file is harmless if every program already runs the module.
        entries = {importer for importer in run_by if not self.importers(importer)}
        harmless = (p for p in homes if entries <= self.running(p) or self._only_defines(p))
        return next(harmless, None)

    def keeper(self, sites: Sequence[Site]) -> Site:
        """The site in whose file a variable is best kept that they all need. Earlier ones win."""
        code = [site for site in sites if not is_test(site.path)] or sites
        home = self.home({site.path for site in code})
        packages = {dirname(path) for path in self._paths if basename(path) == "__init__.py"}
        # A package may be installed without the scripts beside it.
        return min(code, key=lambda s: (dirname(s.path) not in packages, s.path != home))

    def import_style(self, path: str) -> Style | None:
        """Whether a file imports the old library plainly, under a guard, or only in functions."""
        return self._styles.get(path)

    def text(self, path: str) -> str:
        """A file's source. Only notebooks and scripts with no suffix are parsed for it."""
        if path.endswith(".py"):
            return rough_text(self._project._sources.tree.read(path) or b"")
        module = self._project.module(path)
        return self._project.text(module) if module else ""

    @cached_property
    def _folders(self) -> set[str]:
        return set(map(dirname, self._paths))

    @cached_property
    def _styles(self) -> dict[str, Style]:
        found: dict[str, Style] = {}
        for site in self._project.sites_for(import_="*"):
            holder = parent(statement_of(site.node))
            if isinstance(holder, ast.Try) and all(aborts(h.body[-1]) for h in holder.handlers):
                holder = parent(holder)  # The file does not load without the library.
            style: Style = "plain" if isinstance(holder, ast.Module) else "guarded"
            for_types = "TYPE_CHECKING" in ast.dump(getattr(holder, "test", site.node))
            style = "local" if for_types or function_of(site.node) else style
            found[site.path] = min(style, found.get(site.path, style), key=_STYLES.index)
        return found

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        """The files that `a/b` can mean, since imports may start in any folder."""
        found: dict[str, list[str]] = {}
        mounts = self._project._sources.imports.mounts
        for path in sorted(self._paths):
            stems = [module_stem(mounted) for mounted in mounted_paths(mounts, path)]
            parts = module_stem(path).split("/")
            for name in {*stems, *("/".join(parts[start:]) for start in range(len(parts)))}:
                found.setdefault(name, []).append(path)
        return found

    @cached_property
    def _active_packages(self) -> set[str]:
        """The `__init__` files that run some use of the library."""
        running = reachable(sorted(self._with_sites), self.importers)
        return {path for path in running if basename(path) == "__init__.py"}

    @cached_property
    def _all_importers(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for user in sorted(self._paths):
            for path in self._imports(user):
                found.setdefault(path, []).append(user)
        return found

    def _imports(self, user: str) -> set[str]:
        if user not in self._imported:
            self._imported[user] = self._named_by(self.text(user), user)
        return self._imported[user]

    def _named_by(self, text: str, user: str) -> set[str]:
        above = ["", *_folders_of(user)]
        found: set[str] = set()
        for target in set(_targets(text, user)) & self._by_name.keys():
            # A file that lies nearer to the importer hides its namesakes.
            near = (f"{f}{target}{end}" for f in reversed(above) for end in (".py", "/__init__.py"))
            nearest = next((path for path in near if path in self._paths and path != user), None)
            found.update([nearest] if nearest else self._by_name[target])
        return found - {user}

    def _only_defines(self, path: str) -> bool:
        module = self._project.module(path)
        return module is not None and all(
            isinstance(s, _DECLARATIONS) or isinstance(getattr(s, "value", None), ast.Constant)
            for s in module.body
        )


def _runs_another(home: str, run_by: dict[str, list[str]]) -> bool:
    """Whether importing `home` runs another file, be it through a package that it lies outside."""
    return any(other != home for other in run_by.get(home, ())) or any(
        not other.startswith(folder)
        for folder in _folders_of(home)
        for other in run_by.get(f"{folder}__init__.py", ())
    )


def _folders_of(path: str) -> list[str]:
    """`a/` and `a/b/` for `a/b/c.py`."""
    return [path[: end + 1] for end, char in enumerate(path) if char == "/"]


def _targets(text: str, path: str) -> Iterator[str]:
    """What the imports name, and the packages on the way, as paths with no suffix."""
    text = text.replace(";", "\n")
    for found in _IMPORT.finditer(text):
        line = text.rfind("\n", 0, found.start()) + 1
        if before := _BEFORE_IMPORT.fullmatch(text, line, found.start()):
            module = (source := before[1] or "").lstrip(".")
            parts = path.split("/")[: len(module) - len(source)] if module != source else []
            named, packages = _steps("/".join([*parts, *filter(None, module.split("."))]), found[0])
            yield from named
            # A file's own packages have started before it.
            yield from (step for step in packages if f"/{step}/" not in f"/{path}")


@lru_cache(maxsize=4096)
def _steps(module: str, names: str) -> tuple[set[str], set[str]]:
    """What one statement names, and the packages on the way. Many files have the same one."""
    named, packages = {module}, set[str]()
    for name in re.findall(r"[\w.]+", _NOT_NAMES.sub("", names)):
        *above, last = accumulate(
            [*filter(None, module.split("/")), *name.split(".")], "{}/{}".format
        )
        named.add(last)
        packages.update(above)
    return named, packages
