"""`try: import new` with the old library as the fallback, or the reverse, says one thing twice."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import TYPE_CHECKING

from regraft.api import Edit, Site, ancestors, edit, joined

if TYPE_CHECKING:
    from regraft.packs.rules import Rules


def merge(site: Site, rules: Rules, older_names: Iterable[str]) -> Edit | None:
    """The edit that leaves one import of a `try` around an import site."""
    # Each name under which the library is imported, to the one that the tables use.
    packages = {
        name: old
        for old in rules.roots
        for name in (old, rules.new_name(old), *older_names)
        if name
    }
    for attempt in ancestors(site.node):
        if not isinstance(attempt, ast.Try) or len(attempt.handlers) != 1 or attempt.finalbody:
            continue
        fallback = attempt.handlers[0].body
        inner = fallback[0] if isinstance(fallback[0], ast.Try) and len(fallback) == 1 else None
        second = inner.body if inner else fallback
        tried, retried = (_bound(block, rules, packages) for block in (attempt.body, second))
        # The second block must fail wherever the first does, and bind nothing more.
        imports_first = isinstance(second[0], (ast.Import, ast.ImportFrom))
        if not imports_first or tried is None or retried is None:
            continue
        aliases = (alias for first in attempt.body for alias in getattr(first, "names", ()))
        written = {alias.asname or alias.name for alias in aliases}
        if not retried <= tried | written:  # An alias may give the fallback the first one's name.
            continue
        if inner is None:
            return edit.replace(attempt, joined([*attempt.body, *attempt.orelse], "\n"))
        if len(inner.handlers) == 1 and not (inner.orelse or inner.finalbody):
            last = inner.handlers[0]
            if last.name is None:
                return edit.replace(inner, joined(last.body, "\n"))
    return None


def _bound(block: list[ast.stmt], rules: Rules, packages: dict[str, str]) -> set[str] | None:
    """The names that a block will bind. None if it does more than import and set flags."""
    names: set[str] = set()
    for statement in block:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                module, head = getattr(statement, "module", ""), alias.name.partition(".")[0]
                if (old := packages.get((module or head).partition(".")[0])) is None:
                    return None
                new = rules.new_name(f"{old}.{head}" if module else old) or head
                names.add(alias.asname or new.rpartition(".")[2])
        elif isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Constant):
            names.update(map(ast.unparse, statement.targets))
        else:
            return None
    return names
