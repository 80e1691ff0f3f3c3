"""`embed_content`, which gave a dict, sent a list in batches of 100, and had task aliases.

https://ai.google.dev/gemini-api/docs/migrate#embed-content
"""

from __future__ import annotations

import ast

from regraft.api import Code, Project, Site, Value, edit, literal, remembered, start_of
from regraft_gemini.enums import canonical_name
from regraft_gemini.index import calls_of
from regraft_gemini.mocking import can_be_canned, is_replaced, own_name
from regraft_gemini.model.retired import model_name
from regraft_gemini.names import calls, short
from regraft_gemini.prompts.empty_prompts import guard_empty
from regraft_gemini.prompts.shapes import all_shapes
from regraft_gemini.rules.client import client
from regraft_gemini.settings.config import Entry, as_object, http_options
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import rivals
from regraft_gemini.work import Held, Work, keep_arguments, known_arguments

SIGNATURE = (
    "model",
    "content",
    "task_type",
    "title",
    "output_dimensionality",
    "client",
    "request_options",
)
BATCH = 100
_FUNCTIONS = ("embed_content", "embed_content_async")

_HELPER = '''
{define} {name}({client}model: str, content: $Any, **config: $Any) -> dict:
    """One vector for a text, or one for each text of a list, asked for a hundred at a time."""
{task}    single = isinstance(content, (str, dict{turn}))
    texts = [content] if single else list(content)
    vectors = []
    for start in range(0, len(texts), 100):
        batch = {batch}
        result = {wait}{owner}{aio}.models.embed_content(model=model, contents=batch, config=config)
        vectors += [embedding.values for embedding in result.embeddings]
    return {{"embedding": vectors[0] if single else vectors}}
'''
_BATCH = "[$types.UserContent(text) for text in texts[start : start + 100]]"
_BATCH_WITH_TURNS = """[
            text if isinstance(text, $types.Content) else $types.UserContent(text)
            for text in texts[start : start + 100]
        ]"""
_TASK = """\
    short_names = {
        "QUERY": "RETRIEVAL_QUERY",
        "DOCUMENT": "RETRIEVAL_DOCUMENT",
        "SIMILARITY": "SEMANTIC_SIMILARITY",
        "QA": "QUESTION_ANSWERING",
        "VERIFICATION": "FACT_VERIFICATION",
    }
    if task := config.get("task_type"):
        config["task_type"] = short_names.get(task.upper(), task.upper())
"""


def _task(call: Site) -> Code | None:
    """The canonical task type, or None if that takes a look-up at run time."""
    node = call.arguments(SIGNATURE).get("task_type")
    if node is None or ast.unparse(node) == "None":
        return "None"
    if isinstance(node, ast.Constant):
        name = canonical_name("TaskType", node.value)
        if name is None:
            raise Held("value_never_valid", f"{node.value!r} is no task type", cause=node)
        return node if name == node.value else f'"{name}"'
    values = [literal(o.node) for o in call.project.origins(node) if not o.is_none]
    return node if all(v and canonical_name("TaskType", v) == v for v in values) else None


def _sort(call: Site) -> str | None:
    """ "text" or "list" where one request surely does, and None otherwise."""
    project, node = call.project, call.arguments(SIGNATURE).get("content")
    found = project.origins(node) if node else []
    if found and all(
        origin.form == "text" or isinstance(literal(origin.node), str) for origin in found
    ):
        return "text"
    displays = [
        o.node.elts for o in found if isinstance(o.node, ast.List) and not project.changes(o)
    ]
    fits = all(
        0 < len(e) <= BATCH and not any(isinstance(i, ast.Starred) for i in e) for e in displays
    )
    plain = found and len(displays) == len(found) and not _embeds_turns(call)
    return "list" if plain and fits else None


def _embeds_turns(call: Site) -> bool:
    """As in `content=chat.history`."""
    node = call.arguments(SIGNATURE).get("content")
    return node is not None and "turn" in all_shapes(call.project, node)


def native_sort(family: Value) -> str | None:
    requests = family.sources
    sorts = {_sort(call) if _task(call) and not is_replaced(call) else None for call in requests}
    plain = all(
        site.op in ("store", "test")
        or (site.op in ("index", "contains") and site.member == "embedding" and not rivals(site))
        or site.member == "None"
        for site in family.uses
    )
    return sorts.pop() if plain and len(sorts) == 1 and not can_be_canned(family) else None


