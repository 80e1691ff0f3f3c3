"""Handlers for `google.api_core` errors. The new SDK has two classes, told apart by their code.

https://github.com/googleapis/python-genai#error-handling
"""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Project,
    Site,
    ancestors,
    edit,
    joined,
    last_name,
    literal,
    method_of,
    parent,
)
from regraft_gemini.failures.statuses import (
    CLIENT,
    SERVER,
    class_name,
    statuses_of,
)
from regraft_gemini.guards import BROAD
from regraft_gemini.model import forms
from regraft_gemini.names import FUNCTIONS, calls
from regraft_gemini.rules.client import is_deferred
from regraft_gemini.snippets import helper
from regraft_gemini.work import Held, Work, fill

_OTHER_CLIENTS = (
    "google.cloud",
    "from google import cloud",
    "vertexai",
    "langchain_google",
    "firebase_admin",
)
_KEPT_MEMBERS = ("code", "message", "args", "with_traceback", "add_note")

_MATCHER = '''
def api_error(*wanted: object) -> tuple[type[BaseException], ...]:
    """For an `except` clause: the class of the error at hand, if it has one of these statuses."""
    error = ${sys}.exc_info()[1]
    found = {error.code, error.status} if isinstance(error, $errors.APIError) else set()
TIMEOUT    return (type(error),) if error and found & set(wanted) else ()
'''
_TIMEOUT = """\
    if type(error).__name__.endswith("Timeout") and type(error).__module__.startswith("httpx"):
        found = {504}
"""


def _is_request(site: Site) -> bool:
    if site.symbol:
        return calls(site, *FUNCTIONS) or is_deferred(site)
    return site.op == "call" and method_of(site) in (*forms.GENERATES, *forms.COUNTS, *forms.SENDS)


def all_requests(project: Project) -> list[Site]:
    return list(filter(_is_request, project.sites))


def sets_timeouts(project: Project) -> bool:
    return any("request_options" in site.arguments().named for site in project.decide(all_requests))


def _files_with_other_clients(project: Project) -> set[str]:
    return {path for name in _OTHER_CLIENTS for path in project.mentioning(name)}


def _requests_by_handler(project: Project) -> dict[ast.AST | None, list[Site]]:
    found: dict[ast.AST | None, list[Site]] = {}
    for request in project.decide(all_requests):
        for handler in project.handlers(request.node):
            found.setdefault(handler.node, []).append(request)
    return found


def requests_under(project: Project, node: ast.AST) -> list[Site]:
    """The Gemini requests whose errors this handler, decorator or test is about."""
    scope = next((a for a in (node, *ancestors(node)) if isinstance(a, ast.ExceptHandler)), None)
    if found := project.decide(_requests_by_handler).get(scope):
        return found
    if not shares_errors(project, node):
        return project.decide(all_requests)
    functions = (ast.FunctionDef, ast.AsyncFunctionDef)
    owner = next((above for above in ancestors(node) if isinstance(above, functions)), None)
    inside = ast.walk(owner) if owner and scope is None else ()
    return [site for inner in inside for site in project.sites_at(inner) if _is_request(site)]


def shares_errors(project: Project, node: ast.AST) -> bool:
    return project.path(node) in project.decide(_files_with_other_clients)


def rewrite_handler(work: Work) -> None:
    project, handler = work.project, work.site.node
    assert isinstance(handler, ast.ExceptHandler) and handler.type is not None
    work.joins += requests_under(project, handler)
    if not work.joins:
        return
    _rewrite_members(work, handler)
    old, others = split_classes(project, handler.type)
    caught = statuses_of(project, old)
    if shares_errors(project, handler):
        others = list(getattr(handler.type, "elts", [handler.type]))
    clauses: list[ast.ExceptHandler] = getattr(parent(handler), "handlers", [])
    earlier = [
        n
        for c in clauses[: clauses.index(handler)]
        if c.type
        for n in split_classes(project, c.type)[0]
    ]
    timeouts = 504 in caught.codes - statuses_of(project, earlier).codes and project.decide(
        sets_timeouts
    )
    if caught.is_whole and not timeouts:
        _catch(work, handler, [fill(f"$errors.{caught.name}"), *others])
    elif timeouts or others or _falls_through(project, handler):
        source = _MATCHER.replace("TIMEOUT", _TIMEOUT * project.decide(sets_timeouts))
        spans = [span for span in (CLIENT, SERVER) if span <= caught.codes]
        wanted = [f"*range({min(spans[0])}, {max(spans[-1]) + 1})"] if spans else []
        wanted += [*map(str, sorted(caught.codes.difference(*spans)))]
        wanted += [f'"{status}"' for status in sorted(caught.statuses)]
        matcher: Code = [helper(source), f"({', '.join(wanted)})"]
        _catch(work, handler, [["*", matcher], *others] if others else [matcher])
    else:
        name = handler.name or project.fresh_name("error", handler)
        work.add(edit.replace(handler.type, fill(f"$errors.{caught.name}")))
        if handler.name is None:
            start = project.span(handler)[0]
            end = project.span(handler.type)[1]
            colon = start + project.text(handler).index(":", end - start)
            work.add(edit.replace_text(handler, colon, colon + 1, f" as {name}:"))
        work.add(
            edit.insert_before(
                handler.body[0], "if ", caught.test(name, negated=True), ":\n    raise"
            )
        )


def _catch(work: Work, handler: ast.ExceptHandler, classes: list[Code]) -> None:
    assert handler.type is not None
    work.add(
        edit.replace(handler.type, classes[0] if len(classes) == 1 else ["(", joined(classes), ")"])
    )


def split_classes(project: Project, node: ast.expr) -> tuple[list[str], list[Code]]:
    """The names of the old classes in a class or a tuple of them, and the code for the rest."""
    old: list[str] = []
    others: list[Code] = []
    for item in getattr(node, "elts", [node]):
        found = [
            i
            for o in project.origins(item)
            for i in (project.items(o) if o.form == "tuple" else [o])
        ]
        names = [name for origin in found if (name := class_name(origin.name))]
        old += names
        if len(names) < len(found):
            others.append(["*", item] if names else item)
    return old, others


def _falls_through(project: Project, handler: ast.ExceptHandler) -> bool:
    """A `raise` in one clause skips the later ones, which may have caught the other codes."""
    clauses: list[ast.ExceptHandler] = getattr(parent(handler), "handlers", [])
    return any(
        later.type is None
        or split_classes(project, later.type)[0]
        or any(project.name(node) in BROAD for node in ast.walk(later.type))
        for later in clauses[clauses.index(handler) + 1 :]
    )


def _rewrite_members(work: Work, handler: ast.ExceptHandler) -> None:
    probed = any(last_name(node) in ("hasattr", "getattr") for node in ast.walk(handler))
    for node in ast.walk(handler):
        if not isinstance(node, ast.Attribute) or getattr(node.value, "id", "") != handler.name:
            continue
        test = parent(node)
        if node.attr == "reason" and isinstance(test, ast.Compare) and test.left is node:
            # The reason is now one of the values in the error's details.
            verb = {ast.Eq: "in", ast.NotEq: "not in"}.get(type(test.ops[0]))
            if verb and len(test.ops) == 1 and isinstance(literal(test.comparators[0]), str):
                work.add(edit.replace(test, test.comparators[0], f" {verb} str({handler.name})"))
                continue
        plain = node.attr in _KEPT_MEMBERS or node.attr.startswith("__")
        if not (plain or probed) or (node.attr == "code" and isinstance(test, ast.Attribute)):
            raise Held("no_counterpart", f"the new errors have no such `{node.attr}`", cause=node)
