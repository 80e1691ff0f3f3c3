"""Hand the transformer to regraft, which adds the gates, the report and undo."""

from __future__ import annotations

import ast

from regraft.api import Edit, Project, Reference, Rewrite, Site, Symbol, edit, hookimpl
from regraft_hoist_imports.choice import hoistable
from regraft_hoist_imports.transformer import HoistImports


@hookimpl
def match(ref: Reference) -> Symbol | None:
    return Symbol(ref.name) if ref.how == "import" else None


@hookimpl
def rewrite_call(site: Site) -> Rewrite | None:
    edits = site.project.decide(_edits).get(site.parent) if site.op == "import" else None
    return Rewrite(edits, rule="hoist") if edits else None


def _edits(project: Project) -> dict[ast.AST | None, list[Edit]]:
    """For each import that moves, the edits of its whole module. Equal edits are made once."""
    edits: dict[ast.AST | None, list[Edit]] = {}
    for tree in map(project.module, dict.fromkeys(site.path for site in project.sites)):
        if tree and (statements := hoistable(tree, project)):
            transformer = HoistImports({statement.lineno for statement in statements})
            edits |= dict.fromkeys(statements, edit.transform(tree, transformer))
    return edits
