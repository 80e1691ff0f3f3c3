"""How `unittest.mock` and pytest are spelt."""

from __future__ import annotations

import ast
from typing import TypeAlias

from regraft.source.expressions import last_name
from regraft.source.outline import ancestors, module_of, parent
from regraft.toolkit.syntax import assigned_value

Spelling: TypeAlias = ast.Attribute | ast.keyword

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# The starts of the attributes that every mock has.
MOCK_MEMBERS = (
    *("return_value", "side_effect", "assert_", "call_", "called", "await_"),
    *("reset_mock", "method_calls", "mock_calls"),
)


def makes_a_mock(node: ast.AST | None) -> bool:
    """Whether it is a call such as `MagicMock()`, going by the name."""
    return isinstance(node, ast.Call) and last_name(node.func).endswith(("Mock", "create_autospec"))


def is_mock_member(name: str | None) -> bool:
    """Whether every mock has this attribute, as it has `return_value` and `assert_called`."""
    return (name or "").startswith(MOCK_MEMBERS)


def is_comparison(node: ast.AST | None) -> bool:
    is_assertion = isinstance(node, ast.Call) and last_name(node.func).startswith("assert")
    return is_assertion or isinstance(node, ast.Compare)


def name_of(spelling: Spelling) -> str:
    return spelling.attr if isinstance(spelling, ast.Attribute) else spelling.arg or ""


def value_set(node: ast.AST) -> ast.expr | None:
    """`value` in `node = value`, or in the keyword `node=value`."""
    if isinstance(node, ast.keyword):
        return node.value
    return assigned_value(node)


def is_blank(value: ast.expr) -> bool:
    """`Mock()`, `None` or a lambda that gives `None`."""
    if isinstance(value, ast.Call):
        return makes_a_mock(value) and not (value.args or value.keywords)
    return ast.unparse(value.body if isinstance(value, ast.Lambda) else value) == "None"


def is_idle(spelling: Spelling) -> bool:
    """`sdk.connect = Mock()` or `sdk.connect.return_value = None`, which say nothing."""
    above = parent(spelling)
    is_result = isinstance(above, ast.Attribute) and above.attr == "return_value"
    value = value_set(above if above and is_result else spelling)
    return value is not None and is_blank(value)


def test_around(node: ast.AST) -> ast.AST:
    """The function that holds a node, in its body or its decorators, or else the module."""
    functions = (found for found in (node, *ancestors(node)) if isinstance(found, FUNCTIONS))
    return next(functions, None) or module_of(node)


def is_test_function(node: ast.AST | None) -> bool:
    return isinstance(node, FUNCTIONS) and node.name.startswith("test")
