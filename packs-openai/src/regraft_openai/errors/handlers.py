"""Makes each `except` clause catch what it caught before, and nothing else."""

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
    classes_in,
    covered,
    excess_tests,
)
from regraft_openai.settings.keys import checked_calls, key_may_be_missing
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
def missing_key() -> ${typing.Tuple}[${typing.Type}[BaseException], ...]:
    """For `except`: what openai raises without a key, if that is the error being handled."""
    error = ${sys}.exc_info()[1]
    if type(error) in (TypeError, ${openai}.OpenAIError) and "api_key" in str(error):
        return (TypeError, ${openai}.OpenAIError)
    return ()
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
    if not project.options["exact_errors"]:
        mine = any(fault.clause.node is site.node for fault in faults)
        return Rewrite(edits, warnings=["openai_wider_errors"] * mine, rule="errors")
    for clause in order:
        fault = next((fault for fault in faults if fault.clause is clause), None)
        if clause.node is site.node:
            edits += _repair(project, clause, fault, order)
    unreadable = (site.symbol or "").endswith(".APIError") and not project.decide(needs_check)
    return Rewrite(edits, warnings=["openai_malformed_reply"] * unreadable, rule="errors")


def is_for_new_calls(site: Site, statement: ast.AST) -> bool:
    """`except openai.APIError` in a half-migrated file, around no old call."""
    project = site.project
    if not names.uses_new_api(project, site.path) or (site.symbol or "").count(".") > 1:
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
    later = order[order.index(clause) + 1 :]
    new: Code = kinds
    edits: list[Edit] = []
    tests: list[Code] = []
    handed_on = None
    if _loses_missing_key(project, clause, order):
        survey = project.decide(Survey)
        by_module = survey.mode == "plain" and not survey.has_client_objects
        is_base = clause.before == EVERY
        extra: Code = ("*", _MISSING_KEY, "()")
        if by_module and is_base and not any(_takes_type_error(project, o) for o in later):
            extra = "TypeError"
            tests.append(f'isinstance({name}, TypeError) and "api_key" not in str({name})')
        # A client object raises the base class, which needs no help.
        if isinstance(kinds, ast.Tuple) and (survey.mode == "plain" or not is_base):
            edits.append(edit.add_item(kinds, extra))
        elif survey.mode == "plain" or not is_base:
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
    return edits + [edit.insert_before(node.body[0], "if ", test, ":\n    raise") for test in tests]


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
    return project.decide(key_may_be_missing) and not project.decide(checked_calls)


def _takes_type_error(project: Project, clause: _Clause) -> bool:
    named = ast.walk(clause.node.type) if clause.node.type else ()
    return NO_KEY in clause.after or any(project.name(n) == "builtins.TypeError" for n in named)
