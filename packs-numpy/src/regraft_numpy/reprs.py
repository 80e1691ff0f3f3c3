"""A scalar's `repr` now names its type, which spoils text that the program keeps."""

from __future__ import annotations

import ast
import re
import string
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from regraft.api import (
    Project,
    Site,
    ancestors,
    call_taking,
    is_only_shown,
    last_name,
    load_helper,
    rule,
    text_of,
)
from regraft_numpy.dtypes import is_made_here, may_be_scalar, scalar_types

_PLACEHOLDER = re.compile(r"%(?:\([^)]*\))?[-#0 +]*\d*(?:\.\d+)?(.)")


def _shown(site: Site) -> tuple[ast.AST, list[ast.expr]]:
    """The expression that makes the text, and the values whose `repr` goes into it."""
    node, above = site.node, site.parent
    if isinstance(node, ast.Call) and last_name(node.func) in ("repr", "str"):
        return node, node.args[:1]
    if isinstance(node, ast.JoinedStr):
        parts = (part for part in node.values if isinstance(part, ast.FormattedValue))
        is_labelled = re.search(r"= *!r", site.project.text(node))  # It shows the expression too.
        return node, [p.value for p in parts if p.conversion == ord("r") and not is_labelled]
    text = text_of(node) or ""
    if isinstance(above, ast.BinOp) and above.left is node:
        letters = [letter for letter in _PLACEHOLDER.findall(text) if letter != "%"]
        given = getattr(above.right, "elts", [above.right])
        if len(given) != len(letters):
            return above, given if {*letters} == {"r"} and len(given) == 1 else []
        return above, [value for value, c in zip(given, letters, strict=True) if c == "r"]
    call = next(ancestors(above), None) if above and last_name(above) == "format" else None
    return (call, [*_formatted(text, call)]) if isinstance(call, ast.Call) else (node, [])


def _formatted(text: str, call: ast.Call) -> Iterator[ast.expr]:
    given = {str(n): value for n, value in enumerate(call.args)}
    given |= {keyword.arg or "**": keyword.value for keyword in call.keywords}
    with suppress(ValueError):
        fields = [field for field in string.Formatter().parse(text) if field[1] is not None]
        names = [(name or str(n), how) for n, (_, name, _, how) in enumerate(fields)]
        others = {name for name, how in names if how != "r"}
        yield from (given[name] for name in dict(names) if name in given.keys() - others)


def _is_a_message(project: Project, text: ast.AST) -> bool:
    calls = filter(None, map(call_taking, (text, *project.reaches(text))))
    words = {w for call in calls for w in (last_name(call.func), *(k.arg for k in call.keywords))}
    return is_only_shown(project, text) and words.isdisjoint(("write", "file"))


@rule("reprs", read="number.repr")
def kept_text(site: Site) -> None:
    project, (text, values) = site.project, _shown(site)
    if any(isinstance(above, (ast.Raise, ast.Assert)) for above in ancestors(text)):
        return
    for value in filter(partial(is_made_here, project), values):
        if not scalar_types(project, value) or _is_a_message(project, text):
            continue
        helper = load_helper("regraft_numpy.helpers.values", "as_python")
        if isinstance(value, ast.Call) and last_name(value.func) in ("list", "tuple"):
            site.wrap(value.args[0], "map($helper, $x)", helper=helper)
        elif may_be_scalar(project, value):
            site.wrap(value, "$helper($x)", helper=helper)
