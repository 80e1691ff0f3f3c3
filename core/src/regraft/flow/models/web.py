"""Where web frameworks keep a visitor's values, and how many event loops they run."""

from __future__ import annotations

import ast
from collections.abc import Callable

from regraft.flow.solver.graph import Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import Box, External
from regraft.source.expressions import call_taking, last_name
from regraft.source.outline import parent

# Each gives back what was stored in it, by attribute or by key.
SESSIONS = frozenset(("streamlit.session_state", "flask.g", "chainlit.user_session"))
# These run a script afresh, or give each async view a loop of its own.
WITH_MANY_LOOPS = ("streamlit", "flask", "django")
WITH_ONE_LOOP = r"(?m)^\s*(from|import) (fastapi|starlette|quart|sanic|telegram|aiogram|discord)\b"
# How a project gives a framework a handler for the errors of the functions that it calls.
ERROR_HOOKS = (
    *(f"handler({caught}" for caught in ("Exception", "ValueError", "500")),
    *(".add_error_handler(", "def on_command_error(", "autoretry_for", "@logger.catch"),
)
# Each takes one class, and gives an error to the handler of the nearest one.
ADDS_HANDLER = ("add_exception_handler", "register_error_handler")
REGISTERS_HANDLER = ("exception_handler", "errorhandler", "app_errorhandler", *ADDS_HANDLER)
# Decorators of what runs once, before the first request.
AT_START = ("before_serving", "before_app_serving")


def registering(node: ast.AST) -> ast.Call | None:
    """The call that is given this class or function, and registers a handler for errors."""
    call = call_taking(node)
    return call if call and last_name(call.func) in REGISTERS_HANDLER else None


def errors_given_to(parameter: ast.arg, uses: Callable[[ast.AST], list[ast.AST]]) -> list[ast.expr]:
    """The classes for which the function whose last parameter this is has been registered.

    `uses` gives the expressions that hold a function.
    """
    function = parent(parent(parameter) or parameter)
    if not isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
        return []
    if function.args.args[-1:] != [parameter]:
        return []
    hooks = (*function.decorator_list, *map(registering, uses(function)))
    calls = (hook for hook in hooks if isinstance(hook, ast.Call))
    return [c.args[0] for c in calls if c.args and last_name(c.func) in REGISTERS_HANDLER]


def as_container(flow: Flow, value: Value) -> Value:
    """The container behind a session object. Any other value is itself."""
    if type(value) is not External or value.name not in SESSIONS:
        return value
    cell = flow.place("namespace", value.name, "")
    if not cell.initial:
        flow.emit(cell, Box("namespace", ast.Constant(value.name), cell))
    return cell.initial[0]
