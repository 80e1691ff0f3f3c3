"""Everything that an error can meet on its way up: `except`, `suppress`, `raises` and retries."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from regraft.flow.models import retries
from regraft.source.expressions import imported_name, keywords_of, last_name, text_of
from regraft.source.files.paths import is_test
from regraft.source.outline import ancestors, function_of, parent, start_of
from regraft.toolkit.memory import reachable, remembered

if TYPE_CHECKING:
    from regraft.api import Project

BROAD = ("builtins.Exception", "builtins.BaseException")
EXPECTING = ("raises", "assertRaises", "assertRaisesRegex")
_PLAIN_WORDS = r"""[\w'":,.!-]+(?: [\w'":,.!-]+)+ ?"""
_SIGNS = ("aises", "suppress", "etry", "backoff")


class Catcher(NamedTuple):
    """An `except` clause, an item of a `with`, or a retry decorator. See `Handler`."""

    node: ast.AST
    names: tuple[str, ...]
    distance: int

    @property
    def is_broad(self) -> bool:
        return any(name in BROAD for name in self.names)

    def takes(self, *classes: str) -> bool:
        """Whether it names one of these classes, each given by its last name."""
        return any(name.rpartition(".")[2] in classes for name in self.names)

    def listing(self, name: str) -> ast.expr | None:
        """Where it spells a class, given by its last name: alone, or in a tuple."""
        for node in ast.walk(getattr(self.node, "type", None) or self.node):
            if isinstance(node, ast.expr) and last_name(node) == name:
                return above if isinstance(above := parent(node), ast.Tuple) else node
        return None


@remembered
def catchers(project: Project, node: ast.AST) -> list[Catcher]:
    found = [Catcher(*handler) for handler in project.handlers(node)]
    if not project.decide(_has_other_catchers):
        return found
    others = {c.node: c for c in (*_above(project, function_of(node))[::-1], *_near(project, node))}

    def nearness(catcher: Catcher) -> tuple[int, int]:
        return catcher.distance, -start_of(parent(catcher.node) or catcher.node)[0]

    return sorted([*found, *others.values()], key=nearness) if others else found


def catches(project: Project, node: ast.AST, classes: tuple[str, ...], broadly: bool) -> bool:
    if not broadly and not any(map(project.mentioning, classes)):
        return False
    wanted = (*classes, *("Exception", "BaseException") * broadly)
    # A handler in sight spares the search through the callers.
    for clause in _clauses_in_function(node):
        if any(last_name(n) in wanted for n in ast.walk(clause.type)) if clause.type else broadly:
            return True
    return any(catcher.takes(*wanted) for catcher in catchers(project, node))


def _clauses_in_function(node: ast.AST) -> Iterator[ast.ExceptHandler]:
    inner, function = node, function_of(node)
    for above in ancestors(node):
        if above is function:
            return
        if isinstance(above, ast.Try) and inner in above.body:
            yield from above.handlers
        inner = above


def _has_other_catchers(project: Project) -> bool:
    return any(map(project.mentioning, _SIGNS))


@remembered
def _above(project: Project, start: ast.AST | None) -> list[Catcher]:
    """Those around the callers of a function, nearest first."""
    found: list[Catcher] = []
    distances = {start: 1}

    def calling(function: ast.AST | None) -> Iterator[ast.AST | None]:
        for call in project.callers(function) if function else ():
            found.extend(c._replace(distance=distances[function]) for c in _near(project, call))
            distances.setdefault(function_of(call), distances[function] + 1)
            yield function_of(call)

    reachable([start], calling)
    return found


@remembered
def _near(project: Project, node: ast.AST) -> list[Catcher]:
    """Those around a node in its own function, and that function's decorators."""
    found, function = [], function_of(node)
    for above in ancestors(node):
        if above is function:
            break
        for item in above.items if isinstance(above, (ast.With, ast.AsyncWith)) else ():
            call = item.context_expr
            if isinstance(call, ast.Call) and imported_name(call.func) in (*EXPECTING, "suppress"):
                named = (cls for given in call.args for cls in class_names(project, given))
                if not _expects_own_error(project, call):
                    found.append(Catcher(item, tuple(named), 0))
        if attempts := retries.attempts_of(above):
            found.append(Catcher(attempts, _retried(project, attempts) or BROAD[:1], 0))
    for decorator in getattr(function, "decorator_list", ()):
        if policy := _retry_policy(project, decorator):
            default = BROAD[0] if retries.retries_all_by_default(policy) else ""
            found.append(Catcher(decorator, _retried(project, policy) or (default,), 0))
    return found


def _expects_own_error(project: Project, call: ast.Call) -> bool:
    """Whether a test asks for the words with which the project itself raises that class."""
    wanted = keywords_of(call).get("match") or next(iter(call.args[1:]), None)
    pattern = text_of(project.constant(wanted)) if wanted and call.args else None
    if not pattern or not re.fullmatch(_PLAIN_WORDS, pattern):
        return False
    cls = last_name(call.args[0])
    for node in project.nodes_near(f"raise {cls}("):
        error = node.exc if isinstance(node, ast.Raise) else None
        if isinstance(error, ast.Call) and last_name(error.func) == cls:
            texts = filter(None, map(text_of, ast.walk(error)))
            if not is_test(project.path(node)) and any(re.search(pattern, t) for t in texts):
                return True
    return False


def _retried(project: Project, policy: ast.AST) -> tuple[str, ...]:
    given = (classes for call in ast.walk(policy) for classes in retries.classes_given(call))
    return tuple(name for classes in given for name in class_names(project, classes))


def _retry_policy(project: Project, decorator: ast.expr) -> ast.AST | None:
    """The expression that makes a decorator, if that repeats a function which fails."""
    if isinstance(decorator, ast.Call) and not retries.sounds_like_one(
        imported_name(decorator.func)
    ):
        return None
    # The project's own decorators are not among these: they are followed to their handlers.
    for origin in project.origins(getattr(decorator, "func", decorator)):
        if origin.form in ("name", "foreign") and retries.sounds_like_one(origin.name or ""):
            return origin.node if origin.form == "foreign" else decorator
    return None


def class_names(project: Project, node: ast.AST) -> list[str]:
    """The classes that an expression is, or holds in a tuple or a union. An unknown one is ""."""

    def united(part: ast.AST) -> Sequence[ast.AST]:
        unions = (origin.node for origin in project.origins(part) if union_members(origin.node))
        return union_members(part) or list(unions)

    parts = (part for part in reachable([node], united) if not union_members(part))
    origins = (o for part in parts for o in project.origins(part) if not union_members(o.node))
    found = [
        item
        for origin in origins
        for item in (project.items(origin) if origin.form in ("tuple", "list") else [origin])
    ]
    return [origin.name or "" if origin.form == "name" else "" for origin in found]


def union_members(node: ast.AST | None) -> list[ast.expr]:
    """Those of `A | B` or `Union[A, B]`, which `isinstance` takes as it does a tuple."""
    match node:
        case ast.BinOp(left, ast.BitOr(), right):
            return [left, right]
        case ast.Subscript(outer, members) if imported_name(outer) == "Union":
            return [members]
    return []


def union_around(node: ast.AST) -> ast.AST:
    """The outermost union that has the node as a member, or else the node."""
    while node in union_members(above := parent(node)) and above:
        node = above
    return node


def caught_errors(project: Project, catcher: ast.AST) -> list[ast.AST]:
    """The expressions and parameters in which the error that was caught here first appears."""
    return list(_caught_errors(project, catcher))


@remembered
def _caught_errors(project: Project, catcher: ast.AST) -> list[ast.AST]:
    if isinstance(catcher, ast.withitem):
        return [*project.reads(catcher.optional_vars)] if catcher.optional_vars else []
    if not isinstance(catcher, ast.ExceptHandler):
        policy = _retry_policy(project, catcher) if isinstance(catcher, ast.expr) else None
        calls = (node for node in _parts(project, policy or catcher) if isinstance(node, ast.Call))
        return [error for call in calls for error in _given_to_callbacks(project, call)]
    attempt = parent(catcher) or catcher
    if start_of(attempt) == start_of(catcher):  # `gather` gives its errors among its results.
        calls = (n for n in ast.walk(parent(attempt) or attempt) if isinstance(n, ast.Call))
        return [call for call in calls if start_of(call) == start_of(catcher)]
    return [
        node
        for node in ast.walk(catcher)
        if (isinstance(node, ast.Name) and node.id == catcher.name)
        or (isinstance(node, ast.Call) and last_name(node.func) in ("format_exc", "exc_info"))
    ]


def _parts(project: Project, policy: ast.AST) -> list[ast.AST]:
    """A policy's nodes, with those of the conditions that it takes from variables."""
    if not retries.sounds_like_one(imported_name(getattr(policy, "func", None))):
        return list(ast.walk(policy))

    def inner(node: ast.AST) -> Iterator[ast.AST]:
        yield from ast.iter_child_nodes(node)
        above = parent(node)  # The numbers inside a wait or a stop are not worth following.
        is_part = policy in (above, above and parent(above)) or isinstance(above, ast.BinOp)
        if is_part and isinstance(node, (ast.Name, ast.Attribute)):
            made = (origin.node for origin in project.origins(node))
            yield from (found for found in made if isinstance(found, (ast.Call, ast.BinOp)))

    return reachable([policy], inner)


def _given_to_callbacks(project: Project, call: ast.Call) -> Iterator[ast.AST]:
    if not retries.sounds_like_one(imported_name(call.func)):
        return
    for given in (*call.args, *(keyword.value for keyword in call.keywords)):
        for origin in project.origins(given):
            if isinstance(function := origin.node, (ast.FunctionDef, ast.Lambda)):
                if given in retries.predicates_given(call):
                    yield from [a for a in function.args.args if a.arg not in ("self", "cls")][:1]
                yield from filter(retries.is_last_error, ast.walk(function))
