"""Uses that only look like the old SDK's, and so stay as they are."""

from __future__ import annotations

import ast

from regraft.api import Group, Hold, Project, Site, assigned_value, call_taking, rule, text_of
from regraft_gemini.names import (
    ANY_OLD,
    CONSTRUCTORS,
    DATA,
    MODEL_METHODS,
    OLD,
    SENDS,
    SHAPES,
    calls_of,
    short,
)

_REPLY = (*SHAPES.fields("response"), "resolve", "to_dict")
OLD_MEMBERS = {
    "model": (*MODEL_METHODS, "model_name", "cached_content", "from_cached_content"),
    "chat": (*SENDS, "history", "last", "rewind", "model", "enable_automatic_function_calling"),
    "response": _REPLY,
    "chunk": _REPLY,
}
_OLD_WORDS = ("tuned", "operation", "retriever", "permission", "answer")


@rule("model", use="*", when=lambda site: site.group.decide(_is_another_sdk))
def of_another_sdk(site: Site) -> None:
    """A receiver that cannot be traced, whose call is one of the new SDK's."""


@rule("generate", use="model", when=lambda site: not site.resolved)
def untraced(site: Site) -> None:
    """Any other is taken for one of the project's models, unless it may be Vertex AI's."""
    if site.project.decide(_uses_vertex):
        raise Hold("receiver_unresolved")
    site.decline()


@rule("model", use=OLD_MEMBERS, when=lambda site: bool(site.others))
def for_another_object(site: Site) -> None:
    """One variable holds each provider's client or reply in turn, and this use is not for ours."""
    member = site.member or "_"
    is_given = site.op == "escape" and site.kind == getattr(site.parent, "arg", None) == "model"
    is_unknown = member[0] != "_" and member not in OLD_MEMBERS[site.kind or ""]
    if not (is_given or site.op == "index" or (site.op in ("read", "call") and is_unknown)):
        site.decline()


@rule("types", use=ANY_OLD, when=lambda site: _names_another_module(site))
def of_another_module(site: Site) -> None:
    """`load("boto3").Session`, where the project's `load` also imports the old SDK by name."""


def _names_another_module(site: Site) -> bool:
    node, path = site.receiver if site.op == "call" else site.node, list[str]()
    while isinstance(node, ast.Attribute):
        path.insert(0, node.attr)
        node = node.value
    if site.direct or not path or node is None:
        return False
    made = (
        map(assigned_value, site.project.definitions(node))
        if isinstance(node, ast.Name)
        else [node]
    )
    modules = [_module_named(site.project, call) for call in made]
    return bool(modules) and all(m and ".".join([m, *path]) != site.symbol for m in modules)


def _module_named(project: Project, call: ast.AST | None) -> str | None:
    """The text given to a function of the project's that elsewhere gets the old SDK's name."""
    if isinstance(call, ast.Call) and project.decide(_importers).intersection(
        project.callees(call)
    ):
        return text_of(next(iter(call.args), None))
    return None


def _importers(project: Project) -> set[ast.AST]:
    calls = filter(None, (call_taking(site.node) for site in project.sites_for(string=ANY_OLD)))
    return {function for call in calls for function in project.callees(call)}


def indirect_uses(project: Project) -> list[Site]:
    uses = (use for use in project.sites_for(call=ANY_OLD, read=ANY_OLD) if not use.direct)
    return [use for use in uses if not (meant_for_another(use) or _names_another_module(use))]


def taken_for_models(project: Project) -> list[Site]:
    """The untraced uses that move, or are held, with all of the project's models."""
    found = [site for site in project.sites_for(use="model") if not site.resolved]
    if not found or project.decide(_uses_vertex):
        return []
    return [site for site in found if not site.group.decide(_is_another_sdk)]


def meant_for_another(site: Site) -> bool:
    """`client.messages.create`, where `client` is the old module on just one of its branches."""
    name = short(site.symbol) or ""
    holder = site.receiver if site.op == "call" else site.node
    while isinstance(holder, ast.Attribute) and site.project.name(holder) != OLD:
        holder = holder.value
    first = name.partition(".")[0]
    never_had = first.islower() and first != "protos" and not any(w in first for w in _OLD_WORDS)
    if first == "Client":  # The old SDK may be only a fallback for the new one.
        return any(o.name == "google.genai" for o in site.project.origins(holder or site.node))
    if site.direct or not never_had or name in DATA["palm"]:
        return False
    return any(
        o.form != "name" and not o.is_none for o in site.project.origins(holder or site.node)
    )


def _is_another_sdk(group: Group) -> bool:
    guessed = [site for site in group.sites if not site.resolved]
    if not guessed or any(site.symbol and site.makes for site in group.sites):
        return False
    is_new = any(site.op == "call" and "model" in site.arguments().named for site in guessed)
    return is_new or not calls_of(guessed[0].project, *CONSTRUCTORS)


def _uses_vertex(project: Project) -> bool:
    return any(map(project.mentioning, ("vertexai.generative_models", "vertexai.preview")))
