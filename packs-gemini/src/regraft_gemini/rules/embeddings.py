"""`embed_content`, which gave a dict, sent a list in batches of 100, and had short task names.

https://ai.google.dev/gemini-api/docs/migrate#embed-content
"""

from __future__ import annotations

import ast
from collections.abc import Mapping

from regraft.api import (
    Code,
    Helper,
    Hold,
    Project,
    Site,
    Value,
    edit,
    keep_arguments,
    known_arguments,
    literal,
    passes_keywords,
    remembered,
    rule,
    text_of,
)
from regraft_gemini.names import EMBEDS, ENUMS, calls_of, old, short, signature
from regraft_gemini.rules import mocking
from regraft_gemini.rules.asked import given_to, is_async, is_deferred, rivals
from regraft_gemini.rules.client import client, models_of
from regraft_gemini.rules.config import Entry, as_object, model_name, request_options
from regraft_gemini.rules.contents import refuse_empty
from regraft_gemini.rules.prompts import all_shapes, is_caught_if_empty, is_of_a_text_class
from regraft_gemini.rules.writing import fill, helper, put_first, respelt

_BATCH = 100


@rule("embeddings", read=old(*EMBEDS), when=is_deferred)
def handed_over(site: Site) -> None:
    site.add(edit.replace(site.node, _own_function(site, {})))


@rule("embeddings", call=old(*EMBEDS))
def embed(site: Site) -> None:
    project, given = site.project, known_arguments(site, *signature(site))
    is_out_of_reach = site.via and not (passes_keywords(site.node) or is_deferred(site))
    if "client" in given or is_out_of_reach or not given.keys() >= {"model", "content"}:
        raise Hold("arguments_not_static")
    model_name(site, given["model"])
    function, content = site.receiver or site.node, given["content"]
    if not mocking.is_replaced(site) and is_caught_if_empty(project, content, "ValueError"):
        refuse_empty(site, content, "ValueError", '$x == ""')  # An empty list was fine.
    if _takes_the_old_call(site):
        site.add(edit.replace(function, _own_function(site, given)))
        return
    entries = (
        [Entry("task_type", _task(site) or given["task_type"])] if "task_type" in given else []
    )
    entries += [Entry(n, given[n]) for n in ("title", "output_dimensionality") if n in given]
    entries += request_options(site, given)
    kept: dict[ast.expr, str | None] = {given["model"]: "model", content: "contents"}
    if sort := Value.result_of(site).decide(_native_sort):
        site.add(edit.replace(function, models_of(site), ".embed_content"))
        if sort == "list":  # A flat list would be the parts of one input, and give a single vector.
            site.wrap(content, "[[text] for text in $x]")
        elif is_of_a_text_class(project, content, project.origins(content)):
            site.wrap(content, "[$x]")
        if entries:
            site.add(edit.add_item(site.node, "config=", as_object(entries, "EmbedContentConfig")))
    else:
        is_wrapped = any(map(_takes_the_old_call, calls_of(project, *EMBEDS)))
        site.add(edit.replace(function, _in_batches(site, is_wrapped)))
        put_first(site, given, client(site))
        kept[content] = "content"
        for key, value in entries:
            if isinstance(value, ast.expr):
                kept[value] = key
            else:
                site.add(edit.add_item(site.node, f"{key}=", value))
    keep_arguments(site, kept, *signature(site))


@rule("embeddings", use="embedding")
def read_embedding(site: Site) -> None:
    sort, result = Value.used_at(site).decide(_native_sort), site.receiver
    if sort is None or result is None:
        return  # The helper gives the same dict as before.
    if site.op == "index":
        new = "$x.embeddings[0].values" if sort == "text" else "[e.values for e in $x.embeddings]"
        site.add(edit.replace(site.node, fill(new, x=result)))
    elif site.op == "contains" and isinstance(site.parent, ast.Compare):
        verb = "is not" if isinstance(site.parent.ops[0], ast.In) else "is"
        site.add(edit.replace(site.parent, site.node, f".embeddings {verb} None"))


def _takes_the_old_call(call: Site) -> bool:
    return mocking.is_replaced(call) or is_deferred(call)


def _own_function(site: Site, given: Mapping[str, ast.expr]) -> Helper:
    """It finds its own client, for a test that replaces it or for other code that calls it."""
    if len(site.arguments().extra) > 2 or "request_options" in given:
        held = "arguments_not_static" if is_deferred(site) else "mock_unsupported"
        raise Hold(held, "other code makes or replaces this call, whose arguments change")
    return helper(
        "resources.embed_content",
        called=mocking.own_name(site.project, short(site.symbol) or ""),
        synchronous=not is_async(site),
        embed=_in_batches(site, True),
        own_client=client(site),
    )


def _in_batches(site: Site, is_wrapped: bool) -> Helper:
    maps_tasks, has_turns = _needs(site.project, is_wrapped)
    return helper(
        "resources.embed_texts",
        called=("embed_in_batches" if is_wrapped else "embed_texts") + "_async" * is_async(site),
        synchronous=not is_async(site),
        service="client.aio.models" if is_async(site) else "client.models",
        MAPS_TASKS=maps_tasks,
        HAS_TURNS=has_turns,
    )


@remembered
def _needs(project: Project, is_wrapped: bool) -> tuple[bool, bool]:
    """Whether the helper gets short task names, and whether it gets turns."""
    found = calls_of(project, *EMBEDS)
    moving = (call for call in found if is_deferred(call) or not call.held)
    tasks = (_task(call) for call in moving if "task_type" in given_to(call))
    maps_tasks = any(task is None or (is_wrapped and isinstance(task, str)) for task in tasks)
    return maps_tasks, any(map(_embeds_turns, found))


def _native_sort(result: Value) -> str | None:
    """ "text" or "list" where a single request gives the result, and only its vectors are read."""
    is_plain = all(
        site.op in ("store", "test")
        or (site.op in ("index", "contains") and site.member == "embedding" and not rivals(site))
        or site.member == "None"
        for site in result.uses
    )
    sorts = set(map(_sort, result.sources))
    is_native = is_plain and len(sorts) == 1 and not mocking.can_be_canned(result)
    return sorts.pop() if is_native else None


def _sort(call: Site) -> str | None:
    project, given = call.project, given_to(call)
    maps_its_task = "task_type" in given and not _task(call)
    if "content" not in given or _takes_the_old_call(call) or maps_its_task:
        return None
    found = project.origins(given["content"])
    if all(origin.form == "text" or text_of(origin.node) is not None for origin in found):
        return "text"
    fits = all(_is_one_batch(origin.node) and not project.changes(origin) for origin in found)
    return "list" if fits and not _embeds_turns(call) else None


def _is_one_batch(node: ast.AST) -> bool:
    texts = node.elts if isinstance(node, ast.List) else []
    return 0 < len(texts) <= _BATCH and not any(isinstance(text, ast.Starred) for text in texts)


def _task(call: Site) -> Code | None:
    """The full name of the task type, or None if that takes a look-up at run time."""
    node = given_to(call)["task_type"]
    if isinstance(node, ast.Constant):
        return respelt("TaskType", node)
    values = [literal(o.node) for o in call.project.origins(node) if not o.is_none]
    return node if all(value in ENUMS["TaskType"] for value in values) else None


def _embeds_turns(call: Site) -> bool:
    """As in `content=chat.history`."""
    node = given_to(call).get("content")
    return node is not None and "turn" in all_shapes(call.project, node)
