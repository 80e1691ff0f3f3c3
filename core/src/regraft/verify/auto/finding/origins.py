"""Where a function's callers get an argument, so that a driver can get it there too."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from regraft.verify.auto.finding.outline import Function, Sources, last_name, parts_of, run_at_once

MOST_STEPS = 40


class Origin(NamedTuple):
    path: str
    name: str  # A global of that file.
    called: bool  # It is a function, and the value is its result.
    items: int  # How many times an item is then taken.


def origins_of(sources: Sources, function: Function, name: str) -> list[Origin]:
    """The nearest first."""
    found = []
    pending = [(path, node, 0) for path, node in _passed(sources, function, name)]
    for path, node, items in islice(pending, MOST_STEPS):
        node = node.value if isinstance(node, ast.Await) else node
        if isinstance(node, ast.Call):
            makers = (f for f in sources.called(last_name(node), path) if f.name == last_name(node))
            found += [Origin(maker.path, maker.name, True, items) for maker in makers]
        if not isinstance(node, ast.Name):
            continue
        caller = sources.function_at(path, node.lineno)
        if caller and node.id in (parameter.arg for parameter in caller.parameters):
            pending += [(*given, items) for given in _passed(sources, caller, node.id)]
        elif caller and (local := list(_bindings(parts_of(caller.node), node.id))):
            pending += [(path, value, items + more) for value, more in local]
        elif shared := list(_bindings(run_at_once(sources.trees[path].body), node.id)):
            found.append(Origin(path, node.id, False, items))
            pending += [(path, value, items + more) for value, more in shared]
    return list(dict.fromkeys(found))


def _passed(sources: Sources, function: Function, name: str) -> Iterator[tuple[str, ast.expr]]:
    position = [parameter.arg for parameter in function.parameters].index(name)
    for path, call in sources.calls.get(function.callable_name, ()):
        named = [word.value for word in call.keywords if word.arg == name]
        yield from ((path, value) for value in named or call.args[position : position + 1])


def _bindings(nodes: Iterable[ast.AST], name: str) -> Iterator[tuple[ast.expr, int]]:
    """What the name is assigned, and with 1 what it loops over."""
    for node in nodes:
        if isinstance(node, ast.Assign) and name in (getattr(t, "id", "") for t in node.targets):
            yield node.value, 0
        elif isinstance(node, ast.For | ast.comprehension) and last_name(node.target) == name:
            yield node.iter, 1
