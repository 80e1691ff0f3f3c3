"""Old names that are read from a module which could not be traced, such as a loader's result."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from regraft.api import Origin, is_test
from regraft.source.document import Source
from regraft.source.expressions import text_of
from regraft.source.outline import ancestors, outline, parent

if TYPE_CHECKING:
    from regraft.plan.uses.migration import Migration


def untraced_names(migration: Migration) -> Iterator[ast.Attribute]:
    """Each telling name that no use accounts for, and that may well be the library's."""
    project, modules = migration.project, migration.pack.spec["old"]["modules"]
    for node in dict.fromkeys((*_telltales(migration), *_of_namesakes(migration))):
        if not any(map(project.sites_at, [node, *ancestors(node)][:3])) and any(
            _may_be(origin, modules) for origin in project.origins(node.value)
        ):
            yield node


def _of_namesakes(migration: Migration) -> Iterator[ast.Attribute]:
    """Any old name of a module that stays, read from a variable that is called as the module is."""
    rules = migration.rules
    imports = migration.project.sites_for(import_=sorted(rules.roots)) if rules.shared else ()
    roots = sorted({site.symbol or "" for site in imports})
    sources = (migration.sources.loaded.get(p) for p in migration.seeds if not is_test(p))
    for found in (outline(source) for source in sources if isinstance(source, Source)):
        for root in roots:
            for node in map(parent, (*found.names.get(root, ()), *found.attributes.get(root, ()))):
                if isinstance(node, ast.Attribute) and rules.is_old(f"{root}.{node.attr}"):
                    yield node


def _telltales(migration: Migration) -> Iterator[ast.Attribute]:
    for telltale in migration.pack.spec["old"].get("telltales", ()):
        name, _, member = telltale.partition(".")
        paths = migration.sources.tree.holding(f".{telltale}".encode())
        for source in filter(None, (migration.sources.get(p) for p in paths if not is_test(p))):
            for node in outline(source).attributes.get(name, ()):
                if member in ("", getattr(parent(node), "attr", None)):
                    yield node


def _may_be(origin: Origin, modules: list[str]) -> bool:
    is_named = origin.form == "foreign" and any(
        text_of(node) in modules for node in ast.walk(origin.node)
    )
    is_loaded = origin.form == "foreign" and (origin.name or "").startswith("importlib.")
    members = getattr(origin.node, "body", ()) if origin.form == "instance" else ()
    is_a_proxy = any(getattr(member, "name", "") == "__getattr__" for member in members)
    return is_named or is_loaded or is_a_proxy or origin.form == "unknown"
