"""A test of `__version__` was written for the old library's numbers."""

from __future__ import annotations

import ast

from regraft.api import Site, ancestors, contains, statement_of


def decides_by_version(site: Site) -> bool:
    """Whether a use takes the version apart or compares it, and the answer still matters."""
    _, is_version, method = (site.symbol or "").partition(".__version__")
    if not is_version or site.op == "import":
        return False
    if not method and not any(isinstance(above, ast.Compare) for above in ancestors(site.node)):
        return False
    test = statement_of(site.node)
    if not isinstance(test, ast.If):
        return True
    # A choice between two spellings of the library is right either way, once both are migrated.
    uses = site.project.sites_in(site.path)
    return not all(
        any(contains(statement, use.node) for statement in branch for use in uses)
        for branch in (test.body, test.orelse)
    )
