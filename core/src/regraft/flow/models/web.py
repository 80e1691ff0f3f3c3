"""Where web frameworks keep a visitor's values, and how many event loops they run."""

from __future__ import annotations

import ast

from regraft.flow.solver.graph import Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import Box, External
from regraft.source.expressions import last_name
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
_REGISTERS = ("exception_handler", "errorhandler", "app_errorhandler")
# Each takes one class, and gives an error to the handler of the nearest one.
REGISTERS_HANDLER = (*_REGISTERS, "add_exception_handler", "register_error_handler")
# Decorators of what runs once, before the first request.
AT_START = ("before_serving", "before_app_serving")


def errors_given_to(parameter: ast.arg) -> list[ast.expr]:
    """The classes for which decorators register the function whose last parameter this is."""
    function = parent(parent(parameter) or parameter)
    if not isinstance(function, (ast.FunctionDef, ast.AsyncFunctionDef)):
        return []
    hooks = function.decorator_list if function.args.args[-1:] == [parameter] else ()
    calls = (hook for hook in hooks if isinstance(hook, ast.Call))
    return [cls for call in calls if last_name(call.func) in _REGISTERS for cls in call.args[:1]]


def as_container(flow: Flow, value: Value) -> Value:
    """The container behind a session object. Any other value is itself."""
    if type(value) is not External or value.name not in SESSIONS:
        return value
    cell = flow.place("namespace", value.name, "")
    if not cell.initial:
        flow.emit(cell, Box("namespace", ast.Constant(value.name), cell))
    return cell.initial[0]
