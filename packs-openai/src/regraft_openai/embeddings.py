"""`openai.embeddings_utils` is gone, so the functions that a project uses are written into it."""

from __future__ import annotations

from regraft.api import Helper, Project, Refusal, Rewrite, Site, code, edit
from regraft_openai import package, releases
from regraft_openai.calls.dynamic import call_helper
from regraft_openai.settings.client import Clients
from regraft_openai.settings.preamble import preamble
from regraft_openai.settings.survey import Survey

_ONE = """\
$define $name(
    text: str, engine: str = "text-similarity-davinci-001", **keywords: ${typing.Any}
) -> ${typing.List}[float]:
    return $first
"""
_MANY = '''\
$define $name(
    list_of_text: ${typing.List}[str],
    engine: str = "text-similarity-babbage-001",
    **keywords: ${typing.Any},
) -> ${typing.List}[${typing.List}[float]]:
    """Embed the texts without their line breaks, in up to six attempts."""
    texts = [text.replace("\\n", " ") for text in list_of_text]
    attempt = 0
    while True:
        try:
            reply = $wait$call
            return [row.embedding for row in reply.data]
        except ${openai}.APIError:
            attempt += 1
            if attempt == 6:
                raise
            $wait$sleep(${random}.uniform(1, min(20, 2**attempt)))
'''
_MATHS = {
    "cosine_similarity": """\
def cosine_similarity(a: ${typing.Any}, b: ${typing.Any}) -> float:
    return ${numpy}.dot(a, b) / (${numpy}.linalg.norm(a) * ${numpy}.linalg.norm(b))
""",
    "distances_from_embeddings": """\
def distances_from_embeddings(
    query_embedding: ${typing.Any}, embeddings: ${typing.Any}, distance_metric: str = "cosine"
) -> ${typing.List}[float]:
    names = {"cosine": "cosine", "L1": "cityblock", "L2": "euclidean", "Linf": "chebyshev"}
    measure = getattr(${scipy.spatial.distance}, names[distance_metric])
    return [measure(query_embedding, embedding) for embedding in embeddings]
""",
    "indices_of_nearest_neighbors_from_distances": """\
def indices_of_nearest_neighbors_from_distances(distances: ${typing.Any}) -> ${numpy}.ndarray:
    return ${numpy}.argsort(distances)
""",
}
_REQUESTS = ("get_embedding", "get_embeddings", "aget_embedding", "aget_embeddings")


def rewrite(site: Site) -> Rewrite | Refusal:
    name = (site.symbol or "").removeprefix("openai.embeddings_utils.")
    if name not in (*_MATHS, *_REQUESTS) or site.op not in ("call", "read"):
        return package.removed(site)
    node = site.receiver if site.op == "call" else site.node
    if node is None or (site.op == "call" and (site.via or not site.direct)):
        return Rewrite()
    if name in _MATHS:
        return Rewrite(edit.replace(node, Helper(name, code(_MATHS[name]))))
    helper = _request_helper(site, name)
    return Rewrite(
        edit.replace(node, helper), preamble(site), release=releases.for_calls(site.project)
    )


def _request_helper(site: Site, name: str) -> Helper:
    project, is_async = site.project, name.startswith("a")
    carriers = ["keywords"] if project.decide(Survey).settings_in_mappings else []
    client = project.decide(Clients).for_call(site, is_async, {}, carriers)
    common = {"define": "async def" if is_async else "def", "wait": "await " * is_async}
    call = code("$client.embeddings.create(input=texts, model=engine, **keywords)", client=client)
    if project.decide(_passes_keywords) or carriers:
        template = "$call($client.embeddings.create, input=texts, model=engine, **keywords)"
        call = code(template, call=call_helper(project), client=client)
    plural = name.removesuffix("s") + "s"
    sleep = code("${asyncio}.sleep" if is_async else "${time}.sleep")
    many = Helper(plural, code(_MANY, name=plural, call=call, sleep=sleep, **common))
    if name == plural:
        return many
    first = (
        "(await $many([text], engine, **keywords))"
        if is_async
        else "$many([text], engine, **keywords)"
    )
    return Helper(name, code(_ONE, name=name, first=code(f"{first}[0]", many=many), **common))


def _passes_keywords(project: Project) -> bool:
    calls = [s for s in project.sites if (s.symbol or "").rpartition(".")[2] in _REQUESTS]
    given = [site.arguments(["text", "engine"]) for site in calls if site.op == "call"]
    known = {"text", "list_of_text", "engine", "user"}
    return any(found.mappings or not known.issuperset(found.named) for found in given)
