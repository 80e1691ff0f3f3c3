"""What is known of one name in one release."""

from __future__ import annotations

import ast
from typing import Literal, NamedTuple

from regraft.source.outline import dotted_text

Function = ast.FunctionDef | ast.AsyncFunctionDef
Kind = Literal["module", "class", "function", "property", "value", "unknown"]
COMPUTED = "..."  # In place of a default that is no literal.


class Parameter(NamedTuple):
    name: str
    passed: Literal["position", "either", "keyword", "*", "**"]
    default: str | None = None  # As a literal, or `COMPUTED`. None if it has none.

    @property
    def is_positional(self) -> bool:
        return self.passed in ("position", "either")

    @property
    def is_star(self) -> bool:
        return self.passed in ("*", "**")

    @property
    def is_required(self) -> bool:
        return self.default is None and not self.is_star


Signature = tuple[Parameter, ...]


class Entry(NamedTuple):
    """The kind `unknown` is for a name that may exist: compiled, computed or from elsewhere."""

    kind: Kind
    home: str  # The name under which it is defined.
    parameters: Signature | None = None  # Without `self`. None if they cannot be told.
    identity: str = ""  # Within one release, the same for two names of one object.
    value: str | None = None  # The literal, for a number or a text.
    warning: str = ""  # What looking the name up warns of.
    imported: bool = False  # It was seen by importing, and not only in the source.


def literal(node: ast.AST | None) -> str | None:
    try:
        return repr(ast.literal_eval(node)) if isinstance(node, ast.expr) else None
    except (ValueError, TypeError, RecursionError):
        return None


def signature(function: Function, *, bound: bool = False) -> Signature:
    def default(node: ast.expr | None) -> str | None:
        return None if node is None else literal(node) or COMPUTED

    given = function.args
    positional = [*given.posonlyargs, *given.args]
    defaults = [*[None] * (len(positional) - len(given.defaults)), *given.defaults]
    found = [
        Parameter(arg.arg, "position" if arg in given.posonlyargs else "either", default(node))
        for arg, node in zip(positional, defaults, strict=True)
    ][bound:]
    found += [Parameter(given.vararg.arg, "*")] if given.vararg else []
    found += [
        Parameter(arg.arg, "keyword", default(node))
        for arg, node in zip(given.kwonlyargs, given.kw_defaults, strict=True)
    ]
    return (*found, *([Parameter(given.kwarg.arg, "**")] if given.kwarg else []))


def called(node: ast.AST) -> str:
    """The name of a decorator or of what a call calls, or an empty text."""
    return dotted_text(node.func if isinstance(node, ast.Call) else node) or ""


def is_public(name: str) -> bool:
    return not any(part.startswith("_") for part in name.split("."))


def root_of(name: str) -> str:
    return name.partition(".")[0]


def last_of(name: str) -> str:
    return name.rpartition(".")[2]


def owner_of(name: str) -> str:
    return name.rpartition(".")[0]
