"""How tenacity, backoff and their like are told which errors to retry, and show them."""

from __future__ import annotations

import ast

from regraft.source.expressions import imported_name, last_name

ONLY_THESE, ALL_BUT_THESE = "retry_if_exception_type", "retry_if_not_exception_type"
BY_PREDICATE = "retry_if_exception"
PREDICATE_OF_CLASSES = "if_exception_type"
BACKOFF, GIVE_UP = "backoff.on_exception", "giveup"
_CLASS_KEYWORDS = ("exception", "exceptions", "exception_types", "on")
_PREDICATE_KEYWORDS = (GIVE_UP, "retry_on_exception", "predicate")


def sounds_like_one(name: str) -> bool:
    return "retry" in name.lower() or name.endswith("on_exception")


def retries_all_by_default(policy: ast.AST) -> bool:
    """Functions such as `tenacity.retry` do. A library's own `Retry` class knows its errors."""
    return imported_name(getattr(policy, "func", policy)).islower()


def attempts_of(loop: ast.AST) -> ast.Call | None:
    """The policy in `for attempt in Retrying(...)`, whose `with attempt:` catches errors."""
    policy = loop.iter if isinstance(loop, (ast.For, ast.AsyncFor)) else None
    if isinstance(policy, ast.Call) and sounds_like_one(imported_name(policy.func)):
        return policy
    return None


def classes_given(call: ast.AST) -> list[ast.expr]:
    """The arguments that list what is retried."""
    if not isinstance(call, ast.Call):
        return []
    name = imported_name(call.func)
    by_position = call.args[1:2] if name == "on_exception" else []
    if name.endswith("if_exception_type"):
        by_position = call.args
    return [*by_position, *(k.value for k in call.keywords if k.arg in _CLASS_KEYWORDS)]


def predicates_given(call: ast.Call) -> list[ast.expr]:
    """The arguments that are called with the error."""
    by_position = call.args if imported_name(call.func) == BY_PREDICATE else []
    return [*by_position, *(k.value for k in call.keywords if k.arg in _PREDICATE_KEYWORDS)]


def is_last_error(node: ast.AST) -> bool:
    """tenacity's `state.outcome.exception()`, or backoff's `details["exception"]`."""
    if isinstance(node, ast.Call) and isinstance(method := node.func, ast.Attribute):
        return method.attr == "exception" and last_name(method.value) == "outcome"
    return isinstance(node, ast.Subscript) and getattr(node.slice, "value", None) == "exception"
