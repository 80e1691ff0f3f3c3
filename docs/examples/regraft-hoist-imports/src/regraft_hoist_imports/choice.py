"""Which imports can move without changing what the program does."""

from __future__ import annotations

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from regraft.api import Project

Import = ast.Import | ast.ImportFrom
Function = ast.FunctionDef | ast.AsyncFunctionDef

# Absent on some platforms or builds, so the function around them is their condition.
_OPTIONAL = {
    *("curses", "fcntl", "grp", "msvcrt", "posix", "pty", "pwd", "readline", "resource"),
    *("syslog", "termios", "tkinter", "tty", "winreg", "winsound"),
}
_IMPORT_ERRORS = ("ImportError", "ModuleNotFoundError", "Exception", "BaseException")
# Code that prepares for an import has to run before it.
_PREPARATIONS = ("sys.path", "sys.modules", "addsitedir")


def hoistable(tree: ast.Module, project: Project) -> list[Import]:
    text = project.text(tree)
    if any(word in text for word in _PREPARATIONS):
        return []
    lines = re.split(r"\r\n?|\n", text)
    meanings = _meanings(tree)
    chosen = []
    for function in _unconditional_functions(tree.body):
        for statement in _opening_imports(function):
            stays = (
                _is_explained(statement, lines)
                or _shadows(statement, meanings)
                or any(name.partition(".")[0] in _OPTIONAL for name in _modules(statement))
                or _is_guarded(statement, project)
                # The project's own modules are no sites. Only they can import this one back.
                or not all(project.sites_at(alias) for alias in statement.names)
            )
            if stays:
                break  # The imports below it may rely on its having run.
            chosen.append(statement)
    return chosen


def _unconditional_functions(body: list[ast.stmt]) -> Iterator[Function]:
    for statement in body:
        if isinstance(statement, Function):
            yield statement
        elif isinstance(statement, ast.ClassDef):
            yield from _unconditional_functions(statement.body)


def _opening_imports(function: Function) -> Iterator[Import]:
    """Those that run before anything can guard them, skip them or prepare for them."""
    body = function.body[ast.get_docstring(function) is not None :]
    for statement, following in pairwise(body):
        alone = function.lineno < statement.lineno and statement.end_lineno != following.lineno
        # A function of nothing but imports is called for their effect, or to see if they work.
        if not (isinstance(statement, Import) and alone) or all(
            isinstance(s, Import) for s in body
        ):
            return
        yield statement


def _is_guarded(statement: Import, project: Project) -> bool:
    """Whether a caller, in any file, would catch its failure."""
    caught = {name for handler in project.handlers(statement) for name in handler.names}
    return any(f"builtins.{name}" in caught for name in _IMPORT_ERRORS)


def _is_explained(statement: Import, lines: list[str]) -> bool:
    """A comment on a late import usually says why it is late."""
    own = lines[statement.lineno - 1 : statement.end_lineno]
    above = next(line for line in reversed(lines[: statement.lineno - 1]) if line.strip())
    return any("#" in line for line in own) or above.lstrip().startswith("#")


def _shadows(statement: Import, meanings: dict[str, set[str]]) -> bool:
    return "*" in meanings or any(
        meanings[name] != {target} or hasattr(builtins, name) for name, target in _bound(statement)
    )


def _meanings(tree: ast.Module) -> dict[str, set[str]]:
    """All that each name is bound to, in any scope. The empty string is anything but an import."""
    meanings: dict[str, set[str]] = defaultdict(set)
    for node in ast.walk(tree):
        if isinstance(node, Import):
            for name, target in _bound(node):
                meanings[name].add(target)
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            meanings[node.id].add("")
        elif isinstance(node, ast.arg):
            meanings[node.arg].add("")
        elif isinstance(node, ast.Global | ast.Nonlocal):
            for name in node.names:
                meanings[name].add("")
        elif not isinstance(node, ast.alias) and isinstance(getattr(node, "name", None), str):
            meanings[vars(node)["name"]].add("")  # def, class, except ... as, case ... as
    return meanings


def _bound(statement: Import) -> Iterator[tuple[str, str]]:
    for alias in statement.names:
        if isinstance(statement, ast.ImportFrom):
            origin = "." * statement.level + (statement.module or "")
            yield alias.asname or alias.name, f"{origin}.{alias.name}"
        else:
            top = alias.name.partition(".")[0]
            yield (alias.asname, alias.name) if alias.asname else (top, top)


def _modules(statement: Import) -> list[str]:
    if isinstance(statement, ast.ImportFrom):
        return [statement.module or ""]
    return [alias.name for alias in statement.names]
