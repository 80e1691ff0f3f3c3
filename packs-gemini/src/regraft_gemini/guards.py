"""What the program has already tested, and what it catches."""

from __future__ import annotations

import ast

from regraft.api import Project, ancestors, function_of, last_name, parent, remembered
from regraft_gemini.index import mentions

BROAD = ("builtins.Exception", "builtins.BaseException")
_SIGNS = ("aises", "suppress", "retry", "backoff")
_RETRIES = ("tenacity.retry", "backoff.on_exception", "retry.retry", "retrying.retry")


@remembered
def catchers(project: Project, node: ast.AST) -> list[tuple[str, ...]]:
    """The classes named by each handler that an error at `node` can meet, retries included."""
    found = [handler.names for handler in project.handlers(node)]
    if not mentions(project, *_SIGNS):
        return found
    places = [node]
    seen = set()
    for place in places:
        for above in ancestors(place):
            for item in above.items if isinstance(above, (ast.With, ast.AsyncWith)) else ():
                call = item.context_expr
                if isinstance(call, ast.Call) and _takes_errors(project, call):
                    found.append(tuple(project.name(name) or "" for name in call.args))
        function = function_of(place)
        if function is not None and function not in seen:
            seen.add(function)
            places += project.callers(function)
            found += filter(
                None, (_retried(project, d) for d in getattr(function, "decorator_list", ()))
            )
    return found


def has_unseen_handlers(project: Project, node: ast.AST) -> bool:
    """Whether a property or a method chosen at run time leads here, in a project with handlers."""
    functions = [function_of(node)] if mentions(project, "except") else []
    seen = set(functions)
    for function in filter(None, functions):
        callers = project.callers(function)
        decorators = [last_name(d) for d in getattr(function, "decorator_list", ())]
        is_method = isinstance(parent(function), ast.ClassDef)
        if is_method and not callers and all("property" in name for name in decorators):
            return True
        further = [f for f in dict.fromkeys(map(function_of, callers)) if f not in seen]
        functions += further
        seen.update(further)
    return False


def _takes_errors(project: Project, call: ast.Call) -> bool:
    is_expected = last_name(call.func) in ("raises", "assertRaises", "assertRaisesRegex")
    return is_expected or project.name(call.func) == "contextlib.suppress"


def same_handlers(project: Project, first: ast.AST, second: ast.AST) -> bool:
    """Whether an error at either place meets the same handlers."""
    clauses = [{handler.node for handler in project.handlers(node)} for node in (first, second)]
    counts = [len(catchers(project, node)) for node in (first, second)]
    return clauses[0] == clauses[1] and counts[0] == counts[1]


def _retried(project: Project, decorator: ast.expr) -> tuple[str, ...]:
    if project.name(getattr(decorator, "func", decorator)) not in _RETRIES:
        return ()
    names = (project.name(node) or "" for node in ast.walk(decorator))
    classes = tuple(name for name in names if name.rpartition(".")[2][:1].isupper())
    return classes or BROAD[:1]


def is_caught(project: Project, node: ast.AST, *classes: str) -> bool:
    """Whether a broad handler, or one for a class with one of these names, is around `node`."""
    inner = node
    for above in ancestors(node):  # A handler in sight spares the search through the callers.
        if above is function_of(node):
            break
        clauses = above.handlers if isinstance(above, ast.Try) and inner in above.body else []
        if any(c.type is None or project.name(c.type) in BROAD for c in clauses):
            return True
        inner = above
    return _is_named(project, node, "Exception", "BaseException", *classes)


def is_caught_by_name(project: Project, node: ast.AST, *classes: str) -> bool:
    return bool(mentions(project, *classes)) and _is_named(project, node, *classes)


def _is_named(project: Project, node: ast.AST, *classes: str) -> bool:
    return any(
        name.rpartition(".")[2] in classes for names in catchers(project, node) for name in names
    )


def meet_alike(project: Project, node: ast.AST, old: str, *new: str) -> bool:
    """Whether errors of the `new` classes reach the handler that caught the `old` one, if any."""

    def first(name: str) -> int | None:
        bases = (name, "LookupError" * (name == "IndexError"), "Exception", "BaseException")
        wanted = {f"builtins.{base}" for base in bases}
        found = (n for n, names in enumerate(catchers(project, node)) if wanted & set(names))
        return next(found, None)

    return first(old) is None or all(first(name) == first(old) for name in new)
