"""Whether a program can get as far as a call without a key."""

from __future__ import annotations

import ast

from regraft.api import Project, parent
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import assigned_value, may_be_none


def key_may_be_missing(project: Project) -> bool:
    survey = project.decide(Survey)
    if survey.writes("api_key_path") or any(_is_tested(s.node) for s in survey.reads("api_key")):
        return False
    values = [assigned_value(write.node) for write in survey.writes("api_key")]
    values += [call.arguments().get("api_key") for call in survey.calls if not values]
    return not all(values) or any(_is_unchecked(project, value) for value in values if value)


def _is_unchecked(project: Project, value: ast.expr) -> bool:
    if not may_be_none(project, value):
        return False
    return not (isinstance(value, ast.Name) and any(map(_is_tested, project.reads(value))))


def _is_tested(node: ast.AST) -> bool:
    above = parent(node)
    if isinstance(above, (ast.BoolOp, ast.UnaryOp, ast.Compare)):
        return _is_tested(above)
    return isinstance(above, (ast.If, ast.Assert)) and above.test is node
