"""The `pydantic_v1` modules, which gave pydantic 1 on either release of pydantic."""

from __future__ import annotations

import ast

from regraft.api import Hold, Site, ancestors, rule


def _is_in_a_langchain_class(site: Site) -> bool:
    types = site.project.types
    owner = next((node for node in ancestors(site.node) if isinstance(node, ast.ClassDef)), None)
    names = [base.name or "" for base in types.bases(owner)] if owner else []
    return any(name.startswith("langchain") and ".pydantic_v1." not in name for name in names)


@rule(
    "pydantic-v1",
    use="langchain{,_core}.pydantic_v1.{Field,PrivateAttr,validator,root_validator,Extra}*",
    when=_is_in_a_langchain_class,
)
def part_of_a_langchain_class(site: Site) -> None:
    """langchain's own classes are pydantic 2 models, which pass over pydantic 1's fields."""
    raise Hold("pydantic_1_in_langchain_class")


@rule("pydantic-v1", import_="langchain{,_core}.pydantic_v1*", also=True)
def still_on_pydantic_1(site: Site) -> None:
    site.warn("still_on_pydantic_1")
