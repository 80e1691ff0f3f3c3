"""Spells a builtin through the `builtins` module where the file has given its name another use."""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Iterator

from regraft.edit.changes import Edit
from regraft.edit.code import Code, Import, Part, flatten
from regraft.edit.layout import strings_and_comments
from regraft.source.outline import COMPREHENSIONS, FUNCTIONS, ancestors, outline, source_of

_BUILTINS = frozenset(name for name in vars(builtins) if not name.startswith("_"))
_NAME = r"(?<![\w.])(?<!def )(?<!class )[A-Za-z]\w*"
_IN_ISINSTANCE = r"\b(?:isinstance|issubclass)\(.*,[\w\s,|.(]*\Z"
_TAKES_A_FUNCTION = r"\b(?:(?:map|filter|defaultdict)\(|(?:key|default_factory)=)\Z"


def safe_edit(edit: Edit) -> Edit:
    """A pack may write a variable of the file as text, so only what reads as a builtin is one."""
    if edit.action in ("text", "member") or not edit.parts:
        return edit
    at = source_of(edit.node).tree if edit.action == "top" else edit.node
    if not (rebound := _rebound(at)):
        return edit
    text = _text(edit.parts)
    calls = (node.func for node in ast.walk(edit.node) if isinstance(node, ast.Call))
    rebound -= {getattr(callee, "id", "") for callee in calls}
    starts = [
        name.start()
        for name in _names(text, rebound)
        if text.startswith("(", name.end())
        or name[0][0].isupper()
        or re.search(_TAKES_A_FUNCTION, text[: name.start()])
        or (text[name.end() : name.end() + 1] in ",) " and _is_class_test(text[: name.start()]))
    ]
    return edit._replace(parts=_qualified(edit.parts, starts)) if starts else edit


def safe_helper(parts: tuple[Part, ...], module: ast.Module) -> tuple[Part, ...]:
    if not (rebound := _rebound(module)):
        return parts
    text = _text(parts)
    nodes = list(ast.walk(ast.parse(text)))
    rebound -= {node.arg for node in nodes if isinstance(node, ast.arg)}
    rebound -= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    starts = [
        name.start()
        for name in _names(text, rebound)
        if not (name[0] in keywords and text.startswith("=", name.end()))
    ]
    return _qualified(parts, starts)


def _rebound(at: ast.AST) -> set[str]:
    found = outline(source_of(at))
    candidates = _BUILTINS & found.identifiers
    names: set[str] = set()
    in_function = False
    for scope in (at, *ancestors(at)) if candidates else ():
        seen = isinstance(scope, ast.ClassDef) and not in_function
        function = isinstance(scope, (*FUNCTIONS, *COMPREHENSIONS))
        if isinstance(scope, ast.Module) or (scope is not at and (seen or function)):
            names |= candidates & found.bound.get(scope, set())
            in_function = in_function or function
    return names


def _text(parts: tuple[Part, ...]) -> str:
    """With one character for each part that is not text."""
    return "".join(part if isinstance(part, str) else "_" for part in parts)


def _names(text: str, wanted: set[str]) -> Iterator[re.Match[str]]:
    quoted = [token.span() for token in strings_and_comments(text)]
    for name in (name for name in re.finditer(_NAME, text) if name[0] in wanted):
        start = next((start for start, end in quoted if start < name.start() < end), None)
        before = "" if start is None else text[max(start - 1, 0) : name.start()]
        in_field = before.startswith("f") and before.count("{") > before.count("}")
        if start is None or in_field:
            yield name


def _is_class_test(before: str) -> bool:
    found = re.search(_IN_ISINSTANCE, before)
    return found is not None and found[0].count("(") > found[0].count(")")


def _qualified(parts: tuple[Part, ...], starts: list[int]) -> tuple[Part, ...]:
    pieces: list[Code] = []
    offset = 0
    for part in parts:
        size = len(part) if isinstance(part, str) else 1
        cuts = [start - offset for start in starts if offset <= start < offset + size]
        offset += size
        if not isinstance(part, str):
            pieces.append(part)
            continue
        for begin, end in zip([0, *cuts], cuts, strict=False):
            pieces += [part[begin:end], Import("builtins"), "."]
        pieces.append(part[max(cuts, default=0) :])
    return flatten(*pieces)
