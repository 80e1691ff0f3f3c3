"""The pieces from which rules write new code."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from typing import Any

from regraft.api import (
    Code,
    Helper,
    Hold,
    Programs,
    Project,
    Site,
    code,
    edit,
    joined,
    load_helper,
    start_of,
)
from regraft_gemini.names import member_name


def fill(template: str, /, **values: Code) -> Code:
    """`code`, with `$types` for the new SDK's module of classes."""
    return code(template.replace("$types", "${google.genai.types}"), **values)


def helper(path: str, **values: Any) -> Helper:
    """The definition `FILE.NAME` of the folder `helpers`."""
    file, _, name = path.partition(".")
    return load_helper(f"regraft_gemini.helpers.{file}", name, **values)


def call_of(function: Code, *arguments: Code) -> Code:
    return [function, "(", joined(arguments), ")"]


def listed(items: list[Code], opening: str, closing: str) -> Code:
    """The core breaks a line that is too long, but not one that holds a line break already."""
    if len(items) > 1 and any(map(_is_tall, joined(items))):
        return [opening, "\n    ", joined(map(_indented, items), ",\n    "), ",\n", closing]
    return [opening, joined(items), closing]


def _is_tall(part: Code) -> bool:
    if isinstance(part, ast.expr):
        return part.end_lineno != part.lineno
    return isinstance(part, str) and "\n" in part


def _indented(item: Code) -> Code:
    return [p.replace("\n", "\n    ") if isinstance(p, str) else p for p in joined([item])]


def put_first(site: Site, given: Mapping[str, ast.expr], *argument: Code) -> None:
    site.add(edit.add_item(site.node, *argument, before=min(given.values(), key=start_of)))


def by_position(site: Site, argument: ast.AST) -> bool:
    return argument in getattr(site.node, "args", ())


def respelt(enum: str, node: ast.Constant) -> Code:
    """A literal that the old SDK took for a member, as that member's full name."""
    name = member_name(enum, node.value)
    if name is None:
        message = f"this line was already broken: {node.value!r} is no {enum} of the old SDK"
        raise Hold("value_never_valid", message, cause=node)
    return node if name == node.value else f'"{name}"'


def free_name(site: Site, name: str, otherwise: str) -> str:
    is_free = site.project.fresh_name(name, site.node) == name
    return name if is_free else site.project.fresh_name(otherwise, site.node)


def helper_pays(site: Site, find: Callable[[Project], list[Site]]) -> bool:
    """Whether the site's program needs one check at several of the sites that `find` gives."""
    return site.project.helpers and site.project.decide(Programs).has_several(site, find)
