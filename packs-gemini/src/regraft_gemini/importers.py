"""Who imports whom, and so which files can run in one process.

Imports are read from the text, since parsing all of a large project would double the run.
"""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from posixpath import basename, dirname, join

from regraft.api import Project, Site
from regraft_gemini.index import remembered, source_texts

_IMPORT = re.compile(r"[\n:;][ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|(?:\\\r?\n|[^\n;#])*)")
_FEW_FILES = 100  # With more imported files than this, it pays to read the imports of all.
_NOT_NAMES = re.compile(r"#.*|\sas\s+\w+")


class Importers:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._paths = set(project.paths)
        self._folders = set(map(dirname, self._paths))
        self._programs: dict[str, frozenset[str]] = {}
        self._direct: dict[str, list[str]] = {}
        self._runs: dict[str, set[str]] = {}
        self._all: dict[str, set[str]] = {}
        self._with_sites = {site.path for site in project.sites}

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        """The files that `a/b` can mean, since imports may start in any folder."""
        found: dict[str, list[str]] = {}
        for path in sorted(self._paths):
            parts = path.removesuffix(".py").removesuffix("/__init__").split("/")
            for start in range(len(parts)):
                found.setdefault("/".join(parts[start:]), []).append(path)
        return found

    @cached_property
    def _active_packages(self) -> set[str]:
        """The `__init__` files that run some use of the SDK."""
        running = _closure(sorted(self._with_sites), self.direct)
        return {path for path in running if basename(path) == "__init__.py"}

    def _run_by(self, text: str, user: str) -> set[str]:
        above = ["", *folders_of(user)]
        found: set[str] = set()
        for target in set(_targets(text, user)) & self._by_name.keys():
            paths = [path for path in self._by_name[target] if path != user]
            # A file that lies nearer to the importer hides its namesakes.
            near = (f"{f}{target}{end}" for f in reversed(above) for end in (".py", "/__init__.py"))
            nearest = next((path for path in near if path in self._paths and path != user), None)
            found.update([nearest] if nearest else paths)
        return found

    def direct(self, path: str) -> list[str]:
        if len(self._direct) > _FEW_FILES:
            return self._all_direct.get(path, [])
        if path not in self._direct:
            users = self.project.importers(path)
            if basename(path) == "__init__.py":  # Its own modules call it `.` or `..`.
                folder = path.removesuffix("__init__.py")
                users += [user for user in self._paths if user.startswith(folder)]
            if not users:
                return []
            self._direct[path] = [
                user for user in sorted(set(users)) if path in self._imports(user)
            ]
        return self._direct[path]

    @cached_property
    def _all_direct(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for user in sorted(self._paths):
            for path in self._imports(user):
                found.setdefault(path, []).append(user)
        return found

    def _imports(self, user: str) -> set[str]:
        if user not in self._runs:
            self._runs[user] = self._run_by(self.project.decide(source_texts).get(user, ""), user)
        return self._runs[user]

    def of(self, path: str) -> set[str]:
        """The file itself, and every file whose import can run it."""
        if path not in self._all:
            self._all[path] = _closure([path], self.direct)
        return self._all[path]

    def runs(self, statement: ast.Import | ast.ImportFrom, user: str, path: str) -> bool:
        """Whether an import in the file `user` can run the file at `path`."""
        return not self._run_by(ast.unparse(statement), user).isdisjoint(self.of(path))

    def _roots(self, path: str) -> set[str]:
        """The entry points above a file, and the rings of imports that none of those runs."""
        above = self.of(path)
        entries = [file for file in above if not self.direct(file)]
        started = _closure(entries, lambda file: self._imports(file) & above)
        return {*entries, *(above - started)}

    def programs(self, path: str) -> frozenset[str]:
        """The entry points that can run a file. Files that share one can share a process."""
        if len(self._with_sites) == 1:
            return frozenset([path])
        if path not in self._programs:
            roots = self._roots(path)
            # What a package's `__init__` runs is there for every module in that package.
            starts = (f"{folder}__init__.py" for folder in folders_of(path))
            roots |= self._active_packages.intersection([*starts, *self.of(path)])
            # Streamlit runs the scripts in pages/ in the process of the script beside that folder.
            folder = dirname(path)
            pages = folder if basename(folder) == "pages" else join(folder, "pages")
            self._programs[path] = frozenset(roots | ({pages} & self._folders))
        return self._programs[path]


def _closure(start: list[str], edges: Callable[[str], Iterable[str]]) -> set[str]:
    found, queue = set(start), list(start)
    for path in queue:
        queue += [other for other in edges(path) if other not in found]
        found.update(edges(path))
    return found


def folders_of(path: str) -> list[str]:
    """`a/` and `a/b/` for `a/b/c.py`."""
    return [path[: end + 1] for end, char in enumerate(path) if char == "/"]


def _targets(text: str, path: str) -> Iterator[str]:
    """What the imports name, and the packages on the way, as paths with no suffix."""
    for source, names in _IMPORT.findall(f"\n{text}"):
        module = source.lstrip(".")
        parts = path.split("/")[: len(module) - len(source)] if module != source else []
        parts += module.split(".") if module else []
        yield "/".join(parts)
        for name in re.findall(r"[\w.]+", _NOT_NAMES.sub("", names)):
            steps = list(accumulate([*parts, *name.split(".")], join))
            yield steps.pop()
            # A file's own packages have started before it.
            yield from (step for step in steps if f"/{step}/" not in f"/{path}")


@remembered
def _counts(project: Project, find: Callable[[Project], list[Site]]) -> Counter[str]:
    programs = project.decide(Importers).programs
    return Counter(program for site in find(project) for program in programs(site.path))


def is_repeated(site: Site, find: Callable[[Project], list[Site]]) -> bool:
    """Whether one program has several of the sites that `find` gives, so a function pays."""
    project = site.project
    counts, programs = _counts(project, find), project.decide(Importers).programs(site.path)
    return project.helpers and any(counts[program] > 1 for program in programs)
