"""Fills a template of new code."""

from __future__ import annotations

import re

from regraft.edit.code import Code, Import, Part, flatten
from regraft.edit.helpers import load_helper


def code(template: str, /, **values: Code) -> tuple[Part, ...]:
    """Fill `$name` in a template. `${a.b.C}` stands for `Import("a.b", "C")`, `${a.b:c}` for
    `load_helper("a.b", "c")`, and `$$` for `$`.

    Write strings with double quotes and indent by four spaces; the file's own style is applied.
    """
    pieces: list[Code] = []
    for index, piece in enumerate(re.split(r"\$(\$|\w+|\{[\w.]+(?::\w+)?\})", template)):
        name = piece.strip("{}")
        if index % 2 == 0 or piece == "$":
            pieces.append(piece)
        elif name in values or piece == name:
            pieces.append(values[name])
        elif ":" in name:
            module, _, last = name.partition(":")
            pieces.append(load_helper(module, last))
        else:
            module, _, last = name.rpartition(".")
            pieces.append(Import(module, last) if module else Import(last))
    return flatten(*pieces)
