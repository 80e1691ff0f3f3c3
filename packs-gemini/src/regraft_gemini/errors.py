"""Handlers for `google.api_core` errors. The new SDK has two classes, told apart by their code.

https://github.com/googleapis/python-genai#error-handling
"""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import Code, Project, Site, ancestors, edit, joined, parent
from regraft_gemini import forms
from regraft_gemini.clients import needs_client
from regraft_gemini.families import method_of
from regraft_gemini.guards import BROAD
from regraft_gemini.names import API_CORE, CONSTRUCTORS, calls
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import assigned_to, call_taking, inside, last_name, literal
from regraft_gemini.work import Held, Work, fill

EXCEPTIONS = f"{API_CORE}.exceptions"
_CLIENT, _SERVER = frozenset(range(400, 500)), frozenset(range(500, 600))
# Classes that share a code with a commoner one also need the status.
_STATUSES = {
    "FailedPrecondition": (400, "FAILED_PRECONDITION"),
    "OutOfRange": (400, "OUT_OF_RANGE"),
    "AlreadyExists": (409, "ALREADY_EXISTS"),
    "Aborted": (409, "ABORTED"),
    "Unknown": (500, "UNKNOWN"),
    "DataLoss": (500, "DATA_LOSS"),
}
_CODES = {
    **dict.fromkeys(("InvalidArgument", "BadRequest"), 400),
    **dict.fromkeys(("Unauthenticated", "Unauthorized"), 401),
    **dict.fromkeys(("PermissionDenied", "Forbidden"), 403),
    **dict.fromkeys(("ResourceExhausted", "TooManyRequests"), 429),
    **dict.fromkeys(("DeadlineExceeded", "GatewayTimeout"), 504),
    **dict.fromkeys(("ServiceUnavailable", "RetryError"), 503),
    "NotFound": 404,
    "Conflict": 409,
    "Cancelled": 499,
    "InternalServerError": 500,
    "MethodNotImplemented": 501,
    "BadGateway": 502,
}
_FAMILIES = {
    "ClientError": _CLIENT,
    "ServerError": _SERVER,
    **dict.fromkeys(("GoogleAPIError", "GoogleAPICallError"), _CLIENT | _SERVER),
}
_GRPC_ONLY = ("InvalidArgument", "Unauthenticated", "PermissionDenied", "ResourceExhausted")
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


class Caught(NamedTuple):
    """What some old classes catch: HTTP codes, and gRPC statuses that are narrower than a code."""

    codes: frozenset[int]
    statuses: frozenset[str]

    @property
    def name(self) -> str:
        codes = self.codes | {
            code for code, status in _STATUSES.values() if status in self.statuses
        }
        return (
            "ClientError" if codes <= _CLIENT else "ServerError" if codes <= _SERVER else "APIError"
        )

    @property
    def is_whole(self) -> bool:
        return self.codes == _FAMILIES.get(self.name, _CLIENT | _SERVER)

    def test(self, error: Code, *, negated: bool = False) -> Code:
        tests: list[Code] = []
        spans = [span for span in (_CLIENT, _SERVER) if span <= self.codes]
        for span in spans:
            tests.append([error, f".code // 100 {'!=' if negated else '=='} {min(span) // 100}"])
        single = sorted(self.codes.difference(*spans))
        for field, values in (
            ("code", [*map(str, single)]),
            ("status", [f'"{s}"' for s in sorted(self.statuses)]),
        ):
            if len(values) == 1:
                tests.append([error, f".{field} {'!=' if negated else '=='} {values[0]}"])
            elif values:
                tests.append(
                    [error, f".{field} {'not in' if negated else 'in'} ({', '.join(values)})"]
                )
        return joined(tests, " and " if negated else " or ")

    def predicate(self, error: Code) -> Code:
        check = fill(f"isinstance($e, $errors.{self.name})", e=error)
        several = bool(self.statuses and self.codes) or len(self.codes) > 100
        test = ["(", self.test(error), ")"] if several else self.test(error)
        return check if self.is_whole else [check, " and ", test]


def class_name(name: str | None) -> str | None:
    owner, _, last = (name or "").rpartition(".")
    return last if owner == EXCEPTIONS else None


def _caught(project: Project, names: list[str]) -> Caught:
    codes: set[int] = set()
    for name in names:
        if name in _GRPC_ONLY and project.decide(_uses_rest):
            message = f"over REST the old SDK never raised {name}, so this handler would wake up"
            raise Held("handler_unsupported", message)
        if name not in (*_FAMILIES, *_CODES, *_STATUSES):
            raise Held("handler_unsupported", f"{name} has no counterpart")
        codes |= _FAMILIES.get(name) or ({_CODES[name]} if name in _CODES else set())
    statuses = {_STATUSES[n][1] for n in names if n in _STATUSES and _STATUSES[n][0] not in codes}
    return Caught(frozenset(codes), frozenset(statuses))


