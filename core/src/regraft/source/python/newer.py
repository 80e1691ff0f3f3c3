"""A program that prints the minor version of Python 3 that the code on its input needs.

Its argument is the line at which the running Python gave up. It prints 0 if nothing newer explains
that, and fails if libcst cannot parse the code either.
"""

from __future__ import annotations

import sys

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider


def needed_minor(code: str, failing_line: int) -> int:
    wrapper = MetadataWrapper(cst.parse_module(code), unsafe_skip_copy=True)
    needed = 0
    for node, extent in wrapper.resolve(PositionProvider).items():
        needed = max(needed, _introduced_in(node))
        # Reused quotes, backslashes and line breaks in a field have no node of their own.
        if isinstance(node, cst.FormattedString) and (
            extent.start.line <= failing_line <= extent.end.line
        ):
            needed = max(needed, 12)
    return needed


def _introduced_in(node: cst.CSTNode) -> int:
    if isinstance(node, cst.TemplatedString):
        return 14
    if isinstance(node, cst.ExceptHandler | cst.ExceptStarHandler):
        return 14 if isinstance(node.type, cst.Tuple) and not node.type.lpar else 0
    if isinstance(node, cst.TypeParam):
        return 12 if node.default is None else 13
    return 12 if isinstance(node, cst.TypeAlias) else 0


if __name__ == "__main__":
    print(needed_minor(sys.stdin.buffer.read().decode(), int(sys.argv[1])))
