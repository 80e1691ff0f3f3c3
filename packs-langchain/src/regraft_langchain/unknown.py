"""Names that no table lists, and that 1.x does not have where the tables would send them.

The tables come from 0.3, and projects also use what went before it.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path

from regraft.api import Hold, Site, rule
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


@cache
def is_lost(name: str) -> bool:
    (listed, renamed), parts = _tables(), name.split(".")
    for length in range(len(parts), 0, -1):
        if (prefix := ".".join(parts[:length])) in listed:
            return False
        if prefix in renamed:
            parts[:length] = renamed[prefix].split(".")
            break
    module, *rest = parts
    while rest and f"{module}.{rest[0]}" in _modules():
        module += f".{rest.pop(0)}"
    if module not in _modules() or not rest or rest[0].startswith("_"):
        return False
    return rest[0] not in _modules()[module]


@rule("earlier-names", use="langchain*", when=lambda site: is_lost(site.symbol or ""))
def lost_before_the_draft(site: Site) -> None:
    raise Hold("name_removed", f"`{site.symbol}` is not in langchain 1, nor in its siblings.")


@rule("earlier-names", string="langchain{,_community,_core,_text_splitters}")
def name_of_a_package(site: Site) -> None:
    """The packages themselves stay, so a test of whether one is installed is still right."""
