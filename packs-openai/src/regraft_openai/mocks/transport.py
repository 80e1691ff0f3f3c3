"""Tests that fake the HTTP library under the old one."""

from __future__ import annotations

import ast

from regraft.api import Project
from regraft_openai.syntax import text_of

_LIBRARIES = ("responses", "requests_mock", "aioresponses")
_SESSIONS = ("requests.Session.", "requests.sessions.", "aiohttp.ClientSession.")
_ADDRESSES = ("api.openai.com", "/completions", "/v1/embeddings")


def transport_mock(project: Project) -> ast.AST | None:
    """The first place that intercepts the old library's requests."""
    serving = {path for address in _ADDRESSES for path in project.mentioning(address)}
    faking = {path for name in _LIBRARIES for path in project.mentioning(name)} if serving else ()
    sessions = _SESSIONS if project.mentioning("ession") else ()  # One search narrows the rest.
    patching = {path for name in sessions for path in project.mentioning(name)}
    patching &= set(project.mentioning("openai"))
    for path in sorted(serving.intersection(faking) | patching):
        for node in ast.walk(project.module(path) or ast.Pass()):
            if path in patching and (text_of(node) or "").startswith(_SESSIONS):
                return node
            if path in serving and _library(node) in _LIBRARIES:
                return node
    return None


def _library(node: ast.AST) -> str | None:
    if isinstance(node, ast.Import):
        return node.names[0].name
    if isinstance(node, ast.arg):
        return node.arg if node.arg == "requests_mock" else None
    return node.module if isinstance(node, ast.ImportFrom) and not node.level else None
