"""Statements that a calling file needs so that the library starts out as the old one did."""

from __future__ import annotations

import ast

from regraft.api import Code, Edit, Project, Site, code, edit, is_pickled, parent
from regraft_openai.settings.client import Clients
from regraft_openai.settings.survey import Survey
from regraft_openai.settings.transport import http_client
from regraft_openai.syntax import OPENAI

_BASE = """\
if ${openai}.base_url is None and "OPENAI_API_BASE" in ${os}.environ:
    ${openai}.base_url = ${os}.environ["OPENAI_API_BASE"].rstrip("/") + "/\""""
_ORGANIZATION = (
    '${openai}.organization = ${openai}.organization or ${os}.environ.get("OPENAI_ORGANIZATION")'
)
_KEY_FILE = """\
if openai_key_path := ${os}.environ.get("OPENAI_API_KEY_PATH"):
    ${openai}.api_key = lambda: ${pathlib.Path}(openai_key_path).read_text().strip()"""
_NOT_AZURE = "${openai}.api_type = $kind  # Else the AZURE_OPENAI_* variables would choose."
_NO_RETRIES = "${openai}.max_retries = 0"
PICKLING = code(
    "# Lets an error be pickled, as one that leaves a worker process must be.\n"
    "${openai}.APIError.__reduce__ = lambda e: (Exception.__new__, (type(e), *e.args), vars(e))"
)


def preamble(site: Site) -> list[Edit]:
    project = site.project
    statements = list(project.decide(_statements))
    if project.decide(Clients).reads_old_variables:
        statements = [line for line in statements if line == code(_KEY_FILE)]
    if not project.options["library_retries"]:
        statements.append(code(_NO_RETRIES))
    survey = project.decide(Survey)
    if survey.mentions_azure_variables and not survey.is_one_azure_resource:
        kind = code('"openai"' if survey.mode == "plain" else '${openai}.api_type or "openai"')
        statements += [code(_NOT_AZURE, kind=kind)] * project.decide(Clients).is_by_module(site)
    if survey.mode == "azure" and not survey.writes("proxy"):
        client = http_client(project, False, None)
        statements += [(OPENAI, ".http_client = ", client)] if client else []
    if site.op == "call" and is_pickled(project, site.node):
        statements.append(PICKLING)
    return placed(site, statements)


def environment_preamble(site: Site) -> list[Edit]:
    return placed(site, site.project.decide(_statements))


def placed(site: Site, statements: list[Code]) -> list[Edit]:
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
    wanted = {
        _BASE: survey.keeps_variable("OPENAI_API_BASE", "api_base"),
        _ORGANIZATION: survey.keeps_variable("OPENAI_ORGANIZATION", "organization"),
        _KEY_FILE: survey.keeps_variable("OPENAI_API_KEY_PATH", "api_key_path"),
    }
    return [code(statement) for statement, needed in wanted.items() if needed]
