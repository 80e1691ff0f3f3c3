"""Calls that PyPDF2 itself rejected. They take pypdf's names, fail as before, and hold nothing."""

from __future__ import annotations

import ast

from regraft.api import Rewrite, Site, edit

# The new name, and how many arguments the old one took. `numPages` is no method at all.
CALLS = {"getPage": ("get_page", 1), "getNumPages": ("get_num_pages", 0), "numPages": (None, None)}


def keep_failing(site: Site) -> Rewrite | None:
    call, (name, wanted) = site.node, CALLS[site.member or ""]
    if not isinstance(call, ast.Call) or site.via or not site.resolved or site.rivals:
        return None
    spread = any(isinstance(a, ast.Starred) for a in call.args) or site.arguments().mappings
    if spread or len(call.args) + len(call.keywords) == wanted or site.receiver is None:
        return None
    count = edit.replace(call.func, "len(", site.receiver, ".pages)")
    change = edit.rename_member(call, name) if name else count
    return Rewrite(change, warnings=["call_already_broken"], rule="readers")
