"""Small questions about expressions that several rules ask."""

from __future__ import annotations

import ast

from regraft.api import (
    Import,
    Origin,
    Project,
    ancestors,
    call_taking,
    function_of,
    last_name,
    literal,
    parent,
    statement_of,
)

OPENAI = Import("openai")
ANY = Import("typing", "Any")

_SHOWS = ("print", "format", "debug", "info", "warning", "error", "exception", "critical")
ENVIRONMENT_READS = ("os.getenv", "os.environ.get")


def text_of(node: ast.AST | None) -> str | None:
    return value if isinstance(value := literal(node), str) else None


def test_around(node: ast.AST) -> ast.AST:
    """The function that holds a node, in its body or its decorators, or else the module."""
    above = parent(node)
    if above is None or isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        return node
    return test_around(above)


def is_none(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def may_be_none(project: Project, node: ast.AST) -> bool:
    """Whether the project shows a way for the value to be None."""
    return any(
        origin.is_none or (origin.name in ENVIRONMENT_READS and not _default(origin.node))
        for origin in project.origins(node)
    )


def is_text(project: Project, node: ast.AST) -> bool:
    """Whether the value is surely a string."""
    origins = project.origins(node)
    return bool(origins) and all(
        origin.form == "text"
        or text_of(origin.node) is not None
        or (origin.name in ENVIRONMENT_READS and text_of(_default(origin.node)) is not None)
        or is_environment_item(project, origin.node)
        for origin in origins
    )


def is_environment_item(project: Project, node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) and project.name(node.value) == "os.environ"


def _default(call: ast.AST) -> ast.expr | None:
    if not isinstance(call, ast.Call):
        return None
    given = [*call.args[1:], *(keyword.value for keyword in call.keywords)]
    return given[0] if given and not is_none(given[0]) else None


def assigned_value(target: ast.AST) -> ast.expr | None:
    """The right side of the assignment whose only target is `target`."""
    statement = parent(target)
    if isinstance(statement, ast.Assign) and statement.targets == [target]:
        return statement.value
    return statement.value if isinstance(statement, ast.AnnAssign) else None


def is_packaged(project: Project, path: str) -> bool:
    """Whether a file is part of something that other people can install and import."""
    packages, roots = project.decide(_packages)
    return path.rpartition("/")[0] in packages or path.startswith(roots)


def _packages(project: Project) -> tuple[set[str], tuple[str, ...]]:
    packages = {path.rpartition("/")[0] for path in project.paths if path.endswith("/__init__.py")}
    manifests = project.other_files("setup.py", "pyproject.toml")
    return packages, tuple(path.rpartition("/")[0] for path in manifests)


def is_conditional(node: ast.AST) -> bool:
    return any(
        isinstance(above, (ast.For, ast.While, ast.Match, ast.ExceptHandler))
        or (isinstance(above, ast.If) and not is_main_guard(above))
        for above in ancestors(node)
    )


def is_retried(node: ast.AST) -> bool:
    """Whether the function around a node has a decorator that repeats it when it fails."""
    decorators = getattr(function_of(node), "decorator_list", ())
    spelt = (last_name(getattr(found, "func", found)).lower() for found in decorators)
    return any("retry" in name or name == "on_exception" for name in spelt)


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and "__name__" in ast.dump(node.test)


def is_guarded(value: ast.AST) -> bool:
    """Whether it stands under `if value:` or `if value is not None:`."""
    spelt = ast.unparse(value)
    tests = (a.test for a in ancestors(value) if isinstance(a, ast.If) and _in_body(a, value))
    return any(ast.unparse(test) in (spelt, f"{spelt} is not None") for test in tests)


def is_filled(value: ast.AST) -> bool:
    """Whether its statement stands right under `if value:` or `if value != "":`."""
    statement, spelt = statement_of(value), ast.unparse(value)
    fork = parent(statement)
    if not isinstance(fork, ast.If) or statement not in fork.body:
        return False
    return ast.unparse(fork.test) in (spelt, f"{spelt} != ''")


def _in_body(statement: ast.If, node: ast.AST) -> bool:
    return not {node, *ancestors(node)}.isdisjoint(statement.body)


def variable_read(project: Project, origin: Origin) -> str | None:
    """The environment variable that a value is read from, if there is no default for it."""
    node = origin.node
    if isinstance(node, ast.Subscript) and is_environment_item(project, node):
        return text_of(node.slice) or ""
    if origin.name in ENVIRONMENT_READS and isinstance(node, ast.Call) and not _default(node):
        return text_of(next(iter(node.args), None)) or ""
    return None


def is_shown(node: ast.AST) -> bool:
    """Whether a value is only printed, logged or put into a message here."""
    call = call_taking(node)
    shown = call is not None and last_name(call.func) in _SHOWS
    return shown or isinstance(parent(node), ast.FormattedValue)
