"""The old module itself as a value: stored, returned, or one of several providers."""

from __future__ import annotations

import ast

from regraft.api import Project, Site, call_taking, edit, is_asserted
from regraft_gemini import mocking
from regraft_gemini.model.model_class import model_class
from regraft_gemini.names import OLD, PALM, calls, short
from regraft_gemini.rules.client import client
from regraft_gemini.work import Held, Work

_OLD_WORDS = ("tuned", "operation", "retriever", "permission", "answer")


def rewrite_module(work: Work) -> None:
    """The module as a value. What is called through it is rewritten where it is called."""
    site = work.site
    if site.op == "escape":
        if _ignored_by_langchain(site):
            work.add(edit.remove_item(site.node))
        elif not is_asserted(site.node):
            raise Held("value_escapes", "the module is given to code that expects the old SDK")
    elif site.symbol != OLD:
        raise Held("usage_unmapped")
    elif site.direct and work.project.decide(mocking.class_stands_for_module) and _is_carried(site):
        work.add(edit.replace(site.node, model_class(work.project, client(work.site))))
    elif site.direct and not _is_patched_on(site):
        work.add(edit.rename(site.node, "google.genai"))


def _indirect_uses(project: Project) -> list[Site]:
    uses = (site for site in project.sites if site.symbol and site.op in ("call", "read"))
    return [use for use in uses if not use.direct and not meant_for_another(use)]


def _is_carried(site: Site) -> bool:
    """Whether the module goes into a variable. As mocks go there too, it may only make models."""
    owners = set(site.project.reaches(site.node))
    uses = [
        use
        for use in site.project.decide(_indirect_uses)
        if any(
            node in owners for node in ast.walk(use.receiver or use.node) if node is not use.node
        )
    ]
    for use in uses:
        if not calls(use, mocking.MODEL) or use.path != site.path:
            raise Held(
                "mock_unsupported", "a mock can take the module's place here", cause=use.node
            )
    return bool(uses)


def _is_patched_on(site: Site) -> bool:
    """The first argument of `patch.object`, which the patch's own rule rewrites."""
    call = call_taking(site.node)
    named = (
        other for node in (call.args[1:2] if call else ()) for other in site.project.sites_at(node)
    )
    return any(map(mocking.is_patch, named))


def _ignored_by_langchain(site: Site) -> bool:
    """LangChain's Gemini classes overwrite their `client` field with one that they build."""
    keyword = getattr(site.parent, "arg", None)
    return keyword == "client" and (site.via or "").startswith("langchain_google_genai.")


def meant_for_another(site: Site) -> bool:
    """`client.messages.create`, where `client` is the old module on just one of its branches."""
    name = short(site.symbol) or ""
    holder = site.receiver if site.op == "call" else site.node
    while isinstance(holder, ast.Attribute) and site.project.name(holder) != OLD:
        holder = holder.value
    first = name.partition(".")[0]
    never_had = first.islower() and first != "protos" and not any(w in first for w in _OLD_WORDS)
    others = (o for o in site.project.origins(holder or site.node) if o.form != "name")
    return not site.direct and never_had and name not in PALM and any(not o.is_none for o in others)
