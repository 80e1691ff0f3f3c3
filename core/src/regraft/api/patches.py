"""Patches whose target the analysis did not reach. They would miss once the code moves."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from regraft.api.project import Project
from regraft.source.expressions import last_name, literal
from regraft.source.files.paths import is_test
from regraft.source.outline import dotted_text, outline, parent, source_of, start_of

_PATCHERS = ("patch", "object", "multiple", "setattr")
_FOLLOWED = ("module", "name", "class", "instance")
_MAX_DEPTH = 4


def missed_patches(project: Project, *words: str) -> Iterator[tuple[ast.Call, str]]:
    """Each patch that is no site, in the tests that hold one of `words`, with its dotted target.

    The target is built, kept in a variable, or set on an unknown module. `_` stands for each part
    of it that is not known.
    """
    return missed_in(project, patching_tests(project, words), lambda target: True)


def patching_tests(project: Project, words: Iterable[str]) -> list[str]:
    patching = {*project.mentioning("patch"), *project.mentioning("setattr")}
    paths = {path for word in words for path in project.mentioning(word) if path in patching}
    return sorted(filter(is_test, paths))


def missed_in(
    project: Project, paths: Iterable[str], matters: Callable[[str], bool]
) -> Iterator[tuple[ast.Call, str]]:
    """As `missed_patches`, for the targets that matter. The others are not worth following."""
    for module in filter(None, map(project.module, paths)):
        found = outline(source_of(module))
        named = (
            index.get(name, ()) for index in (found.names, found.attributes) for name in _PATCHERS
        )
        for callee in sorted(chain.from_iterable(named), key=start_of):
            if isinstance(call := parent(callee), ast.Call) and call.func is callee and call.args:
                targets = filter(matters, _targets(project, call))
                yield from ((call, t) for t in targets if not _was_followed(project, call, t))


def _targets(project: Project, call: ast.Call) -> list[str]:
    how, first = last_name(call.func), call.args[0]
    if how == "multiple":
        owner = dotted_text(first) if isinstance(first, ast.Attribute) else None
        return [f"{owner or _spelling(project, first)}.{keyword.arg}" for keyword in call.keywords]
    if any(map(project.sites_at, (call, *call.args[:2]))):
        return []
    if _names_owner_apart(call):
        return [f"{ast.unparse(first)}.{_spelling(project, call.args[1])}"]
    return [_spelling(project, first)]


def _names_owner_apart(call: ast.Call) -> bool:
    """As `patch.object(owner, "name")` does."""
    return len(call.args) > {"object": 1, "setattr": 2}.get(last_name(call.func), len(call.args))


def _was_followed(project: Project, call: ast.Call, target: str) -> bool:
    first = call.args[0]
    if _names_owner_apart(call):
        is_plain = bool(literal(call.args[1]))
        return is_plain and all(origin.form in _FOLLOWED for origin in project.origins(first))
    is_plain = last_name(call.func) != "multiple" and bool(literal(first))
    return is_plain and _starts_in_project(project, target)


def _starts_in_project(project: Project, target: str) -> bool:
    """Such a plain string was followed, and led to nothing old."""
    steps = target.split(".")
    files = tuple(f"/{'/'.join(steps[:end])}.py" for end in range(1, len(steps) + 1))
    return any(f"/{path}".endswith(files) for path in project.paths)


def _spelling(project: Project, node: ast.AST, depth: int = 0) -> str:
    if isinstance(node, ast.JoinedStr):
        return "".join(_spelling(project, part, depth) for part in node.values)
    if isinstance(node, ast.FormattedValue):
        return _spelling(project, node.value, depth)
    if isinstance(node, ast.BinOp):
        left, right = (_spelling(project, side, depth) for side in (node.left, node.right))
        return left.replace("%s", "_") if isinstance(node.op, ast.Mod) else left + right
    if isinstance(node, ast.Call) and last_name(node.func) == "format":
        return _spelling(project, getattr(node.func, "value", node), depth).replace("{}", "_")
    if isinstance(text := literal(node), str):
        return text
    made = project.origins(node)[0].node
    return "_" if made is node or depth == _MAX_DEPTH else _spelling(project, made, depth + 1)
