"""Calls that are given an error class which has grown: retry decorators and `isinstance`."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from regraft.edit import changes as edit
from regraft.edit.code import Code, Import
from regraft.edit.templates import code
from regraft.flow.models import retries
from regraft.flow.models.web import REGISTERS_HANDLER, registering
from regraft.source.expressions import call_taking, imported_name, is_simple, last_name
from regraft.source.outline import parent, statement_of
from regraft.toolkit.errors.catchers import EXPECTING
from regraft.toolkit.errors.table import OTHER, Failures
from regraft.toolkit.memory import remembered
from regraft.toolkit.syntax import same

if TYPE_CHECKING:
    from regraft.api import Project, Site
    from regraft.toolkit.errors.classes import Errors

_SORTING = ("issubclass", "subgroup", "split", "register")


def refuse_sorting(errors: Errors, site: Site, classes: ast.AST) -> None:
    """Holds a grown class by which errors are told apart, where no test can be added."""
    project, node = site.project, site.node
    if site.op == "annotate":  # `singledispatch` reads it.
        decorators = getattr(parent(parent(site.parent or node) or node), "decorator_list", ())
        places = [decorator for decorator in decorators if last_name(decorator) == "register"]
    else:
        carriers = [classes, *project.reaches(classes)]
        places = [carrier for carrier in carriers if _needs_the_same_class(carrier)]
        before, after = errors._covered(classes)
        if after - before - errors._table.rare - {OTHER}:
            places += [carrier for carrier in carriers if _taker(carrier) in _SORTING]
            items = (item for item in project.reaches(node) if item not in carriers)
            places += [item for item in items if _taker(item) == "isinstance"]
    if places:
        message = "Errors are told apart by this class, which now takes more of them."
        raise errors._hold(message, places[0])


def _needs_the_same_class(node: ast.AST) -> bool:
    """As a dict's key, in a `case`, or in a comparison that is no test's."""
    above = parent(node)
    if isinstance(above, ast.Compare):
        return not isinstance(statement_of(above), ast.Assert)
    return isinstance(above, ast.MatchClass) or node in getattr(above, "keys", ())


def _taker(node: ast.AST) -> str:
    return last_name(getattr(call_taking(node), "func", None))


def narrow(errors: Errors, site: Site, classes: ast.AST) -> None:
    project = site.project
    for carrier in (classes, *project.reaches(classes)):
        if isinstance(parent(carrier), (ast.Subscript, ast.For)):
            errors._widen(site, carrier)  # A list that is taken apart is not followed further.
        call = call_taking(carrier)
        if (
            call is None
            or project.callees(call)
            or imported_name(call.func) in (*EXPECTING, "tuple")
        ):
            continue
        if any(origin.form == "class" for origin in project.origins(call.func)):
            continue  # The project's own, which is followed to its handlers.
        if not (errors.exact and _narrow_call(errors, site, call, carrier)):
            before, after = errors._covered(carrier)
            if after - before - errors._table.rare - {OTHER}:
                errors._widen(site, call)


def _narrow_call(errors: Errors, site: Site, call: ast.Call, carrier: ast.AST) -> bool:
    """Whether the call now takes just what it did."""
    project, table = site.project, errors._table
    taker, name = project.name(call.func) or "", imported_name(call.func)
    is_predicate = name == retries.PREDICATE_OF_CLASSES
    covered = [errors._covered(given) for given in (call.args if is_predicate else [carrier])]
    before, after = (frozenset[int | str]().union(*sets) for sets in zip(*covered, strict=True))
    excess = after - before - table.rare - {OTHER} - _retried_anyway(errors, call)
    excess -= _tested_above(errors, call)
    missed = errors.missed(call, before)
    also = missed.test if missed else None
    if not excess and not also:
        return True
    if registering(carrier) and _is_taken_by_another(errors, call, before, excess):
        raise errors._hold("It would now take errors that another handler took.", call)
    if taker != "builtins.isinstance" and not also and not excess & _handled(project, errors):
        return False
    condition = table.condition(excess, after)
    error: Code = "error"
    if taker == "builtins.isinstance":
        error = _named(site, call.args[0])
    kept = [" and ", condition.failed_by(error)] if excess else []
    more = [" or ", code(also, e=error)] if also else []
    if taker == "builtins.isinstance":
        site.add(edit.replace(call, call, kept, more))
    elif is_predicate:
        given = [part for node in call.args for part in (node, ", ")]
        test: Code = ["isinstance(error, ", ["(", given[:-1], ")"] if given[2:] else given[0], ")"]
        site.add(edit.replace(call, "lambda error: ", test, kept, more))
    elif taker.startswith("tenacity.") and name == retries.ONLY_THESE:
        test = ["isinstance(error, ", carrier, ")"]
        site.add(edit.replace(call, _predicate(call, [test, kept, more])))
    elif also:
        raise errors._hold("One of its failures has no class in the new library.", call)
    elif taker.startswith("tenacity.") and name == retries.ALL_BUT_THESE:
        test = table.condition(excess, after | {OTHER}).met_by(error)
        site.add(edit.replace(call, call, " | ", _predicate(call, test)))
    elif taker == retries.BACKOFF:
        earlier = next((k.value for k in call.keywords if k.arg == retries.GIVE_UP), None)
        give_up = ["lambda error: ", condition.met_by(error)]
        if earlier is None:
            site.add(edit.add_item(call, f"{retries.GIVE_UP}=", give_up))
        else:
            site.add(edit.replace(earlier, give_up, " or ", earlier, "(error)"))
    elif taker == "contextlib.suppress":
        raise errors._hold("It would now swallow errors that another handler took.", call)
    else:
        return False
    return True


def _named(site: Site, error: ast.expr) -> str:
    """Code that gives the error again, with no second call."""
    if is_simple(error):
        return site.project.text(error)
    name = site.project.fresh_name("failure", error)
    site.add(edit.replace(error, f"({name} := ", error, ")"))
    return name


@remembered
def _registered(project: Project) -> list[ast.expr]:
    """The arguments of every such call."""
    paths = {path for name in REGISTERS_HANDLER for path in project.mentioning(name)}
    modules = filter(None, map(project.module, sorted(paths)))
    nodes = (node for module in modules for node in ast.walk(module))
    return [node for node in nodes if isinstance(node, ast.expr) and registering(node)]


def _is_taken_by_another(errors: Errors, call: ast.Call, own: Failures, excess: Failures) -> bool:
    """Whether a wider handler had some of the excess, and no narrower one keeps it."""
    others = (given for given in _registered(errors.project) if registering(given) is not call)
    taken = [errors._covered(classes)[0] for classes in others]
    lost = excess.difference(*(failures for failures in taken if not failures >= own))
    return any(failures & lost for failures in taken)


def _predicate(like: ast.Call, test: Code) -> Code:
    name = retries.BY_PREDICATE
    by_module = isinstance(like.func, ast.Attribute)
    function: Code = (Import("tenacity"), f".{name}") if by_module else Import("tenacity", name)
    return function, "(lambda error: ", test, ")"


@remembered
def _handled(project: Project, errors: Errors) -> Failures:
    """The failures that a handler around some request takes, or a library's user may."""
    requests = errors.requests(None)
    if not requests or any(site.op != "call" for site in requests):
        return errors._table.every
    return frozenset(f for site in requests for f in errors._taken_further_out(site.node))


def _retried_anyway(errors: Errors, call: ast.Call) -> Failures:
    """What the other terms of `retry_if_exception_type(A) | retry_if_exception_type(B)` took."""
    union: ast.AST = call
    while isinstance(above := parent(union), ast.BinOp) and isinstance(above.op, ast.BitOr):
        union = above
    terms = (
        n for n in ast.walk(union) if imported_name(getattr(n, "func", None)) == retries.ONLY_THESE
    )
    given = (classes for term in terms for classes in retries.classes_given(term))
    return frozenset(f for classes in given for f in errors._covered(classes)[0])


def _tested_above(errors: Errors, test: ast.Call) -> Failures:
    """What the branches before an `elif isinstance(error, ...)` have taken of the same error."""
    fork = parent(test)
    above = parent(fork) if isinstance(fork, ast.If) else None
    if not isinstance(above, ast.If) or above.orelse != [fork] or len(test.args) != 2:
        return frozenset()
    match above.test:
        case ast.Call(ast.Name("isinstance"), [error, classes]) if same(error, test.args[0]):
            return errors._covered(classes)[0] | _tested_above(errors, above.test)
    return frozenset()
