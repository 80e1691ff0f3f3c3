"""An optional library that a file takes from another of the project, as it must go on doing.

After `try: import sdk`, `except ImportError: sdk = None` in util.py, `from util import sdk` works
without the library, and a plain import of the new one would not.
"""

from __future__ import annotations

import ast
from collections.abc import Mapping

from regraft.edit.changes import EditError
from regraft.edit.code import Import
from regraft.flow.analysis import Analysis
from regraft.flow.solver.tracing import imports_behind
from regraft.plan.imports.moves import Line, Old
from regraft.source.outline import parent, source_of


def lenders(flow: Analysis, node: ast.AST) -> list[ast.alias]:
    """The imports in other files that bring a name here, nearest first, if any may not run."""
    binding = flow.bindings.get(node)
    if binding is not None and binding.target is not None:
        return []
    cell = binding.cell if binding else flow.cells.get(node)
    aliases = imports_behind(cell) if cell else []
    found = [a for a in aliases if a.name != "*" and source_of(a) is not source_of(node)]
    statements = (flow.bindings[alias].statement for alias in found)
    return [] if all(isinstance(parent(s), ast.Module) for s in statements) else found


def lent_line(aliases: list[ast.alias], olds: Mapping[ast.AST, Old]) -> Line:
    """The nearest lender's new import, which must then be written."""
    home = source_of(aliases[0])
    old = next((olds[a] for a in aliases if a in olds and source_of(a) is home), None)
    if old is None or old.stays or old.line is None or "." in old.line.local:
        raise EditError(f"the library is optional in {home.path}, which has no new name to import")
    old.line.used = True
    return old.line


def keep_borrowing(flow: Analysis, olds: Mapping[ast.AST, Old]) -> None:
    for old in olds.values():
        statement = old.binding.statement
        if old.stays or old.line is None or not isinstance(statement, ast.ImportFrom):
            continue
        if aliases := lenders(flow, old.binding.node):
            try:
                name = lent_line(aliases, olds).local
            except EditError as error:
                raise EditError(str(error), old.edit) from error
            old.line.form = Import("." * statement.level + (statement.module or ""), name)
