"""For a rule that rewrites a call's arguments by itself."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from typing import TYPE_CHECKING

from regraft.api import edit
from regraft.api.answers import Hold
from regraft.toolkit.syntax import is_none

if TYPE_CHECKING:
    from regraft.api import Site


def known_arguments(site: Site, *signature: str, spread: bool = False) -> dict[str, ast.expr]:
    """A call's arguments by name, without those given as None. Any other argument holds it."""
    arguments = site.arguments(signature)
    if arguments.extra or (arguments.mappings and not spread):
        raise Hold("arguments_not_static")
    if unknown := [name for name in arguments.named if name not in signature]:
        raise Hold("unsupported_argument", f"`{unknown[0]}` has no counterpart")
    return {name: value for name, value in arguments.named.items() if not is_none(value)}


def keep_arguments(site: Site, kept: Mapping[ast.expr, str | None], *signature: str) -> None:
    """Pass these arguments under new keywords, or by position for None, and remove the rest."""
    arguments = site.arguments(signature)
    for node in (*arguments.named.values(), *arguments.mappings):
        site.add(edit.set_keyword(node, kept[node]) if node in kept else edit.remove_item(node))
