"""What the program has already tested, and what it catches."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import islice

from regraft.api import Project, ancestors, function_of, last_name, parent, start_of
from regraft_gemini.index import mentions, remembered
from regraft_gemini.syntax import earlier_statements, leaves, same

BROAD = ("builtins.Exception", "builtins.BaseException")
_NEARBY = 60
_SIGNS = ("aises", "suppress", "retry", "backoff")
_RETRIES = ("tenacity.retry", "backoff.on_exception", "retry.retry", "retrying.retry")


def facts(node: ast.AST) -> Iterator[ast.expr]:
    """Expressions that are known to be true, or not None, where `node` runs."""
    inner = node
    for above in ancestors(node):
        if isinstance(above, (ast.If, ast.While, ast.IfExp)) and inner is not above.test:
            body = above.body if isinstance(above.body, list) else [above.body]
            yield from _implied(above.test, inner in body)
        elif isinstance(above, ast.BoolOp):
            for value in above.values:
                if start_of(value) < start_of(inner):
                    yield from _implied(value, isinstance(above.op, ast.And))
        for generator in getattr(above, "generators", ()) if isinstance(inner, ast.expr) else ():
            for test in generator.ifs:
                yield from _implied(test, True)
        inner = above
    # Above a definition, only the tests of the nearest statements are worth the search.
    definitions = (a for a in ancestors(node) if isinstance(a, (ast.FunctionDef, ast.ClassDef)))
    outer = (s for start in definitions for s in islice(earlier_statements(start), _NEARBY))
    for statement in (*earlier_statements(node), *outer):
        if type(statement) is ast.If and leaves(statement.body):
            yield from _implied(statement.test, False)
        elif isinstance(statement, ast.Assert):
            yield from _implied(statement.test, True)


def _implied(test: ast.expr, outcome: bool) -> Iterator[ast.expr]:
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        yield from _implied(test.operand, not outcome)
    elif isinstance(test, ast.BoolOp):
        for value in test.values if isinstance(test.op, ast.And) == outcome else ():
            yield from _implied(value, outcome)
    elif isinstance(test, ast.Compare) and isinstance(other := test.comparators[0], ast.Constant):
        differs = isinstance(test.ops[0], ast.NotEq if outcome else ast.Eq)
        if other.value == "" and differs:
            yield from _implied(test.left, True)
    elif outcome:
        yield test
        if isinstance(test, ast.NamedExpr):
            yield from (test.target, test.value)
        elif isinstance(test, ast.Call) and isinstance(test.func, ast.Attribute):
            yield from [test.func.value] if test.func.attr == "strip" else []
        elif isinstance(test, ast.Call) and last_name(test.func) == "all" and test.args:
            yield from getattr(test.args[0], "elts", ())
        elif isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.In):
            # `"function_call" in part` says that `part.function_call` is set.
            if isinstance(field := getattr(test.left, "value", None), str):
                yield ast.Attribute(test.comparators[0], field)
        elif isinstance(test, ast.Attribute):
            yield from _implied(test.value, True)


def known_true(node: ast.AST, at: ast.AST | None = None) -> bool:
    return any(same(fact, node) for fact in facts(at or node))


def passed_as(project: Project, node: ast.AST) -> list[ast.expr]:
    """For a parameter that is never set again, what each call passes, if all calls are seen."""
    function, definitions = function_of(node), project.definitions(node)
    if not function or len(definitions) != 1 or not isinstance(definitions[0], ast.arg):
        return []
    given = [
        argument
        for call in project.callers(function)
        for argument in (
            *getattr(call, "args", ()),
            *(k.value for k in getattr(call, "keywords", ())),
        )
        if definitions[0] in project.reaches(argument)
    ]
    return given if given and not project.is_exposed(function) else []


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
