"""Old error classes outside `except` clauses: retry decorators, `isinstance` and constructors."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Project,
    Site,
    assigned_to,
    call_taking,
    edit,
    joined,
    last_name,
    parent,
)
from regraft_gemini.failures.errors import (
    all_requests,
    requests_under,
    sets_timeouts,
    shares_errors,
    split_classes,
)
from regraft_gemini.failures.statuses import (
    EXCEPTIONS,
    STATUSES,
    Caught,
    class_name,
    statuses_of,
    uses_a_pool,
)
from regraft_gemini.work import Held, Work, fill


def class_group(node: ast.AST) -> ast.AST:
    above = parent(node)
    return above if isinstance(above, ast.Tuple) else node


def rewrite_class_use(work: Work) -> None:
    """An old class outside an `except` clause: in a retry decorator, a test, or a call."""
    site, project = work.site, work.project
    group = class_group(site.node)
    if isinstance(parent(group), ast.ExceptHandler):
        work.joins += list(project.sites_at(parent(group) or group))
        return
    work.joins += requests_under(project, site.node)
    if not work.joins:
        return
    if site.op == "call":
        _construct(work)
    elif site.op == "annotate":
        work.add(
            edit.replace(
                site.node,
                fill(f"$errors.{statuses_of(project, [class_name(site.symbol) or '']).name}"),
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
    alone = not split_classes(project, group)[1] and not shares_errors(project, group)
    return local and in_clauses and alone


def _construct(work: Work) -> None:
    site = work.site
    name = class_name(site.symbol) or ""
    caught = statuses_of(work.project, [name])
    code, status = STATUSES.get(name) or (min(caught.codes), None)
    message = site.arguments(("message",)).get("message") or '""'
    if isinstance(message, ast.Constant) and work.project.mentioning(f"{code} {message.value!s}"):
        raise Held(
            "handler_reads_message", "the text of this error is checked, and now reads differently"
        )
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
    old, others = split_classes(project, every)
    caught = statuses_of(project, old)
    if shares_errors(project, call):
        others = list(getattr(every, "elts", [every]))
    timeouts = 504 in caught.codes and project.decide(sets_timeouts)
    if timeouts and not taker.endswith(("isinstance", "if_exception_type")):
        raise Held("handler_unsupported", "a timeout is now an error of httpx", cause=call)
    new_class: Code = fill(f"$errors.{caught.name}")
    both = ["(", joined([new_class, *others]), ")"] if others else new_class

    def test(error: Code) -> Code:
        rest = [" or isinstance(", error, ", (", joined(others), ",))"] if others else ""
        # Its class comes from httpx or httpx2, by the release.
        timeout = [" or type(", error, ').__name__.endswith("Timeout")'] if timeouts else ""
        return [caught.predicate(error), timeout, rest]

    if caught.is_whole and every is classes and not timeouts:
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
        transient = Caught(frozenset((429, 500, 503)), frozenset(), project.decide(uses_a_pool))
        work.add(edit.add_item(site.node, "predicate=lambda e: ", transient.predicate("e")))


def _users_of_imports(project: Project) -> dict[Site, list[Site]]:
    found: dict[Site, list[Site]] = {}
    for site in project.sites:
        if site.op != "import" and (site.symbol or "").startswith(EXCEPTIONS):
            for through in site.imports:
                found.setdefault(through, []).append(site)
    return found


def rewrite_import(work: Work) -> None:
    """Drop the import once all that is spelt through it has been replaced."""
    site, project = work.site, work.project
    if not project.decide(all_requests) or shares_errors(project, site.node):
        return
    if not (site.symbol or "").startswith(EXCEPTIONS):
        return
    users = project.decide(_users_of_imports).get(site, [])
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
