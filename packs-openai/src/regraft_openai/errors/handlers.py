"""Orders the `except` clauses, and keeps each from taking what another handler took before."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import Code, Edit, Helper, Project, Rewrite, Site, code, edit, parent
from regraft_openai import names
from regraft_openai.errors.classes import (
    EVERY,
    NO_KEY,
    Failure,
    any_of,
    caught_further_out,
    classes_in,
    covered,
    excess_tests,
)
from regraft_openai.settings.client import Clients
from regraft_openai.settings.keys import Keys
from regraft_openai.settings.replies import needs_check
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import ANY

_SHORT = 3  # Statements.
_UNLESS = Helper(
    "unless",
    code(
        '''\
def unless(classes: $any, test: ${typing.Callable}[[$any], bool]) -> $any:
    """For `except`: the classes, or nothing if the error being handled passes the test."""
    error = ${sys}.exc_info()[1]
    return () if isinstance(error, classes) and test(error) else classes
''',
        any=ANY,
    ),
)
_MISSING_KEY = Helper(
    "missing_key",
    code(
        '''\
def missing_key() -> ${typing.Any}:
    """For `except`: the class of the error being handled, if it is about a missing key."""
    error = ${sys}.exc_info()[1]
    is_ours = type(error) in (TypeError, ${openai}.OpenAIError) and "api_key" in str(error)
    return (type(error),) if is_ours else ()
'''
    ),
)


class _Clause(NamedTuple):
    node: ast.ExceptHandler
    before: frozenset[Failure]
    after: frozenset[Failure]


class _Fault(NamedTuple):
    """What a clause would take that is not its own."""

    clause: _Clause
    excess: frozenset[Failure]
    caught: frozenset[Failure]
    owned_later: bool  # By a later clause, which a `raise` would skip.


def rewrite(site: Site) -> Rewrite:
    statement, project = site.parent, site.project
    if not isinstance(statement, (ast.Try, ast.TryStar)) or is_for_new_calls(site, statement):
        return Rewrite()
    written = [_clause(project, node) for node in statement.handlers]
    orders = [written, _narrowest_first(written)]
    order = min(orders, key=lambda clauses: _cost(_faults(clauses)))
    faults = _faults(order)
    edits = _moves(written, order)
    clause = next(clause for clause in order if clause.node is site.node)
    fault = next((fault for fault in faults if fault.clause is clause), None)
    needed = fault and _needed(project, fault, order) if project.options["exact_errors"] else None
    warnings = ["openai_wider_errors"] * bool(
        fault and (not needed or needed.excess != fault.excess)
    )
    if project.options["exact_errors"]:
        edits += _repair(project, clause, needed, order)
    unreadable = (site.symbol or "").endswith(".APIError") and not project.decide(needs_check)
    return Rewrite(
        edits, warnings=warnings + ["openai_malformed_reply"] * unreadable, rule="errors"
    )


def _needed(project: Project, fault: _Fault, order: list[_Clause]) -> _Fault | None:
    """The part of a fault that some other handler took. On the rest, the program died."""
    statement = parent(fault.clause.node)
    assert statement is not None
    further = caught_further_out(project, statement)
    excess = frozenset(f for f in fault.excess if f in further or _owner(order, f))
    return fault._replace(excess=excess) if excess else None


def is_for_new_calls(site: Site, statement: ast.AST) -> bool:
    """`except openai.APIError` in a half-migrated file, around no old call."""
    project = site.project
    if not names.is_half_migrated(project) or (site.symbol or "").count(".") > 1:
        return False
    return not any(parent(node) is statement for node in project.decide(around_old_calls))


def around_old_calls(project: Project) -> set[ast.AST]:
    calls = project.decide(Survey).calls
    return {handler.node for call in calls for handler in project.handlers(call.node)}


def _clause(project: Project, node: ast.ExceptHandler) -> _Clause:
    if node.type is None:
        return _Clause(node, EVERY, EVERY)
    return _Clause(node, *covered(classes_in(project, node.type)))


def _narrowest_first(clauses: list[_Clause]) -> list[_Clause]:
    """Each clause that has grown goes behind the last that it would now shadow."""
    order = list(clauses)
    for clause in sorted(clauses, key=lambda found: len(found.after)):
        later = order[order.index(clause) + 1 :]
        shadowed = [other for other in later if other.after and other.after < clause.after]
        if shadowed and clause.after - clause.before:
            order.remove(clause)
            order.insert(order.index(shadowed[-1]) + 1, clause)
    owners = [_owner(found, failure) for found in (clauses, order) for failure in EVERY]
    return order if owners[: len(EVERY)] == owners[len(EVERY) :] else clauses


def _owner(clauses: list[_Clause], failure: Failure) -> _Clause | None:
    return next((clause for clause in clauses if failure in clause.before), None)


def _faults(clauses: list[_Clause]) -> list[_Fault]:
    faults = []
    # The old calls repeated a request that met 409, so no handler saw it but `TryAgain`.
    taken: set[Failure] = set() if any(c.before == {409} for c in clauses) else {409}
    for clause in clauses:
        caught = clause.after - taken
        owners = {failure: _owner(clauses, failure) for failure in caught - clause.before}
        excess = frozenset(f for f, owner in owners.items() if not _same_body(owner, clause))
        if excess:
            faults.append(_Fault(clause, excess, caught, any(_handles(owners[f]) for f in excess)))
        taken |= caught - excess
    return faults


def _handles(clause: _Clause | None) -> bool:
    """Whether a clause does more than raise the error again."""
    if clause is None:
        return False
    first = clause.node.body[0]
    raised = getattr(first.exc, "id", "") if isinstance(first, ast.Raise) and first.exc else None
    return not isinstance(first, ast.Raise) or raised not in (None, clause.node.name)


def _same_body(first: _Clause | None, second: _Clause) -> bool:
    if first is None or first.node.name != second.node.name:
        return False
    return list(map(ast.dump, first.node.body)) == list(map(ast.dump, second.node.body))


def _cost(faults: list[_Fault]) -> tuple[int, int]:
    return sum(fault.owned_later for fault in faults), len(faults)


def _moves(written: list[_Clause], order: list[_Clause]) -> list[Edit]:
    edits = []
    anchor = None
    for index, clause in enumerate(order):
        if any(written.index(other) > written.index(clause) for other in order[:index]):
            assert anchor is not None
            edits.append(edit.move_handler(clause.node, anchor.node))
        else:
            anchor = clause
    return edits


def _repair(
    project: Project, clause: _Clause, fault: _Fault | None, order: list[_Clause]
) -> list[Edit]:
    node, kinds = clause.node, clause.node.type
    assert kinds is not None
    name = node.name or project.fresh_name("error", node)
    new: Code = kinds
    edits: list[Edit] = []
    tests: list[Code] = []
    handed_on = None
    if _loses_missing_key(project, clause, order):
        extra: Code = ("*", _MISSING_KEY, "()")
        if isinstance(kinds, ast.Tuple):
            edits.append(edit.add_item(kinds, extra))
        else:
            new = ("(" if project.name(kinds) else "(*", kinds, ", ", extra, ")")
    if fault and fault.owned_later and (lines := _short_handling(project, fault, order, name)):
        reached = _can_meet(project, clause, bool(tests or edits) or new is not kinds)
        test = any_of(excess_tests(project, name, fault.excess, reached))
        handed_on = edit.insert_before(node.body[0], "if ", test, ":", lines)
    elif fault and fault.owned_later:
        reached = _can_meet(project, clause, bool(edits))
        test = any_of(excess_tests(project, "error", fault.excess, reached))
        new = (_UNLESS, "(", new, ", lambda error: ", test, ")")
    elif fault:
        reached = _can_meet(project, clause, bool(tests or edits) or new is not kinds)
        tests += excess_tests(project, name, fault.excess, reached)
    edits += [edit.replace(kinds, new)] if new is not kinds else []
    if (tests or handed_on) and node.name is None:
        end = project.span(kinds)[1]
        rest = project.text(node)[end - project.span(node)[0] :]
        end += rest.index(":")
        edits.append(edit.replace_text(node, end, end, f" as {name}"))
    edits += [handed_on] if handed_on else []
    if tests:
        edits.append(edit.insert_before(node.body[0], "if ", any_of(tests), ":\n    raise"))
    return edits


def _short_handling(project: Project, fault: _Fault, order: list[_Clause], name: str) -> str | None:
    """The body of the one later clause that owns the excess, if it is short enough to repeat."""
    first, *others = (_owner(order, failure) for failure in fault.excess)
    if first is None or any(other is not first for other in others):
        return None
    body, inner = first.node.body, (n for line in first.node.body for n in ast.walk(line))
    ends = isinstance(body[-1], (ast.Return, ast.Continue, ast.Break, ast.Raise))
    if not ends or len(body) > _SHORT or first.node.name not in (None, name):
        return None
    if any(line.lineno != line.end_lineno for line in body) or any(map(project.sites_at, inner)):
        return None
    reads = (n.value for line in body for n in ast.walk(line) if isinstance(n, ast.Attribute))
    if any(getattr(read, "id", None) == name for read in reads):
        return None  # The error's attributes are rewritten where they stand.
    return "".join(f"\n    {project.text(line)}" for line in body)


def _can_meet(project: Project, clause: _Clause, widened: bool) -> frozenset[Failure]:
    """What a test on the clause's error must be ready for."""
    alone = clause.node.type is not None and project.name(clause.node.type) and not widened
    return clause.after if alone else clause.after | {"other"}


def _loses_missing_key(project: Project, clause: _Clause, order: list[_Clause]) -> bool:
    """A missing key was an `AuthenticationError`, and is now a `TypeError`."""
    if _owner(order, NO_KEY) is not clause or _takes_type_error(project, clause):
        return False
    heir = next((other for other in order if _takes_type_error(project, other)), None)
    if _same_body(heir, clause) or clause.node not in project.decide(around_old_calls):
        return False
    if clause.before == EVERY and clause.node not in project.decide(_around_module_calls):
        return False  # A client object raises the base class.
    return project.decide(Keys).may_be_missing


def _around_module_calls(project: Project) -> set[ast.AST]:
    clients = project.decide(Clients)
    calls = (call for call in project.decide(Survey).calls if clients.is_by_module(call))
    return {handler.node for call in calls for handler in project.handlers(call.node)}


def _takes_type_error(project: Project, clause: _Clause) -> bool:
    named = ast.walk(clause.node.type) if clause.node.type else ()
    return NO_KEY in clause.after or any(project.name(n) == "builtins.TypeError" for n in named)
