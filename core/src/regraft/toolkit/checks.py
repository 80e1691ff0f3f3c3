"""For a read that raised an error and now gives None: whether it needs a check, and where."""

from __future__ import annotations

import ast
from collections import defaultdict
from typing import TYPE_CHECKING

from regraft.api import edit
from regraft.edit.templates import code
from regraft.flow.models import web
from regraft.source.expressions import call_taking, is_simple, last_name
from regraft.source.outline import (
    ancestors,
    block_of,
    contains,
    function_of,
    parent,
    start_of,
    statement_of,
)
from regraft.toolkit.facts import is_known_true
from regraft.toolkit.memory import reachable
from regraft.toolkit.syntax import assigned_to, conditions, earlier_statements, same

if TYPE_CHECKING:
    from regraft.api import Catcher, Project, Site

_NEED_TEXT = ("builtins.len", "builtins.int", "builtins.float", "json.loads", "ast.literal_eval")


def put_check(site: Site, check: str, name: str = "result", may_be_none: bool = False) -> bool:
    """Put an `if` about the receiver, `$x`, before its statement. False if it cannot go there.

    A receiver that cannot be written twice is first given a `name`.
    """
    project, receiver, before = site.project, site.receiver, conditions(site.node)
    if not receiver or before is None or not all(_only_asks_for(t, site) for t in before):
        return False
    if is_simple(receiver):
        if before and (may_be_none or _may_be_none(site, receiver)):
            check = check.replace("if ", "if $x and ", 1)
        site.add(edit.insert_before(site.node, code(check, x=receiver)))
        return True
    # Several such values in one statement would need a name each, and an order.
    statement = statement_of(site.node)
    header = getattr(statement, "test", None) or getattr(statement, "iter", None) or statement
    calls = (s for node in ast.walk(header) for s in project.sites_at(node) if s.op == "call")
    has_several = sum((call.makes or "").endswith(site.kind or "") for call in calls) > 1
    if before or has_several or not isinstance(site.node, ast.Attribute):
        return False
    site.add(edit.insert_before(site.node, f"{name} = ", receiver, "\n", code(check, x=name)))
    site.add(edit.replace(site.node, f"{name}.{site.member}"))
    return True


def _may_be_none(site: Site, receiver: ast.expr) -> bool:
    """Only what a call of the old library gave is sure to be there. A field of it may be empty."""
    found = site.project.origins(receiver)
    is_open = any(origin.is_none or origin.form == "unknown" for origin in found)
    return is_open or any(maker.op in ("read", "annotate") for maker in site.producers)


def caught_alike(site: Site, old: str, *new: str) -> bool:
    """Whether built-in errors of the `new` classes reach what caught the `old` one, if anything."""

    def first(name: str) -> Catcher | None:
        names = (name, "LookupError") if name in ("IndexError", "KeyError") else (name,)
        found = site.project.catchers(site.node)
        return next((c for c in found if c.is_broad or c.takes(*names)), None)

    return first(old) is None or all(first(name) == first(old) for name in new)


def same_catchers(first: Site, second: Site) -> bool:
    found = [{c.node for c in site.project.catchers(site.node)} for site in (first, second)]
    return found[0] == found[1]


def has_unseen_handlers(site: Site) -> bool:
    """Whether a property or a method chosen at run time leads here, in a project with handlers.

    Or a framework does, to which the project has given a handler for errors.
    """
    project, start = site.project, function_of(site.node)
    has_hook = any(map(project.mentioning, web.ERROR_HOOKS))
    if start is None or not (has_hook or project.mentioning("except")):
        return False
    above = reachable([start], lambda f: filter(None, map(function_of, project.callers(f))))
    return (has_hook and any(map(project.is_exposed, above))) or any(
        isinstance(parent(function), ast.ClassDef)
        and not project.callers(function)
        and all("property" in last_name(d) for d in getattr(function, "decorator_list", ()))
        for function in above
    )


def was_read(site: Site) -> bool:
    """Whether the same read of the same value, under the same handlers, surely comes first."""
    node, value = site.node, site.receiver
    around = [above for above in ancestors(node) if isinstance(above, ast.If)]
    earlier = {statement_of(node), *earlier_statements(node), *around}
    for other in site.project.decide(_reads)[function_of(node) or site.path, site.member]:
        if start_of(other.node) >= start_of(node) or statement_of(other.node) not in earlier:
            continue
        if other.producers != site.producers or not (value and same(other.receiver or node, value)):
            continue
        tests = conditions(other.node)
        always = tests is not None and all(_only_asks_for(test, site) for test in tests)
        if (always or is_known_true(other.node, node)) and same_catchers(site, other):
            return True
    return False


def _reads(project: Project) -> defaultdict[object, list[Site]]:
    found = defaultdict[object, list["Site"]](list)
    for site in project.sites_for(read="*", probe="*"):
        found[function_of(site.node) or site.path, site.member].append(site)
    return found


def fails_on_none(project: Project, node: ast.AST, follow: bool = True) -> bool:
    """Whether None in place of a text raises at once, here or in the next statement."""
    match parent(node):
        case ast.Attribute() | ast.AugAssign() | ast.BinOp(op=ast.Add()):
            return True
        case ast.Subscript(value=value) | ast.FormattedValue(value, -1, ast.JoinedStr()):
            return value is node
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn(), *_]):
            return left is not node
        case (ast.GeneratorExp() | ast.ListComp()) as items if items.elt is node:
            return last_name(getattr(call_taking(items), "func", None)) == "join"
    target, statement = assigned_to(node), statement_of(node)
    if not follow or not isinstance(target, ast.Name):
        call = call_taking(node)
        name = (project.name(call.func) or "") if call else ""
        return name in _NEED_TEXT or name.startswith("re.")
    block = block_of(statement)
    following = block[block.index(statement) + 1 :][:1]
    return not _had_a_value(project, target) and any(
        statement_of(read) in following
        and conditions(read) == []
        and fails_on_none(project, read, False)
        for read in project.reads(target)
    )


def _had_a_value(project: Project, target: ast.Name) -> bool:
    """Whether a read can get an earlier value, which None would now replace before the error."""
    definitions = project.definitions(target)
    if all(start_of(found) >= start_of(target) for found in definitions):
        return False
    lines = (s for s in map(statement_of, definitions) if isinstance(s, ast.Assign))
    apart = {s for s in lines if contains(s, target) or not contains(parent(s) or s, target)}
    return any(apart.isdisjoint(earlier_statements(read)) for read in project.reads(target))


def _only_asks_for(test: ast.expr, site: Site) -> bool:
    """`reply`, `reply is not None`, `hasattr(reply, "text")` or `reply.text`, or a negation."""
    receiver = site.receiver or site.node
    if isinstance(test, ast.BoolOp):
        return all(_only_asks_for(value, site) for value in test.values)
    if isinstance(test, ast.UnaryOp):
        return _only_asks_for(test.operand, site)
    if isinstance(test, ast.Call) and last_name(test.func) == "hasattr":
        return same(test.args[0], receiver)
    if isinstance(test, ast.Attribute) and test.attr == site.member:
        return same(test.value, receiver)
    return same(test.left if isinstance(test, ast.Compare) else test, receiver)
