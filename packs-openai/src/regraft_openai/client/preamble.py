"""Statements that a calling file needs so that the library starts out as the old one did."""

from __future__ import annotations

from regraft.api import Code, Site, code, names_variable
from regraft_openai.client import transport
from regraft_openai.client.azure import Azure
from regraft_openai.client.choice import Clients
from regraft_openai.client.settings import Settings
from regraft_openai.names import DATA, OPENAI, PROXY, SECOND_RELEASE

_NOT_AZURE = "${openai}.api_type = $kind  # Else the AZURE_OPENAI_* variables would choose."
_AZURE_VARIABLES = r"\bAZURE_OPENAI_(ENDPOINT|API_KEY|AD_TOKEN)\b"


def prepare_request(site: Site) -> None:
    """Gives the site of a request all that its file and the manifests need for one."""
    project = site.project
    clients, azure = project.decide(Clients), project.decide(Azure)
    read_old_variables(site)
    lines: list[Code] = []
    if not project.options["library_retries"]:
        lines.append((OPENAI, ".max_retries = 0"))
    is_ambiguous = names_variable(project, "AZURE_OPENAI_", _AZURE_VARIABLES)
    if is_ambiguous and not azure.is_one_resource and clients.is_by_module(site):
        kind = code('${openai}.api_type or "openai"' if azure.is_used else '"openai"')
        lines.append(code(_NOT_AZURE, kind=kind))
    if azure.by_module and not project.sites_for(write=PROXY):
        client = transport.http_client(project, False, None)
        lines += [(OPENAI, ".http_client = ", client)] if client else []
    site.add(Settings.at_start(site, line) for line in lines)
    if (azure.is_used and not azure.uses_token) or project.decide(transport.checks_replies):
        site.needs_release(SECOND_RELEASE)


def read_old_variables(site: Site) -> None:
    found, lines = site.project.decide(Settings), DATA["from_variables"]
    kept = list(filter(found.keeps_variable, lines))
    if kept and (earlier := found.request_loaded_before(site)):
        site.join(earlier)  # Its file has these lines.
    else:
        site.add(Settings.at_start(site, code(lines[setting])) for setting in kept)
