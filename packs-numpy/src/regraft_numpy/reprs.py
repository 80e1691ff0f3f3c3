"""A scalar's `repr` now names its type, which spoils text that the program keeps."""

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
    assigned_to,
    call_taking,
    function_of,
    is_only_shown,
    keywords_of,
    last_name,
    module_of,
    parent,
    rule,
    text_of,
)
from regraft_numpy.dtypes import is_made_here, may_be_scalar, scalar_types

_AS_PYTHON = "${regraft_numpy.helpers.values:as_python}"
_PLACEHOLDER = re.compile(r"%(?:\([^)]*\))?[-#0 +]*\d*(?:\.\d+)?(.)")


def _shown(site: Site) -> tuple[ast.AST, list[ast.expr]]:
    """The expression that makes the text, and the values whose `repr` goes into it."""
    node, above = site.node, site.parent
    if isinstance(node, ast.Call) and last_name(node.func) == "repr":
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
    words = {w for call in calls for w in (last_name(call.func), *keywords_of(call))}
    return is_only_shown(project, text) and words.isdisjoint(("write", "file"))


@rule("reprs", read="number.repr")
def kept_text(site: Site) -> None:
    project, (text, values) = site.project, _shown(site)
    for value in filter(partial(is_made_here, project), () if _is_raised(text) else values):
        is_scalar = scalar_types(project, value) and may_be_scalar(project, value)
        if is_scalar and not _is_a_message(project, text):
            site.wrap(value, f"{_AS_PYTHON}($x)")


@rule("reprs", read="number.sequence")
def text_of_a_sequence(site: Site) -> None:
    """Any text that is made of a list or a tuple has the `repr` of its items."""
    project, call = site.project, site.node
    if not isinstance(call, ast.Call) or len(call.args) != 1:
        return
    places: list[ast.AST] = [call]
    if isinstance(name := assigned_to(call), ast.Name):
        code = project.text(function_of(call) or module_of(call))
        if re.search(rf"(\{{|str\(|repr\(|format\(.*){name.id}\b", code):
            places += project.reads(name) if len(project.definitions(name)) == 1 else ()
    for place in places:
        text = _text_made_of(place)
        is_kept = text and not _is_raised(text) and scalar_types(project, call)
        if text and is_kept and not _is_a_message(project, text):
            inner = call.args[0] if place is call else place
            whole = "$x" if place is call else f"{last_name(call.func)}($x)"
            site.wrap(inner, whole.replace("$x", f"map({_AS_PYTHON}, $x)"))


def _text_made_of(value: ast.AST) -> ast.AST | None:
    above, taker = parent(value), call_taking(value)
    if isinstance(above, ast.FormattedValue):
        return parent(above)
    if isinstance(above, ast.BinOp) and (template := text_of(above.left)):
        is_whole = last_name(getattr(value, "func", None)) == "list"  # A tuple is spread.
        return above if is_whole or {*_PLACEHOLDER.findall(template)} == {"r"} else None
    return taker if taker and last_name(taker.func) in ("str", "repr", "format") else None


def _is_raised(text: ast.AST) -> bool:
    return any(isinstance(above, (ast.Raise, ast.Assert)) for above in ancestors(text))
