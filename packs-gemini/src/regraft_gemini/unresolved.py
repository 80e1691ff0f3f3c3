"""Calls such as `thing.model.generate_content(...)` where the receiver cannot be traced."""

from __future__ import annotations

from regraft.api import Group
from regraft_gemini.index import calls_of, mentions
from regraft_gemini.names import CONSTRUCTORS
from regraft_gemini.work import Held, Work


def is_foreign(group: Group) -> bool:
    """Whether the call is one of the new SDK's, or the project makes no old model at all."""
    guessed = [site for site in group.sites if not site.resolved]
    if not guessed or any(site.symbol and site.makes for site in group.sites):
        return False
    project = guessed[0].project
    is_new = any(site.op == "call" and "model" in site.arguments().named for site in guessed)
    return is_new or not calls_of(project, *CONSTRUCTORS)


def check(work: Work) -> None:
    """Such a receiver is taken for one of the project's models, and migrates with them."""
    site, project = work.site, work.project
    if site.resolved:
        return
    if mentions(project, "vertexai.generative_models", "vertexai.preview"):
        raise Held("receiver_unresolved")
    work.joins += calls_of(project, *CONSTRUCTORS)