def _uses_rest(project: Project) -> bool:
    given = (
        site.arguments().get("transport") for site in project.sites if calls(site, "configure")
    )
    return any(literal(node) == "rest" for node in given)


def _requests(project: Project) -> list[Site]:
    methods = (*forms.GENERATES, *forms.COUNTS, *forms.SENDS)
    return [
        site
        for site in project.sites
        if site.op == "call"
        and (
            method_of(site) in methods
            or (site.symbol and needs_client(site) and not calls(site, *CONSTRUCTORS))
        )
    ]


def _has_timeouts(project: Project) -> bool:
    return any("request_options" in site.arguments().named for site in project.decide(_requests))


def _files_with_other_clients(project: Project) -> set[str]:
    return {path for name in _OTHER_CLIENTS for path in project.mentioning(name)}


def requests_under(project: Project, node: ast.AST) -> list[Site]:
    """The Gemini requests whose errors this handler, decorator or test is about."""
    requests = project.decide(_requests)
    scope = next((a for a in (node, *ancestors(node)) if isinstance(a, ast.ExceptHandler)), None)
    found = [r for r in requests if any(h.node is scope for h in project.handlers(r.node))]
    if found or project.path(node) in project.decide(_files_with_other_clients):
        owner = next(
            (a for a in ancestors(node) if isinstance(a, (ast.FunctionDef, ast.AsyncFunctionDef))),
            None,
        )
        return found or [r for r in requests if scope is None and owner and inside(r.node, owner)]
    return requests


def _shares_errors(project: Project, node: ast.AST) -> bool:
    return project.path(node) in project.decide(_files_with_other_clients)


def rewrite_handler(work: Work) -> None:
    project, handler = work.project, work.site.node
    assert isinstance(handler, ast.ExceptHandler) and handler.type is not None
    work.joins += requests_under(project, handler)
    if not work.joins:
        return
    _check_members(handler)
    old, others = _split(project, handler.type)
    caught = _caught(project, old)
    if _shares_errors(project, handler):
        others = list(getattr(handler.type, "elts", [handler.type]))
    timeouts = 504 in caught.codes and project.decide(_has_timeouts)
    if caught.is_whole and not timeouts:
        _catch(work, handler, [fill(f"$errors.{caught.name}"), *others])
    elif timeouts or others or _falls_through(project, handler):
        source = _MATCHER.replace("TIMEOUT", _TIMEOUT * project.decide(_has_timeouts))
        spans = [span for span in (_CLIENT, _SERVER) if span <= caught.codes]
        wanted = [f"*range({min(span)}, {max(span) + 1})" for span in spans]
        wanted += [*map(str, sorted(caught.codes.difference(*spans)))]
        wanted += [f'"{status}"' for status in sorted(caught.statuses)]
        matcher: Code = [helper(project, handler, source), f"({', '.join(wanted)})"]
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


def _split(project: Project, node: ast.expr) -> tuple[list[str], list[Code]]:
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
        or _split(project, later.type)[0]
        or any(project.name(node) in BROAD for node in ast.walk(later.type))
        for later in clauses[clauses.index(handler) + 1 :]
    )


def _check_members(handler: ast.ExceptHandler) -> None:
    probed = any(last_name(node) in ("hasattr", "getattr") for node in ast.walk(handler))
    for node in ast.walk(handler):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == handler.name:
            plain = node.attr in _KEPT_MEMBERS or node.attr.startswith("__")
            if not (plain or probed) or (
                node.attr == "code" and isinstance(parent(node), ast.Attribute)
            ):
                raise Held(
                    "no_counterpart", f"the new errors have no such `{node.attr}`", cause=node
                )


def class_group(node: ast.AST) -> ast.AST:
    above = parent(node)
    return above if isinstance(above, ast.Tuple) else node


def rewrite_class_use(work: Work) -> None:
    """An old class outside an `except` clause: in a retry decorator, a test, or a call."""
    site, project = work.site, work.project
    group = class_group(site.node)
    if isinstance(parent(group), ast.ExceptHandler):
        work.joins += [other for other in project.sites_at(parent(group) or group)]
        return
    work.joins += requests_under(project, site.node)
    if not work.joins:
        return
    if site.op == "call":
        _construct(work)
    elif site.op == "annotate":
        work.add(
            edit.replace(
                site.node, fill(f"$errors.{_caught(project, [class_name(site.symbol) or '']).name}")
            )
        )
    elif site.op == "read":
        if _only_handlers_read(project, group):
            work.add(edit.remove_statement(group))
            work.joins += [
                s for n in project.reaches(group) for s in project.sites_at(parent(n) or n)
            ]
        for place in (group, *project.reaches(group)):
            if isinstance(place, ast.expr) and (call := call_taking(class_group(place))):
                _argument(work, call, class_group(place))
    else:
        raise Held("handler_unsupported")


