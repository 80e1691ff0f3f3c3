"""Which of the files that share a key can define it for the others."""

from __future__ import annotations

import ast
from collections.abc import Collection

from regraft.api import Project
from regraft_gemini.importers import Importers, folders_of
from regraft_gemini.index import import_styles


def choose_home(project: Project, paths: Collection[str]) -> str | None:
    """The one of these files that the others can import, with no cycle and no script run twice."""
    if len(paths) == 1:
        return next(iter(paths))
    importers = project.decide(Importers)
    # A file that loads without the SDK must not be made to import one that needs it.
    styles = project.decide(import_styles)
    is_optional = any(styles.get(path) in ("guarded", "local") for path in paths)
    homes = [path for path in sorted(paths) if not (is_optional and styles.get(path) == "plain")]
    running: dict[str, list[str]] = {}
    for path in paths:
        for importer in importers.of(path):
            running.setdefault(importer, []).append(path)
    # A package's `__init__` has run before any module in it.
    for path in homes:
        folder = path.removesuffix("__init__.py")
        is_above = folder != path and folder and all(other.startswith(folder) for other in paths)
        if is_above and not _imports_another(path, running):
            return path
    candidates = [
        path for path in homes if importers.direct(path) and not _imports_another(path, running)
    ]
    for path in candidates:
        if importers.of(path).issuperset(paths):
            return path
    # An import that is new to some file is harmless if every program already runs the module.
    roots = {importer for importer in running if not importers.direct(importer)}
    for path in candidates:
        if roots <= importers.of(path) or _only_defines(project.module(path)):
            return path
    return None


def _imports_another(home: str, running: dict[str, list[str]]) -> bool:
    """Whether importing `home` runs another file, be it through a package that it lies outside."""
    return any(other != home for other in running.get(home, ())) or any(
        not other.startswith(folder)
        for folder in folders_of(home)
        for other in running.get(f"{folder}__init__.py", ())
    )


def _only_defines(module: ast.Module | None) -> bool:
    quiet = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
    return module is not None and all(
        isinstance(statement, quiet) or isinstance(getattr(statement, "value", None), ast.Constant)
        for statement in module.body
    )


def is_script(module: ast.Module | None) -> bool:
    """Whether a module does work at its top level, beyond setting itself up."""
    for statement in module.body if module else ():
        if isinstance(statement, (ast.For, ast.While, ast.With)):
            return True
        if isinstance(statement, ast.If) and "TYPE_CHECKING" not in ast.dump(statement.test):
            return True
        call = statement.value if isinstance(statement, ast.Expr) else None
        if isinstance(call, ast.Call) and ast.unparse(call.func).startswith(
            ("print", "main", "st.")
        ):
            return True
    return False
