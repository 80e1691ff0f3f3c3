"""`error.code` was None but for an invalid request, and is now filled in on every status."""

from __future__ import annotations

import ast
from collections.abc import Set

from regraft.api import Code, Edit, Project, call_taking, code, edit, is_shown, last_name, parent

Failures = Set[int | str]
HAD_CODE = frozenset((400, 404))


def have_status(failures: Failures, below: int = 600) -> bool:
    return all(isinstance(failure, int) and failure < below for failure in failures)


def is_acted_on(project: Project, read: ast.AST) -> bool:
    """Whether the code that is read here is more than printed, logged or put in a message."""
    if last_name(getattr(read, "func", None)) == "hasattr" or not project.options["exact_errors"]:
        return False
    uses = (node for node in (read, *project.reaches(read)) if not _is_passed_on(project, node))
    return not all(map(is_shown, uses))


def _is_passed_on(project: Project, node: ast.AST) -> bool:
    if isinstance(node, ast.arg) or isinstance(getattr(node, "ctx", None), ast.Store):
        return True
    above, call = parent(node), call_taking(node)
    if isinstance(above, ast.Assign):
        return all(isinstance(target, ast.Name) for target in above.targets)
    return call is not None and bool(project.callees(call))


def as_before(read: ast.AST, error: str, failures: Failures) -> Edit:
    """`read` is `error.code` or `getattr(error, "code", ...)`."""
    status = "$e.status_code" if have_status(failures) else 'getattr($e, "status_code", None)'
    if "other" not in failures:
        return edit.replace(read, code(f"$e.code if {status} in (400, 404) else None", e=error))
    anyones: Code = read if isinstance(read, ast.Call) else f'getattr({error}, "code", None)'
    ours = f"isinstance($e, ${{openai}}.APIError) and {status} not in (400, 404)"
    return edit.replace(read, code(f"None if {ours} else $read", e=error, read=anyones))
