"""Broad handlers that tell errors apart by their text, their class's name or their attributes."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, literal
from regraft_gemini.failures.statuses import CODES
from regraft_gemini.index import remembered
from regraft_gemini.work import Held, Work

# What `checked_text` says too, and what only the old errors did.
_KEPT = ("block", "blocked", "safety", "finish_reason", "candidates", "recitation")
_LOST = ("quick accessor", "invalid operation", "valid `part`", "finish_reason)", "reason is")
_LOST_IN_CHATS = "_reason:"
_OLD_MEMBERS = r"\.code\.(value|name)\b|\.grpc_status_code\b"


@remembered
def _code_of(project: Project, handler: ast.ExceptHandler) -> list[ast.AST]:
    """A handler, and the project's functions that it gives its error to."""
    found: list[ast.AST] = [handler]
    for call in ast.walk(handler) if handler.name else ():
        if isinstance(call, ast.Call) and handler.name in (
            getattr(n, "id", "") for n in ast.walk(call)
        ):
            found += project.callees(call)
    return found


@remembered
def _tests(project: Project, handler: ast.ExceptHandler) -> list[ast.Compare]:
    nodes = (node for code in _code_of(project, handler) for node in ast.walk(code))
    return [node for node in nodes if isinstance(node, ast.Compare)]


def _words(project: Project, node: ast.AST) -> list[str]:
    """What the handlers around a node search for. An outer one may get an inner error's text."""
    handlers = project.handlers(node)
    if not any(name.endswith(("Exception", "ValueError")) for h in handlers for name in h.names):
        return []
    tests = (test for handler in handlers for test in _tests(project, handler.node))
    searches = (test for test in tests if isinstance(test.ops[0], (ast.In, ast.NotIn)))
    return [str(literal(search.left)).lower() for search in searches]


def wants_the_reason(project: Project, read: ast.AST) -> bool:
    """Whether a handler searches the error of a read of `text` for why there is none."""
    words = _words(project, read)
    for word in words:
        if any(lost in word for lost in _LOST):
            raise Held("handler_reads_message", f"a handler looks for {word!r} in the old error")
    return any(word in _KEPT for word in words)


def check_request(work: Work, timed: bool) -> None:
    project, site = work.project, work.site
    advice = 'Test `getattr(error, "code", None)`, the HTTP status in both SDKs.'
    for handler in project.handlers(site.node):
        tests = [ast.unparse(test) for test in _tests(project, handler.node)]
        for test in tests:
            by_class = any(way in test for way in ("__name__", "type(", "repr("))
            named = [code for name, code in CODES.items() if by_class and name in test]
            unmatched = any(not any(str(code) in other for other in tests) for code in named)
            if unmatched or (timed and "deadline" in test.lower()):
                message = f"the test `{test}` would no longer match"
                raise Held("handler_reads_message", message, advice, handler.node)
        if any(re.search(_OLD_MEMBERS, project.text(c)) for c in _code_of(project, handler.node)):
            message = "a handler reads the status as an enum, and it is now a number"
            raise Held("handler_reads_message", message, advice, handler.node)
    for word in _words(project, site.node) if site.kind == "chat" else ():
        if _LOST_IN_CHATS in word:
            raise Held("handler_reads_message", f"a handler looks for {word!r} in the old error")