def _only_handlers_read(project: Project, group: ast.AST) -> bool:
    """A constant tuple of old classes is dead once each clause names the statuses itself."""
    if not isinstance(group, ast.Tuple) or not isinstance(assigned_to(group), ast.Name):
        return False
    reads = [n for n in project.reaches(group) if isinstance(getattr(n, "ctx", None), ast.Load)]
    local = all(project.path(read) == project.path(group) for read in reads)
    in_clauses = bool(reads) and all(isinstance(parent(read), ast.ExceptHandler) for read in reads)
    alone = not _split(project, group)[1] and not _shares_errors(project, group)
    return local and in_clauses and alone


def _construct(work: Work) -> None:
    site = work.site
    name = class_name(site.symbol) or ""
    caught = _caught(work.project, [name])
    code, status = _STATUSES.get(name) or (min(caught.codes), None)
    message = site.arguments(("message",)).get("message") or '""'
    details = ['{"message": ', message, f', "status": "{status}"' if status else "", "}"]
    work.add(
        edit.replace(site.node, fill(f"$errors.{caught.name}({code}, $details)", details=details))
    )


def _argument(work: Work, call: ast.Call, classes: ast.AST) -> None:
    project = work.project
    taker = project.name(call.func) or ""
    if project.callees(call):
        return  # Followed into the project's own function.
    assert isinstance(classes, ast.expr)
    every = ast.Tuple(call.args) if taker.endswith("retry.if_exception_type") else classes
    old, others = _split(project, every)
    caught = _caught(project, old)
    if _shares_errors(project, call):
        others = list(getattr(every, "elts", [every]))
    if 504 in caught.codes and project.decide(_has_timeouts):
        raise Held("handler_unsupported", "a timeout is now an error of httpx", cause=call)
    new_class: Code = fill(f"$errors.{caught.name}")
    both = ["(", joined([new_class, *others]), ")"] if others else new_class

    def test(error: Code) -> Code:
        rest = [" or isinstance(", error, ", (", joined(others), ",))"] if others else ""
        return [caught.predicate(error), rest]

    if caught.is_whole and every is classes:
        work.add(edit.replace(classes, both))
    elif taker == "builtins.isinstance":
        work.add(edit.replace(call, test(call.args[0])))
    elif taker in ("tenacity.retry_if_exception_type", "tenacity.retry.retry_if_exception_type"):
        if isinstance(call.func, ast.Attribute):
            work.add(edit.rename_member(call, "retry_if_exception"))
        else:
            work.add(edit.replace(call.func, fill("${tenacity.retry_if_exception}")))
        work.add(edit.replace(classes, "lambda e: ", test("e")), edit.set_keyword(classes, None))
    elif every is not classes:
        work.add(edit.replace(call, "lambda e: ", test("e")))
    elif taker == "backoff.on_exception" and not any(k.arg == "giveup" for k in call.keywords):
        giveup = ["not (", test("e"), ")"] if others else caught.test("e", negated=True)
        work.add(edit.replace(classes, both), edit.add_item(call, "giveup=lambda e: ", giveup))
    elif taker == "pytest.raises" or last_name(call.func) in ("assertRaises", "assertRaisesRegex"):
        work.add(edit.replace(classes, both))
    else:
        raise Held("handler_unsupported", cause=call)


def rewrite_default_retry(work: Work) -> None:
    """`@retry.Retry()` repeats the transient errors of the old SDK, and knows no others."""
    site, project = work.site, work.project
    taker = call_taking(site.node)
    if site.arguments(("predicate",)).get("predicate") or (taker and project.sites_at(taker)):
        return
    if isinstance(site.parent, ast.Dict):
        return  # Part of `request_options`, whose request answers for it.
    work.joins += requests_under(project, site.node)
    if work.joins and site.op != "call":
        raise Held("handler_unsupported")
    if work.joins:
        transient = Caught(frozenset((429, 500, 503)), frozenset())
        work.add(edit.add_item(site.node, "predicate=lambda e: ", transient.predicate("e")))


def rewrite_import(work: Work) -> None:
    """Drop the import once all that is spelt through it has been replaced."""
    site, project = work.site, work.project
    if not project.decide(_requests) or _shares_errors(project, site.node):
        return
    if not (site.symbol or "").startswith(EXCEPTIONS):
        return
    users = [other for other in project.sites if site in other.imports and other.op != "import"]
    replaced = (
        user.op != "read"
        or _only_handlers_read(project, class_group(user.node))
        or not isinstance(
            parent(class_group(user.node)), (ast.Assign, ast.AnnAssign, ast.keyword, ast.arguments)
        )
        for user in users
    )
    if all(replaced):
        work.add(edit.drop_import(site.node))
