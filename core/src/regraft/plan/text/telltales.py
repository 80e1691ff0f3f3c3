"""Old names that are read from a module which could not be traced, such as a loader's result."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from regraft.api import Origin, is_test
from regraft.source.expressions import text_of
from regraft.source.outline import ancestors, outline

if TYPE_CHECKING:
    from regraft.plan.uses.migration import Migration


def untraced_names(migration: Migration) -> Iterator[ast.Attribute]:
    """Each of `old.telltales` that no use accounts for, and that may well be the library's."""
    project, old = migration.project, migration.pack.spec["old"]
    for telltale in old.get("telltales", ()):
        name, _, member = telltale.partition(".")
        paths = migration.sources.tree.holding(f".{telltale}".encode())
        for source in filter(None, (migration.sources.get(p) for p in paths if not is_test(p))):
            for node in outline(source).attributes.get(name, ()):
                around = [node, *ancestors(node)][:3]
                if member not in ("", getattr(around[1], "attr", None)):
                    continue
                if not any(map(project.sites_at, around)) and any(
                    _may_be(origin, old["modules"]) for origin in project.origins(node.value)
                ):
                    yield node


def _may_be(origin: Origin, modules: list[str]) -> bool:
    is_named = origin.form == "foreign" and any(
        text_of(node) in modules for node in ast.walk(origin.node)
    )
    return is_named or origin.form == "unknown"
