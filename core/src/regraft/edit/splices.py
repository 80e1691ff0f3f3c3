"""A splice: the range of original text that an edit covers, and what is written there."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.edit.changes import Edit
from regraft.edit.code import Part


class Splice(NamedTuple):
    start: int
    end: int
    parts: tuple[Part, ...]
    # It is made wherever `owner` is written out. An argument that is added to a call belongs to
    # the call, so it does not follow the argument beside it when that is copied elsewhere.
    owner: ast.AST
    edit: Edit | None = None
    indent: str | None = None  # For the new lines; by default that of the line it starts on.
    closes: bool = False  # An insertion that belongs with the text before it, not after.
    exact: bool = False  # Not restyled.
