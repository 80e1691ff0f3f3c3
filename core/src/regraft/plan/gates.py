"""What must be true of every rewritten file."""

from __future__ import annotations

import ast
from collections import Counter

from regraft.edit.layout import comments
from regraft.flow.imports import BUILTINS
from regraft.source.document import Source, compile_error, load_source
from regraft.source.outline import ancestors, outline


class GateError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def reread(before: Source, text: str) -> Source:
    try:
        after = load_source(before.path, before.encode(text))
    except ValueError as error:
        raise GateError("edit_not_possible", f"the result cannot be saved: {error}") from error
    if not isinstance(after, Source):
        line = (text.splitlines() or [""])[: after.line][-1].strip()
        raise GateError("output_does_not_parse", f"{after.message}, at `{line[:80]}`")
    return after


def check(before: Source, after: Source) -> None:
    if problem := compile_error(after):
        if earlier := compile_error(before):
            raise GateError("input_does_not_parse", earlier)
        raise GateError("output_does_not_parse", problem)
    if len(after.unparsed) > len(before.unparsed):
        raise GateError("output_does_not_parse", after.unparsed[-1].message)
    if names := sorted(_unbound(after) - _unbound(before)):
        raise GateError("output_names_unresolved", f"the result would not define {names[0]}")
    had, has = (Counter(text for _, text in comments(source.code)) for source in (before, after))
    if had - has:
        raise GateError("output_loses_comment", "a comment would be lost")


def _unbound(source: Source) -> set[str]:
    found = outline(source)
    names = set()
    for scope, name in found.reads:
        if name in found.bound[scope] or name in found.bound[source.tree] or name in BUILTINS:
            continue
        # Decorators and defaults are read in a class body, which the code under them can't see.
        around = [a for a in ancestors(scope) if a in found.bound and not isinstance(a, ast.For)]
        if not any(name in found.bound[above] for above in around):
            names.add(name)
    return names
