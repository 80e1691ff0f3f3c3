"""Whether a program can get as far as a call without a key."""

from __future__ import annotations

import ast

from regraft.api import Edit, Project, Site, ancestors, code, edit, parent, statement_of
from regraft_openai import names
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import assigned_value, may_be_none


def key_may_be_missing(project: Project) -> bool:
    survey = project.decide(Survey)
    if survey.writes("api_key_path") or any(_is_tested(s.node) for s in survey.reads("api_key")):
        return False
    values = [assigned_value(write.node) for write in survey.writes("api_key")]
    values += [call.arguments().get("api_key") for call in survey.calls if not values]
    return not all(values) or any(_is_unchecked(project, value) for value in values if value)


def checked_calls(project: Project) -> dict[Site, bool]:
    """The calls that get a check of the key, since an `except OpenAIError` relied on its error.

    Empty where a check cannot do: for a narrower handler, or a test that runs without a key.
    """
    survey = project.decide(Survey)
    if not project.options["exact_errors"] or not project.decide(key_may_be_missing):
        return {}
    for site in project.sites:
        faked = site.op in ("string", "write") and names.area(site.symbol or "openai") != "setting"
        if site.symbol and (faked or site.symbol == "openai.error.AuthenticationError"):
            return {}
    calls = [call for call in survey.calls if _meets_base_class_first(call)]
    if survey.own_client or survey.uses_token or not all(map(_starts_its_statement, calls)):
        return {}
    # False for a call that the check of the one before it already protects.
    return {
        call: earlier is None or not project.runs_before(earlier.node, call.node)
        for earlier, call in zip([None, *calls], calls, strict=False)
    }


def key_check(call: Site) -> Edit | None:
    project = call.project
    if not project.decide(checked_calls).get(call):
        return None
    key = "${openai}.api_key"
    if not project.decide(Survey).is_set_before("api_key", call):
        key = f'({key} or ${{os}}.environ.get("OPENAI_API_KEY"))'
    check = f'if not {key}:\n    raise ${{openai}}.OpenAIError("No API key provided.")'
    return edit.insert_before(call.node, code(check))


def _meets_base_class_first(call: Site) -> bool:
    for handler in call.project.handlers(call.node):
        if any(name.endswith(".OpenAIError") for name in handler.names):
            return True
        if any(name in ("builtins.Exception", "builtins.BaseException") for name in handler.names):
            return False
    return False


def _starts_its_statement(call: Site) -> bool:
    statement = statement_of(call.node)
    optional = (ast.Lambda, ast.IfExp, ast.BoolOp, ast.comprehension, ast.GeneratorExp)
    simple = isinstance(statement, (ast.Assign, ast.AnnAssign, ast.Return, ast.Expr, ast.For))
    return simple and not any(isinstance(above, optional) for above in ancestors(call.node))


def _is_unchecked(project: Project, value: ast.expr) -> bool:
    if not may_be_none(project, value):
        return False
    return not (isinstance(value, ast.Name) and any(map(_is_tested, project.reads(value))))


def _is_tested(node: ast.AST) -> bool:
    above = parent(node)
    if isinstance(above, (ast.BoolOp, ast.UnaryOp, ast.Compare)):
        return _is_tested(above)
    return isinstance(above, (ast.If, ast.Assert)) and above.test is node
