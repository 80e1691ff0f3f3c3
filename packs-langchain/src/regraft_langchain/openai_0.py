"""What langchain's classes took from openai 0.x, or handed on to it unchecked."""

import ast
import json

from regraft.api import (
    Hold,
    Project,
    Site,
    assigned_value,
    edit,
    imported_name,
    is_pinned,
    literal,
    parent,
    reachable,
    rule,
    statement_of,
    text_of,
)
from regraft_langchain.tables import own_tables

_CLASSES = "langchain{,_community}.{chat_models.,llms.,}{openai.,azure_openai.,}"
_FOR_AZURE = {"engine", "deployment_id"}


def _may_have_run_on_it(project: Project) -> bool:
    has_moved = is_pinned(project, "openai", ">=1") or project.mentioning("langchain_openai")
    return is_pinned(project, "openai", "<1") or not has_moved


@rule("providers", call=f"{_CLASSES}{{,Azure}}{{,Chat}}OpenAI", also=True)
def unknown_keywords(site: Site) -> None:
    """openai 0.x sent any keyword in the request, and its successor refuses those it lacks."""
    if not site.project.decide(_may_have_run_on_it):
        return
    given = site.arguments()
    extra = given.get("model_kwargs")
    inner = map(text_of, extra.keys if isinstance(extra, ast.Dict) else ())
    keys = {*(given.named.keys() - {"headers"}), *filter(None, inner)}
    if keys & _FOR_AZURE:
        raise Hold("azure_set_up_differs")
    if unknown := keys.difference(own_tables().spec["data"]["openai_keywords"]):
        advice = "Give it in `extra_body`, or as `default_headers` or `base_url`."
        raise Hold("unsupported_argument", f"openai no longer takes `{min(unknown)}`.", advice)
    if headers := given.get("headers"):
        site.add(edit.set_keyword(headers, "default_headers"))


def _hosts(project: Project) -> list[ast.AST]:
    """The places that set the host on the module, unless langchain's own variable is in use."""
    configuration = project.other_files(".env*", "*.env").values()
    if project.mentioning("OPENAI_API_BASE") or any("OPENAI_API_BASE" in t for t in configuration):
        return []
    near = project.nodes_near("api_base") if project.decide(_may_have_run_on_it) else ()
    named = (n for n in near if isinstance(n, ast.Attribute) and n.attr == "api_base")
    return [n for n in named if imported_name(n.value) == "openai" and assigned_value(n)]


def _programs(project: Project, node: ast.AST) -> set[str]:
    """The files from which a node's file is loaded."""
    return set(reachable([project.path(node)], project.importers))


@rule("providers", call=f"{_CLASSES}{{,Chat}}OpenAI", also=True)
@rule("providers", call="langchain{,_community}.embeddings.{openai.,}OpenAIEmbeddings", also=True)
def host_of_the_module(site: Site) -> None:
    """Each class now has a client of its own, which would send the key to OpenAI's host."""
    project, given = site.project, site.arguments()
    is_given = given.named.keys() & {"openai_api_base", "base_url", "deployment"}
    hosts = [] if is_given else project.decide(_hosts)
    hosts = [n for n in hosts if _programs(project, site.node) & _programs(project, n)]
    if not hosts:
        return
    value = assigned_value(hosts[0])
    host = literal(project.constant(value)) if value else None
    is_always = isinstance(parent(statement_of(hosts[0])), ast.Module)
    if hosts[1:] or given.mappings or not is_always or not isinstance(host, str):
        raise Hold("host_of_the_module", cause=hosts[0])
    site.add(edit.add_item(site.node, f"openai_api_base={json.dumps(host)}"))