def rewrite_embed(work: Work) -> None:
    site, project = work.site, work.project
    given = known_arguments(site, *SIGNATURE)
    if "client" in given or site.via or not given.keys() >= {"model", "content"}:
        raise Held("arguments_not_static")
    model_name(work, given["model"])
    if not is_replaced(site):
        guard_empty(work, given["content"], "ValueError", '$x == ""')  # An empty list was fine.
    is_async = calls(site, "embed_content_async")
    entries = [Entry(name, given[name]) for name in SIGNATURE[3:5] if name in given]
    if "task_type" in given:
        entries.insert(0, Entry("task_type", _task(site) or given["task_type"]))
    if "request_options" in given and (options := http_options(work, given["request_options"])):
        entries.append(Entry("http_options", options))
    assert site.receiver is not None
    kept: dict[ast.expr, str | None] = {given["model"]: "model"}
    sort = Value.result_of(site).decide(native_sort)
    if sort is not None:
        work.add(
            edit.replace(
                site.receiver, client(work.site), ".aio" * is_async, ".models.embed_content"
            )
        )
        kept[given["content"]] = "contents"
        if sort == "list":
            # A flat list would be the parts of one input, and give a single vector.
            work.wrap(given["content"], "[[text] for text in $x]")
        if entries:
            work.add(edit.add_item(site.node, "config=", as_object(entries, "EmbedContentConfig")))
    else:
        # Where tests replace the function, it finds its own client, and takes the old call.
        replaced = any(is_replaced(s) for s in project.sites_in(site.path) if calls(s, *_FUNCTIONS))
        has_turns = project.decide(_some_embed_turns)
        source = _HELPER.format(
            define="async def" if is_async else "def",
            name=own_name(project, short(site.symbol) or "")
            if replaced
            else "embed_texts" + "_async" * is_async,
            client="client: $Any, " * (not replaced),
            owner="$client" if replaced else "client",
            task=_TASK * _maps_tasks(project, replaced),
            turn=", $types.Content" * has_turns,
            batch=_BATCH_WITH_TURNS if has_turns else _BATCH,
            wait="await " * is_async,
            aio=".aio" * is_async,
        )
        work.add(edit.replace(site.receiver, helper(source, client=client(work.site))))
        if replaced:
            _keep_call(work, given)
            return
        work.add(
            edit.add_item(site.node, client(work.site), before=min(given.values(), key=start_of))
        )
        kept[given["content"]] = "content"
        for entry in entries:
            if isinstance(entry.value, ast.expr):
                kept[entry.value] = entry.key
            else:
                work.add(edit.add_item(site.node, f"{entry.key}=", entry.value))
    keep_arguments(work, kept, *SIGNATURE)


def _some_embed_turns(project: Project) -> bool:
    return any(map(_embeds_turns, calls_of(project, *_FUNCTIONS)))


@remembered
def _maps_tasks(project: Project, replaced: bool) -> bool:
    tasks = (_task(call) for call in calls_of(project, *_FUNCTIONS) if not call.held)
    return any(t is None or (replaced and isinstance(t, str) and t != "None") for t in tasks)


def _keep_call(work: Work, given: dict[str, ast.expr]) -> None:
    if len(getattr(work.site.node, "args", ())) > 2 or "request_options" in given:
        raise Held("mock_unsupported", "a test replaces this call, whose arguments change")


def rewrite_embedding_use(work: Work) -> None:
    site = work.site
    sort = Value.used_at(site).decide(native_sort)
    if sort is None or site.receiver is None:
        return  # The helper gives the same dict as before.
    if site.op == "index" and sort == "text":
        work.add(edit.replace(site.node, site.receiver, ".embeddings[0].values"))
    elif site.op == "index":
        work.add(edit.replace(site.node, "[e.values for e in ", site.receiver, ".embeddings]"))
    elif site.op == "contains" and isinstance(site.parent, ast.Compare):
        verb = "is not" if isinstance(site.parent.ops[0], ast.In) else "is"
        work.add(edit.replace(site.parent, site.node, f".embeddings {verb} None"))
