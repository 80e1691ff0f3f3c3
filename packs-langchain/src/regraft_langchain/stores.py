"""The uses of vector stores that their new classes or clients would answer differently."""

from __future__ import annotations

import ast
import re

from regraft.api import Hold, Project, Site, call_taking, final_uses, is_pinned, rule

_HOLD = "needs_provider_package"
_PINECONE_2 = re.compile(
    r"\bpinecone\.(init|core|Index|(list|create|delete|describe)_index(es)?)\b"
    r"|from pinecone import .*\binit\b"
)
_MANIFESTS = ("*requirements*.txt", "*requirements*.in", "pyproject.toml", "setup.*", "Pipfile")
_QDRANT_OPTIONS = {
    *("texts", "documents", "embedding", "metadatas", "ids", "location", "url", "port", "path"),
    *("grpc_port", "prefer_grpc", "https", "api_key", "prefix", "timeout", "host", "batch_size"),
    *("collection_name", "content_payload_key", "metadata_payload_key", "force_recreate"),
}


def _warn_at_members(site: Site) -> None:
    """The table's warning goes only with the class itself."""
    if site.project.tables.method((site.symbol or "").rpartition(".")[0]):
        site.warn("provider_package_differs")


def _old_pinecone_client(project: Project) -> str:
    """What shows it, or an empty text. It cannot be installed beside the present client."""
    spelling = (ast.Attribute, ast.ImportFrom)
    for node in project.nodes_near("pinecone"):
        if isinstance(node, spelling) and _PINECONE_2.match(ast.unparse(node)):
            return f"{project.path(node)}:{node.lineno}"
    texts = project.other_files(*_MANIFESTS).items()
    return next((path for path, text in texts if re.search(r"pinecone[-_]client", text)), "")


@rule("providers", use="langchain*.vectorstores*.Pinecone{,.*}", also=True)
def pinecone(site: Site) -> None:
    if place := site.project.decide(_old_pinecone_client):
        advice = (
            "Move from `pinecone-client` to `pinecone` 6 or 7 first, where a `pinecone.Pinecone` "
            "client stands for `pinecone.init`."
        )
        raise Hold(_HOLD, f"`langchain_pinecone` excludes the client of {place}.", advice=advice)
    _warn_at_members(site)
    is_made = site.op == "call" and (site.symbol or "").endswith(".Pinecone")
    given = site.arguments(["index", "embedding"]).get("embedding") if is_made else None
    if isinstance(given, ast.Lambda) or getattr(given, "attr", "").startswith("embed_"):
        advice = "`PineconeVectorStore` takes the embeddings themselves, and no function."
        raise Hold(_HOLD, advice=advice, cause=given)


def _qdrant_obstacle(project: Project) -> str:
    """A store goes into chains and retrievers unseen, so any such search in the project counts."""
    if project.mentioning("relevance_score") or project.mentioning("similarity_score_threshold"):
        return "`QdrantVectorStore` maps a relevance score s to (s + 1) / 2. Adjust your limits."
    for node in project.nodes_near("filter"):
        values = [node.value] if isinstance(node, ast.keyword) and node.arg == "filter" else []
        if isinstance(node, ast.Dict):
            pairs = zip(node.keys, node.values, strict=True)
            values = [value for key, value in pairs if getattr(key, "value", None) == "filter"]
        if any(not (isinstance(v, ast.Call) and "Filter" in ast.unparse(v.func)) for v in values):
            return "`QdrantVectorStore` takes a `models.Filter` as its `filter`, and no dict."
    return ""


@rule("providers", use="langchain*.vectorstores*.Qdrant{,.*}", also=True)
def qdrant(site: Site) -> None:
    if advice := site.project.decide(_qdrant_obstacle):
        raise Hold(_HOLD, advice=advice)
    if not (member := (site.symbol or "").partition(".Qdrant")[2][1:]):
        return
    _warn_at_members(site)
    given = site.arguments(["texts", "embedding"])
    is_plain = site.op == "call" and not (given.extra or given.mappings)
    if not (is_plain and member in ("from_texts", "from_documents")):
        raise Hold(_HOLD, advice=f"Look up `{member}` of `langchain_qdrant.QdrantVectorStore`.")
    for name, value in given.named.items():
        if name not in _QDRANT_OPTIONS:
            raise Hold("unsupported_argument", f"{name} has no counterpart", cause=value)


@rule("providers", call="langchain*.FAISS{,.from_*}", also=True)
def pickled(site: Site) -> None:
    """OpenAI's embeddings now keep a client, with a lock that cannot be pickled."""
    project = site.project
    has_both = project.mentioning("pickle") and project.mentioning("OpenAIEmbeddings")
    for call in map(call_taking, final_uses(project, site.node)) if has_both else ():
        if call and project.name(call.func) in ("pickle.dump", "pickle.dumps"):
            raise Hold("store_cannot_move", advice="Use `save_local` and `load_local`.", cause=call)


@rule("providers", call="langchain*.Chroma{,.from_*}", also=True)
def on_duckdb(site: Site) -> None:
    project, setting = site.project, "chroma_db_impl"
    texts = project.other_files() if is_pinned(project, "chromadb", "<0.4") else None
    if texts is not None and (project.mentioning(setting) or setting in "".join(texts.values())):
        advice = f"chromadb 0.4 refuses `{setting}`. Drop it, and convert the stored data."
        raise Hold("store_cannot_move", advice=advice)
