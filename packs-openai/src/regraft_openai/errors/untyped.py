"""Where an error of an old call arrives with no old class to mark it."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from regraft.api import Project, Site, ancestors, call_taking, last_name, parent
from regraft_openai import names
from regraft_openai.settings.timing import Timing

_LIBRARIES = ("backoff", "tenacity", "retrying")
_PREDICATE_KEYWORDS = ("giveup", "retry_on_exception", "predicate")


def in_broad_handlers(call: Site) -> Iterator[ast.AST]:
    """The reads of `e` in an `except Exception as e` around a call."""
    for handler in call.project.handlers(call.node):
        name = handler.node.name
        broad = {"builtins.Exception", "builtins.BaseException"} & set(handler.names)
        if handler.node.type is None and not hasattr(parent(handler.node), "handlers"):
            # `gather(return_exceptions=True)` hands the errors on among the results.
            uses = (use for use in call.consumers if use.receiver)
            errors = (u for u in uses if any(o.name == "builtins.Exception" for o in u.others))
            yield from (use.receiver or use.node for use in errors)
        if name and broad and not call.project.sites_at(handler.node):
            yield from (n for n in ast.walk(handler.node) if getattr(n, "id", "") == name)


def near_class(site: Site) -> Iterator[ast.AST]:
    """The errors that `isinstance` tests for an old class, or that are caught by its subclass."""
    project = site.project
    classes = site.parent if isinstance(site.parent, ast.Tuple) else site.node
    call = call_taking(classes or site.node)
    if call and project.name(call.func) == "builtins.isinstance":
        yield from project.reads(call.args[0])
    if isinstance(site.parent, ast.ClassDef):
        for module in filter(None, map(project.module, project.mentioning(site.parent.name))):
            for node in ast.walk(module):
                named = (
                    ast.walk(node.type) if isinstance(node, ast.ExceptHandler) and node.type else ()
                )
                if site.parent.name in map(last_name, named):
                    name = getattr(node, "name", None)
                    yield from (n for n in ast.walk(node) if getattr(n, "id", "") == name)


def in_retry_policies(project: Project) -> Iterator[ast.AST]:
    """The errors that a retry library hands to the project's own callbacks."""
    used = {site.path for site in project.sites}
    paths = {path for name in _LIBRARIES for path in project.mentioning(name) if path in used}
    if not paths:
        return
    marked = {
        above
        for site in project.sites
        if site.symbol and names.area(site.symbol) in ("error", "resource")
        for above in ancestors(site.node)
    }
    for path in sorted(paths):
        for call in ast.walk(project.module(path) or ast.Pass()):
            if not isinstance(call, ast.Call) or not _is_policy(project, call):
                continue
            if not (errors := list(_given_to_callbacks(project, call))):
                continue
            whole = [a for a in (call, *ancestors(call)) if isinstance(a, ast.expr)][-1]
            # It names an old class or method, or decorates a function that leads to a call.
            decorated = (parent(node) for node in (whole, *project.reaches(whole)))
            if whole in marked or not project.decide(Timing).functions.isdisjoint(decorated):
                yield from errors


def _is_policy(project: Project, call: ast.Call) -> bool:
    takes_callback = call.keywords or last_name(call.func).startswith("retry_if")
    if not takes_callback or not re.search("(?i)retry|on_exception", last_name(call.func)):
        return False
    return (project.name(call.func) or "").partition(".")[0] in _LIBRARIES


def _given_to_callbacks(project: Project, call: ast.Call) -> Iterator[ast.AST]:
    predicates = [keyword.value for keyword in call.keywords if keyword.arg in _PREDICATE_KEYWORDS]
    if (project.name(call.func) or "").endswith(".retry_if_exception"):
        predicates += call.args
    for given in (*call.args, *(keyword.value for keyword in call.keywords)):
        for origin in project.origins(given):
            if not isinstance(function := origin.node, (ast.FunctionDef, ast.Lambda)):
                continue
            if given in predicates:
                yield from [a for a in function.args.args if a.arg not in ("self", "cls")][:1]
            yield from filter(_is_last_error, ast.walk(function))


def _is_last_error(node: ast.AST) -> bool:
    """tenacity's `state.outcome.exception()`, or backoff's `details["exception"]`."""
    if isinstance(node, ast.Call) and isinstance(method := node.func, ast.Attribute):
        return method.attr == "exception" and last_name(method.value) == "outcome"
    return isinstance(node, ast.Subscript) and getattr(node.slice, "value", None) == "exception"
