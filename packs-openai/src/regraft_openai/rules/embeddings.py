"""`openai.embeddings_utils` is gone, so the functions that a project uses are written into it."""

from __future__ import annotations

from regraft.api import Project, Site, edit, load_helper, rule
from regraft_openai.client.arguments import CallSettings
from regraft_openai.client.choice import Clients
from regraft_openai.client.preamble import prepare_request

_HELPERS = "regraft_openai.helpers.embeddings"
_REQUESTS = "openai.embeddings_utils.{,a}get_embedding{,s}"
_MATHS = "openai.embeddings_utils.{cosine_similarity,distances_from_embeddings,indices_of_*}"


@rule(call=[_REQUESTS, _MATHS], read=[_REQUESTS, _MATHS])
def embeddings_function(site: Site) -> None:
    project, name = site.project, (site.symbol or "").rpartition(".")[2]
    node = site.receiver if site.op == "call" else site.node
    if node is None or (site.op == "call" and (site.via or not site.direct)):
        return
    if "get_embedding" not in name:
        site.add(edit.replace(node, load_helper(_HELPERS, name)))
        return
    own = project.decide(CallSettings)
    is_async = name.startswith("a")
    helper = load_helper(
        _HELPERS,
        name if is_async else f"a{name}",
        called=name,
        synchronous=not is_async,
        client=project.decide(Clients).for_helper(site, is_async),
        call_openai=own.caller,
        TRANSLATES=own.in_mappings or project.decide(_passes_keywords),
    )
    site.add(edit.replace(node, helper))
    site.warn("openai_embedding_attempts")
    prepare_request(site)


def _passes_keywords(project: Project) -> bool:
    given = [site.arguments(["text", "engine"]) for site in project.sites_for(call=_REQUESTS)]
    known = {"text", "list_of_text", "engine", "user"}
    return any(found.mappings or not known.issuperset(found.named) for found in given)
