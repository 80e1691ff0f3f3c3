"""The words of a project's code, which bound the names of a library that it can be using."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from regraft.releases.entries import last_of
from regraft.source.files.tree import Tree

_WORD = re.compile(r"[^\W\d]\w*")
_MEMBER = re.compile(r"\.([^\W\d_]\w*)")


class Usage(NamedTuple):
    """Only the plan says which words are the library's. Too many here cost nothing but time."""

    words: frozenset[str]  # Of all files, since a module or an object can be handed to any.
    near: frozenset[str]  # Of the files that name the library.
    members: frozenset[str]  # Those that follow a dot.


def usage_of(tree: Tree, roots: Iterable[str]) -> Usage:
    naming = set(tree.mentioning([last_of(root) for root in roots]))
    near: set[str] = set()
    words: set[str] = set()
    members: set[str] = set()
    for path, data in tree.python().items() if naming else ():
        text = data.decode(errors="replace")
        # In a notebook, a line break is written out.
        found = _WORD.findall(text.replace("\\n", " ") if path.endswith(".ipynb") else text)
        words.update(found)
        members.update(_MEMBER.findall(text))
        near.update(found if path in naming else ())
    return Usage(frozenset(words), frozenset(near), frozenset(members))
