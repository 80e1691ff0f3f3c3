"""Questions about the code around a use that only this pack asks."""

from __future__ import annotations

import ast

from regraft.api import Origin, Site, call_taking, is_shown, last_name, parent


def is_only_shown(site: Site) -> bool:
    """Whether an escaping value is only printed, logged or put into a message."""
    call = call_taking(site.node) if site.member == "argument" else None
    name = last_name(call.func) if call else ""
    is_text = name in ("str", "repr", "type", "dir") or name.endswith(("Error", "Exception"))
    return site.member == "format" or (call is not None and (is_text or is_shown(site.node)))


def makes_a_mock(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Call) and last_name(node.func).endswith("Mock")


def stored_value(node: ast.AST) -> ast.AST:
    """For the target in `d[key] = value`, the value."""
    above = parent(node)
    return above.value if isinstance(above, ast.Assign) else node


def is_mock(origin: Origin) -> bool:
    return makes_a_mock(origin.node)


def rivals(site: Site) -> list[Origin]:
    """Other objects that a use can be meant for.

    Where `sdk` is one of several libraries, `sdk.GenerativeModel()` can still only be ours.
    """
    ours = {maker.node for maker in site.producers}
    return [origin for origin in site.rivals if origin.node not in ours and not is_mock(origin)]
