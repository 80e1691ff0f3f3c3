"""Integrations that langchain_community has dropped, and whose successors are built differently."""

from __future__ import annotations

import ast
import re
from functools import cache

from regraft.api import Hold, Site, declared_name, last_name, rule
from regraft_langchain.tables import own_tables

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@cache
def _advice() -> dict[str, str]:
    """What langchain_community said of each class that it has since dropped, by its last name."""
    rules = own_tables().spec["rules"]
    return {
        name.rpartition(".")[2]: action["advice"]
        for found in reversed(rules)
        for name, action in found.get("symbols", {}).items()
        if name.startswith("langchain_community.") and isinstance(action, dict)
        if "refuse" in action and "advice" in action and "langchain_" in action["advice"]
    }


@rule("providers", use="langchain*")
def dropped_integration(site: Site) -> None:
    """The warnings of `langchain` itself still point to where it no longer is."""
    symbol = site.symbol or ""
    name = next((part for part in symbol.split(".") if part in _advice()), None)
    listed = symbol[: symbol.rindex(name) + len(name)] if name else ""
    if not name or listed not in _refused():
        site.decline()
    raise Hold("needs_provider_package", advice=_advice()[name])


@cache
def _refused() -> set[str]:
    tables = (found.get("symbols", {}) for found in own_tables().spec["rules"])
    return {name for t in tables for name, a in t.items() if isinstance(a, dict) and "refuse" in a}


@rule("providers", subclass="langchain*", also=True)
def hook_of_the_old_class(site: Site) -> None:
    """The provider's class shares only the hooks of langchain's own base with the old one."""
    cls, method = site.parent, own_tables().method(site.symbol or "")
    if not isinstance(cls, ast.ClassDef) or not method or method.warn != "provider_package_differs":
        return
    own = {declared_name(line) or "" for line in cls.body if isinstance(line, _FUNCTIONS)}
    reads = [node for node in ast.walk(cls) if isinstance(node, ast.Attribute)]
    hooks = own - {node.attr for node in reads if last_name(node.value) == "self"}
    hooks |= {node.attr for node in reads if ast.unparse(node.value).startswith("super(")}
    for name in sorted(name for name in hooks if re.fullmatch(r"_[a-z]\w*", name)):
        if name not in own_tables().spec["data"]["hooks_that_stay"]:
            raise Hold("needs_provider_package", f"The new class may not have or call `{name}`.")
