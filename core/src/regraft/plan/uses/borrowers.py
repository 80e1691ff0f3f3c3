"""The files that never name a library, and get its names from a module of the project."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator, Sequence

from regraft.flow.analysis import Analysis
from regraft.names.search import either
from regraft.source.outline import Outline, dotted_text, function_of, parent

_ALL = "*"


def with_borrowers(flow: Analysis, seeds: Sequence[str]) -> list[str]:
    """It goes by words, so it may give a file too many."""
    found = dict.fromkeys(seeds)
    if all(path in found for path in flow.sources.tree.python()):
        return list(found)
    libraries = flow.oracle.libraries

    def is_the_library(module: str, name: str) -> bool:
        return (module or name).partition(".")[0] in libraries

    lenders = [(path, _lent(flow, path, is_the_library)) for path in seeds]
    for lender, names in lenders:
        for path in _importers(flow, lender) if names else ():
            if path not in found and (taken := _spelt(flow, path, names)):
                found[path] = None
                lenders.append((path, taken | _lent(flow, path, _is_one_of(taken))))
    return list(found)


def _is_one_of(names: set[str]) -> Callable[[str, str], bool]:
    return lambda module, name: name in names


def _spelt(flow: Analysis, path: str, names: set[str]) -> set[str]:
    """Those of the lent names that a file imports, reads from a module, or gets with a star."""
    data, imported = flow.sources.tree.python()[path], flow.imports.words(path)
    if _ALL in names or b"import *" in data:
        return names
    members = set(re.findall(rb"\.(%b)\b" % either(names).encode(), data))
    return {name for name in names if name.encode() in imported or name.encode() in members}


def _importers(flow: Analysis, path: str) -> Iterator[str]:
    yield from flow.imports.importers(path)
    if path.endswith("__init__.py"):  # Its own modules call it `.` or `..`.
        folder = path.removesuffix("__init__.py")
        relative = flow.sources.tree.holding(b". import ")
        yield from (other for other in relative if other.startswith(folder))


def _lent(flow: Analysis, path: str, is_wanted: Callable[[str, str], bool]) -> set[str]:
    """The names that a module binds to what it imports, and to the members of that."""
    outline = flow.outline_of(path)
    names = set()
    for alias in outline.aliases if outline else ():
        line = parent(alias)
        module = "." * line.level + (line.module or "") if isinstance(line, ast.ImportFrom) else ""
        if is_wanted(module, alias.name) and not function_of(alias):
            names.add(alias.asname or alias.name.partition(".")[0])
    return names.union(_assigned(outline, names)) if outline and names else names


def _assigned(outline: Outline, names: set[str]) -> Iterator[str]:
    for line in outline.source.tree.body:
        head = (dotted_text(getattr(line, "value", None)) or "").partition(".")[0]
        if isinstance(line, ast.Assign) and head in names:
            yield from (target.id for target in line.targets if isinstance(target, ast.Name))
