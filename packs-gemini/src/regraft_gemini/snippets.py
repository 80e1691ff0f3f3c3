"""Turns the source of a helper into something that the core can write and share."""

from __future__ import annotations

import ast
import re
from typing import Any

from regraft.api import Code, Helper, load_helper
from regraft_gemini.work import fill

_DEFINITION = re.compile(r"^(?:async def |def |class |(?=\w+(?:: \S+)? = ))(\w+)", re.MULTILINE)


def helper(
    source: str,
    *,
    home: ast.AST | None = None,
    after: ast.AST | None = None,
    native: bool = False,
    **values: Code,
) -> Helper:
    match = _DEFINITION.search(source)
    assert match is not None
    parts = fill(source.strip("\n").replace("$Any", "${typing.Any}"), **values)
    assert isinstance(parts, tuple)
    return Helper(match[1], parts, home=home, native=native, after=after)


def load(file: str, name: str, **values: Any) -> Helper:
    return load_helper(f"regraft_gemini.helpers.{file}", name, **values)
