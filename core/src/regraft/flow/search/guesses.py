"""Where a distinctive member is used on an unknown value, takes that value to be old."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator

from regraft.flow.reading.loading import Loader
from regraft.flow.solver.graph import Cell
from regraft.flow.solver.tracing import starts
from regraft.flow.solver.values import UNKNOWN, Old, SiteRecord
from regraft.flow.uses import Use
from regraft.names.search import either
from regraft.source.outline import dotted_text, parent

_FEW_MEMBERS = 12  # Up to here, a search for each beats one pattern for all.


def distinctive_uses(flow: Loader) -> Iterator[ast.Attribute]:
    members, tree = sorted(flow.oracle.distinctive), flow.sources.tree
    files = tree.python()
    paths = set(files)
    if len(members) <= _FEW_MEMBERS:
        paths = {path for name in members for path in tree.holding(f".{name}".encode())}
    pattern = re.compile(rf"\.{either(members)}\b".encode())
    for path in sorted(paths):
        if pattern.search(files[path]) and (found := flow.outline_of(path)):
            for name in sorted(flow.oracle.distinctive.keys() & found.attributes.keys()):
                yield from found.attributes[name]


def find_namesake(flow: Loader) -> str | None:
    """A class that the project takes from a fork of the old library, or from a look-alike."""
    names = flow.oracle.telling_classes
    for found in filter(None, map(flow.outline_of, flow.sources.tree.mentioning(sorted(names)))):
        imports = [(alias.name, parent(alias)) for alias in found.aliases]
        spelt = [
            f"{s.module}.{n}" for n, s in imports if isinstance(s, ast.ImportFrom) and not s.level
        ]
        modules = (name for name, statement in imports if isinstance(statement, ast.Import))
        written = {dotted_text(node) for name in names for node in found.attributes.get(name, ())}
        spelt += [full for m in modules for name in names if (full := f"{m}.{name}") in written]
        for name in sorted(filter(flow.oracle.is_namesake, spelt)):
            if flow.finder.top(name.partition(".")[0], found.source.path, ()) is None:
                return name
    return None


def assume_receiver(flow: Loader, node: ast.Attribute, namesake: Callable[[], str | None]) -> None:
    receiver, kind = flow.cells[node.value], flow.oracle.distinctive[node.attr]
    if UNKNOWN not in receiver.values or _explained(flow, receiver, node.attr, kind):
        return
    # What one use says of a parameter holds for its other uses.
    unknowns = [cell for cell, value in starts(receiver) if value is UNKNOWN]
    for cell in unknowns if all(isinstance(c.node, ast.arg) for c in unknowns) else [receiver]:
        guess = SiteRecord(Use("read", kind=kind), cell.node or node.value, None)
        guess.made = Old(kind, guess)
        guess.assumed = guess.guessed = True
        makers = (flow.calls.get(start.node or node) for start in unknowns)
        guess.via = next((call.foreign for call in makers if call and call.foreign), None)
        guess.via = guess.via or namesake()
        flow.emit(cell, guess.made)


def _explained(flow: Loader, receiver: Cell, name: str, kind: str) -> bool:
    olds = (value for value in receiver.values if isinstance(value, Old))
    makers = (flow.calls.get(cell.node) for cell, _ in starts(receiver) if cell.node)
    return (
        any(old.kind == kind or not old.site.guessed for old in olds)
        or any(cls.defines(name) for cls in flow.classes.values())
        or any(call and flow.oracle.is_namesake(call.foreign or "") for call in makers)
    )
