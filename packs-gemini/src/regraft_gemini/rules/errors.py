"""What the `errors` table of pack.yaml cannot say about the classes of `google.api_core`.

https://github.com/googleapis/python-genai#error-handling
"""

from __future__ import annotations

import ast
import re
from collections.abc import Set

from regraft.api import (
    Errors,
    Hold,
    Missed,
    Project,
    Site,
    call_taking,
    code,
    edit,
    is_pickled,
    last_name,
    parent,
    rule,
    text_of,
)
from regraft_gemini.names import COUNTS, DATA, FUNCTIONS, GENERATES, SENDS, calls, old
from regraft_gemini.rules.asked import may_set
from regraft_gemini.rules.writing import helper

API_CORE = "google.api_core"
EXCEPTIONS = f"{API_CORE}.exceptions"
RETRIES = [f"{API_CORE}.{n}" for n in ("retry.Retry", "retry.AsyncRetry", "retry_async.AsyncRetry")]

_METHODS = ",".join((*GENERATES, *COUNTS, *SENDS))
_REQUESTS = (*old(*FUNCTIONS), f"{{model,chat}}.{{{_METHODS}}}*")
_GRPC_ONLY = ("InvalidArgument", "Unauthenticated", "PermissionDenied", "ResourceExhausted")
_OTHER_CLIENTS = DATA["other_clients"]
_NO_KEY = ("DefaultCredentialsError", "GoogleAuthError")
_CONNECTION_ERRORS = r"httpx\.(HTTP|Request|Transport|Connect)Error|aiohttp\.Client(Conn\w+|Error)"
_SCOPES = (ast.ExceptHandler, ast.FunctionDef, ast.AsyncFunctionDef, ast.Module)
_KEPT_MEMBERS = ("code", "message", "args", "with_traceback", "add_note")


def uses_rest(project: Project) -> bool:
    setups = project.sites_for(call=old("configure"))
    return any(text_of(site.arguments().get("transport")) == "rest" for site in setups)


def uses_a_pool(project: Project) -> bool:
    return any(is_pickled(project, site.node) for site in project.sites_for(call=_REQUESTS))


def check_transport(site: Site) -> None:
    """Hold a request whose handler waits for an error of a library under the old SDK."""
    project, under = site.project, [f"google.auth.exceptions.{name}" for name in _NO_KEY]
    under += ["googleapiclient.errors.", "httplib2."] * calls(site, "upload_file")
    under += ["requests."] * project.decide(uses_rest)
    for catcher in project.catchers(site.node):
        if name := next((name for name in catcher.names if name.startswith(tuple(under))), None):
            message = f"google-genai does not raise `{name}`, which a handler waits for"
            advice = "Catch `errors.APIError`, and `ValueError` for a missing key."
            raise Hold("handler_unsupported", message, advice, catcher.node)
    _check_woken_handler(project, site.node)


def _check_woken_handler(project: Project, request: ast.AST) -> None:
    """A failed connection is now an error of httpx or aiohttp, which it never was."""
    catchers = project.catchers(request)
    broad = next((catcher for catcher in catchers if catcher.is_broad), None)
    for catcher in catchers[: catchers.index(broad)] if broad and not _raises(broad.node) else ():
        is_woken = any(re.fullmatch(_CONNECTION_ERRORS, name) for name in catcher.names)
        if is_woken and _raises(catcher.node):
            message = "this handler would now pass on a failed connection, which a later one ended"
            raise Hold("handler_unsupported", message, cause=catcher.node)


def _raises(handler: ast.AST) -> bool:
    return isinstance(handler, ast.ExceptHandler) and isinstance(handler.body[-1], ast.Raise)


class GeminiErrors(Errors):
    def __init__(self, project: Project) -> None:
        # An error that comes back from another process is a bare APIError.
        usable = ["google.genai.errors.APIError"] if project.decide(uses_a_pool) else None
        super().__init__(project, usable)
        self._all = project.sites_for(call=_REQUESTS, read=old(*FUNCTIONS))
        self._shared = {path for name in _OTHER_CLIENTS for path in project.mentioning(name)}
        self._has_timeouts = any(may_set(site, "request_options") for site in self._all)

    def requests(self, node: ast.AST | None) -> list[Site]:
        while node and not isinstance(node, _SCOPES):
            node = parent(node)
        # A stream fails in its loop, which may be far from its request.
        under = self.project.sites_under(node, call=_REQUESTS, iterate="response") if node else []
        if under or node is None or not self.is_shared(node):
            return under or self._all
        inside = set(ast.walk(node)) if hasattr(node, "decorator_list") else ()
        return [site for site in self._all if site.node in inside]

    def is_shared(self, node: ast.AST) -> bool:
        return self.project.path(node) in self._shared

    def missed(self, node: ast.AST, failures: Set[int | str]) -> Missed | None:
        """A timeout was a 504. Its class now comes from httpx or httpx2, by the release."""
        if 504 not in failures or not self._has_timeouts:
            return None
        return Missed(
            ("*", helper("errors.timed_out"), "()"), 'type($e).__name__.endswith("Timeout")'
        )


