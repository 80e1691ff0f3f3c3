"""Exclusion patterns, written as in a .gitignore file."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress


def excluder(patterns: Sequence[str]) -> Callable[[str], bool]:
    r"""A test for paths that a pattern names or that lie in a folder it names.

    Unlike in git, `\` and a leading `./` may be written, a final `/` also fits a link, and no line
    is a comment.
    """
    if not patterns:
        return lambda path: False
    from pathspec import PathSpec

    spec = PathSpec.from_lines("gitignore", [])
    for pattern in patterns:
        line = re.sub(r"^(!?)\./", r"\1/", pattern.replace("\\", "/").rstrip("/"))
        line = re.sub(r"^#| $", r"\\\g<0>", line)
        inside = [f"{line}/**"] if line.endswith("/*") else []  # pathspec stops at the folders.
        with suppress(ValueError, re.error):  # As in git, a malformed pattern matches nothing.
            spec += PathSpec.from_lines("gitignore", [line, *inside])
    return spec.match_file
