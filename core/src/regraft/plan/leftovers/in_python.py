"""Old names in Python files where the analysis could not see what they stand for."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator

from regraft.findings import Finding
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.plan.leftovers.finding import leftover
from regraft.plan.leftovers.spelling import (
    old_dotted_names,
    old_imports,
    old_member,
    spells_old_api,
)
from regraft.source.decoding import rough_text
from regraft.source.document import Source
from regraft.source.expressions import call_taking, last_name, literal
from regraft.source.outline import function_of, outline, parent
from regraft.source.sources import Sources
from regraft.toolkit.syntax import assigned_to


def unbound_uses(
    sources: Sources, paths: Iterable[str], name: str, module: str, pack: Pack
) -> Iterator[Finding]:
    """Old members of `name`, which is the old `module` elsewhere in the project."""
    clue = f"{name}(?:{old_member(Rules(pack.spec), module)})"
    for path in paths:
        if re.search(clue.encode(), sources.tree.python()[path]) and (source := sources.get(path)):
            yield from _unbound(source, name, clue, pack)


def handed_on(sources: Sources, paths: Iterable[str], pack: Pack) -> Iterator[Finding]:
    """Code for `python -c` or a magic."""
    rules = Rules(pack.spec)
    for path in paths:
        text = rough_text(sources.tree.python()[path])
        if spells_old_api(rules, text) and (source := sources.get(path)):
            yield from _handed_on(source, rules, pack)


def _unbound(source: Source, name: str, clue: str, pack: Pack) -> Iterator[Finding]:
    """Uses of a name that the file has only from outside: as a parameter, or from its host."""
    nodes = outline(source).names.get(name, ())
    if any(isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) for node in nodes):
        return
    for node in nodes:
        start = source.span(node)[0]
        found = re.compile(clue).match(source.code, start)
        if found and isinstance(parent(node), ast.Attribute):
            message = f"regraft cannot see where {name} comes from here, and {found[0]} is old."
            place, line = source.place(start), source.line_text(start)
            yield leftover(pack, place, found[0], line, "old_name_left", message)


def _handed_on(source: Source, rules: Rules, pack: Pack) -> Iterator[Finding]:
    for node in ast.walk(outline(source).source.tree):
        if not isinstance(literal(node), str) or isinstance(
            parent(node), (ast.Expr, ast.JoinedStr)
        ):
            continue
        start, end = source.span(node)
        text = source.code[start:end]
        spans = [*old_imports(rules, text), *old_dotted_names(rules, text)]
        if spans and _is_run(source, node, text):
            first, last = min(spans)
            place, line = source.place(start + first), source.line_text(start + first)
            yield leftover(pack, place, text[first:last], line, "old_name_left")


def _is_run(source: Source, node: ast.AST, text: str) -> bool:
    above, call = parent(node), call_taking(node)
    if call and last_name(call.func) == "dedent":
        return _is_run(source, call, text)
    holder = function_of(node) if isinstance(above, ast.Return) else assigned_to(node)
    if name := getattr(holder, "name", None) or getattr(holder, "id", None):
        return bool(re.search(rf"""["']-c["'],\s*(?:[\w.]+\()?{name}\b""", source.code))
    words = getattr(above, "elts", None) or getattr(above, "args", None)
    if (
        isinstance(words, list)
        and node in words[1:]
        and literal(words[words.index(node) - 1]) == "-c"
    ):
        return True
    name = last_name(call.func) if call else ""
    runs_command = name in ("system", "run", "call", "check_call", "check_output", "Popen", "popen")
    return name.endswith("_magic") or (
        runs_command and re.search(r"python[\d.]* -c", text) is not None
    )
