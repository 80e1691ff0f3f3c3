"""What a fake answers when it is called."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from regraft.source.expressions import last_name
from regraft.source.outline import function_of
from regraft.toolkit.mocks.syntax import makes_a_mock, value_set

if TYPE_CHECKING:
    from regraft.toolkit.mocks.fakes import Fake

_ERROR_MODULES = {"error", "errors", "exceptions"}


class Replies:
    """Read from `return_value`, from `side_effect`, and from functions that stand in for a call."""

    def __init__(self, fake: Fake) -> None:
        self._project = project = fake.project
        self.values: list[ast.expr] = []  # Each is the whole result of a call.
        self.chunks: list[ast.expr] = []  # Each is one item of a result that is iterated.
        self.functions: list[ast.AST] = []  # The test's own, which are given the call's arguments.
        # False if the test also builds a reply in another way, as in `m.return_value.text = ""`.
        self.is_complete = "" not in fake.members and all(
            any(site.symbol for site in project.sites_at(call)) for call in fake.calls
        )
        for value in fake.values:
            if not any(makes_a_mock(origin.node) for origin in project.origins(value)):
                self._read_effect(value)
        for name in ("return_value", "side_effect", "wraps"):
            member = fake.member(name)
            self.is_complete &= all(map(value_set, member.spellings))
            for value in member.values:
                (self._read_value if name == "return_value" else self._read_effect)(value)

    def _read_effect(self, node: ast.expr) -> None:
        """A function, an exception, or a list of results and exceptions."""
        if isinstance(node, (ast.List, ast.Tuple)):
            for item in node.elts:
                if not self._is_error(item):
                    self._read_value(item)
        elif not self._is_error(node):
            for origin in self._project.origins(node):
                if origin.form == "function":
                    self._read_function(origin.node)
                elif not origin.is_none:
                    # The real function, which a test puts back, gives real results.
                    is_real = any(site.symbol for site in self._project.sites_at(origin.node))
                    self.is_complete &= origin.form == "name" and is_real

    def _read_function(self, function: ast.AST) -> None:
        self.functions.append(function)
        if isinstance(function, ast.Lambda):
            self._read_value(function.body)
            return
        own = [node for node in ast.walk(function) if function_of(node) is function]
        if yields := [node for node in own if isinstance(node, (ast.Yield, ast.YieldFrom))]:
            self._read_chunks([node.value for node in yields])
            return
        for node in own:
            if isinstance(node, ast.Return) and node.value:
                self._read_value(node.value)

    def _read_value(self, node: ast.expr) -> None:
        origins = [origin for origin in self._project.origins(node) if not origin.is_none]
        members = (member for origin in origins for member in _class_body(origin.node))
        steps = [m for m in members if getattr(m, "name", "") in ("__next__", "__anext__")]
        if steps and all(origin.form == "instance" for origin in origins):
            inner = (part for step in steps for part in ast.walk(step))
            self._read_chunks([part.value for part in inner if isinstance(part, ast.Return)])
        else:
            self.values.append(node)

    def _read_chunks(self, nodes: list[ast.expr | None]) -> None:
        self.chunks += filter(None, nodes)
        self.is_complete &= bool(nodes) and None not in nodes

    def _is_error(self, node: ast.AST) -> bool:
        if self._is_named_as_error(node):
            return True
        origins = self._project.origins(node) if isinstance(node, ast.Name) else ()
        made = [origin.node for origin in origins if origin.node is not node]
        return bool(made) and all(map(self._is_named_as_error, made))

    def _is_named_as_error(self, node: ast.AST) -> bool:
        name = self._project.name(node.func if isinstance(node, ast.Call) else node) or ""
        return (
            name.endswith(("Error", "Exception", "Interrupt"))
            or not _ERROR_MODULES.isdisjoint(name.split(".")[:-1])
            or last_name(getattr(node, "func", None)).endswith("Error")
        )


def _class_body(node: ast.AST) -> list[ast.stmt]:
    return node.body if isinstance(node, ast.ClassDef) else []
