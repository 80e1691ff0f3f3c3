"""Calls of other packages that work only in their releases for the old library."""

from __future__ import annotations

import ast

from regraft.api import Project, Refusal

_AZURE_KEYWORDS = ("api_type", "deployment_name")


def tied_to_old_library(project: Project) -> Refusal | None:
    """A loose pin lets llama-index move along with openai, and it then ignores these keywords."""
    for path in project.mentioning("OpenAIEmbedding("):
        for node in ast.walk(project.module(path) or ast.Pass()):
            if isinstance(node, ast.Call) and _embeds_on_azure(project, node):
                return Refusal("openai_wrapper_call", cause=node, rule="versions")
    return None


def _embeds_on_azure(project: Project, call: ast.Call) -> bool:
    if not any(given.arg in _AZURE_KEYWORDS for given in call.keywords):
        return False
    name = project.name(call.func) or ""
    return name.startswith("llama_index.") and name.endswith(".OpenAIEmbedding")
