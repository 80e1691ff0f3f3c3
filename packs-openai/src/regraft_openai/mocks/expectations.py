"""What a test expects of the arguments that a faked method is given."""

from __future__ import annotations

import ast

from regraft.api import Edit, Project, ancestors, edit, last_name, module_of, parent
from regraft_openai.calls.keywords import RENAMED
from regraft_openai.calls.methods import CLIENT_KEYWORDS, Method, method_for
from regraft_openai.mocks.fakes import Fakes
from regraft_openai.mocks.patches import Patch
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import test_around, text_of

_DROPPED = ("timeout", "request_id", *CLIENT_KEYWORDS)
_RECORDS = ("call_args", "await_args", "mock_calls", "assert_has_")


def argument_checks(project: Project, patch: Patch, fakes: Fakes) -> list[Edit] | None:
    """Edits to what a test expects of the arguments, or None if it expects one that is gone."""
    passed = project.decide(Survey).passed_to(patch.symbol)
    method = method_for(patch.symbol)
    assert method is not None
    positional, changing = passed.by_position, {*RENAMED, *_DROPPED} & passed.keywords
    scopes, expected = [*fakes.functions], []
    for function in fakes.functions:
        arguments = getattr(function, "args", None)
        assert isinstance(arguments, ast.arguments)
        parameters = [parameter.arg for parameter in (*arguments.args, *arguments.kwonlyargs)]
        renamed = positional and any(name not in method.signature for name in parameters)
        if renamed or changing & set(parameters) or (changing and arguments.kwarg is None):
            return None
        if changing and arguments.kwarg and _is_kept(project, arguments.kwarg):
            test = test_around(parent(function) or function)
            if getattr(test, "name", "").startswith("test"):
                scopes.append(test)
            elif any(text_of(node) in changing for node in ast.walk(module_of(function))):
                return None
    for mock in patch.mocks:
        above = parent(mock)
        call = parent(above) if above else None
        if last_name(above).startswith(_RECORDS):
            if positional and method.signature[0] in method.keywords:
                return None
            scopes.append(test_around(mock))
            made = (node for node in ast.walk(scopes[-1]) if isinstance(node, ast.Call))
            made = (node for node in made if last_name(node.func) in ("call", "dict"))
            expected += [node for node in made if _is_compared(project, node, changing)]
        elif last_name(above).startswith("assert_") and isinstance(call, ast.Call):
            expected.append(call)
    edits = []
    for call in dict.fromkeys(expected):
        if (found := _keywords(call, method, changing)) is None:
            return None
        edits += found
    for node in dict.fromkeys(node for scope in scopes for node in ast.walk(scope)):
        if (key := text_of(node)) in changing and not _is_input(project, node):
            if key not in RENAMED:
                return None
            edits.append(edit.replace(node, f'"{RENAMED[key]}"'))
    return edits


def _keywords(call: ast.Call, method: Method, changing: set[str]) -> list[Edit] | None:
    edits = []
    for keyword in call.keywords:
        if keyword.arg in RENAMED:
            edits.append(edit.set_keyword(keyword.value, RENAMED[keyword.arg]))
        elif keyword.arg in _DROPPED:
            edits.append(edit.remove_item(keyword.value))
        elif keyword.arg not in method.keywords and (keyword.arg or changing):
            return None
    if method.signature[0] != "api_key":
        named = zip(call.args, method.signature, strict=False)
        edits += [edit.set_keyword(v, name) for v, name in named if name in method.keywords]
    return edits


def _is_compared(project: Project, call: ast.Call, changing: set[str]) -> bool:
    return any(k.arg in changing for k in call.keywords) and not _leaves_file(project, call)


def _is_kept(project: Project, keywords: ast.arg) -> bool:
    """Whether a fake saves its `**kwargs` for the test to look at."""
    uses = map(parent, project.reads(keywords))
    return not all(isinstance(use, (ast.Subscript, ast.Attribute)) for use in uses)


def _is_input(project: Project, key: ast.AST) -> bool:
    """Whether a key belongs to a dict that the test gives to the program."""
    above = next(iter(ancestors(key)))
    if isinstance(above, ast.Subscript):
        dicts = [origin.node for origin in project.origins(above.value) if origin.form == "dict"]
        return any(_leaves_file(project, node) for node in dicts)
    return isinstance(above, ast.Dict) and _leaves_file(project, above)


def _leaves_file(project: Project, node: ast.AST) -> bool:
    return any(project.path(later) != project.path(node) for later in project.reaches(node))
