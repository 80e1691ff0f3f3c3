"""Code to a syntax tree of bounded depth, with exact positions and no warnings printed."""

from __future__ import annotations

import ast
import gc
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType

from regraft.source.limits import MAX_NESTING, allow_deep_recursion
from regraft.source.problem import SourceError
from regraft.source.python.lines import Lines, line_range

# A string that is never closed ends with its line or the text, which keeps a search linear.
STRING_OR_COMMENT = "|".join(
    [
        r"#[^\n]*",
        *(rf"{q * 3}(?:[^\\{q}]++|\\[\s\S]|{q}(?!{q * 2}))*+(?:{q * 3})?" for q in "'\""),
        *(rf"{q}(?:[^\\{q}\n]++|\\\r\n|\\[\s\S])*+{q}?" for q in "'\""),
    ]
)

_ENDLESS = 50 * MAX_NESTING  # Operators in a row.
_TOO_DEEP = f"it is nested more than {MAX_NESTING:,} levels deep"


def parse(lines: Lines) -> ast.Module:
    """Raises SourceError."""
    allow_deep_recursion()
    _refuse_endless_expression(lines.code)
    with _quietly():
        try:
            tree = ast.parse(lines.code.replace("\r\n", "\n"))
        except SyntaxError as error:
            from regraft.source.python.diagnosis import diagnose

            raise diagnose(lines.code, error) from error
        except RecursionError as error:
            raise SourceError("nesting_too_deep", _TOO_DEEP) from error
        except MemoryError as error:  # Also how the parser says that its own stack is full.
            message = "it is too deeply nested or too large for Python's parser"
            raise SourceError("nesting_too_deep", message) from error
        except ValueError as error:
            raise SourceError("input_does_not_parse", str(error)) from error
        _check_depth(tree, lines)
    return tree


def compiled(code: str, *, top_level_await: bool) -> CodeType:
    """Raises SourceError for what `compile` rejects."""
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if top_level_await else 0
    with _quietly():
        try:
            text = code.replace("\r\n", "\n")
            result: CodeType = compile(text, "<source>", "exec", flags, dont_inherit=True)
        except SyntaxError as error:
            raise SourceError("input_does_not_parse", error.msg, error.lineno or 1) from error
        except (RecursionError, MemoryError, ValueError) as error:
            raise SourceError("nesting_too_deep", "Python's compiler gave up on it") from error
    return result


@contextmanager
def _quietly() -> Iterator[None]:
    """No warnings about the project's code, and no collector passes over a tree as it grows."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        if collecting:
            gc.enable()


def _refuse_endless_expression(code: str) -> None:
    """The parser would spend seconds and gigabytes on one before it could be found too deep."""
    if len(code) < 4 * _ENDLESS:
        return
    bare = re.sub(STRING_OR_COMMENT, lambda match: "\n" * match[0].count("\n"), code)
    for run in re.finditer(rf"(?<![^,;\n])[^,;\n]{{{_ENDLESS},}}", bare):
        if sum(map(run[0].count, "+-*/%@|&^.([")) > _ENDLESS:
            raise SourceError("nesting_too_deep", _TOO_DEEP, bare.count("\n", 0, run.start()) + 1)


def _check_depth(tree: ast.Module, lines: Lines) -> None:
    pending: list[tuple[ast.AST, int, int]] = [(node, 1, node.lineno) for node in tree.body]
    while pending:
        node, depth, line = pending.pop()
        extent = line_range(node)
        if extent:
            line, last = extent
            # A level takes at least a character, so most statements are too short to matter.
            if depth + lines.starts[last] - lines.starts[line - 1] < MAX_NESTING:
                continue
        if depth > MAX_NESTING:
            raise SourceError("nesting_too_deep", _TOO_DEEP, line)
        pending.extend((child, depth + 1, line) for child in ast.iter_child_nodes(node))
