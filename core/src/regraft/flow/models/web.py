"""Streamlit, Flask and Chainlit keep a visitor's values in an object that every page can name."""

from __future__ import annotations

import ast

from regraft.flow.solver.graph import Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import Box, External

# Each gives back what was stored in it, by attribute or by key.
SESSIONS = frozenset(("streamlit.session_state", "flask.g", "chainlit.user_session"))


def as_container(flow: Flow, value: Value) -> Value:
    """The container behind a session object. Any other value is itself."""
    if type(value) is not External or value.name not in SESSIONS:
        return value
    cell = flow.place("namespace", value.name, "")
    if not cell.initial:
        flow.emit(cell, Box("namespace", ast.Constant(value.name), cell))
    return cell.initial[0]
