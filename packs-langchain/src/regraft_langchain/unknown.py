"""Names that no table lists, and that 1.x does not have where the tables would send them.

The tables come from 0.3, and projects also use what went before it.
"""

from __future__ import annotations

import ast
from functools import cache
from pathlib import Path

from regraft.api import Hold, Site, edit, rule
from regraft_langchain.tables import own_tables


@cache
def _modules() -> dict[str, frozenset[str]]:
    lines = Path(__file__).with_name("names.txt").read_text("utf-8").splitlines()
    return {module: frozenset(names) for module, *names in map(str.split, lines)}


@cache
def _tables() -> tuple[set[str], dict[str, str]]:
    """The names that are answered for, and the modules that are renamed."""
    spec = own_tables().spec
    listed = {name for found in spec["rules"] for name in found.get("symbols", ())}
    renamed = {old: new for found in spec["rules"] for old, new in found.get("modules", {}).items()}
    return listed | set(spec["reexports"]), renamed


def _split(name: str) -> tuple[str, list[str]]:
    """The nearest module or name that a table has, and what follows it."""
    (listed, renamed), parts = _tables(), name.split(".")
    for length in range(len(parts), 0, -1):
        if (prefix := ".".join(parts[:length])) in listed or prefix in renamed:
            return prefix, parts[length:]
    return "", parts


@cache
def is_lost(name: str) -> bool:
    (listed, renamed), (prefix, rest) = _tables(), _split(name)
    if prefix in listed:
        return False
    module, *rest = [*renamed[prefix].split("."), *rest] if prefix else rest
    while rest and f"{module}.{rest[0]}" in _modules():
        module += f".{rest.pop(0)}"
    if module not in _modules() or not rest or rest[0].startswith("_"):
        return False
    return rest[0] not in _modules()[module]


def _meant(name: str) -> str | None:
    """The home of a name whose `langchain.` was replaced by a sibling that never had it."""
    original = f"langchain.{name.partition('.')[2]}"
    (listed, renamed), (prefix, rest) = _tables(), _split(original)
    if not prefix or is_lost(original):
        return None
    if prefix not in listed:
        return ".".join([renamed[prefix], *rest])
    method = own_tables().method(prefix)
    is_plain = method and method.to and not (method.keywords or method.defaults or method.warn)
    return ".".join([method.to, *rest]) if method and is_plain else None


@rule("earlier-names", use="langchain*", when=lambda site: is_lost(site.symbol or ""))
def lost_before_the_draft(site: Site) -> None:
    if (home := _meant(site.symbol or "")) is None or site.op in ("string", "write", "probe"):
        raise Hold("name_removed", f"`{site.symbol}` is not in langchain 1, nor in its siblings.")
    node = site.receiver if site.op == "call" else site.node
    if site.op == "import":
        site.add(edit.move_import(site.node, home))
    elif site.direct and isinstance(node, (ast.Name, ast.Attribute)):
        site.add(edit.rename(node, home))
    if need := own_tables().spec["provided_by"].get(home.partition(".")[0]):
        site.needs(need)


@rule("earlier-names", string="langchain{,_community,_core,_text_splitters}")
def name_of_a_package(site: Site) -> None:
    """The packages themselves stay, so a test of whether one is installed is still right."""