@rule("errors", use=f"{EXCEPTIONS}*")
def error_class(site: Site) -> None:
    """Other Google clients raise the same classes, so one that no request can reach stays."""
    errors = site.project.decide(GeminiErrors)
    name = (site.symbol or "").rpartition(".")[2]
    requests = errors.requests(None if site.op == "import" else site.node)
    if not requests or site.op == "escape" or (site.symbol == EXCEPTIONS and site.op != "import"):
        return
    if site.op != "import":
        site.join(*requests)
    if site.op != "import" and name in _GRPC_ONLY and site.project.decide(uses_rest):
        message = f"over REST the old SDK never raised {name}, so this handler would wake up"
        raise Hold("handler_unsupported", message)
    if site.op == "call":
        _construct(site, errors)
        return
    if isinstance(site.node, ast.ExceptHandler):
        _rewrite_members(site, site.node)
    errors.rewrite(site)


def _construct(site: Site, errors: Errors) -> None:
    cls = errors.old_class(site.symbol)
    if cls is None:
        raise Hold("handler_unsupported")
    statuses = [failure for failure in cls.before if isinstance(failure, int)]
    (part, *_) = sorted(map(str, cls.before))
    status = min(statuses) if statuses else errors.status_of(part)
    message = site.arguments(("message",)).get("message")
    if (text := text_of(message)) and site.project.mentioning(f"{status} {text}"):
        problem = "the text of this error is checked, and now reads differently"
        raise Hold("handler_reads_message", problem)
    details = ['{"message": ', message or '""', "" if statuses else f', "status": "{part}"', "}"]
    new = f"${{google.genai.errors}}.{cls.new[0].rpartition('.')[2]}({status}, $details)"
    site.add(edit.replace(site.node, code(new, details=details)))


def _rewrite_members(site: Site, handler: ast.ExceptHandler) -> None:
    probed = any(last_name(node) in ("hasattr", "getattr") for node in ast.walk(handler))
    for node in ast.walk(handler):
        if not isinstance(node, ast.Attribute) or getattr(node.value, "id", "") != handler.name:
            continue
        test = parent(node)
        if node.attr == "reason" and isinstance(test, ast.Compare) and test.left is node:
            # The reason is now one of the values in the error's details.
            verb = {ast.Eq: "in", ast.NotEq: "not in"}.get(type(test.ops[0]))
            if verb and len(test.ops) == 1 and text_of(test.comparators[0]):
                site.add(edit.replace(test, test.comparators[0], f" {verb} str({handler.name})"))
                continue
        plain = node.attr in _KEPT_MEMBERS or node.attr.startswith("__")
        if not (plain or probed) or (node.attr == "code" and isinstance(test, ast.Attribute)):
            raise Hold("no_counterpart", f"the new errors have no such `{node.attr}`", cause=node)


@rule("errors", use=RETRIES)
def default_retry(site: Site) -> None:
    """`@retry.Retry()` repeats the transient errors of the old SDK, and knows no others."""
    taker = call_taking(site.node)
    # As part of `request_options`, its request answers for it.
    is_an_option = isinstance(site.parent, ast.Dict) or (taker and site.project.sites_at(taker))
    has_its_own_test = site.arguments(["predicate"]).get("predicate")
    if site.op in ("import", "escape") or is_an_option or has_its_own_test:
        return
    if requests := site.project.decide(GeminiErrors).requests(site.node):
        site.join(*requests)
        if site.op != "call":
            raise Hold("handler_unsupported")
        test = "isinstance(e, ${google.genai.errors}.APIError) and e.code in (429, 500, 503)"
        site.add(edit.add_item(site.node, code(f"predicate=lambda e: {test}")))
