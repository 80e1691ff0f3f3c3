"""Cut a place out of its file, as a small module that can be a pack's fixture."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from regraft.agents.windows import Page
from regraft.findings import Finding
from regraft.source.masking import mask_keys
from regraft.source.problem import SourceError
from regraft.source.python.parsing import compiled

_LONGEST = 4000  # Characters.


def example(page: Page, places: Iterable[Finding]) -> str | None:
    """The statements at these places after the imports that they use, if that makes a module."""
    if page.source is None:
        return None
    source = page.source
    nodes = list(dict.fromkeys(filter(None, (_smallest(page.enclosing(p)) for p in places))))
    used = {name.id for node in nodes for name in ast.walk(node) if isinstance(name, ast.Name)}
    imports = [
        ast.unparse(node)
        for node in page.imports()
        if any((a.asname or a.name).partition(".")[0] in {*used, "*"} for a in node.names)
    ]
    head = "".join(f"{line}\n" for line in dict.fromkeys(imports)) + "\n" * bool(imports)
    body = [_shifted(page.masked, *source.span(node)) for node in nodes]
    inside = "".join(f"    {line}\n" for code in body for line in code.split("\n"))
    for text in (
        head + "".join(f"{code}\n" for code in body),
        f"{head}\ndef example():\n{inside}",
        f"{head}\nasync def example():\n{inside}",
    ):
        try:
            compiled(text, top_level_await=False)
        except SourceError:
            continue
        return mask_keys(text) if body and len(text) <= _LONGEST else None
    return None


def _smallest(chain: list[ast.AST]) -> ast.AST | None:
    """The simple statement, or else the expression in a compound statement's header."""
    for node in chain:
        simple = isinstance(node, ast.stmt) and not {"body", "cases"} & set(node._fields)
        if simple or isinstance(node, ast.expr):
            return node
    return None


def _shifted(text: str, start: int, end: int) -> str:
    """A span whose later lines have lost the indentation of its first."""
    before = text[text.rfind("\n", 0, start) + 1 : start]
    indent = before[: len(before) - len(before.lstrip())]
    return "\n".join(line.removeprefix(indent) for line in text[start:end].splitlines())
