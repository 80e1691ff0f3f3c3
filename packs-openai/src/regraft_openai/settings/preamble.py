"""Statements that a calling file needs so that the library starts out as the old one did."""

from __future__ import annotations

import ast

from regraft.api import Code, Edit, Project, Site, code, edit, parent
from regraft_openai.settings.replies import hook_arguments
from regraft_openai.settings.survey import Survey

_BASE = """\
if ${openai}.base_url is None and "OPENAI_API_BASE" in ${os}.environ:
    ${openai}.base_url = ${os}.environ["OPENAI_API_BASE"].rstrip("/") + "/\""""
_ORGANIZATION = (
    '${openai}.organization = ${openai}.organization or ${os}.environ.get("OPENAI_ORGANIZATION")'
)
_KEY_FILE = """\
if openai_key_path := ${os}.environ.get("OPENAI_API_KEY_PATH"):
    ${openai}.api_key = lambda: ${pathlib.Path}(openai_key_path).read_text().strip()"""
_NOT_AZURE = '${openai}.api_type = "openai"  # Else the AZURE_OPENAI_* variables would choose.'
_HTTP_CLIENT = """\
if ${openai}.http_client is None:
    ${openai}.http_client = ${openai}.DefaultHttpxClient($hooks)"""
_NO_RETRIES = "${openai}.max_retries = 0  # Failed requests are handled by this project."


def preamble(site: Site) -> list[Edit]:
    statements = site.project.decide(_statements)
    if hooks := hook_arguments(site.project):
        statements = [*statements, code(_HTTP_CLIENT, hooks=hooks)]
    if site.project.decide(Survey).handles_failure_of(site):
        statements = [*statements, code(_NO_RETRIES)]
    return _placed(site, statements)


def environment_preamble(site: Site) -> list[Edit]:
    return _placed(site, site.project.decide(_statements))


def _placed(site: Site, statements: list[Code]) -> list[Edit]:
    imports = [through.node for through in site.imports[:1] if through.path == site.path]
    # An import in a function or under `try` is the first place where the name is sure to exist.
    nested = [
        alias for alias in imports if not isinstance(parent(parent(alias) or alias), ast.Module)
    ]
    if nested:
        return [edit.insert_after(nested[0], statement) for statement in statements]
    return [edit.after_imports(site.node, statement) for statement in statements]


def _statements(project: Project) -> list[Code]:
    survey = project.decide(Survey)
    azure_variables = r"\bAZURE_OPENAI_(ENDPOINT|API_KEY|AD_TOKEN)\b"
    wanted = {
        _BASE: survey.keeps_variable("OPENAI_API_BASE", "api_base"),
        _ORGANIZATION: survey.keeps_variable("OPENAI_ORGANIZATION", "organization"),
        _KEY_FILE: survey.keeps_variable("OPENAI_API_KEY_PATH", "api_key_path"),
        _NOT_AZURE: survey.mode == "plain" and survey.mentions(azure_variables, "AZURE_OPENAI_"),
    }
    return [code(statement) for statement, needed in wanted.items() if needed]
