"""Keeps an `except` clause whose classes have grown from taking what was not its own."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING, NamedTuple

from regraft.edit import changes as edit
from regraft.edit.code import Code
from regraft.edit.helpers import load_helper
from regraft.edit.templates import code
from regraft.source.outline import parent
from regraft.toolkit.errors.order import Clause, Order
from regraft.toolkit.errors.table import OTHER, Failures, as_tuple, spelt
from regraft.toolkit.memory import remembered

if TYPE_CHECKING:
    from regraft.api import Project, Site
    from regraft.toolkit.errors.classes import Errors, Missed

_WRITTEN = "regraft.toolkit.errors.written"
_SHORT = 3  # Statements that may be repeated.
_FEW = 8  # Statuses that may be listed.


class _Plan(NamedTuple):
    order: Order
    clause: Clause
    excess: Failures  # What it must be kept from taking.
    missed: Missed | None
    otherwise: str | None  # What to do with the excess, if that can be written inside the clause.


def rewrite(errors: Errors, site: Site, node: ast.ExceptHandler) -> None:
    plan, classes = _plan(site.project, errors, node), node.type
    assert classes is not None
    site.add(plan.order.moves())
    if plan.order.excess[node] - plan.excess:
        errors._widen(site)
    arriving = plan.order.arriving(plan.clause)
    among = arriving | ({OTHER} if plan.missed else set())
    condition = errors._table.condition(plan.excess, among)
    new: Code = classes
    is_class = site.project.name(classes) and isinstance(classes, (ast.Name, ast.Attribute))
    if names_statuses(errors, node):
        new, is_class = _by_status(errors, plan.clause.before), False
    elif plan.excess and not plan.otherwise:
        test = errors._table.condition(plan.excess, arriving).met_by("error")
        new = [load_helper(_WRITTEN, "unless"), "(", classes, ", lambda error: ", test, ")"]
        is_class = False
    elif plan.excess:
        name = node.name or _name_error(site, node, classes)
        site.add(
            edit.insert_before(
                node.body[0], "if ", condition.met_by(name), ":", plan.otherwise or ""
            )
        )
    if plan.missed and new is classes and isinstance(classes, ast.Tuple):
        site.add(edit.add_item(classes, plan.missed.classes))
    elif plan.missed:
        is_one = is_class and not errors.is_shared(node) and _stays_one(errors, classes)
        new = as_tuple([new if is_one else ["*", new], plan.missed.classes])
    site.add(None if new is classes else edit.replace(classes, new))


def names_statuses(errors: Errors, node: ast.AST | None) -> bool:
    """Whether a clause will list its statuses in place of its classes."""
    if not isinstance(node, ast.ExceptHandler) or node.type is None:
        return False
    plan = _plan(errors.project, errors, node)
    if not plan.excess or not _has_only_statuses(errors, plan.clause):
        return False
    # Where an earlier clause has the helper, it is also the shorter way for this one.
    earlier = plan.order.clauses[: plan.order.clauses.index(plan.clause)]
    return not plan.otherwise or any(names_statuses(errors, clause.node) for clause in earlier)


def _has_only_statuses(errors: Errors, clause: Clause) -> bool:
    parts = errors._table.parts
    wanted = {failure for failure in clause.before if failure not in parts}
    classes = getattr(clause.node.type, "elts", [clause.node.type])
    return (
        OTHER not in clause.after
        and all(map(errors.project.name, classes))
        and len(wanted) <= _FEW
        and all(isinstance(failure, int) for failure in wanted)
        and all(parts[str(name)]["of"] in wanted for name in clause.before - wanted)
    )


def _by_status(errors: Errors, failures: Failures) -> Code:
    table = errors._table
    every = frozenset(failure for failure in table.every if isinstance(failure, int))
    base = code(spelt(table.class_with_status(every)[0]))
    helper = load_helper(
        _WRITTEN, "api_error", StatusError=base, status_of_error=f"error.{table.status}"
    )
    return helper, f"({', '.join(map(str, sorted(every & failures)))})"


def _stays_one(errors: Errors, classes: ast.AST) -> bool:
    old = errors.old_class(errors.project.name(classes))
    return old is None or len(old.new) < 2


def _name_error(site: Site, node: ast.ExceptHandler, classes: ast.expr) -> str:
    project = site.project
    name = project.fresh_name("error", node)
    start, end = project.span(node)[0], project.span(classes)[1]
    colon = start + project.text(node).index(":", end - start)
    site.add(edit.replace_text(node, colon, colon + 1, f" as {name}:"))
    return name


@remembered
def _order(project: Project, errors: Errors, statement: ast.Try | ast.TryStar) -> Order:
    every = errors._table.every
    clauses = [
        Clause(node, *(errors._covered(node.type) if node.type else (every, every)))
        for node in statement.handlers
    ]
    return Order(clauses, errors._table.rare)


@remembered
def _plan(project: Project, errors: Errors, node: ast.ExceptHandler) -> _Plan:
    statement = parent(node)
    assert isinstance(statement, (ast.Try, ast.TryStar))
    order = _order(project, errors, statement)
    clause = next(clause for clause in order.clauses if clause.node is node)
    if not errors.exact:
        return _Plan(order, clause, frozenset(), None, None)
    excess = order.excess[node]
    if not all(map(order.owner, excess)):  # Where nothing took a failure, the program died of it.
        further = errors._taken_further_out(statement)
        excess = frozenset(f for f in excess if f in further or order.owner(f))
    owned = frozenset(f for f in clause.before if order.owner(f) is clause)
    is_idle = not clause.handles and clause is order.clauses[-1]  # It only raises the error again.
    missed = None if is_idle else errors.missed(node, owned)
    otherwise = (
        _repeated(project, order, node, excess) if order.is_taken_later(excess) else "\n    raise"
    )
    return _Plan(order, clause, excess, missed, otherwise)


def _repeated(
    project: Project, order: Order, node: ast.ExceptHandler, excess: Failures
) -> str | None:
    """The body of the one later clause that owns the excess, if it is short enough to repeat."""
    owner, *others = {order.owner(failure) for failure in excess}
    if owner is None or others:
        return None
    body, name = owner.node.body, node.name or project.fresh_name("error", node)
    inner = [found for line in body for found in ast.walk(line)]
    ends = isinstance(body[-1], (ast.Return, ast.Continue, ast.Break, ast.Raise))
    if not ends or len(body) > _SHORT or owner.node.name not in (None, name):
        return None
    if any(line.lineno != line.end_lineno for line in body) or any(map(project.sites_at, inner)):
        return None
    if any(isinstance(n, ast.Attribute) and getattr(n.value, "id", None) == name for n in inner):
        return None  # The error's attributes are rewritten where they stand.
    return "".join(f"\n    {project.text(line)}" for line in body)
