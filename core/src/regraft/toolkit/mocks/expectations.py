"""What a test expects of the arguments that a fake is given."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from regraft.edit import changes as edit
from regraft.source.expressions import last_name, literal
from regraft.source.outline import module_of, parent
from regraft.toolkit.mocks.syntax import is_test_function, test_around

if TYPE_CHECKING:
    from regraft.api import Edit, Project
    from regraft.toolkit.mocks.fakes import Fake

RECORDS = ("call_args", "await_args", "mock_calls", "assert_has_")


class _NeedsOldArguments(Exception):
    pass


class Expectations(NamedTuple):
    """How the arguments change. `Fake.expect_arguments` explains the fields."""

    project: Project
    keywords: Mapping[str, str | None]
    changing: set[str]  # Those of `keywords` that the program passes.
    by_position: bool
    signature: Sequence[str]
    by_keyword: Collection[str]
    accepted: Collection[str] | None

    def edits(self, fake: Fake) -> list[Edit] | None:
        try:
            return list(self._edits(fake))
        except _NeedsOldArguments:
            return None

    def _edits(self, fake: Fake) -> Iterator[Edit]:
        scopes = [scope for function in fake.replies.functions for scope in self._readers(function)]
        expected: list[ast.AST | None] = []
        for name, member in fake.members.items():
            if name.startswith(RECORDS):
                if self.by_position and self.signature and self.signature[0] in self.by_keyword:
                    raise _NeedsOldArguments
                tests = list(map(test_around, member.spellings))
                scopes += tests
                expected += [node for node in _nodes_in(tests) if self._is_compared(node)]
            elif name.startswith("assert_"):
                expected += map(parent, member.spellings)
        for call in dict.fromkeys(expected):
            if isinstance(call, ast.Call):
                yield from self._in_call(call)
        for node in _nodes_in(scopes):
            if (key := literal(node)) in self.changing and not self._is_input(node):
                if (new := self.keywords[str(key)]) is None:
                    raise _NeedsOldArguments
                yield edit.replace(node, f'"{new}"')

    def _readers(self, function: ast.AST) -> Iterator[ast.AST]:
        """The code that can look into the `**kwargs` of a function that stands in for the call."""
        arguments: ast.arguments = function.args  # type: ignore[attr-defined]
        names = {parameter.arg for parameter in (*arguments.args, *arguments.kwonlyargs)}
        is_renamed = self.by_position and self.by_keyword and not names.issubset(self.signature)
        if is_renamed or self.changing & names or (self.changing and arguments.kwarg is None):
            raise _NeedsOldArguments
        yield function
        if self.changing and arguments.kwarg and self._is_kept(arguments.kwarg):
            test = test_around(parent(function) or function)
            if is_test_function(test):
                yield test
            elif any(literal(node) in self.changing for node in ast.walk(module_of(function))):
                raise _NeedsOldArguments

    def _in_call(self, call: ast.Call) -> Iterator[Edit]:
        for keyword in call.keywords:
            if keyword.arg and keyword.arg in self.keywords:
                new = self.keywords[keyword.arg]
                value = keyword.value
                yield edit.set_keyword(value, new) if new else edit.remove_item(value)
            elif self.changing if keyword.arg is None else not self._stays(keyword.arg):
                raise _NeedsOldArguments
        for value, name in zip(call.args, self.signature, strict=False):
            if name in self.by_keyword:
                yield edit.set_keyword(value, self.keywords.get(name) or name)
            elif name in self.keywords and self.keywords[name] is None:
                raise _NeedsOldArguments

    def _stays(self, keyword: str) -> bool:
        return self.accepted is None or keyword in self.accepted

    def _is_compared(self, node: ast.AST) -> bool:
        """`call(...)` or `dict(...)` with a keyword that changes, beside a record of the calls."""
        if not isinstance(node, ast.Call) or last_name(node.func) not in ("call", "dict"):
            return False
        return any(k.arg in self.changing for k in node.keywords) and not self._leaves_file(node)

    def _is_kept(self, keywords: ast.arg) -> bool:
        """Whether a fake saves its `**kwargs` for the test to look at."""
        uses = map(parent, self.project.reads(keywords))
        return not all(isinstance(use, (ast.Subscript, ast.Attribute)) for use in uses)

    def _is_input(self, key: ast.AST) -> bool:
        """Whether a key belongs to a dict that the test gives to the program."""
        above = parent(key)
        if isinstance(above, ast.Subscript):
            origins = self.project.origins(above.value)
            return any(self._leaves_file(found.node) for found in origins if found.form == "dict")
        return isinstance(above, ast.Dict) and self._leaves_file(above)

    def _leaves_file(self, node: ast.AST) -> bool:
        path = self.project.path
        return any(path(later) != path(node) for later in self.project.reaches(node))


def _nodes_in(scopes: list[ast.AST]) -> list[ast.AST]:
    return list(dict.fromkeys(node for scope in scopes for node in ast.walk(scope)))
